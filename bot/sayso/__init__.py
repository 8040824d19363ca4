"""Sayso: agents ask, people answer with one press, and the outcome provably arrives."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sayso.client import AsyncClient, Client, Refused, Unreachable

__all__ = ["AsyncClient", "Client", "Refused", "Unreachable"]


def __getattr__(name: str) -> object:
    """The client is loaded on first use, so that `__main__` decides how httpx is."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("sayso.client"), name)
