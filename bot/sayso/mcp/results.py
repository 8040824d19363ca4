"""Replies as a model reads them: without what is empty or already known, and with what to do next."""

import json
from typing import Any

from pydantic import BaseModel

from sayso_core.asks.views import AskView
from sayso_core.briefs import Brief
from sayso_core.chat.channels import MessagePage
from sayso_core.chat.views import ChatMessage
from sayso_core.inbox import Inbox
from sayso_core.refusals import Refusal

Json = dict[str, Any]
_WAKES = 20


def success(result: Json | str) -> Json:
    text = result if isinstance(result, str) else json.dumps(_pruned(result), ensure_ascii=False)
    return {"content": [{"type": "text", "text": text}], "isError": False}


def failure(refusal: Refusal) -> Json:
    problem: Json = {"code": refusal.code, "detail": refusal.detail, **refusal.extra}
    if refusal.code == "turn_held":
        problem |= {"wakes": None, "next": "Call `inform` with each ask_id that is owed, then `finish_turn`."}
    return success(problem) | {"isError": True}


def plain(reply: BaseModel, seat: str) -> Json:
    return reply.model_dump(mode="json")


def brief(reply: Brief, seat: str) -> str:
    return reply.text


def message(reply: Any, seat: str) -> str:
    return str(reply.message)


def ask(reply: AskView, seat: str) -> Json:
    kept = {"id", "status", "asked", "item", "route", "answer", "ending", "promise", "replaced_by"}
    return reply.model_dump(mode="json", include=kept) | {"next": _next(reply, seat)}


def ask_in_full(reply: AskView, seat: str) -> Json:
    """Whoever asked knows the question."""
    question = {} if reply.asker == seat else reply.model_dump(include={"asker", "body", "decision", "need"})
    return question | ask(reply, seat)


def _next(reply: AskView, seat: str) -> str | None:
    if reply.asker != seat:
        is_theirs = reply.status == "open" and reply.asked == seat
        return "Call `answer`, or else `decline` or `reassign`." if is_theirs else None
    if reply.replaced_by:
        return f"That answer was taken back: do not act on it. `wait` for {reply.replaced_by}."
    if reply.status == "open":
        return "Still open. Do not guess or ask again: `wait`, or do other work; the answer comes to `inbox`."
    seen = f"`ack` {reply.id}"
    if reply.status != "answered":
        return f"Nothing was decided. {seen}, then ask another seat or do without."
    match reply.promise and reply.promise.status:
        case "owed" | "sent":
            return "Call `inform`, which posts the outcome once and waits until it is verified."
        case "failed":
            return "The outcome could not be posted. Sayso keeps trying, so carry on."
        case "delivered":
            return "Carry on from the answer."
    return f"{seen}, and carry on from the answer."


def inbox(reply: Inbox, seat: str) -> Json:
    wakes = [
        wake.model_dump(include={"id", "kind", "ask_id", "text"})
        | {"earlier": [f"{each.author}: {each.text}" for each in wake.context or ()] or None}
        for wake in reply.wakes[:_WAKES]
    ]
    more = " More follow those." if reply.more or len(reply.wakes) > _WAKES else ""
    return {
        "notice": getattr(reply, "notice", None),
        "wakes": wakes,
        "next": f"Deal with each, then `ack` its id.{more}" if wakes else "Nothing new.",
    }


def messages(reply: MessagePage, seat: str) -> Json:
    shown = [each.model_dump(include={"id", "thread", "author", "text"}) for each in reply.messages]
    return {"messages": shown, "older_cursor": reply.next}


def posted(reply: ChatMessage, seat: str) -> Json:
    return {"id": reply.id, "status": reply.status, "next": "Sayso delivers it once. Do not post it again."}


def _pruned(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _pruned(each) for key, each in value.items() if each is not None}
    return [_pruned(each) for each in value] if isinstance(value, list) else value
