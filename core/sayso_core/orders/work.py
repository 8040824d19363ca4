"""The orders about handoffs, delegations, reviews and teams, in chat or on an issue.

Each names an id, a seat or a team straight after its verb, so talk is seldom mistaken for one.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from sayso_core import operations as ops
from sayso_core.desk import Desk
from sayso_core.messages import Message, bare
from sayso_core.operations import Operation
from sayso_core.orders.setting import Order, Said
from sayso_core.refusals import Forbidden

_ITEM = r"(?P<item>#\d+|item-\d+|https?://\S*\d)"
_ON = rf"(?: on (?:{_ITEM}|(?P<handoff>handoff-\d+)))?"
_HANDOFF, _DELEGATION = r"(?P<id>handoff-\d+)", r"(?P<id>delegation-\d+)"
_VERDICT = r"(?P<verdict>approved|changes[_ ]requested|blocked)"
_ORIGIN = r"(?P<origin>infra|model|code|policy)"
_WORDS = r"(?::\s(?P<body>.*)|[.!])?"


@dataclass(frozen=True)
class Phrase:
    """`is_private` commands, and their replies, would show a delegation to whoever else is there."""

    usage: str
    pattern: str
    operation: Operation[Any, Any]
    fixed: tuple[tuple[str, str], ...] = ()
    is_private: bool = False


PHRASES = (
    Phrase(
        "handoff SEAT [on #42] [team NAME]: the work",
        rf"hand ?off (?:to )?(?P<to>@?[\w.-]+)(?: on {_ITEM})?(?: team (?P<team>[^:]+))?:\s(?P<body>.*)",
        ops.HAND_OFF,
    ),
    Phrase("accept HANDOFF", rf"accept {_HANDOFF}{_WORDS}", ops.ACCEPT_HANDOFF),
    Phrase("reject HANDOFF: why", rf"reject {_HANDOFF}{_WORDS}", ops.REJECT_HANDOFF),
    Phrase("withdraw HANDOFF", rf"withdraw {_HANDOFF}{_WORDS}", ops.WITHDRAW_HANDOFF),
    Phrase(
        "close HANDOFF VERDICT [ORIGIN] [citing DELEGATION]: summary",
        rf"close {_HANDOFF}(?: as)?(?: {_VERDICT})?(?: {_ORIGIN}(?=:| citing))?"
        rf"(?: citing (?P<cites>(?:delegation-\d+[, ]*)+))?{_WORDS}",
        ops.CLOSE_HANDOFF,
    ),
    Phrase("show HANDOFF", rf"show {_HANDOFF}", ops.GET_HANDOFF),
    Phrase(
        "delegate HANDOFF SEAT [budget N] [replacing DELEGATION]: their share",
        rf"delegate {_HANDOFF} (?:to )?(?P<to>@?[\w.-]*\w)(?: budget (?P<budget>[^\s:]+))?"
        rf"(?: replacing (?P<replaces>delegation-\d+))?{_WORDS}",
        ops.DELEGATE,
        is_private=True,
    ),
    *(
        Phrase(
            f"{verb} DELEGATION {needs}".strip() + ": your words",
            rf"{verb} {_DELEGATION}(?: as)?(?: {part})?{_WORDS}",
            ops.END_DELEGATION,
            (("status", status),),
            is_private=True,
        )
        for verb, status, needs, part in (
            ("complete", "completed", "VERDICT", _VERDICT),
            ("fail", "failed", "ORIGIN", _ORIGIN),
            ("dispense", "dispensed", "", "(?!)"),
        )
    ),
    Phrase(
        "spend DELEGATION N", rf"spend {_DELEGATION} (?P<spend>\S+)", ops.REPORT_DELEGATION, is_private=True
    ),
    Phrase(
        "request review #42: what to look at",
        rf"request review(?: (?:of |on )?{_ITEM})?(?::\s(?P<body>.*))?",
        ops.REQUEST_REVIEW,
    ),
    Phrase("done #42: what was done", rf"done {_ITEM}(?::\s(?P<body>.*))?", ops.CLAIM_DONE),
    Phrase(
        "estimate #42 POINTS", rf"estimate {_ITEM}(?: at)? (?P<points>[\d.]+)(?: points?)?", ops.ESTIMATE_ITEM
    ),
    Phrase("phase", "phase", ops.GET_PHASE),
    Phrase("phase advance [NAME]", r"phase advance(?: (?:to )?(?P<to>\S+))?", ops.ADVANCE_PHASE),
    Phrase("team status [on #42]", rf"team status{_ON}", ops.GET_TEAM),
    Phrase("team sync [on #42]", rf"team sync{_ON}", ops.SYNC_TEAM),
    Phrase(
        "team set MEMBER model|mode|thinking_level VALUE [on #42]",
        r"team set (?P<member>@?[\w.-]+) (?:model (?P<model>\S+)|mode (?P<mode>\S+)"
        rf"|thinking(?:_level)? (?P<thinking_level>\S+)){_ON}",
        ops.OVERRIDE_MEMBER,
    ),
    Phrase("team NAME|off [on #42]", rf"team (?P<team>\w[\w .-]{{0,63}}?){_ON}", ops.BIND_TEAM),
)
_COMPILED = [(phrase, re.compile(phrase.pattern, re.IGNORECASE | re.DOTALL)) for phrase in PHRASES]
_LOWERED = ("verdict", "origin", "thinking_level")


def read(text: str, seat_named: Callable[[str], str | None]) -> tuple[Phrase, dict[str, object]] | None:
    """The phrase that the text is, and the arguments that it gives."""
    for phrase, pattern in _COMPILED:
        if found := pattern.fullmatch(
            re.sub(r"\A[^:]*", lambda head: " ".join(head[0].replace("`", "").split()), text.strip())
        ):
            given = {name: value for name, value in found.groupdict().items() if value}
            raw: dict[str, object] = {**given, **dict(phrase.fixed)}
            raw |= {name: given[name].lower().replace(" ", "_") for name in _LOWERED if name in given}
            raw |= {
                name: seat_named(given[name]) or given[name] for name in ("to", "member") if name in given
            }
            return phrase, raw | (
                {"cites": re.findall(r"[\w-]+", given["cites"])} if "cites" in given else {}
            )
    return None


def about_work(said: Said, text: str) -> Order | None:
    setting, chart = said.setting, said.tx.chart
    if (found := read(text, said.seat)) is None:
        return None
    phrase, raw = found
    fields = phrase.operation.form.model_fields
    fits = {
        ops.BIND_TEAM: str(raw.get("team", "")).lower() in (*chart.teams, "off"),
        ops.HAND_OFF: raw.get("to") in chart.seats,
        ops.REQUEST_REVIEW: "item" in raw,
    }
    if setting.to_seat and not fits.get(phrase.operation, True):
        return None  # "team lunch is at noon", "handoff notes: see the wiki"
    if setting.on and "item" in fields and "handoff" not in raw:
        raw.setdefault("item", setting.on.ref)
    elif "channel" in fields and not setting.is_direct and not raw.keys() & {"item", "handoff"}:
        raw["channel"] = setting.thread.channel

    def obey(desk: Desk) -> Message:
        if said.caller.handle not in chart.seats:
            raise Forbidden("Only seats in the chart can do that.")
        if (
            phrase.is_private or (phrase.operation is ops.CLOSE_HANDOFF and _has_an_area(said, raw))
        ) and not setting.is_direct:
            raise Forbidden("Nothing was done. Say that to a bot directly, where nobody else reads it.")
        done = desk.perform(said.tx, said.caller, phrase.operation, raw)
        inside = getattr(done, "delegations", None) if setting.is_direct else None
        return bare(done.message, *(each.message for each in inside or ()))

    return obey


def _has_an_area(said: Said, raw: Mapping[str, object]) -> bool:
    """A lead's verdict, or its refusal, may name delegations."""
    return "cites" in raw or (
        said.setting.on is not None and said.tx.chart.area_of(said.caller.handle) is not None
    )
