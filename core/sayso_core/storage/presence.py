"""A server's place among those that share its database. On SQLite it is alone, and so holds everything."""

from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import Engine, bindparam, func, select, text

from sayso_core.storage.database import REPLICA_LOCKS, DatabaseError, explained
from sayso_core.storage.store import Store
from sayso_core.storage.transaction import Tx

_IS_FREE = select(func.pg_try_advisory_xact_lock(REPLICA_LOCKS, bindparam("replica")))
_REPLICAS = text(
    f"SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND classid = {REPLICA_LOCKS} AND granted "
    "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


class Presence:
    """A *duty* is a bot, a webhook, GitHub or a periodic job, by name. One server at a time holds each."""

    has_peers = False
    is_up = True
    may_judge = True  # Whether another server that seems to be gone can be taken to be.
    on_lapse: Callable[[], None] = staticmethod(lambda: None)  # From then on, another may have its work.

    async def want(self, duties: Iterable[str]) -> None:
        """Replaces the duties that this server could do, and takes up those that are free."""

    def is_elsewhere(self, duty: str) -> bool:
        return False

    def may_stand_in(self, tx: Tx, duty: str) -> bool:
        """For a duty that this server's chart may lack: another's chart may have it."""
        return True


@asynccontextmanager
async def present(engine: Engine, store: Store) -> AsyncIterator[Presence]:
    if engine.dialect.name == "sqlite":
        yield Presence()
        return
    from sayso_core.storage.replicas import joined  # Its driver is optional.

    async with joined(engine, store) as replica:
        yield replica


def is_gone(tx: Tx, replica: int | None) -> bool:
    return replica is None or tx.dialect == "sqlite" or bool(tx.scalar(_IS_FREE, replica=replica))


def replicas(tx: Tx) -> int:
    return 1 if tx.dialect == "sqlite" else int(tx.scalar(_REPLICAS))


@contextmanager
def sole_user(engine: Engine, remedy: str) -> Iterator[None]:
    """Refuses if a server is using the database. On SQLite it also keeps any from starting."""
    taken = DatabaseError(f"Another `sayso serve` is using this database. {remedy}")
    if engine.dialect.name != "sqlite":
        with explained(), engine.connect() as connection:
            if connection.scalar(_REPLICAS):
                raise taken
        yield
        return
    try:
        held = FileLock(f"{engine.url.database}.lock", mode=0o600).acquire(timeout=2)
    except Timeout:
        raise taken from None
    with held:
        yield
