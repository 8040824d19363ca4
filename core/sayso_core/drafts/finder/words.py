"""The English that the finder knows."""

import re
from functools import lru_cache
from itertools import dropwhile

from sayso_core.drafts.finder.markup import shown


def pattern(source: str) -> re.Pattern[str]:
    """Line breaks, and the indent after them, are only for reading. `[ ]` is a space there."""
    return re.compile(re.sub(r"\n\s*", "", source), re.IGNORECASE)


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


PREPOSITIONS = listed(
    "in on at to for with from by via as into over under behind before after per inside until"
)
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
# Without its comma or colon: if that could match in two ways, each mention in a row would double the time.
MENTION = r"@\S*[^\s,:]"
DETERMINERS = listed("a an the our their its my your this that these those it them everything everyone all")
# Verbs that only introduce an option: in "use Redis", the option is Redis.
CARRIERS = listed("use using go going pick choose take want do be say try have get prefer adopt like make")
VERBS = CARRIERS | listed("""
    accept add allow announce appeal apply approve archive ask assign automate backfill ban batch block book
    bring build bump bundle buy cache call cancel cap change charge check clean close combine commit compress
    compute contact continue convert copy cover create credit cut defer delay delete deploy deprecate disable
    document downgrade download draw drop email embed enable encrypt end enforce escalate expand expire expose
    extend extract fail fetch finish fix flag fold follow force fork freeze generate give grandfather handle
    hardcode hide hire hold host hotfix ignore implement import increase inline install invest invite keep
    kill launch leave let lift limit live load lock log lower maintain mark match meet merge migrate mock move
    mute notify offer open order outsource pad park patch pause pay pin poll post postpone print promote prune
    publish pull push put quarantine queue raise reach rebase rebuild record redesign redirect redo reduce
    refactor refund reject release remove rename renew rent reopen repair replace reprocess require reschedule
    reserve reset resize respond restart restore retire retry return reuse revert revoke rewrite roll rotate
    run save scale schedule scrap self-host sell send serve set shard share ship shorten show shut sign skip
    soft-delete spend spin split squash start stay stick stop store stream sunset support swap switch tell
    test throttle throw train treat trim truncate turn update upgrade vendor wait warn wrap write
""")
_OBJECTS = DETERMINERS - {"this", "that", "all"} | {"you", "me", "us"}
_NO_VERBS = PREPOSITIONS | DETERMINERS | {"maybe", "perhaps"}
_ADVERBS = listed("just simply only fully always never")
_EMPTY = (
    PREPOSITIONS
    | DETERMINERS
    | CARRIERS
    | listed("""
    and or but so if of is are was were been am we i you they he she us me not no yes can could should would
    will shall may might does did has had what which who how why when where there here then than also just
    only too very really maybe probably instead one option options up out off about more some any own ok
    okay hi hey thanks please let's i'd i'm we'd it's that's we're don't now
""")
)
_MANY = r"(?:two|three|four|five|six|[2-6]|few|couple(?: of)?|several|some|possible|potential)"
# A program's options are its settings. A look-behind has one width, so each wording needs its own.
_NOT_SETTINGS = "".join(
    f"(?<!{verb} {these} )"
    for verb in ("has", "takes", "accepts", "supports")
    for these in ("these", "the following")
)
# Words that ask for a choice.
DECIDING = pattern(r"""
    \b(?:(?<!can )(?<!now )(?<!let them )(?:choose|pick|select)(?! up\b| whichever)|choosing
      |picking(?! up\b)|(?<!nothing to )decide|undecided|deciding
      |decision(?! log| record|(?<=no decision) (?:is )?(?:needed|required))
      |votes?|voting|poll|prefer(?:ence)?s?|torn|winner|settle|tie-?break\w*
      |(?:your|a|last|quick|final|judge?ment) call(?! with| at| about| today| tomorrow)
      |one of(?: the|:|$| these has to)
      |which(?= (?!is\b|was\b|means|makes|\w+s\b)| is (?:better|best))|which\?|should (?:we|i)|shall we
      |(?:what|how|where|when|who) (?:should|shall|do we|would you|do you want)|where to\?
      |(?:ideas|suggestions)\?|(?:afford|covers?|room for|budget for|only do|exactly|just) one
      |(?:reply|react) with|your (?:input|steer))(?!\w)""")
ASKS_A_FACT = pattern(rf"""
    ^(?:(?:so|and|but|ok|wait|hmm|btw|sorry|quick (?:one|q|question)|just checking|{MENTION})[,:]? )*
    (?:is|isn't|was|were|did|didn't|does|doesn't|are|has|have|had|any|anyone|anybody|who|why|got|need
      |how (?:many|long|was|come)|do (?:you|they|we (?:have|know))
      |(?:can|could|will|would) (?:you|someone|somebody|anyone|@\w+))\b""")
OPENS_WIDE = pattern(r"(?:\w+,? )?(?:which|what|where|when|how|who)\b")
JUDGES = pattern(r"\b(?:better|best|prefer|rather|go(?:ing)? with|works? for|right (?:call|choice))\b")
# Words that ask for a choice, or introduce options.
CHOOSING = pattern(rf"""
    {DECIDING.pattern}|\b(?:(?<!its )(?<!text )(?<!stock )(?<!config )(?<!new )(?<!commands and )
      {_NOT_SETTINGS}(?:options?|choices?|alternatives?|candidates?|approaches|possibilities|proposals)
      (?=\W*$|[:,.]| (?:are(?! \w+ing| missing| now| broken)|is|for|i|we|so far|here|on the|as|to|below
        |that|and|would|open|left|available|considered|identified|from|with|in my)\b)
      |contenders|shortlist(?:ed)?|finalists|in the running|on the table|trade-?offs?|either(?=:|$)
      |(?<!choose )between(?=:)|ways? (?:to|forward|out|we|of|i|this)|(?:could|can)(?: do| try)?(?=:|$)
      |{_MANY} (?:\w+ )?(?:ways|routes|paths|plans|directions|fixes|solutions|strategies|ideas|designs
        |variants|versions|concepts|quotes|offers|remedies|names|slots|dates|vendors|mitigations|moves))
    \b""")
# Words that say that a choice is open, wherever its options stand.
CALLS = pattern(r"""
    \b(?:(?<!can )(?<!now )(?<!nothing to )(?:pick(?! up| whichever| it up)|choose|decide)|choosing|deciding
      |who decides|undecided|(?:never|is|not|haven't|it's) (?:picked|chosen|decided|agreed)|close this
      |(?<!ever )settle
      |(?<!no )(?<!that )(?<!good )(?:decision(?! log| record| was)|choices?(?! was))|preferences?|leaning
      |torn|(?:the|a|my|cast|to|i'd) vote|votes (?!are in)\w+|react|contenders|weigh(?:ing| in)|bikeshed
      |considering|in the running|final round|tie-?break|break the tie|speak now|(?:is still|leave this) open
      |(?:lock|commit to|sign with|go with|settle on|time for|afford|build|ship|support|need|just|exactly)
        [ ]one(?! \w+ed\b)
      |one of (?:these|those|them)(?! is| was)|one for you|anything (?:but|except) \w$|gut check|signs off
      |(?:your|a product|a business|whose|'s) call(?! with| at)|call it|up to you|convince me|have a say
      |tell (?:me|us|them|the \w+) (?:which|by|what you (?:want|prefer))|(?:our|an|your) answer by|, go$
      |need an? (?:call|rule|policy|steer|convention|single|direction|ruling|verdict|winner)|open question
      |(?:need|like us|have) to agree|standardi[sz]e|sort it out|second opinion|whichever wins|rfc|sleep on it
      |(?:for|have) opinions|no strong (?:feelings|opinions?|views?)|opinions (?:welcome|please)
      |open to (?:suggestions|ideas)
      |what (?:are our|feels right|replaces|do (?:people|you all|folks) think)
      |(?:so|ok|mind|know) which|which (?:first|gets|has|is it)|^which(?: one)?(?=\?)|have a view
      |needs a ruling|(?:is|'s) the (?:only )?question|want an answer
      |which(?: one| way| of (?:the )?\w+)?(?: \w+)?
        [ ](?:should|shall|(?:do|are) (?:we|you|i)|does the team|would|can you)(?! we expect)
      |(?:what|where|how|who) (?:should|shall|do we(?! have| know)|are we \w+ing(?<!doing))(?! we expect| i\b)
      |former|latter|(?:with|for) either|^either \w+ (?:me|us)|either (?:one|would(?! have)|works|is)
      |any of (?:them|th[eo]se)|(?:both|all) (?:doable|fair|reasonable|plausible|have merit|acceptable|viable)
      |can't \w+ both|allows (?:all|either|both)|(?:of|under|on) each(?=\W*$)
      |each(?= before| and| by| first|\?)|(?:those|these) (?:three|four)(?=\W*$| and))(?!\w)
    |\b(?:ideas|suggestions|votes?|options|alternatives|what's possible|do better)\?|^/poll[ ]""")
# What no option's name begins with.
NO_NAME = pattern(r"""
    (?:i|we|you|it|they|he|she|that|this|there|these|those|both|all|each|either|neither|one|so|but|and|if
      |any|ok|yes|no|thanks|please|what|which|who|how|why|when|where|depends|former|latter)\b""")
# What a form's lines begin with.
FIELD = pattern(r"""
    (?:deadline|due|owner|context|background|status|summary|problem|goal|decision|question|impact|note|why
      |options?|pros?|cons?|recommendation|update|result|link|cc|edit|tl;dr|from|to|subject|when|where|what)
    \b""")


@lru_cache(maxsize=4096)
def keywords(text: str) -> frozenset[str]:
    """The words that tell one option from another, with their endings off."""
    found = re.findall(r"(?<![@\w])\w+(?:['.+#]\w*)*", shown(text).lower())
    return frozenset(_stem(word) for each in found if (word := each.rstrip(".'")) not in _EMPTY)


def _stem(word: str) -> str:
    stem = re.sub(r"(?<=\w{3})(?:'s|ing|ed|es|s|e)$", "", word)
    return stem[:-1] if len(stem) > 3 and stem[-1] == stem[-2] and stem.isalpha() else stem


def starts_with_a_verb(text: str) -> bool:
    first, second, *_ = [*dropwhile(lambda word: word.lower() in _ADVERBS, text.split()), "", ""]
    first = first.lower()
    takes_an_object = second in _OBJECTS and first not in _NO_VERBS
    return first in VERBS or first.rpartition("-")[2] in VERBS or takes_an_object
