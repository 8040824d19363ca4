"""Small named values that outlast a restart."""

from hashlib import sha256

from sqlalchemy import bindparam, select

from sayso_core.storage.tables import facts
from sayso_core.storage.transaction import Tx

_VALUE = select(facts.c.value).where(facts.c.key == bindparam("key"))
_FORGET = facts.delete().where(facts.c.key == bindparam("key"))


def recall(tx: Tx, key: str) -> str | None:
    value: str | None = tx.scalar(_VALUE, key=key)
    return value


def remember(tx: Tx, key: str, value: str) -> None:
    tx.put(facts, key=key, value=value)


def first_time(tx: Tx, *occasion: object) -> bool:
    """True once for each occasion, so that people are told of it once."""
    key = _key(occasion)
    if recall(tx, key):
        return False
    remember(tx, key, str(tx.now))
    return True


def forget(tx: Tx, *occasion: object) -> None:
    """The occasion is over; if it comes again, that is news."""
    tx.change(_FORGET, key=_key(occasion))


def _key(occasion: tuple[object, ...]) -> str:
    return "told:" + sha256(repr(occasion).encode()).hexdigest()
