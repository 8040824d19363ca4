"""What the chart alone shows: twins, owners out of reach, unowned files, and reviews that add little."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from sayso_core.chart import Chart, Seat
from sayso_core.ownership import gap_of, nearest

_LISTED = 10


class Role(NamedTuple):
    """A seat, with its team's settings applied."""

    seat: Seat
    model: str | None
    mode: str | None


def review(chart: Chart) -> Iterator[str]:
    agents = [seat for seat in chart.seats.values() if not seat.is_person]
    twins = _alike(agents, lambda seat: _powers(chart, seat))
    for handles in twins:
        yield (
            f"{named(handles)} differ only in name. Give each its own `scope`, `prompt`, `skills` or "
            "`grant`, or keep one and raise its `wip`."
        )
    yield from _out_of_reach(chart, agents)
    yield from dict.fromkeys(line for pair in _panels(chart, agents) for line in _of_panel(*pair))


def unowned(chart: Chart, paths: Iterable[str]) -> Iterator[str]:
    gaps: Counter[str] = Counter()
    found: set[str] = set()
    for path in (each for each in paths if not chart.owners(each)):
        folder = path.rpartition("/")[0]
        # A gap that is a folder holds all that is in it, so its later files need not be worked out.
        gap = next((each for each in (folder, path.partition("/")[0]) if each in found), None) or gap_of(
            chart, path
        )
        gaps[gap] += 1
        found |= {gap} - {path}
    for gap, files in gaps.most_common(_LISTED):
        near = [each for each in nearest(chart, gap) if not chart.seats[each].out_of_scope.cover(gap)]
        whose = f"the scope of {near[0]}" if near else "the `scope` of a seat that does not deny it"
        what = f"{gap}/ ({files:,} tracked file{'s' * (files > 1)})" if gap in found else gap
        yield f"Nobody owns {what}, so asks about it go to the maintainers. Add {gap} to {whose}."
    if len(gaps) > _LISTED:
        yield f'{len(gaps) - _LISTED:,} more paths have no owner. A seat with `scope: ["**"]` would own all.'


def named(handles: list[str]) -> str:
    *first, last = (
        handles if len(handles) <= _LISTED else [*handles[:_LISTED], f"{len(handles) - _LISTED} more"]
    )
    return f"{', '.join(first)} and {last}" if first else last


def _alike(seats: Iterable[Seat], key: Callable[[Seat], Hashable]) -> list[list[str]]:
    groups: dict[Hashable, list[str]] = {}
    for seat in seats:
        groups.setdefault(key(seat), []).append(seat.handle)
    return [handles for handles in groups.values() if len(handles) > 1]


def _powers(chart: Chart, seat: Seat) -> Hashable:
    """A summary only says what a seat is called, at more length."""
    places = frozenset(
        (team.name, member.role, str(member.settings))
        for team in chart.teams.values()
        for member in team.members
        if member.seat == seat.handle
    )
    fences = frozenset(seat.scope.patterns), frozenset(seat.out_of_scope.patterns)
    return fences, seat.work.model_dump_json(), seat.channel, seat.escalate_to, places


def _out_of_reach(chart: Chart, agents: list[Seat]) -> Iterator[str]:
    pointing: dict[str, list[str]] = {}
    for seat in chart.seats.values():
        for target in seat.escalate_to:
            pointing.setdefault(target, []).append(seat.handle)
    for owner in (seat for seat in chart.seats.values() if seat.scope.patterns):
        other = next((seat for seat in agents if seat is not owner), None)
        reaching, is_reached = [owner.handle], False
        for handle in reaching:
            if is_reached := handle != owner.handle and not chart.is_person(handle):
                break
            reaching += [each for each in pointing.get(handle, ()) if each not in reaching]
        if other and not is_reached:
            yield (
                f"{owner.handle} owns {owner.scope.patterns[0]}, but no agent's chain reaches it, so asks "
                f"that need its paths are refused. Add {owner.handle} to the `escalate_to` of "
                f"{other.reports_to if other.reports_to in other.escalate_to else other.handle}."
            )


def _panels(chart: Chart, agents: list[Seat]) -> Iterator[tuple[list[Role], list[Role]]]:
    """Those who write and those who review them: in each team, and by duty outside any."""
    for team in chart.teams.values():
        roles = {
            member.seat: Role(
                seat, member.settings.get("model", seat.work.model), member.settings.get("mode")
            )
            for member in team.members
            if not (seat := chart.seats[member.seat]).is_person
        }
        reviewers = team.seats("reviewer")
        yield (
            [role for handle, role in roles.items() if handle not in reviewers],
            [role for handle, role in roles.items() if handle in reviewers],
        )
    teamed = {handle for team in chart.teams.values() for handle in team.seats("reviewer")}
    loose = [Role(seat, seat.work.model, None) for seat in agents if seat.handle not in teamed]
    yield (
        [role for role in loose if role.seat.work.duty == "implementer"],
        [role for role in loose if role.seat.work.duty == "reviewer"],
    )


def _of_panel(writers: list[Role], reviewers: list[Role]) -> Iterator[str]:
    for reviewer, model, _ in reviewers:
        runtime = reviewer.work.runtime
        same = [
            each.seat.handle for each in writers if (each.seat.work.runtime, each.model) == (runtime, model)
        ]
        if same and (runtime or model):
            yield (
                f"{reviewer.handle} reviews {named(same)} on the same runtime and model, and so shares their "
                "blind spots. Give it another `runtime` or `model`."
            )
    modes = {each.seat.handle: each.mode for each in reviewers}
    for handles in _alike(
        (each.seat for each in reviewers),
        lambda seat: (
            seat.summary,
            seat.work.prompt,
            *seat.work.skills,
            seat.scope.patterns,
            modes[seat.handle],
        ),
    ):
        yield (
            f"The reviewers {named(handles)} get identical briefs, so their agreement proves little. "
            "Give each a `prompt` that says what it looks for."
        )
