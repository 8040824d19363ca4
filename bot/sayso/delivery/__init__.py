"""Does what the outbox holds, once each."""
