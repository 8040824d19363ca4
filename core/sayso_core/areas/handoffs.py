"""A handoff: work on an item, given to a seat that accepts or rejects it, and closes it with one verdict.

offered → accepted → closed
   ↓         ↓
rejected  withdrawn
"""

from collections.abc import Iterator
from functools import cache
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import Executable, bindparam, select

from sayso_core import events, inbox, items, notices, occasions, progress
from sayso_core.areas import delegations, records
from sayso_core.areas.records import LIVE, Handoff, HandoffStatus, HandoffView, Verdict
from sayso_core.asks import hops, wording
from sayso_core.asks.checks import seat_faults
from sayso_core.asks.forms import MAX_BODY, Body, Reference
from sayso_core.asks.records import question_of
from sayso_core.callers import Caller, Wait
from sayso_core.chart import HUMAN
from sayso_core.inputs import Form, Loose, Name, Required, at_most
from sayso_core.items import Item
from sayso_core.messages import Message, block, clip, mention, strong
from sayso_core.paging import Cursor, Limit, below, next_cursor
from sayso_core.progress import FailureOrigin
from sayso_core.refusals import Fault, Forbidden, Invalid, Refusal
from sayso_core.storage.transaction import Tx
from sayso_core.storage.work_tables import handoffs
from sayso_core.teams import bindings, triggers
from sayso_core.tracker import record

_IN_WAKE = 2000
_BLOCKED = "as blocked"


class HandoffForm(Form):
    to: Name
    body: Annotated[Required, at_most(MAX_BODY)] = Field(description="The work.")
    item: Reference = Field(None, description="item-7 or #42. Default: a new item.")
    team: Reference = None


class OneHandoff(Form):
    id: str = Field(description="Such as handoff-3.")


class WatchForm(OneHandoff):
    wait: Wait = 0


class ReplyForm(OneHandoff):
    body: Body = None


class CloseForm(OneHandoff):
    verdict: Verdict
    body: Annotated[Required, at_most(MAX_BODY)] = Field(description="The summary, which everyone may read.")
    origin: FailureOrigin | None = Field(None, description="For `blocked`.")
    cites: list[str] = Field([], max_length=200, description="The failed delegations that you do without.")


class HandoffsForm(Form):
    item: Reference = None
    seat: Name | None = None
    sender: Name | None = None
    status: HandoffStatus | None = None
    limit: Limit = 50
    cursor: Cursor = None


class HandoffPage(BaseModel):
    handoffs: list[HandoffView]
    next: str | None


def handoff_faults(tx: Tx, caller: Caller, raw: Loose) -> Iterator[Fault]:
    yield from seat_faults(tx, raw["to"])
    if raw["to"].name in (HUMAN, caller.handle):
        yield raw["to"].fault("Name one seat, other than your own.")


def hand_off(tx: Tx, caller: Caller, form: HandoffForm) -> HandoffView:
    """Give work to a seat, which accepts or rejects it and later closes it with one verdict."""
    area = tx.chart.area_of(form.to)
    if area and form.to != area.lead:
        remedy = "Use `delegate`" if caller.handle == area.lead else f"Hand it to its lead, {area.lead}"
        raise Refusal(
            "not_the_lead",
            f"{form.to} is a member of the area {area.name}, and takes no handoffs. {remedy}.",
            lead=area.lead,
        )
    given = progress.find(tx, caller, form.item) if form.item else None
    bound = bindings.for_item(tx, given, caller.seat)
    team = bound and bound.require()
    if (
        team
        and team.entry.delegation == "off"
        and caller.handle == team.main
        and form.to in team.seats("worker")
    ):
        raise Refusal("delegation_off", f"The team {team.name} has `delegation: off`. Do this work yourself.")
    chosen = form.team and bindings.choose(tx, caller, form.team, bound)
    is_hop = hops.admit(tx, caller.handle, form.to, given, None)

    item = given or progress.create(tx, caller, question_of(None, form.body), None)
    # An agent cannot move its work to another channel's team by handing it over.
    own = None if caller.seat.is_person else caller.seat.channel
    progress.take_up(tx, item, own or tx.chart.seats[form.to].channel)
    row = {"item_id": item.id, "sender": caller.handle, "seat": form.to, "area": area and area.name}
    made = records.handoff(
        tx, tx.insert(handoffs, **row, status="offered", body=form.body, created_at=tx.now, run=caller.run)
    )
    if chosen:
        bindings.store(tx, caller, made.ref, chosen.name)
    if is_hop:
        hops.count_on(tx, caller.handle, item)
    _acted(tx, caller, item, made, "handed_off", form.to)
    news = f"{caller.handle} hands you work on {item.ref} ({made.ref}): {clip(form.body, _IN_WAKE)}"
    how = f"Take it with `accept {made.ref}`, or say why not with `reject {made.ref}`."
    notices.wake(tx, form.to, "handoff", f"{news}\n{how}", about=made.ref, item_id=item.id)
    opening = block("line", strong(caller.handle), " hands this to ", mention(form.to), f" ({made.ref}).")
    record.tell(tx, item, caller.handle, Message((opening, *wording.words(form.body))))
    return records.handoff_view(tx, caller.handle, made)


def accept_handoff(tx: Tx, caller: Caller, form: ReplyForm) -> HandoffView:
    """Take on work that was handed to you."""
    found, item = _held(tx, caller, form.id, "offered")
    if bound := bindings.for_item(tx, item, caller.seat, found):
        bound.require()
    records.change(tx, found, status="accepted")
    progress.unblock(tx, item, _BLOCKED)
    _acted(tx, caller, item, found, "handoff_accepted", form.body)
    return records.handoff_view(tx, caller.handle, found)


def reject_handoff(tx: Tx, caller: Caller, form: ReplyForm) -> HandoffView:
    """Turn down work that was handed to you."""
    found, item = _held(tx, caller, form.id, "offered")
    return _end(tx, caller, found, item, found.sender, status="rejected", reply=form.body)


def withdraw_handoff(tx: Tx, caller: Caller, form: ReplyForm) -> HandoffView:
    """Call off work that you handed over."""
    found = records.handoff(tx, form.id)
    is_stranded = found.sender not in tx.chart.seats and caller.handle in tx.chart.maintainers
    if caller.handle != found.sender and not is_stranded:
        raise Forbidden(f"Only {found.sender}, who handed it over, may withdraw {found.ref}.")
    _require(found, *LIVE)
    delegations.dispense_all(tx, found)
    item, holder = items.load(tx, found.item_id), found.holder(tx.chart)
    return _end(tx, caller, found, item, holder, status="withdrawn", reply=form.body)


def close_handoff(tx: Tx, caller: Caller, form: CloseForm) -> HandoffView:
    """Finish a handoff with its one verdict, which goes to its sender and on the item."""
    found, item = _held(tx, caller, form.id, "accepted")
    if form.origin and form.verdict != "blocked":
        raise Invalid([Fault(("origin",), "Only `blocked` has an origin. Leave it out.")])
    bound = bindings.for_item(tx, item, caller.seat, found)
    if bound and form.verdict != "blocked":
        bound.require()
    origin = delegations.consolidate(tx, caller, found, form.verdict, form.origin, form.cites)
    if origin:
        progress.block_on(tx, item, origin, f"{caller.handle} closed {found.ref} {_BLOCKED}.")
    ending = {"status": "closed", "verdict": form.verdict, "origin": origin, "reply": form.body}
    closed = _end(tx, caller, found, item, found.sender, **ending)
    if bound and (news := triggers.handoff_closed(tx, caller, bound, item, form.body)):
        closed.message += f" {news}"
    return closed


def _held(tx: Tx, caller: Caller, written: str, status: HandoffStatus) -> tuple[Handoff, Item]:
    found = records.handoff(tx, written)
    if caller.handle != (holder := found.holder(tx.chart)):
        raise Forbidden(f"{found.ref} is with {holder}. Leave it to them.")
    caller.require_route()
    _require(found, status)
    return found, items.load(tx, found.item_id)


def _require(found: Handoff, *statuses: str) -> None:
    if found.status == "offered" and "offered" not in statuses:
        raise Refusal("not_accepted", f"{found.ref} has not been accepted yet. Accept it first.")
    if found.status not in statuses:
        raise Refusal(
            f"already_{found.status}", f"{found.ref} is already {records.standing(found)}. That stands."
        )


def _end(tx: Tx, caller: Caller, found: Handoff, item: Item, tell: str, **values: object) -> HandoffView:
    records.change(tx, found, seat=found.holder(tx.chart), **values)
    bound = bindings.at(tx, found.ref)
    if bound and found.status == "closed" and not bindings.at(tx, item.ref):  # Its gate is still to come.
        bindings.store(tx, caller, item.ref, bound.name, bound.overrides)
    bindings.forget(tx, found.ref)
    _acted(tx, caller, item, found, f"handoff_{found.status}", found.verdict)
    news = f"{found.ref} on {item.ref} is {records.standing(found)}, by {caller.handle}."
    text = f"{news}\n{clip(found.reply or '', _IN_WAKE)}".strip()
    run = found.run if tell == found.sender else None
    notices.wake(tx, tell, "verdict" if found.verdict else "handoff_ended", text, found.ref, item.id, run)
    said = block("line", strong(caller.handle), f": {found.ref} is ", strong(records.standing(found)), ".")
    record.tell(tx, item, caller.handle, Message((said, *wording.words(found.reply))))
    tx.signal(("ended", found.ref))
    return records.handoff_view(tx, caller.handle, found)


def _acted(tx: Tx, caller: Caller, item: Item, found: Handoff, kind: str, detail: str | None) -> None:
    events.log(tx, kind, caller.handle, None, detail, about=found.ref)
    inbox.acknowledge_all_about(tx, caller.handle, found.ref)
    if caller.seat.is_person:
        hops.person_acted(tx, item, None)


def get_handoff(tx: Tx, caller: Caller, form: WatchForm) -> HandoffView:
    """Read a handoff; inside its area, with its delegations. With `wait`, the reply comes when it ends."""
    found = records.handoff(tx, form.id)
    if found.status in LIVE:
        caller.wait(tx, ("ended", found.ref), form.wait, lambda tx, caller: get_handoff(tx, caller, form))
    return records.handoff_view(tx, caller.handle, found)


def list_handoffs(tx: Tx, caller: Caller, form: HandoffsForm) -> HandoffPage:
    """List handoffs, newest first."""
    item_id = form.item and items.named(tx, caller, form.item).id
    wanted = {"item_id": item_id, "seat": form.seat, "sender": form.sender, "status": form.status}
    filters = {column: value for column, value in wanted.items() if value}
    rows = tx.all(_page(tuple(filters)), **filters, below=below(form.cursor), limit=form.limit + 1)
    page = [records.handoff_view(tx, caller.handle, Handoff(*row)) for row in rows[: form.limit]]
    return HandoffPage(handoffs=page, next=next_cursor([row.id for row in rows], form.limit))


def follow_the_chart(tx: Tx) -> None:
    """A new lead is given its area's handoffs, and the sender of one whose seat has gone is told."""
    rows = [
        row
        for status in LIVE
        for row in tx.all(_page(("status",)), status=status, below=below(None), limit=10_000)
    ]
    for found in (Handoff(*row) for row in rows):
        if (holder := found.holder(tx.chart)) != found.seat:
            records.change(tx, found, seat=holder)
            task = f"It is {found.status}: {clip(found.body, _IN_WAKE)}"
            news = f"You now lead {found.area}, so {found.ref} is yours. {task}"
            notices.wake(tx, holder, "handoff", news, found.ref, found.item_id)
        elif holder not in tx.chart.seats and occasions.first_time(tx, "stranded", found.ref, holder):
            news = f"{holder} has left the chart, with {found.ref} unfinished. Withdraw it, and hand it on."
            for seat in [found.sender] if found.sender in tx.chart.seats else tx.chart.maintainers:
                notices.wake(tx, seat, "handoff_ended", news, found.ref, found.item_id)


def live_for(tx: Tx, handle: str) -> list[Handoff]:
    """Those that the seat holds or has sent."""
    found = [
        Handoff(*row)
        for column in ("seat", "sender")
        for status in LIVE
        for row in tx.all(
            _page((column, "status")), **{column: handle}, status=status, below=below(None), limit=50
        )
    ]
    return sorted(found, key=lambda each: each.id)


@cache
def _page(columns: tuple[str, ...]) -> Executable:
    matches = [handoffs.c[column] == bindparam(column) for column in columns]
    query = select(handoffs).where(*matches, handoffs.c.id < bindparam("below"))
    return query.order_by(handoffs.c.id.desc()).limit(bindparam("limit"))
