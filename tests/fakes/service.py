"""What every fake has in common: a loopback server, a record of calls, and faults on demand."""

import asyncio
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import wraps

from aiohttp import WSMsgType, web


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
    `tls` is a server-side SSL context with a certificate for 127.0.0.1.
    """

    def __init__(self, tls=None):
        self._tls = tls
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
            attempt(self._late_writes.pop(0))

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
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self._tls, backlog=1024).start()
        self.url = f"{'https' if self._tls else 'http'}://127.0.0.1:{self._runner.addresses[0][1]}"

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
                response = attempt(apply)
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


class FakeChat(FakeService):
    """The controls that every chat service has. A channel is given by name or by id."""

    def __init__(self, sockets_type, tls):
        super().__init__(tls)
        self.clock_skew = 0
        self._sockets = sockets_type(self._state)

    @locked
    def join(self, channel, user_id):
        self._channel(channel).members.add(user_id)

    @locked
    def leave(self, channel, user_id):
        self._channel(channel).members.remove(user_id)

    @locked
    def archive(self, channel):
        self._channel(channel).archived = True

    @locked
    def unarchive(self, channel):
        self._channel(channel).archived = False

    @locked
    def rename(self, channel, name):
        """With no event, as if it had been missed."""
        self._channel(channel).name = name

    @locked
    def connected(self, bot):
        """Whether an event would reach `bot` now, so a silenced socket does not count."""
        return bool(self._sockets.of(bot.user_id))

    @property
    def connection_attempts(self):
        return self._sockets.attempts

    @locked
    def cut_sockets(self, abruptly=False):
        """Close every socket. `abruptly` sends no close frame, which some clients are slow to notice."""
        self._sockets.cut(abruptly)

    @locked
    def silence_sockets(self):
        """Leave the open sockets open, but send nothing more on them, not even a pong."""
        self._sockets.silence()

    @locked
    def refuse_connections(self, n):
        """Answer the next `n` websocket handshakes with 503."""
        self._sockets.refusals = n

    @locked
    def heal(self):
        super().heal()
        self._sockets.refusals = 0

    def _find_channel(self, name_or_id):
        raise NotImplementedError

    def _channel(self, name_or_id):
        channel = self._find_channel(name_or_id)
        assert channel, f"no channel {name_or_id}"
        return channel

    def _channel_for(self, name_or_id, user_id):
        """A channel that this person can write in."""
        channel = self._channel(name_or_id)
        assert user_id in channel.members, f"{user_id} is not in {channel.name or channel.id}"
        assert not channel.archived, f"{channel.name} is archived"
        return channel


@dataclass(eq=False)
class Connection:
    transport: asyncio.Transport
    loop: asyncio.AbstractEventLoop
    user_id: str | None = None
    silent: bool = False
    outgoing: asyncio.Queue = field(default_factory=asyncio.Queue)

    def put(self, frame):
        """Queue a frame from any thread."""
        if not self.silent:
            self.loop.call_soon_threadsafe(self.outgoing.put_nowait, frame)

    def close(self, abruptly=False):
        if abruptly or self.silent:
            self.loop.call_soon_threadsafe(self.transport.abort)
        self.loop.call_soon_threadsafe(self.outgoing.put_nowait, None)


class Sockets:
    """The websockets that a chat service holds open. All synchronous methods run with `state` held."""

    ping_seconds = 10

    def __init__(self, state):
        self.attempts = 0
        self.refusals = 0
        self._state = state
        self._connections = []

    def of(self, user_id):
        return [each for each in self._connections if each.user_id == user_id and not each.silent]

    def cut(self, abruptly):
        for connection in list(self._connections):
            self._drop(connection, abruptly)

    def silence(self):
        for connection in self._connections:
            connection.silent = True

    async def serve(self, request):
        with self._state:
            self.attempts += 1
            self._state.notify_all()
            if self.refusals:
                self.refusals -= 1
                return _gateway_error(503)
            if not self._may_upgrade(request):
                return web.Response(status=401)
        socket = web.WebSocketResponse(timeout=1, autoping=False, autoclose=False, compress=False)
        connection = Connection(request.transport, asyncio.get_running_loop())
        await socket.prepare(request)
        writer = asyncio.create_task(self._write(socket, connection))
        try:
            with self._state:
                self._connections.append(connection)
                self._opened(connection, request)
                self._state.notify_all()
            await self._read(socket, connection)
        finally:
            with self._state:
                self._drop(connection)
                self._state.notify_all()
            await writer
        return socket

    def _may_upgrade(self, request):
        return True

    def _opened(self, connection, request):
        raise NotImplementedError

    def _received(self, connection, frame):
        raise NotImplementedError

    def _drop(self, connection, abruptly=False):
        if connection in self._connections:
            self._connections.remove(connection)
            connection.close(abruptly)

    async def _read(self, socket, connection):
        async for frame in socket:
            if frame.type is WSMsgType.PING and not connection.silent:
                await socket.pong(frame.data)
            elif frame.type is WSMsgType.TEXT:
                with self._state:
                    self._received(connection, frame.json())
                    self._state.notify_all()

    async def _write(self, socket, connection):
        with suppress(ConnectionError):
            while True:
                try:
                    async with asyncio.timeout(self.ping_seconds):
                        frame = await connection.outgoing.get()
                except TimeoutError:
                    if not connection.silent:
                        await socket.ping()
                    continue
                if frame is None:
                    await socket.close()
                    return
                await socket.send_json(frame)


def only(matches, wanted):
    assert len(matches) == 1, f"{wanted!r} matches {len(matches)} things: {matches}"
    return matches[0]


def attempt(apply):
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
