import asyncio
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from sqlalchemy import text

from sayso.delivery.errand import Errand
from sayso_core import outbox
from sayso_core.storage import news, presence
from sayso_core.storage.database import TAKE_TURN, DatabaseError, migrate, open_engine
from sayso_core.tasks import Push, duty_of
from tests.chats import Slack
from tests.fakes.github import FakeGitHub
from tests.live import CHART, eventually, ok, promising, refusal
from tests.services import on_github


async def test_a_second_server_on_sqlite_is_refused(start):
    await start()
    with pytest.raises(DatabaseError, match=r"Another `sayso serve`.*PostgreSQL"):
        await start()


def test_replicas_that_start_together_migrate_once(cluster):
    url = cluster.new_database()
    script = f"from sayso_core.storage.database import *; print(migrate(open_engine('{url}')))"
    with ThreadPoolExecutor(4) as pool:
        printed = set(
            pool.map(lambda _: subprocess.check_output([sys.executable, "-c", script], text=True), range(4))
        )
    assert printed == {f"{migrate(open_engine(url))}\n"}


async def test_any_replica_serves_any_call_and_wakes_the_others_waiters(replicas):
    one, two = await replicas()
    ask = await one.backend.ask(decision=promising())
    ended = await two.waiting(two.backend.get("asks/ask-1", wait=60))
    woken = await two.waiting(two.backend.get("inbox", wait=60))
    await one.cto.answer(ask)
    async with asyncio.timeout(20):
        assert ok(await ended)["answer"]["choice"] == "table"
        assert [each["kind"] for each in ok(await woken)["wakes"]] == ["answered"]
    assert ok(await two.backend.act("inform?wait=30", ask))["promise"]["status"] == "delivered"
    assert "sayso_replicas 2.0" in (await one.http.get("/metrics")).text


async def test_no_answer_slips_between_a_read_and_its_wait(replicas):
    one, two = await replicas()

    async def decide():
        for _ in range(10):
            ask = await one.backend.ask()
            seen, _ = await asyncio.gather(two.backend.get(f"asks/{ask['id']}", wait=60), one.cto.answer(ask))
            assert ok(seen)["status"] == "answered"

    async with asyncio.timeout(50):
        await asyncio.gather(*(decide() for _ in range(8)))


async def test_a_waiter_hears_of_an_answer_given_while_its_replica_was_not_listening(replicas, cluster):
    one, two = await replicas()
    ask = await one.backend.ask()
    ended = await two.waiting(two.backend.get("asks/ask-1", wait=60))
    with psycopg.connect(f"{cluster.url}/postgres") as admin:
        cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE '%LISTEN sayso'"
        assert len(admin.execute(cut).fetchall()) == 2
    await one.cto.answer(ask)
    assert ok(await asyncio.wait_for(ended, 20))["status"] == "answered"


async def test_one_replica_holds_each_bot_and_the_other_takes_over(replicas):
    with Slack.Fake() as fake, FakeGitHub() as github:
        chat = Slack(fake)
        one, two = await replicas(on_github(github, chat.chart()))
        await chat.join(one)
        await two.settle()
        assert (len(one.sayso.connections.troubles()), two.sayso.connections.troubles()) == (3, {})
        ask = await two.backend.ask()  # Nothing ticks, so only news of the commit can start the delivery.
        (card,) = await eventually(chat.cards)
        await one.stop()
        chat.say("core", "cto", "2: it scales", under=card)

        async def is_answered():
            await two.settle()
            return (await two.backend.read(ask))["answer"]

        assert (await eventually(is_answered))["choice"] == "broker"
        await eventually(lambda: github.issues[1]["state"] == "closed")
        assert (len(chat.cards()), len(github.issues), len(github.comments(1))) == (1, 1, 1)


async def test_a_send_is_taken_back_only_once_its_replica_has_gone_and_is_then_fenced(replicas):
    one, two = await replicas()

    def claim(tx):
        outbox.add(tx, Push(seat="backend", wake_id=1))
        return outbox.claim(tx, "webhook/backend")

    errand = Errand(job := await one.run(claim), one.sayso.store, None)
    await two.advance(60)
    await errand.run(lambda tx: None)

    await one.stop()
    await eventually(lambda: two.run(lambda tx: presence.replicas(tx) == 1))
    await two.settle()
    await one.start()
    one.sayso.store.installation.replica = errand.store.installation.replica
    with pytest.raises(outbox.TakenBack):
        await Errand(job, one.sayso.store, None).finish()


async def test_a_faulty_chart_is_reported_once(replicas):
    one, two = await replicas()
    await one.rewrite("seats: [{handle: a, kind: robot}]")
    await two.settle()
    await two.settle()
    assert "faulty" in (await two.http.get("/readyz")).json()["chart"]
    assert len(await one.cto.wakes("notice")) == 1


async def test_a_press_during_a_short_outage_of_the_database_counts(start, cluster):
    with Slack.Fake() as fake:
        chat = Slack(fake)
        await chat.join(live := await start(chat.chart(), cluster.new_database()))
        ask = await live.backend.ask()
        (card,) = await eventually(chat.cards)
        await live.settle()
        cluster.stop()
        try:
            assert not (await chat.choose(card, 2, "cto")).acked.is_set()
        finally:
            cluster.start()
        assert ok(await live.backend.get(f"asks/{ask['id']}", wait=30))["answer"]["choice"] == "broker"


async def test_a_replica_leaves_alone_a_bot_that_only_the_others_chart_has(replicas):
    with Slack.Fake() as fake:
        chat = Slack(fake)
        _, new = await replicas()
        await new.rewrite(chat.chart())
        await chat.join(new)
        for _ in range(10):
            await new.etl.ask()
        await eventually(lambda: len(chat.cards(chat.messages("data"))) == 10)
        assert ok(await new.cto.get("deliveries"))["deliveries"] == []


async def test_a_replica_that_stays_cut_off_lets_its_bots_go_but_not_a_press(start, cluster, monkeypatch):
    monkeypatch.setattr("sayso_core.storage.replicas.HOLD_SECONDS", 0)
    with Slack.Fake() as fake:
        chat = Slack(fake)
        await chat.join(live := await start(chat.chart(), cluster.new_database()))

        ask = await live.backend.ask()
        (card,) = await eventually(chat.cards)
        await live.settle()

        async def holds(count):
            await live.sayso.tick()
            return sum(map(fake.connected, chat.bots.values())) == count

        cluster.stop()
        try:
            await chat.choose(card, 2, "cto")
            await eventually(lambda: holds(0))
        finally:
            cluster.start()
        await eventually(lambda: holds(3))
        assert ok(await live.backend.get(f"asks/{ask['id']}", wait=10))["answer"]["choice"] == "broker"


async def test_a_database_that_is_silent_or_read_only_gives_503_and_heals(start, cluster, monkeypatch):
    monkeypatch.setattr("sayso_core.storage.pipeline.PATIENCE_SECONDS", 1)
    live = await start(database_url=(url := cluster.new_database()))
    await live.backend.ask()
    with psycopg.connect(url) as other:
        other.execute(TAKE_TURN)
        assert refusal(await live.backend.get("asks")) == (503, "unavailable")
    monkeypatch.undo()
    await live.run(lambda tx: tx.change(text("SET default_transaction_read_only = on")))
    assert refusal(await live.backend.post("asks", ask="cto", body="Now?")) == (503, "unavailable")
    await live.backend.ask()


@pytest.mark.parametrize("payload", ["", "[1,[[[1]]]]", "{}", "[1, 2]"])
def test_a_strangers_notification_is_no_news(payload):
    assert news.read(payload, 0) == []


async def test_a_replica_that_loses_its_locks_breaks_off_what_it_was_sending(replicas):
    with FakeGitHub() as github:
        one, two = await replicas(on_github(github, CHART))
        github.hang("get_contents")  # The look for code owners, just before the issue is opened.
        await one.backend.ask(ask=None, need="infra/dns")
        await eventually(lambda: github.count("get_contents"))

        async def is_opened():
            await two.advance(20)
            return github.issues

        async with one.sayso.courier._presence._turn:  # It stays away.
            await one.sayso.courier._presence.leave()
            await eventually(is_opened)
            github.heal()
            await one.sayso.courier.idle()
        assert len(github.issues) == 1


async def test_a_replica_steps_down_while_its_session_is_silent(start, cluster, monkeypatch):
    monkeypatch.setattr("sayso_core.storage.replicas._SILENCE_SECONDS", 2)
    monkeypatch.setattr("sayso_core.storage.replicas.HOLD_SECONDS", 0)
    replica = (await start(database_url=cluster.new_database())).sayso.courier._presence
    os.kill(backend := replica._session.info.backend_pid, signal.SIGSTOP)
    try:
        await eventually(lambda: not replica.is_up and replica._held == set())
    finally:
        os.kill(backend, signal.SIGCONT)
    await eventually(lambda: replica.is_up)


def test_everything_on_github_is_one_duty():
    assert {duty_of(to) for to in ("github/", "github/backend", "github:o/r/shared/show_draft")} == {"github"}
