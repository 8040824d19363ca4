"""Works out whether a seat's message is an order, such as `2: cheaper` or `assign frontend`, and obeys it.

When in doubt a message is talk: a wake that was not needed costs little, and a wrong answer a great deal.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from sayso_core import commands, operations
from sayso_core.asks import reading, records, wording
from sayso_core.asks.answering import may_answer
from sayso_core.asks.records import Ask
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN
from sayso_core.commands import Command, Naming
from sayso_core.desk import Desk
from sayso_core.inputs import bare_name
from sayso_core.messages import Block, Message, bare, block, code, link, strong
from sayso_core.refusals import NotFound, Refusal
from sayso_core.storage.transaction import Tx

Order = Callable[[Desk], Message | None]  # Gives the reply, unless a card there shows the result.
_LISTED = 15
_ACTIONS = {"answer": "answer", "decline": "decline", "assign": "reassign", "take back": "take-back"}
_HELP = {
    "answer [ASK] 2 your reason": "choose by number, id or label; or answer in your own words",
    "decline [ASK] your reason": "end it without an answer",
    "assign [ASK] SEAT": "pass it on",
    "take back [ASK]": "undo your answer",
    "asks": "list what waits for you",
    "route PATH": "say who answers for a path",
}


class Orders:
    """One message's worth. `here` holds the asks whose cards are in its thread, newest first."""

    def __init__(self, tx: Tx, caller: Caller, here: list[Ask], *, is_direct: bool) -> None:
        self._tx = tx
        self._caller = caller
        self._here = here
        self._is_direct = is_direct

    def in_reply(self, text: str) -> Order | None:
        """What needs no mention, in a card's thread."""
        if self._here and commands.parse(text) == Command("take back"):
            return self.in_command(Command("take back"))
        mine = [ask for ask in self._here if may_answer(self._tx, self._caller.handle, ask)]
        # A bystander's choice, or a late one, is tried too, so that they hear why it did not count.
        asks = _open(mine) or _open(self._here) or mine[:1]
        namings = [commands.bare_choice(ask.decision.options, text) for ask in asks if ask.decision]
        naming = next(filter(None, namings), None)
        if naming is None:
            return None
        return lambda desk: self._act(desk, "answer", ask := _only(asks, "answer"), _chosen(ask, naming))

    def in_command(self, command: Command) -> Order | None:
        match command.verb:
            case "help":
                return lambda desk: help_message(self._tx, None)
            case "asks":
                return lambda desk: Message(tuple(self._waiting()), "What waits for you")
            case "route":
                raw = {"path": command.rest.strip("`")}
                return lambda desk: bare(desk.perform(self._tx, self._caller, operations.ROUTE, raw).message)
        if not (command.ask or command.colon or self._here or self._is_plainly(command)):
            return None
        action = _ACTIONS[command.verb]
        return lambda desk: self._act(desk, action, ask := self._target(command), _arguments(ask, command))

    def _is_plainly(self, command: Command) -> bool:
        """Away from a card, "answer the customer" and "assign this to someone" are for the agent."""
        if command.verb == "answer":
            options = [ask.decision.options for ask in self._candidates(command) if ask.decision]
            chooses = any(commands.leading_choice(each, command.rest) for each in options)
            return chooses or len(command.rest.split()) <= 1
        if command.verb == "assign":
            seat, reason = _seat_and_reason(command.rest)
            return not reason and seat in (*self._tx.chart.seats, HUMAN, "")
        return not command.rest

    def _candidates(self, command: Command) -> list[Ask]:
        me = self._caller.handle
        if command.verb == "take back":
            asks = self._here or reading.put_to(self._tx, self._caller, "answered", _LISTED)
            return [
                ask for ask in asks if ask.ended_by == me and ask.status == "answered" and not ask.replaced_by
            ]
        if self._here:
            return [ask for ask in _open(self._here) if may_answer(self._tx, me, ask)]
        return reading.put_to(self._tx, self._caller, "open", _LISTED)

    def _target(self, command: Command) -> Ask:
        if command.ask:
            return records.named(self._tx, self._caller, command.ask)
        return _only(self._candidates(command) or self._here[:1], command.verb)

    def _act(self, desk: Desk, action: str, ask: Ask, raw: Mapping[str, object]) -> Message | None:
        done = desk.perform(self._tx, self._caller, operations.ACTIONS[action], {"id": ask.ref, **raw})
        if any(each.id == ask.id for each in self._here):
            return None
        if done.replaced_by:
            return bare(f"✓ {done.id} is taken back, and open again as {done.replaced_by}.")
        return bare(f"✓ {done.id} is {f'now with {done.asked}' if done.status == 'open' else done.status}.")

    def _waiting(self) -> Iterator[Block]:
        asks = reading.put_to(self._tx, self._caller, "open", _LISTED + 1)
        if not asks:
            yield block("line", "Nothing waits for you.")
        for ask in asks[:_LISTED]:
            shown = "(private)" if ask.private and not self._is_direct else ask.question
            yield block(
                "line", link(ask.ref, wording.page_of(self._tx, ask)), f" from {ask.asker}: ", strong(shown)
            )
        if len(asks) > _LISTED:
            yield block("small", "There are more on ", link("your page", self._tx.installation.url), ".")


def help_message(tx: Tx, opening: str | None) -> Message:
    lines = [block("line", code(usage), f" {meaning}") for usage, meaning in _HELP.items()]
    notes = (
        "In a card's thread, a bare 2, or 2: your reason, answers it. ASK is an id such as ask-12; leave it "
        "out when just one fits. Anything else wakes the agent; behind the shared bot, name its seat first."
    )
    return Message(
        (block("line", opening or "Mention me, then:"), *lines, block("small", notes)), "Sayso's commands"
    )


def _open(asks: list[Ask]) -> list[Ask]:
    return [ask for ask in asks if ask.status == "open"]


def _only(asks: list[Ask], verb: str) -> Ask:
    if not asks:
        raise NotFound(f"There is nothing for you to {verb}. If you mean a certain ask, give its id.")
    if len(asks) > 1:
        refs = ", ".join(ask.ref for ask in asks)
        raise Refusal(
            "ambiguous",
            f"Nothing was done: that fits {refs}. Mention me and say which: {verb} {asks[0].ref} ...",
        )
    return asks[0]


def _chosen(ask: Ask, naming: Naming) -> dict[str, Any]:
    if len(naming.ids) > 1:
        ids = " and ".join(naming.ids)
        raise Refusal(
            "ambiguous", f"Nothing was answered: that could mean {ids} in {ask.ref}. Use the option's id."
        )
    return {"choice": naming.ids[0], "body": naming.reason}


def _arguments(ask: Ask, command: Command) -> dict[str, Any]:
    if command.verb == "assign":
        return dict(zip(("to", "body"), _seat_and_reason(command.rest), strict=True))
    if command.verb == "answer" and ask.decision:
        if naming := commands.leading_choice(ask.decision.options, command.rest):
            return _chosen(ask, naming)
        if command.rest.isdecimal():  # A slip of the finger, not an answer in words.
            return {"choice": command.rest}
    return {"body": command.rest}


def _seat_and_reason(text: str) -> tuple[str, str]:
    seat, *reason = text.removeprefix("to ").split(maxsplit=1) or [""]
    return bare_name(seat).rstrip(":,."), "".join(reason)
