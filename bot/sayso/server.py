"""`sayso serve`: the listening socket, the periodic tick and a clean stop."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC
from pathlib import Path

import uvicorn
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from uvicorn.loops.auto import auto_loop_factory

from sayso.logs import log_to_stderr
from sayso.settings import Settings
from sayso.wiring import running
from sayso_core.chart.checks import advice
from sayso_core.chart.loading import exposure

_TICK_SECONDS = 0.5
log = logging.getLogger(__name__)


class CannotListen(Exception):
    pass


class _Server(uvicorn.Server):
    stopping: Callable[[], None]

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Uvicorn would raise the signal again as it returns, before delivery had drained."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.handle_exit)
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        log.info("Stopping: calls and sends under way may finish")
        self.stopping()
        await super().shutdown(sockets)


def serve(chart_path: Path, host: str, port: int, started: Callable[[str], None]) -> None:
    log_to_stderr(Settings.beside(chart_path).log_format)
    _allow_many_connections()
    with _listen(host, port) as listening, asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
        reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        url = f"http://{f'[{reachable}]' if ':' in reachable else reachable}:{listening.getsockname()[1]}"
        runner.run(_serve(chart_path, listening, url, started))


async def _serve(
    chart_path: Path, listening: socket.socket, url: str, started: Callable[[str], None]
) -> None:
    async with running(chart_path, url) as sayso:
        # No access log: a sign-in link's secret is in its path.
        config = uvicorn.Config(
            sayso.app,
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_keep_alive=75,
            timeout_graceful_shutdown=10,
        )
        server = _Server(config)
        server.stopping = sayso.store.installation.signals.close
        scheduler = AsyncIOScheduler(timezone=UTC)
        scheduler.add_job(
            sayso.tick, "interval", seconds=_TICK_SECONDS, coalesce=True, misfire_grace_time=None
        )
        scheduler.start()
        gc.freeze()  # What is loaded by now stays for good, so collections need not walk it.
        gc.set_threshold(20_000)  # Most of a call's objects are gone before that many gather.
        for note in (*advice(sayso.store.installation.chart), *exposure(chart_path)):
            log.warning("%s", note)
        started(url)
        try:
            await server.serve([listening])
        finally:
            scheduler.pause()


def _allow_many_connections() -> None:
    """Each waiting agent holds one, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 65_536 if hard < 0 else hard), hard))


def _listen(host: str, port: int) -> socket.socket:
    try:
        listening = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "No such address"
        raise CannotListen(
            f"Cannot listen on {host}:{port}: {cause}. Choose another --host or --port."
        ) from None
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening
