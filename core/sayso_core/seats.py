"""Questions about the chart: who am I, and who owns this path?"""

from collections.abc import Iterator
from itertools import islice

from pydantic import BaseModel, Field

from sayso_core import routing
from sayso_core.asks.checks import path_faults
from sayso_core.callers import Caller
from sayso_core.chart import WEB
from sayso_core.inputs import Form, Loose, Name, Required
from sayso_core.refusals import Fault
from sayso_core.scopes import clean_path
from sayso_core.storage.transaction import Tx


class RouteForm(Form):
    path: Required
    start: Name | None = Field(None, alias="from", description="The seat to route from. Default: yours.")


class MeForm(Form):
    pass


class Me(BaseModel):
    handle: str
    kind: str
    summary: str | None
    unit: str | None
    lead: str | None
    reports_to: str | None
    chain: list[str]
    channel: str | None
    surfaces: list[str]
    scope: list[str]
    out_of_scope: list[str]
    maintainer: bool


def route_faults(tx: Tx, caller: Caller, raw: Loose) -> Iterator[Fault]:
    yield from path_faults(raw["path"])
    start = raw["from"]
    if start.name and start.name not in tx.chart.seats:
        yield start.fault(tx.chart.no_such_seat(start.text))


def route(tx: Tx, caller: Caller, form: RouteForm) -> routing.Route:
    """Find the seat that answers for a path, and the chain that leads to it."""
    return routing.route(tx.chart, form.start or caller.handle, clean_path(form.path))


def me(tx: Tx, caller: Caller, form: MeForm) -> Me:
    """Read the seat that your token belongs to."""
    seat = caller.seat
    return Me(
        handle=seat.handle,
        kind="human" if seat.is_person else "agent",
        unit=seat.unit,
        summary=seat.summary,
        lead=seat.lead,
        reports_to=seat.reports_to,
        chain=list(islice(tx.chart.reach(seat.handle), 50)),
        surfaces=[each for each in (*tx.chart.chat_services, WEB) if tx.chart.bot(seat.handle, each)],
        out_of_scope=list(seat.out_of_scope.patterns),
        channel=seat.channel,
        scope=list(seat.scope.patterns),
        maintainer=seat.handle in tx.chart.maintainers,
    )
