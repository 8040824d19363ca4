"""The web page's routes: signing in, reading, and the forms that call operations."""

import hmac
from collections.abc import Mapping
from importlib.resources import files
from typing import Any
from urllib.parse import parse_qsl, quote

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from sayso.api.problems import read_body
from sayso.web import contents
from sayso_core import operations, tokens
from sayso_core.chart import WEB
from sayso_core.desk import Call, Desk
from sayso_core.operations import Operation
from sayso_core.refusals import Forbidden, NotFound, Refusal

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; "
    "frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_templates = Environment(
    loader=PackageLoader("sayso.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


class Pages:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._installation = desk.store.installation
        self._cookie = f"sayso_{self._installation.id}"  # Browsers share a host's cookies among its ports.

    async def login(self, secret: str) -> Response:
        try:
            session = await self._desk.store.run(lambda tx: tokens.sign_in(tx, secret))
        except Refusal as refusal:
            return _refused(refusal)
        response = RedirectResponse("/", 303, _HEADERS)
        secure = self._installation.url.startswith("https:")
        response.set_cookie(self._cookie, session, tokens.SESSION_SECONDS, httponly=True, secure=secure)
        return response

    async def logout(self, request: Request) -> Response:
        try:
            await self._form(request)
            await self._desk.store.run(lambda tx: tokens.spend(tx, self._session(request)))
        except Refusal as refusal:
            return _refused(refusal)
        response = RedirectResponse("/", 303)
        response.delete_cookie(self._cookie)
        return response

    async def home(self, request: Request, cursor: str = "") -> Response:
        return await self._show(request, contents.HOME, {"cursor": cursor})

    async def ask(self, request: Request, ask_id: str) -> Response:
        return await self._show(request, contents.ASK, {"id": ask_id})

    async def item(self, request: Request, item_id: str, cursor: str = "") -> Response:
        return await self._show(request, contents.ITEM, {"item": item_id, "cursor": cursor})

    async def channel(self, request: Request, name: str, cursor: str = "") -> Response:
        return await self._show(
            request, contents.CHANNEL, {"surface": WEB, "channel": name, "cursor": cursor}
        )

    async def act(self, request: Request, ask_id: str, action: str) -> Response:
        if action not in operations.ACTIONS:
            return not_found()
        return await self._submit(
            request, operations.ACTIONS[action], contents.ASK, {"id": ask_id}, f"/asks/{quote(ask_id)}"
        )

    async def say(self, request: Request, name: str) -> Response:
        where, back = {"surface": WEB, "channel": name}, f"/channels/{quote(name)}#end"
        return await self._submit(request, operations.POST_MESSAGE, contents.CHANNEL, where, back)

    async def _submit(
        self,
        request: Request,
        operation: Operation[Any, Any],
        page: Operation[Any, contents.Contents],
        where: Mapping[str, str],
        back: str,
    ) -> Response:
        form: dict[str, str] = {}
        try:
            form = await self._form(request)
            given = {name: form[name] for name in operation.form.model_fields if name in form}
            await self._desk.call(operation, self._call(request), {**given, **where})
        except Refusal as refusal:
            return await self._show(request, page, where, refusal, form.get("body") or form.get("text", ""))
        return RedirectResponse(back, 303)

    async def _show(
        self,
        request: Request,
        page: Operation[Any, contents.Contents],
        raw: Mapping[str, str],
        refusal: Refusal | None = None,
        typed: str = "",
    ) -> Response:
        """After a refusal, the page comes back with what was typed."""
        try:
            shown = await self._desk.call(page, self._call(request), raw)
        except Refusal as unshown:
            return _refused(unshown, typed)
        extras = {"csrf": self._csrf(request), "refusal": refusal, "typed": typed}
        html = _templates.get_template(f"{page.name}.html").render(shown | extras)
        return HTMLResponse(html, refusal.status if refusal else 200, _HEADERS)

    async def _form(self, request: Request) -> dict[str, str]:
        pairs = parse_qsl((await read_body(request)).decode(errors="replace"))
        form = {name: value.replace("\r\n", "\n") for name, value in pairs}
        if not hmac.compare_digest(form.get("csrf", "").encode(), self._csrf(request).encode()):
            raise Forbidden(
                "That form did not come from this session, so nothing was done. Try it again here."
            )
        return form

    def _call(self, request: Request) -> Call:
        return Call(lambda tx: tokens.holder(tx, "session", self._session(request)), WEB)

    def _session(self, request: Request) -> str:
        return request.cookies.get(self._cookie, "")

    def _csrf(self, request: Request) -> str:
        return hmac.new(self._session(request).encode(), b"form", "sha256").hexdigest()


def not_found() -> Response:
    return _refused(NotFound("There is no such page."))


def _refused(refusal: Refusal, typed: str = "") -> Response:
    html = _templates.get_template("refused.html").render(me=None, refusal=refusal, typed=typed)
    return HTMLResponse(html, refusal.status, _HEADERS)


def install(app: FastAPI, desk: Desk) -> None:
    pages, router = Pages(desk), APIRouter(include_in_schema=False)
    style = files("sayso.web").joinpath("style.css").read_bytes()
    router.get("/")(pages.home)
    router.get("/style.css")(lambda: Response(style, media_type="text/css"))
    router.get("/login/{secret}")(pages.login)
    router.post("/logout")(pages.logout)
    router.get("/asks/{ask_id}")(pages.ask)
    router.post("/asks/{ask_id}/{action}")(pages.act)
    router.get("/items/{item_id}")(pages.item)
    router.get("/channels/{name}")(pages.channel)
    router.post("/channels/{name}")(pages.say)
    app.include_router(router)
