"""The commands that help to write a chart: from another tool's files, or in an editor."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli import output
from sayso.cli.operating import PANEL, explained
from sayso.cli.output import say

commands = typer.Typer()


@commands.command("import", rich_help_panel=PANEL)
def import_(
    path: Annotated[Path, typer.Argument(help="A Crewlet company file, dacli roles, or a Goa config.")],
) -> None:
    """Print a chart made from another tool's files. What was left out or changed goes to stderr."""
    from sayso.importing import import_chart

    with explained():
        chart, remarks = import_chart(path)
    for remark in remarks:
        say(remark, err=True)
    typer.echo(chart.encode(), nl=False)  # A chart is UTF-8, whatever the terminal's encoding.


@commands.command(rich_help_panel=PANEL)
def schema() -> None:
    """Print a JSON Schema for the chart, so that editors complete it."""
    from sayso_core.chart.json_schema import chart_schema

    output.as_json(chart_schema())
