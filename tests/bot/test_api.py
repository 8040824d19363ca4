import json
import random

import pytest

from sayso.api.routes import ROUTES
from sayso_core import tokens
from tests.live import CHART, faulty_fields, ok, promising, refusal

CALLS = [
    ("POST" if operation.writes else "GET", path.format(id="1", surface="web", channel="core"))
    for path, operations in ROUTES.items()
    for operation in operations
]


async def test_every_route_needs_a_seats_token_before_anything_else(start):
    live = await start()
    link = await live.run(lambda tx: tokens.make_link(tx, "cto"))
    for method, path in CALLS:
        for header in (
            "",
            "Bearer wrong",
            f"Basic {await live.token('cto')}",
            f"Bearer {link.split('/')[-1]}",
        ):
            reply = await live.http.request(method, path, headers={"Authorization": header}, content=b"{")
            assert refusal(reply) == (401, "unauthenticated")


async def test_a_token_ends_when_it_is_revoked_or_its_seat_changes(live):
    for seat in (live.backend, live.frontend, live.etl):
        ok(await seat.get("me"))
    await live.run(lambda tx: tokens.revoke(tx, "backend"))
    await live.rewrite(CHART.replace("etl", "loader").replace("frontend", "frontend\n        kind: human"))
    for seat in (live.backend, live.frontend, live.etl):
        assert refusal(await seat.get("me")) == (401, "unauthenticated")


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b'"a"', b"\xff", b'{"body": "\\ud800"}', b'{"wait": NaN}', b"[" * 100_000], ids=len
)
async def test_a_body_that_is_not_a_json_object_is_invalid(start, body):
    live = await start()
    assert faulty_fields(await live.backend.request("POST", "asks", content=body)) == [""]


async def test_an_oversized_body_is_refused_with_or_without_a_length(start):
    live = await start()
    body = json.dumps({"ask": "cto", "body": "?"}).encode().ljust(256 * 1024)

    async def chunks():
        yield body
        yield b" "

    for content in (body + b" ", chunks()):
        assert refusal(await live.backend.request("POST", "asks", content=content)) == (413, "too_large")
    assert ok(await live.backend.request("POST", "asks", content=body), 201)["id"] == "ask-1"


async def test_what_is_not_there_is_not_found(live):
    for path in (
        "asks/ask-9",
        "asks/" + "9" * 40,
        "asks/%00",
        "items/x",
        "nothing",
        "channels/irc/core/messages",
    ):
        assert refusal(await live.backend.get(path)) == (404, "not_found")
    assert refusal(await live.backend.request("DELETE", "asks")) == (405, "method_not_allowed")
    assert refusal(await live.backend.get("channels/web/cto/messages")) == (403, "forbidden")


async def test_bad_queries_and_headers_are_invalid(live):
    assert faulty_fields(await live.backend.get("inbox", wait="nan", limit=0)) == ["limit", "wait"]
    reply = await live.backend.get("asks", stauts="open", cursor="x", asked_of="\0")
    assert faulty_fields(reply) == ["asked_of", "cursor", "stauts"]
    assert faulty_fields(await live.backend.post("turn/finish", "k" * 256)) == ["Idempotency-Key"]


async def test_no_damage_to_a_request_causes_a_server_error(start, database_url):
    live = await start(CHART + "limits: {writes_per_minute: 100000, open_asks: 100000}\n", database_url)
    root = (await live.cto.say("A thread"))["id"]
    evidence = [{"kind": kind, "ref": "item-1"} for kind in ("task", "page", "run", "url")]
    thread = {"surface": "web", "channel": "core", "id": root}
    good = [
        ("asks", {"ask": "cto", "body": "?", "decision": promising(), "thread": thread, "title": "t"}),
        ("asks", {"need": "a", "item": "item-1", "decision": promising() | {"evidence": evidence}}),
        ("asks/ask-1/answer", {"choice": "table", "body": "b", "as": "finding"}),
        ("asks/ask-2/reassign", {"to": "etl", "body": "b"}),
        ("inbox/ack", {"ids": ["wake-1"]}),
        ("channels/web/core/messages", {"text": "t", "thread": root}),
    ]
    junk = [
        None,
        True,
        -1,
        10**30,
        1.5,
        "",
        " ",
        "\0",
        "@",
        "x" * 3000,
        "https://[",
        "٣",
        [],
        [[]],
        {},
        {"\0": 1},
    ]
    pick = random.Random(7)

    def damaged(value):
        if not isinstance(value, dict | list) or pick.random() < 0.1:
            return pick.choice(junk)
        copy = value.copy()
        key = pick.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy[key] = damaged(value[key])
        return copy

    statuses = {(await live.backend.post("asks", **good[0][1])).status_code for _ in range(2)}
    for path, body in good * 100:
        seat = live.backend if path == "asks" else live.cto
        statuses.add((await seat.request("POST", path, json=damaged(body))).status_code)
    assert {200, 201, 422} <= statuses <= {200, 201, 403, 404, 409, 422}


async def test_a_flood_from_one_seat_is_refused_and_others_carry_on(start):
    live = await start(CHART + "limits: {writes_per_minute: 3}\n")
    for _ in range(3):
        await live.backend.ask()
    flooded = await live.backend.post("asks", ask="cto", body="?")
    assert refusal(flooded) == (429, "rate_limited")
    ok(await live.backend.get("asks"))
    await live.frontend.ask()
    await live.advance(int(flooded.headers["Retry-After"]))
    await live.backend.ask()


async def test_health_metrics_and_the_schema_need_no_token(start):
    live = await start()
    await live.backend.ask()
    assert ok(await live.http.get("/healthz")) == {"status": "ok"}
    assert ok(await live.http.get("/readyz"))["ready"]
    assert "sayso_open_asks 1.0" in (await live.http.get("/metrics")).text
    paths = ok(await live.http.get("/openapi.json"))["paths"]
    assert paths.keys() >= ROUTES.keys()
    answer = paths["/v1/asks/{id}/answer"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    assert list(answer["properties"]) == ["choice", "body", "supersedes", "as"]
