"""Review teams: which team applies to some work, and the rounds in which it reviews that."""
