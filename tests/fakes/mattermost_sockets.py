"""Mattermost's websocket: numbered events, and resuming where a dropped connection left off."""

import time
from collections import deque
from dataclasses import dataclass, field

from tests.fakes.mattermost_team import ID, VERSION, bearer, new_id, refusal
from tests.fakes.service import Connection, Sockets

MAX_SENT = 128
MAX_QUEUED = 256
AUTHENTICATION_SECONDS = 5


@dataclass(eq=False)
class Stream:
    """What one connection id stands for. It outlives its socket."""

    user_id: str
    connection: Connection | None
    id: str = field(default_factory=new_id)
    seq: int = 0
    sent: deque = field(default_factory=lambda: deque(maxlen=MAX_SENT))
    queued: list = field(default_factory=list)

    def send(self, event):
        self.sent.append(event | {"seq": self.seq})
        self.connection.put(self.sent[-1])
        self.seq += 1

    def greet(self):
        self.id, self.seq = new_id(), 0
        self.sent.clear()
        data = {"connection_id": self.id, "server_version": VERSION}
        self.send(_event("hello", data, user_id=self.user_id))

    def resume(self, connection, seq):
        self.connection = connection
        if seq == self.seq or any(frame["seq"] == seq for frame in self.sent):
            for frame in self.sent:
                if frame["seq"] >= seq:
                    connection.put(frame)
        else:
            self.greet()
        while self.queued:
            self.send(self.queued.pop(0))


class EventSockets(Sockets):
    ping_seconds = 60

    def __init__(self, state):
        super().__init__(state)
        self.tokens = {}
        self._streams = []

    def publish(self, channel, name, data, mentioned=()):
        for stream in [stream for stream in self._streams if stream.user_id in channel.members]:
            # Each recipient learns only whether it was mentioned itself.
            own = {"mentions": f'["{stream.user_id}"]'} if stream.user_id in mentioned else {}
            event = _event(name, data | own, channel_id=channel.id)
            if stream.connection:
                stream.send(event)
            elif len(stream.queued) < MAX_QUEUED:
                stream.queued.append(event)
            else:
                self._streams.remove(stream)

    def forget(self):
        self.cut(abruptly=True)
        self._streams.clear()

    def _opened(self, connection, request):
        user_id = self.tokens.get(bearer(request))
        wanted, seq = request.query.get("connection_id"), request.query.get("sequence_number", "")
        if user_id is None:
            # A bad token is not refused: the socket opens, says nothing and is closed later.
            connection.loop.call_later(AUTHENTICATION_SECONDS, self._drop_if_anonymous, connection)
        elif wanted and not (ID.fullmatch(wanted) and seq.isdecimal()):
            self._drop(connection, abruptly=True)
        elif idle := [s for s in self._streams if (s.id, s.user_id, s.connection) == (wanted, user_id, None)]:
            connection.user_id = user_id
            idle[0].resume(connection, int(seq))
        else:
            self._start(connection, user_id)

    def _received(self, connection, frame):
        action, seq = frame.get("action"), frame.get("seq", 0)
        if not action or seq <= 0:
            self._fail(connection, seq, 400, "bad_seq" if action else "no_action")
        elif action == "authentication_challenge":
            if connection.user_id:
                return
            if user_id := self.tokens.get(frame.get("data", {}).get("token")):
                self._start(connection, user_id)
                connection.put({"status": "OK", "seq_reply": seq})
            else:
                self._drop(connection, abruptly=True)
        elif action != "ping":
            self._fail(connection, seq, 500, "bad_action")
        elif connection.user_id:
            data = {"text": "pong", "version": VERSION, "server_time": time.time_ns() // 10**6, "node_id": ""}
            connection.put({"status": "OK", "seq_reply": seq, "data": data})

    def _start(self, connection, user_id):
        connection.user_id = user_id
        self._streams.append(Stream(user_id, connection))
        self._streams[-1].greet()

    def _fail(self, connection, seq, status, reason):
        if connection.user_id:
            error = refusal(status, f"api.web_socket_router.{reason}.app_error").body
            connection.put({"status": "FAIL", "seq_reply": seq, "error": error})

    def _drop(self, connection, abruptly=False):
        super()._drop(connection, abruptly)
        for stream in self._streams:
            if stream.connection is connection:
                stream.connection = None

    def _drop_if_anonymous(self, connection):
        with self._state:
            if connection.user_id is None:
                self._drop(connection, abruptly=True)


def _event(name, data, user_id="", channel_id=""):
    broadcast = {"omit_users": None, "user_id": user_id, "channel_id": channel_id, "team_id": ""}
    return {
        "event": name,
        "data": data,
        "broadcast": broadcast | {"connection_id": "", "omit_connection_id": ""},
    }
