"""Decides where an ask's card goes, and keeps every copy in step with the ask."""

from hashlib import sha256

from pydantic import BaseModel
from sqlalchemy import bindparam, select

from sayso_core import outbox
from sayso_core.asks import wording
from sayso_core.asks.records import Ask
from sayso_core.chart import SHARED, WEB
from sayso_core.chat import posting, web
from sayso_core.messages import Message
from sayso_core.ports import Place, Receipt
from sayso_core.storage.tables import cards
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Post, Refresh

_OF_ASK = select(cards).where(cards.c.ask_id == bindparam("ask_id"))
_BY_ID = select(cards).where(cards.c.id == bindparam("id"))


class Copy(BaseModel):
    """A card that stands on a chat service."""

    bot: str
    place: Place
    receipt: Receipt


def show_on_web(tx: Tx, ask: Ask) -> None:
    """Wherever else it is, an open ask is on the home page of whoever may answer it."""
    if place := _shared_place(tx, ask, WEB):
        web.append(tx, ask.asker, place, "card", None, ask.id)


def send(tx: Tx, ask: Ask) -> None:
    """Each person who may answer gets one card in chat. Maintainers get theirs directly."""
    for person in tx.chart.people_behind(ask.asked):
        services = posting.services_of(tx, person)
        if person == ask.asker or not services:
            continue
        source = ask.thread and ask.thread.surface
        surface = min(services, key=lambda name: (name != source, not tx.chart.bot(ask.asker, name)))
        shared = None if ask.escalated else _shared_place(tx, ask, surface)
        place = shared or Place(surface, person=person)
        bot = tx.chart.voice(ask.asker, surface) or SHARED
        task = Post(bot=bot, place=place, seat=ask.asker, purpose="card", for_person=shared and person)
        outbox.add(tx, task, ask.id, posting.lane(ask.id, place))


def _shared_place(tx: Tx, ask: Ask, surface: str) -> Place | None:
    if ask.private:
        return None
    if ask.thread and ask.thread.surface == surface:
        return Place(surface, ask.thread.channel, ask.thread.id)
    asker = tx.chart.seats.get(ask.asker)
    return Place(surface, asker.channel) if asker and asker.channel else None


def posted(tx: Tx, ask: Ask, copy: Copy, shown: Message | None) -> None:
    """`shown` is None for a card that was found again after an unsure send."""
    tx.insert(cards, ask_id=ask.id, copy=copy.model_dump_json(), digest=shown and _digest(shown))
    if shown != wording.card(tx, ask):
        refresh(tx, ask)


def refresh(tx: Tx, ask: Ask) -> None:
    if not tx.chart.chat_services:
        return
    for row in tx.all(_OF_ASK, ask_id=ask.id):
        if not outbox.is_queued(tx, lane := f"card-{row.id}"):
            copy = Copy.model_validate_json(row.copy)
            outbox.add(tx, Refresh(bot=copy.bot, place=copy.place, card_id=row.id), ask.id, lane, first=True)


def stale(tx: Tx, ask: Ask, card_id: int) -> tuple[Copy, Message] | None:
    """The copy and what it should show, unless it shows that already."""
    row = tx.all(_BY_ID, id=card_id)[0]
    message = wording.card(tx, ask)
    return None if row.digest == _digest(message) else (Copy.model_validate_json(row.copy), message)


def refreshed(tx: Tx, card_id: int, shown: Message) -> None:
    tx.update(cards, card_id, digest=_digest(shown))


def _digest(message: Message) -> str:
    return sha256(repr(message).encode()).hexdigest()
