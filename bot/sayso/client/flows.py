"""The client's logic, which does no I/O: a flow yields requests and pauses, and a driver carries them out."""

import os
import re
import time
import uuid
from collections.abc import Callable, Coroutine, Generator
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, Self, TypeVar, overload
from urllib.parse import quote, urlsplit

import httpx

if TYPE_CHECKING:
    from sayso.client import AsyncClient, Client

DEFAULT_URL = "http://127.0.0.1:8470"
P = ParamSpec("P")
R = TypeVar("R")
Json = dict[str, Any]
Step = httpx.Request | float
Flow = Generator[Step, httpx.Response | httpx.TransportError | None, R]
_PASSING = (502, 503, 504)
_TIMEOUT = httpx.Timeout(75, connect=5).as_dict()


class Refused(Exception):
    """Sayso said no. `code` is stable, and `problem` is the whole RFC 9457 document."""

    def __init__(self, problem: Json) -> None:
        super().__init__(problem["detail"])
        self.problem = problem
        self.code: str = problem["code"]

    def __reduce__(self) -> tuple[type, tuple[Json]]:
        return Refused, (self.problem,)


class Unreachable(Exception):
    """No Sayso answered. A write may have been made all the same; repeat it with the same `key`."""


class Method(Generic[P, R]):
    """A flow as a method: it returns the result on a `Client`, and an awaitable on an `AsyncClient`."""

    def __init__(self, flow: Callable[Concatenate[Any, P], Flow[R]]) -> None:
        self.flow = flow
        self.__doc__ = flow.__doc__

    @overload
    def __get__(self, client: None, owner: type) -> Self: ...
    @overload
    def __get__(self, client: "Client", owner: type) -> Callable[P, R]: ...
    @overload
    def __get__(self, client: "AsyncClient", owner: type) -> Callable[P, Coroutine[Any, Any, R]]: ...
    def __get__(self, client: Any, owner: type) -> Any:
        if client is None:
            return self
        return wraps(self.flow)(lambda *given, **named: client._drive(self.flow(client, *given, **named)))


class Connection:
    """`url`, `token` and `run` default to SAYSO_URL, SAYSO_TOKEN and SAYSO_RUN.

    A call is retried for `patience` seconds while the server is away, or `first_patience` if it has never
    answered this client.
    """

    def __init__(
        self,
        url: str | None = None,
        token: str | None = None,
        run: str | None = None,
        *,
        patience: float = 30,
        first_patience: float = 5,
    ) -> None:
        self.url = (url or os.environ.get("SAYSO_URL") or DEFAULT_URL).rstrip("/")
        if not re.match("https?://", self.url):
            raise ValueError("the address must start with http:// or https://")
        if urlsplit(self.url).port == 0:  # Reading it refuses one past 65535, which would wrap around.
            raise ValueError("the address cannot have port 0")
        token = (token or os.environ.get("SAYSO_TOKEN", "")).strip()
        headers = {
            "Authorization": f"Bearer {token}".strip(),
            "Sayso-Run": run or os.environ.get("SAYSO_RUN"),
        }
        if not all(value.isprintable() for value in headers.values() if value):
            raise ValueError("the token or the run's name holds a line break or a control character")
        self._headers = {name: value.encode(errors="replace") for name, value in headers.items() if value}
        self._patience, self._first_patience = patience, first_patience
        self._reached = False
        self._open(
            trust_env=urlsplit(self.url).hostname not in ("127.0.0.1", "localhost", "::1"),  # No proxy there.
            verify=self.url.startswith("https:"),  # Loading the certificates takes longer than a whole call.
        )

    def _open(self, **settings: Any) -> None:
        raise NotImplementedError

    def _call(self, method: str, route: str, arguments: Json) -> Flow[Any]:
        """`arguments` are a method's own."""
        given = {name.rstrip("_"): value for name, value in arguments.items() if value is not None}
        del given["self"]
        path = re.sub(r"\{(\w+)\}", lambda found: _segment(given.pop(found[1])), route)
        return Connection.call.flow(self, method, path, given, key=given.pop("key", None))

    @Method
    def call(self, method: str, path: str, given: Json, *, key: str | None = None) -> Flow[Any]:
        """Call any route. It carries an idempotency key, so repeating it after a lost reply is safe."""
        url, headers = (
            self.url + path,
            self._headers | {"Idempotency-Key": (key or uuid.uuid4().hex).encode()},
        )
        content: Json = {"json": given} if method == "POST" else {"params": given}
        raw = [(name.encode(), value) for name, value in headers.items()]
        request = httpx.Request(method, url, headers=raw, extensions={"timeout": _TIMEOUT}, **content)
        delay, failing_since = 0.1, None
        while True:
            reply = yield request
            assert reply is not None
            # A connection that broke had a server behind it, which may be restarting.
            self._reached |= not isinstance(reply, httpx.ConnectError | httpx.ConnectTimeout)
            is_passing = isinstance(reply, httpx.TransportError) or reply.status_code in _PASSING
            failing_since = failing_since or time.monotonic()
            patience = self._patience if self._reached else self._first_patience
            if not is_passing or time.monotonic() + delay > failing_since + patience:
                return self._read(reply)
            yield delay
            delay = min(delay * 2, 2.0)

    def _read(self, reply: httpx.Response | httpx.TransportError) -> Any:
        if isinstance(reply, httpx.TransportError):
            remedy = "Start it with `sayso serve`, or point SAYSO_URL at it."
            raise Unreachable(f"No Sayso server answers at {self.url} ({reply}). {remedy}")
        media_type = reply.headers.get("content-type", "")
        if media_type.startswith("application/problem+json"):
            raise Refused(reply.json())
        if not reply.is_success or not media_type.startswith("application/json"):
            raise Unreachable(
                f"{self.url} answered {reply.status_code}, and not as Sayso does. Check SAYSO_URL."
            )
        return reply.json()


def _segment(value: str) -> str:
    if not value.strip(" ."):
        raise ValueError("an id or a name is empty")
    return quote(value, safe="", errors="replace")
