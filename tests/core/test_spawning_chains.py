"""What one run passes on to the next, and what it must not."""

from sayso_core.spawning import gathering
from tests.chats import Slack
from tests.core.test_spawning import as_run, chart, next_run, report, spawn
from tests.live import CHART, DECISION, QA, TEAMS, ok, refusal


async def asks(live, step, ask="cto", **more):
    return ok(await as_run(live, step, "POST", "asks", ask=ask, decision=DECISION, **more), 201)


async def said(live, root, channel="core"):
    return [each["text"] for each in await live.cto.messages(channel, thread=root["id"])][1:]


async def long_thread(live):
    root = await live.cto.say("@backend go")
    for number in range(25):
        await live.cto.say(f"more {number}", thread=root["id"])


async def test_more_wakes_than_a_turn_takes_fail_one_run_and_start_no_other(start):
    await long_thread(live := await start(chart()))
    step = await next_run(live.backend)
    while step["turn"]:
        step = await report(live.backend, step, "crashed", words="It broke.")
    assert (await next_run(live.backend))["run"] is None
    (seen,) = ok(await live.etl.get("runs", ended=True))["runs"]
    assert (seen["status"], seen["reason"]) == ("failed", None)
    assert "It broke." in ok(await live.cto.get("runs", ended=True))["runs"][0]["reason"]


async def test_a_long_thread_that_is_not_admitted_does_not_keep_its_worker_awake(start):
    await long_thread(live := await start(chart(backend="duty: implementer")))
    assert (await next_run(live.backend))["run"] is None
    assert not ok(await live.backend.get("runs/next"))["ready"]


async def test_a_read_only_run_is_resumed_read_only_until_new_work_comes(start):
    live = await start(chart())
    ok(await live.cto.post("items", title="Checkout"), 201)
    ask = await asks(live, first := ok(await spawn(live.cto, grant="ro")))
    await report(live.cto, first)
    await live.cto.answer(ask)
    second = await next_run(live.backend)
    assert second["run"]["grant"] == "ro"
    await report(live.backend, second)
    ok(await live.cto.post("handoffs", to="backend", body="Build it", item="item-1"), 201)
    assert (await next_run(live.backend))["run"]["grant"] == "rw"


async def test_a_run_that_asks_back_about_a_question_needs_no_estimate_to_go_on(start):
    live = await start(chart(backend="max_points: 3"))
    await live.cto.ask("backend")
    back = await asks(live, step := await next_run(live.backend))
    await report(live.backend, step)
    await live.cto.answer(back)
    assert (await next_run(live.backend))["run"]["grant"] == "ro"


async def test_a_thread_that_names_an_item_is_work_on_it_one_run_at_a_time(start):
    live = await start(chart(backend="max_points: 3"))
    ok(await live.cto.post("items", title="Checkout", points=1), 201)
    first = ok(await spawn(live.cto))
    await live.cto.say("@backend please fix item-1")
    assert (await next_run(live.backend))["run"] is None
    await report(live.cto, first)
    assert (await next_run(live.backend))["run"]["item"] == "item-1"
    assert refusal(await spawn(live.cto)) == (409, "already_running")


async def test_neither_a_post_elsewhere_nor_a_question_swallows_the_reply(start):
    live = await start(chart())
    other, root = await live.cto.say("Unrelated"), await live.cto.say("@backend go")
    step = await next_run(live.backend)
    ok(await as_run(live, step, "POST", "channels/web/core/messages", text="FYI", thread=other["id"]))
    await report(live.backend, step, words="One")
    await live.frontend.ask("backend", item=step["run"]["item"])
    await live.cto.say("Status?", thread=root["id"])
    step = await report(live.backend, await next_run(live.backend), words="Two")
    assert "ask-1" in step["turn"]["prompt"].partition("## Now")[2]
    await report(live.backend, step, words="About the ask")
    assert await said(live, root) == ["One", "Status?", "Two"]


async def test_what_a_run_asks_or_says_about_a_direct_message_reaches_no_other_seat(start):
    with Slack.Fake() as fake:
        chat = Slack(fake)
        teams = TEAMS.replace("review: agent", "review: framework") + "  active: pair\n"
        await chat.join(live := await start(chat.chart(chart(teams))))
        chat.direct("designer", "backend", "About my salary")
        await chat.drained()
        step = await next_run(live.backend)
        ask = ok(await as_run(live, step, "POST", "asks", ask="designer", body="Which salary?"), 201)
        await report(live.backend, step, words="I asked about the salary.")
        await live.settle()
        listed = await live.etl.get("asks")
        assert (ask["private"], len(ok(listed)["asks"]), "salary" in listed.text) == (True, 1, False)
        assert not any("salary" in chat.text(each) for each in chat.messages("core"))


async def test_a_lead_that_is_resumed_about_a_delegation_stays_out_of_the_thread(start):
    live = await start(chart("", CHART + QA, qa=""))
    root = await live.cto.say("@qa test it", channel="quality")
    await report(live.qa, step := await next_run(live.qa), words="On it")
    ok(await live.cto.post("handoffs", to="qa", body="Test", item=step["run"]["item"]), 201)
    ok(await as_run(live, step := await next_run(live.qa), "POST", "handoffs/1/accept"))
    ok(await as_run(live, step, "POST", "handoffs/1/delegations", to="perf", body="Load"), 201)
    assert (await report(live.qa, step))["run"]["status"] == "finished"
    await live.advance(700)
    ask = await asks(live, step := await next_run(live.qa), "perf")
    await report(live.qa, step, words="Inside")
    await live.perf.answer(ask)
    await report(live.qa, await next_run(live.qa), words="Still inside")
    assert await said(live, root, "quality") == ["On it"]


async def test_a_run_that_ignores_its_handoff_is_told_and_then_fails(start):
    live = await start(chart(backend="max_turns: 2"))
    ok(await live.cto.post("handoffs", to="backend", body="Build it"), 201)
    step = await report(live.backend, await next_run(live.backend))
    assert "handoff-1 is still only offered" in step["turn"]["prompt"]
    assert (await report(live.backend, step))["run"]["origin"] == "model"
    assert len(await live.backend.wakes("handoff")) == len(await live.cto.wakes("notice")) == 1


async def test_lowering_a_grant_ends_a_writing_run(start):
    live = await start(chart())
    await live.cto.say("@backend go")
    await next_run(live.backend)
    await live.rewrite(chart(backend="grant: ro"))
    assert refusal(await live.backend.post("runs/run-1/renew")) == (409, "run_ended")


async def test_wakes_that_start_nothing_do_not_hide_the_work_behind_them(start, monkeypatch):
    monkeypatch.setattr(gathering, "_FIRST_SCANNED", 2)
    live = await start(chart())
    for _ in range(5):
        ok(await live.cto.act("withdraw", await live.cto.ask("backend")))
    assert (await next_run(live.backend))["run"] is None
    await live.cto.say("@backend build it")
    assert "build it" in (await next_run(live.backend))["turn"]["prompt"]


async def test_the_run_after_a_failed_spawn_has_its_own_three_tries(start):
    async def tries(starter, step):
        count = 0
        while step["turn"]:
            step, count = await report(starter, step, "crashed"), count + 1
        return count

    live = await start(chart())
    ok(await live.cto.post("items", title="Checkout"), 201)
    assert await tries(live.cto, ok(await spawn(live.cto, task="Try it"))) == 3
    ok(await live.cto.post("handoffs", to="backend", body="Build it", item="item-1"), 201)
    assert await tries(live.backend, await next_run(live.backend)) == 3


async def test_a_prompt_has_a_long_message_whole_and_each_message_once(start):
    live = await start(chart())
    root = await live.cto.say("The background")
    for text in (f"@backend {'trace ' * 500}The cause", "The second", "The third"):
        await live.cto.say(text, thread=root["id"])
    prompt = (await next_run(live.backend))["turn"]["prompt"]
    assert [prompt.count(f"The {each}") for each in ("background", "cause", "second", "third")] == [1] * 4


async def test_a_reply_past_the_hop_limit_is_posted_and_wakes_no_agent(start):
    live = await start(chart("limits: {agent_hops: 1}\n"))
    root = await live.cto.say("Who knows?")
    await live.frontend.say("@backend do you?", thread=root["id"])
    await report(live.backend, await next_run(live.backend), words="It is 80, but ask @etl too.")
    assert (await said(live, root))[-1] == "It is 80, but ask @etl too."
    assert await live.etl.wakes() == []


async def test_a_run_waits_for_its_ask_however_many_its_seat_has_made_since(start):
    live = await start(chart("limits: {open_asks: 100}\n"))
    await live.cto.say("@backend go")
    await asks(live, step := await next_run(live.backend))
    for _ in range(50):
        await live.backend.ask()
    assert (await report(live.backend, step))["run"]["reason"] == "It waits for an answer."
