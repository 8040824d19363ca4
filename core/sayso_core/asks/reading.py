"""Reading one ask, waiting for it to end, and listing asks."""

from functools import cache
from heapq import nlargest
from typing import get_args

from pydantic import BaseModel
from sqlalchemy import Executable, Text, bindparam, or_, select

from sayso_core import events, facts, items
from sayso_core.asks import records
from sayso_core.asks.forms import GetForm, ListForm, OneAsk, Status
from sayso_core.asks.records import Ask
from sayso_core.asks.views import AskView, view
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN
from sayso_core.paging import below, next_cursor
from sayso_core.refusals import Fault, Invalid
from sayso_core.storage.tables import asks
from sayso_core.storage.transaction import Tx

_me = bindparam("me", type_=Text)
VISIBLE = or_(~asks.c.private, bindparam("maintainer"), asks.c.asker == _me, asks.c.asked == _me)
_AWAITED = select(asks.c.asked).where(asks.c.status == "open").distinct()


class AskPage(BaseModel):
    asks: list[AskView]
    next: str | None


class History(BaseModel):
    events: list[events.Event]


def viewer(tx: Tx, caller: Caller) -> dict[str, object]:
    """The parameters of `VISIBLE`."""
    return {"me": caller.handle, "maintainer": caller.handle in tx.chart.maintainers}


def get_ask(tx: Tx, caller: Caller, form: GetForm) -> AskView:
    """Read an ask. With `wait`, the reply comes as soon as it ends."""
    ask = records.named(tx, caller, form.id)
    is_their_move = caller.via == "mcp" and ask.asked == caller.handle  # A model reads an ask by waiting.
    if ask.status == "open" and not is_their_move:
        caller.wait(tx, ("ended", ask.id), form.wait, lambda tx, caller: get_ask(tx, caller, form))
    return view(tx, ask)


def as_it_stands(tx: Tx, caller: Caller, ask_id: str) -> AskView:
    return view(tx, records.named(tx, caller, ask_id))


def history(tx: Tx, caller: Caller, form: OneAsk) -> History:
    """Read an ask's entries in the event log, oldest first."""
    return History(events=events.of_ask(tx, records.named(tx, caller, form.id).id))


def list_asks(tx: Tx, caller: Caller, form: ListForm) -> AskPage:
    """List asks, newest first."""
    found, cursor = listed(tx, caller, form)
    return AskPage(asks=[view(tx, ask) for ask in found], next=cursor)


def listed(tx: Tx, caller: Caller, form: ListForm) -> tuple[list[Ask], str | None]:
    found, cursor = page(tx, caller, form)
    for name, seat in (("asked_of", form.asked_of), ("asked_by", form.asked_by)):
        if seat and not found and seat != HUMAN and seat not in tx.chart.seats:
            raise Invalid([Fault((name,), tx.chart.no_such_seat(seat))])
    return found, cursor


def page(tx: Tx, caller: Caller, form: ListForm) -> tuple[list[Ask], str | None]:
    item_id = form.item and items.named(tx, caller, form.item).id
    wanted = {"asked": form.asked_of, "asker": form.asked_by, "item_id": item_id}
    filters = {column: value for column, value in wanted.items() if value}
    values = filters | viewer(tx, caller) | {"below": below(form.cursor), "limit": form.limit + 1}
    # Each index leads to one status's asks in id order, so a page costs the same however many there are.
    statuses = [form.status] if form.status else get_args(Status)
    query = _ids(tuple(filters))
    ids = nlargest(
        form.limit + 1, (row.id for status in statuses for row in tx.all(query, status=status, **values))
    )
    return records.load_all(tx, ids[: form.limit]), next_cursor(ids, form.limit)


def note_departures(tx: Tx) -> list[str]:
    """The seats that open asks wait for, but that the chart no longer has."""
    gone = [row.asked for row in tx.all(_AWAITED) if row.asked not in tx.chart.seats and row.asked != HUMAN]
    facts.remember(tx, "departed", " ".join(gone))
    return gone


def put_to(tx: Tx, caller: Caller, status: Status, limit: int, cursor: str | None = None) -> list[Ask]:
    """What was asked of the caller, a maintainer's escalations included, newest first."""
    addressees = [caller.handle]
    if caller.handle in tx.chart.maintainers:
        departed = (facts.recall(tx, "departed") or "").split()
        addressees += [HUMAN, *(each for each in departed if each not in tx.chart.seats)]
    forms = [ListForm(status=status, asked_of=asked, limit=limit, cursor=cursor) for asked in addressees]
    found = [ask for form in forms for ask in page(tx, caller, form)[0] if ask.asker != caller.handle]
    return nlargest(limit, found, key=lambda ask: ask.id)


@cache
def _ids(columns: tuple[str, ...]) -> Executable:
    matches = [asks.c[column] == bindparam(column) for column in (*columns, "status")]
    query = select(asks.c.id).where(*matches, asks.c.id < bindparam("below"), VISIBLE)
    return query.order_by(asks.c.id.desc()).limit(bindparam("limit"))
