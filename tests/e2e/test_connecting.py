import json
import os
import stat
import subprocess
import tomllib
from contextlib import contextmanager

import pytest
from mcp import Client, StdioServerParameters

from tests.fakes.anthropic import CLAUDE, FakeAnthropic
from tests.live import promising
from tests.programs import node_module

ASK = ("mcp__sayso__ask", {"ask": "cto", "decision": promising(channel="engineering")})


def connect(server, project, program="claude-code", *more, **expected):
    chart = str(server.path / "sayso.yaml")
    return server.run("connect", program, "--seat", "backend", "-c", chart, *more, cwd=project, **expected)


@pytest.fixture
def model():
    with FakeAnthropic() as fake:
        yield fake


@contextmanager
def claude(model, project, *flags):
    """A session that stays open between turns, as one in a terminal does."""
    streaming = ["-p", "--verbose", "--input-format", "stream-json", "--output-format", "stream-json"]
    env = model.environment(project.parent / "home")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([CLAUDE, *streaming, *flags], cwd=project, env=env, **pipes) as session:
        print(json.dumps({"type": "user", "message": {"role": "user", "content": "Go."}}), file=session.stdin)
        session.stdin.flush()
        session.turn_ends = lambda: next(line for line in session.stdout if '"type":"result"' in line)
        try:
            yield session
        finally:
            session.terminate()


def test_claude_code_asks_is_woken_when_idle_and_is_held_until_it_informs(server, project, model):
    connect(server, project)
    cto = server.as_("cto")
    model.script = [("mcp__sayso__brief", {}), ASK, ASK, "I will wait."]
    with claude(model, project) as session:
        session.turn_ends()
        assert "You are backend" in model.heard[1]
        assert [ask["id"] for ask in cto.list_asks()["asks"]] == ["ask-1"]

        model.script = ["Noted.", ("mcp__sayso__inform", {"id": "ask-1", "text": "On it."}), "Done."]
        cto.answer("ask-1", choice="broker")
        session.turn_ends()
    woken, held, informed = model.heard[4:]
    assert "A message broker" in woken
    assert "Your turn cannot finish yet" in held
    assert "delivered" in informed
    assert cto.get_ask("ask-1")["promise"]["kept_by"] == "agent"


def test_claude_code_is_held_three_times_at_most(server, project, model):
    connect(server, project)
    cto = server.as_("cto")
    stalling = [("mcp__sayso__my_work", {}), "No."] * 6
    model.script = [ASK, lambda: cto.answer("ask-1", choice="table") and "Bye.", *stalling]
    with claude(model, project) as session:
        session.turn_ends()
    assert sum("cannot finish yet" in each for each in model.heard) == 3


def test_claude_codes_own_questions_go_to_its_lead(server, project, model):
    connect(server, project, "claude-code", "--questions")
    cto = server.as_("cto")
    options = [{"label": "Tabs", "description": "Wide"}, {"label": "Spaces", "description": "Narrow"}]
    question = {"question": "Which indent?", "header": "Indent", "options": options, "multiSelect": False}
    model.script = [("AskUserQuestion", {"questions": [question]}), "Thanks."]
    with claude(model, project, "--permission-prompt-tool", "stdio") as session:
        model.wait_until(lambda: model.heard, 60)
        while not cto.list_asks()["asks"]:
            assert session.poll() is None
        cto.answer("ask-1", choice="option-2", body="Always.")
        session.turn_ends()
    assert "Spaces: Always." in model.heard[1]
    assert len(model.heard) == 2


def test_connecting_keeps_what_is_there_and_keeps_the_token_out(server, project):
    theirs = {"mcpServers": {"other": {"command": "other"}}}
    hooks = {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "echo \ud83d"}]}]}, "model": "opus"}
    toml = '# Ours\nmodel = "o3"\n[mcp_servers.sayso]\ndisabled_tools = ["answer"]\n'
    before = {".mcp.json": theirs, ".cursor/mcp.json": theirs, ".claude/settings.local.json": hooks}
    for name, content in {**before, ".codex/config.toml": toml}.items():
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(content if isinstance(content, str) else "\ufeff" + json.dumps(content))
    token = server.token("backend")
    for program in ("claude-code --questions", "claude-code", "cursor", "codex", "codex"):
        server.run("connect", *program.split(), "--seat", "backend", token=token, cwd=project)

    for name in (".mcp.json", ".cursor/mcp.json"):
        assert list(json.loads((project / name).read_text())["mcpServers"]) == ["other", "sayso"]
    settings = json.loads((project / ".claude/settings.local.json").read_text())
    assert (settings["model"], list(settings["hooks"])) == ("opus", ["Stop"])
    assert [len(group["hooks"]) for group in settings["hooks"]["Stop"]] == [1, 2]
    codex = (project / ".codex/config.toml").read_text()
    assert codex.startswith(toml)
    profile = tomllib.loads(codex)["mcp_servers"]["sayso"]["args"][-1]
    assert stat.S_IMODE(os.stat(profile).st_mode) == 0o600
    assert not any(token.encode() in file.read_bytes() for file in project.rglob("*") if file.is_file())


def test_codex_reads_what_connect_wrote(server, project, tmp_path):
    connect(server, project, "codex")
    (tmp_path / "home/.codex").mkdir(parents=True)
    (tmp_path / "home/.codex/config.toml").write_text(f'[projects."{project}"]\ntrust_level = "trusted"\n')
    command = ["node", f"{node_module('@openai/codex')}/bin/codex.js", "mcp", "get", "sayso", "--json"]
    env = {"HOME": str(tmp_path / "home"), "PATH": os.environ["PATH"]}
    found = subprocess.run(command, cwd=project, env=env, capture_output=True, check=True, text=True)
    assert "mcp" in json.loads(found.stdout)["transport"]["args"]


def test_connecting_refuses_before_it_changes_anything(server, project):
    assert "holds the server's folder" in connect(server, server.path.parent, exits=3)
    wrong = server.run(
        "connect", "cursor", "--seat", "backend", token=server.token("cto"), cwd=project, exits=3
    )
    assert "belongs to cto" in wrong
    (project / ".claude").mkdir()
    for text in ('{"hooks": // mine\n}', '{"hooks": []}'):
        (project / ".claude/settings.local.json").write_text(text)
        assert "settings.local.json" in connect(server, project, exits=2)
    assert not (project / ".mcp.json").exists()
    (project / ".codex").mkdir()
    (project / ".codex/config.toml").write_text('mcp_servers.other.command = "x"\nmodel = "o3"\n')
    assert "would move other keys" in connect(server, project, "codex", exits=2)


async def test_a_client_that_starts_during_an_outage_still_gets_its_tools(server, project):
    connect(server, project, "cursor")
    server.kill()
    entry = json.loads((project / ".cursor/mcp.json").read_text())["mcpServers"]["sayso"]
    async with Client(StdioServerParameters(command=entry["command"], args=entry["args"])) as mcp:
        assert "inform" in [tool.name for tool in (await mcp.list_tools()).tools]


def test_connecting_replaces_an_earlier_connection_over_http(server, project):
    url = f"{server.url}/mcp"
    entry = {"url": url, "headers": {"Authorization": "Bearer sayso_old"}}
    before = {
        "cursor": (".cursor/mcp.json", json.dumps({"mcpServers": {"sayso": entry}})),
        "codex": (
            ".codex/config.toml",
            f'[mcp_servers.sayso]\nurl = "{url}"\nbearer_token_env_var = "OLD"\n',
        ),
    }
    for program, (name, text) in before.items():
        (project / name).parent.mkdir()
        (project / name).write_text(text)
        connect(server, project, program)
        assert not any(each in (project / name).read_text() for each in (url, "sayso_old", "OLD"))
