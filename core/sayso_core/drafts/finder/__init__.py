"""The default drafter: finds the choice in a thread by how people write choices in English.

Every label is the thread's own words. Each step looks a bounded way around it, so time grows with length.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from sayso_core.asks.forms import Option
from sayso_core.drafts.finder import hints, leanings, lists, phrases, rivals, telling
from sayso_core.drafts.finder.markup import Post, read, shown
from sayso_core.drafts.finder.offers import Choice, Offer, is_same
from sayso_core.drafts.finder.words import CHOOSING, OPENS_WIDE, keywords
from sayso_core.drafts.sketches import MAX_DETAIL, MAX_LABEL, MAX_OPTIONS, Said, Sketch, ids_for
from sayso_core.messages import clip

_ENOUGH = 3
_SURE = 5
_REPLIES = 12
_SCENE = 3
_MOST_FOUND = 30


def find(thread: Sequence[Said]) -> Sketch:
    posts = [read(number, said) for number, said in enumerate(thread)]
    offers = sorted([*lists.offers(posts), *phrases.offers(posts)], key=lambda offer: offer.at)
    weighed = [(_weight(offer, posts), offer) for offer in offers if offer.weight > 0]
    likely = [(min(weight, _SURE), offer) for weight, offer in weighed if weight >= _ENOUGH]
    # Of equally sure ones the first is taken, since later ones tend to restate it.
    for main in [max(likely, key=lambda each: each[0])[1]] if likely else _less_plain(posts, weighed):
        choices = _widened(main, [offer for _, offer in likely])
        for proposed in rivals.after(posts, main):
            if len(choices) < _MOST_FOUND and not rivals.restates(proposed, choices):
                choices.append(proposed)
        if len(choices := _distinct(choices)) > 1:
            return _sketch(posts, main, choices)
    return Sketch(question=_question(posts, None))


def _less_plain(posts: list[Post], weighed: list[tuple[float, Offer]]) -> Iterator[Offer]:
    """Rival proposals; and close to a call for a choice, whatever looks most like options."""
    near = hints.near_a_call(posts)
    if proposed := rivals.offer(posts, is_called_for=bool(near)):
        yield proposed
    hinted = (each for number, post in enumerate(posts) if number in near for each in hints.offers(post))
    weighed = [*weighed, *((_weight(offer, posts), offer) for offer in hinted)]
    if faint := [(weight, offer) for weight, offer in weighed if weight > 0 and offer.at[0] in near]:
        yield max(faint, key=lambda each: (each[0], len(each[1].choices)))[1]
    if suggested := rivals.suggestion(posts, near):
        yield suggested


def _weight(offer: Offer, posts: list[Post]) -> float:
    """Replies that pick among the options show them to be options."""
    if doubt := telling.doubt(posts, offer.at[0]):
        return offer.weight - doubt
    if offer.weight >= _SURE:
        return offer.weight
    following = [each.excerpt(offer.ends) for each in posts[offer.at[0] : offer.at[0] + _REPLIES]]
    forces = [each.force for each in leanings.stances(following, offer.choices[:MAX_OPTIONS], offer.ends)]
    return offer.weight + (2 if max(forces, default=0) > 1 or forces.count(1) > 1 else forces.count(1) / 2)


def _distinct(choices: list[Choice]) -> list[Choice]:
    """Where labels are alike, as in "Postgres (RDS)" and "Postgres (ours)", the detail is part of each."""
    counts = Counter(shown(each.label).casefold() for each in choices)
    found: dict[str, Choice] = {}
    for each in choices:
        if counts[shown(each.label).casefold()] > 1 and each.detail:
            each = replace(each, label=f"{each.label} ({each.detail})", detail="")
        if label := shown(each.label):
            found.setdefault(label.casefold(), each)
    return list(found.values())


def _widened(main: Offer, others: list[Offer]) -> list[Choice]:
    """A later list that holds all of the options, and more, takes their place."""
    choices = main.choices
    for other in others:
        if other.at > main.at and len(choices) < len(other.choices) <= _MOST_FOUND:
            kept = [next((new for new in other.choices if is_same(old, new)), None) for old in choices]
            if None not in kept and len(set(kept)) == len(kept):
                choices = [*choices, *(new for new in other.choices if new not in kept)]
    return choices[:_MOST_FOUND]


def _sketch(posts: list[Post], main: Offer, found: list[Choice]) -> Sketch:
    choices, dropped = found[:MAX_OPTIONS], [clip(shown(each.label), 40) for each in found[MAX_OPTIONS:]]
    labels = [shown(choice.label) for choice in choices]
    options = []
    for option_id, label, short, choice in zip(
        ids_for(labels), labels, _fitted(labels), choices, strict=True
    ):
        detail = shown(choice.detail if short == label else f"{label}. {choice.detail}")
        options.append(Option(id=option_id, label=short, detail=clip(detail, MAX_DETAIL)))
    stances = leanings.stances(posts[main.at[0] :], choices, main.ends)
    favourite = leanings.favourite(stances)
    return Sketch(
        question=_question(posts, main) or clip(" or ".join(labels), 299) + "?",
        options=options,
        recommended=None if favourite is None else options[favourite].id,
        body=leanings.summary(stances, [option.label for option in options]),
        notice=f"An ask takes six options, so these are left out: {'; '.join(dropped)}." if dropped else None,
    )


def _fitted(labels: list[str]) -> list[str]:
    """Labels that would be clipped alike lose their middles instead, or failing that are numbered."""
    clipped = [clip(label, MAX_LABEL) for label in labels]
    fitted = []
    for label, short in zip(labels, clipped, strict=True):
        alike = [
            other for other, its in zip(labels, clipped, strict=True) if its.casefold() == short.casefold()
        ]
        if len(alike) > 1:
            columns = zip(*(other.casefold().split() for other in alike), strict=False)
            shared = len(list(takewhile(lambda words: len(set(words)) == 1, columns)))
            short = clip(" ".join([clip(label, MAX_LABEL // 2), *label.split()[shared:]]), MAX_LABEL)
        fitted.append(short)
    if len({label.casefold() for label in fitted}) < len(fitted):
        return [clip(f"({number}) {label}", MAX_LABEL) for number, label in enumerate(labels, 1)]
    return fitted


def _question(posts: list[Post], main: Offer | None) -> str | None:
    """The sentence that asks, after the one that sets the scene if it says little by itself."""
    said = [each for post in posts for each in post.sentences if not each.is_listed]
    if main is None:
        asked = [each for each in said if each.text.endswith("?") and keywords(each.text)]
        return clip(shown((asked[-1:] or said)[0].text), 300) if said else None
    labels = {word for choice in main.choices for word in choice.words}
    before = [each for each in said if each.at <= main.at and main.at[0] - each.at[0] <= _SCENE]
    after = [each for each in said if each.at > main.ends and each.at[0] == main.ends[0]]
    near = [*reversed(before[-3:]), *after[:3]]
    asks = main.question or next((each.text for each in near if each.text.endswith("?")), "")
    if len(keywords(CHOOSING.sub("", asks)) - labels) < 2:
        own = [each for each in before if each.at[0] == main.at[0]]
        informative = (each.text for each in (*own, *before) if len(keywords(each.text) - labels) > 2)
        wide = [each.text for each in own[-2:] if OPENS_WIDE.match(each.text)]  # "How long? 30 or 90 days?"
        scenes = (text for text in informative if text != asks and ("?" not in text or text in wide))
        scene = next(scenes, "").rstrip(":,")
        asks = (
            f"{scene}{'' if scene[-1:] in '.!?' or not asks else '.'} {asks}"
            if len(scene) < 200
            else asks or scene
        )
    lead = before[-1].text if before and before[-1].at < main.at else ""
    return clip(shown(asks).rstrip(": ") or shown(lead).rstrip(": "), 300) or None
