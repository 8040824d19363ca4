"""What a turn has left undone of the work that it was woken for."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import bindparam, select

from sayso_core.areas import records as areas
from sayso_core.inbox import Wake
from sayso_core.spawning import gathering
from sayso_core.spawning.records import Piece
from sayso_core.storage.tables import asks
from sayso_core.storage.transaction import Tx

_AWAITED = (
    select(asks.c.id)
    .where(asks.c.asker == bindparam("seat"), asks.c.status == "open", asks.c.run == bindparam("run"))
    .limit(1)
)


@dataclass(frozen=True)
class Left:
    """`wakes` stay unread, so that a later turn has them. A run that waits has left nothing undone."""

    wakes: list[int]
    undone: list[str]
    is_waiting: bool


def left(tx: Tx, piece: Piece, wakes: list[Wake]) -> Left:
    kept = [each for each in wakes if each.ask and (each.ask.status, each.ask.asked) == ("open", piece.seat)]
    if tx.one(_AWAITED, seat=piece.seat, run=piece.name):
        return Left(list(map(gathering.number, kept)), [], True)
    undone = [f"You have not answered {wake.ask_id}. Answer or decline it." for wake in kept]
    is_talk = not wakes or gathering.are_only_questions(wakes) or any(wake.message for wake in wakes)
    unfinished = [] if is_talk else list(_unfinished(tx, piece))
    return Left(list(map(gathering.number, wakes if unfinished else kept)), undone + unfinished, False)


def shares(tx: Tx, piece: Piece) -> list[areas.Delegation]:
    given = areas.given_to(tx, piece.seat)
    return [each for each in given if areas.handoff(tx, each.handoff_id).item_id == piece.item_id]


def _unfinished(tx: Tx, piece: Piece) -> Iterator[str]:
    live = [each for each in areas.on_item(tx, piece.item_id or 0) if each.status in areas.LIVE]
    if any(each.sender == piece.seat for each in live):
        return  # It has handed the work on, and the verdict will wake it.
    for handoff in (each for each in live if each.holder(tx.chart) == piece.seat):
        if handoff.status == "offered":
            yield f"{handoff.ref} is still only offered. Accept or reject it."
        elif all(each.status != "open" for each in areas.under(tx, handoff)):
            yield f"{handoff.ref} has no verdict. Close it."
    yield from (f"{each.ref} is still open. End it." for each in shares(tx, piece))
