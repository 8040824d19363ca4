"""A handoff's entries in the event log. Those of its delegations are for its area alone."""

from sayso_core import events
from sayso_core.areas import records
from sayso_core.areas.handoffs import OneHandoff
from sayso_core.asks.reading import History
from sayso_core.callers import Caller
from sayso_core.storage.transaction import Tx


def handoff_history(tx: Tx, caller: Caller, form: OneHandoff) -> History:
    """Read a handoff's entries in the event log, oldest first."""
    found = records.handoff(tx, form.id)
    seen = [each.ref for each in records.under(tx, found) if each.visible_to(tx.chart, caller.handle)]
    return History(events=events.about(tx, [found.ref, *seen]))
