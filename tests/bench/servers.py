"""The servers that the benchmarks measure, each in a scratch folder of its own."""

import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.live import CHART
from tests.process import Folder, free_port

UNLIMITED = "limits: {writes_per_minute: 10000000, open_asks: 10000000}\n"


@contextmanager
def sayso(database="", replicas=1, chart=CHART + UNLIMITED, seats=("backend", "cto")):
    """Gives the servers, and each seat's token."""
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        Path(scratch, "sayso.yaml").write_text(chart)
        servers = [
            stack.enter_context(Folder(Path(scratch), SAYSO_DATABASE_URL=database)) for _ in range(replicas)
        ]
        tokens = [servers[0].token(seat) for seat in seats]
        for server in servers:
            server.serve()
        yield servers, tokens


@contextmanager
def peer(name, database=""):
    port = free_port()
    with TemporaryDirectory() as scratch:
        arguments = name, str(port), database or f"sqlite:///{scratch}/peer.db"
        process = subprocess.Popen([sys.executable, "-m", "tests.bench.peers", *arguments])
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()
            process.wait()


def peak_megabytes(server):
    status = Path(f"/proc/{server.server.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
