"""Everything that a seat can do. Each entry point offers these, and holds no rules of its own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar, get_type_hints

from pydantic import BaseModel

from sayso_core import (
    briefs,
    deliveries,
    escalations,
    inbox,
    item_status,
    items,
    promises,
    seats,
    turns,
    work,
)
from sayso_core.areas import delegations, handoffs, history
from sayso_core.areas import records as areas
from sayso_core.asks import answering, asking, checks, reading
from sayso_core.asks.views import AskView
from sayso_core.callers import Caller
from sayso_core.chat import channels
from sayso_core.drafts import composing, deciding
from sayso_core.drafts import records as drafts
from sayso_core.drafts.records import Draft
from sayso_core.inputs import Form, Loose
from sayso_core.notes.reading import list_notes
from sayso_core.progress import ItemView
from sayso_core.refusals import Fault
from sayso_core.reports import decisions, roster, standup, stats, status, threads
from sayso_core.spawning import ending, phases, starting, watching
from sayso_core.spawning import records as spawned
from sayso_core.storage.transaction import Tx
from sayso_core.teams import rounds, switching, triggers

F = TypeVar("F", bound=Form)
R = TypeVar("R")


@dataclass(frozen=True)
class Operation(Generic[F, R]):
    """`run` says the rest: its name, its docstring, the form that it takes and the reply that it gives.

    `check` finds the faults that the form cannot. `replay` answers a repeated Idempotency-Key, given the id
    of what the first call made; an operation without one is harmless to run again.
    """

    run: Callable[[Tx, Caller, F], R]
    writes: bool = False
    check: Callable[[Tx, Caller, Loose], Iterable[Fault]] | None = None
    replay: Callable[[Tx, Caller, F, str], R] | None = None
    is_limited: bool = True  # Otherwise it needs neither the rate limit nor an idempotency key.

    @property
    def name(self) -> str:
        return self.run.__name__

    @property
    def summary(self) -> str:
        return self.run.__doc__ or ""

    @cached_property
    def form(self) -> type[F]:
        form: type[F] = get_type_hints(self.run)["form"]
        return form

    @property
    def reply(self) -> type[BaseModel]:
        reply: type[BaseModel] = get_type_hints(self.run)["return"]
        return reply


def _same_ask(tx: Tx, caller: Caller, form: Any, made: str) -> AskView:
    return reading.as_it_stands(tx, caller, made)


def _same_draft(tx: Tx, caller: Caller, form: Any, made: str) -> Draft:
    draft = drafts.load(tx, int(made))
    assert draft is not None
    return draft


def _same_item(tx: Tx, caller: Caller, form: Any, made: str) -> ItemView:
    return item_status.view(tx, items.named(tx, caller, made))


def _same_handoff(tx: Tx, caller: Caller, form: Any, made: str) -> areas.HandoffView:
    return areas.handoff_view(tx, caller.handle, areas.handoff(tx, made))


def _same_delegation(tx: Tx, caller: Caller, form: Any, made: str) -> areas.DelegationView:
    return areas.delegation_view(tx, areas.delegation(tx, caller.handle, made))


def _same_team(tx: Tx, caller: Caller, form: Any, made: str) -> switching.TeamView:
    return switching.get_team(tx, caller, form)


def _same_step(tx: Tx, caller: Caller, form: Any, made: str) -> starting.Step:
    return starting.step(tx, ending.controlled(tx, caller, made) if made else None)


ASK = Operation(asking.ask, True, checks.ask_faults, _same_ask)
ASK_ONCE = Operation(asking.ask_once, True, checks.ask_faults, _same_ask)
ANSWER = Operation(answering.answer, True, answering.answer_faults, _same_ask)
DECLINE = Operation(answering.decline, True, None, _same_ask)
WITHDRAW = Operation(answering.withdraw, True, None, _same_ask)
REASSIGN = Operation(answering.reassign, True, answering.reassign_faults, _same_ask)
TAKE_BACK = Operation(answering.take_back, True, None, _same_ask)
INFORM = Operation(
    promises.inform, True, None, lambda tx, caller, form, _: promises.awaited(tx, caller, form)
)
ACKNOWLEDGE = Operation(inbox.acknowledge, True)
FINISH_TURN = Operation(turns.finish_turn, True, None, lambda tx, caller, form, _: turns.finished(tx, caller))
POST_MESSAGE = Operation(channels.post_message, True, None, channels.posted_as)
DRAFT = Operation(composing.draft, True, composing.draft_faults)
REQUEST_DRAFT = Operation(deciding.request_draft, True, None, _same_draft)

GET_ASK = Operation(reading.get_ask)
LIST_ASKS = Operation(reading.list_asks)
LIST_ESCALATIONS = Operation(escalations.list_escalations)
HISTORY = Operation(reading.history)
READ_INBOX = Operation(inbox.read_inbox)
READ_CHANNEL = Operation(channels.read_channel)
GET_ITEM = Operation(item_status.get_item)
LIST_NOTES = Operation(list_notes)
BRIEF = Operation(briefs.brief)
MY_WORK = Operation(work.my_work)
ROUTE = Operation(seats.route, False, seats.route_faults)
ME = Operation(seats.me)

CREATE_ITEM = Operation(item_status.create_item, True, None, _same_item)
HAND_OFF = Operation(handoffs.hand_off, True, handoffs.handoff_faults, _same_handoff)
ACCEPT_HANDOFF = Operation(handoffs.accept_handoff, True, None, _same_handoff)
REJECT_HANDOFF = Operation(handoffs.reject_handoff, True, None, _same_handoff)
WITHDRAW_HANDOFF = Operation(handoffs.withdraw_handoff, True, None, _same_handoff)
CLOSE_HANDOFF = Operation(handoffs.close_handoff, True, None, _same_handoff)
GET_HANDOFF = Operation(handoffs.get_handoff)
LIST_HANDOFFS = Operation(handoffs.list_handoffs)
HANDOFF_HISTORY = Operation(history.handoff_history)
DELEGATE = Operation(delegations.delegate, True, None, _same_delegation)
REPORT_DELEGATION = Operation(delegations.report_delegation, True, None, _same_delegation)
END_DELEGATION = Operation(delegations.end_delegation, True, None, _same_delegation)

GET_TEAM = Operation(switching.get_team, False, switching.target_faults)
BIND_TEAM = Operation(switching.bind_team, True, switching.target_faults, _same_team)
OVERRIDE_MEMBER = Operation(switching.override_member, True, switching.target_faults, _same_team)
SYNC_TEAM = Operation(switching.sync_team, True, switching.target_faults, _same_team)
REQUEST_REVIEW = Operation(
    triggers.request_review, True, None, lambda tx, caller, form, made: rounds.view(tx, rounds.load(tx, made))
)
CLAIM_DONE = Operation(
    triggers.claim_done, True, None, lambda tx, caller, form, made: triggers.claim_as_it_stands(tx, made)
)
GET_REVIEW = Operation(triggers.get_review)

ESTIMATE_ITEM = Operation(item_status.estimate_item, True, None, _same_item)
GET_PHASE = Operation(phases.get_phase)
ADVANCE_PHASE = Operation(
    phases.advance_phase,
    True,
    None,
    lambda tx, caller, form, _: phases.get_phase(tx, caller, phases.PhaseForm()),
)
START_RUN = Operation(starting.start_run, True, None, _same_step)
NEXT_RUN = Operation(starting.next_run, True, None, _same_step)
END_TURN = Operation(ending.end_turn, True, None, _same_step)
RENEW_RUN = Operation(ending.renew_run, True, is_limited=False)
STOP_RUN = Operation(
    ending.stop_run, True, None, lambda tx, caller, form, made: spawned.view(tx, spawned.run(tx, made))
)
AWAIT_WORK = Operation(starting.await_work)
LIST_RUNS = Operation(watching.list_runs)
CHECK_FENCE = Operation(watching.check_fence, True, is_limited=False)

STANDUP = Operation(standup.standup)
THREADS = Operation(threads.threads)
ROSTER = Operation(roster.roster)
STATUS = Operation(status.status)
STATS = Operation(stats.stats)
DECISION_LOG = Operation(decisions.decision_log)
LIST_DELIVERIES = Operation(deliveries.list_deliveries)
RETRY_DELIVERY = Operation(deliveries.retry_delivery, True)

# What a card offers, by the name that buttons, dialogs and forms use.
ACTIONS: dict[str, Operation[Any, AskView]] = {
    "answer": ANSWER,
    "decline": DECLINE,
    "reassign": REASSIGN,
    "withdraw": WITHDRAW,
    "take-back": TAKE_BACK,
}
DRAFT_ACTIONS: dict[str, Operation[Any, Draft]] = {
    "confirm": Operation(deciding.confirm_draft, True, None, _same_draft),
    "edit": Operation(deciding.edit_draft, True, None, _same_draft),
    "cancel": Operation(deciding.cancel_draft, True, None, _same_draft),
}
