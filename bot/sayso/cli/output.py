"""What the command line prints, and how it exits."""

import json
import re
from collections.abc import Mapping
from typing import Any

import typer

Json = Mapping[str, Any]
Flags = Mapping[str, str]  # What each field of a request is called on the command line.

FAILED, BAD_INPUT, REFUSED, NOT_FOUND, STILL_WAITING = 1, 2, 3, 4, 5
_EXITS = {
    401: REFUSED,
    403: REFUSED,
    404: NOT_FOUND,
    409: REFUSED,
    413: BAD_INPUT,
    422: BAD_INPUT,
    429: REFUSED,
}
# Someone else's text must not move the cursor, or reorder what is shown.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Failure(Exception):
    def __init__(self, message: str, exit_code: int = FAILED) -> None:
        super().__init__(message)
        self.exit_code = exit_code


def exit_code_for(status: int) -> int:
    return _EXITS.get(status, FAILED)


def printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))


def say(text: str = "", *, bold: bool = False, dim: bool = False, err: bool = False) -> None:
    typer.secho(printable(text), bold=bold or None, dim=dim or None, err=err)


def fail(text: str) -> None:
    say(text, err=True)


def as_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2))


def indented(text: str, by: int = 2) -> str:
    return "\n".join(" " * by + line for line in text.strip().split("\n"))


def _one_line(text: str) -> str:
    """A line break in someone's text would pass for another row, or another option."""
    return " ".join(text.split())


def question_of(ask: Json) -> str:
    return _one_line(
        ask["decision"]["question"] if ask["decision"] else ask["body"].strip().partition("\n")[0][:100]
    )


def show_ask(ask: Json) -> None:
    asked = "the maintainers" if ask["escalated"] else ask["asked"]
    say(f"{ask['id']}  {ask['status']}  {ask['asker']} → {asked}", bold=True)
    decision = ask["decision"]
    for text in (decision and question_of(ask), ask["body"]):
        if text:
            say(indented(text))
    if decision:
        _show_options(decision)
    if decision and decision["rationale"]:
        say(indented(f"Why: {decision['rationale']}"))
    if ask["need"]:
        say(f"  {ask['need']}: {' → '.join(ask['route']) if ask['route'] else 'no seat owns it'}")
    show_result(ask)
    item = ask["escalation"] or ask["item"]
    say(f"  {item['id']}  {item['url'] or '(its issue is being opened)'}", dim=True)


def _show_options(decision: Json) -> None:
    for number, option in enumerate(decision["options"] or [], 1):
        star = "  ★ recommended" if option["id"] == decision.get("recommended") else ""
        say(f"    {number}. {_one_line(option['label'])} ({option['id']}){star}")
        if option["detail"]:
            say(indented(option["detail"], 7), dim=True)


def show_draft(draft: Json) -> None:
    say(draft["question"] or "Nothing has been said there.", bold=True)
    _show_options(draft)
    for text in (None if draft["options"] else "It holds no choice.", draft["body"], draft["notice"]):
        if text:
            say(indented(text))


def show_work(work: Json) -> None:
    for ask in work["asked_of_you"]:
        say(f"{ask['id']:<9} from {ask['asker']}: {ask['question']}", bold=True)
        _show_options(ask)
    for ask in work["waiting_for"]:
        say(f"{ask['id']:<9} waits for {ask['asked']}: {ask['question']}")
    for owed in work["owed"]:
        say(f"{owed['ask_id']:<9} is owed to #{owed['channel']}: sayso inform {owed['ask_id']}", bold=True)
    for line in (*work["handoffs"], *work["delegations"]):
        say(line)
    if not any(work.values()):
        say("Nothing is asked of you, and you wait for nothing.")


def show_result(ask: Json) -> None:
    if ending := ask["answer"] or ask["ending"]:
        did = (
            f'chose "{_one_line(ending["label"])}" ({ending["choice"]})'
            if ending.get("choice")
            else f"{ask['status'].replace('withdrawn', 'withdrew')} it"
        )
        say(f"  {ending['by']} {did}", bold=True)
        if ending["body"]:
            say(indented(ending["body"], 4))
    if ask["replaced_by"]:
        say(f"  That answer was taken back. The question is open again as {ask['replaced_by']}.", bold=True)
    if promise := ask["promise"]:
        next_step = (
            f"{ask['asker']} keeps it with: sayso inform {ask['id']}"
            if promise["status"] == "owed" and not promise["kept_by"]
            else ""
        )
        more = promise["reason"] or promise["url"] or next_step
        where = f"#{promise['channel']} on {promise['surface']}"
        say(f"  Promise to {where}: {promise['status']}. {more}".rstrip())


def show_asks(page: Json) -> None:
    for ask in page["asks"]:
        say(f"{ask['id']:<9} {ask['status']:<9} {ask['asker']} → {ask['asked']}: {question_of(ask)}")
    show_end(page, "asks")


def show_escalations(queue: Json) -> None:
    for ask in queue["escalations"]:
        say(f"{ask['id']:<9} {ask['created_at'][:10]}  {ask['asker']}: {question_of(ask)}", bold=True)
        say(indented("  ".join(filter(None, (ask["need"], ask["escalation"]["url"])))))
    show_end(queue, "escalations")
    if queue["gaps"]:
        say("\nPaths with no owner, by how many asks have needed them:")
    for gap in queue["gaps"]:
        say(f"  {gap['asks']:>5}  {gap['path']}")


def show_notes(page: Json) -> None:
    for note in page["notes"]:
        who = f"{note['by']} ({'person' if note['by_person'] else 'agent'})"
        later = f" (superseded by {note['superseded_by']})" if note["superseded_by"] else ""
        say(
            f"{note['id']}  {'void' if note['void'] else note['kind']}{later} by {who}: {note['question']}",
            bold=True,
        )
        say(indented("\n".join(text for text in (note["chosen"], note["body"]) if text)))
    show_end(page, "notes")


def show_messages(page: Json) -> None:
    for message in page["messages"]:
        reply = f", in reply to {message['thread']}" if message["thread"] else ""
        say(f"{message['author']}  ({message['id']}{reply})", bold=True)
        say(indented(message["text"]))
    show_end(page, "messages")


def show_end(page: Json, what: str) -> None:
    if not page[what]:
        say(f"No {what}.")
    show_more(page)


def show_more(page: Json) -> None:
    if page.get("next"):
        say(f"For more, add: --cursor {page['next']}", dim=True)


def show_inbox(inbox: Json) -> None:
    if inbox.get("notice"):
        say(inbox["notice"], bold=True)
    for wake in inbox["wakes"]:
        say(f"{wake['id']}  {wake['kind']}", bold=True)
        for earlier in wake["context"] or []:
            say(indented(f"{earlier['author']}: {earlier['text']}"), dim=True)
        say(indented(wake["text"]))
    if inbox["wakes"]:
        more = " More will follow those." if inbox["more"] else ""
        say(f"A wake stays until you run: sayso ack {inbox['wakes'][0]['id']} ...{more}", dim=True)
    else:
        say("No unread wakes.")


def show_problem(problem: Json, flags: Flags | None = None) -> None:
    if faults := problem.get("errors"):
        fail("\n".join(_as_typed(fault, flags or {}) for fault in faults) + " [invalid]")
    else:
        fail(f"{problem['detail']} [{problem['code']}]")


def _as_typed(fault: Json, flags: Flags) -> str:
    field = fault["field"] or "The request"
    flag = next((flags[name] for name in flags if re.match(rf"{re.escape(name)}\b", field)), field)
    message = re.sub(r"`(\w+)`", lambda found: flags.get(found[1], found[0]), fault["message"])
    return f"{flag}: {message}"
