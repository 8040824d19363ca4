"""A chat message as seats read it."""

import re
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from sayso_core.chart import GITHUB, SHARED, Chart
from sayso_core.ids import moment
from sayso_core.ports import Heard, Place

_SIGN_IN = re.compile(r"/(?:welcome|login)/sayso\\?_[0-9a-f]{48}")  # An agent must never read one.


class ChatMessage(BaseModel):
    """`author` is a seat's handle. Anyone else's starts with @, so that nobody can pass for a seat."""

    id: str
    surface: str
    channel: str
    thread: str | None
    author: str
    text: str
    at: datetime
    url: str | None
    ask_id: str | None = None  # For a card on `web`.
    status: Literal["posted", "queued"] = "posted"


class Conversation(BaseModel):
    """The message that woke a seat, and what came before it in its thread."""

    message: ChatMessage
    context: list[ChatMessage]


def seat_behind(chart: Chart, surface: str, heard: Heard) -> str | None:
    if heard.marker:
        return heard.marker.seat or None
    seat = chart.seat_of(surface, heard.speaker.account)
    if heard.speaker.bot and not (seat and surface == GITHUB):  # There, a bot's token may be a person's.
        return None if heard.speaker.bot == SHARED else heard.speaker.bot
    return seat.handle if seat else None


def view(chart: Chart, place: Place, heard: Heard) -> ChatMessage:
    return ChatMessage(
        id=heard.receipt.id,
        surface=place.surface,
        channel=place.channel,
        thread=heard.receipt.thread,
        author=seat_behind(chart, place.surface, heard) or f"@{heard.speaker.account}",
        text=_SIGN_IN.sub("/(hidden)", heard.text),
        at=moment(heard.receipt.at),
        url=heard.receipt.url,
    )
