"""Reads request bodies within their limit, and writes refusals as RFC 9457 problem documents."""

import json
from collections.abc import Callable
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from sayso_core.refusals import Refusal, TooLarge

MAX_BODY = 256 * 1024
MEDIA_TYPE = "application/problem+json"


class FieldFault(BaseModel):
    field: str
    message: str


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    code: str
    detail: str
    errors: list[FieldFault] = []


async def read_body(request: Request) -> bytearray:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY:
            raise TooLarge(MAX_BODY)
    return body


def refused(refusal: Refusal) -> Response:
    headers = {}
    if refusal.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if refusal.status in (429, 503):
        headers["Retry-After"] = str(refusal.extra.get("retry_after", 1))
    return _problem(refusal.status, refusal.code, refusal.detail, headers, **refusal.extra)


def _problem(status: int, code: str, detail: str, headers: dict[str, str], **extra: object) -> Response:
    problem = Problem(title=HTTPStatus(status).phrase, status=status, code=code, detail=detail)
    return Response(json.dumps(problem.model_dump(exclude={"errors"}) | extra), status, headers, MEDIA_TYPE)


def install(app: FastAPI, lost_browser: Callable[[Request], Response]) -> None:
    @app.exception_handler(Refusal)
    async def _refusal(request: Request, refusal: Refusal) -> Response:
        return refused(refusal)

    @app.exception_handler(HTTPException)
    async def _no_route(request: Request, error: HTTPException) -> Response:
        if "text/html" in request.headers.get("accept", ""):
            return lost_browser(request)
        code = HTTPStatus(error.status_code).name.lower()
        detail = "No route takes this method and path. /openapi.json lists them."
        return _problem(error.status_code, code, detail, dict(error.headers or {}))

    @app.exception_handler(ClientDisconnect)
    async def _gone(request: Request, error: ClientDisconnect) -> Response:
        return _problem(400, "incomplete", "The connection closed before the body had arrived.", {})

    @app.exception_handler(Exception)
    async def _bug(request: Request, error: Exception) -> Response:
        return _problem(500, "internal", "Sayso failed. Tell the operator, whose log has the cause.", {})
