"""The outgoing side of the chat port, on Slack."""

from sayso_core.messages import Message
from sayso_core.ports import Heard, Marker, Place, Receipt
from sayso_integrations.slack.blocks import escape
from sayso_integrations.slack.workspace import EVENT_TYPE, Workspace


class SlackSurface:
    def __init__(self, workspace: Workspace) -> None:
        self._slack = workspace

    async def post(self, bot: str, place: Place, message: Message, marker: Marker) -> Receipt:
        api = self._slack.api(bot)
        metadata = {"event_type": EVENT_TYPE, "event_payload": {"marker": str(marker)}}
        await api.identity()  # Known beforehand, so that nothing can fail once the post is made.
        with self._slack.directory.doubting(place.channel):
            channel, root = await self._locate(bot, place)
            made = await api.write(
                "chat.postMessage",
                channel=channel,
                thread_ts=root,
                metadata=metadata,
                unfurl_links=False,
                unfurl_media=False,
                **self._slack.renderer(bot).message(message),
            )
        self._slack.posted(channel, made["ts"], metadata)
        return await self._slack.receipt(bot, channel, made["ts"], root)

    async def update(self, bot: str, posted: Receipt, message: Message, marker: Marker) -> None:
        arguments = self._slack.renderer(bot).message(message)  # Slack keeps the metadata, and so the marker.
        await self._slack.api(bot).write(
            "chat.update", channel=posted.conversation, ts=posted.id, **arguments
        )

    async def root_of(self, bot: str, place: Place) -> Receipt:
        channel, root = await self._locate(bot, place)
        return await self._slack.receipt(bot, channel, root or "", None)

    async def whisper(self, bot: str, place: Place, user: str, text: str) -> None:
        channel, root = await self._locate(bot, place)
        said = {"text": escape(text), "parse": "none"}
        await self._slack.api(bot).write(
            "chat.postEphemeral", channel=channel, user=user, thread_ts=root, **said
        )

    async def includes(self, bot: str, place: Place, person: str) -> bool:
        channel = await self._slack.conversation(bot, place)
        return await self._slack.is_member(bot, channel, self._slack.account(person))

    async def read_since(self, bot: str, place: Place, since: float) -> list[Heard]:
        return await self._read(bot, place, None, oldest=f"{since:.6f}", limit=200)

    async def read_latest(self, bot: str, place: Place, limit: int) -> list[Heard]:
        if place.thread:
            return (await self._read(bot, place, None, limit=1000))[-limit:]
        return await self._read(bot, place, limit, limit=limit)

    async def _read(self, bot: str, place: Place, most: int | None, **params: object) -> list[Heard]:
        found: dict[str, Heard] = {}  # A thread's first message may lead every page.
        with self._slack.directory.doubting(place.channel):
            channel, root = await self._locate(bot, place)
            async for message in self._slack.history(bot, channel, root, **params):
                found[message["ts"]] = await self._slack.heard(bot, channel, message)
                if len(found) == most:
                    break
        return sorted(found.values(), key=lambda heard: heard.receipt.at)

    async def _locate(self, bot: str, place: Place) -> tuple[str, str | None]:
        """The conversation, and the true root of the thread."""
        channel = await self._slack.conversation(bot, place)
        if place.thread is None or place.conversation:
            return channel, place.thread
        first = await anext(self._slack.history(bot, channel, place.thread, limit=1))
        return channel, first.get("thread_ts", first["ts"])
