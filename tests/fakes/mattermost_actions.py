"""Buttons, menus and dialogs: the requests that Mattermost makes to an integration, and their effects."""

import http.client
import ipaddress
import json
import re
import time
from copy import deepcopy
from dataclasses import dataclass

from yarl import URL

from tests.fakes import mattermost_markup as markup
from tests.fakes.mattermost_directory import invalid
from tests.fakes.mattermost_team import new_id, refusal
from tests.fakes.service import Refusal, only

REPLY_SECONDS = 30
FAILED = "api.post.do_action.action_integration.app_error"
LABELLED_LINK = re.compile(r"<([^<|]+)\|([^>]+)>")


@dataclass
class Reply:
    """One callback. `status` and `json` are the integration's, and None if it gave none.

    `error` is the id of the error that the person is shown. `request` is None if nothing was sent.
    """

    url: str | None = None
    request: dict | None = None
    status: int | None = None
    json: dict | None = None
    error: str | None = None


class Actions:
    def __init__(self, team, settings):
        self.dialogs = []
        self._team = team
        self._settings = settings
        self._triggers = {}

    def click(self, post_id, action_id, user_id, selected=None):
        """The server looks the action up in the post as it is now, whatever the person's screen shows."""
        team, post = self._team, self._team.posts[post_id]
        channel = team.channels[post["channel_id"]]
        assert user_id in channel.members or (channel.type == "O" and user_id in team.members), (
            f"{user_id} cannot see {channel.name}"
        )
        if not markup.is_routable(action_id):
            return Reply(error="api.context.404.app_error")
        action = next((action for action in markup.actions(post) if action["id"] == action_id), {})
        if not action.get("integration"):
            return Reply(error="api.post.do_action.action_id.app_error")
        trigger_id, team_id = new_id(), team.team_id_of(channel)
        self._triggers[trigger_id] = user_id, channel.id, time.monotonic()
        request = {
            "user_id": user_id,
            "user_name": team.users[user_id].username,
            "channel_id": channel.id,
            "channel_name": channel.name,
            "team_id": team_id,
            "team_domain": team_id and team.name,
            "post_id": post_id,
            "trigger_id": trigger_id,
            "type": action.get("type", ""),
            "data_source": action.get("data_source", ""),
        }
        context = deepcopy(action["integration"].get("context") or {})
        if selected:
            context["selected_option"] = selected
        return Reply(action["integration"]["url"], request | ({"context": context} if context else {}))

    def settle(self, reply):
        """Do what the integration's reply to a click asks for."""
        if reply.error or not reply.json or "post_id" not in reply.request:
            return
        post = self._team.posts[reply.request["post_id"]]
        if (update := reply.json.get("update")) is not None:
            try:
                self._team.change(post, update.get("message") or "", update.get("props"))
            except Refusal as refused:
                reply.error = refused.body["id"]
                return
        if text := reply.json.get("ephemeral_text"):
            if not reply.json.get("skip_slack_parsing"):
                text = LABELLED_LINK.sub(r"[\2](\1)", text)
            self._team.whisper(
                post["channel_id"], reply.request["user_id"], text, post["root_id"] or post["id"]
            )

    def open_dialog(self, params):
        """The trigger id is the only credential, and serves any number of times until it expires."""
        if not params.get("url"):
            raise invalid("url")
        if params.get("trigger_id") not in self._triggers:
            raise refusal(400, "interactive_message.decode_trigger_id.verify_signature_failed")
        user_id, channel_id, issued = self._triggers[params["trigger_id"]]
        if time.monotonic() - issued >= self._settings.trigger_seconds:
            raise refusal(400, "interactive_message.decode_trigger_id.expired")
        dialog = params.get("dialog", {})
        self._team.complaints.extend(markup.dialog_problems(dialog))
        self.dialogs.append(deepcopy(dialog) | {"url": params["url"], "user": user_id, "channel": channel_id})
        return {"status": "OK"}

    def submission(self, dialog, values, user_id):
        elements = {element["name"]: element for element in dialog.get("elements") or []}
        assert values.keys() <= elements.keys(), f"the dialog's elements are {list(elements)}"
        request = {
            "type": "dialog_submission",
            "callback_id": dialog.get("callback_id", ""),
            "state": dialog.get("state", ""),
            "user_id": user_id,
            "channel_id": dialog["channel"],
            "team_id": self._team.id,
            "submission": {name: _entry(element, values.get(name)) for name, element in elements.items()},
            "cancelled": False,
        }
        return Reply(dialog["url"], request)


def option_of(menu, wanted):
    if menu.get("data_source"):
        return wanted
    return only([o for o in menu["options"] if wanted in (o["value"], o["text"])], wanted)["value"]


def call_back(reply, tls):
    """POST the request once, without following redirects, and fill in the outcome."""
    url = URL(reply.url)
    assert _is_loopback(url.host), f"the fake calls loopback addresses only, not {url.host}"
    if url.scheme == "https":
        connection = http.client.HTTPSConnection(url.host, url.port, timeout=REPLY_SECONDS, context=tls)
    else:
        connection = http.client.HTTPConnection(url.host, url.port, timeout=REPLY_SECONDS)
    headers = {"Content-Type": "application/json", "Accept": "application/json"}
    try:
        connection.request("POST", url.raw_path_qs, json.dumps(reply.request), headers)
        response = connection.getresponse()
        reply.status, body = response.status, response.read()
        reply.json = json.loads(body) if body else None
    except (OSError, ValueError, http.client.HTTPException):
        reply.error = FAILED
    finally:
        connection.close()
    if reply.status != 200 or not isinstance(reply.json, dict | None):
        reply.error = FAILED


def _is_loopback(host):
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _entry(element, value):
    """None leaves the element as the dialog opened with it. What the form would stop is an error."""
    kind, name = element["type"], element["name"]
    if kind == "bool":
        return element.get("default") == "true" if value is None else value
    if value is None:
        value = element.get("default") or None
    assert value or element.get("optional"), f"{name} is required"
    if value and kind in ("select", "radio"):
        return option_of(element, value)
    shortest, longest = element.get("min_length", 0), element.get("max_length") or markup.MAX_BY_TYPE[kind]
    assert not value or shortest <= len(value) <= longest, f"{name} takes {shortest} to {longest} characters"
    return value
