"""The threads that each seat follows: where it was addressed, has posted, or has a card."""

from sqlalchemy import bindparam, select

from sayso_core.ports import Place
from sayso_core.storage.tables import follows
from sayso_core.storage.transaction import AnyRow, Tx

_IN_THREAD = select(follows).where(
    *(follows.c[name] == bindparam(name) for name in ("surface", "channel", "thread"))
)
_OF_SEAT = _IN_THREAD.where(follows.c.seat == bindparam("seat"))
_ACTIVE = select(follows.c.thread).where(
    follows.c.conversation == bindparam("conversation"), follows.c.active_at > bindparam("since")
)


def follow(tx: Tx, seat: str, thread: Place, at: float, *, private: bool) -> None:
    """`at` is by the service's clock. What was said before then is not the seat's to hear."""
    before = _row(tx, seat, thread)
    tx.put(
        follows,
        **_key(thread),
        seat=seat,
        conversation=thread.conversation,
        private=private,
        since=min(at, before.since) if before else at,
        active_at=tx.now,
    )


def followers(tx: Tx, thread: Place, at: float) -> list[str]:
    return [row.seat for row in tx.all(_IN_THREAD, **_key(thread)) if row.since <= at]


def followed(tx: Tx, seat: str, thread: Place) -> tuple[Place, bool] | None:
    """The thread as the service knows it, and whether it is private, if the seat follows it."""
    row = _row(tx, seat, thread) if thread.thread else None
    return (Place(row.surface, row.channel, row.thread, row.conversation), row.private) if row else None


def active_in(tx: Tx, conversation: str, since: float) -> set[str]:
    return {row.thread for row in tx.all(_ACTIVE, conversation=conversation, since=since)}


def _row(tx: Tx, seat: str, thread: Place) -> AnyRow | None:
    return tx.one(_OF_SEAT, seat=seat, **_key(thread))


def _key(thread: Place) -> dict[str, object]:
    return {"surface": thread.surface, "channel": thread.channel, "thread": thread.thread}
