"""Calls a running server, from sync or async code. It imports nothing of the server."""

import time
from typing import Any, Self

import httpx

from sayso.client.flows import DEFAULT_URL, Flow, Json, R, Refused, Unreachable
from sayso.client.waiting import Waiting

__all__ = ["DEFAULT_URL", "AsyncClient", "Client", "Json", "Refused", "Unreachable"]


class Client(Waiting):
    """One method for each operation. Each returns the reply, or raises `Refused` or `Unreachable`."""

    def _open(self, **settings: Any) -> None:
        self._http = httpx.Client(**settings)

    def _drive(self, flow: Flow[R]) -> R:
        outcome: httpx.Response | httpx.TransportError | None = None
        while True:
            try:
                step, outcome = flow.send(outcome), None
                if isinstance(step, httpx.Request):
                    outcome = self._http.send(step)
                else:
                    time.sleep(step)
            except httpx.TransportError as error:
                outcome = error
            except StopIteration as done:
                result: R = done.value
                return result

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient(Waiting):
    """The same methods, to be awaited."""

    def _open(self, **settings: Any) -> None:
        self._http = httpx.AsyncClient(limits=httpx.Limits(max_connections=None), **settings)

    async def _drive(self, flow: Flow[R]) -> R:
        from asyncio import sleep  # Importing it would slow every command's start.

        outcome: httpx.Response | httpx.TransportError | None = None
        while True:
            try:
                step = flow.send(outcome)
                outcome = await (self._http.send(step) if isinstance(step, httpx.Request) else sleep(step))
            except httpx.TransportError as error:
                outcome = error
            except StopIteration as done:
                result: R = done.value
                return result

    async def aclose(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
