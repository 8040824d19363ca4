"""Outside work, written in the same transaction as its cause and done afterwards.

A row goes `pending` → `sending` → `done` (or `failed`), and back to `pending` after a setback. `sending` is
committed before the call is made, so a crash leaves a row whose result is known to be unknown.
"""

from collections.abc import Container
from dataclasses import dataclass

from sqlalchemy import bindparam, exists, func, select

from sayso_core.ports import Blocked, Hopeless, Marker, Purpose, Setback, Unsure
from sayso_core.signals import CHANGED
from sayso_core.storage import presence
from sayso_core.storage.tables import outbox
from sayso_core.storage.transaction import AnyRow, Tx
from sayso_core.tasks import Task, destination, stored_task

_UNFINISHED = ("pending", "sending")
_PICK_UP_SECONDS = 5

_earlier = outbox.alias("earlier")
_is_due = (outbox.c.state == "pending") & (outbox.c.due_at <= bindparam("now"))
_NEXT = (
    select(outbox)
    .where(
        _is_due,
        outbox.c.destination == bindparam("to"),
        ~exists().where(
            _earlier.c.lane == outbox.c.lane, _earlier.c.state.in_(_UNFINISHED), _earlier.c.id < outbox.c.id
        ),
    )
    .order_by(outbox.c.priority, outbox.c.id)
    .limit(1)
    .with_for_update(of=outbox, skip_locked=True)
)
_DUE = select(outbox.c.destination).where(_is_due).distinct()
_NEXT_IN_LANE = (
    select(outbox.c.destination)
    .where(outbox.c.lane == bindparam("lane"), outbox.c.state == "pending")
    .order_by(outbox.c.id)
    .limit(1)
)
_BUSY = (
    select(outbox.c.id).where(outbox.c.lane == bindparam("lane"), outbox.c.state.in_(_UNFINISHED)).limit(1)
)
_BY_ID = select(outbox).where(outbox.c.id == bindparam("id"))
_PENDING_FOR = select(outbox.c.id, outbox.c.destination).where(
    outbox.c.ask_id == bindparam("ask_id"), outbox.c.state == "pending"
)
_CLAIM = select(outbox.c.state, outbox.c.sender, outbox.c.due_at).where(outbox.c.id == bindparam("id"))
_SENDING = select(outbox.c.id, outbox.c.sender, outbox.c.due_at).where(outbox.c.state == "sending")
_BACKLOG = select(func.count(), func.min(outbox.c.created_at)).where(outbox.c.state.in_(_UNFINISHED))


class TakenBack(Exception):
    """The row's sender was taken for gone, so it must do no more about it."""


@dataclass(frozen=True)
class Job:
    """A claimed row. With `unsure_since`, an earlier try may have landed, and must be looked for."""

    id: int
    task: Task
    ask_id: int | None
    lane: str | None
    attempts: int
    unsure_since: float | None
    resend_at: float | None
    claimed_at: float

    def marker(self, installation: str, purpose: Purpose, seat: str | None) -> Marker:
        return Marker(installation, self.id, purpose, seat or "")


def add(
    tx: Tx,
    task: Task,
    ask_id: int | None = None,
    lane: str | None = None,
    *,
    first: bool = False,
    delay: float = 0,
) -> int:
    """Rows in one `lane` are done in order. `first` rows go ahead of the others at their destination."""
    to = destination(task)
    tx.ring(to)
    return tx.insert(
        outbox,
        task=task.model_dump_json(),
        destination=to,
        lane=lane,
        ask_id=ask_id,
        state="pending",
        priority=0 if first else 1,
        created_at=tx.now,
        due_at=tx.now + delay,
        attempts=0,
    )


def claim(tx: Tx, to: str) -> Job | None:
    row = tx.one(_NEXT, to=to, now=tx.now)
    if row is None:
        return None
    tx.update(
        outbox,
        row.id,
        state="sending",
        sender=tx.installation.replica,
        due_at=tx.now,
        unsure_since=row.unsure_since or tx.now,
    )
    task = stored_task.validate_json(row.task)
    return Job(row.id, task, row.ask_id, row.lane, row.attempts, row.unsure_since, row.resend_at, tx.now)


def require_claim(tx: Tx, job: Job) -> None:
    if tuple(tx.one(_CLAIM, id=job.id) or ()) != ("sending", tx.installation.replica, job.claimed_at):
        raise TakenBack


def finish(tx: Tx, job: Job, error: str | None = None) -> None:
    tx.update(outbox, job.id, state="failed" if error else "done", error=error, unsure_since=None)
    if error or job.attempts:
        tx.signal(CHANGED)
    _ring_lane(tx, job.lane)


def set_back(tx: Tx, job: Job, setback: Setback) -> None:
    if isinstance(setback, Hopeless):
        finish(tx, job, str(setback))
        return
    least, most = (5, 300) if isinstance(setback, Blocked) else (1, 60)
    backoff = min(least * 2 ** min(job.attempts, 10), most)
    if isinstance(setback, Unsure):
        tx.update(outbox, job.id, resend_at=tx.now + tx.chart.limits.settle_seconds)
    else:
        tx.update(outbox, job.id, unsure_since=job.unsure_since)
    due_at = tx.now + (setback.retry_after or backoff)
    tx.update(outbox, job.id, state="pending", attempts=job.attempts + 1, due_at=due_at, error=str(setback))
    tx.signal(CHANGED)


def let_settle(tx: Tx, job: Job) -> None:
    """The look found nothing, but it is too early to be sure."""
    tx.update(outbox, job.id, state="pending", due_at=job.resend_at)


def redirect(tx: Tx, job: Job, task: Task) -> None:
    """Only for a row that is known not to have landed where it was going."""
    to = destination(task)
    fresh = {
        "state": "pending",
        "attempts": 0,
        "unsure_since": None,
        "error": None,
        "due_at": tx.now,
        "lane": None,
    }
    tx.update(outbox, job.id, task=task.model_dump_json(), destination=to, **fresh)
    tx.ring(to)
    _ring_lane(tx, job.lane)


def hurry(tx: Tx, ask_id: int) -> None:
    """Tries an ask's rows now, whatever their delay or backoff."""
    for row in tx.all(_PENDING_FOR, ask_id=ask_id):
        tx.update(outbox, row.id, due_at=tx.now)
        tx.ring(row.destination)


def try_again(tx: Tx, row: AnyRow) -> None:
    """One that was given up has forgotten whether an earlier try might have landed, so it looks."""
    if row.state == "failed":
        tx.update(outbox, row.id, state="pending", attempts=0, unsure_since=row.created_at)
    if row.state != "sending":
        tx.update(outbox, row.id, due_at=tx.now)
        tx.ring(row.destination)


def task_of(tx: Tx, row_id: int) -> tuple[Task, int | None] | None:
    """A row's task and its ask."""
    row = tx.one(_BY_ID, id=row_id)
    return (stored_task.validate_json(row.task), row.ask_id) if row else None


def recover(tx: Tx, in_flight: Container[int], *, others_too: bool) -> None:
    """Takes back rows whose sender is gone, and those whose result this server could not record."""
    for row in tx.all(_SENDING):
        if row.sender == tx.installation.replica:
            is_abandoned = row.id not in in_flight and row.due_at < tx.now - _PICK_UP_SECONDS
        else:
            is_abandoned = others_too and presence.is_gone(tx, row.sender)
        if is_abandoned:
            now = tx.installation.clock()  # `tx.now` may be from before a long wait for that sender's lock.
            tx.update(outbox, row.id, state="pending", resend_at=now + tx.chart.limits.settle_seconds)


def ring_due(tx: Tx) -> None:
    for row in tx.all(_DUE, now=tx.now):
        tx.ring(row.destination)


def is_queued(tx: Tx, lane: str) -> bool:
    return tx.one(_NEXT_IN_LANE, lane=lane) is not None


def is_idle(tx: Tx, lane: str) -> bool:
    return tx.one(_BUSY, lane=lane) is None


def backlog(tx: Tx) -> tuple[int, float]:
    """How many rows are unfinished, and the oldest one's age in seconds."""
    count, oldest = tx.all(_BACKLOG)[0]
    return count, tx.now - (oldest or tx.now)


def _ring_lane(tx: Tx, lane: str | None) -> None:
    if lane and (to := tx.scalar(_NEXT_IN_LANE, lane=lane)):
        tx.ring(to)
