"""The incoming side of the chat port, on Mattermost: the WebSocket, numbered reactions and catching up."""

import json
from collections.abc import Hashable, Mapping

import aiohttp

from sayso_core.ports import Ears, Missed, Pick, Room, Setback
from sayso_core.refusals import Refusal
from sayso_integrations.mattermost.api import Json
from sayso_integrations.mattermost.surface import NUMBERS
from sayso_integrations.mattermost.team import NAME, Team, is_said

HEARTBEAT_SECONDS = 10.0
SINCE_CAP = 1000


class MattermostListener:
    def __init__(self, team: Team, session: aiohttp.ClientSession) -> None:
        self._team = team
        self._session = session

    def bots(self) -> Mapping[str, Hashable]:
        chart = self._team.installation.chart
        return {bot: self._team.api(bot) for bot in chart.bots_on(NAME)} if chart.file.mattermost else {}

    async def listen(self, bot: str, ears: Ears) -> None:
        """It never resumes a connection: the catch-up after each `hello` covers more than a replay would."""
        api = self._team.api(bot)
        await self._team.roster.ready(bot)
        url, headers = f"{api.url}/api/v4/websocket", {"Authorization": f"Bearer {api.token}"}
        expected = 0
        try:
            async with self._session.ws_connect(url, headers=headers, heartbeat=HEARTBEAT_SECONDS) as socket:
                async for frame in socket:
                    event = frame.json() if frame.type is aiohttp.WSMsgType.TEXT else {}
                    if event.get("seq", expected) != expected:
                        ears.missed_something()
                    expected = event.get("seq", expected - 1) + 1
                    try:
                        await self._event(bot, ears, event)
                    except (Setback, Refusal):
                        ears.missed_something()
        except (aiohttp.ClientError, OSError) as error:
            raise Setback(f"The socket failed ({type(error).__name__}).") from None
        raise Setback("The socket closed.")

    async def rooms(self, bot: str) -> list[Room]:
        return await self._team.rooms(bot)

    async def catch_up(self, bot: str, room: Room, missed: Missed, ears: Ears) -> None:
        await self._bring(bot, ears, room, await self._team.posts_since(bot, room.conversation, missed.since))
        if not missed.open_cards or self._team.settings.callback_url:
            return
        # A reaction counts as a change to its post. A full answer may have holes, so then every card is read.
        path = f"/channels/{room.conversation}/posts"
        changed = (await self._team.api(bot).get(path, since=int(missed.since * 1000)))["posts"]
        for card in missed.open_cards:
            if len(changed) >= SINCE_CAP or self._may_have_picks(changed.get(card)):
                await self._reactions(bot, ears, card)

    async def _event(self, bot: str, ears: Ears, event: Json) -> None:
        match event.get("event"):
            case "hello":
                ears.connected()
            case "channel_updated":
                self._team.directory.forget(json.loads(event["data"]["channel"])["id"])
            case "posted":
                post = json.loads(event["data"]["post"])
                if room := await self._team.room(bot, post["channel_id"]):
                    await self._bring(bot, ears, room, [post])
            case "reaction_added" | "reaction_removed" if not self._team.settings.callback_url:
                reaction = json.loads(event["data"]["reaction"])
                if self._is_pick(reaction) and await ears.has_card(reaction["post_id"]):
                    await self._reactions(bot, ears, reaction["post_id"])

    async def _bring(self, bot: str, ears: Ears, room: Room, posts: list[Json]) -> None:
        await self._team.roster.ready(bot)
        posts = list(filter(is_said, posts))
        await self._team.learn_users(bot, (post["user_id"] for post in posts))
        for post in posts:
            await ears.heard(room, self._team.heard(post), self._team.roster.by_name)

    async def _reactions(self, bot: str, ears: Ears, post_id: str) -> None:
        """All of them, not just the one in the event, since several together must answer nothing."""
        picked = list(
            filter(self._is_pick, await self._team.api(bot).get(f"/posts/{post_id}/reactions") or [])
        )
        await self._team.learn_users(bot, (reaction["user_id"] for reaction in picked))
        picks = [
            Pick(
                self._team.speaker(each["user_id"]),
                NUMBERS.index(each["emoji_name"]) + 1,
                each["create_at"] / 1000,
            )
            for each in picked
        ]
        await ears.reacted(post_id, [pick for pick in picks if not pick.speaker.is_bot])

    def _may_have_picks(self, post: Json | None) -> bool:
        reactions = post and (post.get("metadata") or {}).get("reactions")
        return post is not None and (not reactions or any(map(self._is_pick, reactions)))

    def _is_pick(self, reaction: Json) -> bool:
        return reaction["emoji_name"] in NUMBERS and reaction["user_id"] not in self._team.roster.by_user
