"""Copies of an agent that share a seat. Each names itself, and is gone once it has been silent too long."""

from sqlalchemy import Column, ColumnElement, bindparam, exists, or_, select

from sayso_core.callers import Caller
from sayso_core.storage.tables import runs
from sayso_core.storage.transaction import Tx

_NAMED = select(runs.c.seat).where(runs.c.name == bindparam("name")).limit(1)
_SILENT = select(runs.c.seat).where(runs.c.seen_at.between(bindparam("after"), bindparam("until")))


def heard_from(tx: Tx, caller: Caller) -> None:
    if caller.run:
        tx.put(runs, name=caller.run, seat=caller.handle, seen_at=tx.now)
        tx.keep()


def hand_on(tx: Tx, since: float) -> None:
    """Lets a seat's waiting copies see the wakes of any copy that has gone since then."""
    lease = tx.chart.limits.run_lease_seconds
    for row in tx.all(_SILENT, after=since - lease, until=tx.now - lease):
        tx.signal(("inbox", row.seat))


def is_known(tx: Tx, name: str) -> bool:
    return tx.one(_NAMED, name=name) is not None


def falls_to_caller(run: Column[str]) -> ColumnElement[bool]:
    """For rows that were the caller's own, nobody's, or a gone copy's. `of` gives the parameters."""
    alive = exists().where(
        runs.c.name == run, runs.c.seat == bindparam("seat"), runs.c.seen_at > bindparam("alive_since")
    )
    return or_(run.is_(None), run == bindparam("caller_run"), ~alive)


def of(tx: Tx, caller: Caller) -> dict[str, object]:
    alive_since = tx.now - tx.chart.limits.run_lease_seconds
    return {"seat": caller.handle, "caller_run": caller.run, "alive_since": alive_since}
