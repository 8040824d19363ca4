"""Deletes what has done its job. Asks, notes, items, messages and the event log are kept for good."""

from sqlalchemy import (
    ColumnElement,
    Double,
    Executable,
    Table,
    Text,
    bindparam,
    cast,
    literal,
    select,
    text,
    tuple_,
)

from sayso_core import occasions
from sayso_core.storage import tables
from sayso_core.storage.tables import ENDED, asks, outbox, repeats, tokens, wakes
from sayso_core.storage.transaction import Tx

KEPT_SECONDS = 30 * 86400
AT_ONCE = 500


def _oldest(table: Table, *where: ColumnElement[bool]) -> Executable:
    key = tuple_(*table.primary_key)
    return table.delete().where(key.in_(select(*table.primary_key).where(*where).limit(bindparam("most"))))


_before = bindparam("before", type_=Double)
_open_asks = select(literal("ask-") + cast(asks.c.id, Text)).where(asks.c.status == "open")
_AGES = [
    (_oldest(outbox, text(ENDED), outbox.c.due_at < _before), KEPT_SECONDS),  # type: ignore[arg-type]
    (_oldest(wakes, wakes.c.acked_at < _before), KEPT_SECONDS),
    (_oldest(repeats, repeats.c.created_at < _before, repeats.c.made.not_in(_open_asks)), KEPT_SECONDS),
    (_oldest(tables.occasions, tables.occasions.c.dated < _before), occasions.HORIZON_SECONDS + 86400),
    (_oldest(tokens, tokens.c.expires_at < _before), 0),
]


def prune(tx: Tx) -> bool:
    """A little at a time, so that no call waits long. Returns whether there is more."""
    deleted = [tx.change(statement, before=tx.now - age, most=AT_ONCE) for statement, age in _AGES]
    return AT_ONCE in deleted
