"""What Sayso writes on an issue, for someone who reads nothing else."""

import json
from collections.abc import Iterator

from sayso_core import ownership
from sayso_core.asks import wording
from sayso_core.asks.records import Ask
from sayso_core.chart import SAYSO
from sayso_core.ids import clock_time
from sayso_core.items import Item
from sayso_core.messages import Block, Message, Span, block, code, flat, mention, strong
from sayso_core.storage.transaction import Tx

_LISTED = 12


def asked(tx: Tx, ask: Ask, on: Item) -> Message:
    blocks = [*wording.question(tx, ask, with_ids=True)]
    where = Span("this issue") if on.id == ask.item.id else wording.item_link(tx, ask.item)
    if ask.blocking:
        blocks.append(block("line", f"Until this ends, {ask.asker} is blocked on ", where, "."))
    elif on.id != ask.item.id:
        blocks.append(block("line", "It was asked on ", where, "."))
    blocks += [block("line", "It comes from ", each, " in chat.") for each in wording.thread_link(ask)]
    choice = (ask.decision.recommended or ask.decision.options[0].id) if ask.decision else None
    commands = {
        "Answer": f"/sayso answer {ask.ref} {f'{choice} your reason' if choice else 'your answer'}",
        "pass it on": f"/sayso assign {ask.ref} SEAT",
        "or decline": f"/sayso decline {ask.ref} your reason",
    }
    how = [part for purpose, command in commands.items() for part in (f"{purpose}: ", code(command), " · ")]
    return Message((*blocks, block("small", wording.consequence(tx, ask)), block("small", *how[:-1])))


def about_the_gap(tx: Tx, ask: Ask) -> Message:
    """For the maintainers: why nobody got this, and how to keep the next one from coming to them."""
    if not (ask.need and ask.escalation and ask.escalation.gap):
        return Message(())
    return Message(tuple(_gap(tx, ask.asker, ask.need, ask.escalation.gap)))


def _gap(tx: Tx, asker: str, path: str, gap: str) -> Iterator[Block]:
    walked = list(tx.chart.reach(asker)) if asker in tx.chart.seats else [asker]
    more = f" and {len(walked) - _LISTED} more" if len(walked) > _LISTED else ""
    yield block("heading", strong("Closing the gap"))
    yield block(
        "line", "Routing went through ", ", ".join(walked[:_LISTED]), f"{more}. None owns ", code(gap), "."
    )
    near = ownership.nearest(tx.chart, gap)[:_LISTED]
    fenced = [handle for handle, seat in tx.chart.seats.items() if seat.scope.cover(path)]
    seat = tx.chart.seats.get(next((each for each in near if each not in (*fenced, asker)), ""))
    pattern = "".join(f"[{c}]" if c in "*?[" else c for c in gap) + ("" if gap == path else "/**")
    scope = json.dumps([*(seat.scope.patterns if seat else ()), pattern], ensure_ascii=False)
    if fenced:
        yield block(
            "line", "It is listed under ", code("out_of_scope"), " by ", ", ".join(fenced[:_LISTED]), "."
        )
    yield block("line", "Add it to a seat's scope in the chart, and what waits here goes to that seat:")
    yield block("listing", f"- handle: {seat.handle if seat else 'SEAT'}\n  scope: {scope}")
    if near:
        yield block("line", "Likely owners, by the nearest scopes: ", ", ".join(near), ".")


def code_owners(owners: list[str]) -> tuple[Block, ...]:
    return (
        (block("line", "Likely owners, by CODEOWNERS: ", code(" ".join(owners[:_LISTED]))),) if owners else ()
    )


def ended(ask: Ask) -> Message:
    """It is written again as the promise is kept, so that a decision takes two comments and no more."""
    blocks = [block("heading", strong(ask.question)), *wording.ending(ask)]
    if ask.decision and ask.choice:
        others = [flat(option.label) for option in ask.decision.options if option.id != ask.choice]
        blocks.append(block("line", "Not chosen: ", "; ".join(others)))
    who = "a person" if ask.ended_by_person else "Sayso" if ask.ended_by == SAYSO else "an agent"
    when = f"{ask.ref} · {ask.status} by {who} via {ask.ended_via} at {clock_time(ask.ended_at or 0)}"
    return Message((*blocks, *wording.receipt(ask), block("small", when)))


def reassigned(ask: Ask, by: str, reason: str | None) -> Message:
    to = Span("the maintainers") if ask.escalated else mention(ask.asked)
    return Message((block("line", strong(by), f" passed {ask.ref} on to ", to, "."), *wording.words(reason)))


def taken_back(ask: Ask, reason: str | None) -> Message:
    news = f" took back the answer to {ask.ref}. It no longer stands, and the question is put again."
    return Message((block("line", strong(ask.ended_by or ""), news), *wording.words(reason)))
