"""Tokens that `sayso connect` keeps for this user, outside every project."""

import json
import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from sayso.client.flows import Json


def folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "sayso"


def save(seat: str, url: str, token: str, tools: list[Json]) -> Path:
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder() / (re.sub(r"[^\w.@-]", "-", f"{seat}@{urlsplit(url).netloc}") + ".json")
    path.touch(mode=0o600)
    path.write_text(json.dumps({"url": url, "token": token, "tools": tools}))
    return path


def load(path: Path) -> tuple[str, str]:
    """The server's address, and the token."""
    profile = json.loads(path.read_bytes())
    return profile["url"], profile["token"]


def tools_in(path: Path) -> list[Json]:
    """The seat's MCP tools, as they were when it was connected."""
    return list(json.loads(path.read_bytes())["tools"])
