"""Keeps every bot connected, each on its own, and has it catch up on whatever it may have missed."""

import asyncio
import logging
import math
import random
from collections.abc import Hashable, Mapping

from sayso.ears import BotEars
from sayso.troubles import noted
from sayso_core.chat import cards, cursors
from sayso_core.desk import Desk
from sayso_core.ports import Blocked, Listener, Room, Setback
from sayso_core.refusals import Unavailable
from sayso_core.storage.presence import Presence
from sayso_core.tasks import duty

FIRST_BACKOFF_SECONDS = 0.5
_MAX_BACKOFF_SECONDS = 30
_STEADY_SECONDS = 10
_CARD_SWEEP_SECONDS = 60
_FULL_SWEEP_SECONDS = 1800
_OVERLAP_SECONDS = 30
_RETRY_SECONDS = 5
_AT_ONCE = 8
log = logging.getLogger(__name__)


class _Line:
    """One bot on one service."""

    def __init__(
        self, desk: Desk, surface: str, bot: str, listener: Listener, turns: asyncio.Semaphore
    ) -> None:
        self._store = desk.store
        self._clock = desk.store.installation.clock
        self._surface, self._bot, self._listener, self._turns = surface, bot, listener, turns
        self._ears = BotEars(desk, surface, bot, self._connected, self._missed)
        self.trouble: str | None = "It has not connected yet."
        self.blocked: str | None = None
        self._full_at = self._cards_at = self._not_before = 0.0
        self.again_at = math.inf
        self.catching_up: asyncio.Task[None] | None = None
        self._holding = asyncio.create_task(self._hold())

    async def close(self) -> None:
        tasks = [task for task in (self._holding, self.catching_up) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def sweep(self, *, has_open_cards: bool = False) -> None:
        """Also while the socket is down: REST may still work, and then replies are only late."""
        now = self._clock()
        if now >= self.again_at:
            self._full_at, self.again_at = 0, math.inf
        is_due = now >= self._full_at or (has_open_cards and now >= self._cards_at)
        if is_due and now >= self._not_before and self.catching_up is None:
            self.catching_up = asyncio.create_task(self._catch_up())

    def _connected(self) -> None:
        self.trouble = None
        self._not_before = 0
        self._missed()

    def _missed(self) -> None:
        self._full_at = 0
        self.sweep()

    async def _hold(self) -> None:
        failures, loop = 0, asyncio.get_running_loop()
        while True:
            began = loop.time()
            try:
                await self._listener.listen(self._bot, self._ears)
                wait = 0.0
            except Exception as error:
                name = f"{self._surface}:{self._bot}"
                self.trouble, wait = noted(log, "A bot is down.", error, self.trouble, bot=name)
            failures = 0 if loop.time() - began > _STEADY_SECONDS else failures + 1
            backoff = (
                min(FIRST_BACKOFF_SECONDS * 2 ** min(failures - 1, 16), _MAX_BACKOFF_SECONDS)
                if failures
                else 0
            )
            await asyncio.sleep(max(wait, backoff * random.uniform(0.5, 1)))

    async def _catch_up(self) -> None:
        try:
            async with self._turns:
                while True:
                    now, everywhere = self._clock(), self._clock() >= self._full_at
                    self._cards_at = now + _CARD_SWEEP_SECONDS
                    if everywhere:
                        self._full_at = now + _FULL_SWEEP_SECONDS
                    await self._read_rooms(everywhere=everywhere)
                    if self._full_at:  # Otherwise something more was missed meanwhile.
                        return
        except Exception as error:
            _, wait = noted(log, f"{self._surface}:{self._bot} could not catch up yet.", error)
            is_passing = isinstance(error, Setback | Unavailable) and not isinstance(error, Blocked)
            pause = wait or (_RETRY_SECONDS if is_passing else _CARD_SWEEP_SECONDS)
            self._full_at, self._not_before = 0, self._clock() + pause
        finally:
            self.catching_up = None

    async def _read_rooms(self, *, everywhere: bool) -> None:
        copies = await self._store.run(cards.still_open)
        mine = [copy for copy in copies if (copy.place.surface, copy.bot) == (self._surface, self._bot)]
        with_cards = {copy.receipt.conversation for copy in mine}
        began = self._clock()
        try:
            rooms = await self._listener.rooms(self._bot)
        except Blocked as blocked:  # Its socket may be up, and the bot of no use all the same.
            self.blocked = str(blocked)
            raise
        self.blocked = None
        for room in rooms:
            if everywhere or room.conversation in with_cards:
                await self._read(room, mine, thorough=everywhere)
        if everywhere:
            await self._store.run(
                lambda tx: cursors.close(tx, self._surface, self._bot, cursors.EVERYWHERE, began)
            )

    async def _read(self, room: Room, open_cards: list[cards.Copy], *, thorough: bool) -> None:
        where, began = (self._surface, self._bot, room.conversation), self._clock()
        missed = await self._store.run(lambda tx: cursors.missed(tx, *where, open_cards, thorough=thorough))
        try:
            await self._listener.catch_up(self._bot, room, missed, self._ears)
        except Blocked as blocked:  # One room that it may not read must not hide the others.
            log.warning(
                "%s:%s cannot read %s. %s", self._surface, self._bot, room.name or "a direct chat", blocked
            )
            return
        if thorough:
            await self._store.run(lambda tx: cursors.close(tx, *where, began))


class Connections:
    def __init__(self, desk: Desk, listeners: Mapping[str, Listener], presence: Presence) -> None:
        self._desk = desk
        self._presence = presence
        self._bots: set[tuple[str, str, Hashable]] = set()
        self._listeners = listeners
        self._lines: dict[tuple[str, str, Hashable], _Line] = {}
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._cards_at = 0.0

    async def follow_chart(self) -> None:
        bots = {
            (surface, bot, credentials)
            for surface, listener in self._listeners.items()
            for bot, credentials in listener.bots().items()
        }
        await self._desk.store.run(lambda tx: cursors.begin(tx, [key[:2] for key in bots]))
        self._bots = bots
        await self._hold_ours()

    async def _hold_ours(self) -> None:
        """Connects the chart's bots that no other replica holds, and drops the others."""
        wanted = {key for key in self._bots if not self._presence.is_elsewhere(duty(*key[:2]))}
        dropped = [self._lines.pop(key) for key in self._lines.keys() - wanted]
        for key in wanted - self._lines.keys():
            self._lines[key] = _Line(self._desk, key[0], key[1], self._listeners[key[0]], self._turns)
            # A replica that is cut off keeps its socket for a while, and gets some events.
            if self._presence.has_peers:
                self._lines[key].again_at = self._desk.store.installation.clock() + _OVERLAP_SECONDS
        await asyncio.gather(*(line.close() for line in dropped))

    async def close(self) -> None:
        self._bots = set()
        await asyncio.gather(*(line.close() for line in self._lines.values()))

    async def sweep(self) -> None:
        await self._hold_ours()
        holders, now = set(), self._desk.store.installation.clock()
        if self._lines and now >= self._cards_at:
            self._cards_at = now + _CARD_SWEEP_SECONDS / 4
            holders = {
                (copy.place.surface, copy.bot) for copy in await self._desk.store.run(cards.still_open)
            }
        for (surface, bot, _), line in self._lines.items():
            line.sweep(has_open_cards=(surface, bot) in holders)

    async def idle(self) -> None:
        while busy := [line.catching_up for line in self._lines.values() if line.catching_up]:
            await asyncio.wait(busy)

    def is_listening(self, surface: str, bot: str) -> bool:
        return any(
            key[:2] == (surface, bot) and not (line.trouble or line.catching_up)
            for key, line in self._lines.items()
        )

    def troubles(self) -> dict[str, str | None]:
        """For each bot that this replica holds, why it is not connected, or None."""
        return {
            f"{surface}:{bot}": line.trouble or line.blocked
            for (surface, bot, _), line in self._lines.items()
        }
