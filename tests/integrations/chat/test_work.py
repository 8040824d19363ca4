import pytest

from tests.fakes.github import FakeGitHub
from tests.live import CHART, QA, TEAMS, ok
from tests.services import on_github


@pytest.fixture
async def github(live, chat):
    """designer leads QA, and reviews for Full House together with cto."""
    area = QA.replace("lead: qa", "lead: designer").replace(
        "- handle: qa", "- {handle: designer, kind: human}"
    )
    chart = CHART.replace("  - {handle: designer, kind: human}\n", "") + area + TEAMS
    with FakeGitHub() as fake:
        chart = chart.replace("frontend: {role: reviewer}", "cto: {role: reviewer}")
        await live.rewrite(chat.chart(on_github(fake, chart, 0.001)))
        fake.add_issue("Checkout", "example-cto")
        yield fake
        await live.stop()


async def order(chat, who, text, channel="core", bot="shared"):
    """Returns what Sayso last said there."""
    chat.say(channel, who, f"{chat.at(bot)} {text}") if channel else chat.direct(who, bot, text)
    await chat.drained()
    return chat.text((chat.by_bots(channel) if channel else chat.directs(who))[-1])


async def test_a_qa_area_with_one_failed_delegation_gives_one_verdict_on_the_issue(live, chat, github):
    assert "is offered" in await order(chat, "cto", f"handoff {chat.at('designer')} on #1: Test the checkout")
    assert "accept handoff-1" in chat.text(chat.directs("designer")[-1])
    await order(chat, "designer", "accept handoff-1")
    await order(chat, "designer", "delegate handoff-1 perf: Load")
    assert "directly" in chat.told("designer")[-1]
    for seat in ("perf budget 500", "security"):
        assert "is open" in await order(chat, "designer", f"delegate handoff-1 {seat}: Your part", None)
    ok(await live.perf.post("delegations/1/end", status="failed", origin="infra", body="The rig is down"))
    ok(await live.security.post("delegations/2/end", status="completed", verdict="approved"))
    await order(chat, "designer", "close handoff-1 approved: Fine", None)
    assert "delegation-1" in chat.told("designer")[-1]
    await order(
        chat, "designer", "close handoff-1 changes requested citing delegation-1: Load is untested", None
    )

    comments = [each["body"] for each in github.comments(1)]
    assert len(comments) == 2
    assert "changes requested" in comments[1]
    assert "Load is untested" in chat.text(chat.directs("cto")[-1])
    outside = str([comments, chat.by_bots(), chat.directs("cto")])
    assert not any(word in outside for word in ("delegation", "rig is down"))


async def test_two_reviewers_reject_a_completion_and_later_pass_it_from_cards(live, chat, github):
    assert "Full House" in await order(chat, "cto", "team full house")
    for talk in ("team lunch is at noon", "handoff notes: see the wiki", "withdraw handoff-1 if it is late"):
        await order(chat, "cto", talk, bot="backend")
    assert len(await live.backend.wakes("mention")) == 3
    assert "drifted" in await order(chat, "cto", "team set backend model small")
    assert "drifted" not in await order(chat, "cto", "team sync")

    for choices, state in (((1, 2), "open"), ((1, 1), "closed")):
        ok(await live.backend.post("done", item="#1", body="It works"))
        await live.settle()
        for card, who, number in zip(chat.cards()[-2:], ("cto", "designer"), choices, strict=True):
            assert chat.pings(card) == {who}
            await chat.choose(card, number, who)
        await chat.drained()
        assert github.issues[1]["state"] == state
        ok(await live.backend.post("turn/finish"))
    assert ["fails it" in wake["text"] for wake in await live.backend.wakes("review")] == [True, False]

    github.add_comment(1, "example-cto", "/sayso team status")
    await live.settle()
    assert "Full House" in github.comments(1)[-1]["body"]
    assert "No team applies" in await order(chat, "cto", "team off")
