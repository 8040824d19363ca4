"""Works out whether a seat's message is an order, such as `2: cheaper` or `assign frontend`, and obeys it.

When in doubt a message is talk: a wake that was not needed costs little, and a wrong answer a great deal.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sayso_core import commands, operations, report_orders, work_orders
from sayso_core.asks import reading, records, wording
from sayso_core.asks.answering import may_answer
from sayso_core.asks.forms import Status
from sayso_core.asks.records import Ask
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN, SHARED
from sayso_core.chat import signing_in
from sayso_core.commands import Command, Naming
from sayso_core.desk import Desk
from sayso_core.drafts import deciding, replies
from sayso_core.drafts import records as drafts
from sayso_core.inputs import bare_name
from sayso_core.items import Item
from sayso_core.messages import Block, Message, bare, block, code, link, strong
from sayso_core.ports import Place
from sayso_core.refusals import Forbidden, NotFound, Refusal
from sayso_core.reports.lines import in_chat
from sayso_core.storage.transaction import Tx

Order = Callable[[Desk], Message | None]  # Gives the reply, unless a card or comment there shows the result.
ACTIONS = {"answer": "answer", "decline": "decline", "assign": "reassign", "take back": "take-back"}
SKEW_SECONDS = 5
_LISTED = 15
_JUST_NOW_SECONDS = 600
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
_LIST_ITEM = re.compile(r"(?:[-*+]|\d+[.)])\s+(.+)")


@dataclass(frozen=True)
class Setting:
    """Where and when something was said. `here` holds the asks there, newest first."""

    at: float
    here: list[Ask]
    names: Mapping[str, str]  # The seat behind each bot's name.
    thread: Place
    bot: str = SHARED
    is_private: bool = False
    to_seat: str | None = None
    is_named: bool = False  # It starts with a mention of a bot.
    is_direct: bool = False
    on: Item | None = None


class Orders:
    def __init__(self, tx: Tx, caller: Caller, setting: Setting) -> None:
        self._tx = tx
        self._caller = caller
        self._setting = setting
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
            return [self.about_a_draft(command) or _no_draft]
        if command.verb == "other":
            return [self._about_work(command.rest) or (lambda desk: help_message(on_an_issue=True))]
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
                return self._for_a_view(command.rest) or self._about_work(command.rest)
            case "sign in":
                return self._sign_in
            case "help" if command.rest:
                return lambda desk: Message(
                    tuple(block("line", code(each.usage)) for each in work_orders.PHRASES),
                    "Commands about work",
                )
            case "help":
                return lambda desk: help_message(on_an_issue=self._setting.on is not None)
            case "asks":
                return lambda desk: Message(tuple(self._waiting()), "What waits for you")
            case "ask":
                return self._request(command)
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
        """`confirm`, `edit` and `cancel` need no mention, and are talk unless the thread has a draft."""
        is_stray = command.verb == "edit" and not self._setting.on and not replies.is_an_edit(command.rest)
        if command.verb not in commands.ON_DRAFTS or is_stray:
            return None
        here = drafts.in_thread(self._tx, self._setting.thread)
        here = [each for each in here if self._setting.to_seat in (None, each.bot)]
        mine = [each for each in here if each.seat == self._caller.handle]
        fits = [each for each in mine if each.is_pending]
        if command.verb == "confirm" or self._setting.on:  # Then they hear why it did nothing.
            fits += [each for each in mine[:1] if self._tx.now - each.changed_at < _JUST_NOW_SECONDS]
            fits += [each for each in here if each.is_pending]
        if not fits:
            return None

        def obey(desk: Desk) -> None:
            raw: dict[str, object] = {"id": fits[0].ref}
            if command.verb == "edit":
                raw |= replies.edited(
                    deciding.ready(self._tx, self._caller, fits[0].ref), command.rest, self._seat
                )
            desk.perform(self._tx, self._caller, operations.DRAFT_ACTIONS[command.verb], raw)

        return obey

    def _for_a_view(self, text: str) -> Order | None:
        if (found := report_orders.read(text)) is None:
            return None

        def obey(desk: Desk) -> Message:
            reader = self._caller if self._setting.is_direct else Caller.onlooker()
            report = desk.perform(self._tx, reader, *found)
            if cursor := getattr(report, "next", None):
                report.message += f"\n{report_orders.next_page(text, cursor)}"
            return in_chat(report)

        return obey

    def _sign_in(self, desk: Desk) -> Message | None:
        if self._setting.on:
            raise Forbidden("Sign-in links go by direct message only. Write `login` to a bot in chat.")
        sender = signing_in.send_link(self._tx, self._caller, self._setting.bot)
        is_there = self._setting.is_direct and sender == self._setting.bot
        return None if is_there else bare("Your sign-in link is on its way, in a direct message.")

    def _about_work(self, text: str) -> Order | None:
        setting, chart = self._setting, self._tx.chart
        if (found := work_orders.read(text, self._seat)) is None:
            return None
        phrase, raw = found
        fields = phrase.operation.form.model_fields
        fits = {
            operations.BIND_TEAM: str(raw.get("team", "")).lower() in (*chart.teams, "off"),
            operations.HAND_OFF: raw.get("to") in chart.seats,
            operations.REQUEST_REVIEW: "item" in raw,
        }
        if setting.to_seat and not fits.get(phrase.operation, True):
            return None  # "team lunch is at noon", "handoff notes: see the wiki"
        if setting.on and "item" in fields and "handoff" not in raw:
            raw.setdefault("item", setting.on.ref)
        elif "channel" in fields and not setting.is_direct and not raw.keys() & {"item", "handoff"}:
            raw["channel"] = setting.thread.channel

        def obey(desk: Desk) -> Message:
            if self._caller.handle not in chart.seats:
                raise Forbidden("Only seats in the chart can do that.")
            if (
                phrase.is_private or (phrase.operation is operations.CLOSE_HANDOFF and self._has_an_area(raw))
            ) and not setting.is_direct:
                raise Forbidden("Nothing was done. Say that to a bot directly, where nobody else reads it.")
            done = desk.perform(self._tx, self._caller, phrase.operation, raw)
            inside = getattr(done, "delegations", None) if setting.is_direct else None
            return bare(done.message, *(each.message for each in inside or ()))

        return obey

    def _has_an_area(self, raw: Mapping[str, object]) -> bool:
        """A lead's verdict, or its refusal, may name delegations."""
        return "cites" in raw or (
            self._setting.on is not None and self._tx.chart.area_of(self._caller.handle) is not None
        )

    def _request(self, command: Command) -> Order | None:
        """To an agent's own bot, "ask ops about the logs" is talk."""
        setting, wanted = self._setting, replies.request(command.rest, self._seat)
        if command.ask or (wanted.words and setting.to_seat and not (wanted.colon or command.colon)):
            return None
        opening = command.rest.partition("\n")[0]
        if (
            setting.on
            and wanted.ask
            and wanted.words
            and not wanted.item
            and (wanted.colon or "?" in opening)
        ):
            return lambda desk: self._ask(desk, wanted)
        raw = {"bot": setting.bot, "place": setting.thread, "private": setting.is_private, "ask": wanted.ask}
        item = wanted.item or (setting.on and setting.on.ref)
        raw |= {
            "role": wanted.role,
            "item": item,
            "words": wanted.words if command.colon else wanted.question,
        }

        def obey(desk: Desk) -> None:
            if setting.on and wanted.item:
                raise Refusal("elsewhere", "Here the ask goes on this issue. Leave the other one out.")
            if wanted.words.startswith(("@", "and @")):
                raise Refusal("one_seat", "An ask goes to one seat. Ask each in turn: they share an item.")
            desk.perform(self._tx, self._caller, operations.REQUEST_DRAFT, raw)

        return obey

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
            asks = self._in_time(reading.put_to(self._tx, self._caller, status, _LISTED))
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

    def _ask(self, desk: Desk, wanted: replies.Request) -> None:
        """A question that is written out needs no draft. A list on the lines beneath gives its options."""
        assert self._setting.on is not None
        seat, words = wanted.ask, wanted.words
        if self._caller.handle not in self._tx.chart.seats:
            raise Forbidden("Only seats in the chart can ask.")
        question, *lines = (line.strip() for line in words.splitlines() if line.strip())
        labels = [found[1] for line in lines if (found := _LIST_ITEM.fullmatch(line))]
        raw: dict[str, object] = {"ask": seat, "item": self._setting.on.ref, "body": words}
        if len(labels) == len(lines) > 1:
            options = [{"id": f"option-{n}", "label": label} for n, label in enumerate(labels, 1)]
            raw |= {"body": None, "decision": {"question": question, "options": options, "role": wanted.role}}
        desk.perform(self._tx, self._caller, operations.ASK, raw)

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
        return self._seat(first) or bare_name(first), "".join(reason)

    def _seat(self, written: str) -> str | None:
        """People name a seat by its handle, or mention the account that they know it by."""
        chart, name = self._tx.chart, bare_name(written)
        by_handle, by_account = chart.seats.get(name), chart.seat_of(self._caller.via, name)
        seat = (by_account or by_handle) if written.startswith("@") else (by_handle or by_account)
        return seat.handle if seat else name if name == HUMAN else self._setting.names.get(name)

    def _waiting(self) -> Iterator[Block]:
        asks = reading.put_to(self._tx, self._caller, "open", _LISTED + 1)
        if not asks:
            yield block("line", "Nothing waits for you.")
        for ask in asks[:_LISTED]:
            shown = "(private)" if ask.private and not self._setting.is_direct else ask.question
            yield block(
                "line", link(ask.ref, wording.page_of(self._tx, ask)), f" from {ask.asker}: ", strong(shown)
            )
        if len(asks) > _LISTED:
            yield block("small", "There are more on ", link("your page", self._tx.installation.url), ".")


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


def _no_draft(desk: Desk) -> None:
    raise NotFound("You have no draft here. /sayso ask SEAT makes one.")


def _open(asks: list[Ask]) -> list[Ask]:
    return [ask for ask in asks if ask.status == "open"]


def _only(asks: list[Ask], verb: str, prefix: str = "") -> Ask:
    if not asks:
        raise NotFound(f"There is nothing here for you to {verb}. If you mean a certain ask, give its id.")
    if len(asks) > 1:
        refs = ", ".join(ask.ref for ask in asks[:_LISTED])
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
