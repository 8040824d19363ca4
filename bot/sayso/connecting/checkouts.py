"""Whoever can read the server's folder is its operator, so an agent's checkout must not hold it."""

import os
from pathlib import Path

from sayso.cli.output import REFUSED, Failure

_NOT_LOOKED_IN = (".git", ".venv", "node_modules")
_DEPTH = 3


def root_of(folder: Path) -> Path:
    """The top of the git checkout, or the folder itself if it is in none."""
    folder = folder.resolve()
    return next((each for each in (folder, *folder.parents) if (each / ".git").exists()), folder)


def refuse_the_servers_folder(project: Path, chart: Path | None) -> None:
    root = root_of(project)
    if found := (chart.resolve().parent if chart and chart.resolve().is_relative_to(root) else _within(root)):
        raise Failure(
            f"This project holds the server's folder ({found}), so an agent here could make anyone's token. "
            "Move the chart, its .env and .sayso to a folder outside the project.",
            REFUSED,
        )


def _within(root: Path) -> Path | None:
    for top, folders, files in os.walk(root):
        if Path(top, ".sayso", "sayso.db").exists() or {"sayso.yaml", ".env"} <= set(files):
            return Path(top)
        is_deep = len(Path(top).relative_to(root).parts) >= _DEPTH
        folders[:] = [] if is_deep else [name for name in folders if name not in _NOT_LOOKED_IN]
    return None
