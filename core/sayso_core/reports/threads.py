"""Asks and their answers, item by item, read like a channel."""

from collections.abc import Iterator

from pydantic import BaseModel

from sayso_core import events
from sayso_core.asks import reading, wording
from sayso_core.asks.forms import ListForm
from sayso_core.asks.records import Ask
from sayso_core.asks.views import AskView, view
from sayso_core.callers import Caller
from sayso_core.durations import span
from sayso_core.paging import Limit
from sayso_core.reports.lines import Report, section
from sayso_core.storage.transaction import Tx


class ThreadsForm(ListForm):
    limit: Limit = 20


class ItemThread(BaseModel):
    item: str
    title: str
    asks: list[AskView]


class Threads(Report):
    threads: list[ItemThread]
    next: str | None


def threads(tx: Tx, caller: Caller, form: ThreadsForm) -> Threads:
    """Show the latest asks and their answers, item by item."""
    found, cursor = reading.listed(tx, caller, form)
    by_item: dict[int, list[Ask]] = {}
    for ask in found:
        by_item.setdefault(ask.item.id, []).insert(0, ask)
    sections = [
        section(
            f"{asks[0].item.ref}: {asks[0].item.title}", (line for ask in asks for line in _told(tx, ask))
        )
        for asks in by_item.values()
    ]
    return Threads(
        message="\n".join(sections) or "No asks.",
        threads=[
            ItemThread(item=asks[0].item.ref, title=asks[0].item.title, asks=[view(tx, ask) for ask in asks])
            for asks in by_item.values()
        ],
        next=cursor,
    )


def _told(tx: Tx, ask: Ask) -> Iterator[str]:
    steps = [each for each in events.of_ask(tx, ask.id) if each.kind in ("asked", "escalated", "reassigned")]
    chain = " → ".join([ask.asker, *(wording.seat_name(each.detail or "") for each in steps)])
    yield f"{ask.ref} {chain}{'' if ask.item.title.endswith(ask.gist) else f': {ask.gist}'}"
    if ask.status == "open":
        yield f"↳ waiting for {span(tx.now - ask.created_at)}"
        return
    did = f'chose "{ask.label}"' if ask.label else ask.status
    undone = " and took it back" if ask.taken_back_at else ""
    yield f"↳ {ask.ended_by} {did}{undone}{f': {ask.reply[:1000]}' if ask.reply else ''}"
    if ask.promise and ask.promise.status != "void":
        yield f"↳ the outcome for #{ask.promise.channel} is {ask.promise.status}"
