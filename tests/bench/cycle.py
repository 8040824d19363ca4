"""`make bench`: the durable ask-answer-wake cycle over HTTP, on Sayso and on LangGraph in turn."""

import asyncio
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import aiohttp

from tests.process import Folder, free_port

ROUNDS, AGENTS, CYCLES_EACH, LONE_CYCLES = 5, 32, 40, 100
OPTIONS = [
    {"id": name, "label": f"Host it in {name}", "detail": "Near most users"} for name in ("eu", "us", "ap")
]
DECISION = {"question": "Which region?", "options": OPTIONS, "recommended": "eu", "role": "approver"}


@contextmanager
def sayso(scratch):
    with Folder(scratch) as folder:
        folder.run("init")
        with (scratch / "sayso.yaml").open("a") as chart:
            chart.write("limits: {writes_per_minute: 10000000}\n")
        tokens = folder.token("backend"), folder.token("cto")
        folder.serve()
        yield folder.url, *tokens


@contextmanager
def langgraph(scratch):
    port = free_port()
    peer = subprocess.Popen(
        [sys.executable, "-m", "tests.bench.langgraph_peer", str(port), scratch / "peer.db"]
    )
    try:
        while peer.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}", "none", "none"
    finally:
        peer.kill()
        peer.wait()


async def measure(url, *tokens):
    """Cycles a second with many agents, and milliseconds from answer to wake with one."""
    agent, person = (
        aiohttp.ClientSession(url, headers={"Authorization": f"Bearer {token}"}, raise_for_status=True)
        for token in tokens
    )

    async def read(request):
        async with request as reply:
            return await reply.json() | {"read_at": time.perf_counter()}

    async def decide(think):
        made = await read(
            agent.post("/v1/asks", json={"ask": "cto", "body": "We launch soon.", "decision": DECISION})
        )
        woken = asyncio.create_task(read(agent.get(f"/v1/asks/{made['id']}?wait=30")))
        await asyncio.sleep(think)
        answered_at = time.perf_counter()
        await read(person.post(f"/v1/asks/{made['id']}/answer", json={"choice": "us"}))
        assert (await woken)["answer"]["choice"] == "us"
        return (await woken)["read_at"] - answered_at

    async def work(cycles, think):
        return [await decide(think) for _ in range(cycles)]

    async with agent, person:
        wake = median(await work(LONE_CYCLES, 0.01))
        began = time.perf_counter()
        await asyncio.gather(*(work(CYCLES_EACH, 0) for _ in range(AGENTS)))
        return AGENTS * CYCLES_EACH / (time.perf_counter() - began), wake * 1000


def main():
    ratios = []
    for _ in range(ROUNDS):
        figures = []
        for server in (sayso, langgraph):
            with TemporaryDirectory() as scratch, server(Path(scratch)) as address:
                figures.append(asyncio.run(measure(*address)))
            print(f"{server.__name__:<10} {figures[-1][0]:6.0f} cycles/s {figures[-1][1]:6.2f} ms to wake")
        ratios.append([ours / theirs for ours, theirs in zip(*figures, strict=True)])
    speed, wake = (median(column) for column in zip(*ratios, strict=True))
    print(
        f"Median of {ROUNDS} rounds: {speed:.2f}x LangGraph's cycles a second, {wake:.2f}x its time to wake"
    )


if __name__ == "__main__":
    main()
