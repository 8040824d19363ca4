"""Reads the chat commands that ask for a view: `standup`, `threads`, `team`, `status` and `stats`."""

import re
from typing import Any

from sayso_core import operations as ops
from sayso_core.operations import Operation

_SINCE = r"(?: (?:since |for )?(?P<since>\d+ ?[a-z]+))?"
_MORE = r"(?: from (?P<cursor>\d+))?"
_VIEWS: list[tuple[str, Operation[Any, Any], dict[str, object]]] = [
    (rf"standup{_SINCE}(?: of (?P<unit>.+?))?{_MORE}", ops.STANDUP, {"limit": 15}),
    (rf"threads(?: (?P<status>open))?(?: on (?P<item>#\d+|item-\d+))?{_MORE}", ops.THREADS, {"limit": 10}),
    (rf"team{_MORE}", ops.ROSTER, {"limit": 20}),
    ("status", ops.STATUS, {}),
    (rf"stats{_SINCE}{_MORE}", ops.STATS, {}),
]


def read(text: str) -> tuple[Operation[Any, Any], dict[str, object]] | None:
    """With anything more, even a question mark, it is talk."""
    for pattern, operation, fixed in _VIEWS if len(text) < 200 else ():
        if found := re.fullmatch(pattern, " ".join(text.replace("`", "").lower().split())):
            return operation, fixed | {name: value for name, value in found.groupdict().items() if value}
    return None


def next_page(text: str, cursor: str) -> str:
    return f"For more, write: {re.sub(r' from [0-9]+$', '', text.strip())} from {cursor}"
