"""Runs a transaction straight on the server's database, for commands on the server's own machine."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, TypeVar

from sayso.client import DEFAULT_URL
from sayso.settings import Settings
from sayso_core import facts
from sayso_core.chart import Chart, FaultyChart, load_chart
from sayso_core.chart.schema import ChartFile
from sayso_core.storage.database import migrate
from sayso_core.storage.store import Store
from sayso_core.storage.transaction import Installation, Tx

T = TypeVar("T")


class Transact(Protocol):
    def __call__(self, work: Callable[[Tx], T], /) -> T: ...


def operate(chart_path: Path, work: Callable[[Tx], T], *, urgent: bool = False) -> T:
    with operating(chart_path, urgent=urgent) as run:
        return run(work)


@contextmanager
def operating(chart_path: Path, *, urgent: bool = False) -> Iterator[Transact]:
    """`urgent` work goes ahead even if the chart is faulty, since a running server does."""
    try:
        chart = load_chart(chart_path, tolerate_unset=True)
    except FaultyChart:
        if not (urgent and chart_path.exists()):
            raise
        chart = Chart(ChartFile())
    settings = Settings.beside(chart_path)
    engine = settings.engine(chart_path)
    store = Store(engine, Installation(*migrate(engine), DEFAULT_URL, chart))

    async def durably(work: Callable[[Tx], T]) -> T:
        return await store.run(work)

    with asyncio.Runner() as runner:
        try:
            url = runner.run(durably(lambda tx: facts.recall(tx, "url")))
            store.installation.url = (url or settings.url or DEFAULT_URL).rstrip("/")
            yield lambda work: runner.run(durably(work))
        finally:
            runner.run(store.close())
