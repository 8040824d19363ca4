"""What starts a round: a request, a claim that an item is done, a turn's end or a handoff's close."""

from pydantic import BaseModel, Field

from sayso_core import items, notices, occasions, progress
from sayso_core.asks import wording
from sayso_core.asks.forms import MAX_BODY, Body
from sayso_core.asks.room import check_room
from sayso_core.callers import Caller, Wait
from sayso_core.chart.teams import Team, Trigger
from sayso_core.inputs import Form
from sayso_core.items import Item
from sayso_core.messages import Message, block, clip, strong
from sayso_core.progress import ItemRef
from sayso_core.refusals import Refusal
from sayso_core.storage.transaction import Tx
from sayso_core.teams import bindings, rounds
from sayso_core.teams.bindings import Bound
from sayso_core.teams.rounds import Round, RoundView
from sayso_core.tracker import record

_FILES_SHOWN = 50


class ClaimForm(Form):
    item: ItemRef
    body: Body = Field(None, description="What was done, and how to check it.")


class RoundForm(Form):
    id: str = Field(description="Such as review-3.")
    wait: Wait = 0


class Claim(BaseModel):
    """`id` is that of the review, if there is one, and otherwise the item's."""

    id: str
    message: str
    done: bool
    review: RoundView | None


def request_review(tx: Tx, caller: Caller, form: ClaimForm) -> RoundView:
    """Have your team's reviewers look at your work on an item. They advise."""
    item = progress.find(tx, caller, form.item)
    team = working_team(tx, caller, item)
    if team is None or team.review == "off":
        raise Refusal("no_review", f"No team with reviewers applies to {item.ref}. Bind one, or use `ask`.")
    return rounds.view(tx, _begin(tx, caller, team, item, "request", form.body))


def claim_done(tx: Tx, caller: Caller, form: ClaimForm) -> Claim:
    """Say that an item is done, which closes it. Its team may have to pass that first."""
    item = progress.find(tx, caller, form.item)
    caller.require_route()
    if progress.of(tx, item).done_at and not item.is_open:
        raise Refusal("already_done", f"{item.ref} is already done.")
    if gates := [each for each in rounds.on_item(tx, item.id) if each.is_a_gate and each.status == "open"]:
        raise Refusal(
            "review_open", f"{gates[0].ref} is deciding that already. Wait for it.", review=gates[0].ref
        )
    team = working_team(tx, caller, item)
    if team and team.fires_on("goal_complete"):
        return claim_as_it_stands(tx, _begin(tx, caller, team, item, "goal_complete", form.body).ref)
    said = block("line", strong(caller.handle), " says that this is done.")
    record.tell(tx, item, caller.handle, Message((said, *wording.words(form.body))))
    progress.set_done(tx, item, caller.handle)
    return claim_as_it_stands(tx, item.ref)


def claim_as_it_stands(tx: Tx, made: str) -> Claim:
    if made.startswith("item-"):
        return Claim(id=made, message=f"{made} is done.", done=True, review=None)
    review = rounds.view(tx, found := rounds.load(tx, made))
    return Claim(id=made, message=review.message, done=found.opens_the_gate, review=review)


def get_review(tx: Tx, caller: Caller, form: RoundForm) -> RoundView:
    """Read a round of review. With `wait`, the reply comes as soon as it has a result."""
    found = rounds.load(tx, form.id)
    if found.status == "open":
        caller.wait(tx, ("ended", found.ref), form.wait, lambda tx, caller: get_review(tx, caller, form))
    return rounds.view(tx, found)


def working_team(tx: Tx, caller: Caller, item: Item) -> Team | None:
    """Refuses if the item is paused, or the caller has used up its turns there."""
    bound = bindings.for_item(tx, item, caller.seat)
    team = bound.require() if bound else None
    if team and _is_capped(caller, team) and progress.of(tx, item).turns >= team.entry.defaults.turn_budget:
        raise Refusal("turn_budget", f"{_spent(team, item)} Stop work on it.")
    return team


def turn_ended(
    tx: Tx, caller: Caller, item: Item | None, changed: list[str], summary: str | None
) -> str | None:
    """Returns what the seat should know. However many triggers match, there is one round at most."""
    reviewing = ("reviewed this turn", caller.handle, caller.run)
    # A turn that only gave a review gets none, or two teams that review each other would never stop.
    is_excused = not (item or changed) and occasions.happened(tx, *reviewing)
    had_a_round = is_excused or occasions.happened(tx, *_this_turn(caller))
    occasions.forget(tx, *reviewing)
    bound, news = bindings.for_item(tx, item, caller.seat), []
    team = bound and bound.team
    if bound and bound.pause:
        news.append(f"Work is paused: {bound.pause}")
    elif team and caller.handle == team.main and (item is None or item.is_open):
        if item:
            progress.take_up(tx, item, caller.seat.channel)
            news.append(_count_turn(tx, caller, team, item))
        matched: dict[Trigger, object] = {"file_commit": changed, "goal_turn": item, "turn_end": True}
        trigger = next((name for name, is_so in matched.items() if is_so and team.fires_on(name)), None)
        is_over = (
            item
            and _is_capped(caller, team)
            and progress.of(tx, item).turns > team.entry.defaults.turn_budget
        )
        if trigger and not had_a_round and not is_over:
            files = f"Changed: {', '.join(changed[:_FILES_SHOWN])}{', …' * (len(changed) > _FILES_SHOWN)}"
            account = "\n\n".join(filter(None, (summary, files if changed else None)))
            news.append(_by_itself(tx, caller, team, item, trigger, clip(account, MAX_BODY) or None))
    occasions.forget(tx, *_this_turn(caller))
    return " ".join(filter(None, news)) or None


def handoff_closed(tx: Tx, caller: Caller, bound: Bound, item: Item, summary: str) -> str | None:
    team = bound.team
    if team and caller.handle == team.main and team.fires_on("run_complete"):
        return _by_itself(tx, caller, team, item, "run_complete", summary)
    return None


def _by_itself(
    tx: Tx, caller: Caller, team: Team, item: Item | None, trigger: str, account: str | None
) -> str:
    try:
        return f"{_begin(tx, caller, team, item, trigger, account).ref} has begun; it only advises."
    except Refusal as refusal:
        return f"No review has begun. {refusal}"


def _begin(tx: Tx, caller: Caller, team: Team, item: Item | None, trigger: str, account: str | None) -> Round:
    check_room(tx, caller)
    if not caller.seat.is_person and not occasions.first_time(tx, *_this_turn(caller)):
        raise Refusal("one_round_a_turn", "This turn has had its round of review. Finish your turn first.")
    if item:
        progress.take_up(tx, item, caller.seat.channel)
    # A turn on no item is no matter for an issue.
    item = item or items.create(tx, f"A turn of {caller.handle}", caller.handle, "ask", is_local=True)
    return rounds.begin(tx, caller, team, item, trigger, account)


def _this_turn(caller: Caller) -> tuple[object, ...]:
    return ("round this turn", caller.handle, caller.run)


def _is_capped(caller: Caller, team: Team) -> bool:
    return bool(team.entry.defaults.turn_budget) and caller.handle == team.main and not caller.seat.is_person


def _count_turn(tx: Tx, caller: Caller, team: Team, item: Item) -> str:
    progress.change(tx, item, turns=(turns := progress.of(tx, item).turns + 1))
    if not _is_capped(caller, team) or turns < team.entry.defaults.turn_budget:
        return ""
    if turns == team.entry.defaults.turn_budget:
        progress.block_on(tx, item, "policy", _spent(team, item))
        notices.alert(tx, _spent(team, item))
    return f"{_spent(team, item)} Stop work on it."


def _spent(team: Team, item: Item) -> str:
    budget = f"{item.ref} has used the turn budget of {team.name} ({team.entry.defaults.turn_budget})."
    return f"{budget} A person can start that again by binding the team to the item."
