import json
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from standardwebhooks import Webhook

from sayso_core import tokens
from sayso_core.chart import FaultyChart
from tests.fakes.service import Call, FakeService
from tests.live import CHART, ok, refusal

SECRET = "whsec_" + "c2F5c28g" * 4


@asynccontextmanager
async def stream(live, **headers):
    headers |= {"Authorization": f"Bearer {await live.token('frontend')}"}
    async with live.http.stream("GET", "/v1/inbox/stream", headers=headers) as reply:
        yield (json.loads(line[5:])["id"] async for line in reply.aiter_lines() if line.startswith("data:"))


async def test_the_stream_resumes_and_acknowledges_nothing(live):
    await live.backend.ask("frontend")
    async with stream(live) as wakes:
        assert await anext(wakes) == "wake-1"
        await live.backend.ask("frontend")
        assert await anext(wakes) == "wake-2"
    await live.backend.ask("frontend")
    await live.restart()
    async with stream(live, **{"Last-Event-ID": "wake-2"}) as wakes:
        assert await anext(wakes) == "wake-3"
        assert len(await live.frontend.wakes()) == 3
        await live.run(lambda tx: tokens.revoke(tx, "frontend"))
        await live.backend.ask("frontend")
        assert await anext(wakes, "ended") == "ended"
    assert refusal(await live.http.get("/v1/inbox/stream")) == (401, "unauthenticated")


class Receiver(FakeService):
    def _routes(self):
        return [web.post("/hook/hidden", self._receive)]

    async def _receive(self, request):
        wake = Webhook(SECRET).verify(await request.read(), dict(request.headers))
        return await self._serve(request, Call("wake", wake, request.headers["webhook-id"]), web.Response)


def with_webhook(url, secret=SECRET):
    return CHART.replace(
        "handle: frontend\n", f"handle: frontend\n        webhook: {{url: '{url}', secret: {secret}}}\n"
    )


async def test_a_webhook_is_signed_and_retried_under_one_id_across_a_restart(start):
    with Receiver() as receiver:
        live = await start(with_webhook(f"{receiver.url}/hook/hidden"))
        receiver.fail("wake", times=None)
        ask = await live.backend.ask("frontend")
        for _ in range(10):
            await live.advance(400)
        (notice,) = await live.cto.wakes("notice")
        assert "webhook of frontend" in notice["text"]
        assert "hidden" not in notice["text"]
        receiver.heal()
        await live.restart()
        await live.advance(400)
        calls = len(receiver.calls)
        await live.advance(400)
        assert (len(receiver.calls), len({call.token for call in receiver.calls})) == (calls, 1)
        assert receiver.calls[-1].params["data"]["ask"]["id"] == ask["id"]
        assert len(ok(await live.frontend.get("inbox"))["wakes"]) == 1


async def test_a_weak_secret_is_a_fault_of_the_chart(start):
    with pytest.raises(FaultyChart, match="openssl rand"):
        await start(with_webhook("https://example.com", "hunter2"))
