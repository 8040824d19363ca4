import asyncio

import aiohttp
import pytest
from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from tests.fakes.slack import FakeSlack

METADATA = {"event_type": "sayso_ask", "event_payload": {"id": "1"}}


def section(text, kind="mrkdwn", **options):
    return {"type": "section", "text": {"type": kind, "text": text, **options}}


def actions(*action_ids, label="Yes", kind="plain_text"):
    button = {"type": "button", "text": {"type": kind, "text": label}, "value": "1"}
    return {"type": "actions", "elements": [button | {"action_id": action_id} for action_id in action_ids]}


def client_for(slack, token):
    return AsyncWebClient(token, base_url=slack.api_url, retry_handlers=[])


async def error_of(call):
    with pytest.raises(SlackApiError) as caught:
        await call
    return caught.value.response["error"]


@pytest.fixture
def slack():
    with FakeSlack() as fake:
        yield fake


@pytest.fixture
def bot(slack):
    return slack.add_bot("backend")


@pytest.fixture
def cto(slack):
    return slack.add_user("cto")


@pytest.fixture
def channel(slack, bot, cto):
    return slack.add_channel("eng", [bot.user_id, cto])


@pytest.fixture
def client(slack, bot):
    return client_for(slack, bot.bot_token)


@pytest.fixture
async def received(slack, bot, client):
    """The bodies that a connected Bolt app has been sent."""
    app, bodies = AsyncApp(client=client, process_before_response=True), asyncio.Queue()

    @app.event("message")
    @app.action("yes")
    async def keep(ack, body):
        bodies.put_nowait(body)
        await ack()

    handler = AsyncSocketModeHandler(app, bot.app_token, ping_interval=0.5)
    await handler.connect_async()
    slack.wait_until(lambda: slack.connected(bot))
    yield lambda: asyncio.wait_for(bodies.get(), 10)
    await handler.close_async()


async def test_tokens_and_scopes_are_checked(slack, bot, client, channel):
    assert (await client.auth_test())["bot_id"] == bot.bot_id
    assert await error_of(client_for(slack, "xoxb-wrong").auth_test()) == "invalid_auth"
    assert await error_of(client.apps_connections_open(app_token=bot.bot_token)) == "not_allowed_token_type"
    writer = client_for(slack, slack.add_bot("frontend", scopes=["chat:write"]).bot_token)
    assert await error_of(writer.conversations_history(channel=channel)) == "missing_scope"


async def test_posting_needs_a_live_channel_and_membership(slack, bot, client, channel):
    hidden = slack.add_channel("board", private=True)
    assert await error_of(client.chat_postMessage(channel=hidden, text="hi")) == "channel_not_found"
    slack.archive("eng")
    assert await error_of(client.chat_postMessage(channel=channel, text="hi")) == "is_archived"
    slack.unarchive("eng")
    slack.leave("eng", bot.user_id)
    assert await error_of(client.chat_postMessage(channel=channel, text="hi")) == "not_in_channel"
    assert await error_of(client.conversations_history(channel=channel)) == "not_in_channel"
    assert slack.messages("eng") == []


@pytest.mark.parametrize(
    "blocks",
    [
        [section("x")] * 51,
        [section("")],
        [section("x" * 3001)],
        [section("x", colour="red")],
        [section("x", "plain_text", verbatim=True)],
        [{"type": "section", "text": "bare string"}],
        [{"type": "carrier_pigeon"}],
        [actions()],
        [actions("same", "same")],
        [actions("yes", label="x" * 76)],
        [actions("yes", kind="mrkdwn")],
    ],
)
async def test_invalid_blocks_are_refused(client, channel, blocks):
    assert (
        await error_of(client.chat_postMessage(channel=channel, text="x", blocks=blocks)) == "invalid_blocks"
    )


async def test_sizes_are_limited(slack, client, channel):
    post = client.chat_postMessage(channel=channel, text="x", blocks=[section("x" * 3000)] * 5)
    assert await error_of(post) == "msg_blocks_too_long"
    ts = (await client.chat_postMessage(channel=channel, text="x" * 40_001))["ts"]
    assert len(slack.messages(channel)[0]["text"]) == 40_000
    assert await error_of(client.chat_update(channel=channel, ts=ts, text="x" * 4001)) == "msg_too_long"


async def test_stored_text_is_rewritten(slack, client, channel):
    await client.chat_postMessage(
        channel=channel, text="a < b & https://example.com/x?a=1&b=2. <https://e.test|e>"
    )
    [message] = slack.messages(channel)
    assert message["text"] == "a &lt; b &amp; <https://example.com/x?a=1&amp;b=2>. <https://e.test|e>"


@pytest.mark.parametrize(
    ("content", "notified"),
    [
        ({"text": "<!channel> <@U1|x> <!subteam^S1>"}, {"!channel", "U1", "!subteam^S1"}),
        ({"text": "&lt;!channel&gt; @here"}, set()),
        ({"text": "@here", "link_names": True}, {"!here"}),
        ({"text": "@everyone", "parse": "full"}, {"!everyone"}),
        ({"blocks": [section("_@here_")]}, {"!here"}),
        ({"blocks": [section("@here <@U1>", verbatim=True)]}, {"U1"}),
        ({"blocks": [section("@here <@U1>", "plain_text")]}, set()),
    ],
)
async def test_pings_follow_the_escaping_rules(slack, client, channel, content, notified):
    await client.chat_postMessage(channel=channel, **{"text": "x"} | content)
    assert slack.pings(slack.messages(channel)[0]) == notified


async def test_only_the_author_updates_and_parse_resets(slack, client, channel, cto):
    theirs = slack.say(channel, cto, "mine")
    assert (
        await error_of(client.chat_update(channel=channel, ts=theirs["ts"], text="x"))
        == "cant_update_message"
    )
    ts = (await client.chat_postMessage(channel=channel, text="x", parse="none", metadata=METADATA))["ts"]
    await client.chat_update(channel=channel, ts=ts, text="@cto")
    updated = slack.messages(channel)[1]
    assert (slack.pings(updated), updated["metadata"]) == ({cto}, METADATA)


async def test_metadata_is_dropped_when_invalid_and_read_only_on_request(client, channel):
    await client.chat_postMessage(channel=channel, text="kept", metadata=METADATA)
    dropped = await client.chat_postMessage(
        channel=channel, text="x", metadata=METADATA | {"event_type": "a.b"}
    )
    assert dropped["warning"]
    brief = await client.conversations_history(channel=channel)
    assert [m.get("metadata") for m in brief["messages"]] == [None, {"event_type": "sayso_ask"}]
    full = await client.conversations_history(channel=channel, include_all_metadata=True)
    assert full["messages"][1]["metadata"] == METADATA


async def test_history_is_paged_newest_first_without_replies(slack, client, channel, cto):
    stamps = [slack.say(channel, cto, str(n))["ts"] for n in range(8)]
    reply = slack.say(channel, cto, "reply", thread_ts=stamps[0])
    pages = [
        page["messages"] async for page in await client.conversations_history(channel=channel, limit=999)
    ]
    assert [[m["text"] for m in page] for page in pages] == [list("76543"), list("210")]
    window = {"channel": channel, "oldest": stamps[1], "latest": stamps[3]}
    assert len((await client.conversations_history(**window))["messages"]) == 1
    assert len((await client.conversations_history(**window, inclusive=True))["messages"]) == 3
    thread = await client.conversations_replies(channel=channel, ts=stamps[0])
    assert [m["ts"] for m in thread["messages"]] == [stamps[0], reply["ts"]]
    assert stamps[0] in (await client.chat_getPermalink(channel=channel, message_ts=reply["ts"]))["permalink"]


async def test_channels_and_members_are_paged(slack, bot, client, channel, cto):
    slack.page_size = 1
    slack.add_channel("hidden", private=True)
    slack.add_channel("board", [bot.user_id], private=True)
    pages = await client.conversations_list(types="public_channel,private_channel")
    assert [c["name"] async for page in pages for c in page["channels"]] == ["eng", "board"]
    pages = await client.conversations_members(channel=channel)
    assert [page["members"] async for page in pages] == [[bot.user_id], [cto]]


async def test_direct_and_ephemeral_messages_stay_out_of_the_channel(slack, client, channel, cto):
    direct = (await client.conversations_open(users=cto))["channel"]["id"]
    await client.chat_postMessage(channel=direct, text="direct")
    await client.chat_postEphemeral(channel=channel, user=cto, text="brief")
    assert [m["text"] for m in slack.direct_messages(cto)] == ["direct"]
    assert slack.ephemerals == [{"channel": channel, "user": cto, "text": "brief"}]
    assert slack.messages(channel) == []
    absent = client.chat_postEphemeral(channel=channel, user=slack.add_user("frontend"), text="x")
    assert await error_of(absent) == "user_not_in_channel"


def test_clock_skew_shifts_ts(slack, channel, cto):
    before = slack.say(channel, cto, "x")
    slack.clock_skew = -600
    assert float(before["ts"]) - float(slack.say(channel, cto, "x")["ts"]) == pytest.approx(600, abs=10)


async def test_faults_reach_the_slack_client(slack, client, channel):
    slack.refuse("chat.postMessage", "fatal_error")
    slack.rate_limit("chat.postMessage", 7)
    slack.drop_reply("chat.postMessage")
    assert await error_of(client.chat_postMessage(channel=channel, text="refused")) == "fatal_error"
    with pytest.raises(SlackApiError) as caught:
        await client.chat_postMessage(channel=channel, text="limited")
    assert (caught.value.response.status_code, caught.value.response.headers["Retry-After"]) == (429, "7")
    with pytest.raises(aiohttp.ClientConnectionError):
        await client.chat_postMessage(channel=channel, text="stored")
    assert [m["text"] for m in slack.messages(channel)] == ["stored"]


async def test_a_press_is_acknowledged_and_can_be_replayed(slack, client, channel, cto, received):
    await client.chat_postMessage(channel=channel, text="Ship?", blocks=[actions("yes")])
    [card] = slack.messages(channel)
    envelope = await asyncio.to_thread(slack.press, card, slack.buttons(card)[0], cto)
    assert envelope.acked.is_set()
    click = await received()
    assert (click["user"]["id"], click["container"]["message_ts"]) == (cto, card["ts"])
    assert (await asyncio.to_thread(slack.replay, envelope)).acked.is_set()
    assert (await received())["actions"] == click["actions"]


async def test_a_press_is_lost_without_a_socket(slack, client, channel, cto):
    await client.chat_postMessage(channel=channel, text="Ship?", blocks=[actions("yes")])
    assert not slack.press(slack.messages(channel)[0], "Yes", cto).acked.is_set()


@pytest.mark.parametrize("abruptly", [False, True])
async def test_events_come_from_joined_channels_while_connected(slack, bot, channel, cto, received, abruptly):
    slack.say(slack.add_channel("other", [cto]), cto, "elsewhere")
    slack.cut_sockets(abruptly)
    assert not slack.connected(bot)
    slack.say(channel, cto, "missed")
    await asyncio.to_thread(slack.wait_until, lambda: slack.connected(bot))
    slack.say("other", cto, "elsewhere")
    slack.say(channel, cto, "heard")
    assert (await received())["event"]["text"] == "heard"
