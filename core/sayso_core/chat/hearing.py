"""What happens when a bot hears a message or sees a reaction.

The same message comes many times: to each bot in its channel, as a retry, and again in a catch-up. Each
effect is marked as an occasion in its own transaction, so it happens once. A bot wakes only its own seats.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sayso_core import commands, occasions, operations, outbox, promises
from sayso_core.asks import hops, reading, records
from sayso_core.asks.answering import open_for
from sayso_core.callers import Caller
from sayso_core.chart import SHARED, Seat
from sayso_core.chat import cards, follows, waking
from sayso_core.chat.views import seat_behind
from sayso_core.desk import Desk
from sayso_core.messages import Message, bare
from sayso_core.orders.help import help_message
from sayso_core.orders.obeying import ACTIONS, Orders
from sayso_core.orders.setting import Order, Setting
from sayso_core.ports import DIRECT, Heard, Pick, Place, Room, Speaker
from sayso_core.refusals import Forbidden, Refusal
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Post, Whisper

_OUTSIDER_REPLIES_AN_HOUR = 10


def outsider(surface: str, account: str) -> Forbidden:
    return Forbidden(
        f"Nothing happened, because your account is not in Sayso's chart. A maintainer can add it to your "
        f"seat as accounts: {{{surface}: {account}}}."
    )


def is_private(tx: Tx, room: Room) -> bool:
    return room.private and room.name not in tx.chart.channels


@dataclass(frozen=True)
class Hearing:
    tx: Tx
    desk: Desk
    surface: str
    bot: str
    learned: dict[Hashable, Any] = field(default_factory=dict)

    def message(self, room: Room, heard: Heard, names: Mapping[str, str]) -> None:
        tx, marker = self.tx, heard.marker
        if occasions.is_too_old(tx, heard.receipt.at):
            return
        author = seat_behind(tx.chart, self.surface, heard)
        channel = room.name or DIRECT + (author or heard.speaker.account)
        place = Place(self.surface, channel, heard.receipt.thread, room.conversation)
        if marker and marker.installation == tx.installation.id and marker.purpose == "card":
            cards.echoed(tx, marker, heard.receipt)
        if marker and (
            marker.installation != tx.installation.id or marker.purpose not in ("post", "outcome")
        ):
            return
        if (heard.speaker.bot and room.name is None) or (heard.speaker.is_bot and author is None):
            return
        is_new = self._first(heard, "heard")
        if (heard.edited and not is_new) or occasions.happened(tx, *self._occasion(heard, "obeyed")):
            return
        seat = tx.chart.seats.get(author or "")
        if seat and heard.speaker.bot:
            self._from_a_bot(room, place, heard, names, seat)
        elif not heard.speaker.bot:
            if seat and seat.is_person and is_new:
                hops.person_acted(tx, None, place)
            self._from_a_user(room, place, heard, names, seat, is_new=is_new)

    def reactions(self, message_id: str, picks: list[Pick]) -> None:
        card = cards.at(self.tx, self.bot, message_id)
        by_speaker: dict[Speaker, list[Pick]] = defaultdict(list)
        for pick in picks if card else ():
            by_speaker[pick.speaker].append(pick)
        for speaker, own in by_speaker.items():
            marks = sorted((pick.number, pick.at) for pick in own)
            if card and occasions.first_time(self.tx, self.surface, message_id, speaker.user, marks):
                self._picked(card[0].thread, card[1], speaker, [number for number, _ in marks])

    def _picked(self, thread: Place, ask_id: int, speaker: Speaker, numbers: list[int]) -> None:
        ask = records.load(self.tx, ask_id)
        choices = [ask.options[number - 1].id for number in numbers if number <= len(ask.options)]
        seat = self.tx.chart.seat_of(self.surface, speaker.account)

        def answer(desk: Desk) -> None:
            caller = Caller(self._require(seat, speaker), self.surface)
            if len(choices) > 1:
                open_for(self.tx, caller, ask.ref, "answer")
                remedy = "Remove all but the one that you mean, or reply in its thread with the number."
                raise Refusal(
                    "ambiguous", f"You have several reactions on {ask.ref}, so none counts. {remedy}"
                )
            desk.perform(self.tx, caller, operations.ANSWER, {"id": ask.ref, "choice": choices[0]})

        if choices:
            self._obey(answer, thread, speaker, seat)

    def _from_a_bot(
        self, room: Room, place: Place, heard: Heard, names: Mapping[str, str], seat: Seat
    ) -> None:
        """An agent's post may wake other agents, but is never an order."""
        if heard.speaker.bot == self.bot and self._first(heard, "own"):
            if place.channel in self.tx.chart.channels:
                thread = waking.thread_of(place, heard)
                follows.follow(
                    self.tx, seat.handle, thread, heard.receipt.at, private=False, url=heard.receipt.url
                )
            if heard.marker is None and place.thread is None:
                promises.noticed(self.tx, seat.handle, Place(self.surface, place.channel), heard.text)
        if heard.marker is None or heard.marker.purpose == "post":
            addressed = waking.mentioned(self.tx, heard.text, names, self._shares)
            if heard.marker:
                addressed |= waking.mentioned_by_handle(self.tx, place, heard.text)
            self._wake(room, place, heard, seat, addressed)

    def _from_a_user(
        self,
        room: Room,
        place: Place,
        heard: Heard,
        names: Mapping[str, str],
        seat: Seat | None,
        *,
        is_new: bool,
    ) -> None:
        tx, thread = self.tx, waking.thread_of(place, heard)
        named, text = waking.bot_at(heard.text.strip(), names) or (None, heard.text.strip())
        to_bot = self.bot if place.person else named
        here = cards.in_thread(tx, place, heard.receipt.at) if place.thread else []
        if seat is None:
            chooses = any(ask.decision and commands.bare_choice(ask.decision.options, text) for ask in here)
            for_us = to_bot == self.bot or any(
                bot == self.bot for bot, _ in waking.mentions(heard.text, names)
            )
            if (chooses or for_us) and self._first(heard, "obeyed"):
                self._whisper(place, heard.speaker, None, outsider(self.surface, heard.speaker.account))
            return
        addressed = waking.mentioned(tx, heard.text, names, self._shares)
        if (
            to_bot == SHARED
            and (prefix := waking.SEAT_PREFIX.match(text))
            and self._shares(prefix[1].lower())
        ):
            to_seat, text = prefix[1].lower(), text[prefix.end() :]
        else:
            to_seat = None if to_bot == SHARED else to_bot
        addressed |= {to_seat} if to_seat else set()

        setting = Setting(
            heard.receipt.at,
            here,
            names,
            thread,
            self.bot,
            is_private(tx, room),
            to_seat,
            is_named=named is not None,
            is_direct=bool(place.person),
        )
        orders = Orders(tx, Caller(seat, self.surface, learned=self.learned), setting)
        command = commands.parse(text)
        order = orders.about_a_draft(command) if command and place.thread and is_new else None
        order = order or (orders.in_reply(text, follows.last_active(tx, place)) if here else None)
        is_about_a_card = order is not None
        # What was talk when its bot first heard it stays talk, whatever has been asked since.
        if order is None and to_bot and not occasions.happened(tx, *self._occasion(heard, "talk", to_bot)):
            order = orders.in_command(command) if command else None
            is_about_a_card = bool(here and command and command.verb in ACTIONS)
            if order is None and to_bot == SHARED and not waking.audience(tx, place, heard, "", addressed):
                order = lambda desk: help_message(_who_is_here(tx, self.surface))  # noqa: E731
        if order is None:
            self._wake(room, place, heard, seat, addressed)
            self._hint(place, heard, seat, text)
        elif (is_about_a_card or to_bot == self.bot) and self._first(heard, "obeyed"):
            reply = self._obey(order, place, heard.speaker, seat)
            if reply:
                self._say(place if place.person else thread, reply)

    def _hint(self, place: Place, heard: Heard, seat: Seat, text: str) -> None:
        """A lone number beneath a card in a direct conversation looks, to its writer, like an answer."""
        is_stray = place.person and not place.thread and len(text) == 1 and text.isdecimal()
        if (
            is_stray
            and reading.put_to(self.tx, Caller(seat, self.surface), "open", 1)
            and self._first(heard, "hint")
        ):
            self._say(
                place,
                bare(f"That answered no card. To answer one, reply in its thread, or write: answer {text}"),
            )

    def _wake(self, room: Room, place: Place, heard: Heard, author: Seat, addressed: set[str]) -> None:
        everyone = waking.audience(self.tx, place, heard, author.handle, addressed)
        ours = {
            seat: kind for seat, kind in everyone.items() if self.tx.chart.bot(seat, self.surface) == self.bot
        }
        if ours and self._first(heard, "talk", self.bot):
            waking.wake(self.tx, place, heard, author.handle, ours, private=is_private(self.tx, room))

    def _obey(self, order: Order, place: Place, speaker: Speaker, seat: Seat | None) -> Message | None:
        try:
            return order(self.desk)
        except Refusal as refusal:  # Operations refuse before they write, so there is nothing to undo.
            self._whisper(place, speaker, seat, refusal)
            return None

    def _shares(self, seat: str) -> bool:
        return self.tx.chart.bot(seat, self.surface) == SHARED

    def _require(self, seat: Seat | None, speaker: Speaker) -> Seat:
        if seat is None:
            raise outsider(self.surface, speaker.account)
        return seat

    def _say(self, place: Place, message: Message) -> None:
        task = Post(bot=self.bot, place=place, seat=None, purpose="notice", message=message)
        outbox.add(self.tx, task, first=True)

    def _whisper(self, place: Place, speaker: Speaker, seat: Seat | None, refusal: Refusal) -> None:
        """Someone outside the chart cannot make Sayso spend its rate limit."""
        hour = ("outsider", self.surface, speaker.user, self.tx.now // 3600)
        if seat or any(
            occasions.first_time(self.tx, *hour, n, dated=self.tx.now)
            for n in range(_OUTSIDER_REPLIES_AN_HOUR)
        ):
            outbox.add(
                self.tx, Whisper(bot=self.bot, place=place, user=speaker.user, text=refusal.for_people)
            )

    def _first(self, heard: Heard, *effect: str) -> bool:
        return occasions.first_time(self.tx, *self._occasion(heard, *effect), dated=heard.receipt.at)

    def _occasion(self, heard: Heard, *effect: str) -> tuple[object, ...]:
        return (self.surface, heard.receipt.conversation, heard.receipt.id, *effect)


def _who_is_here(tx: Tx, surface: str) -> str:
    behind = [f"{seat.handle}:" for seat in tx.chart.seats_behind(SHARED, surface)]
    reach = (
        f"To reach an agent, mention me and start with its seat ({' '.join(behind[:10])}). " if behind else ""
    )
    return f"{reach}An agent with a bot of its own is reached through that. I also understand:"
