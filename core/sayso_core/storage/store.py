"""Runs all database work on one thread. Calls that are queued together share one durable commit."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import InterfaceError, OperationalError, SQLAlchemyError

from sayso_core.refusals import Unavailable
from sayso_core.signals import Topic
from sayso_core.storage import news
from sayso_core.storage.database import begin, connect
from sayso_core.storage.transaction import Installation, Tx

MAX_BATCH = 128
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
        self._connection: Connection | None = None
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
        self._held_back.append(effect) if self._busy else effect()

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
        committing = False
        try:
            connection = self._connection = self._connection or connect(self._engine)
            begin(connection)
            memo: dict[Hashable, Any] = {}
            topics: dict[Topic, None] = {}
            for job in batch:
                _attempt(job, tx := Tx(connection, self.installation, memo))
                topics |= dict.fromkeys(tx.topics)
            if topics and self._engine.dialect.name != "sqlite":
                news.send(connection, self.installation.replica, list(topics))
            committing = True
            connection.commit()
            if self._is_out:
                log.info("The database is back")
            self._is_out = False
        except Exception as error:
            self._disconnect()  # This rolls back, whatever state the connection is in.
            outage = isinstance(error, OperationalError | InterfaceError) or getattr(
                error, "connection_invalidated", False
            )
            # A commit that failed may yet have happened, so its work is never repeated.
            if len(batch) > 1 and not outage and not committing:
                return False
            if outage:
                if not self._is_out:
                    log.warning("The database is unavailable: %s", getattr(error, "orig", error))
                self._is_out = True
                error = Unavailable("The database is unavailable. Try again with the same Idempotency-Key.")
            for job in batch:
                job.error, job.effects = error, []
        return True

    def _disconnect(self) -> None:
        if self._connection is not None:
            with suppress(SQLAlchemyError):
                self._connection.close()
            self._connection = None

    def _finish(self, loop: asyncio.AbstractEventLoop, batch: list[_Job]) -> None:
        for job in batch:
            for effect in job.effects:
                effect()
            if job.future.done():
                continue
            if job.error is None:
                job.future.set_result(job.result)
            else:
                job.future.set_exception(job.error)
        held_back, self._held_back = self._held_back, []
        for effect in held_back:
            effect()
        self._busy = bool(self._queue)
        if self._busy:
            loop.call_soon(self._start, loop)


def _attempt(job: _Job, tx: Tx) -> None:
    job.error, job.effects = None, tx.effects
    try:
        job.result = job.work(tx)
    except Exception as error:
        if tx.dirty or isinstance(error, SQLAlchemyError):
            raise
        job.error = error
