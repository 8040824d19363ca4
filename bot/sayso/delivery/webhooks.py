"""Outbox work for a seat's webhook: each wake, signed to the Standard Webhooks convention."""

import json
from datetime import UTC, datetime

from standardwebhooks import Webhook

from sayso.delivery.errand import Errand
from sayso_core import inbox
from sayso_core.ports import Blocked, Hopeless, Setback
from sayso_core.tasks import Push

_QUIET_ATTEMPTS = 8  # About three minutes. Then the maintainers are told.
_MOST_ATTEMPTS = 900  # About three days.


async def carry_out(errand: Errand, task: Push) -> None:
    """An unsure send is simply repeated: the receiver knows a repeat by its `webhook-id`."""
    installation = errand.store.installation
    seat = installation.chart.seats.get(task.seat)
    wake = await errand.run(lambda tx: inbox.if_unread(tx, task.seat, task.wake_id))
    if wake and seat and seat.webhook:
        data = wake.model_dump(mode="json")
        body = json.dumps({"type": f"wake.{wake.kind}", "timestamp": data["at"], "data": data})
        message_id, now = f"{installation.id}-{wake.id}", datetime.now(UTC)
        headers = {
            "content-type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Webhook(seat.webhook.secret.get_secret_value()).sign(message_id, now, body),
        }
        try:
            await errand.services.push(seat.webhook.url.get_secret_value(), headers, body.encode())
        except Setback as setback:
            attempts = errand.job.attempts
            if isinstance(setback, Hopeless) or attempts < _QUIET_ATTEMPTS:
                raise
            kind = Blocked if attempts < _MOST_ATTEMPTS else Hopeless
            raise kind(f"{setback} The wakes are still in its inbox.", setback.retry_after) from None
    await errand.finish()
