"""Finds the notes that bear on a seat's work, at a cost that does not grow with the number of notes."""

import json
from collections.abc import Callable, Iterator
from functools import lru_cache
from heapq import nlargest
from typing import Any

from sqlalchemy import Select, bindparam, func, select

from sayso_core.asks.reading import VISIBLE, viewer
from sayso_core.callers import Caller
from sayso_core.chart import Seat
from sayso_core.items import Item
from sayso_core.notes.filing import MAX_DEPTH, standing
from sayso_core.scopes import Globs, lineage
from sayso_core.storage.tables import asks, note_folders, notes
from sayso_core.storage.transaction import AnyRow, Tx

_SCANNED = 2000  # When most are superseded, or a pattern such as **/*.sql owns few of those in a folder.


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

    def latest(
        query: Select[*tuple[Any, ...]], key: object, fits: Callable[[AnyRow], bool] = bool
    ) -> list[AnyRow]:
        """A superseded note gives way to the one that stands, wherever that was filed."""
        for limit in (most, _SCANNED):
            listed = rows(query, key, limit)
            fitting = {row.id: row for row in listed if fits(row)}
            kept = [row for row in fitting.values() if row.superseded_by not in fitting][:most]
            if len(kept) == most or len(listed) < limit:
                break
        return [
            head
            for row in kept
            for head in (rows(_BY_ID, standing(tx, row.id)) if row.superseded_by else [row])
        ]

    def newest(found: list[AnyRow]) -> list[int]:
        return [number for _, number in nlargest(most, {(row.at, row.id) for row in found})]

    seat = caller.seat
    found = latest(_ASKED_BY, seat.handle)
    for scope in _overlapping(tx, seat):
        found += latest(_IN_SCOPE, scope)
    for root in seat.scope.roots():
        found += latest(_BENEATH, "/".join(root.split("/")[:MAX_DEPTH]), lambda row: seat.owns(row.need))
    on_item = newest(latest(_ON_ITEM, item.id)) if item else []
    return on_item, [note_id for note_id in newest(found) if note_id not in on_item]


def _overlapping(tx: Tx, seat: Seat) -> Iterator[str]:
    """Two scopes overlap if each reaches the deeper of two of their roots."""
    for (scope,) in tx.all(_SCOPES) if seat.scope.patterns else ():
        theirs = _globs(scope or "[]")
        pairs = ((one, other) for one in theirs.roots() for other in seat.scope.roots())
        for root in {
            max(pair, key=len) for pair in pairs if min(pair, key=len) in lineage(max(pair, key=len))
        }:
            is_shared = all(each.cover(root) or each.reach_into(root) for each in (theirs, seat.scope))
            if not root or (is_shared and not seat.out_of_scope.swallow(root)):
                yield scope
                break


@lru_cache(maxsize=4096)
def _globs(scope: str) -> Globs:
    return Globs(json.loads(scope))
