"""Posts each unit's standup in its channel, once for each day that it is due."""

from collections import Counter
from collections.abc import Iterator

from sayso_core import occasions, outbox
from sayso_core.callers import Caller
from sayso_core.chart import WEB
from sayso_core.chart.resolved import Unit
from sayso_core.chat import web
from sayso_core.ports import Place
from sayso_core.reports.lines import in_chat
from sayso_core.reports.standup import Standup, StandupForm, standup
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Post

_MAX_PAGES = 5
LATE_SECONDS = 4 * 3600  # After a longer outage, the next standup is more use than this one.


def post_due(tx: Tx) -> None:
    sharing: Counter[str] = Counter()
    for unit in tx.chart.units:
        if (schedule := unit.entry.standup) and (channel := unit.channel):
            sharing[channel] += 1  # Not by its name, or renaming a unit would post its standup again.
            latest, before = schedule.last_two(tx.now)
            occasion = ("standup", channel, sharing[channel], latest.date().isoformat())
            is_due = tx.now - latest.timestamp() <= LATE_SECONDS
            if is_due and occasions.first_time(tx, *occasion, dated=tx.now):
                for page in _pages(tx, unit, tx.now - before.timestamp()):
                    _post(tx, channel, page)


def _pages(tx: Tx, unit: Unit, seconds: float) -> Iterator[Standup]:
    cursor = None
    for number in range(1, _MAX_PAGES + 1):
        form = StandupForm(unit=unit.entry.name, since=f"{seconds:.0f}s", limit=15, cursor=cursor)
        made = standup(tx, Caller.onlooker(), form)
        made.message += (
            "\nFor the other seats, run: sayso standup" if made.next and number == _MAX_PAGES else ""
        )
        yield made
        if (cursor := made.next) is None:
            return


def _post(tx: Tx, channel: str, made: Standup) -> None:
    web.append(tx, None, Place(WEB, channel), "notice", made.message)
    seats = [handle for handle, seat in tx.chart.seats.items() if seat.channel == channel]
    for service in tx.chart.chat_services:
        # The bot of a seat whose channel this is will be in it. The shared one may not be.
        voices = (bot for handle in seats if (bot := tx.chart.bot(handle, service)))
        if bot := next(voices, None) or tx.chart.shared_bot(service):
            place = Place(service, channel)
            task = Post(bot=bot, place=place, seat=None, purpose="notice", message=in_chat(made))
            outbox.add(tx, task, lane=f"standup/{place}")
