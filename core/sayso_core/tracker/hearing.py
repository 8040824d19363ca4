"""What happens when someone comments on an issue, is assigned one, or closes an escalation.

Polls overlap, so each comment and event is marked as an occasion, and acted on once. Whoever is neither in
the chart nor entitled to triage causes nothing at all, not even a reply.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sayso_core import events, inbox, items, notices, occasions, operations, outbox
from sayso_core.asks import hops, records
from sayso_core.asks.answering import may_answer
from sayso_core.asks.records import Ask
from sayso_core.callers import Caller
from sayso_core.chart import GITHUB, SHARED, Chart, Seat
from sayso_core.chat import follows, waking
from sayso_core.chat.views import Conversation, view
from sayso_core.commands import Command
from sayso_core.desk import Desk
from sayso_core.inputs import storable
from sayso_core.items import Item, NewIssue
from sayso_core.messages import Block, Message, block, clip, link
from sayso_core.orders.obeying import Orders
from sayso_core.orders.setting import Setting
from sayso_core.ports import Heard, Issue, Marker, Move, Place, Receipt, Remark, Speaker
from sayso_core.refusals import Refusal
from sayso_core.storage import tables
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import ItemTask
from sayso_core.tracker import record

MAX_COMMANDS = 50
_OWN_CLOSE_SECONDS = 60
_KINDS = {"mention": "mentioned you on", "comment": "commented on", "assignment": "assigned you"}


def seat_of(chart: Chart, speaker: Speaker) -> Seat | None:
    """An account that the chart lists comes first, since a bot's token may be a maintainer's."""
    return chart.seat_of(GITHUB, speaker.account) or chart.seats.get(speaker.bot or SHARED)


def might_triage(chart: Chart, speaker: Speaker) -> bool:
    """Whether write access to the repository is what decides it."""
    seat = seat_of(chart, speaker)
    if seat:
        return seat.is_person and seat.handle not in chart.maintainers
    return not speaker.is_bot and speaker.bot is None


def has_escalations(tx: Tx, repo: str, number: int) -> bool:
    item = items.at(tx, repo, number)
    return item is not None and any(ask.escalated for ask in _asks_on(tx, item))


def escalation_at(tx: Tx, repo: str, number: int) -> Item | None:
    """The item there, if it is an escalation that Sayso takes to be open."""
    item = items.at(tx, repo, number)
    return item if item and item.origin == "escalation" and item.is_open else None


@dataclass(frozen=True)
class IssueHearing:
    """`names` maps each login to the seat that it mentions, or to `shared`."""

    tx: Tx
    desk: Desk
    repo: str
    number: int
    names: Mapping[str, str]
    learned: dict[Hashable, Any] = field(default_factory=dict)

    def remark(self, remark: Remark, commands: list[Command | None], *, writes: bool) -> None:
        """`None` among the commands is one that made no sense."""
        heard = remark.heard
        caller = self._caller(heard.speaker, writes=writes)
        if not occasions.first_time(self.tx, GITHUB, heard.receipt.id, dated=heard.receipt.at):
            return
        if heard.marker:
            self._echoed(heard.marker, heard.receipt)
        if caller is None or heard.marker:
            return
        item = items.at(self.tx, self.repo, self.number)
        if caller.seat.is_person:
            hops.person_acted(self.tx, item, None)
        if commands:
            self._obey(item or self._adopt(caller, heard), caller, heard, commands)
        if caller.handle in self.tx.chart.seats:
            # A command wakes by its own result, so only what comes before it is talk.
            talk = heard.text.lower().partition("/sayso")[0] if commands else heard.text
            followers = self._followers(item, heard) if remark.is_comment and not commands else []
            self._wake(
                caller,
                heard,
                dict.fromkeys(followers, "comment") | dict.fromkeys(self._mentioned(talk), "mention"),
            )

    def _echoed(self, marker: Marker, receipt: Receipt) -> None:
        written = (
            outbox.task_of(self.tx, marker.outbox_id)
            if marker.installation == self.tx.installation.id
            else None
        )
        if written and isinstance(task := written[0], ItemTask):
            record.landed(self.tx, task, written[1], self.repo, self.number, receipt)

    def changed(self, issue: Issue) -> None:
        item = items.at(self.tx, self.repo, self.number)
        if item and item.origin == "issue":
            self.tx.update(tables.items, item.id, title=storable(issue.title))
        if item and item.origin in ("issue", "work") and record.is_in_step(self.tx, item):
            self.tx.update(tables.items, item.id, is_open=issue.is_open)
        elif item and issue.is_open and not item.is_open and items.keeps_escalation_open(self.tx, item):
            self.tx.update(tables.items, item.id, is_open=True)

    def moved(self, issue: Issue, move: Move, *, writes: bool) -> None:
        caller = self._caller(move.by, writes=writes)
        if not occasions.first_time(self.tx, GITHUB, "move", move.id, dated=move.at):
            return
        if move.assignee is None:
            self._closed(caller, move)
        elif caller and caller.handle in self.tx.chart.seats and (seat := self.names.get(move.assignee)):
            heard = Heard(Receipt(move.id, issue.url, move.at), move.by, issue.title)
            self._wake(caller, heard, {seat: "assignment"})

    def _closed(self, caller: Caller | None, move: Move) -> None:
        tx, item = self.tx, escalation_at(self.tx, self.repo, self.number)
        if item is None:
            return
        if move.by.bot == SHARED and abs(move.at - (item.closing_at or 0)) < _OWN_CLOSE_SECONDS:
            return  # Sayso's own close, overtaken by a take-back. Its token may be a maintainer's.
        item.is_open = False
        tx.update(tables.items, item.id, is_open=False)
        waiting = [ask for ask in _asks_on(tx, item) if ask.escalated and ask.status == "open"]
        left = []
        for ask in waiting:
            if ask.shown_at is None or ask.shown_at > move.at:  # It came later, and reopens the issue.
                record.settle(tx, items.load(tx, item.id), ask.id)
            elif move.by_a_fix or caller is None or not self._decline(caller, ask):
                left.append(ask.ref)
        if left:
            how = "a merged fix" if move.by_a_fix else move.by.account
            news = f"{item.url} was closed by {how}, which decides nothing. Still open: {', '.join(left)}."
            notices.alert(tx, f"{news} Answer, assign or decline each, there or on its card.")

    def _decline(self, caller: Caller, ask: Ask) -> bool:
        try:
            raw = {"id": ask.ref, "body": "The issue was closed without an answer."}
            return may_answer(self.tx, caller, ask) and bool(
                self.desk.perform(self.tx, caller, operations.DECLINE, raw)
            )
        except Refusal:
            return False

    def _obey(self, item: Item, caller: Caller, heard: Heard, commands: list[Command | None]) -> None:
        """What an ask's own comments will not show goes in one reply."""
        replies: list[Block] = []
        if heard.edited or len(commands) > MAX_COMMANDS:
            why = "was edited" if heard.edited else f"has over {MAX_COMMANDS} commands"
            replies.append(block("line", f"That comment {why}, so nothing was done. Write a new one."))
            commands = []
        for command in commands:
            orders = Orders(
                self.tx,
                caller,
                Setting(heard.receipt.at, _asks_on(self.tx, item), self.names, self._thread, on=item),
            )
            for order in orders.in_comment(command or Command("help")):
                try:
                    reply = order(self.desk)
                except Refusal as refusal:  # Operations refuse before they write: nothing to undo.
                    reply = Message((block("line", "✗ ", refusal.for_people),))
                replies += [each for each in (reply.blocks if reply else ()) if each not in replies]
        if replies:
            opening = block("small", "In reply to ", link(caller.handle, heard.receipt.url), ":")
            record.comment(
                self.tx, item, None, Message((opening, *replies[: MAX_COMMANDS * 2])), None, first=True
            )

    def _wake(self, caller: Caller, heard: Heard, kinds: dict[str, str]) -> None:
        tx = self.tx
        seats = {
            seat: kind for seat, kind in kinds.items() if seat != caller.handle and waking.is_agent(tx, seat)
        }
        if not seats or not (
            caller.seat.is_person or waking.may_hop(tx, self._thread, heard, caller.handle, seats)
        ):
            return
        item = items.at(tx, self.repo, self.number) or self._adopt(caller, heard)
        whose = {"author": caller.handle, "thread": self._thread.thread}
        chat = Conversation(message=view(tx.chart, self._thread, heard).model_copy(update=whose), context=[])
        for seat, kind in seats.items():
            follows.follow(tx, seat, self._thread, heard.receipt.at, private=False, url=heard.receipt.url)
            events.log(tx, kind, caller.handle, None, seat)
            text = f"{caller.handle} {_KINDS[kind]} #{self.number} ({item.ref}): {clip(heard.text, 2000)}"
            inbox.wake(
                tx,
                seat,
                kind,
                f"{text}\nReply with your own GitHub tools: {heard.receipt.url}",
                chat=chat,
                item_id=item.id,
            )

    @property
    def _thread(self) -> Place:
        return Place.issue(self.repo, self.number)

    def _followers(self, item: Item | None, heard: Heard) -> list[str]:
        """A seat follows an item where it was mentioned or assigned, or is a party to an ask."""
        asks = [
            ask
            for ask in (_asks_on(self.tx, item) if item else ())
            if int(ask.created_at) <= heard.receipt.at
        ]
        parties = [seat for ask in asks for seat in (ask.asker, ask.asked)]
        return [*parties, *follows.followers(self.tx, self._thread, heard.receipt.at)]

    def _mentioned(self, text: str) -> set[str]:
        handles = {handle: handle for handle in self.tx.chart.seats}
        return waking.mentioned(self.tx, text, handles | dict(self.names), bool)

    def _caller(self, speaker: Speaker, *, writes: bool) -> Caller | None:
        triages = writes and might_triage(self.tx.chart, speaker)
        seat = seat_of(self.tx.chart, speaker) or (Seat.outside(f"@{speaker.account}") if triages else None)
        return Caller(seat, GITHUB, learned=self.learned, triages=triages) if seat else None

    def _adopt(self, caller: Caller, heard: Heard) -> Item:
        url = heard.receipt.url and heard.receipt.url.partition("#")[0]
        issue = NewIssue(self.repo, self.number, f"#{self.number}", url)  # The next poll brings its title.
        return items.create(self.tx, issue.title, caller.handle, "issue", issue=issue)


def _asks_on(tx: Tx, item: Item) -> list[Ask]:
    return records.load_all(tx, items.asks_on(tx, item))
