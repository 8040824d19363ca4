"""A chart in the making. Its values are cells, so that a fault in it is told at the source's line."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from itertools import count
from typing import Any

from sayso.importing.documents import VARIABLE, Cell, Document
from sayso_core.chart.loading import MAX_BYTES, ChartFault
from sayso_core.inputs import Loose

Tree = dict[str, Any]

_SECRET_KEY = re.compile(r"(?i)(token|secret|password|key)s?$")
_SECRET_SHAPE = re.compile(
    r"\b(?:xox[a-z]-|xapp-|gh[pousr]_|github_pat_|glpat-|sk-ant-|sk-proj-|whsec_)[\w-]{10,}"
    r"|-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]*(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?"
    r"|(?<=://)[^\s/@:]{1,100}:[^\s/@$]{1,200}(?=@)"
)


def slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", name).lower()).strip("-")


def handle_of(name: str) -> str:
    name = name.lower().lstrip("@")
    return name if re.fullmatch(r"\w[\w.-]*", name) else slug(name)


class Draft:
    def __init__(self, *documents: Document) -> None:
        self.documents = documents
        self.tree: Tree = {}
        self.remarks: list[ChartFault] = []
        self._handles: dict[str, Cell] = {}
        self._characters = 0

    def say(self, cell: Cell, message: str) -> None:
        self.remarks.append(cell.remark(message))

    def leave_out(self, cell: Cell, why: str) -> None:
        if cell:
            self.say(cell, f"Left out. {why}")

    def handle(self, name: Cell) -> Cell:
        handle = name.holding(handle_of(name.text))
        if not handle:
            raise name.refusal("Is required, with a letter or digit in it: it becomes the seat's handle.")
        if (first := self._handles.setdefault(handle.text, handle)) is not handle:
            place = f"{first.document.path}:{first.line}"
            raise name.refusal(f"Gives the handle {handle.text}, as {place} does. Give each its own.")
        if handle.text != name.text.lower():
            self.say(name, f"Became the handle {handle.text}.")
        return handle

    def prose(self, cell: Cell) -> Cell:
        """A chart would fill `${NAME}` from the server's environment, and agents would read the value."""
        text = written = "\n".join(line.rstrip() for line in cell.text.split("\n"))
        self._characters += len(text)
        if self._characters > MAX_BYTES:
            raise cell.refusal("With this, the chart would be over 1 MiB, the most that Sayso reads.")
        for secret in self._secrets:
            text = text.replace(secret, "[secret]")
        if (text := _SECRET_SHAPE.sub("[secret]", text)) != written:
            self.say(cell, "Held a secret, which became [secret].")
        if "${" in text:
            self.say(cell, "Each ${NAME} became $NAME, so that Sayso does not fill it in.")
        return cell.holding(VARIABLE.sub(r"$\1", text).replace("${", "$ {"))

    def secret(self, cell: Cell, name: str) -> Cell:
        """A variable as it was written, or else a new one of about that name."""
        if not cell or VARIABLE.fullmatch(cell.text):
            return cell
        stem = re.sub(r"[^A-Z0-9]+", "_", name.upper()).strip("_")
        names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        self._variables.add(name := next(each for each in names if each not in self._variables))
        self.say(cell, f"May hold a secret, so it became ${{{name}}}. Put its value in .env.")
        return cell.holding(f"${{{name}}}")

    @cached_property
    def _variables(self) -> set[str]:
        return {name for value in self._texts() for name in VARIABLE.findall(value.text)}

    @cached_property
    def _secrets(self) -> list[str]:
        found = {
            value.text.strip()
            for value in self._texts()
            if any(_SECRET_KEY.search(str(key)) for key in value.at[-2:])
        }
        return sorted((text for text in found if len(text) >= 12 and "${" not in text), key=len, reverse=True)

    def _texts(self) -> Iterator[Loose]:
        places = [Loose(document.data) for document in self.documents]
        for place in places:
            places += [*place, *(entry for _, entry in place.items())]
        return (place for place in places if place.text)
