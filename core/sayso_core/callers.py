"""A seat that is calling an operation, and the two things that an operation may ask the desk for."""

from asyncio import Future
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field

from sayso_core.chart import Seat
from sayso_core.ports import Place, Services
from sayso_core.refusals import Forbidden
from sayso_core.signals import Topic
from sayso_core.storage.transaction import Tx

MAX_WAIT = 60
T = TypeVar("T")

Wait = Annotated[
    float,
    Field(ge=0, allow_inf_nan=False, description=f"Seconds to wait, capped at {MAX_WAIT}."),
    AfterValidator(lambda seconds: min(seconds, MAX_WAIT)),
]


class MustLearn(Exception):
    """The operation needs a fact from outside, and a transaction never waits on the network."""

    def __init__(self, key: Hashable, fetch: Callable[[Services], Awaitable[object]]) -> None:
        self.key = key
        self.fetch = fetch


@dataclass(slots=True)
class Watch:
    waiter: Future[Any]
    seconds: float
    again: Callable[[Tx, "Caller"], Any]


@dataclass(frozen=True, slots=True)
class Spawn:
    """A run that Sayso admitted. `name` is its copy's, and `behind` the other agents that hold its token."""

    id: int
    name: str
    behind: tuple[str, ...]
    thread: Place | None  # Where its words and its asks go.


@dataclass(slots=True)
class Caller:
    seat: Seat
    via: str
    run: str | None = None
    learned: dict[Hashable, Any] = field(default_factory=dict)
    waiter: Future[Any] | None = None
    watch: Watch | None = None
    spawn: Spawn | None = None
    triages: bool = False  # They can write to the repository, and so may triage escalations there.

    @classmethod
    def onlooker(cls) -> "Caller":
        """Sees only what everyone in a channel may."""
        return cls(Seat.outside("(anyone)"), "chat")

    @classmethod
    def operator(cls, tx: Tx) -> "Caller":
        """For reading on the server's machine. It sees what a maintainer does."""
        return cls(Seat.outside(next(iter(tx.chart.maintainers), "(operator)")), "operator")

    @property
    def handle(self) -> str:
        return self.seat.handle

    def require_route(self) -> None:
        """For whatever gives a seat's say-so."""
        if not self.seat.may_answer_via(self.via):
            allowed = ", ".join(self.seat.answers_via or ())
            raise Forbidden(f"The chart lets {self.handle} answer only via {allowed}. Answer there.")

    def learn(self, key: Hashable, fetch: Callable[[Services], Awaitable[T]]) -> T:
        """The desk fetches the fact and runs the operation again, so call this before writing anything."""
        if key not in self.learned:
            raise MustLearn(key, fetch)
        fact: T = self.learned[key]
        return fact

    def wait(self, tx: Tx, topic: Topic, seconds: float, again: Callable[[Tx, "Caller"], object]) -> None:
        """Holds the reply until the topic is signalled; the news, or else `again`, then gives the reply.

        The subscription takes effect in commit order, so no signal can slip between it and what was read.
        """
        if seconds and (waiter := self.waiter):
            self.watch = Watch(waiter, seconds, again)
            tx.after(lambda: tx.installation.signals.subscribe(topic, waiter))
