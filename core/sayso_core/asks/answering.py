"""Everything that can happen to an ask once it is made, and who may make it happen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sayso_core import events, inbox, items, notes, notices, promises
from sayso_core.asks import asking, hops, records, wording
from sayso_core.asks.checks import seat_faults
from sayso_core.asks.forms import AnswerForm, ReasonForm, ReassignForm, Status
from sayso_core.asks.records import Ask
from sayso_core.asks.views import AskView, view
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN
from sayso_core.chat import cards
from sayso_core.ids import clock_time
from sayso_core.inputs import Loose
from sayso_core.messages import Message
from sayso_core.refusals import Fault, Forbidden, Invalid, Refusal, quoted
from sayso_core.storage.tables import asks
from sayso_core.storage.transaction import Tx


def answer_faults(tx: Tx, caller: Caller, raw: Loose) -> Iterator[Fault]:
    if not raw["choice"].given and not raw["body"].given:
        yield raw["choice"].fault("Give a `choice` (an option's id), a `body`, or both.")


def answer(tx: Tx, caller: Caller, form: AnswerForm) -> AskView:
    """Answer an ask with a `choice`, a `body`, or both. An ask is answered once."""
    ask = open_for(tx, caller, form.id, "answer")
    ids = [option.id for option in ask.decision.options] if ask.decision else []
    if form.choice and form.choice not in ids:
        remedy = f"Use one of: {', '.join(ids)}." if ids else "It has no options: answer with a `body`."
        raise Invalid([Fault(("choice",), f"{ask.ref} has no option {quoted(form.choice)}. {remedy}")])
    notes.file(tx, ask, form.kind)
    return _end(tx, caller, ask, "answered", form.body, form.choice)


def decline(tx: Tx, caller: Caller, form: ReasonForm) -> AskView:
    """End an ask that was put to you, without an answer."""
    return _end(tx, caller, open_for(tx, caller, form.id, "decline"), "declined", form.body)


def withdraw(tx: Tx, caller: Caller, form: ReasonForm) -> AskView:
    """End an ask that you made. To correct a decision, withdraw it and ask again."""
    ask = records.named(tx, caller, form.id, for_change=True)
    if caller.handle != ask.asker:
        raise Forbidden(
            f"Only {ask.asker}, who asked, may withdraw {ask.ref}. The seat asked may decline it."
        )
    _require_open(ask)
    return _end(tx, caller, ask, "withdrawn", form.body)


def reassign_faults(tx: Tx, caller: Caller, raw: Loose) -> Iterator[Fault]:
    return seat_faults(tx, raw["to"])


def reassign(tx: Tx, caller: Caller, form: ReassignForm) -> AskView:
    """Pass an ask that was put to you on to another seat, or to `human`."""
    ask = open_for(tx, caller, form.id, "reassign")
    if form.to in (ask.asker, ask.asked):
        why = "made this ask, and cannot answer it" if form.to == ask.asker else "already has this ask"
        raise Invalid([Fault(("to",), f"{form.to} {why}. Name another seat, or decline it.")])
    is_hop = hops.admit(tx, caller.handle, form.to, ask.item, ask.thread)
    _acted(tx, caller, ask, "reassigned", form.to)
    if is_hop:
        hops.count(tx, ask)
    remind_at = ask.remind_every and tx.now + ask.remind_every
    records.change(tx, ask, asked=form.to, remind_at=remind_at, reminders=0)
    _record(tx, ask, wording.reassigned(ask, caller.handle, form.body))
    if ask.escalated and ask.escalation is None:
        ask.escalation = asking.escalation_item(tx, ask)
        tx.update(asks, ask.id, escalation_id=ask.escalation.id)
        if ask.escalation.repo:
            items.open_issue(tx, ask.escalation, wording.asked(tx, ask), ask.id, escalation=True)
    cards.refresh(tx, ask)
    asking.put_to_seat(tx, ask)
    if form.body:
        notices.alert(tx, wording.passed_on(ask, caller.handle, form.body), _seats_behind(tx, ask), ask.id)
    return view(tx, ask)


def take_back(tx: Tx, caller: Caller, form: ReasonForm) -> AskView:
    """Take back your answer. It stays on record, marked, and the question is put again as a new ask."""
    ask = answered_by(tx, caller, form.id)
    blank: dict[str, Any] = dict.fromkeys(
        ("ended_at", "ended_by", "ended_by_person", "ended_via", "choice", "reply")
    )
    again = replace(ask, status="open", created_at=tx.now, replaces=ask.id, reminders=0, depth=0, **blank)
    _acted(tx, caller, ask, "taken_back", form.body)
    _record(tx, ask, wording.taken_back(ask, form.body), settle=False)
    asking.file(tx, again, new_item=False)
    records.change(tx, ask, taken_back_at=tx.now, replaced_by=again.id)
    promises.take_back(tx, ask)
    inbox.wake(tx, ask.asker, "taken_back", wording.wake_taken_back(ask, form.body), ask.id, ask.run)
    cards.refresh(tx, ask)
    return view(tx, ask)


def answered_by(tx: Tx, caller: Caller, written: str) -> Ask:
    """The ask, if the caller may take its answer back."""
    ask = records.named(tx, caller, written, for_change=True)
    if ask.status != "answered":
        raise Refusal("not_answered", f"{ask.ref} is {ask.status}, so there is no answer to take back.")
    if caller.handle != ask.ended_by or not caller.seat.is_person:
        raise Forbidden(f"Only the person who answered {ask.ref} may take the answer back. Make a new ask.")
    _require_route(caller)
    if ask.replaced_by:
        raise Refusal("already_taken_back", f"That answer was already taken back. See ask-{ask.replaced_by}.")
    return ask


def may_answer(tx: Tx, handle: str, ask: Ask) -> bool:
    return handle != ask.asker and handle in _seats_behind(tx, ask)


def _seats_behind(tx: Tx, ask: Ask) -> tuple[str, ...]:
    return (ask.asked,) if ask.asked in tx.chart.seats else tx.chart.people_behind(ask.asked)


def open_for(tx: Tx, caller: Caller, written: str, verb: str) -> Ask:
    """The ask, if it is open and the caller's to answer."""
    ask = records.named(tx, caller, written, for_change=True)
    if not may_answer(tx, caller.handle, ask):
        who = "a maintainer other than the asker" if ask.asked == HUMAN else ask.asked
        remedy = "Wait for the answer, or withdraw it." if caller.handle == ask.asker else "Leave it to them."
        raise Forbidden(f"Only {who} may {verb} {ask.ref}. {remedy}")
    _require_route(caller)
    _require_open(ask)
    return ask


def _require_route(caller: Caller) -> None:
    allowed = caller.seat.answers_via
    if allowed and caller.via not in allowed:
        raise Forbidden(f"The chart lets {caller.handle} answer only via {', '.join(allowed)}. Answer there.")


def _require_open(ask: Ask) -> None:
    if ask.ended_at is not None:
        chose = f", who chose {quoted(ask.label, 80)}," if ask.label else ""
        raise Refusal(
            f"already_{ask.status}",
            f"{ask.ref} was already {ask.status} by {ask.ended_by}{chose} at {clock_time(ask.ended_at)}. "
            "That stands; to raise the question again, make a new ask.",
        )


def _end(
    tx: Tx, caller: Caller, ask: Ask, status: Status, reply: str | None, choice: str | None = None
) -> AskView:
    records.change(
        tx,
        ask,
        status=status,
        ended_at=tx.now,
        ended_by=caller.handle,
        ended_by_person=caller.seat.is_person,
        ended_via=caller.via,
        choice=choice,
        reply=reply,
        remind_at=None,
    )
    _acted(tx, caller, ask, status, choice)
    promises.ask_ended(tx, ask)
    ended = view(tx, ask)
    tx.signal(("ended", ask.id), ended)
    inbox.wake(tx, ask.asker, status, wording.wake_ended(ask), ask.id, ask.run)
    if status == "withdrawn" and not tx.chart.is_person(ask.asked):
        inbox.wake(tx, ask.asked, status, f"{ask.asker} withdrew {ask.ref}. It needs no answer.", ask.id)
    _record(tx, ask, wording.ended(ask) if any(item.repo for item in ask.items) else None)
    cards.refresh(tx, ask)
    return ended


def _acted(tx: Tx, caller: Caller, ask: Ask, kind: str, detail: str | None) -> None:
    events.log(tx, kind, caller.handle, ask.id, detail)
    if caller.seat.is_person:
        hops.person_acted(tx, ask.item, ask.thread.place if ask.thread else None)
    else:
        inbox.acknowledge_about(tx, caller.handle, ask.id, "asked", "reminder")


def _record(tx: Tx, ask: Ask, message: Message | None, *, settle: bool = True) -> None:
    for item in ask.items:
        if item.repo and message:
            items.comment(tx, item, ask.asker, message, ask.id, first=True)
        if settle:
            items.settle(tx, item, ask.id)
