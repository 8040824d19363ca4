"""Runs all database work on one thread. Calls that are queued together share one durable commit."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sqlalchemy import Engine

from sayso_core.refusals import Unavailable
from sayso_core.signals import Topic
from sayso_core.storage.sessions import Session, open_session
from sayso_core.storage.transaction import Installation, Tx

MAX_BATCH = 128
# PostgreSQL's codes for a lost connection, a read-only server, a full disk, a shutdown and a system error.
_OUTAGES = ("08", "25006", "53", "57", "58")
T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Job:
    work: Callable[[Tx], Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None
    effects: list[Callable[[], object]] = field(default_factory=list)


class Store:
    def __init__(self, engine: Engine, installation: Installation) -> None:
        self.installation = installation
        self._engine = engine
        self._session: Session | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="database")
        self._queue: list[_Job] = []
        self._busy = False
        self._held_back: list[Callable[[], object]] = []
        self._is_out = False

    def run(self, work: Callable[[Tx], T]) -> asyncio.Future[T]:
        """Does the work whole or not at all, and resolves once that is durable."""
        loop = asyncio.get_running_loop()
        job = _Job(work, loop.create_future())
        self._queue.append(job)
        if not self._busy:
            self._busy = True
            loop.call_soon(self._start, loop)
        return job.future

    def in_turn(self, effect: Callable[[], object]) -> None:
        """For news of another replica's commit. Work under way may have read before it, and will wait."""
        self._held_back.append(effect) if self._busy else _apply(effect)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)
        self._thread.shutdown()

    def _start(self, loop: asyncio.AbstractEventLoop) -> None:
        batch, self._queue = self._queue[:MAX_BATCH], self._queue[MAX_BATCH:]
        self._thread.submit(self._work, loop, batch)

    def _work(self, loop: asyncio.AbstractEventLoop, batch: list[_Job]) -> None:
        if not self._commit(batch):
            for job in batch:
                self._commit([job])
        loop.call_soon_threadsafe(self._finish, loop, batch)

    def _commit(self, batch: list[_Job]) -> bool:
        """Returns False if the jobs must be run again one by one, to keep one's failure from the others.

        Operations check their rules before they write, so a refusal seldom leaves anything to undo.
        """
        driver = self._engine.dialect.loaded_dbapi
        try:
            session = self._session = self._session or open_session(self._engine)
            session.begin()
            memo: dict[Hashable, Any] = {}
            topics: dict[Topic, None] = {}
            for job in batch:
                _attempt(job, tx := Tx(session, self.installation, memo), driver.Error)
                topics |= dict.fromkeys(tx.topics)
            session.commit(self.installation.replica, list(topics))
        except Exception as error:
            self._disconnect()
            # After an outage the commit may yet have happened, so its work is never repeated.
            if _is_an_outage(error, driver):
                if not self._is_out:
                    log.warning("The database is unavailable: %s", error)
                self._is_out = True
                error = Unavailable("The database is unavailable. Try again with the same Idempotency-Key.")
            elif len(batch) > 1:
                return False
            for job in batch:
                job.error, job.effects = error, []
        else:
            if self._is_out:
                log.info("The database is back")
                # A commit that seemed to fail may have landed, so every waiter looks again.
                batch[-1].effects.append(self.installation.signals.publish_all)
            self._is_out = False
        return True

    def _disconnect(self) -> None:
        if session := self._session:
            self._session = None
            session.close()

    def _finish(self, loop: asyncio.AbstractEventLoop, batch: list[_Job]) -> None:
        for job in batch:
            for effect in job.effects:
                _apply(effect)
            if job.future.done():
                continue
            if job.error is None:
                job.future.set_result(job.result)
            else:
                job.future.set_exception(job.error)
        held_back, self._held_back = self._held_back, []
        for effect in held_back:
            _apply(effect)
        self._busy = bool(self._queue)
        if self._busy:
            loop.call_soon(self._start, loop)


def _is_an_outage(error: Exception, driver: Any) -> bool:
    if state := getattr(error, "sqlstate", None):
        return str(state).startswith(_OUTAGES)
    is_a_faulty_query = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
    return isinstance(error, (driver.OperationalError, driver.InterfaceError)) and not is_a_faulty_query


def _apply(effect: Callable[[], object]) -> None:
    try:
        effect()
    except Exception:
        log.exception("What was to follow a commit failed")


def _attempt(job: _Job, tx: Tx, from_the_database: type[Exception]) -> None:
    job.error, job.effects = None, tx.effects
    try:
        job.result = job.work(tx)
    except Exception as error:
        if tx.dirty or isinstance(error, from_the_database):
            raise
        job.error = error
