"""Takes up a changed chart while the server runs, and keeps the old one if the new one is faulty."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from sayso_core import chart_changes, notices, occasions
from sayso_core.chart import FaultyChart, load_chart
from sayso_core.chart.loading import env_file
from sayso_core.storage.store import Store
from sayso_core.storage.transaction import Tx

Stamp = tuple[tuple[int, int, int] | None, ...]
log = logging.getLogger(__name__)


def stamp_of(chart: Path) -> Stamp:
    return tuple(_stamp(path) for path in (chart, env_file(chart)))


def _stamp(path: Path) -> tuple[int, int, int] | None:
    with suppress(OSError):
        stat = path.stat()
        return stat.st_ino, stat.st_size, stat.st_mtime_ns
    return None


class Reloader:
    def __init__(
        self, path: Path, loaded: Stamp, store: Store, changed: Callable[[], Awaitable[None]]
    ) -> None:
        self._path = path
        self._store = store
        self._changed = changed
        self._loaded = self._seen = loaded
        self.trouble: str | None = None

    async def check(self) -> None:
        # An editor may be part of the way through writing, so the files must look the same twice running.
        before, self._seen = self._seen, stamp_of(self._path)
        if self._seen != before or self._seen == self._loaded:
            return
        try:
            chart = await asyncio.to_thread(load_chart, self._path)
        except FaultyChart as faulty:
            self.trouble = "faulty; the last good one is in force"
            listed = "\n".join(map(str, faulty.faults[:10]))
            news = f"The changed chart is faulty, so the old one stays in force.\n{listed}"
            log.error("%s", news)
            await self._store.run(lambda tx: _alert(tx, news))
        else:
            self._store.installation.chart, self.trouble = chart, None
            log.info("The changed chart is in force")
            await self._changed()
            await self._store.run(chart_changes.take_up)
        self._loaded = before


def _alert(tx: Tx, news: str) -> None:
    """Every replica finds the same faults."""
    if occasions.first_time(tx, news, tx.now // 3600, dated=tx.now):
        notices.alert(tx, news)
