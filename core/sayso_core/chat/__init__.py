"""Chat, on any surface: posts, cards, channels, and the storage of the built-in `web` surface."""
