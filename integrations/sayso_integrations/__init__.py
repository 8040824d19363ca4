"""Adapters for outside services. Each implements a port that the core defines."""
