"""Reads a message in any service's markup as lines of plain words, without its code, logs and quotes."""

import html
import re
from bisect import bisect
from dataclasses import dataclass

from sayso_core import prose
from sayso_core.drafts.sketches import Said
from sayso_core.inputs import storable
from sayso_core.messages import flat

At = tuple[int, int, float]  # The message, the line, and the place in the line.
BREAK = "\ufdef"  # Where a bold lead ends.
_MAX_LINE = 4000
_MAX_SENTENCE = 500
# Inside quotation marks and code spans these are hidden, so that "Save or discard?" is one word.
_PARTING = " ,.?!:;()*_~|/-"
_HIDDEN = "".join(chr(0xFDD0 + number) for number in range(len(_PARTING)))
_HIDE, _SHOW = str.maketrans(_PARTING, _HIDDEN), str.maketrans(_HIDDEN + BREAK, _PARTING + " ")
_OURS = re.compile("[\ufdd0-\ufdef\u200b\ufe0f]")
DIGITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

_SLACK = re.compile(r"<((?:[@#!]|https?:|mailto:)[^<>|\n]{0,2100})(?:\|([^<>\n]{0,500}))?>")
# Only whole ones: `html.unescape` also rewrites "&copy=1", and fails on a number of thousands of digits.
_ENTITY = re.compile(r"&#?\w{1,31};")
_TO_THE_END = re.compile(r"^>>>.*", re.DOTALL | re.MULTILINE)
_LOG = re.compile(
    r"""\s{0,20}(?: \[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d: | \[?\d\d:\d\d:\d\d | [A-Z][a-z]{2}\ +\d+\ \d\d:\d\d:
      | \[?(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL|CRITICAL|FAIL(?:ED)?|HINT)\b
      | Traceback\b | File\ " | at\ [\w.$<>]+\ ?\( | Caused\ by: | [\w.]{0,80}(?:Error|Exception):
      | (?:error|fatal|warning|hint|panic|usage)(?:\[\w+\])?: | npm\ (?:ERR|WARN) | \$\ \w | level=\w
      | .{0,200}[\[(]\w/\w[\])]\W*$ )""",
    re.VERBOSE,
)
_INDENTED_CODE = re.compile(r"(?: {4}|\t)\s*(?![-*+\u2022\u25e6\u25aa]\s|\(?\w[.)]\s)\S")
_EMOJI = r"(?<![^\s:]):[a-z][a-z0-9_+-]{0,40}:|[\U0001f300-\U0001faff\u2600-\u27bf\u2b50]"
_STRUCK = r"~~[^~]{1,300}~~|(?<!\S)~(?=[^\W\d])[^~]{0,300}(?<!\s)~(?!\w)"
_PICTURED = re.compile(rf"\s*(?!:(?:{'|'.join(DIGITS)}|[a-f]|regional_indicator_\w):)(?:{_EMOJI})")


def _lettered(found: re.Match[str]) -> str:
    return f"({found[1] or 'ab'[ord(found[0]) - 0x1F170]}) "


_SUBSTITUTIONS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"!\[[^\[\]]{0,300}\]\([^()\s]{0,2100}\)", ""),
        (r"\[([^\[\]]{1,300})\]\([^()\s]{1,2100}\)", r"\1"),
        (r" \(https?://[^()\s]{1,2100}\)", ""),
        (r"</?(?:b|i|em|strong|sub|sup|br|p|details|summary|kbd)\s?/?>", ""),
        # An item that is struck out keeps its place in the count, and takes its explanation with it.
        (rf"^([-*+\u2022]|\(?\w[.)]) (?:{_STRUCK})(?: ?[-:(\u2013\u2014].*)?$", r"\1 -"),
        (_STRUCK, ""),
        (r":(?:\+1|thumbsup):|\U0001f44d", " +1 "),
        (r"(\d)\u20e3", r"(\1) "),
        (r"^:(?:regional_indicator_)?([a-f]):|^\U0001f170|^\U0001f171", _lettered),
        (rf":({'|'.join(DIGITS)}):", lambda found: f"({DIGITS.index(found[1]) + 1}) "),
        (_EMOJI, ""),
        ("[\u2018\u2019]", "'"),
    )
]
_SPAN = re.compile(r'`([^`]{1,200})`|("[^"]{1,200}"|\u201c[^\u201c\u201d]{1,200}\u201d|https?://\S*[\w/])')
_BOLD = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,3})(?=[^\s*_])([^*]{1,200}?)(?<![\s\\])\1(?![\w*])")
_LEADS = re.compile(r"\s*(?:[-*+\u2022]\s+|\(?\w[.)]\s+|option \w+\W{1,3}\s*)?", re.IGNORECASE)
_LISTED = re.compile(r"[-*+\u2022\u25e6\u2192|]|[(\[]?\w[.)\]] ")
_HEADING = re.compile(r"(#{1,6}) +")
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\bvs\.)(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\betc\.)(?<!\.\.\.)\s+", re.I)
_TRAILING_MENTIONS = re.compile(r"(?<=\?)(?: (?:cc )?@[\w.-]+){1,9}$")


@dataclass(frozen=True, slots=True)
class Line:
    """`heading` is its level. A line that is all in bold counts as the lowest."""

    at: At
    indent: int
    text: str
    heading: int


@dataclass(frozen=True, slots=True)
class Sentence:
    """`is_listed` holds for an item of a list, a row of a table, and a heading."""

    at: At
    text: str
    is_listed: bool


@dataclass(frozen=True, slots=True)
class Post:
    author: str
    lines: list[Line]
    sentences: list[Sentence]

    def excerpt(self, after: At) -> "Post":
        start = bisect(self.sentences, after, key=lambda sentence: sentence.at)
        return Post(self.author, self.lines, self.sentences[start : start + 6])


def read(number: int, said: Said) -> Post:
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), _SLACK.sub(_unwrapped, said.text))
    text = _TO_THE_END.sub("", prose.INLINE_FENCE.sub("\n", _OURS.sub("", storable(text))))
    lines: list[Line] = []
    follows_a_gap = True
    classified = list(prose.classified(text))
    pictured = {place for place, line in enumerate(classified) if _PICTURED.match(line.text)}
    for place, (kind, written) in enumerate(classified):
        is_a_bullet = place in pictured and not pictured.isdisjoint((place - 1, place + 1))
        raw = f"- {written}" if is_a_bullet else written
        is_code = follows_a_gap and bool(_INDENTED_CODE.match(raw))
        if kind != "other" and not is_code and not _LOG.match(raw):
            lines += [line] if (line := _line((number, place, 0), raw[:_MAX_LINE])).text else []
        follows_a_gap = is_code or not raw.strip()
    author = flat(storable(said.author)) or "someone"
    return Post(author, lines, [sentence for line in lines for sentence in sentences(line)])


def sentences(line: Line) -> list[Sentence]:
    parts = _SENTENCE_END.split(_TRAILING_MENTIONS.sub("", flat(line.text.replace(BREAK, " "))))
    is_listed = bool(_LISTED.match(line.text) or (line.heading and len(line.text.split()) < 3))
    return [
        Sentence((*line.at[:2], n), part[-_MAX_SENTENCE:], is_listed) for n, part in enumerate(parts) if part
    ]


def shown(text: str) -> str:
    return flat(text.translate(_SHOW))


def _unwrapped(found: re.Match[str]) -> str:
    target, label = found[1], found[2]
    return f"{target[0].replace('!', '@')}{label or target[1:]}" if target[0] in "@#!" else label or target


def _line(at: At, raw: str) -> Line:
    indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
    text = flat(raw)
    for pattern, replacement in _SUBSTITUTIONS:
        text = pattern.sub(replacement, text)
    text = _SPAN.sub(lambda found: (found[1] or found[2]).translate(_HIDE), text)
    level = len(found[1]) if (found := _HEADING.match(text)) else 0
    text = text[found.end() :] if found else text
    lead = _LEADS.match(text)
    start = lead.end() if lead else 0
    level = level or (7 if _BOLD.fullmatch(text.rstrip(":")) else 0)
    text = _BOLD.sub(lambda bold: bold[2] + (BREAK if bold.start() in (0, start) else ""), text)
    text = re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", _BOLD.sub(r"\2", text))
    return Line(at, indent, flat(text).strip(BREAK + " "), level)
