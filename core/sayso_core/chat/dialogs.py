"""What a card's other buttons open, and the list of what waits for a person."""

from typing import Literal

from sayso_core.asks import answering, reading, wording
from sayso_core.asks.forms import OneAsk
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN
from sayso_core.drafts import deciding
from sayso_core.drafts import wording as draft_wording
from sayso_core.inputs import Form
from sayso_core.messages import Dialog, Input, Message, block, clip, flat, link, strong
from sayso_core.operations import Operation
from sayso_core.storage.transaction import Tx

_AT_HOME = 6


class DialogForm(OneAsk):
    action: Literal["answer", "decline", "reassign", "take-back", "edit"]


class HomeForm(Form):
    pass


def dialog(tx: Tx, caller: Caller, form: DialogForm) -> Dialog:
    """Refuses as the action itself would, so that nobody types in vain."""
    reason = Input("body", "Your reason", is_long=True)
    if form.action == "edit":
        return draft_wording.dialog(tx, deciding.ready(tx, caller, form.id))
    if form.action == "take-back":
        ask = answering.answered_by(tx, caller, form.id)
        intro = (
            f"{ask.question}\n{ask.asker} is told that your answer no longer stands, and you are asked again."
        )
        return Dialog("Take your answer back", intro, (reason,), "Take back")
    ask = answering.open_for(tx, caller, form.id, form.action)
    intro = f"{ask.question}\n{wording.consequence(tx, ask)}"
    if form.action == "decline":
        return Dialog(
            "Decline", f"{ask.question}\n{wording.publicity(tx, ask)}".strip(), (reason,), "Decline"
        )
    if form.action == "reassign":
        handles = [handle for handle in (*tx.chart.seats, HUMAN) if handle not in (ask.asker, ask.asked)]
        to = Input.for_seat("to", "To which seat", handles)
        return Dialog(
            "Reassign", f"{ask.question}\n{wording.publicity(tx, ask)}".strip(), (to, reason), "Reassign"
        )
    if ask.decision is None:
        return Dialog("Answer", intro, (Input("body", "Your answer", True, is_long=True),), "Answer")
    options = tuple(
        (each.id, clip(f"{n}. {flat(each.label)}", 75)) for n, each in enumerate(ask.decision.options, 1)
    )
    inputs = (
        Input("choice", "Your choice", False, options),
        Input("body", "Reason, or own answer", is_long=True),
    )
    return Dialog("Answer", intro, inputs, "Answer")


def home(tx: Tx, caller: Caller, form: HomeForm) -> list[Message]:
    waiting = reading.put_to(tx, caller, "open", _AT_HOME + 1)
    answered = [ask for ask in reading.put_to(tx, caller, "answered", 3) if ask.ended_by == caller.handle]
    heading = block("heading", strong("Waiting for you" if waiting else "Nothing needs your say-so."))
    more = f"These are the newest {_AT_HOME}. " if len(waiting) > _AT_HOME else ""
    every = block("small", f"{more}Everything is on ", link("your Sayso page", tx.installation.url), ".")
    return [
        Message((heading, every)),
        *(wording.card(tx, ask) for ask in waiting[:_AT_HOME]),
        *([Message((block("heading", strong("Your latest answers")),))] if answered else []),
        *(wording.card(tx, ask) for ask in answered),
    ]


DIALOG, HOME = Operation(dialog), Operation(home)
