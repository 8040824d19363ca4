"""What every fake has in common: a loopback server, a record of calls, and faults on demand."""

import asyncio
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps

from aiohttp import web


@dataclass(frozen=True)
class Call:
    name: str
    params: dict
    token: str | None


@dataclass
class Fault:
    name: str
    times: int | None
    when: Callable[[Call], bool] | None
    write: str  # "now", "late" or "never"
    reply: Callable[[], web.Response] | None = None  # None cuts the connection
    release: asyncio.Event | None = None


@dataclass
class Refusal(Exception):
    """Raised by a rule to end the call with this JSON reply."""

    status: int
    body: dict
    headers: dict = field(default_factory=dict)


def locked(method):
    @wraps(method)
    def under_lock(self, *args, **kwargs):
        with self._state:
            try:
                return method(self, *args, **kwargs)
            finally:
                self._state.notify_all()

    return under_lock


class FakeService:
    """Serves from its own thread inside a `with` block. Every public method may be called from any thread.

    A fault hits the next `times` calls of that name that satisfy `when`; `times=None` lasts until `heal()`.
    Anything left in `complaints` fails the test when the block ends.
    """

    def __init__(self):
        self.url = None
        self.calls = []
        self.complaints = []
        self.on_call = None
        self._state = threading.Condition()
        self._faults = []
        self._hangs = []
        self._late_writes = []

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name=type(self).__name__, daemon=True)
        self._thread.start()
        self._run(self._start())
        return self

    def __exit__(self, error_type, *_):
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        if self.complaints and error_type is None:
            raise AssertionError("\n".join([f"{type(self).__name__} has complaints:", *self.complaints]))

    @locked
    def count(self, name):
        return sum(call.name == name for call in self.calls)

    def wait_until(self, condition, timeout=10):
        """Block until `condition()`, a question about this fake, is truthy, and return its value."""
        with self._state:
            if outcome := self._state.wait_for(condition, timeout):
                return outcome
        raise TimeoutError(f"not met in {timeout} s; last calls: {[call.name for call in self.calls[-10:]]}")

    def fail(self, name, status=500, *, times=1, when=None):
        self._inject(Fault(name, times, when, "never", lambda: _gateway_error(status)))

    def fail_after_write(self, name, status=502, *, times=1, when=None):
        self._inject(Fault(name, times, when, "now", lambda: _gateway_error(status)))

    def drop_reply(self, name, *, times=1, when=None):
        self._inject(Fault(name, times, when, "now"))

    @locked
    def hang(self, name, *, times=1, when=None):
        """Say nothing until `heal()`, then cut the connection. The call is never applied."""
        self._hangs.append(asyncio.Event())
        self._inject(Fault(name, times, when, "never", release=self._hangs[-1]))

    def land_late(self, name, *, times=1, when=None):
        self._inject(Fault(name, times, when, "late"))

    @locked
    def land(self):
        """Apply the writes that `land_late` held back, in order of arrival."""
        while self._late_writes:
            _attempt(self._late_writes.pop(0))

    @locked
    def heal(self):
        """Withdraw every fault. Held writes still wait for `land()`."""
        self._faults.clear()
        while self._hangs:
            self._loop.call_soon_threadsafe(self._hangs.pop().set)

    def _routes(self):
        raise NotImplementedError

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(10)

    async def _start(self):
        app = web.Application(middlewares=[self._report_crashes], client_max_size=16 * 2**20)
        app.add_routes(self._routes())
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def _stop(self):
        self.heal()
        for connection in self._runner.server.connections:
            if connection.transport:
                connection.transport.abort()
        await self._runner.cleanup()
        leftovers = asyncio.all_tasks() - {asyncio.current_task()}
        for task in leftovers:
            task.cancel()
        await asyncio.gather(*leftovers, return_exceptions=True)

    @web.middleware
    async def _report_crashes(self, request, handler):
        # Left alone, a bug in a fake or a hook would pass for a 500 and be quietly retried.
        try:
            return await handler(request)
        except web.HTTPException as error:
            self.complaints.append(f"{request.method} {request.path}: {error.reason}")
            raise
        except ConnectionError:
            return _cut(request)
        except Exception:
            self.complaints.append(traceback.format_exc())
            raise

    @locked
    def _inject(self, fault):
        self._faults.append(fault)

    def _take_fault(self, call):
        for fault in self._faults:
            if fault.name == call.name and fault.times != 0 and (fault.when is None or fault.when(call)):
                if fault.times is not None:
                    fault.times -= 1
                return fault
        return None

    async def _serve(self, request, call, apply):
        """Record `call` and answer it with `apply()`, unless a fault decides otherwise."""
        with self._state:
            self.calls.append(call)
            fault = self._take_fault(call)
            write = fault.write if fault else "now"
            if write == "now":
                response = _attempt(apply)
            elif write == "late":
                self._late_writes.append(apply)
            self._state.notify_all()
        if write == "now" and (hook := self.on_call):
            # Off the loop, so that the hook may block or use the control methods.
            await asyncio.to_thread(hook, call)
        if fault is None:
            return response
        if fault.release:
            await fault.release.wait()
        return fault.reply() if fault.reply else _cut(request)


def _attempt(apply):
    try:
        return apply()
    except Refusal as refusal:
        return web.json_response(refusal.body, status=refusal.status, headers=refusal.headers)


def _gateway_error(status):
    # Outages are answered by a proxy, so the body is not the service's JSON.
    return web.Response(status=status, text=f"<html><h1>Error {status}</h1></html>", content_type="text/html")


def _cut(request):
    if request.transport:
        request.transport.abort()
    return web.Response()
