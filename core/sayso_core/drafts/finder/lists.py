"""Finds lists, in lines, headings, tables or one sentence, and weighs whether each lists options."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise, takewhile

from sayso_core.drafts.finder.markup import BREAK, DIGITS, At, Line, Post, sentences
from sayso_core.drafts.finder.offers import Offer, choice
from sayso_core.drafts.finder.words import ASKS_A_FACT, CHOOSING, DECIDING, FIELD, JUDGES, ORDINALS, pattern
from sayso_core.drafts.sketches import MAX_OPTIONS

_NAMED = pattern("""
    (?:option|opt|alternative|approach|choice|proposal|plan|variant|idea|path|route|concept|direction|fix
      |suggestion|scenario|solution|candidate)""").pattern
_COUNTED = DIGITS[:MAX_OPTIONS]
_NAMED_MARK = rf"{_NAMED} #?(?P<named>\d|[a-h]|{'|'.join(_COUNTED)})(?![\w'])"
_SEPARATOR = rf"(?: ?[-:.)=,\u2013\u2014{BREAK}]+| (?:is|would be)(?: to)?| (?=\()|$)"
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi")
_NUMBERS = {word: str(n) for words in (_COUNTED, _ROMAN, ORDINALS) for n, word in enumerate(words, 1)}
_MARK = pattern(rf"""
    (?:[-*+\u2022] )?(?:(?:or|and|also|adding|plus|maybe|what about|how about)[,:]? )?
    (?:{_NAMED_MARK}{_SEPARATOR}
      |[(\[#]?(?P<plain>\d\d?|[a-h]|i{{1,3}}|iv|vi?)
        (?:[.):\]]+{BREAK}?(?= )|[.)](?=[a-z]{{2}})| [-\u2013\u2014=](?= )|(?<=#\d)(?= )))
    |(?P<bullet>[-*+\u2022\u25e6\u25aa\u2023\u00b7\u2013\u2014\u2192](?: \[[ x]\])?(?= )
      |\u2022|-(?=[a-z]{{2}}))""")
_INLINE_MARK = pattern(rf"""
    (?<![^\s:,;])(?:{_NAMED_MARK}{_SEPARATOR}|[(\[]?(?P<plain>\d|[a-h]|i{{1,3}}|iv)(?:[)\]]|[.:](?= ))
      |(?<=[.:] )(?:the )?(?P<ordinal>{"|".join(ORDINALS)})(?:ly)?(?:[,:]| is(?: to)?))""")
_NOT_OPTIONS = pattern(r"""
    \b(?:steps?|repro(?:duce|duction)?|how to(?=:| \w+ .{0,60}:$)|instructions|runbook|procedure|checklist
      |in (?:this |that )?order|agenda|running order|timeline|to-?dos?|actions|action items|follow-?ups
      |requirements?|criteria|constraints|must(?=:|[- ]have)|needs? to(?=:)|what we need|facts|findings|notes
      |context|background|attending|attendees|questions|changelog|added|fixed|changed|completed|done|shipped
      |status|progress|summary|results?|impact|pros|cons|risks|concerns|reasons|because|blockers|goals
      |\w+ things(?=\W*$)
      |symptoms|what happened|as follows|like this|rollout|next up|known issues|learn(?:ed|t)|lessons
      |(?:^|(?:the|my|our|proposed) )plan(?: is)?(?=:)|(?:i|we)(?:'ll| will)(?: do)?(?=:)|^(?:\w+ )?changes
      |covers|includes|contains|(?:tried|checked|ruled out)(?: so far| already)?(?=:|$)
      |decided|decisions|agreed|went with|we chose|(?:all|both|each) of (?:these|them|the following))\b""")
_ASKS = pattern(rf"""
    {DECIDING.pattern}|\b(?:recommend(?:ation)?|lean(?:ing)?|go with|options?\b|thoughts\?|opinions\?|wdyt
      |no strong (?:feelings?|opinions?|views?)|what do (?:you|people|folks) think|my favou?rite)""")
_REPORTS = pattern(r"""
    ^(?:\d\d?:\d\d(?= \S+ \S)|then\b|first,|next,|finally|after that|once\b
      |(?!need|speed|shed|embed|feed|seed|proceed)
      \w{3,}ed (?:the|a|an|our|all|to|on|up|with)\b)""")
_YES_OR_NO = pattern(r"(?<![^.?!] )\b(?:should|shall) (?:we|i)\b(?=[^:?]{1,200}\?)")
_WANTS_TELLING = pattern(r"how (?:do|can) (?:i|you)|what happened|what(?:'s| is) (?:in|left|missing|new)\b")
_MEASURES = pattern(r"[a-z][\w ]{0,40}:? [-+$\u20ac\u00a3]?\d[\d,.]*(?P<unit>%|[km]| ?m?s)?(?: \(.*\))?$")
_LEADS_TO_OURS = pattern(r"\b(?:do we|we should):?$")
_ASSIGNS = pattern(r"who \w{3,}s\b")  # "Who takes it?", but not "Who has it?"
_HANDLING = pattern(r"""
    (?:click|tap|press|hit|select|choose|pick|(?:un)?tick|go to|navigate|scroll|(?:log|sign) in|enter|paste)
    \b""")
_ASIDE = pattern(r"(?:pros?|cons?|upsides?|downsides?|risks?|cost|effort|trade-?offs?|why)\b ?(?::|$)")
_CLOSES = pattern(r"(?:my )?(?:recommendation|decision|next steps|summary|questions?|context|problem)\b")
_ONLY_OR = pattern(r"\W*(?:or|vs)\W*")
_FULL_LINE = 60
_REACH = 15  # How many messages a list may pause for.


@dataclass
class _Item:
    line: Line
    mark: str
    text: str
    more: list[str] = field(default_factory=list)

    def extend(self, beneath: "_Item") -> None:
        if self.text:
            self.more.append(beneath.text)
        else:
            self.text = beneath.text


@dataclass
class _List:
    style: str
    before: list[Line]
    items: list[_Item]
    after: list[Line] = field(default_factory=list)
    is_joined_by_or: bool = False


def offers(posts: list[Post]) -> Iterator[Offer]:
    for found in (*_in_lines(posts), *_in_tables(posts), *_under_headings(posts), *_unmarked(posts)):
        choices = [
            choice(
                item.text, item.line.at, posts[item.line.at[0]].author, item.mark, "; ".join(item.more[:6])
            )
            for item in found.items
        ]
        if len(choices := [each for each in choices if each.label]) > 1:
            first, last = found.items[0].line.at, found.items[-1].line.at
            lead = sentences(found.before[-1])[-1].text if found.before else ""
            is_inline = found.style.endswith("inline")
            question = lead if lead.endswith("?") and is_inline and len(lead) > 15 else None
            weight = _weight(found) - 3 * _informs(found)
            yield Offer(first, (*last[:2], last[2] if is_inline else 99), weight, choices, question)


def _in_lines(posts: list[Post]) -> Iterator[_List]:
    """A numbered list goes on wherever its next number comes, in a later message too."""
    found: list[_List] = []
    counting: dict[str, _List] = {}
    for number, post in enumerate(posts):
        current: _List | None = None
        for index, line in enumerate(post.lines):
            before = _lines_before(posts, number, index)
            if inline := _inline(line, before, post.lines[index + 1 : index + 3]):
                found.append(current := inline)
                counting[_style_of(inline.items[-1].mark, inline.style.startswith("named"))] = inline
                continue
            style, item = _marked(line)
            if current and not current.after and _ONLY_OR.fullmatch(line.text):
                current.is_joined_by_or = True
            elif current and not style and _is_wrapped(current.items[-1], line):
                current.items[-1].text += f" {line.text}"
            elif current and _explains(line, style, item, current):
                current.items[-1].extend(item)
            elif not style:
                if current:
                    current.after.append(line)
            elif style == "bullet" and current and current.style == style and not current.after:
                current.items.append(item)
            elif going_on := _continued(counting, style, item, number):
                going_on.items[-1].more += [each.text for each in going_on.after if each.at[0] == number]
                going_on.items.append(item)
                current, going_on.after = going_on, []
            else:
                if current:  # What leads into this list says nothing about the last.
                    del current.after[-1:]
                found.append(current := _List(style, before, [item]))
                counting[style] = current
    for each in found:  # The question may follow in a message of its own.
        number = each.items[-1].line.at[0]
        if not each.after and number + 1 < len(posts) and posts[number + 1].author == posts[number].author:
            each.after = posts[number + 1].lines[:1]
    return (each for each in found if each.style == "bullet" or each.items[0].mark in ("0", "1", "a"))


def _marked(line: Line) -> tuple[str, _Item]:
    found = _MARK.match(line.text)
    if found is None:
        return "", _Item(line, "", line.text)
    mark = _mark_of(found)
    style = _style_of(mark, bool(found["named"])) if mark else "bullet"
    return style, _Item(line, mark, line.text[found.end() :].strip(BREAK + " "))


def _mark_of(found: re.Match[str]) -> str:
    mark = (found["named"] or found["plain"] or found.groupdict().get("ordinal") or "").lower()
    return _NUMBERS.get(mark, mark)


def _style_of(mark: str, is_named: bool) -> str:
    return f"{'named ' * is_named}{'number' if mark.isdecimal() else 'letter'}"


def _follows(mark: str, last: str) -> bool:
    return mark == (str(int(last) + 1) if last.isdecimal() else chr(ord(last[0]) + 1))


def _continued(counting: dict[str, _List], style: str, item: _Item, number: int) -> _List | None:
    for name in (style, style.removeprefix("named "), f"named {style}") if item.mark else ():
        if (found := counting.get(name)) and number - found.items[-1].line.at[0] <= _REACH:
            last = found.items[-1]
            # "1. Install it" in the first column starts again; "1." each time is Markdown's own counting.
            is_lazy = item.mark == last.mark == "1" and last.line.at[0] == number and not found.after
            if is_lazy or _follows(item.mark, last.mark):
                return found
    return None


def _is_wrapped(last: _Item, line: Line) -> bool:
    is_next = line.at[1] == last.line.at[1] + 1 and line.indent > last.line.indent
    return (
        is_next and len(last.line.text) >= _FULL_LINE and last.text[-1:].isalnum() and line.text[0].islower()
    )


def _explains(line: Line, style: str, item: _Item, current: _List) -> bool:
    last = current.items[-1]
    if current.style.endswith("inline") or style.startswith("named"):
        return False
    is_beneath = line.indent > last.line.indent + 1 or line.text[0] in "\u25e6\u25aa"
    is_titled = current.style.startswith("named") or bool(last.line.heading)
    is_sub_point = style == "bullet" and current.style != style and (is_titled or not current.after)
    is_an_aside = bool(_ASIDE.match(item.text)) and (style != current.style or ":" in item.text)
    return is_beneath or is_sub_point or not last.text or is_an_aside


def _inline(line: Line, before: list[Line], after: list[Line]) -> _List | None:
    marks: list[re.Match[str]] = []
    for found in _INLINE_MARK.finditer(line.text):
        if _follows(_mark_of(found), _mark_of(marks[-1])) if marks else _mark_of(found) in ("1", "a"):
            marks.append(found)
    if len(marks) < 2:
        return None
    texts = [line.text[one.end() : other.start()] for one, other in pairwise(marks)]
    tail = sentences(replace(line, text=line.text[marks[-1].end() :].strip()))
    if not tail:
        return None
    lead = line.text[: marks[0].start()].strip(BREAK + " ")
    start = len(sentences(replace(line, text=lead)))
    at: At = (*line.at[:2], max(start - 1, 0))
    items = [
        _Item(replace(line, at=at), _mark_of(mark), text.strip())
        for mark, text in zip(marks, [*texts, tail[0].text.rstrip("?")], strict=True)
    ]
    rest = [replace(line, text=each.text) for each in tail[1:]]
    style = "named inline" if marks[0]["named"] else "inline"
    return _List(style, [*before, replace(line, text=lead)] if lead else before, items, [*rest, *after])


def _in_tables(posts: list[Post]) -> Iterator[_List]:
    for number, post in enumerate(posts):
        for is_table, run in groupby(enumerate(post.lines), lambda each: each[1].text.count("|") > 1):
            indexes, lines = zip(*run, strict=True)
            rows = [[cell.strip(BREAK + " ") for cell in line.text.strip("|").split("|")] for line in lines]
            if not is_table or len(rows) < 4 or set("".join(rows[1])) - set("-: "):
                continue
            grid = [rows[0], *rows[2:]]
            if rows[0][0] == "#" or all(len(row[0]) == 1 for row in rows[2:]):
                grid = [row[1:] for row in grid]
            elif rows[0][0].lower() in ("", "criteria", "criterion", "feature", "aspect", "factor", "metric"):
                grid = [list(column) for column in zip(*grid, strict=False)]
            items = []
            for name, *cells in filter(None, grid[1:]):
                item = _marked(replace(lines[-1], text=name or "-"))[1]
                item.more = [
                    f"{head}: {cell}" for head, cell in zip(grid[0][1:], cells, strict=False) if cell
                ]
                items.append(item)
            is_named = bool(grid[0] and re.fullmatch(_NAMED, grid[0][0].lower()))
            after = post.lines[indexes[-1] + 1 : indexes[-1] + 4]
            yield _List(
                "named" if is_named else "table", _lines_before(posts, number, indexes[0]), items, after
            )


def _under_headings(posts: list[Post]) -> Iterator[_List]:
    """Headings of one level, or paragraphs that open in bold, beneath a line that announces options."""
    for number, post in enumerate(posts):
        current, level = None, 0
        for index, line in enumerate(post.lines):
            its_level = line.heading or (8 if BREAK in line.text and not _MARK.match(line.text) else 0)
            is_a_title = its_level and not _ASIDE.match(line.text) and not _MARK.match(line.text)
            if current and is_a_title and (its_level < level or _CLOSES.match(line.text)):
                yield current
                current = None
            elif current and is_a_title and its_level == level:
                current.items.append(_Item(line, "", line.text))
            elif current:
                current.items[-1].more.append(_marked(line)[1].text)
            elif is_a_title and index and not _CLOSES.match(line.text):
                lead = post.lines[index - 1]
                is_above = not lead.heading or lead.heading < its_level
                is_an_option = not any(each.search(line.text) for each in (CHOOSING, _NOT_OPTIONS))
                if is_above and is_an_option and not FIELD.match(line.text) and CHOOSING.search(lead.text):
                    item, level = _Item(line, "", line.text), its_level
                    current = _List("heading", _lines_before(posts, number, index), [item])
        if current:
            yield current


def _unmarked(posts: list[Post]) -> Iterator[_List]:
    """Lines with only "or" between them, or short ones beneath a line that announces options."""
    for number, post in enumerate(posts):
        lines, taken = post.lines, 0
        for index, line in enumerate(lines[:-2]):
            if index < taken or _MARK.match(line.text):
                continue
            if _ONLY_OR.fullmatch(lines[index + 1].text):
                taken = index + 3
                while taken + 1 < len(lines) and _ONLY_OR.fullmatch(lines[taken].text):
                    taken += 2
                items = [_Item(each, "", each.text) for each in lines[index:taken:2]]
                yield _List("named", _lines_before(posts, number, index), items)
            elif line.text.endswith((":", "?")) and CHOOSING.search(line.text):
                short = list(takewhile(_is_a_bare_name, lines[index + 1 : index + 12]))
                if not any(_ONLY_OR.fullmatch(each.text) for each in short):
                    taken = index + 1 + len(short)
                    yield _List("bare", [line], [_Item(each, "", each.text) for each in short])


def _is_a_bare_name(line: Line) -> bool:
    is_marked = line.heading or "|" in line.text or _MARK.match(line.text)
    return not is_marked and len(line.text.split()) <= 5 and line.text[-1] not in ".?!:"


def _lines_before(posts: list[Post], number: int, index: int) -> list[Line]:
    """Back to the last list. A message that opens with a list answers the one before it."""
    lines = posts[number].lines[max(index - 3, 0) : index] or (posts[number - 1].lines[-2:] if number else [])
    while len(lines) > 1 and any(_MARK.match(line.text) for line in lines[:-1]):
        lines = lines[1:]
    return lines


def _may_be_a_choice(question: str) -> bool:
    """Beneath "Can someone review these?" or "What's left?" a list holds no options."""
    if JUDGES.search(question) or _ASKS.search(question) or _ASSIGNS.match(question):
        return True
    return not (ASKS_A_FACT.match(question) or _WANTS_TELLING.match(question))


def _informs(found: _List) -> bool:
    """A filled-in form and a row of measurements offer nothing, unless a choice is asked."""
    lead = " ".join(line.text[:300] for line in found.before[-1:])
    after = " ".join(line.text[:300] for line in found.after[:2])
    if found.style.startswith("named") or DECIDING.search(f"{lead} {after}"):
        return False
    is_ticked = any("[x]" in item.line.text.lower() for item in found.items)
    figures = [_MEASURES.match(item.text) for item in found.items]
    # Without a unit, "Node 22" is a name.
    is_measured = "?" not in lead and all(figures) and any(each and each["unit"] for each in figures)
    return bool(is_ticked or is_measured) and not CHOOSING.search(lead)


def _weight(found: _List) -> float:
    texts = [item.text for item in found.items]
    *earlier, lead = [sentence.text for line in found.before for sentence in sentences(line)][-5:] or [""]
    after = " ".join(line.text[:300] for line in found.after[:2])
    weight = 1.0 + (4 if found.style.startswith("named") else 0.5 if found.items[0].mark == "a" else 0)
    asks, cue, against = (
        max((found.end() for found in each.finditer(lead)), default=0)
        for each in (DECIDING, CHOOSING, _NOT_OPTIONS)
    )
    is_a_verdict = lead.endswith("?") or "how to" in lead.lower() or len(lead) - against > 25
    if against > asks and not (asks and is_a_verdict) and (against > cue or "notes" in lead):
        weight -= 4
    elif _YES_OR_NO.match(lead) and not CHOOSING.search(_YES_OR_NO.sub("", lead)):
        weight += 1
    elif cue or (found.items[0].mark == "a" and _LEADS_TO_OURS.search(lead)):
        weight += 4
    elif lead.endswith("?") and _may_be_a_choice(lead):
        weight += 2 if found.before[-1].at[0] == found.items[0].line.at[0] else 0.5
    elif any(CHOOSING.search(text) for text in earlier):
        weight += 2
    is_an_answer = found.before and found.before[-1].at[0] != found.items[0].line.at[0]
    if is_an_answer and re.match(r"(?i)(?:what|how) (?:should|do|can) i\b", lead):
        weight -= 3
    if 2 * sum(bool(_HANDLING.match(text)) for text in texts) >= len(texts):
        weight -= 3
    if all(_ASIDE.match(text) for text in texts):
        return 0
    weight += 2 if _ASKS.search(_YES_OR_NO.sub("", after)) else 0
    if found.is_joined_by_or or any(re.search(r"(?i)^or\b|\bor$|\(recommended\)", text) for text in texts):
        weight += 3
    if any(_ASIDE.match(more) for item in found.items for more in item.more):
        weight += 2
    if 2 * sum(text.endswith("?") and len(text.split()) > 3 for text in texts) > len(texts):
        weight -= 4
    if 2 * sum(bool(_REPORTS.match(text)) for text in texts) >= len(texts) or texts[-1].startswith("then "):
        weight -= 3
    if sum("[x]" in item.line.text.lower() for item in found.items) > 1 or texts[-2].endswith(" and"):
        weight -= 2
    return weight
