import asyncio
import sqlite3
import stat
from hashlib import sha256

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import text

from sayso_core import facts, operations
from sayso_core.desk import Call, Desk
from sayso_core.refusals import Refusal
from sayso_core.storage import tables
from sayso_core.storage.database import DatabaseError, migrate, open_engine
from sayso_core.storage.sessions import _Sqlite
from sayso_core.storage.store import Store
from tests.live import CHART, ok, refusal


def test_the_migrations_make_exactly_the_tables_and_can_run_again(database_url):
    engine = open_engine(database_url)
    assert migrate(engine) == migrate(engine)
    with engine.connect() as connection:
        options = {"include_name": lambda name, *_: not (name or "").startswith("notes_search")}
        assert compare_metadata(MigrationContext.configure(connection, opts=options), tables.metadata) == []


def test_a_database_from_a_newer_release_is_left_alone(database_url):
    engine = open_engine(database_url)
    migrate(engine)
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = 'later'"))
    with pytest.raises(DatabaseError, match="newer"):
        migrate(engine)


def test_sqlite_is_durable_and_private(tmp_path):
    with open_engine(f"sqlite:///{tmp_path}/data/sayso.db").connect() as connection:
        assert [connection.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")] == [
            "wal",
            2,
        ]
    assert [stat.S_IMODE((tmp_path / name).stat().st_mode) for name in ("data", "data/sayso.db")] == [
        0o700,
        0o600,
    ]


async def test_in_a_shared_commit_one_failure_undoes_only_its_own_work(live):
    def write(key, then=lambda tx: None):
        return live.run(lambda tx: (facts.remember(tx, key, "kept"), then(tx)))

    def refuse(tx):
        raise Refusal("no", "No.")

    def break_a_constraint(tx):
        tx.add(tables.events, kind="none")

    results = await asyncio.gather(
        write("a"), write("b", refuse), write("c", break_a_constraint), write("d"), return_exceptions=True
    )
    assert [type(result) for result in results[:2] + results[3:]] == [tuple, Refusal, tuple]
    assert "null" in str(results[2]).lower()
    assert await live.run(lambda tx: [facts.recall(tx, key) for key in "abcd"]) == [
        "kept",
        None,
        None,
        "kept",
    ]


async def test_answers_that_race_on_separate_connections_have_one_winner(live, database_url):
    stores = [Store(open_engine(database_url), live.sayso.store.installation) for _ in range(6)]
    for _ in range(5):
        answer = {"id": (await live.backend.ask())["id"], "choice": "table"}
        calls = [
            Desk(store, None).call(operations.ANSWER, Call(lambda tx: tx.chart.seats["cto"], "http"), answer)
            for store in stores
        ]
        results = await asyncio.gather(*calls, return_exceptions=True)
        assert sorted(getattr(result, "code", "won") for result in results) == ["already_answered"] * 5 + [
            "won"
        ]
    for store in stores:
        await store.close()


async def test_a_database_outage_gives_503_and_heals(start, cluster):
    live = await start(database_url=cluster.new_database())
    ask = await live.backend.ask()
    cluster.stop()
    try:
        assert refusal(await live.backend.get("asks")) == (503, "unavailable")
        assert (await live.http.get("/readyz")).status_code == 503
    finally:
        cluster.start()
    assert ok(await live.backend.get("asks"))["asks"] == [ask]


async def test_a_database_at_the_first_revision_opens_whole(start, database_url):
    engine, config = open_engine(database_url), Config()
    config.set_main_option("script_location", "sayso_core.storage:migrations")
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        for statement in (
            "INSERT INTO items (id, title, created_by, created_at, origin, is_open, private, hops,"
            " is_waiting) VALUES (7, 'Old', 'backend', 1, 'ask', false, false, 2, false)",
            "INSERT INTO asks (id, item_id, status, asker, asked, created_at, blocking, private, body, need,"
            " depth, reminders, ended_at, ended_by, ended_via, reply) VALUES (7, 7, 'answered', 'etl', 'cto',"
            " 1, true, false, 'Fonts?', 'web/a', 0, 0, 2, 'cto', 'web', 'Serif')",
            """INSERT INTO notes VALUES (7, 'finding', '["web/a"]')""",
        ):
            connection.execute(text(statement))
    live = await start(database_url=database_url)
    assert ok(await live.cto.get("asks/ask-7"))["answer"]["body"] == "Serif"
    for path, query in (("notes", {"q": "serif"}), ("brief", {})):
        assert [note["id"] for note in ok(await live.frontend.get(path, **query))["notes"]] == ["note-7"]


async def test_the_longest_path_and_a_very_long_scope_can_be_filed(start, database_url):
    names = [sha256(b"%d" % number).hexdigest() for number in range(400)]
    live = await start(
        CHART.replace('"services/**"', ", ".join(f"services/{name}" for name in names)), database_url
    )
    letters = "".join(chr(0x4E00 + int(name[:3], 16)) for name in names)
    assert "1,024 bytes" in (await live.backend.post("asks", need=letters, body="May I?")).text
    for where in ({"ask": "cto"}, {"ask": None, "need": letters[:341]}):
        await live.cto.answer(await live.backend.ask(**where))
    assert len(ok(await live.backend.get("brief"))["notes"]) == 2


def test_no_part_of_a_password_is_shown():
    with pytest.raises(DatabaseError, match="%40") as refused:
        open_engine("postgresql://sayso:my@tail@127.0.0.1/name")
    assert "tail" not in str(refused.value)


async def test_a_faulty_query_or_effect_harms_no_neighbour(live):
    query, effect, neighbour = await asyncio.gather(
        live.run(lambda tx: tx.scalar(text("SELECT 1 FROM nowhere"))),
        live.run(lambda tx: tx.after(lambda: 1 / 0)),
        live.run(lambda tx: "done"),
        return_exceptions=True,
    )
    assert ("nowhere" in str(query), effect, neighbour) == (True, None, "done")


async def test_a_waiter_hears_of_an_answer_whose_commit_only_seemed_to_fail(start, monkeypatch):
    def seem_to_fail(session, *news):
        monkeypatch.undo()
        session.commit(*news)
        raise sqlite3.OperationalError("disk I/O error")

    live = await start()
    ask = await live.backend.ask()
    await live.token("cto")
    await live.settle()
    ended = await live.waiting(live.backend.get("asks/ask-1", wait=60))
    monkeypatch.setattr(_Sqlite, "commit", seem_to_fail)
    assert refusal(await live.cto.act("answer", ask, choice="table")) == (503, "unavailable")
    await live.settle()
    assert ok(await asyncio.wait_for(ended, 20))["status"] == "answered"


async def test_any_letter_can_be_searched_for(live):
    letters = [chr(code) for code in range(0x1900, 0x1D00) if chr(code).isalpha()]
    for start in range(0, len(letters), 100):
        assert ok(await live.backend.get("notes", q="a".join(letters[start : start + 100])))["notes"] == []
