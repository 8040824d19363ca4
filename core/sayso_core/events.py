"""The event log: one row for everything that happened, written with the change itself and never altered."""

from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import bindparam, select

from sayso_core.ids import moment
from sayso_core.storage.tables import events
from sayso_core.storage.transaction import Tx

_OF_ASK = select(events).where(events.c.ask_id == bindparam("ask_id")).order_by(events.c.id)


class Event(BaseModel):
    at: datetime
    kind: str
    seat: str | None
    detail: str | None


def log(tx: Tx, kind: str, seat: str | None, ask_id: int | None = None, detail: str | None = None) -> None:
    """`seat` is None for what Sayso did by itself."""
    tx.add(events, at=tx.now, kind=kind, seat=seat, ask_id=ask_id, detail=detail)


def of_ask(tx: Tx, ask_id: int) -> list[Event]:
    rows = tx.all(_OF_ASK, ask_id=ask_id)
    return [Event(at=moment(row.at), kind=row.kind, seat=row.seat, detail=row.detail) for row in rows]
