"""The route that Mattermost posts button presses and dialogs to."""

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from sayso.api.problems import read_body
from sayso.ears import BotEars
from sayso_core.desk import Desk
from sayso_integrations.mattermost import callbacks
from sayso_integrations.mattermost.team import NAME, Team


def install(app: FastAPI, desk: Desk, team: Team) -> None:
    @app.post(callbacks.PATH, include_in_schema=False)
    async def callback(request: Request) -> JSONResponse:
        body = bytes(await read_body(request))
        return JSONResponse(await callbacks.handle(team, body, lambda bot: BotEars(desk, NAME, bot)))
