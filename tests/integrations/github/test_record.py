import re

import pytest

from tests.fakes.github import FakeGitHub
from tests.fakes.slack import FakeSlack
from tests.live import CHART, DECISION, faulty_fields, ok, promising
from tests.services import filled_with, on_github


@pytest.fixture
def slack():
    with FakeSlack() as fake:
        yield fake


def bodies(github, number=1):
    return [comment["body"] for comment in github.comments(number)]


async def test_the_ask_and_its_answer_stand_on_the_issue(live, github):
    ask = await live.backend.ask(item="#1")
    assert ask["item"]["url"] == github.issues[1]["html_url"]
    await live.cto.answer(ask, "broker", body="We will grow.")
    await live.settle()
    asked, answered = bodies(github)
    assert all(text in asked for text in (DECISION["question"], "A database table", "The volume is small."))
    assert all(text in answered for text in ("cto chose **A message broker**", "We will grow."))
    assert (github.pings(asked), github.pings(answered)) == ({"@example-cto"}, set())
    assert [comment["user"]["login"] for comment in github.comments(1)] == ["backend-bot", "sayso-bot"]
    assert github.issues[1]["state"] == "open"
    assert (await live.frontend.ask(item=ask["item"]["url"]))["item"] == ask["item"]


async def test_an_ask_without_an_item_gets_an_issue_that_follows_it(live, github):
    ask = await live.frontend.ask(title="The queue")
    await live.cto.answer(ask)
    await live.settle()
    issue = github.issues[2]
    assert (issue["title"], issue["state"], issue["user"]["login"]) == ("The queue", "closed", "sayso-bot")
    assert (await live.frontend.read(ask))["item"]["url"] == issue["html_url"]
    ok(await live.cto.act("take-back", ask))
    await live.settle()
    assert (github.issues[2]["state"], len(bodies(github, 2))) == ("open", 3)


async def test_no_owner_becomes_an_issue_for_the_maintainers(live, github):
    ask = await live.backend.ask(None, need="infra/dns.tf", item="#1")
    await live.settle()
    issue = github.issues[2]
    assert [label["name"] for label in issue["labels"]] == ["sayso:escalation", "sayso:waiting"]
    assert [user["login"] for user in issue["assignees"]] == ["example-cto", "example-ops"]
    assert "No seat owns `infra/dns.tf`" in issue["body"]
    await live.ops.answer(ask)
    await live.settle()
    assert [github.issues[n]["state"] for n in (1, 2)] == ["open", "closed"]
    assert ["ops chose" in bodies(github, n)[-1] for n in (1, 2)] == [True, True]


async def test_a_maintainer_who_cannot_be_assigned_does_not_cost_the_issue(github, start):
    live = await start(on_github(github).replace("example-ops", "nobody-at-all"))
    await live.backend.ask("human")
    await live.settle()
    assert [user["login"] for user in github.issues[1]["assignees"]] == ["example-cto"]
    assert "would not assign an escalation to nobody-at-all" in (await live.cto.wakes())[0]["text"]


async def test_items_and_files_that_do_not_exist_are_refused(live, github):
    github.add_file("docs/queues.md")

    def citing(path):
        return DECISION | {"evidence": [{"kind": "page", "ref": path}]}

    for item in ("#99", "https://github.com/other/repo/issues/1"):
        reply = await live.backend.post("asks", ask="cto", item=item, decision=citing("docs/none.md"))
        assert faulty_fields(reply) == ["decision.evidence[0].ref", "item"]
    await live.backend.ask(decision=citing("./docs/queues.md"))


@pytest.mark.parametrize("fault", ["drop_reply", "fail_after_write", "fail"])
async def test_a_write_with_an_unknown_result_is_made_once_across_a_restart(live, github, fault):
    for name in ("create_issue", "create_comment"):
        getattr(github, fault)(name)
    for n in range(7):
        github.add_comment(1, "example-cto", f"Talk that fills the first page, {n}")
    await live.backend.ask(item="#1")
    escalation = await live.backend.ask("human")
    await live.settle()
    await live.restart()
    await live.advance(11)
    assert (len(github.issues), len(bodies(github))) == (2, 8)
    assert (await live.backend.read(escalation))["item"]["url"] == github.issues[2]["html_url"]


async def test_a_marker_that_someone_else_copies_is_not_taken_for_ours(live, github):
    github.fail("create_comment")
    await live.backend.ask(item="#1")
    await live.settle()
    [lost] = [call for call in github.calls if call.name == "create_comment"]
    github.add_comment(1, "example-cto", lost.params["body"])
    await live.advance(11)
    assert [comment["user"]["login"] for comment in github.comments(1)] == ["example-cto", "backend-bot"]


async def test_an_answer_stands_while_github_is_down_and_the_issue_catches_up_in_order(live, github):
    for name in ("get_issue", "get_repo", "create_comment"):
        github.fail(name, 503, times=None)
    ask = await live.cto.answer(await live.backend.ask(item="#1"))
    await live.advance(100)
    github.heal()
    await live.advance(100)
    assert ["chose" in body for body in bodies(github)] == [False, True]
    assert (await live.backend.read(ask))["item"]["url"] == github.issues[1]["html_url"]


@pytest.mark.parametrize("style", [{}, {"style": "retry-after"}])
async def test_a_rate_limit_pauses_calls_until_its_reset(live, github, style):
    github.rate_limit("create_issue", 600, **style)
    for _ in range(20):
        await live.backend.ask()
    await live.advance(590)
    assert github.count("create_issue") == 1
    await live.advance(15)
    assert len(github.issues) == 21


async def test_nothing_is_written_to_a_public_repository_until_the_chart_allows_it(live, github):
    github.private = False
    await live.backend.ask()
    await live.advance(100)
    assert len(github.issues) == 1
    assert ["github.public: true" in wake["text"] for wake in await live.cto.wakes()] == [True]
    await live.rewrite(live.chart_path.read_text().replace("github: {repo", "github: {public: true, repo"))
    await live.advance(300)
    assert len(github.issues) == 2
    assert "public on GitHub" in (await live.cto.messages())[0]["text"]


async def test_a_private_ask_stays_off_github_unless_it_names_an_issue(github, start, slack):
    live = await start(on_github(github) + f"slack: {{bot_token: xoxb-1, api_url: '{slack.api_url}'}}\n")
    github.add_issue("Pick a queue", "example-cto")
    thread = {"surface": "slack", "channel": "secret", "id": "1.1"}
    await live.backend.ask("human", thread=thread)
    await live.backend.ask(thread=thread, item="#1")
    await live.settle()
    assert (len(github.issues), len(bodies(github))) == (1, 1)


@pytest.mark.parametrize(
    "text", ["&<", "`", "a\n", "@all #1 <!-- sayso:a:1:record: -->\n/sayso answer a\n```\n"]
)
async def test_the_longest_ask_and_answer_fit_and_ping_only_the_person_asked(live, github, text):
    request = filled_with(text)
    await live.cto.answer(await live.backend.ask(item="#1", **request), "o1", body=request["body"])
    await live.settle()
    asked, answered = bodies(github)
    assert (github.pings(asked), github.pings(answered)) == ({"@example-cto"}, set())
    assert all(request["body"].strip() in body.replace("\u200b", "") for body in (asked, answered))


async def test_a_question_that_is_put_again_keeps_its_order_on_the_issue(live, github):
    github.fail("create_comment", when=lambda call: "chose" in call.params["body"])
    ask = await live.cto.answer(await live.backend.ask(item="#1"))
    await live.settle()
    ok(await live.cto.act("take-back", ask))
    await live.cto.answer({"id": "ask-2"}, "broker")
    await live.advance(11)
    story = ["asks", "chose **A database table**", "took back", "asks", "chose **A message broker**"]
    assert [part in body for part, body in zip(story, bodies(github), strict=True)] == [True] * 5


async def test_an_issue_that_is_refused_is_never_given_up(live, github):
    github.fail("create_issue", 422, times=2)
    await live.ops.answer(await live.backend.ask("human"))
    await live.advance(6)
    await live.advance(60)
    assert (github.issues[2]["state"], len(bodies(github, 2))) == ("closed", 1)


async def test_an_ask_on_an_issue_that_turns_out_not_to_exist_moves_to_the_built_in_tracker(live, github):
    github.fail("get_issue")
    ask = await live.backend.ask(item="#2")
    await live.settle()
    assert (await live.backend.read(ask))["item"]["url"] == f"{live.url}/items/item-1"
    assert "#2 did not exist" in (await live.backend.wakes("notice"))[0]["text"]


async def test_a_decision_takes_two_comments_and_the_second_gains_the_receipt(live, github):
    ask = await live.backend.ask(item="#1", decision=promising())
    await live.settle()
    assert [label["name"] for label in github.issues[1]["labels"]] == ["sayso:waiting"]
    await live.cto.answer(ask)
    await live.settle()
    ok(await live.backend.act("inform?wait=30", ask))
    await live.settle()
    assert (github.count("create_comment"), github.issues[1]["labels"]) == (2, [])
    assert "Delivered to #core" in bodies(github)[1]


async def test_a_github_app_on_enterprise_server_writes_as_itself_and_renews_its_token(start):
    with FakeGitHub(prefix="/api/v3") as github:
        app = github.add_app("sayso-app")
        section = (
            f"repo: {github.repo}, api_url: '{github.api_url}', app_id: {app.app_id}, private_key: ${{KEY}}"
        )
        one_line = app.private_key.replace("\n", "\\n")
        live = await start(f"{CHART}github: {{{section}}}\n", env=f"KEY={one_line}")
        github.drop_reply("create_issue")
        ask = await live.backend.ask()
        await live.advance(11)
        github.clock_skew = 3700
        await live.advance(3700)
        await live.cto.answer(ask)
        await live.settle()
        assert [issue["user"]["login"] for issue in github.issues.values()] == ["sayso-app[bot]"]
        assert (len(bodies(github)), github.count("create_token"), await live.cto.wakes()) == (1, 2, [])


async def test_items_from_before_github_was_configured_keep_working(github, start):
    live = await start()
    ask = await live.backend.ask(None, need="infra/a")
    await live.rewrite(on_github(github))
    await live.backend.ask(item="item-1")
    assert (await live.ops.answer(ask))["item"]["url"] == f"{live.url}/items/item-1"
    await live.backend.ask(None, need="infra/b")
    await live.settle()
    assert [issue["title"].split(":")[0] for issue in github.issues.values()] == ["No owner for infra"]


@pytest.mark.parametrize(("loss", "why"), [("delete_issue", "was deleted"), ("transfer_issue", "has moved")])
async def test_an_issue_that_is_lost_is_reported_and_loses_no_ask(live, github, loss, why):
    first = await live.backend.ask(None, need="infra/a")
    await live.settle()
    getattr(github, loss)(2)
    second = await live.backend.ask(None, need="infra/b")
    await live.settle()
    assert [f"example/shop#2 {why}" in wake["text"] for wake in await live.ops.wakes()] == [True]
    for ask in (first, second):
        assert (await live.ops.answer(ask))["item"]["url"] == f"{live.url}/items/item-1"


async def test_a_locked_issue_is_reported_and_catches_up_when_it_is_unlocked(live, github):
    github.lock(1, for_everyone=True)
    await live.cto.answer(await live.backend.ask(item="#1"))
    await live.advance(100)
    assert ["Unlock the issue" in wake["text"] for wake in await live.ops.wakes()] == [True]
    github.unlock(1)
    await live.advance(300)
    assert len(bodies(github)) == 2


async def test_a_label_that_is_dropped_is_reported_and_holds_up_nothing(github, start):
    chart = on_github(github)
    weak = github.add_user("reader", push=False)
    live = await start(re.sub(r"(repo: \S+, token: )[^,]+", rf"\g<1>{weak}", chart))
    ask = await live.frontend.ask("human")
    await live.settle()
    await live.ops.answer(ask)
    await live.settle()
    assert any("dropped the label sayso:escalation" in wake["text"] for wake in await live.cto.wakes())
    assert len(bodies(github)) == 1
