"""Buttons and dialogs, which Mattermost delivers by POST to `mattermost.callback_url`.

Those requests are not signed. A button's context is known only to the Mattermost server, so a signature in it
shows that the server sent it, and names the user truly. A dialog's state reaches its user's client, so it is
signed for that one user.
"""

import hmac
import json
from collections.abc import Callable
from itertools import groupby

from pydantic import BaseModel, ValidationError

from sayso_core.messages import MAX_DIALOG_TEXT, Button, Dialog, Input
from sayso_core.ports import Ears, Marker, Setback
from sayso_core.refusals import Forbidden, Refusal
from sayso_integrations.mattermost import markdown
from sayso_integrations.mattermost.api import Json
from sayso_integrations.mattermost.team import Team

PATH = "/mattermost/callback"
_DIALOG_SECONDS = 86400


class _Signed(BaseModel):
    bot: str
    button: str
    card: str = ""
    expires: int = 0
    signature: str = ""

    def signed_for(self, team: Team, audience: str) -> "_Signed":
        fields = json.dumps([self.bot, self.button, self.card, self.expires, audience]).encode()
        signature = hmac.new(team.installation.secret.encode(), fields, "sha256").hexdigest()
        return self.model_copy(update={"signature": signature})


class _Callback(BaseModel):
    user_id: str
    channel_id: str = ""
    trigger_id: str = ""
    context: _Signed | None = None
    state: str = ""
    submission: dict[str, str | None] | None = None
    cancelled: bool = False


def attachments(
    team: Team, bot: str, channel: str, marker: Marker, buttons: tuple[Button, ...]
) -> list[Json]:
    def action(button: Button) -> Json:
        context = _Signed(bot=bot, button=button.token(team.installation.id), card=str(marker))
        return {
            "id": f"button{buttons.index(button)}",  # Letters and digits only.
            "type": "button",
            "name": button.label,
            "style": "primary" if button.primary else "default",
            "integration": {"url": _url(team), "context": context.signed_for(team, channel).model_dump()},
        }

    return [
        {"actions": list(map(action, row))} for _, row in groupby(buttons, lambda each: each.choice is None)
    ]


async def handle(team: Team, body: bytes, ears_of: Callable[[str], Ears]) -> Json:
    callback, signed = _verified(team, body)
    ears, is_press = ears_of(signed.bot), callback.context is not None
    try:
        button = Button.from_token(signed.button, team.installation.id)
        await team.learn_users(signed.bot, [callback.user_id])
        account = team.speaker(callback.user_id).account
        if is_press and (dialog := await ears.pressed(account, button, callback.trigger_id[-200:])):
            await _open(team, dialog, callback, signed)
        elif not is_press and not callback.cancelled:
            values = {name: value for name, value in (callback.submission or {}).items() if value}
            await ears.submitted(account, button, values, signed.signature)
    except (Refusal, Setback) as error:
        text = error.for_people if isinstance(error, Refusal) else f"{error} Nothing was done; try again."
        return (
            {"ephemeral_text": markdown.escape(text), "skip_slack_parsing": True}
            if is_press
            else {"error": text}
        )
    return {}


def _verified(team: Team, body: bytes) -> tuple[_Callback, _Signed]:
    refusal = Forbidden("This is not a callback from one of Sayso's cards.")
    try:
        callback = _Callback.model_validate_json(body)
        signed = callback.context or _Signed.model_validate_json(callback.state)
    except ValidationError:
        raise refusal from None
    audience = callback.channel_id if callback.context else f"user/{callback.user_id}"
    is_genuine = hmac.compare_digest(
        signed.signature.encode(), signed.signed_for(team, audience).signature.encode()
    )
    # Only a button's context has a card, so a dialog's state cannot be passed off as one.
    is_in_place = bool(signed.card) if callback.context else signed.expires > team.installation.clock()
    if not (is_genuine and is_in_place):
        raise refusal
    return callback, signed


async def _open(team: Team, dialog: Dialog, callback: _Callback, pressed: _Signed) -> None:
    expires = int(team.installation.clock()) + _DIALOG_SECONDS
    state = _Signed(bot=pressed.bot, button=pressed.button, expires=expires)
    form = {
        "callback_id": "dialog",
        "title": dialog.title,
        "introduction_text": markdown.escape(dialog.intro),
        "elements": list(map(_element, dialog.inputs)),
        "submit_label": dialog.submit,
        "state": state.signed_for(team, f"user/{callback.user_id}").model_dump_json(),
    }
    request = {"trigger_id": callback.trigger_id, "url": _url(team), "dialog": form}
    await team.api(pressed.bot).send("post", "/actions/dialogs/open", request)


def _element(wanted: Input) -> Json:
    element: Json = {"name": wanted.name, "display_name": wanted.label, "optional": not wanted.required}
    element |= {"default": wanted.initial} if wanted.initial else {}
    if wanted.options:
        options = [{"text": label, "value": value} for value, label in wanted.options]
        return element | {"type": "select", "options": options}
    return element | (
        {"type": "textarea", "max_length": MAX_DIALOG_TEXT} if wanted.is_long else {"type": "text"}
    )


def _url(team: Team) -> str:
    return (team.settings.callback_url or "").removesuffix(PATH) + PATH
