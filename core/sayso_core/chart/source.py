"""Turns a chart's YAML into plain data, and remembers the line of each value.

Every scalar stays text, so a handle such as `no` or `007` survives; the schema converts what should be a
number or a flag.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError

from sayso_core.refusals import Fault, Location, quoted

MAX_DEPTH = 64
MAX_VALUES = 100_000
MAX_CHARACTERS = 4 * 1024 * 1024
_TOO_DEEP = f"The chart is nested over {MAX_DEPTH} levels deep. Flatten it."

# People write `lead: @cto`, `channel: #eng`, `scope: **/*.py` and `{token: ${X}}`, which YAML would refuse or
# read as a comment. While it parses, those characters are swapped for noncharacters that mean nothing to it.
_AT, _HASH, _STAR, _OPEN, _CLOSE = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4"
_UNMASK = str.maketrans({_AT: "@", _HASH: "#", _STAR: "*", _OPEN: "{", _CLOSE: "}"})
_VARIABLE = re.compile(r"\$\{([^{}\n]*)\}")
_VARIABLE_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
LISTS = {
    "maintainers",
    "scope",
    "out_of_scope",
    "escalate_to",
    "answers_via",
    "fallback",
    "allow",
    "triggers",
    "days",
}
_COMMA_OUTSIDE_BRACES = re.compile(r",(?![^{}]{0,1024}\})")


class Unreadable(Exception):
    """The text is not YAML, or is past a limit, so nothing more can be said about it."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Source:
    variables: Mapping[str, str]
    raw_tokens: bool = False
    data: object = None
    faults: list[Fault] = field(default_factory=list)
    unset: list[Fault] = field(default_factory=list)
    _lines: dict[Location, int] = field(default_factory=dict)
    _values: int = 0
    _characters: int = 0

    def line_of(self, at: Location) -> int:
        while at and at not in self._lines:
            at = at[:-1]
        return self._lines.get(at, 1)

    def parse(self, text: str) -> None:
        yaml = YAML(typ="safe", pure=True)
        yaml.max_depth = MAX_DEPTH
        try:
            root = yaml.compose(_masked(text))
        except MarkedYAMLError as error:
            raise _unreadable(error, text) from None
        except ReaderError as error:
            line = text.count("\n", 0, error.position) + 1
            raise Unreadable(line, "Holds a control character. Remove it, and save as UTF-8.") from None
        self.data = {} if root is None else self._plain(root, ())

    def _plain(self, node: Node, at: Location) -> object:
        line = self._lines.setdefault(at, node.start_mark.line + 1)
        self._count(node, line, len(at))
        if not str(node.tag).startswith("tag:yaml.org"):
            self.faults.append(
                Fault(at, "YAML reads a leading '!' as a tag. Remove it; to deny, use out_of_scope.")
            )
        if isinstance(node, MappingNode):
            return self._mapping(node, at)
        if isinstance(node, SequenceNode):
            return [self._plain(entry, (*at, index)) for index, entry in enumerate(node.value)]
        text = node.value.translate(_UNMASK)
        if not (self.raw_tokens and at and str(at[-1]).endswith("token")):
            text = self.expanded(text, at)
        is_a_seats = len(at) > 2 and at[-3] == "seats" and at[-1] in ("skills", "shortcuts")
        if is_a_seats or (at and at[-1] in LISTS and at[0] != "shortcuts"):
            return [entry.strip() for entry in _COMMA_OUTSIDE_BRACES.split(text) if entry.strip()]
        return text

    def _count(self, node: Node, line: int, depth: int) -> None:
        """Aliases can make a small file endless, so the limits apply to what they expand to."""
        self._values += 1
        self._characters += len(node.value) if isinstance(node, ScalarNode) else 0
        if self._characters > MAX_CHARACTERS:
            raise Unreadable(line, "Its aliases expand to over 4 MiB of text. Use fewer.")
        if depth > MAX_DEPTH:
            raise Unreadable(line, _TOO_DEEP)
        if self._values > MAX_VALUES:
            raise Unreadable(line, f"The chart holds over {MAX_VALUES:,} values, aliases included.")

    def _mapping(self, node: MappingNode, at: Location) -> dict[str, object]:
        result: dict[str, object] = {}
        for key, (line, value) in self._pairs(node, at, len(at)).items():
            self._lines[*at, key] = line
            result[key] = None if _is_empty(value, key) else self._plain(value, (*at, key))
        return result

    def _pairs(self, node: MappingNode, at: Location, depth: int) -> dict[str, tuple[int, Node]]:
        """A mapping's own keys, over those that `<<` merges in."""
        own: dict[str, tuple[int, Node]] = {}
        merged: dict[str, tuple[int, Node]] = {}
        for key_node, value in node.value:
            line = key_node.start_mark.line + 1
            self._count(key_node, line, depth)
            if not isinstance(key_node, ScalarNode):
                raise Unreadable(line, "A key must be a plain word. If this is a value, put it in quotes.")
            key = key_node.value.translate(_UNMASK)
            if key == "<<":
                for base in value.value if isinstance(value, SequenceNode) else [value]:
                    if not isinstance(base, MappingNode):
                        raise Unreadable(line, "'<<' merges mappings only. Point it at one, or remove it.")
                    merged = self._pairs(base, at, depth + 1) | merged
            elif ":" in key:  # What follows the colon may be a secret, so it is not repeated.
                self._lines[*at, key := key.partition(":")[0]] = line
                self.faults.append(
                    Fault((*at, key), f"Put a space after the colon that follows {quoted(key)}.")
                )
            elif key in own:
                self._lines[*at, key, line] = line
                message = f"The key {quoted(key)} is also on line {own[key][0]}. Keep one of them."
                self.faults.append(Fault((*at, key, line), message))
            else:
                own[key] = (line, value)
        return merged | own

    def expanded(self, text: str, at: Location) -> str:
        def value(found: re.Match[str]) -> str:
            name = found[1].strip()
            if not _VARIABLE_NAME.fullmatch(name):
                self.faults.append(Fault(at, "Write a variable as ${NAME}, with no default or operator."))
            elif not self.variables.get(name):
                remedy = f"Export it, or put {name}=... in the .env file beside the chart."
                self.unset.append(Fault(at, f"${{{name}}} is not set. {remedy}"))
            return self.variables.get(name) or found[0]

        return _VARIABLE.sub(value, text)


def _masked(text: str) -> str:
    text = _VARIABLE.sub(f"${_OPEN}\\1{_CLOSE}", text.replace("@", _AT))
    text = re.sub(r"""(\bchannel["']?:[ \t]+)#(?=\w)""", f"\\1{_HASH}", text)
    return re.sub(r"\*(?![A-Za-z0-9_])", _STAR, text)


def _is_empty(node: Node, key: str) -> bool:
    """`handle: null` names a seat."""
    return node.tag == "tag:yaml.org,2002:null" and not (key == "handle" and node.value)


def _unreadable(error: MarkedYAMLError, text: str) -> Unreadable:
    # The library's own message quotes the line, which may hold a secret.
    unclosed = error.context_mark and any(word in error.context for word in ("flow", "quoted", "simple key"))
    line = (error.context_mark if unclosed else error.problem_mark).line + 1
    if isinstance(error, MaxDepthExceededError):
        return Unreadable(line, _TOO_DEEP)
    written = "".join(text.split("\n")[line - 1 : line])
    if "\t" in written.strip("\n"):
        return Unreadable(line, "Holds a tab, which YAML does not allow here. Use spaces.")
    if misplaced := re.search(r"(?m)(?:^ *|[:-] ?)\u00a0", text):  # YAML may stumble only some lines later.
        line = text.count("\n", 0, misplaced.start()) + 1
        return Unreadable(line, "Holds a no-break space, as pasted text often does. Use plain spaces.")
    problem = f"{error.context or ''} {error.problem}".strip().translate(_UNMASK)
    remedy = "Check the indentation and brackets, and put quotes around a value that holds : { [ or *."
    return Unreadable(line, f"Not valid YAML: {problem}. {remedy}")
