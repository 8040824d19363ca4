"""`sayso demo`: the whole loop, against a real server on the starting chart in a scratch folder."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from sayso.cli.output import Failure, indented, say, show_ask, show_messages, show_result
from sayso.client import Client, Refused
from sayso.client.shapes import AskView, Decision
from sayso.operator import operate
from sayso_core import tokens

_DECISION: Decision = {
    "question": "How do we store uploaded invoices?",
    "options": [
        {"id": "bucket", "label": "Object storage", "detail": "Cheap and durable, but one more service"},
        {"id": "database", "label": "In the database", "detail": "One backup covers all, and grows fast"},
        {"id": "disk", "label": "On the server's disk", "detail": "Simplest, but ties us to one machine"},
    ],
    "recommended": "bucket",
    "rationale": "We expect 40 GB a year, and must keep it for ten.",
    "role": "approver",
    "inform": {"surface": "web", "channel": "engineering"},
}


def show_the_loop() -> None:
    for name in [name for name in os.environ if name.startswith("SAYSO_")]:
        del os.environ[name]  # The demo must never touch a real installation.
    with TemporaryDirectory(prefix="sayso-demo-") as folder:
        chart = Path(folder, "sayso.yaml")
        chart.write_bytes(files("sayso").joinpath("starter.yaml").read_bytes())
        with _server(chart) as url:
            say(f"A real Sayso server is running at {url}, in a scratch folder.")
            say("Its chart has two agents, backend and frontend, and one person, cto: you.")
            agent, person = (Client(url, _token(chart, seat)) for seat in ("backend", "cto"))
            ask = _decide(chart, agent, person)
            _keep_the_promise(agent, ask)
            _escalate(agent)
            say("\nThat is the loop. `sayso init` starts a chart of your own.", bold=True)
            if sys.stdin.isatty():
                link = operate(chart, lambda tx: tokens.make_link(tx, "cto"))
                say(f"Look around at {link}\nThen press Ctrl-C to stop the server and delete the folder.")
                with suppress(KeyboardInterrupt):
                    threading.Event().wait()


def _token(chart: Path, seat: str) -> str:
    return operate(chart, lambda tx: tokens.make_token(tx, seat))


@contextmanager
def _server(chart: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "sayso", "serve", "--port", "0", "--config", str(chart)]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (announcement := server.stdout and server.stdout.readline()):
                raise Failure("The demo's server did not start.")
            yield announcement.split()[-1]
        finally:
            server.terminate()


def _step(title: str) -> None:
    say(f"\n── {title}", bold=True)


def _decide(chart: Path, agent: Client, person: Client) -> AskView:
    _step("1. backend asks, and promises #engineering the outcome")
    ask = agent.ask(ask="cto", decision=_DECISION)
    show_ask(ask)
    _step("2. You answer")
    if sys.stdin.isatty():
        say(f"Press a button at {operate(chart, lambda tx: tokens.make_link(tx, 'cto'))}")
        say("or type 1, 2 or 3 here, and Enter.")
        threading.Thread(target=_answer_from_terminal, args=(person, ask["id"]), daemon=True).start()
    else:
        say("No terminal is attached, so the demo answers as the sample person, cto.")
        person.answer(ask["id"], choice=_DECISION["recommended"])
    ask = agent.wait(ask["id"])
    _step("3. backend is woken")
    say(indented(agent.read_inbox()["wakes"][0]["text"]))
    return ask


def _answer_from_terminal(person: Client, ask_id: str) -> None:
    choices = {str(number): option["id"] for number, option in enumerate(_DECISION["options"], 1)}
    # Not `input`: a thread that is blocked in it would hold up the exit.
    while (typed := os.read(0, 1024).decode(errors="replace")) and typed.strip() not in choices:
        say("Type 1, 2 or 3.")
    if not typed:
        say("The input has ended, so the demo answers as the sample person, cto.")
    try:
        person.answer(ask_id, choice=choices.get(typed.strip(), _DECISION["recommended"]))
    except Refused as refused:
        say(str(refused))


def _keep_the_promise(agent: Client, ask: AskView) -> None:
    _step("4. backend tries to finish its turn")
    try:
        agent.finish_turn()
    except Refused as held:
        say(indented(f"The turn is held ({held.code}). {held}"))
    else:
        say("  There is no answer to report, so nothing holds the turn.")
        return
    _step("5. backend informs the channel, and Sayso reads it back")
    show_result(agent.inform(ask["id"], text="Starting on it now.", wait=30))
    say("\n#engineering now ends with:")
    show_messages({**agent.read_channel("web", "engineering", limit=1), "next": None})
    agent.finish_turn()
    say("\nbackend's turn finishes.")


def _escalate(agent: Client) -> None:
    _step("6. backend needs a path that nobody owns, so it is escalated")
    show_ask(agent.ask(need="infra/dns.tf", body="May I add a record for the invoice store?"))
    say("The maintainers get an issue instead of the agent's guess.")
