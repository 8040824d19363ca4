"""Which team applies: the item's, a handoff's, the channel's or the default, in that order."""

import json
from dataclasses import dataclass

from sqlalchemy import bindparam, select

from sayso_core import events, items, notices, occasions, progress
from sayso_core.areas import records
from sayso_core.areas.records import LIVE, Handoff
from sayso_core.callers import Caller
from sayso_core.chart import Seat
from sayso_core.chart.teams import Team
from sayso_core.ids import number_of
from sayso_core.items import Item
from sayso_core.messages import bare
from sayso_core.refusals import Fault, Forbidden, Invalid, Refusal, quoted, suggest
from sayso_core.storage.transaction import Tx
from sayso_core.storage.work_tables import bindings
from sayso_core.tracker import record

DEFAULT = "the default"
Overrides = dict[str, dict[str, str]]
_AT = select(bindings).where(bindings.c.target == bindparam("target"))
_FORGET = bindings.delete().where(bindings.c.target == bindparam("target"))
_GONE = select(bindings).where(bindings.c.team.not_in(bindparam("teams", expanding=True)))


@dataclass(frozen=True)
class Bound:
    """`target` is an item's id, a handoff's, `#channel` or `DEFAULT`. `team` is None if it has gone."""

    target: str
    name: str
    team: Team | None
    overrides: Overrides

    @property
    def pause(self) -> str | None:
        remedy = "Put it back in the chart, or have a person bind another team or turn this one off."
        return (
            None if self.team else f"{self.target} is bound to the team {self.name}, which has gone. {remedy}"
        )

    def require(self) -> Team:
        if self.team is None:
            raise Refusal("team_gone", f"This work is paused: {self.pause}")
        return self.team

    def settings_of(self, seat: str) -> dict[str, str]:
        members = [each for each in (self.team.members if self.team else ()) if each.seat == seat]
        return members[0].settings | self.overrides.get(members[0].name, {}) if members else {}


def at(tx: Tx, target: str) -> Bound | None:
    row = tx.one(_AT, target=target)
    name = (tx.chart.file.teams.active or "").lower() if target == DEFAULT else row and row.team
    if not name:
        return None
    team, overrides = tx.chart.teams.get(name), json.loads(row.overrides) if row and row.team == name else {}
    return Bound(target, team.name if team else name, team, overrides)


def for_channel(tx: Tx, channel: str | None) -> Bound | None:
    return (at(tx, f"#{channel}") if channel else None) or at(tx, DEFAULT)


def for_item(tx: Tx, item: Item | None, seat: Seat | None, handoff: Handoff | None = None) -> Bound | None:
    """Of several handoffs the earliest counts, so that handing work on does not change its team."""
    live = [each for each in records.on_item(tx, item.id) if each.status in LIVE] if item else []
    targets = [each.ref for each in (item, handoff, *live) if each]
    channel = (item and progress.of(tx, item).channel) or (seat and seat.channel)
    return next(filter(None, (at(tx, target) for target in targets)), None) or for_channel(
        tx, channel or None
    )


def may_change(caller: Caller, bound: Bound | None) -> None:
    """An agent may choose a team where there is none, and never loosen one."""
    if bound and not caller.seat.is_person:
        raise Forbidden(f"The team {bound.name} applies here, and only a person can change that. Ask one.")


def choose(tx: Tx, caller: Caller, name: str, replacing: Bound | None) -> Team:
    if (team := tx.chart.teams.get(name.strip().lower())) is None:
        remedy = suggest(name, [each.name for each in tx.chart.teams.values()])
        raise Invalid([Fault(("team",), f"The chart has no team {quoted(name)}. {remedy}")])
    may_change(caller, replacing)
    return team


def store(tx: Tx, caller: Caller, target: str, name: str, overrides: Overrides | None = None) -> None:
    tx.put(bindings, target=target, team=name.lower(), overrides=json.dumps(overrides or {}))
    events.log(tx, "team_drifted" if overrides else "team_bound", caller.handle, None, name, about=target)


def forget(tx: Tx, target: str) -> None:
    tx.change(_FORGET, target=target)


def announce_the_gone(tx: Tx) -> None:
    """After a change of chart."""
    for row in tx.all(_GONE, teams=list(tx.chart.teams)):
        bound, item = at(tx, row.target), _item_behind(tx, row.target)
        if bound is None or not bound.pause or (item and not item.is_open):
            continue
        if occasions.first_time(tx, "team gone", row.target, row.team, tx.now // 86400, dated=tx.now):
            news = f"Work is paused: {bound.pause}"
            holders = (
                [each.holder(tx.chart) for each in records.on_item(tx, item.id) if each.status in LIVE]
                if item
                else []
            )
            notices.alert(
                tx, news, [s for s in dict.fromkeys([*tx.chart.maintainers, *holders]) if s in tx.chart.seats]
            )
            if item:
                record.tell(tx, item, None, bare(news))


def _item_behind(tx: Tx, target: str) -> Item | None:
    number = (
        records.handoff(tx, target).item_id if target.startswith("handoff-") else number_of("item", target)
    )
    return items.load(tx, number) if number else None
