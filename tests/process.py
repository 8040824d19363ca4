"""Sayso as its users run it: the `sayso` command, in a folder of its own."""

import os
import socket
import subprocess
import sys
from pathlib import Path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Folder:
    def __init__(self, path, program=None, **env):
        self.path = path
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.server = None
        self.program = str(program or Path(sys.executable).with_name("sayso"))
        self.env = os.environ | {"SAYSO_URL": self.url, **env}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self, *arguments, token="", cwd=None, **pipes):
        env = self.env | {"SAYSO_TOKEN": token}
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | pipes
        return subprocess.Popen([self.program, *arguments], cwd=cwd or self.path, env=env, text=True, **pipes)

    def run(self, *arguments, token="", exits=0, cwd=None, stdin=""):
        """Returns what it printed on stdout and, if it failed, on stderr."""
        process = self.start(*arguments, token=token, cwd=cwd, stdin=subprocess.PIPE)
        out, err = process.communicate(stdin, timeout=120)
        assert process.returncode == exits, out + err
        assert "Traceback" not in err
        return out + err if exits else out

    def token(self, seat):
        return self.run("token", seat).removesuffix("\n")

    def serve(self):
        with (self.path / "log").open("a") as log:
            self.server = self.start("serve", "--port", str(self.port), stderr=log)
        assert self.url in self.server.stdout.readline(), (self.path / "log").read_text()

    def kill(self):
        if self.server:
            self.server.kill()
            self.server.wait()
            self.server.stdout.close()
