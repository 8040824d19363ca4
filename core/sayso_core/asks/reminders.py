"""Reminds whoever was asked, three times at most. Silence decides nothing: no timer ends or moves an ask."""

from sqlalchemy import bindparam, select

from sayso_core import events, inbox, notices
from sayso_core.asks import records, wording
from sayso_core.storage.tables import asks
from sayso_core.storage.transaction import Tx
from sayso_core.tracker import record

MAX_REMINDERS = 3
_DUE = select(asks.c.id).where(asks.c.remind_at <= bindparam("now")).order_by(asks.c.remind_at).limit(100)


def remind_due(tx: Tx) -> None:
    for row in tx.all(_DUE, now=tx.now):
        ask = records.load(tx, row.id)
        count = ask.reminders + 1
        again = tx.now + ask.remind_every if ask.remind_every and count < MAX_REMINDERS else None
        records.change(tx, ask, reminders=count, remind_at=again)
        record.check_on(tx, ask.escalation or ask.item)
        events.log(tx, "reminded", None, ask.id, ask.asked)
        if ask.asked in tx.chart.seats and not tx.chart.is_person(ask.asked):
            inbox.wake(tx, ask.asked, "reminder", wording.wake_to_answer(tx, ask), ask.id)
        for person in tx.chart.people_behind(ask.asked):
            if person != ask.asker:
                notices.tell(
                    tx,
                    person,
                    f"{'Reminder' if again else 'Last reminder'}: {wording.waiting(tx, ask)}",
                    ask.asker,
                )
