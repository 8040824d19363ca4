"""What `sayso setup mattermost` does with an admin's token, and what `sayso doctor` checks on Mattermost."""

import re
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import count
from urllib.parse import quote

from sayso_core.chart import SHARED
from sayso_core.ports import Blocked, Finding
from sayso_integrations.mattermost.api import Json, MattermostApi, Missing
from sayso_integrations.mattermost.team import Team

_MAX_USERNAME = 22
_PAGE = 200


class Admin:
    """Each step first looks at what is there, so running it again changes nothing."""

    def __init__(self, team: Team, token: str) -> None:
        self._team = team
        self._api = team.api_with("admin", token)

    async def check(self) -> None:
        try:
            roles = (await self._api.me())["roles"]
        except Blocked as blocked:
            raise Blocked(f"The admin token was not accepted. {blocked}") from None
        if "system_admin" not in roles.split():
            raise Blocked("That token is not a system admin's. Make a personal access token as one.")
        await self._team.team_id(self._api)

    async def holder_of(self, bot: str, token: str) -> Json | None:
        """The user that a token from an earlier run belongs to, if it still works."""
        with suppress(Blocked):
            return await self._team.api_with(bot, token).me()
        return None

    async def bot_user(self, bot: str) -> Json:
        """Finds or creates the bot. A name that is someone else's is left to them."""
        description = f"Sayso's {bot} bot"
        for made in await self._all("/bots"):
            if made.get("description") == description:
                return {"id": made["user_id"], "username": made["username"]}
        own = re.sub(r"[^a-z0-9._-]", "-", "sayso" if bot == SHARED else bot)
        for name in (each[:_MAX_USERNAME] for each in (own, f"sayso-{own}") if re.match("[a-z]..", each)):
            try:
                await self._api.get(f"/users/username/{name}")
            except Missing:
                return await self._create(name, description)
        raise Blocked(f"The names {own} and sayso-{own} are both taken. Make the {bot} bot by hand.")

    async def new_token(self, user: Json) -> str:
        return str(
            (await self._api.send("post", f"/users/{user['id']}/tokens", {"description": "Sayso"}))["token"]
        )

    async def join(self, user: Json, channels: list[str]) -> None:
        team_id = await self._team.team_id(self._api)
        await self._api.send("post", f"/teams/{team_id}/members", {"team_id": team_id, "user_id": user["id"]})
        for name in channels:
            try:
                channel = await self._api.get(
                    f"/teams/{team_id}/channels/name/{quote(name)}", include_deleted="true"
                )
            except Missing:
                made = {"team_id": team_id, "name": name, "display_name": name, "type": "O"}
                channel = await self._api.send("post", "/channels", made)
            await self._api.send("post", f"/channels/{channel['id']}/members", {"user_id": user["id"]})

    async def people(self) -> list[tuple[str, str]]:
        """Each person's account, and the names that they go by."""
        found = await self._all("/users", in_team=await self._team.team_id(self._api))
        return [
            (
                user["username"],
                f"{user['username']} {user.get('first_name', '')} {user.get('last_name', '')}".strip(),
            )
            for user in found
            if not user.get("is_bot") and not user.get("delete_at")
        ]

    async def _all(self, path: str, **params: object) -> list[Json]:
        found: list[Json] = []
        for number in count():
            if not (page := await self._api.get(path, page=number, per_page=_PAGE, **params)):
                break
            found += page
        return found

    async def _create(self, name: str, description: str) -> Json:
        try:
            made = await self._api.send("post", "/bots", {"username": name, "description": description})
        except Blocked as blocked:
            fix = "Turn on System Console > Integrations > Bot Accounts > Enable Bot Account Creation."
            raise Blocked(f"The bot {name} could not be created. {fix} ({blocked})") from None
        return {"id": made["user_id"], "username": made["username"]}


async def check_bot(team: Team, bot: str, channels: list[str]) -> AsyncIterator[Finding]:
    api: MattermostApi = team.api(bot)
    yield Finding(True, f"The {bot} bot is @{(await api.me())['username']}.")
    joined = {room.name for room in await team.rooms(bot)}
    for channel in channels:
        if channel not in joined:
            yield Finding(
                False, f"The {bot} bot is not in #{channel}. Run `sayso setup mattermost`, or add it there."
            )


async def check_account(team: Team, bot: str, account: str) -> str | None:
    """What is wrong with it, if anything."""
    try:
        user = await team.api(bot).get(f"/users/username/{quote(account)}")
    except Missing:
        return "does not exist"
    return "is deactivated" if user.get("delete_at") else "is a bot" if user.get("is_bot") else None
