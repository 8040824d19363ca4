import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sayso_core.messages import Message, block, code, flat, link, strong
from sayso_core.ports import Marker
from sayso_integrations.github import markdown
from tests.fakes.github import FakeGitHub
from tests.live import DECISION, faulty_fields, ok
from tests.services import filled_with, on_github


@pytest.fixture
def github():
    with FakeGitHub() as fake:
        yield fake


@pytest.fixture
async def live(github, start):
    live = await start(on_github(github))
    github.add_issue("Pick a queue", "example-cto")
    return live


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
    assert {comment["user"]["login"] for comment in github.comments(1)} == {"backend-bot"}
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
    assert [label["name"] for label in issue["labels"]] == ["sayso:escalation"]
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
    assert len(github.issues) == 1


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


async def test_a_private_ask_stays_off_github_unless_it_names_an_issue(github, start):
    live = await start(on_github(github) + "slack: {bot_token: xoxb-1, api_url: 'http://unused.invalid'}\n")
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


PIECES = [
    "@cto",
    "#1",
    "GH-2",
    "a/b#3",
    "`",
    "```",
    "~~~",
    "<!--",
    "-->",
    "<b>",
    "&amp;",
    "[a](b)",
    "*",
    "_",
    "\\",
]
PIECES += [
    "\n",
    "\r",
    "\n\n",
    "    ",
    " ",
    "/sayso answer",
    "word",
    "- ",
    "1. ",
    "===",
    "!",
    "|",
    "https://a.example/",
]
nasty = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip)


@given(nasty)
def test_any_text_stays_text(text):
    marker = Marker("abc", 1, "record", "")
    lines = [
        block("option", "1. ", strong(text)),
        block("detail", flat(text)),
        block("heading", strong(text)),
    ]
    lines += [
        block("line", "A ", code(text), " and ", link(text, "https://example.com/")),
        block("text", text),
    ]
    body = markdown.render(Message(tuple(lines)), lambda handle: None, marker)
    tokens = [part for token in MarkdownIt().parse(body) for part in token.children or [token]]
    shown = "".join(token.content for token in tokens if token.type in ("text", "code_inline", "fence"))
    assert "".join(shown.split()).count("".join(text.split())) >= 6
    assert [token.content for token in tokens if token.type.startswith("html")] == [
        f"<!-- sayso:{marker} -->"
    ]
    assert not any(
        active in token.content for token in tokens if token.type == "text" for active in ("@", "#", "/s")
    )
    assert markdown.marker_in(body) == marker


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
    assert "had no issue #2" in (await live.backend.wakes("notice"))[0]["text"]
