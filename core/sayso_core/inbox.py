"""A seat's inbox. A wake is offered again and again until the seat acknowledges it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field
from sqlalchemy import bindparam, select

from sayso_core import outbox, runs
from sayso_core.asks import records
from sayso_core.asks.views import AskView, view
from sayso_core.callers import Caller, Wait
from sayso_core.chat.views import ChatMessage, Conversation
from sayso_core.ids import moment, number_of
from sayso_core.inputs import Form
from sayso_core.paging import Limit
from sayso_core.refusals import quoted
from sayso_core.storage.tables import wakes
from sayso_core.storage.transaction import AnyRow, Tx
from sayso_core.tasks import Push

DEFAULT_LIMIT = 100

_unread = wakes.c.acked_at.is_(None)
_UNREAD = (
    select(wakes)
    .where(wakes.c.seat == bindparam("seat"), _unread, runs.falls_to_caller(wakes.c.run))
    .where(wakes.c.id > bindparam("after"))
    .order_by(wakes.c.id)
    .limit(bindparam("limit"))
)
_BY_IDS = select(wakes).where(wakes.c.id.in_(bindparam("ids", expanding=True))).order_by(wakes.c.id)
_ONE = select(wakes).where(wakes.c.id == bindparam("id"), _unread)
_acknowledge = wakes.update().where(wakes.c.seat == bindparam("handle"), _unread)
_ACK = _acknowledge.where(wakes.c.id == bindparam("number"))
_ACK_SUBJECT = _acknowledge.where(wakes.c.about == bindparam("ref"))
_ACK_ABOUT = _acknowledge.where(wakes.c.ask_id == bindparam("ask"), wakes.c.kind == bindparam("of_kind"))


def _wake_number(written: object) -> int | None:
    if written is None:
        return None
    if (number := number_of("wake", str(written))) is None:
        raise ValueError(f"{quoted(str(written))} is not a wake's id. They look like wake-3.")
    return number


def _wake_or_ask(written: object) -> str:
    is_an_ask = str(written).startswith("ask-") and number_of("ask", str(written)) is not None
    return str(written) if is_an_ask else f"wake-{_wake_number(str(written))}"


class InboxForm(Form):
    wait: Wait = 0
    after: Annotated[int | None, BeforeValidator(_wake_number, json_schema_input_type=str)] = Field(
        None, description="Leave out this wake and earlier ones."
    )
    limit: Limit = DEFAULT_LIMIT


class AckForm(Form):
    ids: list[Annotated[str, BeforeValidator(_wake_or_ask)]] = Field(
        max_length=1000, description="Wakes' ids. An ask's id stands for the wake of its ending."
    )


class Wake(BaseModel):
    id: str
    kind: str
    ask_id: str | None
    about: str | None  # A handoff, a delegation or a review.
    item: str | None
    at: datetime
    text: str
    ask: AskView | None
    message: ChatMessage | None
    context: list[ChatMessage] | None


class Inbox(BaseModel):
    wakes: list[Wake]
    more: bool


class Acknowledged(Inbox):
    acknowledged: int


def wake(
    tx: Tx,
    seat: str,
    kind: str,
    text: str,
    ask_id: int | None = None,
    run: str | None = None,
    chat: Conversation | None = None,
    **more: object,
) -> None:
    """`more` is what else it is `about`, and its `item_id`."""
    row = {
        "seat": seat,
        "kind": kind,
        "text": text,
        "created_at": tx.now,
        "ask_id": ask_id,
        "run": run,
        **more,
    }
    row["chat"] = chat and chat.model_dump_json()
    if seat in tx.chart.seats and tx.chart.seats[seat].webhook:
        outbox.add(tx, Push(seat=seat, wake_id=tx.insert(wakes, **row)))
    else:
        tx.add(wakes, **row)
    tx.signal(("inbox", seat))


def acknowledge_about(tx: Tx, seat: str, ask_id: int, *kinds: str) -> int:
    """Acting on an ask shows that its wakes were seen."""
    return sum(
        tx.change(_ACK_ABOUT, handle=seat, ask=ask_id, of_kind=kind, acked_at=tx.now) for kind in kinds
    )


def acknowledge_all_about(tx: Tx, seat: str, ref: str) -> None:
    tx.change(_ACK_SUBJECT, handle=seat, ref=ref, acked_at=tx.now)


def read_inbox(tx: Tx, caller: Caller, form: InboxForm) -> Inbox:
    """Read your unacknowledged wakes, oldest first. With `wait`, the reply comes as soon as there is one."""
    found = unread(tx, caller, form.limit, form.after or 0)
    if not found.wakes:
        caller.wait(tx, ("inbox", caller.handle), form.wait, lambda tx, caller: read_inbox(tx, caller, form))
    return found


def acknowledge(tx: Tx, caller: Caller, form: AckForm) -> Acknowledged:
    """Mark wakes as handled, and get those that remain. Repeating it is harmless."""
    count = sum(
        acknowledge_about(tx, caller.handle, ask_id, "answered", "declined", "withdrawn")
        if (ask_id := number_of("ask", ref)) is not None
        else tx.change(_ACK, handle=caller.handle, number=number_of("wake", ref), acked_at=tx.now)
        for ref in form.ids
    )
    left = unread(tx, caller)
    return Acknowledged(acknowledged=count, wakes=left.wakes, more=left.more)


def unread(tx: Tx, caller: Caller, limit: int = DEFAULT_LIMIT, after: int = 0) -> Inbox:
    rows = tx.all(_UNREAD, after=after, limit=limit + 1, **runs.of(tx, caller))
    return Inbox(wakes=_views(tx, caller.handle, rows[:limit]), more=len(rows) > limit)


def with_runs(tx: Tx, caller: Caller, limit: int) -> list[tuple[Wake, str | None]]:
    """The unread wakes, each with the copy that it was for."""
    rows = tx.all(_UNREAD, after=0, limit=limit, **runs.of(tx, caller))
    return list(zip(_views(tx, caller.handle, rows), (row.run for row in rows), strict=True))


def by_ids(tx: Tx, seat: str, ids: list[int]) -> list[Wake]:
    return _views(tx, seat, tx.all(_BY_IDS, ids=ids)) if ids else []


def give_to(tx: Tx, run: str, ids: list[int]) -> None:
    for each in ids:
        tx.update(wakes, each, run=run)


def acknowledge_ids(tx: Tx, seat: str, ids: list[int]) -> None:
    for each in ids:
        tx.change(_ACK, handle=seat, number=each, acked_at=tx.now)


def _views(tx: Tx, seat: str, rows: Sequence[AnyRow]) -> list[Wake]:
    asks = {ask.id: ask for ask in records.load_all(tx, [row.ask_id for row in rows if row.ask_id])}
    return [_view(tx, seat, row, asks.get(row.ask_id)) for row in rows]


def if_unread(tx: Tx, seat: str, wake_id: int) -> Wake | None:
    row = tx.one(_ONE, id=wake_id)
    return _view(tx, seat, row, records.load(tx, row.ask_id) if row.ask_id else None) if row else None


def _view(tx: Tx, seat: str, row: AnyRow, ask: records.Ask | None) -> Wake:
    chat = Conversation.model_validate_json(row.chat) if row.chat else None
    taken_back = ask if ask and ask.replaced_by and row.kind == "answered" else None
    return Wake(
        message=chat and chat.message,
        context=chat and chat.context,
        id=f"wake-{row.id}",
        kind=row.kind,
        ask_id=ask and ask.ref,
        about=row.about,
        item=ask.item.ref if ask else row.item_id and f"item-{row.item_id}",
        at=moment(row.created_at),
        text=f"The answer to {taken_back.ref} has been taken back. Do not act on it."
        if taken_back
        else row.text,
        ask=view(tx, ask) if ask and ask.visible_to(tx.chart, seat) else None,
    )
