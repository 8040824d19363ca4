"""Checks requests and replies against the OpenAPI description that GitHub publishes."""

import json
import os
from functools import cache, lru_cache, reduce
from pathlib import Path

from tests.fakes.github_routes import ROUTES


def published_schema():
    """None unless GITHUB_OPENAPI names the file."""
    path = os.environ.get("GITHUB_OPENAPI")
    return _load(path) if path else None


class Schema:
    """Its checks return what is wrong, as a list of sentences."""

    def __init__(self, document):
        # Only a run that checks the schema needs this package.
        from openapi_schema_validator import OAS30Validator, oas30_format_checker

        def compiled(schema):
            return OAS30Validator(schema, format_checker=oas30_format_checker)

        def json_in(part):
            schema = part.get("content", {}).get("application/json", {}).get("schema")
            return schema and compiled(schema)

        self._queries, self._bodies, self._replies = {}, {}, {}
        for name, route in ROUTES.items():
            operation = _inline(document["paths"][route.path][route.verb.lower()], document)
            parameters = operation.get("parameters", [])
            query = {each["name"]: each["schema"] for each in parameters if each["in"] == "query"}
            self._queries[name] = compiled({"properties": query, "additionalProperties": False})
            self._bodies[name] = json_in(operation.get("requestBody", {}))
            self._replies[name] = {int(code): json_in(each) for code, each in operation["responses"].items()}
        self._error = compiled(_inline(document["components"]["schemas"]["basic-error"], document))
        # Polling gets the same issues and comments again and again.
        self._check_text = lru_cache(maxsize=8192)(self._check_text)

    def check_request(self, name, query, body):
        types = {key: each.get("type") for key, each in self._queries[name].schema["properties"].items()}
        query = {
            key: int(value) if types.get(key) == "integer" and value.isdecimal() else value
            for key, value in query.items()
        }
        problems = _problems(f"the query of {name}", self._queries[name], query)
        if self._bodies[name]:
            problems += _problems(f"the body of {name}", self._bodies[name], body)
        return problems

    def check_reply(self, name, status, text):
        if status < 300 and status not in self._replies[name]:
            return [f"the status {status} of {name} is not in GitHub's schema"]
        if not text:
            return []
        reply = json.loads(text)
        parts = [json.dumps([item]) for item in reply] if isinstance(reply, list) and reply else [text]
        return [problem for part in parts for problem in self._check_text(name, status, part)]

    def _check_text(self, name, status, text):
        # The schema leaves out many errors that any call can get, such as 401.
        validator = self._replies[name].get(status) or self._error
        return _problems(f"the {status} reply to {name}", validator, json.loads(text))


@cache
def _load(path):
    return Schema(json.loads(Path(path).read_bytes()))


def _inline(node, document):
    """Follow references once, here, rather than in every check."""
    if isinstance(node, list):
        return [_inline(item, document) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _inline(reduce(dict.__getitem__, node["$ref"].split("/")[1:], document), document)
    if node.get("nullable") is True:
        # GitHub means it to allow null whatever else is said, such as an `enum`. The validator does not.
        rest = _inline({key: each for key, each in node.items() if key != "nullable"}, document)
        return {"anyOf": [rest, {"type": "string", "nullable": True, "enum": [None]}]}
    # A discriminator only names one branch of the `oneOf` beside it, and does so by reference.
    return {key: _inline(each, document) for key, each in node.items() if key != "discriminator"}


def _problems(what, validator, value):
    return [
        f"{what} breaks GitHub's schema at {error.json_path}: {error.message[-300:]}"
        for error in validator.iter_errors(value)
    ]
