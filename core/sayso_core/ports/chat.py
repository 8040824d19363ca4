"""What the core needs from a chat service."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Protocol

from sayso_core.chart import GITHUB
from sayso_core.messages import Button, Dialog, Message
from sayso_core.ports.posts import Heard, Marker, Receipt, Speaker

DIRECT = "dm:"  # `dm:cto` names a direct conversation wherever a channel's name may stand.


@dataclass(frozen=True)
class Place:
    """A channel, a direct conversation, or a thread in either.

    `conversation` is the service's own id for it. Where that is known, `thread` is known to be a root.
    """

    surface: str
    channel: str
    thread: str | None = None
    conversation: str | None = None

    @classmethod
    def direct(cls, surface: str, person: str) -> "Place":
        return cls(surface, DIRECT + person)

    @classmethod
    def issue(cls, repo: str, number: int) -> "Place":
        """An issue's comments, taken as a thread."""
        return cls(GITHUB, repo, f"#{number}")

    @property
    def person(self) -> str | None:
        return self.channel.removeprefix(DIRECT) if self.channel.startswith(DIRECT) else None

    @property
    def number(self) -> int:
        """Of an issue."""
        return int((self.thread or "").removeprefix("#"))

    def __str__(self) -> str:
        return f"{self.surface}:{self.channel}"


@dataclass(frozen=True)
class Room:
    """A conversation that a bot is in. A direct one has no name."""

    conversation: str
    name: str | None
    private: bool


@dataclass(frozen=True)
class Pick:
    """A numbered reaction on a card."""

    speaker: Speaker
    number: int
    at: float


@dataclass(frozen=True)
class Missed:
    """What a bot may have missed in a room: all since a time. Sayso has a stake in these `threads`."""

    since: float
    threads: frozenset[str]
    open_cards: tuple[str, ...]
    thorough: bool  # Otherwise only answers to the open cards matter.


class Ears(Protocol):
    """Where one bot's connection brings what it hears. Each call returns once that is stored."""

    def connected(self) -> None: ...

    def missed_something(self) -> None: ...

    async def heard(self, room: Room, message: Heard, names: Mapping[str, str]) -> None:
        """`names` maps the name that follows an @ to the bot that it mentions."""

    async def has_card(self, message_id: str) -> bool: ...

    async def reacted(self, message_id: str, picks: list[Pick]) -> None:
        """`picks` are all that stand on the card now."""

    async def pressed(self, account: str, button: Button, key: str) -> Dialog | None:
        """Raises a refusal for the person to be shown. A repeated `key` does nothing more."""

    async def submitted(self, account: str, button: Button, values: Mapping[str, object], key: str) -> None:
        """Likewise, for the dialog that the button opened."""

    async def wants_a_draft(self, account: str, room: Room, root: str, key: str) -> None:
        """Likewise, for a shortcut that was used on a message in that thread."""

    async def home(self, account: str) -> list[Message]: ...


class Reader(Protocol):
    async def read_since(self, bot: str, place: Place, since: float) -> list[Heard]:
        """Everything since then, oldest first. It raises rather than return a part of that."""


class Surface(Reader, Protocol):
    """A chat service. `bot` is a seat's handle, or `shared`."""

    async def read_latest(self, bot: str, place: Place, limit: int) -> list[Heard]: ...

    async def post(self, bot: str, place: Place, message: Message, marker: Marker) -> Receipt: ...

    async def update(self, bot: str, posted: Receipt, message: Message, marker: Marker) -> None: ...

    async def root_of(self, bot: str, place: Place) -> Receipt:
        """The first message of the thread that `place.thread` is in."""

    async def whisper(self, bot: str, place: Place, user: str, text: str) -> None:
        """Tells one user, in the chart or not, something that the others there do not see."""

    async def includes(self, bot: str, place: Place, person: str) -> bool:
        """Whether that seat is a member of the channel."""


class Listener(Protocol):
    """The incoming side of a chat service."""

    def bots(self) -> Mapping[str, Hashable]:
        """Each bot that can listen, with a value that changes when it must connect afresh."""

    async def listen(self, bot: str, ears: Ears) -> None:
        """Holds one connection. Returns if the service wants a new one; raises a setback if it drops."""

    async def rooms(self, bot: str) -> list[Room]: ...

    async def catch_up(self, bot: str, room: Room, missed: Missed, ears: Ears) -> None:
        """Brings all of it to the ears, or raises a setback."""
