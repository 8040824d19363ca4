"""Posts a message on any surface: at once on `web`, and through the outbox elsewhere."""

from collections.abc import Sequence
from dataclasses import replace

from sayso_core import outbox
from sayso_core.chart import SHARED, WEB
from sayso_core.chat import web
from sayso_core.messages import Message, block
from sayso_core.ports import Place, Purpose
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Post


def post(
    tx: Tx,
    seat: str | None,
    place: Place,
    message: Message,
    purpose: Purpose,
    ask_id: int | None = None,
    keeps: Sequence[int] = (),
) -> int:
    """Returns the number that the post's marker will carry."""
    if place.surface == WEB:
        return web.append(tx, seat, place, purpose, message.text)
    bot = tx.chart.voice(seat, place.surface) or SHARED
    if keeps and seat:  # Only the asker's own bot can keep its promise, so no other may stand in.
        bot = tx.chart.bot(seat, place.surface) or seat
    if seat and seat != bot:
        message = replace(message, blocks=(block("line", f"[{seat}]"), *message.blocks))
    task = Post(bot=bot, place=place, seat=seat, purpose=purpose, message=message, keeps=list(keeps))
    about = ask_id or next(iter(keeps), None)
    order = lane(about, place) if about else f"{seat}/{place}"
    return outbox.add(tx, task, about, order, first=bool(keeps))


def lane(ask_id: int, place: Place) -> str:
    return f"{ask_id}/{place}"


def services_of(tx: Tx, person: str) -> list[str]:
    """The chat services where Sayso can reach this person."""
    seat = tx.chart.seats[person]
    return [service for service in tx.chart.chat_services if seat.account(service)]
