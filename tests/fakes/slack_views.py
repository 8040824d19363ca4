"""Slack's modals and Home tabs: what makes one valid, who has which, and what filling one in sends."""

import json
import secrets
import time
from dataclasses import dataclass

from slack_sdk.models.views import View

from tests.fakes.service import only
from tests.fakes.slack_markup import MAX_INPUT, options, problems, refusal, repeats, with_defaults
from tests.fakes.slack_workspace import TEAM_ID

MAX_VIEW_BYTES = 250_000
COMMON_KEYS = {"type", "blocks", "private_metadata", "callback_id", "external_id"}
KEYS = {
    "home": COMMON_KEYS,
    "modal": COMMON_KEYS | {"title", "submit", "close", "clear_on_close", "notify_on_close"},
}


@dataclass
class Trigger:
    app_id: str
    user_id: str
    issued: float
    used: bool = False


class Views:
    def __init__(self, workspace, trigger_seconds):
        self.modals = []
        self.homes = {}
        self._workspace = workspace
        self._trigger_seconds = trigger_seconds
        self._triggers = {}

    def new_trigger(self, app_id, user_id):
        trigger_id = secrets.token_hex(12)
        self._triggers[trigger_id] = Trigger(app_id, user_id, time.monotonic())
        return trigger_id

    def open(self, bot, trigger_id, view):
        view = self._stored(bot, view, "modal", self._workspace.new_id("V"))
        trigger = self._triggers.get(trigger_id)
        if trigger is None or trigger.app_id != bot.app_id:
            raise refusal("invalid_trigger_id")
        if trigger.used:
            raise refusal("exchanged_trigger_id")
        if time.monotonic() - trigger.issued >= self._trigger_seconds():
            raise refusal("expired_trigger_id")
        trigger.used = True
        self.modals.append(view | {"user": trigger.user_id})
        return view

    def publish(self, bot, user_id, view, expected_hash):
        current = self.homes.get((bot.app_id, user_id), {})
        view = self._stored(bot, view, "home", current.get("id") or self._workspace.new_id("V"))
        if expected_hash and expected_hash != current.get("hash"):
            raise refusal("hash_conflict")
        self.homes[bot.app_id, user_id] = view | {"user": user_id}
        return view

    def response_problems(self, modal, response):
        """Slack tells the app nothing about a bad reply to a submission: only the person sees an error."""
        match response.get("response_action"):
            case "errors":
                for block_id in response["errors"].keys() - _inputs(modal).keys():
                    yield f"an error was put on {block_id!r}, which is not an input block"
            case "update" | "push":
                yield from _problems(response.get("view"), "modal")
            case action if action not in (None, "clear"):
                yield f"{action!r} is not a response_action"

    def _stored(self, bot, view, kind, view_id):
        if messages := list(_problems(view, kind)):
            raise refusal("invalid_arguments", response_metadata={"messages": messages})
        if len(json.dumps(view, ensure_ascii=False).encode()) > MAX_VIEW_BYTES:
            raise refusal("view_too_large")
        defaults = {"private_metadata": "", "callback_id": "", "external_id": ""}
        defaults |= {"clear_on_close": False, "notify_on_close": False}
        assigned = {
            "id": view_id,
            "root_view_id": view_id,
            "previous_view_id": None,
            "team_id": TEAM_ID,
            "app_id": bot.app_id,
            "bot_id": bot.bot_id,
            "hash": f"{int(time.time())}.{secrets.token_hex(4)}",
            "state": {"values": {}},
            "blocks": with_defaults(view["blocks"], self._workspace.user_ids),
        }
        return defaults | view | assigned


def option_of(menu, wanted):
    return only([o for o in options(menu) if wanted in (o["value"], o["text"]["text"])], wanted)


def filled_in(modal, values):
    """The state of a modal with these values entered. What Slack's own form would stop is an error."""
    inputs = _inputs(modal)
    assert values.keys() <= inputs.keys(), f"the modal's inputs are {list(inputs)}"
    state = {}
    for block_id, block in inputs.items():
        element = block["element"]
        key, entered = _entry(element, values.get(block_id))
        assert entered or block.get("optional"), f"{block_id} is required"
        state[block_id] = {element["action_id"]: {"type": element["type"], key: entered}}
    return state


def _inputs(view):
    return {block["block_id"]: block for block in view["blocks"] if block["type"] == "input"}


def _entry(element, value):
    """None leaves the element as the modal opened with it."""
    match element["type"]:
        case "plain_text_input":
            text = element.get("initial_value") if value is None else value
            shortest, longest = element.get("min_length", 0), element.get("max_length", MAX_INPUT)
            assert not text or shortest <= len(text) <= longest, f"the input takes {shortest} to {longest}"
            return "value", text or None
        case "static_select" | "radio_buttons":
            return "selected_option", element.get("initial_option") if value is None else option_of(
                element, value
            )
        case "multi_static_select" | "checkboxes":
            chosen = [option_of(element, each) for each in value or ()]
            return "selected_options", element.get("initial_options", []) if value is None else chosen
        case "users_select":
            return "selected_user", value or element.get("initial_user")
    raise NotImplementedError(f"the fake cannot fill in a {element['type']}")


def _problems(view, kind):
    if not isinstance(view, dict) or view.get("type") != kind or not isinstance(view.get("blocks"), list):
        yield f"the view must be a {kind} with blocks"
        return
    if unknown := view.keys() - KEYS[kind]:
        yield f"a {kind} does not take {sorted(unknown)}"
        return
    sent = {key: value for key, value in view.items() if value != ""}
    if found := list(problems(sent, lambda copy: View(**copy).to_dict(), "view")):
        yield from found
        return
    for block in view["blocks"]:
        yield from repeats(block, "action_id")
    if kind == "modal" and "title" not in sent:
        yield "a modal needs a title"
    if kind == "modal" and "submit" not in sent and any(b["type"] == "input" for b in view["blocks"]):
        yield "a modal with inputs needs a submit button"
