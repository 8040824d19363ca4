"""The chart's rules that span more than one value."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from sayso_core.chart.resolved import Chart
from sayso_core.chart.runtimes import runtime_faults
from sayso_core.chart.schema import CHAT_SERVICES, HUMAN, SHARED, Accounts
from sayso_core.chart.teams import team_faults
from sayso_core.inputs import Loose
from sayso_core.refusals import Fault, Location, quoted, suggest

_FLAG = TypeAdapter(bool)
LineOf = Callable[[Location], int]


def cross_faults(chart: Loose, line_of: LineOf) -> Iterator[Fault]:
    units = list(_units(chart["units"]))
    seats = [seat for holder in (chart, *units) for seat in holder["seats"]]
    seats.sort(key=lambda seat: line_of(seat.at))
    if not seats:
        yield chart.fault("The chart has no seats. List some under `seats` or `units`, or run `sayso init`.")
    yield from _repeats("handle", [seat["handle"] for seat in seats], line_of)
    for service in Accounts.model_fields:
        yield from _repeats(f"{service} account", [seat["accounts"][service] for seat in seats], line_of)
    yield from _references(chart, units, seats)
    yield from _bots(chart, seats)
    yield from _areas(units)
    yield from _standups(chart["units"])
    yield from runtime_faults(chart, seats)
    yield from team_faults(chart["teams"], [seat["handle"].name for seat in seats])


def _units(units: Loose) -> Iterator[Loose]:
    for unit in units:
        yield unit
        yield from _units(unit["children"])


def _repeats(what: str, values: list[Loose], line_of: LineOf) -> Iterator[Fault]:
    first: dict[str, Loose] = {}
    for value in values:
        if value.name and first.setdefault(value.name, value) is not value:
            line = line_of(first[value.name].at)
            yield value.fault(f"This {what} is also on line {line}. Give each seat its own.")


def _references(chart: Loose, units: list[Loose], seats: list[Loose]) -> Iterator[Fault]:
    kinds = {seat["handle"].name: seat["kind"].name or "agent" for seat in seats if seat["handle"].name}
    for seat in seats:
        if seat["handle"].name in (HUMAN, SHARED):
            yield seat["handle"].fault(
                f"{seat['handle'].name!r} is reserved: `human` means the maintainers and `shared` the "
                "shared bot. Choose another handle."
            )
    edges = [edge for seat in seats for edge in seat["escalate_to"] if edge.name != HUMAN]
    for named in (*chart["maintainers"], *(unit["lead"] for unit in units), *edges):
        if named.name and named.name not in kinds:
            yield named.fault(f"Unknown seat {quoted(named.name)}. {suggest(named.name, kinds)}")
    for named in chart["maintainers"]:
        if kinds.get(named.name) == "agent":
            yield named.fault(f"Maintainers are people, and {named.name} is an agent. Give it `kind: human`.")


def _areas(units: list[Loose]) -> Iterator[Fault]:
    names: set[str] = set()
    for unit in units:
        if not _is_an_area(unit):
            stray = (unit[key] for key in ("budget", "quiet_after") if unit[key].given)
            yield from (each.fault("Is for a unit with `area: true`.") for each in stray)
            continue
        if unit["lead"].name not in [seat["handle"].name for seat in unit["seats"]]:
            yield unit["lead"].fault("An area has one lead, and that is one of its own `seats`. Name one.")
        for inner in filter(_is_an_area, _units(unit["children"])):
            yield inner["area"].fault("This is inside another area, and no seat can be in two. Move it out.")
        if unit["name"].text in names:
            yield unit["name"].fault("Another area has this name. Give each its own.")
        names.add(unit["name"].text)


def _standups(units: Loose) -> Iterator[Fault]:
    for unit in (each for each in units if not each["channel"].given):
        if unit["standup"].given:
            yield unit["standup"].fault("Has nowhere to be posted. Give this unit a `channel`.")
        yield from _standups(unit["children"])


def _is_an_area(unit: Loose) -> bool:
    with suppress(ValidationError):
        return _FLAG.validate_python(unit["area"].value)
    return False


def _bots(chart: Loose, seats: list[Loose]) -> Iterator[Fault]:
    for app in (chart["slack"], *(seat["bots"]["slack"] for seat in seats)):
        if app["app_token"].given and not app["bot_token"].given:
            yield app["bot_token"].fault("Is required beside app_token: the xoxb- token is what posts.")
    for identity in (chart["github"], *(seat["bots"]["github"] for seat in seats)):
        yield from _github_identity(identity, required=identity.at == ("github",) and identity.given)
    for seat in seats:
        if seat["kind"].name == HUMAN and seat["bots"].given:
            yield seat["bots"].fault("Only agents have bots. List a person's own names under `accounts`.")


def _github_identity(identity: Loose, *, required: bool) -> Iterator[Fault]:
    token, app = identity["token"], [identity["app_id"], identity["private_key"]]
    if token.given and any(part.given for part in app):
        yield token.fault("Give a token, or an app's app_id and private_key, but not both.")
    elif any(part.given for part in app):
        yield from (part.fault("Is required for a GitHub App.") for part in app if not part.given)
    elif required and not token.given:
        yield token.fault("Is required, unless app_id and private_key name a GitHub App.")


def advice(chart: Chart) -> Iterator[str]:
    """What is allowed, but probably not what the author wants."""
    if not chart.maintainers:
        yield "No seat has `kind: human`, so nobody can answer an escalation."
    if chart.file.slack and chart.file.slack.bot_token and not chart.file.slack.app_token:
        yield "The shared Slack bot has no app_token, so its cards have no buttons."
    for team in chart.teams.values():
        if team.entry.delegation == "off" and team.seats("worker"):
            yield f"The team {team.name} has workers, but `delegation: off` keeps them from use."
    for service in CHAT_SERVICES:
        holders: dict[object, str] = {}
        for bot in chart.bots_on(service):
            token = chart.bot_entry(bot, service).bot_token
            if holders.setdefault(token, bot) != bot:
                yield f"The {holders[token]} and {bot} bots have one {service} token. Give each its own."
    for seat in chart.seats.values():
        if not seat.work.runtime and (unused := sorted(seat.work.model_fields_set)):
            yield f"{seat.handle} has no `runtime`, so these have no effect: {', '.join(unused)}."
        for service in CHAT_SERVICES:
            in_use = getattr(chart.file, service) and getattr(seat.bots, service)
            if in_use and not chart.bot(seat.handle, service):
                yield f"{seat.handle} speaks through the shared bot, but {service}.bot_token is not set."
        if seat.bots.slack and seat.bots.slack.bot_token and not seat.bots.slack.app_token:
            yield f"The Slack bot of {seat.handle} has no app_token, so its cards have no buttons."
        own = {"mattermost": chart.bot(seat.handle, "mattermost"), "github": seat.bots.github}
        for service in (name for name, bot in own.items() if bot and not getattr(chart.file, name)):
            yield f"{seat.handle} has a {service} bot, but there is no top-level `{service}` section."
