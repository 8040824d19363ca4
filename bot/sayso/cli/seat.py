"""The client commands about a seat itself: its inbox, its turn, its channels."""

from typing import Annotated

import typer
from typer import Argument, Option

from sayso.cli import output
from sayso.cli.calling import AsJson, Cursor, call_server, place_of
from sayso.cli.output import STILL_WAITING, say
from sayso.client import path_of

commands = typer.Typer()
command = commands.command
_SEAT = "Your seat (set SAYSO_TOKEN)"

ChannelName = Annotated[str, Argument(metavar="[SURFACE:]CHANNEL", help="The surface defaults to web.")]
ThreadId = Annotated[str | None, Option(help="A message's id, for its thread.")]


def _messages(channel: str) -> str:
    return path_of("channels", *place_of(channel), "messages")


@command(rich_help_panel=_SEAT)
def inbox(
    wait: Annotated[float, Option(min=0, help="Seconds to wait for a wake (exit 5 if none comes).")] = 0,
    json: AsJson = False,
) -> None:
    """Read your unacknowledged wakes."""
    found = call_server(
        lambda client: client.wait("/v1/inbox", lambda got: bool(got["wakes"]), wait), output.show_inbox, json
    )
    if wait and not found["wakes"]:
        raise typer.Exit(STILL_WAITING)


@command(rich_help_panel=_SEAT)
def ack(ids: Annotated[list[str], Argument(metavar="WAKE...")], json: AsJson = False) -> None:
    """Mark wakes as handled."""
    call_server(lambda client: client.post("/v1/inbox/ack", {"ids": ids}), output.show_inbox, json)


@command(rich_help_panel=_SEAT)
def finish(json: AsJson = False) -> None:
    """End your turn. Refused (exit 3) while you owe a channel an outcome."""
    call_server(lambda client: client.post("/v1/turn/finish"), output.show_inbox, json)


@command(rich_help_panel=_SEAT)
def route(
    path: str,
    start: Annotated[str | None, Option("--from", help="The seat to route from; default yours.")] = None,
    json: AsJson = False,
) -> None:
    """Say who answers for a path."""
    call_server(
        lambda client: client.get("/v1/route", path=path, **{"from": start}),
        lambda got: say(got["message"]),
        json,
    )


@command(rich_help_panel=_SEAT)
def read(channel: ChannelName, thread: ThreadId = None, cursor: Cursor = None, json: AsJson = False) -> None:
    """Read a channel's latest messages."""
    call_server(
        lambda client: client.get(_messages(channel), thread=thread, cursor=cursor),
        output.show_messages,
        json,
    )


@command(rich_help_panel=_SEAT)
def post(channel: ChannelName, text: str, thread: ThreadId = None, json: AsJson = False) -> None:
    """Post in a channel."""
    body = {"text": text, "thread": thread}
    call_server(
        lambda client: client.post(_messages(channel), body),
        lambda made: say(f"{made['id']}  {made['status']}"),
        json,
    )


@command(rich_help_panel=_SEAT)
def whoami(json: AsJson = False) -> None:
    """Show the seat that SAYSO_TOKEN belongs to."""
    call_server(lambda client: client.get("/v1/me"), lambda me: say(f"{me['handle']} ({me['kind']})"), json)
