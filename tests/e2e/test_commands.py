import json
import os
import pty
import re
import signal
import subprocess
import sys
from functools import partial
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.live import DECISION
from tests.process import Folder

ROOT = Path(__file__).parents[2]


@pytest.fixture
def folder(tmp_path):
    with Folder(tmp_path) as folder:
        yield folder


def take_a_newcomer_through(folder):
    folder.run("init")
    assert "Not a directory" in folder.run("init", "-c", "sayso.yaml/x.yaml", exits=1)
    folder.serve()
    agent, person = folder.token("backend"), folder.token("cto")
    options = ["-o", "PostgreSQL", "-o", "Flat files", "--recommend", "1", "--inform", "#engineering"]
    assert "ask-1  open" in folder.run("ask", "cto", "Which store?", *options, token=agent)
    folder.run("wait", "ask-1", "--timeout", "0.1", token=agent, exits=5)
    waiter = folder.start("wait", "ask-1", "--json", token=agent)
    assert "Flat files" in folder.run("answer", "ask-1", "2", "-m", "Simple.", token=person)
    assert json.loads(waiter.communicate(timeout=60)[0])["answer"]["choice"] == "flat-files"
    return agent, person


def test_the_commands_take_a_newcomer_through_the_loop(folder):
    agent, person = take_a_newcomer_through(folder)
    assert "answered" in folder.run("inbox", token=agent)
    assert "turn_held" in folder.run("finish", token=agent, exits=3)
    assert "delivered" in folder.run("inform", "ask-1", "On it.", token=agent)
    assert "On it." in folder.run("read", "engineering", token=person)
    folder.run("finish", token=agent)
    assert "frontend owns web/a" in folder.run("route", "web/a", token=agent)
    assert "\x1b" not in folder.run("ask", "--need", "infra/a", "May I?\x1b[2J", token=agent)
    assert re.search(r"ask-2.*infra/a.*1  infra", folder.run("escalations", token=person), re.DOTALL)
    assert "Go ahead" in folder.run("answer", "ask-2", "Go ahead", token=person)
    assert "Simple." in folder.run("notes", token=agent)
    assert folder.run("login", "cto").startswith(f"{folder.url}/login/")
    assert not any(agent.encode() in file.read_bytes() for file in (folder.path / ".sayso").iterdir())

    assert "Did you mean 'cto'?" in folder.run("ask", "ctoo", "Hello?", token=agent, exits=2)
    assert json.loads(folder.run("show", "ask-9", "--json", token=agent, exits=4))["code"] == "not_found"
    assert "already answered" in folder.run("answer", "ask-1", "postgresql", token=person, exits=3)
    assert "Another `sayso serve`" in folder.run("serve", "--port", "0", exits=1)
    assert "in use" in folder.run("serve", "--port", str(folder.port), exits=1)
    folder.run("ask", "cto", "Which?", "-o", "C++", "-o", "C", "-o", "1", token=agent)
    assert "could mean" in folder.run("answer", "ask-3", "1", token=person, exits=2)
    assert 'chose "C" ' in folder.run("answer", "ask-3", "C", token=person)
    (folder.path / "sayso.yaml").write_text("broken: [")
    folder.run("token", "backend", "--revoke")
    folder.run("asks", token=agent, exits=3)

    folder.server.terminate()
    assert folder.server.wait(timeout=20) == 0
    assert "sayso serve" in folder.run("asks", token=person, exits=1)


def test_a_fault_is_told_by_its_flag(server):
    agent, person = server.token("backend"), server.token("cto")
    server.run("ask", "cto", "May I?", token=agent)
    for token, command, words in (
        (agent, "draft", "Give one of --thread"),
        (agent, "draft --thread message-1", "Write --thread as"),
        (agent, "ask cto Which? -o A", "--option: Needs at least 2"),
        (agent, "ask cto Which? -o A -o B --inform nowhere", "--inform: No unit declares"),
        (agent, "asks --asked-of nobody", "--asked-of: The chart has no seat"),
        (person, "answer ask-1", "your words, with -m"),
        (person, "answer ask-1 a --id b", "Give one option"),
        (person, "answer ask-1 yes -m Gladly", "answer with a --body"),
    ):
        assert words in server.run(*command.split(), token=token, exits=2)


def test_flags_override_a_file(server):
    whole = json.dumps({"ask": "cto", "decision": DECISION})
    command = ["ask", "--need", "web/a", "--recommend", "2", "--file", "-", "--json"]
    made = json.loads(server.run(*command, token=server.token("backend"), stdin=whole))
    assert (made["asked"], made["decision"]["recommended"]) == ("frontend", "broker")


def test_a_line_break_forges_no_row_and_no_option(server):
    token = server.token("backend")
    shown = server.run("ask", "cto", "Which?\nask-9 answered", "-o", "A\n    2. C", "-o", "B", token=token)
    assert re.findall(r"(?m)^ +(\d)\. ", shown) == ["1", "2"]
    assert len(server.run("asks", token=token).splitlines()) == 1


def test_an_ask_is_shown_whatever_the_terminals_encoding(server):
    token = server.token("backend")
    server.env["PYTHONIOENCODING"] = "cp1252"
    assert "ask-1  open" in server.run("ask", "cto", "May I?", token=token)


def test_a_path_that_is_not_there_is_named(folder):
    folder.run("init")
    assert "There is no lost.db" in folder.run("restore", "lost.db", exits=4)
    assert "There is no folder lost" in folder.run("doctor", "--checkout", "lost", exits=2)
    assert "lost.yaml" in folder.run("export", "--config", "lost.yaml", exits=2)


def test_the_version_is_the_packages(folder):
    assert folder.run("--version") == f"sayso {version('sayso')}\n"


def test_check_prints_a_chart_or_its_faults(folder):
    assert "sayso init" in folder.run("check", exits=2)
    folder.run("init")
    assert "left as it is" in folder.run("init", exits=3)
    seats = json.loads(folder.run("check", "--json"))["seats"]
    assert [(seat["handle"], seat["lead"]) for seat in seats] == [
        ("cto", None),
        ("backend", "cto"),
        ("frontend", "cto"),
    ]
    (folder.path / "sayso.yaml").write_text(
        "seats: [{handle: a}]\ngithub: {repo: a/b, token: ${UNSET_TOKEN}}\n"
    )
    for command in ("check", "serve"):
        assert "sayso.yaml:2: token: ${UNSET_TOKEN} is not set" in folder.run(command, exits=2)
    assert folder.token("a").startswith("sayso_")
    folder.run("token", "b", exits=4)


def test_the_demo_runs_with_no_terminal_and_leaves_nothing_behind(folder):
    shown = folder.run("demo")
    steps = ["No terminal", "is woken", "turn_held", "delivered", "no seat owns it"]
    assert sorted(steps, key=shown.index) == steps
    assert list(folder.path.iterdir()) == []


def test_the_demo_takes_an_answer_from_the_terminal(folder):
    hears_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job ignores it.
    keyboard, terminal = pty.openpty()
    with folder.start("demo", stdin=terminal, preexec_fn=hears_ctrl_c) as demo:
        os.write(keyboard, b"what\n3\n")
        shown = "".join(iter(lambda: "" if "Ctrl-C" in (line := demo.stdout.readline()) else line, ""))
        demo.send_signal(signal.SIGINT)
    for end in (keyboard, terminal):
        os.close(end)
    assert 'cto chose "On the server\'s disk"' in shown


@pytest.mark.skipif(os.environ.get("CI") != "true", reason="installs from the package index; set CI=true")
@pytest.mark.timeout(900)
def test_it_works_installed_outside_the_checkout(tmp_path):
    """Installing from a git URL builds the wheel and installs that, with only the declared dependencies."""
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    source = ["-c", ROOT / "deploy/constraints.txt", f"git+{ROOT.as_uri()}"]
    subprocess.run([tmp_path / "venv/bin/pip", "install", "--quiet", *source], check=True)
    with Folder(tmp_path, tmp_path / "venv/bin/sayso") as folder:
        take_a_newcomer_through(folder)
        assert "delivered" in folder.run("demo")
