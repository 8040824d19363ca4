"""A delegation: a lead's share of a handoff, given to one member. Nothing here reaches outside the area."""

from typing import Annotated, Literal

from pydantic import Field
from sqlalchemy import bindparam, select

from sayso_core import events, facts, inbox, notices
from sayso_core.areas import records
from sayso_core.areas.records import Choice, Delegation, DelegationView, Handoff, Verdict
from sayso_core.asks.forms import MAX_BODY, Body, Reference
from sayso_core.callers import Caller
from sayso_core.ids import number_of
from sayso_core.inputs import Form, Micros, Name, Required, at_most
from sayso_core.messages import clip
from sayso_core.progress import FailureOrigin
from sayso_core.refusals import Fault, Forbidden, Invalid, Refusal, quoted, suggest
from sayso_core.storage.transaction import Tx
from sayso_core.storage.work_tables import delegations

MAX_PER_HANDOFF = 200
_IN_WAKE = 2000
_QUIET = select(delegations).where(delegations.c.quiet_at <= bindparam("now")).limit(100)


class DelegateForm(Form):
    id: str = Field(description="The handoff, such as handoff-3.")
    to: Name
    body: Annotated[Required, at_most(MAX_BODY)] = Field(description="Their share of the work.")
    budget: Micros | None = None
    replaces: Reference = Field(None, description="A failed delegation that this redistributes.")


class OneDelegation(Form):
    id: str = Field(description="Such as delegation-3.")


class ReportForm(OneDelegation):
    spend: Micros = Field(0, description="Micro-units spent since the last report.")


class EndForm(ReportForm):
    status: Literal["completed", "failed", "dispensed"]
    verdict: Verdict | None = Field(None, description="For `completed`.")
    origin: FailureOrigin | None = Field(None, description="For `failed`.")
    body: Body = Field(None, description="What you found. For `dispensed`, the reason.")


def delegate(tx: Tx, caller: Caller, form: DelegateForm) -> DelegationView:
    """As an area's lead, give a member a share of a handoff. Nobody outside the area sees it."""
    parent, area = records.handoff(tx, form.id), tx.chart.area_of(caller.handle)
    if area is None or area.lead != caller.handle:
        raise Forbidden(f"Only an area's lead delegates. {f'Ask {area.lead}.' if area else 'Use a handoff.'}")
    if parent.holder(tx.chart) != caller.handle:
        raise Forbidden(f"{parent.ref} is with {parent.holder(tx.chart)}, so it is not yours to delegate.")
    if parent.status != "accepted":
        raise Refusal("not_accepted", f"{parent.ref} is {parent.status}. Delegate while it is accepted.")
    if form.to not in (members := [seat for seat in area.seats if seat != area.lead]):
        raise Refusal("outside_area", f"{form.to} is no member of {area.name}. {suggest(form.to, members)}")
    if len(records.under(tx, parent)) >= MAX_PER_HANDOFF:
        raise Refusal("too_many_delegations", f"A handoff takes {MAX_PER_HANDOFF} delegations. Close it.")
    left = None if area.budget is None else area.budget - spent_by(tx, area.name)
    if left is not None and (left <= 0 or (form.budget or 0) > left):
        remedy = "Give a smaller budget, or close the handoff as blocked with origin `policy`."
        raise Refusal("over_budget", f"{area.name} has {max(left, 0):,} of its budget left. {remedy}")
    failed = records.delegation(tx, caller.handle, form.replaces) if form.replaces else None
    if failed and (failed.handoff_id, failed.status) != (parent.id, "failed"):
        raise Invalid([Fault(("replaces",), f"{failed.ref} is not a failed delegation of {parent.ref}.")])

    records.change(tx, parent, area=area.name)
    row = {"handoff_id": parent.id, "area": area.name, "lead": area.lead, "seat": form.to, "body": form.body}
    number = tx.insert(
        delegations, **row, status="open", budget=form.budget, spent=0, quiet_at=tx.now + area.quiet_after
    )
    made = records.delegation(tx, caller.handle, str(number))
    _log(tx, made, "delegated", caller.handle, form.to)
    if failed:
        _chose(tx, caller, failed, "redistributed")
    budget = f" Its budget is {form.budget:,} micro-units." if form.budget is not None else ""
    news = f"{area.lead} delegates to you on item-{parent.item_id} ({made.ref}): {clip(form.body, _IN_WAKE)}"
    how = "End it as completed (with a verdict), failed (with an origin) or dispensed (with a reason)."
    _wake(tx, made, form.to, "delegation", f"{news}\n{how}{budget} Keep it inside the area.")
    return records.delegation_view(tx, made)


def report_delegation(tx: Tx, caller: Caller, form: ReportForm) -> DelegationView:
    """Show that a delegation is going on, and add what it has spent. An overrun fails it."""
    found = _party_to(tx, caller, form.id)
    spend(tx, found, form.spend)
    return records.delegation_view(tx, found)


def end_delegation(tx: Tx, caller: Caller, form: EndForm) -> DelegationView:
    """End a delegation: completed, failed or dispensed."""
    found = _party_to(tx, caller, form.id)
    needs = {"verdict": "completed", "origin": "failed"}
    faults = [
        Fault((name,), f"Goes with `{status}`, and only with that.")
        for name, status in needs.items()
        if (getattr(form, name) is not None) != (form.status == status)
    ]
    faults += [Fault(("body",), "Give the reason for dispensing with it.")] * (
        form.status == "dispensed" and not form.body
    )
    if faults:
        raise Invalid(faults)
    if form.status == "completed" and caller.handle != found.seat:
        raise Forbidden(f"Only {found.seat} can complete {found.ref}. Its lead may fail or dispense with it.")
    if found.status != "open":
        raise Refusal(
            f"already_{found.status}", f"{found.ref} is already {records.standing(found)}. That stands."
        )
    spend(tx, found, form.spend, form.body)
    if found.status == "open":
        end(
            tx,
            found,
            caller.handle,
            status=form.status,
            verdict=form.verdict,
            origin=form.origin,
            reply=form.body,
        )
    return records.delegation_view(tx, found)


def _party_to(tx: Tx, caller: Caller, written: str) -> Delegation:
    found = records.delegation(tx, caller.handle, written)
    if caller.handle not in (found.seat, _lead(tx, found)):
        raise Forbidden(f"{found.ref} is between {found.seat} and {_lead(tx, found)}. Leave it to them.")
    caller.require_route()
    return found


def spent_by(tx: Tx, area: str) -> int:
    return int(facts.recall(tx, f"spent by {area}") or 0)


def spend(tx: Tx, found: Delegation, amount: int, words: str | None = None) -> None:
    """Spend that is reported after the end still counts against the area."""
    area, total = tx.chart.areas.get(found.area), spent_by(tx, found.area) + amount
    facts.remember(tx, f"spent by {found.area}", str(total))
    records.change(tx, found, spent=min(found.spent + amount, 2**62))
    if found.status != "open":
        return
    caps = {"its own": (found.budget, found.spent), "the area's": (area and area.budget, total)}
    for whose, (cap, used) in caps.items():
        if isinstance(cap, int) and used > cap and amount:
            why = f"It overran {whose} budget: {used:,} of {cap:,}. {words or ''}".strip()
            end(tx, found, None, status="failed", origin="policy", reply=why)
            return
    records.change(tx, found, quiet_at=area and tx.now + area.quiet_after)


def end(tx: Tx, found: Delegation, by: str | None, **values: object) -> None:
    records.change(tx, found, quiet_at=None, **values)
    _log(tx, found, f"delegation_{found.status}", by, found.verdict or found.origin)
    inbox.acknowledge_all_about(tx, found.seat, found.ref)
    words = clip(found.reply or "", _IN_WAKE)
    news = f"{found.ref} to {found.seat} is {records.standing(found)}. {words}".strip()
    parent, lead = records.handoff(tx, found.handoff_id), _lead(tx, found)
    left = [each.ref for each in records.under(tx, parent) if each.status == "open"]
    then = f"Still open: {', '.join(left)}." if left else f"None is open, so {parent.ref} can be closed."
    if found.status == "failed":
        then += " Delegate it again with `replaces`, close and cite it, or close as blocked with its origin."
    if by != lead and parent.status == "accepted":
        _wake(tx, found, lead, "delegation_ended", f"{news}\n{then}")
    if by != found.seat:
        _wake(tx, found, found.seat, "delegation_ended", f"{news}\nStop work on it.")


def dispense_all(tx: Tx, parent: Handoff) -> None:
    for each in records.under(tx, parent):
        if each.status == "open":
            end(tx, each, _lead(tx, each), status="dispensed", reply=f"{parent.ref} was withdrawn.")


def consolidate(
    tx: Tx, caller: Caller, parent: Handoff, verdict: Verdict, origin: FailureOrigin | None, cites: list[str]
) -> FailureOrigin | None:
    """Refuses unless every delegation is accounted for. Returns the origin that a block carries."""
    under = records.under(tx, parent)
    if waiting := [each.ref for each in under if each.status == "open"]:
        remedy = "Wait for them, or end each as failed or dispensed."
        raise Refusal("delegations_open", f"Still open: {', '.join(waiting)}. {remedy}", open=waiting)
    failures = [each for each in under if each.status == "failed"]
    unresolved, cited = (
        [each for each in failures if not each.choice],
        [number_of("delegation", c) for c in cites],
    )
    if stray := [ref for ref, n in zip(cites, cited, strict=True) if n not in [each.id for each in failures]]:
        raise Invalid([Fault(("cites",), f"{quoted(stray[0])} is not a failed delegation of {parent.ref}.")])
    if verdict == "blocked":
        origin = _real_origin(origin, unresolved)
    elif uncited := [each.ref for each in unresolved if each.id not in cited]:
        remedy = "List them in `cites` to do without them, delegate them again, or close as blocked."
        raise Refusal("failure_uncited", f"These failed: {', '.join(uncited)}. {remedy}", failed=uncited)
    for each in unresolved:
        _chose(tx, caller, each, "blocked" if verdict == "blocked" else "consolidated")
    for each in under:
        inbox.acknowledge_all_about(tx, caller.handle, each.ref)
    return origin


def _real_origin(given: FailureOrigin | None, failures: list[Delegation]) -> FailureOrigin:
    real = list(dict.fromkeys(each.origin for each in failures if each.origin))
    if given and (given in real or not real):
        return given
    if given is None and len(real) == 1:
        return real[0]
    among = ", ".join(real or ("infra", "model", "code", "policy"))
    raise Invalid(
        [Fault(("origin",), f"A block carries the real origin of the failure. Use one of: {among}.")]
    )


def wake_for_the_quiet(tx: Tx) -> None:
    """Once for each silence. No timer ends a delegation."""
    for found in (Delegation(*row) for row in tx.all(_QUIET, now=tx.now)):
        records.change(tx, found, quiet_at=None)
        news = f"{found.ref} has gone quiet. Ask {found.seat}, or end it as failed or dispensed."
        _wake(tx, found, _lead(tx, found), "delegation_quiet", news)


def _chose(tx: Tx, caller: Caller, failed: Delegation, choice: Choice) -> None:
    records.change(tx, failed, choice=choice)
    _log(tx, failed, "area_decision", caller.handle, choice)


def _lead(tx: Tx, found: Delegation) -> str:
    area = tx.chart.areas.get(found.area)
    return area.lead if area else found.lead


def _wake(tx: Tx, found: Delegation, seat: str, kind: str, text: str) -> None:
    if found.visible_to(tx.chart, seat):
        notices.wake(tx, seat, kind, text, found.ref, records.handoff(tx, found.handoff_id).item_id)


def _log(tx: Tx, found: Delegation, kind: str, seat: str | None, detail: str | None) -> None:
    events.log(tx, kind, seat, None, detail, about=found.ref, area=found.area)
