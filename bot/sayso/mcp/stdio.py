"""`sayso mcp`: MCP over stdio. It relays each call to the server, and so outlasts a restart of that."""

import json
from pathlib import Path

from mcp import MCPError, types
from mcp.server.stdio import stdio_server

from sayso.client import AsyncClient, Json, Refused, Unreachable, profiles
from sayso.mcp.protocol import Context, server


async def serve(relay: AsyncClient, profile: Path | None) -> None:
    async def listed(context: Context) -> list[Json]:
        try:
            tools: list[Json] = await relay.call("GET", "/mcp/tools", {})
            return tools
        except (Refused, Unreachable) as error:
            # A client lists tools once, so one that starts during an outage would never get them.
            if profile and isinstance(error, Unreachable) and (known := profiles.tools_in(profile)):
                return known
            raise MCPError(types.INTERNAL_ERROR, str(error)) from None

    async def use(context: Context, name: str, arguments: Json) -> Json:
        try:
            return dict(await relay.call("POST", "/mcp/tools", {"name": name, "arguments": arguments}))
        except (Refused, Unreachable) as error:
            problem = {
                "code": error.code if isinstance(error, Refused) else "unavailable",
                "detail": str(error),
            }
            return {"content": [{"type": "text", "text": json.dumps(problem)}], "isError": True}

    served = server(listed, use)
    async with relay, stdio_server() as (incoming, outgoing):
        await served.run(incoming, outgoing, served.create_initialization_options())
