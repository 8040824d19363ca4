import asyncio
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso_core import operations
from sayso_core.chart import FaultyChart
from sayso_core.desk import Call, Desk
from sayso_core.refusals import Refusal
from sayso_core.storage.database import open_engine
from sayso_core.storage.store import Store
from sayso_core.teams.rounds import result
from tests.live import CHART, TEAMS, faulty_fields, ok, refusal


@pytest.fixture
def teamed(start, database_url):
    """item-1, bound to Full House, after these changes to the teams."""

    async def teamed(*changes, bind="full house"):
        teams = TEAMS
        for old, new in changes:
            teams = teams.replace(old, new)
        live = await start(CHART + teams, database_url)
        ok(await live.cto.post("items", title="Checkout"), 201)
        if bind:
            ok(await live.cto.post("team", team=bind, item="item-1"))
        return live

    return teamed


async def claim(live, seat=None):
    review = ok(await (seat or live.backend).post("done", item="item-1", body="It works"))["review"]
    return {each["seat"]: {"id": each["ask_id"]} for each in review["reviews"]}


async def status(live):
    return ok(await live.cto.get("items/item-1"))["status"]


async def finish(live, **turn):
    return ok(await live.backend.post("turn/finish", **turn))["notice"]


async def team_of(live, **where):
    return ok(await live.cto.get("team", **where))["team"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("pair:", "-pair:", "A team's name"),
        ("pair:", "SOLO:", "another team's name"),
        ("pair:", "status:", "a word of the"),
        ("role: main", "role: worker", "exactly one main"),
        ("etl: {}", "etl: {role: main}", "this has 2"),
        ("lead: {seat", "Lead: {seat", "A member's name"),
        ("etl: {}", "nobody: {}", "Unknown seat 'nobody'"),
        ("companion: {seat: frontend}", "companion: {seat: backend}", "reviews their own"),
        ("review: agent", "review: off", "has a reviewer"),
        ("review: off", "review: framework", "Needs a reviewer"),
        ("review: agent", "review: sometimes", "Must be 'off'"),
        ("[goal_complete]", "[]", "go together"),
        ("[goal_complete]", "[lunch]", "Must be 'turn_end'"),
        ("[goal_complete]", "[goal_complete], quorum: most", "Must be 'all'"),
        ("review: gated", "review: gated\n      main: {seat: cto}", "but not both"),
        ("review: gated", "review: gated\n      delegation: yes", "Must be 'agent'"),
        ("model: big", "thinking_level: huge", "'xhigh'"),
        ("model: big", "modell: big", "Did you mean 'model'"),
        ("etl: {}", "etl: {rol: worker}", "Did you mean 'role'"),
        ("teams:", "teams:\n  active: trio", "No team has that name"),
    ],
)
async def test_a_faulty_team_is_refused(start, old, new, fault):
    with pytest.raises(FaultyChart, match=fault):
        await start(CHART + TEAMS.replace(old, new))


@given(
    st.lists(st.sampled_from(["open", "pass", "fail", "left_out"]), max_size=5),
    st.sampled_from(["all", "any"]),
)
def test_quorum(votes, quorum):
    found, counted = result(votes, quorum), [vote for vote in votes if vote != "left_out"]
    enough = all if quorum == "all" else any
    assert found == result(counted[::-1], quorum)
    assert (found == "passed") == (bool(counted) and enough(vote == "pass" for vote in counted))
    assert (found == "inconclusive") == (not counted)
    assert found != "failed" or "open" not in votes


async def test_the_item_then_the_handoff_then_the_channel_then_the_default(teamed):
    live = await teamed(("teams:", "teams:\n  active: solo"), bind=None)
    assert await team_of(live, item="item-1") == "solo"
    ok(await live.cto.post("team", team="pair", channel="core"))
    assert (await team_of(live, item="item-1"), await team_of(live, channel="data")) == ("pair", "solo")
    ok(await live.cto.post("handoffs", to="backend", body="Build it", item="item-1", team="Full House"), 201)
    assert await team_of(live, item="item-1") == "Full House"
    ok(await live.cto.post("team", team="solo", item="item-1"))
    assert faulty_fields(await live.cto.post("team", team="trio", item="item-1")) == ["team"]
    await live.restart()
    assert await team_of(live, item="item-1") == "solo"
    assert ok(await live.cto.post("team", team="off", item="item-1"))["bound_to"] == "handoff-1"


async def test_an_agent_cannot_loosen_its_own_review(teamed):
    live = await teamed()
    for seat in (live.backend, live.etl, live.frontend):
        assert refusal(await seat.post("team", team="solo", item="item-1")) == (403, "forbidden")
    assert refusal(await live.frontend.post("team", team="solo", channel="core")) == (403, "forbidden")
    assert (
        refusal(await live.backend.post("handoffs", to="etl", body="x", item="item-1", team="solo"))[0] == 403
    )
    asks = await claim(live)
    assert refusal(await live.backend.act("withdraw", asks["designer"])) == (403, "forbidden")
    assert refusal(await live.backend.post("done", item="item-1")) == (409, "review_open")


async def test_an_override_drifts_the_team_until_it_is_synced(teamed):
    live = await teamed(bind="pair")
    drifted = ok(await live.cto.post("team/override", item="item-1", member="backend", thinking_level="low"))
    assert (drifted["drifted"], drifted["members"][0]["settings"]) == (
        True,
        {"model": "big", "thinking_level": "low"},
    )
    assert faulty_fields(await live.cto.post("team/override", item="item-1", member="etl", model="x")) == [
        "member"
    ]
    synced = ok(await live.cto.post("team/sync", item="item-1"))
    assert (synced["drifted"], synced["members"][0]["settings"]) == (False, {"model": "big"})


async def test_a_team_that_has_gone_pauses_its_item_loudly(teamed):
    live = await teamed()
    await live.rewrite(CHART + TEAMS.replace("Full House", "Trio"))
    assert await status(live) == "paused"
    assert ["which has gone" in wake["text"] for wake in await live.ops.wakes()] == [True]
    assert refusal(await live.backend.post("done", item="item-1")) == (409, "team_gone")
    assert refusal(await live.backend.post("team", team="off", item="item-1"))[0] == 403
    assert "paused" in await finish(live, item="item-1")
    ok(await live.cto.post("team", team="trio", item="item-1"))
    assert await status(live) == "open"


async def test_a_failing_gate_gives_every_reason_and_a_passing_one_closes_the_item(teamed):
    live = await teamed()
    asks = await claim(live)
    assert faulty_fields(await live.frontend.act("answer", asks["frontend"], body="Hm")) == ["choice"]
    await live.frontend.answer(asks["frontend"], "fail", body="No tests")
    await live.advance(3 * 86400)
    assert await live.backend.wakes() == []
    await live.designer.answer(asks["designer"], "fail", body="Too blue")
    (wake,) = await live.backend.wakes()
    assert ("No tests" in wake["text"], "Too blue" in wake["text"], await status(live)) == (
        True,
        True,
        "open",
    )
    assert refusal(await live.backend.post("done", item="item-1")) == (409, "one_round_a_turn")
    await finish(live)
    asks = await claim(live)
    await live.frontend.answer(asks["frontend"], "pass")
    await live.designer.answer(asks["designer"], "pass")
    assert (await status(live), ok(await live.cto.get("notes"))["notes"]) == ("closed", [])

    again = ok(await live.designer.act("take-back", asks["designer"]))["replaced_by"]
    assert await status(live) == "open"
    await live.designer.answer({"id": again}, "fail")
    assert (ok(await live.cto.get("reviews/review-2"))["status"], await status(live)) == ("failed", "open")


@pytest.mark.parametrize(("fail_open", "then"), [("false", "open"), ("true", "closed")])
async def test_with_everyone_left_out_the_gate_stays_shut_unless_it_fails_open(teamed, fail_open, then):
    live = await teamed(("review: gated", f"review: gated\n      fail_open: {fail_open}"))
    asks = await claim(live)
    ok(await live.frontend.act("decline", asks["frontend"], origin="model"))
    ok(await live.designer.act("decline", asks["designer"]))
    review = ok(await live.cto.get("reviews/1"))
    assert (review["status"], await status(live)) == ("inconclusive", then)
    assert "frontend is left out: It failed, with origin model" in review["message"]


async def test_nobody_reviews_their_own_work_by_reassignment_either(teamed):
    live = await teamed()
    ok(await live.cto.post("handoffs", to="etl", body="Load it", item="item-1"), 201)
    ok(await live.etl.post("handoffs/1/accept"))
    asks = await claim(live, live.frontend)
    assert asks["frontend"] == {"id": None}
    for seat in ("backend", "etl"):
        assert refusal(await live.designer.act("reassign", asks["designer"], to=seat)) == (409, "own_work")
    for seat in ("frontend", "human"):
        assert faulty_fields(await live.designer.act("reassign", asks["designer"], to=seat)) == ["to"]
    ok(await live.designer.act("reassign", asks["designer"], to="ops"))
    await live.ops.answer(asks["designer"], "pass")
    assert await status(live) == "closed"


@pytest.mark.parametrize(
    ("policy", "rounds"),
    [
        ("agent", [0, 0, 0, 0]),
        ("framework", [1, 1, 1, 0]),
        ("turn_end", [1, 1, 1, 0]),
        ("goal_turn", [0, 1, 1, 0]),
        ("file_commit", [0, 0, 1, 0]),
        ("run_complete", [0, 0, 0, 1]),
        ("turn_end, goal_turn, file_commit, run_complete", [1, 1, 1, 1]),
    ],
)
async def test_each_trigger_opens_one_round_that_only_advises(teamed, policy, rounds):
    gated = policy if policy in ("agent", "framework") else f"gated, review_gates: {{triggers: [{policy}]}}"
    live = await teamed(
        ("review: agent", f"review: {gated}"), ("teams:", "teams:\n  active: pair"), bind=None
    )
    turns = [{}, {"item": "item-1"}, {"item": "item-1", "changed": ["services/a.py"]}]
    steps = [("turn/finish", turn) for turn in turns] + [
        ("handoffs/1/close", {"verdict": "approved", "body": "Ok"})
    ]
    for number, ((path, body), wanted) in enumerate(zip(steps, rounds, strict=True)):
        if "close" in path:
            ok(await live.cto.post("handoffs", to="backend", body="Build it", item="item-1"), 201)
            ok(await live.backend.post("handoffs/1/accept"))
        for _ in range(2):
            ok(await live.backend.post(path, f"key-{number}", **body))
        wakes = await live.frontend.wakes("asked")
        assert len(wakes) == wanted
        for wake in wakes:
            await live.frontend.answer(wake["ask"], "fail")
    assert await status(live) == "open"
    assert len(await live.backend.wakes("review")) == sum(rounds)


async def test_a_request_is_the_turns_one_round_and_off_has_none(teamed):
    live = await teamed(("review: agent", "review: framework"), bind="pair")
    assert ok(await live.backend.post("reviews", item="item-1"), 201)["gates"] is False
    assert await finish(live, item="item-1") is None
    ok(await live.cto.post("team", team="solo", item="item-1"))
    assert refusal(await live.backend.post("reviews", item="item-1")) == (409, "no_review")
    assert ok(await live.backend.post("done", item="item-1"))["done"]
    assert refusal(await live.backend.post("done", item="item-1")) == (409, "already_done")


async def test_delegation_off_and_the_turn_budget(teamed):
    live = await teamed(
        ("review: gated", "review: gated\n      delegation: off\n      defaults: {turn_budget: 2}")
    )
    assert refusal(await live.backend.post("handoffs", to="etl", body="x", item="item-1")) == (
        409,
        "delegation_off",
    )
    assert await finish(live, item="item-1") is None
    assert "turn budget" in await finish(live, item="item-1")
    assert ok(await live.cto.get("items/1"))["origin"] == "policy"
    assert refusal(await live.backend.post("done", item="item-1")) == (409, "turn_budget")
    ok(await live.cto.post("team", team="full house", item="item-1"))
    assert (await status(live), len(await claim(live))) == ("open", 2)


@pytest.mark.parametrize("quorum", ["all", "any"])
async def test_racing_reviews_give_one_result_which_follows_from_the_votes(teamed, database_url, quorum):
    live = await teamed(
        ("[goal_complete]", f"[goal_complete], quorum: {quorum}"), ("etl: {}", "etl: {role: reviewer}")
    )
    stores = [Store(open_engine(database_url), live.sayso.store.installation) for _ in range(3)]
    chance = random.Random(3)

    async def vote(store, seat, ask):
        choice = chance.choice(["pass", "pass", "fail", None])
        operation, raw = (operations.ANSWER, {"choice": choice}) if choice else (operations.DECLINE, {})
        try:
            await Desk(store, None).call(
                operation, Call(lambda tx: tx.chart.seats[seat], "http"), raw | {"id": ask}
            )
        except Refusal as refused:
            assert refused.code == "already_withdrawn"  # noqa: PT017
        return choice or "left_out"

    for _ in range(15):
        review = ok(await live.backend.post("reviews", item="item-1"), 201)
        pairs = zip(stores, review["reviews"], strict=True)
        votes = await asyncio.gather(*(vote(store, each["seat"], each["ask_id"]) for store, each in pairs))
        assert ok(await live.cto.get(f"reviews/{review['id']}"))["status"] == result(votes, quorum)
        await finish(live)
    assert len(await live.backend.wakes("review")) == 15
    assert ok(await live.cto.get("asks", status="open"))["asks"] == []
    for store in stores:
        await store.close()


async def test_a_gate_outlasts_its_handoff_and_a_handoff_to_another_channel(teamed):
    live = await teamed(bind=None)
    ok(await live.cto.post("handoffs", to="backend", body="Build", item="item-1", team="full house"), 201)
    ok(await live.backend.post("handoffs/1/accept"))
    ok(await live.backend.post("handoffs/1/close", verdict="approved", body="Built"))
    assert await team_of(live, item="item-1") == "Full House"
    ok(await live.cto.post("team", team="pair", channel="core"))
    item = (await live.backend.ask())["item"]["id"]
    ok(await live.backend.post("handoffs", to="etl", body="Load", item=item), 201)
    assert await team_of(live, item=item) == "pair"


async def test_a_maintainer_frees_a_round_from_a_silent_reviewer_but_cannot_answer_for_it(teamed):
    live = await teamed(("[goal_complete]", "[goal_complete], quorum: any"))
    asks = await claim(live)
    await live.designer.answer(asks["designer"], "pass")
    again = ok(await live.designer.act("take-back", asks["designer"]))["replaced_by"]
    ok(await live.designer.act("decline", {"id": again}))
    (silent,) = ok(await live.cto.get("asks", status="open"))["asks"]
    assert refusal(await live.cto.act("answer", silent, choice="pass")) == (403, "forbidden")
    ok(await live.cto.act("decline", silent))
    assert ok(await live.cto.get("reviews/1"))["status"] == "inconclusive"


async def test_a_hook_does_not_double_a_turn_and_failing_rounds_stop_waking(teamed):
    live = await teamed(("review: agent", "review: framework"), bind="pair")
    for _ in range(8):
        await finish(live, item="item-1")
        assert await finish(live, unless_finished=True) is None
        (wake,) = await live.frontend.wakes("asked")
        await live.frontend.answer(wake["ask"], "fail")
    assert (len(await live.backend.wakes("review")), len(await live.cto.wakes("notice"))) == (6, 1)
