"""What the core needs from a chat service and from a tracker, and how either may fail."""

from dataclasses import dataclass
from typing import Literal, Protocol, get_args

from sayso_core.messages import Message

Purpose = Literal["card", "outcome", "post", "notice", "record"]


class Setback(Exception):
    """The call had no effect and is worth repeating, after `retry_after` if the service named a time."""

    def __init__(self, reason: str, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Unsure(Setback):
    """The call may have had its effect. Nothing is sent again until a look has shown that it did not."""


class Blocked(Setback):
    """The call had no effect, and will have none until a person does what the reason says."""


class Hopeless(Blocked):
    """The call had no effect and never will."""


@dataclass(frozen=True)
class Marker:
    """Travels with each post, so that one whose result is unknown can be found again."""

    installation: str
    outbox_id: int
    purpose: str
    seat: str

    def __str__(self) -> str:
        return f"{self.installation}:{self.outbox_id}:{self.purpose}:{self.seat}"

    @classmethod
    def parse(cls, written: str) -> "Marker | None":
        match written.split(":"):
            case [installation, number, purpose, seat] if number.isdecimal() and purpose in get_args(Purpose):
                return cls(installation, int(number), purpose, seat)
        return None


@dataclass(frozen=True)
class Place:
    """A channel, a thread in one, or a direct conversation with the seat `person`."""

    surface: str
    channel: str | None = None
    thread: str | None = None
    person: str | None = None

    def __str__(self) -> str:
        return f"{self.surface}:{f'@{self.person}' if self.person else f'#{self.channel}'}"


@dataclass(frozen=True)
class Receipt:
    """Where a write landed. `id` means something only to the service, and `at` is by its clock."""

    id: str
    url: str | None
    at: float
    conversation: str | None = None


@dataclass(frozen=True)
class Heard:
    """A message read from a surface. `own` says that the bot which read it also wrote it."""

    receipt: Receipt
    author: str
    own: bool
    text: str
    thread: str | None = None
    marker: Marker | None = None


class Reader(Protocol):
    async def read_since(self, bot: str, place: Place, since: float) -> list[Heard]:
        """Everything since then, oldest first. It raises rather than return a part of that."""


class Surface(Reader, Protocol):
    """A chat service. `bot` is a seat's handle, or `shared`."""

    async def read_latest(self, bot: str, place: Place, limit: int) -> list[Heard]: ...

    async def post(self, bot: str, place: Place, message: Message, marker: Marker) -> Receipt: ...

    async def update(self, bot: str, posted: Receipt, message: Message) -> None: ...

    async def includes(self, bot: str, place: Place, person: str) -> bool:
        """Whether that seat is a member of the channel."""


class Tracker(Protocol):
    """An issue tracker. Writes are made as `seat` where it has an identity of its own."""

    async def open_issue(
        self, repo: str, title: str, body: Message, marker: Marker, escalation: bool
    ) -> Receipt:
        """The receipt's id is the issue's number."""

    async def find_issue(self, repo: str, marker: Marker, since: float) -> Receipt | None: ...

    async def comment(self, repo: str, number: int, body: Message, marker: Marker) -> Receipt: ...

    async def find_comment(self, repo: str, number: int, marker: Marker, since: float) -> Receipt | None: ...

    async def set_open(self, repo: str, number: int, is_open: bool) -> None: ...

    async def issue(self, repo: str, number: int) -> "Issue | None": ...

    async def has_file(self, repo: str, path: str) -> bool: ...


@dataclass(frozen=True)
class Issue:
    title: str
    url: str


@dataclass
class Services:
    """The outside world. `readers` holds every surface; `surfaces` those that are reached over a network."""

    readers: dict[str, Reader]
    surfaces: dict[str, Surface]
    tracker: Tracker
