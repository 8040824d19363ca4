"""Claude Code's hooks. Each reads its event on stdin, and lets the agent carry on if Sayso is away."""

import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from sayso.cli.output import fail
from sayso.client import Client, Json, Refused, Unreachable, profiles
from sayso.client.shapes import AskView, Option, Wake
from sayso.connecting.programs import WEEK

MAX_HOLDS = 3  # Claude Code's own cap does not count a turn in which the model calls tools.
_SHOWN = 10
_BLOCK = 2  # Claude Code then shows the model what is on stderr, waking it if it is idle.


def run(name: str, client: Client, root: Path | None) -> int:
    if root:
        return fence(client, json.load(sys.stdin), root)
    try:
        return HOOKS[name](client, json.load(sys.stdin))
    except (Refused, Unreachable) as error:
        fail(f"Sayso: {error}")
        return 1


def stop(client: Client, event: Json) -> int:
    """Holds the turn while a promise is owed, and hands over wakes that came while the agent was busy."""
    owed: list[Json] = []
    try:
        summary = event.get("last_assistant_message", "")[:4000]
        wakes, reasons = client.finish_turn(summary=summary, unless_finished=True)["wakes"], []
    except Refused as refused:
        if refused.code != "turn_held":
            raise
        owed, wakes, reasons = refused.problem["owed"], refused.problem["wakes"], [str(refused)]
    with _memory(event) as memory:
        holds = {each["ask_id"]: memory.get("holds", {}).get(each["ask_id"], 0) + 1 for each in owed}
        memory["holds"] = holds
        reasons = reasons if any(count <= MAX_HOLDS for count in holds.values()) else []
        reasons += _news(memory, wakes)
    if reasons:
        print(json.dumps({"decision": "block", "reason": "\n\n".join(reasons)}))
    return 0


def idle(client: Client, event: Json) -> int:
    """Runs in the background after each turn, until a wake comes or a later turn's copy takes over."""
    me, parent, after = os.getpid(), os.getppid(), None
    with _memory(event) as memory:
        memory["waiter"] = me
    time.sleep(2)  # `stop` runs beside this, and hands over what is there already.
    while os.getppid() == parent:
        try:
            wakes = client.wait_for_wakes(after=after, timeout=30)["wakes"]
        except Unreachable:
            wakes = []
        with _memory(event) as memory:
            if memory.get("waiter") != me:
                break
            if news := _news(memory, wakes):
                fail(news[0])
                return _BLOCK
        after = wakes[-1]["id"] if wakes else after
    return 0


def question(client: Client, event: Json) -> int:
    """Puts each of AskUserQuestion's questions to the seat's lead, and answers with what they chose."""
    asked, lead = event["tool_input"]["questions"], client.me()["reports_to"] or "human"
    made = [_put(client, lead, each, f"{event['tool_use_id']}/{n}") for n, each in enumerate(asked)]
    deadline = time.monotonic() + WEEK - 120
    ended = [client.wait(each["id"], timeout=max(deadline - time.monotonic(), 0)) for each in made]
    answers = {each["question"]: _words(ask) for each, ask in zip(asked, ended, strict=True)}
    verdict: Json = {
        "permissionDecision": "allow",
        "updatedInput": event["tool_input"] | {"answers": answers},
    }
    if not any(ask["answer"] for ask in ended):
        verdict = {"permissionDecision": "deny", "permissionDecisionReason": " ".join(answers.values())}
    print(json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", **verdict}}), flush=True)
    client.acknowledge([ask["id"] for ask in ended])
    return 0


def fence(client: Client, event: Json, root: Path) -> int:
    """Denies a run's edit outside its worktree or its scope. This one denies if Sayso is away, too."""
    given = event["tool_input"]
    path = Path(event["cwd"], given.get("file_path") or given.get("notebook_path", "")).resolve()
    inside = path.relative_to(root).as_posix() if path.is_relative_to(root) else None
    why = f"{path} is outside your worktree, {root}."
    try:
        if inside and not client.check_fence([inside])["outside"]:
            return 0
        if inside:
            why = f"{inside} is outside your scope. Ask its owner: `sayso ask --need {inside}`."
    except (Refused, Unreachable) as error:
        why = f"Your scope cannot be checked now. {error}"
    fail(why)
    return _BLOCK


def _put(client: Client, lead: str, asked: Json, key: str) -> AskView:
    options: list[Option] = [
        {
            "id": f"option-{n}",
            "label": _cut(each["label"], 80),
            "detail": _cut(each.get("description", ""), 500),
        }
        for n, each in enumerate(asked["options"], 1)
    ]
    notes = [asked["question"]] * (len(asked["question"]) > 300)
    notes += ["Several may apply. To choose more than one, answer in words."] * bool(asked.get("multiSelect"))
    return client.ask(
        ask=lead,
        body="\n\n".join(notes),
        decision={"question": _cut(asked["question"], 300), "options": options, "role": "approver"},
        key=key,
    )


def _words(ask: AskView) -> str:
    if answer := ask["answer"]:
        return ": ".join(filter(None, (answer["label"], answer["body"])))
    why = ask["ending"] and ask["ending"]["body"]
    return f"No answer: {ask['id']} is {ask['status']}{f' ({why})' if why else ''}. Do not guess."


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _news(memory: Json, wakes: Sequence[Wake]) -> list[str]:
    """Each wake interrupts a session once. It stays in the inbox until the agent acknowledges it."""
    new = [wake for wake in wakes if wake["id"] not in memory.get("shown", [])]
    memory["shown"] = [*memory.get("shown", []), *(wake["id"] for wake in new)][-5000:]
    lines = [f"[{wake['id']}] {wake['text']}" for wake in new[:_SHOWN]]
    lines += ["There are more in `inbox`."] * (len(new) > _SHOWN)
    return ["\n".join(["News from Sayso. Deal with each, then `ack` its id:", *lines])] if new else []


@contextmanager
def _memory(event: Json) -> Iterator[Json]:
    """What one session's hooks know between their runs."""
    folder = profiles.folder() / "sessions"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / re.sub(r"[^\w-]", "-", event["session_id"])
    with FileLock(folder / ".lock"):
        if not path.exists():
            for old in folder.glob("[!.]*"):
                if old.stat().st_mtime < time.time() - 4 * WEEK:
                    old.unlink()
        memory: Json = json.loads(path.read_bytes() or "{}") if path.exists() else {}
        yield memory
        path.write_text(json.dumps(memory))


HOOKS: dict[str, Callable[[Client, Json], int]] = {"stop": stop, "idle": idle, "question": question}
