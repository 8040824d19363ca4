"""SQLAlchemy writes each statement's SQL once. The driver then runs it, at a fraction of the cost."""

from collections import namedtuple
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from sqlalchemy import ClauseElement, Dialect, Executable
from sqlalchemy.sql.compiler import SQLCompiler

Values = Mapping[str, Any]


class AnyRow(tuple[Any, ...]):
    """For the type checker: a row is a named tuple."""

    def __getattr__(self, column: str) -> Any: ...


@dataclass(frozen=True, slots=True)
class _Written:
    compiled: SQLCompiler
    sql: str
    order: list[str]
    constants: dict[str, Any]
    takes_lists: bool


def sql_for(dialect: Dialect, statement: Executable, values: Values) -> tuple[str, list[Any]]:
    """The text and its parameters, in order."""
    written = _written(dialect, statement, tuple(values))
    if written.takes_lists:
        expanded = written.compiled.construct_expanded_state(values)
        return expanded.statement, list(expanded.positional_parameters)
    given = {**written.constants, **values} if written.constants else values
    return written.sql, [given[name] for name in written.order]


@lru_cache(maxsize=4096)
def _written(dialect: Dialect, statement: Executable, keys: tuple[str, ...]) -> _Written:
    assert isinstance(statement, ClauseElement)
    compiled = statement.compile(dialect=dialect, column_keys=list(keys))
    assert isinstance(compiled, SQLCompiler)
    takes_lists = any(each.required for each in compiled.post_compile_params)
    expanded = compiled.construct_expanded_state({key: [] if takes_lists else None for key in keys})
    constants = {name: value for name, value in expanded.parameters.items() if name not in keys}
    return _Written(compiled, expanded.statement, list(expanded.positiontup or ()), constants, takes_lists)


@cache
def row_maker(columns: tuple[str, ...]) -> Callable[[Iterable[Any]], Any]:
    return namedtuple("Row", columns, rename=True)._make  # type: ignore[attr-defined,no-any-return]
