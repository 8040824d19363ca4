"""A Slack workspace for the real Slack clients to talk to."""

import json
import math
import secrets
from contextlib import suppress
from copy import deepcopy

from aiohttp import web

from tests.fakes import slack_markup
from tests.fakes.service import Call, FakeService, Fault, locked
from tests.fakes.slack_methods import MethodCall
from tests.fakes.slack_sockets import Envelope, Sockets
from tests.fakes.slack_workspace import TEAM_DOMAIN, TEAM_ID, Bot, Workspace

ALL = frozenset(
    {
        "chat:write",
        "channels:history",
        "channels:read",
        "groups:history",
        "groups:read",
        "im:history",
        "im:read",
        "im:write",
    }
)
ACK_SECONDS = 3


class FakeSlack(FakeService):
    """Messages are handed out as snapshots in Slack's shape, plus the id of their `channel`."""

    def __init__(self):
        super().__init__()
        self.page_size = 5
        self.clock_skew = 0
        self._sockets = Sockets(self._state)
        self._workspace = Workspace(self._sockets, lambda: self.clock_skew)

    @property
    def api_url(self):
        return f"{self.url}/api/"

    @locked
    def add_user(self, name):
        user_id = self._workspace.new_id("U")
        self._workspace.names[user_id] = name
        return user_id

    @locked
    def add_bot(self, name, scopes=ALL):
        bot = Bot(
            name=name,
            scopes=frozenset(scopes),
            user_id=self.add_user(name),
            bot_id=self._workspace.new_id("B"),
            app_id=self._workspace.new_id("A"),
            bot_token=f"xoxb-fake-{secrets.token_hex(8)}",
            app_token=f"xapp-fake-{secrets.token_hex(8)}",
        )
        self._workspace.bots[bot.user_id] = bot
        return bot

    @locked
    def add_channel(self, name, members=(), private=False):
        kind = "private_channel" if private else "public_channel"
        return self._workspace.add_channel(name.removeprefix("#"), kind, members).id

    @locked
    def join(self, channel, user_id):
        self._channel(channel).members.add(user_id)

    @locked
    def leave(self, channel, user_id):
        self._channel(channel).members.remove(user_id)

    @locked
    def archive(self, channel):
        self._channel(channel).archived = True

    @locked
    def unarchive(self, channel):
        self._channel(channel).archived = False

    def refuse(self, method, error, times=1, *, when=None):
        self._inject(Fault(method, times, when, "never", lambda: _error(error)))

    def rate_limit(self, name, seconds, *, times=1, when=None):
        headers = {"Retry-After": str(math.ceil(seconds))}
        self._inject(Fault(name, times, when, "never", lambda: _error("ratelimited", 429, headers)))

    @locked
    def messages(self, channel):
        channel = self._channel(channel)
        return [deepcopy(message) | {"channel": channel.id} for message in channel.messages.values()]

    @locked
    def direct_messages(self, user_id):
        channels = [c for c in self._workspace.channels.values() if c.kind == "im" and user_id in c.members]
        return sorted((m for channel in channels for m in self.messages(channel.id)), key=lambda m: m["ts"])

    @property
    def ephemerals(self):
        return self._workspace.ephemerals

    @locked
    def pings(self, message):
        """User ids, "!channel", "!here", "!everyone" and "!subteam^ID"."""
        return slack_markup.pings(message, self._workspace.user_ids)

    def buttons(self, message):
        return [node for node in slack_markup.nodes(message.get("blocks")) if node.get("type") == "button"]

    @locked
    def connected(self, bot):
        return bool(self._sockets.of(bot.app_id))

    @locked
    def say(self, channel, user_id, text, thread_ts=None):
        channel = self._channel(channel)
        assert user_id in channel.members, f"{user_id} is not in {channel.name or channel.id}"
        assert not channel.archived, f"{channel.name} is archived"
        assert thread_ts is None or thread_ts in channel.messages, f"no message {thread_ts} to reply to"
        content = {"text": slack_markup.stored_text(text, self._workspace.user_ids)}
        return deepcopy(self._workspace.post(channel, user_id, content, thread_ts)) | {"channel": channel.id}

    def press(self, message, button, user_id, wait=True):
        """Click `button` (an element, or its action id or label) on `message`, which may be a stale copy.

        With `wait`, block for the acknowledgement as long as Slack would. The caller checks `.acked`: with no
        socket open, the click is lost.
        """
        with self._state:
            payload = self._click(message, button, user_id)
        return self._deliver(Envelope(payload["api_app_id"], "interactive", payload), wait)

    def replay(self, envelope, wait=True):
        """Send the same payload in a new envelope, and return that one."""
        again = Envelope(envelope.app_id, envelope.type, envelope.payload, envelope.retry_attempt + 1)
        return self._deliver(again, wait)

    @locked
    def cut_sockets(self, abruptly=False):
        """The SDK reconnects at once after a close frame; `abruptly` sends none, so it waits for its ping."""
        self._sockets.cut(abruptly)

    def _channel(self, name_or_id):
        channel = self._workspace.find_channel(name_or_id)
        assert channel, f"no channel {name_or_id}"
        return channel

    def _deliver(self, envelope, wait):
        with self._state:
            sent = self._sockets.send(envelope)
        if sent and wait:
            envelope.acked.wait(ACK_SECONDS)
        return envelope

    def _click(self, message, button, user_id):
        channel, name = self._channel(message["channel"]), self._workspace.names[user_id]
        matches = [
            (block, element)
            for block in message.get("blocks", [])
            for element in self.buttons({"blocks": block})
            if button in (element, element["action_id"], element["text"]["text"])
        ]
        assert len(matches) == 1, f"{button!r} matches {len(matches)} of {self.buttons(message)}"
        [(block, element)] = matches
        action = {
            key: value for key, value in element.items() if key not in ("confirm", "accessibility_label")
        }
        container = {"type": "message", "message_ts": message["ts"], "channel_id": channel.id}
        if "thread_ts" in message:
            container["thread_ts"] = message["thread_ts"]
        return {
            "type": "block_actions",
            "api_app_id": message["app_id"],
            "team": {"id": TEAM_ID, "domain": TEAM_DOMAIN},
            "enterprise": None,
            "is_enterprise_install": False,
            "user": {"id": user_id, "username": name, "name": name, "team_id": TEAM_ID},
            "channel": {"id": channel.id, "name": channel.name or "directmessage"},
            "container": container | {"is_ephemeral": False},
            "message": {key: deepcopy(value) for key, value in message.items() if key != "channel"},
            "state": {"values": {}},
            "trigger_id": secrets.token_hex(12),
            "response_url": f"{self.url}/actions/{secrets.token_hex(12)}",
            "actions": [action | {"block_id": block["block_id"], "action_ts": self._workspace.new_ts()}],
        }

    def _routes(self):
        return [
            web.get("/api/{method}", self._web_api),
            web.post("/api/{method}", self._web_api),
            web.get("/link/", self._sockets.serve),
        ]

    async def _web_api(self, request):
        body = await (request.json() if request.content_type == "application/json" else request.post())
        params = {**request.query, **body}
        for key in ("blocks", "metadata"):
            if isinstance(params.get(key), str):
                with suppress(ValueError):
                    params[key] = json.loads(params[key])
        token = request.headers.get("Authorization", "").removeprefix("Bearer ") or params.get("token")
        call = Call(request.match_info["method"], params, token)
        return await self._serve(request, call, lambda: self._apply(call))

    def _apply(self, call):
        method = getattr(MethodCall, call.name.replace(".", "_"), None)
        if method is None:
            self.complaints.append(f"{call.name} is not a method that the fake serves")
            return _error("unknown_method")
        reply = method(MethodCall(self._workspace, call, self.page_size, self.url))
        [bot] = (bot for bot in self._workspace.bots.values() if call.token in (bot.bot_token, bot.app_token))
        return web.json_response(
            {"ok": True, **reply}, headers={"x-oauth-scopes": ",".join(sorted(bot.scopes))}
        )


def _error(error, status=200, headers=None):
    return web.json_response({"ok": False, "error": error}, status=status, headers=headers)
