"""A peer behind Sayso's three routes. Arguments: `langgraph` or `dbos`, a port, and a database's URL.

Each runs at its fastest durable setting, and validates, authorises and delivers nothing.
"""

import asyncio
import sys
from contextlib import asynccontextmanager
from itertools import count
from typing import TypedDict

import uvicorn
from fastapi import FastAPI, Request

NAME, PORT, DATABASE = sys.argv[1:]


class Decision(TypedDict):
    question: dict
    answer: dict


@asynccontextmanager
async def langgraph(app):
    """An interrupt and its resume, with one checkpoint a call."""
    from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
    from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
    from langgraph.graph import StateGraph
    from langgraph.types import Command, interrupt

    async def decide(state):
        return {"answer": interrupt(state["question"])}

    def step(thread, given):
        return graph.ainvoke(given, {"configurable": {"thread_id": thread}}, durability="exit")

    async def start(thread, question):
        await step(thread, {"question": question})
        results[thread] = asyncio.Queue()

    async def resume(thread, answer):
        results[thread].put_nowait(await step(thread, Command(resume=answer)))

    async def result(thread):
        state = await results[thread].get()
        del results[thread]
        return state["answer"]

    results, kind = {}, AsyncSqliteSaver if DATABASE.startswith("sqlite") else AsyncPostgresSaver
    async with kind.from_conn_string(DATABASE.removeprefix("sqlite:///")) as saver:
        await saver.setup()
        graph = StateGraph(Decision).add_node(decide).set_entry_point("decide").compile(checkpointer=saver)
        yield {"start": start, "resume": resume, "result": result}


@asynccontextmanager
async def dbos(app):
    """A workflow that waits for a message. On SQLite it polls, here every 5 ms."""
    from dbos import DBOS, SetWorkflowID

    polling = {"notification_listener_polling_interval_sec": 0.005}
    DBOS(config={"name": "bench", "system_database_url": DATABASE, "log_level": "ERROR", **polling})

    @DBOS.workflow()
    async def decide(question):
        return await DBOS.recv_async(timeout_seconds=300)

    async def start(thread, question):
        with SetWorkflowID(thread):
            handles[thread] = await DBOS.start_workflow_async(decide, question)

    handles = {}
    DBOS.launch()
    yield {
        "start": start,
        "resume": DBOS.send_async,
        "result": lambda thread: handles.pop(thread).get_result(),
    }


app, numbers = FastAPI(lifespan={"langgraph": langgraph, "dbos": dbos}[NAME]), count(1)


@app.post("/v1/asks")
async def ask(request: Request):
    await request.state.start(thread := str(next(numbers)), await request.json())
    return {"id": thread}


@app.post("/v1/asks/{thread}/answer")
async def answer(thread: str, request: Request):
    await request.state.resume(thread, await request.json())
    return {}


@app.get("/v1/asks/{thread}")
async def wait(thread: str, request: Request):
    return {"answer": await request.state.result(thread)}


if __name__ == "__main__":
    uvicorn.run(app, port=int(PORT), log_level="error")
