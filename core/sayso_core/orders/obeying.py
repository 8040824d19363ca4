"""Works out whether a seat's message is an order, such as `2: cheaper` or `assign frontend`, and obeys it.

When in doubt a message is talk: a wake that was not needed costs little, and a wrong answer a great deal.
"""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from sayso_core import commands, operations
from sayso_core.asks import reading, records
from sayso_core.asks.answering import may_answer
from sayso_core.asks.forms import Status
from sayso_core.asks.records import Ask
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN
from sayso_core.commands import Command, Naming
from sayso_core.desk import Desk
from sayso_core.inputs import bare_name
from sayso_core.messages import Message, bare
from sayso_core.orders import asking, help, views, work
from sayso_core.orders.setting import Order, Said, Setting
from sayso_core.refusals import NotFound, Refusal
from sayso_core.storage.transaction import Tx

ACTIONS = {"answer": "answer", "decline": "decline", "assign": "reassign", "take back": "take-back"}
SKEW_SECONDS = 5


class Orders:
    def __init__(self, tx: Tx, caller: Caller, setting: Setting) -> None:
        self._tx = tx
        self._caller = caller
        self._setting = setting
        self._said = Said(tx, caller, setting)
        self._here = self._shown(setting.here) if setting.on else setting.here
        self._is_to_an_asker = setting.to_seat is None or any(
            ask.asker == setting.to_seat for ask in self._here
        )

    def in_reply(self, text: str, last_active: float) -> Order | None:
        """What needs no command, in a card's thread. `last_active` is when an agent last took part there."""
        if self._setting.is_named and not self._is_to_an_asker:
            return None
        if commands.parse(text) == Command("take back"):
            return self.in_command(Command("take back"))
        mine = [ask for ask in self._here if may_answer(self._tx, self._caller, ask)]
        # A bystander's choice is tried too, so that they hear why it did not count. So is a late one, unless
        # the talk has moved on, and "yes" may be to something else.
        asks = (
            _open(mine)
            or _open(self._here)
            or [ask for ask in mine[:1] if last_active <= (ask.ended_at or 0)]
        )
        namings = [commands.bare_choice(ask.decision.options, text) for ask in asks if ask.decision]
        if (naming := next(filter(None, namings), None)) is None:
            return None
        return lambda desk: self._act(desk, "answer", ask := _only(asks, "answer"), _chosen(ask, naming))

    def in_comment(self, command: Command) -> list[Order]:
        """On an issue every command is meant, and `all` names each ask there."""
        if command.verb in commands.ON_DRAFTS:
            return [self.about_a_draft(command) or asking.no_draft]
        if command.verb == "other":
            return [
                work.about_work(self._said, command.rest)
                or (lambda desk: help.help_message(on_an_issue=True))
            ]
        asks = self._candidates(command) if command.verb in ACTIONS and not command.ask else []
        first, *rest = command.rest.split(maxsplit=1) or [""]
        is_an_option = command.verb == "answer" and len(asks) == 1 and _choice_in(asks[0], command.rest)
        named = [command]
        if first.rstrip(":") == "all" and asks and not is_an_option:
            named = [replace(command, ask=ask.ref, rest="".join(rest)) for ask in reversed(asks)]
        return [order for each in named if (order := self.in_command(replace(each, colon=True)))]

    def in_command(self, command: Command) -> Order | None:
        match command.verb:
            case "other":
                return views.for_a_view(self._said, command.rest) or work.about_work(self._said, command.rest)
            case "sign in":
                return partial(views.sign_in, self._said)
            case "help" if command.rest:
                return lambda desk: help.about_work()
            case "help":
                return lambda desk: help.help_message(on_an_issue=self._setting.on is not None)
            case "asks":
                return lambda desk: Message(tuple(views.waiting(self._said)), "What waits for you")
            case "ask":
                return asking.request(self._said, command)
            case "route":
                raw = {"path": command.rest.strip("`")}
                return lambda desk: bare(desk.perform(self._tx, self._caller, operations.ROUTE, raw).message)
        if command.verb not in ACTIONS or not self._is_meant(command):
            return None
        action = ACTIONS[command.verb]
        return lambda desk: self._act(
            desk, action, ask := self._target(command), self._arguments(ask, command)
        )

    def about_a_draft(self, command: Command) -> Order | None:
        return asking.on_a_draft(self._said, command)

    def _is_meant(self, command: Command) -> bool:
        """Except under the agent's own card, "answer the customer" and "decline their offer" are talk."""
        if command.ask or command.colon:
            return True
        is_under_a_card = bool(self._here) and self._setting.is_named and self._is_to_an_asker
        if is_under_a_card and command.verb != "take back" and not command.rest.endswith("?"):
            return True
        if command.verb == "answer":
            decisions = [ask.decision for ask in self._candidates(command) if ask.decision]
            text = re.sub(r",? because ", ": ", command.rest, count=1)
            is_a_number = command.rest.isdecimal()
            return is_a_number or any(commands.bare_choice(decision.options, text) for decision in decisions)
        if command.verb == "assign":
            seat, reason = self._seat_and_reason(command.rest)
            return not reason and seat in (*self._tx.chart.seats, HUMAN)
        return not command.rest

    def _candidates(self, command: Command) -> list[Ask]:
        """Away from any card, what is said to one agent is about that agent's asks."""
        status: Status = "answered" if command.verb == "take back" else "open"
        asks = [ask for ask in self._here if ask.status == status]
        if not self._here and not self._setting.on:
            asks = self._in_time(reading.put_to(self._tx, self._caller, status, views.LISTED))
            asks = [ask for ask in asks if self._setting.to_seat in (None, ask.asker)]
        if status == "open":
            return [ask for ask in asks if may_answer(self._tx, self._caller, ask)]
        return [ask for ask in asks if ask.ended_by == self._caller.handle and not ask.replaced_by]

    def _in_time(self, asks: list[Ask]) -> list[Ask]:
        """A message that is heard late cannot be about what was asked after it."""
        return [ask for ask in asks if ask.created_at <= self._setting.at + SKEW_SECONDS]

    def _shown(self, asks: list[Ask]) -> list[Ask]:
        """A comment is about the asks that its issue showed by then, or else one known from its card."""
        at = self._setting.at + 1  # GitHub counts whole seconds.
        existing = [ask for ask in asks if ask.status != "open" and ask.created_at <= at + SKEW_SECONDS]
        shown = [ask for ask in _open(asks) if ask.shown_at is not None and ask.shown_at <= at]
        waiting = shown or [ask for ask in _open(asks) if ask.created_at <= at]
        return sorted([*existing, *waiting], key=lambda ask: ask.id, reverse=True)

    def _target(self, command: Command) -> Ask:
        if command.ask is None:
            asks = self._candidates(command) or (_open(self._here) or self._here)[:1]
            return _only(asks, command.verb, "/sayso " if self._setting.on else "")
        ask = records.named(self._tx, self._caller, command.ask)
        if self._setting.on and ask.private and not self._is_here(ask):
            raise NotFound(f"{ask.ref} is not on GitHub. Answer it on its card.")
        return ask

    def _is_here(self, ask: Ask) -> bool:
        return any(each.id == ask.id for each in self._here)

    def _act(self, desk: Desk, action: str, ask: Ask, raw: dict[str, Any]) -> Message | None:
        done = desk.perform(self._tx, self._caller, operations.ACTIONS[action], {"id": ask.ref, **raw})
        if self._is_here(ask):
            return None
        if done.replaced_by:
            return bare(f"✓ {done.id} is taken back, and open again as {done.replaced_by}.")
        return bare(f"✓ {done.id} is {f'now with {done.asked}' if done.status == 'open' else done.status}.")

    def _arguments(self, ask: Ask, command: Command) -> dict[str, Any]:
        if commands.ASK_ID.match(command.rest) or commands.ASK_ID.fullmatch(command.rest.partition(" ")[2]):
            remedy = "Put one ask's id straight after the command, and write a command for each."
            raise Refusal("ambiguous", f"Nothing was done: it is not clear which ask you mean. {remedy}")
        if command.verb == "assign":
            return dict(zip(("to", "body"), self._seat_and_reason(command.rest), strict=True))
        if command.verb == "answer" and ask.decision:
            if naming := _choice_in(ask, command.rest):
                return _chosen(ask, naming)
            if slip := re.match(r"(\d)(?:[:,.)]?\s|\Z)", command.rest):  # Not an answer in words.
                return {"choice": slip[1]}
        in_quotes = re.fullmatch(r'["\u201c]([^"\u201c\u201d]*)["\u201d]', command.rest)
        return {"body": in_quotes[1] if in_quotes else command.rest}

    def _seat_and_reason(self, text: str) -> tuple[str, str]:
        first, *reason = text.removeprefix("to ").split(maxsplit=1) or [""]
        first = first.rstrip(":,.")
        return self._said.seat(first) or bare_name(first), "".join(reason)


def _open(asks: list[Ask]) -> list[Ask]:
    return [ask for ask in asks if ask.status == "open"]


def _only(asks: list[Ask], verb: str, prefix: str = "") -> Ask:
    if not asks:
        raise NotFound(f"There is nothing here for you to {verb}. If you mean a certain ask, give its id.")
    if len(asks) > 1:
        refs = ", ".join(ask.ref for ask in asks[: views.LISTED])
        raise Refusal(
            "ambiguous", f"Nothing was done: that fits {refs}. Name one: {prefix}{verb} {asks[0].ref} ..."
        )
    return asks[0]


def _choice_in(ask: Ask, text: str) -> Naming | None:
    return commands.leading_choice(ask.decision.options, text) if ask.decision else None


def _chosen(ask: Ask, naming: Naming) -> dict[str, Any]:
    if len(naming.ids) > 1:
        remedy = "Give one option's id, or put your own words in quotes."
        raise Refusal(
            "ambiguous", f"Nothing was answered: that could mean {' or '.join(naming.ids)}. {remedy}"
        )
    return {"choice": naming.ids[0], "body": naming.reason}
