"""Gaps in ownership: where one lies, who is nearest to it, and how often it has come up."""

from sqlalchemy import bindparam, select

from sayso_core.chart import Chart
from sayso_core.scopes import lineage
from sayso_core.storage.tables import gaps
from sayso_core.storage.transaction import Tx

_COUNT = select(gaps.c.asks).where(gaps.c.path == bindparam("path"))
_COMMONEST = select(gaps).order_by(gaps.c.asks.desc(), gaps.c.path).limit(200)


def gap_of(chart: Chart, path: str) -> str:
    """The highest directory above an unowned path that no scope reaches into, or else the path itself."""
    seats = list(chart.seats.values())
    for folder in lineage(path)[1:-1]:
        seats = [s for s in seats if s.scope.reach_into(folder) and not s.out_of_scope.swallow(folder)]
        if not seats:
            return folder
    return path


def nearest(chart: Chart, gap: str) -> list[str]:
    """The seats whose scopes share the most folders with the gap. None is near a top-level one."""
    for folder in reversed(lineage(gap)[1:-1]):
        inside = [
            handle
            for handle, seat in chart.seats.items()
            if any(folder in lineage(root) for root in seat.scope.roots())
        ]
        if inside:
            return inside
    return []


def count(tx: Tx, gap: str) -> None:
    tx.put(gaps, path=gap, asks=(tx.scalar(_COUNT, path=gap) or 0) + 1)


def commonest(tx: Tx, limit: int) -> list[tuple[str, int]]:
    """Those that still have no owner."""
    return [(row.path, row.asks) for row in tx.all(_COMMONEST) if not tx.chart.owners(row.path)][:limit]
