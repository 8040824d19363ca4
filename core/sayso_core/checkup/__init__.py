"""`sayso doctor`'s review of the organisation. Each finding is a sentence, and then its fix."""
