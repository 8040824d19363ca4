"""The `runtimes:`, `shortcuts:` and `phases:` sections: how agent programs are started, and when."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from sayso_core.chart.entries import Entry
from sayso_core.inputs import Loose, Name, Required
from sayso_core.refusals import Fault, quoted, suggest

Duty = Literal["researcher", "planner", "designer", "implementer", "reviewer"]
Grant = Literal["ro", "rw"]


def _listed(written: object) -> object:
    if isinstance(written, str):
        raise ValueError("Give a list of arguments, such as [--model, '{model}']. No shell reads it.")
    return written


def _holding(name: str) -> AfterValidator:
    def check(arguments: list[str]) -> list[str]:
        if arguments and not any(f"{{{name}}}" in each for each in arguments):
            raise ValueError(f"One of these must hold {{{name}}}, or the setting would have no effect.")
        return arguments

    return AfterValidator(check)


Arguments = Annotated[list[str], BeforeValidator(_listed)]


class Runtime(Entry):
    """An empty list means that it has no way to take that setting. The prompt always goes on stdin."""

    command: Annotated[Arguments, Field(min_length=1)]
    read_only: Arguments = []
    read_write: Arguments = []
    can_write: bool = True
    model: Annotated[Arguments, _holding("model")] = []
    thinking: Annotated[Arguments, _holding("thinking")] = []
    thinking_levels: list[str] = []
    mode: Annotated[Arguments, _holding("mode")] = []
    budget: Annotated[Arguments, _holding("budget")] = []
    skills: Literal["inline", "folder", "none"] = "inline"
    skills_folder: Annotated[Arguments, _holding("folder")] = []
    shortcut: Annotated[Arguments, _holding("command")] = []
    pull_requests: Arguments = []
    hooks: Annotated[Arguments, _holding("settings")] = []
    words_key: str | None = None
    cost_key: str | None = None
    env: list[str] = []


class RuntimeEntry(Runtime):
    preset: Literal["claude-code", "codex"] | None = None
    program: Required | None = None
    command: Arguments = []


class Phase(Entry):
    name: Name
    allow: Annotated[list[Duty], Field(min_length=1)]


_GIT = ("status", "diff", "log", "show", "add", "rm", "mv", "restore", "commit")
PRESETS = {
    "claude-code": Runtime(
        # Not the `local` settings, where `sayso connect` puts hooks that act with the seat's own token.
        command=[
            *("claude", "--print", "--output-format=json", "--permission-prompts=none"),
            *("--setting-sources=user,project", "--strict-mcp-config", "--mcp-config={mcp_config}"),
            "--allowedTools=mcp__sayso,Skill",
        ],
        read_only=["--tools=Read,Grep,Glob,Skill", "--permission-mode=dontAsk"],
        read_write=[
            "--permission-mode=acceptEdits",
            *(f"--allowedTools=Bash(git {each} *)" for each in _GIT),
        ],
        model=["--model={model}"],
        thinking=["--effort={thinking}"],
        thinking_levels=["low", "medium", "high", "xhigh"],
        budget=["--max-budget-usd={budget}"],
        skills="folder",
        skills_folder=["--plugin-dir={folder}"],
        # Only an exact rule allows a compound command, such as `make lint && make test`.
        shortcut=["--allowedTools=Bash({command})", "--allowedTools=Bash({command} *)"],
        pull_requests=["--allowedTools=Bash(git push *)", "--allowedTools=Bash(gh pr create *)"],
        hooks=["--settings={settings}"],
        words_key="result",
        cost_key="total_cost_usd",
        env=["ANTHROPIC_*", "CLAUDE_CODE_*", "CLAUDE_CONFIG_DIR"],
    ),
    "codex": Runtime(
        command=[
            *("codex", "exec", "--config=mcp_servers.sayso.command={python}"),
            '--config=mcp_servers.sayso.args=["-P", "-m", "sayso", "mcp"]',
            '--config=mcp_servers.sayso.env_vars=["SAYSO_URL", "SAYSO_TOKEN"]',
            '--config=mcp_servers.sayso.default_tools_approval_mode="approve"',
        ],
        read_only=["--sandbox=read-only"],
        read_write=["--sandbox=workspace-write"],
        model=["--model={model}"],
        thinking=["--config=model_reasoning_effort={thinking}"],
        thinking_levels=["minimal", "low", "medium", "high", "xhigh"],
        env=["OPENAI_*", "CODEX_*"],
    ),
}


def resolved(entries: dict[str, RuntimeEntry]) -> dict[str, Runtime]:
    """An entry with a preset's name changes that preset. `program` replaces the command's first word."""
    found = dict(PRESETS)
    for name, entry in entries.items():
        given = entry.model_dump(exclude_unset=True, exclude={"preset", "program"})
        base = PRESETS.get(entry.preset or name)
        merged = (base.model_dump() if base else {}) | given
        command = [entry.program or merged["command"][0], *merged["command"][1:]]
        found[name] = Runtime.model_validate(merged | {"command": command})
    return found


def runtime_faults(chart: Loose, seats: list[Loose]) -> Iterator[Fault]:
    runtimes, shortcuts = [*PRESETS], [name for name, _ in chart["shortcuts"].items()]
    for name, entry in chart["runtimes"].items():
        runtimes.append(name)
        has_a_base = name in PRESETS or entry["preset"].given
        if not entry["command"].value and (not has_a_base or entry["command"].given):
            yield entry["command"].fault("Is required, unless this builds on a `preset`.")
        base, folder = PRESETS.get(entry["preset"].text or name), entry["skills_folder"]
        has_a_folder = folder.value if folder.given else base and base.skills_folder
        if entry["skills"].text == "folder" and not has_a_folder:
            yield entry["skills"].fault("Needs `skills_folder`: the arguments that name {folder}.")
    for seat in seats:
        for named, known in ((seat["runtime"], runtimes), *((each, runtimes) for each in seat["fallback"])):
            if named.text and named.text not in known:
                yield named.fault(f"Unknown runtime {quoted(named.text)}. {suggest(named.text, known)}")
        for named in seat["shortcuts"]:
            if named.text not in shortcuts:
                yield named.fault(
                    f"`shortcuts` has no {quoted(named.text)}. {suggest(named.text, shortcuts)}"
                )
        for named in seat["skills"]:
            if not re.fullmatch(r"\w[\w.-]*", named.text):
                yield named.fault("Give a skill's name: that of the folder which holds its SKILL.md.")
        if seat["kind"].name == "human" and seat["runtime"].given:
            yield seat["runtime"].fault("Only agents are run. Remove this, or `kind: human`.")
    names = [phase["name"].name for phase in chart["phases"]]
    for index, phase in enumerate(chart["phases"]):
        if names[index] in names[:index]:
            yield phase["name"].fault("An earlier phase has this name. Give each its own.")
