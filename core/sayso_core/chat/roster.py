"""Which users of a chat service are our own bots, and the names that they are mentioned by."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from sayso_core.chart import Chart
from sayso_core.storage.transaction import Installation

_PATIENCE_SECONDS = 2


@dataclass(frozen=True)
class Identity:
    user: str
    name: str


class Roster:
    def __init__(
        self, installation: Installation, surface: str, identify: Callable[[str], Awaitable[Identity]]
    ):
        self._installation = installation
        self._surface = surface
        self._identify = identify
        self._chart: Chart | None = None
        self._learning: asyncio.Future[None] | None = None
        self.by_user: dict[str, str] = {}
        self.by_name: dict[str, str] = {}
        self.name_of: dict[str, str] = {}

    async def ready(self, bot: str) -> Identity:
        """Returns this bot's identity. The others get a moment to be known too; a broken one stops nobody."""
        if self._chart is not (chart := self._installation.chart):
            self._chart, self.by_user, self.by_name = chart, {}, {}
            self._learning = asyncio.ensure_future(self._learn_all(chart))
        if self._learning:
            await asyncio.shield(self._learning)
        return await self._learn(bot)

    async def _learn_all(self, chart: Chart) -> None:
        learning = asyncio.gather(*map(self._learn, chart.bots_on(self._surface)), return_exceptions=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.shield(learning), _PATIENCE_SECONDS)

    async def _learn(self, bot: str) -> Identity:
        identity = await self._identify(bot)
        self.by_user[identity.user] = self.by_name[identity.name.lower()] = bot
        self.name_of[identity.user] = identity.name
        return identity
