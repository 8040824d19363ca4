"""A JSON Schema for editors: the models' own, loosened to what the loader reads into them.

An editor types each scalar before it checks, whereas the loader keeps text and fills in variables first.
"""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from sayso_core.chart.schema import SHARED, Bots, ChartFile
from sayso_core.chart.source import LISTS

Schema = dict[str, Any]

_VARIABLE = {"type": "string", "pattern": r"\$\{[^{}]+\}"}
_NOTHING = {"type": "null"}
_ONE_LINE_LISTS = {*LISTS, "skills", "shortcuts"}


def chart_schema() -> Schema:
    schema = ChartFile.model_json_schema()
    for model in (schema, *schema["$defs"].values()):
        for key, field in model["properties"].items():
            forms = _forms(field, one_line=key in _ONE_LINE_LISTS)
            if model["title"] == Bots.__name__:
                forms.append({"const": SHARED})
            if key not in model.get("required", ()):
                forms.append(_NOTHING)
            default = field.get("default")
            shown = {"default": default} if isinstance(default, str | int | float) else {}
            model["properties"][key] = {"anyOf": forms, **shown}
        # An editor reads `<<` as a merge or as a key, depending on its YAML version.
        model["patternProperties"] = {"^<<$": {}}
        model.pop("description", None)  # Docstrings are written for programmers.
    return schema | {"$schema": GenerateJsonSchema.schema_dialect, "title": "A Sayso chart"}


def _forms(field: Schema, *, one_line: bool = False) -> list[Schema]:
    """Each way in which such a value may be written, other than not at all."""
    if "anyOf" in field:
        return [
            form for each in field["anyOf"] if each != _NOTHING for form in _forms(each, one_line=one_line)
        ]
    form = {key: value for key, value in field.items() if key not in ("title", "default")}
    match form.get("type"):
        case None:
            return [form]
        case "array":
            listed = form | {"items": {"anyOf": _forms(form["items"])}}
            return [listed, {"type": "string"}] if one_line else [listed]
        case "object":
            return [form | {"additionalProperties": {"anyOf": _forms(form["additionalProperties"])}}]
        case "string" if "enum" in form:
            # YAML 1.1 reads a bare `off` as false.
            return [form, _VARIABLE, *([{"const": False, "doNotSuggest": True}] * ("off" in form["enum"]))]
        case "string" if "examples" in form:
            return [form]
        case "string":
            return [form | {"type": ["string", "number", "boolean"]}, _VARIABLE]
    return [form, _VARIABLE]
