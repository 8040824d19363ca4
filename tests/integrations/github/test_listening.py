import hmac
import re

import pytest
from sqlalchemy import text

from sayso_core import items
from tests.live import CHART, eventually, ok, refusal
from tests.services import on_github


async def say(live, github, author, words):
    """Returns what Sayso wrote in reply."""
    await live.settle()
    made = github.add_comment(1, author, words)
    await live.settle()
    return [each["body"] for each in github.comments(1) if each["id"] > made["id"]]


async def test_an_edited_command_does_nothing(live, github):
    ask = await live.backend.ask(item="#1")
    await live.settle()
    late, heard = (github.add_comment(1, "example-cto", text) for text in ("Hm", "/sayso answer 1"))
    github.clock_skew = 2
    github.edit_comment(late, "/sayso answer 2")
    await live.settle()
    github.edit_comment(heard, "/sayso answer 2")
    await live.restart()
    await live.settle()
    assert (await live.backend.read(ask))["answer"]["choice"] == "table"
    assert len(await live.backend.wakes()) == 1
    assert sum("was edited, so nothing was done" in each["body"] for each in github.comments(1)) == 1


@pytest.mark.parametrize(
    ("author", "command", "reply"),
    [
        ("example-ops", "/sayso answer 1", "Only cto may answer ask-1"),
        ("backend-bot", "/sayso answer 1", "Only cto may answer ask-1"),
        ("example-cto", "/sayso answer", "Give a"),
        ("example-cto", "/sayso answer 7", "no option '7'"),
        ("example-cto", "/sayso answer ask-9 1", "no ask 'ask-9'"),
        ("example-cto", "/sayso decline `ask-9` a duplicate", "no ask 'ask-9'"),
        ("example-cto", "/sayso answer broker ask-9", "not clear which ask"),
        ("example-cto", "/sayso answer 3 cheaper", "no option '3'"),
        ("example-cto", "/sayso assign nobody", "no seat 'nobody'"),
        ("example-cto", "/sayso confirm", "no draft here"),
        ("example-cto", "/sayso ask @nobody", "no seat"),
        ("example-cto", "/sayso help", "/sayso decline"),
        ("example-cto", "/sayso anser 1", "/sayso decline"),
        ("example-cto", "/sayso help\n" * 51, "over 50 commands"),
    ],
)
async def test_a_command_that_does_nothing_gets_one_reply_which_causes_nothing(
    live, github, author, command, reply
):
    ask = await live.backend.ask(item="#1")
    [written] = await say(live, github, author, command)
    assert reply in written.replace("`", "")
    await live.settle()
    assert (len(github.comments(1)), (await live.backend.read(ask))["status"]) == (3, "open")
    assert await live.backend.wakes() == []


async def test_a_person_asks_by_comment_and_an_agent_answers_by_comment(live, github):
    [asked] = await say(live, github, "example-ops", "/sayso ask @backend-bot Which day?\n- Monday\n- Friday")
    assert "**Friday**" in asked
    await say(live, github, "backend-bot", "/sayso answer friday")
    [wake] = await live.ops.wakes()
    assert (wake["ask"]["answer"]["by"], wake["ask"]["answer"]["label"]) == ("backend", "Friday")


async def test_with_a_maintainers_token_their_commands_count_and_sayso_does_not_hear_itself(github, start):
    chart = on_github(github, poll_seconds=0.001).replace("example-cto", "sayso-bot")
    live = await start(chart)
    github.add_issue("Pick a queue", "sayso-bot")
    ask = await live.frontend.ask(item="#1", body="For @backend")
    await live.settle()
    quoted = "\n".join(f"> {line}" for line in github.comments(1)[0]["body"].split("\n"))
    assert len(await say(live, github, "sayso-bot", f"/sayso answer 2 as below\n\n{quoted}")) == 1
    assert (await live.frontend.read(ask))["answer"]["by"] == "cto"
    assert (len(await live.frontend.wakes()), await live.backend.wakes()) == (1, [])

    escalation = await live.ops.answer(await live.frontend.ask("human"))
    await live.sayso.courier.idle()
    github.hang("edit_issue")
    ok(await live.ops.act("take-back", escalation))
    await live.sayso.poller.sweep()
    await live.sayso.poller.idle()
    github.heal()
    assert (await live.frontend.read({"id": "ask-3"}))["status"] == "open"


async def test_a_copied_marker_does_not_hide_a_persons_command(live, github):
    ask = await live.backend.ask(item="#1")
    await live.settle()
    marker = re.search("<!--.*", github.comments(1)[0]["body"])[0]
    await say(live, github, "example-cto", f"/sayso answer 2\n\n{marker}")
    assert (await live.backend.read(ask))["status"] == "answered"


async def test_a_person_is_told_when_their_github_account_answers_and_can_forbid_it(live, github):
    await live.backend.ask(item="#1")
    await say(live, github, "example-cto", "/sayso answer 2")
    await live.http.get(await live.link("cto"))
    assert "Your GitHub account acted on ask-1" in (await live.http.get("/")).text
    await live.rewrite(
        live.chart_path.read_text().replace("cto, kind: human", "cto, kind: human, answers_via: web")
    )
    await live.backend.ask(item="#1")
    assert "answer only via web" in (await say(live, github, "example-cto", "/sayso answer 2"))[0]


async def test_agents_that_keep_mentioning_each_other_on_an_issue_stop(live, github):
    for _ in range(8):
        await say(live, github, "backend-bot", "@frontend again")
    assert (len(await live.frontend.wakes()), len(await live.cto.wakes("notice"))) == (6, 1)


async def test_a_mention_beside_a_command_wakes_and_awkward_text_stops_nothing(github, start, database_url):
    live = await start(on_github(github, poll_seconds=0.001), database_url)
    github.add_issue("Pick a queue", "example-cto")
    ask = await live.backend.ask(item="#1")
    await say(live, github, "sayso-bot", ">```\na\n" * 9000 + "/sayso")
    await say(live, github, "example-cto", "@frontend build it a\0b\n/sayso answer 2")
    assert ((await live.backend.read(ask))["status"], len(await live.frontend.wakes())) == ("answered", 1)


async def test_a_command_is_about_the_asks_that_its_issue_showed(live, github):
    await live.backend.ask(item="#1")
    await live.settle()
    github.rate_limit("create_comment", 600)
    await live.backend.ask(item="#1")
    await say(live, github, "example-cto", "/sayso answer all 1")
    assert [ask["status"] for ask in ok(await live.cto.get("asks"))["asks"]] == ["open", "answered"]


async def test_a_renamed_repository_keeps_its_items(live, github):
    ask = await live.backend.ask(item="#1")
    await live.settle()

    def as_if_it_had_another_name(tx):
        items.locate(tx, items.load(tx, 1), "example/old", 1, ask["item"]["url"])
        tx.change(text("UPDATE facts SET value = 'example/old' WHERE key LIKE 'github/repository/%'"))

    await live.run(as_if_it_had_another_name)
    await live.restart()
    await say(live, github, "example-cto", "/sayso answer 2")
    assert (await live.backend.read(ask))["status"] == "answered"


async def test_downtime_loses_no_comment_and_history_is_left_alone(github, start):
    chart = on_github(github, poll_seconds=0.001)
    github.clock_skew = -60
    github.add_issue("Pick a queue", "example-cto", "@frontend ancient")
    github.add_comment(1, "example-cto", "@frontend history")
    github.clock_skew = 0
    live = await start(chart)
    ask = await live.backend.ask(item="#1")
    await live.settle()
    await live.stop()
    github.add_comment(1, "example-cto", "/sayso answer 2")
    github.clock_skew = 1000
    for n in range(12):
        github.add_comment(1, "sayso-bot", f"Talk that fills the first pages, {n}")
    github.fail("list_repo_comments", when=lambda call: call.params.get("page") == "2")
    await live.start()
    for _ in range(2):
        await live.settle()
    assert ((await live.backend.read(ask))["status"], await live.frontend.wakes()) == ("answered", [])


@pytest.mark.parametrize("open_asks", [1, 1000])
async def test_an_idle_hour_spends_no_quota_and_makes_two_requests_a_poll(github, start, open_asks):
    github.page_size = 100
    live = await start(on_github(github) + "limits: {open_asks: 1000, writes_per_minute: 10000}\n")
    for number in range(1, 11):
        github.add_issue(f"Issue {number}", "example-cto")
    for n in range(open_asks):
        await live.backend.ask(decision=None, body="?", item=f"#{n % 10 + 1}")
    for _ in range(3):
        await live.advance(15)
    quota, calls = github.quota_used, len(github.calls)
    for _ in range(240):
        live.ahead += 15
        await live.settle()
    assert (github.quota_used - quota, len(github.calls) - calls) == (0, 2 * 240)


async def test_a_rate_limit_pauses_polling_until_its_reset(live, github):
    ask = await live.backend.ask(item="#1")
    await live.settle()
    github.rate_limit("list_issues", 600)
    github.add_comment(1, "example-cto", "/sayso answer 2")
    await live.settle()
    calls = len(github.calls)
    await live.advance(590)
    assert (len(github.calls), "rate-limited" in ok(await live.http.get("/readyz"))["github"]) == (
        calls,
        True,
    )
    await live.advance(15)
    assert (await live.backend.read(ask))["status"] == "answered"


async def test_a_signed_webhook_only_makes_the_poll_sooner(github, start):
    live = await start(
        on_github(github, CHART, 3600).replace("github: {repo", "github: {webhook_secret: s3cret, repo")
    )
    github.add_issue("Pick a queue", "example-cto")
    await live.backend.ask(item="#1")
    await live.advance(2)
    github.add_comment(1, "example-cto", "/sayso answer 2")

    def deliver(secret):
        signature = hmac.new(secret, b"{}", "sha256").hexdigest()
        return live.http.post(
            "/github/webhook", content=b"{}", headers={"X-Hub-Signature-256": f"sha256={signature}"}
        )

    assert refusal(await deliver(b"wrong")) == (403, "forbidden")
    await live.settle()
    assert await live.backend.wakes() == []
    ok(await deliver(b"s3cret"))
    assert (await eventually(live.backend.wakes))[0]["kind"] == "answered"
