"""What every kind of order starts from: who spoke, where and when."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sayso_core.asks.records import Ask
from sayso_core.callers import Caller
from sayso_core.chart import HUMAN, SHARED
from sayso_core.desk import Desk
from sayso_core.inputs import bare_name
from sayso_core.items import Item
from sayso_core.messages import Message
from sayso_core.ports import Place
from sayso_core.storage.transaction import Tx

Order = Callable[[Desk], Message | None]  # Gives the reply, unless a card or comment there shows the result.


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


@dataclass(frozen=True)
class Said:
    tx: Tx
    caller: Caller
    setting: Setting

    def seat(self, written: str) -> str | None:
        """People name a seat by its handle, or mention the account that they know it by."""
        chart, name = self.tx.chart, bare_name(written)
        by_handle, by_account = chart.seats.get(name), chart.seat_of(self.caller.via, name)
        seat = (by_account or by_handle) if written.startswith("@") else (by_handle or by_account)
        return seat.handle if seat else name if name == HUMAN else self.setting.names.get(name)
