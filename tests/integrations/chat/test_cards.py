import asyncio
import ssl

import pytest
import trustme

from tests.chats import Mattermost, MattermostButtons, Slack
from tests.live import eventually, ok, promising, refusal
from tests.services import filled_with

every_way = pytest.mark.parametrize("service", [Slack, Mattermost, MattermostButtons])
with_dialogs = pytest.mark.parametrize("service", [Slack, MattermostButtons])


async def ended(live, ask):
    return ok(await live.backend.get(f"asks/{ask['id']}", wait=15))


async def go_round_the_loop(live, chat):
    ask = await live.backend.ask(decision=promising(chat.surface))
    await live.settle()
    [card] = chat.cards()
    assert (chat.author(card), chat.pings(card), chat.is_live(card)) == ("backend", {"cto"}, True)
    await chat.choose(card, 1, "cto")
    assert (await ended(live, ask))["answer"]["via"] == chat.surface
    await live.settle()
    assert not chat.is_live(chat.cards()[0])

    promise = ok(await live.backend.act("inform?wait=30", ask, text="On it."))["promise"]
    await live.settle()
    card, outcome = chat.messages()
    assert (chat.author(outcome), promise["status"]) == ("backend", "delivered")
    assert chat.text(outcome).startswith('ask-1: cto chose "A database table"')
    assert promise["url"].endswith(chat.id(outcome).replace(".", ""))
    assert "Delivered to" in chat.text(card)
    assert ok(await live.backend.post("turn/finish"))["wakes"] == []


@every_way
async def test_the_loop_takes_at_most_six_calls(live, chat):
    chat.fake.page_size = 200
    await chat.drained()
    before = len(chat.fake.calls)
    await go_round_the_loop(live, chat)
    calls = [call.name for call in chat.fake.calls[before:] if "reaction" not in call.name]
    assert len(calls) <= 6, calls


async def test_the_loop_over_tls(service, start, tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    with service.Fake(tls=context) as fake:
        chat = service(fake)
        live = await start(chat.chart())
        await eventually(lambda: all("reached" in why for why in live.sayso.connections.troubles().values()))
        assert fake.calls == []
        authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        await live.restart()
        await chat.join(live)
        await go_round_the_loop(live, chat)
        await live.stop()


@every_way
async def test_an_old_card_answers_after_a_restart(live, chat, carded):
    options = [{"id": name, "label": name} for name in ("roll-back", "keep_v2")]
    ask, card = await carded(decision={"question": "Now what?", "options": options, "role": "approver"})
    await live.restart()
    await chat.connected()
    await chat.choose(card, 2, "cto")
    assert (await ended(live, ask))["answer"]["choice"] == "keep_v2"
    await live.settle()
    assert "cto chose" in chat.text(chat.cards()[0])


@with_dialogs
async def test_two_presses_and_a_replay_make_one_answer_and_the_loser_is_told(live, chat, carded):
    ask, card = await carded()
    chat.fake.hang("patch_post")  # Both presses must find their buttons.
    presses = await asyncio.gather(chat.choose(card, 1, "cto"), chat.choose(card, 2, "cto"))
    won = ["table", "broker"].index((await ended(live, ask))["answer"]["choice"])
    await asyncio.to_thread(chat.fake.replay, presses[won])
    chat.fake.heal()
    await eventually(lambda: chat.told("cto"))
    await chat.drained()
    assert ["already answered by cto" in text for text in chat.told("cto")] == [True]
    assert len(await live.backend.wakes()) == 1


@every_way
@pytest.mark.parametrize(("who", "why"), [("designer", "Only cto may"), ("stranger", "not in Sayso's chart")])
async def test_a_bystander_is_refused_privately_by_press_and_by_reply(live, chat, carded, who, why):
    ask, card = await carded()
    await chat.choose(card, 1, who)
    chat.say("core", who, "2", card)
    await eventually(lambda: len(chat.told(who)) == 2)
    await chat.drained()
    assert [why in text for text in chat.told(who)] == [True, True]
    assert ((await live.backend.read(ask))["status"], chat.by_bots()) == ("open", chat.cards())
    assert await live.backend.wakes() == []


@with_dialogs
@pytest.mark.parametrize(
    ("button", "values", "expected"),
    [
        ("Reason", {"choice": "broker", "body": "We will grow."}, ("answered", "cto", "We will grow.")),
        ("Reason", {"body": "Neither."}, ("answered", "cto", "Neither.")),
        ("Decline", {"body": "Not mine."}, ("declined", "cto", "Not mine.")),
        ("Reassign", {"to": "designer"}, ("open", "designer", None)),
    ],
)
async def test_a_dialog_does_the_rest(live, chat, carded, button, values, expected):
    ask, card = await carded()
    await chat.press(card, button, "cto")
    assert not await chat.fill_in("cto", **values)
    now = await live.backend.read(ask)
    assert (now["status"], now["asked"], (now["answer"] or now["ending"] or {}).get("body")) == expected
    assert (now["answer"] or {}).get("choice") == values.get("choice")


@with_dialogs
async def test_a_dialog_shows_a_refusal_and_opens_for_nobody_else(live, chat, carded):
    ask, card = await carded(decision=None, body="Why?")
    await chat.press(card, "Answer", "designer")
    assert "Only cto may" in (await eventually(lambda: chat.told("designer")))[0]
    await chat.press(card, "Answer", "cto")
    ok(await live.backend.act("withdraw", ask))
    assert "already withdrawn" in await chat.fill_in("cto", body="Because.")


async def test_a_card_goes_directly_if_the_person_is_not_in_the_channel_or_the_post_fails(live, chat):
    await live.backend.ask("ops")
    await live.settle()
    chat.fake.archive("core")
    await live.backend.ask("cto")
    await live.settle()
    assert chat.messages() == []
    assert [len(chat.cards(chat.directs(name))) for name in ("ops", "cto")] == [1, 1]


@every_way
async def test_each_maintainer_gets_an_escalation_and_every_copy_shows_the_result(live, chat):
    ask = await live.backend.ask(None, need="infra/a")
    await live.settle()
    await chat.choose(chat.cards(chat.directs("ops"))[0], 1, "ops")
    await ended(live, ask)
    await live.settle()
    for name in ("cto", "ops"):
        [card] = chat.cards(chat.directs(name))
        assert (chat.is_live(card), "ops chose" in chat.text(card)) == (False, True)


async def test_a_card_lands_under_the_true_root(live, chat, carded):
    root = chat.say("core", "cto", "Thoughts?")
    ask, card = await carded(thread=chat.thread(chat.say("core", "cto", "More", root)))
    assert chat.root(card) == ask["thread"]["id"] == chat.id(root)
    elsewhere = chat.thread(chat.say("secret", "cto", "Psst"))
    assert refusal(await live.backend.post("asks", ask="cto", body="?", thread=elsewhere)) == (422, "invalid")


async def test_an_ask_from_a_private_channel_stays_there_and_with_its_parties(live, chat):
    root = chat.say("secret", "designer", f"{chat.at('backend')} psst")
    await chat.drained()
    ask = await live.backend.ask("designer", promising(chat.surface), thread=chat.thread(root, "secret"))
    await live.designer.answer(ask)
    await live.advance(601)
    assert [chat.root(card) for card in chat.cards(chat.messages("secret"))] == [chat.id(root)]
    for seat, sees in ((live.backend, 1), (live.designer, 1), (live.ops, 1), (live.frontend, 0)):
        assert [len(ok(await seat.get(listed))[listed]) for listed in ("asks", "notes")] == [sees, sees]
        statuses = {(await seat.get(path)).status_code for path in ("asks/1", "asks/1/events", "items/1")}
        assert statuses == {200 if sees else 404}
    assert await live.frontend.messages() == []
    assert ["queue" in chat.text(outcome) for outcome in chat.messages()] == [False]


@every_way
@pytest.mark.parametrize(
    "text", ["&<", "😀", "<!channel> @here @designer &#64;all \\@all <!subteam^S1> *`\n"]
)
async def test_the_longest_card_fits_and_pings_only_the_person_asked(live, chat, carded, text):
    request = filled_with(text)
    request["decision"]["inform"] = {"surface": chat.surface, "channel": "core"}
    ask, card = await carded(**request)
    assert chat.pings(card) == {"cto"}
    labels = [chat.label(button) for button in chat.fake.buttons(card)]
    assert len(set(labels)) == len(labels)
    await live.cto.answer(ask, "o5", body=request["body"])
    promise = ok(await live.backend.act("inform?wait=30", ask, text=request["body"][:4000]))["promise"]
    await live.settle()
    card, outcome = chat.messages()
    assert (promise["status"], chat.is_live(card)) == ("delivered", False)
    assert chat.pings(card) == chat.pings(outcome) == set()


async def test_a_person_is_told_in_chat_of_a_token_made_in_their_name(live, chat):
    [told] = map(chat.text, chat.directs("cto"))
    assert ("token was made in your name" in told, await live.token("cto") in told) == (True, False)


@pytest.mark.parametrize("service", [Slack])
async def test_the_home_tab_shows_what_is_asked_of_me_and_lets_me_answer_and_take_it_back(live, chat):
    async def home(who, showing):
        await eventually(lambda: showing in str(chat.fake.home(chat.bots["shared"], chat.users[who])))
        return chat.fake.home(chat.bots["shared"], chat.users[who])

    for _ in range(12):
        ask = await live.backend.ask()
    for who in ("cto", "designer", "stranger"):
        await asyncio.to_thread(chat.fake.open_home, chat.bots["shared"], chat.users[who])
    await home("designer", "Nothing needs your say-so")
    await home("stranger", "not in Sayso's chart")
    await chat.choose(await home("cto", "ask-12"), 2, "cto")
    assert (await ended(live, ask))["answer"]["choice"] == "broker"
    await chat.press(await home("cto", "Take back"), "Take back", "cto")
    assert not await chat.fill_in("cto")
    await home("cto", "ask-13")


@pytest.mark.parametrize("service", [Mattermost])
async def test_several_reactions_found_together_answer_nothing_until_one_is_left(live, chat, carded):
    ask, card = await carded()
    await live.stop()
    for name in ("one", "two"):
        chat.fake.react(card, chat.users["cto"], name)
    for _ in range(2):
        await live.restart()
        await chat.connected()
    assert ["several reactions" in text for text in chat.told("cto")] == [True]
    assert (await live.backend.read(ask))["status"] == "open"
    chat.fake.unreact(card, chat.users["cto"], "one")
    assert (await ended(live, ask))["answer"]["choice"] == "broker"


@pytest.mark.parametrize("service", [MattermostButtons])
async def test_a_callback_is_checked_against_its_cards_signature(live, chat, carded):
    ask, card = await carded()
    other = (await carded())[1]
    context, others = (chat.fake.buttons(each)[0]["integration"]["context"] for each in (card, other))
    await chat.press(other, "Reason", "cto")
    state = chat.fake.dialogs[-1]["state"]
    genuine = {"user_id": chat.users["cto"], "channel_id": card["channel_id"], "context": context}
    for forged in (
        genuine | {"context": context | {"signature": others["signature"]}},
        genuine | {"context": context | {"button": others["button"]}},
        genuine | {"channel_id": "elsewhere"},
        {"user_id": chat.users["ops"], "state": state, "submission": {"choice": "table"}},
        {"user_id": 1},
    ):
        assert refusal(await live.http.post("/mattermost/callback", json=forged)) == (403, "forbidden")
    assert ok(await live.backend.get("asks", status="answered"))["asks"] == []
    ok(await live.http.post("/mattermost/callback", json=genuine))
    assert (await live.backend.read(ask))["status"] == "answered"
