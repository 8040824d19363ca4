import asyncio
import random

import pytest

from sayso_core import operations
from sayso_core.chart import FaultyChart
from sayso_core.desk import Call, Desk
from sayso_core.refusals import Refusal
from sayso_core.storage.database import open_engine
from sayso_core.storage.store import Store
from sayso_core.storage.work_tables import delegations
from tests.live import CHART, QA, faulty_fields, ok, refusal


@pytest.fixture
async def live(start, database_url):
    """backend has handed handoff-1 to the QA area, whose lead has accepted it."""
    live = await start(CHART + QA, database_url)
    ok(await live.backend.post("handoffs", to="qa", body="Test the checkout"), 201)
    ok(await live.qa.post("handoffs/handoff-1/accept"))
    return live


def delegate(live, to="perf", by=None, **more):
    return (by or live.qa).post("handoffs/handoff-1/delegations", to=to, body="A hidden share", **more)


def end(seat, number, status, **more):
    return seat.post(f"delegations/delegation-{number}/end", status=status, **more)


def close(live, verdict="approved", **more):
    return live.qa.post("handoffs/handoff-1/close", verdict=verdict, body="Summary", **more)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("    lead: qa\n", "", "one of its own"),
        ("lead: qa", "lead: cto", "one of its own"),
        ("lead: qa", "lead: security", "one of its own"),
        (
            "name: Security",
            "name: Security\n        area: yes\n        lead: security",
            "no seat can be in two",
        ),
        ("area: true", "area: false", "Is for a unit with"),
        ("budget: 1000", "budget: 1.5", "whole number"),
    ],
)
async def test_a_faulty_area_is_refused(start, old, new, fault):
    with pytest.raises(FaultyChart, match=fault):
        await start(CHART + QA.replace(old, new))


async def test_a_handoff_goes_only_to_a_lead_and_a_question_to_anyone(live):
    for member in ("perf", "security"):
        refused = await live.backend.post("handoffs", to=member, body="Test it")
        assert (*refusal(refused), refused.json()["lead"]) == (409, "not_the_lead", "qa")
    assert await live.qa.wakes() == await live.perf.wakes() == []
    assert faulty_fields(await live.backend.post("handoffs", to="backend", body="Do it")) == ["to"]
    assert (await live.backend.ask("perf"))["asked"] == "perf"


async def test_a_handoff_is_accepted_before_it_is_closed_and_ends_once(live):
    made = ok(await live.backend.post("handoffs", "k", to="frontend", body="Draw it", item="item-1"), 201)
    assert (
        ok(await live.backend.post("handoffs", "k", to="frontend", body="Draw it", item="item-1"), 201)
        == made
    )
    closing = {"verdict": "approved", "body": "Done"}
    assert refusal(await live.frontend.post("handoffs/2/close", **closing)) == (409, "not_accepted")
    for action in ("accept", "reject", "withdraw"):
        assert refusal(await live.etl.post(f"handoffs/2/{action}")) == (403, "forbidden")
    waiting = await live.waiting(live.backend.get("handoffs/handoff-2", wait=30))
    ok(await live.frontend.post("handoffs/2/reject", body="Not mine"))
    assert ok(await waiting)["status"] == "rejected"
    assert refusal(await live.frontend.post("handoffs/2/accept")) == (409, "already_rejected")
    assert [(wake["about"], wake["item"]) for wake in await live.backend.wakes()] == [("handoff-2", "item-1")]
    assert await live.frontend.wakes() == []


async def test_agents_cannot_hand_work_round_for_ever(live):
    codes = [
        (await live.backend.post("handoffs", to="etl", body="Again", item="item-1")).status_code
        for _ in range(6)
    ]
    assert codes == [201] * 5 + [409]


async def test_only_the_lead_delegates_and_only_inside_the_area(live):
    assert refusal(await delegate(live, "security", live.perf)) == (403, "forbidden")
    assert refusal(await delegate(live, by=live.cto)) == (403, "forbidden")
    for seat in ("backend", "qa"):
        assert refusal(await delegate(live, seat)) == (409, "outside_area")
    ok(await delegate(live, "security"), 201)
    assert refusal(await end(live.perf, 1, "failed", origin="code")) == (403, "forbidden")
    assert refusal(await end(live.qa, 1, "completed", verdict="approved")) == (403, "forbidden")


async def test_nothing_outside_the_area_sees_a_delegation(live):
    for _ in range(2):
        await delegate(live)
    ok(await end(live.perf, 1, "failed", origin="infra", body="A hidden failure"))
    reads = ["handoffs", "handoffs/1", "handoffs/1/events", "work", "inbox", "asks", "notes", "items/item-1"]
    reads += ["brief?item=item-1", "channels/web/quality/messages", "channels/web/core/messages"]
    for step in (lambda: end(live.qa, 2, "dispensed", body="Hidden"), lambda: close(live, cites=["1"]), None):
        for outsider in (live.backend, live.cto):
            seen = "".join([(await outsider.get(path)).text for path in reads]).lower()
            assert not any(word in seen for word in ("delegation-", "delegated", "hidden", "perf", "infra"))
            assert refusal(await outsider.post("delegations/1/report")) == (404, "not_found")
        if step:
            ok(await step())
    inside = ok(await live.security.get("handoffs/1/events"))["events"]
    assert [(each["about"], each["detail"]) for each in inside if each["kind"] == "area_decision"] == [
        ("delegation-1", "consolidated")
    ]


async def test_each_ending_carries_what_it_must_in_the_database_too(live):
    await delegate(live)
    wrong = {"completed": "verdict", "failed": "origin", "dispensed": "body"}
    for status, field in wrong.items():
        assert faulty_fields(await end(live.perf, 1, status)) == [field]
    assert faulty_fields(await end(live.perf, 1, "failed", origin="luck")) == ["origin"]
    rows = [{"status": status} for status in (*wrong, "lost")]
    rows += [{"status": "failed", "origin": "luck"}, {"verdict": "approved"}, {"seat": "qa"}]
    for row in rows:
        with pytest.raises(Exception, match=r"(?i)check constraint"):
            await live.run(lambda tx, row=row: tx.update(delegations, 1, **row))
    ok(await end(live.perf, 1, "completed", verdict="approved"))
    assert refusal(await end(live.perf, 1, "failed", origin="code")) == (409, "already_completed")


async def test_an_overrun_fails_the_delegation_with_origin_policy(live):
    assert refusal(await delegate(live, budget=1001)) == (409, "over_budget")
    await delegate(live, budget=100)
    for _ in range(2):
        assert ok(await live.perf.post("delegations/1/report", "once", spend=100))["status"] == "open"
    over = ok(await end(live.perf, 1, "completed", verdict="approved", spend=1))
    assert (over["status"], over["origin"], over["spent"]) == ("failed", "policy", 101)
    await delegate(live, replaces="delegation-1")
    assert "the area's budget" in ok(await live.perf.post("delegations/2/report", spend=900))["reply"]
    assert refusal(await delegate(live)) == (409, "over_budget")
    assert len(await live.qa.wakes("delegation_ended")) == 2


async def test_a_failure_is_redistributed_cited_or_blocks_with_its_real_origin(live):
    for _ in range(2):
        await delegate(live)
    ok(await end(live.perf, 1, "failed", origin="infra"))
    assert (await close(live)).json()["open"] == ["delegation-2"]
    ok(await end(live.perf, 2, "failed", origin="model"))
    assert faulty_fields(await close(live, "blocked")) == ["origin"]
    await delegate(live, "security", replaces="delegation-1")
    ok(await end(live.security, 3, "completed", verdict="approved"))
    assert (await close(live)).json()["failed"] == ["delegation-2"]
    assert faulty_fields(await close(live, cites=["delegation-3"])) == ["cites"]
    assert faulty_fields(await close(live, "blocked", origin="policy")) == ["origin"]
    closed = ok(await close(live, "blocked"))
    assert [each["choice"] for each in closed["delegations"]] == ["redistributed", "blocked", None]
    item = ok(await live.backend.get("items/item-1"))
    assert (item["status"], item["origin"], closed["origin"]) == ("blocked", "model", "model")
    assert len(await live.backend.wakes("verdict")) == 1


async def test_a_quiet_delegation_wakes_the_lead_once_and_stays_open(live):
    await delegate(live)
    await live.advance(500)
    await live.perf.post("delegations/1/report")
    await live.advance(500)
    assert await live.qa.wakes() == []
    for _ in range(2):
        await live.advance(1000)
    assert [wake["kind"] for wake in await live.qa.wakes()] == ["delegation_quiet"]
    ok(await live.backend.post("handoffs/1/withdraw"))
    assert ["Stop work" in wake["text"] for wake in await live.perf.wakes()] == [True]


async def test_whatever_races_a_verdict_accounts_for_every_delegation(live, database_url):
    """Each call has a connection of its own, as it would on another replica."""
    stores = [Store(open_engine(database_url), live.sayso.store.installation) for _ in range(4)]
    chance, closings = random.Random(7), 0

    async def call(operation, seat, **raw):
        await asyncio.sleep(chance.random() / 200)
        try:
            desk = Desk(chance.choice(stores), None)
            return await desk.call(operation, Call(lambda tx: tx.chart.seats[seat], "http"), raw)
        except Refusal:
            return None

    for _ in range(25):
        handoff = (await call(operations.HAND_OFF, "cto", to="qa", body="Test")).id
        await call(operations.ACCEPT_HANDOFF, "qa", id=handoff)
        share = {"id": handoff, "to": "perf", "body": "Share"}
        shares = [(await call(operations.DELEGATE, "qa", **share)).id for _ in range(chance.randrange(3))]
        endings = [{"status": "completed", "verdict": "approved"}, {"status": "failed", "origin": "code"}]
        verdicts = [{"verdict": "approved"}, {"verdict": "blocked", "origin": "code"}]
        closes = [
            call(operations.CLOSE_HANDOFF, "qa", id=handoff, body="Sum", **each) for each in verdicts * 2
        ]
        others = [
            call(operations.END_DELEGATION, "perf", id=ref, **each) for ref in shares for each in endings
        ]
        others += [call(operations.DELEGATE, "qa", **share) for _ in range(chance.randrange(2))]
        won = list(filter(None, (await asyncio.gather(*closes, *others))[:4]))
        after = await call(operations.GET_HANDOFF, "qa", id=handoff)
        assert len(won) == (after.status == "closed")
        if won:
            closings += 1
            assert all(each.status == "completed" or each.choice == "blocked" for each in after.delegations)
    assert len(await live.cto.wakes("verdict")) == closings > 5
    for store in stores:
        await store.close()


async def test_handoffs_follow_a_new_lead_and_a_stranded_one_is_reported(live):
    ok(await live.backend.post("handoffs", to="etl", body="Load it"), 201)
    await live.rewrite(CHART.replace("handle: etl", "handle: loader") + QA.replace("lead: qa", "lead: perf"))
    assert [wake["about"] for wake in await live.perf.wakes()] == ["handoff-1"]
    assert [wake["about"] for wake in await live.backend.wakes()] == ["handoff-2"]
    ok(await delegate(live, "qa", live.perf), 201)
