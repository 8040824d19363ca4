"""What is on a seat's plate: what is asked of it, what it waits for, and what it owes."""

from pydantic import BaseModel

from sayso_core import turns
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


def my_work(tx: Tx, caller: Caller, form: WorkForm) -> Work:
    """List what is asked of you, what you wait for, and which channels you owe an outcome."""
    mine = reading.page(tx, caller, ListForm(status="open", asked_by=caller.handle, limit=_LISTED))[0]
    return Work(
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
        question=ask.question,
        options=options,
    )
