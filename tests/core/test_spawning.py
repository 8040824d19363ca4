import asyncio

import pytest

from sayso_core import operations
from sayso_core.chart import FaultyChart
from sayso_core.desk import Call, Desk
from sayso_core.storage.database import open_engine
from sayso_core.storage.store import Store
from tests.live import CHART, DECISION, QA, TEAMS, ok, promising, refusal

RUNTIMES = """\
runtimes:
  fenced: {command: [agent], read_only: [--ro], model: ["--model={model}"], cost_key: cost}
  loose: {command: [agent], skills: none}
  reader: {command: [agent], can_write: false}
phases: [{name: discovery, allow: [researcher]}, {name: building, allow: [implementer]}]
"""


def chart(more="", base=CHART, **seats):
    for handle, work in ({"backend": "", "frontend": ""} | seats).items():
        fields = {"runtime": "fenced", "grant": "rw"} | dict(
            each.split(": ") for each in work.split("; ") if each
        )
        lines = "".join(f"        {name}: {value}\n" for name, value in fields.items())
        base = base.replace(f"- handle: {handle}\n", f"- handle: {handle}\n{lines}")
    return base + RUNTIMES + more


@pytest.fixture
def running(start, database_url):
    async def running(*more, **seats):
        live = await start(chart(*more, **seats), database_url)
        ok(await live.cto.post("items", title="Checkout"), 201)
        return live

    return running


def spawn(seat, of="backend", item="item-1", **more):
    return seat.post("runs", seat=of, item=item, **more)


def as_run(live, step, method, path, **body):
    headers = {"Authorization": f"Bearer {step['turn']['token']}"}
    return live.http.request(method, f"/v1/{path}", headers=headers, json=body if method == "POST" else None)


async def report(seat, step, outcome="exited", **more):
    return ok(await seat.post(f"runs/{step['id']}/turn", outcome=outcome, **more))


async def next_run(seat):
    return ok(await seat.post("runs/next"))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("[agent], skills", "agent --fast, skills", "No shell reads it"),
        ("--model={model}", "--model", "must hold {model}"),
        ("runtime: fenced", "runtime: fence", "Did you mean 'fenced'"),
        ("runtime: fenced", "shortcuts: test", "has no 'test'"),
        ("runtime: fenced", "skills: ../secrets", "a skill's name"),
        ("runtime: fenced", "model: --help", "Must match"),
        ("command: [agent], can_write", "can_write", "Is required, unless"),
        ("command: [agent], skills: none", "preset: codex, skills: folder", "Needs `skills_folder`"),
    ],
)
async def test_a_faulty_runtime_is_refused(start, old, new, fault):
    with pytest.raises(FaultyChart, match=fault):
        await start(chart().replace(old, new))


async def test_twenty_racing_spawns_against_a_limit_of_three_start_three(running, database_url):
    live = await running(backend="wip: 3")
    items = [ok(await live.cto.post("items", title="More"), 201)["id"] for _ in range(20)]
    stores = [Store(open_engine(database_url), live.sayso.store.installation) for _ in range(10)]
    calls = [
        Desk(store, None).call(
            operations.START_RUN,
            Call(lambda tx: tx.chart.seats["cto"], "http"),
            {"seat": "backend", "item": item},
        )
        for store, item in zip(stores * 2, items, strict=True)
    ]
    results = await asyncio.gather(*calls, return_exceptions=True)
    assert (
        sorted(getattr(each, "code", "started") for each in results) == ["started"] * 3 + ["wip_limit"] * 17
    )
    live.ahead += 31  # Nobody renews, and no tick has recorded that yet.
    ok(await spawn(live.cto))
    assert len(ok(await live.cto.get("runs"))["runs"]) == 1
    for store in stores:
        await store.close()


async def test_a_grant_is_no_higher_than_the_parents_and_must_be_real(running):
    live = await running(frontend="runtime: reader", etl="runtime: loose; grant: ro")
    parent = ok(await spawn(live.cto, grant="ro"))
    assert refusal(await spawn(live.cto)) == (409, "already_running")
    other = ok(await live.cto.post("items", title="Other"), 201)["id"]
    child = {"seat": "backend", "item": other}
    assert refusal(await as_run(live, parent, "POST", "runs", **child)) == (409, "grant_too_high")
    assert ok(await as_run(live, parent, "POST", "runs", grant="ro", **child))["run"]["parent"] == "run-1"
    assert ok(await as_run(live, parent, "POST", "asks", need="infra/a", body="May I?"), 201)["escalated"]
    assert refusal(await as_run(live, parent, "POST", "runs/run-1/turn", outcome="exited"))[0] == 403

    assert refusal(await spawn(live.backend, "frontend")) == (403, "forbidden")
    assert refusal(await spawn(live.cto, "frontend")) == (409, "cannot_write")
    assert refusal(await spawn(live.cto, "etl", grant="rw")) == (409, "grant_too_high")
    assert refusal(await spawn(live.cto, "etl")) == (409, "cannot_enforce_ro")
    assert "good will" in ok(await spawn(live.cto, "etl", cooperative=True))["turn"]["notices"][0]
    assert refusal(await spawn(live.cto, "designer")) == (409, "no_runtime")


async def test_points_and_phases_gate_a_run(running):
    live = await running(backend="max_points: 3; duty: implementer")
    assert refusal(await spawn(live.cto)) == (409, "wrong_phase")
    assert refusal(await live.backend.post("phase")) == refusal(await live.designer.post("phase"))
    assert ok(await live.cto.post("phase"))["phase"] == "building"
    assert refusal(await live.cto.post("phase")) == (409, "last_phase")
    assert refusal(await spawn(live.cto)) == (409, "unestimated")
    assert refusal(await live.backend.post("estimates", item="item-1", points=1)) == (403, "forbidden")
    ok(await live.cto.post("estimates", item="item-1", points=8.5))
    assert "give it to frontend" in (await spawn(live.cto)).json()["detail"]
    ok(await live.cto.post("estimates", item="item-1", points=3))
    assert "phase building" in ok(await spawn(live.cto))["turn"]["prompt"]


async def test_work_that_is_not_admitted_is_explained_once_and_starts_when_it_may(running):
    live = await running(backend="duty: implementer")
    await live.cto.say("@backend build it")
    for _ in range(2):
        assert (await next_run(live.backend))["run"] is None
        await live.advance(61)
    assert ["phase discovery" in each["text"] for each in await live.cto.messages()] == [False, True]
    await live.frontend.ask("backend")
    assert (await next_run(live.backend))["run"]["grant"] == "ro"
    ok(await live.cto.post("phase"))
    assert "build it" in (await next_run(live.backend))["turn"]["prompt"]


async def test_a_team_overrides_the_model_and_what_cannot_be_honoured_is_announced(running):
    live = await running(
        TEAMS,
        backend="model: small; skills: sql",
        frontend="runtime: loose; model: x; skills: css; budget: 5",
    )
    ok(await live.cto.post("team", team="pair", item="item-1"))
    ok(await live.cto.post("team/override", item="item-1", member="main", thinking_level="low", mode="coder"))
    turn = ok(await spawn(live.cto))["turn"]
    assert (turn["settings"], turn["skills"]) == ({"model": "big"}, ["sql"])
    assert turn["notices"] == ["The runtime fenced cannot honour thinking_level low."]
    assert "mode coder" in turn["prompt"]
    assert len(ok(await spawn(live.cto, "frontend"))["turn"]["notices"]) == 3


async def test_wakes_for_a_thread_in_hand_go_to_its_next_turn_and_the_answer_starts_the_next_run(running):
    live = await running()
    root = await live.cto.say("@backend pick a queue")
    step = await next_run(live.backend)
    await live.cto.say("and be quick", thread=root["id"])
    await live.cto.say("@backend something else")
    assert [wake["text"][:20] for wake in ok(await as_run(live, step, "GET", "inbox"))["wakes"]] == [
        "cto mentioned you in"
    ]
    other = await next_run(live.backend)
    assert ("something else" in other["turn"]["prompt"], (await next_run(live.backend))["run"]) == (
        True,
        None,
    )

    old, step = step, await report(live.backend, step, words="Looking.")
    assert (step["id"], "be quick" in step["turn"]["prompt"]) == ("run-1", True)
    assert refusal(await as_run(live, old, "GET", "me"))[0] == 401
    ask = ok(await as_run(live, step, "POST", "asks", ask="cto", decision=promising()), 201)
    assert (await report(live.backend, step))["run"]["status"] == "finished"
    assert refusal(await as_run(live, step, "GET", "me"))[0] == 401

    waiting = await live.waiting(live.backend.get("runs/next", wait=30))
    await live.cto.answer(ask)
    assert ok(await waiting)["ready"]
    step = await next_run(live.backend)
    assert all(part in step["turn"]["prompt"] for part in ("pick a queue", "A database table"))
    assert step["run"]["item"] == old["run"]["item"]
    for _ in range(4):
        step = await report(live.backend, step)
        assert "You owe #core" in step["turn"]["prompt"]
    assert (await report(live.backend, step))["run"]["origin"] == "model"


async def test_a_crash_is_retried_then_falls_back_and_loses_no_wake(running):
    live = await running(backend="fallback: [reader, loose]; model: big")
    root = await live.cto.say("@backend build it")
    step = await report(live.backend, await next_run(live.backend), "crashed", words="No disk")
    assert (step["run"]["runtime"], step["turn"]["settings"]) == ("loose", {})
    assert "fallen back" in (await live.cto.wakes("notice"))[0]["text"]
    step = await report(live.backend, await report(live.backend, step, "crashed"), "crashed", origin="model")
    assert (step["run"]["status"], step["run"]["origin"], step["turn"]) == ("failed", "model", None)
    await live.advance(3600)
    assert ((await next_run(live.backend))["run"], len(await live.backend.wakes())) == (None, 1)
    await live.cto.say("try again", thread=root["id"])
    assert "build it" in (await next_run(live.backend))["turn"]["prompt"]


async def test_a_dead_workers_lease_lapses_three_times_at_most_but_not_over_a_restart(running):
    live = await running()
    await live.cto.say("@backend build it")
    await next_run(live.backend)
    await live.stop()
    live.ahead += 600
    await live.start()
    ok(await live.backend.post("runs/run-1/renew"))
    for wanted in ("run-2", "run-3", None):
        await live.advance(31)
        assert (await next_run(live.backend))["id"] == wanted
    assert refusal(await live.backend.post("runs/run-1/renew")) == (409, "run_ended")
    assert [run["origin"] for run in ok(await live.cto.get("runs", ended=True))["runs"]] == ["infra"] * 3


async def test_a_reviewer_that_fails_is_left_out_with_its_origin(running):
    live = await running(TEAMS, frontend="max_turns: 2")
    ok(await live.cto.post("team", team="pair", item="item-1"))
    ok(await live.backend.post("reviews", item="item-1"), 201)
    step = await report(live.frontend, await next_run(live.frontend))
    assert step["turn"]["is_a_review"]
    await report(live.frontend, step)
    assert "origin model" in ok(await live.cto.get("reviews/1"))["message"]


async def test_a_members_run_is_private_pays_its_delegation_and_cannot_approve_its_lead(running):
    live = await running("", CHART + QA, qa="", perf="budget: 700")
    ok(await live.cto.post("handoffs", to="qa", body="Test", item="item-1"), 201)
    ok(await live.qa.post("handoffs/1/accept"))
    ok(await live.qa.post("handoffs/1/delegations", to="perf", body="Load"), 201)
    assert refusal(await spawn(live.cto, "perf")) == (403, "forbidden")
    step = ok(await spawn(live.qa, "perf"))
    assert (ok(await live.cto.get("runs"))["runs"], len(ok(await live.security.get("runs"))["runs"])) == (
        [],
        1,
    )
    ask = await live.qa.ask("perf", DECISION)
    assert refusal(await as_run(live, step, "POST", f"asks/{ask['id']}/answer", choice="table"))[0] == 403
    assert (await report(live.qa, step, spend=701))["run"]["origin"] == "policy"
    (share,) = ok(await live.qa.get("handoffs/1"))["delegations"]
    assert (share["spent"], share["status"], share["origin"]) == (701, "failed", "policy")
    assert await live.cto.wakes("notice") == []


async def test_a_budget_that_cannot_be_added_up_over_turns_is_announced(start):
    live = await start(chart(backend="budget: 5").replace("cost_key: cost", 'budget: ["{budget}"]'))
    await live.cto.say("@backend go")
    (notice,) = (await next_run(live.backend))["turn"]["notices"]
    assert "cannot honour budget, except for each turn" in notice


async def test_stopping_a_finished_run_says_that_it_finished(start):
    live = await start(chart())
    await live.cto.say("@backend go")
    await report(live.backend, await next_run(live.backend))
    assert (await live.cto.post("runs/run-1/stop")).json()["detail"] == "run-1 is over. It finished."
