"""Finds options inside one sentence: "X, Y or Z?", "X vs Y", "either X or Y", "torn between X and Y"."""

import re
from collections.abc import Iterator

from sayso_core.drafts.finder.markup import DIGITS, Post, Sentence, shown
from sayso_core.drafts.finder.offers import Offer, choice
from sayso_core.drafts.finder.words import (
    ASKS_A_FACT,
    CALLS,
    CARRIERS,
    CHOOSING,
    DECIDING,
    DETERMINERS,
    JUDGES,
    OPENS_WIDE,
    PREPOSITIONS,
    VERBS,
    keywords,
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
_VERSUS = pattern(r" (?:vs\.?|(?-i:v)|versus) ")
_DELIBERATES = pattern(r"""
    \b(?:(?:should|shall|do|can|could) (?:we|i)(?! (?:have|know|still have|already|even|currently)\b)
        (?: want to| wanna| need to)?|are we (?:going to|gonna|going with|doing|using|shipping)
      |(?:do|would) (?:you|y'?all|folks|people|we)(?: all)? (?:prefer|rather|want|like)
        (?: me| us| i| we)?(?: to)?
      |(?:is it|would it be) (?:better|best|ok|safer) to|better to|should)\b""")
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
_MUST_PICK = pattern(r"\b(?:we|i) (?:\w+ )?(?:have|need|got) to (?:pick|choose|decide|settle on)\b")
_ASKS_UNMARKED = pattern(
    r"^(?:\w+,? )?do we|\bshould (?:we|i)\b|\b(?:do|would) you (?:want|prefer|rather|like)\b"
)
_WANTS_VIEWS = pattern(r"\b(?:thoughts|opinions?|wdyt|which|votes?|someone has to|need a call|question is)\b")
_SETTLED = pattern(r"""
    \b(?:decided|chose|picked|went with|was|were|used to|results?|scores?|final|benchmarks?|compared|beat|won
      |last night|yesterday|users? can|customers? can|you can
      |(?<!drop )(?<!end )(?<!add )supports?|works? (?:with|on))\b""")
_HINDSIGHT = pattern(r"\b(?:should|could|would)(?:'ve| have)(?: either)? (?:\w{2,}ed|been|done|gone|kept)\b")
_DIAGNOSES = pattern(r"""
    (?:an? )?(?:bug|regression|typo|known issue|intended|intentional|expected|deliberate|by design|on purpose
      |flak[ey]|real|legit|false (?:alarm|positive)|noise|blip|transient)
    (?: behaviou?r| failure| problem)?$""")
_INVITES = pattern(r"""
    (?:any )?(?:comments|questions|concerns|worries|objections|thoughts|feedback|ideas|suggestions)$""")
_COMPARES = pattern(r"(?:actuals?|baseline)$|(?:can|could|would|will) \S+$")
_WHAT_WE_HAVE = pattern(r"\bdo we (?:support|own)\b")
_ABOUT_YOU = pattern(r"""
    \b(?:are|were|did|have) you\b
    (?! (?:going|gonna|leaning|thinking|voting|picking|choosing|want|decided?|for|in favou?r|happier)\b)""")
_FOLLOWS_UP = pattern(r"(?:did|were|have) you\b|(?:seeing|getting) ")
_GUESSES = pattern(r"(?:maybe|perhaps|probably) (?:the|it|they|a)\b")
_A_VIEW = pattern(r"\?$|\b(?:sure|know|dunno|idea|question|hmm+|think|either|you|let's|i'd|vote|like)\b")
_EXPLAIN = pattern(r"^how does\b|\b(?:the difference|the same thing)\b")
_NEEDS = pattern(r"\b(?:needs?|should|have to|want|going to|about to|let's|will)\b|'ll\b")
_BY_SEMICOLONS = pattern(r"; (?!(?:i|we|both|either|it)\b)")
_A_CLAUSE = pattern(r"\b(?:i|we|you|it|they|is|are|was|has|have|can|will|if|no|not|any|\w+ed)\b|'")
_MEASURED = pattern(r"\d ?(?:%|[xsk]\b|ms\b|[-:]\d)|\b(?:faster|slower|fyi)\b|:$|\|")
_A_COUNT = pattern(rf"(?:\d+|{'|'.join(DIGITS)})\b")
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
_BARE_QUESTION, _FAINT = 3, 0.25


def offers(posts: list[Post]) -> Iterator[Offer]:
    for number, post in enumerate(posts):
        for index, sentence in enumerate(post.sentences):
            around = " ".join(each.text for each in post.sentences[max(index - 1, 0) : index + 3])
            text = _joined(sentence, post.sentences[index + 1 : index + 2])
            weight, labels = _alternatives(text, around)
            choices = [choice(label, sentence.at, post.author) for label in labels]
            if len(choices) > 1 and all(0 < len(shown(each.label).split()) <= _MAX_WORDS for each in choices):
                weight -= sentence.is_listed * (2 if sentence.text.endswith("?") else 3)
                weight -= 3 * (weight == _BARE_QUESTION and _clarifies(text, labels, posts, number))
                yield Offer(sentence.at, sentence.at, weight, choices, text)


def _clarifies(text: str, labels: list[str], posts: list[Post], number: int) -> bool:
    """Someone reports a thing, is asked "staging or prod?", and says which."""
    if not (0 < number < len(posts) - 1 and text.endswith("?")) or JUDGES.search(text):
        return False
    report, asking, answer = posts[number - 1 : number + 2]
    is_open = any(each.text.endswith("?") or _NEEDS.search(each.text) for each in report.sentences[-3:])
    is_terse = len(asking.sentences[-1].text.split()) <= 6 and not any(map(starts_with_a_verb, labels))
    told = keywords(answer.sentences[0].text) if answer.sentences else frozenset()
    is_answered = any(told & keywords(label) for label in labels)
    is_a_view = any(_A_VIEW.search(each.text) or JUDGES.search(each.text) for each in answer.sentences[:1])
    is_a_reply = report.author == answer.author != asking.author and not is_a_view
    return is_a_reply and (is_answered or (is_terse and len(told) < 3)) and not is_open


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
        is_past = _SETTLED.search(text[: found.start("rest")]) or _EXPLAIN.search(text)
        listed = [
            *(each for part in parts[:-1] for each in part.split(", ")),
            _last(parts[-1], parts[-2:][0]),
        ]
        weight = 0 if is_past else _BARE_QUESTION if "comes down" in text else 5  # That often restates.
        return weight, [re.sub(r"^(?:either|to) ", "", each) for each in listed]
    if found := _AGAINST.search(text):
        return 5, [found[1], _last(found[2], found[1])]
    if not _OR.search(text):
        return 5, _after_which(text)
    head, *middle, tail = _OR.split(text)
    stems = [*_DELIBERATES.finditer(head)] or [*_WEIGHS.finditer(head)]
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
    return _weight(text, clause, around, bool(stems), labels), labels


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


def _weight(text: str, clause: str, around: str, has_stem: bool, labels: list[str]) -> float:
    is_question = text.endswith("?")
    wants_a_choice = bool(CHOOSING.search(around.replace("either", "")) or _WANTS_VIEWS.search(around))
    if _asks_what_we_have(text, labels) if is_question else _HINDSIGHT.search(text):
        return 0
    if _DELIBERATES.search(text) and (is_question or _ASKS_UNMARKED.search(clause)):
        return 5
    is_a_fact = ASKS_A_FACT.match(clause) or _ABOUT_YOU.search(text)
    if (is_a_fact and not JUDGES.search(text)) or all(map(_DIAGNOSES.match, labels)):
        return _FAINT * bool(CALLS.search(around.replace(text, "")))
    if all(map(_INVITES.match, labels)) or any(map(_COMPARES.match, labels)):
        return 0
    if _GUESSES.match(text) or _EXPLAIN.search(text) or (not is_question and text.endswith(":")):
        return 0
    if _SETTLED.search(text.partition(", but ")[0]) and not (is_question and wants_a_choice):
        return 0
    if has_stem:
        is_ours = re.search(r"(?i)\b(?:whether|we|i|decide|choose|pick|decision|choice)\b", clause)
        is_action = all(map(starts_with_a_verb, labels))
        is_offered = is_action or bool(re.search(r"(?i)\bwe could\b", clause))
        sure = 2 + is_offered + 2 * wants_a_choice + ("either" in text.lower())
        return sure if is_ours else 1 + 2 * wants_a_choice
    if not is_question and _MUST_PICK.search(text):
        return 5
    before, _, after = around.partition(text)
    asks_on = "?" in after and ASKS_A_FACT.match(after.strip())
    if is_question and (asks_on or (_FOLLOWS_UP.match(before) and not wants_a_choice)):
        return 1  # One of several questions about what happened.
    if is_question:
        return _BARE_QUESTION + 2 * wants_a_choice
    if _is_bare(text, clause, around, labels) or (len(labels) > 2 and all(map(starts_with_a_verb, labels))):
        return _BARE_QUESTION
    has_figures = sum(bool(re.search(r"\d", label)) for label in labels) > 1 or re.search(r"\d ?[-:%]", text)
    if has_figures or (len(keywords(clause)) > 4 and not (wants_a_choice and _VERSUS.search(text))):
        return _FAINT
    is_a_topic = (
        _VERSUS.search(text)
        and re.search(r" for (?!the record|reference|context)\w", text)
        and len(text.split()) < 14
    )
    return 1 + 2 * bool(wants_a_choice or is_a_topic)


def _is_bare(text: str, clause: str, around: str, labels: list[str]) -> bool:
    """ "Box insert: pulp vs foam" is a question that lacks its mark."""
    is_terse = len(clause.split()) < 8 and len(text.split()) < 14 and not _A_CLAUSE.search(text)
    is_unfinished = bool(_VERSUS.search(text)) or (not text.endswith((".", "!")) and len(labels) == 2)
    is_an_order = starts_with_a_verb(clause) and not all(map(starts_with_a_verb, labels))
    is_counted = _MEASURED.search(around) or any(map(_A_COUNT.match, labels))
    return is_terse and is_unfinished and not (is_an_order or is_counted)


def _asks_what_we_have(text: str, labels: list[str]) -> bool:
    """ "Do we support X or Y?" asks what is so. "Do we support X or drop it?" does not."""
    if not _WHAT_WE_HAVE.search(text) or OPENS_WIDE.match(text):
        return False
    is_narrowed = re.search(r"(?i)\b(?:only|just|both|first|next)\b", text)
    return not (is_narrowed or any(map(starts_with_a_verb, labels[1:])))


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
