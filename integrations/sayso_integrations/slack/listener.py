"""The incoming side of the chat port, on Slack: events, presses, modals, the Home tab and catching up."""

import asyncio
import logging
import re
from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext, AsyncBoltRequest
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.authorization.async_authorize import AsyncAuthorize
from slack_sdk.web.async_client import AsyncWebClient

from sayso_core.background import Background
from sayso_core.messages import Button
from sayso_core.ports import Ears, Hopeless, Missed, Place, Room, Setback
from sayso_core.refusals import Refusal
from sayso_integrations.slack import blocks
from sayso_integrations.slack.api import Json
from sayso_integrations.slack.socket import Socket
from sayso_integrations.slack.surface import SlackSurface
from sayso_integrations.slack.workspace import NAME, SHORTCUT, Workspace

_SAID = (None, "thread_broadcast", "file_share", "me_message", "bot_message")  # No edits or system posts.
_UNTRACKED_THREAD_SECONDS = 86400
_FEW_THREADS = 5
log = logging.getLogger(__name__)
bolt_log = logging.getLogger("slack")
# It warns that `authorize` overrides tokens in the environment, as intended.
bolt_log.setLevel(logging.ERROR)


class _Trusted(AsyncAuthorize):
    """The socket is already the app's own. This keeps Bolt from finding credentials in the environment."""

    def __init__(self) -> None:
        pass

    async def __call__(self, **_: Any) -> AuthorizeResult:
        return AuthorizeResult(enterprise_id=None, team_id=None)


@dataclass
class _Line:
    bot: str
    ears: Ears
    in_order: asyncio.Lock = field(default_factory=asyncio.Lock)


class SlackListener:
    def __init__(self, workspace: Workspace) -> None:
        self._slack = workspace
        self._tasks = Background(_report)
        self._threads_read: dict[tuple[str, str], dict[str, str]] = {}
        # By default Bolt acknowledges first, and a crash would then lose what had looked accepted.
        self._bolt = AsyncApp(
            name="sayso",
            logger=bolt_log,
            client=AsyncWebClient(retry_handlers=[]),
            authorize=_Trusted(),
            process_before_response=True,
            ignoring_self_events_enabled=False,
        )
        self._bolt.action(re.compile(""))(self._press)
        self._bolt.view("dialog")(self._submit)
        self._bolt.message_shortcut(SHORTCUT)(self._shortcut)
        self._bolt.event(re.compile(""))(self._event)  # Slack repeats an event that no listener takes.

    async def close(self) -> None:
        await self._tasks.cancel()

    def bots(self) -> Mapping[str, Hashable]:
        named = self._slack.installation.chart.bots_on(NAME)
        return {
            bot: (self._slack.api(bot), token) for bot in named if (token := self._slack.entry(bot).app_token)
        }

    async def listen(self, bot: str, ears: Ears) -> None:
        api, token, line = self._slack.api(bot), self._slack.entry(bot).app_token, _Line(bot, ears)
        await self._slack.roster.ready(bot)
        url = await api.socket_url(token.get_secret_value() if token else "")

        async def dispatch(payload: Json) -> BoltResponse:
            request = AsyncBoltRequest(mode="socket_mode", body=payload, context={"line": line})
            # No catch-up finds a press, so one that waits for the database outlives its socket.
            return await asyncio.shield(self._tasks.start(self._bolt.async_dispatch(request)))

        socket = Socket(dispatch, ears.connected)
        holding = self._tasks.start(socket.hold(self._slack.session, url, api.client.proxy))
        try:
            await socket.retired
        except BaseException:
            holding.cancel()
            raise

    async def rooms(self, bot: str) -> list[Room]:
        return await self._slack.rooms(bot)

    async def catch_up(self, bot: str, room: Room, missed: Missed, ears: Ears) -> None:
        """History leaves replies out, but says which threads have new ones; quiet ones cost no calls."""
        oldest = missed.since - (_UNTRACKED_THREAD_SECONDS if missed.thorough else 0)
        older = sorted(thread for thread in missed.threads if float(thread) < oldest)
        if len(older) > _FEW_THREADS:  # Then it is cheaper to read history back to them.
            oldest, older = float(older[0]), []
        history = self._slack.history(bot, room.conversation, None, oldest=f"{oldest - 1:.6f}", limit=999)
        changed = [
            each async for each in history if float(each.get("latest_reply") or each["ts"]) >= missed.since
        ]
        for root in older:
            with suppress(Hopeless):  # It has been deleted.
                await self._replies(bot, ears, room, root, missed.since)
        # A rate limit may cut this short, and the next try must get further.
        read = self._threads_read.setdefault((bot, room.conversation), {})
        for message in reversed(changed):
            if float(message["ts"]) >= missed.since:
                await self._bring(bot, ears, room, message)
            if read.get(message["ts"]) != message.get("latest_reply"):
                await self._replies(bot, ears, room, message["ts"], missed.since)
                read[message["ts"]] = message["latest_reply"]
        del self._threads_read[bot, room.conversation]

    async def _replies(self, bot: str, ears: Ears, room: Room, root: str, since: float) -> None:
        async for reply in self._slack.history(bot, room.conversation, root, oldest=f"{since:.6f}"):
            if reply["ts"] != root:
                await self._bring(bot, ears, room, reply)

    async def _bring(self, bot: str, ears: Ears, room: Room, message: Json) -> None:
        if message.get("subtype") in _SAID:
            heard = await self._slack.heard(bot, room.conversation, message)
            await ears.heard(room, heard, self._slack.roster.by_name)

    async def _event(self, event: Json, context: AsyncBoltContext) -> BoltResponse | None:
        line: _Line = context["line"]
        if event["type"] == "app_home_opened" and event.get("tab") == "home":
            self._tasks.start(self._publish_home(line, event["user"]))
        elif event["type"] == "member_left_channel":
            self._slack.left(event["channel"])
        elif event["type"] in ("channel_rename", "group_rename"):
            self._slack.directory.forget(event["channel"]["id"])
        elif event["type"] in ("message", "app_mention") and event.get("subtype") in _SAID:
            try:
                async with line.in_order:
                    room = await self._slack.room(line.bot, event["channel"])
                    await self._bring(
                        line.bot, line.ears, room, await self._slack.with_metadata(line.bot, event)
                    )
            except (Setback, Refusal) as error:
                log.warning("A Slack event could not be stored yet: %s", error)
                line.ears.missed_something()
                return BoltResponse(status=503)
        return None

    async def _press(self, ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        line, action, user = context["line"], body["actions"][0], body["user"]["id"]
        try:
            button = Button.from_token(action.get("value", ""), self._slack.installation.id)
            if dialog := await line.ears.pressed(user, button, f"{action['action_ts']}/{action['value']}"):
                view = blocks.modal(dialog, action["value"])
                self._tasks.start(
                    self._slack.api(line.bot).write("views.open", trigger_id=body["trigger_id"], view=view)
                )
        except Refusal as refusal:
            self._tasks.start(self._explain(line.bot, body, refusal.for_people))
        if body.get("container", {}).get("type") == "view":
            self._tasks.start(self._publish_home(line, user))
        await ack()

    async def _submit(self, ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        line, view, user = context["line"], body["view"], body["user"]["id"]
        values = blocks.entered(view)
        try:
            button = Button.from_token(view["private_metadata"], self._slack.installation.id)
            await line.ears.submitted(user, button, values, view["id"])
        except Refusal as refusal:  # The modal stays open, with what was typed.
            await ack(response_action="errors", errors={"body": refusal.for_people})
            return
        self._tasks.start(self._publish_home(line, user))
        await ack()

    async def _shortcut(self, ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        """It can be used where the bot is no member, so a refusal goes by direct message."""
        line, message, directly = context["line"], body["message"], {"user": body["user"]}
        try:
            room = await self._slack.room(line.bot, body["channel"]["id"])
            root = message.get("thread_ts") or message["ts"]
            await line.ears.wants_a_draft(body["user"]["id"], room, root, body["action_ts"])
        except Setback as setback:
            self._tasks.start(self._explain(line.bot, directly, f"Nothing was drafted. {setback}"))
        except Refusal as refusal:
            self._tasks.start(self._explain(line.bot, directly, refusal.for_people))
        await ack()

    async def _publish_home(self, line: _Line, user: str) -> None:
        view = self._slack.renderer(line.bot).home(await line.ears.home(user))
        await self._slack.api(line.bot).write("views.publish", user_id=user, view=view)

    async def _explain(self, bot: str, body: Json, text: str) -> None:
        user = body["user"]["id"]
        channel = body["channel"]["id"] if body.get("channel") else await self._slack.direct(bot, user)
        container = body.get("container", {})
        root = (
            container.get("thread_ts") if container.get("thread_ts") != container.get("message_ts") else None
        )
        await SlackSurface(self._slack).whisper(bot, Place(NAME, "", root, channel), user, text)


def _report(error: BaseException) -> None:
    log.warning("A reply on Slack failed: %s", error, exc_info=None if isinstance(error, Setback) else error)
