"""The asker's duty to tell a channel the outcome, and the proof that it was told.

waiting → owed → sent → delivered
   ↓        ↕      ↑
  void    failed ──┘
"""

import re
import unicodedata
from typing import Literal

from sqlalchemy import bindparam, select

from sayso_core import events, inbox, notices, occasions, outbox
from sayso_core.asks import records
from sayso_core.asks.forms import InformForm
from sayso_core.asks.records import Ask, Promise
from sayso_core.asks.views import AskView, view
from sayso_core.callers import Caller
from sayso_core.chart import WEB
from sayso_core.chat import cards, posting, web
from sayso_core.messages import bare, flat
from sayso_core.ports import Heard, Place, Receipt
from sayso_core.refusals import Forbidden, Refusal
from sayso_core.storage.tables import promises
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Goal, ReadBack
from sayso_core.tracker import record

# Past the grace, the turn is held this much longer while Sayso posts an outcome that is still owed.
TAKE_OVER_SECONDS = 15
UNDELIVERED = ("owed", "sent", "failed")
Keeper = Literal["agent", "sayso"]

_DUE = (
    select(promises.c.id).where(promises.c.due_at <= bindparam("now")).order_by(promises.c.due_at).limit(100)
)
_UNPOSTED = select(promises.c.id).where(
    promises.c.seat == bindparam("seat"),
    promises.c.status.in_(("owed", "failed")),
    promises.c.post_id.is_(None),
)
_SHORTCODE = re.compile(r":[a-z0-9_+-]+:")


def of(ask: Ask) -> Promise:
    assert ask.promise is not None
    return ask.promise


def ask_ended(tx: Tx, ask: Ask) -> None:
    if ask.promise and ask.status == "answered":
        due_at = tx.now + tx.chart.limits.inform_grace_seconds
        records.change(tx, ask.promise, status="owed", due_at=due_at, held_until=due_at + TAKE_OVER_SECONDS)
    elif ask.promise:
        records.change(tx, ask.promise, status="void", reason=f"The ask was {ask.status}.")


def inform(tx: Tx, caller: Caller, form: InformForm) -> AskView:
    """Post the outcome, with your `text`, where you promised to. With `wait`, wait for the read-back."""
    ask = records.named(tx, caller, form.id)
    if caller.handle != ask.asker:
        raise Forbidden(f"Only {ask.asker}, who made the promise, may inform for {ask.ref}.")
    if ask.promise is None:
        raise Refusal(
            "no_promise", f"{ask.ref} promised no channel its outcome, so there is nothing to post."
        )
    if ask.promise.status == "waiting":
        raise Refusal("not_answered", f"{ask.ref} has no answer yet. Wait for it, then inform.")
    if ask.promise.status == "void":
        raise Refusal("promise_void", f"{ask.ref} has no outcome to post. {ask.promise.reason} Carry on.")
    inbox.acknowledge_about(tx, ask.asker, ask.id, "answered")
    if ask.promise.status != "delivered" and ask.promise.post_id is None:
        _post_outcome(tx, ask, "agent", form.text)
    elif ask.promise.status == "failed":
        outbox.hurry(tx, ask.id)
    return awaited(tx, caller, form)


def awaited(tx: Tx, caller: Caller, form: InformForm) -> AskView:
    ask = records.named(tx, caller, form.id)
    if of(ask).status in ("owed", "sent"):
        caller.wait(tx, ("promise", ask.id), form.wait, lambda tx, caller: awaited(tx, caller, form))
    return view(tx, ask)


def _post_outcome(tx: Tx, ask: Ask, keeper: Keeper, text: str | None) -> None:
    message = bare(ask.outcome_line, None if ask.private else f"The question: {ask.question}", text)
    handed_over(
        tx, ask, posting.post(tx, ask.asker, of(ask).place, message, "outcome", ask.id, [ask.id]), keeper
    )


def named_in(tx: Tx, seat: str, place: Place, text: str) -> list[Ask]:
    """The seat's unposted promises to this place whose outcome line is in the text."""
    ids = [row.id for row in tx.all(_UNPOSTED, seat=seat) if f"ask-{row.id}:" in text]
    asks = [records.load(tx, ask_id) for ask_id in ids]
    return [ask for ask in asks if of(ask).place == place and ask.outcome_line in flat(text)]


def noticed(tx: Tx, seat: str, place: Place, text: str) -> None:
    """An agent's own post seems to hold an outcome. Only reading the channel back proves that."""
    for ask in named_in(tx, seat, place, text):
        _read_back(tx, ask, "notice")


def handed_over(tx: Tx, ask: Ask, post_id: int, keeper: Keeper) -> None:
    records.change(tx, of(ask), post_id=post_id, kept_by=keeper)
    events.log(tx, "informed", ask.asker if keeper == "agent" else None, ask.id, str(of(ask).place))
    if of(ask).surface == WEB:
        sent(tx, ask, web.receipt(tx, web.one(tx, post_id)))


def sent(tx: Tx, ask: Ask, receipt: Receipt) -> None:
    """The service accepted the post, which proves nothing yet."""
    promise = of(ask)
    records.change(tx, promise, posted_at=receipt.at)
    if promise.status in UNDELIVERED:
        held_until = promise.held_until
        if promise.due_at and held_until:
            held_until = min(held_until, promise.due_at)
        records.change(tx, promise, status="sent", reason=None, due_at=None, held_until=held_until)
        _read_back(tx, ask, "verify")
    elif ask.taken_back_at:
        _correct(tx, ask)


def look_from(ask: Ask) -> float:
    """Where a read-back starts, by the service's clock when that is known."""
    return (of(ask).posted_at or ask.ended_at or 0) - 0.001


def proof(tx: Tx, ask: Ask, heard: list[Heard]) -> Heard | None:
    """The message that keeps the promise, if one of these does."""
    for message in heard:
        marker = message.marker
        if message.speaker.bot != reader_of(tx, ask) or message.receipt.thread:
            continue
        if marker:
            # Of Sayso's own posts only the one made for this promise counts. It came after the answer
            # whatever the clocks say, and Slack respells its emoji.
            is_the_post = (marker.installation, marker.outbox_id) == (tx.installation.id, of(ask).post_id)
            if is_the_post and _without_emoji(ask.outcome_line) in _without_emoji(message.text):
                return message
        elif message.receipt.at > (ask.ended_at or 0) and ask.outcome_line in flat(message.text):
            return message
    return None


def _without_emoji(text: str) -> str:
    kept = (c for c in _SHORTCODE.sub("", text) if c.isascii() or unicodedata.category(c)[0] in "LN")
    return flat("".join(kept))


def judge(tx: Tx, ask: Ask, heard: list[Heard]) -> bool:
    """Marks the promise delivered if the proof is there. Returns whether anything is left to prove."""
    promise = of(ask)
    if promise.status in UNDELIVERED and (found := proof(tx, ask, heard)):
        keeper = promise.kept_by or "agent"
        done = {"reason": None, "due_at": None, "kept_by": keeper}
        records.change(tx, promise, status="delivered", url=found.receipt.url, **done)
        events.log(tx, "delivered", None, ask.id, str(promise.place))
        _changed(tx, ask)
    return promise.status in UNDELIVERED


def unverified(tx: Tx, ask: Ask, reason: str) -> None:
    if of(ask).status == "sent":
        records.change(tx, of(ask), reason=f"Posted, but not verified. {reason}")


def failed(tx: Tx, ask: Ask, reason: str) -> None:
    """Releases the turn, and says why once. The outbox goes on trying."""
    promise = of(ask)
    is_news = promise.status == "owed"
    if promise.status in ("owed", "failed"):
        records.change(tx, promise, status="failed", reason=reason, held_until=tx.now)
    if is_news:
        news = (
            f"The outcome of {ask.ref} could not be posted to #{promise.channel} on {promise.surface}. "
            f"{reason} Sayso keeps trying, and posts it once that is fixed."
        )
        events.log(tx, "promise_failed", None, ask.id, reason)
        inbox.wake(tx, ask.asker, "promise_failed", f"{news} Your turn is not held.", ask.id, ask.run)
        notices.alert(tx, news, ask_id=ask.id)
        record.comment(tx, ask.item, ask.asker, bare(news), ask.id)
        _changed(tx, ask)


def step_in_due(tx: Tx) -> None:
    """When the grace runs out, Sayso looks once more before it posts."""
    for row in tx.all(_DUE, now=tx.now):
        ask = records.load(tx, row.id)
        records.change(tx, of(ask), due_at=None)
        if of(ask).post_id is None:
            _read_back(tx, ask, "take_over")


def take_over(tx: Tx, ask: Ask, heard: list[Heard]) -> None:
    if judge(tx, ask, heard) and of(ask).post_id is None:
        _post_outcome(tx, ask, "sayso", f"Posted by Sayso, since {ask.asker} had not.")


def take_back(tx: Tx, ask: Ask) -> None:
    if promise := ask.promise:
        was_told = promise.status in ("sent", "delivered")
        records.change(tx, promise, status="void", reason="The answer was taken back.", due_at=None)
        tx.signal(("promise", ask.id))
        if was_told:
            _correct(tx, ask)
        else:  # A post may be in flight, or the agent may have made one with its own tools.
            _read_back(tx, ask, "retract")


def retract(tx: Tx, ask: Ask, heard: list[Heard]) -> None:
    if of(ask).posted_at or proof(tx, ask, heard):
        _correct(tx, ask)


def _correct(tx: Tx, ask: Ask) -> None:
    if not occasions.first_time(tx, "correction", ask.id):
        return
    news = (
        f"Correction: {ask.ended_by} took back the answer to {ask.ref}, so that outcome no longer stands. "
        f"The question is open again as ask-{ask.replaced_by}."
    )
    posting.post(tx, ask.asker, of(ask).place, bare(news), "notice", ask.id)


def reader_of(tx: Tx, ask: Ask) -> str:
    return tx.chart.bot(ask.asker, of(ask).surface) or ask.asker


def _read_back(tx: Tx, ask: Ask, goal: Goal) -> None:
    place = of(ask).place
    lane = posting.lane(ask.id, place) if goal in ("notice", "retract") else None
    outbox.add(tx, ReadBack(bot=reader_of(tx, ask), place=place, goal=goal), ask.id, lane, first=True)


def _changed(tx: Tx, ask: Ask) -> None:
    tx.signal(("promise", ask.id))
    cards.refresh(tx, ask)
    record.refresh(tx, ask)
