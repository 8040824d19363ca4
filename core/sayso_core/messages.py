"""A message, described once for every surface. Each integration renders and escapes it.

All text here is literal. Only a `mention` span notifies anyone, and only Sayso's own code makes one.
"""

from dataclasses import dataclass
from hashlib import sha256
from typing import Literal

from sayso_core.chart import HUMAN
from sayso_core.refusals import NotFound

Kind = Literal["heading", "line", "option", "detail", "text", "small", "listing"]
MAX_DIALOG_TEXT = 3000  # The most that either service's text box takes.
_MAX_MENU = 100


@dataclass(frozen=True)
class Span:
    text: str
    style: Literal["plain", "strong", "code", "link", "mention"] = "plain"
    url: str | None = None


@dataclass(frozen=True)
class Block:
    """One line, except for `text` (someone's own words) and `listing` (lines to copy).

    A surface that is short of room may shorten `text`, `detail` and `small` blocks, and no others.
    """

    kind: Kind
    spans: tuple[Span, ...]

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


@dataclass(frozen=True)
class Button:
    """`target` is the id of an ask or a draft. An answer with no `choice` opens a dialog."""

    target: str
    action: str
    choice: str | None = None
    label: str = ""
    primary: bool = False

    def token(self, installation: str) -> str:
        """It names the installation, since a card may outlive its database and `ask-1` come round again."""
        return f"{installation}/{self.target}/{self.action}/{self.choice or ''}"

    @classmethod
    def from_token(cls, token: str, installation: str) -> "Button":
        match token.split("/"):
            case [made_by, target, action, choice] if made_by == installation:
                return cls(target, action, choice or None)
        raise NotFound("This card comes from another Sayso installation, so nothing was done.")


@dataclass(frozen=True)
class Input:
    """A choice among `options`, each a value and its label; or else free text."""

    name: str
    label: str
    required: bool = False
    options: tuple[tuple[str, str], ...] = ()
    initial: str | None = None
    is_long: bool = False

    @classmethod
    def for_seat(cls, name: str, label: str, handles: list[str], initial: str | None = None) -> "Input":
        """A menu, unless there are too many seats for one."""
        seats = tuple((handle, "the maintainers" if handle == HUMAN else handle) for handle in handles)
        menu = seats if len(seats) <= _MAX_MENU else ()
        return cls(name, label, True, menu, initial if initial in handles else None)


@dataclass(frozen=True)
class Dialog:
    title: str
    intro: str
    inputs: tuple[Input, ...]
    submit: str


@dataclass(frozen=True)
class Message:
    """`summary` is what a notification shows. A message without one is bare text."""

    blocks: tuple[Block, ...]
    summary: str | None = None
    buttons: tuple[Button, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)

    @property
    def digest(self) -> str:
        """Stored with a post, to tell whether it is out of date."""
        return sha256(repr(self).encode()).hexdigest()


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


def block(kind: Kind, *parts: str | Span) -> Block:
    return Block(kind, tuple(Span(part) if isinstance(part, str) else part for part in parts))


def bare(*paragraphs: str | None) -> Message:
    return Message(tuple(block("text", paragraph) for paragraph in paragraphs if paragraph))
