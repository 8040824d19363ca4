"""The event log: one row for everything that happened, written with the change itself and never altered."""

from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import bindparam, select

from sayso_core.ids import moment
from sayso_core.signals import CHANGED
from sayso_core.storage.tables import events
from sayso_core.storage.transaction import AnyRow, Tx

_OF_ASK = select(events).where(events.c.ask_id == bindparam("ask_id")).order_by(events.c.id)
_ABOUT = select(events).where(events.c.about.in_(bindparam("refs", expanding=True))).order_by(events.c.id)


class Event(BaseModel):
    at: datetime
    kind: str
    seat: str | None
    about: str | None
    detail: str | None


def log(
    tx: Tx, kind: str, seat: str | None, ask_id: int | None = None, detail: str | None = None, **more: str
) -> None:
    """`seat` is None for what Sayso did by itself. `more` is what else it is `about`, and its `area`."""
    tx.add(events, at=tx.now, kind=kind, seat=seat, ask_id=ask_id, detail=detail, **more)
    tx.signal(CHANGED)


def of_ask(tx: Tx, ask_id: int) -> list[Event]:
    return list(map(view, tx.all(_OF_ASK, ask_id=ask_id)))


def about(tx: Tx, refs: list[str]) -> list[Event]:
    return list(map(view, tx.all(_ABOUT, refs=refs)))


def view(row: AnyRow) -> Event:
    subject = f"ask-{row.ask_id}" if row.ask_id else row.about
    return Event(at=moment(row.at), kind=row.kind, seat=row.seat, about=subject, detail=row.detail)
