"""Outbox work on chat surfaces: posting, updating cards, and reading outcomes back."""

from sayso.delivery.errand import Errand
from sayso_core import outbox, promises
from sayso_core.asks import records, wording
from sayso_core.chat import cards
from sayso_core.messages import Message
from sayso_core.outbox import Job
from sayso_core.ports import Blocked, Place, Receipt, Setback
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Post, ReadBack, Refresh

_MAX_VERIFY_ATTEMPTS = 30


async def carry_out(errand: Errand) -> None:
    match task := errand.job.task:
        case Post():
            await _post(errand, task)
        case Refresh():
            await _refresh(errand, task)
        case ReadBack():
            await _read_back(errand, task)


def set_back(tx: Tx, job: Job, setback: Setback) -> bool:
    """Shows a setback on the promises that it holds up. Returns whether a promise has reported it."""
    task = job.task
    if isinstance(task, ReadBack) and task.goal == "verify" and job.ask_id:
        promises.unverified(tx, records.load(tx, job.ask_id), str(setback))
    if not isinstance(setback, Blocked):
        return False
    stepping_in = isinstance(task, ReadBack) and task.goal == "take_over"
    held_up = task.keeps if isinstance(task, Post) else [job.ask_id] if stepping_in and job.ask_id else []
    for ask_id in held_up:
        promises.failed(tx, records.load(tx, ask_id), str(setback))
    return bool(held_up)


async def _post(errand: Errand, task: Post) -> None:
    surface = errand.services.surfaces[task.place.surface]
    marker = errand.job.marker(errand.store.installation.id, task.purpose, task.seat)

    async def look(since: float) -> Receipt | None:
        heard = await surface.read_since(task.bot, task.place, since)
        return next((message.receipt for message in heard if message.own and message.marker == marker), None)

    if receipt := await errand.landed(look):
        await errand.finish(lambda tx: _posted(tx, errand, task, receipt, None))
        return
    message = await errand.store.run(lambda tx: _content(tx, errand, task))
    if message is None:
        await errand.finish()
        return
    try:
        if task.for_person and not await surface.includes(task.bot, task.place, task.for_person):
            raise Blocked(f"{task.for_person} is not in that channel.")
        made = await surface.post(task.bot, task.place, message, marker)
    except Blocked:
        if task.for_person is None:
            raise
        direct = {"place": Place(task.place.surface, person=task.for_person), "for_person": None}
        await errand.store.run(lambda tx: outbox.redirect(tx, errand.job, task.model_copy(update=direct)))
    else:
        await errand.finish(lambda tx: _posted(tx, errand, task, made, message))


def _content(tx: Tx, errand: Errand, task: Post) -> Message | None:
    """None for an outcome that was taken back, or that the agent has posted itself meanwhile."""
    if task.purpose == "outcome" and promises.of(errand.ask(tx)).status not in promises.UNDELIVERED:
        return None
    return task.message or wording.card(tx, errand.ask(tx))


def _posted(tx: Tx, errand: Errand, task: Post, receipt: Receipt, shown: Message | None) -> None:
    if task.purpose == "card":
        cards.posted(tx, errand.ask(tx), cards.Copy(bot=task.bot, place=task.place, receipt=receipt), shown)
    for ask_id in task.keeps:
        promises.sent(tx, records.load(tx, ask_id), receipt)


async def _refresh(errand: Errand, task: Refresh) -> None:
    stale = await errand.store.run(lambda tx: cards.stale(tx, errand.ask(tx), task.card_id))
    if stale is None:
        await errand.finish()
        return
    copy, message = stale
    await errand.services.surfaces[task.place.surface].update(task.bot, copy.receipt, message)
    await errand.finish(lambda tx: cards.refreshed(tx, task.card_id, message))


async def _read_back(errand: Errand, task: ReadBack) -> None:
    ask = await errand.store.run(errand.ask)
    promise = promises.of(ask)
    moot = promise.status not in promises.UNDELIVERED or (task.goal == "take_over" and promise.post_id)
    if moot and task.goal != "retract":
        await errand.finish()
        return
    heard = await errand.services.readers[task.place.surface].read_since(
        task.bot, task.place, promises.look_from(ask)
    )
    if task.goal != "verify":
        act = promises.take_over if task.goal == "take_over" else promises.retract
        await errand.finish(lambda tx: act(tx, errand.ask(tx), heard))
    elif await errand.store.run(lambda tx: promises.judge(tx, errand.ask(tx), heard)):
        if errand.job.attempts < _MAX_VERIFY_ATTEMPTS:
            raise Setback("The read-back did not find it in the channel.")
        await errand.finish()
    else:
        await errand.finish()
