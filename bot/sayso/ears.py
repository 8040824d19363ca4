"""Turns what one bot's connection hears into seats calling operations."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256

from sayso_core import operations
from sayso_core.chart import Seat
from sayso_core.chat import cards, dialogs
from sayso_core.chat.hearing import Hearing, outsider
from sayso_core.desk import Call, Desk
from sayso_core.messages import Button, Dialog, Message, bare
from sayso_core.ports import Heard, Pick, Room
from sayso_core.refusals import Refusal, Unavailable
from sayso_core.storage.transaction import Tx

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class BotEars:
    desk: Desk
    surface: str
    bot: str
    on_connected: Callable[[], None] = lambda: None
    on_missed: Callable[[], None] = lambda: None

    def connected(self) -> None:
        self.on_connected()

    def missed_something(self) -> None:
        self.on_missed()

    async def heard(self, room: Room, message: Heard, names: Mapping[str, str]) -> None:
        try:
            await self.desk.store.run(lambda tx: self._hearing(tx).message(room, message, names))
        except Unavailable:
            raise
        except Exception:  # A fault of Sayso's own over one message must not stop every catch-up at it.
            log.exception("Passing over %s", message.receipt.url)

    async def has_card(self, message_id: str) -> bool:
        return await self.desk.store.run(lambda tx: cards.at(tx, self.bot, message_id)) is not None

    async def reacted(self, message_id: str, picks: list[Pick]) -> None:
        await self.desk.store.run(lambda tx: self._hearing(tx).reactions(message_id, picks))

    async def pressed(self, account: str, button: Button, key: str) -> Dialog | None:
        if button.choice is None:
            raw = {"id": button.ask_id, "action": button.action}
            return await self.desk.call(dialogs.DIALOG, self._call(account), raw)
        await self.submitted(account, button, {"choice": button.choice}, key)
        return None

    async def submitted(self, account: str, button: Button, values: Mapping[str, object], key: str) -> None:
        raw = {**values, "id": button.ask_id}
        call = self._call(account)
        call.key = sha256(repr((self.surface, key, button, sorted(raw.items()))).encode()).hexdigest()
        await self.desk.call(operations.ACTIONS[button.action], call, raw)

    async def home(self, account: str) -> list[Message]:
        try:
            return await self.desk.call(dialogs.HOME, self._call(account), {})
        except Refusal as refusal:
            return [bare(refusal.for_people)]

    def _hearing(self, tx: Tx) -> Hearing:
        return Hearing(tx, self.desk, self.surface, self.bot)

    def _call(self, account: str) -> Call:
        def identify(tx: Tx) -> Seat:
            if (seat := tx.chart.seat_of(self.surface, account)) is None:
                raise outsider(self.surface, account)
            return seat

        return Call(identify, self.surface)
