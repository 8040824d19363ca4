"""Renders a message as GitHub Markdown in which everyone's text stays text.

Plain prose is written as it is. Anything that Markdown or GitHub might act on goes in code, where a mention
pings nobody, a reference links nothing and a command does not run.
"""

import re
from collections.abc import Callable
from urllib.parse import quote

from sayso_core.messages import Block, Message, Span
from sayso_core.ports import Marker

AccountOf = Callable[[str], str | None]

_BREAK = "\u200b"
_ACTIVE = re.compile(
    r"""[@<>&\[\]`*~\\|$] | \#(?![a-z])   # Markup, mentions and references.
      | (?<![^\W_])_ | _(?![^\W_])   # An underscore, unless it is inside a word.
      | :// | www\. | \bgh-\d | (?<!\d):[\w+-]+: | /sayso""",
    re.VERBOSE | re.IGNORECASE,
)
_OPENS_A_BLOCK = re.compile(r"^(?:[ \t]|[-+=/]|\d+[.)])", re.MULTILINE)
_MARKER = re.compile(r"\n<!-- sayso:(\S+) -->\s*\Z")
_MAX_QUOTE = 4000
_MAX_URL = 2400  # Quoting can triple a URL, and eight of those would not fit in a comment.


def render(message: Message, account_of: AccountOf, marker: Marker) -> str:
    parts = [_block(block, account_of) for block in message.blocks]
    return "\n\n".join([*parts, f"<!-- sayso:{marker} -->"])


def document(heading: str, message: Message) -> str:
    """For a file of its own."""
    parts = [_block(block, lambda handle: None, level=2) for block in message.blocks]
    return "\n\n".join([f"# {_inert(heading)}", *parts]) + "\n"


def marker_in(body: str | None) -> Marker | None:
    """Only the last line counts, and nobody else's text is ever last."""
    found = _MARKER.search((body or "")[-300:])
    return Marker.parse(found[1]) if found else None


def title(text: str) -> str:
    """A title has no code to hide in."""
    return re.sub(r"@(?=\w)", f"@{_BREAK}", _defused(text))[:256]


def _block(block: Block, account_of: AccountOf, level: int = 3) -> str:
    if block.kind == "text":
        return _passage(block.text)
    if block.kind == "listing":
        return _fenced(block.text, "yaml")
    if block.kind == "detail":
        return f"   {_code(block.text) if _OPENS_A_BLOCK.match(block.text) else _inert(block.text)}"
    if block.kind == "heading":
        return f"{'#' * level} {_inert(block.text)}"
    line = "".join(_span(span, account_of) for span in block.spans)
    return f"<sub>{line}</sub>" if block.kind == "small" else line


def _span(span: Span, account_of: AccountOf) -> str:
    match span.style:
        case "mention" if account := account_of(span.text):
            return f"@{account}"
        case "strong" | "mention":
            inert = _inert(span.text)
            return f"**{inert}**" if inert == span.text else inert
        case "code":
            return _code(span.text)
        case "link":
            url = re.sub(r"[<>`\\]", lambda found: quote(found[0]), span.url or "")
            return f"[{_inert(span.text)}](<{url}>)" if len(url) <= _MAX_URL else _inert(span.text)
    return " ".join(map(_inert, span.text.split(" ")))


def _inert(text: str) -> str:
    return _code(text) if _ACTIVE.search(text) else text


def _code(text: str) -> str:
    text = _defused(text)
    ticks = "`" * (_longest_ticks(text) + 1)
    pad = " " if "`" in text else ""
    return f"{ticks}{pad}{text}{pad}{ticks}"


def _passage(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n").strip("\n")
    if len(text) <= _MAX_QUOTE and not _ACTIVE.search(text) and not _OPENS_A_BLOCK.search(text):
        return "\n".join(f"> {line}" for line in text.split("\n"))
    return _fenced(text, "text")


def _fenced(text: str, language: str) -> str:
    text = _defused(text)
    fence = "`" * max(3, _longest_ticks(text) + 1)
    return f"{fence}{language}\n{text}\n{fence}"


def _defused(text: str) -> str:
    """Breaks a forged marker, and runs of backticks whose fence could push a comment past its size limit."""
    return re.sub(r"`{40}|<!(?=--\s*sayso)", lambda found: found[0] + _BREAK, text)


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
