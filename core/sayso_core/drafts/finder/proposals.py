"""Finds options that are put forward one at a time: "Proposal: X", "or we could X", "what about X?"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sayso_core.drafts.finder.markup import At, Post, Sentence
from sayso_core.drafts.finder.offers import Choice, Offer, choice
from sayso_core.drafts.finder.words import (
    CHOOSING,
    MENTION,
    OPENS_WIDE,
    keywords,
    pattern,
    starts_with_a_verb,
)

_OPENING = rf"^(?:(?:hmm*|ok(?:ay)?|so|well|also|actually|and|but|maybe|honestly|fwiw|oh|{MENTION})[,:]? )*"
_KIND = r"(?:option|alternative|approach|idea|possibility|way(?: out| forward)?|route|choice|fix|candidate)"
_IS = r"(?: (?:here|for you|to consider|might|could|would))*(?::| [-\u2013\u2014]|,| is| be)(?: that| to)? "
_WE_COULD = (
    r"(?:(?:(?:we|i|you) (?:could|can|might)|(?:could|can|should|do) we|we)(?: also| just| always)* )?"
)
_ANOTHER = pattern(rf"""
    {_OPENING}(?:(?:or|alternatively|failing that),? (?:maybe |else |just |how about |what about )?{_WE_COULD}
      |(?:we|you) (?:could|can) (?:also|instead) (?:just )?)
    |\b(?:(?:another|one more|(?:the )?other|second|third|fourth|fifth|2nd|3rd|4th|an?(?= alternative))
        (?: possible)? {_KIND}|^another|^the other|^the (?:second|third)(?= is| would be)
        |^alternative|counter-? ?proposal|^compromise|^middle ground
        |^wildcard|^plan b|there's (?:also |always )?(?:an? |option )[c-f3-6]
        |^(?:throwing|adding|one more|another one|late entry|dark horse)[^:]{{0,40}}(?=:)){_IS}{_WE_COULD}""")
_PROPOSES = pattern(rf"""
    (?:{_OPENING}(?:my |new |revised )?(?:proposal|suggestion|idea|option):
      |(?:{_OPENING}|, )i(?:'d)? propose(?: that)?(?: we| to)?)[ ]{_WE_COULD}
    |(?:\b(?:one|first|an?|the obvious|the simplest) (?:possible )?{_KIND}|^one(?= is to| would be))
      {_IS}{_WE_COULD}""")
_FLOATS = pattern(rf"""
    {_OPENING}(?:(?P<about>what about|how about|have (?:we|you) (?:considered|looked at|thought about)
      |(?:has anyone|did (?:we|you|anyone)) (?:considered|consider|looked at|look at)|there's (?:also|always)
      |(?:can|could) (?:we|i) add|i'd (?:add|throw in))|what if we(?: just)?|why not(?: just)?
      |why don't we(?: just)?|(?:could|can't|couldn't) we(?: just| not)?)[ ]|\bwe could(?: just)?[ ]""")
_ENDS = pattern(r"""
    ,[ ](?!(?:\w+ ){1,2}(?:and|or)[ ]|with )|\?
    |[ ](?:because|since|(?:now|so|given) that|which|instead|as well|too$|to the (?:list|mix)
      |as an? option)\b""")
_WORRIES = keywords("""
    cost costs price pricing budget security privacy compliance performance latency scale scaling backups
    licence license licensing support maintenance migration downtime timeline deadline testing tests docs
    monitoring accessibility users customers risk rollback legal gdpr data existing people mobile rest others
""")
# Pointing at an option, fearing something, and arranging the discussion itself.
_NO_PROPOSAL = pattern(r"""
    (?:(?:go with|do|use|pick|take) )?(?:option )?\(?(?:\d|[a-f](?! \w)|both|neither|that|this|it)\)?
      (?:$|[.,])
    |(?:not|be|have|see|lose|miss|break|end up|run (?:out|into)|get (?:hit|stuck|burned)|talk|discuss
      |decide|meet|chat|check|look|ping|dm|(?:\w+ )me|am i|did i|is (?:it|that|this))\b
    |(?:\S+ ){1,4}(?:could|might|may)[ ]""")
_NAMES_ONE = pattern(rf"""
    \b(?:throw(?:ing)?|add(?:ing)?|put(?:ting)?) (?!another|one more)(.{{1,80}}) (?:in|on)?(?:to)?
      [ ]the (?:mix|ring|list of options|table|shortlist)\b
    |{_OPENING}(?!(?:that|this|it|there|which|neither)\b)((?:\S+ ){{1,8}}?)(?:is|would be|could be)
      [ ](?:also an|another|an)(?: possible)? (?:option|alternative)\W*(?:too|as well)?\W*$""")
_SUGGESTS = pattern(r"""
    \b(?:let's|(?:we|i) (?:should|can|want to)|should (?:we|i)|i'd(?: like to)?|plan is to|suggest(?: we)?)
    [ ](.+)""")
_RATHER = pattern(rf"{_OPENING}i(?:'d| would) (?:rather (?:we )?|(?=.{{1,80}} instead\b)(?:go with )?)(.+)")


def offer(posts: list[Post]) -> Offer | None:
    """With no list and no question, two proposals make a choice if one is put as an alternative."""
    found = [each for post in posts for each in _proposals(post, [])][:200]
    strong = [index for index, (force, _) in enumerate(found) if force > 1]
    is_invited = any(CHOOSING.search(each.text) for post in posts[:2] for each in post.sentences)
    if not strong and not is_invited:
        return None
    if found and found[0][0] == 3 and (opening := _opening(posts, found[0][1].at)):
        return Offer(opening.at, opening.at, 3, [opening])
    if len(found) < 2:
        return _disagreement(posts, found[0][1] if strong else None) if is_invited or strong else None
    first = found[max(strong[0] - 1, 0) if strong else 0][1]
    return Offer(first.at, first.at, 3, [first])


def after(posts: list[Post], main: Offer) -> Iterator[Choice]:
    for post in posts[main.ends[0] :]:
        for _, found in _proposals(post, main.choices):
            if found.at > main.ends:
                yield found


def restates(proposed: Choice, choices: list[Choice]) -> bool:
    return any(
        proposed.words <= keywords(f"{known.label} {known.detail}")
        or (known.words and known.words <= proposed.words and len(proposed.words - known.words) < 2)
        for known in choices
    )


def _disagreement(posts: list[Post], proposed: Choice | None) -> Offer | None:
    """ "We should use X", then "I'd rather use Y". Once there are options, that only picks among them."""
    for post in posts:
        for sentence in post.sentences:
            if (found := _RATHER.match(sentence.text)) and not _NO_PROPOSAL.match(found[1]):
                opening = proposed if proposed and proposed.at < sentence.at else _opening(posts, sentence.at)
                other = _proposed(found[1], sentence, post.author)
                if opening is None or restates(other, [opening]):
                    return None
                return Offer(opening.at, other.at, 3, [opening, other])
    return None


def _opening(posts: list[Post], before: At) -> Choice | None:
    """What an "or we could" answers, where that was not itself worded as a proposal."""
    said = [(post, each) for post in posts[max(before[0] - 2, 0) : before[0] + 1] for each in post.sentences]
    for post, sentence in reversed(said):
        is_open = OPENS_WIDE.match(sentence.text) and sentence.text.endswith("?")
        if sentence.at < before and not is_open and (found := _SUGGESTS.search(sentence.text)):
            return _proposed(found[1], sentence, post.author)
    return None


def _proposals(post: Post, known: list[Choice]) -> Iterator[tuple[int, Choice]]:
    """Each with its force: 3 for an alternative, 2 for a proposal, and 1 for an idea that is only floated."""
    for sentence in post.sentences:
        if found := _NAMES_ONE.search(sentence.text):
            yield 2, _proposed(found[1] or found[2], sentence, post.author)
            continue
        for force, opening in ((3, _ANOTHER), (2, _PROPOSES), (1, _FLOATS)):
            if found := opening.search(sentence.text):
                rest = sentence.text[found.end() :]
                made = _proposed(rest, sentence, post.author)
                is_about = force == 1 and found["about"]
                is_meant = (
                    _is_an_option(made, rest, known) if is_about else force > 1 or _is_an_act(rest, known)
                )
                if made.words and is_meant and not _NO_PROPOSAL.match(rest):
                    is_own = re.search(r"(?i)propos", found[0])
                    yield force, replace(made, favoured_by=post.author if is_own else None)
                break


def _proposed(text: str, sentence: Sentence, author: str) -> Choice:
    label, *rest = _ENDS.split(re.sub(r"^(?:we |just )+", "", text), maxsplit=1)
    made = choice(label, sentence.at, author)
    return replace(made, detail=text[:500].rstrip("?")) if "".join(rest).strip(" .?") else made


def _is_an_act(text: str, known: list[Choice]) -> bool:
    """Once there are options, "we could ask them" is talk."""
    return not known or (
        starts_with_a_verb(text) and not re.match(r"(?:ask|test|get|put (?:it|them))\b", text)
    )


def _is_an_option(made: Choice, text: str, known: list[Choice]) -> bool:
    """ "What about Postgres?" offers something. "What about the cost?" raises a worry."""
    first = text.split(" ")[0]
    if "instead" in text or first in ("we", "just", "a", "an") or first[:1] in '"\u201c':
        return True
    if first in ("our", "my", "your", "their", "all", "those", "when", "if", "you") or made.words <= _WORRIES:
        return False
    if first.endswith("ing") or (starts_with_a_verb(text) and len(text.split()) > 1):
        return not first.startswith("existing")
    if first == "the":
        return any(each.label.lower().startswith("the ") for each in known)
    are_names = not known or any(len(each.label.split()) <= 3 for each in known)
    return are_names and not made.words & _WORRIES and len(made.label.split()) <= 4
