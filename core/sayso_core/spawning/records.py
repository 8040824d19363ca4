"""Pieces of work and their runs, as they are stored and as seats read them.

A piece is all that one seat does on one item or in one thread. Its runs share one name as copies of the
seat, so what one run asks, owes or leaves unread falls to the next.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, TypeAdapter
from sqlalchemy import bindparam, select

from sayso_core.chart.runtimes import Grant
from sayso_core.ids import moment, no_such, number_of
from sayso_core.ports import Place
from sayso_core.progress import FailureOrigin
from sayso_core.refusals import NotFound
from sayso_core.storage.transaction import Tx
from sayso_core.storage.work_tables import pieces, spawns

Status = Literal["live", "finished", "failed", "stopped"]
Bound = Literal["questions", "reading"]
PLACE = TypeAdapter(Place)

_PIECE = select(pieces).where(pieces.c.id == bindparam("id"))
_of_seat = select(pieces).where(pieces.c.seat == bindparam("seat"))
_BY_NAME = _of_seat.where(pieces.c.id == bindparam("id"))
_BY_TOPIC = _of_seat.where(pieces.c.topic == bindparam("topic"))
_BY_ITEM = _of_seat.where(pieces.c.item_id == bindparam("item"))
_SET_ASIDE = select(pieces.c.id, pieces.c.seat).where(pieces.c.until > bindparam("now"))
_RUN = select(spawns).where(spawns.c.id == bindparam("id"))
_LIVE = select(spawns).where(spawns.c.status == "live").order_by(spawns.c.id)
_LIVE_FOR = _LIVE.where(spawns.c.seat == bindparam("seat"), spawns.c.lease_until > bindparam("now"))
_LATEST = select(spawns).order_by(spawns.c.id.desc()).limit(bindparam("limit"))


@dataclass(slots=True)
class Piece:
    id: int
    seat: str
    topic: str
    item_id: int | None
    thread: str | None
    task: str | None  # How it began, for the runs that come after.
    last_words: str | None
    crashes: int
    set_aside: int  # Wakes up to this one start no run...
    until: float | None  # ...before then, or else ever.
    newest: int  # The last wake that had come when its latest turn began.
    bound: Bound | None  # It holds for the runs that carry on, until new work comes.
    is_quiet: bool  # Its turns are about something that is not for its thread.

    @property
    def name(self) -> str:
        return f"work-{self.id}"

    @property
    def place(self) -> Place | None:
        return PLACE.validate_json(self.thread) if self.thread else None

    @property
    def audience(self) -> Place | None:
        """Where its present turn's words and asks go."""
        return None if self.is_quiet else self.place


@dataclass(slots=True)
class Run:
    id: int
    piece_id: int
    seat: str
    started_by: str
    parent_id: int | None
    behind: str  # The agents that started it or its ancestors, with spaces between.
    grant: Grant
    runtime: str
    cooperative: bool
    pull_requests: bool
    status: Status
    started_at: float
    lease_until: float
    turns: int
    spent: int
    task: str | None
    wakes: str  # The ids of this turn's, with spaces between.
    news: str | None  # What this turn should know about the last.
    has_replied: bool
    origin: FailureOrigin | None
    reason: str | None

    @property
    def ref(self) -> str:
        return f"run-{self.id}"

    @property
    def wake_ids(self) -> list[int]:
        return [int(each) for each in self.wakes.split()]


class RunView(BaseModel):
    id: str
    seat: str
    item: str | None
    started_by: str
    parent: str | None
    grant: Grant
    cooperative: bool
    runtime: str
    status: Status
    started_at: datetime
    turns: int
    spent: int
    origin: FailureOrigin | None
    reason: str | None


def piece(tx: Tx, piece_id: int) -> Piece:
    return Piece(*tx.all(_PIECE, id=piece_id)[0])


def piece_on(tx: Tx, seat: str, topic: str) -> Piece | None:
    """`topic` is a piece's name, an item's id or a thread."""
    if (number := number_of("work", topic)) is not None:
        row = tx.one(_BY_NAME, seat=seat, id=number)
    elif (number := number_of("item", topic)) is not None:
        row = tx.one(_BY_ITEM, seat=seat, item=number)
    else:
        row = tx.one(_BY_TOPIC, seat=seat, topic=topic)
    return Piece(*row) if row else None


def new_piece(tx: Tx, seat: str, topic: str, item_id: int | None, thread: Place | None) -> Piece:
    where = {"item_id": item_id, "thread": thread and PLACE.dump_json(thread).decode()}
    return piece(
        tx,
        tx.insert(pieces, seat=seat, topic=topic, crashes=0, set_aside=0, newest=0, is_quiet=False, **where),
    )


def run(tx: Tx, written: str | int) -> Run:
    number = number_of("run", str(written))
    if (row := None if number is None else tx.one(_RUN, id=number)) is None:
        raise NotFound(no_such("run", written))
    return Run(*row)


def live_for(tx: Tx, seat: str) -> list[Run]:
    """One whose lease has lapsed is not live, even before that has been recorded."""
    return [Run(*row) for row in tx.all(_LIVE_FOR, seat=seat, now=tx.now)]


def is_busy(tx: Tx, run: Run, other: Piece | None, item_id: int | None) -> bool:
    """Whether the run is on that piece, or on its item, and so in the same worktree."""
    own = piece(tx, run.piece_id)
    return (other is not None and own.id == other.id) or (item_id is not None and own.item_id == item_id)


def unended(tx: Tx) -> list[Run]:
    return [Run(*row) for row in tx.all(_LIVE)]


def latest(tx: Tx, limit: int) -> list[Run]:
    return [Run(*row) for row in reversed(tx.all(_LATEST, limit=limit))]


def try_again(tx: Tx) -> None:
    """An estimate or the phase has changed, so work that was not admitted may be now."""
    for row in tx.all(_SET_ASIDE, now=tx.now):
        tx.update(pieces, row.id, until=tx.now)
        tx.signal(("inbox", row.seat))


def change(tx: Tx, record: Piece | Run, **values: object) -> None:
    tx.amend(pieces if isinstance(record, Piece) else spawns, record, values)


def view(tx: Tx, record: Run) -> RunView:
    item_id, same = piece(tx, record.piece_id).item_id, RunView.model_fields.keys() - _DERIVED
    return RunView(
        id=record.ref,
        item=f"item-{item_id}" if item_id else None,
        parent=f"run-{record.parent_id}" if record.parent_id else None,
        started_at=moment(record.started_at),
        **{name: getattr(record, name) for name in same},
    )


_DERIVED = {"id", "item", "parent", "started_at"}
