"""Finds options that are put forward one at a time: "Proposal: X", "or we could X", "what about X?"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sayso_core.drafts.finder.markup import At, Post, Sentence
from sayso_core.drafts.finder.offers import Choice, choice
from sayso_core.drafts.finder.words import (
    ASKS_A_FACT,
    CARRIERS,
    MENTION,
    NO_NAME,
    OPENS_WIDE,
    VERBS,
    keywords,
    pattern,
    starts_with_a_verb,
)

_OPENING = rf"^(?:(?:hmm*|ok(?:ay)?|so|well|also|actually|and|but|maybe|honestly|fwiw|oh|{MENTION})[,:]? )*"
_KIND = r"""(?:option|alternative|approach|idea|possibility|route|choice|fix|candidate
    |way(?: out| forward| to \w+ (?:it|this))?)"""
_IS = r"(?: (?:here|for you|to consider|might|could|would))*(?::| [-\u2013\u2014]|,| is| be)(?: that| to)? "
# "The first is a cache" names an option, and "the first is cheaper" does not.
_NAMING = r"(?= (?:is|would be) (?!\w+er\b|more|less|half|twice|over|too|\w+est\b|\w+$))"
_WE_COULD = r"""(?:(?:(?:we|i|you) (?:could|can|might)|i'd argue for|(?:could|can|should|do) we|we)
    (?: also| just| always)* )?"""
_ANOTHER = pattern(rf"""
    {_OPENING}(?:(?:or|alternatively|failing that|instead of that),?
        [ ](?:maybe |else |just |how about |what about )?{_WE_COULD}
      |(?:(?:we|you) (?:could|can)|could(?: we)?) (?:also|instead) (?:just )?)
    |\b(?:(?:another|one more|(?:the )?other|second|third|fourth|fifth|2nd|3rd|4th|an?(?= alternative))
        (?: possible)? {_KIND}|^another|^the \w+ one(?= would be)|^the other
        |^(?:the |a )?(?:second|third){_NAMING}|^\w+er {_KIND}(?= is )
        |^alternative|counter-? ?proposal|^compromise
        |^middle ground|^wildcard|^plan b|there's (?:also |always )?(?:an? |option )[c-f3-6]
        |^(?:throwing|adding|one more|another one|late entry|dark horse)[^:]{{0,40}}(?=:)){_IS}{_WE_COULD}""")
_PROPOSES = pattern(rf"""
    (?:{_OPENING}(?:my |new |revised )?(?:(?:proposal|suggestion|idea|option):|proposal is to)
      |(?:{_OPENING}|, )(?:i(?:'d)? propose|(?:i'm )?proposing)(?: that)?(?: we| to)?)[ ]{_WE_COULD}
    |(?:\b(?:one|first|an?|the obvious|(?:the |^)(?:simple|simplest|cheap|quick|easy|proper|right|clean|safe))
      [ ](?:possible )?{_KIND}|^one(?= is to| would be)
      |^(?:the )?(?:simplest|easiest|cheapest)(?= is| would be)|^(?:the )?first{_NAMING})
      {_IS}{_WE_COULD}""")
_FLOATS = pattern(rf"""
    {_OPENING}(?:(?P<about>what about|how about|have (?:we|you) (?:considered|looked at|thought about)
      |(?:has anyone|did (?:we|you|anyone)) (?:considered|consider|looked at|look at)|there's (?:also|always)
      |(?:can|could) (?:we|i) add|i'd (?:add|throw in))|what if we(?: just)?|why not(?: just)?
      |why don't we(?: just)?|(?:could|can't|couldn't) we(?: just| not)?)[ ]
    |(?:(?<!then )\bwe |^)could(?: just)?[ ](?!you|we|i |work|be )""")
_ENDS = pattern(r"""
    ,[ ](?!(?:\w+ ){1,2}(?:and|or)[ ]|with )|\?
    |[ ](?:because|since|(?:now|so|given) that|which|instead|as well|too$|to the (?:list|mix)
      |as an? option|but)\b""")
_NEXT_PROPOSAL = pattern(rf"[,;] (?=(?:we )?could also |the \w+ {_KIND} is )")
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
      |sync|each|get (?:\d+|the \w* ?(?:numbers|figures))|sleep|take (?:this|it) offline
      |decide|(?:pick|meet) (?:on|at|tomorrow|later|one|to)
      |chat|check|look|ping|dm|(?:\w+ )me|am i|did i|is (?:it|that|this))\b
    |(?:\S+ ){1,4}(?:could|might|may)[ ]""")
_NAMES_ONE = pattern(rf"""
    \b(?:throw(?:ing)?|add(?:ing)?|put(?:ting)?) (?!another|one more)(.{{1,80}}) (?:in|on)?(?:to)?
      [ ]the (?:mix|ring|list of options|table|shortlist)\b
    |{_OPENING}(?!(?:that|this|it|there|which|neither)\b)((?:\S+ ){{1,8}}?)(?:is|would be|could be)
      [ ](?:(?:also an|another|an)(?: possible)? (?:option|alternative)\W*(?:too|as well)?\W*$
        |a (?:third|fourth) {_KIND}
        |(?:also )?(?:on the table|worth (?:a look|considering))\b)
    |{_OPENING}(?!(?:that|this|it|either|both|i|we)\b)((?:\S+ ){{1,5}}?)
      (?:would|could) (?:also work|work too)\b
    |\bthrowing in ((?:\S+ ){{1,5}}?)as\b|^((?:\S+ ){{1,5}}?)is (?:the other|another)\b
    |\bi'd (?:want|like) ((?:\S+ ){{1,5}}?)considered\b
    |^could ((?:\S+ ){{1,5}}?)be (?:an?|another) (?:\w+ )?(?:option|choice|alternative)\?
    |^((?-i:[A-Z])\w\w+), (?:then|maybe|perhaps)\?$""")
# Among listed options these only pick one. Where there is no list, each puts one forward.
_BACKS = pattern(rf"""
    {_OPENING}(?:(?:true|fair|yeah),? )?(?:though )?
    (?:(?:i(?:'d| would) (?:rather(?: we| have)?|prefer(?: to| we)?|go(?: with| for)?|want|suggest|say|pick
            |vote(?: for)?|use|do|try|pitch|argue for|like to)
          |i(?:'d| would)(?= .{{1,80}} instead\b| (?:{"|".join(sorted(VERBS - CARRIERS))}) (?!to ))
          |i'm tempted to|we can
          |(?:may )?i (?:could|say|vote(?: for)?|suggest|recommend|prefer|think we should)(?: we)?
          |i was going to(?: suggest)?|(?:i'm |i was )?(?:thinking|assuming|leaning(?: towards?)?)(?: we)?
          |my (?:vote|pick|preference|view)(?::| is(?: that)?(?: we)?| would be| goes to)
          |please let it be|imo|let's|we should|(?:we|you) could)[ ](?P<after>.+)
      |(?P<before>(?:\S+ ){{1,7}}?)
        (?:(?:gets|has) my vote|would (?:be|keep|suit|fit|work|give|fix|solve|do|let|mean|get)\b))""")
_A_NAME = re.compile(r"[A-Z]\w+(?: \w+){0,2}\?")
_INVITES = pattern(r"""
    \b(?:(?:ideas|suggestions|recommendations|options|alternatives)\?|open to (?:suggestions|ideas)\.?
      |(?:what|where|how)(?: \w+)? (?:do|should|shall|are) we \w[^?]{0,60}\?|^what about [^?]{0,40}\?)$""")


def suggested(posts: list[Post]) -> Iterator[Choice]:
    """What people say they would do, and bare replies to "Ideas?": the first, and any that is an act."""
    asker, replied = None, set[str]()
    for post in posts:
        is_a_reply = asker not in (None, post.author) and post.author not in replied
        is_first = not replied
        replied.add(post.author)
        for index, sentence in enumerate(post.sentences):
            answers = is_a_reply and index == 0 and (is_first or starts_with_a_verb(sentence.text))
            if made := _suggestion(sentence, post.author, answers=answers):
                yield from _each_of(made)
        if any(_INVITES.search(each.text) for each in post.sentences[-1:]):
            asker, replied = post.author, set()


def _suggestion(sentence: Sentence, author: str, *, answers: bool) -> Choice | None:
    text, backed = sentence.text, _BACKS.match(sentence.text)
    if text.endswith("?"):
        if not _is_floated(text):
            return None
    elif backed:
        text = backed["after"] or backed["before"]
    elif not answers:
        return None
    if _NO_PROPOSAL.match(text) or NO_NAME.match(text):
        return None
    made = proposed(text, sentence, author)
    return made if made.words and (backed or len(made.label.split()) <= 6) else None


def _each_of(made: Choice) -> Iterator[Choice]:
    """ "I'm thinking Zustand or Redux" suggests two."""
    names = made.label.split(" or ")
    if len(names) != 2 or len(names[1].split()) > 3:
        names = [made.label]
    for number, name in enumerate(names):
        yield replace(made, label=name, at=_within(made.at, number))


def _is_floated(question: str) -> bool:
    """ "Delete it?", or "SOPS in the repo?\""""
    is_a_name = re.match(r"[A-Z]\w* ?[A-Z]", question) and " or " not in question
    is_open = ASKS_A_FACT.match(question) or OPENS_WIDE.match(question) or question.lower().startswith("do ")
    is_an_act = starts_with_a_verb(question) and not re.fullmatch(r"\w+ \w+s\?", question)
    return len(question.split()) <= 5 and not is_open and bool(is_a_name or is_an_act)


def made_in(post: Post, known: list[Choice]) -> Iterator[tuple[int, Choice]]:
    """Each with its force: 3 for an alternative, 2 for a proposal, and 1 for an idea that is only floated."""
    for sentence in (part for each in post.sentences for part in _clauses(each)):
        if found := _NAMES_ONE.search(sentence.text):
            yield 2, proposed(next(filter(None, found.groups())), sentence, post.author)
            continue
        for force, opening in ((3, _ANOTHER), (2, _PROPOSES), (1, _FLOATS)):
            if found := opening.search(sentence.text):
                rest = sentence.text[found.end() :]
                made = proposed(rest, sentence, post.author)
                is_about = force == 1 and found["about"]
                is_meant = (
                    _is_an_option(made, rest, known) if is_about else force > 1 or _is_an_act(rest, known)
                )
                if made.words and is_meant and not _NO_PROPOSAL.match(rest):
                    is_own = re.search(r"(?i)propos", found[0])
                    yield force, replace(made, favoured_by=post.author if is_own else None)
                break


def _clauses(sentence: Sentence) -> Iterator[Sentence]:
    """One sentence may hold two: "could cut the TTL, could also purge\"."""
    for number, text in enumerate(_NEXT_PROPOSAL.split(sentence.text, maxsplit=5)):
        yield replace(sentence, text=text, at=_within(sentence.at, number))


def _within(sentence: At, number: int) -> At:
    """A place of its own for each part of a sentence."""
    return (*sentence[:2], sentence[2] + number / 10)


def proposed(text: str, sentence: Sentence, author: str) -> Choice:
    label, *rest = _ENDS.split(re.sub(r"^(?:we |just )+", "", text), maxsplit=1)
    made = choice(label, sentence.at, author)
    return replace(made, detail=text[:500].rstrip("?")) if "".join(rest).strip(" .?") else made


def _is_an_act(text: str, known: list[Choice]) -> bool:
    """Once there are options, "we could ask them" is talk."""
    return (
        not known
        or bool(_A_NAME.match(text))
        or (starts_with_a_verb(text) and not re.match(r"(?:ask|test|get|put (?:it|them))\b", text))
    )


def _is_an_option(made: Choice, text: str, known: list[Choice]) -> bool:
    """ "What about Postgres?" offers something. "What about the cost?" raises a worry."""
    first = text.split(" ")[0]
    if "instead" in text or first in ("we", "just", "only", "a", "an") or first[:1] in '"\u201c':
        return True
    if first in ("our", "my", "your", "their", "all", "those", "when", "if", "you") or made.words <= _WORRIES:
        return False
    if first.endswith("ing") or (starts_with_a_verb(text) and len(text.split()) > 1):
        return not first.startswith("existing")
    if first == "the":
        return any(each.label.lower().startswith("the ") for each in known)
    are_names = (
        not known
        or _A_NAME.match(text)
        or "-" in first
        or any(len(each.label.split()) <= 3 for each in known)
    )
    return bool(are_names) and not made.words & _WORRIES and len(made.label.split()) <= 4
