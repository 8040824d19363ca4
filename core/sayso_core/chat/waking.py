"""Wakes the agents that a message is for: by mention, by direct message, or in a thread that they follow."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from sayso_core import events, inbox, occasions, outbox
from sayso_core.asks import hops
from sayso_core.chart import SHARED, WEB
from sayso_core.chat import follows, web
from sayso_core.chat.views import ChatMessage, Conversation, view
from sayso_core.messages import clip
from sayso_core.paging import below
from sayso_core.ports import Heard, Place
from sayso_core.prose import spoken
from sayso_core.refusals import Refusal
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Rouse

MAX_CONTEXT = 30
_MAX_CONTEXT_TEXT = 2000
_MENTION = re.compile(r"(?<![A-Za-z0-9@])@")
_NAMES = [re.compile(r"@([\w.-]*[^\W_])[,:]?\s*", flags) for flags in (re.UNICODE, re.ASCII)]
SEAT_PREFIX = re.compile(r"@?([\w.-]+)[:,]\s*")
_KINDS = {"mention": "mentioned you in", "direct_message": "wrote to you in", "reply": "replied in"}


def mentioned(tx: Tx, text: str, names: Mapping[str, str], shares: Callable[[str], bool]) -> set[str]:
    """A seat with its own bot is mentioned by that bot's name; one behind the shared bot as `@bot seat:`."""
    if not any(mentions(text, names)):
        return set()
    seats = set()
    for bot, rest in mentions(spoken(text), names):
        prefix = SEAT_PREFIX.match(rest) if bot == SHARED else None
        seats.add(prefix[1].lower() if prefix and shares(prefix[1].lower()) else bot)
    return {seat for seat in seats if is_agent(tx, seat)}


def mentions(text: str, names: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each bot that is mentioned, and the start of what follows."""
    for found in _MENTION.finditer(text):
        if named := bot_at(text[found.start() : found.start() + 200], names):
            yield named


def bot_at(text: str, names: Mapping[str, str]) -> tuple[str, str] | None:
    """The bot whose mention starts the text, and the rest. In some scripts no space follows a name."""
    for found in filter(None, (pattern.match(text) for pattern in _NAMES)):
        if bot := names.get(found[1].lower()):
            return bot, text[found.end() :]
    return None


def mentioned_by_handle(tx: Tx, place: Place, text: str) -> set[str]:
    """On `web`, and in what agents post through Sayso, `@handle` is the mention."""
    handles = {handle: handle for handle in tx.chart.seats} if "@" in text else {}
    return {seat for seat in mentioned(tx, text, handles, bool) if tx.chart.bot(seat, place.surface)}


def audience(tx: Tx, place: Place, heard: Heard, author: str, addressed: set[str]) -> dict[str, str]:
    """Each agent to wake, and the kind of its wake."""
    following = follows.followers(tx, place, heard.receipt.at) if place.thread else []
    kinds = dict.fromkeys(following, "reply")
    kinds |= dict.fromkeys(sorted(addressed), "direct_message" if place.person else "mention")
    return {seat: kind for seat, kind in kinds.items() if seat != author and is_agent(tx, seat)}


def wake(tx: Tx, place: Place, heard: Heard, author: str, seats: dict[str, str], *, private: bool) -> None:
    if not seats or not (tx.chart.is_person(author) or may_hop(tx, place, heard, author, seats)):
        return
    thread, message = thread_of(place, heard), view(tx.chart, place, heard)
    for seat, kind in seats.items():
        follows.follow(tx, seat, thread, heard.receipt.at, private=private, url=heard.receipt.url)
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
        follows.follow(
            tx, author, thread_of(place, heard), heard.receipt.at, private=False, url=heard.receipt.url
        )
    seats = audience(tx, place, heard, author, mentioned_by_handle(tx, place, heard.text))
    wake(tx, place, heard, author, seats, private=False)


def thread_of(place: Place, heard: Heard) -> Place:
    return replace(place, thread=place.thread or heard.receipt.id)


def may_hop(tx: Tx, place: Place, heard: Heard, author: str, seats: dict[str, str]) -> bool:
    """One message is one hop, however many bots hear it. An agent's run of progress notes is one too."""
    if set(seats.values()) <= {"reply", "comment"} and hops.spoke_last(tx, author, place):
        return True
    occasion = ("hop", place.surface, place.conversation, heard.receipt.id)
    if not occasions.happened(tx, *occasion):
        try:
            hops.admit_in(tx, author, min(seats), place)
        except Refusal:
            return False
        occasions.first_time(tx, *occasion, dated=heard.receipt.at)
        hops.count_in(tx, author, place)
    return True


def is_agent(tx: Tx, handle: str) -> bool:
    return handle in tx.chart.seats and not tx.chart.is_person(handle)
