"""Holds a draft to the chart's rules: what is optional and faulty is left out, and the rest is refused."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sayso.importing.documents import VARIABLE, Cell
from sayso.importing.drafts import Draft, Tree
from sayso_core.chart import Chart, FaultyChart
from sayso_core.chart.checks import cross_faults
from sayso_core.chart.schema import ChartFile
from sayso_core.inputs import Loose, merged, read
from sayso_core.refusals import Fault, Location

# Not `scope`: a seat whose patterns were all left out would have no fence.
_DISPENSABLE = {
    *("accounts", "channel", "lead", "escalate_to", "skills", "shortcuts", "wip", "duty", "runtime"),
    *("fallback", "model", "max_points", "max_turns", "mode", "thinking_level", "description", "active"),
}
_NUMBERS = {"wip", "max_points", "max_turns", "turn_budget", "installation_id"}


class Settled(NamedTuple):
    data: Tree
    chart: Chart


def settle(draft: Draft) -> Settled:
    for document in draft.documents:
        if faulty := document.faulty():
            raise faulty
    dropped: set[Cell] = set()
    while True:
        tree = _pruned(draft.tree, dropped)
        file, faults = _checked(tree)
        if file and not faults:
            return Settled(_plain(tree), Chart(file))
        blamed = [(_blamed(tree, fault.at), fault) for fault in faults]
        if fatal := [cell.remark(fault.message) for cell, fault in blamed if not _is_dispensable(fault.at)]:
            raise FaultyChart(*fatal)
        for cell, fault in blamed:
            dropped.add(cell)
            draft.leave_out(cell, fault.message)


def _plain(part: Any, key: str = "") -> Any:
    if isinstance(part, dict):
        return {name: _plain(value, name) for name, value in part.items()}
    if isinstance(part, list):
        return [_plain(entry) for entry in part]
    if "${" in VARIABLE.sub("", part.text):
        raise part.refusal("Write a variable as ${NAME}, with no default or operator.")
    if key in _NUMBERS and re.fullmatch(r"[0-9]{1,15}(\.[0-9]{1,3})?", part.text):
        return float(part.text) if "." in part.text else int(part.text)
    return part.text


def _checked(tree: Tree) -> tuple[ChartFile | None, list[Fault]]:
    data = _plain(tree)
    file, faults = read(ChartFile, data)
    return file, merged(faults, list(cross_faults(Loose(data), lambda at: _blamed(tree, at).line)))


def _is_dispensable(at: Location) -> bool:
    keys = [step for step in at if isinstance(step, str)]
    is_a_name = keys[-2:-1] in (["definitions"], ["members"])
    return not is_a_name and (keys[-1] in _DISPENSABLE or keys[-2:-1] == ["accounts"])


def _pruned(part: Any, dropped: set[Cell]) -> Any:
    """Without what is empty or dropped."""
    if isinstance(part, dict):
        return {key: kept for key, value in part.items() if (kept := _pruned(value, dropped))}
    if isinstance(part, list):
        return [kept for entry in part if (kept := _pruned(entry, dropped))]
    return None if part in dropped else part


def _blamed(part: Any, at: Location) -> Cell:
    """The cell there, or else the first one in the nearest place that exists."""
    for step in at:
        if isinstance(part, Cell) or (isinstance(part, dict) and step not in part):
            break
        part = part[step]
    return next(_cells(part))


def _cells(part: Any) -> Iterator[Cell]:
    if isinstance(part, Cell):
        yield part
        return
    for entry in part.values() if isinstance(part, dict) else part:
        yield from _cells(entry)
