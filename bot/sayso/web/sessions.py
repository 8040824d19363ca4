"""A browser's session: its cookie, the token that its forms carry, and signing in and out."""

import hmac
from urllib.parse import parse_qsl

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from sayso.api.problems import read_body
from sayso.web.rendering import HEADERS, refused, render
from sayso_core import tokens
from sayso_core.chart import WEB
from sayso_core.desk import Call
from sayso_core.refusals import Forbidden, Refusal
from sayso_core.storage.store import Store


async def read_form(request: Request) -> dict[str, str]:
    pairs = parse_qsl((await read_body(request)).decode(errors="replace"))
    return {name: value.replace("\r\n", "\n") for name, value in pairs}


class Sessions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._cookie = f"sayso_{store.installation.id}"  # Browsers share a host's cookies among its ports.

    async def welcome(self, request: Request, secret: str) -> Response:
        """Spends nothing, since a chat service may fetch it for a preview."""
        try:
            seat = await self._store.run(lambda tx: tokens.holder(tx, "link", secret))
        except Refusal as refusal:
            return refused(request, refusal)
        return render(request, "welcome", {"seat": seat.handle, "secret": secret})

    async def login(self, request: Request, secret: str) -> Response:
        try:
            session = await self._store.run(lambda tx: tokens.sign_in(tx, secret))
        except Refusal as refusal:
            return refused(request, refusal)
        response = RedirectResponse("/", 303, HEADERS)
        secure = self._store.installation.url.startswith("https:")
        response.set_cookie(self._cookie, session, tokens.SESSION_SECONDS, httponly=True, secure=secure)
        return response

    async def logout(self, request: Request) -> Response:
        try:
            self.vouch_for(request, await read_form(request))
            await self._store.run(lambda tx: tokens.spend(tx, self._secret(request)))
        except Refusal as refusal:
            return refused(request, refusal)
        response = RedirectResponse("/", 303)
        response.delete_cookie(self._cookie)
        return response

    def vouch_for(self, request: Request, form: dict[str, str]) -> None:
        if not hmac.compare_digest(form.get("csrf", "").encode(), self.csrf(request).encode()):
            raise Forbidden(
                "That form did not come from this session, so nothing was done. Try it again here."
            )

    def call(self, request: Request) -> Call:
        return Call(lambda tx: tokens.holder(tx, "session", self._secret(request)), WEB)

    def csrf(self, request: Request) -> str:
        return hmac.new(self._secret(request).encode(), b"form", "sha256").hexdigest()

    def _secret(self, request: Request) -> str:
        return request.cookies.get(self._cookie, "")
