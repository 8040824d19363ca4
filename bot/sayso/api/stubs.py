"""Writes the client's typed methods from the operations' own forms and replies: `make client`."""

import keyword
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from sayso import client
from sayso.api.routes import ROUTES
from sayso_core.asks.forms import AskForm
from sayso_core.operations import Operation

Schema = dict[str, Any]
_NOTICE = '"""Written by `make client` from the operations\' forms and replies. Change those, not this."""\n'
_SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def sources() -> dict[Path, str]:
    shapes: dict[str, Schema] = {}
    methods = [_method(path, each, shapes) for path, operations in ROUTES.items() for each in operations]
    shapes["AskArguments"] = _schema(AskForm, shapes)
    head = "from __future__ import annotations\nfrom typing import Literal, NotRequired, TypedDict\n"
    imports = "from typing import Annotated, Literal\nfrom sayso.client import shapes\n"
    imports += "from sayso.client.flows import Connection, Flow, Method\n"
    folder = Path(client.__file__).parent
    return {
        folder / "shapes.py": "\n".join(
            [_NOTICE, head, *(_shape(name, shapes[name]) for name in sorted(shapes))]
        ),
        folder / "operations.py": "\n".join([_NOTICE, imports, "class Operations(Connection):", *methods]),
    }


def _schema(model: type[BaseModel], shapes: dict[str, Schema], *, is_reply: bool = False) -> Schema:
    schema = model.model_json_schema()
    for name, inner in (schema.pop("$defs", {}) | ({model.__name__: schema} if is_reply else {})).items():
        is_a_form = inner.get("additionalProperties") is False  # Otherwise every key is always sent.
        shapes[name] = inner if is_a_form else inner | {"required": list(inner["properties"])}
    return schema


def _method(path: str, operation: Operation[Any, Any], shapes: dict[str, Schema]) -> str:
    form = _schema(operation.form, shapes)
    _schema(operation.reply, shapes, is_reply=True)
    required, optional = ["self"], []
    for name, field in form["properties"].items():
        is_required = name in form.get("required", [])
        hint = " | ".join(dict.fromkeys([*_types(field, "shapes."), *([] if is_required else ["None"])]))
        hint = f"Annotated[{hint}, {field['description']!r}]" if "description" in field else hint
        parameter = f"{name}{'_' * keyword.iskeyword(name)}: {hint}"
        required.append(parameter) if is_required else optional.append(f"{parameter} = None")
    optional += ["key: str | None = None"] * operation.writes
    signature = ", ".join([*required, *(["*", *optional] if optional else [])])
    return f'''
    @Method
    def {operation.name}({signature}) -> Flow[shapes.{operation.reply.__name__}]:
        """{operation.summary}"""
        return self._call({"POST" if operation.writes else "GET"!r}, {path!r}, locals())'''


def _shape(name: str, schema: Schema) -> str:
    lines = [f"class {name}(TypedDict):"]
    for key, field in schema["properties"].items():
        hint = " | ".join(_types(field, ""))
        lines.append(f"    {key}: {hint if key in schema.get('required', []) else f'NotRequired[{hint}]'}")
    return "\n".join(lines)


def _types(schema: Schema, module: str) -> Iterator[str]:
    if "anyOf" in schema:
        yield from (hint for each in schema["anyOf"] for hint in _types(each, module))
    elif "$ref" in schema:
        yield module + schema["$ref"].rpartition("/")[2]
    elif "enum" in schema:
        yield f"Literal{schema['enum']}"
    elif schema["type"] == "array":
        yield f"list[{' | '.join(_types(schema['items'], module))}]"
    elif schema["type"] == "object":
        yield f"dict[str, {' | '.join(_types(schema['additionalProperties'], module))}]"
    else:
        yield _SCALARS[schema["type"]]


if __name__ == "__main__":
    for file, source in sources().items():
        file.write_text(source)
