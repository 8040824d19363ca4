"""GitHub issues as the record of asks."""
