"""Which operations are tools, for whom, and how each is described. Its arguments are its form's."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from sayso.api.routes import inlined
from sayso.mcp import results
from sayso_core import operations as ops
from sayso_core.chart import Chart, Seat
from sayso_core.desk import Call, Desk
from sayso_core.operations import Operation
from sayso_core.refusals import NotFound, Refusal, quoted, suggest

MAX_WAIT = 45  # Some clients give a call up at about 60 s.
Json = dict[str, Any]
# A model has no idempotency key to send, so for these the same call within a minute is a retry.
_NOT_TWICE, _RETRY_SECONDS = (ops.POST_MESSAGE, ops.HAND_OFF, ops.DELEGATE), 60
_READ_OUTSIDE = (ops.DRAFT, ops.READ_CHANNEL)
_NOISE = ("title", "additionalProperties", "default", "minimum", "exclusiveMinimum", "maximum")


def _anyone(chart: Chart, seat: Seat) -> bool:
    return True


def _agent(chart: Chart, seat: Seat) -> bool:
    return not seat.is_person


def _answers(chart: Chart, seat: Seat) -> bool:
    return seat.may_answer_via("mcp")


def _in_an_area(chart: Chart, seat: Seat) -> bool:
    return chart.area_of(seat.handle) is not None


def _takes_handoffs(chart: Chart, seat: Seat) -> bool:
    area = chart.area_of(seat.handle)
    return (area is None or area.lead == seat.handle) and _answers(chart, seat)


def _estimates(chart: Chart, seat: Seat) -> bool:
    return seat.work.max_points is None and any(
        each.work.max_points is not None for each in chart.seats.values()
    )


def _with_teams(chart: Chart, seat: Seat) -> bool:
    return bool(chart.teams)


def _sets_teams(chart: Chart, seat: Seat) -> bool:
    return bool(chart.teams) and seat.is_person


@dataclass(frozen=True)
class Tool:
    """`wait` is how long it waits unless told otherwise. `advice` follows the operation's own summary."""

    operation: Operation[Any, Any]
    result: Callable[[Any, str], Json | str] = results.plain
    advice: str = ""
    is_for: Callable[[Chart, Seat], bool] = _anyone
    wait: float = 0


TOOLS = {
    "brief": Tool(ops.BRIEF, results.brief, "Call it first."),
    "ask": Tool(
        ops.ASK_ONCE,
        results.ask,
        "Use it instead of guessing. For a choice, give a `decision`; for an open question, a `body`.",
    ),
    "wait": Tool(ops.GET_ASK, results.ask_in_full, '"Still open" is normal.', wait=MAX_WAIT),
    "answer": Tool(ops.ANSWER, results.ask, is_for=_answers),
    "inform": Tool(ops.INFORM, results.ask, is_for=_agent, wait=30),
    "finish_turn": Tool(ops.FINISH_TURN, results.inbox, "Call it before you stop.", _agent),
    "inbox": Tool(ops.READ_INBOX, results.inbox),
    "ack": Tool(ops.ACKNOWLEDGE, results.inbox),
    "my_work": Tool(ops.MY_WORK),
    "route": Tool(ops.ROUTE),
    "notes": Tool(ops.LIST_NOTES, advice="It may have been decided already."),
    "decline": Tool(ops.DECLINE, results.ask, is_for=_answers),
    "reassign": Tool(ops.REASSIGN, results.ask, is_for=_answers),
    "withdraw": Tool(ops.WITHDRAW, results.ask),
    "take_back": Tool(
        ops.TAKE_BACK, results.ask, is_for=lambda chart, seat: seat.is_person and _answers(chart, seat)
    ),
    "read_chat": Tool(ops.READ_CHANNEL, results.messages),
    "post_chat": Tool(ops.POST_MESSAGE, results.posted),
    "draft": Tool(ops.DRAFT),
    "hand_off": Tool(ops.HAND_OFF, results.message, "The verdict comes to your inbox."),
    "handoff": Tool(ops.GET_HANDOFF),
    "accept_handoff": Tool(ops.ACCEPT_HANDOFF, results.message, is_for=_takes_handoffs),
    "reject_handoff": Tool(ops.REJECT_HANDOFF, results.message, is_for=_takes_handoffs),
    "close_handoff": Tool(ops.CLOSE_HANDOFF, results.message, is_for=_takes_handoffs),
    "withdraw_handoff": Tool(ops.WITHDRAW_HANDOFF, results.message),
    "delegate": Tool(
        ops.DELEGATE,
        results.message,
        is_for=lambda chart, seat: _in_an_area(chart, seat) and _takes_handoffs(chart, seat),
    ),
    "report_delegation": Tool(ops.REPORT_DELEGATION, results.message, is_for=_in_an_area),
    "end_delegation": Tool(ops.END_DELEGATION, results.message, is_for=_in_an_area),
    "open_item": Tool(ops.CREATE_ITEM),
    "estimate": Tool(ops.ESTIMATE_ITEM, results.message, is_for=_estimates),
    "done": Tool(ops.CLAIM_DONE, results.message, is_for=_answers),
    "request_review": Tool(ops.REQUEST_REVIEW, results.message, is_for=_with_teams),
    "wait_review": Tool(ops.GET_REVIEW, results.message, is_for=_with_teams, wait=MAX_WAIT),
    "bind_team": Tool(ops.BIND_TEAM, results.message, is_for=_with_teams),
    "override_member": Tool(ops.OVERRIDE_MEMBER, results.message, is_for=_sets_teams),
    "sync_team": Tool(ops.SYNC_TEAM, results.message, is_for=_sets_teams),
}


async def listed(desk: Desk, call: Call) -> list[Json]:
    chart, seat = await desk.store.run(lambda tx: (tx.chart, call.identify(tx)))
    return [_described(name, seat.is_person) for name, tool in TOOLS.items() if tool.is_for(chart, seat)]


async def use(desk: Desk, call: Call, name: str, arguments: Mapping[str, object]) -> Json:
    """The result as MCP has it. A tool that a seat is not shown refuses it as its operation does."""
    try:
        if (tool := TOOLS.get(name)) is None:
            raise NotFound(f"There is no tool {quoted(name)}. {suggest(name, TOOLS)}")
        raw = {key: value for key, value in arguments.items() if value is not None}
        if "wait" in tool.operation.form.model_fields:
            raw["wait"] = _capped(raw.get("wait", tool.wait))
        call.same_for = _RETRY_SECONDS if tool.operation in _NOT_TWICE else 0
        reply = await desk.call(tool.operation, call, raw)
        return results.success(tool.result(reply, call.seat))
    except Refusal as refusal:
        return results.failure(refusal)


def is_quick(name: str, arguments: Mapping[str, object]) -> bool:
    """Whether the call waits neither for an event nor for a long read from another service."""
    tool = TOOLS.get(name)
    return tool is not None and not (tool.wait or arguments.get("wait") or tool.operation in _READ_OUTSIDE)


def _capped(seconds: Any) -> object:
    try:
        return min(float(seconds), MAX_WAIT)
    except (TypeError, ValueError, OverflowError):
        return seconds  # The form says what is wrong with it.


@cache
def _described(name: str, is_for_a_person: bool) -> Json:
    tool = TOOLS[name]
    schema = _lean(inlined(tool.operation.form.model_json_schema()))
    schema.pop("description", None)
    fields = schema["properties"]
    fields.pop("unless_finished", None)
    if "wait" in fields:
        fields["wait"]["description"] = f"Seconds, up to {MAX_WAIT}. Default {tool.wait:g}."
    if is_for_a_person and "decision" in fields:
        del fields["decision"]["properties"]["inform"]
    description = f"{tool.operation.summary} {tool.advice}".strip()
    hints = {} if tool.operation.writes else {"annotations": {"readOnlyHint": True}}
    return {"name": name, "description": description, "inputSchema": schema} | hints


def _lean(schema: Json) -> Json:
    """Every token here is spent on every turn. A limit is kept only where a model might reach it."""
    options = [each for each in schema.get("anyOf", []) if each.get("type") != "null"]
    lean = {key: value for key, value in (schema | (options[0] if options else {})).items() if key != "anyOf"}
    lean = {key: value for key, value in lean.items() if key not in _NOISE}
    if not 0 < lean.get("maxLength", 0) <= 500 or lean["maxLength"] == 100:
        lean.pop("maxLength", None)
    if "properties" in lean:
        lean["properties"] = {name: _lean(each) for name, each in lean["properties"].items()}
    return lean | ({"items": _lean(lean["items"])} if "items" in lean else {})
