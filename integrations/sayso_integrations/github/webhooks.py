"""Checks a webhook's signature. Its payload is never read: it only says that polling is worth doing now."""

import hmac

from sayso_core.chart import Chart
from sayso_core.refusals import Forbidden

PATH = "/github/webhook"


def verify(chart: Chart, body: bytes, signature: str) -> None:
    secret = chart.file.github.webhook_secret if chart.file.github else None
    if not secret:
        raise Forbidden("Webhooks are off. To turn them on, set github.webhook_secret in the chart.")
    expected = "sha256=" + hmac.new(secret.get_secret_value().encode(), body, "sha256").hexdigest()
    if not hmac.compare_digest(signature.encode(), expected.encode()):
        raise Forbidden("The signature does not match. Give the webhook the chart's github.webhook_secret.")
