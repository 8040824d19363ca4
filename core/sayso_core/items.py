"""Items: pieces of work. Each lives in the built-in tracker, and also on GitHub if it has a `repo`."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import bindparam, or_, select

from sayso_core.callers import Caller
from sayso_core.chart import HUMAN
from sayso_core.ids import number_of
from sayso_core.messages import clip, flat
from sayso_core.ports import Services, Setback
from sayso_core.refusals import NotFound, quoted
from sayso_core.storage.tables import asks, items
from sayso_core.storage.transaction import Tx

MAX_TITLE = 256
# `ask` and `escalation` items open and close by themselves.
Origin = Literal["ask", "escalation", "issue", "work"]

_ISSUE = re.compile(
    r"(?:(?P<repo>[\w.-]+/[\w.-]+)?#|https?://\S+/(?P<url_repo>[\w.-]+/[\w.-]+)/(?:issues|pull)/)"
    r"(?P<number>[1-9][0-9]{0,9})/?(?:[?#]\S*)?",
    re.IGNORECASE,
)
_WRITTEN = items.c.keys()[1:]
_BY_ID = select(items).where(items.c.id == bindparam("id"))
_BY_ISSUE = (
    select(items)
    .where(items.c.repo == bindparam("repo"), items.c.number == bindparam("number"))
    .order_by(items.c.id)
)
_FOR_GAP = select(items).where(items.c.gap == bindparam("gap")).order_by(items.c.id.desc()).limit(10)
_ASKS_ON = [
    select(asks.c.id)
    .where(column == bindparam("id"), asks.c.status == bindparam("status"))
    .order_by(asks.c.id.desc())
    .limit(bindparam("limit"))
    for column in (asks.c.item_id, asks.c.escalation_id)
]
_on_item = select(asks.c.id).where(asks.c.item_id == bindparam("id")).limit(1)
_OPEN_ASK = _on_item.where(asks.c.status == "open")
_BLOCKING_ASK = _OPEN_ASK.where(asks.c.blocking)
_PARTY = _on_item.where(or_(asks.c.asker == bindparam("seat"), asks.c.asked == bindparam("seat")))
_ESCALATED_TO = (
    select(asks.c.id)
    .where(asks.c.escalation_id == bindparam("id"), asks.c.item_id != bindparam("id"))
    .order_by(asks.c.status.desc(), asks.c.id.desc())
    .limit(bindparam("limit"))
)
_AWAITS_MAINTAINERS = (
    select(asks.c.id)
    .where(asks.c.escalation_id == bindparam("id"), asks.c.status == "open", asks.c.asked == HUMAN)
    .limit(1)
)


@dataclass(slots=True)
class Item:
    id: int
    title: str
    created_by: str
    created_at: float
    origin: str
    is_open: bool
    private: bool
    hops: int
    repo: str | None
    number: int | None
    url: str | None
    gap: str | None = None  # For an escalation: the unowned path that its asks fall under.
    is_waiting: bool = False  # What its issue's label should say.
    closing_at: float | None = None  # When Sayso last went to close its issue.
    is_new: bool = False  # Made by this operation; not stored.

    @property
    def ref(self) -> str:
        return f"item-{self.id}"

    def link(self, tx: Tx) -> str | None:
        """None while its issue is still to be made."""
        return self.url if self.repo else f"{tx.installation.url}/items/{self.ref}"


@dataclass(frozen=True)
class NewIssue:
    """A GitHub issue that no item stands for yet."""

    repo: str
    number: int
    title: str
    url: str | None


def load(tx: Tx, item_id: int) -> Item:
    return Item(*tx.all(_BY_ID, id=item_id)[0])


def numbered(tx: Tx, number: int | None) -> Item | None:
    row = None if number is None else tx.one(_BY_ID, id=number)
    return Item(*row) if row else None


def create(
    tx: Tx,
    title: str,
    by: str,
    origin: Origin,
    *,
    private: bool = False,
    issue: NewIssue | None = None,
    gap: str | None = None,
    is_local: bool = False,
) -> Item:
    github = tx.chart.file.github
    repo = github.repo.lower() if github and not (private or is_local) else None
    number, url = (issue.number, issue.url) if issue else (None, None)
    item = Item(0, clip(flat(title), MAX_TITLE), by, tx.now, origin, True, private, 0, repo, number, url, gap)
    item.is_new = True
    item.id = tx.insert(items, **{name: getattr(item, name) for name in _WRITTEN})
    return item


def find(tx: Tx, caller: Caller, written: str) -> Item | NewIssue:
    """Reads `item-7`, `#42` or an issue's URL. Raises LookupError, with the remedy, if there is none."""
    written = written.strip().removeprefix(f"{tx.installation.url}/items/")
    github = tx.chart.file.github
    if issue := _ISSUE.fullmatch(f"#{written}" if github and written.isdecimal() else written):
        if github is None:
            raise LookupError(
                "The chart has no `github` section, so there are no issues. Use an id like item-7."
            )
        if (issue["repo"] or issue["url_repo"] or github.repo).lower() != github.repo.lower():
            raise LookupError(f"That issue is in another repository. Name one in {github.repo}.")
        return _issue(tx, caller, github.repo.lower(), int(issue["number"]))
    item = numbered(tx, number_of("item", written))
    if item is None or not _may_see(tx, caller, item):
        raise LookupError(
            f"There is no item {quoted(written)}. Give an id like item-7, #42 or an issue's URL."
        )
    return item


def adopted(tx: Tx, caller: Caller, written: str) -> Item:
    """As `find`, making the item for an issue that has none yet."""
    found = find(tx, caller, written)
    return found if isinstance(found, Item) else create(tx, found.title, caller.handle, "issue", issue=found)


def _issue(tx: Tx, caller: Caller, repo: str, number: int) -> Item | NewIssue:
    if item := at(tx, repo, number):
        return item

    async def fetch(services: Services) -> NewIssue | None:
        with suppress(Setback):
            issue = await services.tracker.issue(repo, number)
            return NewIssue(repo, number, issue.title, issue.url) if issue else None
        # An outage at GitHub must not stop an ask. If the issue is not there, delivery will say so.
        return NewIssue(repo, number, f"#{number}", None)

    if (found := caller.learn(("issue", number), fetch)) is None:
        raise LookupError(f"{repo} has no issue #{number}. Check the number, or leave `item` out.")
    return found


def _may_see(tx: Tx, caller: Caller, item: Item) -> bool:
    if not item.private or caller.handle in (item.created_by, *tx.chart.maintainers):
        return True
    return tx.one(_PARTY, id=item.id, seat=caller.handle) is not None


def locate(tx: Tx, item: Item, repo: str | None, number: int | None, url: str | None) -> None:
    tx.update(items, item.id, repo=repo, number=number, url=url)


def at(tx: Tx, repo: str, number: int) -> Item | None:
    row = tx.one(_BY_ISSUE, repo=repo, number=number)
    return Item(*row) if row else None


def for_gap(tx: Tx, gap: str) -> Item | None:
    """The escalation that a new ask in this gap joins."""
    github = tx.chart.file.github
    latest = (Item(*row) for row in tx.all(_FOR_GAP, gap=gap))
    usable = (item for item in latest if not item.private and item.repo == (github and github.repo.lower()))
    return next((item for item in usable if keeps_escalation_open(tx, item)), None)


def has_open_ask(tx: Tx, item: Item) -> bool:
    return tx.one(_OPEN_ASK, id=item.id) is not None


def has_blocking_ask(tx: Tx, item: Item) -> bool:
    return tx.one(_BLOCKING_ASK, id=item.id) is not None


def keeps_escalation_open(tx: Tx, item: Item) -> bool:
    return tx.one(_AWAITS_MAINTAINERS, id=item.id) is not None


def asks_on(tx: Tx, item: Item) -> list[int]:
    """Those that sit on it or were escalated to it, newest first: the open ones, and the latest others."""
    found = {
        row.id
        for query in _ASKS_ON
        for status, limit in (("open", 500), ("answered", 10), ("declined", 3), ("withdrawn", 3))
        for row in tx.all(query, id=item.id, status=status, limit=limit)
    }
    return sorted(found, reverse=True)


def escalated_to(tx: Tx, item: Item, limit: int) -> list[int]:
    """The asks on other items that this one puts to the maintainers."""
    return [row.id for row in tx.all(_ESCALATED_TO, id=item.id, limit=limit)]


def named(tx: Tx, caller: Caller, written: str) -> Item:
    try:
        found = find(tx, caller, written)
    except LookupError as error:
        raise NotFound(str(error)) from None
    if isinstance(found, NewIssue):
        raise NotFound(f"Nothing has been asked on #{found.number} yet, so Sayso has no item for it.")
    return found
