"""Wakes the agents that a message is for: by mention, by direct message, or in a thread that they follow."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace

from sayso_core import events, inbox, occasions, outbox
from sayso_core.asks import hops
from sayso_core.chart import SHARED, WEB
from sayso_core.chat import follows, web
from sayso_core.chat.views import ChatMessage, Conversation, view
from sayso_core.commands import spoken
from sayso_core.messages import clip
from sayso_core.paging import below
from sayso_core.ports import Heard, Place
from sayso_core.refusals import Refusal
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Rouse

MAX_CONTEXT = 30
_MAX_CONTEXT_TEXT = 2000
MENTION = re.compile(r"(?<![\w@])@(\w(?:[\w.-]*\w)?)(?:[,:]?\s+@?([\w.-]+):(?=\s|\Z))?")
_KINDS = {"mention": "mentioned you in", "direct_message": "wrote to you in", "reply": "replied in"}


def mentioned(tx: Tx, surface: str, text: str, names: Mapping[str, str]) -> set[str]:
    """A seat with its own bot is mentioned by that bot's name; one behind the shared bot as `@bot seat:`."""
    seats = set()
    for name, seat in MENTION.findall(spoken(text).lower()) if "@" in text else ():
        if names.get(name) == SHARED and tx.chart.bot(seat, surface) == SHARED:
            seats.add(seat)
        elif name in names:
            seats.add(names[name])
    return {seat for seat in seats if _is_agent(tx, seat)}


def mentioned_by_handle(tx: Tx, place: Place, text: str) -> set[str]:
    """On `web`, and in what agents post through Sayso, `@handle` is the mention."""
    named = mentioned(
        tx, place.surface, text, {handle: handle for handle in tx.chart.seats} if "@" in text else {}
    )
    return {seat for seat in named if tx.chart.bot(seat, place.surface)}


def audience(tx: Tx, place: Place, heard: Heard, author: str, addressed: set[str]) -> dict[str, str]:
    """Each agent to wake, and the kind of its wake."""
    following = follows.followers(tx, place, heard.receipt.at) if place.thread else []
    kinds = dict.fromkeys(following, "reply")
    kinds |= dict.fromkeys(sorted(addressed), "direct_message" if place.person else "mention")
    return {seat: kind for seat, kind in kinds.items() if seat != author and _is_agent(tx, seat)}


def wake(tx: Tx, place: Place, heard: Heard, author: str, seats: dict[str, str], *, private: bool) -> None:
    if not seats or not (tx.chart.is_person(author) or _may_hop(tx, place, heard, author, min(seats))):
        return
    thread, message = thread_of(place, heard), view(tx.chart, place, heard)
    for seat, kind in seats.items():
        follows.follow(tx, seat, thread, heard.receipt.at, private=private)
        events.log(tx, kind, author, None, seat)
        if place.thread is None:
            rouse(tx, seat, kind, message, [])
        elif place.surface == WEB:
            rows = [row for row in web.latest(tx, place, MAX_CONTEXT, below(None)) if row.text]
            rouse(tx, seat, kind, message, [web.heard(tx, row) for row in reversed(rows)])
        else:
            bot = tx.chart.bot(seat, place.surface) or SHARED
            task = Rouse(bot=bot, place=place, seat=seat, kind=kind, message=message)
            outbox.add(tx, task, lane=f"{seat}/{place}/{place.thread}")


def rouse(tx: Tx, seat: str, kind: str, message: ChatMessage, thread: list[Heard]) -> None:
    place = Place(message.surface, message.channel)
    views = [view(tx.chart, place, replace(each, text=clip(each.text, _MAX_CONTEXT_TEXT))) for each in thread]
    earlier = [each for each in views if each.id != message.id and each.at <= message.at]
    context = earlier if len(earlier) <= MAX_CONTEXT else [earlier[0], *earlier[1 - MAX_CONTEXT :]]
    root = message.thread or message.id
    reply = json.dumps({"text": "...", "thread": root})
    call = f"POST /v1/channels/{place.surface}/{place.channel}/messages {reply}"
    text = (
        f"{message.author} {_KINDS[kind]} {place}: {clip(message.text, _MAX_CONTEXT_TEXT)}\n"
        f"Reply with {call}, or `sayso post {place} '...' --thread {root}`."
    )
    inbox.wake(tx, seat, kind, text, chat=Conversation(message=message, context=context))


def hear_on_web(tx: Tx, place: Place, heard: Heard) -> None:
    author = heard.speaker.account
    if tx.chart.is_person(author):
        hops.person_acted(tx, None, place)
    else:
        follows.follow(tx, author, thread_of(place, heard), heard.receipt.at, private=False)
    seats = audience(tx, place, heard, author, mentioned_by_handle(tx, place, heard.text))
    wake(tx, place, heard, author, seats, private=False)


def thread_of(place: Place, heard: Heard) -> Place:
    return replace(place, thread=place.thread or heard.receipt.id)


def _may_hop(tx: Tx, place: Place, heard: Heard, author: str, target: str) -> bool:
    """One message is one hop, however many bots hear it."""
    occasion = ("hop", place.surface, place.conversation, heard.receipt.id)
    if not occasions.happened(tx, *occasion):
        try:
            hops.admit_in(tx, author, target, place)
        except Refusal:
            return False
        occasions.first_time(tx, *occasion)
        hops.count_in(tx, place)
    return True


def _is_agent(tx: Tx, handle: str) -> bool:
    return handle in tx.chart.seats and not tx.chart.is_person(handle)
