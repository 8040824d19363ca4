"""Public ids such as `ask-12`, and times as replies show them."""

import re
from datetime import UTC, datetime

from sayso_core.refusals import quoted

_ID = re.compile(r"(?:([a-z]+)-)?([0-9]{1,15})")


def number_of(kind: str, written: str) -> int | None:
    """The 12 in `ask-12` or `12`; None for anything else."""
    found = _ID.fullmatch(written.strip().lower())
    return int(found[2]) if found and found[1] in (None, kind) else None


def no_such(kind: str, written: str | int) -> str:
    hint = "" if number_of(kind, str(written)) is not None else f" They look like {kind}-3."
    return f"There is no {kind} {quoted(str(written))}.{hint}"


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def clock_time(seconds: float) -> str:
    return f"{moment(seconds):%Y-%m-%d %H:%M:%S} UTC"
