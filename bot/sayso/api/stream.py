"""Wakes as server-sent events. Sending one acknowledges nothing."""

from collections.abc import AsyncIterator
from contextlib import suppress

from fastapi import FastAPI, Request, Response
from sse_starlette import EventSourceResponse, ServerSentEvent

from sayso.api.calls import call_of
from sayso_core import operations
from sayso_core.desk import Desk
from sayso_core.inbox import DEFAULT_LIMIT, Wake
from sayso_core.refusals import Refusal

_QUIET_SECONDS = 30


def install(app: FastAPI, desk: Desk) -> None:
    @app.get(
        "/v1/inbox/stream", response_class=EventSourceResponse, openapi_extra={"security": [{"seat": []}]}
    )
    async def stream_inbox(request: Request) -> Response:
        """Each unacknowledged wake as an event, then each new one. `Last-Event-ID` resumes."""
        call, resumed = call_of(request, "http"), request.headers.get("last-event-id") or None

        async def read(after: str | None, wait: float = 0) -> list[Wake]:
            return (await desk.call(operations.READ_INBOX, call, {"after": after, "wait": wait})).wakes

        async def events(wakes: list[Wake]) -> AsyncIterator[ServerSentEvent]:
            newest, sent = resumed, set[str]()
            with suppress(Refusal):  # The client hears why when it reconnects.
                while not desk.store.installation.signals.closed:
                    for wake in wakes:
                        newest = max(wake.id, newest or "", key=lambda ref: (len(ref), ref))
                        sent.add(wake.id)
                        yield ServerSentEvent(wake.model_dump_json(), event="wake", id=newest)
                    if not (wakes := await read(newest, _QUIET_SECONDS)):
                        # An older wake may have come to this copy from one that has gone.
                        unread = await read(resumed)
                        wakes = [wake for wake in unread if wake.id not in sent]
                        sent &= {wake.id for wake in unread} if len(unread) < DEFAULT_LIMIT else sent

        return EventSourceResponse(events(await read(resumed)))
