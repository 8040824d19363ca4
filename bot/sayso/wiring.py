"""Joins the parts into one running Sayso."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI

from sayso.api import callbacks, health, problems, routes, stream
from sayso.connections import Connections
from sayso.delivery.courier import Courier
from sayso.mcp import http as mcp
from sayso.network import network, push
from sayso.periodic import JOBS, Periodic
from sayso.polling import Poller
from sayso.reloading import Reloader, stamp_of
from sayso.settings import Settings
from sayso.web import pages, rendering
from sayso_core import chart_changes, facts
from sayso_core.chart import WEB, load_chart
from sayso_core.chat.web import WebReader
from sayso_core.desk import Desk
from sayso_core.ports import Listener, Reader, Services, Surface
from sayso_core.spawning import ending
from sayso_core.storage.database import migrate
from sayso_core.storage.presence import present, sole_user
from sayso_core.storage.store import Store
from sayso_core.storage.transaction import Installation
from sayso_core.tasks import duties
from sayso_integrations.github.accounts import Accounts
from sayso_integrations.github.feed import GitHubFeed
from sayso_integrations.github.tracker import GitHubTracker
from sayso_integrations.llm.drafter import ModelDrafter
from sayso_integrations.mattermost.listener import MattermostListener
from sayso_integrations.mattermost.surface import MattermostSurface
from sayso_integrations.mattermost.team import Team
from sayso_integrations.slack.listener import SlackListener
from sayso_integrations.slack.surface import SlackSurface
from sayso_integrations.slack.workspace import Workspace


@dataclass
class Sayso:
    app: FastAPI
    store: Store
    courier: Courier
    connections: Connections
    poller: Poller
    tick: Callable[[], Awaitable[None]]


@asynccontextmanager
async def running(chart_path: Path, url: str, clock: Callable[[], float] = time.time) -> AsyncIterator[Sayso]:
    """`url` is where the server listens; SAYSO_URL, if set, is what its links say instead."""
    stamp, chart = stamp_of(chart_path), load_chart(chart_path)
    settings = Settings.beside(chart_path)
    engine = settings.engine(chart_path)
    async with AsyncExitStack() as stack:
        if engine.dialect.name == "sqlite":
            stack.enter_context(sole_user(engine, "Stop it first, or move to PostgreSQL to run several."))
        links = (settings.url or url).rstrip("/")
        installation = Installation(*migrate(engine), links, chart, clock)
        store = Store(engine, installation)
        stack.push_async_callback(store.close)
        await store.run(lambda tx: facts.remember(tx, "url", installation.url))
        await store.run(chart_changes.take_up)
        await store.run(ending.excuse_the_outage)
        presence = await stack.enter_async_context(present(engine, store))

        session, transport = await stack.enter_async_context(network())
        workspace, team = Workspace(installation, session), Team(installation, transport)
        slack, github = SlackListener(workspace), Accounts(installation)
        stack.push_async_callback(slack.close)
        stack.callback(github.close)
        surfaces: dict[str, Surface] = {
            "slack": SlackSurface(workspace),
            "mattermost": MattermostSurface(team),
        }
        listeners: dict[str, Listener] = {"slack": slack, "mattermost": MattermostListener(team, session)}
        readers: dict[str, Reader] = {WEB: WebReader(store), **surfaces}
        drafter = ModelDrafter(installation)

        def is_listening(surface: str, bot: str) -> bool:
            return connections.is_listening(surface, bot)

        tracker = GitHubTracker(github)
        services = Services(readers, surfaces, tracker, drafter, partial(push, session), is_listening)

        desk, courier = Desk(store, services), Courier(store, services, presence)
        stack.push_async_callback(courier.close)
        connections = Connections(desk, listeners, presence)
        stack.push_async_callback(connections.close)
        poller = Poller(desk, GitHubFeed(github), presence)
        stack.push_async_callback(poller.close)

        async def follow_chart() -> None:
            await presence.want({*JOBS, *duties(installation.chart)})
            await connections.follow_chart()
            await poller.follow_chart()

        await follow_chart()
        await courier.start()
        reloader = Reloader(chart_path, stamp, store, follow_chart)
        periodic = Periodic(store, presence, poller.sweep, courier.sweep, connections.sweep, reloader.check)

        # FastAPI's own documentation pages load scripts from elsewhere.
        app = FastAPI(
            title="Sayso", version=version("sayso"), redirect_slashes=False, docs_url=None, redoc_url=None
        )
        problems.install(app, rendering.not_found)
        stack.push_async_callback(mcp.install(app, desk).close)  # Routes are tried in order.
        routes.install(app, desk)
        stream.install(app, desk)
        health.install(
            app,
            store,
            connections.troubles,
            lambda: {"chart": reloader.trouble or "current", "github": poller.trouble},
        )
        callbacks.install(app, desk, team, poller)
        pages.install(app, desk)
        yield Sayso(app, store, courier, connections, poller, periodic.tick)
