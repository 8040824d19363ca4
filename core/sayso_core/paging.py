"""Lists come newest first, a page at a time. A cursor is the id that the next page starts below."""

from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

MAX_PAGE = 200

Limit = Annotated[
    int, Field(ge=1, description=f"Capped at {MAX_PAGE}."), AfterValidator(lambda size: min(size, MAX_PAGE))
]
Cursor = Annotated[str | None, StringConstraints(pattern=r"^[0-9]{0,15}$")]


def below(cursor: str | None) -> int:
    return int(cursor) if cursor else 2**62


def next_cursor(ids: list[int], limit: int) -> str | None:
    """`ids` come from a query for one row more than the page holds."""
    return str(ids[limit - 1]) if len(ids) > limit else None
