"""Lists and searches notes."""

import json
import re
from datetime import datetime
from functools import cache
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import Executable, bindparam, column, func, literal_column, select, table

from sayso_core import items
from sayso_core.asks import records
from sayso_core.asks.forms import Option, Reference
from sayso_core.asks.reading import VISIBLE, viewer
from sayso_core.callers import Caller
from sayso_core.ids import moment
from sayso_core.inputs import Blankable, Form, at_most
from sayso_core.notes.filing import Kind
from sayso_core.paging import Cursor, Limit, below, next_cursor
from sayso_core.storage.tables import asks, notes
from sayso_core.storage.transaction import Tx

_BY_IDS = select(notes.c.id, notes.c.kind, notes.c.paths, notes.c.superseded_by).where(
    notes.c.id.in_(bindparam("ids", expanding=True))
)
_FTS = table("notes_search", column("rowid"), column("notes_search"))


class NotesForm(Form):
    q: Annotated[str | None, at_most(200), Blankable] = Field(None, description="Words that must all occur.")
    item: Reference = None
    limit: Limit = 20
    cursor: Cursor = None


class Note(BaseModel):
    id: str
    kind: Kind
    ask_id: str
    asker: str
    item: str
    need: str | None
    paths: list[str]
    question: str
    chosen: str | None
    body: str | None
    rejected: list[Option]
    by: str | None
    by_person: bool
    at: datetime
    void: bool
    superseded_by: str | None


class NotePage(BaseModel):
    notes: list[Note]
    next: str | None


def list_notes(tx: Tx, caller: Caller, form: NotesForm) -> NotePage:
    """List or search the decisions and findings that answers have left, newest ask first."""
    values = viewer(tx, caller) | {"below": below(form.cursor), "limit": form.limit + 1}
    if form.item:
        values["item_id"] = items.named(tx, caller, form.item).id
    if form.q:  # Only words reach the search, so none of its operators can.
        values["words"] = " ".join(f'"{word}"' for word in re.findall(r"[^\W_]+", form.q)) or '""'
    ids = [row.id for row in tx.all(_page(bool(form.item), tx.dialect if form.q else None), **values)]
    return NotePage(notes=load_all(tx, ids[: form.limit]), next=next_cursor(ids, form.limit))


@cache
def _page(on_item: bool, searching: str | None) -> Executable:
    query, order = select(asks.c.id).where(asks.c.status == "answered", VISIBLE), asks.c.id
    if searching == "sqlite":
        query = query.join_from(_FTS, asks, asks.c.id == _FTS.c.rowid)
        query, order = query.where(_FTS.c.notes_search.op("MATCH")(bindparam("words"))), _FTS.c.rowid  # type: ignore[assignment]
    elif not searching:
        query, order = query.join_from(notes, asks, notes.c.id == asks.c.id), asks.c.id
    else:
        english = literal_column("'english'")  # type: ignore[var-annotated]
        matches = func.to_tsvector(english, notes.c.words).op("@@")(
            func.plainto_tsquery(english, bindparam("words"))
        )
        query, order = query.join_from(notes, asks, notes.c.id == asks.c.id).where(matches), notes.c.id
    query = query.where(asks.c.item_id == bindparam("item_id")) if on_item else query
    return query.where(order < bindparam("below")).order_by(order.desc()).limit(bindparam("limit"))


def load_all(tx: Tx, ids: list[int]) -> list[Note]:
    rows = {row.id: row for row in tx.all(_BY_IDS, ids=ids)} if ids else {}
    return [
        Note(
            id=f"note-{ask.id}",
            kind=(row := rows[ask.id]).kind,
            ask_id=ask.ref,
            asker=ask.asker,
            item=ask.item.ref,
            need=ask.need,
            paths=json.loads(row.paths),
            question=ask.gist,
            chosen=ask.label,
            body=ask.reply,
            rejected=[each for each in ask.options if ask.choice and each.id != ask.choice],
            by=ask.ended_by,
            by_person=bool(ask.ended_by_person),
            at=moment(ask.ended_at or ask.created_at),
            void=ask.taken_back_at is not None,
            superseded_by=row.superseded_by and f"note-{row.superseded_by}",
        )
        for ask in records.load_all(tx, ids)
    ]
