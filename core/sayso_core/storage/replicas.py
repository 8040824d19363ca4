"""One of several servers on PostgreSQL, which does all the coordinating.

One session holds a lock on this replica's id and one on each of its duties, so they all lapse with it.
Another listens for what the other replicas commit.
"""

import asyncio
import logging
import os
import socket
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial

import psycopg
from sqlalchemy import Engine, Text, bindparam, func, select

from sayso_core.storage import news
from sayso_core.storage.database import DUTY_LOCKS, REPLICA_LOCKS, arguments_of
from sayso_core.storage.presence import Presence
from sayso_core.storage.store import Store
from sayso_core.storage.transaction import Tx

HOLD_SECONDS = 20  # Then a replica that is cut off lets its bots go, since another may have them.
_BEAT_SECONDS = 0.5
_SILENCE_SECONDS = 7  # PostgreSQL then ends the session of a replica that is frozen or cut off.
_GRACE_SECONDS = 3  # After an outage, the others need a moment to come back too.
_TAKE = "SELECT duty FROM unnest(%s::text[]) duty WHERE pg_try_advisory_lock(%s, hashtext(duty))"
_DROP = "SELECT pg_advisory_unlock(%s, hashtext(duty)) FROM unnest(%s::text[]) duty"
_IS_FREE = select(
    func.pg_try_advisory_xact_lock_shared(DUTY_LOCKS, func.hashtext(bindparam("duty", type_=Text)))
)
log = logging.getLogger(__name__)


class Replica(Presence):
    has_peers = True

    def __init__(self, engine: Engine, store: Store) -> None:
        self._arguments = arguments_of(engine)
        self._store, self._installation = store, store.installation
        self._session: psycopg.AsyncConnection | None = None
        self._listening: psycopg.AsyncConnection | None = None
        self._lease: asyncio.TimerHandle | None = None
        self._turn = asyncio.Lock()
        self._wanted: set[str] = set()
        self._held: set[str] = set()  # It stands through a short outage, so that bots stay connected.
        self._seen_at = self._lost_at = -float(_GRACE_SECONDS)
        self.is_up = False

    async def want(self, duties: Iterable[str]) -> None:
        self._wanted = set(duties)
        await self.beat()

    def is_elsewhere(self, duty: str) -> bool:
        return duty in self._wanted and duty not in self._held

    def may_stand_in(self, tx: Tx, duty: str) -> bool:
        return duty in self._held or bool(tx.scalar(_IS_FREE, duty=duty))

    async def beat(self) -> None:
        async with self._turn:
            try:
                await self._renew()
            except psycopg.Error as error:
                if self._session:
                    log.warning("This replica has lost its database session: %s", error)
                await self.leave()
                if time.monotonic() - self._seen_at > HOLD_SECONDS:
                    self._held = set()
            self.may_judge = self.is_up and time.monotonic() - self._lost_at > _GRACE_SECONDS

    async def leave(self) -> None:
        self._step_down()
        if session := self._session:
            self._session = None
            await session.close()

    async def keep_beating(self) -> None:
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            await self.beat()

    async def keep_listening(self) -> None:
        while True:
            with suppress(psycopg.Error):
                async with await self._connect() as session:
                    self._listening = session
                    await session.execute(f"SET idle_session_timeout = 0; LISTEN {news.CHANNEL}")
                    # Whatever was committed before now went unheard, so every waiter looks again.
                    self._store.in_turn(self._installation.signals.publish_all)
                    async for heard in session.notifies():
                        if topics := news.read(heard.payload, self._installation.replica):
                            self._store.in_turn(partial(news.pass_on, self._installation, topics))
            await asyncio.sleep(_BEAT_SECONDS)

    async def _renew(self) -> None:
        held, wanted = self._held if self._session else set(), self._wanted
        if self._session is None:
            self._session = await self._connect()
            self._extend_lease()
            await self._session.execute(f"SET idle_session_timeout = '{_SILENCE_SECONDS}s'")
            await self._session.execute(
                "SELECT pg_advisory_lock(%s, %s)", (REPLICA_LOCKS, self._installation.replica)
            )
        if held - wanted:
            await self._session.execute(_DROP, (DUTY_LOCKS, list(held - wanted)))
        rows = await self._session.execute(_TAKE, (sorted(wanted - held), DUTY_LOCKS))
        now = (held & wanted) | {duty for (duty,) in await rows.fetchall()}
        if now != self._held:
            log.info("This replica holds %s of %s duties", len(now), len(wanted))
        self._held, self.is_up, self._seen_at = now, True, time.monotonic()
        self._extend_lease()

    def _extend_lease(self) -> None:
        if self._lease:
            self._lease.cancel()
        self._lease = asyncio.get_running_loop().call_later(_SILENCE_SECONDS, self._lapse)

    def _lapse(self) -> None:
        """Either side has been silent for too long. After a freeze, this runs before any send can go on."""
        self._step_down()
        for session in (self._session, self._listening):
            # A cancelled query would still wait for the database's reply, so the socket is cut instead.
            if session and not session.closed:
                with suppress(OSError), socket.socket(fileno=os.dup(session.fileno())) as wire:
                    wire.shutdown(socket.SHUT_RDWR)

    def _step_down(self) -> None:
        if self._lease:
            self._lease.cancel()
        self.is_up, self.may_judge, self._lost_at = False, False, time.monotonic()
        self.on_lapse()

    async def _connect(self) -> psycopg.AsyncConnection:
        return await psycopg.AsyncConnection.connect(autocommit=True, **self._arguments)


@asynccontextmanager
async def joined(engine: Engine, store: Store) -> AsyncIterator[Replica]:
    replica = Replica(engine, store)
    await replica.beat()
    tasks = [asyncio.create_task(work) for work in (replica.keep_beating(), replica.keep_listening())]
    try:
        yield replica
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await replica.leave()
