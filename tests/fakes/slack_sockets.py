"""Socket Mode: the websockets that apps hold open, and the envelopes sent down them."""

import asyncio
import secrets
import threading
import uuid
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

MAX_CONNECTIONS = 10
PING_SECONDS = 10


@dataclass
class Envelope:
    app_id: str
    type: str
    payload: dict
    retry_attempt: int = 0
    envelope_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    acked: threading.Event = field(default_factory=threading.Event)

    def frame(self):
        frame = {
            "envelope_id": self.envelope_id,
            "type": self.type,
            "payload": self.payload,
            "accepts_response_payload": False,
        }
        if self.type == "events_api":
            frame |= {
                "retry_attempt": self.retry_attempt,
                "retry_reason": "timeout" * bool(self.retry_attempt),
            }
        return frame


@dataclass(eq=False)
class Connection:
    app_id: str
    transport: asyncio.Transport
    loop: asyncio.AbstractEventLoop
    outgoing: asyncio.Queue = field(default_factory=asyncio.Queue)
    unacked: dict = field(default_factory=dict)

    def put(self, frame):
        """Queue a frame from any thread. None closes the socket."""
        self.loop.call_soon_threadsafe(self.outgoing.put_nowait, frame)


class Sockets:
    """Callers of the synchronous methods hold `state`."""

    def __init__(self, state):
        self._state = state
        self._tickets = {}
        self._connections = []

    def ticket(self, app_id):
        ticket = secrets.token_hex(8)
        self._tickets[ticket] = app_id
        return ticket

    def of(self, app_id):
        return [connection for connection in self._connections if connection.app_id == app_id]

    def send(self, envelope):
        """Hand the envelope to one of its app's sockets, each in turn. False if there is none."""
        for connection in self.of(envelope.app_id):
            self._connections.remove(connection)
            self._connections.append(connection)
            connection.unacked[envelope.envelope_id] = envelope
            connection.put(envelope.frame())
            return True
        return False

    def cut(self, abruptly):
        while self._connections:
            connection = self._connections.pop()
            if abruptly:
                connection.loop.call_soon_threadsafe(connection.transport.abort)
            else:
                connection.put(None)

    async def serve(self, request):
        app_id = self._tickets.get(request.query.get("ticket"))
        if app_id is None:
            return web.Response(status=401)
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        connection = Connection(app_id, request.transport, asyncio.get_running_loop())
        self._admit(connection)
        writer = asyncio.create_task(_write(socket, connection.outgoing))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._acknowledge(connection, frame.json().get("envelope_id"))
        finally:
            with self._state:
                if connection in self._connections:
                    self._connections.remove(connection)
                self._state.notify_all()
            connection.put(None)
            await writer
        return socket

    def _admit(self, connection):
        with self._state:
            count = len(self.of(connection.app_id)) + 1
            if count > MAX_CONNECTIONS:
                connection.put({"type": "disconnect", "reason": "too_many_websockets"})
                connection.put(None)
                return
            info = {"app_id": connection.app_id}
            connection.put({"type": "hello", "num_connections": count, "connection_info": info})
            self._connections.append(connection)
            self._state.notify_all()

    def _acknowledge(self, connection, envelope_id):
        with self._state:
            if envelope := connection.unacked.pop(envelope_id, None):
                envelope.acked.set()
            self._state.notify_all()


async def _write(socket, outgoing):
    with suppress(ConnectionError):
        while True:
            try:
                async with asyncio.timeout(PING_SECONDS):
                    frame = await outgoing.get()
            except TimeoutError:
                await socket.ping()
                continue
            if frame is None:
                await socket.close()
                return
            await socket.send_json(frame)
