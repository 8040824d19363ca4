"""Finds the notes that bear on a seat's work, at a cost that does not grow with the number of notes."""

import json
from collections.abc import Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import islice
from typing import Any

from sqlalchemy import Select, bindparam, func, select

from sayso_core.asks.reading import VISIBLE, viewer
from sayso_core.callers import Caller
from sayso_core.chart import Seat
from sayso_core.items import Item
from sayso_core.notes.filing import MAX_DEPTH, standing
from sayso_core.scopes import Globs
from sayso_core.storage.tables import asks, note_folders, notes
from sayso_core.storage.transaction import AnyRow, Tx

_SCANNED = 2000  # Of the notes beneath one folder, for a pattern such as **/*.sql that owns few of them.


_seen = (asks.c.status == "answered", asks.c.taken_back_at.is_(None), VISIBLE)
_columns = select(notes.c.id, notes.c.at, notes.c.superseded_by, asks.c.need).where(*_seen)
_notes = _columns.join_from(notes, asks, asks.c.id == notes.c.id).limit(bindparam("limit"))
_ON_ITEM = _notes.where(asks.c.item_id == bindparam("key")).order_by(asks.c.id.desc())
_ASKED_BY = _notes.where(asks.c.asker == bindparam("key")).order_by(asks.c.id.desc())
_IN_SCOPE = _notes.where(notes.c.scope == bindparam("key")).order_by(notes.c.at.desc())
_BY_ID = _notes.where(notes.c.id == bindparam("key"))
_BENEATH = (
    _columns.join_from(note_folders, notes, notes.c.id == note_folders.c.id)
    .join(asks, asks.c.id == notes.c.id)
    .where(note_folders.c.folder == bindparam("key"))
    .order_by(note_folders.c.at.desc())
    .limit(bindparam("limit"))
)
# Each distinct scope, by leaping through the index from one to the next.
_first = select(func.min(notes.c.scope).label("scope")).cte("scopes", recursive=True)
_next = select(func.min(notes.c.scope)).where(notes.c.scope > _first.c.scope).scalar_subquery()
_SCOPES = select(_first.union_all(select(_next).where(_first.c.scope.is_not(None))))


def for_seat(tx: Tx, caller: Caller, item: Item | None, most: int) -> tuple[list[int], list[int]]:
    """Those on the item; and the others, in the seat's scope or from its own asks. Each newest first."""

    def rows(query: Select[*tuple[Any, ...]], key: object, limit: int = most) -> list[AnyRow]:
        return list(tx.all(query, key=key, limit=limit, **viewer(tx, caller)))

    def current(found: list[AnyRow]) -> list[int]:
        """A superseded note gives way to the one that stands, wherever that was filed."""
        newest = nlargest(most, {row.id: row for row in found}.values(), key=lambda row: (row.at, row.id))
        heads = [
            head
            for row in newest
            for head in (rows(_BY_ID, standing(tx, row.id)) if row.superseded_by else [row])
        ]
        return list(dict.fromkeys(row.id for row in sorted(heads, key=lambda row: (-row.at, -row.id))))

    seat = caller.seat
    found = rows(_ASKED_BY, seat.handle)
    for scope in _overlapping(tx, seat):
        found += rows(_IN_SCOPE, scope)
    for root in seat.scope.roots():
        folder = "/".join(root.split("/")[:MAX_DEPTH])
        for limit in (most, _SCANNED):
            beneath = rows(_BENEATH, folder, limit)
            owned = list(islice((row for row in beneath if seat.owns(row.need)), most))
            if len(owned) == most or len(beneath) < limit:
                break
        found += owned
    on_item = current(rows(_ON_ITEM, item.id)) if item else []
    return on_item, [note_id for note_id in current(found) if note_id not in on_item]


def _overlapping(tx: Tx, seat: Seat) -> Iterator[str]:
    for (scope,) in tx.all(_SCOPES) if seat.scope.patterns else ():
        for root in _roots(scope or "[]"):
            is_within = not root or seat.scope.cover(root) or seat.scope.reach_into(root)
            if is_within and not (root and seat.out_of_scope.swallow(root)):
                yield scope
                break


@lru_cache(maxsize=4096)
def _roots(scope: str) -> set[str]:
    return Globs(json.loads(scope)).roots()
