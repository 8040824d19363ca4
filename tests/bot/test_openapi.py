"""Schemathesis against a real server's own /openapi.json.

For a longer search, on both databases: FUZZ_EXAMPLES=200 FUZZ_SEED=2 pytest --timeout=0 THIS_FILE
"""

import os
from random import Random

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.live import CHART, DECISION, QA, TEAMS, ok, promising, refusal
from tests.process import Folder

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 4))
SEED = int(os.environ.get("FUZZ_SEED", 1))
DATABASES = ["sqlite", "postgresql"] if "FUZZ_EXAMPLES" in os.environ else ["sqlite"]
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
PUBLIC = {"/healthz", "/readyz", "/metrics"}
SEATS = ("backend", "qa", "perf", "cto")  # An agent, an area's lead, its member and a maintainer.
MORE = """\
runtimes:
  fenced: {command: [agent], read_only: [--ro]}
limits: {writes_per_minute: 1000000, open_asks: 1000000}
"""

REAL = {
    **dict.fromkeys(("ask", "to", "seat", "member", "from"), ("cto", "backend", "qa", "perf", "frontend")),
    **dict.fromkeys(("need", "path"), ("web/a.ts", "services/a.py", "nobody/owns.this")),
    "handoff": ["handoff-1"],
    "surface": ["web"],
    "channel": ["core", "quality"],
    "choice": ["table", "broker"],
    "team": ["pair", "Full House", "off"],
    "decision": [DECISION, promising()],
    "verdict": ["approved"],
    "messages": [[{"author": "cto", "text": "Redis or Memcached?"}]],
    "body": ["Some words"],
}
USUAL = ("ask", "item", "body", "choice", "verdict")  # Optional, yet few calls succeed without.
# What a form may let through, and a database or a clock then refuse.
EDGES = ["a\0b", "a\0b", 2**31, 2**63]
RARER_EDGES = ["a\0b", ["a\0b"], "9" * 15, "9" * 30, "\u00b2", " ", "x" * 2000, 10**15, 1e308, -1]


def prepare(http, seats):
    """New things in each state, so that a call can get past its 404 and its 409. Returns their ids."""

    def post(seat, route, /, **body):
        response = http.post(f"/v1/{route}", headers=seats[seat], json=body)
        assert response.is_success, response.text
        return response.json()

    item = post("cto", "items", title="Checkout")["id"]
    post("cto", "team", team="Full House", item=item)
    asks = [post("backend", "asks", ask="cto", decision=promising())["id"] for _ in range(2)]
    post("cto", f"asks/{asks[0]}/answer", choice="table")
    asks.append(post("cto", "asks", ask="backend", body="How far along is it?")["id"])
    handoffs = [post("backend", "handoffs", to="qa", body="Test the checkout")["id"] for _ in range(3)]
    for handoff in handoffs[1:]:
        post("qa", f"handoffs/{handoff}/accept")
    share = post("qa", f"handoffs/{handoffs[2]}/delegations", to="perf", body="A share")["id"]
    if item == "item-1":
        post("backend", "asks", need="nobody/owns.this", body="Whose is it?")
        post("backend", "done", item=item, body="It works")
        post("backend", "channels/web/core/messages", text="Redis or Memcached for the cache?")
        post("cto", "runs", seat="frontend", item=item)
    return {"items": [item], "asks": asks, "handoffs": handoffs, "delegations": [share]}


@pytest.fixture(scope="module", params=DATABASES)
def served(request, tmp_path_factory):
    """A client of the server, and each seat's headers."""
    path = tmp_path_factory.mktemp("openapi")
    chart = CHART.replace("handle: frontend\n", "handle: frontend\n        runtime: fenced\n")
    area = QA.replace("    budget: 1000\n", "")  # One drawn spend would use it up.
    (path / "sayso.yaml").write_text(chart + area + TEAMS + MORE)
    url = request.getfixturevalue("cluster").new_database() if request.param == "postgresql" else ""
    with (
        Folder(path, SAYSO_DATABASE_URL=url) as folder,
        httpx.Client(base_url=folder.url, trust_env=False) as http,
    ):
        folder.serve()
        seats = {seat: {"Authorization": f"Bearer {folder.token(seat)}"} for seat in SEATS}
        yield http, seats


def operations(http):
    document = ok(http.get("/openapi.json"))
    schema = schemathesis.openapi.from_dict(document)
    schema.config.update(base_url=str(http.base_url))
    return [each.ok() for each in schema.get_all_operations()]


def cases(operation, mode):
    """All are drawn before any is sent, so they do not depend on what the server replies."""
    drawn = []

    @seed(SEED)
    @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy(generation_mode=mode))
    def draw(case):
        drawn.append(case)

    draw()
    return drawn


def fields_of(operation):
    """Where each argument goes, its name, and whether it is required."""
    described = operation.definition.raw
    parts = {"path": "path_parameters", "query": "query"}
    for each in described.get("parameters", []):
        if each["in"] in parts and each["name"] != "wait":
            yield parts[each["in"]], each["name"], each.get("required", False)
    if "requestBody" in described:
        body = described["requestBody"]["content"]["application/json"]["schema"]
        yield from (("body", name, name in body.get("required", [])) for name in body["properties"])


def grounded(case, made, random, share):
    """The case's arguments, with about that share of the optional ones, naming things that exist."""
    parts, real = {}, REAL | {"item": made["items"]}
    for part, name, is_required in fields_of(case.operation):
        drawn, kept = getattr(case, part), parts.setdefault(part, {})
        if name == "id":
            kept[name] = random.choice(made.get(case.operation.path.split("/")[2], ["1"]))
        elif name in real and (is_required or random.random() < (0.8 if name in USUAL else share)):
            kept[name] = random.choice(real[name])
        elif isinstance(drawn, dict) and name in drawn and (is_required or random.random() < share):
            kept[name] = drawn[name]
    return parts


def calls(operation, made, random):
    """Each argument at its edges, while `made` is still fresh; then grounded cases; then raw ones."""
    fields, valid = list(fields_of(operation)), cases(operation, GenerationMode.POSITIVE)
    for part, name, _ in fields:
        for edge in [*EDGES, *random.choices(RARER_EDGES, k=EXAMPLES // 4)]:
            parts = grounded(random.choice(valid), made, random, share=0.1)
            parts[part][name] = edge if part == "body" else str(edge)
            yield operation.Case(**parts)
    if fields:
        yield from (operation.Case(**grounded(case, made, random, share=0.4)) for case in valid * 3)
        yield from cases(operation, GenerationMode.NEGATIVE)
    yield from valid


def test_every_reply_is_as_the_document_says(served):
    http, seats = served
    faults, reached, made = {}, set(), prepare(http, seats)
    found = [each for each in operations(http) if not each.path.endswith("/stream")]
    # Reads come last, to meet whatever the writes have stored.
    for operation in sorted(found, key=lambda each: each.method.upper() == "GET"):
        random = Random(f"{SEED} {operation.label}")
        if operation.method.upper() == "POST" and "{id}" in operation.path:
            made = prepare(http, seats)
        for case in calls(operation, made, random):
            if isinstance(case.query, dict):
                case.query.pop("wait", None)
            if isinstance(case.body, dict):
                case.body.pop("wait", None)
            for seat in random.sample(SEATS, len(SEATS)):
                response = case.call(headers=seats[seat], timeout=20)
                if response.status_code != 403:
                    break
            reached |= {operation.label} if response.status_code < 300 else set()
            try:
                case.validate_response(response, checks=CHECKS)
            except BaseExceptionGroup as failures:
                sent = f"{seat}: {case.path_parameters!r} {case.query!r} {case.body!r}"
                faults.setdefault(operation.label, f"{failures.exceptions[0]}\n{sent:.1000}")
    assert not faults, "\n\n".join(f"{label}: {fault}" for label, fault in faults.items())
    assert len(reached) >= 0.7 * len(found), sorted({each.label for each in found} - reached)


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer unknown"}], ids=["none", "unknown"])
def test_only_health_and_metrics_answer_without_a_token(served, headers):
    http, _ = served
    for operation in operations(http):
        path = operation.path.format_map({name: "1" for _, name, _ in fields_of(operation)})
        response = http.request(operation.method, path, headers=headers)
        if operation.path in PUBLIC:
            assert response.status_code == 200
        else:
            assert refusal(response) == (401, "unauthenticated"), operation.label
            assert operation.definition.raw.get("security"), operation.label
