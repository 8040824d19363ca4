"""The tracker as a record and a desk: what is written on issues, and what is heard there."""
