"""Where a run's words go, and who hears of its troubles."""

from contextlib import suppress

from sayso_core import items
from sayso_core.asks.forms import MAX_CHAT_TEXT
from sayso_core.callers import Caller
from sayso_core.chart import GITHUB, Seat
from sayso_core.chat import channels
from sayso_core.messages import Message, bare, block, clip, strong
from sayso_core.ports import Place
from sayso_core.refusals import Refusal
from sayso_core.spawning.records import Piece
from sayso_core.storage.transaction import Tx
from sayso_core.tracker import record


def reply(tx: Tx, seat: Seat, thread: Place | None, piece: Piece, text: str) -> bool:
    """As the seat, and only where it may post. Returns whether there was somewhere to."""
    text = clip(text.strip(), MAX_CHAT_TEXT)
    if thread and thread.surface == GITHUB and piece.item_id:
        said = Message((block("line", strong(seat.handle), " replies:"), *bare(text).blocks))
        record.tell(tx, items.load(tx, piece.item_id), seat.handle, said)
        return True
    with suppress(Refusal):
        if thread:
            form = channels.PostForm(
                surface=thread.surface, channel=thread.channel, thread=thread.thread, text=text
            )
            itself = Caller(seat, "http")
            channels.say(tx, itself, form, channels.place_for(tx, itself, form))
            return True
    return False


def responsible(tx: Tx, seat: Seat) -> list[str]:
    """An area's member is its lead's concern; any other seat, the nearest person's."""
    area = tx.chart.area_of(seat.handle)
    if area and area.lead != seat.handle:
        return [area.lead]
    nearest = [each for each in tx.chart.reach(seat.handle) if tx.chart.is_person(each)][:1]
    return nearest or list(tx.chart.maintainers)
