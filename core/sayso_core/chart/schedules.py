"""When a unit's standup is due."""

import re
from datetime import datetime, time, timedelta
from functools import cache
from typing import Annotated, Literal, get_args
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator, Field

from sayso_core.chart.entries import Entry
from sayso_core.refusals import quoted, suggest

Day = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_DAYS = get_args(Day)
_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def _time_of_day(written: str) -> str:
    if not (found := re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", written.strip())):
        raise ValueError("Give the time on a 24-hour clock, such as 09:30.")
    return f"{found[1]:0>2}:{found[2]}"


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones())}


def _zone(written: str) -> str:
    if (name := _zones().get(written.strip().lower())) is None:
        remedy = suggest(written.lower(), _zones()) if "/" in written else ""
        raise ValueError(
            f"{quoted(written)} is no time zone. Give one such as Europe/Lisbon or UTC. {remedy}".strip()
        )
    return name


def _day(written: object) -> object:
    name = str(written).strip().lower()
    return name[:3] if name in _NAMES else name


class Schedule(Entry):
    at: Annotated[str, AfterValidator(_time_of_day)]
    time_zone: Annotated[str, AfterValidator(_zone)]
    days: list[Annotated[Day, BeforeValidator(_day)]] = Field(list(_DAYS[:5]), min_length=1)

    def last_two(self, now: float) -> tuple[datetime, datetime]:
        """When it was last due, and the time before that. A time that the clocks skip comes an hour late."""
        zone = ZoneInfo(self.time_zone)
        today = datetime.fromtimestamp(now, zone).date()
        days = (day for back in range(16) if _DAYS[(day := today - timedelta(back)).weekday()] in self.days)
        times = (datetime.combine(day, time.fromisoformat(self.at), zone) for day in days)
        past = (each for each in times if each.timestamp() <= now)
        return next(past), next(past)
