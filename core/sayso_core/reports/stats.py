"""How fast asks are answered, how often the recommendation is taken, and who keeps the promises."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field
from pydantic_core import from_json
from sqlalchemy import bindparam, select

from sayso_core.asks import reading
from sayso_core.callers import Caller
from sayso_core.durations import Duration, span
from sayso_core.inputs import Form
from sayso_core.paging import Cursor, below, next_cursor
from sayso_core.promises import UNDELIVERED
from sayso_core.reports.lines import Report, counted, section
from sayso_core.storage.tables import asks, promises
from sayso_core.storage.transaction import AnyRow, Tx

PAGE = 1000
_SEATS_LISTED = 10
_LATEST = (
    select(
        *asks.c["id", "status", "created_at", "ended_at", "ended_by", "choice", "decision", "taken_back_at"]
    )
    .add_columns(promises.c.status.label("promise"), promises.c.kept_by)
    .join_from(asks, promises, promises.c.id == asks.c.id, isouter=True)
    .where(asks.c.id < bindparam("below"), asks.c.round_id.is_(None), reading.VISIBLE)
    .order_by(asks.c.id.desc())
    .limit(PAGE + 1)
)


class StatsForm(Form):
    since: Duration = Field(30 * 86400, description="Asks made this recently, such as 7d. Default 30d.")
    cursor: Cursor = None


class AnswerTime(BaseModel):
    answers: int
    median_seconds: float
    p90_seconds: float


class Stats(Report):
    """Of up to 1,000 asks, the latest first. Reviews do not count, nor do answers that were taken back."""

    asks: int
    by_status: dict[str, int]
    time_to_answer: AnswerTime | None
    time_to_answer_by_seat: dict[str, AnswerTime]
    recommended: int = Field(description="Answered decisions that had a recommendation.")
    recommendation_taken: int
    promises_kept_by_agent: int
    promises_kept_by_sayso: int
    promises_undelivered: int
    next: str | None


def stats(tx: Tx, caller: Caller, form: StatsForm) -> Stats:
    """Show the time to answer, how often the recommendation is taken, and who kept the promises."""
    latest = tx.all(_LATEST, below=below(form.cursor), **reading.viewer(tx, caller))
    recent = [row for row in latest if row.created_at >= tx.now - form.since]
    rows = recent[:PAGE]
    answers = [row for row in rows if row.status == "answered" and not row.taken_back_at]
    advised = [(row, from_json(row.decision).get("recommended")) for row in answers if row.decision]
    by_seat: dict[str, list[AnyRow]] = {}
    for row in answers:
        by_seat.setdefault(row.ended_by, []).append(row)
    kept = Counter(row.kept_by for row in answers if row.promise == "delivered")
    made = Stats(
        asks=len(rows),
        by_status=Counter("taken_back" if row.taken_back_at else row.status for row in rows),
        time_to_answer=_time(answers) if answers else None,
        time_to_answer_by_seat={seat: _time(own) for seat, own in sorted(by_seat.items())},
        recommended=sum(advice is not None for _, advice in advised),
        recommendation_taken=sum(advice is not None and row.choice == advice for row, advice in advised),
        promises_kept_by_agent=kept["agent"],
        promises_kept_by_sayso=kept["sayso"],
        promises_undelivered=sum(row.promise in UNDELIVERED for row in answers),
        next=next_cursor([row.id for row in recent], PAGE),
    )
    is_part = made.next or form.cursor
    which = (
        f"ask-{rows[-1].id} to ask-{rows[0].id}" if rows and is_part else f"in the last {span(form.since)}"
    )
    made.message = "\n".join(_sections(made, which))
    return made


def _time(answers: Sequence[AnyRow]) -> AnswerTime:
    waits = sorted(row.ended_at - row.created_at for row in answers)
    median = (waits[len(waits) // 2] + waits[(len(waits) - 1) // 2]) / 2
    return AnswerTime(
        answers=len(waits), median_seconds=median, p90_seconds=waits[math.ceil(0.9 * len(waits)) - 1]
    )


def _sections(made: Stats, which: str) -> Iterator[str]:
    ends = ", ".join(f"{n:,} {name.replace('_', ' ')}" for name, n in sorted(made.by_status.items()))
    yield section(f"{counted(made.asks, 'ask')}, {which}", [ends] if ends else [])
    if made.time_to_answer:
        busiest = sorted(made.time_to_answer_by_seat.items(), key=lambda pair: -pair[1].answers)
        yield section(
            "Time to answer",
            (
                f"{who}: median {span(time.median_seconds)}, 90% within {span(time.p90_seconds)} "
                f"({counted(time.answers, 'answer')})"
                for who, time in [("Everyone", made.time_to_answer), *busiest[:_SEATS_LISTED]]
            ),
        )
    if made.recommended:
        share = made.recommendation_taken / made.recommended
        yield section(
            "Recommendations",
            [f"Taken in {made.recommendation_taken:,} of {made.recommended:,} ({share:.0%})"],
        )
    promised = {
        "Kept by the agent": made.promises_kept_by_agent,
        "Kept by Sayso": made.promises_kept_by_sayso,
        "Not yet delivered": made.promises_undelivered,
    }
    if any(promised.values()):
        yield section("Promises", (f"{name}: {n:,}" for name, n in promised.items()))
