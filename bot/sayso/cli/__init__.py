"""The command line. A command imports the server only if it needs it, so clients start quickly."""

import io
import sys
from typing import Annotated

import typer

from sayso.cli import agents, asking, importing, keeping, operating, reports, runs, seat, setup, work
from sayso.cli.output import Failure, fail, say
from sayso.client import Unreachable

app = typer.Typer(
    help="Agents ask, people answer with one press, and the outcome provably arrives.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.add_typer(operating.commands)
app.add_typer(setup.commands)
app.add_typer(importing.commands)
app.add_typer(keeping.commands)
app.add_typer(agents.commands)
app.add_typer(runs.commands)
app.add_typer(asking.commands)
app.add_typer(seat.commands)
app.add_typer(work.commands)
app.add_typer(reports.commands)


def _show_version(is_wanted: bool) -> None:
    if is_wanted:
        from importlib.metadata import version

        say(f"sayso {version('sayso')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # An ask that was made must not look failed because the locale has no arrow to print it with.
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="sayso")
    except Failure as failure:
        fail(str(failure))
        sys.exit(failure.exit_code)
    except Unreachable as error:
        fail(str(error))
        sys.exit(1)
