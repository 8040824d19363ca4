"""Modals, the Home tab, menus, and the lookups and scopes that go with them."""

import asyncio

import pytest
from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.errors import SlackApiError

from tests.fakes.slack import FakeSlack
from tests.fakes.test_slack import actions, client_for, error_of, section


def plain(text):
    return {"type": "plain_text", "text": text}


def menu(kind="static_select", count=2, **more):
    options = [{"text": plain(f"Option {n}"), "value": f"o{n}"} for n in range(count)]
    return {"type": kind, "action_id": "pick", "options": options, **more}


def field(block_id, element=None, **more):
    element = element or {
        "type": "plain_text_input",
        "action_id": "text",
        "multiline": True,
        "max_length": 20,
    }
    return {"type": "input", "block_id": block_id, "label": plain("Why"), "element": element, **more}


MODAL = {
    "type": "modal",
    "callback_id": "answer",
    "private_metadata": "ask-1",
    "title": plain("Answer"),
    "submit": plain("Send"),
    "blocks": [
        field("option", menu("radio_buttons", initial_option=menu()["options"][0])),
        field("reason", optional=True),
        field("note", optional=True),
    ],
}


@pytest.fixture
def slack():
    with FakeSlack() as fake:
        fake.bot, fake.cto = fake.add_bot("backend"), fake.add_user("cto", "cto@example.com")
        fake.eng = fake.add_channel("eng", [fake.bot.user_id, fake.cto])
        fake.trigger_seconds = 60
        yield fake


@pytest.fixture
def client(slack):
    return client_for(slack, slack.bot.bot_token)


@pytest.fixture
async def received(slack, client):
    """The bodies that a connected Bolt app has been sent. It finds fault with every submission."""
    app, bodies = AsyncApp(client=client, process_before_response=True), asyncio.Queue()

    @app.event("message")
    @app.event("app_mention")
    @app.event("app_home_opened")
    @app.action("yes")
    @app.action("pick")
    @app.view("answer")
    async def keep(ack, body):
        bodies.put_nowait(body)
        faulted = body["type"] == "view_submission"
        await (ack(response_action="errors", errors={"reason": "Say more"}) if faulted else ack())

    handler = AsyncSocketModeHandler(app, slack.bot.app_token, ping_interval=0.5)
    await handler.connect_async()
    slack.wait_until(lambda: slack.connected(slack.bot))
    yield lambda: asyncio.wait_for(bodies.get(), 10)
    await handler.close_async()


@pytest.fixture
async def trigger(slack, client):
    await client.chat_postMessage(channel=slack.eng, text="Ship?", blocks=[actions("yes")])
    return lambda: slack.press(slack.messages("eng")[0], "yes", slack.cto, wait=False).payload["trigger_id"]


async def test_a_trigger_opens_one_modal_for_its_own_app_in_time(slack, client, trigger):
    first, other = trigger(), client_for(slack, slack.add_bot("frontend").bot_token)
    assert await error_of(other.views_open(trigger_id=first, view=MODAL)) == "invalid_trigger_id"
    await client.views_open(trigger_id=first, view=MODAL)
    assert await error_of(client.views_open(trigger_id=first, view=MODAL)) == "exchanged_trigger_id"
    slack.trigger_seconds = 0
    assert await error_of(client.views_open(trigger_id=trigger(), view=MODAL)) == "expired_trigger_id"
    assert [(modal["user"], modal["private_metadata"]) for modal in slack.modals] == [(slack.cto, "ask-1")]


@pytest.mark.parametrize(
    "change",
    [
        {"type": "home"},
        {"title": plain("x" * 25)},
        {"title": {"type": "mrkdwn", "text": "x"}},
        {"submit": plain("x" * 25)},
        {"submit": ""},
        {"close": plain("x" * 25)},
        {"private_metadata": "x" * 3001},
        {"blocks": [section("x")] * 101},
        {"blocks": [field("a"), field("a")]},
        {"blocks": [field("a", menu(count=101))]},
        {"blocks": [field("a", menu(initial_option=menu(count=3)["options"][2]))]},
        {"blocks": [field("a", {"type": "plain_text_input", "max_length": 3001})]},
    ],
)
async def test_invalid_views_are_refused(client, trigger, change):
    assert await error_of(client.views_open(trigger_id=trigger(), view=MODAL | change)) == "invalid_arguments"


async def test_a_view_at_its_limits_is_accepted(client, trigger):
    blocks = [field("a", menu(count=100)), field("b", {"type": "plain_text_input", "max_length": 3000})]
    full = {"title": plain("x" * 24), "private_metadata": "x" * 3000, "blocks": blocks + [section("x")] * 98}
    await client.views_open(trigger_id=trigger(), view=MODAL | full)


async def test_a_submission_carries_the_values_and_returns_the_response(slack, client, trigger, received):
    await client.views_open(trigger_id=trigger(), view=MODAL)
    await received()
    [modal] = slack.modals
    with pytest.raises(AssertionError, match="takes 0 to 20"):
        slack.submit(modal, {"reason": "x" * 21}, slack.cto)
    envelope = await asyncio.to_thread(
        slack.submit, modal, {"option": "Option 1", "reason": "Safer"}, slack.cto
    )
    assert envelope.response == {"response_action": "errors", "errors": {"reason": "Say more"}}
    values = (await received())["view"]["state"]["values"]
    assert values["option"]["pick"]["selected_option"]["value"] == "o1"
    assert (values["reason"]["text"]["value"], values["note"]["text"]["value"]) == ("Safer", None)


@pytest.mark.parametrize("kind", ["overflow", "static_select"])
async def test_a_menu_sends_the_chosen_option(slack, client, received, kind):
    await client.chat_postMessage(
        channel=slack.eng, text="x", blocks=[section("x") | {"accessory": menu(kind)}]
    )
    envelope = await asyncio.to_thread(slack.choose, slack.messages("eng")[0], "pick", "o1", slack.cto)
    click = await received()
    [action] = click["actions"]
    assert envelope.acked.is_set()
    assert (action["type"], action["selected_option"]["value"]) == (kind, "o1")
    await client.views_open(trigger_id=click["trigger_id"], view=MODAL)


async def test_the_home_tab_is_opened_published_and_pressed(slack, client, received):
    slack.open_home(slack.bot, slack.cto, wait=False)
    assert ("view" in (await received())["event"], slack.home(slack.bot, slack.cto)) == (False, None)
    await client.views_publish(user_id=slack.cto, view={"type": "home", "blocks": [actions("yes")]})
    home = slack.home(slack.bot, slack.cto)
    slack.press(home, "Yes", slack.cto, wait=False)
    click = await received()
    assert (click["container"], "channel" in click) == ({"type": "view", "view_id": home["id"]}, False)
    slack.open_home(slack.bot, slack.cto, wait=False)
    assert (await received())["event"]["view"]["id"] == home["id"]


async def test_a_mention_arrives_twice_except_in_a_direct_message(slack, received):
    mention = f"<@{slack.bot.user_id}> hello"
    slack.direct(slack.cto, slack.bot, mention)
    slack.say(slack.add_group([slack.cto, slack.bot.user_id, slack.add_user("ops")]), slack.cto, "all")
    slack.say("eng", slack.cto, mention)
    events = [(await received())["event"] for _ in range(4)]
    assert {event.get("channel_type", event["type"]) for event in events} == {
        "im",
        "mpim",
        "channel",
        "app_mention",
    }


async def test_scopes_are_reported_and_kept_per_channel_type(slack):
    bot = slack.add_bot("frontend", scopes=["im:read", "users:read"])
    client, direct = client_for(slack, bot.bot_token), slack.direct(slack.cto, bot, "Hello")["channel"]
    assert [c["user"] for c in (await client.users_conversations(types="im"))["channels"]] == [slack.cto]
    assert (await client.conversations_info(channel=direct))["channel"]["is_im"]
    assert "email" not in (await client.users_info(user=slack.cto))["user"]["profile"]
    assert await error_of(client.users_conversations(types="im,mpim")) == "missing_scope"
    assert await error_of(client.conversations_info(channel=slack.eng)) == "missing_scope"
    with pytest.raises(SlackApiError) as caught:
        await client.conversations_history(channel=direct)
    assert caught.value.response.headers["x-oauth-scopes"] == "im:read,users:read"


async def test_people_are_listed_and_public_channels_joined(slack, client):
    slack.page_size = 1
    people = [user async for page in await client.users_list() for user in page["members"]]
    assert [(u["is_bot"], u["profile"].get("email")) for u in people] == [
        (True, None),
        (False, "cto@example.com"),
    ]
    data, board = slack.add_channel("data"), slack.add_channel("board", private=True)
    assert (await client.conversations_join(channel=data))["channel"]["is_member"]
    assert (await client.conversations_join(channel=data))["warning"] == "already_in_channel"
    assert await error_of(client.conversations_join(channel=board)) == "channel_not_found"
