"""Tells what someone said from what they only quoted or showed as code.

It reads a line at a time. A full Markdown parser takes minutes over some texts that anyone could post.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

_FENCE = re.compile(r" {0,3}(?:(?:[-*+]|\d{1,9}[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})(.*)")
_HIDING = re.compile(r"<!--|<pre\b|<code\b", re.IGNORECASE)
_SHOWING = re.compile(r"-->|</pre>|</code>", re.IGNORECASE)
# In Slack one may open and close in the middle of a line.
INLINE_FENCE = re.compile(r"```.*?```", re.DOTALL)


class Line(NamedTuple):
    """`text` has code spans blanked out. A `trailing` line has no `>`, but Markdown puts it in the quote."""

    kind: Literal["said", "trailing", "other"]
    text: str


def split(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)


def lines(text: str) -> Iterator[Line]:
    """One for each of `split(text)`."""
    for kind, run in groupby(classified(text), key=lambda line: line.kind):
        for said in _without_code_spans("\n".join(line.text for line in run)).split("\n"):
            yield Line(kind, said)


@lru_cache(maxsize=32)  # Every bot in a channel asks about the same message.
def spoken(text: str) -> str:
    """The text without its quotes and code, where a mention addresses nobody."""
    return "\n".join(line.text for line in lines(INLINE_FENCE.sub(" ", text)) if line.kind != "other")


def classified(text: str) -> Iterator[Line]:
    fence, is_hidden, is_in_quote = "", False, False
    for line in split(text):
        mark = None if is_hidden else _FENCE.match(line)
        is_said = not (fence or mark or is_hidden) and bool(line.strip())
        if fence:
            fence = "" if mark and mark[1].startswith(fence) and not mark[2].strip() else fence
        elif mark:
            fence = mark[1]
        else:
            outside = _without_code_spans(line) if "<" in line else line
            ends = [
                (found.start(), pattern)
                for pattern in (_HIDING, _SHOWING)
                for found in pattern.finditer(outside)
            ]
            is_hidden = max(ends, key=lambda end: end[0])[1] is _HIDING if ends else is_hidden
        is_quote = is_said and line.lstrip().startswith(">")
        is_in_quote = is_quote or (is_in_quote and is_said)
        yield (
            Line("trailing" if is_in_quote else "said", line)
            if is_said and not is_quote
            else Line("other", "")
        )


def _without_code_spans(text: str) -> str:
    """A run of backticks opens a span only if one of its length comes later."""
    runs = list(re.finditer("`+", text))
    last = {len(run[0]): run for run in runs}
    kept, start, opener = [], 0, None
    for run in runs:
        if opener is None and last[len(run[0])] is not run:
            opener = run
        elif opener and len(run[0]) == len(opener[0]):
            kept += [text[start : opener.start()], re.sub("[^\n]", "\0", text[opener.start() : run.end()])]
            start, opener = run.end(), None
    return "".join([*kept, text[start:]])
