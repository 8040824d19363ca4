"""What the database shows: seats that work in a silo, and asks that are left waiting."""

from collections.abc import Iterator

from sqlalchemy import bindparam, func, select

from sayso_core import briefs, facts
from sayso_core.asks.wording import seat_name
from sayso_core.durations import span
from sayso_core.storage.tables import asks
from sayso_core.storage.transaction import Tx

WAITING_SECONDS = 86400
_WAITING = (
    select(asks.c.asked, func.count(), func.min(asks.c.created_at))
    .where(asks.c.status == "open", asks.c.created_at < bindparam("before"))
    .group_by(asks.c.asked)
    .order_by(asks.c.asked)
)
_ANSWERED = select(asks.c.id).where(asks.c.asker == bindparam("seat"), asks.c.status == "answered").limit(1)


def review(tx: Tx) -> Iterator[str]:
    agents = [handle for handle, seat in tx.chart.seats.items() if not seat.is_person]
    with_notes = [handle for handle in agents if tx.one(_ANSWERED, seat=handle)]
    for handle in agents:
        sibling = next((each for each in with_notes if each != handle), None)
        if sibling and facts.recall(tx, briefs.company_of(handle)) == briefs.ALONE:
            yield (
                f"No brief of {handle} has carried a note from another seat, though {sibling} has some. Let "
                "their scopes overlap, put related work on one item, or have its `prompt` search the notes."
            )
    for asked, count, oldest in tx.all(_WAITING, before=tx.now - WAITING_SECONDS):
        start = f", or start it with `sayso work --seat {asked}`" if asked in agents else ""
        yield (
            f"{count:,} ask{' has' if count == 1 else 's have'} waited over a day for {seat_name(asked)}, "
            f"the oldest for {span(tx.now - oldest)}. See `sayso asks --asked-of {asked} --status open`, "
            f"and have each answered, reassigned or withdrawn{start}."
        )
