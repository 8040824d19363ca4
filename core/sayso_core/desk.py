"""The one way in: a seat calls an operation.

The desk identifies the seat, applies its rate limit and idempotency key, checks the input, runs the operation
in a transaction, and holds the reply if the operation asks to wait.
"""

import asyncio
import json
import math
import re
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, TypeVar

from sqlalchemy import bindparam, select

from sayso_core import runs
from sayso_core.callers import Caller, MustLearn, Spawn, Watch
from sayso_core.chart import Seat
from sayso_core.inputs import MAX_FAULTS, Loose, merged, read
from sayso_core.operations import F, Operation, R
from sayso_core.ports import Services
from sayso_core.refusals import Fault, Invalid, RateLimited, Refusal
from sayso_core.storage.store import Store
from sayso_core.storage.tables import repeats
from sayso_core.storage.transaction import Tx

T = TypeVar("T")
_LABEL = re.compile(r"[ -~]{1,255}")
_REPEAT = select(repeats).where(repeats.c.seat == bindparam("seat"), repeats.c.key == bindparam("key"))


@dataclass(slots=True)
class Call:
    """One call, as its entry point saw it. `identify` refuses if it finds no seat, and may set `spawn`."""

    identify: Callable[[Tx], Seat]
    via: str
    run: str | None = None
    key: str | None = None
    same_for: float = 0  # Instead of a key: for this long, the same request is a repeat.
    counted: bool = False
    spawn: Spawn | None = None
    seat: str = ""  # Once it has been identified.
    learned: dict[Hashable, Any] = field(default_factory=dict)


class Desk:
    def __init__(self, store: Store, services: Services) -> None:
        self.store = store
        self._services = services
        self._allowances: dict[str, tuple[float, float]] = {}

    async def call(self, operation: Operation[F, R], call: Call, raw: Mapping[str, object]) -> R:
        reply, watch = await self._attend(
            call, lambda tx, caller: self._run(tx, caller, operation, call, raw)
        )
        if watch is None:
            return reply
        loop, signals = asyncio.get_running_loop(), self.store.installation.signals
        deadline = loop.time() + watch.seconds
        while watch:
            expired = False
            try:
                async with asyncio.timeout_at(deadline):
                    news: R | None = await watch.waiter
                if news is not None:
                    return news
            except TimeoutError:
                expired = True
            reply, watch = await self._attend(call, watch.again)
            if watch and (expired or signals.closed):
                watch.waiter.cancel()
                break
        return reply

    def perform(self, tx: Tx, caller: Caller, operation: Operation[F, R], raw: Mapping[str, object]) -> R:
        """For an entry point with a transaction of its own, such as one that marks a message as heard."""
        return self._run(tx, caller, operation, Call(lambda tx: caller.seat, caller.via), raw)

    async def _attend(self, call: Call, work: Callable[[Tx, Caller], R]) -> tuple[R, Watch | None]:
        waiter: asyncio.Future[object] = asyncio.get_running_loop().create_future()

        def attend(tx: Tx) -> tuple[R, Watch | None]:
            caller = Caller(call.identify(tx), call.via, call.run, call.learned, waiter, spawn=call.spawn)
            call.seat = caller.handle
            return work(tx, caller), caller.watch

        return await self.run(attend, call.learned)

    async def run(self, work: Callable[[Tx], T], learned: dict[Hashable, Any]) -> T:
        """Runs the work again for each outside fact that its callers, sharing `learned`, turn out to need."""
        while True:
            try:
                return await self.store.run(work)
            except MustLearn as need:
                learned[need.key] = await need.fetch(self._services)

    def _run(
        self, tx: Tx, caller: Caller, operation: Operation[F, R], call: Call, raw: Mapping[str, object]
    ) -> R:
        if operation.writes and operation.is_limited and not call.counted:
            self._count_write(tx, caller.handle)
            call.counted = True
        _check_labels(call)
        form, faults = read(operation.form, raw)
        key = call.key if operation.writes and operation.is_limited else None
        key = f"same\t{call.run}\t{_fingerprint(operation, raw)}" if call.same_for else key
        repeat = tx.one(_REPEAT, seat=caller.handle, key=key) if key else None
        if repeat and call.same_for and repeat.created_at < tx.now - call.same_for:
            repeat = None
        if repeat and repeat.fingerprint != _fingerprint(operation, raw):
            raise Refusal(
                "idempotency_conflict", "That Idempotency-Key was used for another request. Use a new one."
            )
        if operation.check and not repeat:
            faults = merged(faults, list(operation.check(tx, caller, Loose(raw))))
        if form is None or faults:
            raise Invalid(faults[:MAX_FAULTS])
        runs.heard_from(tx, caller)
        if repeat and operation.replay:
            return operation.replay(tx, caller, form, repeat.made)
        reply = operation.run(tx, caller, form)
        if key and not repeat:
            made = {
                "fingerprint": _fingerprint(operation, raw),
                "made": str(getattr(reply, "id", None) or ""),
            }
            tx.put(repeats, seat=caller.handle, key=key, created_at=tx.now, **made)
        return reply

    def _count_write(self, tx: Tx, seat: str) -> None:
        """A token bucket that holds one minute's allowance."""
        limit = tx.chart.limits.writes_per_minute
        left, then = self._allowances.get(seat, (limit, tx.now))
        left = min(limit, left + max(tx.now - then, 0) * limit / 60)
        if left < 1:
            wait = math.ceil((1 - left) * 60 / limit)
            raise RateLimited(f"{seat} is past limits.writes_per_minute ({limit}).", wait)
        self._allowances[seat] = (left - 1, tx.now)


def _check_labels(call: Call) -> None:
    for name, label in (("Sayso-Run", call.run), ("Idempotency-Key", call.key)):
        if label is not None and not _LABEL.fullmatch(label):
            raise Invalid([Fault((name,), "Must be 1 to 255 printable ASCII characters.")])


def _fingerprint(operation: Operation[F, R], raw: Mapping[str, object]) -> str:
    """How long to wait is no part of what is asked for."""
    request = {name: value for name, value in raw.items() if name != "wait"}
    return sha256(json.dumps([operation.name, request], sort_keys=True, default=repr).encode()).hexdigest()
