import asyncio
import json
from contextlib import AsyncExitStack

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from mattermostautodriver import AsyncTypedDriver
from mattermostautodriver.exceptions import MattermostError, TooManyRequests
from yarl import URL

from tests.fakes.mattermost import FakeMattermost

FORBIDDEN = "api.context.permissions.app_error"
DIALOG = {
    "title": "Answer",
    "state": "ask-1",
    "elements": [
        {
            "type": "radio",
            "name": "option",
            "display_name": "Option",
            "options": [{"text": "Ship", "value": "1"}],
        },
        {"type": "textarea", "name": "reason", "display_name": "Why", "optional": True},
    ],
}


async def error_of(call):
    with pytest.raises(MattermostError) as caught:
        await call
    return caught.value.error_id


def texts(listing):
    return [listing["posts"][post_id]["message"] for post_id in listing["order"]]


@pytest.fixture
def server():
    with FakeMattermost() as fake:
        fake.bot, fake.cto = fake.add_bot("backend"), fake.add_user("cto")
        fake.eng = fake.add_channel("eng", [fake.bot.user_id, fake.cto])
        yield fake


@pytest.fixture
async def driver_for(server):
    async with AsyncExitStack() as stack:

        def driver_for(token):
            url = URL(server.url)
            driver = AsyncTypedDriver(
                {"scheme": url.scheme, "url": url.host, "port": url.port, "max_retries": 0}
            )
            driver.client.token = token
            stack.push_async_callback(driver.client.close)
            return driver

        yield driver_for


@pytest.fixture
def driver(server, driver_for):
    return driver_for(server.bot.token)


@pytest.fixture
async def connect(server):
    async with aiohttp.ClientSession() as http:
        yield lambda token=server.bot.token, **query: http.ws_connect(
            f"{server.url}/api/v4/websocket", params=query, headers={"Authorization": f"Bearer {token}"}
        )


@pytest.fixture
async def integration():
    """A callback server. It replies with its `answer`."""

    async def handle(request):
        return web.json_response(running.answer, status=running.status)

    app = web.Application()
    app.router.add_post("/", handle)
    async with TestServer(app) as running:
        running.answer, running.status, running.address = {}, 200, str(running.make_url("/"))
        yield running


@pytest.fixture
def post_card(server, driver, integration):
    async def post_card(**action):
        target = {"url": integration.address, "context": {"signature": "s"}}
        action = {"id": "yes", "name": "Yes", "type": "button", "integration": target} | action
        props = {"marker": "1", "attachments": [{"text": "Ship?", "actions": [action]}]}
        return await driver.posts.create_post(server.eng, "Card", props=props)

    return post_card


async def test_tokens_and_membership_are_checked(server, driver, driver_for):
    assert (await driver.users.get_user("me"))["is_bot"]
    assert await error_of(driver_for("wrong").users.get_user("me")) == "api.context.session_expired.app_error"
    data, board = server.add_channel("data"), server.add_channel("board", private=True)
    assert texts(await driver.posts.get_posts_for_channel(data)) == []
    assert await error_of(driver.posts.create_post(data, "x")) == FORBIDDEN
    assert await error_of(driver.posts.get_posts_for_channel(board)) == FORBIDDEN
    assert "missing" in await error_of(driver.channels.get_channel_by_name(server.team_id, "board"))
    assert (
        await error_of(driver.posts.patch_post(server.say("eng", server.cto, "x")["id"], message="y"))
        == FORBIDDEN
    )
    assert (
        await error_of(driver.posts.create_post_ephemeral(server.cto, {"channel_id": server.eng}))
        == FORBIDDEN
    )


async def test_an_archived_channel_is_hidden_and_closed(server, driver):
    server.archive("eng")
    assert "missing" in await error_of(driver.channels.get_channel_by_name(server.team_id, "eng"))
    assert (await driver.channels.get_channel_by_name(server.team_id, "eng", include_deleted=True))[
        "delete_at"
    ]
    assert "deleted" in await error_of(driver.posts.create_post(server.eng, "x"))


async def test_an_admin_sets_up_a_bot(server, driver, driver_for):
    admin = driver_for(server.token_of(server.add_user("ops", admin=True)))
    assert await error_of(driver.bots.create_bot("frontend")) == FORBIDDEN
    server.bot_creation = False
    assert await error_of(admin.bots.create_bot("frontend")) == "api.bot.create_disabled"
    server.bot_creation = True
    user_id = (await admin.bots.create_bot("frontend"))["user_id"]
    assert "username_exists" in await error_of(admin.bots.create_bot("frontend"))
    assert [bot["username"] for bot in await admin.bots.get_bots()] == ["backend", "frontend"]
    frontend = driver_for((await admin.users.create_user_access_token(user_id, "Sayso"))["token"])
    web_ = (await admin.channels.create_channel(server.team_id, "web", "Web", "P"))["id"]
    assert await error_of(frontend.teams.get_team_by_name("shop")) == FORBIDDEN
    assert "team.get_member" in await error_of(admin.channels.add_channel_member(web_, user_id))
    await admin.teams.add_team_member(server.team_id, user_id)
    await admin.channels.add_channel_member(web_, user_id)
    direct = await frontend.channels.create_direct_channel([user_id, server.cto])
    post = await frontend.posts.create_post(direct["id"], "Hello")
    channels = await frontend.channels.get_channels_for_team_for_user("me", server.team_id)
    assert [channel["name"] for channel in channels] == ["town-square", "web", direct["name"]]
    assert channels[2]["last_post_at"] == post["create_at"]
    assert server.direct_messages(server.cto)[0]["props"] == {"from_bot": "true"}


async def test_people_are_looked_up(server, driver):
    cto = await driver.users.get_user_by_username("cto")
    assert await driver.users.get_users_by_ids([server.cto]) == await driver.users.search_users("ct") == [cto]
    assert await driver.users.get_users(page=1, per_page=1, in_team=server.team_id) == [cto]


async def test_posts_keep_to_the_limits(server, driver):
    root = await driver.posts.create_post(server.eng, "é" * 16_383)
    assert "message_length" in await error_of(driver.posts.create_post(server.eng, "x" * 16_384))
    reply = await driver.posts.create_post(server.eng, "x", root["id"])
    for wrong in (reply, server.direct(server.cto, server.bot, "x")):
        assert "root_id" in await error_of(driver.posts.create_post(server.eng, "x", wrong["id"]))
    assert "invalid_body_param" in await error_of(driver.posts.patch_post(root["id"], props="{}"))


async def test_a_pending_id_dedupes_for_a_while(server, driver):
    body = {"channel_id": server.eng, "message": "x", "pending_post_id": "p"}
    first, second = [await driver.client.post("/api/v4/posts", options=body) for _ in range(2)]
    server.dedupe_seconds = 0
    assert first["id"] == second["id"] != (await driver.client.post("/api/v4/posts", options=body))["id"]


@pytest.mark.parametrize(
    ("text", "notified"),
    [
        ("Hi @CTO. _@here_ @backend @nobody", {"cto", "@here"}),
        (r"\@all &#64;channel <b>@cto</b>", {"@all", "@channel", "cto"}),
        ("so.@all [@here](x)", {"@all", "@here"}),
        ("`@all` x@cto @cto2 [x](@here)\n```\n@channel\n```", set()),
    ],
)
async def test_only_text_nodes_ping(server, driver, text, notified):
    assert server.pings(await driver.posts.create_post(server.eng, text)) == notified
    attachment = {"title": "@all", "fields": [{"title": "@here", "value": text}]}
    assert (
        server.pings(await driver.posts.create_post(server.eng, "", props={"attachments": [attachment]}))
        == notified
    )


async def test_since_has_holes_at_its_cap_and_paging_has_none(server, driver):
    posts = [server.say("eng", server.cto, str(n)) for n in range(6)]
    server.since_cap, server.page_size, listed = 3, 2, driver.posts.get_posts_for_channel
    assert texts(await listed(server.eng, since=posts[0]["update_at"])) == list("531")
    assert texts(await listed(server.eng, page=1, per_page=200)) == list("32")
    assert texts(await listed(server.eng, before=posts[2]["id"])) == list("10")
    after = await listed(server.eng, after=posts[0]["id"])
    assert (texts(after), after["next_post_id"]) == (list("21"), posts[3]["id"])


async def test_since_shows_edits_with_their_old_rows_and_reactions(server, driver):
    edited, liked = (server.say("eng", server.cto, text) for text in ("old", "liked"))
    assert await driver.reactions.get_reactions(liked["id"]) is None
    server.edit(edited, "new")
    own = await driver.reactions.save_reaction(
        {"user_id": server.bot.user_id, "post_id": liked["id"], "emoji_name": "one"}
    )
    listing = await driver.posts.get_posts_for_channel(server.eng, since=liked["update_at"])
    rows = {post["message"]: post for post in listing["posts"].values()}
    assert (rows["old"]["original_id"], rows["new"]["id"]) == (edited["id"], edited["id"])
    assert rows["liked"]["metadata"]["reactions"] == [own]
    theirs = server.react(liked, server.cto, "one")
    assert await error_of(driver.reactions.delete_reaction(server.cto, liked["id"], "one")) == FORBIDDEN
    await driver.reactions.delete_reaction("me", liked["id"], "one")
    assert server.reactions(liked) == [theirs]


async def test_a_thread_is_paged_behind_the_post_asked_for(server, driver):
    root = server.say("eng", server.cto, "root")["id"]
    replies = [server.say("eng", server.cto, str(n), root) for n in range(3)]
    first = await driver.posts.get_post_thread(root, perPage=2, direction="down")
    assert (texts(first), first["has_next"]) == (["root", "0"], True)
    edge = {"fromPost": replies[0]["id"], "fromCreateAt": replies[0]["create_at"]}
    rest = await driver.posts.get_post_thread(root, perPage=2, direction="down", **edge)
    assert (texts(rest), rest["has_next"]) == (["root", "1", "2"], False)
    assert "invalid" in await error_of(driver.posts.get_post_thread(root, perPage=201))


async def test_faults_reach_the_driver(server, driver):
    server.rate_limit("create_post", 7)
    server.refuse("create_post", "app.post.save.app_error", status=500)
    with pytest.raises(TooManyRequests) as caught:
        await driver.posts.create_post(server.eng, "x")
    assert (caught.value.retry_after, caught.value.error_id) == (7, None)
    assert await error_of(driver.posts.create_post(server.eng, "x")) == "app.post.save.app_error"
    assert (server.count("create_post"), server.messages("eng")) == (2, [])


async def test_events_hold_json_strings(server, connect):
    socket = await connect()
    assert (await socket.receive_json())["seq"] == 0
    post = server.say("eng", server.cto, "@backend hello")
    server.react(post, server.cto, "one")
    server.unreact(post, server.cto, "one")
    posted, added, removed = [await socket.receive_json() for _ in range(3)]
    assert json.loads(posted["data"]["post"]) == post
    assert json.loads(posted["data"]["mentions"]) == [server.bot.user_id]
    assert json.loads(added["data"]["reaction"])["emoji_name"] == "one"
    assert (removed["event"], removed["seq"]) == ("reaction_removed", 3)
    await socket.send_json({"action": "ping", "seq": 1})
    assert (await socket.receive_json())["data"]["text"] == "pong"


async def test_a_bad_token_gets_a_socket_but_no_hello(connect):
    socket = await connect("wrong")
    await socket.send_json({"action": "authentication_challenge", "seq": 1, "data": {"token": "wrong"}})
    assert (await socket.receive()).type is aiohttp.WSMsgType.CLOSED


@pytest.mark.parametrize(
    ("unread", "missed", "restart", "first"),
    [
        (128, 256, False, ("posted", 1)),
        (0, 1, False, ("posted", 1)),
        (129, 0, False, ("hello", 0)),
        (0, 257, False, ("hello", 0)),
        (0, 1, True, ("hello", 0)),
    ],
)
async def test_a_connection_resumes_while_its_queues_last(server, connect, unread, missed, restart, first):
    old = await connect()
    connection_id = (await old.receive_json())["data"]["connection_id"]
    for _ in range(unread):
        server.say("eng", server.cto, "unread")
    server.restart() if restart else server.cut_sockets(abruptly=True)
    for _ in range(missed):
        server.say("eng", server.cto, "missed")
    frame = await (await connect(connection_id=connection_id, sequence_number=1)).receive_json()
    assert (frame["event"], frame["seq"]) == first
    assert frame["data"].get("connection_id") != connection_id


async def test_a_press_calls_the_integration_and_applies_its_reply(server, post_card, integration):
    card = await post_card()
    assert "integration" not in server.buttons(card)[0]
    integration.answer = {"update": {"props": {"done": "1"}}, "ephemeral_text": "Thanks"}
    reply = await asyncio.to_thread(server.press, card, "Yes", server.cto)
    assert (reply.status, reply.json, reply.error) == (200, integration.answer, None)
    assert (reply.request["user_id"], reply.request["context"]) == (server.cto, {"signature": "s"})
    assert [(post["message"], post["props"]) for post in server.messages("eng")] == [("", {"done": "1"})]
    assert [(told["user"], told["text"]) for told in server.ephemerals] == [(server.cto, "Thanks")]
    assert server.press(card, "Yes", server.cto).request is None
    integration.status = 403
    assert (await asyncio.to_thread(server.replay, reply)).error
    assert len(server.ephemerals) == 1


async def test_broken_buttons_are_posted_but_complained_of(server, driver, post_card):
    assert server.press(await post_card(id="roll-back"), "Yes", server.cto).request is None
    assert "letters and digits" in server.complaints.pop()
    card = await post_card()
    await driver.posts.patch_post(card["id"], props=card["props"])
    assert server.press(card, "Yes", server.cto).request is None
    assert "integration URL" in server.complaints.pop()


async def test_a_choice_opens_a_dialog_that_is_submitted(server, driver, post_card, integration):
    card = await post_card(type="select", options=[{"text": "Add a reason", "value": "reason"}])
    click = (await asyncio.to_thread(server.choose, card, "yes", "Add a reason", server.cto)).request
    assert click["context"]["selected_option"] == "reason"
    open_dialog = driver.integration_actions.open_interactive_dialog
    await open_dialog(click["trigger_id"], integration.address, DIALOG)
    integration.answer = {"errors": {"reason": "Say more"}}
    reply = await asyncio.to_thread(server.submit, server.dialogs[0], {"option": "Ship"}, server.cto)
    assert (reply.request["state"], reply.request["submission"]) == ("ask-1", {"option": "1", "reason": None})
    assert reply.json == integration.answer
    await open_dialog(click["trigger_id"], integration.address, DIALOG | {"title": "é" * 13})
    assert "26 bytes" in server.complaints.pop()
    server.trigger_seconds = 0
    assert "expired" in await error_of(open_dialog(click["trigger_id"], integration.address, DIALOG))
