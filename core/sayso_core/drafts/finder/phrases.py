"""Finds options inside one sentence: "X, Y or Z?", "X vs Y", "either X or Y", "torn between X and Y"."""

import re
from collections.abc import Iterator

from sayso_core.drafts.finder import intents
from sayso_core.drafts.finder.markup import Post, Sentence, shown
from sayso_core.drafts.finder.offers import Offer, choice
from sayso_core.drafts.finder.words import (
    CARRIERS,
    DECIDING,
    DETERMINERS,
    OPENS_WIDE,
    PREPOSITIONS,
    VERBS,
    pattern,
    starts_with_a_verb,
)

_IDIOMS = pattern(r"""
    \b(?:sooner or later|more or less|give or take|rain or shine|one way or (?:another|the other)|hit or miss
      |trick or treat|make or break|now or never|all or nothing|either way|whether or not|believe it or not
      |or (?:so|not|something|anything|whatever|what|else|otherwise|more|less|later|earlier|similar|nah
        |(?<!yes or )no|the other|both)(?= *(?:[,.?!;:]|$))
      |an? \w+ or (?:two|three|so)|or (?:am i|did i|is (?:it|that) just))\b""")
_OR = pattern(r",? (?:or|vs\.?|(?-i:v)|versus) ")
_WEIGHS = pattern(r"""
    \b(?:(?<!depends on )whether(?: to| we(?: should)?)?|(?:we|i|you) (?:can|could)(?: either)?
      |(?:we|i) either|either(?: we)?
      |(?:decide|choose|pick|decision|choice|call)(?: on| is|:)|comes down to|wondering if we should)(?= )""")
_BETWEEN = pattern(r"""
    \b(?:torn|decid(?:e|ing)|decision|choos(?:e|ing)|choice|pick(?:ing)?|debating|stuck|split|down to|toss-?up
      |back and forth|it's|call|undecided)(?: \w+){0,2} (?:between|among) (?P<rest>.+)""")
_AGAINST = pattern(r"\b(?:i'm|we're|i am|we are) weighing (.+) against (.+)")
_NAMES_THEM = pattern(r"""
    \b(?:options|choices|candidates|alternatives|shortlist|contenders|finalists|pick one|choose one
      |narrowed(?: it| this)?(?: down)? to|(?:we're|it's|we are|comes) down to|^down to(?= two| three)
      |to (?:choose|pick|decide)(?=:)
      |(?:fixes|ideas|ways) (?:i|we) can think of(?=:))
      (?:(?: [\w']+){0,4}?(?::| ->| are:?| is:?| would be)|(?<= to)(?! two| three)) (?P<rest>.+)""")
_BY_SEMICOLONS = pattern(r"; (?!(?:i|we|both|either|it)\b)")
_BREAKS = re.compile(r"[:;] |\s[-\u2013\u2014]+\s|\u2014|\.\.\.\s?|\u2026\s?")
_ENDS = pattern(r"""
    [,;:] |\s[-\u2013\u2014]+\s|\u2014|\.\.\.|\u2026|[.?!]+$
    | (?:because|since|but|so|given|though|which|depending|and (?:i|we|then|why)|what do|i)(?= )| @""")
_SHARED_END = pattern(r"""
    [ ](?:for|as|here|now|today|then|instead|first|going forward|this (?:time|week|year|quarter|sprint)|when
      |if|on|in|at|to|by default|be better|better|work)\b""")
_NO_OPTION = pattern(r"""
    (?:ok(?:ay)?|so|hey|hi|hmm+|well|also|btw|folks|team|all|guys|right|alright|anyway|now|then|again|please
      |yes|no|honestly|thanks|sorry|morning|lol|actually|@\S+
      |(?:\w+ ){0,2}(?:question|one|q|poll|thoughts|check))$
    |(?:which|what|where|when|how|who|if|since|given|re|about|regarding|i|we|it's|i'm|we're)\b""")
_RESUMES = pattern(r"""
    ^(?:(?:(?:should|shall|do|can|could) (?:we|i|it|they)(?: want to)?|would you (?:rather|prefer)
      |(?:we|i)(?: can| could| should)?|whether to|maybe|else|rather|perhaps|just)[ ])+""")
_IN_A_NAME = re.compile(r".*\b[A-Z]\w+ on [A-Z]")
_FIGURE = re.compile(r"[$\u20ac\u00a3]?\d")
_MAX_WORDS = 16


def offers(posts: list[Post]) -> Iterator[Offer]:
    for number, post in enumerate(posts):
        for index, sentence in enumerate(post.sentences):
            around = " ".join(each.text for each in post.sentences[max(index - 1, 0) : index + 3])
            text = _joined(sentence, post.sentences[index + 1 : index + 2])
            weight, labels = _alternatives(text, around)
            choices = [choice(label, sentence.at, post.author) for label in labels]
            if len(choices) > 1 and all(0 < len(shown(each.label).split()) <= _MAX_WORDS for each in choices):
                weight -= sentence.is_listed * (2 if sentence.text.endswith("?") else 3)
                weight -= 3 * (
                    weight == intents.BARE_QUESTION and intents.clarifies(text, labels, posts, number)
                )
                yield Offer(sentence.at, sentence.at, weight, choices, text)


def _joined(sentence: Sentence, following: list[Sentence]) -> str:
    """People break a question in two: "Do we fix it? Or roll back?\""""
    if following and sentence.text.endswith("?") and re.fullmatch(r"(?i)or .*\?", following[0].text):
        return f"{sentence.text[:-1]} or{following[0].text[2:]}"
    return sentence.text


def _alternatives(text: str, around: str) -> tuple[float, list[str]]:
    text = re.sub(r" \([^()]*\)", "", _IDIOMS.sub("", text))
    if found := _BETWEEN.search(text) or _NAMES_THEM.search(text):
        rest = found["rest"]
        parts = re.split(r"; (?:or |and )?", rest) if _BY_SEMICOLONS.search(rest) else _OR.split(rest)
        rest = rest if len(parts) > 1 else rest.partition("; ")[0]
        parts = parts if len(parts) > 1 else re.split(r",? and | [/|] ", rest, maxsplit=5)
        if len(parts) == 1 and rest.count(", ") > 1:
            parts = rest.rsplit(", ", 1)
        listed = [
            *(each for part in parts[:-1] for each in part.split(", ")),
            _last(parts[-1], parts[-2:][0]),
        ]
        weight = intents.of_naming(text, found.start("rest"))
        return weight, [re.sub(r"^(?:either|to) ", "", each) for each in listed]
    if found := _AGAINST.search(text):
        return 5, [found[1], _last(found[2], found[1])]
    if not _OR.search(text):
        return 5, _after_which(text)
    head, *middle, tail = _OR.split(text)
    stems = [*intents.DELIBERATES.finditer(head)] or [*_WEIGHS.finditer(head)]
    clause = _BREAKS.split(head)[-1]
    stem = stems[-1] if stems and stems[-1].end() >= len(head) - len(clause) - 2 else None
    if stem and ", " in clause and OPENS_WIDE.match(clause):  # "Which do we use here, X or Y?"
        stem = None
    start = head[stem.end() :].lstrip(": ") if stem else clause
    start = re.sub(r"^(?:either|just|we) ", "", start)
    rest = [_RESUMES.sub("", part) for part in (*middle, tail)]
    if (
        stem
        and re.search(r"(?i)\b(?:we|i|to|can|could|either|rather)$", stem[0])
        and (_is_an_act(rest[0], start) or [*middle, tail][0].lower().startswith(("we ", "i ")))
    ):
        labels = [*_actions(start), *rest[:-1], _ENDS.split(rest[-1], maxsplit=1)[0]]
    else:
        labels = [*_first(start, rest[0], stem[0] if stem else ""), *rest[:-1], _last(rest[-1], start)]
    return intents.of_alternatives(text, clause, around, bool(stems), labels), labels


def _after_which(text: str) -> list[str]:
    """ "Which do we use: npm / pnpm / yarn?" needs no "or"."""
    head, _, tail = text.rpartition(": ")
    names = re.split(", | / ", tail.removesuffix("?"))
    if tail.endswith("?") and " / " in tail and all(map(starts_with_a_verb, names)):
        return names
    is_asked = tail.endswith("?") and "which" in head.lower() and DECIDING.search(head)
    is_a_list = (len(names) > 2 or " / " in tail) and all(len(name.split()) <= 3 for name in names)
    return names if is_asked and is_a_list and " and " not in tail else []


def _is_an_act(following: str, start: str) -> bool:
    return starts_with_a_verb(following) or following.split()[:1] == start.split()[:1]


def _actions(text: str) -> list[str]:
    """In "keep it, warts and all, or fix it" a comma parts nothing, unless a verb follows."""
    found: list[str] = []
    for part in text.split(", "):
        found[-1:] = (
            [*found[-1:], part] if not found or starts_with_a_verb(part) else [f"{found[-1]}, {part}"]
        )
    return found


def _first(text: str, following: str, stem: str) -> list[str]:
    """Those before the first "or". Commas part them, back to where the sentence's own opening ends."""
    *earlier, last = text.split(", ")
    found = [last]
    is_action = starts_with_a_verb(following)
    for index in reversed(range(len(earlier))):
        part, is_opening = earlier[index], index == 0 and bool(stem)
        sets_the_scene = part.split(" ")[0].lower() in PREPOSITIONS - {following.split(" ")[0].lower(), "per"}
        is_short = len(part.split()) <= max(len(following.split()), len(last.split()), 2) + 1
        fits = starts_with_a_verb(part) if is_action and starts_with_a_verb(last) else is_short
        if (
            not part
            or (_NO_OPTION.match(part) and not is_opening)
            or sets_the_scene
            or not (fits or is_opening)
        ):
            break
        found.insert(0, part)
    like = found[1] if len(found) > 1 else following
    is_whole = stem and len(found) <= len(earlier)
    # After "should we" comes a verb that is no part of the option. After "do you prefer" comes the option.
    has_stem = bool(stem) and not stem.lower().endswith(("prefer", "want", "like", ":", "either"))
    return [found[0] if is_whole else _parallel(found[0], like, has_stem), *found[1:]]


def _parallel(text: str, like: str, has_stem: bool) -> str:
    """The end of the text that has the shape of the next option: in "store it in S3 or GCS", S3."""
    words, model = text.split(), like.split() or [""]
    lowered, opening = [word.lower() for word in words], model[0].lower()
    if starts_with_a_verb(like):
        verbs = [index for index, word in enumerate(lowered) if word in VERBS]
        is_led = not verbs or starts_with_a_verb(text) or (not has_stem and len(words) <= 3)
        return text if is_led else " ".join(words[verbs[0] :])
    if opening.endswith("ing") and (acts := [n for n, word in enumerate(lowered) if word.endswith("ing")]):
        return " ".join(words[acts[-1] :])
    if _FIGURE.match(opening) and (figures := [n for n, word in enumerate(words) if _FIGURE.match(word)]):
        return " ".join(words[figures[-1] :])
    if opening in PREPOSITIONS and (places := [n for n, word in enumerate(lowered) if word in PREPOSITIONS]):
        same = [index for index in places if lowered[index] == opening]
        return " ".join(words[(same or places)[-1] :])
    leads = CARRIERS | PREPOSITIONS | {"is", "it", "them", "called"}
    cuts = [index + 1 for index, word in enumerate(lowered[:-1]) if word in leads]
    if has_stem and len(words) > 1 and (lowered[0] in VERBS or len(words) <= len(model) + 1):
        cuts.insert(0, 1)
    if not has_stem and len(words) <= len(model) + 1 and lowered[:1] and lowered[0] not in CARRIERS:
        return text
    # A preposition that both options hold is part of each.
    cuts = [cut for cut in cuts if lowered[cut - 1] not in PREPOSITIONS.intersection(model[1:2])] or [0]
    kept = words[cuts[-1] :]
    is_a_name = all(word[0].isupper() for word in kept)
    if len(kept) > len(model) + 2 and opening not in DETERMINERS and not is_a_name:
        kept = kept[-max(len(model), 1 + kept[-1][0].islower()) :]
    return " ".join(kept)


def _last(text: str, first: str) -> str:
    """Without what applies to all of them: in "Redis or Memcached for sessions", Memcached."""
    text = _ENDS.split(text, maxsplit=1)[0]
    if starts_with_a_verb(text) and len(text.split()) > 1:
        return text
    own = first.lower().split()[-4:]
    shared = (found for found in _SHARED_END.finditer(text) if found[0].strip().lower() not in own)
    cuts = (
        found
        for found in shared
        if not _IN_A_NAME.fullmatch(text, max(found.start() - 40, 0), found.end() + 2)
    )
    return text[: found.start()] if (found := next(cuts, None)) else text
