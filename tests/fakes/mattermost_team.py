"""What a Mattermost server with one team holds, and the events that a change to it raises."""

import json
import re
import secrets
import time
from copy import deepcopy
from dataclasses import dataclass, field

from tests.fakes import mattermost_markup as markup
from tests.fakes.service import Refusal

VERSION = "11.0.0"
ID = re.compile(r"[A-Za-z0-9]{26}")
MAX_MESSAGE = 16_383
MAX_PROPS = 800_000
MAX_EMOJI_KINDS = 50


def new_id():
    return secrets.token_hex(13)


def bearer(request):
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token if scheme.lower() in ("bearer", "token") else None


def refusal(status, error_id, message=None):
    body = {"id": error_id, "message": message or error_id, "detailed_error": ""}
    return Refusal(status, body | {"request_id": new_id(), "status_code": status})


@dataclass
class User:
    id: str
    username: str
    email: str
    create_at: int
    admin: bool = False
    bot: dict | None = None


@dataclass
class Channel:
    id: str
    name: str
    type: str
    members: set
    create_at: int
    details: dict = field(default_factory=dict)
    archived: bool = False
    last_post_at: int = 0
    rows: list = field(default_factory=list)

    @property
    def posts(self):
        """Oldest first, without the rows that edits leave behind."""
        return sorted((row for row in self.rows if not row["delete_at"]), key=lambda row: row["create_at"])


class Team:
    def __init__(self, name, sockets, complaints, clock_skew):
        self.id = new_id()
        self.name = name
        self.users = {}
        self.channels = {}
        self.posts = {}
        self.reactions = {}
        self.pending = {}
        self.ephemerals = []
        self.complaints = complaints
        self._sockets = sockets
        self._clock_skew = clock_skew
        self._milliseconds = 0
        self._town_square = self.add_channel("town-square", "O", [])
        self.members = set()

    def now(self):
        self._milliseconds = max(self._milliseconds + 1, time.time_ns() // 10**6)
        return self._milliseconds + round(self._clock_skew() * 1000)

    def add_user(self, username, email=None, admin=False):
        user = User(new_id(), username, email or f"{username}@example.com", self.now(), admin)
        self.users[user.id] = user
        return user

    def add_bot(self, username, owner_id="", **details):
        user = self.add_user(username, f"{username}@localhost")
        times = {"create_at": user.create_at, "update_at": user.create_at, "delete_at": 0}
        user.bot = {"user_id": user.id, "username": username, "owner_id": owner_id, **details, **times}
        return user

    def find_user(self, **wanted):
        [(key, value)] = wanted.items()
        return next((user for user in self.users.values() if getattr(user, key) == value.lower()), None)

    def new_token(self, user_id):
        token = new_id()
        self._sockets.tokens[token] = user_id
        return token

    def user_with(self, token):
        return self.users.get(self._sockets.tokens.get(token))

    def admit(self, user_id):
        if user_id not in self.members:
            self.members.add(user_id)
            self._town_square.members.add(user_id)

    def add_channel(self, name, kind, members, **details):
        channel = Channel(new_id(), name, kind, set(members), self.now(), details)
        self.channels[channel.id] = channel
        return channel

    def find_channel(self, name):
        return next((channel for channel in self.channels.values() if channel.name == name), None)

    def direct_channel(self, *members):
        name = "__".join(sorted(members))
        return self.find_channel(name) or self.add_channel(name, "D", members, display_name="")

    def team_id_of(self, channel):
        return "" if channel.type == "D" else self.id

    def join(self, channel, user, added_by=None):
        channel.members.add(user.id)
        if added_by in (None, user):
            text, props = f"{user.username} joined the channel.", {"username": user.username}
            return self.post(channel, user, text, props=props, kind="system_join_channel")
        text = f"{user.username} added to the channel by {added_by.username}."
        props = {"userId": added_by.id, "username": added_by.username}
        props |= {"addedUserId": user.id, "addedUsername": user.username}
        return self.post(channel, added_by, text, props=props, kind="system_add_to_channel")

    def post(self, channel, author, message, root_id="", props=None, kind="", pending_post_id=""):
        if channel.archived:
            raise refusal(400, "api.post.create_post.can_not_post_to_deleted.error")
        root = self.posts.get(root_id)
        if root and root["channel_id"] != channel.id:
            raise refusal(400, "api.post.create_post.channel_root_id.app_error")
        if root_id and (root is None or root["root_id"]):
            raise refusal(400, "api.post.create_post.root_id.app_error")
        _check_message(message)
        props = self._stored_props((props or {}) | ({"from_bot": "true"} if author.bot else {}))
        now = self.now()
        post = {"id": new_id(), "create_at": now, "update_at": now, "edit_at": 0, "delete_at": 0}
        post |= {"user_id": author.id, "channel_id": channel.id, "root_id": root_id, "original_id": ""}
        post |= {"message": message, "type": kind, "props": props, "is_pinned": False, "hashtags": ""}
        post |= {"pending_post_id": "", "reply_count": 0, "last_reply_at": 0, "participants": None}
        self.posts[post["id"]] = post
        channel.rows.append(post)
        channel.last_post_at = max(channel.last_post_at, now)
        if root:
            root.update(update_at=now, reply_count=root["reply_count"] + 1)
        data = {
            "post": json.dumps(self.shown(post) | {"pending_post_id": pending_post_id}),
            "channel_name": channel.name,
            "channel_display_name": f"@{author.username}" if channel.type == "D" else channel.name,
            "channel_type": channel.type,
            "sender_name": "System" if kind.startswith("system_") else f"@{author.username}",
            "team_id": self.team_id_of(channel),
            "set_online": True,
        }
        self._sockets.publish(channel, "posted", data, self._mentioned(channel, post))
        return post

    def change(self, post, message, props=None):
        """New props replace all the old ones, `from_bot` included."""
        channel = self.channels[post["channel_id"]]
        if post["type"].startswith("system_"):
            raise refusal(400, "api.post.update_post.system_message.app_error")
        if channel.archived:
            raise refusal(400, "api.post.update_post.can_not_update_post_in_deleted.error")
        _check_message(message)
        props = post["props"] if props is None else self._stored_props(props)
        now = self.now()
        # The old text stays in the table as a deleted row, where `since` finds it.
        channel.rows.append(
            post | {"id": new_id(), "original_id": post["id"], "update_at": now, "delete_at": now}
        )
        if message != post["message"] or props.get("attachments") != post["props"].get("attachments"):
            post["edit_at"] = now
        post.update(message=message, props=props, update_at=now)
        channel.last_post_at = max(channel.last_post_at, now)
        if post["root_id"]:
            self.posts[post["root_id"]]["update_at"] = now
        self._sockets.publish(channel, "post_edited", {"post": json.dumps(self.shown(post))})

    def react(self, post, user_id, emoji_name, remove=False):
        channel, reactions = self.channels[post["channel_id"]], self.reactions.setdefault(post["id"], {})
        if channel.archived:
            raise refusal(403, f"api.reaction.{'delete' if remove else 'save'}.archived_channel.app_error")
        if not remove and len({name for _, name in reactions} | {emoji_name}) > MAX_EMOJI_KINDS:
            raise refusal(400, "app.reaction.save.save.too_many_reactions")
        # The channel's last_post_at stays as it was.
        post["update_at"] = now = self.now()
        reaction = {"user_id": user_id, "post_id": post["id"], "emoji_name": emoji_name}
        reaction |= {"create_at": now, "update_at": now, "delete_at": 0, "channel_id": channel.id}
        if remove:
            reactions.pop((user_id, emoji_name), None)
            reaction |= {"create_at": 0, "channel_id": ""}
        else:
            reactions.setdefault((user_id, emoji_name), reaction)
        event = "reaction_removed" if remove else "reaction_added"
        self._sockets.publish(channel, event, {"reaction": json.dumps(reaction)})
        return dict(reaction)

    def reactions_to(self, post):
        return [dict(reaction) for reaction in self.reactions.get(post["id"], {}).values()]

    def whisper(self, channel_id, user_id, text, root_id):
        self.ephemerals.append({"channel": channel_id, "user": user_id, "text": text, "root_id": root_id})

    def pings(self, post):
        members = self.channels[post["channel_id"]].members - {post["user_id"]}
        return markup.mentions(post, [self.users[user_id].username for user_id in members])

    def snapshot(self, post):
        root = self.posts.get(post["root_id"], post)
        copy = deepcopy(post) | {"reply_count": root["reply_count"], "metadata": {}}
        if reactions := self.reactions_to(post):
            copy |= {"has_reactions": True, "metadata": {"reactions": reactions}}
        return copy

    def shown(self, post):
        """The post as any client gets it."""
        copy = self.snapshot(post)
        for action in markup.actions(copy):
            action.pop("integration", None)
        return copy

    def _mentioned(self, channel, post):
        pings = self.pings(post)
        everyone = channel.type == "D" or pings & markup.BROADCASTS
        others = channel.members - {post["user_id"]}
        return {user_id for user_id in others if everyone or self.users[user_id].username in pings}

    def _stored_props(self, props):
        if len(json.dumps(props, ensure_ascii=False, separators=(",", ":"))) > MAX_PROPS:
            raise refusal(400, "model.post.is_valid.props.app_error")
        self.complaints.extend(markup.attachment_problems(props))
        return markup.stored_props(props, new_id)


def _check_message(message):
    if len(message) > MAX_MESSAGE:
        raise refusal(400, "model.post.is_valid.message_length.app_error")
