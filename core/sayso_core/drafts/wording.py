"""What a draft looks like to whoever asked for it: its preview, and the dialog that edits it."""

from collections.abc import Iterator

from sayso_core import items
from sayso_core.asks import records as ask_records
from sayso_core.asks import wording
from sayso_core.chart import GITHUB, HUMAN
from sayso_core.drafts.deciding import DETAIL_AFTER, as_form
from sayso_core.drafts.records import Draft, destination
from sayso_core.ids import number_of
from sayso_core.messages import (
    Block,
    Button,
    Dialog,
    Input,
    Message,
    Span,
    block,
    code,
    link,
    mention,
    strong,
)
from sayso_core.storage.transaction import Tx

_ROLES = (("approver", "Approver: their answer decides"), ("contributor", "Contributor: it is input"))
FIELDS = "question, options, option 2, add, remove, recommend, ask, role, on or note"


def preview(tx: Tx, draft: Draft) -> Message:
    if draft.ask_id:
        return _filed(tx, draft, draft.ask_id)
    if not draft.is_pending:
        news = f"This draft was {draft.status}. Nothing was filed."
        return Message((block("small", news),), news)
    sketch = draft.sketch
    confirm = "Confirm" if sketch.options else "Ask without options"
    buttons = (
        Button(draft.ref, "confirm", label=confirm, primary=bool(sketch.options)),
        Button(draft.ref, "edit", label="Edit…" if sketch.options else "Fill in a form…"),
        Button(draft.ref, "cancel", label="Cancel"),
    )
    blocks = (*_content(draft), block("line", *publication(tx, draft)), _by_reply(draft))
    can_be_filed = bool(sketch.question and draft.asked)
    return Message(blocks, f"A draft waits for {draft.seat} to confirm it", buttons[not can_be_filed :])


def _content(draft: Draft) -> Iterator[Block]:
    sketch = draft.sketch
    whom = "the maintainers" if draft.asked == HUMAN else draft.asked or "(nobody yet)"
    role = f" as {draft.role}" if sketch.options else ""
    guess = " (suggested, since you named nobody)" if draft.is_suggested and draft.asked else ""
    opening = ", here is your draft. Nothing is filed until you confirm it. It asks "
    yield block("line", mention(draft.seat), opening, strong(whom), f"{role}{guess}.")
    if not sketch.options:
        yield block("line", "I found no choice to put as options. Ask the question as it is, or add some.")
    if sketch.question:
        yield block("heading", strong(sketch.question))
    yield from wording.words(sketch.body)
    yield from wording.options(sketch.options, sketch.recommended, with_ids=False)
    if sketch.drafter == "model":
        yield block("small", "A language model drafted this. Check it against the thread.")
    if sketch.notice:
        yield block("small", sketch.notice)


def publication(tx: Tx, draft: Draft) -> tuple[Span | str, ...]:
    """Where the text goes once it is confirmed."""
    to, number = destination(tx, draft), number_of("item", draft.item or "")
    item = (
        wording.item_link(tx, items.load(tx, number)) if number else code(draft.item) if draft.item else None
    )
    readers = "you, the seat asked and the maintainers" if to.is_private else "every seat"
    where: tuple[Span | str, ...] = (
        ("The text above is published on ", item or "a new issue", f" in {to.repo} on GitHub.")
        if to.repo
        else ("It goes on ", item or "a new item", f" in Sayso's own tracker, for {readers} to read.")
    )
    where += (" It is also published in a new escalation issue on GitHub.",) * (to.escalates and bool(item))
    return where + (" ", strong("That repository is public: anyone can read it.")) * to.is_public


def _by_reply(draft: Draft) -> Block:
    prefix = "/sayso " if draft.place.surface == GITHUB else ""
    confirm, cancel, edit = (
        code(prefix + each) for each in ("confirm", "cancel", "edit question: your words")
    )
    return block("small", "Reply ", confirm, ", ", cancel, " or ", edit, f". You can edit {FIELDS}.")


def _filed(tx: Tx, draft: Draft, ask_id: int) -> Message:
    """The card may have gone elsewhere, so the result shows here too."""
    ask = ask_records.load(tx, ask_id)
    here = link(ask.ref, wording.page_of(tx, ask))
    blocks = [block("small", f"✓ {draft.seat} filed this as ", here, " on ", wording.item_link(tx, ask.item))]
    if ask.status != "open" and draft.place.surface != GITHUB and (draft.private or not ask.private):
        blocks += wording.ending(ask)
    return Message(tuple(blocks), f"Filed as {ask.ref}")


def dialog(tx: Tx, draft: Draft) -> Dialog:
    now = as_form(draft)
    inputs = (
        Input("question", "Question", True, initial=now["question"], is_long=True),
        Input("options", "Options, one a line", initial=now["options"], is_long=True),
        Input("recommended", "Recommended option", initial=now["recommended"]),
        Input.for_seat("ask", "Whom to ask", _others(tx, draft), draft.asked),
        Input("role", "Their role", True, _ROLES, draft.role),
        Input("item", "Issue, such as #42", initial=now["item"]),
        Input("body", "Context", initial=now["body"], is_long=True),
    )
    intro = f'You confirm it afterwards. An option may end with "{DETAIL_AFTER}a detail".'
    return Dialog("Edit the draft", intro, inputs, "Save")


def _others(tx: Tx, draft: Draft) -> list[str]:
    return [handle for handle in (*tx.chart.seats, HUMAN) if handle != draft.seat]
