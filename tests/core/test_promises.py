from tests.live import ok, promising, refusal

LINE = 'ask-1: cto chose "A database table"'


async def owed(live, asker=None):
    return await live.cto.answer(await (asker or live.backend).ask(decision=promising()))


async def posts(live):
    return [message for message in await live.etl.messages() if not message["ask_id"]]


async def test_the_turn_is_held_until_the_outcome_has_been_read_back(live):
    ask = await live.backend.ask(decision=promising())
    ok(await live.backend.post("turn/finish"))
    assert refusal(await live.backend.act("inform", ask)) == (409, "not_answered")
    await live.cto.answer(ask)
    assert LINE in (await live.backend.wakes())[0]["text"]
    held = await live.backend.post("turn/finish")
    assert refusal(held) == (409, "turn_held")
    assert [(debt["ask_id"], debt["line"]) for debt in held.json()["owed"]] == [("ask-1", LINE)]
    assert refusal(await live.frontend.act("inform", ask)) == (403, "forbidden")

    for _ in range(2):
        promise = ok(await live.backend.act("inform?wait=30", ask, text="On it."))["promise"]
    assert (promise["status"], promise["kept_by"]) == ("delivered", "agent")
    [post] = await posts(live)
    assert (post["author"], post["url"]) == ("backend", promise["url"])
    assert post["text"].startswith(LINE)
    assert post["text"].endswith("On it.")
    assert ok(await live.backend.post("turn/finish"))["wakes"] == []


async def test_nothing_but_the_askers_own_later_top_level_post_in_that_channel_counts(live):
    ask = await live.backend.ask(decision=promising())
    early = await live.backend.say(LINE)
    await live.cto.answer(ask)
    await live.backend.say(LINE, channel="data")
    await live.backend.say(LINE, thread=early["id"])
    await live.backend.say('ask-1: cto chose "A message broker"')
    await live.frontend.say(LINE)
    await live.backend.ask(decision=None, body=LINE)
    await live.settle()
    assert refusal(await live.backend.post("turn/finish")) == (409, "turn_held")
    assert (await live.backend.promise(ask))["status"] == "owed"

    await live.backend.say(f"News! {LINE}. Starting now.")
    before = await posts(live)
    assert ok(await live.backend.act("inform?wait=30", ask))["promise"]["status"] == "delivered"
    assert await posts(live) == before


async def test_after_the_grace_sayso_posts_the_outcome_itself_and_says_so(live):
    ask = await owed(live)
    await live.advance(590)
    assert await posts(live) == []
    await live.restart()
    await live.advance(11)
    promise = await live.backend.promise(ask)
    assert (promise["status"], promise["kept_by"]) == ("delivered", "sayso")
    ok(await live.backend.post("turn/finish"))
    ok(await live.backend.act("inform", ask))
    await live.advance(1000)
    assert [LINE in post["text"] for post in await posts(live)] == [True]


async def test_no_answer_voids_the_promise(live):
    ask = await live.backend.ask(decision=promising())
    assert ok(await live.cto.act("decline", ask))["promise"]["status"] == "void"
    assert refusal(await live.backend.act("inform", ask)) == (409, "promise_void")
    assert refusal(await live.backend.act("inform", await live.backend.ask())) == (409, "no_promise")
    ok(await live.backend.post("turn/finish"))


async def test_an_answer_in_words_is_the_outcome(live):
    ask = await live.backend.ask(decision=promising())
    answered = await live.cto.answer(ask, None, body="Neither.\nUse cron.")
    assert answered["promise"]["line"] == 'ask-1: cto answered "Neither. Use cron."'


async def test_the_wake_and_the_hold_go_to_the_copy_that_asked_and_then_to_the_seat(live):
    first, second = live.backend.copy("first"), live.backend.copy("second")
    await owed(live, first)
    assert len(await first.wakes()) == 1
    assert refusal(await first.post("turn/finish")) == (409, "turn_held")
    for other in (second, live.backend):
        assert ok(await other.post("turn/finish"))["wakes"] == []
    await live.advance(301)
    assert len(await second.wakes()) == 1
    assert refusal(await second.post("turn/finish")) == (409, "turn_held")


async def test_a_channel_that_was_told_hears_of_a_take_back(live):
    ask = await owed(live)
    ok(await live.backend.act("inform?wait=30", ask))
    ok(await live.cto.act("take-back", ask))
    assert "took back the answer to ask-1" in (await posts(live))[-1]["text"]
    assert (await live.backend.promise({"id": "ask-2"}))["status"] == "waiting"


async def test_an_answer_taken_back_in_time_never_reaches_the_channel(live):
    ok(await live.cto.act("take-back", await owed(live)))
    await live.advance(1000)
    assert await posts(live) == []
    ok(await live.backend.post("turn/finish"))


async def test_another_outcome_that_quotes_the_line_proves_nothing(live):
    ask = await owed(live)
    other = await live.backend.ask("frontend", promising())
    await live.frontend.answer(other, None, body=LINE)
    ok(await live.backend.act("inform?wait=30", other))
    assert refusal(await live.backend.post("turn/finish")) == (409, "turn_held")
    assert (await live.backend.promise(ask))["status"] == "owed"


async def test_a_waiting_copy_is_handed_the_wake_as_soon_as_the_asking_copy_is_gone(live):
    await owed(live, live.backend.copy("first"))
    waiter = await live.waiting(live.backend.copy("second").get("inbox", wait=60))
    await live.advance(301)
    assert len(ok(await waiter)["wakes"]) == 1
