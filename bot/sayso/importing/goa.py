"""The `teams:` section of a Goa config. Members of one name are one seat, whatever their teams."""

from sayso.importing.documents import Cell
from sayso.importing.drafts import Draft, Tree
from sayso_core.refusals import quoted


def draft_of(root: Cell) -> Draft:
    draft, teams = Draft(root.document), root["teams"]
    seats: dict[str, Tree] = {}
    definitions = {name: _team(draft, team, seats) for name, team in teams["definitions"].items()}
    if not definitions:
        raise teams.refusal("Defines no team. Goa lists them under `definitions`.")
    draft.tree = {
        "seats": list(seats.values()),
        "teams": {"active": teams["active"], "definitions": definitions},
    }
    return draft


def _team(draft: Draft, written: Cell, seats: dict[str, Tree]) -> Tree:
    short = [(name, written[name]) for name in ("main", "companion") if written[name]]
    members = written["members"].items()
    if not short and not members:
        raise written.refusal("This team has no members. Give it `main`, or `members`.")
    for name, member in (*short, *members):
        if not name.strip():
            raise member.refusal("This member has no name. Give it one.")
        seats.setdefault(name, {"handle": member.holding(name)})
    review, gates = written["review"].lowered(), written["review_gates"]
    triggers = [trigger.lowered() for trigger in gates["triggers"].entries()]
    if triggers and review.text != "gated":
        draft.leave_out(gates["triggers"], "They apply only with `review: gated`.")
        triggers = []
    if review.text == "framework" or any(trigger.text == "goal_complete" for trigger in triggers):
        draft.say(
            review, "If every reviewer fails, Sayso keeps the gate shut. `fail_open: true` does as Goa."
        )
    return {
        "description": draft.prose(written["description"]),
        **{name: {"seat": member.holding(name), **_settings(draft, member)} for name, member in short},
        "members": {
            name: {"role": member["role"].lowered() or member.holding("worker"), **_settings(draft, member)}
            for name, member in members
        },
        "review": review,
        "review_gates": {"triggers": triggers, "quorum": gates["quorum"].lowered()},
        "delegation": written["delegation"].lowered(),
        "defaults": {"turn_budget": written["defaults"]["turn_budget"]},
    }


def _settings(draft: Draft, member: Cell) -> Tree:
    return {
        "model": _model(draft, member["model"]),
        "mode": member["mode"],
        "thinking_level": member["thinking_level"].lowered(),
    }


def _model(draft: Draft, model: Cell) -> Cell:
    """A member names an entry of `models`, which holds the name that a runtime would know."""
    for entry in model.document.root.peek["models"]:
        if model and entry["id"].text == model.text and (name := entry["model"].text) not in ("", model.text):
            draft.say(model, f"{quoted(model.text)} became {quoted(name)}, as `models` has it.")
            return model.holding(name)
    return model
