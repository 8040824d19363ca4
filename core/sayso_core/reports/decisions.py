"""The decision log: each note, with all that was put to whoever answered."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from sayso_core.asks import records, wording
from sayso_core.asks.forms import Decision
from sayso_core.callers import Caller
from sayso_core.ids import moment, number_of
from sayso_core.notes.reading import Note, NotesForm, list_notes
from sayso_core.storage.transaction import Tx


class LogEntry(Note):
    status: Literal["standing", "superseded", "void"]
    asked_at: datetime
    context: str | None
    decision: Decision | None
    choice: str | None
    via: str | None
    private: bool
    url: str
    item_url: str | None
    delivered_url: str | None


class DecisionLog(BaseModel):
    entries: list[LogEntry]
    next: str | None


def decision_log(tx: Tx, caller: Caller, form: NotesForm) -> DecisionLog:
    """List or search decisions and findings in full, newest ask first."""
    page = list_notes(tx, caller, form)
    asks = records.load_all(tx, [number_of("ask", note.ask_id) or 0 for note in page.notes])
    entries = [
        LogEntry(
            **dict(note),
            status="void" if note.void else "superseded" if note.superseded_by else "standing",
            asked_at=moment(ask.created_at),
            context=ask.body,
            decision=ask.decision,
            choice=ask.choice,
            via=ask.ended_via,
            private=ask.private,
            url=wording.page_of(tx, ask),
            item_url=ask.item.link(tx),
            delivered_url=ask.promise.url if ask.promise else None,
        )
        for note, ask in zip(page.notes, asks, strict=True)
    ]
    return DecisionLog(entries=entries, next=page.next)
