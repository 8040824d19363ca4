"""The limit on a seat's open asks.

An ask opens only as a new row. So a seat has at most as many as were last counted, plus one for each id given
out since, and they are counted again only once that reaches the limit.
"""

from sqlalchemy import BigInteger, bindparam, case, func, select

from sayso_core.callers import Caller
from sayso_core.refusals import Refusal
from sayso_core.storage.tables import asks
from sayso_core.storage.transaction import Tx

_count = select(func.count()).where(asks.c.asker == bindparam("seat"), asks.c.status == "open")
_newest = select(func.max(asks.c.id)).scalar_subquery()
_OPEN = select(_newest, case((_newest >= bindparam("full_at", type_=BigInteger), _count.scalar_subquery())))


def check_room(tx: Tx, caller: Caller) -> None:
    limit, spent = tx.chart.limits.open_asks, tx.installation.ids_not_open
    newest, count = tx.all(_OPEN, seat=caller.handle, full_at=limit + spent.get(caller.handle, 0))[0]
    if count is None:
        return
    if count >= limit:
        raise Refusal(
            "too_many_open_asks",
            f"{caller.handle} has {limit} open asks, the most that limits.open_asks allows. "
            "Wait for an answer, or withdraw one that no longer matters.",
        )
    tx.after(lambda: spent.update({caller.handle: newest - count}))
