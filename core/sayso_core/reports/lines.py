"""How a report reads: as text for a terminal or a model, and as a message in chat."""

import re
from collections.abc import Iterable

from pydantic import BaseModel

from sayso_core.messages import Message, block, clip, flat, strong

_WIDTH = 200
_IN_A_BLOCK = 12  # Slack shortens a block of more than 3,000 characters.


class Report(BaseModel):
    """`message` says all the rest in words: headings, with indented lines beneath them."""

    message: str = ""


def section(heading: str, lines: Iterable[str] = ()) -> str:
    """Each line stays one line, so that nobody's words can pass for a heading."""
    return "\n".join([clip(flat(heading), _WIDTH), *(f"  {clip(flat(line), _WIDTH)}" for line in lines)])


def in_chat(report: Report) -> Message:
    parts = [part.partition("\n") for part in re.split(r"\n(?! )", report.message) if part]
    blocks = []
    for heading, _, lines in parts:
        blocks.append(block("line", strong(heading)))
        rows = [row.strip() for row in lines.splitlines()]
        blocks += [
            block("text", "\n".join(rows[n : n + _IN_A_BLOCK])) for n in range(0, len(rows), _IN_A_BLOCK)
        ]
    return Message(tuple(blocks), parts[0][0])


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
