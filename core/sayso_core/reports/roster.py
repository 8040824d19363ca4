"""The roster: every seat, with its live runs and the room that it has for more."""

from collections import Counter

from pydantic import BaseModel

from sayso_core.callers import Caller
from sayso_core.chart import Seat
from sayso_core.inputs import Form
from sayso_core.paging import Cursor, Limit
from sayso_core.reports.lines import Report, section
from sayso_core.spawning import records
from sayso_core.spawning.watching import may_watch
from sayso_core.storage.transaction import Tx


class RosterForm(Form):
    limit: Limit = 100
    cursor: Cursor = None


class Occupancy(BaseModel):
    """`live` and `headroom` are null for a member of an area that the reader is outside."""

    seat: str
    kind: str
    unit: str | None
    runtime: str | None
    live: int | None
    wip: int | None
    headroom: int | None


class Roster(Report):
    seats: list[Occupancy]
    next: str | None


def roster(tx: Tx, caller: Caller, form: RosterForm) -> Roster:
    """List the seats by unit, with their live runs and the room for more."""
    start = int(form.cursor or 0)
    page = occupancies(tx, caller, list(tx.chart.seats.values())[start : start + form.limit])
    by_unit: dict[str | None, list[Occupancy]] = {}
    for each in page:
        by_unit.setdefault(each.unit, []).append(each)
    sections = [section(unit or "Outside any unit", map(_line, seats)) for unit, seats in by_unit.items()]
    is_last = start + form.limit >= len(tx.chart.seats)
    return Roster(
        message="\n".join(sections) or "No seats.",
        seats=page,
        next=None if is_last else str(start + form.limit),
    )


def occupancies(tx: Tx, caller: Caller, seats: list[Seat]) -> list[Occupancy]:
    running = Counter(run.seat for run in records.unended(tx) if run.lease_until > tx.now)
    found = []
    for seat in seats:
        live, wip = running[seat.handle] if may_watch(tx, caller.handle, seat.handle) else None, seat.work.wip
        found.append(
            Occupancy(
                seat=seat.handle,
                kind="human" if seat.is_person else "agent",
                unit=seat.unit,
                runtime=seat.work.runtime,
                live=live,
                wip=wip,
                headroom=None if wip is None or live is None else max(wip - live, 0),
            )
        )
    return found


def _line(each: Occupancy) -> str:
    if each.runtime is None:
        return f"{each.seat}: {'a person' if each.kind == 'human' else 'an agent that connects by itself'}"
    if each.live is None:
        return f"{each.seat}: {each.runtime}, with runs that only its area sees"
    room = f" of {each.wip}, room for {each.headroom}" if each.wip else ", no limit"
    return f"{each.seat}: {each.runtime}, {each.live} live{room}"
