"""The commands that plug an agent program in."""

import os
import sys
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from sayso.cli import output
from sayso.cli.operating import explained
from sayso.cli.output import BAD_INPUT, REFUSED, Failure, say
from sayso.client import AsyncClient, Client, Refused, Unreachable, profiles

commands = typer.Typer()
PANEL = "Beside the code"
Profile = Annotated[
    Path | None, Option(help="A file from `sayso connect`, instead of SAYSO_URL and SAYSO_TOKEN.")
]
ServersChart = Annotated[
    Path | None,
    Option("--config", "-c", envvar="SAYSO_CONFIG", help="The server's chart, to make the token there."),
]


class Program(StrEnum):
    claude_code = "claude-code"
    codex = "codex"
    cursor = "cursor"


def _address(profile: Path | None) -> tuple[str | None, str | None]:
    try:
        return profiles.load(profile) if profile else (None, None)
    except (OSError, ValueError, KeyError):
        raise Failure(f"Cannot read {profile}. Run `sayso connect` again.") from None


def credentials(
    seat: str, config: Path | None, checkout: Path, *, by_anyone: bool = False
) -> tuple[str, str]:
    """The server's address, and a token that has been seen to be that seat's."""
    from sayso.connecting.checkouts import refuse_the_servers_folder

    refuse_the_servers_folder(checkout, config)
    url, token = os.environ.get("SAYSO_URL"), os.environ.get("SAYSO_TOKEN", "").strip()
    if config and not (by_anyone and token):
        from sayso.operator import operate
        from sayso_core import tokens

        with explained():
            its_url, token = operate(config, lambda tx: (tx.installation.url, tokens.make_token(tx, seat)))
        return (url or its_url).rstrip("/"), token
    if not token and sys.stdin.isatty():
        token = typer.prompt(f"The token of {seat} (from `sayso token {seat}`)", hide_input=True).strip()
    if not token:
        raise Failure(
            f"Give --config with the server's chart, or set SAYSO_TOKEN to a token of {seat}.", BAD_INPUT
        )
    try:
        client = Client(url, token, first_patience=0)
        holder = client.me()["handle"]
    except Refused as refused:
        raise Failure(str(refused), output.exit_code_for(refused.problem["status"])) from None
    except ValueError as error:
        raise Failure(f"Check SAYSO_URL: {error}.", BAD_INPUT) from None
    if not by_anyone and holder != seat.lstrip("@").lower():
        raise Failure(f"That token belongs to {holder}, not {seat}. Nothing was changed.", REFUSED)
    return client.url, token


@commands.command(rich_help_panel=PANEL)
def connect(
    program: Program,
    seat: Annotated[str, Option(help="The seat that it will hold.")],
    questions: Annotated[
        bool,
        Option("--questions", help="Claude Code: send its multiple-choice questions to the seat's lead."),
    ] = False,
    config: ServersChart = None,
) -> None:
    """Set an agent program up in this project. The token is kept outside it. It is safe to run again."""
    from sayso.connecting import programs

    if questions and program is not Program.claude_code:
        raise Failure("--questions needs hooks, which only claude-code has here.", BAD_INPUT)
    project = Path.cwd()
    files = programs.read(program.value, project)
    url, token = credentials(seat, config, project)
    tools = []
    with suppress(Refused, Unreachable):
        tools = Client(url, token, first_patience=0).call("GET", "/mcp/tools", {})
    try:
        profile = profiles.save(seat.lstrip("@").lower(), url, token, tools)
        written = programs.write(files, profile, questions=questions)
    except OSError as error:
        raise Failure(f"Cannot write {error.filename}: {error.strerror}.") from None
    say(f"{program.value} now holds the seat {seat} here, at {url}.", bold=True)
    say(
        f"Updated {', '.join(str(path.relative_to(project)) for path in written)}. The token is in {profile}."
    )
    say(programs.NEXT[program.value])


@commands.command(rich_help_panel=PANEL)
def mcp(profile: Profile = None) -> None:
    """Serve MCP over stdio, as the seat of SAYSO_TOKEN."""
    import asyncio

    from sayso.mcp.stdio import serve

    try:
        relay = AsyncClient(*_address(profile), patience=12)
    except ValueError as error:
        raise Failure(f"Check SAYSO_URL: {error}.", BAD_INPUT) from None
    asyncio.run(serve(relay, profile))


@commands.command(hidden=True)
def hook(name: str, profile: Profile = None, root: Path | None = None) -> None:
    """What Claude Code runs. It reads the hook's event on stdin."""
    from sayso.connecting.hooks import run

    raise typer.Exit(run(name, Client(*_address(profile), patience=10), root))
