"""Stops agents that keep asking one another with no person in sight."""

from sqlalchemy import bindparam, select

from sayso_core import notices, occasions
from sayso_core.asks.forms import Thread
from sayso_core.asks.records import Ask
from sayso_core.items import Item
from sayso_core.ports import Place
from sayso_core.refusals import Refusal
from sayso_core.storage.tables import asks, items, thread_hops
from sayso_core.storage.transaction import Tx

_QUIET_SECONDS = 3600  # A channel has no end, so its count starts again after this.
_DEEPEST = (
    select(asks.c.depth, asks.c.id)
    .where(asks.c.asked == bindparam("seat"), asks.c.status == "open", asks.c.depth > 0)
    .order_by(asks.c.depth.desc(), asks.c.id)
    .limit(1)
)
_IN_THREAD = select(thread_hops).where(thread_hops.c.thread == bindparam("thread"))
_CLEAR_THREAD = thread_hops.delete().where(thread_hops.c.thread == bindparam("thread"))


def admit(tx: Tx, sender: str, target: str, item: Item | None, thread: Thread | None) -> int:
    """Refuses one hop too many, and otherwise returns the depth of the ask. Call it before writing."""
    if tx.chart.is_person(sender) or tx.chart.is_person(target):
        return 0
    limit = tx.chart.limits.agent_hops
    depth, deepest = tx.one(_DEEPEST, seat=sender) or (0, None)
    if item and (issue := _issue_of(item)):
        admit_in(tx, sender, target, issue)
    elif item and item.hops >= limit:
        raise _stopped(tx, sender, target, f"on {item.ref}")
    if thread:
        admit_in(tx, sender, target, thread.place)
    if depth >= limit:
        raise _stopped(
            tx, sender, target, f"in the chain of open asks up to ask-{deepest}" if deepest else "here"
        )
    return int(depth) + 1


def count(tx: Tx, ask: Ask) -> None:
    count_on(tx, ask.asker, ask.item)
    if ask.thread:
        count_in(tx, ask.asker, ask.thread.place)


def count_on(tx: Tx, sender: str, item: Item) -> None:
    if issue := _issue_of(item):
        count_in(tx, sender, issue)
    else:
        item.hops += 1
        tx.update(items, item.id, hops=item.hops)


def _issue_of(item: Item) -> Place | None:
    """On an issue, asks share their count with mentions."""
    return Place.issue(item.repo, item.number) if item.repo and item.number else None


def count_in(tx: Tx, sender: str, place: Place) -> None:
    tx.put(thread_hops, thread=_where(place), hops=_in_thread(tx, place) + 1, sender=sender, at=tx.now)


def spoke_last(tx: Tx, sender: str, place: Place) -> bool:
    row = tx.one(_IN_THREAD, thread=_where(place))
    return row is not None and row.sender == sender


def admit_in(tx: Tx, sender: str, target: str, place: Place) -> None:
    """A channel's top level counts as one thread, or agents could go on for ever by starting new ones."""
    if _in_thread(tx, place) >= tx.chart.limits.agent_hops:
        raise _stopped(tx, sender, target, _where(place))


def person_acted(tx: Tx, item: Item | None, thread: Place | None) -> None:
    if item and (issue := _issue_of(item)):
        person_acted(tx, None, issue)
    if item and item.hops:
        item.hops = 0
        tx.update(items, item.id, hops=0)
        occasions.forget(tx, "hop_limit", f"on {item.ref}")
    if thread and tx.change(_CLEAR_THREAD, thread=_where(thread)):
        occasions.forget(tx, "hop_limit", _where(thread))


def _where(place: Place) -> str:
    return f"in thread {place.thread} of {place}" if place.thread else f"in {place}"


def _in_thread(tx: Tx, thread: Place) -> int:
    row = tx.one(_IN_THREAD, thread=_where(thread))
    is_over = row is None or (thread.thread is None and tx.now - row.at > _QUIET_SECONDS)
    return 0 if row is None or is_over else int(row.hops)


def _stopped(tx: Tx, sender: str, target: str, where: str) -> Refusal:
    limit = tx.chart.limits.agent_hops
    nearest = next((handle for handle in tx.chart.reach(sender) if tx.chart.is_person(handle)), None)
    if occasions.first_time(tx, "hop_limit", where):
        news = (
            f"Agents have reached the limit of {limit} asks and mentions of one another {where}, "
            f"so {sender} was stopped from reaching {target}. They need a person to step in."
        )
        notices.alert(tx, news, [nearest] if nearest else None)
        tx.keep()
    return Refusal(
        "hop_limit",
        f"Agents have asked or mentioned one another {limit} times {where} with no person acting. "
        f"Decide with what you have, or ask a person: `ask: {nearest or 'human'}`.",
    )
