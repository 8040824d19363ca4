import sqlite3

import pytest
from sqlalchemy import text

from sayso_core.storage.sessions import _Sqlite
from tests.live import eventually, ok, promising, refusal

LINE = 'ask-1: cto chose "A database table"'


@pytest.fixture
def owed(live, chat):
    async def owed(asker=None):
        ask = await live.cto.answer(await (asker or live.backend).ask(decision=promising(chat.surface)))
        await live.settle()
        return ask

    return owed


def outcomes(chat):
    return [each for each in chat.messages() if "ask-1: cto" in chat.text(each)]


async def status(live, ask):
    return (await live.backend.promise(ask))["status"]


@pytest.mark.parametrize("fault", ["drop_reply", "fail_after_write", "fail"])
async def test_a_send_with_an_unknown_result_is_posted_once(live, chat, fault):
    chat.fake.dedupe_seconds = 0
    getattr(chat.fake, fault)(chat.POST)
    ask = await live.backend.ask(decision=promising(chat.surface))
    await live.advance(11)
    await live.cto.answer(ask)
    getattr(chat.fake, fault)(chat.POST)
    ok(await live.backend.act("inform", ask))
    await live.settle()
    for n in range(70):
        chat.say("core", "stranger", f"Talk that fills the first pages, {n}")
    await live.advance(11)
    assert (len(chat.cards()), len(outcomes(chat)), await status(live, ask)) == (1, 1, "delivered")
    assert not chat.is_live(chat.cards()[0])


async def test_nothing_is_sent_again_before_it_has_settled_or_after_a_failed_look(live, chat):
    before = chat.fake.count(chat.POST)
    chat.fake.land_late(chat.POST)
    await live.backend.ask()
    await live.advance(5)
    chat.fake.fail(chat.READ, times=None)
    await live.advance(100)
    chat.fake.land()
    chat.fake.heal()
    await live.advance(100)
    assert (len(chat.messages()), chat.fake.count(chat.POST) - before) == (1, 1)


async def test_a_commit_that_only_seems_to_fail_causes_no_second_post(live, chat, monkeypatch):
    chat.fake.dedupe_seconds = 0
    commit = _Sqlite.commit

    def seem_to_fail(session, *news):
        done = session.rows(text("SELECT 1 FROM outbox WHERE state = 'done' AND ask_id = 1"), {})
        commit(session, *news)
        if done:
            monkeypatch.undo()
            raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr(_Sqlite, "commit", seem_to_fail)
    await live.backend.ask()
    await eventually(lambda: _Sqlite.commit is commit)
    await live.advance(100)
    await live.advance(100)
    assert len(chat.cards()) == 1


async def test_a_post_that_hangs_and_a_rate_limit_delay_no_other(live, chat):
    chat.fake.hang(chat.POST, when=lambda call: "Stuck" in str(call.params))
    chat.fake.rate_limit(chat.POST, 60, when=lambda call: "Limited" in str(call.params))
    await live.backend.say("Limited", "data", chat.surface)
    await live.backend.ask(decision=None, body="Stuck")
    await live.backend.ask(decision=None, body="Flowing")
    assert "Flowing" in chat.text((await eventually(chat.messages))[0])
    chat.fake.heal()
    await live.advance(50)
    assert chat.messages("data") == []
    await live.advance(11)
    assert (len(chat.messages()), len(chat.messages("data"))) == (2, 1)


async def test_false_deliveries_leave_the_promise_owed_and_the_agents_own_post_keeps_it(
    live, chat, owed, carded
):
    early = chat.say("core", "backend", LINE)
    ask = await owed()
    chat.say("data", "backend", LINE)
    chat.say("core", "backend", LINE, early)
    for other in ("cto", "shared", "etl"):
        chat.say("core", other, LINE)
    await carded(decision=None, body=LINE)
    await chat.drained()
    assert refusal(await live.backend.post("turn/finish")) == (409, "turn_held")

    chat.say("core", "backend", f"Done. {LINE}")
    await chat.drained()
    assert await status(live, ask) == "delivered"
    before = chat.messages()
    ok(await live.backend.act("inform", ask))
    await live.settle()
    assert chat.messages() == before


@pytest.mark.parametrize("looking", ["finish", "grace"])
async def test_an_own_post_whose_event_was_lost_is_found_before_holding_or_stepping_in(
    live, chat, owed, looking
):
    ask = await owed()
    chat.fake.silence_sockets()
    chat.say("core", "backend", LINE)
    await (live.backend.post("turn/finish") if looking == "finish" else live.advance(601))
    promise = await live.backend.promise(ask)
    assert (len(outcomes(chat)), promise["status"], promise["kept_by"]) == (1, "delivered", "agent")


async def test_inform_after_an_own_post_adds_nothing_while_the_bot_is_down(live, chat, owed):
    ask = await owed()
    chat.fake.refuse_connections(1000)
    chat.fake.cut_sockets()
    await eventually(lambda: live.sayso.connections.troubles()[f"{chat.surface}:backend"])
    chat.say("core", "backend", LINE)
    promise = ok(await live.backend.act("inform?wait=30", ask))["promise"]
    await live.settle()
    assert (len(outcomes(chat)), promise["status"]) == (1, "delivered")


async def test_a_seat_behind_the_shared_bot_is_labelled_and_keeps_its_promise(live, chat, owed):
    ask = await owed(live.frontend)
    assert ok(await live.frontend.act("inform?wait=30", ask))["promise"]["status"] == "delivered"
    assert chat.author(outcomes(chat)[0]) == "shared"
    read = (await live.backend.messages(surface=chat.surface))[-1]
    assert (read["author"], read["text"].startswith("[frontend]")) == ("frontend", True)


async def test_an_outcome_is_proved_though_the_service_rewrites_it_and_its_clock_is_behind(live, chat):
    chat.fake.clock_skew = -120
    ask = await live.backend.ask(decision=promising(chat.surface))
    await live.cto.answer(ask, None, body="See https://example.com/?a=1&b=<2> &amp; *this* \\* @ops")
    assert ok(await live.backend.act("inform?wait=30", ask))["promise"]["status"] == "delivered"


@pytest.mark.parametrize(("harm", "remedy"), [("archive", "Unarchive"), ("leave", "the bot")])
async def test_a_refused_post_fails_the_promise_says_why_once_and_is_kept_when_fixed(
    live, chat, owed, harm, remedy
):
    ask, bot = await owed(), chat.users["backend"]
    chat.fake.archive("core") if harm == "archive" else chat.fake.leave("core", bot)
    promise = ok(await live.backend.act("inform?wait=30", ask))["promise"]
    assert (promise["status"], remedy in promise["reason"]) == ("failed", True)
    ok(await live.backend.post("turn/finish"))
    await live.settle()
    tries = chat.fake.count(chat.POST)
    await live.advance(2)
    assert chat.fake.count(chat.POST) == tries
    await live.advance(700)
    assert len(await live.backend.wakes("promise_failed")) == 1
    assert sum("outcome of ask-1" in wake["text"] for wake in await live.ops.wakes()) == 1

    chat.fake.unarchive("core") if harm == "archive" else chat.fake.join("core", bot)
    await live.advance(301)
    assert (len(outcomes(chat)), await status(live, ask)) == (1, "delivered")


async def test_an_outcome_in_an_ordinary_post_is_not_held_up_behind_other_talk(live, chat, owed):
    ask = await owed()
    chat.fake.archive("core")
    for words in ("Working on it", LINE):
        await live.backend.say(words, surface=chat.surface)
    await live.settle()
    assert await status(live, ask) == "failed"


async def test_a_throttled_read_back_stays_sent_releases_the_turn_in_time_and_never_posts_again(
    live, chat, owed
):
    ask = await owed()
    chat.fake.rate_limit(chat.READ, 1000)
    ok(await live.backend.act("inform", ask))
    await live.settle()
    assert refusal(await live.backend.post("turn/finish")) == (409, "turn_held")
    await live.advance(601)
    ok(await live.backend.post("turn/finish"))
    promise = await live.backend.promise(ask)
    assert (promise["status"], "not verified" in promise["reason"]) == ("sent", True)
    await live.advance(400)
    assert (len(outcomes(chat)), await status(live, ask)) == (1, "delivered")


@pytest.mark.parametrize(("through", "expected"), [("inform", []), ("post", ["ask-1", "Correction"])])
async def test_an_outcome_taken_back_while_queued_is_dropped_or_corrected(
    live, chat, owed, through, expected
):
    ask = await owed()
    chat.fake.rate_limit(chat.POST, 30)
    await (
        live.backend.act("inform", ask)
        if through == "inform"
        else live.backend.say(LINE, surface=chat.surface)
    )
    await live.settle()
    ok(await live.cto.act("take-back", ask))
    await live.advance(31)
    assert [chat.text(each).split(":")[0] for each in chat.messages() if each not in chat.cards()] == expected


async def test_a_name_that_passes_to_a_new_channel_is_followed(live, chat, owed):
    chat.fake.rename("core", "core-old")
    chat.fake.add_channel("core", chat.members)
    await live.advance(601)
    ok(await live.backend.act("inform?wait=30", await owed()))
    assert (len(outcomes(chat)), chat.messages("core-old")) == (1, [])


async def test_an_agent_hears_when_its_post_cannot_be_made(live, chat):
    gone = chat.id(chat.say("data", "cto", "In another channel"))
    await live.backend.say("Hello", surface=chat.surface, thread=gone)
    await live.settle()
    assert "could not be made" in (await live.backend.wakes("notice"))[0]["text"]


async def test_long_silence_brings_a_bounded_number_of_reminders(live, chat, carded):
    ask, card = await carded(remind_every="1d")
    for _ in range(5):
        await live.advance(86_401)
    assert sum("is waiting for your answer" in chat.text(each) for each in chat.directs("cto")) == 3
    await chat.choose(card, 1, "cto")
    assert ok(await live.backend.get(f"asks/{ask['id']}", wait=15))["status"] == "answered"
