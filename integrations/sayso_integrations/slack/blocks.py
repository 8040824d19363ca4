"""Renders messages and dialogs in Block Kit, within its limits, and reads Slack's markup back as text."""

import html
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any
from urllib.parse import quote

from sayso_core.messages import MAX_DIALOG_TEXT, Block, Button, Dialog, Input, Message, Span

Json = dict[str, Any]

_MAX_TEXT_OBJECT = 3000
_MAX_ALL_BLOCKS = 12_000  # Slack refuses at about 13,000.
_MAX_VIEW_BLOCKS = 100
_ROOMS = (2800, 1500, 800, 400, 200, 100, 40)
# These show nothing, yet take six characters each in JSON, which is how blocks are measured.
_CONTROLS = {code: " " for code in range(32) if chr(code) not in "\t\n\r"}
_BRACKETED = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")


def escape(text: str) -> str:
    return html.escape(text, quote=False)


def plain(text: str, name_of: Callable[[str], str]) -> str:
    """Undoes what Slack does to stored text: links and mentions in <...>, and &, < and > as entities."""

    def unwrap(found: re.Match[str]) -> str:
        target, label = found[1], found[2]
        if target.startswith("@"):
            return f"@{name_of(target[1:])}"
        if target.startswith("#"):
            return f"#{label or target[1:]}"
        return label if label and target.endswith(label) else f"{label} ({target})" if label else target

    return _BRACKETED.sub(unwrap, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def shown(message: Json) -> str:
    """Beside blocks of its own, a message's `text` is only what a notification says."""
    if all(block.get("type") == "rich_text" for block in message.get("blocks") or []):
        return str(message.get("text", ""))
    return "\n".join(_texts(message["blocks"]))


def _texts(node: object) -> Iterator[str]:
    if isinstance(node, dict) and isinstance(node.get("text"), str):
        yield node["text"]
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _texts(child)


@dataclass(frozen=True)
class Renderer:
    """Without `installation`, the bot cannot hear a press, so there are no buttons."""

    account_of: Callable[[str], str | None]
    installation: str | None

    def message(self, message: Message) -> Json:
        """The arguments of chat.postMessage or chat.update."""
        if message.summary is None:
            return {"text": escape(message.text), "mrkdwn": False}
        for room in _ROOMS:
            blocks = list(self._blocks(message, room, at_home=False))
            if len(json.dumps(blocks, ensure_ascii=False)) <= _MAX_ALL_BLOCKS:
                break
        return {"text": escape(message.summary), "blocks": blocks, "parse": "none"}

    def home(self, messages: list[Message]) -> Json:
        """As many of the messages as fit, each of them whole."""
        blocks: list[Json] = []
        for message in messages:
            more = [*self._blocks(message, 300, at_home=True), {"type": "divider"}]
            if len(blocks) + len(more) > _MAX_VIEW_BLOCKS:
                break
            blocks += more
        return {"type": "home", "blocks": blocks}

    def _blocks(self, message: Message, room: int, *, at_home: bool) -> Iterator[Json]:
        blocks = list(message.blocks)
        for block, following in zip(blocks, [*blocks[1:], None], strict=True):
            if following is None and message.buttons and self.installation:
                yield from self._actions(message.buttons, self.installation, at_home=at_home)
            text = self._text(block, room)
            yield _context(text) if block.kind in ("small", "detail") else {"type": "section", "text": text}

    def _actions(self, buttons: tuple[Button, ...], installation: str, *, at_home: bool) -> Iterator[Json]:
        if buttons[0].action == "take-back" and not at_home:  # An ended card has no buttons.
            yield _context(_plain_text('Wrong? Reply "take back" in this card\'s thread.'))
            return
        for _, row in groupby(buttons, lambda button: button.choice is None):
            elements = [
                {
                    "type": "button",
                    "action_id": f"{button.target}/{button.action}/{button.choice or ''}",
                    "text": _plain_text(button.label, 75),
                    "value": button.token(installation),
                    **({"style": "primary"} if button.primary else {}),
                }
                for button in row
            ]
            yield {"type": "actions", "elements": elements}

    def _text(self, block: Block, room: int) -> Json:
        if all(span.style == "plain" for span in block.spans):
            return _plain_text(
                block.text.strip(), room if block.kind in ("text", "detail") else _MAX_TEXT_OBJECT
            )
        # Spans share their block's room, and are left as plain words once their links will not fit.
        share = max(room // len(block.spans), 40)
        parts = [self._span(span, max(room, 300)) for span in block.spans]
        if sum(map(len, parts)) > _MAX_TEXT_OBJECT:
            parts = [_within(span.text, share) for span in block.spans]
        # Without `verbatim`, Slack turns a bare @here into a ping.
        return {"type": "mrkdwn", "text": "".join(parts), "verbatim": True}

    def _span(self, span: Span, room: int) -> str:
        text = escape(span.text.translate(_CONTROLS))
        match span.style:
            case "mention" if account := self.account_of(span.text):
                return f"<@{account}>"
            case "strong" | "mention" if "*" not in text:
                return f"*{text}*"
            case "code":
                return _within(span.text, room) if "`" in text else f"`{_within(span.text, room)}`"
            case "link":
                url = escape(quote(span.url or "", safe="%/:?#[]@!$&'()*+,;="))
                return f"<{url}|{text}>" if len(url) <= room else text
        return text


def modal(dialog: Dialog, token: str) -> Json:
    return {
        "type": "modal",
        "callback_id": "dialog",
        "private_metadata": token,
        "title": _plain_text(dialog.title, 24),
        "submit": _plain_text(dialog.submit, 24),
        "close": _plain_text("Cancel", 24),
        "blocks": [{"type": "section", "text": _plain_text(dialog.intro)}, *map(_input, dialog.inputs)],
    }


def entered(view: Json) -> dict[str, object]:
    """What a modal's inputs hold, by name."""
    states = {name: state[name] for name, state in view["state"]["values"].items()}
    return {name: (state.get("selected_option") or state).get("value") for name, state in states.items()}


def _input(wanted: Input) -> Json:
    options = [{"text": _plain_text(label, 75), "value": value} for value, label in wanted.options]
    element: Json = {
        "type": "plain_text_input",
        "multiline": wanted.is_long,
        "max_length": MAX_DIALOG_TEXT,
    }
    if options:
        element = {"type": "static_select", "options": options}
        if chosen := [each for each in options if each["value"] == wanted.initial]:
            element["initial_option"] = chosen[0]
    elif wanted.initial:
        element["initial_value"] = wanted.initial
    return {
        "type": "input",
        "block_id": wanted.name,
        "label": _plain_text(wanted.label),
        "optional": not wanted.required,
        "element": element | {"action_id": wanted.name},
    }


def _context(text: Json) -> Json:
    return {"type": "context", "elements": [text]}


def _plain_text(text: str, length: int = _MAX_TEXT_OBJECT) -> Json:
    return {"type": "plain_text", "text": _within(text, length), "emoji": False}


def _within(text: str, length: int) -> str:
    escaped = escape(text[: length + 1].translate(_CONTROLS))
    return escaped if len(escaped) <= length else re.sub(r"&\w*$", "", escaped[: length - 1]) + "…"
