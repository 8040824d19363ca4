"""What a Slack workspace holds, and the events that a change to it raises."""

import itertools
import time
from copy import deepcopy
from dataclasses import dataclass, field
from decimal import Decimal

from tests.fakes.slack_sockets import Envelope

TEAM_ID = "T0000000001"
TEAM_DOMAIN = "example"
TEAM_URL = f"https://{TEAM_DOMAIN}.slack.com/"
SCOPE_PREFIXES = {"public_channel": "channels", "private_channel": "groups", "im": "im", "mpim": "mpim"}
EVENT_CHANNEL_TYPES = {"public_channel": "channel", "private_channel": "group", "im": "im"}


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
        self.announce(channel, message)
        return message

    def announce(self, channel, event):
        event = deepcopy(event) | {
            "channel": channel.id,
            "channel_type": EVENT_CHANNEL_TYPES[channel.kind],
            "event_ts": event["ts"],
        }
        for bot in self.bots.values():
            if bot.user_id in channel.members and channel.scope("history") in bot.scopes:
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
                    "event_time": int(float(event["ts"])),
                    "authorizations": [installation],
                    "is_ext_shared_channel": False,
                }
                self.sockets.send(Envelope(bot.app_id, "events_api", payload))
