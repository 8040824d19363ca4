"""MCP at /mcp, and the two plain routes that `sayso mcp` relays it through."""

import asyncio
from contextlib import suppress
from functools import partial
from importlib import import_module

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from pydantic_core import from_json
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sayso.api import problems
from sayso.api.calls import arguments_of, call_of
from sayso.mcp import tools
from sayso_core.desk import Call, Desk
from sayso_core.refusals import Fault, Invalid


class Endpoint:
    """The SDK takes a second and some 40 MB to load, so that waits for the first MCP client."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._serving: asyncio.Task[None] | None = None
        self._apps: asyncio.Future[tuple[ASGIApp, ASGIApp]] = asyncio.get_running_loop().create_future()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A page in a browser has no token, so this also does what a check of Host and Origin would.
        request = Request(scope, receive)
        await self._desk.store.run(call_of(request, "mcp").identify)
        body = bytes(await problems.read_body(request))
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        self._serving = self._serving or asyncio.create_task(self._serve())
        plain, streaming = await asyncio.shield(self._apps)
        await (plain if _is_quick(body) else streaming)(scope, receive_again, send)

    async def close(self) -> None:
        if self._serving:
            self._serving.cancel()
            await asyncio.wait([self._serving])

    async def _serve(self) -> None:
        await asyncio.to_thread(import_module, "sayso.mcp.protocol")
        from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

        from sayso.mcp.protocol import Context, server

        def call(context: Context) -> Call:
            assert context.request is not None
            return call_of(context.request, "mcp")

        served = server(
            lambda context: tools.listed(self._desk, call(context)),
            lambda context, name, arguments: tools.use(self._desk, call(context), name, arguments),
        )
        sessions = partial(StreamableHTTPSessionManager, served, stateless=True)
        plain, streaming = sessions(json_response=True), sessions()
        async with plain.run(), streaming.run():
            self._apps.set_result((plain.handle_request, streaming.handle_request))
            await asyncio.Event().wait()


def _is_quick(body: bytes) -> bool:
    """A stream's pings keep a long call from timing out, but plain JSON costs a third less."""
    with suppress(ValueError):  # The SDK says what is wrong with it.
        match from_json(body):
            case {"method": "tools/call", "params": {"name": str(name), "arguments": dict(arguments)}}:
                return tools.is_quick(name, arguments)
    return False


def install(app: FastAPI, desk: Desk) -> Endpoint:
    async def list_tools(request: Request) -> Response:
        return JSONResponse(await tools.listed(desk, call_of(request, "mcp")))

    async def use_tool(request: Request) -> Response:
        call = call_of(request, "mcp")
        match await arguments_of(request, desk, call):
            case {"name": str(name), "arguments": dict(arguments)}:
                return JSONResponse(await tools.use(desk, call, name, arguments))
        raise Invalid([Fault((), "Give a tool's `name` and its `arguments`.")])

    endpoint = Endpoint(desk)
    app.add_route("/mcp", endpoint, include_in_schema=False)  # type: ignore[arg-type]
    app.add_route("/mcp/tools", list_tools, ["GET"], include_in_schema=False)
    app.add_route("/mcp/tools", use_tool, ["POST"], include_in_schema=False)
    return endpoint
