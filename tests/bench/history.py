"""`make bench`: each operation, view and page, with one history and with ten times as much.

Arguments: the two numbers of asks. A hundred are made through the API, and their rows are then copied.
"""

import re
import sys
import time
from contextlib import ExitStack
from statistics import median

import httpx
import psycopg
from sqlalchemy import BigInteger, literal, select, text

from sayso import Client
from sayso_core.storage import tables
from sayso_core.storage.database import open_engine
from tests import postgres
from tests.bench.servers import sayso
from tests.live import DECISION, promising

SEED, ROUNDS = 100, 21
COPIED = ("items", "asks", "promises", "notes", "note_folders", "wakes", "events", "messages", "outbox")
ID_SPAN = {"events": 10 * SEED, "messages": 10 * SEED, "wakes": 10 * SEED}
READS = [
    *(
        f"/v1/asks?{query}"
        for query in ("", "status=open", "asked_of=cto", "asked_by=backend", "item=item-5")
    ),
    *(f"/v1/notes?{query}" for query in ("", "q=queue", "q=nowhere", "item=item-5")),
    *(
        f"/v1/{name}"
        for name in ("asks/5", "asks/5/events", "items/5", "inbox", "brief", "work", "escalations")
    ),
    *(
        f"/v1/{name}"
        for name in ("standup", "threads", "roster", "status", "stats", "decisions", "handoffs", "runs")
    ),
    *("/v1/route?path=web/a", "/v1/channels/web/core/messages"),
]
PAGES = ["/", "/asks", "/asks/5", "/items/5", "/decisions", "/decisions?q=queue", "/escalations", "/standup"]
PAGES += ["/chart", "/deliveries", "/channels/core", "/metrics"]


def seed(agent, person):
    """One in 50 stays open, and half of those are escalations."""
    for number in range(SEED):
        routed = {"need": f"infra/{number}"} if number % 4 == 0 else {"ask": "cto"}
        ask = agent.ask(**routed, decision=promising(), item="item-1" if number == 99 else None)["id"]
        if number % 50 != 25 + number // 50:
            person.answer(ask, choice="table", body="It is enough for now.")
            agent.inform(ask, wait=30)


def grow(url, asks):
    """Doubles the history until it is that long."""
    with open_engine(url).begin() as connection:
        copies = 1
        while copies < asks // SEED:
            more = min(copies, asks // SEED - copies)
            for name in COPIED:
                table, span = tables.metadata.tables[name], ID_SPAN.get(name, SEED)
                shifts = {"id": span, "item_id": SEED, "ask_id": SEED, "escalation_id": SEED}
                columns = [
                    c + literal(shifts[c.name] * copies, BigInteger) if c.name in shifts else c
                    for c in table.c
                ]
                rows = select(*columns).where(table.c.id <= span * more)
                connection.execute(table.insert().from_select(table.c.keys(), rows))
            copies += more
        for name in COPIED if url.startswith("postgres") else ():
            connection.execute(
                text(f"SELECT setval(pg_get_serial_sequence('{name}', 'id'), max(id)) FROM {name}")
            )
    if url.startswith("postgres"):  # As autovacuum would have, had the history grown day by day.
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("VACUUM ANALYZE")


def timed(call, *arguments, **named):
    began = time.perf_counter()
    return call(*arguments, **named), time.perf_counter() - began


def one_round(agent, person, http):
    times = {path: timed(lambda path=path: http.get(path).raise_for_status())[1] for path in (*READS, *PAGES)}
    ask, times["ask"] = timed(agent.ask, ask="cto", decision=promising())
    times["answer"] = timed(person.answer, ask["id"], choice="table")[1]
    times["inform"] = timed(agent.inform, ask["id"], wait=30)[1]
    times["finish"] = timed(agent.finish_turn)[1]
    again, times["take back"] = timed(person.take_back, ask["id"])
    times["reassign"] = timed(person.reassign, again["replaced_by"], "ops")[1]
    times["withdraw"] = timed(agent.withdraw, again["replaced_by"])[1]
    ask, times["escalate"] = timed(agent.ask, need="infra/new", decision=DECISION)
    times["decline"] = timed(person.decline, ask["id"])[1]
    times["ack"] = timed(agent.acknowledge, [ask["id"]])[1]
    times["post"] = timed(agent.post_message, "web", "core", "Hello")[1]
    return times


def compare(title, new_database, sizes):
    with ExitStack() as stack:
        callers = []
        for asks in sizes:
            (server,), tokens = stack.enter_context(sayso(database := new_database()))
            agent, person = (Client(server.url, token) for token in tokens)
            seed(agent, person)
            server.kill()
            grow(database or f"sqlite:///{server.path}/.sayso/sayso.db", asks)
            server.serve()
            http = stack.enter_context(
                httpx.Client(base_url=server.url, headers={"Authorization": f"Bearer {tokens[0]}"})
            )
            http.get(re.sub(r".*(?=/login)", "", server.run("login", "cto").strip()))
            callers.append((agent, person, http))
        rounds = [[one_round(*each) for each in callers] for _ in range(ROUNDS)]
    small, large = ({name: median(each[n][name] for each in rounds) for name in rounds[0][0]} for n in (0, 1))
    worst = sorted(small, key=lambda name: -large[name] / small[name])
    print(f"{title}: {len(small)} calls, with {sizes[1]:,} asks against {sizes[0]:,}. The worst:", flush=True)
    for name in worst[:5]:
        print(f"  {large[name] / small[name]:.2f}x  {large[name] * 1000:5.1f} ms  {name}")
    print(f"  The slowest takes {max(large.values()) * 1000:.0f} ms: {max(large, key=large.get)}")


if __name__ == "__main__":
    sizes = [int(each) for each in sys.argv[1:]] or [10_000, 100_000]
    compare("SQLite", str, sizes)
    with postgres.cluster() as cluster:
        compare("PostgreSQL", cluster.new_database, sizes)
