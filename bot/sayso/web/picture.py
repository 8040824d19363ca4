"""Lays the chart out: units as nested boxes, a row for each seat, and each escalation edge as an arc."""

from dataclasses import dataclass, field

from sayso_core.chart import HUMAN, Chart
from sayso_core.chart.resolved import Unit
from sayso_core.messages import clip
from sayso_core.reports.roster import Occupancy

RIGHT = 300  # Where every row ends and every arc begins.
_ROW, _GAP, _INDENT, _LABEL, _BULGE = 46, 8, 10, 28, 135


@dataclass
class Box:
    x: int
    y: int
    label: str
    detail: str = ""
    height: int = _ROW
    kind: str = "agent"
    load: str = ""
    is_full: bool = False


@dataclass(frozen=True)
class Arc:
    path: str
    title: str
    is_two_way: bool
    is_lit: bool


@dataclass
class Picture:
    units: list[Box] = field(default_factory=list)
    seats: dict[str, Box] = field(default_factory=dict)
    arcs: list[Arc] = field(default_factory=list)
    height: int = 2
    right: int = RIGHT


def drawn(chart: Chart, seats: list[Occupancy], lit: set[tuple[str, str]]) -> Picture:
    """`seats` are in the chart's order, and may be only a part of it. `lit` edges stand out."""
    made, opened = Picture(), list[tuple[Unit, Box]]()
    homes = {entry.handle: unit for unit in chart.units for entry in unit.entry.seats}
    for each in seats:
        _enter(made, opened, _lineage(homes.get(each.seat)))
        seat = chart.seats[each.seat]
        about = (
            ", ".join(seat.scope.patterns) or seat.summary or ("a person" if seat.is_person else "an agent")
        )
        load = "" if each.live is None or not each.runtime else f"{each.live} of {each.wip or '∞'} live"
        _add(
            made,
            each.seat,
            Box(
                2 + _INDENT * len(opened),
                0,
                clip(each.seat, 20),
                clip(about, 40),
                _ROW,
                each.kind,
                load,
                each.headroom == 0,
            ),
        )
    _enter(made, opened, [])
    edges = [
        (each.seat, to) for each in seats for to in chart.seats[each.seat].escalate_to if to != each.seat
    ]
    if any(to == HUMAN for _, to in edges):
        _add(made, HUMAN, Box(2, 0, "the maintainers", clip(", ".join(chart.maintainers), 40), kind=HUMAN))
    made.arcs = _arcs(made, [edge for edge in edges if edge[1] in made.seats], lit)
    return made


def _lineage(unit: Unit | None) -> list[Unit]:
    return [*_lineage(unit.parent), unit] if unit else []


def _add(made: Picture, handle: str, box: Box) -> None:
    box.y, made.seats[handle] = made.height, box
    made.height += _ROW + _GAP


def _enter(made: Picture, opened: list[tuple[Unit, Box]], wanted: list[Unit]) -> None:
    while opened and opened[-1][0] not in wanted:
        box = opened.pop()[1]
        box.height = made.height - box.y
        made.height += _GAP
    for unit in wanted[len(opened) :]:
        facts = (
            unit.entry.area and "area",
            unit.lead and f"led by {unit.lead}",
            unit.channel and f"#{unit.channel}",
        )
        name = clip(unit.entry.name, 22)
        detail = clip(" · ".join(str(each) for each in facts if each), 44 - len(name))
        opened.append((unit, box := Box(2 + _INDENT * len(opened), made.height, name, detail)))
        made.units.append(box)
        made.height += _LABEL


def _arcs(made: Picture, edges: list[tuple[str, str]], lit: set[tuple[str, str]]) -> list[Arc]:
    known, rows = set(edges), made.seats
    pairs = [(a, b) for a, b in edges if (b, a) not in known or rows[a].y < rows[b].y]
    partners: dict[str, list[str]] = {}
    for a, b in pairs:
        partners.setdefault(a, []).append(b)
        partners.setdefault(b, []).append(a)

    def port(here: str, there: str) -> float:
        """Arcs leave a row in an order that lets the short ones lie inside the long ones."""
        order = sorted(partners[here], key=lambda other: (rows[other].y > rows[here].y, -rows[other].y))
        return round(rows[here].y + _ROW * (order.index(there) + 1) / (len(order) + 1), 1)

    arcs = []
    for a, b in pairs:
        start, end = port(a, b), port(b, a)
        bend = round(RIGHT + 20 + _BULGE * abs(end - start) / (abs(end - start) + 250))
        path = f"M{RIGHT + 3},{start} C{bend},{start} {bend},{end} {RIGHT + 3},{end}"
        both = (b, a) in known
        arcs.append(Arc(path, f"{a} {'↔' if both else '→'} {b}", both, bool({(a, b), (b, a)} & lit)))
    return sorted(arcs, key=lambda arc: arc.is_lit)
