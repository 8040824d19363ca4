"""Seat tokens, sign-in links and browser sessions. Only their hashes are stored."""

import secrets
from hashlib import sha256
from typing import Literal

from sqlalchemy import bindparam, select

from sayso_core import events, notices
from sayso_core.callers import Spawn
from sayso_core.chart import Seat
from sayso_core.inputs import bare_name
from sayso_core.refusals import Forbidden, NotFound, Unauthenticated
from sayso_core.spawning import records as spawned
from sayso_core.storage.tables import tokens
from sayso_core.storage.transaction import Tx

Kind = Literal["token", "link", "session"]
LINK_SECONDS = 15 * 60
SESSION_SECONDS = 30 * 86400

_FIND = select(tokens).where(tokens.c.hash == bindparam("hash"))
_SPEND = tokens.delete().where(tokens.c.hash == bindparam("hash"))
_REVOKE = tokens.delete().where(tokens.c.seat == bindparam("seat"))
_OF_RUN = tokens.delete().where(tokens.c.run_id == bindparam("run"))
_HOW = "For a link, write `login` to a bot in chat, or run `sayso login SEAT` on the server's machine."
_REFUSALS = {
    "token": "Send a seat's token as `Authorization: Bearer <token>`. "
    "The operator makes one with `sayso token SEAT`.",
    "link": "This sign-in link was already used, or has expired. " + _HOW,
    "session": "You are not signed in. " + _HOW,
}


def make_token(tx: Tx, handle: str) -> str:
    return _announced(tx, _seat(tx, handle), "token", None, "An API token")


def make_link(tx: Tx, handle: str) -> str:
    seat = _seat(tx, handle)
    if not seat.is_person:
        raise Forbidden(
            f"{seat.handle} is an agent, and only people sign in. Use `sayso token {seat.handle}`."
        )
    secret = _announced(tx, seat, "link", LINK_SECONDS, "A sign-in link")
    return f"{tx.installation.url}/login/{secret}"


def link_for_chat(tx: Tx, seat: Seat) -> str:
    """A chat service may fetch a link for its preview, so this one leads to a button."""
    events.log(tx, "link_made", seat.handle)
    return f"{tx.installation.url}/welcome/{_mint(tx, seat, 'link', LINK_SECONDS)}"


def sign_in(tx: Tx, link_secret: str) -> str:
    """Spends a sign-in link and returns a session's secret."""
    seat = holder(tx, "link", link_secret)
    if not spend(tx, link_secret):
        raise Unauthenticated(_REFUSALS["link"])
    return _mint(tx, seat, "session", SESSION_SECONDS)


def spend(tx: Tx, secret: str) -> bool:
    tx.memo.clear()
    return bool(tx.change(_SPEND, hash=_hash(secret)))


def revoke(tx: Tx, handle: str) -> int:
    """Ends a seat's tokens, links and sessions, even if the chart has dropped the seat."""
    tx.memo.clear()
    ended = tx.change(_REVOKE, seat=bare_name(handle))
    if not ended:
        _seat(tx, handle)
    events.log(tx, "tokens_revoked", bare_name(handle))
    return ended


def for_run(tx: Tx, seat: Seat, run_id: int) -> str:
    end_for_run(tx, run_id)
    return _mint(tx, seat, "token", None, run_id)


def end_for_run(tx: Tx, run_id: int) -> None:
    tx.memo.clear()
    tx.change(_OF_RUN, run=run_id)


def spawn_of(tx: Tx, secret: str) -> Spawn | None:
    """After `holder`."""
    if (run_id := tx.memo["token", secret].run_id) is None:
        return None
    run = spawned.run(tx, run_id)
    if run.lease_until <= tx.now:
        raise Unauthenticated(f"This token ended with {run.ref}.")
    piece = spawned.piece(tx, run.piece_id)
    return Spawn(run_id, piece.name, tuple(run.behind.split()), piece.audience)


def holder(tx: Tx, kind: Kind, secret: str) -> Seat:
    if ("token", secret) not in tx.memo:
        tx.memo["token", secret] = tx.one(_FIND, hash=_hash(secret))
    row = tx.memo["token", secret]
    if row is None or row.kind != kind or (row.expires_at is not None and row.expires_at <= tx.now):
        raise Unauthenticated(_REFUSALS[kind])
    seat = tx.chart.seats.get(row.seat)
    # An agent's token must not come to speak for a person who is later given its handle.
    if seat is None or seat.is_person != row.for_person:
        raise Unauthenticated(f"The seat {row.seat} has left the chart or changed kind. Ask the operator.")
    return seat


def _seat(tx: Tx, handle: str) -> Seat:
    if (seat := tx.chart.seats.get(bare_name(handle))) is None:
        raise NotFound(tx.chart.no_such_seat(handle))
    return seat


def _announced(tx: Tx, seat: Seat, kind: Kind, lifetime: float | None, what: str) -> str:
    events.log(tx, f"{kind}_made", seat.handle)
    if seat.is_person:
        remedy = f"If you did not ask for it, have the operator run: sayso token {seat.handle} --revoke"
        notices.tell(tx, seat.handle, f"{what} was made in your name. {remedy}")
    return _mint(tx, seat, kind, lifetime)


def _mint(tx: Tx, seat: Seat, kind: Kind, lifetime: float | None, run_id: int | None = None) -> str:
    secret = f"sayso_{secrets.token_hex(24)}"
    tx.put(
        tokens,
        hash=_hash(secret),
        seat=seat.handle,
        kind=kind,
        for_person=seat.is_person,
        created_at=tx.now,
        run_id=run_id,
        expires_at=lifetime and tx.now + lifetime,
    )
    return secret


def _hash(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
