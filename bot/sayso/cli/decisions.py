"""Builds an ask's decision from flags, or reads it from a JSON file."""

import json
import re
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from sayso.cli.output import BAD_INPUT, Failure
from sayso.client import Json

_MAX_FILE = 256 * 1024
_OF_A_DRAFT = ("drafter", "notice")


def options(labels: list[str], details: list[str]) -> list[Json]:
    slugs = ["-".join(re.findall("[a-z0-9]+", label.lower()))[:32] for label in labels]
    usable = all(slug and not slug.isdecimal() for slug in slugs) and len(set(slugs)) == len(slugs)
    made: list[Json] = [
        {"id": slug if usable else f"option-{number}", "label": label}
        for number, (slug, label) in enumerate(zip(slugs, labels, strict=True), 1)
    ]
    for text in details:
        name, _, detail = text.partition("=")
        chosen = choice(made, name)
        if not detail or (option := next((each for each in made if each["id"] == chosen), None)) is None:
            raise Failure(f"--detail takes OPTION=TEXT, and {name!r} is not an option with text.", BAD_INPUT)
        option["detail"] = detail
    return made


def options_in(ask: Json) -> list[Json]:
    """Those that can be named. A file may hold anything, and its faults are the server's to list."""
    match ask:
        case {"decision": {"options": list(listed)}}:
            return [
                each
                for each in listed
                if isinstance(each, dict) and all(isinstance(each.get(key), str) for key in ("id", "label"))
            ]
    return []


def choice(among: Sequence[Mapping[str, Any]], written: str) -> str:
    """People name an option by its id, its label or its number. Anything else is the server's to refuse."""
    word = written.strip().lower()
    named = [
        option
        for number, option in enumerate(among, 1)
        if word in (str(number), option["id"], option["label"].strip().lower())
    ]
    if len(named) > 1:
        meanings = " or ".join(f"{option['label']!r} (id {option['id']})" for option in named)
        raise Failure(
            f"{written!r} could mean {meanings}. Use another of its names, or `answer --id`.", BAD_INPUT
        )
    return str(named[0]["id"]) if named else written


def from_file(path: Path) -> Json:
    """The file holds a whole ask, a decision, or a draft. Each comes back as an ask."""
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            content = file.read(_MAX_FILE + 1)
        if len(content) > _MAX_FILE:
            raise ValueError("it is over 256 KiB")
        read = json.loads(content, object_pairs_hook=_without_repeats)
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.", BAD_INPUT) from None
    except UnicodeDecodeError:
        raise Failure(f"{path} is not UTF-8 text. Save it as UTF-8.", BAD_INPUT) from None
    except json.JSONDecodeError as error:
        found = f" ({error.doc[error.pos]!a})" if error.pos < len(error.doc) else ""
        raise Failure(
            f"{path}:{error.lineno}:{error.colno} is not valid JSON: {error.msg}{found}. JSON takes only "
            "straight double quotes and plain spaces, and no comments or trailing commas.",
            BAD_INPUT,
        ) from None
    except (ValueError, RecursionError) as error:
        raise Failure(f"Cannot use {path}: {error}.", BAD_INPUT) from None
    if not isinstance(read, dict):
        raise Failure(f"{path} must hold one JSON object: a decision, or a whole ask.", BAD_INPUT)
    if "question" not in read and "options" not in read:
        return read
    decision = {name: value for name, value in read.items() if name not in (*_OF_A_DRAFT, "body")}
    return {"body": read.get("body"), "decision": decision}


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    if repeated := [name for name, count in Counter(name for name, _ in pairs).items() if count > 1]:
        raise ValueError(f"the key {repeated[0]!r} is there twice")
    return dict(pairs)
