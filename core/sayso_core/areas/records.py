"""Handoffs and delegations as they are stored and as seats read them, and who may see a delegation."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import bindparam, select

from sayso_core.chart import Chart
from sayso_core.ids import moment, no_such, number_of
from sayso_core.messages import clip, flat
from sayso_core.progress import FailureOrigin
from sayso_core.refusals import NotFound
from sayso_core.storage.transaction import Tx
from sayso_core.storage.work_tables import delegations, handoffs

Verdict = Literal["approved", "changes_requested", "blocked"]
HandoffStatus = Literal["offered", "accepted", "rejected", "withdrawn", "closed"]
DelegationStatus = Literal["open", "completed", "failed", "dispensed"]
Choice = Literal["redistributed", "consolidated", "blocked"]
LIVE = ("offered", "accepted")

_HANDOFF = select(handoffs).where(handoffs.c.id == bindparam("id"))
_ON_ITEM = (
    select(handoffs).where(handoffs.c.item_id == bindparam("item")).order_by(handoffs.c.id.desc()).limit(100)
)
_DELEGATION = select(delegations).where(delegations.c.id == bindparam("id"))
_UNDER = select(delegations).where(delegations.c.handoff_id == bindparam("id")).order_by(delegations.c.id)
_GIVEN_TO = select(delegations).where(delegations.c.seat == bindparam("seat"), delegations.c.status == "open")


@dataclass(slots=True)
class Handoff:
    id: int
    item_id: int
    sender: str
    seat: str
    area: str | None
    status: HandoffStatus
    body: str
    created_at: float
    run: str | None
    verdict: Verdict | None
    origin: FailureOrigin | None
    reply: str | None

    @property
    def ref(self) -> str:
        return f"handoff-{self.id}"

    def holder(self, chart: Chart) -> str:
        """An area's work stays with whoever leads it now."""
        area = chart.areas.get(self.area or "")
        return area.lead if area and self.status in LIVE else self.seat


@dataclass(slots=True)
class Delegation:
    id: int
    handoff_id: int
    area: str
    lead: str
    seat: str
    status: DelegationStatus
    body: str
    budget: int | None
    spent: int
    quiet_at: float | None
    verdict: Verdict | None
    origin: FailureOrigin | None
    reply: str | None
    choice: Choice | None  # What the lead did about its failure.

    @property
    def ref(self) -> str:
        return f"delegation-{self.id}"

    def visible_to(self, chart: Chart, handle: str) -> bool:
        """Maintainers are outside an area like anyone else."""
        area = chart.areas.get(self.area)
        return handle in area.seats if area else handle in (self.lead, self.seat)


class DelegationView(BaseModel):
    id: str
    message: str
    handoff: str
    item: str
    seat: str
    status: DelegationStatus
    body: str
    budget: int | None
    spent: int
    verdict: Verdict | None
    origin: FailureOrigin | None
    reply: str | None
    choice: Choice | None


class HandoffView(BaseModel):
    """`delegations` is null for everyone outside the area, whether there are any or not."""

    id: str
    message: str
    item: str
    sender: str
    seat: str
    status: HandoffStatus
    body: str
    created_at: datetime
    verdict: Verdict | None
    origin: FailureOrigin | None
    reply: str | None
    delegations: list[DelegationView] | None


def handoff(tx: Tx, written: str | int) -> Handoff:
    number = number_of("handoff", str(written))
    if (row := None if number is None else tx.one(_HANDOFF, id=number)) is None:
        raise NotFound(no_such("handoff", written))
    return Handoff(*row)


def on_item(tx: Tx, item_id: int) -> list[Handoff]:
    """The latest, oldest first."""
    return [Handoff(*row) for row in reversed(tx.all(_ON_ITEM, item=item_id))]


def delegation(tx: Tx, handle: str, written: str) -> Delegation:
    number = number_of("delegation", written)
    row = None if number is None else tx.one(_DELEGATION, id=number)
    if row is None or not (found := Delegation(*row)).visible_to(tx.chart, handle):
        raise NotFound(no_such("delegation", written))
    return found


def under(tx: Tx, parent: Handoff) -> list[Delegation]:
    return [Delegation(*row) for row in tx.all(_UNDER, id=parent.id)]


def given_to(tx: Tx, handle: str) -> list[Delegation]:
    found = (Delegation(*row) for row in tx.all(_GIVEN_TO, seat=handle))
    return [each for each in found if each.visible_to(tx.chart, handle)]


def change(tx: Tx, record: Handoff | Delegation, **values: object) -> None:
    tx.amend(handoffs if isinstance(record, Handoff) else delegations, record, values)


def standing(record: Handoff | Delegation) -> str:
    """Such as "closed: blocked (origin infra)"."""
    verdict = f": {record.verdict.replace('_', ' ')}" if record.verdict else ""
    return f"{record.status}{verdict}{f' (origin {record.origin})' if record.origin else ''}"


def delegation_view(tx: Tx, record: Delegation) -> DelegationView:
    item = f"item-{handoff(tx, record.handoff_id).item_id}"
    return DelegationView(
        id=record.ref,
        message=f"{record.ref} to {record.seat} on {item} is {standing(record)}. {_gist(record)}",
        handoff=f"handoff-{record.handoff_id}",
        item=item,
        **{
            name: getattr(record, name)
            for name in ("seat", "status", "body", "budget", "spent", *_ENDING, "choice")
        },
    )


def handoff_view(tx: Tx, viewer: str, record: Handoff) -> HandoffView:
    area, holder, item = (
        tx.chart.areas.get(record.area or ""),
        record.holder(tx.chart),
        f"item-{record.item_id}",
    )
    inside = viewer in area.seats if area else record.area is not None and viewer == record.seat
    parties = f"from {record.sender} to {holder}"
    return HandoffView(
        id=record.ref,
        message=f"{record.ref} {parties} on {item} is {standing(record)}. {_gist(record)}",
        item=item,
        seat=holder,
        created_at=moment(record.created_at),
        delegations=[delegation_view(tx, each) for each in under(tx, record)] if inside else None,
        **{name: getattr(record, name) for name in ("sender", "status", "body", *_ENDING)},
    )


def _gist(record: Handoff | Delegation) -> str:
    return clip(flat(record.reply or record.body), 300)


_ENDING = ("verdict", "origin", "reply")
