"""The threads that each seat follows: where it was addressed, has posted, or has a card."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, select

from sayso_core.ports import Place
from sayso_core.storage.tables import follows
from sayso_core.storage.transaction import AnyRow, Tx

_IN_THREAD = select(follows).where(
    *(follows.c[name] == bindparam(name) for name in ("surface", "channel", "thread"))
)
_IN_CONVERSATION = select(follows).where(
    *(follows.c[name] == bindparam(name) for name in ("conversation", "thread"))
)
_OF_SEAT = _IN_THREAD.where(follows.c.seat == bindparam("seat"))
_ACTIVE = select(follows.c.thread).where(
    follows.c.conversation == bindparam("conversation"), follows.c.active_at > bindparam("since")
)


class Followed(NamedTuple):
    """`place` is as the service knows it. `bot` is one that is known to be there."""

    place: Place
    private: bool
    bot: str | None
    url: str | None


def follow(
    tx: Tx, seat: str, thread: Place, at: float, *, private: bool, url: str | None, bot: str | None = None
) -> None:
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
        bot=bot or (before and before.bot),
        url=(before and before.url) or url,
    )


def followers(tx: Tx, thread: Place, at: float) -> list[str]:
    return [row.seat for row in _rows(tx, thread) if row.since <= at]


def last_active(tx: Tx, thread: Place) -> float:
    """When a follower last posted there, or was woken by it."""
    return max((row.active_at for row in _rows(tx, thread)), default=0)


def followed(tx: Tx, seat: str, thread: Place) -> Followed | None:
    if (row := _row(tx, seat, thread) if thread.thread else None) is None:
        return None
    return Followed(
        Place(row.surface, row.channel, row.thread, row.conversation), row.private, row.bot, row.url
    )


def active_in(tx: Tx, conversation: str, since: float) -> set[str]:
    return {row.thread for row in tx.all(_ACTIVE, conversation=conversation, since=since)}


def _rows(tx: Tx, thread: Place) -> Sequence[AnyRow]:
    if thread.conversation:  # It outlasts a change of the channel's name.
        return tx.all(_IN_CONVERSATION, conversation=thread.conversation, thread=thread.thread)
    return tx.all(_IN_THREAD, **_key(thread))


def _row(tx: Tx, seat: str, thread: Place) -> AnyRow | None:
    return tx.one(_OF_SEAT, seat=seat, **_key(thread))


def _key(thread: Place) -> dict[str, object]:
    return {"surface": thread.surface, "channel": thread.channel, "thread": thread.thread}
