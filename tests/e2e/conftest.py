import subprocess

import pytest

from sayso import Client
from tests.process import Folder


@pytest.fixture
def server(tmp_path):
    """A real server on the starting chart. `as_` gives a seat's client."""
    (tmp_path / "server").mkdir()
    with Folder(tmp_path / "server") as folder:
        folder.run("init")
        folder.serve()
        folder.as_ = lambda seat: Client(folder.url, folder.token(seat))
        yield folder


@pytest.fixture
def project(tmp_path):
    """A git checkout with one commit."""
    path = tmp_path / "project"
    for folder in ("services", "web"):
        (path / folder).mkdir(parents=True)
        (path / folder / "README").write_text("Hello\n")
    for arguments in ("init -b main", "config user.name ops", "config user.email ops@example.com", "add ."):
        subprocess.run(["git", *arguments.split()], cwd=path, check=True, capture_output=True)
    subprocess.run(["git", "commit", "-qm", "Start"], cwd=path, check=True)
    return path
