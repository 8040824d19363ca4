"""What follows from a new chart: escalations find their owners, and maintainers hear who can answer."""

import json
from hashlib import sha256
from urllib.parse import urlsplit

from sayso_core import escalations, events, facts, notices, occasions
from sayso_core.areas import handoffs
from sayso_core.asks import reading
from sayso_core.chart import Chart
from sayso_core.storage.transaction import Tx
from sayso_core.teams import bindings


def take_up(tx: Tx) -> None:
    """Compares the chart with the last one in force, whether the server ran in between or not."""
    escalations.send_to_new_owners(tx)
    handoffs.follow_the_chart(tx)
    bindings.announce_the_gone(tx)
    for seat in reading.note_departures(tx):
        if occasions.first_time(tx, "departed", seat, tx.now // 86400, dated=tx.now):
            fix = f"`sayso asks --asked-of {seat} --status open` lists them; answer or reassign each."
            notices.alert(tx, f"{seat} has left the chart, so its open asks fall to the maintainers. {fix}")
    now = _trust(tx.chart)
    stored = facts.recall(tx, "trust")
    before: dict[str, list[str]] = json.loads(stored) if stored else now
    facts.remember(tx, "trust", json.dumps(now))
    changes = [
        f"{name}: {', '.join(before.get(name, [])) or 'none'} → {', '.join(now.get(name, [])) or 'none'}"
        for name in sorted(before | now)
        if before.get(name) != now.get(name)
    ]
    if changes:
        events.log(tx, "trust_changed", None, None, "\n".join(changes))
        # Someone who has just been dropped as a maintainer has the most reason to hear of it.
        former = [handle for handle in before["maintainers"] if tx.chart.is_person(handle)]
        more = [f"…and {len(changes) - 20} more."] if len(changes) > 20 else []
        news = "\n".join(
            ["The chart has changed who can answer, or what Sayso trusts.", *changes[:20], *more]
        )
        notices.alert(tx, news, dict.fromkeys([*former, *tx.chart.maintainers]))


def _trust(chart: Chart) -> dict[str, list[str]]:
    trust = {"maintainers": sorted(chart.maintainers)}
    if drafting := chart.file.drafting:
        trust["model that reads threads"] = list(filter(None, (drafting.model, drafting.base_url)))
    for name in chart.file.runtimes:  # Its arguments may hold a secret.
        digest = sha256(chart.runtimes[name].model_dump_json().encode()).hexdigest()[:8]
        trust[f"runtime {name}"] = [f"{chart.runtimes[name].command[0]} (settings {digest})"]
    for name, command in chart.file.shortcuts.items():
        trust[f"shortcut {name}"] = [f"command {sha256(command.encode()).hexdigest()[:8]}"]
    for handle, seat in chart.seats.items():
        if seat.work.runtime:
            trust[f"runtime of {handle}"] = [seat.work.runtime, *seat.work.fallback, seat.work.grant]
        if accounts := seat.accounts.model_dump(exclude_none=True):
            trust[f"accounts of {handle}"] = [f"{service} {name}" for service, name in accounts.items()]
        if seat.webhook:
            trust[f"webhook of {handle}"] = [urlsplit(seat.webhook.url.get_secret_value()).netloc]
        if seat.answers_via:
            trust[f"answers_via of {handle}"] = sorted(seat.answers_via)
    return trust
