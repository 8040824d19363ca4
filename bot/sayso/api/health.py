"""The routes that need no token: liveness, readiness and metrics."""

from collections.abc import Callable
from contextlib import suppress

from fastapi import FastAPI, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Gauge, ProcessCollector, generate_latest

from sayso_core import facts, health
from sayso_core.health import Figure
from sayso_core.refusals import Unavailable
from sayso_core.storage.store import Store

Troubles = Callable[[], dict[str, str | None]]


def install(app: FastAPI, store: Store, troubles: Troubles, remarks: Troubles) -> None:
    @app.get("/healthz")
    async def healthz() -> dict[str, str]:
        """The process is up."""
        return {"status": "ok"}

    @app.get("/readyz", responses={503: {"description": "Not ready"}})
    async def readyz(only: str = "") -> Response:
        """503 unless the database answers and, without `only=database`, this replica's bots are up."""
        await store.run(lambda tx: facts.recall(tx, "installation"))
        connected = {bot: trouble or "connected" for bot, trouble in troubles().items()}
        ready = only == "database" or not any(troubles().values())
        return JSONResponse({"ready": ready, "connections": connected, **remarks()}, 200 if ready else 503)

    @app.get("/metrics", response_class=PlainTextResponse)
    async def metrics() -> Response:
        """Prometheus gauges."""
        bots: dict[str, float] = {bot: trouble is None for bot, trouble in troubles().items()}
        stored = []
        with suppress(Unavailable):
            stored = await store.run(health.figures)
        registry = CollectorRegistry()
        for each in (
            Figure("database_up", "Whether the database answers.", {"": bool(stored)}),
            Figure("bot_connected", "For each bot that this replica holds.", bots, "bot"),
            *stored,
        ):
            gauge = Gauge(
                f"sayso_{each.name}", each.meaning, [each.label] if each.label else [], registry=registry
            )
            for label, value in each.values.items():
                (gauge.labels(label) if each.label else gauge).set(value)
        ProcessCollector(registry=registry)
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
