"""Decides where an ask's card goes, and keeps every copy in step with the ask."""

from dataclasses import replace

from pydantic import BaseModel
from sqlalchemy import bindparam, select

from sayso_core import outbox
from sayso_core.asks import records, wording
from sayso_core.asks.records import Ask
from sayso_core.chart import SHARED, WEB
from sayso_core.chat import follows, posting, web
from sayso_core.drafts import records as drafts
from sayso_core.messages import Message
from sayso_core.ports import Marker, Place, Receipt
from sayso_core.storage.tables import asks, cards
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Post, Refresh

_ISSUE_SECONDS = 3  # A card waits this long for its issue, so that it can link to it from the start.

_OF_ASK = select(cards).where(cards.c.ask_id == bindparam("ask_id"))
_BY_ID = select(cards).where(cards.c.id == bindparam("id"))
_BY_MESSAGE = select(cards).where(cards.c.message_id == bindparam("message_id"))
_IN_THREAD = (
    select(cards)
    .where(cards.c.thread == bindparam("thread"), cards.c.conversation == bindparam("conversation"))
    .order_by(cards.c.id.desc())
    .limit(100)
)
_OPEN = (
    select(cards.c.copy).join_from(asks, cards, cards.c.ask_id == asks.c.id).where(asks.c.status == "open")
)


class Copy(BaseModel):
    """A card that stands on a chat service."""

    bot: str
    place: Place
    receipt: Receipt
    marker: Marker

    @property
    def thread(self) -> Place:
        root = self.receipt.thread or self.receipt.id
        return replace(self.place, thread=root, conversation=self.receipt.conversation)


def show_on_web(tx: Tx, ask: Ask) -> None:
    """Wherever else it is, an open ask is on the home page of whoever may answer it."""
    if not ask.private and (place := _source_or_channel(tx, ask, WEB)):
        web.append_card(tx, ask.asker, place, ask.id)


def send(tx: Tx, ask: Ask) -> None:
    """Each person who may answer gets one card in chat. Maintainers get theirs directly."""
    for person in tx.chart.people_behind(ask.asked):
        services = posting.services_of(tx, person)
        if person == ask.asker or not services:
            continue
        source = ask.thread and ask.thread.surface
        surface = min(services, key=lambda name: (name != source, not tx.chart.bot(ask.asker, name)))
        direct = Place.direct(surface, person)
        place = None if ask.escalated else _source_or_channel(tx, ask, surface)
        if place is None or place.person not in (None, person):
            place = direct
        task = Post(bot=_carrier(tx, ask, place), place=place, seat=ask.asker, purpose="card")
        task.for_person = None if place == direct else person
        delay = _ISSUE_SECONDS if any(item.repo and not item.number for item in ask.items) else 0
        outbox.add(tx, task, ask.id, posting.lane(ask.id, place), delay=delay)


def _carrier(tx: Tx, ask: Ask, place: Place) -> str:
    """A person has no bot, so theirs goes through the one that they spoke to in that thread."""
    followed = follows.followed(tx, ask.asker, place)
    spoken_to = followed.bot if followed and followed.bot in tx.chart.bots_on(place.surface) else None
    return (
        tx.chart.bot(ask.asker, place.surface) or spoken_to or tx.chart.voice(None, place.surface) or SHARED
    )


def _source_or_channel(tx: Tx, ask: Ask, surface: str) -> Place | None:
    if ask.thread and ask.thread.surface == surface:
        if followed := follows.followed(tx, ask.asker, ask.thread.place):
            # A private ask may be on a public thread, by way of its item.
            return followed.place if followed.private or not ask.private else None
        if ask.thread.channel in tx.chart.channels and not ask.private:
            return ask.thread.place
    asker = tx.chart.seats.get(ask.asker)
    return Place(surface, asker.channel) if asker and asker.channel and not ask.private else None


def posted(tx: Tx, ask: Ask, copy: Copy, shown: Message | None) -> None:
    """`shown` is None for a card that was found again after an unsure send."""
    _register(tx, ask, copy)
    tx.update(cards, copy.marker.outbox_id, digest=shown and shown.digest)
    if shown != wording.card(tx, ask):
        refresh(tx, ask)


def echoed(tx: Tx, marker: Marker, receipt: Receipt) -> None:
    """A reply can beat the result of the post itself, but never the post's own event."""
    match outbox.task_of(tx, marker.outbox_id):
        case (Post(purpose="card") as task, int(ask_id)):
            copy = Copy(bot=task.bot, place=task.place, receipt=receipt, marker=marker)
            _register(tx, records.load(tx, ask_id), copy)


def _register(tx: Tx, ask: Ask, copy: Copy) -> None:
    if tx.one(_BY_ID, id=copy.marker.outbox_id):
        return
    thread = copy.thread
    where = {"conversation": thread.conversation, "thread": thread.thread, "message_id": copy.receipt.id}
    tx.add(cards, id=copy.marker.outbox_id, ask_id=ask.id, copy=copy.model_dump_json(), **where)
    if not follows.followed(tx, ask.asker, thread):
        private = ask.private or bool(thread.person)
        follows.follow(tx, ask.asker, thread, copy.receipt.at, private=private, url=copy.receipt.url)


def in_thread(tx: Tx, thread: Place, before: float) -> list[Ask]:
    """The asks whose cards stood there by then, and any that put them again, newest first."""
    rows = tx.all(_IN_THREAD, thread=thread.thread, conversation=thread.conversation)
    ids = [row.ask_id for row in rows if Copy.model_validate_json(row.copy).receipt.at <= before]
    found = {ask.id: ask for ask in records.load_all(tx, ids)}
    while again := {ask.replaced_by for ask in found.values() if ask.replaced_by} - found.keys():
        found |= {ask.id: ask for ask in records.load_all(tx, list(again))}
    return [found[ask_id] for ask_id in sorted(found, reverse=True)]


def at(tx: Tx, bot: str, message_id: str) -> tuple[Copy, int] | None:
    """The bot's card with that id, and its ask."""
    found = [
        (Copy.model_validate_json(row.copy), row.ask_id) for row in tx.all(_BY_MESSAGE, message_id=message_id)
    ]
    return next((each for each in found if each[0].bot == bot), None)


def of_ask(tx: Tx, ask: Ask) -> list[Copy]:
    return [Copy.model_validate_json(row.copy) for row in tx.all(_OF_ASK, ask_id=ask.id)]


def still_open(tx: Tx) -> list[Copy]:
    return [Copy.model_validate_json(row.copy) for row in tx.all(_OPEN)]


def refresh(tx: Tx, ask: Ask) -> None:
    if not tx.chart.chat_services:
        return
    if ask.thread:
        drafts.ask_changed(tx, ask.id)
    for row in tx.all(_OF_ASK, ask_id=ask.id):
        if not outbox.is_queued(tx, lane := f"card-{row.id}"):
            copy = Copy.model_validate_json(row.copy)
            outbox.add(tx, Refresh(bot=copy.bot, place=copy.place, card_id=row.id), ask.id, lane, first=True)


def stale(tx: Tx, ask: Ask, card_id: int) -> tuple[Copy, Message] | None:
    """The copy and what it should show, unless it shows that already."""
    row = tx.all(_BY_ID, id=card_id)[0]
    message = wording.card(tx, ask)
    return None if row.digest == message.digest else (Copy.model_validate_json(row.copy), message)


def refreshed(tx: Tx, card_id: int, shown: Message) -> None:
    tx.update(cards, card_id, digest=shown.digest)
