"""Notes: what answers leave behind for later work in the same scope. `note-12` comes from `ask-12`."""

from sayso_core.notes.filing import Kind, file, named, restore, to_supersede

__all__ = ["Kind", "file", "named", "restore", "to_supersede"]
