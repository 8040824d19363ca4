"""The routes that services call: Mattermost with presses and dialogs, and GitHub with webhooks."""

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from sayso.api.problems import read_body
from sayso.ears import BotEars
from sayso.polling import Poller
from sayso_core.desk import Desk
from sayso_integrations.github import webhooks
from sayso_integrations.mattermost import callbacks
from sayso_integrations.mattermost.team import NAME, Team


def install(app: FastAPI, desk: Desk, team: Team, poller: Poller) -> None:
    @app.post(callbacks.PATH, include_in_schema=False)
    async def callback(request: Request) -> JSONResponse:
        body = bytes(await read_body(request))
        return JSONResponse(await callbacks.handle(team, body, lambda bot: BotEars(desk, NAME, bot)))

    @app.post(webhooks.PATH, include_in_schema=False)
    async def webhook(request: Request) -> JSONResponse:
        signature = request.headers.get("x-hub-signature-256", "")
        webhooks.verify(desk.store.installation.chart, bytes(await read_body(request)), signature)
        await poller.hurry()
        return JSONResponse({})
