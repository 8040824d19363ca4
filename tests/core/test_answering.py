import asyncio

import pytest

from tests.live import CHART, DECISION, faulty_fields, ok, promising, refusal


async def test_an_answer_releases_the_waiter_wakes_the_asker_and_leaves_a_note(live):
    ask = await live.backend.ask()
    waiter = await live.waiting(live.backend.get(f"asks/{ask['id']}", wait=30))
    inbox = await live.waiting(live.backend.get("inbox", wait=30))
    answered = await live.cto.answer(ask, "broker", body="We will grow.")
    assert ok(await waiter) == answered == await live.etl.read(ask)
    said = [answered["answer"][part] for part in ("by", "choice", "label", "body", "via")]
    assert said == ["cto", "broker", "A message broker", "We will grow.", "http"]
    [wake] = ok(await inbox)["wakes"]
    assert (wake["kind"], wake["ask_id"]) == ("answered", "ask-1")
    [note] = ok(await live.etl.get("notes"))["notes"]
    assert (note["kind"], note["paths"], note["by_person"]) == ("decision", ["services/**"], True)
    assert [option["id"] for option in note["rejected"]] == ["table"]
    assert [event["kind"] for event in ok(await live.etl.get("asks/ask-1/events"))["events"]] == [
        "asked",
        "answered",
    ]


async def test_a_note_is_filed_under_the_need_and_shows_that_an_agent_decided(live):
    await live.frontend.answer(await live.backend.ask(None, need="web/a"), **{"as": "finding"})
    [note] = ok(await live.etl.get("notes", item="item-1"))["notes"]
    assert (note["kind"], note["paths"], note["by_person"]) == ("finding", ["web/a"], False)


async def test_of_fifty_racing_answers_one_wins(live):
    ask = await live.backend.ask("human")
    await live.token("cto"), await live.token("ops")
    racers = [(live.cto, live.ops)[n % 2].act("answer", ask, body=f"Answer {n}") for n in range(50)]
    replies = await asyncio.gather(*racers)
    [winner] = [reply.json()["answer"] for reply in replies if reply.status_code == 200]
    losers = [reply for reply in replies if reply.status_code != 200]
    assert {refusal(reply) for reply in losers} == {(409, "already_answered")}
    assert all(f"by {winner['by']} at 20" in reply.text for reply in losers)
    assert (await live.backend.read(ask))["answer"] == winner
    assert len(await live.backend.wakes()) == len(ok(await live.etl.get("notes"))["notes"]) == 1


@pytest.mark.parametrize("action", ["answer", "decline", "reassign"])
async def test_only_the_seat_asked_may_act(live, action):
    ask = await live.backend.ask()
    body = {"body": "Mine"} | ({"to": "etl"} if action == "reassign" else {})
    for seat in (live.backend, live.frontend, live.ops):
        assert refusal(await seat.act(action, ask, **body)) == (403, "forbidden")
    assert await live.backend.read(ask) == ask


async def test_an_answer_must_say_something_that_fits(live):
    ask, plain = await live.backend.ask(), await live.backend.ask(decision=None, body="Why?")
    for target, body in (
        (ask, {}),
        (ask, {"body": " "}),
        (ask, {"choice": "table "}),
        (plain, {"choice": "a"}),
    ):
        assert faulty_fields(await live.cto.act("answer", target, **body)) == ["choice"]
    assert (await live.cto.answer(ask, None, body="Neither"))["answer"]["label"] is None


async def test_every_ending_makes_one_wake_and_is_final(live):
    declined, withdrawn = await live.backend.ask(), await live.backend.ask()
    assert refusal(await live.cto.act("withdraw", withdrawn)) == (403, "forbidden")
    assert ok(await live.cto.act("decline", declined, body="Not mine"))["ending"]["body"] == "Not mine"
    assert ok(await live.backend.act("withdraw", withdrawn))["answer"] is None
    assert refusal(await live.cto.act("answer", declined, body="x")) == (409, "already_declined")
    assert refusal(await live.backend.act("withdraw", withdrawn)) == (409, "already_withdrawn")
    assert [wake["kind"] for wake in await live.backend.wakes()] == ["declined", "withdrawn"]


async def test_reassigning_moves_the_right_to_answer_but_never_to_the_asker(live):
    ask = await live.backend.ask()
    for seat in ("backend", "cto", "nobody"):
        assert faulty_fields(await live.cto.act("reassign", ask, to=seat)) == ["to"]
    ok(await live.cto.act("reassign", ask, to="frontend"))
    assert [wake["kind"] for wake in await live.frontend.wakes()] == ["asked"]
    assert refusal(await live.cto.act("answer", ask, choice="table")) == (403, "forbidden")
    assert ok(await live.frontend.act("reassign", ask, to="human"))["escalation"]["id"] == "item-2"
    await live.ops.answer(ask)
    assert len(await live.backend.wakes()) == 1


async def test_a_person_can_take_an_answer_back_once(live):
    ask = await live.backend.ask()
    assert refusal(await live.cto.act("take-back", ask)) == (409, "not_answered")
    await live.cto.answer(ask)
    assert refusal(await live.ops.act("take-back", ask)) == (403, "forbidden")
    old = ok(await live.cto.act("take-back", ask, body="Wrong button"))
    assert (old["answer"]["choice"], old["replaced_by"]) == ("table", "ask-2")
    assert old["answer"]["taken_back_at"]
    new = await live.backend.read({"id": "ask-2"})
    assert (new["status"], new["decision"], new["item"]) == ("open", ask["decision"], ask["item"])
    assert ok(await live.cto.get("items/item-1"))["status"] == "open"
    assert ok(await live.cto.get("notes"))["notes"][0]["void"]
    assert "ask-2" in (await live.backend.wakes("taken_back"))[0]["text"]
    assert refusal(await live.cto.act("take-back", ask)) == (409, "already_taken_back")


async def test_an_agent_cannot_take_an_answer_back(live):
    ask = await live.frontend.answer(await live.backend.ask("frontend"))
    assert refusal(await live.frontend.act("take-back", ask)) == (403, "forbidden")


async def test_answers_via_narrows_a_seats_routes(start):
    live = await start(CHART.replace("cto, kind: human", "cto, kind: human, answers_via: web"))
    assert refusal(await live.cto.act("answer", await live.backend.ask(), body="Yes")) == (403, "forbidden")


async def test_silence_brings_three_reminders_and_decides_nothing(start, database_url):
    live = await start(CHART + "remind_every: 1d\n", database_url)
    ask = await live.backend.ask("frontend")
    await live.backend.ask("frontend", remind_every="30d")
    for _ in range(6):
        await live.advance(86_401)
    assert [wake["ask_id"] for wake in await live.frontend.wakes("reminder")] == [ask["id"]] * 3
    assert await live.backend.read(ask) == ask
    await live.frontend.answer(ask)


async def test_a_wait_that_runs_out_is_a_normal_reply(live):
    await live.backend.ask()
    assert ok(await live.backend.get("asks/ask-1", wait=0.05))["status"] == "open"
    assert ok(await live.backend.get("inbox", wait=0.05))["wakes"] == []
    assert not live.sayso.store.installation.signals._waiting


async def test_a_wake_outlasts_an_abandoned_wait_and_a_restart_until_it_is_acknowledged(live):
    ask = await live.backend.ask()
    (await live.waiting(live.backend.get("inbox", wait=30))).cancel()
    await live.cto.answer(ask)
    await live.restart()
    [wake] = ok(await live.backend.post("turn/finish"))["wakes"]
    assert ok(await live.frontend.post("inbox/ack", ids=[wake["id"]]))["acknowledged"] == 0
    assert await live.backend.wakes() == [wake]
    assert [ok(await live.backend.post("inbox/ack", ids=[wake["id"]]))["acknowledged"] for _ in "ab"] == [
        1,
        0,
    ]
    assert await live.backend.wakes() == []


async def test_a_repeated_key_returns_what_was_made_as_it_now_stands(live):
    await live.token("backend")
    first = await asyncio.gather(
        *(live.backend.post("asks", "k", ask="cto", decision=DECISION) for _ in range(5))
    )
    assert {ok(reply, 201)["id"] for reply in first} == {"ask-1"}
    for _ in range(2):
        ok(await live.cto.post("asks/ask-1/answer", "k", choice="table"))
    assert ok(await live.backend.post("asks", "k", decision=DECISION, ask="cto"), 201)["status"] == "answered"
    assert refusal(await live.backend.post("asks", "k", ask="cto", body="?")) == (409, "idempotency_conflict")
    assert await live.backend.say("Once", key="m") == await live.backend.say("Once", key="m")
    assert len(await live.backend.messages()) == 2


async def test_a_wake_holds_the_words_or_says_where_the_rest_is(live):
    await live.backend.ask("frontend", None, body="Ship it?\nOnly on mobile.")
    assert "Only on mobile." in (await live.frontend.wakes())[0]["text"]
    await live.frontend.answer({"id": "ask-1"}, None, body="Yes. " * 100 + "Not on Friday.")
    await live.frontend.answer(await live.backend.ask("frontend"), body="Because " * 200)
    whole, cut = (wake["text"] for wake in await live.backend.wakes())
    assert ("Not on Friday." in whole, "sayso show ask-2" in cut) == (True, True)


async def test_an_unread_wake_does_not_repeat_an_answer_that_was_taken_back(live):
    ask = await live.cto.answer(await live.backend.ask(decision=promising()))
    ok(await live.cto.act("take-back", ask))
    (wake,) = await live.backend.wakes("answered")
    assert wake["text"] == "The answer to ask-1 has been taken back. Do not act on it."


async def test_only_a_malformed_id_is_told_what_ids_look_like(live):
    details = [(await live.cto.get(f"handoffs/{each}")).json()["detail"] for each in ("handoff-3", "x")]
    assert details == [
        "There is no handoff 'handoff-3'.",
        "There is no handoff 'x'. They look like handoff-3.",
    ]
