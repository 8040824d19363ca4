"""Opens the database, durably and privately, and brings its tables up to date."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from sayso_core.storage.tables import facts

_TURN_LOCK, REPLICA_LOCKS, DUTY_LOCKS = 0x5A150001, 0x5A150002, 0x5A150003
TAKE_TURN = f"SELECT pg_advisory_xact_lock({_TURN_LOCK})"
# A process that freezes in its turn must not keep the others waiting.
NO_DAWDLING = "SET idle_in_transaction_session_timeout = '7s'"
MOVED = "moved"
# Without the keepalives, a call to a host that has vanished would hang for a quarter of an hour.
_CONNECTING = {
    "client_encoding": "utf8",
    "target_session_attrs": "read-write",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "keepalives_count": "5",
    "tcp_user_timeout": "10000",
}
_OLDEST_POSTGRESQL = 14
_URL_FORMS = "SAYSO_DATABASE_URL must look like sqlite:///path/sayso.db or postgresql://user@host/name."

sqlite3.register_converter("BOOLEAN", b"0".__ne__)


class DatabaseError(Exception):
    """The database cannot be used. The message says why, without the password."""


def open_engine(address: str | URL) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise DatabaseError(_URL_FORMS) from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        if "@" in f"{url.host}{url.database}":  # The rest of the password would be shown as the host.
            raise DatabaseError("In SAYSO_DATABASE_URL, write an @ in the password as %40.")
        try:
            engine = create_engine(
                url.set(drivername="postgresql+psycopg", query={**_CONNECTING, **url.query}),
                poolclass=NullPool,
                hide_parameters=True,
                isolation_level="READ COMMITTED",  # What is read must be as of taking the lock.
            )
        except ImportError:
            raise DatabaseError(
                "PostgreSQL needs its driver. In Sayso's checkout, run: pip install '.[postgres]'"
            ) from None
        return engine
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseError(_URL_FORMS)
    file = Path(str(url.database))
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
    except OSError as error:
        raise DatabaseError(f"Cannot open {file}: {error.strerror}.") from None
    engine = create_engine(
        url,
        poolclass=NullPool,
        hide_parameters=True,
        connect_args={"timeout": 10, "detect_types": sqlite3.PARSE_DECLTYPES, "cached_statements": 512},
    )
    event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # `begin` says when a transaction starts.
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # On macOS, plain fsync leaves data in the drive's cache.


def arguments_of(engine: Engine) -> dict[str, Any]:
    """For connecting with PostgreSQL's driver itself."""
    given = engine.dialect.create_connect_args(engine.url)[1]
    return {name: value for name, value in given.items() if name != "context"}


def begin(connection: Connection) -> None:
    """As a session does."""
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if connection.dialect.name == "sqlite" else f"{NO_DAWDLING}; {TAKE_TURN}"
    )


def migrate(engine: Engine) -> tuple[str, str]:
    """Applies every migration in one transaction, and returns the installation's id and secret."""
    config = Config()
    config.set_main_option("script_location", "sayso_core.storage:migrations")
    with explained(), engine.connect() as connection:
        version = connection.dialect.server_version_info or ()
        if engine.dialect.name != "sqlite" and version < (_OLDEST_POSTGRESQL,):
            raise DatabaseError(f"Sayso needs PostgreSQL {_OLDEST_POSTGRESQL} or later.")
        begin(connection)
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise DatabaseError("A newer Sayso wrote this database. Upgrade Sayso to open it.") from None
        refuse_if_moved(connection)
        identity = _lasting(connection, "installation", 8), _lasting(connection, "secret", 32)
        connection.commit()
    return identity


def refuse_if_moved(connection: Connection) -> None:
    if connection.scalar(select(facts.c.value).where(facts.c.key == MOVED)):
        raise DatabaseError("This database was moved to PostgreSQL. Set SAYSO_DATABASE_URL to that one.")


def _lasting(connection: Connection, key: str, size: int) -> str:
    value: str | None = connection.scalar(select(facts.c.value).where(facts.c.key == key))
    if value is None:
        value = secrets.token_hex(size)
        connection.execute(facts.insert().values(key=key, value=value))
    return value


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise DatabaseError(f"Cannot use the database: {str(error.orig).strip()}") from None
