"""Finds what has only the shape of options. That counts where the thread plainly calls for a choice."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from sayso_core.drafts.finder.markup import BREAK, Line, Post, Sentence, shown
from sayso_core.drafts.finder.offers import Offer, choice
from sayso_core.drafts.finder.words import (
    ASKS_A_FACT,
    CALLS,
    FIELD,
    NO_NAME,
    OPENS_WIDE,
    pattern,
    starts_with_a_verb,
)

_REACH = 3  # In messages, either way.
_TITLED = re.compile(rf"([^:\u2192{BREAK}]{{2,40}})(?:{BREAK}|: | \u2192 | -> | [-\u2013\u2014] ).")
_LEADS_IN = pattern(
    r".*(?:: |\b(?:are|among|were|via|from|between|down to|mocked up|looked at|tried|have|got) )"
)
_SUBJECT = pattern(r"""
    ((?:\S+ ){1,7}?)
    (?:is|are|handles|makes|would|will|needs?|costs?|takes?|fits?|gives?|means?|has|keeps?|gets?|lets?)[ ]""")
_A_STATE = pattern(r"""
    ^(?:the|our|my|only|every|some|most|\S+ (?:only|all))[ ]
    |\b(?:is|are) (?:\w+ed|done|ready|in|back|up|down|out)\b""")
_BOTH = pattern(r"((?:\S+ ){0,3}\S+) and ((?:\S+ ){0,3}\S+) (?:are|would|could) both\b")
_PRICE = re.compile(r" (?=[$\u20ac\u00a3]\d)")
_MAX_WORDS = 8


def near_a_call(posts: list[Post]) -> set[int]:
    """The messages that are close to one which calls for a choice."""
    said = (each for post in posts for each in post.sentences)
    calls = {each.at[0] for each in said if not each.is_listed and CALLS.search(each.text)}
    return {near for number in calls for near in range(number - _REACH, number + _REACH + 1)}


def offers(post: Post) -> Iterator[Offer]:
    yield from _titled_lines(post)
    yield from _short_questions(post)
    yield from _headings(post)
    for index, sentence in enumerate(post.sentences):
        following = post.sentences[index + 1 : index + 2]
        is_asked_about = any(CALLS.search(each.text) for each in following)
        if not sentence.is_listed and (names := _series(sentence.text, is_asked_about)):
            yield _offer(post, 1.5, [(sentence, name) for name in names])
    yield from _subjects(post)
    yield from _commands(post)


def _offer(post: Post, weight: float, found: Sequence[tuple[Line | Sentence, str]]) -> Offer:
    choices = [choice(text, where.at, post.author) for where, text in found]
    return Offer(found[0][0].at, found[-1][0].at, weight, choices)


def _titled_lines(post: Post) -> Iterator[Offer]:
    """Lines of the form "Name: what can be said for it"."""

    def is_titled(line: Line) -> bool:
        found = None if line.text[0] in "-*\u2022" else _TITLED.match(line.text)
        return bool(
            found and _is_a_name(found[1], 4) and len(found[1].strip(".()")) > 1 and not FIELD.match(found[1])
        )

    for titled, run in groupby(post.lines, is_titled):
        if titled and len(lines := list(run)) > 1:
            yield _offer(post, 2, [(line, line.text) for line in lines])


def _headings(post: Post) -> Iterator[Offer]:
    titles = [line for line in post.lines if line.heading and _is_a_name(line.text, 4)]
    if len(titles) > 1 and not any(FIELD.match(line.text) for line in titles):
        yield _offer(post, 1.25, [(line, line.text) for line in titles])


def _short_questions(post: Post) -> Iterator[Offer]:
    """ "Scroll? Stacked cards? Hide some columns?\""""

    def floats(sentence: Sentence) -> bool:
        is_open = ASKS_A_FACT.match(sentence.text) or OPENS_WIDE.match(sentence.text)
        is_a_call = CALLS.search(sentence.text)
        return (
            sentence.text.endswith("?")
            and _is_a_name(sentence.text.rpartition(", ")[2], 5)
            and not (is_open or is_a_call)
        )

    for floated, run in groupby(post.sentences, floats):
        if floated and len(asked := list(run)) > 1:
            yield _offer(post, 2, [(each, each.text.rpartition(", ")[2]) for each in asked])


def _series(text: str, is_asked_about: bool) -> list[str]:
    """Names parted by slashes, bars, semicolons or commas. Two with "and" need a call after them."""
    if text.startswith("/poll "):
        return re.findall('["\u201c]([^"\u201d]+)', text)[1:]
    text = re.sub(r" \([^()]*\)| \u2014 .*\?$", "", text).rstrip(".?!")
    if both := _BOTH.match(text):
        return list(both.groups())
    rest = text[lead.end() :] if (lead := _LEADS_IN.match(text)) else text
    rest = re.sub(r"( (?:or|and|/) [^,/]+), [^,/]*$", r"\1", rest)  # A remark follows the last.
    rest = rest.partition(";")[0] if rest.count(";") == 1 and rest.count(", ") > 1 else rest
    names = re.split(r" [/|] |; (?:or |and )?", rest)
    if len(names) == 1:
        names = re.split(r",? or |, " if " or " in rest else r",? and |, ", rest)
        is_led = lead or " or " in rest
        names = names if is_led and len(names) > 2 - is_asked_about else []
    names = [_PRICE.sub(": ", name, count=1) for name in names]
    return names if len(names) > 1 and all(_is_a_name(name, _MAX_WORDS) for name in names) else []


def subject_of(text: str) -> str | None:
    """What a sentence weighs up: in "Air freight is $31k", air freight."""
    found = _SUBJECT.match(text)
    return (
        f"{found[1].strip()}: {text}"
        if found and _is_a_name(found[1], 7) and not _A_STATE.search(text)
        else None
    )


def _subjects(post: Post) -> Iterator[Offer]:
    """ "X is cheap. Y needs no new board.\""""
    clauses = [(each, subject_of(text)) for each in post.sentences for text in each.text.split("; ")]
    for has_one, run in groupby(clauses, lambda each: bool(each[1])):
        if has_one and len(found := [(each, subject or "") for each, subject in run]) > 1:
            yield _offer(post, 1, found)


def _commands(post: Post) -> Iterator[Offer]:
    """ "Reply in public. Call them. Or ignore it.\""""
    runs = groupby(post.sentences, lambda each: starts_with_a_verb(each.text.removeprefix("Or ")))
    for is_one, run in runs:
        if is_one and len(found := list(run)) > 1 and found[-1].text.startswith("Or "):
            yield _offer(post, 3, [(each, each.text) for each in found])


def _is_a_name(text: str, most_words: int) -> bool:
    return 0 < len(shown(text).split()) <= most_words and not NO_NAME.match(text)
