"""Reads a thread and has it drafted: by the chart's model if it names one, and otherwise by the rules."""

import asyncio
import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from sayso_core import commands, items
from sayso_core.asks.forms import Reference, Thread
from sayso_core.callers import Caller
from sayso_core.chart import GITHUB, SHARED, WEB, Chart
from sayso_core.chat import channels, web
from sayso_core.chat.views import seat_behind
from sayso_core.drafts.finder import find
from sayso_core.drafts.sketches import DrafterFailed, Said, Sketch
from sayso_core.inputs import Form, Loose
from sayso_core.paging import below
from sayso_core.ports import Heard, Place, Services
from sayso_core.refusals import Fault, NotFound
from sayso_core.storage.transaction import Tx
from sayso_core.tracker import cursors

MAX_MESSAGES = 10_000
_SOMEONE = "someone"
_SOURCES = ("messages", "thread", "item")


class DraftForm(Form):
    messages: Annotated[list[Said] | None, Field(max_length=MAX_MESSAGES)] = None
    thread: Thread | None = Field(None, description="A chat thread that you may read, instead.")
    item: Reference = Field(None, description="A GitHub issue (#42), for its comments, instead.")


def draft_faults(tx: Tx, caller: Caller, raw: Loose) -> Iterator[Fault]:
    if sum(raw[name].given for name in _SOURCES) != 1:
        yield raw["messages"].fault("Give exactly one of `messages`, `thread` and `item`.")


def draft(tx: Tx, caller: Caller, form: DraftForm) -> Sketch:
    """Draft a decision from a discussion. Nothing is filed: check the draft, then `ask` with it."""
    chart, said = tx.chart, form.messages
    if said is None:
        place = _source(tx, caller, form)
        if place.surface == WEB:
            rows = reversed(web.latest(tx, place, MAX_MESSAGES, below(None)))
            heard = [web.heard(tx, row) for row in rows]
        else:
            bot = (place.surface != GITHUB and chart.bot(caller.handle, place.surface)) or SHARED
            ours = cursors.logins(tx)
            heard = caller.learn(
                "thread", lambda services: channels.explained(read(services, bot, place, ours))
            )
        said = discussion(chart, place, heard)
    return caller.learn("sketch", lambda services: sketch(services, chart, said))


def _source(tx: Tx, caller: Caller, form: DraftForm) -> Place:
    if thread := form.thread:
        where = channels.ChannelForm(surface=thread.surface, channel=thread.channel, thread=thread.id)
        return channels.place_for(tx, caller, where)
    try:
        found = items.find(tx, caller, form.item or "")
    except LookupError as error:
        raise NotFound(str(error)) from None
    if not (found.repo and found.number):
        raise NotFound("That item has no GitHub issue, and so no comments. Draft from a thread instead.")
    return Place.issue(found.repo, found.number)


async def read(services: Services, bot: str, place: Place, ours: Mapping[str, str]) -> list[Heard]:
    """All of the thread. `ours` maps Sayso's GitHub logins to their seats."""
    if place.surface == GITHUB:
        return await services.tracker.discussion(place.channel, place.number, ours)
    return await services.surfaces[place.surface].read_latest(bot, place, sys.maxsize)


def discussion(chart: Chart, place: Place, heard: Sequence[Heard]) -> list[Said]:
    """What was said, without Sayso's own posts and the commands that were given to it."""
    return [
        Said(author=_author(chart, place, each), text=text)
        for each in heard
        if each.marker is None or each.marker.purpose == "post"
        if (text := commands.talk_in(each.text)).strip()
    ]


def _author(chart: Chart, place: Place, heard: Heard) -> str:
    """On Slack an account is an id, which tells a reader nothing."""
    outsider = _SOMEONE if place.surface == "slack" else f"@{heard.speaker.account}"[:200]
    return seat_behind(chart, place.surface, heard) or outsider


async def sketch(services: Services, chart: Chart, thread: Sequence[Said]) -> Sketch:
    found, excuse = None, None
    if chart.file.drafting:
        try:
            found = await services.drafter.sketch(thread)
        except DrafterFailed as failed:
            excuse = f"Sayso's own rules drafted this, because the model failed: {failed}"
    found = found or await asyncio.to_thread(find, thread)
    has_outsiders = any(said.author[:1] == "@" or said.author == _SOMEONE for said in thread)
    warning = (
        "People outside the chart wrote here. Asking with their words makes those yours." * has_outsiders
    )
    return found.model_copy(
        update={"notice": " ".join(filter(None, (excuse, found.notice, warning))) or None}
    )
