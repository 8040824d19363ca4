"""Runs: the server admits them and says what each turn is. It never starts a program."""
