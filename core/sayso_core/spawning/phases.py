"""The project's phase, which says which duties may run."""

from pydantic import BaseModel, Field

from sayso_core import events, facts
from sayso_core.callers import Caller
from sayso_core.chart.runtimes import Duty, Phase
from sayso_core.inputs import Form, Name
from sayso_core.refusals import Fault, Forbidden, Invalid, Refusal, quoted, suggest
from sayso_core.spawning import records
from sayso_core.storage.transaction import Tx


class PhaseForm(Form):
    pass


class AdvanceForm(Form):
    to: Name | None = Field(None, description="Default: the next.")


class PhaseView(BaseModel):
    message: str
    phase: str | None
    allow: list[Duty] | None


def current(tx: Tx) -> Phase | None:
    """One that has left the chart gives way to the first."""
    phases = tx.chart.file.phases
    name = facts.recall(tx, "phase") if phases else None
    return next((each for each in phases if each.name == name), phases[0] if phases else None)


def get_phase(tx: Tx, caller: Caller, form: PhaseForm) -> PhaseView:
    """Show the project's phase, and the duties that may run in it."""
    if (phase := current(tx)) is None:
        return PhaseView(message="The chart has no phases, so any duty may run.", phase=None, allow=None)
    message = f"The project is in the phase {phase.name}, which is for: {', '.join(phase.allow)}."
    return PhaseView(message=message, phase=phase.name, allow=phase.allow)


def advance_phase(tx: Tx, caller: Caller, form: AdvanceForm) -> PhaseView:
    """As a maintainer, move the project to its next phase, or to any other."""
    if caller.handle not in tx.chart.maintainers:
        raise Forbidden(f"Only a maintainer advances the phase. Ask {' or '.join(tx.chart.maintainers[:3])}.")
    caller.require_route()
    names, now = [each.name for each in tx.chart.file.phases], current(tx)
    if form.to and form.to not in names:
        raise Invalid(
            [Fault(("to",), f"The chart has no phase {quoted(form.to)}. {suggest(form.to, names)}")]
        )
    later = [form.to] if form.to else names[names.index(now.name) + 1 :] if now else []
    if not later:
        raise Refusal(
            "last_phase", "There is no later phase. Name one to go back to, or add one to the chart."
        )
    facts.remember(tx, "phase", later[0])
    records.try_again(tx)
    events.log(tx, "phase_advanced", caller.handle, None, later[0])
    return get_phase(tx, caller, PhaseForm())
