"""Copies of an agent that share a seat. Each names itself, and is gone once it has been silent too long."""

from sqlalchemy import Boolean, Column, ColumnElement, and_, bindparam, exists, or_, select

from sayso_core.callers import Caller
from sayso_core.ids import number_of
from sayso_core.storage.tables import runs
from sayso_core.storage.transaction import Tx
from sayso_core.storage.work_tables import spawns

_NAMED = select(runs.c.seat).where(runs.c.name == bindparam("name")).limit(1)
_SPAWNED = select(spawns.c.id).where(spawns.c.id == bindparam("id"))
_SILENT = select(runs.c.seat).where(runs.c.seen_at.between(bindparam("after"), bindparam("until")))


def heard_from(tx: Tx, caller: Caller) -> None:
    if caller.run and not caller.spawn:  # A spawned run is alive for as long as its lease.
        seen(tx, caller.handle, caller.run, tx.now)
        tx.keep()


def seen(tx: Tx, seat: str, name: str, at: float) -> None:
    tx.put(runs, name=name, seat=seat, seen_at=at)


def hand_on(tx: Tx, since: float) -> None:
    """Lets a seat's waiting copies see the wakes of any copy that has gone since then."""
    lease = tx.chart.limits.run_lease_seconds
    for row in tx.all(_SILENT, after=since - lease, until=tx.now - lease):
        tx.signal(("inbox", row.seat))


def is_known(tx: Tx, name: str) -> bool:
    number = number_of("run", name) if name.startswith("run-") else None
    return tx.one(_NAMED, name=name) is not None or bool(number and tx.one(_SPAWNED, id=number))


def falls_to_caller(run: Column[str]) -> ColumnElement[bool]:
    """For rows that were the caller's own, nobody's, or a gone copy's. `of` gives the parameters."""
    alive = exists().where(
        runs.c.name == run, runs.c.seat == bindparam("seat"), runs.c.seen_at > bindparam("alive_since")
    )
    return or_(
        run == bindparam("caller_run"), and_(bindparam("inherits", type_=Boolean), or_(run.is_(None), ~alive))
    )


def of(tx: Tx, caller: Caller) -> dict[str, object]:
    alive_since = tx.now - tx.chart.limits.run_lease_seconds
    inherits = caller.spawn is None  # A spawned run keeps to its own piece of work.
    return {"seat": caller.handle, "caller_run": caller.run, "alive_since": alive_since, "inherits": inherits}
