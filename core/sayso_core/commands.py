"""Reads what people type to a bot. It knows nothing of where they typed it, or of any ask."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, cast

from sayso_core import prose
from sayso_core.asks.forms import Option
from sayso_core.messages import flat

Verb = Literal[
    "answer",
    "decline",
    "assign",
    "take back",
    "ask",
    "asks",
    "route",
    "help",
    "confirm",
    "edit",
    "cancel",
    "sign in",
    "other",
]
ON_DRAFTS = ("confirm", "edit", "cancel")

ASK_ID = re.compile(r"[`*]*ask[- ](?P<ask>[0-9]{1,15})(?![\w-])[`*]*[,.;!]?", re.IGNORECASE)
_COMMAND = re.compile(
    rf"""(?P<verb>(?a:answer|decline|(?:re)?assign|take[ -]?back|asks?|route|help|confirm|edit|cancel))
        (?![\w'-])[.!?]?
        (?:\s+{ASK_ID.pattern})?
        (?P<colon>\s*:(?=\s|\Z))?
        (?:\s+(?P<rest>.*))?""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_FOR_A_DRAFT = re.compile(
    r"""\s*(?: @[\w.-]+[,:]?\s+ask(?:\s+(?:@\S+|on\s+\S+|for\s+input|as\s+\w+))*[\s.]*\Z
      | (?:@\S+\s+)?(?:(?:confirm|cancel)\W*\Z|edit\ \w+(?:\ ?\d?:|\ \S+\s*\Z)) )""",
    re.IGNORECASE | re.VERBOSE,
)
_SIGN_IN = re.compile(r"`?(?:log|sign)[ -]?in`?[.!]?", re.IGNORECASE)
_SYNONYMS = {"reassign": "assign", "takeback": "take back", "take-back": "take back"}
_PREFIX = re.compile(r" {0,3}/sayso:?(?!\S)", re.IGNORECASE)


@dataclass(frozen=True)
class Command:
    verb: Verb
    ask: str | None = None
    rest: str = ""
    # `decline: too vague` is a command for certain; `decline the invitation` may be talk.
    colon: bool = False


@dataclass(frozen=True)
class Naming:
    """The options that some words name, and what came after. More than one means that it is ambiguous."""

    ids: tuple[str, ...]
    reason: str | None


def parse(text: str) -> Command | None:
    """`text` is what follows the mention of a bot. `other` is for `orders` to read, or else talk."""
    if _SIGN_IN.fullmatch(text.strip()):
        return Command("sign in")
    found = _COMMAND.fullmatch(text.strip())
    if found is None:
        return Command("other", rest=text.strip())
    verb = cast(Verb, _SYNONYMS.get(found["verb"].lower(), found["verb"].lower()))
    command = Command(
        verb, found["ask"] and f"ask-{found['ask']}", (found["rest"] or "").strip(), bool(found["colon"])
    )
    if verb in ON_DRAFTS and not command.rest and "?" in text:
        return None
    if command.rest in ("--help", "-h"):
        return Command("help")
    if verb == "help" and command.rest.lower() == "work":
        return command
    words = len(command.rest.split()) + bool(command.ask)
    if (verb in ("asks", "help", "confirm", "cancel") and words) or (verb == "route" and words != 1):
        return None  # "help me with this" is for the agent.
    return command


def in_comment(text: str) -> list[Command | None]:
    """Each line that starts with /sayso, outside quotes and code, with all that follows it up to the next.

    None stands for one that is no known command, or that Markdown shows as the end of a quote.
    """
    if "/sayso" not in text.lower():
        return []
    read, lines = list(prose.lines(text)), prose.split(text)
    starts = [number for number, line in enumerate(read) if _PREFIX.match(line.text)]
    return [
        parse(_PREFIX.sub("", "\n".join(lines[start:end]), count=1)) if read[start].kind == "said" else None
        for start, end in pairwise([*starts, len(lines)])
    ]


def talk_in(text: str) -> str:
    """What a message says, short of any command that has to do with a draft."""
    return "" if _FOR_A_DRAFT.match(text) else re.split(r"(?im)^ {0,3}/sayso\b", text, maxsplit=1)[0]


def bare_choice(options: list[Option], text: str) -> Naming | None:
    """Just an option's number, id or label, with a reason after a colon. "2 - risky" and "2:30" are talk."""
    ending = r"[.!]?\s*(?::(?:\s+(?P<reason>.*))?)?"
    naming = _naming(options, text, ending)
    weighs_several = naming and any(
        _naming(options, line, ending) for line in text.strip().splitlines()[1:20]
    )
    return None if weighs_several else naming


def leading_choice(options: list[Option], text: str) -> Naming | None:
    """After `answer`, whatever follows an option is the reason."""
    ending = r"[.!,:]?(?:\s+(?:[-\u2013\u2014:]\s+)?(?P<reason>.*))?"
    naming = _naming(options, text, ending)
    joined = naming and re.match(r"(?:or|and)\s+(.*)", naming.reason or "", re.IGNORECASE)
    if naming and joined and (other := _naming(options, joined[1], ending)):
        return Naming(tuple(dict.fromkeys(naming.ids + other.ids)), None)
    return naming


def _naming(options: list[Option], text: str, ending: str) -> Naming | None:
    matches = []
    for number, option in enumerate(options, 1):
        for name in (str(number), option.id, flat(option.label)):
            words = r"\s+".join(map(re.escape, name.split()))
            if found := re.fullmatch(
                rf"(?:option\s+)?[`*]*{words}[`*)]*{ending}", text.strip(), re.IGNORECASE | re.DOTALL
            ):
                matches.append((len(name), option.id, found["reason"]))
    if not matches:
        return None
    longest, _, reason = max(matches, key=lambda match: match[0])
    ids = dict.fromkeys(option_id for length, option_id, _ in matches if length == longest)
    return Naming(tuple(ids), reason.strip() if reason else None)
