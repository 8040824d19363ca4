"""Sorts a seat's unread wakes into pieces of work."""

from dataclasses import dataclass, field

from sayso_core import inbox
from sayso_core.callers import Caller
from sayso_core.chart import GITHUB, Seat
from sayso_core.ids import number_of
from sayso_core.inbox import Wake
from sayso_core.ports import Place
from sayso_core.spawning import records
from sayso_core.spawning.records import Piece
from sayso_core.storage.transaction import Tx

MAX_IN_A_TURN = 20
_MAX_SCANNED = 1000
_QUESTIONS = ("asked", "reminder")
# These call for nothing to be done, so they wait for a run that something else starts.
_ASIDES = ("notice", "withdrawn", "promise_failed")


@dataclass
class Batch:
    topic: str
    piece: Piece | None
    wakes: list[Wake] = field(default_factory=list)

    @property
    def ids(self) -> list[int]:
        return list(map(number, self.wakes))

    @property
    def item_id(self) -> int | None:
        return self.piece.item_id if self.piece else number_of("item", self.topic)

    @property
    def thread(self) -> Place | None:
        return next((thread for wake in self.wakes if (thread := thread_of(wake))), None)

    @property
    def is_only_questions(self) -> bool:
        return are_only_questions(self.wakes)


def are_only_questions(wakes: list[Wake]) -> bool:
    return bool(wakes) and all(wake.kind in (*_QUESTIONS, *_ASIDES) for wake in wakes)


def number(wake: Wake) -> int:
    return number_of("wake", wake.id) or 0


def thread_of(wake: Wake) -> Place | None:
    said = wake.message
    return Place(said.surface, said.channel, said.thread or said.id) if said else None


def batches(tx: Tx, seat: Seat, own: Piece | None = None) -> list[Batch]:
    """Oldest first. Those of a live run are left out, unless it is on the piece `own`."""
    found: dict[str, Batch] = {}
    known: dict[str, Piece | None] = {}
    asides = []
    for wake, run in inbox.with_runs(tx, Caller(seat, "http", own.name if own else None), _MAX_SCANNED):
        thread = thread_of(wake)
        in_chat = f"{thread}/{thread.thread}" if thread and thread.surface != GITHUB else None
        topic = (run if run and run.startswith("work-") else None) or in_chat or wake.item
        if topic is None or _is_an_aside(wake):
            asides.append(wake)
            continue
        if topic not in known:
            known[topic] = records.piece_on(tx, seat.handle, topic)
        piece = known[topic]
        found.setdefault(piece.name if piece else topic, Batch(topic, piece)).wakes.append(wake)
    due = [batch for batch in found.values() if _is_due(tx, batch)]
    for batch in due:
        batch.wakes = [*batch.wakes, *asides][:MAX_IN_A_TURN]
    return due


def _is_an_aside(wake: Wake) -> bool:
    is_moot = wake.kind in _QUESTIONS and wake.ask is not None and wake.ask.status != "open"
    return wake.kind in _ASIDES or is_moot


def _is_due(tx: Tx, batch: Batch) -> bool:
    piece = batch.piece
    return (
        piece is None
        or max(batch.ids) > piece.set_aside
        or (piece.until is not None and piece.until <= tx.now)
    )
