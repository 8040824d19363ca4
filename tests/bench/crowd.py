"""`make bench`: many waiters, many seats, a flood from one seat, and a replica that dies."""

import asyncio
import resource
import signal
import time
from statistics import median

import aiohttp

from sayso import Client
from tests import postgres
from tests.bench.servers import UNLIMITED, peak_megabytes, sayso
from tests.chats import Slack
from tests.live import CHART, DECISION

WAITERS, SEATS, FLOOD = 5000, 1000, 200


def session(server, token):
    connector = aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(
        server.url, headers={"Authorization": f"Bearer {token}"}, connector=connector
    )


async def call(request):
    async with request as reply:
        return await reply.json(content_type=None)


def milliseconds(work, *given, **named):
    began = time.perf_counter()
    work(*given, **named)
    return (time.perf_counter() - began) * 1000


async def waiters():
    with sayso() as ((server,), tokens):
        async with session(server, tokens[0]) as agent, session(server, tokens[1]) as person:
            asks, waiting = [], []
            for _ in range(WAITERS // 100):
                made = [
                    call(agent.post("/v1/asks", json={"ask": "cto", "decision": DECISION}))
                    for _ in range(100)
                ]
                asks += [each["id"] for each in await asyncio.gather(*made)]
                waiting += [
                    asyncio.create_task(call(agent.get(f"/v1/asks/{ask}?wait=60"))) for ask in asks[-100:]
                ]
            await asyncio.sleep(2)
            assert not any(each.done() for each in waiting)
            for ask in asks:
                await call(person.post(f"/v1/asks/{ask}/answer", json={"choice": "table"}))
            assert all(each["status"] == "answered" for each in await asyncio.gather(*waiting))
        print(f"{WAITERS:,} waiting agents, all woken: {peak_megabytes(server):.0f} MB at peak")


def routing():
    """Each seat escalates to the next, so that the chain to the last one is as long as it can be."""
    seats = "".join(
        f"- {{handle: s{n}, scope: p{n}/**, escalate_to: s{(n + 1) % SEATS}}}\n" for n in range(SEATS)
    )
    chart = f"seats:\n- {{handle: cto, kind: human}}\n{seats}{UNLIMITED}"
    with sayso(chart=chart, seats=["s0"]) as ((server,), (token,)):
        client = Client(server.url, token)
        for hops, note in ((SEATS - 1, ", compiling the owner's scope"), (SEATS - 1, ""), (10, "")):
            pairs = [
                (
                    milliseconds(client.route, f"p{(n + hops) % SEATS}/a/b.py", from_=f"s{n}"),
                    milliseconds(client.ask, ask="cto", decision=DECISION),
                )
                for n in range(1, 300)
            ]
            route, ask = (median(each) for each in zip(*pairs, strict=True))
            print(f"With {SEATS:,} seats, a route of {hops} hops takes {route / ask:.2f}x an ask{note}")


async def flood():
    with sayso(chart=CHART, seats=["backend", "frontend"]) as ((server,), tokens):
        async with session(server, tokens[0]) as noisy, session(server, tokens[1]) as other:

            async def post(http):
                began = time.perf_counter()
                reply = await call(http.post("/v1/channels/web/core/messages", json={"text": "Hello"}))
                return reply.get("code"), (time.perf_counter() - began) * 1000

            async def hammer():
                while True:
                    refusals.append(await post(noisy))

            refusals, calm = [], median([(await post(other))[1] for _ in range(50)])
            hammers = [asyncio.create_task(hammer()) for _ in range(FLOOD)]
            await asyncio.sleep(2)
            codes, times = zip(*[await post(other) for _ in range(50)], strict=True)
            for each in hammers:
                each.cancel()
    assert not any(codes)
    refused = sum(code == "rate_limited" for code, _ in refusals) / len(refusals)
    print(
        f"While one seat floods on {FLOOD} connections ({refused:.0%} refused), another's call takes "
        f"{median(times):.0f} ms, against {calm:.0f} ms"
    )


def takeover(cluster, blow):
    with Slack.Fake() as fake:
        chat = Slack(fake)
        with sayso(cluster.new_database(), 2, chat.chart()) as ((first, second), (token, _)):
            fake.wait_until(lambda: all(map(fake.connected, chat.bots.values())))
            ask = (agent := Client(second.url, token)).ask(ask="cto", decision=DECISION)["id"]
            (card,) = fake.wait_until(chat.cards)
            first.server.send_signal(blow)
            began = time.perf_counter()
            chat.say("core", "cto", "1", under=card)
            assert agent.wait(ask, timeout=60)["status"] == "answered"
            seconds = time.perf_counter() - began
            print(f"After {blow.name}, the other replica hears a missed reply in {seconds:.1f} s")


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    asyncio.run(waiters())
    routing()
    asyncio.run(flood())
    with postgres.cluster() as cluster:
        for blow in (signal.SIGKILL, signal.SIGSTOP):
            takeover(cluster, blow)
