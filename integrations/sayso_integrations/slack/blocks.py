"""Renders a message for Slack, within its limits, and reads Slack's markup back as plain text."""

import html
import json
import re
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import quote

from sayso_core.messages import Block, Button, Message, Span

Json = dict[str, Any]
AccountOf = Callable[[str], str | None]

_MAX_TEXT_OBJECT = 3000
_MAX_ALL_BLOCKS = 12_000  # Slack refuses at about 13,000.
_ROOMS = (2800, 1500, 800, 400, 200, 100, 40)
_BRACKETED = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")


def escape(text: str) -> str:
    return html.escape(text, quote=False)


def plain(text: str) -> str:
    """Undoes what Slack does to stored text: it wraps links in <...> and writes &, < and > as entities."""
    unwrapped = _BRACKETED.sub(lambda found: found[2] or found[1], text)
    return unwrapped.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def button_value(installation: str, button: Button) -> str:
    """It names the installation, since a card may outlive its database and `ask-1` come round again."""
    return f"{installation}/{button.ask_id}/{button.choice}"


def render(message: Message, account_of: AccountOf, installation: str | None) -> Json:
    """The arguments of chat.postMessage or chat.update. Without `installation` there are no buttons."""
    if message.summary is None:
        return {"text": escape(message.text), "mrkdwn": False, "parse": "none"}
    for room in _ROOMS:
        blocks = list(_blocks(message, account_of, installation, room))
        if len(json.dumps(blocks, ensure_ascii=False)) <= _MAX_ALL_BLOCKS:
            break
    return {"text": escape(message.summary), "blocks": blocks, "parse": "none"}


def _blocks(message: Message, account_of: AccountOf, installation: str | None, room: int) -> Iterator[Json]:
    buttons = [
        {
            "type": "button",
            "action_id": f"choose-{number}",
            "text": {"type": "plain_text", "text": escape_within(button.label, 75), "emoji": False},
            "value": button_value(installation, button),
            **({"style": "primary"} if button.primary else {}),
        }
        for number, button in enumerate(message.buttons, 1)
        if installation
    ]
    for block in message.blocks:
        if block is message.blocks[-1] and buttons:
            yield {"type": "actions", "elements": buttons}
        text = _text(block, account_of, room)
        if block.kind in ("small", "detail"):
            yield {"type": "context", "elements": [text]}
        else:
            yield {"type": "section", "text": text}


def _text(block: Block, account_of: AccountOf, room: int) -> Json:
    if all(span.style == "plain" for span in block.spans):
        fits = room if block.kind in ("text", "detail", "small") else _MAX_TEXT_OBJECT
        return {"type": "plain_text", "text": escape_within(block.text.strip(), fits), "emoji": False}
    # Without `verbatim`, Slack turns a bare @here into a ping.
    text = "".join(_span(span, account_of, room) for span in block.spans)
    return {"type": "mrkdwn", "text": text, "verbatim": True}


def _span(span: Span, account_of: AccountOf, room: int) -> str:
    text = escape(span.text)
    match span.style:
        case "mention" if account := account_of(span.text):
            return f"<@{account}>"
        case "strong" | "mention" if "*" not in text:
            return f"*{text}*"
        case "code":
            text = escape_within(span.text, min(max(room, 200), 1500))
            return text if "`" in text else f"`{text}`"
        case "link":
            url = escape(quote(span.url or "", safe="%/:?#[]@!$&'()*+,;="))
            return f"<{url}|{text}>" if len(url) <= min(max(room, 300), 2400) else text
    return text


def escape_within(text: str, length: int) -> str:
    escaped = escape(text[: length + 1])
    return escaped if len(escaped) <= length else re.sub(r"&\w*$", "", escaped[: length - 1]) + "…"
