"""What `sayso setup slack` writes, and what `sayso doctor` checks on Slack."""

from collections.abc import AsyncIterator

from sayso_core.chart import SHARED
from sayso_core.ports import Finding, Setback
from sayso_integrations.slack.api import Json
from sayso_integrations.slack.workspace import SHORTCUT, Workspace

SCOPES = (
    "chat:write",
    *("channels:history", "groups:history", "im:history"),  # Listening, catching up and reading back.
    *("channels:read", "groups:read", "im:read"),  # Finding channels, and who is in them.
    "im:write",
    "commands",  # The message shortcut.
    "users:read",  # Finding and checking people's member IDs.
)
_EVENTS: tuple[str, ...] = ("message.channels", "message.groups", "message.im", "app_home_opened")
_EVENTS += ("member_left_channel", "channel_rename", "group_rename")


def manifest(bot: str, summary: str | None) -> Json:
    name = "sayso" if bot == SHARED else bot
    about = summary or "Agents ask; you answer with one press."
    return {
        "display_information": {"name": name[:35], "description": about[:140]},
        "features": {
            "bot_user": {"display_name": name, "always_online": True},
            "shortcuts": [
                {
                    "type": "message",
                    "callback_id": SHORTCUT,
                    "name": "Draft an ask",
                    "description": "Turn this thread into a decision",
                }
            ],
            "app_home": {
                "home_tab_enabled": True,
                "messages_tab_enabled": True,
                "messages_tab_read_only_enabled": False,
            },
        },
        "oauth_config": {"scopes": {"bot": list(SCOPES)}},
        "settings": {
            "socket_mode_enabled": True,
            "interactivity": {"is_enabled": True},
            "event_subscriptions": {"bot_events": list(_EVENTS)},
        },
    }


async def people(slack: Workspace, bot: str) -> list[tuple[str, str]]:
    """Each person's account, and the names that they go by."""
    return [
        (user["id"], f"{user['name']} {user.get('real_name', '')}".strip())
        async for user in slack.api(bot).pages("users.list", "members", limit=200)
        if not user.get("is_bot") and not user.get("deleted") and user["id"] != "USLACKBOT"
    ]


async def check_bot(slack: Workspace, bot: str, channels: list[str]) -> AsyncIterator[Finding]:
    api, app_token = slack.api(bot), slack.entry(bot).app_token
    yield Finding(True, f"The {bot} bot is @{(await api.identity())['user']}.")
    if missing := [scope for scope in SCOPES if api.scopes is not None and scope not in api.scopes]:
        yield Finding(
            False, f"The {bot} bot lacks {', '.join(missing)}. Add under OAuth & Permissions; reinstall."
        )
    if app_token:
        try:
            await api.socket_url(app_token.get_secret_value())
        except Setback as setback:
            fix = "Make one with connections:write under Basic Information, and turn Socket Mode on."
            yield Finding(False, f"The app_token of the {bot} bot does not work. {setback} {fix}")
    joined = {room.name for room in await slack.rooms(bot)}
    for channel in channels:
        if channel not in joined:
            invite = f"/invite @{(await api.identity())['user']}"
            yield Finding(
                False, f"The {bot} bot is not in #{channel}. Create or unarchive it, and there: {invite}"
            )


async def check_account(slack: Workspace, bot: str, account: str) -> str | None:
    """What is wrong with it, if anything."""
    user = (await slack.api(bot).read("users.info", user=account))["user"]
    return "is deactivated" if user.get("deleted") else "is a bot" if user.get("is_bot") else None
