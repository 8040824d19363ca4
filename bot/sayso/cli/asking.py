"""The client commands that make, answer and list asks."""

import re
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from sayso.cli import decisions, output
from sayso.cli.calling import AsJson, Key, call_server, mirror, place_of, recent_asks
from sayso.cli.output import BAD_INPUT, STILL_WAITING, Failure, say
from sayso.client import Client, Json
from sayso.client.shapes import AskView, Sketch

commands = typer.Typer()
_ASKS = "Asks (set SAYSO_TOKEN)"
command = partial(commands.command, rich_help_panel=_ASKS)
offer = partial(mirror, commands, _ASKS)

AskId = Annotated[
    str, Argument(metavar="ASK", help="An ask's id, such as ask-12.", autocompletion=recent_asks)
]
Body = Annotated[str | None, Option("--body", "-m", help="Your own words.")]
Supersedes = Annotated[str | None, Option(metavar="NOTE", help="The note that the answer replaces.")]
Seconds = Annotated[
    float | None, Option("--timeout", min=0, help="Give up after this many seconds (exit 5).")
]
Thread = Annotated[str | None, Option(metavar="[SURFACE:]CHANNEL:ID", help="A chat thread.")]

_FLAGS = {
    **{name: f"--{name}" for name in ("need", "item", "title", "body", "thread", "supersedes", "as")},
    "ask": "SEAT",
    "choice": "CHOICE",
    "remind_every": "--remind-every",
    "decision.question": "QUESTION",
    "decision.options": "--option",
    "decision.recommended": "--recommend",
    "decision.rationale": "--why",
    **{f"decision.{name}": f"--{name}" for name in ("evidence", "role", "inform")},
}


def _given(**values: Any) -> Json:
    return {name: value for name, value in values.items() if value not in (None, [], False)}


def _thread(written: str | None) -> Any:
    place, _, root = (written or "").rpartition(":")
    if written and not (place and root):
        raise Failure("Write --thread as [SURFACE:]CHANNEL:ID, such as engineering:message-7.", BAD_INPUT)
    return written and dict(zip(("surface", "channel", "id"), (*place_of(place), root), strict=True))


@command()
def ask(
    words: Annotated[
        list[str] | None, Argument(metavar="[SEAT] QUESTION", help="SEAT may be `human`: the maintainers.")
    ] = None,
    need: Annotated[
        str | None, Option(metavar="PATH", help="Ask whoever owns this path, not a SEAT.")
    ] = None,
    file: Annotated[
        Path | None, Option("--file", "-f", help="A decision, draft or whole ask in JSON; - is stdin.")
    ] = None,
    option: Annotated[list[str] | None, Option("--option", "-o", metavar="LABEL", help="2 to 6.")] = None,
    detail: Annotated[list[str] | None, Option(metavar="OPTION=TEXT", help="More about an option.")] = None,
    recommend: Annotated[str | None, Option(metavar="OPTION", help="The option that you favour.")] = None,
    why: Annotated[str | None, Option(help="Why you favour it.")] = None,
    evidence: Annotated[list[str] | None, Option(metavar="[KIND=]REF", help="KIND defaults to url.")] = None,
    role: Annotated[str | None, Option(help="approver (the default) or contributor.")] = None,
    inform: Annotated[str | None, Option(metavar="[SURFACE:]CHANNEL", help="Promise it the outcome.")] = None,
    body: Annotated[str | None, Option("--body", "-m", help="Context for the question.")] = None,
    item: Annotated[str | None, Option(help="item-7, #42 or an issue's URL.")] = None,
    title: Annotated[str | None, Option(help="For the ask's own item.")] = None,
    thread: Thread = None,
    supersedes: Supersedes = None,
    blocking: Annotated[bool, Option("--blocking", help="Block the item until the ask ends.")] = False,
    remind_every: Annotated[str | None, Option(help="Such as 4h.")] = None,
    wait: Annotated[bool, Option("--wait", help="Wait for the ask to end.")] = False,
    key: Key = None,
    json: AsJson = False,
) -> None:
    """Put a question to a seat, or to whoever owns a path. Flags override what a file says."""
    words = words or []
    seat = None if need or not words else words.pop(0)
    if len(words) != (0 if file else 1) or not all(map(str.strip, words)) or (file and (option or detail)):
        forms = '`sayso ask SEAT "QUESTION"`, `sayso ask --need PATH "QUESTION"` or `sayso ask SEAT -f FILE`'
        raise Failure(f"Write {forms}.", BAD_INPUT)
    request = decisions.from_file(file) if file else {}
    flags = {field: flag for field, flag in _FLAGS.items() if field.partition(".")[0] not in request}
    if seat or need:
        request |= {"ask": None, "need": None}
    request |= _given(ask=seat, need=need, item=item, title=title, body=body, thread=_thread(thread))
    request |= _given(blocking=blocking, remind_every=remind_every, supersedes=supersedes)
    if option:
        request["decision"] = {"question": words[0], "options": decisions.options(option, detail or [])}
    elif words:
        request["body"] = f"{words[0]}\n\n{body}" if body else words[0]
    cited = [re.fullmatch(r"(?:(\w+)=)?(.*)", text, re.DOTALL) for text in evidence or []]
    described = _given(
        recommended=recommend and decisions.choice(decisions.options_in(request), recommend),
        rationale=why,
        evidence=[{"kind": found[1] or "url", "ref": found[2]} for found in cited if found],
        role=role,
        inform=inform and dict(zip(("surface", "channel"), place_of(inform), strict=True)),
    )
    if isinstance(request.get("decision"), dict):
        request["decision"] = {"role": "approver"} | request["decision"] | described
    elif described or detail:
        raise Failure(
            "Those flags describe a decision. Give it two or more --option flags as well.", BAD_INPUT
        )

    def call(client: Client) -> AskView:
        made: AskView = client.call("POST", "/v1/asks", request, key=key)
        if wait:
            say(f"Waiting for {made['id']}...", dim=True, err=True)
        return client.wait(made["id"]) if wait else made

    call_server(call, output.show_ask, json, flags)


@command()
def answer(
    ask_id: AskId,
    choice: Annotated[
        str | None, Argument(help="An option's id, number or label; or, with no options, words.")
    ] = None,
    exact: Annotated[str | None, Option("--id", help="An option's id, taken as nothing else.")] = None,
    body: Body = None,
    kind: Annotated[str | None, Option("--as", help="File the note as a decision or a finding.")] = None,
    supersedes: Supersedes = None,
    key: Key = None,
    json: AsJson = False,
) -> None:
    """Answer an ask that was put to you."""
    if (choice and exact) or not "".join(each or "" for each in (choice, exact, body)).strip():
        raise Failure(
            'Give one option, as CHOICE or with --id; your words, with -m "..."; or both.', BAD_INPUT
        )

    def call(client: Client) -> AskView:
        reply: Json = {"choice": choice or exact, "body": body, "as_": kind}
        if choice and (decision := client.get_ask(ask_id)["decision"]):
            reply["choice"] = decisions.choice(decision["options"], choice)
        elif choice and not body:
            reply |= {"choice": None, "body": choice}
        return client.answer(ask_id, supersedes=supersedes, key=key, **reply)

    call_server(call, output.show_ask, json, _FLAGS)


@command()
def wait(ask_id: AskId, timeout: Seconds = None, json: AsJson = False) -> None:
    """Wait for an ask to end."""
    ended = call_server(lambda client: client.wait(ask_id, timeout=timeout), output.show_ask, json)
    if ended["status"] == "open":
        raise typer.Exit(STILL_WAITING)


@command()
def inform(
    ask_id: AskId,
    text: Annotated[str | None, Argument(help="Your words, posted beneath the outcome.")] = None,
    timeout: Annotated[float, Option(min=0, max=60, help="Seconds to wait for the read-back (exit 5).")] = 30,
    json: AsJson = False,
) -> None:
    """Post an outcome where you promised to, and wait until it has been read back."""
    done = call_server(
        lambda client: client.inform(ask_id, text=text, wait=timeout), output.show_result, json
    )
    if done["promise"] and done["promise"]["status"] != "delivered":
        raise typer.Exit(STILL_WAITING if done["promise"]["status"] in ("owed", "sent") else output.FAILED)


@command()
def draft(
    thread: Thread = None,
    item: Annotated[str | None, Option(help="A GitHub issue, such as #42.")] = None,
    json: AsJson = False,
) -> None:
    """Draft a decision from a thread or an issue. `ask --file` takes what --json prints."""
    if bool(thread) == bool(item):
        raise Failure("Give one of --thread [SURFACE:]CHANNEL:ID and --item ISSUE.", BAD_INPUT)

    def call(client: Client) -> Sketch:
        return client.draft(thread=_thread(thread), item=item)

    call_server(call, output.show_draft, json, _FLAGS)


offer("decline", Client.decline, output.show_ask)
offer("reassign", Client.reassign, output.show_ask)
offer("withdraw", Client.withdraw, output.show_ask)
offer("take-back", Client.take_back, output.show_ask)
offer("show", Client.get_ask, output.show_ask)
offer("asks", Client.list_asks, output.show_asks)
offer("escalations", Client.list_escalations, output.show_escalations)
offer("notes", Client.list_notes, output.show_notes, positional=["q"])
