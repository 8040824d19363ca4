"""Gives each operation its route. The operation's form describes the path, the query and the body alike."""

import re
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.openapi.utils import get_openapi
from pydantic_core import to_json

from sayso.api import problems
from sayso.api.calls import arguments_of, call_of
from sayso_core import operations as ops
from sayso_core.desk import Desk
from sayso_core.operations import Operation
from sayso_core.refusals import Refusal

_CHANNEL = "/v1/channels/{surface}/{channel}/messages"
ROUTES: dict[str, list[Operation[Any, Any]]] = {
    "/v1/asks": [ops.ASK, ops.LIST_ASKS],
    "/v1/asks/{id}": [ops.GET_ASK],
    "/v1/asks/{id}/answer": [ops.ANSWER],
    "/v1/asks/{id}/decline": [ops.DECLINE],
    "/v1/asks/{id}/withdraw": [ops.WITHDRAW],
    "/v1/asks/{id}/reassign": [ops.REASSIGN],
    "/v1/asks/{id}/take-back": [ops.TAKE_BACK],
    "/v1/asks/{id}/inform": [ops.INFORM],
    "/v1/asks/{id}/events": [ops.HISTORY],
    "/v1/drafts": [ops.DRAFT],
    "/v1/inbox": [ops.READ_INBOX],
    "/v1/inbox/ack": [ops.ACKNOWLEDGE],
    "/v1/turn/finish": [ops.FINISH_TURN],
    "/v1/escalations": [ops.LIST_ESCALATIONS],
    "/v1/route": [ops.ROUTE],
    _CHANNEL: [ops.READ_CHANNEL, ops.POST_MESSAGE],
    "/v1/handoffs": [ops.HAND_OFF, ops.LIST_HANDOFFS],
    "/v1/handoffs/{id}": [ops.GET_HANDOFF],
    "/v1/handoffs/{id}/accept": [ops.ACCEPT_HANDOFF],
    "/v1/handoffs/{id}/reject": [ops.REJECT_HANDOFF],
    "/v1/handoffs/{id}/withdraw": [ops.WITHDRAW_HANDOFF],
    "/v1/handoffs/{id}/close": [ops.CLOSE_HANDOFF],
    "/v1/handoffs/{id}/events": [ops.HANDOFF_HISTORY],
    "/v1/handoffs/{id}/delegations": [ops.DELEGATE],
    "/v1/delegations/{id}/report": [ops.REPORT_DELEGATION],
    "/v1/delegations/{id}/end": [ops.END_DELEGATION],
    "/v1/team": [ops.GET_TEAM, ops.BIND_TEAM],
    "/v1/team/override": [ops.OVERRIDE_MEMBER],
    "/v1/team/sync": [ops.SYNC_TEAM],
    "/v1/reviews": [ops.REQUEST_REVIEW],
    "/v1/reviews/{id}": [ops.GET_REVIEW],
    "/v1/done": [ops.CLAIM_DONE],
    "/v1/runs": [ops.START_RUN, ops.LIST_RUNS],
    "/v1/runs/next": [ops.NEXT_RUN, ops.AWAIT_WORK],
    "/v1/runs/{id}/renew": [ops.RENEW_RUN],
    "/v1/runs/{id}/turn": [ops.END_TURN],
    "/v1/runs/{id}/stop": [ops.STOP_RUN],
    "/v1/fence": [ops.CHECK_FENCE],
    "/v1/phase": [ops.GET_PHASE, ops.ADVANCE_PHASE],
    "/v1/estimates": [ops.ESTIMATE_ITEM],
    "/v1/items": [ops.CREATE_ITEM],
    "/v1/items/{id}": [ops.GET_ITEM],
    "/v1/notes": [ops.LIST_NOTES],
    "/v1/brief": [ops.BRIEF],
    "/v1/work": [ops.MY_WORK],
    "/v1/standup": [ops.STANDUP],
    "/v1/threads": [ops.THREADS],
    "/v1/roster": [ops.ROSTER],
    "/v1/status": [ops.STATUS],
    "/v1/stats": [ops.STATS],
    "/v1/decisions": [ops.DECISION_LOG],
    "/v1/deliveries": [ops.LIST_DELIVERIES],
    "/v1/deliveries/{id}/retry": [ops.RETRY_DELIVERY],
    "/v1/me": [ops.ME],
}
_MAKERS = (ops.ASK, ops.HAND_OFF, ops.DELEGATE, ops.REQUEST_REVIEW, ops.CREATE_ITEM)


def install(app: FastAPI, desk: Desk) -> None:
    """Plain routes serve the calls, since the desk reads the arguments. FastAPI's only describe them."""
    served = [
        (path, operation, _endpoint(desk, operation))
        for path, operations in ROUTES.items()
        for operation in operations
    ]
    for path, operation, endpoint in served:
        app.add_route(path, endpoint, [_method(operation)], include_in_schema=False)

    @cache
    def openapi() -> dict[str, Any]:
        described = APIRouter()
        for path, operation, endpoint in served:
            described.add_api_route(
                path,
                endpoint,
                methods=[_method(operation)],
                name=operation.name,
                operation_id=operation.name,
                description=operation.summary,
                status_code=_status(operation),
                response_model=operation.reply,
                openapi_extra=_described(path, operation),
            )
        document = get_openapi(title=app.title, version=app.version, routes=[*described.routes, *app.routes])
        document["components"]["securitySchemes"] = {"seat": {"type": "http", "scheme": "bearer"}}
        return document

    app.openapi = openapi  # type: ignore[method-assign]


def _method(operation: Operation[Any, Any]) -> str:
    return "POST" if operation.writes else "GET"


def _status(operation: Operation[Any, Any]) -> int:
    return 201 if operation in _MAKERS else 200


def _endpoint(desk: Desk, operation: Operation[Any, Any]) -> Callable[[Request], Awaitable[Response]]:
    status = _status(operation)

    async def endpoint(request: Request) -> Response:
        call = call_of(request, "http")
        raw = await arguments_of(request, desk, call)
        try:
            reply = await desk.call(operation, call, raw)
        except Refusal as refusal:
            return problems.refused(refusal)
        return Response(to_json(reply), status, media_type="application/json")

    return endpoint


def _described(path: str, operation: Operation[Any, Any]) -> dict[str, Any]:
    schema = inlined(operation.form.model_json_schema())
    in_path, required = re.findall(r"\{(\w+)\}", path), schema.pop("required", [])
    parameters = [
        {
            "name": name,
            "in": "path" if name in in_path else "query",
            "required": name in required,
            "schema": schema["properties"].pop(name),
        }
        for name in list(schema["properties"])
        if name in in_path or name == "wait" or not operation.writes
    ]
    headers = ["Sayso-Run", "Idempotency-Key"] if operation.writes else ["Sayso-Run"]
    parameters += [
        {"name": name, "in": "header", "schema": {"type": "string", "maxLength": 255}} for name in headers
    ]
    problem = {problems.MEDIA_TYPE: {"schema": inlined(problems.Problem.model_json_schema())}}
    described = {
        "security": [{"seat": []}],
        "parameters": parameters,
        "responses": {"default": {"description": "A refusal", "content": problem}},
    }
    if schema["properties"]:
        schema["required"] = [name for name in required if name in schema["properties"]]
        return described | {"requestBody": {"content": {"application/json": {"schema": schema}}}}
    return described


def inlined(schema: dict[str, Any]) -> dict[str, Any]:
    definitions = schema.pop("$defs", {})

    def inline(node: Any) -> Any:
        if isinstance(node, dict):
            target = definitions[node["$ref"].rpartition("/")[2]] if "$ref" in node else node
            return {key: inline(value) for key, value in target.items()}
        return [inline(entry) for entry in node] if isinstance(node, list) else node

    return dict(inline(schema))
