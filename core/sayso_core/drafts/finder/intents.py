"""Weighs whether a sentence with alternatives in it asks for a choice, or only asks or tells what is so."""

import re

from sayso_core.drafts.finder.markup import DIGITS, Post
from sayso_core.drafts.finder.words import (
    ASKS_A_FACT,
    CALLS,
    CHOOSING,
    JUDGES,
    OPENS_WIDE,
    keywords,
    pattern,
    starts_with_a_verb,
)

BARE_QUESTION, _FAINT = 3, 0.25
DELIBERATES = pattern(r"""
    \b(?:(?:should|shall|do|can|could) (?:we|i)(?! (?:have|know|still have|already|even|currently)\b)
        (?: want to| wanna| need to)?|are we (?:going to|gonna|going with|doing|using|shipping)
      |(?:do|would) (?:you|y'?all|folks|people|we)(?: all)? (?:prefer|rather|want|like)
        (?: me| us| i| we)?(?: to)?
      |(?:is it|would it be) (?:better|best|ok|safer) to|better to|should)\b""")
_VERSUS = pattern(r" (?:vs\.?|(?-i:v)|versus) ")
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
_A_CLAUSE = pattern(r"\b(?:i|we|you|it|they|is|are|was|has|have|can|will|if|no|not|any|\w+ed)\b|'")
_MEASURED = pattern(r"\d ?(?:%|[xsk]\b|ms\b|[-:]\d)|\b(?:faster|slower|fyi)\b|:$|\|")
_A_COUNT = pattern(rf"(?:\d+|{'|'.join(DIGITS)})\b")


def of_naming(text: str, names_from: int) -> float:
    """For a sentence that says that its names are options: "torn between X and Y"."""
    if _SETTLED.search(text[:names_from]) or _EXPLAIN.search(text):
        return 0
    return BARE_QUESTION if "comes down" in text else 5  # That often restates.


def of_alternatives(text: str, clause: str, around: str, has_stem: bool, labels: list[str]) -> float:
    is_question = text.endswith("?")
    wants_a_choice = bool(CHOOSING.search(around.replace("either", "")) or _WANTS_VIEWS.search(around))
    if _asks_what_we_have(text, labels) if is_question else _HINDSIGHT.search(text):
        return 0
    if DELIBERATES.search(text) and (is_question or _ASKS_UNMARKED.search(clause)):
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
        return BARE_QUESTION + 2 * wants_a_choice
    if _is_bare(text, clause, around, labels) or (len(labels) > 2 and all(map(starts_with_a_verb, labels))):
        return BARE_QUESTION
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


def clarifies(text: str, labels: list[str], posts: list[Post], number: int) -> bool:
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
