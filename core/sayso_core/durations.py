"""Spans of time as people write them: `90s`, `30m`, `12h`, `1d`, `1w`."""

import re
from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_WRITTEN = re.compile(
    r"([0-9]{1,8}(?:\.[0-9]{1,3})?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)"
)


def seconds(written: object) -> float:
    found = _WRITTEN.fullmatch(written.strip().lower()) if isinstance(written, str) else None
    span = float(found[1]) * _UNITS[found[2][0]] if found else 0
    if not 1 <= span <= 365 * _UNITS["d"]:
        raise ValueError("Must be a span from 1s to 365d with its unit, such as 30m, 12h or 1d.")
    return span


Duration = Annotated[float, BeforeValidator(seconds), WithJsonSchema({"type": "string", "examples": ["1d"]})]


def span(length: float) -> str:
    """Such as "40 s", "12 min", "5 h" or "3 d": for reading, not for adding up."""
    for below, unit, name in ((90, 1, "s"), (5400, 60, "min"), (2 * 86400, 3600, "h")):
        if length < below:
            return f"{max(length, 0) / unit:.0f} {name}"
    return f"{length / 86400:.0f} d"
