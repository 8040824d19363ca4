import json
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from sayso.mcp.tools import MAX_WAIT
from tests.live import CHART, DECISION, ok, promising, refusal


@asynccontextmanager
async def seated(live, handle):
    headers = {"Authorization": f"Bearer {await live.token(handle)}", "Host": "sayso.example.com"}
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=60) as http,
        Client(streamable_http_client(f"{live.url}/mcp", http_client=http)) as client,
    ):

        async def use(name, **arguments):
            result = await client.call_tool(name, arguments)
            return json.loads(result.content[0].text) | ({"error": True} if result.is_error else {})

        use.tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        yield use


async def test_the_whole_loop_says_what_to_do_next_at_each_step(live):
    async with seated(live, "backend") as agent, seated(live, "cto") as person:
        ask = await agent("ask", ask="cto", decision=promising(), body=None)
        assert "Still open" in (await agent("wait", id=ask["id"], wait=0.01))["next"]
        woken = await live.waiting(agent("wait", id=ask["id"]))
        assert (await person("my_work"))["asked_of_you"][0]["options"][1]["id"] == "broker"
        await person("answer", id=ask["id"], choice="broker")
        ended = await woken
        assert (ended["answer"]["by"], ended["answer"]["via"], "decision" in ended) == ("cto", "mcp", False)
        assert "`inform`" in ended["next"]
        held = await agent("finish_turn")
        assert (held["error"], held["code"], held["owed"][0]["ask_id"]) == (True, "turn_held", ask["id"])
        assert (await agent("inform", id=ask["id"]))["promise"]["status"] == "delivered"
        assert (await agent("finish_turn"))["wakes"] == []
        assert (
            "A message broker"
            in (await agent("read_chat", surface="web", channel="core"))["messages"][-1]["text"]
        )


async def test_a_retried_ask_is_the_same_ask_only_while_that_is_open(live):
    async with seated(live, "backend") as agent:
        first = await agent("ask", ask="cto", decision=DECISION)
        assert (await agent("ask", decision=DECISION | {"evidence": []}, ask="cto"))["id"] == first["id"]
        assert (await agent("ask", ask="ops", decision=DECISION))["id"] != first["id"]
        await live.cto.answer(first)
        assert (await agent("ack", ids=[first["id"]]))["wakes"] == []
        assert (await agent("ask", ask="cto", decision=DECISION))["id"] == "ask-3"
        ok(await live.cto.act("take-back", await live.cto.answer({"id": "ask-3"})))
        assert (await agent("ask", ask="cto", decision=DECISION))["id"] == "ask-4"
        hello = {"surface": "web", "channel": "core", "text": "Hello"}
        first, again = await agent("post_chat", **hello), await agent("post_chat", **hello)
        await live.advance(61)
        assert first["id"] == again["id"] != (await agent("post_chat", **hello))["id"]
        yours = await live.frontend.ask("backend")
        assert "`answer`" in (await agent("wait", id=yours["id"]))["next"]


async def test_no_wait_outlasts_a_clients_patience(start, monkeypatch):
    live = await start()
    monkeypatch.setattr("sayso.mcp.tools.MAX_WAIT", 0.05)
    async with seated(live, "backend") as agent:
        assert (await agent("inbox", wait="600"))["wakes"] == []
        assert (await agent("inbox", wait="soon"))["code"] == "invalid"
        assert "Did you mean 'inbox'" in (await agent("inbx"))["detail"]
    assert MAX_WAIT == 45


async def test_each_seat_is_shown_only_what_it_can_use(start):
    live = await start(CHART.replace("handle: ops,", "handle: ops, answers_via: [web],"))
    async with seated(live, "backend") as agent, seated(live, "cto") as cto, seated(live, "ops") as ops:
        assert agent.tools.keys() - cto.tools.keys() == {"inform", "finish_turn"}
        assert cto.tools.keys() - agent.tools.keys() == {"take_back"}
        assert cto.tools.keys() - ops.tools.keys() == {
            "answer",
            "decline",
            "reassign",
            "take_back",
            "done",
        } | {f"{verb}_handoff" for verb in ("accept", "reject", "close")}
        assert "inform" not in json.dumps(cto.tools["ask"].input_schema)
        ask = await agent("ask", ask="ops", body="May I?")
        assert (await ops("answer", id=ask["id"], body="Yes"))["code"] == "forbidden"


async def test_without_a_token_there_is_no_mcp(start):
    live = await start()
    assert refusal(await live.http.post("/mcp", json={})) == (401, "unauthenticated")
    assert refusal(await live.http.get("/mcp/tools")) == (401, "unauthenticated")


async def post(live, content):
    headers = {
        "Authorization": f"Bearer {await live.token('backend')}",
        "Accept": "application/json, text/event-stream",
        "Content-Type": "application/json",
        "MCP-Protocol-Version": "2025-11-25",
    }
    return await live.http.post("/mcp", content=content, headers=headers)


@pytest.mark.parametrize(
    ("tool", "arguments", "media"),
    [
        ("inbox", {}, "application/json"),
        ("inbox", {"wait": 0.01}, "text/event-stream"),
        ("wait", {"id": "ask-1"}, "text/event-stream"),
        ("draft", {}, "text/event-stream"),
    ],
)
async def test_a_call_that_may_take_long_is_streamed(live, tool, arguments, media):
    call = {"method": "tools/call", "params": {"name": tool, "arguments": arguments}}
    reply = await post(live, json.dumps({"jsonrpc": "2.0", "id": 1} | call))
    assert (reply.headers["content-type"].partition(";")[0], '"result"' in reply.text) == (media, True)


async def test_a_broken_or_oversized_body_is_refused(live):
    for broken in (b"{", b"\xff", b"[" * 5000):
        assert (await post(live, broken)).json()["error"]["message"] == "Parse error"
    assert refusal(await post(live, b" " * 300_000)) == (413, "too_large")
