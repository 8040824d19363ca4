"""`make bench`: the durable ask-answer-wake cycle, on Sayso and on each peer in turn."""

import asyncio
import json
import time
from functools import partial
from statistics import median

import aiohttp

from tests import postgres
from tests.bench.servers import UNLIMITED, peer, sayso
from tests.chats import Slack
from tests.fakes.github import FakeGitHub
from tests.services import on_github

ROUNDS, AGENTS, SECONDS, LONE_CYCLES = 5, 32, 4, 60
OPTIONS = [
    {"id": name, "label": f"Host it in {name}", "detail": "Near most users"} for name in ("eu", "us", "ap")
]
DECISION = {"question": "Which region?", "options": OPTIONS, "recommended": "eu", "role": "approver"}
ASK = {"ask": "cto", "body": "We launch soon.", "decision": DECISION}


class OverHttp:
    def __init__(self, url, token="none"):
        self.http = aiohttp.ClientSession(
            url, headers={"Authorization": f"Bearer {token}"}, raise_for_status=True
        )

    async def _call(self, method, path, **more):
        async with self.http.request(method, path, **more) as reply:
            return await reply.text()

    async def ask(self, number):
        return json.loads(await self._call("POST", "/v1/asks", json=ASK))["id"]

    async def wait(self, ask):
        return json.loads(await self._call("GET", f"/v1/asks/{ask}?wait=30"))["answer"]["choice"]

    async def answer(self, ask):
        await self._call("POST", f"/v1/asks/{ask}/answer", json={"choice": "us"})


class OverMcp(OverHttp):
    """Plain JSON-RPC, so that no client library is measured."""

    VERSION = "2026-07-28"

    async def _use(self, tool, **arguments):
        envelope = {"protocolVersion": self.VERSION, "clientCapabilities": {}}
        meta = {f"io.modelcontextprotocol/{key}": value for key, value in envelope.items()}
        params = {"name": tool, "arguments": arguments, "_meta": meta}
        request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        headers = {
            "Accept": "application/json, text/event-stream",
            "MCP-Protocol-Version": self.VERSION,
            "Mcp-Method": "tools/call",
            "Mcp-Name": tool,
        }
        reply = await self._call("POST", "/mcp", json=request, headers=headers)
        return json.loads(json.loads(reply[reply.index("{") :])["result"]["content"][0]["text"])

    async def ask(self, number):
        unlike_the_others = ASK | {"title": f"Region {number}"}  # An identical ask is a retry.
        return (await self._use("ask", **unlike_the_others))["id"]

    async def wait(self, ask):
        return (await self._use("wait", id=ask))["answer"]["choice"]

    async def answer(self, ask):
        await self._use("answer", id=ask, choice="us")


class OverOlderMcp(OverMcp):
    VERSION = "2025-11-25"


async def measure(kind, *callers):
    """Cycles a second with many agents, and milliseconds from answer to wake with one."""
    (agent, person), done = (kind(*each) for each in callers), 0

    async def woken(ask):
        assert await agent.wait(ask) == "us"
        return time.perf_counter()

    async def decide(number, think):
        waiting = asyncio.create_task(woken(ask := await agent.ask(number)))
        await asyncio.sleep(think)
        answered_at = time.perf_counter()
        await person.answer(ask)
        return await waiting - answered_at

    async def work(number):
        nonlocal done
        while time.perf_counter() < began + SECONDS:
            await decide(number, 0)
            done += 1

    async with agent.http, person.http:
        wake = median([await decide(0, 0.01) for _ in range(LONE_CYCLES)])
        began = time.perf_counter()
        await asyncio.gather(*map(work, range(AGENTS)))
        return done / (time.perf_counter() - began), wake * 1000


def of_peer(name, database):
    with peer(name, database) as url:
        return asyncio.run(measure(OverHttp, [url], [url]))


def of_sayso(database, kind=OverHttp, **more):
    """With two replicas, the agent calls one and the person the other."""
    with sayso(database, **more) as (servers, (agent, person)):
        return asyncio.run(measure(kind, (servers[0].url, agent), (servers[-1].url, person)))


def with_delivery(database):
    """Callers never wait for delivery, so it runs behind them. The fakes share this process."""
    with Slack.Fake() as fake, FakeGitHub() as github:
        return of_sayso(database, chart=on_github(github, Slack(fake).chart()) + UNLIMITED)


def compare(title, new_database, ways):
    ratios = {name: [] for name in ways}
    for _ in range(ROUNDS):
        peers = {name: of_peer(name, new_database()) for name in ("langgraph", "dbos")}
        ours = {name: way(new_database()) for name, way in ways.items()}
        print(
            title,
            *(f"| {name} {speed:.0f}/s {wake:.1f} ms" for name, (speed, wake) in (peers | ours).items()),
            flush=True,
        )
        for name, figures in ours.items():
            ratios[name].append([own / best for own, best in zip(figures, max(peers.values()), strict=True)])
    for name, rounds in ratios.items():
        speeds, wakes = zip(*rounds, strict=True)
        print(
            f"{title}, {name}: {median(speeds):.2f}x the fastest peer's cycles a second "
            f"({min(speeds):.2f}x to {max(speeds):.2f}x), {median(wakes):.2f}x its time to wake"
        )


if __name__ == "__main__":
    over_mcp = {f"MCP {kind.VERSION}": partial(of_sayso, kind=kind) for kind in (OverMcp, OverOlderMcp)}
    compare("SQLite", str, {"HTTP": of_sayso, **over_mcp, "delivery": with_delivery})
    with postgres.cluster(durable=True) as cluster:
        compare(
            "PostgreSQL",
            cluster.new_database,
            {"HTTP": of_sayso, "two replicas": partial(of_sayso, replicas=2)},
        )
