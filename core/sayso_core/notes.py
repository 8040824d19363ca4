"""Notes: what answers leave behind for later work in the same scope. `note-12` comes from `ask-12`."""

import json
from datetime import datetime
from functools import cache
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Executable, bindparam, select

from sayso_core import items
from sayso_core.asks import records
from sayso_core.asks.forms import Option, Reference
from sayso_core.asks.reading import VISIBLE, viewer
from sayso_core.asks.records import Ask
from sayso_core.callers import Caller
from sayso_core.ids import moment
from sayso_core.inputs import Form
from sayso_core.paging import Cursor, Limit, below, next_cursor
from sayso_core.storage.tables import asks, notes
from sayso_core.storage.transaction import Tx

Kind = Literal["decision", "finding"]

_SEEN = (
    select(notes).join_from(asks, notes, notes.c.id == asks.c.id).where(asks.c.status == "answered", VISIBLE)
)
_ONE = _SEEN.where(asks.c.id == bindparam("id"))


class NotesForm(Form):
    item: Reference = None
    limit: Limit = 50
    cursor: Cursor = None


class Note(BaseModel):
    id: str
    kind: Kind
    ask_id: str
    item: str
    paths: list[str]
    question: str
    chosen: str | None
    body: str | None
    rejected: list[Option]
    by: str | None
    by_person: bool
    at: datetime
    void: bool


class NotePage(BaseModel):
    notes: list[Note]
    next: str | None


def file(tx: Tx, ask: Ask, kind: Kind | None) -> None:
    decides = ask.decision is not None and ask.decision.role == "approver"
    asker = tx.chart.seats.get(ask.asker)
    paths = [ask.need] if ask.need else asker.scope.patterns if asker else []
    tx.add(notes, id=ask.id, kind=kind or ("decision" if decides else "finding"), paths=json.dumps(paths))


def exists(tx: Tx, caller: Caller, number: int) -> bool:
    return tx.one(_ONE, id=number, **viewer(tx, caller)) is not None


def list_notes(tx: Tx, caller: Caller, form: NotesForm) -> NotePage:
    """List the decisions and findings that answers have left, newest ask first."""
    values = viewer(tx, caller) | {"below": below(form.cursor), "limit": form.limit + 1}
    if form.item:
        values["item_id"] = items.named(tx, caller, form.item).id
    rows = tx.all(_page(on_item=bool(form.item)), **values)
    ids = [row.id for row in rows]
    found = zip(records.load_all(tx, ids[: form.limit]), rows, strict=False)
    page = [_view(ask, row.kind, json.loads(row.paths)) for ask, row in found]
    return NotePage(notes=page, next=next_cursor(ids, form.limit))


@cache
def _page(*, on_item: bool) -> Executable:
    query = _SEEN.where(asks.c.item_id == bindparam("item_id")) if on_item else _SEEN
    return query.where(asks.c.id < bindparam("below")).order_by(asks.c.id.desc()).limit(bindparam("limit"))


def _view(ask: Ask, kind: Kind, paths: list[str]) -> Note:
    options = ask.decision.options if ask.decision else []
    return Note(
        id=f"note-{ask.id}",
        kind=kind,
        ask_id=ask.ref,
        item=ask.item.ref,
        paths=paths,
        question=ask.question,
        chosen=ask.label,
        body=ask.reply,
        rejected=[option for option in options if ask.choice and option.id != ask.choice],
        by=ask.ended_by,
        by_person=bool(ask.ended_by_person),
        at=moment(ask.ended_at or ask.created_at),
        void=ask.taken_back_at is not None,
    )
