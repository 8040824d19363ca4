"""The checks on a run before it starts. They and the run's record are one transaction."""

from dataclasses import dataclass

from sayso_core import events, progress, runs
from sayso_core.callers import Caller
from sayso_core.chart import Seat
from sayso_core.chart.runtimes import Grant
from sayso_core.items import Item
from sayso_core.refusals import Forbidden, Refusal
from sayso_core.spawning import phases, records
from sayso_core.spawning.records import Piece, Run
from sayso_core.storage.transaction import Tx
from sayso_core.storage.work_tables import spawns
from sayso_core.teams import triggers


@dataclass(frozen=True)
class Terms:
    grant: Grant
    cooperative: bool
    pull_requests: bool


def may_start(tx: Tx, caller: Caller, seat: Seat) -> None:
    """Whoever starts a run holds its token, so not everyone may."""
    area = tx.chart.area_of(seat.handle)
    if caller.handle not in (seat.handle, seat.reports_to, area and area.lead, *tx.chart.maintainers):
        raise Forbidden(
            f"Only {seat.handle}, its lead or a maintainer may start it. Hand it the work instead."
        )
    if area and caller.handle not in area.seats and seat.handle != area.lead:
        raise Forbidden(f"{seat.handle} is inside the area {area.name}. Start or hand work to {area.lead}.")
    if seat.is_person or not seat.work.runtime:
        remedy = "Give it one, such as `runtime: claude-code`." if not seat.is_person else "It is a person."
        raise Refusal("no_runtime", f"{seat.handle} has no runtime in the chart. {remedy}")


def check_room(tx: Tx, seat: Seat, piece: Piece | None, item: Item) -> None:
    live = records.live_for(tx, seat.handle)
    if same := [each.ref for each in live if records.is_busy(tx, each, piece, item.id)]:
        raise Refusal(
            "already_running", f"{same[0]} is on that already. Wait for it, or `sayso stop {same[0]}`."
        )
    if seat.work.wip is not None and len(live) >= seat.work.wip:
        remedy = "Wait for one to end (`sayso agents`), or raise `wip`."
        raise Refusal("wip_limit", f"{seat.handle} has {len(live)} live runs, its limit. {remedy}")


def check_grant(tx: Tx, caller: Caller, seat: Seat, terms: Terms) -> None:
    parent = records.run(tx, caller.spawn.id) if caller.spawn else None
    above = parent.grant if parent else "rw" if caller.seat.is_person else caller.seat.work.grant
    for whose, ceiling in ((seat.handle, seat.work.grant), (parent.ref if parent else caller.handle, above)):
        if terms.grant == "rw" and ceiling == "ro":
            raise Refusal("grant_too_high", f"{whose} is read-only, so this run must be. Use `--grant ro`.")
    if problem := unfit(tx, seat.work.runtime or "", terms):
        raise problem


def unfit(tx: Tx, name: str, terms: Terms) -> Refusal | None:
    runtime = tx.chart.runtimes[name]
    if terms.grant == "rw" and not runtime.can_write:
        return Refusal(
            "cannot_write", f"The runtime {name} cannot write. Use `--grant ro`, or another runtime."
        )
    if terms.grant == "ro" and runtime.can_write and not runtime.read_only and not terms.cooperative:
        remedy = "Give it `read_only` arguments, or pass `--cooperative` to rely on its good behaviour."
        return Refusal("cannot_enforce_ro", f"The runtime {name} cannot be made read-only. {remedy}")
    return None


def check_work(tx: Tx, seat: Seat, item: Item | None) -> None:
    phase, duty, most = phases.current(tx), seat.work.duty, seat.work.max_points
    if phase and duty and duty not in phase.allow:
        raise Refusal(
            "wrong_phase",
            f"The phase {phase.name} is for {', '.join(phase.allow)}, and {seat.handle} is {duty}. "
            "A maintainer moves it on with `sayso phase advance`.",
        )
    points = progress.of(tx, item).points if item else None
    if most is not None and (points is None or points > most):
        heavier = _heavier(tx, seat, points)
        instead = f"give it to {heavier}" if heavier else "split it up"
        if points is None:
            how = f"Use `sayso item estimate {item.ref} POINTS`" if item else "Name an item that has points"
            raise Refusal("unestimated", f"{seat.handle} takes only estimated work. {how}, or {instead}.")
        raise Refusal("too_heavy", f"That is {points:g} points, and {seat.handle} takes {most:g}: {instead}.")
    if item:
        triggers.working_team(tx, Caller(seat, "http"), item)


def _heavier(tx: Tx, seat: Seat, points: float | None) -> str | None:
    """The lightest that could take it, preferring the same duty and grant."""
    able = [
        each
        for each in tx.chart.seats.values()
        if each.work.runtime
        and (each.work.max_points is None or (points is not None and each.work.max_points >= points))
    ]
    able.sort(
        key=lambda each: (
            each.work.duty != seat.work.duty,
            each.work.grant != seat.work.grant,
            each.work.max_points or 1e9,
        )
    )
    return able[0].handle if able else None


def admit(
    tx: Tx, caller: Caller, seat: Seat, piece: Piece, terms: Terms, task: str | None, wakes: list[int]
) -> Run:
    behind = {
        *(caller.spawn.behind if caller.spawn else ()),
        *([] if caller.seat.is_person else [caller.handle]),
    }
    number = tx.insert(
        spawns,
        piece_id=piece.id,
        seat=seat.handle,
        started_by=caller.handle,
        parent_id=caller.spawn and caller.spawn.id,
        behind=" ".join(sorted(behind - {seat.handle})),
        grant=terms.grant,
        runtime=seat.work.runtime,
        cooperative=terms.cooperative,
        pull_requests=terms.pull_requests,
        status="live",
        started_at=tx.now,
        lease_until=tx.now + tx.chart.limits.worker_lease_seconds,
        turns=1,
        spent=0,
        task=task,
        wakes=" ".join(map(str, wakes)),
        has_replied=False,
    )
    runs.seen(tx, seat.handle, piece.name, tx.now)
    events.log(
        tx, "run_started", seat.handle, None, terms.grant, about=f"run-{number}", **area_of(tx, seat.handle)
    )
    return records.run(tx, number)


def area_of(tx: Tx, handle: str) -> dict[str, str]:
    """A member's runs would show what it was delegated, so they are its area's to see."""
    area = tx.chart.area_of(handle)
    return {"area": area.name} if area and area.lead != handle else {}
