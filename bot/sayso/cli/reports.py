"""The commands that show how things stand, and export what was decided."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from enum import StrEnum
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from sayso.cli import output
from sayso.cli.calling import AsJson, call_server, mirror
from sayso.cli.operating import DEFAULT_CHART, ChartPath, explained
from sayso.cli.output import Failure, Json, say
from sayso.cli.work import team
from sayso.client import Client
from sayso.client.shapes import LogEntry

commands = typer.Typer()
_PANEL = "Views (set SAYSO_TOKEN)"
_PAGE = 200
Pages = Callable[[str | None], Any]


class Format(StrEnum):
    jsonl = "jsonl"
    csv = "csv"
    markdown = "markdown"
    md = "md"


def _show(report: Json) -> None:
    for line in report["message"].split("\n"):
        say(line, bold=not line.startswith(" "))
    output.show_more(report)


def _show_delivery(each: Json) -> None:
    about = f" for {each['ask_id']}" if each["ask_id"] else ""
    say(
        f"{each['id']}  {each['status'].replace('_', ' ')}  {each['what']}{about}, to {each['to']}", bold=True
    )
    say(output.indented(each["error"]))


def _show_deliveries(page: Json) -> None:
    for each in page["deliveries"]:
        _show_delivery(each)
    say("To try one now: sayso retry DELIVERY" if page["deliveries"] else "Nothing is stuck.", dim=True)
    output.show_more(page)


offer = partial(mirror, commands, _PANEL)
offer("standup", Client.standup, _show)
offer("threads", Client.threads, _show)
offer("status", Client.status, _show)
offer("stats", Client.stats, _show)
offer("deliveries", Client.list_deliveries, _show_deliveries)
offer(
    "retry", Client.retry_delivery, lambda each: say(f"{each['id']} is being tried again."), without=["key"]
)


@team.callback(invoke_without_command=True)
def _roster(context: typer.Context, cursor: str | None = None, json: AsJson = False) -> None:
    if context.invoked_subcommand is None:
        call_server(lambda client: client.roster(cursor=cursor), _show, json)


@commands.command(rich_help_panel=_PANEL)
def export(
    format: Annotated[Format, Option("--format", "-f")] = Format.jsonl,
    to: Annotated[
        Path | None, Option("--to", "--output", "-o", help="A file; for Markdown, a folder. Default: stdout.")
    ] = None,
    private: Annotated[bool, Option("--private", help="Also the private asks that you may see.")] = False,
    config: ChartPath = DEFAULT_CHART,
) -> None:
    """Write out the decision log, newest first. On the server's machine it needs no token."""
    from sayso import exporting

    write = {Format.jsonl: exporting.as_json_lines, Format.csv: exporting.as_csv}.get(format)
    with ExitStack() as stack:
        has_chart = config != DEFAULT_CHART or config.exists()
        is_local = has_chart and not os.environ.get("SAYSO_TOKEN", "").strip()
        pages = _from_the_database(stack, config) if is_local else _from_the_server
        first = pages(None)  # A refusal comes before any file is touched.
        entries = (
            each if format is Format.jsonl else _printable(each)
            for each in chain(first["entries"], _rest(pages, first))
            if private or not each["private"]
        )
        try:
            if to and not write:
                to.mkdir(parents=True, exist_ok=True)
                for each in entries:
                    (to / exporting.file_name(each)).write_text(exporting.record(each), encoding="utf-8")
                return
            # Excel takes a CSV file without a byte order mark for its own code page.
            encoding = "utf-8-sig" if to and format is Format.csv else "utf-8"
            with open(to or sys.stdout.fileno(), "w", encoding=encoding, newline="", closefd=bool(to)) as out:
                (write or exporting.as_markdown)(entries, out)
        except BrokenPipeError:
            raise typer.Exit from None  # As after `| head`.
        except OSError as error:
            raise Failure(f"Cannot write {to or 'the output'}: {error.strerror}.") from None


def _printable(value: Any) -> Any:
    """CSV and Markdown have no escapes, and often end up on a terminal."""
    if isinstance(value, dict):
        return {key: _printable(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_printable, value))
    return output.printable(value) if isinstance(value, str) else value


def _rest(pages: Pages, page: Json) -> Iterator[LogEntry]:
    while page["next"]:
        yield from (page := pages(page["next"]))["entries"]


def _from_the_server(cursor: str | None) -> Any:
    return call_server(
        lambda client: client.decision_log(limit=_PAGE, cursor=cursor), lambda page: None, False
    )


def _from_the_database(stack: ExitStack, config: Path) -> Pages:
    from sayso.operator import operating
    from sayso_core.callers import Caller
    from sayso_core.notes.reading import NotesForm
    from sayso_core.reports.decisions import decision_log

    stack.enter_context(explained())
    run = stack.enter_context(operating(config))
    return lambda cursor: run(
        lambda tx: decision_log(tx, Caller.operator(tx), NotesForm(limit=_PAGE, cursor=cursor))
    ).model_dump(mode="json")
