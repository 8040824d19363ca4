"""Our bots in a Mattermost team, what they know of its channels and users, and how they read its posts."""

from collections.abc import AsyncIterator, Iterable
from urllib.parse import quote

import httpx

from sayso_core.chart.schema import Mattermost
from sayso_core.chat.directory import FRESH_SECONDS, Directory
from sayso_core.chat.roster import Identity, Roster
from sayso_core.ports import Blocked, Heard, Marker, Place, Receipt, Room, Speaker
from sayso_core.storage.transaction import Installation
from sayso_integrations.mattermost import markdown
from sayso_integrations.mattermost.api import Json, MattermostApi, Missing

NAME = "mattermost"
MARKER_PROP = "sayso_marker"
_PAGE = 60


class Team:
    def __init__(self, installation: Installation, transport: httpx.AsyncBaseTransport) -> None:
        self.installation = installation
        self.roster = Roster(installation, NAME, self._identify)
        self._transport = transport
        self._apis: dict[tuple[str, str, str], MattermostApi] = {}
        self._ids: dict[tuple[object, ...], str] = {}
        self.directory = Directory(installation.clock)
        self._users: dict[str, tuple[float, Json]] = {}  # By id, and by @username.

    @property
    def settings(self) -> Mattermost:
        if (settings := self.installation.chart.file.mattermost) is None:
            raise Blocked("The chart has no `mattermost` section. Add one, with `url` and `team`.")
        return settings

    def api(self, bot: str) -> MattermostApi:
        entry = self.installation.chart.bot_entry(bot, NAME)
        if entry is None or entry.bot_token is None:
            raise Blocked(f"The chart no longer has the {bot} bot on Mattermost. Put its bot_token back.")
        return self.api_with(bot, entry.bot_token.get_secret_value())

    def api_with(self, name: str, token: str) -> MattermostApi:
        if (key := (name, token, self.settings.url)) not in self._apis:
            self._apis[key] = MattermostApi(*key, self._transport, self.installation.clock)
        return self._apis[key]

    def account_of(self, handle: str) -> str | None:
        return self.installation.chart.account_of(NAME, handle)

    async def team_id(self, api: MattermostApi) -> str:
        if (key := (api.url, self.settings.team)) not in self._ids:
            try:
                self._ids[key] = (await api.get(f"/teams/name/{quote(self.settings.team)}"))["id"]
            except Missing:
                raise Blocked(
                    f"Mattermost has no team {self.settings.team!r}. Use the name in its URL."
                ) from None
        return self._ids[key]

    async def user_of(self, bot: str, person: str) -> str:
        if (account := self.account_of(person)) is None:
            raise Blocked(
                f"{person} no longer has a Mattermost account in the chart. Add it under `accounts`."
            )
        if (user := self._fresh(f"@{account}")) is None:
            user = self._know_user(await self.api(bot).get(f"/users/username/{quote(account)}"))
        return str(user["id"])

    async def learn_users(self, bot: str, ids: Iterable[str]) -> None:
        if unknown := sorted(
            {each for each in ids if each not in self.roster.by_user and not self._fresh(each)}
        ):
            for user in await self.api(bot).send("post", "/users/ids", unknown):
                self._know_user(user)

    def speaker(self, user_id: str) -> Speaker:
        """Until `learn_users` has seen someone, they are nobody in the chart."""
        user = self._users.get(user_id, (0, {}))[1]
        bot = self.roster.by_user.get(user_id)
        name = self.roster.name_of[user_id] if bot else user.get("username", f"[{user_id}]")
        return Speaker(user_id, name, bot, is_bot=bool(bot or user.get("is_bot")))

    async def conversation(self, bot: str, place: Place) -> str:
        if place.conversation:
            return place.conversation
        if place.person:
            return await self.direct(bot, await self.user_of(bot, place.person))
        if known := self.directory.named(place.channel):
            return known
        api = self.api(bot)
        path = f"/teams/{await self.team_id(api)}/channels/name/{quote(place.channel)}"
        await self._know(api, channel := await api.get(path, include_deleted="true"))
        return str(channel["id"])

    async def direct(self, bot: str, user_id: str) -> str:
        api = self.api(bot)
        if (key := (api, f"@{user_id}")) not in self._ids:
            self._ids[key] = (await api.send("post", "/channels/direct", [(await api.me())["id"], user_id]))[
                "id"
            ]
        return self._ids[key]

    async def rooms(self, bot: str) -> list[Room]:
        api = self.api(bot)
        channels = await api.get(f"/users/me/teams/{await self.team_id(api)}/channels")
        return [room for channel in channels if (room := await self._know(api, channel))]

    async def room(self, bot: str, channel_id: str) -> Room | None:
        """None for another team's channel, whose name may match one of ours."""
        api = self.api(bot)
        return self.directory.room(channel_id) or await self._know(
            api, await api.get(f"/channels/{channel_id}")
        )

    async def thread(self, bot: str, root: str) -> list[Json]:
        """Oldest first."""
        posts: dict[str, Json] = {}  # The root leads every page.
        after: Json = {}
        while True:
            page = await self.api(bot).get(f"/posts/{root}/thread", perPage=200, direction="down", **after)
            posts |= {each: page["posts"][each] for each in page["order"]}
            if not page.get("has_next"):
                return sorted(posts.values(), key=lambda post: post["create_at"])
            last = page["posts"][page["order"][-1]]
            after = {"fromPost": last["id"], "fromCreateAt": last["create_at"]}

    async def newest_first(self, bot: str, channel_id: str) -> AsyncIterator[Json]:
        """By creation, replies included. The server's `since` leaves holes when a channel is busy."""
        before = None
        while True:
            page = await self.api(bot).get(f"/channels/{channel_id}/posts", per_page=_PAGE, before=before)
            for post_id in page["order"]:
                yield page["posts"][post_id]
            if len(page["order"]) < _PAGE:
                return
            before = page["order"][-1]

    async def posts_since(self, bot: str, channel_id: str, since: float) -> list[Json]:
        """Oldest first."""
        found = []
        async for post in self.newest_first(bot, channel_id):
            if post["create_at"] < int(since * 1000):
                break
            found.append(post)
        return found[::-1]

    def heard(self, post: Json) -> Heard:
        speaker, props = self.speaker(post["user_id"]), post.get("props") or {}
        if props.get("from_webhook"):  # It carries the id of whoever made the webhook, who did not write it.
            speaker = Speaker(speaker.user, "[webhook]", is_bot=True)
        marker = Marker.parse(props.get(MARKER_PROP)) if speaker.bot else None
        text = markdown.unescape(post["message"]) if marker else post["message"]
        return Heard(self.receipt(post), speaker, text, marker, edited=bool(post.get("edit_at")))

    def receipt(self, post: Json) -> Receipt:
        url = f"{self.settings.url}/{self.settings.team}/pl/{post['id']}"
        return Receipt(
            post["id"], url, post["create_at"] / 1000, post["channel_id"], post.get("root_id") or None
        )

    async def _know(self, api: MattermostApi, channel: Json) -> Room | None:
        if channel["type"] not in ("D", "G") and channel["team_id"] != await self.team_id(api):
            return None
        name = None if channel["type"] == "D" else channel["name"]
        return self.directory.add(Room(channel["id"], name, channel["type"] != "O"))

    def _know_user(self, user: Json) -> Json:
        kept = {name: user.get(name) for name in ("id", "username", "is_bot")}
        self._users[user["id"]] = self._users[f"@{user['username']}"] = (self.installation.clock(), kept)
        return kept

    def _fresh(self, key: str) -> Json | None:
        """A username can pass to someone else, so none is trusted for long."""
        read_at, user = self._users.get(key, (0, None))
        return user if self.installation.clock() - read_at < FRESH_SECONDS else None

    async def _identify(self, bot: str) -> Identity:
        me = await self.api(bot).me()
        return Identity(me["id"], me["username"])


def is_said(post: Json) -> bool:
    """Not a system post, a deleted one, or an earlier version of an edited one."""
    return not (
        post.get("type", "").startswith("system_") or post.get("delete_at") or post.get("original_id")
    )
