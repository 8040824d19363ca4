"""The client's methods that take several calls."""

import math
import time
from collections.abc import Callable
from typing import Unpack

from sayso.client.flows import Flow, Method, R, Refused, Unreachable
from sayso.client.operations import Operations
from sayso.client.shapes import AskArguments, AskView, Inbox

_LONGEST_POLL = 50


class Waiting(Operations):
    @Method
    def ask_and_wait(
        self, *, timeout: float | None = None, key: str | None = None, **ask: Unpack[AskArguments]
    ) -> Flow[AskView]:
        """Ask, and return the ask once it ends, however often the server restarts. See `wait`."""
        made = yield from Operations.ask.flow(self, key=key, **ask)
        return (yield from Waiting.wait.flow(self, made["id"], timeout=timeout))

    @Method
    def wait(self, id: str, *, timeout: float | None = None) -> Flow[AskView]:
        """Return the ask once it ends, or still open after `timeout` seconds."""
        return self._until(
            lambda wait: Operations.get_ask.flow(self, id, wait=wait),
            lambda ask: ask["status"] != "open",
            timeout,
        )

    @Method
    def wait_for_wakes(self, *, after: str | None = None, timeout: float | None = None) -> Flow[Inbox]:
        """Return the unacknowledged wakes once there are any, or none after `timeout` seconds."""
        return self._until(
            lambda wait: Operations.read_inbox.flow(self, wait=wait, after=after),
            lambda inbox: bool(inbox["wakes"]),
            timeout,
        )

    def _until(
        self, poll: Callable[[float], Flow[R]], done: Callable[[R], bool], timeout: float | None
    ) -> Flow[R]:
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        # The first call waits for nothing, so that a later outage is known to be only that.
        while True:
            try:
                seconds = min(max(deadline - time.monotonic(), 0), _LONGEST_POLL) * self._reached
                reply = yield from _until_then(poll(seconds), deadline)
            except (Unreachable, Refused) as error:
                is_an_outage = isinstance(error, Unreachable) or error.code == "unavailable"
                if (
                    not (is_an_outage and (self._reached or self._first_patience))
                    or time.monotonic() >= deadline
                ):
                    raise
                yield 1.0
            else:
                if done(reply) or time.monotonic() >= deadline:
                    return reply


def _until_then(flow: Flow[R], deadline: float) -> Flow[R]:
    """Gives up, rather than pause for another try, once the deadline has passed."""
    try:
        step = next(flow)
        while not isinstance(step, float) or time.monotonic() < deadline:
            step = flow.send((yield step))
    except StopIteration as done:
        result: R = done.value
        return result
    raise Unreachable("The Sayso server was still away when the time ran out.")
