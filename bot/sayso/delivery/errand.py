"""One claimed outbox row, and the rule that keeps it from being posted twice."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from sayso_core import outbox
from sayso_core.asks import records
from sayso_core.asks.records import Ask
from sayso_core.outbox import Job
from sayso_core.ports import Marker, Place, Receipt, Services
from sayso_core.storage.store import Store
from sayso_core.storage.transaction import Tx

T = TypeVar("T")
# A look starts this long before the first unsure send, in case the service's clock is behind ours.
_CLOCK_SKEW_SECONDS = 600


class Settling(Exception):
    """An unsure send was not found, but might still land."""


@dataclass(frozen=True)
class Errand:
    job: Job
    store: Store
    services: Services

    async def landed(self, look: Callable[[float], Awaitable[Receipt | None]]) -> Receipt | None:
        """Where an earlier try landed. None means that it is safe to send.

        That takes a complete look which began after the settling delay; a look that fails raises.
        """
        if self.job.unsure_since is None:
            return None
        began = self.store.installation.clock()
        found = await look(self.job.unsure_since - _CLOCK_SKEW_SECONDS)
        if found is None and began < (self.job.resend_at or 0):
            raise Settling
        await self.run(lambda tx: None)  # Checks the claim again: the look may have taken a while.
        return found

    def look_in(self, bot: str, place: Place, marker: Marker) -> Callable[[float], Awaitable[Receipt | None]]:
        async def look(since: float) -> Receipt | None:
            heard = await self.services.surfaces[place.surface].read_since(bot, place, since)
            return next((message.receipt for message in heard if message.marker == marker), None)

        return look

    async def finish(self, record: Callable[[Tx], object] = lambda tx: None) -> None:
        """Marks the row done, in one transaction with whatever follows from that."""

        def finish(tx: Tx) -> None:
            outbox.finish(tx, self.job)
            record(tx)

        await self.run(finish)

    async def run(self, work: Callable[[Tx], T]) -> T:
        """Only while the row is still this errand's."""

        def claimed(tx: Tx) -> T:
            outbox.require_claim(tx, self.job)
            return work(tx)

        return await self.store.run(claimed)

    def ask(self, tx: Tx) -> Ask:
        assert self.job.ask_id is not None
        return records.load(tx, self.job.ask_id)
