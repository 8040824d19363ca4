"""The chat port, on Slack."""

from collections.abc import AsyncIterator
from dataclasses import replace

import aiohttp

from sayso_core.chart import SHARED, Chart
from sayso_core.chart.schema import Slack, SlackBot
from sayso_core.messages import Message, block
from sayso_core.ports import Blocked, Heard, Marker, Place, Receipt
from sayso_core.storage.transaction import Installation
from sayso_integrations.slack import blocks
from sayso_integrations.slack.api import Json, SlackApi

NAME = "slack"
_EVENT_TYPE = "sayso_post"
_FRESH_SECONDS = 60


def bots_of(chart: Chart) -> dict[str, SlackBot]:
    listed = {SHARED: chart.file.slack} | {handle: seat.bots.slack for handle, seat in chart.seats.items()}
    return {name: bot for name, bot in listed.items() if bot and bot.bot_token}


class SlackSurface:
    def __init__(self, installation: Installation, session: aiohttp.ClientSession) -> None:
        self._installation = installation
        self._session = session
        self._apis: dict[tuple[str, str, str], SlackApi] = {}
        self._conversations: dict[tuple[SlackApi, str], str] = {}
        self._members: dict[str, tuple[float, set[str]]] = {}

    def api(self, bot: str) -> SlackApi:
        token = self._entry(bot).bot_token
        assert token is not None
        key = (bot, token.get_secret_value(), (self._installation.chart.file.slack or Slack()).api_url)
        if key not in self._apis:
            self._apis[key] = SlackApi(*key, self._session, self._installation.clock)
        return self._apis[key]

    async def post(self, bot: str, place: Place, message: Message, marker: Marker) -> Receipt:
        api = self.api(bot)
        identity = await api.identity()  # Known beforehand, so that nothing can fail once the post is made.
        if message.summary is None and marker.seat and marker.seat != bot:
            message = replace(message, blocks=(block("line", f"[{marker.seat}]"), *message.blocks))
        channel = await self._conversation(api, place)
        root = place.thread and await self._root(api, channel, place.thread)
        try:
            made = await api.write(
                "chat.postMessage",
                channel=channel,
                thread_ts=root,
                metadata={"event_type": _EVENT_TYPE, "event_payload": {"marker": str(marker)}},
                unfurl_links=False,
                unfurl_media=False,
                **self._render(bot, message),
            )
        except Blocked:
            self._conversations.pop((api, str(place)), None)  # The name may pass to a new channel.
            raise
        return _receipt(identity, channel, made["ts"], root)

    async def update(self, bot: str, posted: Receipt, message: Message) -> None:
        arguments = self._render(bot, message)
        await self.api(bot).write("chat.update", channel=posted.conversation, ts=posted.id, **arguments)

    async def includes(self, bot: str, place: Place, person: str) -> bool:
        api, account = self.api(bot), self._account(person)
        channel = await self._conversation(api, place)
        read_at, members = self._members.get(channel, (0.0, set()))
        if account not in members or self._installation.clock() - read_at > _FRESH_SECONDS:
            listed = api.pages("conversations.members", "members", channel=channel, limit=1000)
            members = {member async for member in listed}
            self._members[channel] = (self._installation.clock(), members)
        return account in members

    async def read_since(self, bot: str, place: Place, since: float) -> list[Heard]:
        found = [heard async for heard in self._history(bot, place, oldest=f"{since:.6f}", limit=200)]
        return _in_order(found)

    async def read_latest(self, bot: str, place: Place, limit: int) -> list[Heard]:
        found = []
        async for heard in self._history(bot, place, limit=200 if place.thread else limit):
            found.append(heard)
            if len(found) == limit and not place.thread:  # A thread comes oldest first, so all of it is read.
                break
        return _in_order(found)[-limit:]

    async def _history(self, bot: str, place: Place, **params: object) -> AsyncIterator[Heard]:
        api = self.api(bot)
        identity = await api.identity()
        channel = await self._conversation(api, place)
        method = "conversations.replies" if place.thread else "conversations.history"
        root = place.thread and await self._root(api, channel, place.thread)
        listed = api.pages(method, "messages", channel=channel, ts=root, include_all_metadata=True, **params)
        try:
            async for message in listed:
                yield self._heard(bot, identity, channel, message)
        except Blocked:
            self._conversations.pop((api, str(place)), None)
            raise

    def _heard(self, bot: str, identity: Json, channel: str, message: Json) -> Heard:
        own = message.get("user") == identity["user_id"] or message.get("bot_id", "") == identity.get(
            "bot_id"
        )
        metadata = message.get("metadata", {})
        written = (
            metadata.get("event_payload", {}).get("marker")
            if metadata.get("event_type") == _EVENT_TYPE
            else ""
        )
        marker = Marker.parse(str(written)) if own else None
        user = message.get("user") or message.get("bot_id", "")
        seat = self._installation.chart.seat_of(NAME, user)
        named = seat.handle if seat else message.get("bot_profile", {}).get("name", user)
        root = message.get("thread_ts") if message.get("thread_ts") != message["ts"] else None
        return Heard(
            _receipt(identity, channel, message["ts"], root),
            author=(marker and marker.seat) or (bot if own else named),
            own=own,
            text=blocks.plain(message.get("text", "")),
            thread=root,
            marker=marker,
        )

    async def _conversation(self, api: SlackApi, place: Place) -> str:
        if place.person:
            if (key := (api, self._account(place.person))) not in self._conversations:
                self._conversations[key] = (await api.read("conversations.open", users=key[1]))["channel"][
                    "id"
                ]
            return self._conversations[key]
        if (key := (api, str(place))) not in self._conversations:
            listed = api.pages(
                "conversations.list", "channels", types="public_channel,private_channel", limit=1000
            )
            async for channel in listed:
                if channel["name"] == place.channel:
                    self._conversations[key] = channel["id"]
                    break
            else:
                raise Blocked(
                    f"The {api.name} bot sees no #{place.channel} on Slack: channel_not_found. "
                    "Create the channel, and invite the bot to it with /invite."
                )
        return self._conversations[key]

    async def _root(self, api: SlackApi, channel: str, ts: str) -> str:
        first = (await api.read("conversations.replies", channel=channel, ts=ts, limit=1))["messages"][0]
        return str(first.get("thread_ts", first["ts"]))

    def _render(self, bot: str, message: Message) -> Json:
        seats = self._installation.chart.seats
        listens = self._entry(bot).app_token is not None
        return blocks.render(
            message,
            lambda handle: seats[handle].account(NAME) if handle in seats else None,
            self._installation.id if listens else None,
        )

    def _entry(self, bot: str) -> SlackBot:
        chart = self._installation.chart
        entry = (
            chart.file.slack if bot == SHARED else chart.seats[bot].bots.slack if bot in chart.seats else None
        )
        if entry is None or entry.bot_token is None:
            raise Blocked(f"The chart no longer has the {bot} bot on Slack. Put its bot_token back.")
        return entry

    def _account(self, person: str) -> str:
        seat = self._installation.chart.seats.get(person)
        if seat is None or (account := seat.account(NAME)) is None:
            raise Blocked(f"{person} no longer has a Slack account in the chart. Add it under `accounts`.")
        return account


def _receipt(identity: Json, channel: str, ts: str, root: str | None) -> Receipt:
    url = f"{identity['url'].rstrip('/')}/archives/{channel}/p{ts.replace('.', '')}"
    return Receipt(ts, f"{url}?thread_ts={root}&cid={channel}" if root else url, float(ts), channel)


def _in_order(found: list[Heard]) -> list[Heard]:
    """A thread's first message may lead every page."""
    return sorted({heard.receipt.id: heard for heard in found}.values(), key=lambda heard: heard.receipt.at)
