"""A throwaway PostgreSQL server."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from tests.process import free_port
from tests.programs import need


class Cluster:
    def __init__(self, folder, durable):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._programs = {name: need(name, *debian) for name in ("initdb", "pg_ctl")}
        self._folder = folder
        self._port = free_port()
        self.url = f"postgresql://sayso@127.0.0.1:{self._port}"
        self._fsync = "on" if durable else "off"
        self._numbers = count()
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--auth=trust", "--username=sayso", "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log", "log", "-o", f"{options} -c fsync={self._fsync}")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def new_database(self):
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs[program], "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def cluster(durable=False):
    with tempfile.TemporaryDirectory(prefix="sayso-postgres-") as folder:
        server = Cluster(folder, durable)
        server.start()
        try:
            yield server
        finally:
            server.stop()
