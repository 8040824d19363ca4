"""The turn hold: an agent cannot finish while it owes a channel an outcome."""

import asyncio
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import bindparam, select

from sayso_core import inbox, items, occasions, progress, promises, runs
from sayso_core.areas import handoffs
from sayso_core.asks import records
from sayso_core.asks.forms import Body, Reference
from sayso_core.asks.records import Ask
from sayso_core.callers import Caller
from sayso_core.inputs import Form, Required, at_most
from sayso_core.items import Item
from sayso_core.ports import Heard, Place, Services, Setback
from sayso_core.refusals import Refusal
from sayso_core.storage import tables
from sayso_core.storage.transaction import Tx
from sayso_core.teams import triggers

_LOOK_SECONDS = 5
_held = tables.promises.c
_HOLDING = (
    select(_held.id)
    .where(_held.seat == bindparam("seat"), _held.status.in_(("owed", "sent")))
    .where(_held.held_until > bindparam("now"), runs.falls_to_caller(_held.run))
    .order_by(_held.id)
)


class FinishForm(Form):
    item: Reference = Field(None, description="The item that this turn was on.")
    changed: list[Annotated[Required, at_most(1024)]] = Field(
        [], max_length=2000, description="Files changed."
    )
    summary: Body = None
    unless_finished: bool = Field(
        False, description="For hooks: the agent may have finished this turn itself."
    )


class Finished(inbox.Inbox):
    notice: str | None = None


class Owed(BaseModel):
    ask_id: str
    surface: str
    channel: str
    status: str
    line: str


def holding(tx: Tx, caller: Caller) -> list[Ask]:
    return [records.load(tx, row.id) for row in tx.all(_HOLDING, now=tx.now, **runs.of(tx, caller))]


def finish_turn(tx: Tx, caller: Caller, form: FinishForm) -> Finished:
    """End your turn. Refused while you owe a channel an outcome; otherwise hands over any unread wakes."""
    item = progress.find(tx, caller, form.item) if form.item else None
    if not (left := unkept(tx, caller)):
        return finished(tx, caller, _counted(tx, caller, item, form))
    tx.keep()
    raise Refusal(
        "turn_held",
        " ".join(["Your turn cannot finish yet.", *map(next_step, left)]),
        owed=[owed(ask).model_dump() for ask in left],
        wakes=inbox.unread(tx, caller).model_dump(mode="json")["wakes"],
    )


def _counted(tx: Tx, caller: Caller, item: Item | None, form: FinishForm) -> str | None:
    """A spawned run's turn is counted and reviewed as its program exits."""
    mark = ("turn finished", caller.handle, caller.run)
    is_counted = caller.spawn or (form.unless_finished and occasions.happened(tx, *mark))
    (occasions.forget if form.unless_finished else occasions.first_time)(tx, *mark)
    if is_counted:
        return None
    held = [
        each
        for each in handoffs.live_for(tx, caller.handle)
        if (each.seat, each.status) == (caller.handle, "accepted")
    ]
    item = item or (items.load(tx, held[0].item_id) if len(held) == 1 else None)
    return triggers.turn_ended(tx, caller, item, form.changed, form.summary)


def unkept(tx: Tx, caller: Caller) -> list[Ask]:
    held = holding(tx, caller)
    heard = _look(tx, caller, held) if held else {}
    return [ask for ask in held if promises.judge(tx, ask, heard.get(promises.of(ask).place, []))]


def finished(tx: Tx, caller: Caller, notice: str | None = None) -> Finished:
    unread = inbox.unread(tx, caller)
    return Finished(wakes=unread.wakes, more=unread.more, notice=notice)


def _look(tx: Tx, caller: Caller, held: list[Ask]) -> dict[Place, list[Heard]]:
    """The agent may have posted with its own tools, so each channel is read once before refusing."""
    earliest = sorted(held, key=promises.look_from, reverse=True)
    looks = {
        promises.of(ask).place: (promises.reader_of(tx, ask), promises.look_from(ask)) for ask in earliest
    }

    async def fetch(services: Services) -> dict[Place, list[Heard]]:
        heard = {}
        for place, (bot, since) in looks.items():
            with suppress(Setback, TimeoutError):
                async with asyncio.timeout(_LOOK_SECONDS):
                    heard[place] = await services.readers[place.surface].read_since(bot, place, since)
        return heard

    return caller.learn("outcomes", fetch)


def next_step(ask: Ask) -> str:
    promise = promises.of(ask)
    call = f"POST /v1/asks/{ask.ref}/inform?wait=30 (`sayso inform {ask.ref}`)"
    if promise.post_id is None:
        return f"You owe #{promise.channel} on {promise.surface} the outcome of {ask.ref}: call {call}."
    return f"The outcome of {ask.ref} is not yet verified in #{promise.channel}: {call} waits for that."


def owed(ask: Ask) -> Owed:
    promise = promises.of(ask)
    return Owed(
        ask_id=ask.ref,
        surface=promise.surface,
        channel=promise.channel,
        status=promise.status,
        line=ask.outcome_line,
    )
