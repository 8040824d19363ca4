"""A Slack workspace for the real Slack clients to talk to."""

import json
import math
import secrets
from contextlib import suppress
from copy import deepcopy

from aiohttp import web

from tests.fakes import slack_markup
from tests.fakes.service import Call, FakeChat, Fault, Refusal, locked, only
from tests.fakes.slack_methods import MethodCall
from tests.fakes.slack_sockets import Envelope, SocketMode
from tests.fakes.slack_views import Views, filled_in, option_of
from tests.fakes.slack_workspace import TEAM_DOMAIN, TEAM_ID, Bot, Workspace

ALL = frozenset(
    {
        "app_mentions:read",
        "chat:write",
        "commands",
        "channels:history",
        "channels:join",
        "channels:read",
        "groups:history",
        "groups:read",
        "im:history",
        "im:read",
        "im:write",
        "mpim:history",
        "mpim:read",
        "mpim:write",
        "users:read",
        "users:read.email",
    }
)
ACK_SECONDS = 3


class FakeSlack(FakeChat):
    """Messages and views are handed out as snapshots in Slack's shape.

    A message also has the id of its `channel`, and a view the id of the `user` who sees it.
    """

    def __init__(self, tls=None):
        super().__init__(SocketMode, tls)
        self.page_size = 5
        self.trigger_seconds = 3
        self._workspace = Workspace(self._sockets, lambda: self.clock_skew)
        self._views = Views(self._workspace, lambda: self.trigger_seconds)

    @property
    def api_url(self):
        return f"{self.url}/api/"

    @locked
    def add_user(self, name, email=None):
        user_id = self._workspace.new_id("U")
        self._workspace.names[user_id] = name
        self._workspace.emails[user_id] = email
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
    def add_group(self, members):
        """A direct conversation of three or more."""
        return self._workspace.group_channel(members).id

    def refuse(self, method, error, times=1, *, when=None):
        self._inject(Fault(method, times, when, "never", lambda: _error(error)))

    def rate_limit(self, name, seconds, *, times=1, when=None):
        headers = {"Retry-After": str(math.ceil(seconds))}
        self._inject(Fault(name, times, when, "never", lambda: _error("ratelimited", 429, headers)))

    @locked
    def messages(self, channel):
        channel = self._channel(channel)
        return [_snapshot(channel, message) for message in channel.messages.values()]

    @locked
    def direct_messages(self, user_id):
        channels = [c for c in self._workspace.channels.values() if c.kind == "im" and user_id in c.members]
        return sorted((m for channel in channels for m in self.messages(channel.id)), key=lambda m: m["ts"])

    @property
    def ephemerals(self):
        return self._workspace.ephemerals

    @property
    @locked
    def modals(self):
        return deepcopy(self._views.modals)

    @locked
    def home(self, bot, user_id):
        """The view that `bot` last published to this person, or None."""
        return deepcopy(self._views.homes.get((bot.app_id, user_id)))

    @locked
    def pings(self, message):
        """User ids, "!channel", "!here", "!everyone" and "!subteam^ID"."""
        return slack_markup.pings(message, self._workspace.user_ids)

    def buttons(self, message):
        return [node for node in slack_markup.nodes(message.get("blocks")) if node.get("type") == "button"]

    def menus(self, message):
        kinds = ("overflow", "static_select")
        return [node for node in slack_markup.nodes(message.get("blocks")) if node.get("type") in kinds]

    @locked
    def say(self, channel, user_id, text, thread_ts=None):
        channel = self._channel_for(channel, user_id)
        assert thread_ts is None or thread_ts in channel.messages, f"no message {thread_ts} to reply to"
        content = {"text": slack_markup.stored_text(text, self._workspace.user_ids)}
        return _snapshot(channel, self._workspace.post(channel, user_id, content, thread_ts))

    @locked
    def direct(self, user_id, bot, text, thread=None):
        return self.say(self._workspace.direct_channel(user_id, bot.user_id).id, user_id, text, thread)

    @locked
    def edit(self, message, text):
        channel = self._channel_for(message["channel"], message["user"])
        stored = channel.messages[message["ts"]]
        self._workspace.change(
            channel, stored, {"text": slack_markup.stored_text(text, self._workspace.user_ids)}
        )
        return _snapshot(channel, stored)

    @locked
    def announce_join(self, channel, user_id):
        """Join, with the system post that says so."""
        channel = self._channel(channel)
        return _snapshot(channel, self._workspace.join(channel, user_id))

    def press(self, message, button, user_id, wait=True):
        """Click `button` (an element, or its action id or label) on a message or view, even a stale copy.

        With `wait`, block for the acknowledgement as long as Slack would. The caller checks `.acked`: with no
        socket open, the click is lost.
        """
        block, element = _find(message, self.buttons, button)
        action = {
            key: value for key, value in element.items() if key not in ("confirm", "accessibility_label")
        }
        return self._deliver(self._click(message, block, action, user_id), wait)

    def choose(self, message, menu, option, user_id, wait=True):
        """As `press`, for an overflow menu or a static select. `option` is a value or a label."""
        block, element = _find(message, self.menus, menu)
        action = {key: element[key] for key in ("type", "action_id", "placeholder") if key in element}
        action["selected_option"] = option_of(element, option)
        return self._deliver(self._click(message, block, action, user_id), wait)

    def shortcut(self, bot, callback_id, message, user_id, wait=True):
        """A message shortcut. It is offered on every message, whether the bot is in that channel or not."""
        assert "commands" in bot.scopes, "shortcuts need the commands scope"
        with self._state:
            channel = self._channel_for(message["channel"], user_id)
            payload = self._interaction("message_action", bot.app_id, user_id) | {
                "callback_id": callback_id,
                "action_ts": self._workspace.new_ts(),
                "channel": {"id": channel.id, "name": channel.name or "directmessage"},
                "message_ts": message["ts"],
                "message": _without(message, "channel"),
                "response_url": f"{self.url}/app/{secrets.token_hex(12)}",
            }
        return self._deliver(Envelope(bot.app_id, "interactive", payload), wait)

    def submit(self, modal, values, user_id, wait=True):
        """Fill in `modal` by block id and send it. The envelope's `.response` is the ack's payload."""
        assert user_id == modal["user"], "a modal is shown to one person only"
        assert "submit" in modal, "this modal has no submit button"
        with self._state:
            payload = self._interaction("view_submission", modal["app_id"], user_id)
        view = _without(modal, "user") | {"state": {"values": filled_in(modal, values)}}
        payload |= {"view": view, "response_urls": []}
        envelope = self._deliver(Envelope(modal["app_id"], "interactive", payload), wait)
        with self._state:
            self.complaints.extend(self._views.response_problems(modal, envelope.response or {}))
        return envelope

    @locked
    def warn_of_refresh(self, bot):
        """As Slack does a little before it closes a socket, every few hours."""
        for connection in self._sockets.of(bot.user_id):
            connection.put({"type": "disconnect", "reason": "warning"})

    def open_home(self, bot, user_id, wait=True):
        with self._state:
            channel = self._workspace.direct_channel(user_id, bot.user_id)
            event = {"type": "app_home_opened", "user": user_id, "channel": channel.id, "tab": "home"}
            if view := self.home(bot, user_id):
                event["view"] = _without(view, "user")
            envelope = self._workspace.envelope(bot, event | {"event_ts": self._workspace.new_ts()})
        return self._deliver(envelope, wait)

    def replay(self, envelope, wait=True):
        """Send the same payload in a new envelope, and return that one."""
        again = Envelope(envelope.app_id, envelope.type, envelope.payload, envelope.retry_attempt + 1)
        return self._deliver(again, wait)

    def _find_channel(self, name_or_id):
        return self._workspace.find_channel(name_or_id)

    def _deliver(self, envelope, wait):
        with self._state:
            sent = self._sockets.send(envelope)
        if sent and wait:
            envelope.acked.wait(ACK_SECONDS)
        return envelope

    def _interaction(self, kind, app_id, user_id):
        name = self._workspace.names[user_id]
        return {
            "type": kind,
            "api_app_id": app_id,
            "team": {"id": TEAM_ID, "domain": TEAM_DOMAIN},
            "enterprise": None,
            "is_enterprise_install": False,
            "user": {"id": user_id, "username": name, "name": name, "team_id": TEAM_ID},
            "trigger_id": self._views.new_trigger(app_id, user_id),
        }

    @locked
    def _click(self, surface, block, action, user_id):
        payload = self._interaction("block_actions", surface["app_id"], user_id)
        payload["actions"] = [action | {"block_id": block["block_id"], "action_ts": self._workspace.new_ts()}]
        state = {"values": {}}
        if action["type"] == "static_select":
            chosen = {"type": "static_select", "selected_option": action["selected_option"]}
            state["values"][block["block_id"]] = {action["action_id"]: chosen}
        if surface["type"] == "message":
            channel = self._channel(surface["channel"])
            container = {"type": "message", "message_ts": surface["ts"], "channel_id": channel.id}
            if "thread_ts" in surface:
                container["thread_ts"] = surface["thread_ts"]
            payload |= {
                "channel": {"id": channel.id, "name": channel.name or "directmessage"},
                "container": container | {"is_ephemeral": False},
                "message": _without(surface, "channel"),
                "state": state,
                "response_url": f"{self.url}/actions/{secrets.token_hex(12)}",
            }
        else:
            assert user_id == surface["user"], "a view is shown to one person only"
            payload["container"] = {"type": "view", "view_id": surface["id"]}
            payload["view"] = _without(surface, "user") | {"state": state}
        return Envelope(surface["app_id"], "interactive", payload)

    def _routes(self):
        return [
            web.get("/api/{method}", self._web_api),
            web.post("/api/{method}", self._web_api),
            web.get("/link/", self._sockets.serve),
        ]

    async def _web_api(self, request):
        body = await (request.json() if request.content_type == "application/json" else request.post())
        params = {**request.query, **body}
        for key in ("blocks", "metadata", "view"):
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
        headers = {}
        for bot in self._workspace.bots.values():
            if call.token in (bot.bot_token, bot.app_token):
                scopes = bot.scopes if call.token == bot.bot_token else ["connections:write"]
                headers["x-oauth-scopes"] = ",".join(sorted(scopes))
        try:
            reply = method(MethodCall(self._workspace, self._views, call, self.page_size, self.url))
        except Refusal as refused:
            refused.headers |= headers
            raise
        return web.json_response({"ok": True, **reply}, headers=headers)


def _snapshot(channel, message):
    return deepcopy(message) | {"channel": channel.id}


def _without(snapshot, addition):
    return {key: deepcopy(value) for key, value in snapshot.items() if key != addition}


def _find(surface, elements_of, wanted):
    matches = [
        (block, element)
        for block in surface.get("blocks", [])
        for element in elements_of({"blocks": block})
        if wanted
        in (element, element["action_id"], element.get("text", element.get("placeholder", {})).get("text"))
    ]
    return only(matches, wanted)


def _error(error, status=200, headers=None):
    return web.json_response({"ok": False, "error": error}, status=status, headers=headers)
