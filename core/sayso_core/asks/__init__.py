"""Asks: one question, on one item, to one seat, answered once."""
