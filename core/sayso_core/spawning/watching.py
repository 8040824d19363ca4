"""The operations that look at runs, and at what a seat may edit."""

from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, Field

from sayso_core.callers import Caller
from sayso_core.chart import Seat
from sayso_core.inputs import Form, Name
from sayso_core.refusals import NotFound
from sayso_core.scopes import clean_path
from sayso_core.spawning import admission, records, replying
from sayso_core.spawning.records import Run, RunView
from sayso_core.storage.transaction import Tx

_ENDED_SHOWN = 100


class RunsForm(Form):
    ended: bool = Field(False, description=f"Also those among the latest {_ENDED_SHOWN} that have ended.")


class Runs(BaseModel):
    runs: list[RunView]


class FenceForm(Form):
    paths: Annotated[list[str], Field(max_length=200)]
    seat: Name | None = None


class Fence(BaseModel):
    outside: list[str]


def visible(tx: Tx, handle: str, run: Run) -> bool:
    return may_watch(tx, handle, run.seat)


def may_watch(tx: Tx, handle: str, seat: str) -> bool:
    hidden_in = admission.area_of(tx, seat).get("area")
    return hidden_in is None or handle in tx.chart.areas[hidden_in].seats


def list_runs(tx: Tx, caller: Caller, form: RunsForm) -> Runs:
    """List live runs, oldest first."""
    found = {each.id: each for each in records.unended(tx) if each.lease_until > tx.now}
    found |= {each.id: each for each in records.latest(tx, _ENDED_SHOWN)} if form.ended else {}
    return Runs(
        runs=[
            _seen_by(tx, caller, run) for _, run in sorted(found.items()) if visible(tx, caller.handle, run)
        ]
    )


def _seen_by(tx: Tx, caller: Caller, run: Run) -> RunView:
    """A reason may quote the program's output."""
    shown, seat = records.view(tx, run), tx.chart.seats.get(run.seat)
    if caller.handle not in (run.seat, run.started_by, *(replying.responsible(tx, seat) if seat else ())):
        shown.reason = None
    return shown


def check_fence(tx: Tx, caller: Caller, form: FenceForm) -> Fence:
    """Say which of these paths a seat may not edit. An empty scope fences nothing."""
    if (seat := tx.chart.seats.get(form.seat or caller.handle)) is None:
        raise NotFound(tx.chart.no_such_seat(form.seat or ""))
    return Fence(outside=[path for path in form.paths if not _may_edit(seat, path)])


def _may_edit(seat: Seat, path: str) -> bool:
    with suppress(ValueError):
        # Cleaning reads a backslash as a slash, but in a file's real name it is neither.
        cleaned = clean_path(path.replace("\\", "_"))
        is_in_scope = seat.scope.cover(cleaned) or not seat.scope.patterns
        return is_in_scope and not seat.out_of_scope.cover(cleaned)
    return False
