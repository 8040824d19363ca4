"""Work on an item: making one, and how far it has come."""

from dataclasses import asdict, dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import bindparam, select

from sayso_core import events, items
from sayso_core.asks import wording
from sayso_core.asks.forms import Body
from sayso_core.callers import Caller
from sayso_core.inputs import Form, Required, at_most
from sayso_core.items import MAX_TITLE, Item
from sayso_core.messages import Message, block, strong
from sayso_core.refusals import NotFound, Refusal
from sayso_core.storage import tables
from sayso_core.storage.transaction import Tx
from sayso_core.storage.work_tables import progress
from sayso_core.tracker import record

FailureOrigin = Literal["infra", "model", "code", "policy"]
ItemRef = Annotated[Required, at_most(2048), Field(description="item-7, #42 or an issue's URL.")]
Points = Annotated[float, Field(ge=0, le=10**9)]
_OF_ITEM = select(progress).where(progress.c.id == bindparam("id"))


@dataclass(frozen=True)
class Progress:
    id: int
    channel: str | None = None  # That of the first seat to work on it, whose team then stays the item's.
    body: str | None = None
    points: float | None = None
    turns: int = 0
    blocked_origin: FailureOrigin | None = None
    blocked_reason: str | None = None
    done_at: float | None = None


class NewItemForm(Form):
    title: Annotated[Required, at_most(MAX_TITLE)]
    body: Body = None
    points: Points | None = None


class EstimateForm(Form):
    item: ItemRef
    points: Points


class ItemForm(Form):
    id: str


class ItemView(BaseModel):
    id: str
    message: str
    url: str | None
    title: str
    status: Literal["open", "blocked", "paused", "closed"]
    blocked: bool
    origin: FailureOrigin | None
    reason: str | None
    points: float | None


def of(tx: Tx, item: Item) -> Progress:
    row = tx.one(_OF_ITEM, id=item.id)
    return Progress(*row) if row else Progress(item.id)


def change(tx: Tx, item: Item, **values: Any) -> None:
    tx.put(progress, **asdict(replace(of(tx, item), **values)))


def find(tx: Tx, caller: Caller, written: str) -> Item:
    """The item to work on. One that is made for an issue stands even if the call is then refused."""
    try:
        item = items.adopted(tx, caller, written)
    except LookupError as error:
        raise NotFound(str(error)) from None
    tx.keep()
    if item.private:
        raise Refusal(
            "private_item", f"{item.ref} is private, so others cannot work on it. Use another item."
        )
    return item


def take_up(tx: Tx, item: Item, channel: str | None) -> None:
    """An item that stood only for an ask now stays open until its work is done."""
    if of(tx, item).channel is None and channel:
        change(tx, item, channel=channel)
    if item.origin == "ask":
        item.origin = "work"
        tx.update(tables.items, item.id, origin="work")
        record.set_open(tx, item, True)


def create(tx: Tx, caller: Caller, title: str, body: str | None) -> Item:
    item = items.create(tx, title, caller.handle, "work")
    change(tx, item, channel=caller.seat.channel, body=body)
    opening = (block("line", "Opened by ", strong(caller.handle), "."), *wording.words(body))
    record.open_for_work(tx, item, Message(opening))
    events.log(tx, "item_opened", caller.handle, about=item.ref)
    return item


def block_on(tx: Tx, item: Item, origin: FailureOrigin, reason: str) -> None:
    change(tx, item, blocked_origin=origin, blocked_reason=reason)
    events.log(tx, "item_blocked", None, None, origin, about=item.ref)


def unblock(tx: Tx, item: Item, cause: str) -> None:
    """Only if its reason names that cause."""
    if cause in (of(tx, item).blocked_reason or ""):
        change(tx, item, blocked_origin=None, blocked_reason=None)


def set_done(tx: Tx, item: Item, by: str, *, is_done: bool = True) -> None:
    change(tx, item, done_at=tx.now if is_done else None, blocked_origin=None, blocked_reason=None)
    events.log(tx, "item_done" if is_done else "item_reopened", by, about=item.ref)
    if item.origin != "escalation":
        record.set_open(tx, item, not is_done)


def view(tx: Tx, item: Item, paused: str | None) -> ItemView:
    """An ask that blocks is one that the seat was not allowed to decide, so its origin is `policy`."""
    state = of(tx, item)
    waits = "It waits for an answer." if items.has_blocking_ask(tx, item) else None
    reason = paused or state.blocked_reason or waits
    return ItemView(
        id=item.ref,
        message=f"{item.ref} has no estimate."
        if state.points is None
        else f"{item.ref} is {state.points:g} points.",
        url=item.link(tx),
        title=item.title,
        status="paused" if paused else "blocked" if reason else "open" if item.is_open else "closed",
        blocked=reason is not None,
        origin=(None if paused else state.blocked_origin) or ("policy" if reason else None),
        reason=reason,
        points=state.points,
    )
