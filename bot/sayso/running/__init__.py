"""Starts agent programs beside the code. The server only admits their runs."""
