"""How far each bot has caught up in each room. Streams are lossy, so only a catch-up moves the cursor."""

from sayso_core import facts
from sayso_core.chat import follows
from sayso_core.chat.cards import Copy
from sayso_core.ports import Gap
from sayso_core.storage.transaction import Tx

_OVERLAP_SECONDS = 120  # For a service whose clock is behind ours. Hearing a message twice is harmless.
_QUIET_THREAD_SECONDS = 14 * 86400


def begin(tx: Tx, bots: list[tuple[str, str]]) -> None:
    """What was said before a bot first listened is history, and is never acted on."""
    for key in (f"listening/{surface}/{bot}" for surface, bot in bots):
        if facts.recall(tx, key) is None:
            facts.remember(tx, key, str(tx.now))


def gap(tx: Tx, surface: str, bot: str, conversation: str, open_cards: list[Copy]) -> Gap:
    began = float(facts.recall(tx, f"listening/{surface}/{bot}") or tx.now)
    cursor = float(facts.recall(tx, f"cursor/{surface}/{bot}/{conversation}") or 0)
    here = [copy for copy in open_cards if copy.receipt.conversation == conversation]
    threads = follows.active_in(tx, conversation, cursor - _QUIET_THREAD_SECONDS)
    return Gap(
        since=max(began, cursor - _OVERLAP_SECONDS),
        threads=frozenset(threads | {copy.receipt.thread or copy.receipt.id for copy in here}),
        open_cards=tuple(copy.receipt.id for copy in here),
    )


def close(tx: Tx, surface: str, bot: str, conversation: str, up_to: float) -> None:
    facts.remember(tx, f"cursor/{surface}/{bot}/{conversation}", str(up_to))
