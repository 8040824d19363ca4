"""LangGraph's interrupt and resume behind Sayso's three routes. Arguments: a port and a database file.

It checkpoints once a call, its fastest durable setting, and validates, authorises and delivers nothing.
"""

import asyncio
import sys
from contextlib import asynccontextmanager
from itertools import count
from typing import TypedDict

import uvicorn
from fastapi import FastAPI, Request
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import StateGraph
from langgraph.types import Command, interrupt

numbers = count(1)
answers = {}


class Decision(TypedDict):
    question: dict
    answer: dict


async def decide(state):
    return {"answer": interrupt(state["question"])}


@asynccontextmanager
async def checkpointed(app):
    async with AsyncSqliteSaver.from_conn_string(sys.argv[2]) as saver:
        graph = StateGraph(Decision).add_node(decide).set_entry_point("decide").compile(checkpointer=saver)
        app.state.step = lambda thread, given: graph.ainvoke(
            given, {"configurable": {"thread_id": thread}}, durability="exit"
        )
        yield


app = FastAPI(lifespan=checkpointed)


@app.post("/v1/asks")
async def start(request: Request):
    thread = str(next(numbers))
    answers[thread] = asyncio.Queue()
    await app.state.step(thread, {"question": await request.json()})
    return {"id": thread}


@app.post("/v1/asks/{thread}/answer")
async def resume(thread: str, request: Request):
    answers[thread].put_nowait(await app.state.step(thread, Command(resume=await request.json())))
    return {}


@app.get("/v1/asks/{thread}")
async def result(thread: str):
    state = await answers[thread].get()
    del answers[thread]
    return {"answer": state["answer"]}


if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[1]), log_level="error")
