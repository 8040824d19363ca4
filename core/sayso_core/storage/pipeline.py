"""A session on PostgreSQL. Writes wait in libpq's pipeline, and travel with the next read or the commit."""

from collections.abc import Sequence
from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector
from typing import Any

import psycopg
from psycopg.adapt import PyFormat, Transformer
from psycopg.errors import error_from_result
from psycopg.pq import DiagnosticField, ExecStatus
from psycopg.pq.abc import PGresult
from sqlalchemy import Engine, Executable
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from sayso_core.signals import Topic
from sayso_core.storage import news
from sayso_core.storage.database import NO_DAWDLING, TAKE_TURN, arguments_of
from sayso_core.storage.statements import AnyRow, Values, row_maker, sql_for

PATIENCE_SECONDS = 15
_DIALECT = PGDialect_psycopg(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]
_SETTINGS = f"""
{NO_DAWDLING};
SET enable_seqscan = off;  -- Every query has an index, and a plan made for a small table outlives it.
SET jit = off;
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""


class Pipeline:
    dialect = "postgresql"

    def __init__(self, engine: Engine) -> None:
        self._connection = psycopg.connect(autocommit=True, **arguments_of(engine))
        self._connection.execute(_SETTINGS)
        self._wire, self._adapter = self._connection.pgconn, Transformer(self._connection)
        self._ready = DefaultSelector()
        self._ready.register(self._wire.socket, EVENT_READ)
        self._wire.enter_pipeline_mode()
        self._prepared: dict[str, bytes] = {}

    def begin(self) -> None:
        self._queue("BEGIN ISOLATION LEVEL READ COMMITTED")  # So that reads are as of taking the lock.
        self._queue(TAKE_TURN)

    def rows(self, statement: Executable, values: Values) -> list[AnyRow]:
        self.send(statement, values)
        result = self._last_result()
        if not result.ntuples:
            return []
        self._adapter.set_pgresult(result)
        columns = tuple((result.fname(number) or b"").decode() for number in range(result.nfields))
        return self._adapter.load_rows(0, result.ntuples, row_maker(columns))

    def count(self, statement: Executable, values: Values) -> int:
        self.send(statement, values)
        return self._last_result().command_tuples or 0

    def send(self, statement: Executable, values: Values) -> None:
        self._queue(*sql_for(_DIALECT, statement, values))

    def commit(self, sender: int, topics: list[Topic]) -> None:
        for payload in news.payloads(sender, topics):
            self._queue(f"SELECT pg_notify('{news.CHANNEL}', $1)", [payload])
        self._queue("COMMIT")
        self._last_result()

    def close(self) -> None:
        self._ready.close()
        self._connection.close()

    def _queue(self, sql: str, parameters: Sequence[Any] = ()) -> None:
        dumped = self._adapter.dump_sequence(parameters, [PyFormat.TEXT] * len(parameters))
        if (name := self._prepared.get(sql)) is None:
            name = self._prepared[sql] = b"s%d" % len(self._prepared)
            self._wire.send_prepare(name, sql.encode())
        self._wire.send_query_prepared(name, dumped)

    def _last_result(self) -> PGresult:
        """After a failure PostgreSQL skips the rest, a COMMIT included."""
        self._wire.pipeline_sync()
        while self._wire.flush():
            self._wait(EVENT_READ | EVENT_WRITE)
        results: list[PGresult] = []
        while not results or results[-1].status != ExecStatus.PIPELINE_SYNC:
            while self._wire.is_busy():
                self._wait(EVENT_READ)
            if (result := self._wire.get_result()) is None:
                if self._connection.closed:
                    raise psycopg.OperationalError("The connection was lost.")
                continue
            if result.status == ExecStatus.FATAL_ERROR:
                error = error_from_result(result)
                is_ours = result.error_field(DiagnosticField.SEVERITY_NONLOCALIZED) == b"ERROR"
                raise error if is_ours else psycopg.OperationalError(str(error))
            results.append(result)
        return results[-2]

    def _wait(self, events: int) -> None:
        """libpq's own waiting would hold the interpreter's lock, and so stop the event loop."""
        self._ready.modify(self._wire.socket, events)
        if not self._ready.select(PATIENCE_SECONDS):
            raise psycopg.OperationalError(f"It has not answered in {PATIENCE_SECONDS} s.")
        self._wire.consume_input()
