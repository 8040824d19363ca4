"""dacli role files: each becomes an agent seat."""

import os
import re
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from sayso.importing.documents import Cell, refusal
from sayso.importing.drafts import Draft, Tree, handle_of
from sayso.importing.front_matter import BODY, DENYING, read_front_matter
from sayso_core.chart.loading import MAX_BYTES, ChartFault
from sayso_core.chart.runtimes import PRESETS
from sayso_core.refusals import quoted
from sayso_core.scopes import spellings

_LISTS = ("scope", "out_of_scope", "escalate_to", "skills", "shortcuts", "fallback", "fallback_to")
_FENCES = ("scope", "out_of_scope", "deny", "exclude")
_PROGRAMS = {preset.command[0]: name for name, preset in PRESETS.items()}
_MAX_FILES = 1000


def draft_of(path: Path) -> Draft:
    files = {file: read_front_matter(file, _LISTS) for file in _role_files(path)}
    found = [role for role in files.values() if role]
    if not found:
        remedy = "Give a project with .dacli/roles, or .md files that start with keys between lines of ---."
        raise refusal(path, None, f"Holds no dacli role. {remedy}")
    draft = Draft(*(role.document for role in found))
    for file in (file for file, role in files.items() if not role):
        draft.remarks.append(ChartFault(str(file), None, "", "Left out. It has no keys, so it is no role."))
    handles = [draft.handle(role["name"] or role["name"].holding(role.document.path.stem)) for role in found]
    roles = {handle.text: role for handle, role in zip(handles, found, strict=True)}
    draft.tree = {"seats": [_seat(draft, handle, roles) for handle in handles]}
    return draft


def _role_files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    folder = next(each for each in (path / ".dacli/roles", path / "roles", path) if os.path.isdir(each))
    try:
        files = [file for file in folder.iterdir() if file.suffix.lower() == ".md" and file.name[0] != "."]
        if len(files) > _MAX_FILES or sum(file.stat().st_size for file in files) > MAX_BYTES:
            raise refusal(folder, None, f"Holds over {_MAX_FILES:,} role files, or over 1 MiB of them.")
    except OSError as error:
        raise refusal(Path(error.filename), None, f"Cannot be read: {error.strerror}.") from None
    return sorted(filter(Path.is_file, files))


def _seat(draft: Draft, handle: Cell, roles: dict[str, Cell]) -> Tree:
    role = roles[handle.text]
    runtime = _runtime(draft, role["runtime"])
    seat = {
        "handle": handle,
        "summary": draft.prose(role["summary"]),
        "scope": _scope(draft, role["scope"]),
        "out_of_scope": [_pattern(draft, each) for each in role["out_of_scope"].entries()],
        "escalate_to": [each.holding(handle_of(each.text)) for each in role["escalate_to"].entries()],
        "skills": role["skills"].entries(),
        "grant": role["grant"].lowered(),
        "wip": _cap(role["wip"]),
        "duty": _duty(role),
        "runtime": runtime,
        "fallback": _fallback(draft, role, roles, runtime.text),
        "model": role["model_id"] or role["model"],
        "max_points": _cap(role["max_task_points"]) or _cap(role["max_points"]),
        "max_turns": _cap(role["max_turns"]),
        "prompt": _prompt(draft, role, handle.text),
    }
    role.accept("id")
    draft.leave_out(role["budget"], "It counts tokens, and a seat's `budget` counts micro-units.")
    for shortcut in role["shortcuts"].entries():
        draft.leave_out(shortcut, f"Define {quoted(shortcut.text)} in the chart's `shortcuts`, then list it.")
    if seat["skills"]:
        draft.say(role["skills"], "Sayso does not look in .dacli/skills. Copy these to .agents/skills.")
    for cell in role.document.unread():
        if DENYING.search(key := str(cell.at[0])) or get_close_matches(key, _FENCES, cutoff=0.75):
            raise cell.refusal("Looks like a fence, which must not be lost. Write `scope` or `out_of_scope`.")
    return seat


def _duty(role: Cell) -> Cell:
    """`kind` is mostly the file's type, but people put the duty there too."""
    if role.peek["kind"].name == "role":
        role.accept("kind")
        return role["role_kind"].lowered()
    return (role["role_kind"] or role["kind"]).lowered()


def _cap(cell: Cell) -> Cell:
    """Zero means that there is none."""
    return cell.holding("") if re.fullmatch(r"0+(\.0*)?", cell.text) else cell


def _scope(draft: Draft, scope: Cell) -> list[Cell]:
    if patterns := scope.entries():
        return [_pattern(draft, each) for each in patterns]
    draft.say(scope, 'An empty scope owns everything in dacli, so it became ["**"].')
    return [scope.holding("**")]


def _pattern(draft: Draft, cell: Cell) -> Cell:
    pattern = cell.text
    if found := re.search(r"\\|\[!|\$\{", pattern):
        raise cell.refusal(f"Sayso would read {found[0]} otherwise than dacli does. Write it without that.")
    if re.search(r"^&\S+\s|[:;]\s", pattern):
        raise cell.refusal(f"{quoted(pattern)} is more than a pattern. Write each one alone, after a dash.")
    if not pattern.isprintable():
        raise cell.refusal(f"{quoted(pattern)} holds an invisible character. Type it again.")
    with suppress(ValueError):  # The chart's rules refuse it later, along with every other fault.
        if more := [
            each for each in spellings(pattern) if each not in (pattern, pattern.removesuffix("/**"))
        ]:
            draft.say(cell, f"{quoted(pattern)} is wider in Sayso: it covers {', '.join(more[:6])}.")
    return cell


def _preset(name: Cell) -> str:
    """The preset that starts the same program as the runtime of that name, if there is one."""
    file = name.document.path.resolve().parent.parent / "runtimes" / f"{name.text}.md"
    defined = re.fullmatch(r"[\w.-]+", name.text) and os.path.isfile(file) and read_front_matter(file)
    if defined and defined["binary"]:
        return _PROGRAMS.get(PurePosixPath(defined["binary"].text).name, "")
    return name.text if name.text in PRESETS else _PROGRAMS.get(name.text, "")


def _runtime(draft: Draft, name: Cell) -> Cell:
    if not (preset := _preset(name)):
        draft.leave_out(name, f"{quoted(name.text)} is no preset. Define it in the chart's `runtimes`.")
    elif preset != name.text:
        draft.say(name, f"{quoted(name.text)} became the preset {preset}, without its own arguments.")
    return name.holding(preset)


def _fallback(draft: Draft, role: Cell, roles: dict[str, Cell], own: str) -> list[Cell]:
    found = [_runtime(draft, name) for name in role["fallback"].entries()]
    for name in role["fallback_to"].entries():
        other = roles.get(handle_of(name.text))
        preset = _preset(other["runtime"] if other else name)
        if preset and preset not in (own, *(each.text for each in found)):
            draft.say(name, f"Sayso falls back to runtimes, so {quoted(name.text)} became {preset}.")
            found.append(name.holding(preset))
        else:
            draft.leave_out(name, f"Sayso falls back to runtimes, and {quoted(name.text)} adds no preset.")
    return found


def _prompt(draft: Draft, role: Cell, handle: str) -> Cell:
    """A new role file holds only its name as a title, and its summary again."""
    text = role[BODY].text
    title, _, rest = text.partition("\n")
    if title.startswith("# ") and handle_of(title[2:].strip()) == handle:
        text = rest.strip()
    return draft.prose(role[BODY].holding("" if text == role["summary"].text else text))
