"""Works out who argued for or against which option, and whether the thread favours one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sayso_core.drafts.finder.markup import At, Post
from sayso_core.drafts.finder.offers import Choice
from sayso_core.drafts.finder.words import ORDINALS, keywords, pattern
from sayso_core.messages import clip

_CONCLUDES = pattern(
    r"\b(?:recommend(?:ation|ed|ing)?|let's (?:go|do|use|take)|going with|it is$|approved?)\b"
)
_FAVOURS = pattern(r"""
    \+1|^(?:do|go)[ ]|\b(?:prefer(?:ence)?|vote[sd]?|lean(?:ing|s)?|favou?r(?:ite)?|suggest|support|i'd
      |i would|go (?:with|for)|(?:i|we)(?: really| do)? (?:like|love|think|say)|my (?:pick|choice|money)
      |for me|please|agreed?|let's|(?:happy|fine|ok) with|has to be|best|better|obvious(?:ly)?|easily
      |no contest|makes (?:\w+ )?sense|wins?|sounds? (?:good|right|great)|definitely|all the way|imh?o
      |is (?:sufficient|enough|fine|right|the way))\b""")
_OPPOSES = pattern(r"""
    \b(?:not|no(?! objection| contest| brainer)|never|against|avoid|nobody|veto|ruled? out|overkill|worse
      |worst|too \w+|would kill|hate|dislike|bad|terrible|awful|horrible|mistake|risky|nightmare|painful|slow
      |expensive|drop|skip|ditch|forget)\b|n't\b|(?<!\w)-1\b""")
_AGREES = pattern(r"(?:\+1|same|agreed?|ditto|me too|seconded|sgtm|lgtm|yes|yep|(?:works for|fine by) me)\b")
_UNSURE = pattern(r"""
    \?$|^(?:who|why|how)[ ]
    |\b(?:no (?:strong )?(?:preference|opinion|view|feelings)|either|can't tell|if|you)\b""")
_CLAUSES = pattern(
    r"[,;] |\s[-\u2013\u2014]+\s| (?=(?:but|because|since|though|over|rather than|instead of|than) )"
)
_PASSED_OVER = pattern(r"(?:because|since|over|rather than|instead of|than) ")
_BY_PLACE = pattern(rf"\bthe ((?a:{'|'.join(ORDINALS)}|former|latter|last))(?= one| option|\W*$| is| sounds)")
_BY_MARK = re.compile(
    r"""(?i:option\ \#?(\w)\b) | \((\w)\) | \#(\d)\b | (?<![\w'-])([B-F])(?![\w'+\#-])
      | (?:^|(?i:with|for|do|prefer|recommend|pick|vote|towards?|to|is|like|not|say|go)\ )\(?([1-6a-fA])
        (?=\W*$|\)|\ (?:please|is|for|sounds|seems|would|gets|it\ is|too|as|then|obviously|imo)\b)""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Stance:
    """`force` is -1 against, 1 for a bare mention or an assent, 2 for a preference, 3 for a conclusion."""

    author: str
    option: int
    force: int


def stances(posts: list[Post], choices: list[Choice], after: At) -> list[Stance]:
    counts = Counter(word for each in choices for word in each.words)
    telling = [{word for word in each.words if counts[word] == 1} for each in choices]
    offered = {each.at for each in choices}
    found: list[Stance] = []
    for post in posts:
        number = post.lines[0].at[0] if post.lines else -1
        own = [
            Stance(post.author, index, 3)
            for index, each in enumerate(choices)
            if each.favoured_by and each.at[0] == number
        ]
        said = [each.text for each in post.sentences if each.at > after and each.at not in offered]
        for index, text in enumerate(said):
            announced = index > 0 and bool(re.fullmatch(r"(?i)(?:my )?recommendation:?", said[index - 1]))
            own += _in_sentence(post.author, text, choices, telling, index == 0, announced)
        if (
            not own
            and said
            and "?" not in said[0]
            and _AGREES.match(said[0])
            and found
            and found[-1].force > 0
        ):
            own = [Stance(post.author, found[-1].option, 1)]
        found += own
    return found


def _in_sentence(
    author: str, text: str, choices: list[Choice], telling: list[set[str]], opens: bool, announced: bool
) -> Iterator[Stance]:
    if _UNSURE.search(text) and not _CONCLUDES.search(text):
        return
    for place, clause in enumerate(_CLAUSES.split(text.rstrip(".!"))):
        option = None if _PASSED_OVER.match(clause) else _meant(clause, choices, telling)
        if option is None:
            continue
        if any(not keywords(each[0]) & choices[option].words for each in _OPPOSES.finditer(clause)):
            yield Stance(author, option, -1)
        elif announced or _CONCLUDES.search(clause):
            yield Stance(author, option, 3)
        elif _FAVOURS.search(clause):
            yield Stance(author, option, 2)
        elif (
            opens and place < 2 and len(keywords(clause) - choices[option].words) <= (len(clause.split()) < 3)
        ):
            yield Stance(author, option, 1)


def _meant(clause: str, choices: list[Choice], telling: list[set[str]]) -> int | None:
    """The one option that the words name."""
    marks = {next(filter(None, found.groups())).lower() for found in _BY_MARK.finditer(clause)}
    named = {index for index, each in enumerate(choices) if (each.mark or str(index + 1)) in marks}
    if found := _BY_PLACE.search(clause):
        places = {"former": 0, "latter": len(choices) - 1, "last": len(choices) - 1}
        place = places[word] if (word := found[1].lower()) in places else ORDINALS.index(word)
        named |= {place} if place < len(choices) else set()
    if not named:
        shared = [len(words & keywords(clause)) for words in telling]
        named = {index for index, count in enumerate(shared) if count == max(shared) > 0}
    return named.pop() if len(named) == 1 else None


def _standing(found: list[Stance]) -> dict[str, Stance]:
    """What each author last argued for."""
    last: dict[str, Stance] = {}
    for stance in found:
        if stance.force > 0:
            last[stance.author] = stance
        elif stance.author in last and last[stance.author].option == stance.option:
            del last[stance.author]
    return last


def favourite(found: list[Stance]) -> int | None:
    """A voice is a vote, and a recommendation outweighs one voice. A tie favours nothing."""
    votes: Counter[int] = Counter()
    for stance in _standing(found).values():
        votes[stance.option] += 3 if stance.force == 3 else 2
    votes.subtract(option for _, option in {(each.author, each.option) for each in found if each.force < 0})
    (first, most), (_, next_most) = [*votes.most_common(2), (-1, 0), (-1, 0)][:2]
    return first if most > max(next_most, 0) else None


def summary(found: list[Stance], labels: list[str]) -> str | None:
    sides: dict[tuple[str, int], list[str]] = defaultdict(list)
    standing = _standing(found)
    for stance in standing.values():
        sides["for", stance.option].append(stance.author)
    for author, option in dict.fromkeys((each.author, each.option) for each in found if each.force < 0):
        if author not in standing or standing[author].option != option:
            sides["against", option].append(author)
    parts = [f'{_names(who)} argued {side} "{labels[option]}"' for (side, option), who in sides.items()]
    return clip(f"In the thread, {'; '.join(parts)}.", 1500) if parts else None


def _names(authors: list[str]) -> str:
    *others, last = authors if len(authors) <= 4 else [*authors[:3], f"{len(authors) - 3} others"]
    return f"{', '.join(others)} and {last}" if others else last
