"""The commands for the server's own machine."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from enum import StrEnum
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from sayso.cli import output
from sayso.cli.output import BAD_INPUT, REFUSED, Failure, say

commands = typer.Typer()
PANEL = "On the server's machine"
DEFAULT_CHART = Path("sayso.yaml")
ChartPath = Annotated[Path, Option("--config", "-c", envvar="SAYSO_CONFIG", help="The chart.")]


class Roster(StrEnum):
    solo = "solo"
    software = "software"
    research = "research"
    agents = "agents"


@contextmanager
def explained() -> Iterator[None]:
    from sayso_core.chart import FaultyChart
    from sayso_core.refusals import Refusal
    from sayso_core.storage.database import DatabaseError

    try:
        yield
    except FaultyChart as faulty:
        raise Failure(str(faulty), BAD_INPUT) from None
    except Refusal as refusal:
        raise Failure(refusal.detail, output.exit_code_for(refusal.status)) from None
    except DatabaseError as error:
        raise Failure(str(error)) from None


@commands.command(rich_help_panel=PANEL)
def demo() -> None:
    """Show the whole loop on a sample chart, in a scratch folder."""
    from sayso.demo import show_the_loop

    with explained():
        show_the_loop()


@commands.command(rich_help_panel=PANEL)
def init(
    roster: Annotated[Roster | None, Option(help="A chart whose agents Sayso can run.")] = None,
    config: ChartPath = DEFAULT_CHART,
) -> None:
    """Write a starting chart."""
    try:
        if not config.parent.exists():  # If it is a file, opening says so.
            config.parent.mkdir(mode=0o700, parents=True)
        with config.open("xb") as chart:
            chart.write(
                files("sayso").joinpath(f"rosters/{roster}.yaml" if roster else "starter.yaml").read_bytes()
            )
    except FileExistsError:
        raise Failure(
            f"{config} exists already, and was left as it is. Edit it, or use --config.", REFUSED
        ) from None
    except OSError as error:
        raise Failure(f"Cannot write {config}: {error.strerror}.") from None
    say(f"Wrote {config}. Make it yours, or try it as it is:\n")
    if config != DEFAULT_CHART:
        say(f"  export SAYSO_CONFIG={shlex.quote(str(config))}")
    say("  sayso serve                  # then, in another terminal:")
    if roster:
        say(f"  sayso work --seat SEAT -c {shlex.quote(str(config.resolve()))}   # in the code's checkout")
        return
    say("  export SAYSO_TOKEN=$(sayso token backend)")
    say('  sayso ask cto "Which database?" -o PostgreSQL -o SQLite')
    say("  sayso login cto              # a link to the card")
    say("  sayso wait ask-1")


@commands.command(rich_help_panel=PANEL)
def check(
    config: ChartPath = DEFAULT_CHART,
    json: Annotated[bool, Option("--json", help="Print the chart resolved, with secrets hidden.")] = False,
) -> None:
    """Validate the chart, offline."""
    from sayso_core.chart import FaultyChart, load_chart
    from sayso_core.chart.checks import advice
    from sayso_core.chart.loading import exposure

    try:
        chart = load_chart(config)
    except FaultyChart as faulty:
        if json:
            output.as_json({"faults": [asdict(fault) for fault in faulty.faults]})
        raise Failure(str(faulty), BAD_INPUT) from None
    for line in (*advice(chart), *exposure(config)):
        say(f"Note: {line}", err=True)
    if json:
        output.as_json(chart.as_json())
        return
    say(f"{config} is valid.", bold=True)
    width = max(map(len, chart.seats))
    for handle, seat in chart.seats.items():
        kind = "maintainer" if handle in chart.maintainers else "person" if seat.is_person else "agent"
        about = [
            seat.channel and f"#{seat.channel}",
            seat.scope.patterns and f"owns {', '.join(seat.scope.patterns)}",
            f"escalates to {', '.join(seat.escalate_to) or 'nobody'}",
        ]
        say(f"  {handle:<{width}}  {kind:<10}  {' · '.join(str(part) for part in about if part)}")


@commands.command(rich_help_panel=PANEL)
def serve(
    host: str = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8470,
    config: ChartPath = DEFAULT_CHART,
) -> None:
    """Run everything in one process. The database is migrated at start."""
    from sayso import server

    try:
        with explained():
            server.serve(config, host, port, lambda url: say(f"Sayso is at {url}"))
    except server.CannotListen as error:
        raise Failure(str(error)) from None


@commands.command(rich_help_panel=PANEL)
def token(
    seat: str,
    revoke: Annotated[bool, Option("--revoke", help="End all the seat's tokens and sessions.")] = False,
    config: ChartPath = DEFAULT_CHART,
) -> None:
    """Make a token for a seat and print it. Only its hash is stored."""
    from sayso.operator import operate
    from sayso_core import tokens

    with explained():
        if revoke:
            ended = operate(config, lambda tx: tokens.revoke(tx, seat), urgent=True)
            say(f"Tokens and sessions ended: {ended}.")
        else:
            say(operate(config, lambda tx: tokens.make_token(tx, seat)))


@commands.command(rich_help_panel=PANEL)
def login(seat: str, config: ChartPath = DEFAULT_CHART) -> None:
    """Print a link that signs a person in to the web page. It works once, within 15 minutes."""
    from sayso.operator import operate
    from sayso_core import tokens

    with explained():
        say(operate(config, lambda tx: tokens.make_link(tx, seat)))
