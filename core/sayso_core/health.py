"""The few numbers that tell an operator whether Sayso is keeping up. Every replica reads the same ones."""

from dataclasses import dataclass

from sqlalchemy import func, select

from sayso_core import outbox
from sayso_core.callers import Caller
from sayso_core.promises import UNDELIVERED
from sayso_core.reports import stats
from sayso_core.storage import presence, tables
from sayso_core.storage.tables import asks, promises
from sayso_core.storage.transaction import Tx

_OPEN_ASKS = select(func.count()).where(asks.c.status == "open")
_STUCK = select(func.count()).where(tables.outbox.c.error.is_not(None))
_PROMISES = select(promises.c.status, func.count()).where(promises.c.status.in_(UNDELIVERED))
_PROMISES = _PROMISES.group_by(promises.c.status)


@dataclass(frozen=True)
class Figure:
    """With a `label`, it has a value for each of that label's."""

    name: str
    meaning: str
    values: dict[str, float]
    label: str | None = None


def figures(tx: Tx) -> list[Figure]:
    waiting, age = outbox.backlog(tx)
    owed: dict[str, float] = dict.fromkeys(UNDELIVERED, 0) | {row[0]: row[1] for row in tx.all(_PROMISES)}
    taken = stats.stats(tx, Caller.operator(tx), stats.StatsForm()).time_to_answer
    times = {"0.5": taken.median_seconds, "0.9": taken.p90_seconds} if taken else {}
    return [
        Figure("open_asks", "Asks that wait for an answer.", {"": tx.scalar(_OPEN_ASKS)}),
        Figure("undelivered_promises", "Promises that are owed, sent or failed.", owed, "status"),
        Figure("answer_seconds", "Time to answer, over the latest 1,000 asks.", times, "quantile"),
        Figure("outbox_rows", "Outside work that is still to be done.", {"": waiting}),
        Figure("outbox_oldest_seconds", "The age of the oldest of it.", {"": age}),
        Figure("stuck_deliveries", "Outside work that was set back or given up.", {"": tx.scalar(_STUCK)}),
        Figure("replicas", "Servers on this database.", {"": presence.replicas(tx)}),
    ]
