"""The client commands that make, answer and list asks."""

import math
import re
from typing import Annotated

import typer
from typer import Argument, Option

from sayso.cli import output
from sayso.cli.calling import AsJson, Cursor, call_server, place_of
from sayso.cli.output import BAD_INPUT, STILL_WAITING, Failure, say
from sayso.client import Client, Json, path_of

commands = typer.Typer()
command = commands.command
_ASKS = "Asks (set SAYSO_TOKEN)"

AskId = Annotated[str, Argument(metavar="ASK", help="An ask's id, such as ask-12.")]
Body = Annotated[str | None, Option("--body", "-m", help="Your own words.")]
Seconds = Annotated[
    float | None, Option("--timeout", min=0, help="Give up after this many seconds (exit 5).")
]


def _act(ask_id: str, action: str, body: Json, as_json: bool) -> None:
    call_server(lambda client: client.post(path_of("asks", ask_id, action), body), output.show_ask, as_json)


def _until_ended(client: Client, ask_id: str, seconds: float | None) -> Json:
    limit = math.inf if seconds is None else seconds
    return client.wait(path_of("asks", ask_id), lambda ask: ask["status"] != "open", limit)


def _options(labels: list[str], details: list[str]) -> list[Json]:
    slugs = ["-".join(re.findall("[a-z0-9]+", label.lower()))[:32] for label in labels]
    usable = all(slug and not slug.isdecimal() for slug in slugs) and len(set(slugs)) == len(slugs)
    options: list[Json] = [
        {"id": slug if usable else f"option-{number}", "label": label}
        for number, (slug, label) in enumerate(zip(slugs, labels, strict=True), 1)
    ]
    for text in details:
        name, _, detail = text.partition("=")
        chosen = _choice(options, name)
        if not detail or (option := next((each for each in options if each["id"] == chosen), None)) is None:
            raise Failure(f"--detail takes OPTION=TEXT, and {name!r} is not an option with text.", BAD_INPUT)
        option["detail"] = detail
    return options


def _choice(options: list[Json], written: str) -> str:
    """People name an option by its id, its label or its number. Anything else is the server's to refuse."""
    word = written.strip().lower()
    named = [
        option
        for number, option in enumerate(options, 1)
        if word in (str(number), option["id"], option["label"].strip().lower())
    ]
    if len(named) > 1:
        meanings = " or ".join(f"{option['label']!r} (id {option['id']})" for option in named)
        raise Failure(
            f"{written!r} could mean {meanings}. Use another of its names, or `answer --id`.", BAD_INPUT
        )
    return str(named[0]["id"]) if named else written


@command(rich_help_panel=_ASKS)
def ask(
    words: Annotated[
        list[str], Argument(metavar="[SEAT] QUESTION", help="SEAT may be `human`: the maintainers.")
    ],
    need: Annotated[
        str | None, Option(metavar="PATH", help="Ask whoever owns this path, not a SEAT.")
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
    blocking: Annotated[bool, Option("--blocking", help="Block the item until the ask ends.")] = False,
    remind_every: Annotated[str | None, Option(help="Such as 4h.")] = None,
    wait: Annotated[bool, Option("--wait", help="Wait for the ask to end.")] = False,
    json: AsJson = False,
) -> None:
    """Put a question to a seat, or to whoever owns a path."""
    if len(words) != (1 if need else 2):
        raise Failure('Write `sayso ask SEAT "QUESTION"` or `sayso ask --need PATH "QUESTION"`.', BAD_INPUT)
    request: Json = {"ask": None if need else words[0], "need": need, "item": item, "title": title}
    request |= {"blocking": blocking, "remind_every": remind_every, "body": body}
    if option:
        options = _options(option, detail or [])
        cited = [re.fullmatch(r"(?:(\w+)=)?(.*)", text, re.DOTALL) for text in evidence or []]
        request["decision"] = {
            "question": words[-1],
            "options": options,
            "recommended": recommend and _choice(options, recommend),
            "rationale": why,
            "evidence": [{"kind": found[1] or "url", "ref": found[2]} for found in cited if found],
            "role": role or "approver",
            "inform": dict(zip(("surface", "channel"), place_of(inform), strict=True)) if inform else None,
        }
    elif detail or recommend or why or evidence or role or inform:
        raise Failure(
            "Those flags describe a decision. Give it two or more --option flags as well.", BAD_INPUT
        )
    else:
        request["body"] = f"{words[-1]}\n\n{body}" if body else words[-1]

    def call(client: Client) -> Json:
        made = client.post("/v1/asks", request)
        if wait:
            say(f"Waiting for {made['id']}...", dim=True, err=True)
        return _until_ended(client, made["id"], None) if wait else made

    call_server(call, output.show_ask, json)


@command(rich_help_panel=_ASKS)
def answer(
    ask_id: AskId,
    choice: Annotated[
        str | None, Argument(help="An option's id, number or label; or, with no options, words.")
    ] = None,
    exact: Annotated[str | None, Option("--id", help="An option's id, taken as nothing else.")] = None,
    body: Body = None,
    kind: Annotated[str | None, Option("--as", help="File the note as a decision or a finding.")] = None,
    json: AsJson = False,
) -> None:
    """Answer an ask that was put to you."""

    def call(client: Client) -> Json:
        reply = {"choice": choice or exact, "body": body, "as": kind}
        if choice and (decision := client.get(path_of("asks", ask_id))["decision"]):
            reply["choice"] = _choice(decision["options"], choice)
        elif choice and not body:
            reply |= {"choice": None, "body": choice}
        return client.post(path_of("asks", ask_id, "answer"), reply)

    call_server(call, output.show_ask, json)


@command(rich_help_panel=_ASKS)
def wait(ask_id: AskId, timeout: Seconds = None, json: AsJson = False) -> None:
    """Wait for an ask to end."""
    if (
        call_server(lambda client: _until_ended(client, ask_id, timeout), output.show_ask, json)["status"]
        == "open"
    ):
        raise typer.Exit(STILL_WAITING)


@command(rich_help_panel=_ASKS)
def inform(
    ask_id: AskId,
    text: Annotated[str | None, Argument(help="Your words, posted beneath the outcome.")] = None,
    timeout: Annotated[float, Option(min=0, max=60, help="Seconds to wait for the read-back (exit 5).")] = 30,
    json: AsJson = False,
) -> None:
    """Post an outcome where you promised to, and wait until it has been read back."""
    status = call_server(
        lambda client: client.post(path_of("asks", ask_id, "inform"), {"text": text}, wait=timeout),
        output.show_result,
        json,
    )
    if status["promise"]["status"] != "delivered":
        raise typer.Exit(STILL_WAITING if status["promise"]["status"] in ("owed", "sent") else output.FAILED)


@command(rich_help_panel=_ASKS)
def decline(ask_id: AskId, body: Body = None, json: AsJson = False) -> None:
    """End an ask that was put to you, without an answer."""
    _act(ask_id, "decline", {"body": body}, json)


@command(rich_help_panel=_ASKS)
def reassign(ask_id: AskId, seat: str, body: Body = None, json: AsJson = False) -> None:
    """Pass an ask on to another seat, or to `human`."""
    _act(ask_id, "reassign", {"to": seat, "body": body}, json)


@command(rich_help_panel=_ASKS)
def withdraw(ask_id: AskId, body: Body = None, json: AsJson = False) -> None:
    """End an ask that you made."""
    _act(ask_id, "withdraw", {"body": body}, json)


@command(rich_help_panel=_ASKS)
def take_back(ask_id: AskId, body: Body = None, json: AsJson = False) -> None:
    """Take back your answer; the question is put again."""
    _act(ask_id, "take-back", {"body": body}, json)


@command(rich_help_panel=_ASKS)
def show(ask_id: AskId, json: AsJson = False) -> None:
    """Show an ask."""
    call_server(lambda client: client.get(path_of("asks", ask_id)), output.show_ask, json)


@command(rich_help_panel=_ASKS)
def asks(
    status: Annotated[str | None, Option(help="open, answered, declined or withdrawn.")] = None,
    asked_of: Annotated[str | None, Option(help="A seat, or `human` for escalations.")] = None,
    asked_by: Annotated[str | None, Option(help="A seat.")] = None,
    item: str | None = None,
    cursor: Cursor = None,
    json: AsJson = False,
) -> None:
    """List asks, newest first."""
    query = {"status": status, "asked_of": asked_of, "asked_by": asked_by, "item": item, "cursor": cursor}
    call_server(lambda client: client.get("/v1/asks", **query), output.show_asks, json)


@command(rich_help_panel=_ASKS)
def escalations(cursor: Cursor = None, json: AsJson = False) -> None:
    """List what waits for the maintainers, oldest first, and the paths that most often lack an owner."""
    call_server(lambda client: client.get("/v1/escalations", cursor=cursor), output.show_escalations, json)


@command(rich_help_panel=_ASKS)
def notes(item: str | None = None, cursor: Cursor = None, json: AsJson = False) -> None:
    """List the decisions and findings that answers have left."""
    call_server(lambda client: client.get("/v1/notes", item=item, cursor=cursor), output.show_notes, json)
