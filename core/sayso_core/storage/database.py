"""Opens the database, durably and privately, and brings its tables up to date."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection as SqliteConnection

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from sayso_core.storage.tables import facts

_TURN_LOCK, _SERVER_LOCK = 0x5A150001, 0x5A150002
_URL_FORMS = "SAYSO_DATABASE_URL must look like sqlite:///path/sayso.db or postgresql://user@host/name."


class DatabaseError(Exception):
    """The database cannot be used. The message says why, without the password."""


def open_engine(address: str | URL) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise DatabaseError(_URL_FORMS) from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        try:
            return create_engine(
                url.set(drivername="postgresql+psycopg"),
                poolclass=NullPool,
                hide_parameters=True,
                connect_args={"connect_timeout": 5},
            )
        except ImportError:
            raise DatabaseError(
                "PostgreSQL needs its driver. Install Sayso with the `postgres` extra."
            ) from None
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseError(_URL_FORMS)
    file = Path(str(url.database))
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
    except OSError as error:
        raise DatabaseError(f"Cannot open {file}: {error.strerror}.") from None
    engine = create_engine(url, poolclass=NullPool, hide_parameters=True, connect_args={"timeout": 10})
    event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: SqliteConnection, _: object) -> None:
    connection.isolation_level = None  # `begin` says when a transaction starts.
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # On macOS, plain fsync leaves data in the drive's cache.


def begin(connection: Connection) -> None:
    """Transactions take turns, in every process, so what was read still holds at the commit."""
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if is_sqlite else f"SELECT pg_advisory_xact_lock({_TURN_LOCK})"
    )


def migrate(engine: Engine) -> tuple[str, str]:
    """Applies every migration in one transaction, and returns the installation's id and secret."""
    config = Config()
    config.set_main_option("script_location", "sayso_core.storage:migrations")
    with _explained(), engine.connect() as connection:
        begin(connection)
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise DatabaseError("A newer Sayso wrote this database. Upgrade Sayso to open it.") from None
        identity = _lasting(connection, "installation", 8), _lasting(connection, "secret", 32)
        connection.commit()
    return identity


def _lasting(connection: Connection, key: str, size: int) -> str:
    value: str | None = connection.scalar(select(facts.c.value).where(facts.c.key == key))
    if value is None:
        value = secrets.token_hex(size)
        connection.execute(facts.insert().values(key=key, value=value))
    return value


@contextmanager
def sole_server(engine: Engine) -> Iterator[None]:
    """A starting server takes back sends that were in flight, so two at once could post twice."""
    taken = DatabaseError("Another `sayso serve` is using this database. Stop it first.")
    if engine.dialect.name == "sqlite":
        try:
            held = FileLock(f"{engine.url.database}.lock", mode=0o600).acquire(timeout=2)
        except Timeout:
            raise taken from None
        with held:
            yield
        return
    with _explained():
        connection = engine.connect().execution_options(isolation_level="AUTOCOMMIT")
    with connection:
        if not connection.scalar(select(func.pg_try_advisory_lock(_SERVER_LOCK))):
            raise taken
        yield
        connection.invalidate()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise DatabaseError(f"Cannot use the database: {str(error.orig).strip()}") from None
