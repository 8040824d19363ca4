"""What every client command shares: finding the server, printing its reply, and exiting."""

import inspect
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, TypeVar, get_args, get_origin

import httpx
import typer
from typer import Argument, Option

from sayso.cli import output
from sayso.cli.output import BAD_INPUT, REFUSED, Failure, Flags
from sayso.client import Client, Refused, Unreachable
from sayso.client.flows import Method

T = TypeVar("T")
AsJson = Annotated[bool, Option("--json", help="Print the server's reply as JSON.")]
Key = Annotated[str | None, Option(help="An idempotency key: run again with it, the command acts once.")]
_FLAGS = {"body": ("--body", "-m"), "as_": ("--as",), "from_": ("--from",), "q": ("--search", "-q")}


def connect() -> Client:
    if not os.environ.get("SAYSO_TOKEN", "").strip():
        raise Failure(
            "SAYSO_TOKEN is not set. On the server's machine, `sayso token SEAT` makes one.", REFUSED
        )
    return Client(first_patience=0)


@contextmanager
def refusals_shown(as_json: bool = False, flags: Flags | None = None) -> Iterator[None]:
    try:
        yield
    except (httpx.InvalidURL, ValueError) as error:
        raise Failure(f"Cannot send that: {error}. Check SAYSO_URL and the arguments.", BAD_INPUT) from None
    except Refused as refused:
        if as_json:
            output.as_json(refused.problem)
        else:
            output.show_problem(refused.problem, flags)
        raise typer.Exit(output.exit_code_for(refused.problem["status"])) from None


def call_server(
    call: Callable[[Client], T], show: Callable[[Any], None], as_json: bool, flags: Flags | None = None
) -> T:
    with refusals_shown(as_json, flags):
        reply = call(connect())
    (output.as_json if as_json else show)(reply)
    return reply


def place_of(written: str) -> tuple[str, str]:
    surface, _, channel = written.partition(":")
    return (surface, channel) if channel else ("web", surface)


def recent_asks(incomplete: str) -> list[tuple[str, str]]:
    """For shell completion, which must stay silent whatever goes wrong."""
    try:
        asks = connect().list_asks()["asks"]
    except (Failure, Refused, Unreachable, ValueError):
        return []
    return [(ask["id"], ask["status"]) for ask in asks if ask["id"].startswith(incomplete)]


def mirror(
    app: typer.Typer,
    panel: str,
    name: str,
    method: Method[..., Any],
    show: Callable[[Any], None],
    *,
    positional: Sequence[str] = (),
    without: Sequence[str] = ("wait",),
) -> None:
    """Adds a command with the operation's own arguments: the required ones in order, the rest as flags."""

    def command(json: bool, **given: Any) -> None:
        given = {key: None if value == [] else value for key, value in given.items()}
        call_server(lambda client: method.__get__(client, Client)(**given), show, json, flags)

    _, *taken = inspect.signature(method.flow).parameters.values()
    parameters = [_parameter(each, positional) for each in taken if each.name not in without]
    optional = [each.name for each in parameters if not _is_positional(each, positional)]
    flags = {name.rstrip("_"): _flags(name)[0] for name in optional}
    as_json = inspect.Parameter("json", inspect.Parameter.KEYWORD_ONLY, default=False, annotation=AsJson)
    command.__signature__ = inspect.Signature([*parameters, as_json])  # type: ignore[attr-defined]
    command.__annotations__ = {}
    app.command(name, help=method.__doc__, rich_help_panel=panel)(command)


def _is_positional(taken: inspect.Parameter, positional: Sequence[str]) -> bool:
    return taken.default is taken.empty or taken.name in positional


def _flags(name: str) -> tuple[str, ...]:
    return _FLAGS.get(name, (f"--{name.replace('_', '-')}",))


def _parameter(taken: inspect.Parameter, positional: Sequence[str]) -> inspect.Parameter:
    """Values go to the server as typed, so that it gives the same refusal as over HTTP."""
    hint, about = (
        get_args(taken.annotation) if get_origin(taken.annotation) is Annotated else (taken.annotation, None)
    )
    kinds = (hint, *get_args(hint))
    kind: Any = (
        list[str] if any(get_origin(each) is list for each in kinds) else bool if bool in kinds else str
    )
    if taken.name == "key":
        annotation: Any = Key
    elif _is_positional(taken, positional):
        is_an_ask = about is not None and "ask-12" in about
        annotation = Annotated[kind, Argument(help=about, autocompletion=recent_asks if is_an_ask else None)]
    else:
        annotation = Annotated[kind, Option(*_flags(taken.name), help=about)]
    return taken.replace(kind=inspect.Parameter.KEYWORD_ONLY, annotation=annotation)
