"""The decision log as JSON Lines, as CSV, and as Markdown decision records."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from typing import TextIO

from sayso.client.shapes import LogEntry
from sayso_core.messages import Block, Message, block, flat, link, strong
from sayso_integrations.github.markdown import document

_COLUMNS = (
    *(
        "id",
        "at",
        "kind",
        "status",
        "question",
        "chosen",
        "body",
        "by",
        "by_person",
        "recommended",
        "rejected",
    ),
    *("asker", "asked_at", "ask_id", "item", "item_url", "paths", "superseded_by", "context", "url"),
    "private",
)
# A spreadsheet may also split at a semicolon, a tab or a line break, whatever the quotes say.
_FORMULA = re.compile(
    r"\A(?=\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r\n])|(?<=[;\t\r\n])(?=[ \"]*(?:[=@]|[+-]\S))"
)


def as_json_lines(entries: Iterable[LogEntry], out: TextIO) -> None:
    out.writelines(f"{json.dumps(entry)}\n" for entry in entries)


def as_csv(entries: Iterable[LogEntry], out: TextIO) -> None:
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    for entry in entries:
        row = {
            **entry,
            "recommended": _recommended(entry),
            "rejected": " | ".join(option["label"] for option in entry["rejected"]),
            "paths": " | ".join(entry["paths"]),
            "by_person": str(entry["by_person"]).lower(),
            "private": str(entry["private"]).lower(),
        }
        writer.writerow(_FORMULA.sub("'", str(row[name] or "")) for name in _COLUMNS)


def as_markdown(entries: Iterable[LogEntry], out: TextIO) -> None:
    for position, entry in enumerate(entries):
        out.write("\n---\n\n" * bool(position) + record(entry))


def file_name(entry: LogEntry) -> str:
    slug = "-".join(re.findall(r"[a-z0-9]+", entry["question"].lower()))[:60].rstrip("-")
    return f"{entry['id'].removeprefix('note-'):0>4}-{slug or entry['kind']}.md"


def record(entry: LogEntry) -> str:
    return document(entry["question"], Message(tuple(_blocks(entry))))


def _blocks(entry: LogEntry) -> Iterator[Block]:
    later = {"superseded": f" by {entry['superseded_by']}", "void": ": the answer was taken back"}
    yield block("line", strong("Status:"), f" {entry['status']}{later.get(entry['status'], '')}")
    if entry["private"]:
        yield block("line", strong("Private:"), " only its parties and the maintainers see this in Sayso.")
    who = f"{entry['by']} ({'a person' if entry['by_person'] else 'an agent'})"
    yield block("line", f"A {entry['kind']} by {who} on {entry['at'][:10]}, asked by {entry['asker']}.")
    if entry["context"]:
        yield from (block("heading", "Context"), block("text", entry["context"]))
    if decision := entry["decision"]:
        yield block("heading", "Options")
        for number, option in enumerate(decision["options"], 1):
            star = " (recommended)" if option["id"] == decision.get("recommended") else ""
            yield block("option", f"{number}. ", strong(option["label"]), star)
            yield from [block("detail", flat(detail))] if (detail := option.get("detail")) else []
        if rationale := decision.get("rationale"):
            yield from (block("line", f"The reasoning of {entry['asker']}:"), block("text", rationale))
        for cited in decision.get("evidence") or ():
            yield block(
                "line", f"Evidence ({cited['kind']}): {flat(cited.get('label') or '')} {flat(cited['ref'])}"
            )
    yield block("heading", entry["kind"].capitalize())
    yield from [block("line", strong(entry["chosen"]))] if entry["chosen"] else []
    yield from [block("text", entry["body"])] if entry["body"] else []
    yield from [block("line", f"It bears on: {flat(', '.join(entry['paths']))}")] if entry["paths"] else []
    item = link(entry["item"], entry["item_url"])
    yield block("line", f"{entry['id']}, from ", link(entry["ask_id"], entry["url"]), " on ", item, ".")


def _recommended(entry: LogEntry) -> str | None:
    decision = entry["decision"]
    options = decision["options"] if decision else []
    return next(
        (each["label"] for each in options if decision and each["id"] == decision.get("recommended")), None
    )
