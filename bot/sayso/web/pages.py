"""The web page's routes: each shows an operation's result, or is a form that calls one."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles
from sse_starlette import EventSourceResponse

from sayso.web import contents, overviews
from sayso.web.rendering import refused, render
from sayso.web.sessions import Sessions, read_form
from sayso_core import operations as ops
from sayso_core.chart import WEB
from sayso_core.desk import Desk
from sayso_core.operations import Operation
from sayso_core.refusals import Invalid, Refusal
from sayso_core.signals import CHANGED

Page = Operation[Any, contents.Contents]
Endpoint = Callable[[Request], Awaitable[Response]]
_GAP_SECONDS = 1

PAGES: dict[str, Page] = {
    "/": Operation(contents.inbox),
    "/asks": Operation(contents.asks),
    "/asks/{id}": Operation(contents.ask),
    "/items/{item}": Operation(contents.item),
    "/escalations": Operation(contents.escalations),
    "/channels/{channel}": Operation(contents.channel),
    "/decisions": Operation(overviews.decisions),
    "/chart": Operation(overviews.chart),
    "/standup": Operation(overviews.standup),
    "/deliveries": Operation(overviews.deliveries),
}


@dataclass(frozen=True)
class Action:
    """`page` is what comes back after a refusal, and `then` where the browser goes otherwise."""

    operation: Operation[Any, Any]
    page: str
    then: str


ACTIONS = {
    **{
        f"/asks/{{id}}/{name}": Action(each, "/asks/{id}", "/asks/{id}") for name, each in ops.ACTIONS.items()
    },
    "/channels/{channel}": Action(ops.POST_MESSAGE, "/channels/{channel}", "/channels/{channel}#end"),
    "/deliveries/{id}/retry": Action(ops.RETRY_DELIVERY, "/deliveries", "/deliveries"),
    "/handoffs/{id}/accept": Action(ops.ACCEPT_HANDOFF, "/", "/"),
    "/handoffs/{id}/reject": Action(ops.REJECT_HANDOFF, "/", "/"),
    "/handoffs/{id}/close": Action(ops.CLOSE_HANDOFF, "/", "/"),
}
# A card that was answered in a queue leads back to that queue.
_QUEUES = {"inbox": "/?done={id}", "escalations": "/escalations?done={id}"}

_LEFT_EMPTY = {
    "choice": "Press an option, or write your answer first.",
    "body": "Write a few words first.",
    "text": "Write a message first.",
    "to": "Choose a seat first.",
}


class Pages:
    def __init__(self, desk: Desk, sessions: Sessions) -> None:
        self._desk = desk
        self._sessions = sessions

    def reading(self, page: Page) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            return await self._show(request, page, {**request.query_params, **request.path_params})

        return endpoint

    def acting(self, action: Action) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            form: dict[str, str] = {}
            try:
                form = await read_form(request)
                self._sessions.vouch_for(request, form)
                raw = _arguments(action.operation, form | request.path_params)
                await self._desk.call(action.operation, self._sessions.call(request), raw)
            except Refusal as refusal:
                typed = form.get("body") or form.get("text", "")
                # Another site's words must not come back as if they were this person's own.
                is_ours = request.headers.get("sec-fetch-site", "same-origin") == "same-origin"
                page, shown = PAGES[action.page], _in_the_pages_words(refusal, form)
                return await self._show(request, page, request.path_params, shown, typed if is_ours else "")
            then = (
                _QUEUES.get(form.get("queue", ""), action.then)
                if action.page == "/asks/{id}"
                else action.then
            )
            return RedirectResponse(then.format(**{k: quote(v) for k, v in request.path_params.items()}), 303)

        return endpoint

    async def changes(self, request: Request) -> Response:
        """Says only that something has changed, once a second at most. The page then fetches itself."""
        await self._desk.store.run(self._sessions.call(request).identify)
        signals = self._desk.store.installation.signals

        async def events() -> AsyncIterator[str]:
            while not signals.closed:
                signals.subscribe(CHANGED, waiter := asyncio.get_running_loop().create_future())
                try:
                    yield "changed"
                    await asyncio.sleep(_GAP_SECONDS)
                    await waiter
                finally:
                    waiter.cancel()

        return EventSourceResponse(events())

    async def _show(
        self,
        request: Request,
        page: Page,
        given: Mapping[str, str],
        refusal: Refusal | None = None,
        typed: str = "",
    ) -> Response:
        """After a refusal, the page comes back with what was typed."""
        try:
            shown = await self._desk.call(page, self._sessions.call(request), _arguments(page, given))
        except Refusal as unshown:
            return refused(request, unshown, typed)
        return render(
            request, page.name, shown | {"csrf": self._sessions.csrf(request), "typed": typed}, refusal
        )


def _in_the_pages_words(refusal: Refusal, form: Mapping[str, str]) -> Refusal:
    """A form's fields have no names on the page, so an empty one is described."""
    filled = {name for name, value in form.items() if value.strip()}
    if "body" in filled:
        filled.add("choice")  # Words are an answer too, so the fault is another.
    match refusal.extra.get("errors"):
        case [{"field": field}] if field in _LEFT_EMPTY and field not in filled:
            refusal = Refusal(refusal.code, _LEFT_EMPTY[field])
            refusal.status = Invalid.status
    return refusal


def _arguments(operation: Operation[Any, Any], given: Mapping[str, str]) -> dict[str, str]:
    fields = operation.form.model_fields
    return {name: value for name, value in {**given, "surface": WEB}.items() if name in fields and value}


def install(app: FastAPI, desk: Desk) -> None:
    sessions, router = Sessions(desk.store), APIRouter(include_in_schema=False)
    pages = Pages(desk, sessions)
    for path, page in PAGES.items():
        router.get(path)(pages.reading(page))
    for path, action in ACTIONS.items():
        router.post(path)(pages.acting(action))
    router.get("/changes")(pages.changes)
    router.get("/welcome/{secret}")(sessions.welcome)
    router.api_route("/login/{secret}", methods=["GET", "POST"])(sessions.login)
    router.post("/logout")(sessions.logout)
    app.include_router(router)
    app.mount("/static", StaticFiles(packages=[("sayso.web", "static")]))
