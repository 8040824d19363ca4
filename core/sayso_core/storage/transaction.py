"""What an operation works with: the database, and the chart and the time as they were when it began."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from secrets import randbits
from time import time
from typing import Any

from sqlalchemy import Executable, Table, bindparam
from sqlalchemy.dialects import postgresql, sqlite

from sayso_core.chart import Chart
from sayso_core.signals import Signals, Topic
from sayso_core.storage.sessions import Session
from sayso_core.storage.statements import AnyRow as AnyRow

WORK = "work"


@dataclass
class Installation:
    """One running Sayso. `chart` is replaced on reload."""

    id: str
    secret: str = field(repr=False)  # Signs what a chat service hands back to us.
    url: str
    chart: Chart
    clock: Callable[[], float] = time
    replica: int = field(default_factory=lambda: randbits(30))  # This process, among those on its database.
    signals: Signals = field(default_factory=Signals)
    ids_not_open: dict[str, int] = field(default_factory=dict)  # For each seat, at least; see `asks/room.py`.
    on_work: Callable[[str], None] = lambda destination: None  # Delivery listens here, if it runs.


class Tx:
    """One operation's share of a transaction.

    The work may be run again if a neighbour in its commit fails, so it must change nothing outside the
    database except through `after`.
    """

    __slots__ = ("_session", "chart", "dirty", "effects", "installation", "memo", "now", "topics")

    def __init__(self, session: Session, installation: Installation, memo: dict[Hashable, Any]) -> None:
        self._session = session
        self.installation = installation
        self.chart = installation.chart
        self.now = installation.clock()
        self.memo = memo  # Shared by all the work in one commit.
        self.dirty = False
        self.effects: list[Callable[[], object]] = []
        self.topics: list[Topic] = []  # For the other replicas.

    @property
    def dialect(self) -> str:
        return self._session.dialect

    def one(self, query: Executable, **values: object) -> AnyRow | None:
        found = self._session.rows(query, values)
        return found[0] if found else None

    def all(self, query: Executable, **values: object) -> Sequence[AnyRow]:
        return self._session.rows(query, values)

    def scalar(self, query: Executable, **values: object) -> Any:
        found = self._session.rows(query, values)
        return found[0][0] if found else None

    def change(self, statement: Executable, **values: object) -> int:
        """Runs an UPDATE or DELETE, and returns how many rows it touched."""
        self.dirty = True
        return self._session.count(statement, values)

    def insert(self, table: Table, **values: object) -> int:
        self.dirty = True
        made: int = self._session.rows(_insert(table), values)[0][0]
        return made

    def add(self, table: Table, **values: object) -> None:
        """Quicker than `insert`, for a row whose id is not needed."""
        self._write(_add(table), values)

    def update(self, table: Table, row_id: int, **values: object) -> None:
        self._write(_update(table), {"row_id": row_id, **values})

    def amend(self, table: Table, record: Any, values: Mapping[str, object]) -> None:
        """Updates a row, and the record that was loaded from it."""
        self.update(table, record.id, **values)
        for name, value in values.items():
            setattr(record, name, value)

    def put(self, table: Table, **values: object) -> None:
        """Inserts the row, or overwrites the one with its key."""
        self._write(_upsert(table, self.dialect), values)

    def _write(self, statement: Executable, values: Mapping[str, object]) -> None:
        self.dirty = True
        self._session.send(statement, values)

    def keep(self) -> None:
        """What has been written so far stands even if the operation goes on to refuse."""
        self.dirty = False

    def after(self, effect: Callable[[], object]) -> None:
        """Runs on the event loop once the commit is durable, before any caller hears of it."""
        self.effects.append(effect)

    def signal(self, topic: Topic, news: object = None) -> None:
        self.topics.append(topic)
        self.after(lambda: self.installation.signals.publish(topic, news))

    def ring(self, destination: str) -> None:
        """The outbox has work for it."""
        self.topics.append((WORK, destination))
        self.after(lambda: self.installation.on_work(destination))


@cache
def _insert(table: Table) -> Executable:
    return table.insert().returning(table.c.id)


@cache
def _add(table: Table) -> Executable:
    return table.insert().inline()


@cache
def _update(table: Table) -> Executable:
    return table.update().where(table.c.id == bindparam("row_id"))


@cache
def _upsert(table: Table, dialect: str) -> Executable:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    rest = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)
