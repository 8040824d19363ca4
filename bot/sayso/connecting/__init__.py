"""Plugs agent programs in: their configuration files, and Claude Code's hooks."""
