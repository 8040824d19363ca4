"""Making an ask: finding its seat, giving it an item, and putting it in front of whoever answers."""

import asyncio
from hashlib import sha256

from sqlalchemy import bindparam, select

from sayso_core import events, inbox, items, notes, notices, occasions, ownership
from sayso_core.asks import hops, records, wording
from sayso_core.asks.forms import AskForm, Decision, Thread
from sayso_core.asks.records import Ask, Promise
from sayso_core.asks.room import check_room
from sayso_core.asks.views import AskView, view
from sayso_core.callers import Caller
from sayso_core.chart import GITHUB, HUMAN, SHARED, WEB
from sayso_core.chat import cards, follows, web
from sayso_core.inputs import bare_name
from sayso_core.items import Item
from sayso_core.ports import Hopeless, Receipt, Services, Setback
from sayso_core.refusals import Fault, Invalid, Refusal
from sayso_core.routing import ErrNoOwner, OwnerUnreachable, chain_to_owner
from sayso_core.scopes import clean_path
from sayso_core.storage.tables import promises, repeats
from sayso_core.storage.transaction import Tx
from sayso_core.tracker import record
from sayso_core.tracker import wording as written

_LOOK_SECONDS = 3
_MADE = select(repeats.c.made).where(repeats.c.seat == bindparam("seat"), repeats.c.key == bindparam("key"))


def ask(tx: Tx, caller: Caller, form: AskForm) -> AskView:
    """Put a question to a seat (`ask`) or to whoever owns a path (`need`)."""
    check_room(tx, caller)
    need = form.need and clean_path(form.need)
    asked, route = _owner(tx, caller.handle, need) if need else (bare_name(form.ask or ""), None)
    source = form.thread or _thread_of_run(caller)
    thread, thread_url = _rooted(tx, caller, source) if source else (None, None)
    given = items.find(tx, caller, form.item) if form.item else None
    known = given if isinstance(given, Item) else None
    depth = hops.admit(tx, caller.handle, asked, known, thread)

    private = bool(known and known.private) or bool(thread and _is_private(tx, caller, thread))
    superseded = form.supersedes and notes.to_supersede(
        tx, caller, form.supersedes, by_a_person=tx.chart.is_person(asked), in_private=private
    )
    title = form.title or records.question_of(form.decision, form.body)
    escalation = None
    if asked == HUMAN:
        escalation = escalation_for(tx, caller.handle, need, title, private=private, titled=bool(form.title))
    if form.item:
        item = items.adopted(tx, caller, form.item)
    else:
        item = escalation or items.create(tx, title, caller.handle, "ask", private=private)
    made = Ask(
        item=item,
        escalation=escalation,
        asker=caller.handle,
        asked=asked,
        created_at=tx.now,
        blocking=bool(need or form.blocking),
        private=private,
        run=caller.run,
        body=form.body,
        decision=form.decision and _with_ids(tx, caller, form.decision),
        need=need,
        route=route,
        thread=thread,
        thread_url=thread_url,
        depth=depth,
        supersedes=superseded or None,
        remind_every=form.remind_every or tx.chart.file.remind_every,
    )
    if caller.seat.is_person:
        hops.person_acted(tx, item, thread.place if thread else None)
    file(tx, made)
    return view(tx, made)


def ask_once(tx: Tx, caller: Caller, form: AskForm) -> AskView:
    """Put a question to a seat (`ask`) or to whoever owns a path (`need`)."""
    # A model has no idempotency key to send, so while an ask is open the same request means that ask.
    key = "open\t" + sha256(f"{caller.run}\n{form.model_dump_json()}".encode()).hexdigest()
    earlier = tx.scalar(_MADE, seat=caller.handle, key=key)
    found = records.named(tx, caller, earlier) if earlier else None
    while found and found.replaced_by:
        found = records.load(tx, found.replaced_by)
    if found and found.status == "open":
        return view(tx, found)
    made = ask(tx, caller, form)
    tx.put(repeats, seat=caller.handle, key=key, fingerprint="", made=made.id, created_at=tx.now)
    return made


def file(tx: Tx, made: Ask) -> None:
    made.remind_at = made.remind_every and tx.now + made.remind_every
    records.insert(tx, made)
    if made.decision and (inform := made.decision.inform):
        made.promise = Promise(made.id, made.asker, inform.surface, inform.channel, "waiting", made.run)
        place = {"surface": inform.surface, "channel": inform.channel}
        tx.add(promises, id=made.id, seat=made.asker, status="waiting", run=made.run, **place)
    if made.depth:
        hops.count(tx, made)
    events.log(tx, "escalated" if made.escalated else "asked", made.asker, made.id, made.asked)
    for item in made.items:
        show_on(tx, item, made)
    cards.show_on_web(tx, made)
    put_to_seat(tx, made)


def show_on(tx: Tx, item: Item, made: Ask) -> None:
    if item.is_new and item.origin in ("ask", "escalation"):
        record.open_issue(tx, item, made)
        return
    if item.repo:
        record.comment(tx, item, made.asker, written.asked(tx, made, item), made.id, shows=made.asked)
    record.settle(tx, item, made.id)


def escalation_for(
    tx: Tx, asker: str, unowned: str | None, title: str, *, private: bool, titled: bool
) -> Item:
    """One open escalation stands for each gap in ownership, and further asks in that gap join it."""
    gap = unowned and ownership.gap_of(tx.chart, unowned)
    if gap and not private:
        ownership.count(tx, gap)
        if joined := items.for_gap(tx, gap):
            return joined
    title = f"No owner for {gap}: {title}" if gap and not titled else title
    return items.create(tx, title, asker, "escalation", private=private, gap=gap)


def put_to_seat(tx: Tx, made: Ask) -> None:
    """A person gets the card in chat; an agent is woken."""
    if tx.chart.is_person(made.asked):
        cards.send(tx, made)
    else:
        inbox.wake(tx, made.asked, "asked", wording.wake_to_answer(tx, made), made.id)


def _owner(tx: Tx, asker: str, path: str) -> tuple[str, list[str] | None]:
    try:
        chain = chain_to_owner(tx.chart, asker, path)
    except ErrNoOwner:
        return HUMAN, None
    except OwnerUnreachable as gap:
        if occasions.first_time(tx, "missing_edge", asker, gap.owner):
            notices.alert(tx, f"The chart is missing an edge. {gap}")
            tx.keep()
        raise Refusal("owner_unreachable", str(gap), owner=gap.owner) from None
    if chain == [asker]:
        raise Refusal(
            "own_scope", f"{path} is in your own scope. Decide it yourself, or name a seat in `ask`."
        )
    return chain[-1], chain


def _thread_of_run(caller: Caller) -> Thread | None:
    """So that what a run asks about a private conversation stays private."""
    place = caller.spawn.thread if caller.spawn else None
    if place is None or place.surface == GITHUB:
        return None
    return Thread.model_construct(surface=place.surface, channel=place.channel, id=place.thread or "")


def _is_private(tx: Tx, caller: Caller, thread: Thread) -> bool:
    """A channel that Sayso knows nothing about is taken to be private."""
    if thread.channel in tx.chart.channels:
        return False
    followed = follows.followed(tx, caller.handle, thread.place)
    return followed is None or followed.private


def _rooted(tx: Tx, caller: Caller, thread: Thread) -> tuple[Thread, str | None]:
    """The thread by its first message, and a link to it."""
    if followed := follows.followed(tx, caller.handle, thread.place):
        return thread, followed.url
    if thread.surface != WEB and thread.channel not in tx.chart.channels:
        return thread, None
    bot = tx.chart.voice(caller.handle, thread.surface) or SHARED

    async def look(services: Services) -> Receipt | None:
        try:
            return await asyncio.wait_for(
                services.surfaces[thread.surface].root_of(bot, thread.place), _LOOK_SECONDS
            )
        except Hopeless as missing:
            raise Invalid([Fault(("thread", "id"), f"There is no such message. {missing}")]) from None
        except (Setback, TimeoutError):
            return None  # An outage must not stop an ask. The root is found again as the card is posted.

    on_web = thread.surface == WEB and web.root_of(tx, thread.channel, thread.id)
    root = web.receipt(tx, web.one(tx, on_web)) if on_web else caller.learn("root", look)
    return (thread.model_copy(update={"id": root.id}), root.url) if root else (thread, None)


def _with_ids(tx: Tx, caller: Caller, decision: Decision) -> Decision:
    """A cited task is stored by its id, however it was named."""
    if not decision.evidence:
        return decision
    evidence = [
        cited.model_copy(
            update={
                "ref": items.adopted(tx, caller, cited.ref).ref if cited.kind == "task" else cited.ref.strip()
            }
        )
        for cited in decision.evidence
    ]
    return decision.model_copy(update={"evidence": evidence})
