"""Puts a source of tools behind the SDK's server, whichever transport then carries it."""

from collections.abc import Awaitable, Callable
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server import Server, ServerRequestContext

Json = dict[str, Any]
Context = ServerRequestContext[Any]
INSTRUCTIONS = (
    "Sayso connects you to your team. Call `brief` before you work. When a choice is not yours to make, "
    "`ask` instead of guessing, then `wait`; silence decides nothing. Call `finish_turn` before you stop. "
    "Where a text names an HTTP call or a `sayso` command, use the matching tool."
)


def server(
    listed: Callable[[Context], Awaitable[list[Json]]], use: Callable[[Context, str, Json], Awaitable[Json]]
) -> Server[Any]:
    async def list_tools(context: Context, _: object) -> types.ListToolsResult:
        return types.ListToolsResult.model_validate({"tools": await listed(context)})

    async def call_tool(context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        return types.CallToolResult.model_validate(await use(context, params.name, params.arguments or {}))

    return Server(
        "sayso",
        version=version("sayso"),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        # No argument travels as a header. Unless told so, the SDK lists every tool to check each call.
        get_tool_input_schema=lambda name: None,
    )
