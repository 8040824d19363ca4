"""Views over what has happened. Each reads a bounded number of rows, however long the history is."""
