"""The orders that make an ask: at once, or by way of a draft."""

import re

from sayso_core import commands, operations
from sayso_core.commands import Command
from sayso_core.desk import Desk
from sayso_core.drafts import deciding, replies
from sayso_core.drafts import records as drafts
from sayso_core.orders.setting import Order, Said
from sayso_core.refusals import Forbidden, NotFound, Refusal

_JUST_NOW_SECONDS = 600
_LIST_ITEM = re.compile(r"(?:[-*+]|\d+[.)])\s+(.+)")


def on_a_draft(said: Said, command: Command) -> Order | None:
    """`confirm`, `edit` and `cancel` need no mention, and are talk unless the thread has a draft."""
    is_stray = command.verb == "edit" and not said.setting.on and not replies.is_an_edit(command.rest)
    if command.verb not in commands.ON_DRAFTS or is_stray:
        return None
    here = drafts.in_thread(said.tx, said.setting.thread)
    here = [each for each in here if said.setting.to_seat in (None, each.bot)]
    mine = [each for each in here if each.seat == said.caller.handle]
    fits = [each for each in mine if each.is_pending]
    if command.verb == "confirm" or said.setting.on:  # Then they hear why it did nothing.
        fits += [each for each in mine[:1] if said.tx.now - each.changed_at < _JUST_NOW_SECONDS]
        fits += [each for each in here if each.is_pending]
    if not fits:
        return None

    def obey(desk: Desk) -> None:
        raw: dict[str, object] = {"id": fits[0].ref}
        if command.verb == "edit":
            raw |= replies.edited(deciding.ready(said.tx, said.caller, fits[0].ref), command.rest, said.seat)
        desk.perform(said.tx, said.caller, operations.DRAFT_ACTIONS[command.verb], raw)

    return obey


def request(said: Said, command: Command) -> Order | None:
    """To an agent's own bot, "ask ops about the logs" is talk."""
    setting, wanted = said.setting, replies.request(command.rest, said.seat)
    if command.ask or (wanted.words and setting.to_seat and not (wanted.colon or command.colon)):
        return None
    opening = command.rest.partition("\n")[0]
    if setting.on and wanted.ask and wanted.words and not wanted.item and (wanted.colon or "?" in opening):
        return lambda desk: _ask(said, desk, wanted)
    raw = {"bot": setting.bot, "place": setting.thread, "private": setting.is_private, "ask": wanted.ask}
    item = wanted.item or (setting.on and setting.on.ref)
    raw |= {
        "role": wanted.role,
        "item": item,
        "words": wanted.words if command.colon else wanted.question,
    }

    def obey(desk: Desk) -> None:
        if setting.on and wanted.item:
            raise Refusal("elsewhere", "Here the ask goes on this issue. Leave the other one out.")
        if wanted.words.startswith(("@", "and @")):
            raise Refusal("one_seat", "An ask goes to one seat. Ask each in turn: they share an item.")
        desk.perform(said.tx, said.caller, operations.REQUEST_DRAFT, raw)

    return obey


def _ask(said: Said, desk: Desk, wanted: replies.Request) -> None:
    """A question that is written out needs no draft. A list on the lines beneath gives its options."""
    assert said.setting.on is not None
    seat, words = wanted.ask, wanted.words
    if said.caller.handle not in said.tx.chart.seats:
        raise Forbidden("Only seats in the chart can ask.")
    question, *lines = (line.strip() for line in words.splitlines() if line.strip())
    labels = [found[1] for line in lines if (found := _LIST_ITEM.fullmatch(line))]
    raw: dict[str, object] = {"ask": seat, "item": said.setting.on.ref, "body": words}
    if len(labels) == len(lines) > 1:
        options = [{"id": f"option-{n}", "label": label} for n, label in enumerate(labels, 1)]
        raw |= {"body": None, "decision": {"question": question, "options": options, "role": wanted.role}}
    desk.perform(said.tx, said.caller, operations.ASK, raw)


def no_draft(desk: Desk) -> None:
    raise NotFound("You have no draft here. /sayso ask SEAT makes one.")
