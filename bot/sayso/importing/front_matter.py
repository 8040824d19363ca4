"""Reads the head of a dacli file. It only resembles YAML: colons and globs go unquoted there."""

import json
import re
import textwrap
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from sayso.importing.documents import Cell, Document, refusal
from sayso_core.chart.loading import read_text
from sayso_core.chart.source import Unreadable
from sayso_core.refusals import Location

BODY = "(body)"
DENYING = re.compile(r"deny|denied|exclu|forbid|scope|off.?limits")
_KEY = re.compile(r"""["']?(\w[\w .-]{0,63}?)["']?\s*:(.*)""")
_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
_BLOCK = re.compile(r"[|>][+-]?")
_CODE = ("    ", "\t")  # Markdown takes what is indented so far for code.
_DASH = re.compile(r"-(\s+|$)")
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufdd0-\ufdef]")
Line = tuple[int, str]


@dataclass
class _Entry:
    line: int
    written: str
    beneath: list[Line] = field(default_factory=list)


def read_front_matter(path: Path, lists: Collection[str] = ()) -> Cell | None:
    """Its keys, with the text after them under BODY. None if it is plain Markdown."""
    text = read_text(path)
    try:
        return _document(path, text, lists)
    except Unreadable as error:
        raise refusal(path, error.line, str(error)) from None


def _document(path: Path, text: str, lists: Collection[str]) -> Cell | None:
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise Unreadable(line, "Holds a control character. Remove it, and save as UTF-8.")
    rows = text.split("\n")
    fences = [index for index, row in enumerate(rows) if row.strip() == "---"][:2]
    if not fences or any(row.strip() for row in rows[: fences[0]]):
        _refuse_stray_keys(rows, 1, lists)
        return None
    if len(fences) == 1:
        raise Unreadable(fences[0] + 1, "This --- is never closed. Put another after the last key.")
    first, last = fences
    _refuse_stray_keys(rows[last + 1 :], last + 2, lists)
    head = textwrap.dedent("\n".join(rows[first + 1 : last])).split("\n")
    body = "\n".join(rows[last + 1 :])
    data: dict[str, object] = {BODY: body}
    lines: dict[Location, int] = {(BODY,): last + 2}
    for key, entry in _entries(list(enumerate(head, first + 2)), lists).items():
        lines[key,] = entry.line
        if key in lists:
            items = [(line, item) for line, item in _items(entry) if item]
            data[key] = [item for _, item in items]
            lines |= {(key, index): line for index, (line, _) in enumerate(items)}
        else:
            data[key] = _scalar(entry)
    return Document(path, data, lambda at: lines.get(at, first + 1)).root


def _refuse_stray_keys(rows: list[str], start: int, lists: Collection[str]) -> None:
    """A --- too many or too few would turn a deny rule into prose."""
    in_code = False
    for line, row in enumerate(rows, start):
        in_code ^= row.lstrip().startswith("```")
        found = None if in_code or row.startswith(_CODE) else _KEY.fullmatch(row.strip())
        if found and _names_a_list(found[1], lists):
            remedy = "Put it between two lines of --- at the very top or, if it is prose, in backticks."
            raise Unreadable(line, f"`{found[1]}` is not among this file's keys. {remedy}")


def _names_a_list(key: str, lists: Collection[str]) -> bool:
    return key.lower().replace("-", "_") in lists


def _entries(head: list[Line], lists: Collection[str]) -> dict[str, _Entry]:
    entries: dict[str, _Entry] = {}
    entry = None
    for line, row in head:
        found = _KEY.fullmatch(row.strip())
        key = found[1].lower() if found else ""
        if not row.strip() or row.startswith("#"):
            continue
        if entry and (row[0].isspace() or row[0] in "-]"):
            first = _uncommented(entry.written)
            is_prose = _BLOCK.fullmatch(first) or not (first or DENYING.search(key))
            if _names_a_list(key, lists) or (found and " " not in key and not is_prose):
                raise Unreadable(line, "This key is indented, which hides it. Start it at the margin.")
            entry.beneath.append((line, row.strip()))
        elif not found:
            raise Unreadable(line, "Is not `key: value`. Add the colon, or indent it if it carries on.")
        elif key in entries:
            raise Unreadable(line, f"The key {key!r} is also on line {entries[key].line}. Keep one of them.")
        else:
            entry = entries[key] = _Entry(line, found[2].strip())
    return entries


def _scalar(entry: _Entry) -> str:
    first, rest = _uncommented(entry.written), [row for _, row in entry.beneath]
    if _BLOCK.fullmatch(first):
        return ("\n" if first[0] == "|" else " ").join(rest)
    return _unquoted(_uncommented(" ".join([first, *(row for row in rest if row[0] != "#")]).strip()))


def _items(entry: _Entry) -> Iterator[Line]:
    written = [(entry.line, entry.written), *entry.beneath]
    rows = [(line, text) for line, row in written if (text := _uncommented(row))]
    if rows and rows[0][0] > entry.line and _DASH.match(rows[0][1]):
        for line, row in rows:
            if not (dash := _DASH.match(row)):
                raise Unreadable(line, "Each entry of this list starts with a dash and a space. Add them.")
            if re.fullmatch(r"\[.*[/*,].*\]", _unquoted(entry_text := row[dash.end() :])):
                raise Unreadable(line, "This is a list inside a list. Remove its brackets.")
            yield line, _item(line, entry_text)
        return
    text = _unquoted(" ".join(row for _, row in rows))
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    elif text.startswith("[") or len(rows) > 1:
        raise Unreadable(entry.line, "Write a list as [a, b], or as lines that each start with a dash.")
    yield from ((entry.line, _item(entry.line, item.strip())) for item in _split(entry.line, text))


def _split(line: int, text: str) -> Iterator[str]:
    """At commas that are outside quotes, brackets and braces."""
    depth = start = 0
    for found in re.finditer(rf"(?<![^\s,])(?:{_QUOTED})|[][{{}},]", text):
        depth += (found[0] in ("[", "{")) - (found[0] in ("]", "}"))
        if depth < 0:
            break
        if found[0] == "," and not depth:
            yield text[start : found.start()]
            start = found.end()
    if depth:
        raise Unreadable(line, "The brackets or braces in this list do not pair up.")
    yield text[start:]


def _item(line: int, written: str) -> str:
    if not re.fullmatch(_QUOTED, written) and {written[:1], written[-1:]} & {'"', "'"}:
        raise Unreadable(line, "A quote in this list is not closed, or a comma is missing.")
    return _unquoted(written).strip()


def _uncommented(text: str) -> str:
    for found in re.finditer(rf"(?<![^\s,\[])(?:{_QUOTED})|(?<!\S)#", text):
        if found[0] == "#":
            return text[: found.start()].rstrip()
    return text


def _unquoted(text: str) -> str:
    if not re.fullmatch(_QUOTED, text):
        return "" if text in ("~", "null") else text
    if text[0] == "'":
        return text[1:-1].replace("''", "'")
    with suppress(ValueError):
        return str(json.loads(text, strict=False))
    return text[1:-1]
