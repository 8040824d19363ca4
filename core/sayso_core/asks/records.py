"""An ask as it is stored, and who may see it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from sqlalchemy import bindparam, select

from sayso_core import items
from sayso_core.asks.forms import Decision, Option, Status, Thread
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN, Chart
from sayso_core.ids import number_of
from sayso_core.items import Item
from sayso_core.messages import clip, flat
from sayso_core.ports import Place
from sayso_core.refusals import NotFound, quoted
from sayso_core.storage import tables
from sayso_core.storage.tables import asks, promises
from sayso_core.storage.transaction import AnyRow, Tx

PromiseStatus = Literal["waiting", "owed", "sent", "delivered", "void", "failed"]
MAX_QUOTED = 300

_SELECT = select(*tables.items.c, *asks.c).join_from(asks, tables.items, asks.c.item_id == tables.items.c.id)
_BY_ID = _SELECT.where(asks.c.id == bindparam("id"))
_BY_IDS = _SELECT.where(asks.c.id.in_(bindparam("ids", expanding=True)))
_PROMISES = select(promises).where(promises.c.id.in_(bindparam("ids", expanding=True)))
_ON_ITEM = (
    select(asks.c.id)
    .where(asks.c.item_id == bindparam("item"), asks.c.status == bindparam("status"))
    .order_by(asks.c.id.desc())
    .limit(20)
)
_ITEM_WIDTH = len(tables.items.c)
_COLUMNS = asks.c.keys()


@dataclass(slots=True)
class Promise:
    id: int
    seat: str
    surface: str
    channel: str
    status: PromiseStatus
    run: str | None = None
    due_at: float | None = None  # When Sayso steps in.
    held_until: float | None = None
    kept_by: Literal["agent", "sayso"] | None = None
    post_id: int | None = None
    posted_at: float | None = None
    url: str | None = None
    reason: str | None = None

    @property
    def place(self) -> Place:
        return Place(self.surface, self.channel)


@dataclass(slots=True, kw_only=True)
class Ask:
    id: int = 0
    item: Item
    asker: str
    asked: str
    created_at: float
    blocking: bool = False
    private: bool = False
    run: str | None
    body: str | None
    decision: Decision | None
    need: str | None = None
    route: list[str] | None = None
    thread: Thread | None = None
    thread_url: str | None = None
    depth: int = 0  # Its place in a chain of open asks between agents; 0 if a person is a party.
    remind_every: float | None
    remind_at: float | None = None
    reminders: int = 0
    status: Status = "open"
    escalation: Item | None = None
    promise: Promise | None = None
    replaces: int | None = None
    supersedes: int | None = None
    round_id: int | None = None  # It is one review in that round.
    shown_at: float | None = None  # When an issue showed it as its present seat's, by the tracker's clock.
    ended_at: float | None = None
    ended_by: str | None = None
    ended_by_person: bool | None = None
    ended_via: str | None = None
    choice: str | None = None
    reply: str | None = None
    taken_back_at: float | None = None
    replaced_by: int | None = None

    @property
    def ref(self) -> str:
        return f"ask-{self.id}"

    @property
    def escalated(self) -> bool:
        return self.asked == HUMAN

    @property
    def question(self) -> str:
        return question_of(self.decision, self.body)

    @property
    def gist(self) -> str:
        """A body's first line may be only a greeting."""
        return self.question if self.decision else clip(flat((self.body or "")[:2000]), MAX_QUOTED)

    @property
    def label(self) -> str | None:
        return self.decision.label(self.choice) if self.decision else None

    @property
    def options(self) -> list[Option]:
        return self.decision.options if self.decision else []

    @property
    def role(self) -> str | None:
        return self.decision.role if self.decision else None

    @property
    def outcome_line(self) -> str:
        """What a post must hold, verbatim, to keep the promise."""
        if self.label:
            return f'{self.ref}: {self.ended_by} chose "{flat(self.label)}"'
        return f'{self.ref}: {self.ended_by} answered "{clip(flat(self.reply or ""), MAX_QUOTED)}"'

    @property
    def items(self) -> list[Item]:
        """Its item, and its escalation's if that is another."""
        separate = self.escalation is not None and self.escalation.id != self.item.id
        return [self.item, self.escalation] if separate and self.escalation else [self.item]

    def visible_to(self, chart: Chart, handle: str) -> bool:
        return not self.private or handle in (self.asker, self.asked, *chart.maintainers)


def question_of(decision: Decision | None, body: str | None) -> str:
    return flat(decision.question) if decision else clip(flat((body or "").strip().partition("\n")[0]), 200)


def insert(tx: Tx, ask: Ask) -> None:
    ask.id = tx.insert(
        asks,
        item_id=ask.item.id,
        status=ask.status,
        asker=ask.asker,
        asked=ask.asked,
        created_at=ask.created_at,
        blocking=ask.blocking,
        private=ask.private,
        run=ask.run,
        body=ask.body,
        decision=ask.decision and ask.decision.model_dump_json(exclude_none=True),
        need=ask.need,
        route=ask.route and json.dumps(ask.route),
        thread=ask.thread and ask.thread.model_dump_json(),
        thread_url=ask.thread_url,
        escalation_id=ask.escalation and ask.escalation.id,
        depth=ask.depth,
        replaces=ask.replaces,
        supersedes=ask.supersedes,
        round_id=ask.round_id,
        remind_every=ask.remind_every,
        remind_at=ask.remind_at,
        reminders=0,
    )


def change(tx: Tx, record: Ask | Promise, **values: object) -> None:
    tx.amend(asks if isinstance(record, Ask) else promises, record, values)


def reopened(tx: Tx, ask: Ask) -> Ask:
    """The same question, as a new ask that is still to be filed."""
    blank: dict[str, Any] = dict.fromkeys(
        ("ended_at", "ended_by", "ended_by_person", "ended_via", "choice", "reply")
    )
    return replace(
        ask, status="open", created_at=tx.now, replaces=ask.id, reminders=0, depth=0, shown_at=None, **blank
    )


def set_route(tx: Tx, ask: Ask, chain: list[str]) -> None:
    ask.route = chain
    tx.update(asks, ask.id, route=json.dumps(chain))


def _from_rows(tx: Tx, rows: Sequence[AnyRow]) -> list[Ask]:
    found = [_from_row(tx, row) for row in rows]
    if promising := {ask.id: ask for ask in found if ask.decision and ask.decision.inform}:
        for row in tx.all(_PROMISES, ids=list(promising)):
            promising[row.id].promise = Promise(*row)
    return found


def _from_row(tx: Tx, row: AnyRow) -> Ask:
    values = dict(zip(_COLUMNS, row[_ITEM_WIDTH:], strict=True))
    del values["item_id"]
    escalation_id = values.pop("escalation_id")
    for name, parse in _PARSERS:
        if values[name]:
            values[name] = parse(values[name])
    ask = Ask(item=Item(*row[:_ITEM_WIDTH]), **values)
    if escalation_id:
        ask.escalation = ask.item if escalation_id == ask.item.id else items.load(tx, escalation_id)
    return ask


_PARSERS: list[tuple[str, Callable[[str], object]]] = [
    ("decision", Decision.model_validate_json),
    ("thread", Thread.model_validate_json),
    ("route", json.loads),
]


def load(tx: Tx, ask_id: int) -> Ask:
    return _from_rows(tx, tx.all(_BY_ID, id=ask_id))[0]


def load_all(tx: Tx, ask_ids: list[int]) -> list[Ask]:
    """In the order given, and for reading only."""
    found = {ask.id: ask for ask in _from_rows(tx, tx.all(_BY_IDS, ids=ask_ids))} if ask_ids else {}
    return [found[ask_id] for ask_id in ask_ids]


def on_item(tx: Tx, item: Item, status: Status, role: str) -> list[Ask]:
    """Of the latest asks there, those in that role, oldest first."""
    ids = [row.id for row in tx.all(_ON_ITEM, item=item.id, status=status)]
    return [ask for ask in load_all(tx, ids[::-1]) if ask.role == role and not ask.round_id]


def named(tx: Tx, caller: Caller, written: str) -> Ask:
    """A private ask is not found by those who may not see it."""
    number = number_of("ask", written)
    row = None if number is None else tx.one(_BY_ID, id=number)
    if row is None or not (ask := _from_rows(tx, [row])[0]).visible_to(tx.chart, caller.handle):
        raise NotFound(f"There is no ask {quoted(written)}. Check its id, which looks like ask-12.")
    return ask
