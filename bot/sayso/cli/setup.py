"""The commands that get bots onto Slack and Mattermost, and check them."""

from collections.abc import AsyncIterator, Callable, Iterator
from enum import StrEnum
from os import environ
from pathlib import Path
from sys import stdin
from typing import Annotated, TypeVar

import typer
from typer import Option

from sayso.cli.operating import DEFAULT_CHART, PANEL, ChartPath, explained
from sayso.cli.output import BAD_INPUT, Failure, say

commands = typer.Typer()
T = TypeVar("T")


class Service(StrEnum):
    slack = "slack"
    mattermost = "mattermost"


def _each(steps: AsyncIterator[T], show: Callable[[T], None]) -> list[T]:
    import asyncio

    from sayso_core.ports import Setback

    async def run() -> list[T]:
        shown = []
        async for step in steps:
            show(step)
            shown.append(step)
        return shown

    try:
        with explained():
            return asyncio.run(run())
    except Setback as setback:
        raise Failure(str(setback)) from None
    except OSError as error:
        raise Failure(f"Cannot write {error.filename}: {error.strerror}.") from None


def _admin_token() -> str:
    """Never an argument, which other users of the machine could read."""
    token = environ.get("MATTERMOST_ADMIN_TOKEN", "")
    if not token and stdin.isatty():
        token = typer.prompt("A system admin's personal access token", hide_input=True)
    if not (token.strip().isascii() and token.strip().isprintable() and token.strip()):
        raise Failure("Set MATTERMOST_ADMIN_TOKEN to a system admin's personal access token.", BAD_INPUT)
    return token.strip()


@commands.command(rich_help_panel=PANEL)
def setup(service: Service, config: ChartPath = DEFAULT_CHART) -> None:
    """Get the chart's bots onto a chat service. It is safe to run again.

    For Slack it writes each app's manifest and says what to click. For Mattermost it creates the bots, given
    a system admin's token in MATTERMOST_ADMIN_TOKEN or at the prompt.
    """
    from sayso.setting_up import set_up_mattermost, set_up_slack

    _each(set_up_slack(config) if service is Service.slack else set_up_mattermost(config, _admin_token), say)


@commands.command(rich_help_panel=PANEL)
def doctor(
    checkout: Annotated[
        Path | None, Option(help="A git checkout, to find the files that nobody owns.")
    ] = None,
    config: ChartPath = DEFAULT_CHART,
) -> None:
    """Check every token, scope, channel and account, and review the organisation. Each finding has a fix."""
    from sayso.setting_up import examine

    tracked = _tracked_in(checkout) if checkout else []
    found = _each(
        examine(config), lambda each: say(f"{'✓' if each.ok else '✗'} {each.text}", bold=not each.ok)
    )
    with explained():
        advice = list(_review(config, tracked))
    for line in advice:
        say(f"! {line}")
    if faults := sum(not finding.ok for finding in found):
        raise Failure(f"To fix: {faults}.")
    say(f"Nothing is broken. To consider: {len(advice)}." if advice else "All is well.")


def _tracked_in(checkout: Path) -> list[str]:
    from sayso.running.worktrees import GitFailed, git

    if not checkout.is_dir():
        raise Failure(f"There is no folder {checkout}. Give --checkout a git checkout.", BAD_INPUT)
    try:
        return git(checkout, "ls-files", "-z", "--full-name").split("\0")[:-1]
    except GitFailed as error:
        raise Failure(f"Cannot list the files in {checkout}: {error}", BAD_INPUT) from None


def _review(config: Path, tracked: list[str]) -> Iterator[str]:
    from sayso.operator import operate
    from sayso.settings import Settings
    from sayso_core.chart import load_chart
    from sayso_core.checkup import habits, structure

    chart = load_chart(config, tolerate_unset=True)
    yield from structure.review(chart)
    yield from structure.unowned(chart, tracked)
    if Settings.beside(config).has_database(config):
        yield from operate(config, lambda tx: list(habits.review(tx)))
