"""Reads an HTTP request as a call: who makes it, and with what arguments."""

from fastapi import Request
from pydantic_core import from_json

from sayso.api import problems
from sayso_core import tokens
from sayso_core.chart import Seat
from sayso_core.desk import Call, Desk
from sayso_core.refusals import Fault, Invalid
from sayso_core.storage.transaction import Tx


def call_of(request: Request, via: str) -> Call:
    headers = request.headers
    scheme, _, secret = headers.get("authorization", "").partition(" ")
    secret = secret.strip() if scheme.lower() == "bearer" else ""

    def identify(tx: Tx) -> Seat:
        seat = tokens.holder(tx, "token", secret)
        if spawn := tokens.spawn_of(tx, secret):
            call.spawn, call.run = spawn, spawn.name
        return seat

    call = Call(identify, via, headers.get("sayso-run") or None, headers.get("idempotency-key") or None)
    return call


async def arguments_of(request: Request, desk: Desk, call: Call) -> dict[str, object]:
    try:
        return await _arguments(request, request.method == "POST")
    except Invalid:
        await desk.store.run(call.identify)  # Whoever has no token is told that, and nothing else.
        raise


async def _arguments(request: Request, has_body: bool) -> dict[str, object]:
    raw: object = {}
    if has_body and (body := await problems.read_body(request)).strip():
        try:
            raw = from_json(body, allow_inf_nan=False)
        except ValueError as error:
            raise Invalid([Fault((), f"The body is not valid JSON in UTF-8: {error}.")]) from None
    if not isinstance(raw, dict):
        raise Invalid([Fault((), "The body must be a JSON object.")])
    if request.scope["query_string"]:
        query = request.query_params.items()
        raw |= {name: value for name, value in query if value and (name == "wait" or not has_body)}
    path = request.path_params
    if clashes := [name for name in path if raw.get(name, path[name]) != path[name]]:
        raise Invalid([Fault((name,), "The path gives this already. Leave it out.") for name in clashes])
    return raw | path
