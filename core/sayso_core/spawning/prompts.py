"""A turn, as a worker gets it: the prompt, the run's token, and what to start."""

from collections.abc import Container, Iterator

from pydantic import BaseModel

from sayso_core import briefs, inbox, items, tokens
from sayso_core.callers import Caller
from sayso_core.chart import GITHUB, Seat
from sayso_core.chart.runtimes import Runtime
from sayso_core.inbox import Wake
from sayso_core.spawning import phases, records
from sayso_core.spawning.records import Piece, Run
from sayso_core.storage.transaction import Tx
from sayso_core.teams import bindings

_WRITING = """\
You are in a git worktree of your own, on a branch for this item. Stay on that branch.
Commit each logical change, naming {item}. Do not claim that work is done while its tests fail.
Edits outside your scope are refused, or fail the run."""
_PUSHING = "When it is ready, push the branch, open a pull request with `gh pr create`, and report its URL."
_REVIEWING = """\
Judge the work against what the item asks for, not against your taste. Name each defect with its file and
what would fix it. Pass only what you would stand behind."""
_ENDING = """\
Use Sayso's tools, or the `sayso` command. If you need an answer, `ask` and then end your turn: the answer
starts another. Keep any promise with `inform` before you end."""


class Turn(BaseModel):
    """`notices` say which of the seat's settings this runtime cannot honour."""

    token: str
    installation: str
    prompt: str
    runtime: Runtime
    settings: dict[str, str]
    skills: list[str]
    shortcuts: list[str]
    is_a_review: bool
    pull_requests: bool
    notices: list[str]
    pause_seconds: float
    lease_seconds: float


def turn(tx: Tx, run: Run) -> Turn:
    """Its token replaces the last turn's."""
    seat, piece = tx.chart.seats[run.seat], records.piece(tx, run.piece_id)
    item, runtime = items.load(tx, piece.item_id) if piece.item_id else None, tx.chart.runtimes[run.runtime]
    bound = bindings.for_item(tx, item, seat)
    wanted = ({"model": seat.work.model} if seat.work.model else {}) | (
        bound.settings_of(seat.handle) if bound else {}
    )
    if seat.work.budget is not None:
        wanted["budget"] = f"{max(seat.work.budget - run.spent, 1) / 1e6:.6f}"
    settings, notices = _honoured(run, seat, runtime, wanted)
    wakes = inbox.by_ids(tx, seat.handle, run.wake_ids)
    is_a_review = seat.work.duty == "reviewer" or any(wake.ask and wake.ask.review for wake in wakes)
    brief = briefs.brief(
        tx, Caller(seat, "http", piece.name), briefs.BriefForm(item=item.ref if item else None)
    )
    parts = [
        brief.text,
        *_rules(tx, run, seat, piece, wanted.get("mode"), is_a_review),
        *_reply(piece),
        *_work(run, piece, wakes),
    ]
    return Turn(
        token=tokens.for_run(tx, seat, run.id),
        installation=tx.installation.id[:4],
        prompt="\n\n".join(parts),
        runtime=runtime,
        settings=settings,
        skills=seat.work.skills if runtime.skills != "none" else [],
        shortcuts=[tx.chart.file.shortcuts[name] for name in seat.work.shortcuts if run.grant == "rw"],
        is_a_review=is_a_review,
        pull_requests=run.pull_requests and run.grant == "rw",
        notices=notices,
        pause_seconds=2**piece.crashes - 1,
        lease_seconds=tx.chart.limits.worker_lease_seconds,
    )


def _honoured(
    run: Run, seat: Seat, runtime: Runtime, wanted: dict[str, str]
) -> tuple[dict[str, str], list[str]]:
    """The settings to pass, by their placeholders' names, and a notice for each that cannot be."""
    level, is_own = wanted.get("thinking_level"), run.runtime == seat.work.runtime
    takes = {
        "model": runtime.model and is_own,  # A model's name means nothing to another vendor's program.
        "thinking_level": runtime.thinking
        and (not runtime.thinking_levels or level in runtime.thinking_levels),
        "mode": runtime.mode,
        "budget": runtime.budget,
    }
    also = {"mode": True, "budget": runtime.cost_key}  # The prompt says the one, and Sayso counts the other.
    unmet = [f"{name} {value}" for name, value in wanted.items() if not takes[name] and not also.get(name)]
    unmet += ["budget, except for each turn, having no `cost_key`"] * bool(
        "budget" in wanted and runtime.budget and not runtime.cost_key
    )
    unmet += ["skills"] * bool(seat.work.skills and runtime.skills == "none")
    unmet += ["shortcuts, being read-only"] * bool(
        seat.work.shortcuts and run.grant == "ro" and runtime.shortcut
    )
    unmet += ["--pr, unless its own settings let it push"] * bool(
        run.pull_requests and run.grant == "rw" and runtime.read_write and not runtime.pull_requests
    )
    notices = [f"The runtime {run.runtime} cannot honour {each}." for each in unmet]
    notices += [f"It has fallen back from {seat.work.runtime} to {run.runtime}."] * (not is_own)
    if run.grant == "ro" and runtime.can_write and not runtime.read_only:
        notices.append(f"Nothing keeps {run.runtime} from writing: it is read-only by its own good will.")
    return {name.removesuffix("_level"): value for name, value in wanted.items() if takes[name]}, notices


def _rules(tx: Tx, run: Run, seat: Seat, piece: Piece, mode: str | None, is_a_review: bool) -> Iterator[str]:
    yield f"## How you work\n{seat.work.prompt or ''}".strip()
    yield from [f"Your duty is that of a {seat.work.duty}."] if seat.work.duty else []
    yield from [f"Work in the mode {mode}."] if mode else []
    if phases.current(tx):
        yield phases.get_phase(tx, Caller(seat, "http"), phases.PhaseForm()).message
    if listed := [f"- {name}: {tx.chart.file.shortcuts[name]}" for name in seat.work.shortcuts]:
        yield "\n".join(["Your shortcuts, which are shell commands:", *listed])
    if run.grant == "rw":
        yield _WRITING.format(item=f"item-{piece.item_id}")
        yield _PUSHING if run.pull_requests else "Do not push."
    else:
        yield "You are read-only: change no file. You can still ask, answer and escalate."
    yield from [_REVIEWING] if is_a_review else []
    yield _ENDING


def _reply(piece: Piece) -> Iterator[str]:
    if place := piece.audience:
        where = "on the issue" if place.surface == GITHUB else f"in thread {place.thread} of {place}"
        yield f"Unless you post there yourself, your last message is posted {where} as your reply."


def _work(run: Run, piece: Piece, wakes: list[Wake]) -> Iterator[str]:
    now = [run.task] if run.task and run.turns == 1 else []
    shown: set[str] = set()
    for wake in wakes:
        now.append(described(wake, shown))
        shown |= {each.id for each in (*(wake.context or ()), wake.message) if each}
    if piece.task and piece.task not in now:
        yield f"## How this work began\n{piece.task}"
    if piece.last_words:
        yield f"## What you last said\n{piece.last_words}"
    now = [run.news, *now] if run.news else now
    yield "\n\n".join(["## Now", *(now or ["Work on the item."])])


def described(wake: Wake, shown: Container[str] = ()) -> str:
    """Whoever is outside the chart may be in the thread, but their words are kept out of a prompt."""
    earlier = [
        f"{each.author}: {each.text}"
        for each in wake.context or ()
        if each.id not in shown and not each.author.startswith("@")
    ]
    # A wake's own text cuts its message short, and then says how to reply, which a run need not do.
    text = f"{wake.text.partition(': ')[0]}: {wake.message.text}" if wake.message else wake.text
    if wake.kind == "assignment":  # Its text is the title, which anyone may have written.
        text = f"You were assigned {wake.item}: {wake.message and wake.message.url}"
    return "\n".join([*(["Earlier in the thread:", *earlier] if earlier else []), text])
