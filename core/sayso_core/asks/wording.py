"""What Sayso says about an ask: on its card, and in the wakes that it causes."""

import json
from collections.abc import Iterator

from sayso_core import items
from sayso_core.asks import records
from sayso_core.asks.forms import Evidence, Option
from sayso_core.asks.records import Ask
from sayso_core.chart import HUMAN, WEB
from sayso_core.ids import number_of
from sayso_core.items import Item
from sayso_core.messages import (
    Block,
    Button,
    Message,
    Span,
    block,
    clip,
    code,
    flat,
    link,
    mention,
    strong,
)
from sayso_core.storage.transaction import Tx

_ROLES = {"approver": " to decide, as approver", "contributor": " for input, as contributor"}
_MAX_BUTTON = 30
_MAX_IN_WAKE = 1000
_MAX_INPUTS = 8


def card(tx: Tx, ask: Ask) -> Message:
    if ask.status != "open":
        blocks = (
            block("line", f"{ask.asker} asked {asked_name(ask)}"),
            block("heading", strong(ask.question)),
            *ending(ask),
            *receipt(ask),
            _footer(tx, ask),
        )
        undoable = ask.status == "answered" and ask.ended_by_person and not ask.replaced_by
        undo = (Button(ask.ref, "take-back", label="Take back…"),) if undoable else ()
        return Message(blocks, f"{ask.ended_by} {ask.status} {ask.ref}: {ask.question}", undo)
    given = contributions(tx, ask)
    inputs = words("\n".join(["Input so far:", *given])) if given else ()
    blocks = (
        *question(tx, ask, with_ids=False),
        *inputs,
        block("small", consequence(tx, ask)),
        _footer(tx, ask),
    )
    return Message(blocks, f"{ask.asker} asks {asked_name(ask)}: {ask.question}", tuple(_buttons(ask)))


def _buttons(ask: Ask) -> Iterator[Button]:
    if decision := ask.decision:
        for number, option in enumerate(decision.options, 1):
            label = clip(f"{number}. {flat(option.label)}", _MAX_BUTTON)
            yield Button(ask.ref, "answer", option.id, label, option.id == decision.recommended)
    yield Button(
        ask.ref, "answer", label="Reason or own words…" if decision else "Answer…", primary=not decision
    )
    yield Button(ask.ref, "decline", label="Decline…")
    yield Button(ask.ref, "reassign", label="Reassign…")


def as_put(tx: Tx, ask: Ask) -> Message:
    """What the card showed before the ask ended."""
    return Message(tuple(question(tx, ask, with_ids=False)))


def question(tx: Tx, ask: Ask, *, with_ids: bool) -> Iterator[Block]:
    role = _ROLES[ask.decision.role] if ask.decision else ""
    who = Span("the maintainers") if ask.escalated else mention(ask.asked)
    again = f" (again: the answer to ask-{ask.replaces} was taken back)" if ask.replaces else ""
    yield block("line", strong(ask.asker), " asks ", who, role + again)
    if ask.decision:
        yield block("heading", strong(ask.question))
    yield from words(ask.body)
    if ask.supersedes:
        old = records.load(tx, ask.supersedes)
        was = "" if old.private else f": {old.outcome_line.partition(': ')[2]}"
        yield block("line", "The answer will supersede ", link(f"note-{old.id}", page_of(tx, old)), was)
    if ask.need:
        unowned = ask.route is None
        yield block("line", "No seat owns " if unowned else "It is about ", code(ask.need), ".")
    if ask.decision:
        yield from options(ask.decision.options, ask.decision.recommended, with_ids=with_ids)
        if ask.decision.rationale:
            yield block("text", f"Why: {ask.decision.rationale.strip()}")
        if cited := [part for each in ask.decision.evidence for part in (" · ", *_evidence(tx, each))]:
            yield block("small", "Evidence: ", *cited[1:])


def options(listed: list[Option], recommended: str | None, *, with_ids: bool) -> Iterator[Block]:
    for number, option in enumerate(listed, 1):
        named = (" ", code(option.id)) if with_ids else ()
        star = (" ★\u00a0recommended",) if option.id == recommended else ()
        yield block("option", f"{number}. ", strong(option.label), *named, *star)
        if option.detail:
            yield block("detail", flat(option.detail))


def contributions(tx: Tx, ask: Ask) -> list[str]:
    """For an approver: what contributors have answered on the item. A private answer stays in its thread."""
    if ask.role != "approver" or ask.item.is_new:
        return []
    given = [
        each
        for each in records.on_item(tx, ask.item, "answered", "contributor")
        if not each.taken_back_at and (not each.private or (ask.private and each.thread == ask.thread))
        if each.visible_to(tx.chart, ask.asker)
    ]
    lines = []
    for each in given[-_MAX_INPUTS:]:
        said = [each.label and f'chose "{flat(each.label)}"', each.reply and clip(flat(each.reply), 200)]
        about = "" if each.question == ask.question else f' (asked "{clip(each.question, 80)}")'
        lines.append(f"{each.ended_by}{about}{' ' if each.label else ': '}{': '.join(filter(None, said))}")
    return lines


def _evidence(tx: Tx, cited: Evidence) -> tuple[Span | str, ...]:
    if cited.kind == "url":
        return (link(cited.label or clip(cited.ref, 80), cited.ref),)
    task = cited.kind == "task" and number_of("item", cited.ref)
    named = item_link(tx, items.load(tx, task)) if task else code(cited.ref)
    return (f"{flat(cited.label)} " if cited.label else "", named)


def consequence(tx: Tx, ask: Ask) -> str:
    if ask.round_id:
        effect = "decides whether the item is done" if ask.role == "approver" else f"advises {ask.asker}"
        result = f"Your answer counts in review-{ask.round_id}, which {effect}."
    elif promise := ask.promise:
        surface = "the web page" if promise.surface == WEB else promise.surface.capitalize()
        result = f"Your answer wakes {ask.asker}, who posts it to #{promise.channel} on {surface}."
    else:
        result = f"Your answer goes to {ask.asker}, who carries on from it."
    return f"{result} {publicity(tx, ask)}".strip()


def publicity(tx: Tx, ask: Ask) -> str:
    github = tx.chart.file.github
    is_public = github and github.public and any(item.repo for item in ask.items)
    return "What you say will be public on GitHub." if is_public else ""


def ending(ask: Ask) -> Iterator[Block]:
    by = ask.ended_by or ""
    if ask.label:
        yield block("line", f"✓ {by} chose ", strong(ask.label))
    else:
        did = {"answered": f"✓ {by} answered", "declined": f"✗ {by} declined to answer"}
        yield block("line", did.get(ask.status, f"✗ {by} withdrew the question"))
    yield from words(ask.reply)
    if ask.taken_back_at:
        yield block("line", strong("Taken back."), f" The question is open again as ask-{ask.replaced_by}.")


def receipt(ask: Ask) -> Iterator[Block]:
    promise = ask.promise
    if promise is None or promise.status == "void":
        return
    if promise.status == "delivered":
        by = " by Sayso" if promise.kept_by == "sayso" else ""
        yield block(
            "line", "✓ ", link(f"Delivered to #{promise.channel}", promise.url), f"{by}, and read back."
        )
    elif promise.status == "failed":
        yield block("text", f"✗ Not delivered to #{promise.channel}. {promise.reason}")
    else:
        yield block("line", f"On its way to #{promise.channel}; not yet verified there.")


def _footer(tx: Tx, ask: Ask) -> Block:
    here = link(ask.ref, page_of(tx, ask))
    links = [*(item_link(tx, item) for item in ask.items), *thread_link(ask)]
    return block("small", here, *(part for each in links for part in (" · ", each)))


def thread_link(ask: Ask) -> list[Span]:
    return [link("the thread", ask.thread_url)] if ask.thread_url else []


def page_of(tx: Tx, ask: Ask) -> str:
    return f"{tx.installation.url}/asks/{ask.ref}"


def item_link(tx: Tx, item: Item) -> Span:
    return link(f"#{item.number}" if item.number else item.ref, item.link(tx))


def words(text: str | None) -> tuple[Block, ...]:
    return (block("text", text),) if text else ()


def asked_name(ask: Ask) -> str:
    return seat_name(ask.asked)


def seat_name(handle: str) -> str:
    return "the maintainers" if handle == HUMAN else handle


def _in_short(ask: Ask, text: str) -> str:
    if len(text := text.strip()) <= _MAX_IN_WAKE:
        return text
    rest = f"GET /v1/asks/{ask.ref}, or `sayso show {ask.ref}`"
    return f"{clip(text, _MAX_IN_WAKE)} [Cut short. Read it all: {rest}.]"


def _because(ask: Ask, reason: str | None) -> str:
    return f"\nTheir words: {_in_short(ask, reason)}" if reason else ""


def wake_to_answer(tx: Tx, ask: Ask) -> str:
    lines = [f"{ask.asker} asks you ({ask.ref}){f' about {ask.need}' if ask.need else ''}:"]
    lines += [_in_short(ask, text) for text in (ask.decision and ask.decision.question, ask.body) if text]
    if decision := ask.decision:
        for option in decision.options:
            star = " (recommended)" if option.id == decision.recommended else ""
            about = ". ".join(flat(text) for text in (option.label, option.detail) if text)
            lines.append(f"- {option.id}{star}: {about}")
        lines += [f"Why: {_in_short(ask, decision.rationale)}"] if decision.rationale else []
    lines += [f"Input from {line}" for line in contributions(tx, ask)]
    call = {"choice": "<option id>", "body": "<why>"} if ask.decision else {"body": "<your answer>"}
    command = f"sayso answer {ask.ref} {'--id <option id> ' if ask.decision else ''}--body '...'"
    lines.append(f"Answer with POST /v1/asks/{ask.ref}/answer {json.dumps(call)}, or `{command}`.")
    lines.append("If it is not yours to answer, decline or reassign it.")
    return "\n".join(lines)


def wake_ended(ask: Ask) -> str:
    if ask.status == "withdrawn":
        return f"You withdrew {ask.ref}. Nothing was decided."
    if ask.status == "declined":
        return f"{ask.ended_by} declined {ask.ref}. Nothing was decided.{_because(ask, ask.reply)}"
    news = ask.outcome_line + (
        "" if flat(ask.reply or "") in ask.outcome_line and not ask.label else _because(ask, ask.reply)
    )
    if ask.promise is None:
        return news
    return (
        f"{news}\nYou promised to tell #{ask.promise.channel} on {ask.promise.surface}. Call POST "
        f"/v1/asks/{ask.ref}/inform (`sayso inform {ask.ref}`), or post the first line above there, verbatim."
    )


def wake_taken_back(ask: Ask, reason: str | None) -> str:
    return (
        f"{ask.ended_by} took back the answer to {ask.ref}. Stop acting on it, "
        f"and wait for ask-{ask.replaced_by}, which puts the question again.{_because(ask, reason)}"
    )


def passed_on(ask: Ask, by: str, reason: str) -> str:
    return f"{by} passed {ask.ref} on to you.{_because(ask, reason)}"


def waiting(tx: Tx, ask: Ask) -> str:
    return f"{ask.asker} is waiting for your answer to {ask.ref}: {ask.question}\n{page_of(tx, ask)}"
