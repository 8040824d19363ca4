"""Sorts a seat's unread wakes into pieces of work."""

import re
from dataclasses import dataclass, field

from sayso_core import inbox, items
from sayso_core.callers import Caller
from sayso_core.chart import GITHUB, Seat
from sayso_core.ids import number_of
from sayso_core.inbox import Wake
from sayso_core.ports import Place
from sayso_core.spawning import records
from sayso_core.spawning.records import Bound, Piece
from sayso_core.storage.transaction import Tx

MAX_IN_A_TURN = 20
_FIRST_SCANNED = 1000
_QUESTIONS = ("asked", "reminder")
# These call for nothing to be done, so they wait for a run that something else starts.
_ASIDES = ("notice", "withdrawn", "promise_failed")
_ITEM = re.compile(r"(?<![\w/-])(item-|#)([0-9]{1,9})\b")


@dataclass
class Batch:
    topic: str
    piece: Piece | None
    wakes: list[Wake] = field(default_factory=list)
    newest: int = 0  # Of all the piece's unread wakes, which may be more than one turn takes.
    named: int | None = None  # The one item that its messages name.

    @property
    def ids(self) -> list[int]:
        return list(map(number, self.wakes))

    @property
    def item_id(self) -> int | None:
        return (self.piece.item_id if self.piece else number_of("item", self.topic)) or self.named

    @property
    def thread(self) -> Place | None:
        return next((thread for wake in self.wakes if (thread := thread_of(wake))), None)

    @property
    def bound(self) -> Bound | None:
        """What limits a turn on these wakes."""
        if are_only_questions(self.wakes):
            return "questions"
        is_new_work = any(wake.message or wake.kind in ("handoff", "delegation") for wake in self.wakes)
        return None if is_new_work or self.piece is None else self.piece.bound

    @property
    def is_quiet(self) -> bool:
        if any(map(_is_not_for_the_thread, self.wakes)):
            return True
        is_from_it = any(wake.message or (wake.ask and wake.ask.thread) for wake in self.wakes)
        return self.piece is not None and self.piece.is_quiet and not is_from_it


def are_only_questions(wakes: list[Wake]) -> bool:
    return bool(wakes) and all(wake.kind in (*_QUESTIONS, *_ASIDES) for wake in wakes)


def number(wake: Wake) -> int:
    return number_of("wake", wake.id) or 0


def thread_of(wake: Wake) -> Place | None:
    said = wake.message
    return Place(said.surface, said.channel, said.thread or said.id) if said else None


def batches(tx: Tx, seat: Seat, own: Piece | None = None) -> list[Batch]:
    """Oldest first. Those of a live run are left out, unless it is on the piece `own`."""
    caller, limit = Caller(seat, "http", own.name if own else None), _FIRST_SCANNED
    while True:
        unread = inbox.with_runs(tx, caller, limit)
        if (due := _due(tx, seat, unread)) or len(unread) < limit:
            return due
        limit *= 4  # Wakes that start nothing stay unread, and must not hide the work behind them.


def _due(tx: Tx, seat: Seat, unread: list[tuple[Wake, str | None]]) -> list[Batch]:
    found: dict[str, Batch] = {}
    known: dict[str, Piece | None] = {}
    asides = []
    for wake, run in unread:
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
    for batch in found.values():
        batch.newest = max(batch.ids)
        if batch.thread:  # A turn's words go to the thread or they do not, so the others get a later one.
            batch.wakes = [wake for wake in batch.wakes if not _is_not_for_the_thread(wake)]
            batch.named = _named(tx, batch.wakes[:MAX_IN_A_TURN])
        batch.wakes = [*batch.wakes, *asides][:MAX_IN_A_TURN]
    return [batch for batch in found.values() if _is_due(tx, batch)]


def _named(tx: Tx, wakes: list[Wake]) -> int | None:
    refs = {ref for wake in wakes if wake.message for ref in _ITEM.findall(wake.message.text)}
    if len(refs) != 1:
        return None
    (kind, digits), github = refs.pop(), tx.chart.file.github
    if kind == "#":
        item = items.at(tx, github.repo.lower(), int(digits)) if github else None
    else:
        item = items.numbered(tx, int(digits))
    return item.id if item and not item.private else None


def _is_not_for_the_thread(wake: Wake) -> bool:
    return (wake.kind in _QUESTIONS and not _is_an_aside(wake)) or wake.kind.startswith("delegation")


def _is_an_aside(wake: Wake) -> bool:
    is_moot = wake.kind in _QUESTIONS and wake.ask is not None and wake.ask.status != "open"
    return wake.kind in _ASIDES or is_moot


def _is_due(tx: Tx, batch: Batch) -> bool:
    piece = batch.piece
    return (
        piece is None or batch.newest > piece.set_aside or (piece.until is not None and piece.until <= tx.now)
    )
