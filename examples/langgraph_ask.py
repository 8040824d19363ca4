"""A LangGraph interrupt, answered through Sayso. Set SAYSO_TOKEN, then: python examples/langgraph_ask.py"""

import uuid
from typing import Any, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

from sayso import Client


class State(TypedDict, total=False):
    region: str


def choose_region(state: State) -> State:
    options = [{"id": "eu", "label": "Europe"}, {"id": "us", "label": "United States"}]
    ask = interrupt(
        {"ask": "cto", "decision": {"question": "Which region?", "options": options, "role": "approver"}}
    )
    if ask["status"] != "answered":
        raise RuntimeError(f"{ask['id']} was {ask['status']}, so there is no region.")
    return {"region": ask["answer"]["choice"] or ask["answer"]["body"]}


def run(graph: Any, state: State, thread: str, sayso: Client) -> Any:
    """The interrupt's id is the idempotency key, so a run that is started again does not ask twice."""
    config = {"configurable": {"thread_id": thread}}
    result = graph.invoke(None if graph.get_state(config).next else state, config)
    while interrupts := result.get("__interrupt__"):
        asks = {each.id: sayso.ask(key=f"{thread}/{each.id}", **each.value) for each in interrupts}
        ended = {its_id: sayso.wait(ask["id"]) for its_id, ask in asks.items()}
        result = graph.invoke(Command(resume=ended), config)  # By id: a bare value could answer the next one.
        sayso.acknowledge([ask["id"] for ask in ended.values()])
    return result


GRAPH = StateGraph(State).add_node(choose_region).add_edge(START, "choose_region")

if __name__ == "__main__":
    print(run(GRAPH.compile(checkpointer=InMemorySaver()), {}, uuid.uuid4().hex, Client()))
