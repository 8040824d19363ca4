"""What each page shows. These are operations, so a page sees only what its seat may."""

from dataclasses import dataclass

from sayso_core import events, item_status, items
from sayso_core.asks import reading, records, wording
from sayso_core.asks.answering import may_answer
from sayso_core.asks.forms import ListForm, OneAsk
from sayso_core.asks.records import Ask
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN, WEB
from sayso_core.chat import channels
from sayso_core.inputs import Form
from sayso_core.messages import Message
from sayso_core.operations import Operation
from sayso_core.paging import Cursor
from sayso_core.ports import Place
from sayso_core.storage.transaction import Tx
from sayso_core.tracker.wording import about_the_gap

Contents = dict[str, object]
_PAGE = 50


@dataclass(frozen=True)
class Card:
    ask: Ask
    message: Message
    as_put: Message | None
    may_answer: bool
    may_take_back: bool
    may_withdraw: bool


class HomeForm(Form):
    cursor: Cursor = None


def _card(tx: Tx, caller: Caller, ask: Ask) -> Card:
    is_open = ask.status == "open"
    return Card(
        ask,
        wording.card(tx, ask),
        as_put=None if is_open else wording.as_put(tx, ask),
        may_answer=is_open and may_answer(tx, caller, ask),
        may_take_back=ask.status == "answered" and ask.ended_by == caller.handle and not ask.replaced_by,
        may_withdraw=is_open and ask.asker == caller.handle,
    )


def _frame(tx: Tx, caller: Caller) -> Contents:
    return {"me": caller.handle, "channels": tx.chart.channels, "seats": [*tx.chart.seats, HUMAN]}


def home(tx: Tx, caller: Caller, form: HomeForm) -> Contents:
    waiting = reading.put_to(tx, caller, "open", _PAGE, form.cursor)
    return _frame(tx, caller) | {
        "cards": [_card(tx, caller, ask) for ask in waiting],
        "next": waiting[-1].id if len(waiting) == _PAGE else None,
        "notices": channels.read_web(tx, Place.direct(WEB, caller.handle), 10, None).messages[::-1],
        "recent": reading.page(tx, caller, ListForm(limit=10))[0],
    }


def ask(tx: Tx, caller: Caller, form: OneAsk) -> Contents:
    found = records.named(tx, caller, form.id)
    return _frame(tx, caller) | {"card": _card(tx, caller, found), "events": events.of_ask(tx, found.id)}


def item(tx: Tx, caller: Caller, form: ListForm) -> Contents:
    found = items.named(tx, caller, form.item or "")
    asks, cursor = reading.page(tx, caller, form)
    cards = [
        _card(tx, caller, each) for each in (*asks, *records.load_all(tx, items.escalated_to(tx, found)))
    ]
    unowned = next((card.ask for card in cards if card.ask.escalated and card.ask.status == "open"), None)
    advice = about_the_gap(tx, unowned).blocks if unowned and found.gap else ()
    return _frame(tx, caller) | {
        "item": item_status.view(tx, found),
        "cards": cards,
        "advice": advice,
        "next": cursor,
    }


def channel(tx: Tx, caller: Caller, form: channels.ReadForm) -> Contents:
    page = channels.read_channel(tx, caller, form)
    asks = [records.named(tx, caller, message.ask_id) for message in page.messages if message.ask_id]
    cards = {each.ref: _card(tx, caller, each) for each in asks}
    return _frame(tx, caller) | {"channel": form.channel, "page": page, "cards": cards}


HOME, ASK, ITEM, CHANNEL = Operation(home), Operation(ask), Operation(item), Operation(channel)
