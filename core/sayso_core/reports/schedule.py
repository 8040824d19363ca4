"""Posts each unit's standup in its channel, once for each day that it is due."""

from sayso_core import occasions, outbox
from sayso_core.callers import Caller
from sayso_core.chart import WEB
from sayso_core.chart.resolved import Unit
from sayso_core.chat import web
from sayso_core.ports import Place
from sayso_core.reports.lines import in_chat
from sayso_core.reports.standup import StandupForm, standup
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Post

LATE_SECONDS = 4 * 3600  # After a longer outage, the next standup is more use than this one.


def post_due(tx: Tx) -> None:
    for unit in tx.chart.units:
        if (schedule := unit.entry.standup) and unit.channel:
            latest, before = schedule.last_two(tx.now)
            occasion = ("standup", unit.entry.name, unit.channel, latest.date().isoformat())
            is_due = tx.now - latest.timestamp() <= LATE_SECONDS
            if is_due and occasions.first_time(tx, *occasion, dated=tx.now):
                _post(tx, unit, unit.channel, tx.now - before.timestamp())


def _post(tx: Tx, unit: Unit, channel: str, seconds: float) -> None:
    made = standup(tx, Caller.onlooker(), StandupForm(unit=unit.entry.name, since=f"{seconds:.0f}s"))
    made.message += "\nFor the other seats, run: sayso standup" if made.next else ""
    web.append(tx, None, Place(WEB, channel), "notice", made.message)
    for service in tx.chart.chat_services:
        # A bot that speaks for one of the unit's seats is in its channel. The shared one may not be.
        voices = (bot for handle in unit.handles if (bot := tx.chart.bot(handle, service)))
        if bot := next(voices, None) or tx.chart.shared_bot(service):
            place = Place(service, channel)
            outbox.add(tx, Post(bot=bot, place=place, seat=None, purpose="notice", message=in_chat(made)))
