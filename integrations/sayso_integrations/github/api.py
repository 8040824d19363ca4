"""One identity's calls to GitHub, with each failure sorted by what it means for a retry."""

import asyncio
import json
import re
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from datetime import datetime
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

from github import Auth, Github

from sayso_core.chart.schema import GitHubBot
from sayso_core.ports import Blocked, Gone, Hopeless, Pauses, Setback, Unsure

Json = dict[str, Any]
_NEXT_PAGE = re.compile(r'<([^>]+)>;\s*rel="next"')
_RENEW_EARLY_SECONDS = 120


class Missing(Blocked):
    """404, which GitHub also says of what a token may not see."""


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict[str, str]
    body: Any


def seconds(stamp: str) -> float:
    return datetime.fromisoformat(stamp).timestamp()


class GitHubApi:
    def __init__(
        self, bot: GitHubBot, repo: str, api_url: str, threads: Executor, clock: Callable[[], float]
    ) -> None:
        self._bot, self._repo, self._api_url = bot, repo, api_url
        self._threads, self._clock = threads, clock
        self._local = threading.local()
        self._login: str | None = None
        self._pauses = Pauses("GitHub", clock)
        self._token, self._renew_at = "", 0.0
        self._renewing = asyncio.Lock()
        self.app_permissions: dict[str, str] | None = None
        self._next_write = 0.0
        # GitHub's own cloud asks for a second between writes. Enterprise Server has no limits by default.
        host = urlsplit(api_url).hostname or ""
        self._write_gap = 1.0 if host == "api.github.com" or host.endswith(".ghe.com") else 0.0

    async def login(self) -> str:
        """In lower case, like every login that Sayso compares."""
        if self._login is None and self._bot.app_id:
            self._login = (await self._request(self._jwt(), "GET", "/app")).body["slug"] + "[bot]"
        elif self._login is None:
            self._login = (await self.call("GET", "/user")).body["login"]
        return str(self._login).lower()

    async def pages(self, path: str, **query: object) -> AsyncIterator[Json]:
        async for entry in self.pages_from(await self.call("GET", path, query | {"per_page": 100})):
            yield entry

    async def pages_from(self, reply: Reply) -> AsyncIterator[Json]:
        while True:
            for entry in reply.body or []:
                yield entry
            if not (following := _NEXT_PAGE.search(reply.headers.get("link", ""))):
                return
            reply = await self.call("GET", following[1])

    async def call(
        self,
        verb: str,
        path: str,
        query: Json | None = None,
        body: Json | None = None,
        *,
        also: tuple[int, ...] = (),
        etag: str | None = None,
    ) -> Reply:
        """Raises a setback for any status but success and those in `also`."""
        if verb != "GET":
            start = max(self._clock(), self._next_write)
            self._next_write = start + self._write_gap
            await asyncio.sleep(start - self._clock())
        headers = await self._credentials() | ({"If-None-Match": etag} if etag else {})
        reply = await self._request(headers, verb, path, query, body, (*also, 401))
        if reply.status == 401:
            self._renew_at = 0  # An app's token may have been ended early.
            raise self._sorted(verb, path, reply)
        return reply

    async def _credentials(self) -> dict[str, str]:
        if self._bot.token:
            return {"Authorization": f"token {self._bot.token.get_secret_value()}"}
        async with self._renewing:
            if self._clock() >= self._renew_at:
                installation = self._bot.installation_id
                if installation is None:
                    path = f"/repos/{self._repo}/installation"
                    installation = (await self._request(self._jwt(), "GET", path)).body["id"]
                made = await self._request(
                    self._jwt(), "POST", f"/app/installations/{installation}/access_tokens"
                )
                lifetime = seconds(made.body["expires_at"]) - _their_time(made)
                self._token, self.app_permissions = made.body["token"], made.body.get("permissions", {})
                self._renew_at = self._clock() + max(lifetime - _RENEW_EARLY_SECONDS, lifetime / 2)
        return {"Authorization": f"token {self._token}"}

    def _jwt(self) -> dict[str, str]:
        key = self._bot.private_key.get_secret_value() if self._bot.private_key else ""
        try:
            return {"Authorization": f"Bearer {Auth.AppAuth(self._bot.app_id or '', key).token}"}
        except Exception:  # Each library beneath has its own error for a key that it cannot read.
            raise Blocked(
                "The GitHub App's private_key cannot be read. Give the whole of its .pem file."
            ) from None

    async def _request(
        self,
        headers: dict[str, str],
        verb: str,
        path: str,
        query: Json | None = None,
        body: Json | None = None,
        also: tuple[int, ...] = (),
    ) -> Reply:
        self._pauses.check()
        loop = asyncio.get_running_loop()
        try:
            reply = await loop.run_in_executor(self._threads, self._send, headers, verb, path, query, body)
        except OSError as error:
            raise (Setback if verb == "GET" else Unsure)(
                f"GitHub did not answer ({type(error).__name__})."
            ) from None
        if (pause := _pause(reply)) is not None:
            raise self._pauses.begin(pause)
        if reply.status in also or reply.status in (200, 201, 204):
            return reply
        raise self._sorted(verb, path, reply)

    def _send(
        self, headers: dict[str, str], verb: str, path: str, query: Json | None, body: Json | None
    ) -> Reply:
        # A client that threads share can mix up their requests, and its default retries repeat POSTs.
        if not hasattr(self._local, "requester"):
            client = Github(
                base_url=self._api_url, retry=None, seconds_between_requests=None, seconds_between_writes=None
            )
            self._local.requester = client.requester
        try:
            status, replied, text = self._local.requester.requestJson(verb, path, query, headers, body)
        except RuntimeError:  # It was a redirect that PyGithub would not follow.
            return Reply(301, {}, None)
        try:
            return Reply(status, replied, json.loads(text))
        except ValueError:  # A success that cannot be read, such as a proxy's page, is no success.
            return Reply(502 if status in (200, 201) else status, replied, None)

    def _sorted(self, verb: str, path: str, reply: Reply) -> Setback:
        status, message = reply.status, _message(reply)
        reason = (
            f"GitHub answered {verb} {urlsplit(path).path} with {status} {message}".strip().rstrip(".") + "."
        )
        if status == 401:
            return Blocked(f"{reason} Put working credentials in the chart.")
        if status == 403 and "locked" in message.lower():
            return Blocked(f"{reason} Unlock the issue.")
        if status in (403, 404):
            return (Missing if status == 404 else Blocked)(
                f"{reason} Let it read the repository and write issues."
            )
        if status == 410 and "disabled" in message:
            return Blocked(f"{reason} Turn issues on in the repository's settings.")
        if (status == 410 or 300 <= status < 400) and re.search(r"/issues/\d", path):
            return Gone("was deleted" if status == 410 else "has moved")
        if 300 <= status < 400:
            return Blocked(f"{reason} The repository has moved; put its new name in the chart.")
        if 400 <= status < 500 and status != 408:
            return Hopeless(reason)
        return Setback(reason) if verb == "GET" else Unsure(reason)


def _message(reply: Reply) -> str:
    return str(reply.body.get("message", ""))[:200] if isinstance(reply.body, dict) else ""


def _their_time(reply: Reply) -> float:
    return (
        parsedate_to_datetime(reply.headers["date"]).timestamp() if "date" in reply.headers else time.time()
    )


def _pause(reply: Reply) -> float | None:
    if reply.status not in (403, 429):
        return None
    if "retry-after" in reply.headers:
        return float(reply.headers["retry-after"])
    if reply.headers.get("x-ratelimit-remaining") == "0":
        return float(reply.headers["x-ratelimit-reset"]) - _their_time(reply)
    return 60 if reply.status == 429 or "rate limit" in _message(reply).lower() else None
