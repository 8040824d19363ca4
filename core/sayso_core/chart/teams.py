"""The `teams:` section: its keys, its rules, and each team as a plain list of members."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from sayso_core.chart.entries import Entry
from sayso_core.inputs import Loose, Name, Required, at_most
from sayso_core.refusals import Fault, quoted, suggest

Role = Literal["main", "reviewer", "worker"]
Policy = Literal["off", "agent", "framework", "gated"]
Trigger = Literal["turn_end", "goal_turn", "file_commit", "goal_complete", "run_complete"]
Quorum = Literal["all", "any"]
Thinking = Literal["off", "minimal", "low", "medium", "high", "xhigh"]
# These reach a program's arguments, so none may look like a flag.
Setting = Annotated[str, Field(pattern=r"^\w[\w.:/@\[\]-]{0,199}$")]
Unset = BeforeValidator(lambda written: written or None)
COMMAND_WORDS = ("off", "status", "sync", "set")
_TEAM_NAME = re.compile(r"[A-Za-z0-9](?:[A-Za-z0-9 ._-]{0,62}[A-Za-z0-9])?")
_MEMBER_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,63}")


class Settings(Entry):
    model: Annotated[Setting | None, Unset] = None
    mode: Annotated[Setting | None, Unset] = None
    thinking_level: Annotated[Thinking | None, Unset] = None


class ShortMember(Settings):
    seat: Name


class MemberEntry(Settings):
    seat: Name | None = None
    role: Role = "worker"


class Gates(Entry):
    triggers: list[Trigger] = []
    quorum: Quorum = "all"


class Defaults(Entry):
    turn_budget: int = Field(0, ge=0, le=10**9)


class TeamEntry(Entry):
    description: Annotated[str | None, at_most(500)] = None
    main: ShortMember | None = None
    companion: ShortMember | None = None
    members: dict[str, MemberEntry] = {}
    review: Policy | None = None
    review_gates: Gates = Gates()
    fail_open: bool = False
    delegation: Literal["agent", "off"] = "agent"
    defaults: Defaults = Defaults()


class Teams(Entry):
    active: Required | None = None
    definitions: dict[str, TeamEntry] = {}


@dataclass(frozen=True)
class Member:
    name: str
    seat: str
    role: Role
    settings: dict[str, str]


class Team:
    def __init__(self, name: str, entry: TeamEntry) -> None:
        self.name, self.entry = name, entry
        short: list[tuple[str, Role, ShortMember | None]] = [
            ("main", "main", entry.main),
            ("companion", "reviewer", entry.companion),
        ]
        self.members = [Member(key, each.seat, role, _given(each)) for key, role, each in short if each]
        self.members += [
            Member(key, each.seat or key, each.role, _given(each)) for key, each in entry.members.items()
        ]
        self.main = self.seats("main")[0]
        self.review: Policy = entry.review or ("agent" if self.seats("reviewer") else "off")

    def seats(self, role: Role) -> list[str]:
        return [member.seat for member in self.members if member.role == role]

    def fires_on(self, trigger: Trigger) -> bool:
        """A claim of completion ends a turn too, so `framework` reviews that."""
        if self.review == "framework":
            return trigger in ("turn_end", "goal_complete")
        return self.review == "gated" and trigger in self.entry.review_gates.triggers


def _given(settings: Settings) -> dict[str, str]:
    return settings.model_dump(include=set(Settings.model_fields), exclude_none=True)


def team_faults(teams: Loose, handles: list[str]) -> Iterator[Fault]:
    seen: set[str] = set()
    for name, team in teams["definitions"].items():
        if not _TEAM_NAME.fullmatch(name):
            yield team.fault(
                "A team's name is up to 64 letters, digits, spaces and . _ -, a letter or digit at each end."
            )
        elif name.lower() in (*seen, *COMMAND_WORDS):
            yield team.fault(
                f"{name!r} is another team's name, or a word of the `team` command. Choose another."
            )
        seen.add(name.lower())
        yield from _faults_of(team, handles)
    if teams["active"].text and teams["active"].text.lower() not in seen:
        yield teams["active"].fault(f"No team has that name. {suggest(teams['active'].text, sorted(seen))}")


def _faults_of(team: Loose, handles: list[str]) -> Iterator[Fault]:
    short = [
        (role, team[key]) for key, role in (("main", "main"), ("companion", "reviewer")) if team[key].given
    ]
    if short and team["members"].given:
        yield team["members"].fault("Use `members`, or `main` and `companion`, but not both.")
        return
    members = [(role, each, each["seat"].name) for role, each in short]
    for name, each in team["members"].items():
        members.append((each["role"].text or "worker", each, each["seat"].name or name))
        if not _MEMBER_NAME.fullmatch(name):
            yield each.fault("A member's name is up to 64 small letters, digits and dashes.")
    seats: set[str] = set()
    for _, each, seat in members:
        if seat and seat not in handles:
            yield each["seat"].fault(f"Unknown seat {quoted(seat)}. {suggest(seat, handles)}")
        elif seat and seat in seats:
            yield each["seat"].fault(
                f"{seat} is in this team twice. Nobody reviews their own work, or votes twice."
            )
        seats.add(seat)
    roles, review = [role for role, _, _ in members], team["review"]
    if roles.count("main") != 1:
        yield team.fault(f"A team has exactly one main seat, and this has {roles.count('main')}.")
    if review.text == "off" and "reviewer" in roles:
        yield review.fault("Is off, but the team has a reviewer. Remove one or the other.")
    if review.text in ("agent", "framework", "gated") and "reviewer" not in roles:
        yield review.fault("Needs a reviewer: add a `companion`, or a member with `role: reviewer`.")
    triggers = team["review_gates"]["triggers"]
    if (review.text == "gated") != bool(triggers.value):
        yield (triggers if triggers.value else review).fault(
            "`review: gated` and review_gates.triggers go together."
        )
