"""Drains the outbox: one worker for each destination that has work, started the moment it is committed."""

import asyncio
import logging
from contextlib import suppress

from sayso.delivery import chat, tracker, webhooks
from sayso.delivery.errand import Errand, Settling
from sayso_core import notices, occasions, outbox
from sayso_core.background import Background
from sayso_core.outbox import Job, TakenBack
from sayso_core.ports import Blocked, Hopeless, Services, Setback, Unsure
from sayso_core.refusals import Unavailable
from sayso_core.storage.presence import Presence
from sayso_core.storage.store import Store
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import ChatTask, OpenIssue, Post, Push, destination, duty_of

_PATIENCE_SECONDS = 2
_DRAIN_SECONDS = 5
log = logging.getLogger(__name__)


class Courier:
    def __init__(self, store: Store, services: Services, presence: Presence) -> None:
        self._store = store
        self._presence = presence
        self._services = services
        self._clock = store.installation.clock
        self._rung: set[str] = set()
        self._working: set[str] = set()
        self._paused_until: dict[str, float] = {}
        self._in_flight: dict[int, asyncio.Task[None]] = {}
        self._tasks = Background(_report)
        self._closed = False

    async def start(self) -> None:
        self._store.installation.on_work = self.ring
        self._presence.on_lapse = self._break_off
        await self.sweep()

    def ring(self, to: str) -> None:
        self._rung.add(to)
        if to not in self._working and self._may_call(to):
            self._working.add(to)
            self._tasks.start(self._work(to))

    async def sweep(self) -> None:
        """Picks up retries that have come due, and rows that another process wrote."""

        def sweep(tx: Tx) -> None:
            outbox.recover(tx, self._in_flight, others_too=self._presence.may_judge)
            outbox.ring_due(tx)

        await self._store.run(sweep)

    async def idle(self) -> None:
        await self._tasks.idle()

    async def close(self) -> None:
        """Lets sends in flight finish. One that is cut off is looked for at the next start."""
        self._closed = True
        with suppress(TimeoutError):
            await asyncio.wait_for(self.idle(), _DRAIN_SECONDS)
        await self._tasks.cancel()

    def _break_off(self) -> None:
        """Another replica may take these rows back and look for them, so none may go on to post."""
        for sending in self._in_flight.values():
            sending.cancel()

    def _may_call(self, to: str) -> bool:
        is_ours = self._presence.is_up and not self._presence.is_elsewhere(duty_of(to))
        return is_ours and not self._closed and self._paused_until.get(to, 0) <= self._clock()

    async def _work(self, to: str) -> None:
        try:
            while to in self._rung and self._may_call(to):
                self._rung.discard(to)
                job = await self._store.run(lambda tx: self._claim(tx, to))
                if job and self._presence.is_up:  # Otherwise a sweep takes the row back.
                    self._rung.add(to)
                    # One at a time, as the services prefer; but a call that hangs is left to finish alone.
                    await asyncio.wait([self._send(job)], timeout=_PATIENCE_SECONDS)
        finally:
            self._working.discard(to)

    def _claim(self, tx: Tx, to: str) -> Job | None:
        return outbox.claim(tx, to) if self._presence.may_stand_in(tx, duty_of(to)) else None

    def _send(self, job: Job) -> asyncio.Task[None]:
        def forget(done: asyncio.Task[None]) -> None:
            if self._in_flight.get(job.id) is done:
                del self._in_flight[job.id]

        sending = self._in_flight[job.id] = self._tasks.start(self._deliver(job))
        sending.add_done_callback(forget)
        return sending

    async def _deliver(self, job: Job) -> None:
        errand = Errand(job, self._store, self._services)
        try:
            if isinstance(job.task, Push):
                await webhooks.carry_out(errand, job.task)
            else:
                await (chat.carry_out if isinstance(job.task, ChatTask) else tracker.carry_out)(errand)
        except Settling:
            await errand.run(lambda tx: outbox.let_settle(tx, job))
        except Setback as setback:
            await self._set_back(errand, setback)
        except (Unavailable, TakenBack):
            raise  # The row may be done after all, so it is left for the sweep to judge.
        except Exception as error:
            log.exception("Outbox row %s failed unexpectedly", job.id)
            await self._set_back(errand, Unsure(f"Sayso failed ({type(error).__name__})."))

    async def _set_back(self, errand: Errand, setback: Setback) -> None:
        job, task, to = errand.job, errand.job.task, destination(errand.job.task)
        if isinstance(setback, Hopeless) and (
            isinstance(task, OpenIssue) or (isinstance(task, Post) and task.keeps)
        ):
            setback = Blocked(str(setback))  # Too much hangs on these to give them up.
        about = {"delivery": job.id, "ask": job.ask_id, "destination": to}
        log.warning("A delivery is set back: %s", setback, extra=about)
        if setback.retry_after:
            self._paused_until[to] = self._clock() + setback.retry_after

        def record(tx: Tx) -> None:
            outbox.set_back(tx, job, setback)
            reported = chat.set_back(tx, job, setback)
            if not isinstance(setback, Blocked):
                return
            service = f"the webhook of {task.seat}" if isinstance(task, Push) else "GitHub"
            where = task.place if isinstance(task, ChatTask) else service
            # Once a day at most: this news is itself delivered, and may be blocked in the same way.
            if (
                occasions.first_time(tx, str(where), str(setback), tx.now // 86400, dated=tx.now)
                and not reported
            ):
                then = "Sayso has given that up." if isinstance(setback, Hopeless) else "Sayso keeps trying."
                notices.alert(tx, f"Delivery to {where} is blocked. {setback} {then}", ask_id=job.ask_id)

        await errand.run(record)


def _report(error: BaseException) -> None:
    if not isinstance(error, Unavailable | TakenBack):  # A sweep takes over.
        log.error("Delivery failed", exc_info=error)
