"""The orders that only show something: the views, what waits for you, and a sign-in link."""

import re
from collections.abc import Iterator
from typing import Any

from sayso_core import operations as ops
from sayso_core.asks import reading, wording
from sayso_core.callers import Caller
from sayso_core.chat import signing_in
from sayso_core.desk import Desk
from sayso_core.messages import Block, Message, bare, block, link, strong
from sayso_core.operations import Operation
from sayso_core.orders.setting import Order, Said
from sayso_core.refusals import Forbidden
from sayso_core.reports.lines import in_chat

LISTED = 15
_SINCE = r"(?: (?:since |for )?(?P<since>\d+ ?[a-z]+))?"
_MORE = r"(?: from (?P<cursor>\d+))?"
_VIEWS: list[tuple[str, Operation[Any, Any], dict[str, object]]] = [
    (rf"standup{_SINCE}(?: of (?P<unit>.+?))?{_MORE}", ops.STANDUP, {"limit": 15}),
    (rf"threads(?: (?P<status>open))?(?: on (?P<item>#\d+|item-\d+))?{_MORE}", ops.THREADS, {"limit": 10}),
    (rf"team{_MORE}", ops.ROSTER, {"limit": 20}),
    ("status", ops.STATUS, {}),
    (rf"stats{_SINCE}{_MORE}", ops.STATS, {}),
]


def _read(text: str) -> tuple[Operation[Any, Any], dict[str, object]] | None:
    """With anything more, even a question mark, it is talk."""
    for pattern, operation, fixed in _VIEWS if len(text) < 200 else ():
        if found := re.fullmatch(pattern, " ".join(text.replace("`", "").lower().split())):
            return operation, fixed | {name: value for name, value in found.groupdict().items() if value}
    return None


def _next_page(text: str, cursor: str) -> str:
    return f"For more, write: {re.sub(r' from [0-9]+$', '', text.strip())} from {cursor}"


def for_a_view(said: Said, text: str) -> Order | None:
    if (found := _read(text)) is None:
        return None

    def obey(desk: Desk) -> Message:
        reader = said.caller if said.setting.is_direct else Caller.onlooker()
        report = desk.perform(said.tx, reader, *found)
        if cursor := getattr(report, "next", None):
            report.message += f"\n{_next_page(text, cursor)}"
        return in_chat(report)

    return obey


def sign_in(said: Said, desk: Desk) -> Message | None:
    if said.setting.on:
        raise Forbidden("Sign-in links go by direct message only. Write `login` to a bot in chat.")
    sender = signing_in.send_link(said.tx, said.caller, said.setting.bot)
    is_there = said.setting.is_direct and sender == said.setting.bot
    return None if is_there else bare("Your sign-in link is on its way, in a direct message.")


def waiting(said: Said) -> Iterator[Block]:
    asks = reading.put_to(said.tx, said.caller, "open", LISTED + 1)
    if not asks:
        yield block("line", "Nothing waits for you.")
    for ask in asks[:LISTED]:
        shown = "(private)" if ask.private and not said.setting.is_direct else ask.question
        yield block(
            "line", link(ask.ref, wording.page_of(said.tx, ask)), f" from {ask.asker}: ", strong(shown)
        )
    if len(asks) > LISTED:
        yield block("small", "There are more on ", link("your page", said.tx.installation.url), ".")
