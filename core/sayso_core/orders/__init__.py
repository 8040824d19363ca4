"""What a seat's message tells Sayso to do, in chat or on an issue."""
