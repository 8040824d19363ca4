"""Each agent program's project files, and what Sayso adds to them. Whatever else they hold is kept."""

import json
import shlex
import sys
import tomllib
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

import tomlkit

from sayso.cli.output import BAD_INPUT, Failure
from sayso.client import Json

Document = MutableMapping[str, Any]
# This very installation, wherever PATH points. -P keeps a project's own `sayso` folder from standing in.
SAYSO = (sys.executable, "-P", "-m", "sayso")
WEEK = 7 * 86400
NEXT = {
    "claude-code": "Start `claude` here, and ask it for its brief.",
    "codex": "Start `codex` here, and trust the project: it reads .codex/config.toml only then.",
    "cursor": "Open the project in Cursor, and turn on `sayso` in its MCP settings.",
}
_SETTINGS = ".claude/settings.local.json"
_FILES = {
    "claude-code": (".mcp.json", _SETTINGS),
    "codex": (".codex/config.toml",),
    "cursor": (".cursor/mcp.json",),
}
# Left beside a command, these would have Codex refuse its whole file, and may hold an old token.
_OVER_HTTP = ("url", "headers", "http_headers", "env_http_headers", "bearer_token_env_var")


def read(program: str, project: Path) -> dict[Path, str]:
    """Each is merged once as a trial, so that a faulty file stops everything before anything is changed."""
    files = {}
    for path in (project / name for name in _FILES[program]):
        try:
            files[path] = path.read_text(encoding="utf-8-sig") if path.exists() else ""
            _merged(path, files[path], Path("trial"), questions=False)
        except (OSError, ValueError) as error:
            raise Failure(f"Nothing was changed, because {path} cannot be used: {error}", BAD_INPUT) from None
        except (TypeError, AttributeError):
            raise Failure(
                f"Nothing was changed: {path} is not laid out as {program} expects.", BAD_INPUT
            ) from None
    return files


def write(files: dict[Path, str], profile: Path, *, questions: bool) -> list[Path]:
    for path, text in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(_merged(path, text, profile, questions=questions))
    return list(files)


def _merged(path: Path, text: str, profile: Path, *, questions: bool) -> bytes:
    if path.suffix != ".toml":
        _merge(path, document := json.loads(text.strip() or "{}"), profile, questions=questions)
        return f"{json.dumps(document, indent=2, ensure_ascii=False)}\n".encode(errors="backslashreplace")
    as_written, as_data = tomlkit.parse(text), tomllib.loads(text)
    as_written.setdefault("mcp_servers", tomlkit.table(is_super_table=True))
    for each in (as_written, as_data):
        _merge(path, each, profile, questions=questions)
    if tomllib.loads(merged := tomlkit.dumps(as_written)) != as_data:
        raise ValueError(
            "adding to it would move other keys. Write each server as a [mcp_servers.NAME] table."
        )
    return merged.encode()


def server(*arguments: str) -> Json:
    return {"command": SAYSO[0], "args": [*SAYSO[1:], "mcp", *arguments]}


def hook(name: str, *arguments: str, **settings: object) -> Json:
    return {"type": "command", "command": shlex.join(["exec", *SAYSO, "hook", name, *arguments]), **settings}


def _merge(path: Path, document: Document, profile: Path, *, questions: bool) -> None:
    whose = ("--profile", str(profile))
    if path.suffix == ".toml":
        _entry(document, "mcp_servers").update(server(*whose))
        return
    if not path.match(_SETTINGS):
        _entry(document, "mcpServers").update(type="stdio", **server(*whose))
        return
    _include(document.setdefault("enabledMcpjsonServers", []), "sayso")
    _include(document.setdefault("permissions", {}).setdefault("allow", []), "mcp__sayso")
    asks = {"matcher": "AskUserQuestion", "hooks": [hook("question", *whose, timeout=WEEK)]}
    stops = {"hooks": [hook("stop", *whose), hook("idle", *whose, asyncRewake=True, timeout=WEEK)]}
    hooks = document.setdefault("hooks", {})
    for event, ours in (("Stop", [stops]), ("PreToolUse", [asks] if questions else [])):
        groups = [
            group | {"hooks": _theirs(group["hooks"])} for group in hooks.pop(event, []) if "hooks" in group
        ]
        hooks |= {event: kept} if (kept := [group for group in groups if group["hooks"]] + ours) else {}


def _entry(document: Document, servers: str) -> Document:
    entry: Document = document.setdefault(servers, {}).setdefault("sayso", {})
    for key in _OVER_HTTP:
        entry.pop(key, None)
    return entry


def _theirs(hooks: list[Json]) -> list[Json]:
    return [each for each in hooks if " -m sayso hook " not in each.get("command", "")]


def _include(listed: list[str], name: str) -> None:
    if name not in listed:
        listed.append(name)
