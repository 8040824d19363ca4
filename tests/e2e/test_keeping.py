"""Backups, restoring, the move to PostgreSQL, and a clean stop."""

import json
import signal
import stat
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from sayso import Client
from sayso_core.storage import tables
from sayso_core.storage.database import open_engine
from tests.chats import Slack
from tests.live import DECISION, promising
from tests.process import Folder


def contents(url):
    with open_engine(url).connect() as connection:
        found = {
            name: set(connection.execute(each.select())) for name, each in tables.metadata.tables.items()
        }
    return found | {"facts": {row for row in found["facts"] if row.key != "moved"}}


def decide(agent, person):
    ask = agent.ask(ask="cto", decision=promising(channel="engineering"))["id"]
    person.answer(ask, choice="broker", body="Größer 🎉")
    assert agent.inform(ask, wait=30)["promise"]["status"] == "delivered"
    return ask


def test_a_backup_taken_under_load_restores_whole_and_gives_out_no_id_twice(tmp_path, database_url):
    with Folder(tmp_path, SAYSO_DATABASE_URL=database_url) as folder:
        folder.run("init")
        agent, person = (Client(folder.url, folder.token(seat)) for seat in ("backend", "cto"))
        folder.serve()
        made, stop = [decide(agent, person)], threading.Event()

        def go_on():
            while not stop.wait(0.2):
                made.append(decide(agent, person))

        with ThreadPoolExecutor() as pool:
            load = pool.submit(go_on)
            folder.run("backup", "kept/one.db")
            stop.set()
            load.result()
        made.append(decide(agent, person))
        assert stat.S_IMODE((tmp_path / "kept/one.db").stat().st_mode) == 0o600
        assert "exists already" in folder.run("backup", "kept/one.db", exits=3)
        assert "Stop it first" in folder.run("restore", "kept/one.db", exits=1)
        folder.kill()
        assert "already holds work" in folder.run("restore", "kept/one.db", exits=1)

        folder.env["SAYSO_DATABASE_URL"] = ""
        assert "as a Sayso database" in folder.run("restore", "sayso.yaml", exits=1)
        folder.run("restore", "kept/one.db")
        folder.serve()
        asks, notes = agent.list_asks()["asks"], agent.list_notes(q="größer")["notes"]
        assert [each["id"] for each in asks if each["answer"]] == [each["ask_id"] for each in notes]
        assert asks[-1]["promise"]["status"] == "delivered"
        assert decide(agent, person) not in made


def test_moving_to_postgresql_keeps_every_row_and_carries_on(tmp_path, cluster):
    with Folder(tmp_path) as folder:
        folder.run("init")
        agent, person = (Client(folder.url, folder.token(seat)) for seat in ("backend", "cto"))
        folder.serve()
        decide(agent, person)
        agent.hand_off("frontend", "Build it")
        waiting = agent.ask(ask="cto", decision=DECISION)["id"]
        assert "First set" in folder.run("move", exits=2)
        folder.env["SAYSO_DATABASE_URL"] = url = cluster.new_database()
        assert "Stop it first" in folder.run("move", exits=1)
        folder.kill()
        assert "2 asks" in folder.run("move")
        assert contents(url) == contents(f"sqlite:///{tmp_path}/.sayso/sayso.db")

        folder.serve()
        assert person.answer(waiting, choice="table")["status"] == "answered"
        assert decide(agent, person) == "ask-3"
        assert len(agent.list_notes(q="queues")["notes"]) == 3
        folder.kill()
        folder.env["SAYSO_DATABASE_URL"] = ""
        for command in ("serve --port 0", "backup stale.db"):
            assert "was moved to PostgreSQL" in folder.run(*command.split(), exits=1)
        folder.env["SAYSO_DATABASE_URL"] = cluster.new_database()
        assert "was moved to PostgreSQL" in folder.run("move", exits=1)


def test_sigterm_releases_waiters_and_finishes_the_send_and_the_log_holds_no_secret(tmp_path, database_url):
    with (
        Slack.Fake() as fake,
        Folder(tmp_path, SAYSO_DATABASE_URL=database_url, SAYSO_LOG_FORMAT="json") as folder,
    ):
        chat = Slack(fake)
        (tmp_path / "sayso.yaml").write_text(chat.chart().replace(chat.bots["etl"].app_token, "xapp-wrong"))
        agent = Client(folder.url, token := folder.token("backend"))
        folder.serve()
        ask = agent.ask(ask="frontend", body="Port?")["id"]
        fake.wait_until(lambda: fake.connected(chat.bots["backend"]))
        ready = [httpx.get(f"{folder.url}/readyz{query}").status_code for query in ("", "?only=database")]
        families = text_string_to_metric_families(httpx.get(f"{folder.url}/metrics").text)
        gauges = {
            (each.name, *each.labels.values()): each.value for family in families for each in family.samples
        }
        assert (ready, gauges["sayso_bot_connected", "slack:etl"], gauges["sayso_open_asks",]) == (
            [503, 200],
            0,
            1,
        )

        def stop_in_mid_send(call):
            if call.name == chat.POST:
                folder.server.send_signal(signal.SIGTERM)
                time.sleep(1)

        with ThreadPoolExecutor() as pool:
            headers = {"Authorization": f"Bearer {token}"}
            waiter = pool.submit(
                httpx.get, f"{folder.url}/v1/asks/{ask}?wait=60", headers=headers, timeout=30
            )
            time.sleep(1)
            fake.on_call = stop_in_mid_send
            agent.post_message("slack", "core", "Bye")
            assert (waiter.result().json()["status"], folder.server.wait(30)) == ("open", 0)
        assert [row.state for row in contents(database_url)["outbox"]] == ["done"]
        log = (tmp_path / "log").read_text()
        assert any(json.loads(line).get("bot") == "slack:etl" for line in log.splitlines())
        assert not any(secret in log for secret in (token, "xapp-", "xoxb-"))


@pytest.mark.parametrize("command", ["serve", "token backend"])
def test_an_unknown_log_format_is_named(tmp_path, command):
    with Folder(tmp_path, SAYSO_LOG_FORMAT="xml") as folder:
        folder.run("init")
        assert "SAYSO_LOG_FORMAT: Must be text or json" in folder.run(*command.split(), exits=2)
