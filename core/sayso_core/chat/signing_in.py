"""Sign-in links that a person asks a bot for. Each is made as it is sent, so that none is stored."""

from sayso_core import outbox, tokens
from sayso_core.callers import Caller
from sayso_core.messages import Message, block, link
from sayso_core.ports import Place
from sayso_core.refusals import Forbidden
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Post


def send_link(tx: Tx, caller: Caller, spoken_to: str) -> str:
    """Returns the bot that sends it: the shared one if possible, since an agent may hold its own's token."""
    if not caller.seat.is_person:
        raise Forbidden("Only people sign in.")
    caller.require_route()  # Or this account could answer by way of the web page.
    bot = tx.chart.shared_bot(caller.via) or spoken_to
    place = Place.direct(caller.via, caller.handle)
    outbox.add(tx, Post(bot=bot, place=place, seat=None, purpose="notice", signs_in=True), first=True)
    return bot


def message(tx: Tx, place: Place) -> Message | None:
    """None if they have left the chart since."""
    seat = tx.chart.seats.get(place.person or "")
    if seat is None or not seat.is_person:
        return None
    return Message(
        (
            block("line", link(f"Sign in to Sayso as {seat.handle}", tokens.link_for_chat(tx, seat))),
            block("small", f"It works once, within {tokens.LINK_SECONDS // 60} minutes. Do not pass it on."),
        ),
        "Your sign-in link",
    )
