"""Keeps an item's issue in step with its asks: comments, the waiting label, and whether it is open."""

from sqlalchemy import bindparam, select

from sayso_core import items, notices, outbox
from sayso_core.asks import records
from sayso_core.asks.records import Ask
from sayso_core.chat import cards
from sayso_core.items import Item
from sayso_core.messages import Message
from sayso_core.ports import Receipt
from sayso_core.storage import tables
from sayso_core.storage.tables import asks, endings
from sayso_core.storage.transaction import AnyRow, Tx
from sayso_core.tasks import Assign, Comment, EditEnding, ItemTask, OpenIssue, SetLabel, SetState, Task
from sayso_core.tracker import wording

WAITING, ESCALATION = "sayso:waiting", "sayso:escalation"

_REPLACES = select(asks.c.replaces).where(asks.c.id == bindparam("id"))
_ENDINGS = select(endings).where(endings.c.ask_id == bindparam("ask_id"))
_ENDING = select(endings).where(endings.c.id == bindparam("id"))


def open_issue(tx: Tx, item: Item, ask: Ask) -> None:
    if not item.repo:
        return
    task = OpenIssue(
        item_id=item.id, seat=_identity(tx, ask.asker), message=wording.asked(tx, ask, item), shows=ask.asked
    )
    if item.origin == "escalation":
        task.message = Message((*task.message.blocks, *wording.about_the_gap(tx, ask).blocks))
        task.need = ask.need if item.gap else None
    _queue(tx, task, ask.id)
    settle(tx, item, ask.id)


def open_for_work(tx: Tx, item: Item, message: Message) -> None:
    if item.repo:
        _queue(tx, OpenIssue(item_id=item.id, seat=_identity(tx, item.created_by), message=message), None)


def tell(tx: Tx, item: Item, by: str | None, message: Message) -> None:
    """A comment that belongs to no ask. These keep their order."""
    comment(tx, item, by, message, None)


def landed(tx: Tx, task: ItemTask, ask_id: int | None, repo: str, number: int, receipt: Receipt) -> None:
    """Called for the write's result and again as the poll hears it, since a reply can beat the first."""
    if ask_id and task.shows:
        ask = records.load(tx, ask_id)
        if ask.asked == task.shows and ask.shown_at is None:
            records.change(tx, ask, shown_at=receipt.at)
    if isinstance(task, OpenIssue) and (item := items.load(tx, task.item_id)).repo and item.number is None:
        located(tx, item, repo, number, receipt.url)
        _dress(tx, item)


def located(tx: Tx, item: Item, repo: str, number: int, url: str | None) -> None:
    items.locate(tx, item, repo, number, url)
    for ask in records.load_all(tx, items.asks_on(tx, item)):
        cards.refresh(tx, ask)
        outbox.hurry(tx, ask.id)


def check_on(tx: Tx, item: Item) -> None:
    """No poll shows that an issue has been deleted or transferred. Only a write does."""
    if item.number:
        _label(tx, item, WAITING)


def _dress(tx: Tx, item: Item) -> None:
    """Labels and assignees go in calls of their own, so that a refusal of one holds up nothing else."""
    if item.origin == "escalation":
        _label(tx, item, ESCALATION)
        outbox.add(tx, Assign(item_id=item.id))
    if item.is_waiting:
        _label(tx, item, WAITING)


def comment(
    tx: Tx,
    item: Item,
    by: str | None,
    message: Message,
    ask_id: int | None,
    *,
    shows: str | None = None,
    first: bool = False,
) -> None:
    if item.repo:
        _queue(
            tx,
            Comment(item_id=item.id, seat=_identity(tx, by), message=message, shows=shows),
            ask_id,
            first=first,
        )


def ended(tx: Tx, ask: Ask) -> None:
    for item in ask.items:
        if item.repo:
            _queue(tx, Comment(item_id=item.id, seat=_identity(tx, ask.ended_by)), ask.id, first=True)
        settle(tx, item, ask.id)


def settle(tx: Tx, item: Item, ask_id: int) -> None:
    """After one of its asks has changed. An item that exists only for its asks opens and closes with them."""
    if not item.repo and item.origin in ("issue", "work"):
        return
    for_maintainers = item.origin == "escalation" and items.keeps_escalation_open(tx, item)
    is_waiting = for_maintainers or items.has_open_ask(tx, item)
    is_open = {"ask": is_waiting, "escalation": for_maintainers}.get(item.origin, item.is_open)
    if item.repo and item.is_waiting != is_waiting:
        item.is_waiting = is_waiting
        tx.update(tables.items, item.id, is_waiting=is_waiting)
        if item.number:
            _label(tx, item, WAITING)
    set_open(tx, item, is_open, ask_id)


def set_open(tx: Tx, item: Item, is_open: bool, ask_id: int | None = None) -> None:
    if item.is_open != is_open:
        item.is_open = is_open
        tx.update(tables.items, item.id, is_open=is_open)
        if item.repo:
            _queue(tx, SetState(item_id=item.id), ask_id)


def ending_posted(
    tx: Tx, ask: Ask, row_id: int, task: Comment, comment_id: str, shown: Message | None
) -> None:
    """`shown` is None for a comment that was found again after an unsure send."""
    where = {"item_id": task.item_id, "seat": task.seat, "comment_id": comment_id}
    tx.add(endings, id=row_id, ask_id=ask.id, digest=shown and shown.digest, **where)
    if ask.promise:
        refresh(tx, ask)


def refresh(tx: Tx, ask: Ask) -> None:
    """Brings the receipt in each comment on the ask's ending up to date."""
    if any(item.repo for item in ask.items):
        for row in tx.all(_ENDINGS, ask_id=ask.id):
            if row.digest != wording.ended(ask).digest:
                _queue(tx, EditEnding(item_id=row.item_id, seat=row.seat, ending_id=row.id), ask.id)


def stale(tx: Tx, ask: Ask, ending_id: int) -> tuple[AnyRow, Message] | None:
    row, message = tx.all(_ENDING, id=ending_id)[0], wording.ended(ask)
    return None if row.digest == message.digest else (row, message)


def refreshed(tx: Tx, ending_id: int, shown: Message) -> None:
    tx.update(endings, ending_id, digest=shown.digest)


def lose_issue(tx: Tx, item_id: int, why: str, ask_id: int | None) -> None:
    """The item carries on in the built-in tracker, so none of its asks is lost."""
    item = items.load(tx, item_id)
    if item.repo:
        items.locate(tx, item, None, None, None)
        page = items.load(tx, item_id).link(tx)
        news = f"{item.repo}#{item.number} {why}. Its asks still stand, now at {page}"
        seats = dict.fromkeys([*tx.chart.maintainers, item.created_by])
        notices.alert(tx, news, [seat for seat in seats if seat in tx.chart.seats], ask_id)


def is_in_step(tx: Tx, item: Item) -> bool:
    """Otherwise what the issue says may be about to be overwritten."""
    return outbox.is_idle(tx, _lane(None, item.id))


def _lane(ask_id: int | None, item_id: int) -> str:
    return f"{ask_id}/item-{item_id}"


def _label(tx: Tx, item: Item, label: str) -> None:
    if not outbox.is_queued(tx, lane := f"{item.ref}/{label}"):
        outbox.add(tx, SetLabel(item_id=item.id, label=label), lane=lane)


def _queue(tx: Tx, task: Task, ask_id: int | None, *, first: bool = False) -> None:
    assert isinstance(task, ItemTask)
    # A question that is put again continues its story, or the issue could end on the wrong answer.
    story = ask_id
    while story and (earlier := tx.scalar(_REPLACES, id=story)):
        story = earlier
    outbox.add(tx, task, ask_id, _lane(story, task.item_id), first=first)


def _identity(tx: Tx, handle: str | None) -> str | None:
    """The seat, if it has a GitHub identity of its own."""
    return handle if tx.chart.own_github(handle) else None
