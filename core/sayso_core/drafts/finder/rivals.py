"""Gathers proposals that were made one at a time into the options of one choice."""

import re
from collections import deque
from collections.abc import Iterator

from sayso_core.drafts.finder import hints, proposals
from sayso_core.drafts.finder.markup import At, Post
from sayso_core.drafts.finder.offers import Choice, Offer, is_same
from sayso_core.drafts.finder.words import (
    CHOOSING,
    NO_NAME,
    OPENS_WIDE,
    keywords,
    pattern,
    starts_with_a_verb,
)

_SUGGESTS = pattern(r"""
    \b(?:let's|(?:we|i) (?:should|can|want to)|should (?:we|i)|i'd(?: like to| rather)?|plan is to
      |suggest(?: we)?)
    [ ](.+)""")
_RIVALS = pattern(r"\bi(?:'d| would) rather\b|\bi was going to suggest\b")
_REMEMBERED = 30


def offer(posts: list[Post], *, is_called_for: bool) -> Offer | None:
    """With no list and no question, two proposals make a choice if one is put as an alternative."""
    found = [each for post in posts for each in proposals.made_in(post, [])][:200]
    strong = [index for index, (force, _) in enumerate(found) if force > 1]
    is_invited = _is_invited(posts)
    is_repeated = len({each.at[0] for _, each in found}) == 1 and len(found) > 2
    is_open = is_called_for or is_invited
    if not found or not (strong or is_open or is_repeated):
        return None
    force, first = found[0]
    earlier = next((each for each in proposals.suggested(posts) if each.at < first.at), None)
    if earlier and (is_called_for or (is_invited and strong and force < 3)):
        first = earlier
    elif force == 3:
        first = _answered(posts, first.at) or earlier or first
    elif strong and not is_open and (rival := found[max(strong[0] - 1, 0)][1]).at[0] != first.at[0]:
        first = rival
    return Offer(first.at, first.at, 3, [first], is_open=is_open)


def suggestion(posts: list[Post], near_a_call: set[int]) -> Offer | None:
    """ "We should use X", then "I'd rather use Y"."""
    is_rivalled = any(_RIVALS.search(each.text) for post in posts for each in post.sentences)
    is_invited = is_rivalled or _is_invited(posts)
    first = next(
        (each for each in proposals.suggested(posts) if is_invited or each.at[0] in near_a_call), None
    )
    return Offer(first.at, first.at, 3, [first], is_open=True) if first else None


def after(posts: list[Post], main: Offer) -> Iterator[Choice]:
    listed = [] if main.is_open else main.choices
    found = {each.at: each for post in posts[main.ends[0] :] for _, each in proposals.made_in(post, listed)}
    suggested = {each.at: each for each in proposals.suggested(posts)} if main.is_open else {}
    known = deque(main.choices, _REMEMBERED)
    for at, each in sorted((suggested | found).items()):
        if at > main.ends and (at in found or not any(is_same(each, other) for other in known)):
            known.append(each)
            yield each


def _is_invited(posts: list[Post]) -> bool:
    return any(CHOOSING.search(each.text) for post in posts[:2] for each in post.sentences)


def _answered(posts: list[Post], alternative: At) -> Choice | None:
    return (
        _opening(posts, alternative)
        or _just_before(posts[alternative[0]], alternative)
        or _last_said(posts, alternative[0])
    )


def _just_before(post: Post, alternative: At) -> Choice | None:
    """The X in "Either X. Or Y", and in "Two ideas. X. Or Y"."""
    before = [each for each in post.sentences if each.at < alternative][-2:]
    if before and (either := re.match(r"(?i)either (.+)", before[-1].text)):
        return proposals.proposed(either[1], before[-1], post.author)
    if len(before) == 2 and CHOOSING.search(before[0].text) and not NO_NAME.match(before[1].text):
        return proposals.proposed(before[1].text, before[1], post.author)
    return None


def _last_said(posts: list[Post], number: int) -> Choice | None:
    """What a reply that opens with "Or" answers, if the message before it names one thing."""
    if number < 2 or len(posts[number - 1].sentences) != 1:
        return None
    (said,), author = posts[number - 1].sentences, posts[number - 1].author
    text = said.text if starts_with_a_verb(said.text) else hints.subject_of(said.text)
    return proposals.proposed(text, said, author) if text else None


def restates(proposed: Choice, choices: list[Choice]) -> bool:
    return any(
        proposed.words <= keywords(f"{known.label} {known.detail}")
        or (known.words and known.words <= proposed.words and len(proposed.words - known.words) < 2)
        for known in choices
    )


def _opening(posts: list[Post], before: At) -> Choice | None:
    """What an "or we could" answers, where that was not itself worded as a proposal."""
    said = [(post, each) for post in posts[max(before[0] - 2, 0) : before[0] + 1] for each in post.sentences]
    for post, sentence in reversed(said):
        is_open = re.match(r"(?i)how|wh", sentence.text) or (
            OPENS_WIDE.match(sentence.text) and sentence.text.endswith("?")
        )
        if sentence.at < before and not is_open and (found := _SUGGESTS.search(sentence.text)):
            return proposals.proposed(found[1], sentence, post.author)
    return None
