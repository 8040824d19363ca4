"""Outbox rows that are stuck or were given up, for maintainers to look at and try again."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import bindparam, select

from sayso_core import events, outbox
from sayso_core.callers import Caller
from sayso_core.ids import moment, number_of
from sayso_core.inputs import Form
from sayso_core.paging import Cursor, Limit, below, next_cursor
from sayso_core.refusals import Forbidden, NotFound, quoted
from sayso_core.storage import tables
from sayso_core.storage.transaction import AnyRow, Tx
from sayso_core.tasks import ChatTask, Post, Push, stored_task

_stuck = select(tables.outbox).where(tables.outbox.c.error.is_not(None))
_PAGE = _stuck.where(tables.outbox.c.id < bindparam("below")).order_by(tables.outbox.c.id.desc())
_PAGE = _PAGE.limit(bindparam("limit"))
_ONE = _stuck.where(tables.outbox.c.id == bindparam("id"))


class DeliveriesForm(Form):
    limit: Limit = 50
    cursor: Cursor = None


class OneDelivery(Form):
    id: str = Field(description="Such as delivery-3.")


class Delivery(BaseModel):
    id: str
    what: str
    to: str
    ask_id: str | None
    status: Literal["retrying", "given_up"]
    error: str
    attempts: int
    created_at: datetime
    next_try_at: datetime | None


class Deliveries(BaseModel):
    deliveries: list[Delivery]
    next: str | None


def list_deliveries(tx: Tx, caller: Caller, form: DeliveriesForm) -> Deliveries:
    """List the deliveries that are stuck or were given up, newest first. For maintainers."""
    _require_maintainer(tx, caller)
    rows = tx.all(_PAGE, below=below(form.cursor), limit=form.limit + 1)
    cursor = next_cursor([row.id for row in rows], form.limit)
    return Deliveries(deliveries=list(map(_view, rows[: form.limit])), next=cursor)


def retry_delivery(tx: Tx, caller: Caller, form: OneDelivery) -> Delivery:
    """Try a stuck delivery now. If an earlier try may have landed, that is looked for first."""
    _require_maintainer(tx, caller)
    number = number_of("delivery", form.id)
    if (row := None if number is None else tx.one(_ONE, id=number)) is None:
        raise NotFound(f"No delivery {quoted(form.id)} is stuck. It may have gone through since.")
    outbox.try_again(tx, row)
    events.log(tx, "retried", caller.handle, row.ask_id, _view(row).to)
    return _view(tx.all(_ONE, id=number)[0])


def _require_maintainer(tx: Tx, caller: Caller) -> None:
    if caller.handle not in tx.chart.maintainers:
        raise Forbidden(f"Deliveries are for the maintainers: {', '.join(tx.chart.maintainers)}.")


def _view(row: AnyRow) -> Delivery:
    task = stored_task.validate_json(row.task)
    if isinstance(task, ChatTask):
        to = str(task.place)
    else:
        to = f"the webhook of {task.seat}" if isinstance(task, Push) else f"GitHub, for item-{task.item_id}"
    return Delivery(
        id=f"delivery-{row.id}",
        what=task.purpose if isinstance(task, Post) else task.do.replace("_", " "),
        to=to,
        ask_id=row.ask_id and f"ask-{row.ask_id}",
        status="given_up" if row.state == "failed" else "retrying",
        error=row.error,
        attempts=row.attempts,
        created_at=moment(row.created_at),
        next_try_at=None if row.state == "failed" else moment(row.due_at),
    )
