"""A whole Sayso in the test's process, on a real socket, with a clock that the test moves."""

import asyncio
import inspect
import socket
import time
from contextlib import AsyncExitStack, nullcontext

import httpx
import uvicorn

from sayso.wiring import running
from sayso_core import tokens

CHART = """\
maintainers: [cto, ops]
seats:
  - {handle: cto, kind: human}
  - {handle: ops, kind: human}
  - {handle: designer, kind: human}
units:
  - name: Core
    lead: cto
    channel: core
    seats:
      - handle: backend
        scope: ["services/**"]
      - handle: frontend
        scope: ["web/**"]
  - name: Data
    lead: ops
    channel: data
    seats:
      - handle: etl
        scope: ["etl/**"]
"""

DECISION = {
    "question": "Which queue do we use?",
    "options": [
        {"id": "table", "label": "A database table", "detail": "Nothing new to run"},
        {"id": "broker", "label": "A message broker"},
    ],
    "recommended": "table",
    "rationale": "The volume is small.",
    "role": "approver",
}


def promising(surface="web", channel="core"):
    return DECISION | {"inform": {"surface": surface, "channel": channel}}


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refusal(response):
    assert response.headers["content-type"] == "application/problem+json", response.text
    problem = response.json()
    assert problem["status"] == response.status_code
    assert problem["detail"]
    return response.status_code, problem["code"]


def faulty_fields(response):
    assert refusal(response) == (422, "invalid")
    return sorted(fault["field"] for fault in response.json()["errors"])


async def eventually(condition, seconds=15):
    """For what another thread or process brings about."""
    async with asyncio.timeout(seconds):
        while not (found := await result if inspect.isawaitable(result := condition()) else result):
            await asyncio.sleep(0.01)
    return found


class Seat:
    def __init__(self, live, handle, run=None):
        self._live, self._handle, self._run = live, handle, run

    def copy(self, run):
        return Seat(self._live, self._handle, run)

    async def request(self, method, path, headers=None, **request):
        headers = {"Authorization": f"Bearer {await self._live.token(self._handle)}", **(headers or {})}
        headers |= {"Sayso-Run": self._run} if self._run else {}
        return await self._live.http.request(method, f"/v1/{path}", headers=headers, **request)

    def get(self, path, /, **query):
        return self.request("GET", path, params=query or None)

    def post(self, path, /, key=None, **body):
        return self.request("POST", path, {"Idempotency-Key": key} if key else {}, json=body)

    async def ask(self, ask="cto", decision=DECISION, **more):
        return ok(await self.post("asks", ask=ask, decision=decision, **more), 201)

    def act(self, action, ask, /, **body):
        return self.post(f"asks/{ask['id']}/{action}", **body)

    async def answer(self, ask, choice="table", **more):
        return ok(await self.act("answer", ask, choice=choice, **more))

    async def read(self, ask):
        return ok(await self.get(f"asks/{ask['id']}"))

    async def promise(self, ask):
        return (await self.read(ask))["promise"]

    async def wakes(self, kind=None):
        return [wake for wake in ok(await self.get("inbox"))["wakes"] if kind in (None, wake["kind"])]

    async def messages(self, channel="core", surface="web", **query):
        return ok(await self.get(f"channels/{surface}/{channel}/messages", **query))["messages"]

    async def say(self, text, channel="core", surface="web", **more):
        return ok(await self.post(f"channels/{surface}/{channel}/messages", text=text, **more))


class Live:
    def __init__(self, chart_path):
        self.chart_path = chart_path
        self.ahead = 0
        self._port = 0
        self._tokens = {}
        self._stack = AsyncExitStack()
        for handle in ("cto", "ops", "designer", "backend", "frontend", "etl", "qa", "perf", "security"):
            setattr(self, handle, Seat(self, handle))

    async def start(self):
        listening = self._stack.enter_context(socket.create_server(("127.0.0.1", self._port)))
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._port = listening.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}"
        self.sayso = await self._stack.enter_async_context(
            running(self.chart_path, self.url, lambda: time.time() + self.ahead)
        )
        server = uvicorn.Server(uvicorn.Config(self.sayso.app, lifespan="off", log_config=None, ws="none"))
        server.capture_signals = nullcontext
        serving = asyncio.create_task(server.serve([listening]))

        async def stop_serving():
            self.sayso.store.installation.signals.close()
            server.should_exit = True
            await serving

        self._stack.push_async_callback(stop_serving)
        self.http = await self._stack.enter_async_context(self.browser())

    def browser(self):
        return httpx.AsyncClient(base_url=self.url, verify=False, trust_env=False, timeout=30)

    async def stop(self):
        await self._stack.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    def run(self, work):
        return self.sayso.store.run(work)

    async def token(self, handle):
        if handle not in self._tokens:
            self._tokens[handle] = await self.run(lambda tx: tokens.make_token(tx, handle))
        return self._tokens[handle]

    def link(self, handle):
        return self.run(lambda tx: tokens.make_link(tx, handle))

    async def settle(self):
        """Does everything that is due."""
        await self.sayso.courier.idle()
        await self.sayso.tick()
        await self.sayso.connections.idle()
        await self.sayso.poller.idle()
        await self.sayso.courier.idle()

    async def advance(self, seconds):
        await self.settle()
        self.ahead += seconds
        await self.settle()

    async def rewrite(self, chart):
        self.chart_path.write_text(chart)
        await self.settle()
        await self.settle()

    async def waiting(self, call):
        """Starts a long poll, and returns its task once the server is holding it."""
        held = self.sayso.store.installation.signals._waiting
        before = sum(map(len, held.values()))
        task = asyncio.ensure_future(call)
        await eventually(lambda: task.done() or sum(map(len, held.values())) > before)
        assert not task.done(), task.result().text
        return task


QA = """\
  - name: QA
    area: true
    lead: qa
    channel: quality
    budget: 1000
    quiet_after: 10m
    seats:
      - handle: qa
      - handle: perf
    children:
      - name: Security
        seats:
          - handle: security
"""
TEAMS = """\
teams:
  definitions:
    pair: {main: {seat: backend, model: big}, companion: {seat: frontend}, review: agent}
    solo: {main: {seat: backend}, review: off}
    Full House:
      members:
        lead: {seat: backend, role: main}
        frontend: {role: reviewer}
        designer: {role: reviewer}
        etl: {}
      review: gated
      review_gates: {triggers: [goal_complete]}
"""
