"""Socket Mode: the websockets that apps hold open, and the envelopes sent down them."""

import secrets
import threading
import uuid
from dataclasses import dataclass, field

from tests.fakes.service import Sockets

MAX_CONNECTIONS = 10


@dataclass
class Envelope:
    app_id: str
    type: str
    payload: dict
    retry_attempt: int = 0
    envelope_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    acked: threading.Event = field(default_factory=threading.Event)
    response: dict | None = None

    def frame(self):
        frame = {
            "envelope_id": self.envelope_id,
            "type": self.type,
            "payload": self.payload,
            "accepts_response_payload": self.payload["type"] == "view_submission",
        }
        if self.type == "events_api":
            frame |= {
                "retry_attempt": self.retry_attempt,
                "retry_reason": "timeout" * bool(self.retry_attempt),
            }
        return frame


class SocketMode(Sockets):
    def __init__(self, state):
        super().__init__(state)
        self._tickets = {}
        self._bot_users = {}
        self._unacked = {}

    def ticket(self, bot):
        ticket = secrets.token_hex(8)
        self._tickets[ticket] = bot
        self._bot_users[bot.app_id] = bot.user_id
        return ticket

    def send(self, envelope):
        """Hand the envelope to one of its app's sockets, each in turn. False if there is none."""
        for connection in self.of(self._bot_users.get(envelope.app_id)):
            self._connections.remove(connection)
            self._connections.append(connection)
            self._unacked[connection, envelope.envelope_id] = envelope
            connection.put(envelope.frame())
            return True
        return False

    def _may_upgrade(self, request):
        return request.query.get("ticket") in self._tickets

    def _opened(self, connection, request):
        bot = self._tickets[request.query["ticket"]]
        connection.user_id = bot.user_id
        count = len(self.of(bot.user_id))
        if count > MAX_CONNECTIONS:
            connection.put({"type": "disconnect", "reason": "too_many_websockets"})
            self._drop(connection)
        else:
            info = {"app_id": bot.app_id}
            connection.put({"type": "hello", "num_connections": count, "connection_info": info})

    def _received(self, connection, frame):
        if envelope := self._unacked.pop((connection, frame.get("envelope_id")), None):
            envelope.response = frame.get("payload")
            envelope.acked.set()
