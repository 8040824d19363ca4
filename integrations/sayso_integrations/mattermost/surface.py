"""The outgoing side of the chat port, on Mattermost."""

import asyncio
import logging

from sayso_core.messages import Message
from sayso_core.ports import Heard, Hopeless, Marker, Place, Receipt, Setback
from sayso_integrations.mattermost import callbacks, markdown
from sayso_integrations.mattermost.api import Json, Missing
from sayso_integrations.mattermost.team import MARKER_PROP, Team, is_said

NUMBERS = ("one", "two", "three", "four", "five", "six")
log = logging.getLogger(__name__)


class MattermostSurface:
    def __init__(self, team: Team) -> None:
        self._team = team

    async def post(self, bot: str, place: Place, message: Message, marker: Marker) -> Receipt:
        with self._team.directory.doubting(place.channel):
            channel, root = await self._locate(bot, place)
            content = await self._content(bot, channel, message, marker)
            where = {"channel_id": channel, "root_id": root, "pending_post_id": str(marker)}
            made = await self._team.api(bot).create_post(content | where)
        try:
            await self._number(bot, made, message)
        except Setback as setback:  # The post stands, and a person can still add a number, or reply.
            log.warning("A card's reactions could not be added: %s", setback)
        return self._team.receipt(made)

    async def update(self, bot: str, posted: Receipt, message: Message, marker: Marker) -> None:
        content = await self._content(bot, posted.conversation or "", message, marker)
        try:
            patched = await self._team.api(bot).send("put", f"/posts/{posted.id}/patch", content)
        except Missing:
            raise Hopeless("A card was deleted in Mattermost, and cannot be updated.") from None
        await self._number(bot, patched, message)

    async def root_of(self, bot: str, place: Place) -> Receipt:
        channel, root = await self._locate(bot, place)
        return self._team.receipt({"id": root, "create_at": 0, "channel_id": channel})

    async def whisper(self, bot: str, place: Place, user: str, text: str) -> None:
        """An ephemeral post would need an admin's rights."""
        channel = await self._team.direct(bot, user)
        await self._team.api(bot).create_post({"channel_id": channel, "message": markdown.escape(text)})

    async def includes(self, bot: str, place: Place, person: str) -> bool:
        channel, user = await self._team.conversation(bot, place), await self._team.user_of(bot, person)
        try:
            await self._team.api(bot).get(f"/channels/{channel}/members/{user}")
        except Missing:
            return False
        return True

    async def read_since(self, bot: str, place: Place, since: float) -> list[Heard]:
        await self._team.roster.ready(bot)
        with self._team.directory.doubting(place.channel):
            posts = await self._team.posts_since(bot, await self._team.conversation(bot, place), since)
        return [self._team.heard(post) for post in posts if is_said(post)]

    async def read_latest(self, bot: str, place: Place, limit: int) -> list[Heard]:
        await self._team.roster.ready(bot)
        with self._team.directory.doubting(place.channel):
            channel, root = await self._locate(bot, place)
            if root:
                posts = await self._team.thread(bot, root)
            else:
                page = await self._team.api(bot).get(f"/channels/{channel}/posts", per_page=limit)
                posts = [page["posts"][each] for each in reversed(page["order"])]
        posts = list(filter(is_said, posts))[-limit:]
        await self._team.learn_users(bot, (post["user_id"] for post in posts))
        return [self._team.heard(post) for post in posts]

    async def _locate(self, bot: str, place: Place) -> tuple[str, str | None]:
        """The channel, and the true root of the thread."""
        channel = await self._team.conversation(bot, place)
        if place.thread is None or place.conversation:
            return channel, place.thread
        try:
            post = await self._team.api(bot).get(f"/posts/{place.thread}")
        except Missing:
            post = {}
        # A post's id works anywhere, so it could otherwise reach into a channel that the seat may not read.
        if post.get("channel_id") != channel:
            raise Hopeless(f"#{place.channel} on Mattermost has no post {place.thread}.")
        return channel, post["root_id"] or post["id"]

    async def _content(self, bot: str, channel: str, message: Message, marker: Marker) -> Json:
        """Props are replaced whole, and reading strips the buttons' secrets, so all are written each time."""
        props: Json = {MARKER_PROP: str(marker), "from_bot": "true"}
        hint, buttons = None, message.buttons
        if buttons and buttons[0].action == "take-back":
            hint = "Wrong? Reply `take back` in this card's thread."
        elif buttons and self._team.settings.callback_url:
            props["attachments"] = callbacks.attachments(self._team, bot, channel, marker, buttons)
        elif buttons and buttons[0].action == "answer":
            me = (await self._team.api(bot).me())["username"]
            choose = "React with a number, or reply `2: your reason` in this thread. There you can also"
            hint = (
                f"{choose if buttons[0].choice else 'In this thread,'} write `@{me} answer your words`, "
                f"`@{me} decline` or `@{me} assign SEAT`."
            )
        return {"message": markdown.render(message, self._team.account_of, hint), "props": props}

    async def _number(self, bot: str, post: Json, message: Message) -> None:
        """Where there are no buttons, the bot's own reactions stand in for them while the ask is open."""
        api = self._team.api(bot)
        me, options = (await api.me())["id"], sum(button.choice is not None for button in message.buttons)
        wanted = () if self._team.settings.callback_url else NUMBERS[:options]
        reactions = (post.get("metadata") or {}).get("reactions") or []
        present = {reaction["emoji_name"] for reaction in reactions if reaction["user_id"] == me}
        for name in (name for name in wanted if name not in present):
            await api.send("post", "/reactions", {"user_id": me, "post_id": post["id"], "emoji_name": name})
        stale = (f"/users/{me}/posts/{post['id']}/reactions/{name}" for name in present.difference(wanted))
        await asyncio.gather(*(api.send("delete", path) for path in stale))
