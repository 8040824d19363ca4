"""The commands that copy the database: `backup`, `restore` and `move`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from sayso.cli.operating import DEFAULT_CHART, PANEL, ChartPath, explained
from sayso.cli.output import BAD_INPUT, NOT_FOUND, REFUSED, Failure, say

if TYPE_CHECKING:
    from sayso.settings import Settings

commands = typer.Typer()


def _settings(config: Path) -> "Settings":
    from sayso.settings import Settings

    with explained():
        settings = Settings.beside(config)
    if not (config.exists() or settings.database_url):
        raise Failure(
            f"There is no {config} here. Run this in the server's folder, or use --config.", BAD_INPUT
        )
    return settings


@commands.command(rich_help_panel=PANEL)
def backup(file: Path, config: ChartPath = DEFAULT_CHART) -> None:
    """Copy the database into a new file, while the server runs or not. The chart and .env are not in it."""
    from sayso_core.storage import copying

    if not (settings := _settings(config)).has_database(config):
        raise Failure("There is no database yet, so there is nothing to back up.", NOT_FOUND)
    if file.exists():
        raise Failure(f"{file} exists already, and was left as it is. Name a new file.", REFUSED)
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with explained():
            copying.back_up(settings.engine(config), file)
    except OSError as error:
        raise Failure(f"Cannot write {file}: {error.strerror}.") from None
    say(f"Wrote {file} ({file.stat().st_size / 1e6:,.1f} MB).")


@commands.command(rich_help_panel=PANEL)
def restore(file: Path, config: ChartPath = DEFAULT_CHART) -> None:
    """Fill an empty database from a backup. New ids skip ahead, so that none is given out twice."""
    from sayso_core.storage import copying

    settings = _settings(config)
    if not file.is_file():
        raise Failure(f"There is no {file}. Name a file that `sayso backup` wrote.", NOT_FOUND)
    with explained():
        count = copying.restore(file, settings.engine(config))
    say(f"Restored, with {count:,} asks. The backup's tokens work, even if they were revoked since.")


@commands.command(rich_help_panel=PANEL)
def move(
    file: Annotated[Path | None, Option("--from", help="Default: .sayso/sayso.db beside the chart.")] = None,
    config: ChartPath = DEFAULT_CHART,
) -> None:
    """Move everything from SQLite into the empty PostgreSQL database of SAYSO_DATABASE_URL."""
    from sayso.settings import default_file
    from sayso_core.storage import copying

    settings, file = _settings(config), file or default_file(config)
    if not (settings.database_url or "").startswith("postgres"):
        raise Failure(
            "First set SAYSO_DATABASE_URL to the new database: postgresql://USER@HOST/NAME", BAD_INPUT
        )
    if not file.is_file():
        raise Failure(f"There is no {file}. Name the SQLite file with --from.", NOT_FOUND)
    with explained():
        count = copying.move(file, settings.engine(config))
    say(f"Moved, with {count:,} asks. Start the server again. {file} is kept, but no server will use it.")
