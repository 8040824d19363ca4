"""Files an answer as a note, in place of any that it supersedes."""

import json
from typing import Literal

from sqlalchemy import bindparam, select

from sayso_core import events
from sayso_core.asks import records
from sayso_core.asks.forms import AnswerForm
from sayso_core.asks.records import Ask
from sayso_core.callers import Caller
from sayso_core.ids import no_such, number_of
from sayso_core.refusals import Fault, Forbidden, Invalid
from sayso_core.scopes import Globs, lineage
from sayso_core.storage.tables import note_folders, notes
from sayso_core.storage.transaction import Tx

Kind = Literal["decision", "finding"]
_MAX_SEARCHED = 8000
_MAX_INDEXED = 2000
MAX_DEPTH = 12
_NOTE = select(notes.c.superseded_by).where(notes.c.id == bindparam("id"))
_SUPERSEDED = select(notes.c.id).where(notes.c.superseded_by == bindparam("by"))


def named(tx: Tx, caller: Caller, written: str) -> Ask | None:
    """The ask behind that note, if the caller may see it."""
    number = number_of("note", written)
    ask = records.load(tx, number) if number is not None and tx.one(_NOTE, id=number) else None
    return ask if ask and ask.visible_to(tx.chart, caller.handle) else None


def standing(tx: Tx, note_id: int) -> int:
    """The note itself, or the last in the line of those that superseded it."""
    while later := tx.scalar(_NOTE, id=note_id):
        note_id = later
    return note_id


def to_supersede(tx: Tx, caller: Caller, written: str, *, by_a_person: bool, in_private: bool) -> int:
    """Refuses unless such an answer may supersede the note that now stands for this one."""
    if (ask := named(tx, caller, written)) is None or ask.taken_back_at:
        raise Invalid([Fault(("supersedes",), no_such("note", written))])
    return _permitted(tx, ask.id, by_a_person=by_a_person, in_private=in_private)


def _permitted(tx: Tx, note_id: int, *, by_a_person: bool, in_private: bool) -> int:
    old = records.load(tx, standing(tx, note_id))
    if old.ended_by_person and not by_a_person:
        raise Forbidden(
            f"A person decided note-{old.id}, so only a person can supersede it. Put this to one."
        )
    if in_private != old.private:
        raise Forbidden(f"Just one of this ask and note-{old.id} is private, so it cannot supersede that.")
    return old.id


def file(tx: Tx, caller: Caller, ask: Ask, form: AnswerForm) -> None:
    standing_as = {"by_a_person": caller.seat.is_person, "in_private": ask.private}
    olds = [_permitted(tx, ask.supersedes, **standing_as)] if ask.supersedes else []
    olds += [to_supersede(tx, caller, form.supersedes, **standing_as)] if form.supersedes else []
    if olds and form.kind == "finding":
        raise Invalid([Fault(("as",), "An answer that supersedes a note is a decision. Leave this out.")])
    asker = tx.chart.seats.get(ask.asker)
    paths = json.dumps([ask.need] if ask.need else asker.scope.patterns if asker else [])
    labels = [option.label for option in ask.options]
    words = "\n".join(filter(None, (ask.question, *labels, ask.need, form.body, ask.body)))
    tx.add(
        notes,
        id=ask.id,
        kind=form.kind or ("decision" if olds or ask.role == "approver" else "finding"),
        paths=paths,
        scope=None if ask.need else _indexable(paths),
        at=tx.now,
        words=words[:_MAX_SEARCHED],
    )
    for folder in lineage(ask.need)[: MAX_DEPTH + 1] if ask.need else ():
        tx.add(note_folders, folder=folder, at=tx.now, id=ask.id)
    for old in dict.fromkeys(olds):
        tx.update(notes, old, superseded_by=ask.id)
        events.log(tx, "superseded", caller.handle, old, None if ask.private else f"note-{ask.id}")


def _indexable(paths: str) -> str:
    """PostgreSQL indexes about 2,700 bytes. A longer scope goes by its top folders, or else as all."""
    if len(paths) <= _MAX_INDEXED:
        return paths
    tops = json.dumps(sorted({root.partition("/")[0] or "**" for root in Globs(json.loads(paths)).roots()}))
    return tops if len(tops) <= _MAX_INDEXED else '["**"]'


def restore(tx: Tx, ask: Ask) -> None:
    """Its answer was taken back, so what it superseded stands again, unless it was superseded in turn."""
    for row in tx.all(_SUPERSEDED, by=ask.id) if standing(tx, ask.id) == ask.id else ():
        tx.update(notes, row.id, superseded_by=None)
        if (earlier := records.load(tx, row.id)).taken_back_at:
            restore(tx, earlier)
