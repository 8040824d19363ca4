"""Everything that can happen to an ask once it is made, and who may make it happen."""

from collections.abc import Iterator

from sayso_core import events, inbox, items, notes, notices, occasions, promises
from sayso_core.asks import asking, hops, records, wording
from sayso_core.asks.checks import seat_faults
from sayso_core.asks.forms import AnswerForm, DeclineForm, ReasonForm, ReassignForm, Status
from sayso_core.asks.records import Ask
from sayso_core.asks.views import AskView, view
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN, SAYSO, Seat
from sayso_core.chat import cards
from sayso_core.ids import clock_time
from sayso_core.inputs import Loose
from sayso_core.refusals import Fault, Forbidden, Invalid, Refusal, quoted
from sayso_core.storage.tables import asks
from sayso_core.storage.transaction import Tx
from sayso_core.teams import rounds
from sayso_core.tracker import record
from sayso_core.tracker import wording as written


def answer_faults(tx: Tx, caller: Caller, raw: Loose) -> Iterator[Fault]:
    if not raw["choice"].given and not raw["body"].given:
        yield raw["choice"].fault("Give a `choice` (an option's id), a `body`, or both.")


def answer(tx: Tx, caller: Caller, form: AnswerForm) -> AskView:
    """Answer an ask with a `choice`, a `body`, or both. An ask is answered once."""
    ask = open_for(tx, caller, form.id, "answer")
    ids = [option.id for option in ask.options]
    if form.choice and form.choice not in ids:
        remedy = f"Use one of: {', '.join(ids)}." if ids else "It has no options: answer with a `body`."
        raise Invalid([Fault(("choice",), f"{ask.ref} has no option {quoted(form.choice)}. {remedy}")])
    if not ask.round_id:
        notes.file(tx, caller, ask, form)
    elif form.choice:
        for seat in caller.spawn.behind if caller.spawn else ():
            rounds.check_own_work(tx, ask, seat)
        rounds.check_reviewer(tx, ask, caller.handle)
    else:
        raise Invalid([Fault(("choice",), "A review is `pass` or `fail`. Choose one, or decline it.")])
    return end(tx, caller, ask, "answered", form.body, form.choice)


def decline(tx: Tx, caller: Caller, form: DeclineForm) -> AskView:
    """End an ask that was put to you, without an answer."""
    reason = f"It failed, with origin {form.origin}. {form.body or ''}".strip() if form.origin else form.body
    return end(tx, caller, open_for(tx, caller, form.id, "decline"), "declined", reason)


def withdraw(tx: Tx, caller: Caller, form: ReasonForm) -> AskView:
    """End an ask that you made. To correct a decision, withdraw it and ask again."""
    ask = records.named(tx, caller, form.id)
    if caller.handle != ask.asker:
        raise Forbidden(
            f"Only {ask.asker}, who asked, may withdraw {ask.ref}. The seat asked may decline it."
        )
    if ask.round_id:
        raise Forbidden(f"{ask.ref} is a review of your work, so it is not yours to withdraw. Wait for it.")
    _require_open(ask)
    return end(tx, caller, ask, "withdrawn", form.body)


def reassign_faults(tx: Tx, caller: Caller, raw: Loose) -> Iterator[Fault]:
    return seat_faults(tx, raw["to"])


def reassign(tx: Tx, caller: Caller, form: ReassignForm) -> AskView:
    """Pass an ask that was put to you on to another seat, or to `human`."""
    ask = open_for(tx, caller, form.id, "reassign")
    if form.to in (ask.asker, ask.asked):
        why = "made this ask, and cannot answer it" if form.to == ask.asker else "already has this ask"
        raise Invalid([Fault(("to",), f"{form.to} {why}. Name another seat, or decline it.")])
    if ask.round_id:
        rounds.check_reviewer(tx, ask, form.to)
    elif hops.admit(tx, caller.handle, form.to, ask.item, ask.thread):
        hops.count(tx, ask)
    pass_on(tx, caller, ask, form.to, form.body)
    return view(tx, ask)


def pass_on(tx: Tx, caller: Caller, ask: Ask, to: str, reason: str | None) -> None:
    _acted(tx, caller, ask, "reassigned", to)
    records.change(
        tx,
        ask,
        asked=to,
        remind_at=ask.remind_every and tx.now + ask.remind_every,
        reminders=0,
        shown_at=None,
    )
    for item in ask.items:
        record.comment(
            tx,
            item,
            caller.handle,
            written.reassigned(ask, caller.handle, reason),
            ask.id,
            shows=to,
            first=True,
        )
        record.settle(tx, item, ask.id)
    if ask.escalated and ask.escalation is None:
        ask.escalation = asking.escalation_for(
            tx, ask.asker, None, ask.question, private=ask.private, titled=False
        )
        tx.update(asks, ask.id, escalation_id=ask.escalation.id)
        asking.show_on(tx, ask.escalation, ask)
    cards.refresh(tx, ask)
    asking.put_to_seat(tx, ask)
    if reason and caller.handle != SAYSO:
        notices.alert(tx, wording.passed_on(ask, caller.handle, reason), _seats_behind(tx, ask), ask.id)


def take_back(tx: Tx, caller: Caller, form: ReasonForm) -> AskView:
    """Take back your answer. It stays on record, marked, and the question is put again as a new ask."""
    ask = answered_by(tx, caller, form.id)
    if ask.round_id:
        rounds.reopen(tx, ask)
    again = records.reopened(tx, ask)
    if ask.escalation and ask.escalation.gap and not ask.private:
        again.escalation = items.for_gap(tx, ask.escalation.gap) or ask.escalation
    _acted(tx, caller, ask, "taken_back", form.body)
    for item in ask.items:
        record.comment(tx, item, caller.handle, written.taken_back(ask, form.body), ask.id, first=True)
    asking.file(tx, again)
    records.change(tx, ask, taken_back_at=tx.now, replaced_by=again.id)
    notes.restore(tx, ask)
    promises.take_back(tx, ask)
    inbox.wake(tx, ask.asker, "taken_back", wording.wake_taken_back(ask, form.body), ask.id, ask.run)
    _show(tx, ask)
    return view(tx, ask)


def answered_by(tx: Tx, caller: Caller, written: str) -> Ask:
    """The ask, if the caller may take its answer back."""
    ask = records.named(tx, caller, written)
    if ask.status != "answered":
        raise Refusal("not_answered", f"{ask.ref} is {ask.status}, so there is no answer to take back.")
    if caller.handle != ask.ended_by or not caller.seat.is_person:
        raise Forbidden(f"Only the person who answered {ask.ref} may take the answer back. Make a new ask.")
    caller.require_route()
    if ask.replaced_by:
        raise Refusal("already_taken_back", f"That answer was already taken back. See ask-{ask.replaced_by}.")
    return ask


def may_answer(tx: Tx, caller: Caller, ask: Ask) -> bool:
    entitled = caller.handle in _seats_behind(tx, ask) or (caller.triages and ask.escalated)
    return entitled and ask.asker not in (caller.handle, *(caller.spawn.behind if caller.spawn else ()))


def _seats_behind(tx: Tx, ask: Ask) -> tuple[str, ...]:
    return (ask.asked,) if ask.asked in tx.chart.seats else tx.chart.people_behind(ask.asked)


def open_for(tx: Tx, caller: Caller, written: str, verb: str) -> Ask:
    """The ask, if it is open and the caller's to answer."""
    ask = records.named(tx, caller, written)
    # A maintainer can free a round from a reviewer who will never answer.
    frees = ask.round_id and verb != "answer" and caller.handle in set(tx.chart.maintainers) - {ask.asker}
    if frees and caller.handle != ask.asked:
        rounds.check_own_work(tx, ask, caller.handle)
    elif not may_answer(tx, caller, ask):
        who = "a maintainer other than the asker" if ask.asked == HUMAN else ask.asked
        remedy = "Wait for the answer, or withdraw it." if caller.handle == ask.asker else "Leave it to them."
        if caller.spawn and ask.asker in caller.spawn.behind:
            raise Forbidden(f"{ask.asker} started this run, so it cannot {verb} {ask.ref}. Another run must.")
        raise Forbidden(f"Only {who} may {verb} {ask.ref}. {remedy}")
    caller.require_route()
    _require_open(ask)
    return ask


def _require_open(ask: Ask) -> None:
    if ask.taken_back_at:
        again = f"The question is open again as ask-{ask.replaced_by}."
        raise Refusal("already_answered", f"{ask.ended_by} answered {ask.ref} and took that back. {again}")
    if ask.ended_at is not None:
        chose = f", who chose {quoted(ask.label, 80)}," if ask.label else ""
        raise Refusal(
            f"already_{ask.status}",
            f"{ask.ref} was already {ask.status} by {ask.ended_by}{chose} at {clock_time(ask.ended_at)}. "
            "That stands; to raise the question again, make a new ask.",
        )


def end(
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
    if not ask.round_id:  # A round wakes its asker once, with every review.
        inbox.wake(tx, ask.asker, status, wording.wake_ended(ask), ask.id, ask.run)
    if status == "withdrawn" and not tx.chart.is_person(ask.asked):
        inbox.wake(tx, ask.asked, status, f"{caller.handle} withdrew {ask.ref}. It needs no answer.", ask.id)
    if ask.thread and status != "withdrawn" and tx.chart.is_person(ask.asker) and ask.asker in tx.chart.seats:
        notices.tell(tx, ask.asker, f"{wording.wake_ended(ask)}\n{wording.page_of(tx, ask)}")
    record.ended(tx, ask)
    _show(tx, ask)
    if ask.round_id:
        occasions.first_time(tx, "reviewed this turn", caller.handle, caller.run)
        sayso = Caller(Seat.outside(SAYSO, is_person=False), "review")
        rounds.count(tx, ask, lambda needless, why: end(tx, sayso, needless, "withdrawn", why))
    return ended


def _show(tx: Tx, ask: Ask) -> None:
    """A contributor's answer also stands on the cards of the item's approvers."""
    approvals = records.on_item(tx, ask.item, "open", "approver") if ask.role == "contributor" else []
    for each in (ask, *approvals):
        cards.refresh(tx, each)


def _acted(tx: Tx, caller: Caller, ask: Ask, kind: str, detail: str | None) -> None:
    events.log(tx, kind, caller.handle, ask.id, detail)
    if caller.via == "github" and caller.handle in tx.chart.seats and caller.seat.is_person:
        # Agents often run under a person's account, so that person must hear of it.
        did = f"Your GitHub account acted on {ask.ref} ({kind.replace('_', ' ')}): {wording.page_of(tx, ask)}"
        notices.tell(
            tx, caller.handle, f"{did}\nIf that was not you, take it back and set answers_via in the chart."
        )
    if caller.seat.is_person:
        hops.person_acted(tx, ask.item, ask.thread.place if ask.thread else None)
    else:
        inbox.acknowledge_about(tx, caller.handle, ask.id, "asked", "reminder")
