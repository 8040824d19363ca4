"""Holds each bot's Socket Mode connection, and turns a button press into its seat's answer."""

import asyncio
import logging
import re
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any

from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.authorization.async_authorize import AsyncAuthorize

from sayso_core import operations
from sayso_core.chart import Seat
from sayso_core.desk import Call, Desk
from sayso_core.ports import Setback
from sayso_core.refusals import Forbidden, NotFound, Refusal
from sayso_core.storage.transaction import Tx
from sayso_integrations.slack.api import Json, SlackApi
from sayso_integrations.slack.blocks import escape
from sayso_integrations.slack.surface import NAME, SlackSurface, bots_of

log = logging.getLogger(__name__)
bolt_log = logging.getLogger("slack")
bolt_log.setLevel(logging.ERROR)  # It warns that `authorize` overrides the client's token, as is intended.


class _Trusted(AsyncAuthorize):
    """The socket is already the app's own. This keeps Bolt from finding credentials in the environment."""

    def __init__(self) -> None:
        pass

    async def __call__(self, **_: Any) -> AuthorizeResult:
        return AuthorizeResult(enterprise_id=None, team_id=None)


@dataclass
class _Connection:
    handler: AsyncSocketModeHandler
    connecting: asyncio.Task[None]


class SlackListener:
    def __init__(self, desk: Desk, surface: SlackSurface) -> None:
        self._desk = desk
        self._surface = surface
        self._connections: dict[tuple[SlackApi, str], _Connection] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def follow_chart(self) -> None:
        """Connects the bots that the chart has now, and drops the others."""
        bots = bots_of(self._desk.store.installation.chart).items()
        await self._hold(
            {
                (self._surface.api(name), bot.app_token.get_secret_value())
                for name, bot in bots
                if bot.app_token
            }
        )

    async def close(self) -> None:
        await self._hold(set())
        for task in self._tasks:
            task.cancel()

    async def readiness(self) -> dict[str, bool]:
        return {
            f"{NAME}:{api.name}": await connection.handler.client.is_connected()
            for (api, _), connection in list(self._connections.items())
        }

    async def _hold(self, wanted: set[tuple[SlackApi, str]]) -> None:
        for key in wanted - self._connections.keys():
            self._connections[key] = self._connect(*key)
        for key in self._connections.keys() - wanted:
            connection = self._connections.pop(key)
            connection.connecting.cancel()
            await connection.handler.client.close()  # type: ignore[no-untyped-call]

    def _connect(self, api: SlackApi, app_token: str) -> _Connection:
        # By default Bolt acknowledges first, and a crash would then lose a press that looked accepted.
        app = AsyncApp(
            name=api.name,
            logger=bolt_log,
            client=api.client,
            authorize=_Trusted(),
            process_before_response=True,
        )

        @app.action(re.compile(r"choose-\d+"))
        async def press(ack: AsyncAck, body: Json) -> None:
            try:
                await self._answer(body)
            except Refusal as refusal:
                self._spawn(_explain(api, body, refusal))
            await ack()

        @app.event(re.compile(".*"))
        async def ignore() -> None:
            """Slack sends an event again and again unless some listener takes it."""

        handler = AsyncSocketModeHandler(app, app_token, ping_interval=5)
        return _Connection(handler, self._spawn(handler.client.connect()))  # type: ignore[no-untyped-call]

    async def _answer(self, body: Json) -> None:
        action, account = body["actions"][0], body["user"]["id"]
        installation, ask_id, choice = action["value"].split("/")
        if installation != self._desk.store.installation.id:
            raise NotFound("This card comes from another Sayso installation, so nothing was answered.")

        def identify(tx: Tx) -> Seat:
            seat = tx.chart.seat_of(NAME, account)
            if seat is None:
                raise Forbidden(f"Your Slack account ({account}) is not in Sayso's chart. Ask a maintainer.")
            return seat

        call = Call(identify, NAME, key=f"{NAME}:{action['action_ts']}:{action['value']}")
        await self._desk.call(operations.ANSWER, call, {"id": ask_id, "choice": choice})

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


async def _explain(api: SlackApi, body: Json, refusal: Refusal) -> None:
    outage = refusal.status == 503
    text = "Sayso could not record that. Press again in a moment." if outage else refusal.detail
    try:
        await api.write(
            "chat.postEphemeral",
            channel=body["channel"]["id"],
            user=body["user"]["id"],
            thread_ts=body.get("message", {}).get("thread_ts"),
            text=escape(text),
            parse="none",
        )
    except Setback as setback:
        log.warning("Could not explain a refused press: %s", setback)
