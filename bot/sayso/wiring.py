"""Joins the parts into one running Sayso."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import aiohttp
from fastapi import FastAPI

from sayso.api import health, problems, routes
from sayso.delivery.courier import Courier
from sayso.operator import SURFACES
from sayso.reloading import Reloader, stamp_of
from sayso.settings import Settings
from sayso.web import pages
from sayso_core import chart_changes, facts, promises
from sayso_core.asks import reminders
from sayso_core.chart import WEB, load_chart
from sayso_core.chat.web import WebReader
from sayso_core.desk import Desk
from sayso_core.ports import Services, Surface
from sayso_core.refusals import Unavailable
from sayso_core.storage.database import migrate, sole_server
from sayso_core.storage.store import Store
from sayso_core.storage.transaction import Installation
from sayso_integrations.github.tracker import GitHubTracker
from sayso_integrations.slack.listener import SlackListener
from sayso_integrations.slack.surface import SlackSurface

_CALL_SECONDS = 15


@dataclass
class Sayso:
    app: FastAPI
    store: Store
    courier: Courier
    reloader: Reloader

    async def tick(self) -> None:
        """All the periodic work. Deadlines are rows, so a tick that is missed loses nothing."""
        with suppress(Unavailable):
            await asyncio.gather(self.store.run(promises.step_in_due), self.store.run(reminders.remind_due))
            await self.courier.sweep()
            await self.reloader.check()


@asynccontextmanager
async def running(chart_path: Path, url: str, clock: Callable[[], float] = time.time) -> AsyncIterator[Sayso]:
    """`url` is where the server listens; SAYSO_URL, if set, is what its links say instead."""
    stamp, chart = stamp_of(chart_path), load_chart(chart_path)
    settings = Settings.beside(chart_path)
    engine = settings.engine(chart_path)
    async with AsyncExitStack() as stack:
        stack.enter_context(sole_server(engine))
        installation = Installation(
            migrate(engine), (settings.url or url).rstrip("/"), chart, SURFACES, clock
        )
        store = Store(engine, installation)
        stack.push_async_callback(store.close)
        await store.run(lambda tx: facts.remember(tx, "url", installation.url))
        await store.run(chart_changes.announce)

        session = await stack.enter_async_context(
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_CALL_SECONDS))
        )
        slack, tracker = SlackSurface(installation, session), GitHubTracker(installation)
        stack.callback(tracker.close)
        surfaces: dict[str, Surface] = {"slack": slack}
        services = Services({WEB: WebReader(store), **surfaces}, surfaces, tracker)

        desk, courier = Desk(store, services), Courier(store, services)
        stack.push_async_callback(courier.close)
        await courier.start()
        listener = SlackListener(desk, slack)
        stack.push_async_callback(listener.close)
        await listener.follow_chart()
        reloader = Reloader(chart_path, stamp, store, listener.follow_chart)

        # FastAPI's own documentation pages load scripts from elsewhere.
        app = FastAPI(title="Sayso", version=version("sayso"), docs_url=None, redoc_url=None)
        problems.install(app)
        routes.install(app, desk)
        health.install(app, store, listener.readiness, lambda: reloader.is_current)
        pages.install(app, desk)
        yield Sayso(app, store, courier, reloader)
