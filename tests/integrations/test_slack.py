import asyncio
import json

import pytest

from tests.fakes.slack import FakeSlack
from tests.live import DECISION, eventually, ok, promising, refusal
from tests.services import filled_with, on_slack

LINE = 'ask-1: cto chose "A database table"'


@pytest.fixture
def slack():
    with FakeSlack() as fake:
        yield fake


@pytest.fixture
async def live(slack, start):
    live = await start(on_slack(slack))
    for person in ("cto", "ops", "designer"):
        await live.token(person)
    await eventually(lambda: all(map(slack.connected, slack.bots.values())))
    await live.settle()
    return live


def cards(messages):
    return [message for message in messages if message.get("blocks")]


def outcomes(slack):
    return [message for message in slack.messages("core") if "ask-1: cto" in message["text"]]


async def press(slack, card, number, person):
    return await asyncio.to_thread(slack.press, card, slack.buttons(card)[number - 1], slack.people[person])


async def carded(live, slack, asker=None, **request):
    ask = await (asker or live.backend).ask(**request)
    await live.settle()
    return ask, cards(slack.messages("core"))[-1]


async def owed(live, asker=None):
    ask = await live.cto.answer(await (asker or live.backend).ask(decision=promising("slack")))
    await live.settle()
    return ask


async def test_the_loop(live, slack):
    ask, card = await carded(live, slack, decision=promising("slack"))
    assert card["user"] == slack.bots["backend"].user_id
    assert slack.pings(card) == {slack.people["cto"]}
    waiter = await live.waiting(live.backend.get("asks/ask-1", wait=30))
    assert (await press(slack, card, 1, "cto")).acked.is_set()
    assert ok(await waiter)["answer"]["via"] == "slack"
    assert refusal(await live.backend.post("turn/finish")) == (409, "turn_held")

    promise = ok(await live.backend.act("inform?wait=30", ask, text="On it."))["promise"]
    await live.settle()
    card, outcome = slack.messages("core")
    assert (outcome["user"], outcome["text"].split("\n")[0]) == (slack.bots["backend"].user_id, LINE)
    assert promise["status"] == "delivered"
    assert promise["url"].endswith(outcome["ts"].replace(".", ""))
    assert slack.buttons(card) == []
    assert "Delivered to #core" in json.dumps(card["blocks"])
    ok(await live.backend.post("turn/finish"))


async def test_an_old_card_answers_after_a_restart(live, slack):
    ask, card = await carded(live, slack)
    await live.restart()
    await eventually(lambda: ready(live))
    await press(slack, card, 2, "cto")
    assert (await live.backend.read(ask))["answer"]["choice"] == "broker"


async def ready(live):
    return (await live.http.get("/readyz")).status_code == 200


async def test_two_presses_and_a_replay_make_one_answer_and_the_loser_is_told(live, slack):
    ask, card = await carded(live, slack)
    presses = await asyncio.gather(press(slack, card, 1, "cto"), press(slack, card, 2, "cto"))
    won = ["table", "broker"].index((await live.backend.read(ask))["answer"]["choice"])
    assert (await asyncio.to_thread(slack.replay, presses[won])).acked.is_set()
    [told] = await eventually(lambda: slack.ephemerals)
    assert "already answered by cto" in told["text"]
    assert len(await live.backend.wakes()) == 1


@pytest.mark.parametrize(
    ("person", "why"), [("designer", "Only cto may"), ("stranger", "not in Sayso's chart")]
)
async def test_a_bystanders_press_is_refused_privately(live, slack, person, why):
    ask, card = await carded(live, slack)
    await press(slack, card, 1, person)
    [told] = await eventually(lambda: slack.ephemerals)
    assert (told["user"], why in told["text"]) == (slack.people[person], True)
    assert (await live.backend.read(ask))["status"] == "open"


async def test_a_card_goes_directly_if_the_person_is_not_in_the_channel_or_the_post_fails(live, slack):
    await live.backend.ask("ops")
    await live.settle()
    slack.archive("core")
    await live.backend.ask("cto")
    await live.settle()
    assert slack.messages("core") == []
    assert [len(cards(slack.direct_messages(slack.people[name]))) for name in ("ops", "cto")] == [1, 1]


async def test_each_maintainer_gets_an_escalation_and_every_copy_shows_the_result(live, slack):
    await live.backend.ask(None, need="infra/a")
    await live.settle()
    await press(slack, cards(slack.direct_messages(slack.people["ops"]))[0], 1, "ops")
    await live.settle()
    for name in ("cto", "ops"):
        [card] = cards(slack.direct_messages(slack.people[name]))
        assert (slack.buttons(card), "ops chose" in json.dumps(card["blocks"])) == ([], True)


async def test_a_card_lands_under_the_true_root(live, slack):
    root = slack.say("core", slack.people["cto"], "Thoughts?")
    reply = slack.say("core", slack.people["cto"], "More", root["ts"])
    _, card = await carded(live, slack, thread={"surface": "slack", "channel": "core", "id": reply["ts"]})
    assert card["thread_ts"] == root["ts"]


async def test_an_ask_from_an_undeclared_channel_is_for_its_parties_and_the_maintainers(live, slack):
    thread = {
        "surface": "slack",
        "channel": "secret",
        "id": slack.say("secret", slack.people["cto"], "Psst")["ts"],
    }
    await live.designer.answer(await live.backend.ask("designer", thread=thread))
    await live.settle()
    for seat, sees in ((live.backend, 1), (live.designer, 1), (live.ops, 1), (live.frontend, 0)):
        assert [len(ok(await seat.get(listed))[listed]) for listed in ("asks", "notes")] == [sees, sees]
        statuses = {(await seat.get(path)).status_code for path in ("asks/1", "asks/1/events", "items/1")}
        assert statuses == {200 if sees else 404}
    assert await live.frontend.messages() == slack.messages("core") == []
    assert refusal(await live.backend.get("channels/slack/secret/messages")) == (403, "forbidden")


@pytest.mark.parametrize("fault", ["drop_reply", "fail_after_write", "fail"])
async def test_a_send_with_an_unknown_result_is_posted_once(live, slack, fault):
    getattr(slack, fault)("chat.postMessage")
    ask = await live.backend.ask(decision=promising("slack"))
    await live.advance(11)
    await live.cto.answer(ask)
    getattr(slack, fault)("chat.postMessage")
    ok(await live.backend.act("inform", ask))
    await live.settle()
    for n in range(12):
        slack.say("core", slack.people["cto"], f"Talk that fills the first pages, {n}")
    await live.advance(11)
    assert (len(cards(slack.messages("core"))), len(outcomes(slack))) == (1, 1)
    assert slack.buttons(slack.messages("core")[0]) == []
    assert (await live.backend.promise(ask))["status"] == "delivered"


async def test_nothing_is_sent_again_before_it_has_settled_or_after_a_failed_look(live, slack):
    slack.land_late("chat.postMessage")
    await live.backend.ask()
    await live.advance(5)
    slack.fail("conversations.history", times=None)
    await live.advance(100)
    slack.land()
    slack.heal()
    await live.advance(100)
    assert len(slack.messages("core")) == 1
    assert sum("blocks" in call.params for call in slack.calls if call.name == "chat.postMessage") == 1


async def test_a_post_that_hangs_and_a_rate_limit_delay_no_other(live, slack):
    slack.hang("chat.postMessage", when=lambda call: "Stuck" in call.params["text"])
    slack.rate_limit("chat.postMessage", 60, when=lambda call: "Limited" in call.params["text"])
    await live.backend.say("Limited", "data", "slack")
    await live.backend.ask(decision=None, body="Stuck")
    await live.backend.ask(decision=None, body="Flowing")
    assert "Flowing" in (await eventually(lambda: slack.messages("core")))[0]["text"]
    slack.heal()
    await live.advance(50)
    assert slack.messages("data") == []
    await live.advance(11)
    assert (len(slack.messages("core")), len(slack.messages("data"))) == (2, 1)


async def test_false_deliveries_leave_the_promise_owed_and_the_agents_own_post_keeps_it(live, slack):
    bot = slack.bots["backend"].user_id
    early = slack.say("core", bot, LINE)
    ask = await owed(live)
    slack.say("data", bot, LINE)
    slack.say("core", bot, LINE, early["ts"])
    slack.say("core", slack.people["cto"], LINE)
    slack.say("core", slack.bots["shared"].user_id, LINE)
    await carded(live, slack, decision=None, body=LINE)
    assert refusal(await live.backend.post("turn/finish")) == (409, "turn_held")

    slack.say("core", bot, f"Done. {LINE}")
    ok(await live.backend.post("turn/finish"))
    assert (await live.backend.promise(ask))["status"] == "delivered"


async def test_sayso_looks_once_more_before_it_steps_in(live, slack):
    ask = await owed(live)
    slack.say("core", slack.bots["backend"].user_id, LINE)
    await live.advance(601)
    assert (len(outcomes(slack)), (await live.backend.promise(ask))["kept_by"]) == (1, "agent")


async def test_a_seat_behind_the_shared_bot_is_labelled_and_keeps_its_promise(live, slack):
    ask = await owed(live, live.frontend)
    assert ok(await live.frontend.act("inform?wait=30", ask))["promise"]["status"] == "delivered"
    assert outcomes(slack)[0]["text"].startswith("[frontend]")
    assert (await live.frontend.messages(surface="slack"))[-1]["author"] == "frontend"


async def test_an_outcome_is_proved_though_slack_rewrites_it_and_its_clock_is_behind(live, slack):
    slack.clock_skew = -120
    ask = await live.backend.ask(decision=promising("slack"))
    await live.cto.answer(ask, None, body="See https://example.com/?a=1&b=<2> &amp; *this*")
    assert ok(await live.backend.act("inform?wait=30", ask))["promise"]["status"] == "delivered"


async def test_a_refused_post_fails_the_promise_says_why_once_and_is_kept_when_fixed(live, slack):
    ask = await owed(live)
    slack.leave("core", slack.bots["backend"].user_id)
    promise = ok(await live.backend.act("inform?wait=30", ask))["promise"]
    assert (promise["status"], "/invite" in promise["reason"]) == ("failed", True)
    ok(await live.backend.post("turn/finish"))
    await live.settle()
    tries = slack.count("chat.postMessage")
    await live.advance(2)
    assert slack.count("chat.postMessage") == tries
    await live.advance(700)
    assert len(await live.backend.wakes("promise_failed")) == len(await live.ops.wakes("notice")) == 1

    slack.join("core", slack.bots["backend"].user_id)
    await live.advance(301)
    assert (len(outcomes(slack)), (await live.backend.promise(ask))["status"]) == (1, "delivered")


async def test_a_throttled_read_back_stays_sent_releases_the_turn_in_time_and_never_posts_again(live, slack):
    ask = await owed(live)
    slack.rate_limit("conversations.history", 1000)
    ok(await live.backend.act("inform", ask))
    await live.settle()
    assert refusal(await live.backend.post("turn/finish")) == (409, "turn_held")
    await live.advance(601)
    ok(await live.backend.post("turn/finish"))
    promise = await live.backend.promise(ask)
    assert (promise["status"], "not verified" in promise["reason"]) == ("sent", True)
    await live.advance(400)
    assert (len(outcomes(slack)), (await live.backend.promise(ask))["status"]) == (1, "delivered")


async def test_an_outcome_that_is_taken_back_while_queued_is_never_posted(live, slack):
    ask = await owed(live)
    slack.rate_limit("chat.postMessage", 30)
    ok(await live.backend.act("inform", ask))
    await live.settle()
    ok(await live.cto.act("take-back", ask))
    await live.advance(31)
    assert slack.messages("core") == cards(slack.messages("core"))


@pytest.mark.parametrize("text", ["&<", "😀", "<!channel> @here <@U1> <!subteam^S1> *`"])
async def test_the_longest_card_fits_and_pings_only_the_person_asked(live, slack, text):
    request = filled_with(text)
    request["decision"]["inform"] = {"surface": "slack", "channel": "core"}
    ask, card = await carded(live, slack, **request)
    assert slack.pings(card) == {slack.people["cto"]}
    assert len({button["text"]["text"] for button in slack.buttons(card)}) == 6
    await live.cto.answer(ask, "o5", body=request["body"])
    promise = ok(await live.backend.act("inform?wait=30", ask, text=request["body"][:4000]))["promise"]
    await live.settle()
    card, outcome = slack.messages("core")
    assert (promise["status"], slack.buttons(card)) == ("delivered", [])
    assert slack.pings(card) == slack.pings(outcome) == set()


async def test_a_person_is_told_in_chat_of_a_token_made_in_their_name(live, slack):
    [told] = slack.direct_messages(slack.people["cto"])
    assert "token was made in your name" in told["text"]
    assert await live.token("cto") not in told["text"]


async def test_a_reload_drops_a_bot_and_one_bad_token_stops_no_other(live, slack):
    await live.rewrite(live.chart_path.read_text().replace(slack.bots["shared"].app_token, "xapp-wrong"))
    reply = await live.http.get("/readyz")
    assert (reply.status_code, reply.json()["connections"]) == (
        503,
        {"slack:backend": True, "slack:shared": False},
    )
    ask, card = await carded(live, slack, decision=DECISION)
    await press(slack, card, 1, "cto")
    assert (await live.backend.read(ask))["status"] == "answered"
