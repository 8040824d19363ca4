"""A draft from its request to its filing. Only whoever asked for it may confirm, edit or cancel it."""

import re
from contextlib import suppress
from typing import Annotated

from sayso_core import commands, items
from sayso_core.asks import asking, checks
from sayso_core.asks import records as ask_records
from sayso_core.asks.forms import AskForm, OneAsk, Option, Reference
from sayso_core.callers import Caller
from sayso_core.chart import GITHUB, HUMAN
from sayso_core.chat import follows
from sayso_core.drafts import records
from sayso_core.drafts.records import Draft, Role
from sayso_core.drafts.sketches import MAX_DETAIL, MAX_LABEL, MAX_OPTIONS, Sketch, ids_for
from sayso_core.ids import number_of
from sayso_core.inputs import Blankable, Form, Loose, Name, Required, at_most, merged, read
from sayso_core.messages import MAX_DIALOG_TEXT, flat
from sayso_core.ports import Place, Receipt
from sayso_core.refusals import Fault, Forbidden, Invalid, NotFound, Refusal, quoted
from sayso_core.storage.transaction import Tx

DETAIL_AFTER = " // "
Text = Annotated[str | None, at_most(MAX_DIALOG_TEXT), Blankable]
_LIST_MARK = re.compile(r"^(?:[-*+\u2022]|\d+[.)])\s+")


class RequestForm(Form):
    """Entry points fill in where it was asked for; the rest is the speaker's."""

    bot: str
    place: Place
    private: bool
    ask: Name | None = None
    role: Role = "approver"
    item: Reference = None
    words: Text = None


class EditForm(OneAsk):
    """The whole draft, as its dialog holds it."""

    question: Annotated[Required, at_most(300)]
    options: Text = None
    recommended: Reference = None
    ask: Name | None = None
    role: Role = "approver"
    item: Reference = None
    body: Text = None


def request_draft(tx: Tx, caller: Caller, form: RequestForm) -> Draft:
    """Have a thread drafted. It replaces any draft of yours there."""
    if caller.handle not in tx.chart.seats:
        raise Forbidden("Only seats in the chart can ask.")
    item = _addressed(tx, caller, form.ask, form.item)
    earlier = records.in_thread(tx, form.place)
    made = Draft(
        seat=caller.handle,
        bot=form.bot,
        place=form.place,
        private=form.private,
        asked=form.ask or _lead(tx, caller),
        is_suggested=form.ask is None,
        role=form.role,
        item=item or _item_of(tx, caller, earlier),
        words=form.words,
    )
    for draft in earlier:
        if draft.is_pending and draft.seat == caller.handle:
            records.change(tx, draft, status="replaced")
    records.add(tx, made)
    return made


def _lead(tx: Tx, caller: Caller) -> str | None:
    others = [handle for handle in tx.chart.maintainers if handle != caller.handle]
    return caller.seat.reports_to or (others[0] if len(others) == 1 else HUMAN if others else None)


def _item_of(tx: Tx, caller: Caller, earlier: list[Draft]) -> str | None:
    """Asks from one thread share an item, so that an approver sees what contributors have said."""
    for draft in earlier:
        if draft.ask_id:
            with suppress(LookupError):
                items.find(tx, caller, ref := ask_records.load(tx, draft.ask_id).item.ref)
                return ref
    return None


def _addressed(tx: Tx, caller: Caller, asked: str | None, item: str | None) -> str | None:
    """Checks both, and returns the item as a draft holds it."""
    raw = Loose({"ask": asked or HUMAN, "item": item, "body": "to come"})
    if faults := list(checks.ask_faults(tx, caller, raw)):
        raise Invalid(faults)
    found = items.find(tx, caller, item) if item else None
    return found.ref if isinstance(found, items.Item) else f"#{found.number}" if found else None


def composed(tx: Tx, draft: Draft, sketch: Sketch, root: Receipt | None, *, is_public: bool) -> None:
    if draft.place.surface != GITHUB:
        url = root.url if root else None
        follows.follow(tx, draft.seat, draft.place, tx.now, private=draft.private, bot=draft.bot, url=url)
    if draft.status == "reading":
        records.save(
            tx, draft.model_copy(update={"status": "open", "sketch": sketch, "is_public": is_public})
        )


def own(tx: Tx, caller: Caller, written: str) -> Draft:
    """The draft, if it is the caller's and has not ended."""
    number = number_of("draft", written)
    if (draft := None if number is None else records.load(tx, number)) is None:
        raise NotFound(f"There is no draft {quoted(written)}.")
    if draft.seat != caller.handle:
        raise Forbidden(f"This draft is for {draft.seat} to confirm or change. Ask for one of your own.")
    if draft.ask_id:
        raise Refusal("already_filed", f"This draft is already filed, as ask-{draft.ask_id}.")
    if not draft.is_pending:
        raise Refusal("draft_ended", f"This draft was {draft.status}, and nothing was filed from it.")
    return draft


def ready(tx: Tx, caller: Caller, written: str) -> Draft:
    if (draft := own(tx, caller, written)).status == "reading":
        raise Refusal("not_ready", "Nothing was done: the draft is not ready. Wait for it to appear.")
    return draft


def cancel_draft(tx: Tx, caller: Caller, form: OneAsk) -> Draft:
    """Drop a draft."""
    return records.change(tx, own(tx, caller, form.id), status="cancelled")


def confirm_draft(tx: Tx, caller: Caller, form: OneAsk) -> Draft:
    """File a draft as an ask, under the same rules as any other."""
    draft = ready(tx, caller, form.id)
    if missing := ("question" if not draft.sketch.question else None if draft.asked else "ask"):
        example = "edit question: your question" if missing == "question" else "edit ask: SEAT"
        raise Refusal("incomplete", f"Nothing was filed. Edit the draft first, as in: {example}")
    if draft.preview is None or draft.preview.destination != records.destination(tx, draft):
        records.show(tx, draft)
        tx.keep()
        why = "where it would be published has changed" if draft.preview else "it has not been shown yet"
        raise Refusal("not_seen", f"Nothing was filed, because {why}. Read the draft, then confirm it again.")
    raw = as_request(draft)
    request, faults = read(AskForm, raw)
    if (faults := merged(faults, list(checks.ask_faults(tx, caller, Loose(raw))))) or request is None:
        raise Invalid(faults)
    made = asking.ask(tx, caller, request)
    return records.change(tx, draft, status="filed", ask_id=number_of("ask", made.id))


def as_request(draft: Draft) -> dict[str, object]:
    sketch, place = draft.sketch, draft.place
    raw: dict[str, object] = {"ask": draft.asked, "item": draft.item}
    if place.surface != GITHUB:
        raw["thread"] = {"surface": place.surface, "channel": place.channel, "id": place.thread}
    if not sketch.options:
        return raw | {"body": "\n\n".join(filter(None, (sketch.question, sketch.body)))}
    decision = sketch.model_dump(include={"question", "options", "recommended"}) | {"role": draft.role}
    return raw | {"body": sketch.body, "decision": decision}


def as_form(draft: Draft) -> dict[str, str | None]:
    sketch = draft.sketch
    return {
        "question": sketch.question,
        "options": "\n".join(
            DETAIL_AFTER.join(filter(None, (option.label, option.detail))) for option in sketch.options
        ),
        "recommended": next((each.label for each in sketch.options if each.id == sketch.recommended), None),
        "ask": draft.asked,
        "role": draft.role,
        "item": draft.item,
        "body": sketch.body,
    }


def edit_draft(tx: Tx, caller: Caller, form: EditForm) -> Draft:
    """Change a draft. It still has to be confirmed."""
    draft = ready(tx, caller, form.id)
    before = as_form(draft)
    is_untouched = (form.options or "") == before["options"]
    options = draft.sketch.options if is_untouched else _options(form.options or "")
    named = [each.id for each in options if each.label == form.recommended]
    if form.recommended and not (named and (form.recommended == before["recommended"] or not is_untouched)):
        naming = commands.bare_choice(options, form.recommended)
        if len(named := list(naming.ids) if naming else []) != 1:
            problem = f"{quoted(form.recommended)} does not name just one option. Give its number or its id."
            raise Invalid([Fault(("recommended",), problem)])
    item = _addressed(tx, caller, form.ask, form.item)
    recommended = next(iter(named), None)
    sketch = Sketch(question=flat(form.question), options=options, recommended=recommended, body=form.body)
    address = {"asked": form.ask, "is_suggested": draft.is_suggested and form.ask == draft.asked}
    return records.change(tx, draft, sketch=sketch, role=form.role, item=item, **address)


def _options(text: str) -> list[Option]:
    lines = [_LIST_MARK.sub("", flat(line)) for line in text.splitlines() if line.strip()]
    parted = [line.partition(DETAIL_AFTER)[::2] for line in lines]
    problems = [
        *(
            [f"Give 2 to {MAX_OPTIONS}, one on each line, or none."]
            * (len(lines) == 1 or len(lines) > MAX_OPTIONS)
        ),
        *(
            f"Option {number} is too long: "
            f"its label takes {MAX_LABEL} characters, and its detail {MAX_DETAIL}."
            for number, (label, detail) in enumerate(parted[:MAX_OPTIONS], 1)
            if len(label) > MAX_LABEL or len(detail) > MAX_DETAIL
        ),
    ]
    if problems:
        raise Invalid([Fault(("options",), " ".join(problems))])
    ids = ids_for([label for label, _ in parted])
    return [Option(id=n, label=label, detail=detail) for n, (label, detail) in zip(ids, parted, strict=True)]
