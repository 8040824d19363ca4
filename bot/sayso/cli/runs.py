"""The commands that start runs beside the code, and look at them."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from sayso.cli.agents import PANEL, ServersChart, credentials
from sayso.cli.calling import AsJson, call_server, mirror, refusals_shown
from sayso.cli.output import FAILED, REFUSED, Json, say
from sayso.client import Client

if TYPE_CHECKING:
    from sayso.running.runner import Runner

commands = typer.Typer()
Seat = Annotated[str, Option(help="The seat to run.")]
Cooperative = Annotated[
    bool, Option("--cooperative", help="Allow read-only on a runtime that cannot enforce it.")
]
PullRequests = Annotated[bool, Option("--pr", help="Have writing runs push, and open a pull request.")]


@contextmanager
def _runner(seat: str, config: Path | None, *, by_anyone: bool) -> Iterator["Runner"]:
    from sayso.connecting.checkouts import root_of
    from sayso.running.runner import Runner

    url, token = credentials(seat, config, Path.cwd(), by_anyone=by_anyone)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with refusals_shown():
        yield Runner(Client(url, token, patience=5), root_of(Path.cwd()), threading.Event())


@commands.command(rich_help_panel=PANEL)
def spawn(
    seat: Seat,
    item: Annotated[str, Option(help="item-7, #42 or an issue's URL.")],
    task: Annotated[str | None, Option("--task", "-m", help="What to do, beyond what the item says.")] = None,
    grant: Annotated[str | None, Option(help="ro or rw. Default: the seat's.")] = None,
    cooperative: Cooperative = False,
    pr: PullRequests = False,
    config: ServersChart = None,
) -> None:
    """Start one run of a seat on an item, and print its last words. SAYSO_TOKEN may also be its lead's."""
    with _runner(seat, config, by_anyone=True) as runner:
        terms: dict[str, Any] = {
            "task": task,
            "grant": grant,
            "cooperative": cooperative,
            "pull_requests": pr,
        }
        step = runner.client.start_run(seat, item, **terms)
        runner.accept(step)
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, lambda *_: runner.stopping.set())
        run, words = runner.carry_out(step)
    if run["status"] != "finished":
        raise typer.Exit(REFUSED if run["origin"] == "policy" else FAILED)
    say(words)


@commands.command(rich_help_panel=PANEL)
def work(
    seat: Seat, cooperative: Cooperative = False, pr: PullRequests = False, config: ServersChart = None
) -> None:
    """Wait on a seat's inbox, and start a run for each piece of work."""
    from sayso.running import worker, worktrees

    with _runner(seat, config, by_anyone=False) as runner, suppress(KeyboardInterrupt):
        say(f"{seat} waits for work in {runner.checkout} (process {os.getpid()}). Ctrl-C stops it.", err=True)
        if why := worktrees.why_unwritable(runner.checkout):
            say(f"Only read-only runs can start here. {why}", err=True)
        worker.work(runner, cooperative=cooperative, pull_requests=pr)


@commands.command(rich_help_panel=PANEL)
def agents(
    tree: Annotated[bool, Option("--tree", help="Show each run beneath the one that started it.")] = False,
    ended: Annotated[bool, Option("--ended", help="Also the latest that have ended.")] = False,
    json: AsJson = False,
) -> None:
    """List live runs."""

    def show(page: Json) -> None:
        runs = {run["id"]: run for run in page["runs"]}

        def branch(run: Json, depth: int) -> None:
            say(f"{'  ' * (depth - 1)}{'└ ' * bool(depth)}{_line(run)}")
            for child in (each for each in runs.values() if tree and each["parent"] == run["id"]):
                branch(child, depth + 1)

        for run in (each for each in runs.values() if not tree or each["parent"] not in runs):
            branch(run, 0)
        if not runs:
            say("No run is live.")

    call_server(lambda client: client.list_runs(ended=ended), show, json)


def _line(run: Json) -> str:
    grant = f"{run['grant']} (cooperative)" if run["cooperative"] and run["grant"] == "ro" else run["grant"]
    state = (
        f"turn {run['turns']}"
        if run["status"] == "live"
        else f"{run['status']} {run['origin'] or ''}".strip()
    )
    about = (run["id"], run["seat"], grant, run["item"], run["runtime"], state)
    return f"{'  '.join(filter(None, about))}  started by {run['parent'] or run['started_by']}"


mirror(commands, PANEL, "stop", Client.stop_run, lambda run: say(_line(run)))
