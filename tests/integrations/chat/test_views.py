"""Views and sign-in links, asked for in chat."""

import json
import re

import pytest

from sayso_core.storage import tables
from tests.core.test_reports import scheduled, until
from tests.live import DECISION, Seat, eventually, ok, refusal

pytestmark = pytest.mark.usefixtures("live")


async def replies(chat, text, to="shared"):
    asked = chat.say("random", "cto", f"{chat.at(to)} {text}")
    await chat.drained()
    return [chat.text(each) for each in chat.by_bots("random") if chat.root(each) == chat.id(asked)]


async def test_each_view_answers_in_the_thread_and_pings_nobody(chat):
    await chat.live.cto.answer(
        await chat.live.backend.ask(decision=DECISION | {"question": "@channel <!here>?"})
    )
    views = {
        "standup 3d of core": "answered ask-1",
        "threads": "cto chose",
        "team": "a person",
        "status": "Open asks: 0",
        "`stats`": "Taken in 1 of 1",
    }
    for command, words in views.items():
        assert [words in each for each in await replies(chat, command)] == [True], command
    assert not any(map(chat.pings, chat.by_bots("random")))
    assert await replies(chat, "status?", "backend") == []
    assert len(await chat.live.backend.wakes("mention")) == 1


async def test_a_view_shows_a_private_ask_only_in_a_direct_message(chat):
    chat.direct("cto", "backend", "About salaries")
    (wake,) = await eventually(chat.live.backend.wakes)
    thread = {key: wake["message"][key] for key in ("surface", "channel", "id")}
    await chat.live.backend.ask(decision=DECISION | {"question": "Raise them?"}, thread=thread)
    for command in ("standup", "threads"):
        assert ["Raise" in each for each in await replies(chat, command)] == [False]
    chat.direct("cto", "shared", "standup")
    await chat.drained()
    assert "Raise them?" in chat.text(chat.directs("cto")[-1])


async def test_a_scheduled_standup_reaches_the_units_channel_once(chat):
    await chat.live.rewrite(scheduled(chat.chart()))
    await until(chat.live, "2040-01-02 09:29+09:00")
    before = len(chat.by_bots())
    for _ in range(3):
        await chat.live.advance(120)
    assert ["Standup of Core" in chat.text(each) for each in chat.by_bots()[before:]] == [True]


async def test_a_busy_standup_is_posted_whole(chat):
    handles = [f"agent{number}" for number in range(12)]
    child = (
        f"    children: [{{name: Crowd, seats: [{', '.join(f'{{handle: {each}}}' for each in handles)}]}}]\n"
    )
    await chat.live.rewrite(scheduled(chat.chart()).replace("  - name: Data\n", f"{child}  - name: Data\n"))
    await until(chat.live, "2040-01-02 09:29+09:00")
    for handle in handles * 5:
        await Seat(chat.live, handle).ask("etl", None, body="Long words " * 30)
    before = len(chat.by_bots())
    await chat.live.advance(120)
    posts = [chat.text(each) for each in chat.by_bots()[before:]]
    assert (len(posts) > 1, "".join(posts).count("Blocked: ")) == (True, 60)


def links(chat, who):
    return set(re.findall(r"/welcome/(\w+)", json.dumps(chat.directs(who))))


async def test_a_sign_in_link_goes_only_by_direct_message_and_survives_a_preview(chat):
    assert ["direct message" in each for each in await replies(chat, "sign in", "backend")] == [True]
    (secret,), http = links(chat, "cto"), chat.live.http
    assert chat.author(chat.directs("cto")[-1]) == "shared"
    stored = await chat.live.run(
        lambda tx: str([tx.all(each.select()) for each in tables.metadata.tables.values()])
    )
    assert secret not in stored + json.dumps(chat.messages("random"))

    chat.say("core", "cto", f"Is http://x/welcome/{secret} mine?")
    assert secret not in str(await chat.live.backend.messages("core", chat.surface))
    for _ in range(2):
        assert (await http.get(f"/welcome/{secret}")).status_code == 200
    assert [(await http.post(f"/login/{secret}")).status_code for _ in range(2)] == [303, 401]


async def test_an_account_that_may_not_answer_gets_no_sign_in_link(chat):
    await chat.live.rewrite(chat.chart().replace("handle: cto,", "handle: cto, answers_via: web,"))
    for who in ("cto", "stranger"):
        chat.direct(who, "shared", "login")
    await chat.drained()
    assert links(chat, "cto") | links(chat, "stranger") == set()
    assert "only via web" in chat.told("cto")[0]


async def test_retrying_a_delivery_that_was_given_up_looks_for_it_first(chat):
    await chat.live.etl.say("Loaded", "data", chat.surface)
    await chat.live.settle()
    gone_wrong = tables.outbox.update().where(tables.outbox.c.task.contains("Loaded"))
    await chat.live.run(lambda tx: tx.change(gone_wrong.values(state="failed", error="Refused")))
    (stuck,) = ok(await chat.live.cto.get("deliveries"))["deliveries"]
    assert refusal(await chat.live.etl.post(f"deliveries/{stuck['id']}/retry")) == (403, "forbidden")
    ok(await chat.live.cto.post(f"deliveries/{stuck['id']}/retry"))
    await chat.live.settle()
    assert (len(chat.by_bots("data")), ok(await chat.live.cto.get("deliveries"))["deliveries"]) == (1, [])
