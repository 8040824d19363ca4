"""The chart with inheritance and defaults worked out: what the rest of Sayso reads."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from typing import Any

from sayso_core.chart import runtimes
from sayso_core.chart.schema import (
    CHAT_SERVICES,
    HUMAN,
    SHARED,
    WEB,
    Accounts,
    Bots,
    ChartFile,
    GitHubBot,
    SeatEntry,
    UnitEntry,
    Webhook,
    Work,
)
from sayso_core.chart.teams import Team
from sayso_core.refusals import quoted, suggest
from sayso_core.scopes import Globs, lineage

_QUIET_SECONDS = 3600


@dataclass(frozen=True, eq=False)
class Unit:
    entry: UnitEntry
    parent: "Unit | None"
    lead: str | None
    channel: str | None

    @property
    def handles(self) -> tuple[str, ...]:
        """Its seats, and those of the units inside it."""
        return tuple(seat.handle for each in _units([self.entry], None) for seat in each.entry.seats)

    def lead_above(self, handle: str) -> str | None:
        """The nearest lead, here or further up, other than that seat."""
        if self.lead not in (None, handle):
            return self.lead
        return self.parent.lead_above(handle) if self.parent else None


@dataclass(frozen=True, eq=False)
class Seat:
    handle: str
    is_person: bool
    summary: str | None
    unit: str | None
    lead: str | None
    reports_to: str | None  # The nearest lead other than itself.
    channel: str | None
    scope: Globs
    out_of_scope: Globs
    escalate_to: tuple[str, ...]
    accounts: Accounts
    bots: Bots
    answers_via: tuple[str, ...] | None
    webhook: Webhook | None
    work: Work

    @staticmethod
    def outside(name: str, *, is_person: bool = True) -> "Seat":
        """Stands in for one who acts without a seat: Sayso, or a collaborator, whose name starts with @."""
        return replace(_seat(SeatEntry(handle="outside"), None, []), handle=name, is_person=is_person)

    def owns(self, path: str) -> bool:
        return self.scope.cover(path) and not self.out_of_scope.cover(path)

    def may_answer_via(self, route: str) -> bool:
        """One token opens both HTTP and MCP, so they are one route."""
        return not self.answers_via or ("http" if route == "mcp" else route) in self.answers_via

    def account(self, service: str) -> str | None:
        found: str | None = self.handle if service == WEB else getattr(self.accounts, service)
        return found


@dataclass(frozen=True)
class Area:
    """`seats` has the lead too, and those of its child units."""

    name: str
    lead: str
    seats: tuple[str, ...]
    budget: int | None
    quiet_after: float


class Chart:
    def __init__(self, file: ChartFile) -> None:
        self.file = file
        self.limits = file.limits
        self.units = list(_units(file.units, None))
        led: dict[str | None, list[Unit]] = defaultdict(list)
        for unit in self.units:
            led[unit.lead].append(unit)
        placed: list[tuple[SeatEntry, Unit | None]] = [(entry, None) for entry in file.seats]
        placed += [(entry, unit) for unit in self.units for entry in unit.entry.seats]
        self.seats = {entry.handle: _seat(entry, unit, led[entry.handle]) for entry, unit in placed}
        people = [handle for handle, seat in self.seats.items() if seat.is_person]
        self.maintainers = tuple(dict.fromkeys(file.maintainers or people))
        self.channels = tuple(dict.fromkeys(unit.channel for unit in self.units if unit.channel))
        self._rooted: dict[str, list[tuple[int, Seat]]] = defaultdict(list)
        for position, seat in enumerate(self.seats.values()):
            for root in seat.scope.roots():
                self._rooted[root].append((position, seat))
        self._accounts = {
            (service, account): seat
            for seat in self.seats.values()
            for service, account in seat.accounts
            if account
        }
        self.areas = {unit.entry.name: _area(unit) for unit in self.units if unit.entry.area}
        self._area_of = {handle: area for area in self.areas.values() for handle in area.seats}
        self.teams = {name.lower(): Team(name, entry) for name, entry in file.teams.definitions.items()}
        self.runtimes = runtimes.resolved(file.runtimes)
        self.chat_services = tuple(service for service in CHAT_SERVICES if self.voice(None, service))

    def owners(self, path: str) -> list[str]:
        """Every seat that owns a cleaned path, in the chart's order."""
        near = {position: seat for root in lineage(path) for position, seat in self._rooted.get(root, ())}
        return [near[position].handle for position in sorted(near) if near[position].owns(path)]

    def reach(self, handle: str, until: Container[str] = ()) -> dict[str, str]:
        """The seats that `escalate_to` leads to, this one first, breadth-first, each with the seat before it.

        The walk may stop once it has met a seat in `until`.
        """
        came_from, queue = {handle: handle}, [handle]
        for current in queue:
            if current in until:
                break
            for target in self.seats[current].escalate_to:
                if target not in came_from and target != HUMAN:
                    came_from[target] = current
                    queue.append(target)
        return came_from

    def no_such_seat(self, written: str, *also: str) -> str:
        return f"The chart has no seat {quoted(written)}. {suggest(written, [*self.seats, *also])}"

    def area_of(self, handle: str) -> Area | None:
        return self._area_of.get(handle)

    def is_person(self, handle: str) -> bool:
        """`human`, which stands for the maintainers, counts; so does a collaborator."""
        return (
            handle == HUMAN
            or handle.startswith("@")
            or (handle in self.seats and self.seats[handle].is_person)
        )

    def people_behind(self, asked: str) -> tuple[str, ...]:
        """An ask whose seat has left the chart falls to the maintainers, like an escalation."""
        return self.maintainers if asked not in self.seats else (asked,) if self.is_person(asked) else ()

    def bot(self, handle: str, surface: str) -> str | None:
        """The bot that a seat speaks through there: its own handle, `shared`, or none."""
        if surface == WEB:
            return handle
        bot = getattr(self.seats[handle].bots, surface) if handle in self.seats else None
        return None if bot is None else handle if bot.bot_token else self.shared_bot(surface)

    def bot_entry(self, bot: str, service: str) -> Any:
        """That service's settings for a bot, or None if the chart has none."""
        holder = self.file if bot == SHARED else self.seats[bot].bots if bot in self.seats else None
        return getattr(holder, service, None)

    def voice(self, handle: str | None, surface: str) -> str | None:
        """The bot that carries cards and notices: the seat's own, else the shared one, else any."""
        others = (bot for other in self.seats if (bot := self.bot(other, surface)))
        return (handle and self.bot(handle, surface)) or self.shared_bot(surface) or next(others, None)

    def shared_bot(self, surface: str) -> str | None:
        section = getattr(self.file, surface, None)
        return SHARED if surface == WEB or (section and section.bot_token) else None

    def bots_on(self, service: str) -> list[str]:
        found = (self.shared_bot(service), *(self.bot(handle, service) for handle in self.seats))
        return [bot for bot in dict.fromkeys(found) if bot]

    def seats_behind(self, bot: str, service: str) -> list[Seat]:
        return [seat for handle, seat in self.seats.items() if self.bot(handle, service) == bot]

    def account_of(self, service: str, handle: str) -> str | None:
        """None also for a seat that has left the chart."""
        return self.seats[handle].account(service) if handle in self.seats else None

    def own_github(self, handle: str | None) -> GitHubBot | None:
        """The seat's own identity on GitHub, if it has one."""
        bot = self.seats[handle].bots.github if handle and handle in self.seats else None
        return bot if bot and bot.is_own else None

    def seat_of(self, service: str, account: str) -> Seat | None:
        return self.seats.get(account) if service == WEB else self._accounts.get((service, account))

    def as_json(self) -> dict[str, object]:
        """Everything resolved, with secrets hidden."""
        return self.file.model_dump(mode="json", exclude={"seats", "units"}) | {
            "maintainers": self.maintainers,
            "units": [
                {
                    "name": unit.entry.name,
                    "parent": unit.parent and unit.parent.entry.name,
                    "lead": unit.lead,
                    "channel": unit.channel,
                    "area": unit.entry.area,
                    "budget": unit.entry.budget,
                    "standup": unit.entry.standup and unit.entry.standup.model_dump(),
                    "seats": [entry.handle for entry in unit.entry.seats],
                }
                for unit in self.units
            ],
            "seats": [_seat_as_json(seat) for seat in self.seats.values()],
        }


def _units(entries: list[UnitEntry], parent: Unit | None) -> Iterator[Unit]:
    for entry in entries:
        lead = entry.lead or (parent.lead if parent else None)
        unit = Unit(entry, parent, lead, entry.channel or (parent.channel if parent else None))
        yield unit
        yield from _units(entry.children, unit)


def _area(unit: Unit) -> Area:
    entry = unit.entry
    return Area(entry.name, entry.lead or "", unit.handles, entry.budget, entry.quiet_after or _QUIET_SECONDS)


def _seat(entry: SeatEntry, home: Unit | None, led: list[Unit]) -> Seat:
    near = [home, *led] if home else led
    above = [lead for unit in near if (lead := unit.lead_above(entry.handle))]
    edges = entry.escalate_to
    if edges is None:
        below = [seat.handle for unit in led for seat in unit.entry.seats]
        below += [child.lead for unit in led for child in unit.entry.children if child.lead]
        edges = [handle for handle in dict.fromkeys(below + above) if handle != entry.handle]
    return Seat(
        handle=entry.handle,
        is_person=entry.kind == HUMAN,
        summary=entry.summary,
        unit=home.entry.name if home else None,
        lead=home.lead if home else None,
        reports_to=next(iter(above), None),
        channel=next((unit.channel for unit in near if unit.channel), None),
        scope=Globs(entry.scope),
        out_of_scope=Globs(entry.out_of_scope),
        escalate_to=tuple(edges),
        accounts=entry.accounts,
        bots=entry.bots,
        webhook=entry.webhook,
        work=Work(**entry.model_dump(include=set(Work.model_fields), exclude_unset=True)),
        answers_via=tuple(entry.answers_via) if entry.answers_via else None,
    )


def _seat_as_json(seat: Seat) -> dict[str, object]:
    bots = seat.bots.model_dump(mode="json", exclude_none=True)
    return {
        "handle": seat.handle,
        "kind": HUMAN if seat.is_person else "agent",
        "summary": seat.summary,
        "unit": seat.unit,
        "lead": seat.lead,
        "channel": seat.channel,
        "scope": seat.scope.patterns,
        "out_of_scope": seat.out_of_scope.patterns,
        "escalate_to": seat.escalate_to,
        "accounts": seat.accounts.model_dump(exclude_none=True),
        "bots": {service: tokens or SHARED for service, tokens in bots.items()},
        "answers_via": seat.answers_via,
        **seat.work.model_dump(),
        "webhook": seat.webhook and seat.webhook.model_dump(mode="json"),
    }
