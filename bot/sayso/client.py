"""Calls a running server. A POST carries an idempotency key, so repeating it after a lost reply is safe."""

import math
import time
import uuid
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, urlsplit

import httpx

DEFAULT_URL = "http://127.0.0.1:8470"
_LONGEST_POLL = 50
_RETRY_DELAYS = (0.2, 0.5, 1, 2, 4, 8, 15)
Json = dict[str, Any]


class Refused(Exception):
    def __init__(self, problem: Json) -> None:
        super().__init__(problem["detail"])
        self.problem = problem


class Unreachable(Exception):
    pass


def path_of(*segments: str) -> str:
    if not all(segment.strip(" .") for segment in segments):
        raise ValueError("an id or a name is empty")
    return "/v1/" + "/".join(quote(segment, safe="", errors="replace") for segment in segments)


class Client:
    def __init__(self, url: str, token: str, run: str | None = None) -> None:
        self._url = url
        self._reached = False
        headers = {"Authorization": f"Bearer {token}"} | ({"Sayso-Run": run} if run else {})
        local = urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")  # A proxy has no business there.
        self._http = httpx.Client(
            base_url=url,
            headers={
                name: value.encode(errors="replace").decode("latin-1") for name, value in headers.items()
            },
            timeout=httpx.Timeout(75, connect=5),
            trust_env=not local,
            verify=url.startswith("https:"),  # Loading the certificates takes longer than a whole call.
        )

    def get(self, path: str, /, **query: object) -> Json:
        return self._send("GET", path, params=_given(query))

    def post(self, path: str, body: Json | None = None, **query: object) -> Json:
        key = {"Idempotency-Key": uuid.uuid4().hex}
        return self._send("POST", path, params=_given(query), json=_given(body or {}), headers=key)

    def wait(self, path: str, done: Callable[[Json], bool], seconds: float = math.inf) -> Json:
        """Polls until `done` or the time is up, and returns the last reply."""
        deadline = time.monotonic() + seconds
        while True:
            reply = self.get(
                path, wait=min(max(deadline - time.monotonic(), 0), _LONGEST_POLL) * self._reached
            )
            if done(reply) or time.monotonic() >= deadline:
                return reply

    def _send(self, method: str, path: str, **request: Any) -> Json:
        for delay in (*_RETRY_DELAYS, None):
            try:
                reply = self._http.request(method, path, **request)
                break
            except httpx.TransportError as error:
                # A server that was there may be restarting. One that never was is not worth waiting for.
                self._reached |= isinstance(
                    error, httpx.ReadError | httpx.ReadTimeout | httpx.RemoteProtocolError
                )
                if delay is None or not self._reached:
                    remedy = "Start it with `sayso serve`, or point SAYSO_URL at it."
                    raise Unreachable(f"No Sayso server answers at {self._url} ({error}). {remedy}") from None
                time.sleep(delay)
        self._reached = True
        media_type = reply.headers.get("content-type", "")
        if media_type.startswith("application/problem+json"):
            raise Refused(reply.json())
        if not reply.is_success or not media_type.startswith("application/json"):
            raise Unreachable(
                f"{self._url} answered {reply.status_code}, and not as Sayso does. Check SAYSO_URL."
            )
        return dict(reply.json())


def _given(values: Json) -> Json:
    return {name: value for name, value in values.items() if value is not None}
