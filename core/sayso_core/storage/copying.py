"""Backups, restoring one, and the move from SQLite to PostgreSQL. A backup is always an SQLite file."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, Engine, Table, func, select, text

from sayso_core.storage import tables
from sayso_core.storage.database import (
    MOVED,
    DatabaseError,
    begin,
    explained,
    migrate,
    open_engine,
    refuse_if_moved,
)
from sayso_core.storage.presence import sole_user
from sayso_core.storage.tables import asks, events, facts, items, messages, outbox
from sayso_core.storage.work_tables import bindings

_TABLES = list(tables.metadata.tables.values())
_NUMBERED = [table for table in _TABLES if table.autoincrement_column is not None]
_WORK = (
    select(items.c.id),
    select(bindings.c.target),
    select(messages.c.id).where(messages.c.purpose == "post"),
)
_AT_ONCE = 2000
_REVISION = text("SELECT version_num FROM alembic_version")


def back_up(source: Engine, file: Path) -> None:
    """One moment's state, taken while servers go on. The file appears whole or not at all."""
    with explained(), TemporaryDirectory(dir=file.parent, prefix=".sayso-") as scratch:
        draft = Path(scratch) / "backup"
        with source.connect() as connection:
            refuse_if_moved(connection)
        if source.dialect.name == "sqlite":
            _snapshot(Path(str(source.url.database)), draft)
        else:
            migrate(target := _at(draft))
            _copy(source, target, skip=0)
        with closing(sqlite3.connect(draft)) as whole:
            whole.execute("PRAGMA journal_mode=DELETE")  # So that it is one file, readable anywhere.
        with draft.open("rb") as written:
            os.fsync(written.fileno())
        draft.replace(file)


def restore(file: Path, target: Engine) -> int:
    """Returns how many asks it holds.

    Ids that were given out after the backup stand in buttons, markers and agents' memories, so the counters
    skip ahead: further for an older backup, so that restoring it twice does not repeat them either.
    """
    with _current(file) as source:
        with source.connect() as connection:
            age = time.time() - (connection.scalar(select(func.max(events.c.at))) or time.time())
        return _fill(source, target, skip=1_000_000 + 10 * max(int(age), 0))


def move(file: Path, target: Engine) -> int:
    with sole_user(old := _at(file), "Stop it first."), _current(file) as source:
        with old.connect() as connection:
            refuse_if_moved(connection)
        count = _fill(source, target, skip=0)
        with old.begin() as connection:
            connection.execute(facts.insert().values(key=MOVED, value=str(time.time())))
    return count


def _fill(source: Engine, target: Engine, skip: int) -> int:
    with sole_user(target, "Stop it first."), explained():
        migrate(target)
        return _copy(source, target, skip)


def _copy(source: Engine, target: Engine, skip: int) -> int:
    level = "SERIALIZABLE" if source.dialect.name == "sqlite" else "REPEATABLE READ"
    with source.connect().execution_options(isolation_level=level) as reader, target.connect() as writer:
        begin(writer)
        if reader.scalar(_REVISION) != writer.scalar(_REVISION):
            raise DatabaseError("Another version of Sayso uses this database. Back it up with that version.")
        if any(writer.scalar(query.limit(1)) for query in _WORK):
            remedy = "Move .sayso/ aside first" if target.dialect.name == "sqlite" else "Use an empty one"
            raise DatabaseError(f"The database to fill already holds work. {remedy}.")
        for table in _TABLES:
            writer.execute(table.delete())
            for rows in reader.execute(select(table).execution_options(yield_per=_AT_ONCE)).partitions():
                writer.execute(table.insert(), [row._asdict() for row in rows])
        for table in _NUMBERED:
            _count_on_from(writer, table, _last_id(reader, table) + skip)
        if skip:  # What was still to be sent may have been sent since.
            unsent = outbox.update().where(outbox.c.state.in_(("pending", "sending")))
            writer.execute(unsent.values(unsure_since=outbox.c.created_at))
        count = writer.scalar(select(func.count()).select_from(asks))
        writer.commit()
    return count or 0


def _last_id(connection: Connection, table: Table) -> int:
    """The newest rows may have been pruned, so the counter matters too."""
    counter = (
        "SELECT seq FROM sqlite_sequence WHERE name = :name"
        if connection.dialect.name == "sqlite"
        else "SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, 'id')::regclass)"
    )
    found = (
        connection.scalar(text(counter), {"name": table.name}),
        connection.scalar(select(func.max(table.c.id))),
    )
    return max(each or 0 for each in found)


def _count_on_from(connection: Connection, table: Table, last: int) -> None:
    values = {"name": table.name, "last": last}
    if connection.dialect.name != "sqlite":
        connection.execute(
            text("SELECT setval(pg_get_serial_sequence(:name, 'id'), greatest(:last, 1), :last > 0)"), values
        )
    elif table.dialect_options["sqlite"]["autoincrement"]:
        connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
        connection.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), values)


@contextmanager
def _current(file: Path) -> Iterator[Engine]:
    """A copy at this version's revision. The file itself is left as it is."""
    with TemporaryDirectory(prefix="sayso-") as scratch:
        _snapshot(file, copy := Path(scratch) / "copy")
        with (engine := _at(copy)).begin() as connection:
            connection.execute(facts.delete().where(facts.c.key == MOVED))
        migrate(engine)
        yield engine


def _snapshot(file: Path, to: Path) -> None:
    to.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as source:
            source.execute(_REVISION.text)
            source.execute("VACUUM INTO ?", (str(to),))
    except sqlite3.Error as error:
        raise DatabaseError(f"Cannot copy {file} as a Sayso database: {error}.") from None


def _at(file: Path) -> Engine:
    return open_engine(URL.create("sqlite", database=str(file)))
