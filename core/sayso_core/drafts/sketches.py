"""What a drafter reads, and what it makes of that."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, Protocol

from pydantic import BaseModel

from sayso_core.asks.forms import Option
from sayso_core.inputs import Form, at_most

MAX_OPTIONS = 6
MAX_LABEL = 80
MAX_DETAIL = 400  # Less than an ask takes, so that six options fit one box of a dialog.


class Said(Form):
    author: Annotated[str, at_most(200)]
    text: str


class Sketch(BaseModel):
    """No options, or two to six. `body` says who argued what, and `notice` what else to know."""

    question: str | None = None
    options: list[Option] = []
    recommended: str | None = None
    body: str | None = None
    drafter: Literal["rules", "model"] = "rules"
    notice: str | None = None


class DrafterFailed(Exception):
    """The message says why, and holds nothing that the model or its provider wrote."""


class Drafter(Protocol):
    async def sketch(self, thread: Sequence[Said]) -> Sketch: ...


def ids_for(labels: Sequence[str]) -> list[str]:
    """Readable where the labels allow. A number would be confused with an option's place in the list."""
    slugs = ["-".join(re.findall("[a-z0-9]+", label.lower())[:4])[:32].strip("-") for label in labels]
    usable = all(slug and not slug.isdecimal() for slug in slugs) and len(set(slugs)) == len(slugs)
    return slugs if usable else [f"option-{number}" for number in range(1, len(labels) + 1)]
