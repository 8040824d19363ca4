"""The periodic work. Deadlines are rows, so a tick that is missed loses nothing."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable

from sayso_core import promises, pruning, runs
from sayso_core.areas import delegations
from sayso_core.asks import reminders
from sayso_core.refusals import Unavailable
from sayso_core.reports import schedule
from sayso_core.spawning import ending
from sayso_core.storage.presence import Presence
from sayso_core.storage.store import Store
from sayso_core.storage.transaction import Tx

# Each runs on the one replica that holds it, with this many seconds between runs. One that returns True has
# more to do.
JOBS: dict[str, tuple[Callable[[Tx], bool | None], float]] = {
    "promises": (promises.step_in_due, 0),
    "reminders": (reminders.remind_due, 0),
    "quiet delegations": (delegations.wake_for_the_quiet, 0),
    "lapsed runs": (ending.end_the_lapsed, 0),
    "standups": (schedule.post_due, 10),
    "pruning": (pruning.prune, 600),
}
log = logging.getLogger(__name__)


class Periodic:
    """`chores` are for every replica to do."""

    def __init__(self, store: Store, presence: Presence, *chores: Callable[[], Awaitable[None]]) -> None:
        self._store, self._presence, self._chores = store, presence, chores
        self._ticked_at = math.inf
        self._due: dict[str, float] = {}
        self._was_cut_off = False

    async def tick(self) -> None:
        now = self._store.installation.clock()
        since, self._ticked_at = self._ticked_at, now
        work: list[Awaitable[None]] = [self._store.run(ending.excuse_the_outage)] if self._was_cut_off else []
        work.append(self._store.run(lambda tx: runs.hand_on(tx, since)))
        work += [
            self._run(name, now)
            for name in JOBS
            if not self._presence.is_elsewhere(name) and self._due.get(name, 0) <= now
        ]
        # One job's failure must not keep the others from running.
        results = await asyncio.gather(*work, *(chore() for chore in self._chores), return_exceptions=True)
        self._was_cut_off = any(isinstance(result, Unavailable) for result in results)
        for result in results:
            if isinstance(result, Exception) and not isinstance(result, Unavailable):
                log.error("Periodic work failed", exc_info=result)

    async def _run(self, name: str, now: float) -> None:
        job, gap = JOBS[name]
        self._due[name] = now + gap
        if await self._store.run(job):
            self._due[name] = now
