"""The client commands about a seat itself: its brief, its inbox, its turn, its channels."""

from functools import partial
from typing import Annotated

import typer
from typer import Argument, Option

from sayso.cli import output
from sayso.cli.calling import AsJson, Key, call_server, mirror, place_of
from sayso.cli.output import STILL_WAITING, say
from sayso.client import Client

commands = typer.Typer()
_SEAT = "Your seat (set SAYSO_TOKEN)"
command = partial(commands.command, rich_help_panel=_SEAT)
offer = partial(mirror, commands, _SEAT)

ChannelName = Annotated[str, Argument(metavar="[SURFACE:]CHANNEL", help="The surface defaults to web.")]
ThreadId = Annotated[str | None, Option(help="A message's id, for its thread.")]
Cursor = Annotated[str | None, Option(help="Continue from an earlier page.")]


@command()
def inbox(
    wait: Annotated[float, Option(min=0, help="Seconds to wait for a wake (exit 5 if none comes).")] = 0,
    json: AsJson = False,
) -> None:
    """Read your unacknowledged wakes."""
    found = call_server(lambda client: client.wait_for_wakes(timeout=wait), output.show_inbox, json)
    if wait and not found["wakes"]:
        raise typer.Exit(STILL_WAITING)


@command()
def read(channel: ChannelName, thread: ThreadId = None, cursor: Cursor = None, json: AsJson = False) -> None:
    """Read a channel's latest messages."""
    call_server(
        lambda client: client.read_channel(*place_of(channel), thread=thread, cursor=cursor),
        output.show_messages,
        json,
    )


@command()
def post(
    channel: ChannelName, text: str, thread: ThreadId = None, key: Key = None, json: AsJson = False
) -> None:
    """Post in a channel."""
    call_server(
        lambda client: client.post_message(*place_of(channel), text, thread=thread, key=key),
        lambda made: say(f"{made['id']}  {made['status']}"),
        json,
    )


offer("brief", Client.brief, lambda got: say(got["text"]), positional=["item"])
offer("my-work", Client.my_work, output.show_work)
offer("ack", Client.acknowledge, output.show_inbox, without=["key"])
offer("finish", Client.finish_turn, output.show_inbox)
offer("route", Client.route, lambda got: say(got["message"]))
offer("whoami", Client.me, lambda me: say(f"{me['handle']} ({me['kind']})"))
