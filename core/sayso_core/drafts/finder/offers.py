"""A set of options that someone seems to have offered."""

import re
from dataclasses import dataclass

from sayso_core.drafts.finder.markup import BREAK, At
from sayso_core.drafts.finder.words import keywords, pattern
from sayso_core.drafts.sketches import MAX_LABEL

_FAVOURED = pattern(r"""
    \s?(?:[(\[]|<-+ ?|\u2190 ?|[-\u2013\u2014,] )(?:my |our )?
    (?:recommended|recommendation|preferred|preference|pick|vote|favou?rite)(?:[)\]]|\.?$)""")
_PARTS = re.compile(
    rf"{BREAK}|\s[-\u2013\u2014]+>?\s|\u2014|\s\u2192\s|:\s|(?<=\w\w\w|.\d\d|..[)\"])[.?!]\s|\s(?=\((?!\w\)))"
)
_CLAUSE = re.compile(r"[,;]\s|\s(?=(?:because|since|which|so|but)\s)")
_JOINT = pattern(r"^(?:or|either),? |[,;]? (?:or|and|vs\.?)$")
_POSITION = pattern(r"left|right|middle|top|bottom")  # In a picture.
_QUOTED = re.compile('["\u201c]([^"\u201c\u201d]+)["\u201d]')
_EDGES = f" ,;:.?!-\u2013\u2014{BREAK}"


@dataclass(frozen=True)
class Choice:
    """`mark` is the number or letter that it was listed under."""

    label: str
    detail: str = ""
    mark: str = ""
    favoured_by: str | None = None
    at: At = (0, 0, 0)

    @property
    def words(self) -> frozenset[str]:
        return keywords(self.label)


@dataclass(frozen=True)
class Offer:
    """`weight` is how strongly its wording says that these are options.

    One that `is_open` has no list behind it, so whatever people go on to suggest joins it.
    """

    at: At
    ends: At
    weight: float
    choices: list[Choice]
    question: str | None = None
    is_open: bool = False


def choice(text: str, at: At, author: str, mark: str = "", more: str = "") -> Choice:
    """The label is what comes before any explanation."""
    text, favoured = _FAVOURED.subn("", text)
    text = _JOINT.sub("", text.strip(_EDGES.replace(".", ""))).lstrip(_EDGES.replace(".", ""))
    label, detail = _parted(_PARTS, text)
    if detail and _POSITION.fullmatch(label):
        label, detail = _parted(_PARTS, detail)
    if len(label) > MAX_LABEL:
        label, detail = _parted(_CLAUSE, text)
    label = quoted[1] if (quoted := _QUOTED.fullmatch(label)) else label
    detail = detail[1:-1] if re.fullmatch(r"\([^()]*\)", detail) else detail
    return Choice(label, f"{detail} {more}".strip(), mark, author if favoured else None, at)


def _parted(at: re.Pattern[str], text: str) -> tuple[str, str]:
    label, *rest = at.split(text, maxsplit=1)
    if rest and BREAK in text[: len(label) + 1] and re.match(r"\s[a-z]", rest[0]) and len(text) <= MAX_LABEL:
        return _parted(at, text.replace(BREAK, ""))  # The bold words only start the phrase.
    return label.rstrip(_EDGES), "".join(rest).lstrip(_EDGES)


def is_same(one: Choice, other: Choice) -> bool:
    shared = one.words & other.words
    return 2 * len(shared) > min(len(one.words), len(other.words))
