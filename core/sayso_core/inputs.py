"""Checks input against a form and reports every fault at once, in plain words.

Pydantic checks each field's shape. Rules that span fields, or that need the chart, read the raw input
through `Loose`, so they still run when some other field is malformed.
"""

import re
from collections.abc import Iterator
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from sayso_core.refusals import Fault, Location, quoted, suggest

MAX_FAULTS = 200
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class Form(BaseModel):
    """Input from outside. Unknown keys are refused."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def storable(text: str) -> str:
    """For text that Sayso overhears, and so cannot refuse."""
    return UNSTORABLE.sub("\ufffd", text)


def _present(text: str) -> str:
    if _blank_to_none(text) is None:
        raise ValueError("Is required; whitespace alone counts as missing.")
    return text


def _blank_to_none(text: str | None) -> str | None:
    if text and UNSTORABLE.search(text):
        raise ValueError("Holds a NUL or half a surrogate pair, which is not text. Remove it.")
    return text if text and not text.isspace() else None


Required = Annotated[str, AfterValidator(_present)]
Blankable = AfterValidator(_blank_to_none)


def at_most(length: int) -> StringConstraints:
    return StringConstraints(max_length=length)


def bare_name(name: str) -> str:
    """A handle or a channel's name as people type it: `@CTO` is `cto`, `#General` is `general`."""
    return name.strip().lstrip("@#").lower()


Name = Annotated[str, at_most(100), AfterValidator(bare_name), AfterValidator(_present)]


# Money, or anything else that is spent, in millionths of its unit.
Micros = Annotated[int, Field(ge=0, le=10**15)]


class Loose:
    """A view of raw input that never raises: what is absent or of the wrong type reads as nothing."""

    __slots__ = ("at", "value")

    def __init__(self, value: object, at: Location = ()) -> None:
        self.value = value
        self.at = at

    def __getitem__(self, key: str) -> "Loose":
        return Loose(self.value.get(key) if isinstance(self.value, dict) else None, (*self.at, key))

    def __iter__(self) -> Iterator["Loose"]:
        if isinstance(self.value, list):
            for index, entry in enumerate(self.value):
                yield Loose(entry, (*self.at, index))

    def items(self) -> Iterator[tuple[str, "Loose"]]:
        return ((str(key), self[key]) for key in self.value) if isinstance(self.value, dict) else iter(())

    @property
    def given(self) -> bool:
        return bool(self.value.strip()) if isinstance(self.value, str) else self.value is not None

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) and self.given else ""

    @property
    def name(self) -> str:
        return bare_name(self.text)

    def fault(self, message: str) -> Fault:
        return Fault(self.at, message)


F = TypeVar("F", bound=BaseModel)


def read(form: type[F], raw: object) -> tuple[F | None, list[Fault]]:
    """The filled form, or else the faults in its shape."""
    try:
        return form.model_validate(raw), []
    except ValidationError as error:
        found = error.errors(include_url=False)[:MAX_FAULTS]
        return None, [Fault(details["loc"], _explain(form, details)) for details in found]


def merged(first: list[Fault], later: list[Fault]) -> list[Fault]:
    """Both lists, without a second complaint about one field."""
    seen = {fault.at for fault in first}
    return first + [fault for fault in later if fault.at not in seen]


_WORDING = {
    "missing": "Is required.",
    "string_type": "Must be text.",
    "list_type": "Must be a list.",
    "dict_type": "Must be an object with keys and values.",
    "model_type": "Must be an object with keys and values.",
    "bool_type": "Must be true or false.",
    "bool_parsing": "Must be true or false.",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "Must be a whole number."),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), "Must be a number."),
    "greater_than": "Must be more than {gt:,}.",
    "greater_than_equal": "Must be at least {ge:,}.",
    "less_than_equal": "Must be at most {le:,}.",
    "too_short": "Needs at least {min_length} entries; it has {actual_length}.",
    "too_long": "Takes at most {max_length} entries; it has {actual_length}.",
    "string_pattern_mismatch": "Must match {pattern} exactly.",
    "literal_error": "Must be {expected}.",
    "value_error": "{error}",
}


def _explain(form: type[BaseModel], details: ErrorDetails) -> str:
    kind, context = details["type"], details.get("ctx", {})
    if kind == "extra_forbidden":
        key = str(details["loc"][-1])
        return f"Unknown key {quoted(key)}. {suggest(key, _keys_at(form, details['loc'][:-1]))}"
    if kind == "string_too_long" or (kind == "too_long" and isinstance(details["input"], str)):
        return f"Is {len(details['input']):,} characters; shorten it to {context['max_length']:,}."
    if details["input"] is None and kind.endswith("_type"):
        return _WORDING["missing"]
    return _WORDING[kind].format(**context) if kind in _WORDING else f"{details['msg']}."


def _keys_at(form: type[BaseModel], at: Location) -> list[str]:
    is_a_name = False  # A key that its writer chose.
    for step in at:
        if isinstance(step, str) and not is_a_name:
            annotation = form.model_fields[step].annotation
            form, is_a_name = next(_forms_in(annotation), form), get_origin(annotation) is dict
        else:
            is_a_name = False
    return [field.alias or name for name, field in form.model_fields.items()]


def _forms_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _forms_in(argument)
