"""A round: one pass/fail ask to each reviewer, all at once, and the one result that they add up to."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import bindparam, select

from sayso_core import events, facts, items, notices, progress
from sayso_core.areas import records as handoffs
from sayso_core.asks import asking, records
from sayso_core.asks.forms import Decision, Option
from sayso_core.asks.records import Ask
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN
from sayso_core.chart.teams import Quorum, Team
from sayso_core.ids import no_such, number_of
from sayso_core.items import Item
from sayso_core.messages import bare, clip, flat
from sayso_core.refusals import Fault, Invalid, NotFound, Refusal
from sayso_core.storage.tables import asks
from sayso_core.storage.transaction import Tx
from sayso_core.storage.work_tables import rounds
from sayso_core.tracker import record

Result = Literal["open", "passed", "failed", "inconclusive"]
Vote = Literal["open", "pass", "fail", "left_out"]
_OPTIONS = [Option(id="pass", label="Pass"), Option(id="fail", label="Fail", detail="Say what must change.")]
_BY_ID = select(rounds).where(rounds.c.id == bindparam("id"))
_LATEST = select(rounds).where(rounds.c.item_id == bindparam("item")).order_by(rounds.c.id.desc()).limit(50)
_ASKS = (
    select(asks.c.id)
    .where(asks.c.round_id == bindparam("id"), asks.c.taken_back_at.is_(None))
    .order_by(asks.c.id)
)


@dataclass(slots=True)
class Round:
    """It keeps its team's rules as they were when it began."""

    id: int
    item_id: int
    seat: str
    run: str | None
    team: str
    trigger: str
    quorum: Quorum
    fail_open: bool
    authors: str
    excused: str
    status: Result

    @property
    def ref(self) -> str:
        return f"review-{self.id}"

    @property
    def is_a_gate(self) -> bool:
        return self.trigger == "goal_complete"

    @property
    def opens_the_gate(self) -> bool:
        return self.is_a_gate and (
            self.status == "passed" or (self.status == "inconclusive" and self.fail_open)
        )


class Review(BaseModel):
    seat: str
    ask_id: str | None
    vote: Vote
    reason: str | None


class RoundView(BaseModel):
    id: str
    message: str
    item: str
    team: str
    trigger: str
    gates: bool
    quorum: Quorum
    status: Result
    reviews: list[Review]


def result(votes: Sequence[Vote], quorum: Quorum) -> Result:
    """A failing round waits for everyone, so that it can give every reason."""
    if quorum == "any" and "pass" in votes:
        return "passed"
    if "open" in votes:
        return "open"
    return "failed" if "fail" in votes else "passed" if "pass" in votes else "inconclusive"


def begin(tx: Tx, caller: Caller, team: Team, item: Item, trigger: str, account: str | None) -> Round:
    holders = [each.seat for each in handoffs.on_item(tx, item.id) if each.status in ("accepted", "closed")]
    # A whole area is left out with its lead, since leaving out just its delegates would show who those were.
    workers = [seat for each in holders for seat in _with_its_area(tx, each)]
    authors = list(dict.fromkeys([caller.handle, team.main, *workers]))
    reviewers = team.seats("reviewer")
    number = tx.insert(
        rounds,
        item_id=item.id,
        seat=caller.handle,
        run=caller.run,
        team=team.name,
        trigger=trigger,
        quorum=team.entry.review_gates.quorum,
        fail_open=team.entry.fail_open,
        authors=json.dumps(authors),
        excused=json.dumps([seat for seat in reviewers if seat in authors]),
        status="open",
    )
    made = load(tx, number)
    events.log(tx, "review_opened", caller.handle, None, trigger, about=made.ref)
    name = f"#{item.number}" if item.number else item.ref
    question = f"Is {name} done?" if made.is_a_gate else f"Does the work of {caller.handle} on {name} pass?"
    decision = Decision(
        question=question, options=_OPTIONS, role="approver" if made.is_a_gate else "contributor"
    )
    item.is_new = False  # It is no ask's own item, so each ask is a comment on it.
    for seat in (seat for seat in reviewers if seat not in authors):
        asking.file(
            tx,
            Ask(
                item=item,
                asker=caller.handle,
                asked=seat,
                created_at=tx.now,
                run=caller.run,
                body=account,
                decision=decision,
                remind_every=tx.chart.file.remind_every,
                round_id=made.id,
            ),
        )
    if all(seat in authors for seat in reviewers):
        _conclude(tx, made, "inconclusive")
    return made


def _with_its_area(tx: Tx, handle: str) -> tuple[str, ...]:
    area = tx.chart.area_of(handle)
    return area.seats if area else (handle,)


def load(tx: Tx, written: str | int) -> Round:
    number = number_of("review", str(written))
    if (row := None if number is None else tx.one(_BY_ID, id=number)) is None:
        raise NotFound(no_such("review", written))
    return Round(*row)


def on_item(tx: Tx, item_id: int) -> list[Round]:
    """The latest, newest first."""
    return [Round(*row) for row in tx.all(_LATEST, item=item_id)]


def _asks(tx: Tx, found: Round) -> list[Ask]:
    put = records.load_all(tx, [row.id for row in tx.all(_ASKS, id=found.id)])
    return [each for each in put if not each.replaced_by]


def _vote(ask: Ask) -> Vote:
    if ask.status == "answered":
        return "pass" if ask.choice == "pass" else "fail"
    return "open" if ask.status == "open" else "left_out"


def check_own_work(tx: Tx, ask: Ask, seat: str) -> None:
    if seat in json.loads(load(tx, ask.round_id or 0).authors):
        raise Refusal("own_work", f"{seat} did this work, and nobody reviews their own. Another seat must.")


def check_reviewer(tx: Tx, ask: Ask, seat: str) -> None:
    """Before a review is answered by that seat, or passed on to it."""
    check_own_work(tx, ask, seat)
    found = load(tx, ask.round_id or 0)
    others = [
        each.ended_by if each.status == "answered" else each.asked
        for each in _asks(tx, found)
        if each.id != ask.id
    ]
    if seat == HUMAN or seat in others:
        raise Invalid([Fault(("to",), f"A review goes to one seat that is not yet in {found.ref}.")])


def count(tx: Tx, ask: Ask, call_off: Callable[[Ask, str], object]) -> None:
    """After one of its asks has ended."""
    found = load(tx, ask.round_id or 0)
    if found.status != "open":
        return
    put = _asks(tx, found)
    if (status := result([_vote(each) for each in put], found.quorum)) != "open":
        tx.update(rounds, found.id, status=status)
        for each in put:
            if each.status == "open":
                call_off(each, f"{found.ref} has passed without it.")
        _conclude(tx, found, status)


def _conclude(tx: Tx, found: Round, status: Result) -> None:
    found.status, item = status, items.load(tx, found.item_id)
    tx.update(rounds, found.id, status=status)
    events.log(tx, f"review_{status}", found.seat, about=found.ref)
    news = view(tx, found).message
    if found.is_a_gate:
        record.tell(tx, item, None, bare(news))
    if found.opens_the_gate:
        progress.set_done(tx, item, found.seat)
    # To wake an agent for a pass that nobody asked about would start another turn, and so another round.
    is_awaited = found.trigger in ("goal_complete", "request")
    streak = (
        0 if is_awaited or status == "passed" else int(facts.recall(tx, f"unpassed {found.seat}") or 0) + 1
    )
    facts.remember(tx, f"unpassed {found.seat}", str(streak))
    if streak == tx.chart.limits.agent_hops + 1:
        notices.alert(
            tx, f"{streak} rounds in a row have not passed {found.seat}, so they no longer wake it. {news}"
        )
    if is_awaited or 0 < streak <= tx.chart.limits.agent_hops:
        notices.wake(tx, found.seat, "review", news, found.ref, item.id, found.run)
    if status == "inconclusive" and found.is_a_gate:
        notices.alert(tx, news, [seat for seat in tx.chart.maintainers if seat != found.seat])
    tx.signal(("ended", found.ref))


def reopen(tx: Tx, ask: Ask) -> None:
    """Before a review is taken back. Its round is open again, and so is an item that it had closed."""
    found = load(tx, ask.round_id or 0)
    later = [each for each in on_item(tx, found.item_id) if each.id > found.id and each.is_a_gate]
    if found.is_a_gate and later:
        raise Refusal(
            "superseded", f"{later[0].ref} has taken the place of {found.ref}, so that review stands."
        )
    if found.opens_the_gate:
        progress.set_done(tx, ask.item, ask.ended_by or "", is_done=False)
    tx.update(rounds, found.id, status="open")
    for called_off in (each for each in _asks(tx, found) if each.status == "withdrawn"):
        asking.file(tx, again := replace(records.reopened(tx, called_off), replaces=None))
        records.change(tx, called_off, replaced_by=again.id)


def view(tx: Tx, found: Round) -> RoundView:
    reviews = [
        Review(
            seat=each.ended_by if each.status == "answered" and each.ended_by else each.asked,
            ask_id=each.ref,
            vote=_vote(each),
            reason=each.reply,
        )
        for each in _asks(tx, found)
    ]
    own = "They did the work."
    reviews += [
        Review(seat=seat, ask_id=None, vote="left_out", reason=own) for seat in json.loads(found.excused)
    ]
    return RoundView(
        id=found.ref,
        message="\n".join([_headline(found), *map(_line, reviews)]),
        item=f"item-{found.item_id}",
        team=found.team,
        trigger=found.trigger,
        gates=found.is_a_gate,
        quorum=found.quorum,
        status=found.status,
        reviews=reviews,
    )


def _headline(found: Round) -> str:
    state = {"open": "is open", "inconclusive": "is inconclusive: every reviewer was left out"}
    then = "It only advises."
    if found.is_a_gate and found.status == "open":
        then = "The item is done once it passes."
    elif found.is_a_gate:
        then = (
            "The item is done."
            if found.opens_the_gate
            else "The item is not done; claim it again when it is."
        )
    return f"{found.ref} of item-{found.item_id} {state.get(found.status, found.status)}. {then}"


def _line(review: Review) -> str:
    did = {"open": "has yet to answer", "pass": "passes it", "fail": "fails it", "left_out": "is left out"}
    return (
        f"- {review.seat} {did[review.vote]}{f': {clip(flat(review.reason), 1000)}' if review.reason else ''}"
    )
