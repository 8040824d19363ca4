"""Reading a channel and posting in one, as a seat."""

from collections.abc import Awaitable
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, StringConstraints

from sayso_core import promises
from sayso_core.asks import hops, records, wording
from sayso_core.asks.forms import MAX_CHAT_TEXT
from sayso_core.callers import Caller
from sayso_core.chart import WEB
from sayso_core.chat import follows, posting, waking, web
from sayso_core.chat.views import ChatMessage, view
from sayso_core.ids import moment, number_of
from sayso_core.inputs import Form, Name, Required, at_most
from sayso_core.messages import bare
from sayso_core.paging import Cursor, Limit, below, next_cursor
from sayso_core.ports import Blocked, Heard, Place, Setback
from sayso_core.refusals import Forbidden, NotFound, Refusal, Unavailable, quoted, suggest
from sayso_core.storage.transaction import AnyRow, Tx
from sayso_core.storage.work_tables import spawns


class ChannelForm(Form):
    surface: Name
    channel: Name
    thread: Annotated[str | None, StringConstraints(pattern=r"^[\w.-]{0,64}$")] = None


class ReadForm(ChannelForm):
    limit: Limit = 100
    cursor: Cursor = None


class PostForm(ChannelForm):
    text: Annotated[Required, at_most(MAX_CHAT_TEXT)]


class MessagePage(BaseModel):
    messages: list[ChatMessage]
    next: str | None


def read_channel(tx: Tx, caller: Caller, form: ReadForm) -> MessagePage:
    """Read the latest messages in a channel or a thread, oldest first."""
    place = place_for(tx, caller, form)
    if place.surface == WEB:
        return read_web(tx, place, form.limit, form.cursor)
    bot = tx.chart.bot(caller.handle, place.surface) or ""
    latest = caller.learn(
        "messages",
        lambda services: explained(services.surfaces[place.surface].read_latest(bot, place, form.limit)),
    )
    messages = [view(tx.chart, place, heard) for heard in latest]
    return MessagePage(messages=messages, next=None)


async def explained(reading: Awaitable[list[Heard]]) -> list[Heard]:
    try:
        return await reading
    except Blocked as blocked:
        raise Refusal("channel_unreadable", str(blocked)) from None
    except Setback as setback:
        raise Unavailable(f"{setback} Try again later.") from None


def read_web(tx: Tx, place: Place, limit: int, cursor: str | None) -> MessagePage:
    rows = web.latest(tx, place, limit + 1, below(cursor))
    page = _stored(tx, rows[:limit][::-1])
    return MessagePage(messages=page, next=next_cursor([row.id for row in rows], limit))


def post_message(tx: Tx, caller: Caller, form: PostForm) -> ChatMessage:
    """Post in a channel or a thread. A post that holds an owed outcome line keeps that promise."""
    place = place_for(tx, caller, form)
    if not caller.seat.is_person and (
        others := waking.mentioned_by_handle(tx, place, form.text) - {caller.handle}
    ):
        hops.admit_in(tx, caller.handle, min(others), place)
    return say(tx, caller, form, place)


def say(tx: Tx, caller: Caller, form: PostForm, place: Place) -> ChatMessage:
    """Past the hop limit it is posted all the same, and wakes no agent."""
    kept = [] if place.thread else promises.named_in(tx, caller.handle, place, form.text)
    keeps = [ask.id for ask in kept]
    number = posting.post(tx, caller.handle, place, bare(form.text), "post", keeps=keeps)
    for ask in kept:
        promises.handed_over(tx, ask, number, "agent")
    if caller.spawn and caller.spawn.thread and caller.spawn.thread.thread == place.thread:
        tx.update(spawns, caller.spawn.id, has_replied=True)
    if place.surface == WEB:
        waking.hear_on_web(tx, place, web.heard(tx, web.one(tx, number)))
    return posted_as(tx, caller, form, f"{'message' if place.surface == WEB else 'post'}-{number}")


def posted_as(tx: Tx, caller: Caller, form: PostForm, message_id: str) -> ChatMessage:
    if (number := number_of("message", message_id)) is not None:
        return _stored(tx, [web.one(tx, number)])[0]
    return ChatMessage(
        id=message_id,
        surface=form.surface,
        channel=form.channel,
        author=caller.handle,
        text=form.text,
        at=moment(tx.now),
        thread=form.thread or None,
        url=None,
        status="queued",
    )


def place_for(tx: Tx, caller: Caller, form: ChannelForm) -> Place:
    running = [WEB, *tx.chart.chat_services]
    if form.surface not in running:
        raise NotFound(f"Sayso has no bot on {quoted(form.surface)}. {suggest(form.surface, running)}")
    if not tx.chart.bot(caller.handle, form.surface):
        raise Forbidden(f"{caller.handle} has no bot on {form.surface}. Use the `web` surface.")
    if followed := follows.followed(tx, caller.handle, Place(form.surface, form.channel, form.thread)):
        return followed.place
    if form.channel not in tx.chart.channels:
        raise Forbidden(
            f"No unit declares {quoted(form.channel)}, so a seat may use only a `thread` there in which it "
            f"was addressed. {suggest(form.channel, tx.chart.channels)}"
        )
    if not form.thread or form.surface != WEB:
        return Place(form.surface, form.channel, form.thread or None)
    if (root := web.root_of(tx, form.channel, form.thread)) is None:
        raise NotFound(f"#{form.channel} has no message {quoted(form.thread)}. Give an id such as message-7.")
    return Place(WEB, form.channel, f"message-{root}")


def _stored(tx: Tx, rows: list[AnyRow]) -> list[ChatMessage]:
    asks = {ask.id: ask for ask in records.load_all(tx, [row.ask_id for row in rows if row.ask_id])}
    messages = []
    for row in rows:
        ask, heard = asks.get(row.ask_id), web.heard(tx, row)
        heard = replace(heard, text=wording.card(tx, ask).text) if ask else heard
        messages.append(view(tx.chart, Place(WEB, row.channel), heard))
        messages[-1].ask_id = ask.ref if ask else None
    return messages
