"""A connection that runs one short transaction after another."""

import sqlite3
from collections.abc import Callable, Iterable
from typing import Any, Protocol

from sqlalchemy import Engine, Executable

from sayso_core.signals import Topic
from sayso_core.storage.statements import AnyRow, Values, row_maker, sql_for


class Session(Protocol):
    dialect: str

    def begin(self) -> None:
        """Transactions take turns, in every process, so what was read still holds at the commit."""

    def rows(self, statement: Executable, values: Values) -> list[AnyRow]: ...

    def count(self, statement: Executable, values: Values) -> int:
        """Runs a write, and returns how many rows it touched."""

    def send(self, statement: Executable, values: Values) -> None:
        """Runs a write. If it fails, that may show only at the next read, or at `commit`."""

    def commit(self, sender: int, topics: list[Topic]) -> None: ...

    def close(self) -> None:
        """Rolls back, whatever state the connection is in."""


def open_session(engine: Engine) -> Session:
    if engine.dialect.name == "sqlite":
        return _Sqlite(engine)
    from sayso_core.storage.pipeline import Pipeline  # Its driver is optional.

    return Pipeline(engine)


class _Sqlite:
    dialect = "sqlite"

    def __init__(self, engine: Engine) -> None:
        self._engine, self._held = engine, engine.raw_connection()
        connection = self._held.driver_connection
        assert isinstance(connection, sqlite3.Connection)
        self._cursor = connection.cursor()
        self._makers: dict[str, Callable[[Iterable[Any]], Any]] = {}

    def begin(self) -> None:
        self._cursor.execute("BEGIN IMMEDIATE")

    def rows(self, statement: Executable, values: Values) -> list[AnyRow]:
        sql, parameters = sql_for(self._engine.dialect, statement, values)
        found = self._cursor.execute(sql, parameters).fetchall()
        if sql not in self._makers:
            self._makers[sql] = row_maker(tuple(column[0] for column in self._cursor.description))
        return list(map(self._makers[sql], found))

    def count(self, statement: Executable, values: Values) -> int:
        return self._cursor.execute(*sql_for(self._engine.dialect, statement, values)).rowcount

    def send(self, statement: Executable, values: Values) -> None:
        self.count(statement, values)

    def commit(self, sender: int, topics: list[Topic]) -> None:
        self._cursor.execute("COMMIT")

    def close(self) -> None:
        self._cursor.close()  # While one is open, SQLite puts off closing, and keeps its lock.
        self._held.invalidate()
