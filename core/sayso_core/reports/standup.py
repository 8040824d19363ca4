"""The standup: what each seat has done, has next, and is blocked on."""

from collections.abc import Iterator
from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import bindparam, select, text

from sayso_core import items, progress
from sayso_core.areas import handoffs
from sayso_core.areas import records as areas
from sayso_core.asks import reading, records, wording
from sayso_core.asks.forms import ListForm
from sayso_core.callers import Caller
from sayso_core.chart import Seat
from sayso_core.durations import Duration, span
from sayso_core.ids import moment, number_of
from sayso_core.inputs import Form, Name, Required
from sayso_core.messages import clip
from sayso_core.paging import Cursor, Limit
from sayso_core.refusals import Fault, Invalid, quoted, suggest
from sayso_core.reports.lines import Report, section
from sayso_core.spawning import records as spawned
from sayso_core.spawning.watching import visible
from sayso_core.storage.tables import NOTABLE, events, promises
from sayso_core.storage.transaction import AnyRow, Tx

_LISTED = 5
_MAX_EXAMINED = 200
_FULL_AT = 6000  # Characters. With one more seat, a page still fits in a chat message.
_DEEDS = (
    select(events)
    .where(events.c.seat == bindparam("seat"), text(NOTABLE))
    .order_by(events.c.id.desc())
    .limit(100)
)
_PROMISED = (
    select(promises.c.id)
    .where(promises.c.status == bindparam("status"), promises.c.seat == bindparam("seat"))
    .limit(_LISTED)
)


class StandupForm(Form):
    since: Duration = Field(86400, description="How far back, such as 8h or 3d. Default 1d.")
    unit: Required | None = Field(None, description="Only this unit, and those inside it.")
    seat: Name | None = None
    limit: Limit = 20
    cursor: Cursor = None


class SeatReport(BaseModel):
    """Each list has its latest five, and then a line that says so if there are more."""

    seat: str
    done: list[str]
    next: list[str]
    blocked: list[str]


class Standup(Report):
    since: datetime
    seats: list[SeatReport]
    idle: list[str]
    next: str | None


def standup(tx: Tx, caller: Caller, form: StandupForm) -> Standup:
    """Show what each seat has done, has next and is blocked on."""
    seats, position, size = _seats(tx, form), int(form.cursor or 0), 0
    made = Standup(since=moment(tx.now - form.since), seats=[], idle=[], next=None)
    for seat in seats[position : position + _MAX_EXAMINED]:
        found = _of_seat(tx, caller, seat, tx.now - form.since)
        made.seats.append(found) if found.done or found.next or found.blocked else made.idle.append(
            seat.handle
        )
        position += 1
        size += len(_section(found))
        if len(made.seats) == form.limit or size > _FULL_AT:
            break
    made.next = str(position) if position < len(seats) else None
    title = f"Standup{f' of {form.unit}' if form.unit else ''}, for the last {span(form.since)}"
    idle = [f"Nothing to report: {', '.join(made.idle)}"] if made.idle else []
    made.message = "\n".join([section(title, idle), *map(_section, made.seats)])
    return made


def _section(found: SeatReport) -> str:
    parts = {"Done": found.done, "Next": found.next, "Blocked": found.blocked}
    return section(found.seat, (f"{name}: {line}" for name, lines in parts.items() for line in lines))


def _seats(tx: Tx, form: StandupForm) -> list[Seat]:
    chart, names = tx.chart, [unit.entry.name for unit in tx.chart.units]
    if form.seat and form.seat not in chart.seats:
        raise Invalid([Fault(("seat",), chart.no_such_seat(form.seat))])
    units = [unit for unit in chart.units if form.unit and unit.entry.name.lower() == form.unit.lower()]
    if form.unit and not units:
        remedy = suggest(form.unit, names)
        raise Invalid([Fault(("unit",), f"The chart has no unit {quoted(form.unit)}. {remedy}")])
    inside = {handle for unit in units for handle in (*unit.handles, unit.entry.lead)}
    return [
        seat
        for handle, seat in chart.seats.items()
        if form.seat in (None, handle) and (handle in inside or not units)
    ]


def _of_seat(tx: Tx, caller: Caller, seat: Seat, since: float) -> SeatReport:
    area = tx.chart.area_of(caller.handle)
    deeds = [
        row
        for row in tx.all(_DEEDS, seat=seat.handle)
        if row.at >= since and row.area in (None, area and area.name)
    ]
    done = (line for row in deeds if (line := _done(tx, caller, row)))
    return SeatReport(
        seat=seat.handle,
        done=_few(done),
        next=_few(_next(tx, caller, seat.handle)),
        blocked=_few(_blocked(tx, caller, seat.handle, deeds)),
    )


def _few(lines: Iterator[str]) -> list[str]:
    first = [line for _, line in zip(range(_LISTED + 1), lines, strict=False)]
    return first if len(first) <= _LISTED else [*first[:_LISTED], "…and more"]


def _done(tx: Tx, caller: Caller, row: AnyRow) -> str | None:
    if row.ask_id:
        ask = records.load(tx, row.ask_id)
        if not ask.visible_to(tx.chart, caller.handle) or ask.taken_back_at:
            return None
        if row.kind == "informed":
            return f"told #{ask.promise and ask.promise.channel} the outcome of {ask.ref}"
        chose = f" → {ask.label}" if ask.label else ""
        return f"{row.kind} {ask.ref}: {clip(ask.question, 100)}{chose}"
    if row.kind == "item_done":
        return f"finished {_titled(tx, number_of('item', row.about))}"
    if row.kind == "handoff_closed":
        closed = areas.handoff(tx, row.about)
        return f"{closed.ref} is {areas.standing(closed)}, on {_titled(tx, closed.item_id)}"
    return f"completed {row.about}: {row.detail}" if row.kind == "delegation_completed" else None


def _next(tx: Tx, caller: Caller, handle: str) -> Iterator[str]:
    for ask in _promised(tx, caller, handle, "owed"):
        yield f"tell #{ask.promise and ask.promise.channel} the outcome of {ask.ref}"
    for run in spawned.live_for(tx, handle):
        if visible(tx, caller.handle, run):
            item_id = spawned.piece(tx, run.piece_id).item_id
            yield f"{run.ref} is live{f' on {_titled(tx, item_id)}' if item_id else ''}"
    for held in handoffs.live_for(tx, handle):
        if held.seat == handle:
            yield f"{held.ref} from {held.sender} ({held.status}), on {_titled(tx, held.item_id)}"
    for share in areas.given_to(tx, handle):
        if share.visible_to(tx.chart, caller.handle):
            yield f"{share.ref}: {share.body}"
    for ask in reading.page(tx, caller, ListForm(status="open", asked_of=handle, limit=_LISTED + 1))[0]:
        yield f"answer {ask.ref} from {ask.asker}: {ask.question}"


def _blocked(tx: Tx, caller: Caller, handle: str, deeds: list[AnyRow]) -> Iterator[str]:
    for ask in _promised(tx, caller, handle, "failed"):
        yield f"the outcome of {ask.ref} cannot be posted: {ask.promise and ask.promise.reason}"
    for row in deeds:
        if row.kind == "run_failed":
            yield f"{row.about} failed, with origin {row.detail}"
        elif row.kind == "handoff_closed" and row.detail == "blocked":
            item = items.load(tx, areas.handoff(tx, row.about).item_id)
            if origin := progress.of(tx, item).blocked_origin:
                yield f"{_titled(tx, item.id)} is blocked, with origin {origin}"
    for ask in reading.page(tx, caller, ListForm(status="open", asked_by=handle, limit=_LISTED + 1))[0]:
        waited = span(tx.now - ask.created_at)
        yield f"{ask.ref} has waited {waited} for {wording.asked_name(ask)}: {ask.question}"


def _promised(tx: Tx, caller: Caller, handle: str, status: str) -> list[records.Ask]:
    found = records.load_all(tx, [row.id for row in tx.all(_PROMISED, seat=handle, status=status)])
    return [ask for ask in found if ask.visible_to(tx.chart, caller.handle)]


def _titled(tx: Tx, item_id: int | None) -> str:
    item = items.load(tx, item_id or 0)
    return f'{item.ref} "{clip(item.title, 80)}"'
