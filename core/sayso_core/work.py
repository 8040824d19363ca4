"""What is on a seat's plate: what is asked of it, what it waits for, and what it owes."""

from pydantic import BaseModel

from sayso_core import turns
from sayso_core.areas import handoffs, records
from sayso_core.asks import reading
from sayso_core.asks.forms import ListForm, Option
from sayso_core.asks.records import Ask
from sayso_core.callers import Caller
from sayso_core.inputs import Form
from sayso_core.storage.transaction import Tx
from sayso_core.turns import Owed

_LISTED = 50


class WorkForm(Form):
    pass


class OpenAsk(BaseModel):
    id: str
    asker: str
    asked: str
    item: str
    question: str
    options: list[Option] | None


class Work(BaseModel):
    asked_of_you: list[OpenAsk]
    waiting_for: list[OpenAsk]
    owed: list[Owed]
    handoffs: list[str]
    delegations: list[str]


def my_work(tx: Tx, caller: Caller, form: WorkForm) -> Work:
    """List what is asked of you, what you wait for and owe, and your handoffs and delegations."""
    mine = reading.page(tx, caller, ListForm(status="open", asked_by=caller.handle, limit=_LISTED))[0]
    live = [records.handoff_view(tx, caller.handle, each) for each in handoffs.live_for(tx, caller.handle)]
    shares = [records.delegation_view(tx, each) for each in records.given_to(tx, caller.handle)]
    shares += [
        each for handoff in live if handoff.seat == caller.handle for each in handoff.delegations or ()
    ]
    return Work(
        handoffs=[each.message for each in live],
        delegations=[each.message for each in shares],
        asked_of_you=[_open(ask, ask.options or None) for ask in reading.put_to(tx, caller, "open", _LISTED)],
        waiting_for=[_open(ask, None) for ask in mine],
        owed=[turns.owed(ask) for ask in turns.holding(tx, caller)],
    )


def _open(ask: Ask, options: list[Option] | None) -> OpenAsk:
    return OpenAsk(
        id=ask.ref,
        asker=ask.asker,
        asked=ask.asked,
        item=ask.item.ref,
        question=ask.gist,
        options=options,
    )
