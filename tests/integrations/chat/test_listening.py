import pytest

from tests.live import DECISION, ok, refusal


async def woken(live):
    seats = {"backend": live.backend, "frontend": live.frontend, "etl": live.etl}
    found = {name: [wake["kind"] for wake in await seat.wakes()] for name, seat in seats.items()}
    return {name: kinds for name, kinds in found.items() if kinds}


async def test_a_mention_wakes_with_the_threads_context_and_the_seat_then_follows_it(live, chat):
    root = chat.say("random", "cto", "The import is slow.")
    for n in range(7):
        chat.say("random", "stranger", f"Detail {n}", root)
    chat.say("random", "cto", f"Can {chat.at('backend')} look?", root)
    await chat.drained()
    [wake] = await live.backend.wakes()
    message, context = wake["message"], wake["context"]
    assert (message["author"], message["text"], wake["ask_id"]) == ("cto", "Can @backend look?", None)
    assert [each["text"] for each in context] == ["The import is slow.", *(f"Detail {n}" for n in range(7))]
    assert context[1]["author"].startswith("@")

    await live.backend.say("Looking.", "random", chat.surface, thread=message["thread"])
    await live.settle()
    reply = chat.messages("random")[-1]
    assert (chat.author(reply), chat.root(reply)) == ("backend", chat.id(root))
    chat.say("random", "stranger", "Me too", root)
    chat.say("random", "designer", "Thanks", root)
    await chat.drained()
    assert await woken(live) == {"backend": ["mention", "reply"]}
    assert len(await live.backend.messages("random", chat.surface, thread=message["thread"])) == 12


async def test_a_seat_uses_only_declared_channels_and_threads_where_it_was_addressed(live, chat):
    root = chat.say("secret", "cto", f"{chat.at('shared')} frontend: psst")
    other = chat.say("secret", "cto", "Not for agents")
    await chat.drained()
    path = f"channels/{chat.surface}/secret/messages"
    ok(await live.frontend.get(path, thread=chat.id(root)))
    for seat, thread in ((live.frontend, ""), (live.frontend, chat.id(other)), (live.backend, chat.id(root))):
        assert refusal(await seat.get(path, thread=thread)) == (403, "forbidden")
        assert refusal(await seat.post(path, text="Hi", thread=thread)) == (403, "forbidden")


@pytest.mark.parametrize(
    ("bot", "prefix", "seat"), [("backend", "", "backend"), ("shared", "frontend: ", "frontend")]
)
async def test_a_direct_message_wakes_and_is_answered_there_privately(live, chat, bot, prefix, seat):
    said = chat.direct("designer", bot, f"{prefix}how is it going?")
    await chat.drained()
    agent = getattr(live, seat)
    [wake] = await agent.wakes("direct_message")
    assert wake["message"]["channel"] == "dm:designer"
    await agent.say("Well.", "dm:designer", chat.surface, thread=wake["message"]["id"])
    ask = await agent.ask("designer", thread=chat.thread(said, "dm:designer"))
    await live.settle()
    assert [chat.root(each) for each in chat.directs("designer")[-2:]] == [chat.id(said)] * 2
    assert refusal(await live.etl.get(f"asks/{ask['id']}")) == (404, "not_found")
    chat.direct("designer", bot, "2", said)
    assert ok(await agent.get(f"asks/{ask['id']}", wait=15))["answer"]["choice"] == "broker"


async def test_one_message_wakes_each_seat_that_it_names_once_even_after_a_catch_up(live, chat):
    chat.say(
        "core", "cto", f"{chat.at('backend')} and {chat.at('shared')} frontend: talk to {chat.at('backend')}"
    )
    await chat.drained()
    await live.restart()
    await chat.connected()
    assert await woken(live) == {"backend": ["mention"], "frontend": ["mention"]}


async def test_edits_system_posts_quotes_code_and_our_own_posts_wake_nobody(live, chat, carded):
    ask, card = await carded(body=f"@etl {chat.at('etl')} @backend answer 1")
    chat.fake.edit(chat.say("core", "cto", "Hello"), f"Hello {chat.at('backend')}")
    chat.fake.announce_join("core", chat.users["ops"])
    chat.say("core", "cto", f"> {chat.at('backend')} said so\nTry `{chat.at('etl')} help`")
    chat.say("core", "backend", f"A note to {chat.at('backend')}")
    chat.say("core", "cto", f"{chat.at('backend')} help", card)
    await live.backend.say("1", surface=chat.surface, thread=chat.id(card))
    await chat.drained()
    await live.restart()
    await chat.connected()
    assert (await woken(live), (await live.backend.read(ask))["status"]) == ({}, "open")


async def test_someone_outside_the_chart_is_told_why_but_not_without_end(live, chat):
    chat.say("core", "stranger", "Just talking")
    for _ in range(15):
        chat.say("core", "stranger", f"{chat.at('backend')} deploy")
    await chat.drained()
    assert ["not in Sayso's chart" in text for text in chat.told("stranger")] == [True] * 10
    assert (await woken(live), chat.by_bots()) == ({}, [])


@pytest.mark.parametrize("with_own_tools", [True, False])
async def test_agents_that_keep_mentioning_each_other_stop_and_a_person_is_told_once(
    live, chat, with_own_tools
):
    root = chat.say("core", "cto", "Sort it out between you.")
    statuses = []
    for speaker, other in [("backend", "etl"), ("etl", "backend")] * 4:
        if with_own_tools:
            chat.say("core", speaker, f"{chat.at(other)} your turn", root)
        else:
            path = f"channels/{chat.surface}/core/messages"
            posted = await getattr(live, speaker).post(path, text=f"@{other} your turn", thread=chat.id(root))
            statuses.append(posted.json().get("code"))
        await chat.drained()
    assert await woken(live) == {"backend": ["mention"] * 3, "etl": ["mention"] * 3}
    assert statuses == ([] if with_own_tools else [None] * 6 + ["hop_limit"] * 2)
    assert len(await live.cto.wakes("notice") + await live.ops.wakes("notice")) == 1

    chat.say("core", "cto", "Carry on.", root)
    chat.say("core", "backend", f"{chat.at('etl')} again", root)
    await chat.drained()
    assert (await woken(live))["etl"][3:] == ["reply", "mention"]


@pytest.mark.parametrize(
    ("said", "choice", "body"),
    [
        ("2", "broker", None),
        ("Broker: we will grow", "broker", "we will grow"),
        ("a database table", "table", None),
        ("{backend} 2", "broker", None),
        ("{backend} answer 2 we will grow", "broker", "we will grow"),
        ("{backend} answer neither, use cron", None, "neither, use cron"),
        ('{backend} answer "table is wrong"', None, "table is wrong"),
        ("{etl} answer 2", "broker", None),
    ],
)
async def test_a_reply_answers_once_and_wakes_once(live, chat, carded, said, choice, body):
    ask, card = await carded()
    chat.say("core", "cto", said.format(backend=chat.at("backend"), etl=chat.at("etl")), card)
    await chat.drained()
    answer = (await live.backend.read(ask))["answer"]
    assert (answer["choice"], answer["body"], answer["via"]) == (choice, body, chat.surface)
    assert (await woken(live), chat.told("cto"), chat.by_bots()) == (
        {"backend": ["answered"]},
        [],
        chat.cards(),
    )


async def test_other_talk_never_answers_even_if_it_is_edited_into_a_choice(live, chat, carded):
    ask, card = await carded()
    talk = [chat.say("core", "cto", text, card) for text in ("2 questions first", "2 - seems risky", "2:30?")]
    chat.say("core", "cto", "2")
    await chat.drained()
    chat.fake.edit(talk[0], "2")
    await live.restart()
    await chat.connected()
    assert ((await live.backend.read(ask))["status"], await woken(live)) == (
        "open",
        {"backend": ["reply"] * 3},
    )


async def test_a_reply_that_fits_two_cards_or_came_before_the_card_answers_nothing(live, chat, carded):
    root = chat.say("core", "cto", "Thoughts?")
    chat.say("core", "cto", "1", root)
    for _ in range(2):
        await carded(thread=chat.thread(root))
        await live.restart()
        await chat.connected()
    chat.say("core", "cto", "2", root)
    await chat.drained()
    assert ["fits ask-2, ask-1" in text for text in chat.told("cto")] == [True]
    chat.say("core", "cto", f"{chat.at('backend')} answer ask-1 2", root)
    chat.say("core", "cto", "1", root)
    await chat.drained()
    assert [ask["answer"]["choice"] for ask in ok(await live.cto.get("asks"))["asks"]] == ["table", "broker"]


async def test_a_reply_that_beats_the_result_of_the_cards_post_still_answers(live, chat):
    chat.fake.drop_reply(chat.POST)
    ask = await live.backend.ask()
    await live.settle()
    chat.say("core", "cto", "2", chat.cards()[0])
    assert ok(await live.backend.get(f"asks/{ask['id']}", wait=15))["status"] == "answered"


async def test_assigning_declining_and_taking_back(live, chat, carded):
    ask, card = await carded()
    chat.say("core", "cto", f"{chat.at('backend')} assign {chat.at('designer')} you know queues", card)
    chat.say("core", "designer", "1", card)
    chat.say("core", "designer", "take back", card)
    await chat.drained()
    assert (await live.backend.read(ask))["replaced_by"] == "ask-2"
    chat.direct("designer", "shared", "decline: too vague")
    await chat.drained()
    assert (await live.backend.read({"id": "ask-2"}))["ending"]["body"] == "too vague"
    assert "ask-2 is declined" in chat.text(chat.directs("designer")[-1])


async def test_three_bots_hear_one_command_and_one_replies(live, chat):
    await live.backend.ask(decision=DECISION | {"question": "Seen?"})
    expected = {"help": "take back", "asks": "Seen?", "route web/a.ts": "frontend owns web/a.ts"}
    for command in expected:
        chat.say("data", "cto", f"{chat.at('etl')} {command}")
    chat.say("data", "cto", f"{chat.at('shared')} anyone there?")
    await chat.drained()
    replies = sorted(chat.by_bots("data"), key=chat.author)
    assert [chat.author(each) for each in replies] == ["etl", "etl", "etl", "shared"]
    assert all(
        text in chat.text(each) for text, each in zip([*expected.values(), "frontend:"], replies, strict=True)
    )
    assert await woken(live) == {}


async def test_talk_that_starts_like_a_command_is_for_the_agent(live, chat, carded):
    ask, _ = await carded()
    talk = [
        "help me with this",
        "answer the customer today",
        "decline their invitation",
        "assign this to someone",
    ]
    for text in talk:
        chat.say("core", "cto", f"{chat.at('backend')} {text}")
    await chat.drained()
    assert ((await live.backend.read(ask))["status"], await woken(live)) == (
        "open",
        {"backend": ["mention"] * 4},
    )


async def test_words_for_another_agent_or_about_something_else_touch_no_ask(live, chat, carded):
    ask, card = await carded()
    escalation = await live.backend.ask("human")
    await live.settle()
    for text in ("answer please", "answer 2 of the tickets", "undo"):
        chat.direct("cto", "etl", text)
    for text in (f"{chat.at('etl')} 2", f"{chat.at('backend')} answer me this: how big is it?"):
        chat.say("core", "cto", text, card)
    chat.direct("cto", "backend", "Answer coming tomorrow", chat.cards(chat.directs("cto"))[0])
    chat.direct("cto", "etl", "decline")
    await chat.drained()
    assert [(await live.backend.read(each))["status"] for each in (ask, escalation)] == ["open", "open"]
    assert len((await woken(live))["etl"]) == 5


async def test_a_message_that_is_heard_late_answers_nothing_asked_after_it(live, chat):
    chat.fake.silence_sockets()
    chat.direct("cto", "backend", "answer 2")
    live.ahead += 60
    ask = await live.backend.ask()
    await live.restart()
    await chat.connected()
    assert ((await live.backend.read(ask))["status"], len(chat.told("cto"))) == ("open", 1)


async def test_a_bot_that_joins_a_channel_does_not_act_on_its_old_talk(live, chat):
    chat.fake.add_channel("later", [chat.users["cto"]])
    chat.say("later", "cto", f"{chat.at('backend')} drop the database")
    await live.advance(2000)
    chat.fake.join("later", chat.users["backend"])
    await live.advance(2000)
    assert await woken(live) == {}


async def test_a_choice_goes_to_the_question_put_again_and_later_to_the_agent(live, chat, carded):
    _, card = await carded()
    for text in ("2", "take back", "1", "2"):
        chat.say("core", "cto", text, card)
    await chat.drained()
    assert (await live.backend.read({"id": "ask-2"}))["answer"]["choice"] == "table"
    assert ["already answered" in text for text in chat.told("cto")] == [True]
    await live.backend.say("How many replicas?", surface=chat.surface, thread=chat.id(card))
    await chat.drained()
    chat.say("core", "cto", "2", card)
    await chat.drained()
    assert (await woken(live))["backend"][-1] == "reply"


@pytest.mark.parametrize("text", ["{designer} {backend}: look", "_{backend} look_", "{backend}お願いします"])
async def test_a_mention_is_found_however_it_is_set_about(live, chat, text):
    chat.say("core", "cto", text.format(designer=chat.at("designer"), backend=chat.at("backend")))
    await chat.drained()
    assert await woken(live) == {"backend": ["mention"]}


async def test_an_agents_progress_notes_raise_no_alarm(live, chat):
    root = chat.say("core", "cto", f"{chat.at('backend')} {chat.at('etl')} status?")
    await chat.drained()
    for step in range(8):
        chat.say("core", "backend", f"Step {step}", root)
    await chat.drained()
    assert await live.cto.wakes() == []
