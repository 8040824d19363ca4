"""Tells people things directly."""

from collections.abc import Iterable

from sayso_core import inbox
from sayso_core.chart import WEB
from sayso_core.chat import posting
from sayso_core.messages import bare
from sayso_core.ports import Place
from sayso_core.storage.transaction import Tx


def tell(tx: Tx, person: str, text: str, speaker: str | None = None) -> None:
    """By direct message, on the web page and on the first chat service where they have an account."""
    for surface in (WEB, *posting.services_of(tx, person)[:1]):
        posting.post(tx, speaker, Place.direct(surface, person), bare(text), "notice")


def alert(tx: Tx, text: str, seats: Iterable[str] | None = None, ask_id: int | None = None) -> None:
    """For what someone must act on: it also stays in their inbox. By default it goes to the maintainers."""
    for seat in tx.chart.maintainers if seats is None else seats:
        inbox.wake(tx, seat, "notice", text, ask_id)
        if tx.chart.is_person(seat):
            tell(tx, seat, text)


def wake(tx: Tx, seat: str, kind: str, text: str, about: str, item_id: int, run: str | None = None) -> None:
    """For work that has no card. A person is told as well."""
    inbox.wake(tx, seat, kind, text, run=run, about=about, item_id=item_id)
    if seat in tx.chart.seats and tx.chart.is_person(seat):
        tell(tx, seat, text)
