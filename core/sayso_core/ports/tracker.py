"""What the core needs from an issue tracker."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from sayso_core.messages import Message
from sayso_core.ports.posts import Heard, Marker, Receipt, Speaker


@dataclass(frozen=True)
class Remark:
    """A comment, or the text that opens an issue. It has a marker only if its author is one of ours too."""

    number: int
    updated_at: float
    heard: Heard
    is_comment: bool


@dataclass(frozen=True)
class Issue:
    title: str
    url: str
    is_open: bool
    assignees: tuple[str, ...]
    opening: Remark


@dataclass(frozen=True)
class Move:
    """An issue was assigned to an account or, without `assignee`, closed."""

    id: str
    at: float
    by: Speaker
    assignee: str | None = None
    by_a_fix: bool = False


class Tracker(Protocol):
    """An issue tracker. Writes are made as the marker's seat, where it has an identity of its own."""

    async def open_issue(self, repo: str, title: str, body: Message, marker: Marker) -> Receipt:
        """The receipt's id is the issue's number."""

    async def find_issue(self, repo: str, marker: Marker, since: float) -> Receipt | None: ...

    async def comment(self, repo: str, number: int, body: Message, marker: Marker) -> Receipt: ...

    async def find_comment(self, repo: str, number: int, marker: Marker, since: float) -> Receipt | None: ...

    async def edit_comment(self, repo: str, comment_id: str, body: Message, marker: Marker) -> None: ...

    async def set_open(self, repo: str, number: int, is_open: bool) -> None: ...

    async def set_label(self, repo: str, number: int, label: str, is_on: bool) -> None: ...

    async def assign(self, repo: str, number: int, accounts: list[str]) -> None: ...

    async def issue(self, repo: str, number: int) -> Issue | None: ...

    async def discussion(self, repo: str, number: int, ours: Mapping[str, str]) -> list[Heard]:
        """The issue's title and text, then every comment. `ours` is as `TrackerFeed.identities` gives it."""

    async def is_public(self, repo: str) -> bool: ...

    async def has_file(self, repo: str, path: str) -> bool: ...

    async def code_owners(self, repo: str, path: str) -> list[str]: ...


class TrackerFeed(Protocol):
    """The incoming side of a tracker. Asking again with one `since` costs nothing while nothing changes."""

    async def identities(self, known: Mapping[str, str]) -> Mapping[str, str]:
        """The seat, or `shared`, behind each account that Sayso writes as or, by `known`, once did."""

    async def repository_id(self, repo: str) -> str:
        """It outlasts a change of name."""

    async def issues_since(self, repo: str, since: float) -> list[Issue]: ...

    async def remarks_since(self, repo: str, since: float) -> list[Remark]: ...

    async def moves(self, repo: str, number: int) -> list[Move]: ...

    async def can_write(self, repo: str, account: str) -> bool: ...
