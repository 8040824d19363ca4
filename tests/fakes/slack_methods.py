"""The Slack Web API methods, each applying Slack's rules to one call."""

import base64
import re
from decimal import Decimal

from tests.fakes.slack_markup import refusal, stored_blocks, stored_text
from tests.fakes.slack_workspace import SCOPE_PREFIXES, TEAM_DOMAIN, TEAM_ID, TEAM_URL

POST_TEXT_CUT = 40_000
MAX_SHORT_TEXT = 4_000


class MethodCall:
    """One call. Its public methods are Slack's, spelt with underscores for dots."""

    def __init__(self, workspace, views, call, page_size, url):
        self._workspace = workspace
        self._views = views
        self._params = call.params
        self._page_size = page_size
        self._url = url
        self._warnings = []
        self._bot = self._authenticate(call)

    def auth_test(self):
        bot = self._bot
        team = {"url": TEAM_URL, "team": TEAM_DOMAIN, "team_id": TEAM_ID, "is_enterprise_install": False}
        return team | {"user": bot.name, "user_id": bot.user_id, "bot_id": bot.bot_id}

    def apps_connections_open(self):
        ticket = self._workspace.sockets.ticket(self._bot)
        return {"url": f"{self._url.replace('http', 'ws', 1)}/link/?ticket={ticket}"}

    def chat_postMessage(self):
        channel = self._destination()
        content = self._content(default_parse="none")
        content["text"] = content["text"][:POST_TEXT_CUT]
        thread_ts = self._params.get("thread_ts")
        if self._flag("reply_broadcast") and thread_ts in channel.messages:
            content["subtype"] = "thread_broadcast"
        message = self._workspace.post(channel, self._bot.user_id, content | self._metadata(), thread_ts)
        return self._with_warnings({"channel": channel.id, "ts": message["ts"], "message": message})

    def chat_update(self):
        self._need("chat:write")
        channel = self._writable(self._channel())
        message = channel.messages.get(self._required("ts"))
        if message is None:
            raise refusal("message_not_found")
        if message["user"] != self._bot.user_id:
            raise refusal("cant_update_message")
        content = self._content(default_parse="client", limit=MAX_SHORT_TEXT) | self._metadata()
        if self._params.get("metadata") == {}:
            content["metadata"] = {}
        self._workspace.change(channel, message, content)
        reply = {"channel": channel.id, "ts": message["ts"], "text": message["text"], "message": message}
        return self._with_warnings(reply)

    def chat_postEphemeral(self):
        channel, user = self._destination(), self._required("user")
        if user not in channel.members:
            raise refusal("user_not_in_channel")
        content = self._content(default_parse="none", limit=MAX_SHORT_TEXT)
        if "thread_ts" in self._params:
            content["thread_ts"] = self._params["thread_ts"]
        self._workspace.ephemerals.append({"channel": channel.id, "user": user, **content})
        return {"message_ts": self._workspace.new_ts()}

    def chat_getPermalink(self):
        channel = self._channel()
        message = channel.messages.get(self._required("message_ts"))
        if message is None:
            raise refusal("message_not_found")
        link = f"{TEAM_URL}archives/{channel.id}/p{message['ts'].replace('.', '')}"
        if _is_reply(message):
            link += f"?thread_ts={message['thread_ts']}&cid={channel.id}"
        return {"channel": channel.id, "permalink": link}

    def conversations_list(self):
        return self._channels(self._sees)

    def conversations_info(self):
        channel = self._channel()
        self._need(channel.scope("read"))
        unsaid = () if self._flag("include_num_members") else ("num_members",)
        return {"channel": self._describe(channel, unsaid)}

    def conversations_join(self):
        self._need("channels:join")
        channel = self._channel()
        if channel.kind != "public_channel":
            raise refusal("method_not_supported_for_channel_type")
        if channel.archived:
            raise refusal("is_archived")
        if self._bot.user_id in channel.members:
            self._warnings.append("already_in_channel")
        else:
            self._workspace.join(channel, self._bot.user_id)
        return self._with_warnings({"channel": self._describe(channel, ["num_members"])})

    def conversations_members(self):
        channel = self._channel()
        self._need(channel.scope("read"))
        page, paging = self._page(sorted(channel.members))
        return {"members": page, **paging}

    def conversations_open(self):
        users = self._params["users"].split(",") if "users" in self._params else []
        self._need("mpim:write" if len(users) > 1 else "im:write")
        if len(users) > 1:
            channel = self._workspace.group_channel({self._bot.user_id, *map(self._known, users)})
        else:
            channel = self._direct_channel(users[0]) if users else self._channel()
        return {"channel": self._describe(channel) if self._flag("return_im") else {"id": channel.id}}

    def conversations_history(self):
        channel = self._readable()
        listed = [
            ts
            for ts, message in channel.messages.items()
            if not _is_reply(message) or message.get("subtype") == "thread_broadcast"
        ]
        page, paging = self._page(self._in_window(listed)[::-1])
        return self._listing(channel, page, paging)

    def conversations_replies(self):
        channel, root = self._readable(), self._required("ts")
        if root not in channel.messages:
            raise refusal("thread_not_found")
        replies = [
            ts for ts, reply in channel.messages.items() if ts != root and reply.get("thread_ts") == root
        ]
        page, paging = self._page(self._in_window(replies), default_limit=1000)
        # The parent leads every page, whatever the window.
        return self._listing(channel, [root, *page], paging)

    def users_info(self):
        self._need("users:read")
        return {"user": self._profile(self._known(self._params.get("user")))}

    def users_list(self):
        self._need("users:read")
        page, paging = self._page(list(self._workspace.names))
        return {"members": [self._profile(user_id) for user_id in page], **paging}

    def users_conversations(self):
        user_id = self._known(self._params.get("user", self._bot.user_id))
        return self._channels(
            lambda channel: user_id in channel.members and self._sees(channel), ["is_member", "num_members"]
        )

    def views_open(self):
        return {"view": self._views.open(self._bot, self._required("trigger_id"), self._params.get("view"))}

    def views_publish(self):
        user_id = self._required("user_id")
        if user_id not in self._workspace.names:
            raise refusal("invalid_arguments", response_metadata={"messages": ["user_id names nobody"]})
        return {
            "view": self._views.publish(
                self._bot, user_id, self._params.get("view"), self._params.get("hash")
            )
        }

    def _authenticate(self, call):
        if not call.token:
            raise refusal("not_authed")
        for bot in self._workspace.bots.values():
            if call.token in (bot.bot_token, bot.app_token):
                if (call.token == bot.app_token) != (call.name == "apps.connections.open"):
                    raise refusal("not_allowed_token_type")
                return bot
        raise refusal("invalid_auth")

    def _need(self, scope):
        if scope not in self._bot.scopes:
            raise refusal("missing_scope", needed=scope, provided=",".join(sorted(self._bot.scopes)))

    def _required(self, key):
        value = self._params.get(key)
        if not value or not isinstance(value, str):
            raise refusal("invalid_arguments", response_metadata={"messages": [f"{key} must be a string"]})
        return value

    def _flag(self, key):
        return self._params.get(key) in (True, "1", "true")

    def _sees(self, channel):
        return channel.kind == "public_channel" or self._bot.user_id in channel.members

    def _channel(self, *, by_name=False):
        find = self._workspace.find_channel if by_name else self._workspace.channels.get
        channel = find(self._required("channel"))
        if channel is None or not self._sees(channel):
            raise refusal("channel_not_found")
        return channel

    def _channels(self, wanted, unsaid=()):
        kinds = [kind.strip() for kind in self._params.get("types", "public_channel").split(",")]
        for kind in kinds:
            if kind not in SCOPE_PREFIXES:
                raise refusal("invalid_types")
            self._need(f"{SCOPE_PREFIXES[kind]}:read")
        channels = self._workspace.channels
        page, paging = self._page([c.id for c in channels.values() if c.kind in kinds and wanted(c)])
        # Filtering comes after paging, so a page can be short or empty without being the last.
        shown = [
            channels[id_] for id_ in page if not (channels[id_].archived and self._flag("exclude_archived"))
        ]
        return {"channels": [self._describe(channel, unsaid) for channel in shown], **paging}

    def _known(self, user_id):
        if user_id not in self._workspace.names:
            raise refusal("user_not_found")
        return user_id

    def _profile(self, user_id):
        name, bot = self._workspace.names[user_id], self._workspace.bots.get(user_id)
        profile = {"real_name": name, "display_name": "" if bot else name, "team": TEAM_ID}
        if bot:
            profile |= {"bot_id": bot.bot_id, "api_app_id": bot.app_id}
        if (email := self._workspace.emails.get(user_id)) and "users:read.email" in self._bot.scopes:
            profile["email"] = email
        user = {"id": user_id, "team_id": TEAM_ID, "name": name, "real_name": name, "profile": profile}
        return user | {"deleted": False, "is_bot": bool(bot), "is_app_user": False}

    def _direct_channel(self, user_id):
        self._known(user_id)
        if user_id in self._workspace.bots:
            raise refusal("cannot_dm_bot")
        return self._workspace.direct_channel(self._bot.user_id, user_id)

    def _destination(self):
        """Only posting accepts a channel's name or a user's id in place of a channel id."""
        self._need("chat:write")
        if self._required("channel") in self._workspace.names:
            return self._direct_channel(self._params["channel"])
        return self._writable(self._channel(by_name=True))

    def _joined(self, channel):
        if self._bot.user_id not in channel.members:
            raise refusal("not_in_channel")
        return channel

    def _writable(self, channel):
        if channel.archived:
            raise refusal("is_archived")
        return self._joined(channel)

    def _readable(self):
        channel = self._channel()
        self._need(channel.scope("history"))
        return self._joined(channel)

    def _content(self, default_parse, limit=None):
        if unmodelled := {"attachments", "markdown_text"} & self._params.keys():
            raise NotImplementedError(f"the fake cannot check {sorted(unmodelled)}")
        text, blocks = self._params.get("text", ""), self._params.get("blocks")
        if not text and not blocks:
            raise refusal("no_text")
        if limit and len(text) > limit:
            raise refusal("msg_too_long")
        user_ids = self._workspace.user_ids
        link_names = self._flag("link_names") or self._params.get("parse", default_parse) != "none"
        content = {"text": stored_text(text, user_ids, link_names=link_names)}
        return content | ({"blocks": stored_blocks(blocks, user_ids)} if blocks else {})

    def _metadata(self):
        match self._params.get("metadata"):
            case {"event_type": str(kind), "event_payload": dict(payload)} if re.fullmatch(
                r"[\w-]+", kind, re.A
            ):
                return {"metadata": {"event_type": kind, "event_payload": payload}}
            case metadata if metadata:
                self._warnings.append("invalid_metadata_format")
        return {}

    def _with_warnings(self, reply):
        if self._warnings:
            reply |= {"warning": ",".join(self._warnings), "response_metadata": {"warnings": self._warnings}}
        return reply

    def _describe(self, channel, unsaid=()):
        description = {"id": channel.id, "is_archived": channel.archived, "is_im": channel.kind == "im"}
        if channel.kind == "im":
            return description | {"user": min(channel.members - {self._bot.user_id})}
        description |= {
            "name": channel.name,
            "name_normalized": channel.name,
            "is_channel": True,
            "is_mpim": channel.kind == "mpim",
            "is_private": channel.kind != "public_channel",
            "is_member": self._bot.user_id in channel.members,
            "num_members": len(channel.members),
        }
        return {key: value for key, value in description.items() if key not in unsaid}

    def _bound(self, key):
        value = str(self._params.get(key) or 0)
        if not re.fullmatch(r"\d+(\.\d{1,6})?", value):
            raise refusal(f"invalid_ts_{key}")
        return Decimal(value)

    def _in_window(self, stamps):
        oldest, latest = self._bound("oldest"), self._bound("latest") or Decimal("Infinity")
        edges = (oldest, latest) if self._flag("inclusive") else ()
        return sorted(
            (ts for ts in stamps if oldest < Decimal(ts) < latest or Decimal(ts) in edges), key=Decimal
        )

    def _page(self, keys, default_limit=100):
        # A cursor names the next item, so that messages arriving between pages shift nothing.
        cursors = [base64.b64encode(f"next:{key}".encode()).decode() for key in keys]
        cursor, limit = self._params.get("cursor"), str(self._params.get("limit", 0))
        if cursor and cursor not in cursors:
            raise refusal("invalid_cursor")
        if not limit.isdecimal():
            raise refusal("invalid_limit")
        start = cursors.index(cursor) if cursor else 0
        end = start + min(int(limit) or default_limit, self._page_size)
        return keys[start:end], {
            "response_metadata": {"next_cursor": cursors[end] if end < len(keys) else ""}
        }

    def _listing(self, channel, page, paging):
        messages = [dict(channel.messages[ts]) for ts in page]
        for message in messages:
            if "metadata" in message and not self._flag("include_all_metadata"):
                message["metadata"] = {"event_type": message["metadata"]["event_type"]}
        has_more = bool(paging["response_metadata"]["next_cursor"])
        return {"messages": messages, "has_more": has_more, **(paging if has_more else {})}


def _is_reply(message):
    return message.get("thread_ts", message["ts"]) != message["ts"]
