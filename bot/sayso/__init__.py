"""Sayso: agents ask, people answer with one press, and the outcome provably arrives."""
