import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from langgraph.checkpoint.memory import InMemorySaver
from mcp import Client as McpClient
from mcp import StdioServerParameters

from examples import langgraph_ask
from sayso import Client, Refused, Unreachable
from tests.live import DECISION, promising
from tests.programs import node_module


def test_the_loop_passes_through_the_typescript_client(server):
    node_module("@modelcontextprotocol/sdk")
    given = {"program": server.program, "url": server.url, "decision": promising(channel="engineering")}
    given |= {"agentToken": server.token("backend"), "personToken": server.token("cto")}
    script = Path(__file__).with_name("mcp_loop.cjs")
    done = subprocess.run(["node", script, json.dumps(given)], capture_output=True, text=True, timeout=90)
    assert json.loads(done.stdout or "null") == {"wakes": [], "next": "Nothing new."}, done.stderr


async def test_a_refusal_has_one_code_on_every_interface(server):
    token, backend, cto = server.token("cto"), server.as_("backend"), server.as_("cto")
    cto.answer(backend.ask(ask="cto", decision=DECISION)["id"], choice="table")
    backend.ask(ask="frontend", body="Ready?")
    backend.ask(ask="cto", decision=DECISION)
    stdio = StdioServerParameters(
        command=server.program, args=["mcp"], env=server.env | {"SAYSO_TOKEN": token}
    )
    async with McpClient(stdio) as mcp, httpx.AsyncClient(trust_env=False) as http:
        for ask, code in {
            "1": "already_answered",
            "2": "forbidden",
            "3": "invalid",
            "9": "not_found",
        }.items():
            with pytest.raises(Refused) as refused:
                cto.answer(ask, choice="no")
            url, headers = f"{server.url}/v1/asks/{ask}/answer", {"Authorization": f"Bearer {token}"}
            tool = await mcp.call_tool("answer", {"id": ask, "choice": "no"})
            exits = {"invalid": 2, "not_found": 4}.get(code, 3)
            assert tool.is_error
            assert [code] * 4 == [
                refused.value.code,
                (await http.post(url, json={"choice": "no"}, headers=headers)).json()["code"],
                json.loads(tool.content[0].text)["code"],
                json.loads(server.run("answer", ask, "--id", "no", "--json", token=token, exits=exits))[
                    "code"
                ],
            ]


def test_ask_and_wait_outlasts_a_server_that_is_away_for_longer_than_one_calls_patience(server):
    backend, cto = Client(server.url, server.token("backend"), patience=0.2), server.as_("cto")
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(backend.ask_and_wait, ask="cto", decision=DECISION, timeout=100)
        while not cto.list_asks()["asks"]:
            assert not waiting.done()
        server.kill()
        server.serve()
        cto.answer("ask-1", choice="broker")
        assert waiting.result()["answer"]["label"] == "A message broker"
    assert len(cto.list_asks()["asks"]) == 1


def test_a_langgraph_interrupt_becomes_one_ask_even_if_the_run_is_started_again(server, monkeypatch):
    backend, cto = server.as_("backend"), server.as_("cto")
    graph = langgraph_ask.GRAPH.compile(checkpointer=InMemorySaver())

    def crash(ask):
        raise Unreachable

    with monkeypatch.context() as patched, pytest.raises(Unreachable):  # noqa: PT012
        patched.setattr(backend, "wait", crash)
        langgraph_ask.run(graph, {}, "launch", backend)
    cto.answer("ask-1", choice="us")
    assert langgraph_ask.run(graph, {}, "launch", backend) == {"region": "us"}
    assert (len(cto.list_asks()["asks"]), backend.read_inbox()["wakes"]) == (1, [])


def test_a_decision_comes_from_a_file_or_from_a_draft(server):
    token = server.token("backend")
    file = server.path / "decision.json"
    file.write_text(json.dumps(DECISION), encoding="utf-16")
    made = json.loads(server.run("ask", "cto", "-f", file, "--inform", "engineering", "--json", token=token))
    assert (made["decision"]["rationale"], made["promise"]["channel"]) == (
        DECISION["rationale"],
        "engineering",
    )
    for text, cause in {
        '{"question": "A?", "question": "B?"}': "twice",
        "question: A?": "decision.json:1:1",
        '{"ask": "cto", "bodi": "Hi"}': "Did you mean 'body'",
    }.items():
        file.write_text(text)
        assert cause in server.run("ask", "cto", "-f", file, token=token, exits=2)

    posted = server.run("post", "engineering", "Tabs or spaces?", token=token).split()[0]
    draft = server.run("draft", "--thread", f"engineering:{posted}", "--json", token=token)
    assert "2. spaces" in server.run("ask", "cto", "-f", "-", token=token, stdin=draft)
    assert "waits for cto" in server.run("my-work", token=token)
    assert "You are backend" in server.run("brief", "item-1", token=token)

    completing = {"_SAYSO_COMPLETE": "complete_bash", "COMP_WORDS": "sayso withdraw ask", "COMP_CWORD": "2"}
    server.env |= completing
    assert server.run(token=token).split() == ["ask-2", "ask-1"]


def test_a_client_command_imports_nothing_of_the_server(server):
    command = [sys.executable, "-X", "importtime", "-m", "sayso", "inbox"]
    done = subprocess.run(command, env=server.env | {"SAYSO_TOKEN": server.token("cto")}, capture_output=True)
    imported = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0
    assert "httpx" in imported
    assert not imported & {"sayso_core", "sayso_integrations", "fastapi", "sqlalchemy", "mcp"}
