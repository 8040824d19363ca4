"""The operations that show, switch, override and sync a team. Each is one transaction."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BaseModel, Field

from sayso_core import events, items, progress
from sayso_core.areas import records
from sayso_core.asks.forms import Reference
from sayso_core.callers import Caller
from sayso_core.chart.teams import Policy, Role, Setting, Settings, Thinking
from sayso_core.inputs import Form, Loose, Name, Required, at_most
from sayso_core.items import Item
from sayso_core.refusals import Fault, Forbidden, Invalid, Refusal, quoted, suggest
from sayso_core.storage.transaction import Tx
from sayso_core.teams import bindings
from sayso_core.teams.bindings import Bound

_SPENT = "turn budget"


class Target(Form):
    """With none of these, it is your own channel."""

    item: Reference = None
    handoff: Reference = None
    channel: Name | None = None


class BindForm(Target):
    team: Annotated[Required, at_most(100)] = Field(description="A team's name, or `off`.")


class OverrideForm(Target):
    member: Name = Field(description="A member's name or seat.")
    model: Setting | None = None
    mode: Setting | None = None
    thinking_level: Thinking | None = None


class MemberView(BaseModel):
    name: str
    seat: str
    role: Role
    settings: dict[str, str]


class TeamView(BaseModel):
    message: str
    team: str | None
    bound_to: str | None
    review: Policy | None
    members: list[MemberView]
    drifted: bool
    paused: bool


def target_faults(tx: Tx, caller: Caller, raw: Loose) -> Iterator[Fault]:
    if sum(raw[name].given for name in Target.model_fields) > 1:
        yield raw["item"].fault("Give just one of `item`, `handoff` and `channel`.")
    if raw["channel"].name and raw["channel"].name not in tx.chart.channels:
        remedy = suggest(raw["channel"].name, tx.chart.channels)
        yield raw["channel"].fault(f"No unit declares the channel {quoted(raw['channel'].name)}. {remedy}")


def _located(tx: Tx, caller: Caller, form: Target) -> tuple[str, Item | None, Bound | None]:
    """The target's name, its item, and the team that applies to it now."""
    if form.handoff:
        handoff = records.handoff(tx, form.handoff)
        item = items.load(tx, handoff.item_id)
        return handoff.ref, item, bindings.for_item(tx, item, caller.seat, handoff)
    if form.item:
        item = progress.find(tx, caller, form.item)
        return item.ref, item, bindings.for_item(tx, item, caller.seat)
    channel = form.channel or caller.seat.channel
    return f"#{channel}" if channel else bindings.DEFAULT, None, bindings.for_channel(tx, channel)


def get_team(tx: Tx, caller: Caller, form: Target) -> TeamView:
    """Show the review team that applies to an item, a handoff or a channel."""
    target, _, bound = _located(tx, caller, form)
    team = bound.team if bound else None
    if bound is None or team is None:
        known = ", ".join(each.name for each in tx.chart.teams.values()) or "none"
        message = (bound and bound.pause) or f"No team applies to {target}. The chart's teams: {known}."
        whose = {
            "team": bound and bound.name,
            "bound_to": bound and bound.target,
            "paused": bound is not None,
        }
        return TeamView.model_validate(
            {"message": message, "review": None, "members": [], "drifted": False} | whose
        )
    members = [
        MemberView(name=each.name, seat=each.seat, role=each.role, settings=bound.settings_of(each.seat))
        for each in team.members
    ]
    listed = "; ".join(f"{each.seat} ({', '.join([each.role, *each.settings.values()])})" for each in members)
    source = "" if bound.target == target else f", from {bound.target}"
    drift = " It has drifted from the chart; `team sync` undoes that." if bound.overrides else ""
    return TeamView(
        message=f"{target} has the team {team.name}{source}: {listed}. Review: {team.review}.{drift}",
        team=team.name,
        bound_to=bound.target,
        review=team.review,
        members=members,
        drifted=bool(bound.overrides),
        paused=False,
    )


def bind_team(tx: Tx, caller: Caller, form: BindForm) -> TeamView:
    """Bind a review team to an item, a handoff or a channel, or take the binding off."""
    target, item, bound = _changeable(tx, caller, form)
    if target == bindings.DEFAULT:
        raise Invalid(
            [Fault(("item",), "Give an item, a handoff or a channel. The chart names the default.")]
        )
    if form.team.strip().lower() == "off":
        bindings.forget(tx, target)
        events.log(tx, "team_off", caller.handle, about=target)
    else:
        bindings.store(tx, caller, target, bindings.choose(tx, caller, form.team, bound).name)
    if item and caller.seat.is_person:  # The turn budget starts again.
        progress.unblock(tx, item, _SPENT)
        progress.change(tx, item, turns=0)
    return get_team(tx, caller, form)


def override_member(tx: Tx, caller: Caller, form: OverrideForm) -> TeamView:
    """Override a member's model, mode or thinking level. The team is drifted until it is synced."""
    bound = _in_force(tx, caller, form)
    members = bound.require().members
    member = next(
        (each for key in ("name", "seat") for each in members if getattr(each, key) == form.member), None
    )
    changes = form.model_dump(include=set(Settings.model_fields), exclude_none=True)
    if member is None or not changes:
        names = ", ".join(each.name for each in members)
        remedy = f"Give a model, a mode or a thinking_level for one of: {names}."
        raise Invalid([Fault(("member",), remedy)])
    overrides = bound.overrides | {member.name: bound.overrides.get(member.name, {}) | changes}
    bindings.store(tx, caller, bound.target, bound.name, overrides)
    return get_team(tx, caller, form)


def sync_team(tx: Tx, caller: Caller, form: Target) -> TeamView:
    """Drop a team's overrides, so that it is as the chart defines it."""
    bound = _in_force(tx, caller, form)
    bindings.store(tx, caller, bound.target, bound.require().name)
    return get_team(tx, caller, form)


def _changeable(tx: Tx, caller: Caller, form: Target) -> tuple[str, Item | None, Bound | None]:
    target, item, bound = _located(tx, caller, form)
    if item is None and not caller.seat.is_person:
        raise Forbidden("Only a person can change a channel's team. Ask one, or name an item.")
    caller.require_route()
    bindings.may_change(caller, bound)
    return target, item, bound


def _in_force(tx: Tx, caller: Caller, form: Target) -> Bound:
    """A change is to the binding itself, and so to all that inherits it."""
    target, _, bound = _changeable(tx, caller, form)
    if bound is None:
        raise Refusal("no_team", f"No team applies to {target}. Bind one first.")
    if bound.target != target and (form.item or form.handoff):
        raise Refusal(
            "no_team", f"{target} has its team from {bound.target}. Change it there, or bind one here."
        )
    return bound
