"""What the core needs from a chat service and from a tracker, and how either may fail."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol, get_args

from sayso_core.messages import Button, Dialog, Message

Purpose = Literal["card", "outcome", "post", "notice", "record"]
DIRECT = "dm:"  # `dm:cto` names a direct conversation wherever a channel's name may stand.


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


class Pauses:
    """Remembers a service's rate limits, so that no call is made before the time that it named."""

    def __init__(self, service: str, clock: Callable[[], float]) -> None:
        self._reason = f"{service} has rate-limited Sayso."
        self._clock = clock
        self._until: dict[Hashable, float] = {}

    def check(self, limit: Hashable = None) -> None:
        if (left := self._until.get(limit, 0) - self._clock()) > 0:
            raise Setback(self._reason, left)

    def begin(self, seconds: float, limit: Hashable = None) -> Setback:
        self._until[limit] = self._clock() + max(seconds, 1)
        return Setback(self._reason, max(seconds, 1))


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
    def parse(cls, written: object) -> "Marker | None":
        match str(written).split(":"):
            case [installation, number, purpose, seat] if (
                number.isdecimal() and len(number) < 16 and purpose in get_args(Purpose)
            ):
                return cls(installation, int(number), purpose, seat)
        return None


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

    @property
    def person(self) -> str | None:
        return self.channel.removeprefix(DIRECT) if self.channel.startswith(DIRECT) else None

    def __str__(self) -> str:
        return f"{self.surface}:{self.channel}"


@dataclass(frozen=True)
class Receipt:
    """Where a write landed. `id` means something only to the service, and `at` is by its clock."""

    id: str
    url: str | None
    at: float
    conversation: str | None = None
    thread: str | None = None


@dataclass(frozen=True)
class Speaker:
    """`user` is the service's id, and `account` the name that a chart would list. `bot` is one of ours."""

    user: str
    account: str
    bot: str | None = None
    is_bot: bool = False


@dataclass(frozen=True)
class Heard:
    """A message read from a surface, as plain text. Only a post by one of our bots has a marker."""

    receipt: Receipt
    speaker: Speaker
    text: str
    marker: Marker | None = None
    edited: bool = False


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

    async def home(self, account: str) -> list[Message]: ...


class Reader(Protocol):
    async def read_since(self, bot: str, place: Place, since: float) -> list[Heard]:
        """Everything since then, oldest first. It raises rather than return a part of that."""


class Surface(Reader, Protocol):
    """A chat service. `bot` is a seat's handle, or `shared`."""

    async def read_latest(self, bot: str, place: Place, limit: int) -> list[Heard]: ...

    async def post(self, bot: str, place: Place, message: Message, marker: Marker) -> Receipt: ...

    async def update(self, bot: str, posted: Receipt, message: Message, marker: Marker) -> None: ...

    async def root_of(self, bot: str, place: Place) -> str:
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


class Gone(Hopeless):
    """The issue has been deleted or transferred. The reason says which."""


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

    async def has_file(self, repo: str, path: str) -> bool: ...

    async def code_owners(self, repo: str, path: str) -> list[str]: ...


class TrackerFeed(Protocol):
    """The incoming side of a tracker. Asking again with one `since` costs nothing while nothing changes."""

    async def identities(self) -> Mapping[str, str]:
        """The seat, or `shared`, behind each account that Sayso writes as."""

    async def issues_since(self, repo: str, since: float) -> list[Issue]: ...

    async def remarks_since(self, repo: str, since: float) -> list[Remark]: ...

    async def moves(self, repo: str, number: int) -> list[Move]: ...

    async def can_write(self, repo: str, account: str) -> bool: ...


@dataclass
class Services:
    """The outside world. `readers` holds every surface; `surfaces` those that are reached over a network."""

    readers: dict[str, Reader]
    surfaces: dict[str, Surface]
    tracker: Tracker


@dataclass(frozen=True)
class Finding:
    """One line from `sayso doctor` or `sayso setup`. A fault's text ends with its fix."""

    ok: bool
    text: str
