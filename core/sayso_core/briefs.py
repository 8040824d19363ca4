"""A brief: what a seat needs before it works. It holds no text by anyone outside the chart."""

from collections.abc import Iterator

from pydantic import BaseModel, Field

from sayso_core import facts, item_status, items, progress, seats, work
from sayso_core.asks.forms import Reference
from sayso_core.callers import Caller
from sayso_core.inputs import Form
from sayso_core.items import Item, NewIssue
from sayso_core.messages import clip, flat
from sayso_core.notes import reading, relevance
from sayso_core.notes.reading import Note
from sayso_core.refusals import NotFound
from sayso_core.storage.transaction import Tx
from sayso_core.teams import bindings, rounds, switching

ALONE = "alone"
_MAX_WORDS = 600
_SMALLEST_NOTE = 80
_LISTED = 15
_MAX_TASK = 8000


class BriefForm(Form):
    item: Reference = Field(None, description="What you will work on: item-7, #42 or an issue's URL.")
    budget: int = Field(6000, ge=0, le=32_000, description="Characters for notes. Default 6000.")


class Brief(BaseModel):
    """`text` says all the rest, for a model to read."""

    text: str
    seat: seats.Me
    item: str | None
    notes: list[Note]
    more_notes: bool
    work: work.Work


def brief(tx: Tx, caller: Caller, form: BriefForm) -> Brief:
    """Read your seat, what has been decided on an item and in your scope, and what is expected of you."""
    try:
        found = items.find(tx, caller, form.item) if form.item else None
    except LookupError as error:
        raise NotFound(str(error)) from None
    item = found if isinstance(found, Item) else None
    on_item, others = relevance.for_seat(tx, caller, item, form.budget // _SMALLEST_NOTE + 1)
    # The item's own notes get the room first, but all are shown in order of time.
    notes, left = [], form.budget
    for note in map(_vetted, reading.load_all(tx, [*on_item, *others][: form.budget // _SMALLEST_NOTE + 1])):
        if (left := left - len(_note(note)) - 1) < 0:
            break
        notes.append(note)
    notes.sort(key=lambda note: note.at, reverse=True)
    made = Brief(
        text="",
        seat=seats.me(tx, caller, seats.MeForm()),
        item=item.ref if item else None,
        notes=notes,
        more_notes=len(notes) < len(on_item) + len(others),
        work=work.my_work(tx, caller, work.WorkForm()),
    )
    made.text = "\n".join(
        [*_seat(made.seat), *_item(tx, found), *_team(tx, caller, item), *_notes(made), *_work(made.work)]
    )
    if (before := facts.recall(tx, key := company_of(caller.handle))) in (None, ALONE):
        is_shared = any(caller.handle not in (note.asker, note.by) for note in notes)
        if (now := "shared" if is_shared else ALONE) != before:
            facts.remember(tx, key, now)
    return made


def company_of(handle: str) -> str:
    """The fact that says whether any brief of that seat has carried another seat's note."""
    return f"briefs of {handle}"


def _vetted(note: Note) -> Note:
    """A collaborator with no seat may answer an escalation. Their choice stands here, but not their words."""
    is_outside = (note.by or "").startswith("@")
    return note.model_copy(update={"body": None if is_outside else note.body and clip(note.body, _MAX_WORDS)})


def _seat(me: seats.Me) -> Iterator[str]:
    yield f"# You are {me.handle}{f', in {flat(me.unit)}' if me.unit else ''}"
    yield from [me.summary.strip()] if me.summary else []
    fence = f", but not {', '.join(me.out_of_scope)}" if me.out_of_scope else ""
    owns = f"You own {', '.join(me.scope)}{fence}." if me.scope else "You own no paths."
    yield f"{owns} To change any other, ask with `need: PATH`, which finds its owner."
    yield from [f"Your lead is {me.reports_to}."] if me.reports_to else []
    yield from [f"Your channel is #{me.channel}, on {', '.join(me.surfaces)}."] if me.channel else []
    yield f"Your chain: {' → '.join([*me.chain[:_LISTED], 'human (the maintainers)'])}."


def _item(tx: Tx, item: Item | NewIssue | None) -> Iterator[str]:
    """Anyone may have written an issue's title."""
    if isinstance(item, NewIssue):
        yield f"\n## The item\n#{item.number} {item.url or ''}"
    elif item:
        title = "" if item.origin == "issue" else f": {item.title}"
        state = item_status.view(tx, item)
        yield f"\n## The item\n{item.ref}{title} ({state.status}) {state.url or ''}"
        yield from filter(None, (state.reason, clip(progress.of(tx, item).body or "", _MAX_TASK)))


def _team(tx: Tx, caller: Caller, item: Item | None) -> Iterator[str]:
    if area := tx.chart.area_of(caller.handle):
        yield f"\n## Your area\n{area.name}: {', '.join(area.seats)}."
        yield f"Only {area.lead} takes handoffs and delegates."
    if (item is None or not item.private) and (bound := bindings.for_item(tx, item, caller.seat)):
        yield "\n## The team"
        yield switching.get_team(tx, caller, switching.Target(item=item.ref if item else None)).message
        if bound.team and bound.team.fires_on("goal_complete"):
            yield "The item is done only once its reviewers pass your claim that it is."
        if item and (latest := rounds.on_item(tx, item.id)):
            yield rounds.view(tx, latest[0]).message


def _notes(made: Brief) -> Iterator[str]:
    yield "\n## Decided and found so far, newest first"
    yield from map(_note, made.notes)
    if made.more_notes or not made.notes:
        yield "There are older notes: search them." if made.more_notes else "Nothing yet."


def _note(note: Note) -> str:
    who = f"{note.by} ({'a person' if note.by_person else 'an agent'})"
    said = [note.chosen and f'Chose "{flat(note.chosen)}".', note.body and f'Said: "{flat(note.body)}"']
    if not any(said):
        said = [f"The answer is by someone outside the chart: see {note.ask_id}."]
    rejected = note.rejected and f"Rejected: {'; '.join(flat(each.label) for each in note.rejected)}."
    about = note.need or note.item
    head = f"- {note.id}, a {note.kind} by {who}, {note.at:%Y-%m-%d}, on {about}: {note.question}"
    return " ".join(str(part) for part in (head, *said, rejected) if part)


def _work(mine: work.Work) -> Iterator[str]:
    sections = {
        "Asked of you": [f"{each.id} from {each.asker}: {each.question}" for each in mine.asked_of_you],
        "You wait for": [f"{each.id} to {each.asked}: {each.question}" for each in mine.waiting_for],
        "Handoffs": mine.handoffs,
        "Delegations, for your area's eyes only": mine.delegations,
        "You owe": [f"#{each.channel} the outcome of {each.ask_id}: `inform`." for each in mine.owed],
    }
    for title, lines in sections.items():
        if lines:
            yield f"\n## {title}"
            yield from (f"- {line}" for line in lines[:_LISTED])
            yield from ["- …and more: see `my_work`."] if len(lines) > _LISTED else []
