"""The maintainers' queue, and what becomes of it when the chart gives a path an owner."""

from pydantic import BaseModel
from sqlalchemy import bindparam, select

from sayso_core import ownership
from sayso_core.asks import answering, records
from sayso_core.asks.reading import VISIBLE, viewer
from sayso_core.asks.views import AskView, view
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN, SAYSO, Seat
from sayso_core.inputs import Form
from sayso_core.paging import Cursor, Limit, next_cursor
from sayso_core.routing import route
from sayso_core.storage.tables import asks
from sayso_core.storage.transaction import Tx

_open = select(asks.c.id).where(asks.c.asked == HUMAN, asks.c.status == "open").order_by(asks.c.id)
_QUEUE = _open.where(VISIBLE, asks.c.id > bindparam("above")).limit(bindparam("limit"))
_UNOWNED = _open.add_columns(asks.c.need).where(asks.c.need.is_not(None), asks.c.route.is_(None))


class QueueForm(Form):
    limit: Limit = 50
    cursor: Cursor = None


class Gap(BaseModel):
    path: str
    asks: int


class Queue(BaseModel):
    escalations: list[AskView]
    next: str | None
    gaps: list[Gap]


def list_escalations(tx: Tx, caller: Caller, form: QueueForm) -> Queue:
    """List the open escalations, oldest first, and the paths that have lacked an owner most often."""
    rows = tx.all(_QUEUE, above=int(form.cursor or 0), limit=form.limit + 1, **viewer(tx, caller))
    ids = [row.id for row in rows]
    return Queue(
        escalations=[view(tx, ask) for ask in records.load_all(tx, ids[: form.limit])],
        next=next_cursor(ids, form.limit),
        gaps=[Gap(path=path, asks=count) for path, count in ownership.commonest(tx, 10)],
    )


def send_to_new_owners(tx: Tx) -> None:
    sayso = Caller(Seat.outside(SAYSO, is_person=False), "chart")
    for row in tx.all(_UNOWNED):
        if not (owners := tx.chart.owners(row.need)):
            continue
        ask = records.load(tx, row.id)
        if ask.asker in owners:
            news = f"The chart now gives {ask.need} to {ask.asker}, so it is the asker's own to decide."
            answering.end(tx, sayso, ask, "declined", news)
            continue
        # The maintainers have named an owner, so a missing edge is no reason to keep it with them.
        chain = route(tx.chart, ask.asker, row.need).chain if ask.asker in tx.chart.seats else []
        chain = chain or [ask.asker, owners[0]]
        records.set_route(tx, ask, chain)
        answering.pass_on(tx, sayso, ask, chain[-1], f"The chart now gives {ask.need} to {chain[-1]}.")
