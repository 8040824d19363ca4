"""What the poll keeps between runs: how far it has read, which accounts are ours, and the repository's id."""

import json
from collections.abc import Mapping

from sqlalchemy import bindparam

from sayso_core import facts
from sayso_core.chart import GITHUB
from sayso_core.storage.tables import follows, items
from sayso_core.storage.transaction import Tx

_MARKS = ("began", "issues", "comments")
_RENAMES = (
    items.update().where(items.c.repo == bindparam("old")).values(repo=bindparam("new")),
    follows.update()
    .where(follows.c.surface == GITHUB, follows.c.channel == bindparam("old"))
    .values(channel=bindparam("new")),
)


def marks(tx: Tx, repo: str) -> list[float]:
    """When Sayso first listened, before which all is history; and the last issue and comment that it read."""
    if facts.recall(tx, _key(repo, "began")) is None:
        move(tx, repo, "began", int(tx.now))  # GitHub counts whole seconds.
    return [float(facts.recall(tx, _key(repo, mark)) or 0) for mark in _MARKS]


def move(tx: Tx, repo: str, mark: str, to: float) -> None:
    facts.remember(tx, _key(repo, mark), str(to))


def follow_rename(tx: Tx, repo: str, its_id: str) -> None:
    """When the chart gives a repository's new name, its items and cursors come along."""
    old = facts.recall(tx, key := f"{GITHUB}/repository/{its_id}")
    if old not in (None, repo):
        for statement in _RENAMES:
            tx.change(statement, old=old, new=repo)
        for mark, value in zip(_MARKS, marks(tx, str(old)), strict=True):
            move(tx, repo, mark, value)
    facts.remember(tx, key, repo)


def logins(tx: Tx) -> dict[str, str]:
    """Kept, since an agent whose token has expired must not come to pass for a person."""
    return dict(json.loads(facts.recall(tx, f"{GITHUB}/logins") or "{}"))


def keep_logins(tx: Tx, ours: Mapping[str, str]) -> None:
    facts.remember(tx, f"{GITHUB}/logins", json.dumps(ours))


def _key(repo: str, mark: str) -> str:
    return f"{GITHUB}/{repo}/{mark}"
