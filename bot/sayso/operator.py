"""Runs a transaction straight on the server's database, for commands on the server's own machine."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from sayso.client import DEFAULT_URL
from sayso.settings import Settings
from sayso_core import facts
from sayso_core.chart import Chart, FaultyChart, load_chart
from sayso_core.chart.schema import ChartFile
from sayso_core.storage.database import migrate
from sayso_core.storage.store import Store
from sayso_core.storage.transaction import Installation, Tx

T = TypeVar("T")


def operate(chart_path: Path, work: Callable[[Tx], T], *, urgent: bool = False) -> T:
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

    def at_the_servers_address(tx: Tx) -> T:
        tx.installation.url = (facts.recall(tx, "url") or settings.url or DEFAULT_URL).rstrip("/")
        return work(tx)

    async def run() -> T:
        try:
            return await store.run(at_the_servers_address)
        finally:
            await store.close()

    return asyncio.run(run())
