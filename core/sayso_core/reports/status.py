"""How things stand, in a few numbers."""

from datetime import datetime

from pydantic import Field
from sqlalchemy import ColumnElement, Executable, func, literal_column, select

from sayso_core.areas.records import LIVE
from sayso_core.asks import reading
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN
from sayso_core.durations import span
from sayso_core.ids import moment
from sayso_core.inputs import Form
from sayso_core.promises import UNDELIVERED
from sayso_core.reports.lines import Report, section
from sayso_core.spawning import phases, watching
from sayso_core.storage.tables import asks, outbox, promises
from sayso_core.storage.transaction import Tx
from sayso_core.storage.work_tables import handoffs, progress

MOST = 100


def _count(*where: ColumnElement[bool]) -> Executable:
    return select(func.count()).select_from(select(literal_column("1")).where(*where).limit(MOST).subquery())


_is_open = (asks.c.status == "open", reading.VISIBLE)
_OLDEST = select(asks.c.id, asks.c.created_at).where(*_is_open).order_by(asks.c.id).limit(1)
_COUNTS = {
    "open_asks": _count(*_is_open),
    "escalations": _count(*_is_open, asks.c.asked == HUMAN),
    "undelivered_promises": _count(promises.c.status.in_(UNDELIVERED)),
    "live_handoffs": _count(handoffs.c.status.in_(LIVE)),
    "blocked_items": _count(progress.c.blocked_origin.is_not(None)),
    "stuck_deliveries": _count(outbox.c.error.is_not(None)),
}


class StatusForm(Form):
    pass


class Status(Report):
    open_asks: int = Field(description=f"Like each count here, it stops at {MOST}.")
    escalations: int
    undelivered_promises: int
    live_handoffs: int
    blocked_items: int
    stuck_deliveries: int
    live_runs: int
    oldest_open_at: datetime | None
    phase: str | None


def status(tx: Tx, caller: Caller, form: StatusForm) -> Status:
    """Count what is open, owed, running and stuck."""
    viewer, phase = reading.viewer(tx, caller), phases.current(tx)
    counts = {name: tx.scalar(query, **viewer) for name, query in _COUNTS.items()}
    counts["live_runs"] = len(watching.list_runs(tx, caller, watching.RunsForm()).runs)
    lines = [f"{name.replace('_', ' ').capitalize()}: {n}{'+' * (n == MOST)}" for name, n in counts.items()]
    if oldest := tx.one(_OLDEST, **viewer):
        lines[0] += f" (ask-{oldest.id} has waited {span(tx.now - oldest.created_at)})"
    return Status(
        message=section(f"Status{f', in the phase {phase.name}' if phase else ''}", lines),
        oldest_open_at=moment(oldest.created_at) if oldest else None,
        phase=phase.name if phase else None,
        **counts,
    )
