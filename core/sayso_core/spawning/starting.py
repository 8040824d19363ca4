"""The operations that start a run: on an item, or on whatever is next in a seat's inbox."""

from pydantic import BaseModel, Field

from sayso_core import inbox, items, notices, occasions, progress
from sayso_core.asks.forms import Body
from sayso_core.callers import Caller, Wait
from sayso_core.chart import Seat
from sayso_core.chart.runtimes import Grant
from sayso_core.inputs import Form, Name
from sayso_core.items import Item
from sayso_core.progress import ItemRef
from sayso_core.refusals import Fault, Forbidden, Invalid, Refusal
from sayso_core.spawning import admission, gathering, prompts, records, replying
from sayso_core.spawning.admission import Terms
from sayso_core.spawning.gathering import Batch
from sayso_core.spawning.prompts import Turn
from sayso_core.spawning.records import Piece, Run, RunView
from sayso_core.storage.transaction import Tx

_RETRY_SECONDS = 60


class WorkerForm(Form):
    cooperative: bool = Field(False, description="Allow read-only on a runtime that cannot enforce it.")
    pull_requests: bool = Field(False, description="Have it push, and open a pull request.")


class SpawnForm(WorkerForm):
    seat: Name
    item: ItemRef
    task: Body = None
    grant: Grant | None = None


class ReadyForm(Form):
    wait: Wait = 0


class Step(BaseModel):
    """`turn` is null once the run has ended, and all are null if there was nothing to start."""

    id: str | None
    run: RunView | None
    turn: Turn | None


class Ready(BaseModel):
    ready: bool
    wip: int | None


def step(tx: Tx, run: Run | None) -> Step:
    if run is None:
        return Step(id=None, run=None, turn=None)
    return Step(
        id=run.ref, run=records.view(tx, run), turn=prompts.turn(tx, run) if run.status == "live" else None
    )


def start_run(tx: Tx, caller: Caller, form: SpawnForm) -> Step:
    """Admit one run of a seat on an item. Its caller starts the program."""
    if (seat := tx.chart.seats.get(form.seat)) is None:
        raise Invalid([Fault(("seat",), tx.chart.no_such_seat(form.seat))])
    admission.may_start(tx, caller, seat)
    item, terms = (
        progress.find(tx, caller, form.item),
        Terms(form.grant or seat.work.grant, form.cooperative, form.pull_requests),
    )
    piece = records.piece_on(tx, seat.handle, item.ref)
    admission.check_grant(tx, caller, seat, terms)
    admission.check_work(tx, seat, item)
    admission.check_room(tx, seat, piece, item)
    piece = piece or records.new_piece(tx, seat.handle, item.ref, item.id, None)
    bound = "reading" if terms.grant == "ro" else None
    records.change(tx, piece, task=form.task or piece.task, crashes=0, bound=bound)
    progress.take_up(tx, item, seat.channel)
    return step(tx, admission.admit(tx, caller, seat, piece, terms, form.task, []))


def await_work(tx: Tx, caller: Caller, form: ReadyForm) -> Ready:
    """Say whether `next_run` has anything to start. With `wait`, the reply comes as soon as it has."""
    if not (ready := bool(_startable(tx, caller))):
        caller.wait(tx, ("inbox", caller.handle), form.wait, lambda tx, caller: await_work(tx, caller, form))
    return Ready(ready=ready, wip=caller.seat.work.wip)


def next_run(tx: Tx, caller: Caller, form: WorkerForm) -> Step:
    """Admit a run of your own seat, on the oldest piece of work in its inbox that may start."""
    seat, startable = caller.seat, _startable(tx, caller)
    usual = Terms(seat.work.grant, form.cooperative, form.pull_requests)
    admission.check_grant(tx, caller, seat, usual)
    for batch in startable:
        item = items.load(tx, batch.item_id) if batch.item_id else None
        # Answering a question is no work on its item, so it needs no estimate, phase or worktree.
        reading = Terms("ro", form.cooperative, False)
        unfit = admission.unfit(tx, seat.work.runtime or "", reading)
        only_answers = batch.bound == "questions" and not unfit
        piece = batch.piece or records.new_piece(tx, seat.handle, batch.topic, batch.item_id, batch.thread)
        try:
            if unfit and batch.bound == "reading":
                raise unfit
            if not only_answers:
                admission.check_work(tx, seat, item)
        except Refusal as refusal:
            _set_aside(tx, seat, piece, batch, refusal)
            continue
        terms = reading if batch.bound and not unfit else usual
        _prepare(tx, seat, piece, batch, item, terms)
        return step(tx, admission.admit(tx, caller, seat, piece, terms, None, batch.ids))
    return step(tx, None)


def _startable(tx: Tx, caller: Caller) -> list[Batch]:
    if caller.spawn:
        raise Forbidden("A run cannot take its seat's other work. Use `sayso spawn` for a run of its own.")
    admission.may_start(tx, caller, caller.seat)
    live, wip = records.live_for(tx, caller.handle), caller.seat.work.wip
    if wip is not None and len(live) >= wip:
        return []
    return [
        batch
        for batch in gathering.batches(tx, caller.seat)
        if not any(records.is_busy(tx, run, batch.piece, batch.item_id) for run in live)
    ]


def _prepare(tx: Tx, seat: Seat, piece: Piece, batch: Batch, item: Item | None, terms: Terms) -> None:
    if item is None and terms.grant == "rw":
        # The title says nothing of the thread, which may be private.
        item = items.create(tx, f"Work by {seat.handle}, from chat", seat.handle, "work", is_local=True)
    records.change(
        tx,
        piece,
        item_id=item and item.id,
        task=piece.task or prompts.described(batch.wakes[0]),
        bound=piece.bound or (batch.bound if piece.task is None and piece.newest == 0 else None),
        set_aside=0,
        until=None,
    )
    claim(tx, piece, batch)


def claim(tx: Tx, piece: Piece, batch: Batch) -> None:
    if batch.thread and piece.thread is None:
        records.change(tx, piece, thread=records.PLACE.dump_json(batch.thread).decode())
    records.change(tx, piece, newest=batch.newest, is_quiet=batch.is_quiet, bound=batch.bound and piece.bound)
    inbox.give_to(tx, piece.name, batch.ids)


def _set_aside(tx: Tx, seat: Seat, piece: Piece, batch: Batch, refusal: Refusal) -> None:
    """The wakes stay, and are tried again, since an estimate or the phase may change."""
    records.change(tx, piece, set_aside=batch.newest, until=tx.now + _RETRY_SECONDS)
    if occasions.first_time(tx, "not admitted", piece.id, refusal.code, batch.newest):
        news = f"{seat.handle} cannot start on this yet. {refusal}"
        if not replying.reply(tx, seat, batch.thread or piece.place, piece, news):
            notices.alert(tx, f"On item-{piece.item_id}: {news}", replying.responsible(tx, seat))
