"""What the core needs from the outside world. Each integration implements a part of it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sayso_core.ports.chat import DIRECT, Ears, Listener, Missed, Pick, Place, Reader, Room, Surface
from sayso_core.ports.posts import Heard, Marker, Purpose, Receipt, Speaker
from sayso_core.ports.setbacks import Blocked, Gone, Hopeless, Pauses, Setback, Unsure
from sayso_core.ports.tracker import Issue, Move, Remark, Tracker, TrackerFeed

if TYPE_CHECKING:
    from sayso_core.drafts.sketches import Drafter

__all__ = [
    "DIRECT",
    "Blocked",
    "Ears",
    "Finding",
    "Gone",
    "Heard",
    "Hopeless",
    "Issue",
    "Listener",
    "Marker",
    "Missed",
    "Move",
    "Pauses",
    "Pick",
    "Place",
    "Purpose",
    "Reader",
    "Receipt",
    "Remark",
    "Room",
    "Services",
    "Setback",
    "Speaker",
    "Surface",
    "Tracker",
    "TrackerFeed",
    "Unsure",
]


@dataclass
class Services:
    """The outside world. `readers` holds every surface; `surfaces` those that are reached over a network."""

    readers: dict[str, Reader]
    surfaces: dict[str, Surface]
    tracker: Tracker
    drafter: "Drafter"
    push: Callable[[str, Mapping[str, str], bytes], Awaitable[None]]  # To a webhook: address, headers, body.
    is_listening: Callable[[str, str], bool]  # Whether, on that surface, that bot is connected and caught up.


@dataclass(frozen=True)
class Finding:
    """One line from `sayso doctor` or `sayso setup`. A fault's text ends with its fix."""

    ok: bool
    text: str
