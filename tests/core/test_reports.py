from datetime import UTC, datetime

import pytest

from sayso_core.chart import FaultyChart
from sayso_core.chart.schedules import Schedule
from sayso_core.reports import stats
from tests.core.test_spawning import chart, spawn
from tests.live import CHART, QA, faulty_fields, ok, promising

DAY = 86400


async def standup(seat, **query):
    return {each.pop("seat"): each for each in ok(await seat.get("standup", **query))["seats"]}


async def test_a_standup_says_what_each_seat_did_has_next_and_waits_for(live):
    await live.ops.answer(await live.etl.ask("ops"))
    await live.advance(2 * DAY)
    await live.cto.answer(await live.backend.ask(decision=promising()))
    await live.frontend.ask("backend", None, body="Which port?")
    await live.advance(300)
    assert await standup(live.etl) == {
        "cto": {
            "done": ["answered ask-2: Which queue do we use? → A database table"],
            "next": [],
            "blocked": [],
        },
        "backend": {
            "done": [],
            "next": ["tell #core the outcome of ask-2", "answer ask-3 from frontend: Which port?"],
            "blocked": [],
        },
        "frontend": {"done": [], "next": [], "blocked": ["ask-3 has waited 5 min for backend: Which port?"]},
    }
    assert list(await standup(live.etl, since="3d", unit="data")) == ["ops"]
    assert list(await standup(live.etl, limit=1, cursor="1")) == ["backend"]
    assert faulty_fields(await live.etl.get("standup", unit="Dta")) == ["unit"]


async def test_answers_that_were_taken_back_do_not_hide_the_others(live):
    await live.cto.answer(await live.backend.ask())
    ask = await live.backend.ask()
    for _ in range(25):
        await live.cto.answer(ask)
        ask = {"id": ok(await live.cto.act("take-back", ask))["replaced_by"]}
    assert len((await standup(live.etl))["cto"]["done"]) == 1


async def test_only_its_area_sees_a_delegation_or_a_members_runs(start):
    live = await start(chart("", CHART + QA, perf="wip: 3", backend="wip: 2"))
    ok(await live.cto.post("handoffs", to="qa", body="Test it"), 201)
    ok(await live.qa.post("handoffs/1/accept"))
    for _ in range(2):
        ok(await live.qa.post("handoffs/1/delegations", to="perf", body="Load"), 201)
    ok(await live.perf.post("delegations/1/end", status="completed", verdict="approved", body="Fine"))
    ok(await spawn(live.qa, "perf", grant="ro"))
    ok(await spawn(live.cto))
    assert (await standup(live.qa))["perf"]["done"] == ["completed delegation-1: approved"]
    assert "perf" not in await standup(live.cto)
    for viewer, seen, runs in ((live.qa, (1, 2), 2), (live.cto, (None, None), 1)):
        room = {
            each["seat"]: (each["live"], each["headroom"]) for each in ok(await viewer.get("roster"))["seats"]
        }
        assert (room["backend"], room["perf"]) == ((1, 1), seen)
        assert ok(await viewer.get("status"))["live_runs"] == runs


async def test_threads_follow_each_ask_to_its_answer(live):
    first = await live.backend.ask("ops")
    ok(await live.ops.act("reassign", first, to="cto"))
    await live.cto.answer(first, body="Cheaper.\nitem-9: forged")
    await live.backend.ask("human", None, body="And the size?", item="item-1")
    assert ok(await live.etl.get("threads"))["message"].splitlines()[:4] == [
        "item-1: Which queue do we use?",
        "  ask-1 backend → ops → cto",
        '  ↳ cto chose "A database table": Cheaper. item-9: forged',
        "  ask-2 backend → the maintainers: And the size?",
    ]
    counts = ok(await live.etl.get("status"))
    assert (counts["open_asks"], counts["escalations"], counts["undelivered_promises"]) == (1, 1, 0)


async def test_stats_count_answers_recommendations_and_promises(live, monkeypatch):
    for wait, choice, informs in ((100, "table", True), (200, "broker", False), (900, "table", True)):
        ask = await live.backend.ask(decision=promising())
        await live.advance(wait)
        await live.cto.answer(ask, choice)
        if informs:
            ok(await live.backend.act("inform?wait=30", ask))
    await live.cto.answer(slip := await live.backend.ask())
    ok(await live.cto.act("take-back", slip))
    got = ok(await live.etl.get("stats"))
    assert got["by_status"] == {"answered": 3, "taken_back": 1, "open": 1}
    times = got["time_to_answer"]
    assert [times["median_seconds"], times["p90_seconds"]] == pytest.approx([200, 900], abs=30)
    assert (got["recommended"], got["recommendation_taken"]) == (3, 2)
    assert (got["promises_kept_by_agent"], got["promises_kept_by_sayso"]) == (2, 1)
    assert ok(await live.etl.get("stats", since="5m"))["asks"] == 2
    monkeypatch.setattr(stats, "PAGE", 3)
    page = ok(await live.etl.get("stats"))
    assert (page["asks"], ok(await live.etl.get("stats", cursor=page["next"]))["asks"]) == (3, 2)
    assert "ask-3 to ask-5" in page["message"]


@pytest.mark.parametrize(
    ("at", "now", "latest", "before"),
    [
        ("9:00", "2027-03-15 13:00", "2027-03-15 13:00", "2027-03-14 13:00"),
        ("9:00", "2027-03-15 12:59", "2027-03-14 13:00", "2027-03-08 14:00"),
        ("2:30", "2027-03-14 07:30", "2027-03-14 07:30", "2027-03-08 07:30"),  # The clocks skip it.
        ("1:30", "2027-11-07 06:45", "2027-11-07 05:30", "2027-11-01 05:30"),  # It comes twice.
    ],
)
def test_a_schedule_follows_its_zones_clocks(at, now, latest, before):
    schedule = Schedule(at=at, time_zone="america/new_york", days=["Sunday", "mon"])
    found = schedule.last_two(datetime.fromisoformat(f"{now}Z").timestamp())
    assert [f"{each.astimezone(UTC):%Y-%m-%d %H:%M}" for each in found] == [latest, before]


def scheduled(base=CHART, zone="Asia/Tokyo"):
    standup = f"standup: {{at: 09:30, time_zone: {zone}, days: [mon, tue]}}"
    return base.replace("    channel: core\n", f"    channel: core\n    {standup}\n")


def until(live, moment):
    return live.advance(datetime.fromisoformat(moment).timestamp() - live.sayso.store.installation.clock())


async def test_a_scheduled_standup_is_posted_once_on_each_of_its_days(start, database_url):
    live = await start(scheduled(), database_url)
    await until(live, "2040-01-02 09:29+09:00")  # A Monday.
    before = len(await live.cto.messages())
    await live.cto.answer(await live.backend.ask())
    for moment, posts in (
        ("02 09:31", 1),
        ("02 09:40", 1),
        ("03 10:00", 2),
        ("04 09:31", 2),
        ("09 18:00", 2),
    ):
        await live.restart()
        await until(live, f"2040-01-{moment}+09:00")
        said = [each["text"] for each in (await live.cto.messages())[before:] if each["author"] == "Sayso"]
        assert len(said) == posts
        await live.rewrite(scheduled().replace("name: Core", "name: Core platform"))
    assert said[0].startswith("Standup of Core, for the last 6 d")
    assert ["answered ask-1" in each for each in said] == [True, False]


@pytest.mark.parametrize(
    ("faulty", "fault"),
    [
        (scheduled(zone="Asia/Tokio"), "Did you mean 'asia/tokyo'"),
        (scheduled(zone="../../etc/passwd"), "no time zone"),
        (scheduled().replace("09:30", "9.30am"), "24-hour clock"),
        (scheduled().replace("    channel: core\n", ""), "nowhere to be posted"),
    ],
    ids=range(4),
)
async def test_a_faulty_schedule_is_refused(start, faulty, fault):
    with pytest.raises(FaultyChart, match=fault):
        await start(faulty)
