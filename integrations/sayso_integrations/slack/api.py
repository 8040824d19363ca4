"""One bot's calls to Slack's Web API, with each failure sorted by what it means for a retry."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Any

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from sayso_core.ports import Blocked, Hopeless, Pauses, Setback, Unsure

Json = dict[str, Any]

_TOKEN = "Put working tokens for it in the chart."
_REMEDIES = {
    "not_in_channel": "Invite the bot to the channel with /invite.",
    "channel_not_found": "Check the channel's name, and invite the bot to it with /invite.",
    "is_archived": "Unarchive the channel.",
    "missing_scope": "Add that scope to the bot's app and reinstall it.",
    "invalid_auth": _TOKEN,
    "not_authed": _TOKEN,
    "token_revoked": _TOKEN,
    "token_expired": _TOKEN,
    "account_inactive": _TOKEN,
    "not_allowed_token_type": "The xoxb- token is the bot_token, and the xapp- token is the app_token.",
    "user_not_found": "Check the person's Slack member ID in the chart.",
}
_UNKNOWN_OUTCOME = {"fatal_error", "internal_error", "request_timeout", "service_unavailable", None}
_FINAL = {
    *("invalid_blocks", "msg_blocks_too_long", "msg_too_long", "no_text", "metadata_too_large"),
    *("message_not_found", "cant_update_message", "edit_window_closed", "thread_not_found"),
    *("cannot_reply_to_message", "user_not_in_channel", "expired_trigger_id", "exchanged_trigger_id"),
}


class SlackApi:
    def __init__(
        self, name: str, token: str, api_url: str, session: aiohttp.ClientSession, clock: Callable[[], float]
    ) -> None:
        self.name = name
        # The default handlers send a post again when a connection drops, which posts it twice.
        self.client = AsyncWebClient(token, base_url=f"{api_url}/", session=session, retry_handlers=[])
        self._identity: Json | None = None
        self._identifying = asyncio.Lock()
        self._pauses = Pauses("Slack", clock)
        self.scopes: set[str] | None = None

    async def identity(self) -> Json:
        async with self._identifying:
            if self._identity is None:
                self._identity = await self.read("auth.test")
        return self._identity

    async def read(self, method: str, **params: object) -> Json:
        given = {name: value for name, value in params.items() if value is not None}
        return await self._call(method, None, Setback, params=given)

    async def write(self, method: str, **body: object) -> Json:
        # Posting is limited per channel; every other method, per app.
        limited = body["channel"] if method == "chat.postMessage" else None
        given = {name: value for name, value in body.items() if value is not None}
        return await self._call(method, limited, Unsure, json=given)

    async def socket_url(self, app_token: str) -> str:
        return str((await self.read("apps.connections.open", token=app_token))["url"])

    async def pages(self, method: str, key: str, **params: object) -> AsyncIterator[Any]:
        cursor = None
        while True:
            page = await self.read(method, cursor=cursor, **params)
            for entry in page[key]:
                yield entry
            if not (cursor := page.get("response_metadata", {}).get("next_cursor")):
                return

    async def _call(self, method: str, channel: object, unknown: type[Setback], **request: Any) -> Json:
        self._pauses.check((method, channel))
        try:
            reply = await self.client.api_call(method, **request)
        except aiohttp.ClientConnectorError as error:
            raise Setback(f"Slack cannot be reached ({type(error).__name__}).") from None
        except (aiohttp.ClientError, TimeoutError) as error:
            raise unknown(f"Slack did not answer {method} ({type(error).__name__}).") from None
        except SlackApiError as error:
            raise self._sorted(method, channel, error.response, unknown) from None
        if granted := reply.headers.get("x-oauth-scopes"):
            self.scopes = {scope.strip() for scope in granted.split(",")}
        assert isinstance(reply.data, dict)
        return reply.data

    def _sorted(self, method: str, channel: object, reply: object, unknown: type[Setback]) -> Setback:
        if not isinstance(reply, AsyncSlackResponse):
            return unknown(f"Slack's answer to {method} could not be read.")
        data = reply.data if isinstance(reply.data, dict) else {}
        error = data.get("error")
        if reply.status_code == 429 or error in ("ratelimited", "rate_limited"):
            return self._pauses.begin(float(reply.headers.get("Retry-After", 30)), (method, channel))
        if reply.status_code >= 500 or error in _UNKNOWN_OUTCOME:
            return unknown(f"Slack failed on {method} ({error or reply.status_code}).")
        needs = f" ({data['needed']})" if "needed" in data else ""
        reason = f"Slack refused the {self.name} bot: {error}{needs}."
        if error in _FINAL:
            return Hopeless(reason)
        return Blocked(f"{reason} {_REMEDIES.get(str(error), 'Ask a Slack admin what that needs.')}")
