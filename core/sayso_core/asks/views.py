"""An ask as callers read it."""

from datetime import datetime

from pydantic import BaseModel

from sayso_core.asks.forms import Decision, Status, Thread
from sayso_core.asks.records import Ask, PromiseStatus
from sayso_core.ids import moment
from sayso_core.items import Item
from sayso_core.storage.transaction import Tx


class ItemLink(BaseModel):
    id: str
    url: str | None


class Ending(BaseModel):
    by: str
    at: datetime
    body: str | None
    via: str


class Answer(Ending):
    choice: str | None
    label: str | None
    taken_back_at: datetime | None


class PromiseView(BaseModel):
    surface: str
    channel: str
    status: PromiseStatus
    url: str | None
    reason: str | None
    line: str | None
    kept_by: str | None


class AskView(BaseModel):
    id: str
    status: Status
    asker: str
    asked: str
    created_at: datetime
    item: ItemLink
    body: str | None
    decision: Decision | None
    need: str | None
    route: list[str] | None
    thread: Thread | None
    thread_url: str | None
    blocking: bool
    private: bool
    escalated: bool
    escalation: ItemLink | None
    answer: Answer | None
    ending: Ending | None  # For an ask that was declined or withdrawn.
    promise: PromiseView | None
    review: str | None
    replaces: str | None
    replaced_by: str | None


def view(tx: Tx, ask: Ask) -> AskView:
    answer = ending = None
    if ask.ended_by and ask.ended_at is not None and ask.ended_via:
        at = moment(ask.ended_at)
        if ask.status == "answered":
            answer = Answer(
                by=ask.ended_by,
                at=at,
                body=ask.reply,
                via=ask.ended_via,
                choice=ask.choice,
                label=ask.label,
                taken_back_at=moment(ask.taken_back_at) if ask.taken_back_at else None,
            )
        else:
            ending = Ending(by=ask.ended_by, at=at, body=ask.reply, via=ask.ended_via)
    promise = ask.promise and PromiseView(
        surface=ask.promise.surface,
        channel=ask.promise.channel,
        status=ask.promise.status,
        url=ask.promise.url,
        reason=ask.promise.reason,
        line=ask.outcome_line if answer else None,
        kept_by=ask.promise.kept_by,
    )
    return AskView(
        id=ask.ref,
        status=ask.status,
        asker=ask.asker,
        asked=ask.asked,
        created_at=moment(ask.created_at),
        item=_link(tx, ask.item),
        body=ask.body,
        decision=ask.decision,
        need=ask.need,
        route=ask.route,
        thread=ask.thread,
        thread_url=ask.thread_url,
        blocking=ask.blocking,
        private=ask.private,
        escalated=ask.escalated,
        escalation=ask.escalation and _link(tx, ask.escalation),
        answer=answer,
        ending=ending,
        promise=promise,
        review=f"review-{ask.round_id}" if ask.round_id else None,
        replaces=f"ask-{ask.replaces}" if ask.replaces else None,
        replaced_by=f"ask-{ask.replaced_by}" if ask.replaced_by else None,
    )


def _link(tx: Tx, item: Item) -> ItemLink:
    return ItemLink(id=item.ref, url=item.link(tx))
