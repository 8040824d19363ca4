"""One Socket Mode connection: envelopes go to Bolt, and are acknowledged only when it has finished with them.

Bolt's own handler would reconnect by itself at a fixed pace, and never say that there had been a gap.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp
from slack_bolt import BoltResponse

from sayso_core.ports import Blocked, Setback
from sayso_integrations.slack.api import Json

HEARTBEAT_SECONDS = 10.0
_HANDOVER_SECONDS = 15


class Socket:
    def __init__(
        self, dispatch: Callable[[Json], Awaitable[BoltResponse]], connected: Callable[[], None]
    ) -> None:
        self._dispatch = dispatch
        self._connected = connected
        self.retired: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def hold(self, session: aiohttp.ClientSession, url: str, proxy: str | None) -> None:
        """Ends when the socket does. `retired` resolves sooner if Slack asks for a new one."""
        try:
            async with (
                session.ws_connect(url, heartbeat=HEARTBEAT_SECONDS, proxy=proxy) as socket,
                asyncio.timeout(None) as handover,
                asyncio.TaskGroup() as handling,
            ):
                async for frame in socket:
                    envelope = frame.json() if frame.type is aiohttp.WSMsgType.TEXT else {}
                    if envelope.get("type") == "hello":
                        self._connected()
                    elif envelope.get("reason") == "link_disabled":
                        self._retire(
                            Blocked("Socket Mode is off for this app. Turn it on in the app's settings.")
                        )
                    elif envelope.get("type") == "disconnect":
                        # Presses may come here until the next one is up.
                        self._retire(None)
                        handover.reschedule(asyncio.get_running_loop().time() + _HANDOVER_SECONDS)
                    elif "envelope_id" in envelope:
                        handling.create_task(self._handle(socket, envelope))
        except (aiohttp.ClientError, OSError) as error:  # Its text would hold the socket's address, a secret.
            self._retire(Setback(f"The socket failed ({type(error).__name__})."))
        finally:
            self._retire(Setback("The socket closed."))

    async def _handle(self, socket: aiohttp.ClientWebSocketResponse, envelope: Json) -> None:
        response = await self._dispatch(envelope["payload"])
        if response.status == 200:
            reply = {"payload": json.loads(response.body)} if response.body else {}
            with suppress(aiohttp.ClientError, OSError):
                await socket.send_json({"envelope_id": envelope["envelope_id"], **reply})

    def _retire(self, setback: Setback | None) -> None:
        if not self.retired.done():
            self.retired.set_exception(setback) if setback else self.retired.set_result(None)
