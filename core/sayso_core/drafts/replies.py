"""Reads what people type to get a draft (`ask @cto on #42`), and to change one (`edit add: SQS`)."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from sayso_core import commands
from sayso_core.drafts.deciding import DETAIL_AFTER, as_form
from sayso_core.drafts.records import Draft
from sayso_core.drafts.wording import FIELDS
from sayso_core.refusals import Refusal, quoted

_ITEM = re.compile(
    r"(?:on|in|about) +(?:issue +)?<?((?:[\w.-]+/[\w.-]+)?#\d+|item-\d+|https?://\S*\d)\b>?", re.IGNORECASE
)
_ROLE = re.compile(r"(?:as (?:an? |the )?(contributor|approver)|for (input)|to (decide))\b", re.IGNORECASE)
_NAME = re.compile(r"@?\w(?:[\w.-]*\w)?")
_GAP = re.compile(r"(?:[\s,.!]|please\b)*", re.IGNORECASE)
_EDIT = re.compile(
    r"(?P<field>question|options|option +(?P<number>[0-9])|add|remove|recommend(?:ed|ation)?|ask|to|role"
    r"|on|item|note|context)(?: *:|\s|\Z)\s*(?P<value>.*)",
    re.IGNORECASE | re.DOTALL,
)
_NAMES = {"to": "ask", "on": "item", "note": "body", "context": "body"}


@dataclass
class Request:
    """`words` is whatever followed the parts that were understood."""

    ask: str | None = None
    item: str | None = None
    role: str = "approver"
    words: str = ""
    colon: bool = False

    @property
    def question(self) -> str | None:
        """Not "to choose", or "thanks!"."""
        return self.words if self.colon or "?" in self.words or len(self.words.split()) > 4 else None


def request(text: str, seat_named: Callable[[str], str | None]) -> Request:
    """The seat, the item and the role come in any order. After an @, a name counts even if it is unknown."""
    made = Request()
    while text := text[gap.end() if (gap := _GAP.match(text)) else 0 :]:
        if found := _ITEM.match(text):
            made.item = found[1]
        elif found := _ROLE.match(text):
            made.role = "contributor" if found[0].lower().endswith(("contributor", "input")) else "approver"
        elif not made.ask and (found := _NAME.match(text)) and (text[0] == "@" or seat_named(found[0])):
            made.ask = seat_named(found[0]) or found[0]
        else:
            break
        text = text[found.end() :]
    made.colon, made.words = text.startswith(":"), text.removeprefix(":").strip()
    return made


def is_an_edit(text: str) -> bool:
    """Without a colon, "edit add a retry to the worker" is talk. `edit remove 2` needs none."""
    found = _EDIT.fullmatch(text)
    return not text or bool(
        found and (":" in text[: found.start("value")] or len(found["value"].split()) < 2)
    )


def edited(draft: Draft, text: str, seat_named: Callable[[str], str | None]) -> dict[str, str | None]:
    """The draft's form, with that one change."""
    found = _EDIT.fullmatch(text)
    if found is None or not found["value"].strip():
        raise Refusal("no_edit", f"Write `edit`, then {FIELDS}, then the new text or `none`.")
    form, field, value = as_form(draft), found["field"].lower(), found["value"].strip()
    lines = (form["options"] or "").splitlines()
    new = None if value.lower() == "none" else value
    if field == "options":
        lines = (new or "").splitlines() if "\n" in value else (new or "").split(";")
    elif field == "add":
        lines.append(value)
    elif field == "remove" or found["number"]:
        place = _place_of(draft, found["number"] or value)
        was_recommended = draft.sketch.options[place].id == draft.sketch.recommended
        lines[place : place + 1] = [] if field == "remove" else [value]
        if was_recommended and found["number"]:
            form["recommended"] = value.partition(DETAIL_AFTER)[0].strip()
    else:
        name = "recommended" if field.startswith("recommend") else _NAMES.get(field, field)
        return form | {name: (seat_named(value) or new) if name == "ask" else new}
    labels = [line.partition(DETAIL_AFTER)[0].strip() for line in lines]
    is_kept = form["recommended"] in labels
    return form | {"options": "\n".join(lines), "recommended": form["recommended"] if is_kept else None}


def _place_of(draft: Draft, written: str) -> int:
    ids, naming = (
        [each.id for each in draft.sketch.options],
        commands.bare_choice(draft.sketch.options, written),
    )
    if naming is None or len(naming.ids) > 1:
        raise Refusal("no_edit", f"The draft has no option {quoted(written)}. Give its number.")
    return ids.index(naming.ids[0])
