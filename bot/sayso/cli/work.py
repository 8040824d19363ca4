"""The client commands for items, handoffs, delegations, reviews and teams."""

from functools import partial

import typer

from sayso.cli.calling import mirror
from sayso.cli.output import Json, say, show_end
from sayso.client import Client

PANEL = "Work (set SAYSO_TOKEN)"
commands = typer.Typer()


def group(name: str, about: str) -> typer.Typer:
    made = typer.Typer(no_args_is_help=True)
    commands.add_typer(made, name=name, help=about, rich_help_panel=PANEL)
    return made


def show(reply: Json) -> None:
    say(reply["message"])
    for each in reply.get("delegations") or ():
        say(f"  {each['message']}")


def _show_handoffs(page: Json) -> None:
    for each in page["handoffs"]:
        show(each)
    show_end(page, "handoffs")


def _show_item(item: Json) -> None:
    say(f"{item['id']}  {item['status']}  {item['title']}", bold=True)
    for line in (item["reason"] and f"{item['reason']} (origin {item['origin']})", item["url"]):
        if line:
            say(f"  {line}")


offer = partial(mirror, group("item", "Open an item, look at one, or say that it is done."), "Commands")
offer("new", Client.create_item, _show_item)
offer("show", Client.get_item, _show_item)
offer("estimate", Client.estimate_item, show)
offer("done", Client.claim_done, show)

offer = partial(mirror, group("handoff", "Give work to a seat, take it, and close it."), "Commands")
offer("new", Client.hand_off, show)
offer("accept", Client.accept_handoff, show)
offer("reject", Client.reject_handoff, show)
offer("withdraw", Client.withdraw_handoff, show)
offer("close", Client.close_handoff, show)
offer("show", Client.get_handoff, show, without=())
offer("list", Client.list_handoffs, _show_handoffs)

offer = partial(mirror, group("delegation", "Share a handoff out inside an area."), "Commands")
offer("new", Client.delegate, show)
offer("report", Client.report_delegation, show)
offer("end", Client.end_delegation, show)

offer = partial(mirror, group("review", "Have your team review your work."), "Commands")
offer("request", Client.request_review, show)
offer("show", Client.get_review, show, without=())

team = group("team", "List the seats and their live runs; or show or switch the review team.")
team.info.no_args_is_help = False
offer = partial(mirror, team, "Commands")
offer("status", Client.get_team, show)
offer("use", Client.bind_team, show)
offer("set", Client.override_member, show)
offer("sync", Client.sync_team, show)

offer = partial(mirror, group("phase", "Show or advance the project's phase."), "Commands")
offer("show", Client.get_phase, show)
offer("advance", Client.advance_phase, show, positional=["to"])
