"""Turns a turn into a program's arguments, environment and prompt. No shell is involved, and no one's text
is ever an argument."""

import json
import os
import re
import shutil
import sys
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from sayso.client.shapes import RunView, Turn
from sayso.connecting import programs

_SKILL_FOLDERS = (".claude/skills", ".agents/skills", "skills")
_PASSED_ON = (
    *("PATH", "HOME", "USER", "LOGNAME", "SHELL", "TERM", "TMPDIR", "TZ", "LANG", "LC_*", "XDG_*"),
    *("HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "no_proxy", "SSL_CERT_*"),
)
_EDITS = "Edit|Write|MultiEdit|NotebookEdit"


@dataclass(frozen=True)
class Launch:
    command: list[str]
    env: dict[str, str]
    prompt: str
    notices: list[str]


def prepare(run: RunView, turn: Turn, url: str, checkout: Path, folder: Path, scratch: Path) -> Launch:
    runtime, settings = turn["runtime"], turn["settings"]
    skills = {name: _skill(checkout, name) for name in turn["skills"]}
    found = {name: path for name, path in skills.items() if path}
    notices = [
        f"There is no {name}/SKILL.md in {', '.join(_SKILL_FOLDERS)}." for name in skills if name not in found
    ]
    prompt = turn["prompt"]

    mcp_config = scratch / "mcp.json"
    mcp_config.write_text(json.dumps({"mcpServers": {"sayso": programs.server()}}))
    command = _filled(runtime["command"], python=sys.executable, mcp_config=str(mcp_config))
    command += runtime["read_write"] if run["grant"] == "rw" else runtime["read_only"]
    for name in ("model", "thinking", "mode", "budget"):
        if name in settings:
            command += _filled(runtime[name], **{name: settings[name]})
    for shortcut in turn["shortcuts"]:
        command += _filled(runtime["shortcut"], command=shortcut)
    command += runtime["pull_requests"] if turn["pull_requests"] else []
    if run["grant"] == "rw" and runtime["hooks"]:
        fence = {"matcher": _EDITS, "hooks": [programs.hook("fence", "--root", str(folder))]}
        (scratch / "settings.json").write_text(json.dumps({"hooks": {"PreToolUse": [fence]}}))
        command += _filled(runtime["hooks"], settings=str(scratch / "settings.json"))
    if found and runtime["skills"] == "folder":
        for name, path in found.items():
            shutil.copytree(path.parent, scratch / "seat" / "skills" / name)
        command += _filled(runtime["skills_folder"], folder=str(scratch / "seat"))
        prompt += f"\n\n## Your skills\n{', '.join(found)}. Use each where it applies."
    elif found:
        prompt += "".join(
            f"\n\n## Skill: {name}\n{path.read_text(errors='replace')}" for name, path in found.items()
        )

    wanted = (*_PASSED_ON, *runtime["env"])
    env = {
        name: value for name, value in os.environ.items() if any(fnmatchcase(name, each) for each in wanted)
    }
    with_sayso = str(Path(sys.executable).parent)
    env["PATH"] = os.pathsep.join([env.get("PATH", os.defpath), with_sayso])
    return Launch(command, env | {"SAYSO_URL": url, "SAYSO_TOKEN": turn["token"]}, prompt, notices)


def report(turn: Turn, output: str) -> tuple[str, int]:
    """The program's last words, and what it cost in micro-units."""
    runtime = turn["runtime"]
    try:
        found = json.loads(output) if runtime["words_key"] or runtime["cost_key"] else {}
        words = found.get(runtime["words_key"]) if runtime["words_key"] else output
        return str(words or ""), max(round(float(found.get(runtime["cost_key"]) or 0) * 1e6), 0)
    except (ValueError, TypeError, AttributeError, OverflowError):
        return output, 0


def _filled(arguments: list[str], **values: str) -> list[str]:
    return [re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), each) for each in arguments]


def _skill(checkout: Path, name: str) -> Path | None:
    """From the checkout, which a writing run does not change."""
    return next(
        (path for each in _SKILL_FOLDERS if (path := checkout / each / name / "SKILL.md").is_file()), None
    )
