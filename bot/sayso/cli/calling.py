"""What every client command shares: finding the server, printing its reply, and exiting."""

import os
import re
from collections.abc import Callable
from typing import Annotated

import httpx
import typer
from typer import Option

from sayso.cli import output
from sayso.cli.output import BAD_INPUT, REFUSED, Failure
from sayso.client import DEFAULT_URL, Client, Json, Refused

AsJson = Annotated[bool, Option("--json", help="Print the server's reply as JSON.")]
Cursor = Annotated[str | None, Option(help="Continue from an earlier page.")]


def call_server(call: Callable[[Client], Json], show: Callable[[Json], None], as_json: bool) -> Json:
    token, url = os.environ.get("SAYSO_TOKEN", "").strip(), os.environ.get("SAYSO_URL") or DEFAULT_URL
    if not token:
        raise Failure(
            "SAYSO_TOKEN is not set. On the server's machine, `sayso token SEAT` makes one.", REFUSED
        )
    try:
        if not re.match("https?://", url):
            raise httpx.InvalidURL("it has no scheme")
        reply = call(Client(url, token, os.environ.get("SAYSO_RUN")))
    except (httpx.InvalidURL, ValueError) as error:
        raise Failure(
            f"Cannot send that to {url}: {error}. Check SAYSO_URL and the arguments.", BAD_INPUT
        ) from None
    except Refused as refused:
        (output.as_json if as_json else output.show_problem)(refused.problem)
        raise typer.Exit(output.exit_code_for(refused.problem["status"])) from None
    (output.as_json if as_json else show)(reply)
    return reply


def place_of(written: str) -> tuple[str, str]:
    surface, _, channel = written.partition(":")
    return (surface, channel) if channel else ("web", surface)
