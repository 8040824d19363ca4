"""The few numbers that tell an operator whether Sayso is keeping up."""

from sqlalchemy import func, select

from sayso_core import outbox
from sayso_core.promises import UNDELIVERED
from sayso_core.storage.tables import asks, promises
from sayso_core.storage.transaction import Tx

_OPEN_ASKS = select(func.count()).where(asks.c.status == "open")
_UNDELIVERED = select(func.count()).where(promises.c.status.in_(UNDELIVERED))


def figures(tx: Tx) -> list[tuple[str, str, float]]:
    """Each figure's name, meaning and value."""
    waiting, age = outbox.backlog(tx)
    return [
        ("open_asks", "Asks that wait for an answer.", tx.scalar(_OPEN_ASKS)),
        ("undelivered_promises", "Promises that are owed, sent or failed.", tx.scalar(_UNDELIVERED)),
        ("outbox_rows", "Outside work that is still to be done.", waiting),
        ("outbox_oldest_seconds", "The age of the oldest of it.", age),
    ]
