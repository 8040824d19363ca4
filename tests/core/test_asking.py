import random

import pytest

from tests.live import CHART, DECISION, faulty_fields, ok, promising, refusal


async def test_an_ask_gets_an_item_of_its_own_which_closes_when_the_ask_is_over(live):
    ask = await live.backend.ask("@CTO", body="Context")
    assert ask["id"] == "ask-1"
    assert (ask["status"], ask["asker"], ask["asked"], ask["escalated"]) == ("open", "backend", "cto", False)
    assert [ask[part] for part in ("answer", "promise", "need", "route")] == [None] * 4
    item = ok(await live.etl.get("items/item-1"))
    assert (item["title"], item["status"], item["url"]) == (DECISION["question"], "open", ask["item"]["url"])
    await live.cto.answer(ask)
    assert ok(await live.etl.get("items/item-1"))["status"] == "closed"


async def test_every_fault_comes_at_once_and_nothing_changes(live):
    decision = {
        "question": "q" * 301,
        "options": [
            {"id": "a", "label": " "},
            {"id": "a", "label": "Again"},
            {"id": "b\n", "label": "l" * 81, "detial": "x"},
        ],
        "recommended": "z",
        "evidence": [
            {"kind": "url", "ref": "http://example.com"},
            {"kind": "task", "ref": "item-9"},
            {"kind": "page", "ref": "note-9"},
            {"kind": "run", "ref": "nobody"},
        ],
        "inform": {"surface": "slack", "channel": "random"},
    }
    reply = await live.backend.post("asks", ask="ctoo", item="item-5", body="a\0b", decision=decision)
    in_decision = "question options[0].label options[1].id options[2].id options[2].label options[2].detial"
    in_decision += " recommended role inform.surface inform.channel"
    expected = [f"decision.{field}" for field in in_decision.split()]
    expected += [f"decision.evidence[{n}].ref" for n in range(4)]
    assert faulty_fields(reply) == sorted([*expected, "ask", "item", "body"])
    assert "Did you mean 'cto'?" in reply.text
    assert ok(await live.cto.get("asks")) == {"asks": [], "next": None}
    assert await live.cto.messages() == []


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({"body": "?"}, "ask"),
        ({"ask": "cto", "need": "web/a", "body": "?"}, "ask"),
        ({"ask": "backend", "body": "?"}, "ask"),
        ({"ask": "@", "body": "?"}, "ask"),
        ({"ask": "cto", "body": " \n"}, "body"),
        ({"ask": "cto", "body": "x" * 32_001}, "body"),
        ({"need": "../etc", "body": "?"}, "need"),
        ({"ask": "cto", "body": "?", "item": "#42"}, "item"),
        ({"ask": "cto", "body": "?", "remind_every": "often"}, "remind_every"),
        (
            {"ask": "cto", "body": "?", "thread": {"surface": "web", "channel": "core", "id": "7"}},
            "thread.id",
        ),
        ({"ask": "cto", "decision": DECISION | {"options": DECISION["options"][:1]}}, "decision.options"),
    ],
)
async def test_a_bad_ask_names_its_field(start, request_, field):
    live = await start()
    assert faulty_fields(await live.backend.post("asks", **request_)) == [field]


async def test_every_field_may_be_at_its_limit_in_characters_and_is_never_cut(live):
    options = [{"id": str(n) * 32, "label": "😀" * 80, "detail": "é" * 500} for n in range(6)]
    evidence = [{"kind": "url", "ref": "HTTPS://example.com/".ljust(2048, "x"), "label": "l" * 80}] * 8
    decision = DECISION | {"question": "?" * 300, "options": options, "recommended": "0" * 32}
    decision |= {"rationale": "r" * 1500, "evidence": evidence, "inform": None}
    ask = await live.backend.read(await live.backend.ask(decision=decision, body="語" * 32_000))
    assert (ask["decision"], ask["body"]) == (decision, "語" * 32_000)


async def test_evidence_that_exists_is_accepted_and_a_task_is_stored_by_id(live):
    first = await live.backend.copy("run-1").ask()
    await live.cto.answer(first)
    cited = {"task": first["item"]["url"], "page": "note-1", "run": "run-1"}
    ask = await live.etl.ask(
        decision=DECISION | {"evidence": [{"kind": k, "ref": v} for k, v in cited.items()]}
    )
    assert [entry["ref"] for entry in ask["decision"]["evidence"]] == ["item-1", "note-1", "run-1"]


async def test_only_an_agent_may_promise_and_the_channel_is_read_loosely(live):
    assert faulty_fields(await live.ops.post("asks", ask="cto", decision=promising())) == ["decision.inform"]
    promise = (await live.backend.ask(decision=promising(channel="#Data")))["promise"]
    assert (promise["channel"], promise["status"]) == ("data", "waiting")


async def test_need_is_routed_wakes_the_owner_and_blocks_the_item_until_the_last_such_ask_ends(live):
    first = await live.backend.ask(None, need="./web//app.ts")
    assert (first["asked"], first["need"]) == ("frontend", "web/app.ts")
    assert first["route"] == ["backend", "cto", "frontend"]
    [wake] = await live.frontend.wakes()
    assert "POST /v1/asks/ask-1/answer" in wake["text"]
    assert "broker" in wake["text"]
    second = await live.backend.ask(item="item-1", blocking=True)
    await live.backend.ask(item="item-1")
    await live.frontend.answer(first)
    assert await live.frontend.wakes() == []
    assert ok(await live.backend.get("items/item-1"))["status"] == "blocked"
    await live.cto.answer(second)
    assert ok(await live.backend.get("items/item-1"))["status"] == "open"


async def test_need_on_ones_own_path_is_refused(live):
    assert refusal(await live.backend.post("asks", need="services/a", body="?")) == (409, "own_scope")


async def test_an_unreachable_owner_is_refused_and_the_maintainers_are_told_once(live):
    for path in ("etl/a", "etl/b"):
        assert refusal(await live.backend.post("asks", need=path, body="?")) == (409, "owner_unreachable")
    [told] = await live.ops.wakes()
    assert told["ask_id"] is None
    assert "Add etl to the escalate_to of backend" in told["text"]
    assert ok(await live.cto.get("asks"))["asks"] == []


async def test_no_owner_is_accepted_and_any_maintainer_may_answer(live):
    ask = await live.backend.ask(None, need="infra/dns.tf")
    assert (ask["asked"], ask["escalated"], ask["escalation"]) == ("human", True, ask["item"])
    assert refusal(await live.designer.act("answer", ask, choice="table")) == (403, "forbidden")
    assert (await live.ops.answer(ask))["answer"]["by"] == "ops"


async def test_a_maintainer_cannot_answer_their_own_escalation(live):
    assert refusal(await live.cto.act("answer", await live.cto.ask("human"), body="Yes")) == (
        403,
        "forbidden",
    )


async def test_an_escalation_on_an_existing_item_gets_its_own_which_closes_once_it_is_assigned(live):
    await live.backend.ask()
    ask = await live.backend.ask("human", item="item-1")
    assert (ask["item"]["id"], ask["escalation"]["id"]) == ("item-1", "item-2")
    assigned = ok(await live.ops.act("reassign", ask, to="etl"))
    assert (assigned["asked"], assigned["escalated"], assigned["status"]) == ("etl", False, "open")
    assert ok(await live.ops.get("items/item-2"))["status"] == "closed"


async def test_route_answers_for_any_seat(live):
    async def outcome(path, **start):
        return ok(await live.backend.get("route", path=path, **start))["outcome"]

    assert [await outcome(path) for path in ("web/a", "etl/a", "x")] == ["routed", "unreachable", "no_owner"]
    assert await outcome("etl/a", **{"from": "ops"}) == "routed"
    assert faulty_fields(await live.backend.get("route", path="../a", **{"from": "x"})) == ["from", "path"]


async def test_open_asks_are_limited_per_asker(start, database_url):
    live = await start(CHART + "limits: {open_asks: 2}\n", database_url)
    first, _ = await live.backend.ask(), await live.backend.ask()
    assert refusal(await live.backend.post("asks", ask="cto", body="?")) == (409, "too_many_open_asks")
    await live.frontend.ask()
    await live.cto.answer(first)
    await live.backend.ask()


async def test_the_limit_on_open_asks_holds_whatever_was_counted_before(start, database_url):
    live, pick = await start(CHART, database_url), random.Random(7)
    opened = {live.backend: [], live.frontend: []}
    for limit in (6, 2, 4):
        await live.rewrite(CHART + f"limits: {{open_asks: {limit}}}\n")
        for _ in range(40):
            seat, theirs = pick.choice(list(opened.items()))
            if theirs and pick.random() < 0.35:
                await live.cto.answer(theirs.pop())
            elif len(theirs) < limit:
                theirs.append(await seat.ask())
            else:
                assert refusal(await seat.post("asks", ask="cto", body="?")) == (409, "too_many_open_asks")


async def test_a_chain_of_open_asks_between_agents_stops_and_a_person_is_told_once(live):
    for _ in range(3):
        await live.backend.ask("frontend")
        await live.frontend.ask("backend")
    for _ in range(2):
        assert refusal(await live.backend.post("asks", ask="frontend", body="?")) == (409, "hop_limit")
    assert len(await live.cto.wakes("notice")) == 1
    await live.backend.ask("cto")


@pytest.mark.parametrize("where", ["item", "thread"])
async def test_hops_are_counted_in_one_place_until_a_person_acts_there(live, where):
    thread = {"surface": "web", "channel": "core", "id": (await live.backend.say("Thoughts?"))["id"]}
    place = {"item": "item-1"} if where == "item" else {"thread": thread}
    to_a_person = await live.backend.ask(thread=thread)
    for _ in range(6):
        await live.frontend.answer(await live.backend.ask("frontend", **place))
    assert refusal(await live.backend.post("asks", ask="frontend", body="?", **place)) == (409, "hop_limit")
    await live.cto.answer(to_a_person)
    await live.backend.ask("frontend", **place)


async def test_a_card_lands_under_the_true_root_of_its_thread(live):
    root = await live.backend.say("Thoughts?")
    reply = await live.frontend.say("Some", thread=root["id"])
    ask = await live.backend.ask(thread={"surface": "web", "channel": "core", "id": reply["id"]})
    card = (await live.cto.messages(thread=root["id"]))[-1]
    assert (card["ask_id"], card["thread"]) == (ask["id"], root["id"])


async def test_lists_filter_and_page_without_gaps(live):
    asks = [await live.backend.ask() for _ in range(5)]
    await live.etl.ask("ops")
    await live.cto.answer(asks[1])
    seen, cursor = [], ""
    while cursor is not None:
        page = ok(await live.etl.get("asks", asked_by="backend", limit=2, cursor=cursor))
        seen, cursor = [*seen, *page["asks"]], page["next"]
    assert [ask["id"] for ask in seen] == [ask["id"] for ask in reversed(asks)]
    assert len(ok(await live.etl.get("asks", asked_of="cto", status="open"))["asks"]) == 4
