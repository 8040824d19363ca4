"""Sayso's rules and storage, by feature. No chat, tracker or web library is imported here."""
