"""One bot's calls to Mattermost's REST API, with each failure sorted by what it means for a retry."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import httpx
from mattermostautodriver.client import AsyncClient
from mattermostautodriver.exceptions import InvalidMattermostError, MattermostError, TooManyRequests

from sayso_core.ports import Blocked, Hopeless, Pauses, Setback, Unsure

Json = dict[str, Any]
_CALL_SECONDS = 15
# The driver logs every refusal as an error, even an expected 404.
logging.getLogger("mattermostautodriver.websocket").setLevel(logging.CRITICAL)


class Missing(Blocked):
    """404."""


class _Driver(AsyncClient):  # type: ignore[misc]
    """The driver builds its address from scheme, host and port, which leaves no room for a subpath."""

    url = ""


class MattermostApi:
    def __init__(
        self, name: str, token: str, url: str, transport: httpx.AsyncBaseTransport, clock: Callable[[], float]
    ) -> None:
        self.name = name
        self.token = token
        self.url = url
        unused = {"scheme": "", "url": "", "port": 0, "auth": None, "debug": False, "proxy": None}
        # The outbox owns waiting and retrying, so the driver does neither.
        self._driver = _Driver(
            unused | {"transport": transport, "request_timeout": _CALL_SECONDS, "max_retries": 0}
        )
        self._driver.url, self._driver.token = f"{url}/api/v4", token
        self._pauses = Pauses("Mattermost", clock)
        self._me: Json | None = None
        self._identifying = asyncio.Lock()

    async def me(self) -> Json:
        async with self._identifying:
            if self._me is None:
                self._me = dict(await self.get("/users/me"))
        return self._me

    async def get(self, path: str, **params: object) -> Any:
        return await self._call("get", path, Setback, params=params)

    async def send(self, method: str, path: str, body: object = None) -> Any:
        """For calls that are harmless to repeat."""
        return await self._call(method, path, Setback, options=body)

    async def create_post(self, post: Json) -> Json:
        return dict(await self._call("post", "/posts", Unsure, post["channel_id"], options=post))

    async def _call(
        self, method: str, path: str, unknown: type[Setback], limit: object = None, **request: Any
    ) -> Any:
        self._pauses.check(limit or path)
        try:
            return (await self._driver.make_request(method, path, **request)).json()
        except TooManyRequests as error:
            raise self._pauses.begin(error.retry_after or 1, limit or path) from None
        except (MattermostError, InvalidMattermostError) as error:
            raise self._sorted(error.status_code, getattr(error, "error_id", ""), unknown) from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout) as error:
            raise Setback(
                f"Mattermost cannot be reached at {self.url} ({error or type(error).__name__})."
            ) from None
        except (httpx.HTTPError, ValueError) as error:
            raise unknown(f"Mattermost did not answer ({type(error).__name__}).") from None

    def _sorted(self, status: int, error_id: str, unknown: type[Setback]) -> Setback:
        if status >= 500 and status != 501:
            return unknown(f"Mattermost failed ({status} {error_id}).")
        reason = f"Mattermost refused the {self.name} bot: {status} {error_id}".strip() + "."
        if status == 401:
            return Blocked(f"{reason} Put a working token for it in the chart.")
        if "deleted" in error_id or "archived" in error_id:
            return Blocked(f"{reason} Unarchive the channel.")
        if status in (403, 404):
            remedy = "Add the bot to the team and the channel: `sayso setup mattermost` does both."
            return (Missing if status == 404 else Blocked)(f"{reason} {remedy}")
        return Hopeless(reason) if status in (400, 413) else Blocked(f"{reason} Check mattermost.url.")
