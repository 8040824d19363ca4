"""An ask's story, from its question to its delivery receipt, and what is still to come."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sayso_core import events
from sayso_core.asks.records import Ask
from sayso_core.asks.wording import asked_name, seat_name
from sayso_core.chat import cards
from sayso_core.events import Event
from sayso_core.ids import moment
from sayso_core.storage.transaction import Tx

_WORDS = {
    "asked": "{seat} asked {detail}",
    "escalated": "{seat} escalated it to the maintainers",
    "reassigned": "{seat} passed it to {detail}",
    "reminded": "Sayso reminded {detail}",
    "declined": "{seat} declined it",
    "withdrawn": "{seat} withdrew it",
    "taken_back": "{seat} took the answer back",
    "superseded": "{seat} superseded it with a later decision",
    "informed": "{seat} sent the outcome to {detail}",
    "delivered": "Sayso read {detail} back, and found the outcome there",
    "promise_failed": "The outcome could not be posted. {detail}",
    "retried": "{seat} had a delivery to {detail} tried again",
}


@dataclass(frozen=True)
class Step:
    """One with no time is still to come."""

    at: datetime | None
    text: str
    tone: Literal["plain", "good", "bad", "pending"] = "plain"
    url: str | None = None


def steps(tx: Tx, ask: Ask) -> Iterator[Step]:
    first, *later = [_told(ask, each) for each in events.of_ask(tx, ask.id)] or [
        Step(moment(ask.created_at), f"{ask.asker} asked {asked_name(ask)}")
    ]
    later += [
        Step(moment(copy.receipt.at), f"The card was posted in {copy.place}", url=copy.receipt.url)
        for copy in cards.of_ask(tx, ask)
    ]
    yield first
    yield from sorted(later, key=lambda step: step.at or moment(0))
    yield from (Step(None, text, "pending") for text in _to_come(ask))


def _told(ask: Ask, event: Event) -> Step:
    if event.kind == "answered":
        did = f'chose "{ask.label}"' if ask.label else "answered"
        return Step(event.at, f"{event.seat} {did}, via {ask.ended_via}", "good")
    text = _WORDS[event.kind].format(seat=event.seat or "Sayso", detail=seat_name(event.detail or ""))
    if event.kind == "delivered":
        return Step(event.at, text, "good", ask.promise.url if ask.promise else None)
    return Step(event.at, text, "bad" if event.kind in ("promise_failed", "taken_back") else "plain")


def _to_come(ask: Ask) -> Iterator[str]:
    yield from [f"An answer from {asked_name(ask)}"] if ask.status == "open" else []
    if (promise := ask.promise) and promise.status not in ("void", "delivered"):
        yield from [f"{ask.asker} sends the outcome to {promise.place}"] if promise.post_id is None else []
        yield f"Sayso reads {promise.place} back. {promise.reason or ''}".strip()
