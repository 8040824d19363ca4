"""Small named values that outlast a restart."""

from sqlalchemy import bindparam, select

from sayso_core.storage.tables import facts
from sayso_core.storage.transaction import Tx

_VALUE = select(facts.c.value).where(facts.c.key == bindparam("key"))


def recall(tx: Tx, key: str) -> str | None:
    value: str | None = tx.scalar(_VALUE, key=key)
    return value


def remember(tx: Tx, key: str, value: str) -> None:
    tx.put(facts, key=key, value=value)
