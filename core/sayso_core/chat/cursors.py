"""How far each bot has caught up in each room. Streams are lossy, so only a catch-up moves the cursor."""

from sayso_core import facts
from sayso_core.chat import follows
from sayso_core.chat.cards import Copy
from sayso_core.ports import Missed
from sayso_core.storage.transaction import Tx

EVERYWHERE = "*"
_OVERLAP_SECONDS = 120  # For a service whose clock is behind ours. Hearing a message twice is harmless.
_QUIET_THREAD_SECONDS = 14 * 86400


def begin(tx: Tx, bots: list[tuple[str, str]]) -> None:
    """What was said before a bot first listened is history, and is never acted on."""
    for key in (f"listening/{surface}/{bot}" for surface, bot in bots):
        if facts.recall(tx, key) is None:
            facts.remember(tx, key, str(tx.now))


def missed(
    tx: Tx, surface: str, bot: str, conversation: str, open_cards: list[Copy], *, thorough: bool
) -> Missed:
    """A room that the bot has joined since its last round is read from then, not from its beginning."""
    began = float(facts.recall(tx, f"listening/{surface}/{bot}") or tx.now)
    cursor = max(
        float(facts.recall(tx, _key(surface, bot, room)) or 0) for room in (conversation, EVERYWHERE)
    )
    here = [copy for copy in open_cards if copy.receipt.conversation == conversation]
    threads = follows.active_in(tx, conversation, cursor - _QUIET_THREAD_SECONDS) if thorough else set()
    return Missed(
        since=max(began, cursor - _OVERLAP_SECONDS),
        threads=frozenset(threads | {copy.receipt.thread or copy.receipt.id for copy in here}),
        open_cards=tuple(copy.receipt.id for copy in here),
        thorough=thorough,
    )


def close(tx: Tx, surface: str, bot: str, conversation: str, up_to: float) -> None:
    facts.remember(tx, _key(surface, bot, conversation), str(up_to))


def _key(surface: str, bot: str, conversation: str) -> str:
    return f"cursor/{surface}/{bot}/{conversation}"
