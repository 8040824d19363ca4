"""Outbox work on chat surfaces: posting, updating cards, and reading outcomes back."""

import asyncio
from contextlib import suppress

from sayso.delivery import drafts
from sayso.delivery.errand import Errand
from sayso_core import notices, occasions, outbox, promises
from sayso_core.asks import records, wording
from sayso_core.chat import cards, signing_in, waking
from sayso_core.messages import Message
from sayso_core.outbox import Job
from sayso_core.ports import Blocked, Hopeless, Place, Receipt, Setback
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Post, ReadBack, Refresh, Rouse, ShowDraft, Whisper

_MAX_VERIFY_ATTEMPTS = 30
_CONTEXT_SECONDS = 5


async def carry_out(errand: Errand) -> None:
    match task := errand.job.task:
        case Post():
            await _post(errand, task)
        case Refresh():
            await _refresh(errand, task)
        case ReadBack():
            await _read_back(errand, task)
        case Whisper():
            if errand.job.unsure_since is None:
                await errand.services.surfaces[task.place.surface].whisper(
                    task.bot, task.place, task.user, task.text
                )
            await errand.finish()
        case ShowDraft():
            await drafts.carry_out(errand, task)
        case Rouse():
            await _rouse(errand, task)


def set_back(tx: Tx, job: Job, setback: Setback) -> bool:
    """Tells those whom a setback holds up. Returns False if the maintainers should hear of it too."""
    task = job.task
    if isinstance(task, ReadBack) and task.goal == "verify" and job.ask_id:
        promises.unverified(tx, records.load(tx, job.ask_id), str(setback))
    if not isinstance(setback, Blocked) or isinstance(task, Whisper):
        return isinstance(task, Whisper)
    if isinstance(task, Post) and task.purpose == "post" and isinstance(setback, Hopeless) and task.seat:
        notices.alert(tx, f"Your post-{job.id} to {task.place} could not be made. {setback}", [task.seat])
        return True
    person = task.for_person if isinstance(task, Post) else None
    if person and person in tx.chart.seats and job.ask_id and occasions.first_time(tx, "lost card", job.id):
        # The card may be in the channel already, so it cannot be sent again; but the person must know of it.
        notices.tell(tx, person, wording.waiting(tx, records.load(tx, job.ask_id)))
    stepping_in = isinstance(task, ReadBack) and task.goal == "take_over"
    held_up = task.keeps if isinstance(task, Post) else [job.ask_id] if stepping_in and job.ask_id else []
    for ask_id in held_up:
        promises.failed(tx, records.load(tx, ask_id), str(setback))
    return bool(held_up)


async def _post(errand: Errand, task: Post) -> None:
    surface = errand.services.surfaces[task.place.surface]
    marker = errand.job.marker(errand.store.installation.id, task.purpose, task.seat)
    if receipt := await errand.landed(errand.look_in(task.bot, task.place, marker)):
        await errand.finish(lambda tx: _posted(tx, errand, task, receipt, None))
        return
    if task.purpose == "outcome" and not errand.services.is_listening(task.place.surface, task.bot):
        await _look_for_an_own_post(errand, task)
    message = await errand.run(lambda tx: _content(tx, errand, task))
    if message is None:
        await errand.finish()
        return
    try:
        if (
            task.for_person
            and not task.place.person
            and not await surface.includes(task.bot, task.place, task.for_person)
        ):
            raise Blocked(f"{task.for_person} is not in that channel.")
        made = await surface.post(task.bot, task.place, message, marker)
    except Blocked:
        if task.for_person is None:
            raise
        direct = {"place": Place.direct(task.place.surface, task.for_person), "for_person": None}
        await errand.run(lambda tx: outbox.redirect(tx, errand.job, task.model_copy(update=direct)))
    else:
        await errand.finish(lambda tx: _posted(tx, errand, task, made, message))


async def _look_for_an_own_post(errand: Errand, task: Post) -> None:
    """No event would tell of it. A look that fails must not hold the outcome up."""
    since = promises.look_from(await errand.run(errand.ask))
    with suppress(Setback):
        heard = await errand.services.readers[task.place.surface].read_since(task.bot, task.place, since)
        await errand.run(lambda tx: promises.judge(tx, errand.ask(tx), heard))


def _content(tx: Tx, errand: Errand, task: Post) -> Message | None:
    """None for an outcome that was taken back, or that the agent has posted itself meanwhile."""
    if task.purpose == "outcome" and promises.of(errand.ask(tx)).status not in promises.UNDELIVERED:
        return None
    if task.signs_in:
        return signing_in.message(tx, task.place)
    return task.message or wording.card(tx, errand.ask(tx))


def _posted(tx: Tx, errand: Errand, task: Post, receipt: Receipt, shown: Message | None) -> None:
    if task.purpose == "card":
        marker = errand.job.marker(tx.installation.id, task.purpose, task.seat)
        copy = cards.Copy(bot=task.bot, place=task.place, receipt=receipt, marker=marker)
        cards.posted(tx, errand.ask(tx), copy, shown)
    for ask_id in task.keeps:
        promises.sent(tx, records.load(tx, ask_id), receipt)


async def _refresh(errand: Errand, task: Refresh) -> None:
    stale = await errand.run(lambda tx: cards.stale(tx, errand.ask(tx), task.card_id))
    if stale is None:
        await errand.finish()
        return
    copy, message = stale
    await errand.services.surfaces[task.place.surface].update(task.bot, copy.receipt, message, copy.marker)
    await errand.finish(lambda tx: cards.refreshed(tx, task.card_id, message))


async def _rouse(errand: Errand, task: Rouse) -> None:
    """A wake without its context is better than a late one."""
    thread = []
    with suppress(Setback, TimeoutError):
        async with asyncio.timeout(_CONTEXT_SECONDS):
            thread = await errand.services.surfaces[task.place.surface].read_latest(
                task.bot, task.place, 1000
            )
    await errand.finish(lambda tx: waking.rouse(tx, task.seat, task.kind, task.message, thread))


async def _read_back(errand: Errand, task: ReadBack) -> None:
    ask = await errand.run(errand.ask)
    promise = promises.of(ask)
    moot = promise.status not in promises.UNDELIVERED or (task.goal == "take_over" and promise.post_id)
    if moot and task.goal != "retract":
        await errand.finish()
        return
    reader = errand.services.readers[task.place.surface]
    try:
        heard = await reader.read_since(task.bot, task.place, promises.look_from(ask))
    except Blocked:
        if task.goal != "notice":
            raise
        heard = []  # It must not hold up the post behind it.
    if task.goal != "verify":
        act = {"notice": promises.judge, "take_over": promises.take_over, "retract": promises.retract}[
            task.goal
        ]
        await errand.finish(lambda tx: act(tx, errand.ask(tx), heard))
        return
    unproved = await errand.run(lambda tx: promises.judge(tx, errand.ask(tx), heard))
    if unproved and errand.job.attempts < _MAX_VERIFY_ATTEMPTS:
        raise Setback("The read-back did not find it in the channel.")
    await errand.finish()
