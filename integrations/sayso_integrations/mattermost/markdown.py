"""Renders a message as Mattermost Markdown in which everyone's text stays text, and reads that back."""

import re
from collections.abc import Callable
from urllib.parse import quote

from sayso_core.messages import Block, Message, Span, clip

AccountOf = Callable[[str], str | None]

MAX_POST = 16_383
_ROOMS = (4000, 2000, 1000, 500, 250, 100)
_BREAK = "\u200b"
_SPECIAL = re.compile(
    r"""(?P<url>\bhttps?://[\w./?=&%#:+-]+(?![\w./?=&%#:+;-]))   # Kept whole, so that it stays a link.
      | [\\`*~\[\]<>&#|$] | (?<![^\W_])_ | _(?![^\W_])""",
    re.VERBOSE,
)
_LINE_START = r"(?<![^\r\n])"
_OPENS_A_BLOCK = re.compile(rf"{_LINE_START}(?:(?=[-+=])|[0-9]{{1,9}}(?=[.)](?!\S)))")
_INDENT = rf"(?={_BREAK}*[ \t])"


def escape(text: str) -> str:
    """No line may open a list, which would be renumbered, or indented code, which would show the escapes."""
    escaped = _OPENS_A_BLOCK.sub(r"\g<0>\\", _inline(text))
    return re.sub(_LINE_START + _INDENT, _BREAK, escaped)


def unescape(text: str) -> str:
    text = re.sub(_LINE_START + _BREAK + _INDENT, "", text)
    return re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", text.replace(f"@{_BREAK}", "@"))


def _inline(text: str) -> str:
    """A backslash does not stop a mention, since the server finds those after parsing. A break does."""
    escaped = _SPECIAL.sub(lambda found: found["url"] or f"\\{found[0]}", text)
    return escaped.replace("@", f"@{_BREAK}")


def render(message: Message, account_of: AccountOf, hint: str | None = None) -> str:
    """`hint` is Sayso's own Markdown, for the end."""
    if message.summary is None:
        return escape(message.text)
    for room in _ROOMS:
        parts = [_block(block, account_of, room) for block in message.blocks]
        text = "".join([*parts, f"\n\n{hint}" if hint else ""]).strip()
        if len(text) <= MAX_POST:
            break
    return text


def _block(block: Block, account_of: AccountOf, room: int) -> str:
    if block.kind == "text":
        lines = clip(block.text.strip(), room).splitlines()
        return "\n\n" + "\n".join(f"> {escape(line)}" for line in lines)
    if block.kind == "detail":
        return f"\n   {escape(clip(block.text, room))}"
    if block.kind == "heading":
        return f"\n\n#### {_inline(block.text)}"
    return ("\n" if block.kind == "option" and not block.text.startswith("1.") else "\n\n") + "".join(
        _span(span, account_of, max(room, 300)) for span in block.spans
    )


def _span(span: Span, account_of: AccountOf, room: int) -> str:
    text = re.sub(r"(?m)^(?=[-+=])", r"\\", _inline(span.text))
    match span.style:
        case "mention" if account := account_of(span.text):
            return f"@{account}"
        case "strong" | "mention":
            return f"**{text}**"
        case "code":
            short = clip(span.text, room)
            return _inline(short) if "`" in short else f"`{short}`"
        case "link":
            url = quote(span.url or "", safe="%/:?#!$&'*+,;=@")
            return f"[{text}]({url})" if len(url) <= room else text
    return text
