import asyncio

import pytest

from sayso import connections
from sayso_core.refusals import Unavailable
from sayso_integrations.mattermost import listener
from sayso_integrations.slack import socket
from sayso_integrations.slack.workspace import Workspace
from tests.chats import Mattermost, Slack
from tests.live import eventually, ok


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(connections, "FIRST_BACKOFF_SECONDS", 0.05)
    for module in (listener, socket):
        monkeypatch.setattr(module, "HEARTBEAT_SECONDS", 2)


async def choice(live, ask):
    return ok(await live.backend.get(f"asks/{ask['id']}", wait=15))["answer"]["choice"]


async def is_unready(live):
    return (await live.http.get("/readyz")).status_code == 503


async def test_a_silent_socket_shows_in_readiness_and_catch_up_finds_the_reply(live, chat, carded):
    ask, card = await carded()
    chat.fake.silence_sockets()
    chat.fake.refuse_connections(1000)
    chat.say("core", "cto", "2", card)
    await eventually(lambda: is_unready(live))
    chat.fake.heal()
    assert await choice(live, ask) == "broker"
    await chat.connected()
    ok(await live.http.get("/readyz"))


async def test_refused_reconnects_back_off_and_then_recover(live, chat):
    before, began = chat.fake.connection_attempts, asyncio.get_running_loop().time()
    chat.fake.refuse_connections(12)
    chat.fake.cut_sockets(abruptly=True)
    await eventually(lambda: all(map(chat.fake.connected, chat.bots.values())))
    assert chat.fake.connection_attempts - before == 15
    assert asyncio.get_running_loop().time() - began > 0.05 * (1 + 2 + 4 + 8) / 2
    await chat.drained()


async def test_what_was_said_during_downtime_is_heard_once_and_what_came_before_sayso_never(chat, start):
    chat.say("core", "cto", f"{chat.at('backend')} ancient history")
    await asyncio.sleep(0.002)  # Mattermost's clock counts milliseconds.
    live = await start(chat.chart())
    await chat.join(live)
    old = chat.say("random", "cto", "An old thread")
    ask = await live.backend.ask()
    await live.settle()
    await live.stop()
    chat.say("core", "cto", "2: later", chat.cards()[0])
    chat.say("random", "cto", f"{chat.at('backend')} in an old thread", old)
    chat.direct("designer", "backend", "in a new conversation")
    for n in range(70):
        chat.say("core", "stranger", f"Talk that fills the first pages, {n}")
    for _ in range(2):
        await live.restart()
        await chat.connected()
    assert await choice(live, ask) == "broker"
    assert sorted(wake["kind"] for wake in await live.backend.wakes()) == [
        "answered",
        "direct_message",
        "mention",
    ]


async def test_the_sweep_finds_an_answer_whose_event_was_lost_at_a_cost_that_ignores_open_cards(
    live, chat, carded, monkeypatch
):
    for module in (listener, socket):
        monkeypatch.setattr(module, "HEARTBEAT_SECONDS", 1000)
    await live.restart()
    await chat.connected()
    chat.fake.page_size = 200
    asks = [await carded() for _ in range(15)]
    await live.advance(200)
    chat.fake.silence_sockets()
    before = len(chat.fake.calls)
    await live.advance(61)
    assert 0 < len(chat.fake.calls) - before <= 3
    chat.fake.clock_skew = live.ahead
    chat.say("core", "cto", "2", asks[3][1])
    await live.advance(61)
    assert (await live.backend.read(asks[3][0]))["status"] == "answered"


@pytest.mark.parametrize("service", [Mattermost])
async def test_a_reaction_is_found_though_the_list_of_changes_has_holes(live, chat, carded, monkeypatch):
    monkeypatch.setattr(listener, "SINCE_CAP", 4)
    chat.fake.since_cap = 4
    ask, card = await carded()
    await live.stop()
    for n in range(20):
        chat.say("core", "stranger", f"Talk {n}")
        if n == 10:
            await chat.choose(card, 2, "cto")
    await live.start()
    assert await choice(live, ask) == "broker"


async def test_a_rate_limited_catch_up_waits_as_told_and_then_finishes(live, chat, carded):
    ask, card = await carded()
    await live.stop()
    chat.say("core", "cto", "2", card)
    chat.fake.rate_limit(chat.READ, 100, times=None)
    await live.start()
    await chat.connected()
    chat.fake.heal()
    reads = chat.fake.count(chat.READ)
    await live.advance(90)
    assert chat.fake.count(chat.READ) == reads
    await live.advance(11)
    assert await choice(live, ask) == "broker"


async def test_one_bad_token_stops_no_other_seat_and_shows_in_readiness(live, chat, carded):
    good = live.chart_path.read_text()
    await live.rewrite(good.replace(chat.tokens("etl"), chat.tokens("etl") + "x"))
    await eventually(lambda: "token" in live.sayso.connections.troubles()[f"{chat.surface}:etl"])
    reply = await live.http.get("/readyz")
    assert (reply.status_code, reply.json()["connections"][f"{chat.surface}:backend"]) == (503, "connected")
    ask, card = await carded()
    await chat.choose(card, 1, "cto")
    assert await choice(live, ask) == "table"
    await live.rewrite(good)
    await chat.connected()
    await chat.drained()


@pytest.mark.parametrize("service", [Slack])
async def test_an_event_is_acknowledged_only_once_it_is_stored(live, chat, monkeypatch):
    acks, send = [], socket.aiohttp.ClientWebSocketResponse.send_json
    refused = []

    async def unavailable(self, *heard):
        refused.append(heard)
        raise Unavailable("The database is unavailable.")

    with monkeypatch.context() as patch:
        patch.setattr(connections.BotEars, "heard", unavailable)
        patch.setattr(
            socket.aiohttp.ClientWebSocketResponse, "send_json", lambda *ack: acks.append(ack) or send(*ack)
        )
        chat.direct("cto", "backend", "Hello")
        await eventually(lambda: refused)
        await live.settle()
        assert acks == []
    await live.advance(6)
    assert [wake["kind"] for wake in await live.backend.wakes()] == ["direct_message"]


@pytest.mark.parametrize("service", [Slack])
async def test_our_own_posts_are_known_though_their_events_lack_the_marker(live, chat, carded, monkeypatch):
    whole = Workspace.with_metadata
    monkeypatch.setattr(
        Workspace, "with_metadata", lambda self, bot, event: whole(self, bot, event | {"metadata": {}})
    )
    chat.fake.drop_reply(chat.POST)
    await carded(decision=None, body="Shall I tell @etl?")
    await live.frontend.say("@etl hello", surface="slack")
    await chat.drained()
    assert [wake["message"]["author"] for wake in await live.etl.wakes()] == ["frontend"]


@pytest.mark.parametrize("service", [Slack])
async def test_a_bot_whose_socket_is_up_but_whose_token_is_revoked_is_not_ready(live, chat):
    chat.fake.refuse("users.conversations", "token_revoked", times=None)
    await live.advance(2000)
    assert await is_unready(live)


@pytest.mark.parametrize("service", [Slack])
async def test_a_socket_that_is_to_be_refreshed_is_replaced_with_no_gap(live, chat, carded):
    ask, card = await carded()
    before = chat.fake.connection_attempts
    chat.fake.warn_of_refresh(chat.bots["backend"])
    assert (await chat.choose(card, 2, "cto")).acked.is_set()
    await eventually(lambda: chat.fake.connection_attempts == before + 1)
    assert (await choice(live, ask), await is_unready(live)) == ("broker", False)
