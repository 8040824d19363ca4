"""What both chat fakes do alike, seen from a bare websocket."""

import asyncio
import json
import ssl

import aiohttp
import pytest
import trustme
from aiohttp import WSMsgType
from slack_sdk.web.async_client import AsyncWebClient

from tests.fakes.mattermost import FakeMattermost
from tests.fakes.slack import FakeSlack

BOTH = [FakeSlack, FakeMattermost]


@pytest.fixture(params=BOTH)
def chat(request):
    with request.param() as fake:
        yield fake


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as client:
        yield client


async def connect(http, chat, bot, **options):
    if isinstance(chat, FakeSlack):
        client = AsyncWebClient(base_url=chat.api_url, ssl=options.get("ssl"))
        url = (await client.apps_connections_open(app_token=bot.app_token))["url"]
    else:
        url = f"{chat.url.replace('http', 'ws', 1)}/api/v4/websocket"
        options["headers"] = {"Authorization": f"Bearer {bot.token}"}
    socket = await http.ws_connect(url, autoping=False, **options)
    assert "hello" in (await socket.receive_json()).values()
    return socket


async def heard(socket):
    """The next event's kind and text."""
    frame = await socket.receive_json(timeout=10)
    if "payload" in frame:
        event = frame["payload"]["event"]
        return event.get("subtype", ""), event.get("message", event)["text"]
    post = json.loads(frame["data"]["post"])
    return post["type"] if frame["event"] == "posted" else frame["event"], post["message"]


@pytest.mark.parametrize("kind", BOTH)
async def test_tls_covers_calls_and_sockets(http, kind):
    authority, trusting = trustme.CA(), ssl.create_default_context()
    serving = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(serving)
    authority.configure_trust(trusting)
    with kind(tls=serving) as chat:
        bot = chat.add_bot("backend")
        with pytest.raises(aiohttp.ClientConnectorCertificateError):
            await connect(http, chat, bot)
        async with await connect(http, chat, bot, ssl=trusting) as socket:
            assert socket.get_extra_info("ssl_object")
            chat.direct(chat.add_user("cto"), bot, "Hello")
            assert await heard(socket) == ("", "Hello")


async def test_a_silenced_socket_hears_nothing_and_a_new_one_works(http, chat):
    bot, cto = chat.add_bot("backend"), chat.add_user("cto")
    old = await connect(http, chat, bot)
    await old.ping(b"1")
    assert (await old.receive()).type is WSMsgType.PONG
    chat.silence_sockets()
    assert not chat.connected(bot)
    await old.ping(b"2")
    chat.direct(cto, bot, "lost")
    new = await connect(http, chat, bot)
    chat.direct(cto, bot, "heard")
    assert await heard(new) == ("", "heard")
    chat.cut_sockets()
    assert (await old.receive()).type is WSMsgType.CLOSED
    assert (await new.receive()).type is WSMsgType.CLOSE


async def test_connections_are_refused_as_often_as_asked(http, chat):
    bot = chat.add_bot("backend")
    chat.refuse_connections(2)
    for _ in range(2):
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await connect(http, chat, bot)
    async with await connect(http, chat, bot):
        assert (chat.connected(bot), chat.connection_attempts) == (True, 3)


async def test_edits_and_joins_raise_events_of_their_own(http, chat):
    bot, cto = chat.add_bot("backend"), chat.add_user("cto")
    chat.add_channel("eng", [bot.user_id])
    socket = await connect(http, chat, bot)
    joined = chat.announce_join("eng", cto)
    edited = chat.edit(chat.say("eng", cto, "1"), "2")
    assert (await heard(socket))[0] in ("channel_join", "system_join_channel")
    assert await heard(socket) == ("", "1")
    assert await heard(socket) in [("message_changed", "2"), ("post_edited", "2")]
    assert chat.messages("eng") == [joined, edited]


async def test_two_hundred_bots_hear_one_message(http, chat):
    bots, cto = [chat.add_bot(f"seat{n}") for n in range(200)], chat.add_user("cto")
    chat.add_channel("eng", [cto, *(bot.user_id for bot in bots)])
    sockets = await asyncio.gather(*(connect(http, chat, bot) for bot in bots))
    chat.say("eng", cto, "Morning")
    assert await asyncio.gather(*map(heard, sockets)) == [("", "Morning")] * 200
