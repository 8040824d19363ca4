"""Drafts: a thread, turned into an ask that its requester has yet to confirm."""
