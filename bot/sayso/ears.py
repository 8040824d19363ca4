"""Turns what one bot's connection hears into seats calling operations."""

import asyncio
import logging
import time
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from sayso_core import operations
from sayso_core.chart import Seat
from sayso_core.chat import cards, dialogs
from sayso_core.chat.hearing import Hearing, is_private, outsider
from sayso_core.desk import Call, Desk
from sayso_core.messages import Button, Dialog, Message, bare
from sayso_core.operations import Operation
from sayso_core.ports import DIRECT, Heard, Pick, Place, Room
from sayso_core.refusals import Refusal, Unavailable
from sayso_core.storage.transaction import Tx

PATIENCE_SECONDS = 20
_ACTIONS: dict[str, Operation[Any, Any]] = {**operations.ACTIONS, **operations.DRAFT_ACTIONS}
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
        learned: dict[Hashable, object] = {}
        try:
            await self.desk.run(
                lambda tx: Hearing(tx, self.desk, self.surface, self.bot, learned).message(
                    room, message, names
                ),
                learned,
            )
        except Unavailable:
            raise
        except Exception:  # A fault of Sayso's own over one message must not stop every catch-up at it.
            log.exception("Passing over %s", message.receipt.url)

    async def has_card(self, message_id: str) -> bool:
        return await self.desk.store.run(lambda tx: cards.at(tx, self.bot, message_id)) is not None

    async def reacted(self, message_id: str, picks: list[Pick]) -> None:
        await self.desk.store.run(
            lambda tx: Hearing(tx, self.desk, self.surface, self.bot).reactions(message_id, picks)
        )

    async def pressed(self, account: str, button: Button, key: str) -> Dialog | None:
        if button.choice is None and button.action not in ("confirm", "cancel"):
            raw = {"id": button.target, "action": button.action}
            return await self.desk.call(dialogs.DIALOG, self._call(account), raw)
        await self.submitted(account, button, {"choice": button.choice} if button.choice else {}, key)
        return None

    async def submitted(self, account: str, button: Button, values: Mapping[str, object], key: str) -> None:
        await self._once(_ACTIONS[button.action], account, {**values, "id": button.target}, key)

    async def wants_a_draft(self, account: str, room: Room, root: str, key: str) -> None:
        seat, private = await self.desk.store.run(
            lambda tx: (self._call(account).identify(tx), is_private(tx, room))
        )
        place = Place(self.surface, room.name or DIRECT + seat.handle, root, room.conversation)
        raw = {"bot": self.bot, "place": place, "private": private}
        await self._once(operations.REQUEST_DRAFT, account, raw, key)

    async def home(self, account: str) -> list[Message]:
        try:
            return await self.desk.call(dialogs.HOME, self._call(account), {})
        except Refusal as refusal:
            return [bare(refusal.for_people)]

    async def _once(
        self, operation: Operation[Any, Any], account: str, raw: Mapping[str, object], key: str
    ) -> None:
        call = self._call(account)
        call.key = sha256(repr((self.surface, key, operation.name, sorted(raw.items()))).encode()).hexdigest()
        # No catch-up finds a press again, so it is held through a short outage, and acknowledged only then.
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                await self.desk.call(operation, call, raw)
                return
            except Unavailable:
                if time.monotonic() >= give_up_at:
                    raise
                await asyncio.sleep(0.25)

    def _call(self, account: str) -> Call:
        def identify(tx: Tx) -> Seat:
            if (seat := tx.chart.seat_of(self.surface, account)) is None:
                raise outsider(self.surface, account)
            return seat

        return Call(identify, self.surface)
