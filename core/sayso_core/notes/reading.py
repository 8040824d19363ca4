"""Lists and searches notes."""

import json
import re
from datetime import datetime
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, Field
from sqlalchemy import (
    Boolean,
    ColumnElement,
    Select,
    Text,
    bindparam,
    cast,
    column,
    func,
    literal_column,
    select,
    table,
)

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
# SQLite's older Unicode tables split a word at these letters, and its index cannot search for a phrase.
_WORD = {
    "sqlite": re.compile(r"[^\W_\u19b0-\u19c0\u19c8\u19c9\u1cf2\u1cf3]+"),
    "postgresql": re.compile(r"[^\W_]+"),
}
_WALKED = 500
_NEWEST = select(func.max(notes.c.id))
_ANSWERED = select(asks.c.id).where(asks.c.status == "answered", VISIBLE)
_english = literal_column("'english'", Text)
_MATCHES = func.to_tsvector(_english, notes.c.words).op("@@")(
    func.plainto_tsquery(_english, bindparam("words"))
)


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
    values: dict[str, Any] = viewer(tx, caller) | {"below": below(form.cursor), "limit": form.limit + 1}
    if form.item:
        values["item_id"] = items.named(tx, caller, form.item).id
    if form.q:  # Only words reach the search, so none of its operators can.
        values["words"] = " ".join(f'"{word}"' for word in _WORD[tx.dialect].findall(form.q)) or '""'
    if form.q and not form.item and tx.dialect != "sqlite":
        ids = _search_postgresql(tx, values)
    else:
        ids = [row.id for row in tx.all(_page(bool(form.item), tx.dialect if form.q else None), **values)]
    return NotePage(notes=load_all(tx, ids[: form.limit]), next=next_cursor(ids, form.limit))


def _search_postgresql(tx: Tx, values: dict[str, Any]) -> list[int]:
    """Its index gives matches in no order, so the newest notes are read first. Common words end there."""
    floor = min(values["below"], (tx.scalar(_NEWEST) or 0) + 1) - _WALKED
    ids = [row.id for row in tx.all(_matches(in_the_index=False), floor=floor, **values)]
    if len(ids) < values["limit"] and floor > 1:
        ids += [row.id for row in tx.all(_matches(in_the_index=True), **values | {"below": floor})]
    return ids[: values["limit"]]


def _newest_first(query: Select[int], order: ColumnElement[Any]) -> Select[int]:
    return query.where(order < bindparam("below")).order_by(order.desc()).limit(bindparam("limit"))


@cache
def _page(on_item: bool, searching: str | None) -> Select[int]:
    query = _ANSWERED.where(asks.c.item_id == bindparam("item_id")) if on_item else _ANSWERED
    if searching == "sqlite":
        query = query.join_from(_FTS, asks, asks.c.id == _FTS.c.rowid)
        return _newest_first(query.where(_FTS.c.notes_search.op("MATCH")(bindparam("words"))), _FTS.c.rowid)
    query = query.join_from(notes, asks, notes.c.id == asks.c.id)
    return _newest_first(query.where(_MATCHES) if searching else query, asks.c.id)


@cache
def _matches(*, in_the_index: bool) -> Select[int]:
    if in_the_index:
        found = select(notes.c.id).where(_MATCHES).cte().prefix_with("MATERIALIZED")
        return _newest_first(_ANSWERED.join_from(found, asks, found.c.id == asks.c.id), found.c.id)
    window = notes.c.id.between(bindparam("floor"), bindparam("below"))
    rows = select(notes.c.id, _MATCHES.label("fits")).where(window).cte().prefix_with("MATERIALIZED")
    query = _ANSWERED.join_from(rows, asks, rows.c.id == asks.c.id).where(cast(rows.c.fits, Boolean))
    return _newest_first(query, rows.c.id).where(asks.c.id >= bindparam("floor"))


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
