"""What the pages with cards show. These are operations, so a page sees only what its seat may."""

from contextlib import suppress
from dataclasses import dataclass

from sayso.web import timeline
from sayso_core import escalations as queue
from sayso_core import item_status, items, progress
from sayso_core.areas import handoffs
from sayso_core.areas import records as areas
from sayso_core.asks import reading, records, wording
from sayso_core.asks.answering import may_answer
from sayso_core.asks.forms import ListForm, OneAsk
from sayso_core.asks.records import Ask
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN, WEB
from sayso_core.chat import channels
from sayso_core.inputs import Form
from sayso_core.messages import Message
from sayso_core.paging import Cursor, Limit
from sayso_core.ports import Place
from sayso_core.refusals import NotFound
from sayso_core.reports import status
from sayso_core.storage.transaction import Tx
from sayso_core.teams import rounds
from sayso_core.tracker.wording import about_the_gap

Contents = dict[str, object]
_PAGE = 20


@dataclass(frozen=True)
class Card:
    ask: Ask
    message: Message
    as_put: Message | None
    may_answer: bool
    may_take_back: bool
    may_withdraw: bool


class QueueForm(Form):
    cursor: Cursor = None
    done: str | None = None  # The ask that was just dealt with.


class ItemForm(ListForm):
    limit: Limit = _PAGE


def frame(tx: Tx, caller: Caller) -> Contents:
    waiting = len(reading.put_to(tx, caller, "open", _PAGE + 1))
    return {
        "me": caller.handle,
        "is_maintainer": caller.handle in tx.chart.maintainers,
        "channels": tx.chart.channels,
        "seats": [*tx.chart.seats, HUMAN],
        "waiting": waiting if waiting <= _PAGE else f"{_PAGE}+",
        "status": status.status(tx, caller, status.StatusForm()),
        "now": tx.now,
    }


def inbox(tx: Tx, caller: Caller, form: QueueForm) -> Contents:
    waiting = reading.put_to(tx, caller, "open", _PAGE + 1, form.cursor)
    held = [each for each in handoffs.live_for(tx, caller.handle) if each.seat == caller.handle]
    mine = ListForm(status="open", asked_by=caller.handle, limit=10)
    return frame(tx, caller) | {
        "done": _done(tx, caller, form, waiting),
        "cards": [_card(tx, caller, ask) for ask in waiting[:_PAGE]],
        "next": waiting[_PAGE - 1].id if len(waiting) > _PAGE else None,
        "handoffs": [areas.handoff_view(tx, caller.handle, each) for each in held],
        "mine": reading.page(tx, caller, mine)[0],
        "notices": channels.read_web(tx, Place.direct(WEB, caller.handle), 5, None).messages[::-1],
    }


def asks(tx: Tx, caller: Caller, form: ListForm) -> Contents:
    found, cursor = reading.listed(tx, caller, form)
    return frame(tx, caller) | {"asks": found, "next": cursor, "form": form}


def ask(tx: Tx, caller: Caller, form: OneAsk) -> Contents:
    found = records.named(tx, caller, form.id)
    return frame(tx, caller) | {"card": _card(tx, caller, found), "steps": list(timeline.steps(tx, found))}


def escalations(tx: Tx, caller: Caller, form: QueueForm) -> Contents:
    listed = queue.list_escalations(tx, caller, queue.QueueForm(limit=_PAGE, cursor=form.cursor))
    found = [records.named(tx, caller, each.id) for each in listed.escalations]
    return frame(tx, caller) | {
        "done": _done(tx, caller, form, found),
        "cards": [_card(tx, caller, each) for each in found],
        "next": listed.next,
        "gaps": listed.gaps,
    }


def item(tx: Tx, caller: Caller, form: ItemForm) -> Contents:
    found = items.named(tx, caller, form.item or "")
    own, cursor = reading.page(tx, caller, form)
    joined = records.load_all(tx, [] if form.cursor else items.escalated_to(tx, found, _PAGE))
    shown = [*own, *(each for each in joined if each.visible_to(tx.chart, caller.handle))]
    unowned = next((each for each in shown if each.escalated and each.status == "open"), None)
    return frame(tx, caller) | {
        "item": item_status.view(tx, found),
        "issue": found.number,
        "body": progress.of(tx, found).body,
        "handoffs": [
            areas.handoff_view(tx, caller.handle, each) for each in areas.on_item(tx, found.id)[-_PAGE:]
        ],
        "reviews": [rounds.view(tx, each) for each in rounds.on_item(tx, found.id)[:5]],
        "cards": [_card(tx, caller, each) for each in shown],
        "advice": about_the_gap(tx, unowned).blocks if unowned and found.gap else (),
        "next": cursor,
    }


def channel(tx: Tx, caller: Caller, form: channels.ReadForm) -> Contents:
    page = channels.read_channel(tx, caller, form.model_copy(update={"limit": min(form.limit, 50)}))
    found = [records.named(tx, caller, message.ask_id) for message in page.messages if message.ask_id]
    cards = {each.ref: _card(tx, caller, each) for each in found}
    return frame(tx, caller) | {"channel": form.channel, "posts": page, "cards": cards}


def _card(tx: Tx, caller: Caller, ask: Ask) -> Card:
    is_open = ask.status == "open"
    return Card(
        ask,
        wording.card(tx, ask),
        as_put=None if is_open else wording.as_put(tx, ask),
        may_answer=is_open and may_answer(tx, caller, ask),
        may_take_back=ask.status == "answered" and ask.ended_by == caller.handle and not ask.replaced_by,
        may_withdraw=is_open and ask.asker == caller.handle and not ask.round_id,
    )


def _done(tx: Tx, caller: Caller, form: QueueForm, listed: list[Ask]) -> Ask | None:
    with suppress(NotFound):
        if form.done and all(each.ref != form.done for each in listed):
            return records.named(tx, caller, form.done)
    return None
