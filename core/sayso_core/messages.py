"""A message, described once for every surface. Each integration renders and escapes it.

All text here is literal. Only a `mention` span notifies anyone, and only Sayso's own code makes one.
"""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Span:
    text: str
    style: Literal["plain", "strong", "code", "link", "mention"] = "plain"
    url: str | None = None


@dataclass(frozen=True)
class Block:
    """One line, except for `text`: someone's own words, whose line breaks are kept.

    A surface that is short of room may shorten `text`, `detail` and `small` blocks, and no others.
    """

    kind: Literal["heading", "line", "option", "detail", "text", "small"]
    spans: tuple[Span, ...]

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


@dataclass(frozen=True)
class Button:
    label: str
    ask_id: str
    choice: str
    primary: bool = False


@dataclass(frozen=True)
class Message:
    """`summary` is what a notification shows. A message without one is bare text."""

    blocks: tuple[Block, ...]
    summary: str | None = None
    buttons: tuple[Button, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)


def flat(text: str) -> str:
    return " ".join(text.split())


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def strong(text: str) -> Span:
    return Span(flat(text), "strong")


def code(text: str) -> Span:
    return Span(flat(text), "code")


def link(text: str, url: str | None) -> Span:
    return Span(flat(text), "link" if url else "plain", url)


def mention(handle: str) -> Span:
    return Span(handle, "mention")


def block(kind: Literal["heading", "line", "option", "detail", "text", "small"], *parts: str | Span) -> Block:
    return Block(kind, tuple(Span(part) if isinstance(part, str) else part for part in parts))


def bare(*paragraphs: str | None) -> Message:
    return Message(tuple(block("text", paragraph) for paragraph in paragraphs if paragraph))
