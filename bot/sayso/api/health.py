"""The routes that need no token: liveness, readiness and metrics."""

from collections.abc import Callable

from fastapi import FastAPI, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Gauge, generate_latest

from sayso_core import facts, health
from sayso_core.storage.store import Store

Troubles = Callable[[], dict[str, str | None]]


def install(app: FastAPI, store: Store, troubles: Troubles, remarks: Troubles) -> None:
    @app.get("/healthz")
    async def healthz() -> dict[str, str]:
        """The process is up."""
        return {"status": "ok"}

    @app.get("/readyz")
    async def readyz() -> Response:
        """503 unless the database answers and every bot is connected."""
        await store.run(lambda tx: facts.recall(tx, "installation"))
        connected = {bot: trouble or "connected" for bot, trouble in troubles().items()}
        ready = not any(troubles().values())
        return JSONResponse({"ready": ready, "connections": connected, **remarks()}, 200 if ready else 503)

    @app.get("/metrics")
    async def metrics() -> Response:
        """Prometheus gauges."""
        registry = CollectorRegistry()
        for name, meaning, value in await store.run(health.figures):
            Gauge(f"sayso_{name}", meaning, registry=registry).set(value)
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
