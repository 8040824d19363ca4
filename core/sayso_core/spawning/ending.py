"""What follows a turn: another turn, a retry, or the run's end. And what follows a worker's death."""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field

from sayso_core import events, inbox, items, notices, runs, tokens, turns
from sayso_core.areas import delegations
from sayso_core.asks import answering
from sayso_core.asks.forms import Body, DeclineForm
from sayso_core.callers import Caller
from sayso_core.chart import Seat
from sayso_core.chat import follows
from sayso_core.inputs import Form, Micros, Required, at_most
from sayso_core.messages import clip
from sayso_core.progress import FailureOrigin
from sayso_core.refusals import Forbidden, Refusal
from sayso_core.spawning import admission, duties, gathering, records, replying, starting
from sayso_core.spawning.admission import Terms
from sayso_core.spawning.records import Piece, Run, RunView, Status
from sayso_core.spawning.starting import Step
from sayso_core.storage.transaction import Tx
from sayso_core.teams import triggers

MAX_CRASHES = 3
Paths = Annotated[list[Annotated[Required, at_most(1024)]], Field(max_length=200)]


class OneRun(Form):
    id: str = Field(description="Such as run-3.")


class EndTurnForm(OneRun):
    outcome: Literal["exited", "crashed", "stopped"]
    origin: FailureOrigin = "infra"
    words: Body = None
    changed: Paths = []
    strayed: Paths = []
    spend: Micros = 0


def controlled(tx: Tx, caller: Caller, written: str) -> Run:
    """A run reports through whoever started it, never for itself."""
    run = records.run(tx, written)
    if caller.handle != run.started_by or (caller.spawn and caller.spawn.id) != run.parent_id:
        raise Forbidden(f"Only the worker that started {run.ref} reports on it.")
    return run


def _live(tx: Tx, run: Run) -> Run:
    is_runnable = run.seat in tx.chart.seats and run.runtime in tx.chart.runtimes
    is_granted = is_runnable and run.grant in ("ro", tx.chart.seats[run.seat].work.grant)
    if run.status != "live":
        raise Refusal("run_ended", f"{run.ref} is over. {run.reason or 'It finished.'}")
    if run.lease_until <= tx.now or not is_granted:
        why = "Its lease has lapsed, or the chart has dropped its seat, runtime or grant."
        raise Refusal("run_ended", f"{run.ref} is over. {why}")
    return run


def renew_run(tx: Tx, caller: Caller, form: OneRun) -> RunView:
    """Renew a run's lease."""
    _renew(tx, run := _live(tx, controlled(tx, caller, form.id)))
    return records.view(tx, run)


def _renew(tx: Tx, run: Run) -> None:
    records.change(tx, run, lease_until=tx.now + tx.chart.limits.worker_lease_seconds)
    runs.seen(tx, run.seat, records.piece(tx, run.piece_id).name, tx.now)


def stop_run(tx: Tx, caller: Caller, form: OneRun) -> RunView:
    """End a run. Its token stops working at once, and its worker then ends the program."""
    run = records.run(tx, form.id)
    if caller.handle not in (run.seat, run.started_by, *tx.chart.maintainers):
        raise Forbidden(f"Only {run.started_by}, who started it, or a maintainer may stop {run.ref}.")
    piece = records.piece(tx, _live(tx, run).piece_id)
    records.change(tx, piece, set_aside=piece.newest, crashes=0)
    _end(tx, run, piece, "stopped", None, f"{caller.handle} stopped it.")
    return records.view(tx, run)


def end_turn(tx: Tx, caller: Caller, form: EndTurnForm) -> Step:
    """Report how a run's program ended, and get its next turn if it has one."""
    run = _live(tx, controlled(tx, caller, form.id))
    seat, piece = tx.chart.seats[run.seat], records.piece(tx, run.piece_id)
    itself = Caller(seat, "http", piece.name, caller.learned)
    owed = turns.unkept(tx, itself) if form.outcome == "exited" else []
    _charge(tx, run, piece, form.spend)
    if form.strayed:
        remedy = "Ask their owners with `sayso ask --need PATH`; the changes are left in the worktree."
        _fail(
            tx,
            run,
            piece,
            "policy",
            f"It changed files outside its scope: {', '.join(form.strayed[:10])}. {remedy}",
        )
    elif seat.work.budget is not None and run.spent > seat.work.budget:
        _fail(tx, run, piece, "policy", f"It overran its budget: {run.spent:,} of {seat.work.budget:,}.")
    elif form.outcome == "stopped":
        _end(tx, run, piece, "stopped", None, "Its worker was stopped.")
    elif form.outcome == "crashed":
        _crashed(tx, run, piece, seat, form.origin, clip(form.words or "It gave no reason.", 500))
    else:
        _exited(tx, run, piece, itself, form, [turns.next_step(ask) for ask in owed])
    return starting.step(tx, run)


def _exited(tx: Tx, run: Run, piece: Piece, itself: Caller, form: EndTurnForm, undone: list[str]) -> None:
    seat, wakes = itself.seat, inbox.by_ids(tx, run.seat, run.wake_ids)
    if form.words and not run.has_replied:
        replying.reply(tx, seat, piece.audience, piece, form.words)
    records.change(tx, piece, last_words=form.words and clip(form.words, 4000), crashes=0)
    left = duties.left(tx, piece, wakes)
    kept, undone = left.wakes, [*undone, *left.undone]
    inbox.acknowledge_ids(tx, seat.handle, [each for each in run.wake_ids if each not in kept])
    item = items.load(tx, piece.item_id) if piece.item_id else None
    if not undone and not gathering.are_only_questions(wakes) and not (item and item.private):
        followed = piece.place and follows.followed(tx, seat.handle, piece.place)
        is_private = followed and followed.private
        triggers.turn_ended(tx, itself, item, form.changed, None if is_private else form.words)
    records.change(tx, piece, set_aside=max(kept, default=0), until=None)
    more = _more(tx, run, piece, seat)
    if (undone or more) and run.turns < seat.work.max_turns:
        ids = more.ids if more else kept
        if more:
            starting.claim(tx, piece, more)
        again = {"turns": run.turns + 1, "wakes": " ".join(map(str, ids)), "has_replied": False}
        records.change(tx, run, news="\n".join(undone) or None, **again)
        _renew(tx, run)
    elif undone:
        _fail(tx, run, piece, "model", f"It used its {run.turns} turns. {' '.join(undone)}")
    else:
        _end(tx, run, piece, "finished", None, "It waits for an answer." if left.is_waiting else None)


def _more(tx: Tx, run: Run, piece: Piece, seat: Seat) -> gathering.Batch | None:
    """What has come for the piece meanwhile, unless that needs a run on other terms."""
    batch = next(
        (each for each in gathering.batches(tx, seat, piece) if each.piece and each.piece.id == piece.id),
        None,
    )
    if batch is None or batch.bound == "questions":
        return batch
    with suppress(Refusal):
        if run.grant == ("ro" if batch.bound else seat.work.grant) and batch.item_id == piece.item_id:
            admission.check_work(tx, seat, items.numbered(tx, piece.item_id))
            return batch
    return None


def _crashed(tx: Tx, run: Run, piece: Piece, seat: Seat, origin: FailureOrigin, why: str) -> None:
    records.change(tx, piece, crashes=piece.crashes + 1)
    _log(tx, run, "run_crashed", origin)
    terms = Terms(run.grant, run.cooperative, run.pull_requests)
    spare = [name for name in seat.work.fallback if not admission.unfit(tx, name, terms)]
    if piece.crashes >= MAX_CRASHES + max(len(spare) - 1, 0):
        _fail(tx, run, piece, origin, f"It crashed {piece.crashes} times. {why}")
        return
    if later := spare[spare.index(run.runtime) + 1 :] if run.runtime in spare else spare:
        news = f"{run.ref} of {seat.handle} has fallen back from {run.runtime} to {later[0]}. {why}"
        _log(tx, run, "run_fell_back", later[0])
        notices.alert(tx, news, replying.responsible(tx, seat))
        records.change(tx, run, runtime=later[0])
    records.change(tx, run, news=f"Your last try at this turn crashed: {why}")
    _renew(tx, run)


def _charge(tx: Tx, run: Run, piece: Piece, amount: int) -> None:
    records.change(tx, run, spent=run.spent + amount)
    for each in duties.shares(tx, piece)[:1]:
        delegations.spend(tx, each, amount)


def _fail(tx: Tx, run: Run, piece: Piece, origin: FailureOrigin, why: str) -> None:
    """Its wakes stay unread, and start a run again together with the next that comes for the piece."""
    _end(tx, run, piece, "failed", origin, why)
    last_words = f"(The run failed. {why})"
    records.change(tx, piece, set_aside=piece.newest, until=None, crashes=0, last_words=last_words)
    if (seat := tx.chart.seats.get(run.seat)) is None:
        return
    for each in duties.shares(tx, piece):
        delegations.end(tx, each, None, status="failed", origin=origin, reply=why)
    for wake in inbox.by_ids(tx, run.seat, run.wake_ids):
        if wake.ask and wake.ask.review and wake.kind == "asked":
            with suppress(Refusal):
                answering.decline(tx, Caller(seat, "http"), DeclineForm(id=wake.ask.id, origin=origin))
    # The reason may quote the program's output, so it goes only to those who can act on it.
    replying.reply(
        tx,
        seat,
        piece.place,
        piece,
        f"My run has failed ({run.ref}, origin {origin}). Write here to start another.",
    )
    on = f" on item-{piece.item_id}" if piece.item_id else ""
    notices.alert(
        tx, f"{run.ref} of {run.seat}{on} failed, with origin {origin}. {why}", replying.responsible(tx, seat)
    )


def _end(
    tx: Tx, run: Run, piece: Piece, status: Status, origin: FailureOrigin | None, why: str | None
) -> None:
    records.change(tx, run, status=status, origin=origin, reason=why)
    tokens.end_for_run(tx, run.id)
    if all(each.piece_id != piece.id for each in records.live_for(tx, run.seat)):
        runs.seen(tx, run.seat, piece.name, 0)
    _log(tx, run, f"run_{status}", origin)
    tx.signal(("inbox", run.seat))


def _log(tx: Tx, run: Run, kind: str, detail: str | None) -> None:
    events.log(tx, kind, run.seat, None, detail, about=run.ref, **admission.area_of(tx, run.seat))


def end_the_lapsed(tx: Tx) -> None:
    for run in records.unended(tx):
        if run.lease_until <= tx.now:
            piece, why = records.piece(tx, run.piece_id), "Its worker stopped reporting."
            has_a_successor = any(each.piece_id == piece.id for each in records.live_for(tx, run.seat))
            records.change(tx, piece, crashes=piece.crashes + 1)
            if has_a_successor or (run.wakes and piece.crashes < MAX_CRASHES):
                _end(tx, run, piece, "failed", "infra", why)  # Its wakes start another run.
            else:
                _fail(tx, run, piece, "infra", why)


def excuse_the_outage(tx: Tx) -> None:
    """No worker could renew a lease while the server was down."""
    for run in records.unended(tx):
        _renew(tx, run)
