import ast
import asyncio

import pytest

from sayso import AsyncClient, Client, Refused, Unreachable
from sayso.api import stubs
from tests.live import DECISION
from tests.process import free_port


def test_the_clients_methods_are_those_of_the_operations_now():
    def classes(source):
        return [ast.dump(node) for node in ast.parse(source).body if isinstance(node, ast.ClassDef)]

    for file, source in stubs.sources().items():
        assert classes(file.read_text()) == classes(source), "Run `make client`."


async def test_the_same_methods_serve_sync_and_async_code(start):
    live = await start()
    async with AsyncClient(live.url, await live.token("backend"), run="copy-1") as agent:
        waiting = asyncio.ensure_future(agent.ask_and_wait(ask="cto", decision=DECISION, key="once"))
        assert (await agent.ask(ask="cto", decision=DECISION, key="once"))["id"] == "ask-1"
        with Client(live.url, await live.token("cto")) as person:
            await asyncio.to_thread(person.answer, "ask-1", choice="table", as_="finding")
        assert (await waiting)["answer"]["choice"] == "table"
        assert (await agent.route("web/a", from_="cto"))["chain"] == ["cto", "frontend"]
        with pytest.raises(Refused, match="no ask") as refused:
            await agent.wait("ask?1")
        assert refused.value.code == "not_found"


async def test_a_write_whose_reply_is_lost_is_made_once(start):
    live, lost = await start(), []

    async def relay(incoming, outgoing):
        reader, writer = await asyncio.open_connection(*live.url.removeprefix("http://").split(":"))
        writer.write(await incoming.readuntil(b"}"))
        reply = await reader.readuntil(b'"replaced_by":null}')
        outgoing.write(reply if lost else b"")
        lost.append(reply)
        writer.close()
        outgoing.close()

    async with await asyncio.start_server(relay, "127.0.0.1") as proxy:
        url = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
        async with AsyncClient(url, await live.token("backend")) as agent:
            assert ((await agent.ask(ask="cto", body="Ready?"))["id"], len(lost)) == ("ask-1", 2)


def test_a_port_that_would_wrap_around_is_refused():
    with pytest.raises(ValueError, match="65535"):
        Client("http://127.0.0.1:84700", "token")


def test_a_server_that_was_never_there_is_not_waited_for():
    client = Client(f"http://127.0.0.1:{free_port()}", "token", first_patience=0)
    with client, pytest.raises(Unreachable, match="sayso serve"):
        client.wait("ask-1")
