"""One token's calls to GitHub, with each failure sorted by what it means for a retry."""

import asyncio
import json
import re
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from github import Auth, Github

from sayso_core.ports import Blocked, Hopeless, Pauses, Setback, Unsure

Json = dict[str, Any]
_NEXT_PAGE = re.compile(r'<([^>]+)>;\s*rel="next"')


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict[str, str]
    body: Any


class GitHubApi:
    def __init__(self, token: str, api_url: str, threads: Executor, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._token = token
        self._api_url = api_url
        self._threads = threads
        self._local = threading.local()
        self._login: str | None = None
        self._pauses = Pauses("GitHub", clock)
        self._next_write = 0.0
        # GitHub's own cloud asks for a second between writes. Enterprise Server has no limits by default.
        host = urlsplit(api_url).hostname or ""
        self._write_gap = 1.0 if host == "api.github.com" or host.endswith(".ghe.com") else 0.0

    async def login(self) -> str:
        if self._login is None:
            self._login = (await self.call("GET", "/user")).body["login"]
        return self._login

    async def pages(self, path: str, **query: object) -> AsyncIterator[Json]:
        reply = await self.call("GET", path, query | {"per_page": 100})
        while True:
            for entry in reply.body:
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
    ) -> Reply:
        """Raises a setback for any status but success and those in `also`."""
        unknown = Setback if verb == "GET" else Unsure
        if verb != "GET":
            start = max(self._clock(), self._next_write)
            self._next_write = start + self._write_gap
            await asyncio.sleep(start - self._clock())
        self._pauses.check()
        try:
            reply = await asyncio.get_running_loop().run_in_executor(
                self._threads, self._send, verb, path, query, body
            )
        except (
            OSError,
            RuntimeError,
        ) as error:  # The errors of `requests`, and a redirect that PyGithub refused.
            raise unknown(f"GitHub did not answer ({type(error).__name__}).") from None
        if reply.status in also or (
            reply.status == (201 if verb == "POST" else 200) and reply.body is not None
        ):
            return reply
        if (pause := _pause(reply)) is not None:
            raise self._pauses.begin(pause)
        raise _sorted(f"{verb} {urlsplit(path).path}", reply, unknown)

    def _send(self, verb: str, path: str, query: Json | None, body: Json | None) -> Reply:
        # A client that threads share can mix up their requests, and its default retries repeat POSTs.
        if not hasattr(self._local, "requester"):
            self._local.requester = Github(
                auth=Auth.Token(self._token),
                base_url=self._api_url,
                retry=None,
                seconds_between_requests=None,
                seconds_between_writes=None,
            ).requester
        status, headers, text = self._local.requester.requestJson(verb, path, query, input=body)
        try:
            return Reply(status, headers, json.loads(text))
        except ValueError:
            return Reply(status, headers, None)


def _message(reply: Reply) -> str:
    return str(reply.body.get("message", ""))[:200] if isinstance(reply.body, dict) else ""


def _pause(reply: Reply) -> float | None:
    if reply.status not in (403, 429):
        return None
    if "retry-after" in reply.headers:
        return float(reply.headers["retry-after"])
    if reply.headers.get("x-ratelimit-remaining") == "0":
        return float(reply.headers["x-ratelimit-reset"]) - time.time()
    return 60 if reply.status == 429 or "rate limit" in _message(reply).lower() else None


def _sorted(request: str, reply: Reply, unknown: type[Setback]) -> Setback:
    reason = f"GitHub answered {request} with {reply.status} {_message(reply)}".strip().rstrip(".") + "."
    if reply.status == 401:
        return Blocked(f"{reason} Put a working token in the chart.")
    if reply.status in (403, 404):
        return Blocked(
            f"{reason} Check that it exists and is not locked, and that the token may write issues."
        )
    if reply.status == 410 and "disabled" in _message(reply):
        return Blocked(f"{reason} Turn issues on in the repository's settings.")
    if 300 <= reply.status < 400:
        return Hopeless(f"{reason} The issue or the repository has moved.")
    return Hopeless(reason) if 400 <= reply.status < 500 and reply.status != 408 else unknown(reason)
