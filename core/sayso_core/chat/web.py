"""The built-in `web` surface. Its messages are rows, written in the transaction that causes them.

A card's row holds only its ask's id, and is rendered as it is read, so it is never out of date.
"""

from sqlalchemy import bindparam, or_, select

from sayso_core.chart import SAYSO
from sayso_core.ids import number_of
from sayso_core.ports import Heard, Marker, Place, Purpose, Receipt, Speaker
from sayso_core.signals import CHANGED
from sayso_core.storage.store import Store
from sayso_core.storage.tables import messages
from sayso_core.storage.transaction import AnyRow, Tx

_in_channel = select(messages).where(messages.c.channel == bindparam("channel"))
_BY_ID = select(messages).where(messages.c.id == bindparam("id"))
_SAID_SINCE = _in_channel.where(
    messages.c.text.is_not(None), messages.c.created_at >= bindparam("since"), messages.c.thread.is_(None)
).order_by(messages.c.created_at)
_newest = select(messages).where(messages.c.id < bindparam("below")).order_by(messages.c.id.desc())
_LATEST = _newest.where(messages.c.channel == bindparam("channel")).limit(bindparam("limit"))
_LATEST_IN_THREAD = _newest.where(
    or_(messages.c.thread == bindparam("root"), messages.c.id == bindparam("root"))
).limit(bindparam("limit"))


def append(tx: Tx, author: str | None, place: Place, purpose: Purpose, text: str) -> int:
    return tx.insert(messages, **_row(tx, author, place, purpose), text=text)


def append_card(tx: Tx, author: str, place: Place, ask_id: int) -> None:
    tx.add(messages, **_row(tx, author, place, "card"), ask_id=ask_id)


def _row(tx: Tx, author: str | None, place: Place, purpose: Purpose) -> dict[str, object]:
    tx.signal(CHANGED)
    return {
        "channel": place.channel,
        "author": author or SAYSO,
        "purpose": purpose,
        "created_at": tx.now,
        "thread": place.thread and number_of("message", place.thread),
    }


def root_of(tx: Tx, channel: str, written: str) -> int | None:
    """The message that heads the thread which this message is in."""
    number = number_of("message", written)
    row = None if number is None else tx.one(_BY_ID, id=number)
    return (row.thread or row.id) if row and row.channel == channel else None


def one(tx: Tx, message_id: int) -> AnyRow:
    return tx.all(_BY_ID, id=message_id)[0]


def latest(tx: Tx, place: Place, limit: int, below: int) -> list[AnyRow]:
    """Newest first. Replies are included, unless the place is itself a thread."""
    if place.thread:
        root = number_of("message", place.thread)
        return list(tx.all(_LATEST_IN_THREAD, root=root, limit=limit, below=below))
    return list(tx.all(_LATEST, channel=place.channel, limit=limit, below=below))


def receipt(tx: Tx, row: AnyRow) -> Receipt:
    ref = f"message-{row.id}"
    url = f"{tx.installation.url}/channels/{row.channel}?cursor={row.id + 1}#{ref}"
    return Receipt(ref, url, row.created_at, thread=row.thread and f"message-{row.thread}")


def heard(tx: Tx, row: AnyRow) -> Heard:
    marker = Marker(tx.installation.id, row.id, row.purpose, row.author)
    return Heard(receipt(tx, row), Speaker(row.author, row.author, row.author), row.text or "", marker)


class WebReader:
    """Reads a channel back, as the other surfaces do."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def read_since(self, bot: str, place: Place, since: float) -> list[Heard]:
        def read(tx: Tx) -> list[Heard]:
            return [heard(tx, row) for row in tx.all(_SAID_SINCE, channel=place.channel, since=since)]

        return await self._store.run(read)
