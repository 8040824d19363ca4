"""Things that must happen once: a message acted on, a person told."""

from hashlib import blake2b

from sqlalchemy import bindparam, select

from sayso_core.storage.tables import occasions
from sayso_core.storage.transaction import Tx

HORIZON_SECONDS = 90 * 86400

_FIND = select(occasions.c.at).where(occasions.c.key == bindparam("key"))
_FORGET = occasions.delete().where(occasions.c.key == bindparam("key"))


def happened(tx: Tx, *occasion: object) -> bool:
    return tx.one(_FIND, key=_key(occasion)) is not None


def first_time(tx: Tx, *occasion: object, dated: float | None = None) -> bool:
    """True once for each occasion. One that is `dated` is forgotten in the end, and is too old by then."""
    if is_too_old(tx, dated) or happened(tx, *occasion):
        return False
    tx.put(occasions, key=_key(occasion), at=tx.now, dated=dated)
    return True


def is_too_old(tx: Tx, dated: float | None) -> bool:
    return dated is not None and dated < tx.now - HORIZON_SECONDS


def forget(tx: Tx, *occasion: object) -> None:
    """The occasion is over; if it comes again, that is news."""
    tx.change(_FORGET, key=_key(occasion))


def _key(occasion: tuple[object, ...]) -> str:
    return blake2b(repr(occasion).encode(), digest_size=16).hexdigest()
