"""What a Slack workspace holds, and the events that a change to it raises."""

import itertools
import time
from copy import deepcopy
from dataclasses import dataclass, field
from decimal import Decimal

from tests.fakes.slack_markup import pings
from tests.fakes.slack_sockets import Envelope

TEAM_ID = "T0000000001"
TEAM_DOMAIN = "example"
TEAM_URL = f"https://{TEAM_DOMAIN}.slack.com/"
SCOPE_PREFIXES = {"public_channel": "channels", "private_channel": "groups", "im": "im", "mpim": "mpim"}
EVENT_CHANNEL_TYPES = {"public_channel": "channel", "private_channel": "group", "im": "im", "mpim": "mpim"}


@dataclass(frozen=True)
class Bot:
    name: str
    scopes: frozenset
    user_id: str
    bot_id: str
    app_id: str
    bot_token: str
    app_token: str


@dataclass
class Channel:
    id: str
    name: str | None
    kind: str
    members: set
    archived: bool = False
    messages: dict = field(default_factory=dict)

    def scope(self, access):
        return f"{SCOPE_PREFIXES[self.kind]}:{access}"


class Workspace:
    def __init__(self, sockets, clock_skew):
        self.sockets = sockets
        self.names = {}
        self.emails = {}
        self.bots = {}
        self.channels = {}
        self.ephemerals = []
        self._clock_skew = clock_skew
        self._serials = itertools.count(1)
        self._microseconds = 0

    @property
    def user_ids(self):
        return {name.lower(): user_id for user_id, name in self.names.items()}

    def new_id(self, prefix):
        return f"{prefix}{next(self._serials):010d}"

    def new_ts(self):
        self._microseconds = max(self._microseconds + 1, time.time_ns() // 1000)
        return f"{Decimal(self._microseconds + round(self._clock_skew() * 10**6)) / 10**6:.6f}"

    def add_channel(self, name, kind, members):
        channel = Channel(self.new_id("D" if kind == "im" else "C"), name, kind, set(members))
        self.channels[channel.id] = channel
        return channel

    def find_channel(self, name_or_id):
        named = (
            channel for channel in self.channels.values() if channel.name == name_or_id.removeprefix("#")
        )
        return self.channels.get(name_or_id) or next(named, None)

    def direct_channel(self, *members):
        for channel in self.channels.values():
            if channel.kind == "im" and channel.members == set(members):
                return channel
        return self.add_channel(None, "im", members)

    def group_channel(self, members):
        name = f"mpdm-{'--'.join(sorted(self.names[user_id] for user_id in members))}-1"
        return self.find_channel(name) or self.add_channel(name, "mpim", members)

    def join(self, channel, user_id):
        channel.members.add(user_id)
        message = {"type": "message", "subtype": "channel_join", "ts": self.new_ts(), "user": user_id}
        message["text"] = f"<@{user_id}> has joined the channel"
        channel.messages[message["ts"]] = message
        self._announce(channel, message)
        return message

    def post(self, channel, user_id, content, thread_ts=None):
        message = {"type": "message", "ts": self.new_ts(), "user": user_id, "team": TEAM_ID, **content}
        if bot := self.bots.get(user_id):
            message |= {"bot_id": bot.bot_id, "app_id": bot.app_id}
        # An unknown thread_ts is not an error: the message lands in the channel itself.
        if target := channel.messages.get(thread_ts):
            root = channel.messages[target.get("thread_ts", thread_ts)]
            message |= {"thread_ts": root["ts"], "parent_user_id": root["user"]}
            root.update(
                thread_ts=root["ts"], reply_count=root.get("reply_count", 0) + 1, latest_reply=message["ts"]
            )
        channel.messages[message["ts"]] = message
        self._announce(channel, message)
        self._announce_mentions(channel, message, message["ts"])
        return message

    def change(self, channel, message, content):
        """Replace the message's text and blocks. Empty metadata removes what it had."""
        previous, now, bot = dict(message), self.new_ts(), self.bots.get(message["user"])
        message.pop("blocks", None)
        message.update(content, edited={"user": bot.bot_id if bot else message["user"], "ts": now})
        if message.get("metadata") == {}:
            del message["metadata"]
        change = {"type": "message", "subtype": "message_changed", "hidden": True, "ts": now}
        self._announce(channel, change | {"message": message, "previous_message": previous})
        self._announce_mentions(channel, message, now)

    def envelope(self, bot, event):
        installation = {
            "enterprise_id": None,
            "team_id": TEAM_ID,
            "user_id": bot.user_id,
            "is_bot": True,
            "is_enterprise_install": False,
        }
        payload = {
            "type": "event_callback",
            "team_id": TEAM_ID,
            "api_app_id": bot.app_id,
            "event": event,
            "event_id": self.new_id("Ev"),
            "event_time": int(float(event["event_ts"])),
            "authorizations": [installation],
            "is_ext_shared_channel": False,
        }
        return Envelope(bot.app_id, "events_api", payload)

    def _announce(self, channel, event):
        event = deepcopy(event) | {
            "channel": channel.id,
            "channel_type": EVENT_CHANNEL_TYPES[channel.kind],
            "event_ts": event["ts"],
        }
        self._send(event, channel.members, channel.scope("history"))

    def _announce_mentions(self, channel, message, event_ts):
        if channel.kind != "im":
            event = deepcopy(message) | {"type": "app_mention", "channel": channel.id, "event_ts": event_ts}
            self._send(event, channel.members & pings(message, self.user_ids), "app_mentions:read")

    def _send(self, event, user_ids, scope):
        for bot in self.bots.values():
            if bot.user_id in user_ids and scope in bot.scopes:
                self.sockets.send(self.envelope(bot, event))
