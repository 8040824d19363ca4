"""The lists of commands."""

from sayso_core.messages import Message, block, code
from sayso_core.orders.work import PHRASES

_HELP = {
    "answer [ASK] 2 your reason": "choose by number, id or label",
    'answer [ASK] "your own words"': "choose none; the quotes matter only if you start with an option",
    "decline [ASK] your reason": "end it without an answer",
    "assign [ASK] SEAT": "pass it on",
    "take back [ASK]": "undo your answer",
    "ask [SEAT] [on #42] [for input]": "draft an ask from this thread, for you to confirm",
    "asks": "list what waits for you",
    "help work": "list the commands for handoffs, reviews and teams",
    "route PATH": "say who answers for a path",
}
_CHAT_HELP = {
    "standup, threads, team, status, stats": "see how things stand",
    "login": "get a sign-in link for the web page",
}
_ISSUE_HELP = {"ask SEAT your question?": "ask at once; list any options on the lines beneath"}


def help_message(opening: str = "Mention me, then:", *, on_an_issue: bool = False) -> Message:
    usages, notes = _HELP | _CHAT_HELP, "ASK is an id such as ask-12; leave it out when just one fits."
    if on_an_issue:
        usages = {f"/sayso {usage}": meaning for usage, meaning in (_HELP | _ISSUE_HELP).items()}
        opening, notes = (
            "Start a line of a new comment with one of these. After a quote, leave a blank line first.",
            f'{notes} Write "all" for every ask here.',
        )
    else:
        notes += (
            " In a card's thread, a bare 2, or 2: your reason, answers it. Anything else wakes the agent."
        )
    lines = [block("line", code(usage), f" {meaning}") for usage, meaning in usages.items()]
    return Message((block("line", opening), *lines, block("small", notes)), "Sayso's commands")


def about_work() -> Message:
    return Message(tuple(block("line", code(each.usage)) for each in PHRASES), "Commands about work")
