"""A file being imported. Each value knows its line, and the file knows which keys nobody has read."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from sayso_core.chart.loading import ChartFault, FaultyChart, read_text
from sayso_core.chart.source import Source, Unreadable
from sayso_core.inputs import Loose
from sayso_core.refusals import Fault, Location

VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")


def refusal(path: Path, line: int | None, message: str, key: str = "") -> FaultyChart:
    return FaultyChart(ChartFault(str(path), line, key, message))


@dataclass(eq=False)
class Document:
    path: Path
    data: object
    line_of: Callable[[Location], int]
    faults: Sequence[Fault] = ()
    seen: set[Location] = field(default_factory=set)

    @property
    def root(self) -> "Cell":
        return Cell(self, (), self.data)

    def unread(self) -> Iterator["Cell"]:
        return self._unread(Loose(self.data))

    def _unread(self, place: Loose) -> Iterator["Cell"]:
        for entry in place:
            yield from self._unread(entry)
        for _, entry in place.items():
            if entry.at in self.seen:
                yield from self._unread(entry)
            elif entry.given and entry.value != []:
                yield Cell(self, entry.at, entry.value)

    def faulty(self) -> FaultyChart | None:
        """Faults beneath a key that is left out anyway do not matter."""
        ignored = {cell.at for cell in self.unread()}
        found = [
            Cell(self, fault.at, None).remark(fault.message)
            for fault in self.faults
            if not any(fault.at[:depth] in ignored for depth in range(len(fault.at) + 1))
        ]
        return FaultyChart(*found) if found else None


@dataclass(frozen=True, eq=False)
class Cell:
    """A value and where it was written. Taking a key from it marks that key as read."""

    document: Document
    at: Location
    value: object

    def __getitem__(self, key: str) -> "Cell":
        self.accept(key)
        return Cell(self.document, (*self.at, key), self._mapping().get(key))

    def __bool__(self) -> bool:
        return self.peek.given

    def accept(self, key: str) -> None:
        """Marks a key as read, when the chart says the same in another way."""
        self.document.seen.add((*self.at, key))

    def items(self) -> list[tuple[str, "Cell"]]:
        return [(key, self[key]) for key in self._mapping()]

    def entries(self) -> list["Cell"]:
        """One value counts as a list of one."""
        if not isinstance(self.value, list):
            return [self] if self else []
        cells = (Cell(self.document, entry.at, entry.value) for entry in self.peek)
        return [cell for cell in cells if cell]

    def _mapping(self) -> dict[str, object]:
        if isinstance(self.value, dict):
            return self.value
        if self:
            raise self.refusal("Must have keys beneath it. Check the indentation, and each `key: value`.")
        return {}

    @property
    def peek(self) -> Loose:
        """Looks without marking anything as read."""
        return Loose(self.value, self.at)

    @property
    def text(self) -> str:
        if isinstance(self.value, dict | list):
            raise self.refusal("Must be text. Put it in quotes if it holds a colon or brackets.")
        return self.peek.text.strip()

    @property
    def line(self) -> int:
        return self.document.line_of(self.at)

    def holding(self, text: str) -> "Cell":
        """Another value, which is still blamed on this line."""
        return replace(self, value=text)

    def lowered(self) -> "Cell":
        return self.holding(self.text.lower())

    def remark(self, message: str) -> ChartFault:
        key = next((step for step in reversed(self.at) if isinstance(step, str)), "")
        return ChartFault(str(self.document.path), self.line, key[:60], message)

    def refusal(self, message: str) -> FaultyChart:
        """A fault in the YAML itself comes first, since it may be the cause."""
        near = [fault for fault in self.document.faults if fault.at[: len(self.at)] == self.at]
        causes = (Cell(self.document, fault.at, None).remark(fault.message) for fault in near[:5])
        return FaultyChart(*causes, self.remark(message))


@dataclass
class _Verbatim(Source):
    """Variables stay as written: they belong to the other tool, and their values are often secret."""

    def expanded(self, text: str, at: Location) -> str:
        return text


def read_yaml(path: Path) -> Cell:
    source = _Verbatim({})
    try:
        source.parse(read_text(path))
    except Unreadable as error:
        raise refusal(path, error.line, str(error)) from None
    return Document(path, source.data, source.line_of, source.faults).root
