"""Our bots in a Slack workspace, what they know of its conversations, and how they read its messages."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial

import aiohttp

from sayso_core.chart.schema import Slack, SlackBot
from sayso_core.chat.directory import FRESH_SECONDS, Directory
from sayso_core.chat.roster import Identity, Roster
from sayso_core.ports import Blocked, Heard, Marker, Place, Receipt, Room, Speaker
from sayso_core.storage.transaction import Installation
from sayso_integrations.slack import blocks
from sayso_integrations.slack.api import Json, SlackApi

NAME = "slack"
EVENT_TYPE = "sayso_post"
SHORTCUT = "draft"
_REMEMBERED = 1000


class Workspace:
    def __init__(self, installation: Installation, session: aiohttp.ClientSession) -> None:
        self.installation = installation
        self.session = session
        self.roster = Roster(installation, NAME, self._identify)
        self._apis: dict[tuple[str, str, str], SlackApi] = {}
        self.directory = Directory(installation.clock)
        self._directs: dict[tuple[SlackApi, str], str] = {}
        self._metadata: dict[tuple[str, str], Json] = {}
        self._rereading = asyncio.Lock()
        self._members: dict[str, tuple[float, set[str]]] = {}

    def entry(self, bot: str) -> SlackBot:
        entry: SlackBot | None = self.installation.chart.bot_entry(bot, NAME)
        if entry is None or entry.bot_token is None:
            raise Blocked(f"The chart no longer has the {bot} bot on Slack. Put its bot_token back.")
        return entry

    def api(self, bot: str) -> SlackApi:
        token = self.entry(bot).bot_token
        assert token is not None
        key = (bot, token.get_secret_value(), (self.installation.chart.file.slack or Slack()).api_url)
        if key not in self._apis:
            self._apis[key] = SlackApi(*key, self.session, self.installation.clock)
        return self._apis[key]

    def renderer(self, bot: str) -> blocks.Renderer:
        return blocks.Renderer(
            partial(self.installation.chart.account_of, NAME),
            self.installation.id if self.entry(bot).app_token else None,
        )

    def account(self, person: str) -> str:
        if (account := self.installation.chart.account_of(NAME, person)) is None:
            raise Blocked(f"{person} no longer has a Slack account in the chart. Add it under `accounts`.")
        return account

    async def conversation(self, bot: str, place: Place) -> str:
        if place.conversation:
            return place.conversation
        if place.person:
            return await self.direct(bot, self.account(place.person))
        if known := self.directory.named(place.channel):
            return known
        kinds = "public_channel,private_channel"
        async for channel in self.api(bot).pages("conversations.list", "channels", types=kinds, limit=1000):
            if channel["name"] == place.channel:
                return self._know(channel).conversation
        raise Blocked(
            f"The {bot} bot sees no #{place.channel} on Slack: channel_not_found. "
            "Create the channel, and invite the bot to it with /invite."
        )

    async def direct(self, bot: str, user: str) -> str:
        if (key := (self.api(bot), user)) not in self._directs:
            self._directs[key] = (await key[0].read("conversations.open", users=user))["channel"]["id"]
            self.directory.add(Room(self._directs[key], None, True))
        return self._directs[key]

    async def rooms(self, bot: str) -> list[Room]:
        api, kinds = self.api(bot), "public_channel,private_channel,im"
        listed = api.pages("users.conversations", "channels", types=kinds, exclude_archived=True, limit=999)
        return [self._know(channel) async for channel in listed]

    async def room(self, bot: str, conversation: str) -> Room:
        if known := self.directory.room(conversation):
            return known
        return self._know((await self.api(bot).read("conversations.info", channel=conversation))["channel"])

    async def is_member(self, bot: str, conversation: str, user: str) -> bool:
        read_at, members = self._members.get(conversation, (0.0, set()))
        if user not in members or self.installation.clock() - read_at > FRESH_SECONDS:
            listed = self.api(bot).pages("conversations.members", "members", channel=conversation, limit=1000)
            members = {member async for member in listed}
            self._members[conversation] = (self.installation.clock(), members)
        return user in members

    def left(self, conversation: str) -> None:
        self._members.pop(conversation, None)

    def history(self, bot: str, conversation: str, root: str | None, **params: object) -> AsyncIterator[Json]:
        """A channel comes newest first and without replies; a thread, oldest first."""
        method = "conversations.replies" if root else "conversations.history"
        return self.api(bot).pages(
            method, "messages", channel=conversation, ts=root, include_all_metadata=True, **params
        )

    def posted(self, conversation: str, ts: str, metadata: Json) -> None:
        self._metadata[conversation, ts] = metadata
        if len(self._metadata) > _REMEMBERED:
            del self._metadata[next(iter(self._metadata))]

    async def with_metadata(self, bot: str, event: Json) -> Json:
        """An event may lack its metadata's payload, and Sayso's own post would then pass for an agent's."""
        await self.roster.ready(bot)
        if event.get("user") not in self.roster.by_user or (event.get("metadata") or {}).get("event_payload"):
            return event
        channel, ts = event["channel"], event["ts"]
        async with self._rereading:
            if (channel, ts) not in self._metadata:
                again = self.history(
                    bot, channel, event.get("thread_ts"), oldest=ts, latest=ts, inclusive=True
                )
                found = [message.get("metadata") or {} async for message in again if message["ts"] == ts]
                self.posted(channel, ts, found[0] if found else {})
            return event | {"metadata": self._metadata[channel, ts]}

    async def heard(self, bot: str, conversation: str, message: Json) -> Heard:
        me = await self.roster.ready(bot)
        user = message.get("user") or message.get("bot_id", "")
        ours = bot if user == me.user else self.roster.by_user.get(user)
        metadata = message.get("metadata") or {}
        is_marked = ours and metadata.get("event_type") == EVENT_TYPE
        root = message.get("thread_ts")
        return Heard(
            await self.receipt(bot, conversation, message["ts"], None if root == message["ts"] else root),
            Speaker(user, user, ours, is_bot="bot_id" in message),
            blocks.plain(blocks.shown(message), self._name_of),
            Marker.parse(metadata.get("event_payload", {}).get("marker")) if is_marked else None,
            edited="edited" in message,
        )

    async def receipt(self, bot: str, conversation: str, ts: str, root: str | None) -> Receipt:
        site = (await self.api(bot).identity())["url"].rstrip("/")
        url = f"{site}/archives/{conversation}/p{ts.replace('.', '')}"
        return Receipt(
            ts, f"{url}?thread_ts={root}&cid={conversation}" if root else url, float(ts), conversation, root
        )

    def _know(self, channel: Json) -> Room:
        name = None if channel.get("is_im") else channel["name"]
        return self.directory.add(Room(channel["id"], name, name is None or channel["is_private"]))

    def _name_of(self, user: str) -> str:
        seat = self.installation.chart.seat_of(NAME, user)
        return self.roster.name_of.get(user) or (seat.handle if seat else user)

    async def _identify(self, bot: str) -> Identity:
        identity = await self.api(bot).identity()
        return Identity(identity["user_id"], identity["user"])
