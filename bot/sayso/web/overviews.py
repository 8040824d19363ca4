"""What the pages without cards show: the decision log, the chart, the standup and stuck deliveries."""

from itertools import pairwise

from sayso.web import picture
from sayso.web.contents import Contents, frame
from sayso_core import routing
from sayso_core.callers import Caller
from sayso_core.deliveries import DeliveriesForm, list_deliveries
from sayso_core.inputs import Form, Name
from sayso_core.notes.reading import NotesForm
from sayso_core.paging import Cursor
from sayso_core.reports import roster, stats
from sayso_core.reports import standup as reported
from sayso_core.reports.decisions import decision_log
from sayso_core.scopes import clean_path
from sayso_core.storage.transaction import Tx

_DRAWN = 60


class ChartForm(Form):
    path: str | None = None
    start: Name | None = None
    cursor: Cursor = None


def decisions(tx: Tx, caller: Caller, form: NotesForm) -> Contents:
    return frame(tx, caller) | {"log": decision_log(tx, caller, form), "q": form.q or ""}


def chart(tx: Tx, caller: Caller, form: ChartForm) -> Contents:
    first, start = int(form.cursor or 0), form.start if form.start in tx.chart.seats else caller.handle
    seats = list(tx.chart.seats.values())[first : first + _DRAWN]
    route = fault = None
    try:
        route = routing.route(tx.chart, start or "", clean_path(form.path)) if form.path else None
    except ValueError as error:
        fault = str(error)
    occupied = roster.occupancies(tx, caller, seats)
    return frame(tx, caller) | {
        "picture": picture.drawn(tx.chart, occupied, set(pairwise(route.chain if route else ()))),
        "drawn": seats,
        "path": form.path or "",
        "start": start,
        "route": route,
        "fault": fault,
        "next": first + _DRAWN if first + _DRAWN < len(tx.chart.seats) else None,
    }


def standup(tx: Tx, caller: Caller, form: reported.StandupForm) -> Contents:
    return frame(tx, caller) | {
        "standup": reported.standup(tx, caller, form),
        "stats": stats.stats(tx, caller, stats.StatsForm()),
        "form": form,
    }


def deliveries(tx: Tx, caller: Caller, form: DeliveriesForm) -> Contents:
    return frame(tx, caller) | {"stuck": list_deliveries(tx, caller, form)}
