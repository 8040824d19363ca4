"""`sayso setup` and `sayso doctor`: getting each bot onto its service, and finding out what is wrong."""

import asyncio
import json
import os
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path

from dotenv import set_key

from sayso.network import network
from sayso_core.chart import SHARED, Chart, FaultyChart, load_chart
from sayso_core.chart.checks import advice
from sayso_core.chart.loading import env_file, exposure
from sayso_core.ports import Blocked, Finding, Setback
from sayso_core.storage.transaction import Installation
from sayso_integrations.github import setup as github
from sayso_integrations.mattermost import setup as mattermost
from sayso_integrations.mattermost.team import Team
from sayso_integrations.slack import setup as slack
from sayso_integrations.slack.workspace import Workspace

BotCheck = Callable[[str, list[str]], AsyncIterator[Finding]]
AccountCheck = Callable[[str, str], Awaitable[str | None]]
_SHARED_SLACK = "slack:\n  bot_token: ${SLACK_BOT_TOKEN}\n  app_token: ${SLACK_APP_TOKEN}"
_SHARED_MATTERMOST = (
    "mattermost:\n  url: https://chat.example.com\n  team: shop\n  bot_token: ${MATTERMOST_BOT_TOKEN}"
)


async def set_up_slack(path: Path) -> AsyncIterator[str]:
    chart, written = (
        load_chart(path, tolerate_unset=True),
        load_chart(path, tolerate_unset=True, raw_tokens=True),
    )
    bots, folder = chart.bots_on("slack"), path.parent / "slack-manifests"
    if not bots:
        yield f"The chart has no Slack bot yet. Add one that every seat can share:\n\n{_SHARED_SLACK}\n"
    folder.mkdir(exist_ok=True)
    for bot in bots or [SHARED]:
        manifest = slack.manifest(bot, None if bot == SHARED else chart.seats[bot].summary)
        (file := folder / f"{bot}.json").write_text(json.dumps(manifest, indent=2) + "\n")
        bot_token, app_token = (
            _variable(written, bot, "slack", key) if bots else f"SLACK_{key.upper()}"
            for key in ("bot_token", "app_token")
        )
        channels = (
            ", ".join(f"#{name}" for name in _channels(chart, bot, "slack"))
            or "any channel that it should hear"
        )
        yield (
            f"The {bot} bot\n"
            f"  1. At https://api.slack.com/apps choose Create New App > From a manifest, and paste {file}\n"
            "  2. Basic Information > App-Level Tokens > Generate, with the scope connections:write.\n"
            f"     Put that token (xapp-...) in {_home_of(app_token, path)}\n"
            "  3. Install App > Install to Workspace.\n"
            f"     Put that token (xoxb-...) in {_home_of(bot_token, path)}\n"
            f"  4. In {channels}, type: /invite @{manifest['features']['bot_user']['display_name']}\n"
        )
    if ready := [bot for bot in bots if _is_set(chart, bot, "slack")]:
        async with network() as (session, _):
            people = await slack.people(Workspace(_offline(chart), session), ready[0])
        for line in _accounts(chart, "slack", people):
            yield line
    else:
        yield "Once a token is in place, run this again to find people's member IDs."
    yield "Then check it all with: sayso doctor"


async def set_up_mattermost(path: Path, admin_token: Callable[[], str]) -> AsyncIterator[str]:
    chart, written = (
        load_chart(path, tolerate_unset=True),
        load_chart(path, tolerate_unset=True, raw_tokens=True),
    )
    if not _is_located(chart) or not chart.bots_on("mattermost"):
        raise Blocked(
            f"First say where Mattermost is, and name a bot's token, in {path}:\n\n{_SHARED_MATTERMOST}"
        )
    async with network() as (_, transport):
        admin = mattermost.Admin(Team(_offline(chart), transport), admin_token())
        await admin.check()
        for bot in chart.bots_on("mattermost"):
            token, variable = (
                _token(chart, bot, "mattermost"),
                _variable(written, bot, "mattermost", "bot_token"),
            )
            user = await admin.holder_of(bot, token) if _is_set(chart, bot, "mattermost") else None
            news = "its token works"
            if user is None:
                if variable is None or os.environ.get(variable):
                    where = f"${variable} in the environment" if variable else "the chart"
                    raise Blocked(
                        f"The {bot} bot's token in {where} does not work. Use an unset ${{VARIABLE}}."
                    )
                user = await admin.bot_user(bot)
                _store(env_file(path), variable, await admin.new_token(user))
                news = f"its new token is {variable} in {env_file(path)}"
            await admin.join(user, channels := _channels(chart, bot, "mattermost"))
            joined = "".join(f", in #{name}" for name in channels)
            yield f"The {bot} bot is @{user['username']}{joined}; {news}."
        for line in _accounts(chart, "mattermost", await admin.people()):
            yield line
    yield "The admin token was not stored. Now check it all with: sayso doctor"


async def examine(path: Path) -> AsyncIterator[Finding]:
    chart = load_chart(path, tolerate_unset=True)
    try:
        load_chart(path)
        yield Finding(True, f"{path} is valid.")
    except FaultyChart as unset:
        for fault in unset.faults:
            yield Finding(False, str(fault))
    for note in (*advice(chart), *exposure(path)):
        yield Finding(False, note)
    async with network() as (session, transport):
        workspace, team = Workspace(_offline(chart), session), Team(_offline(chart), transport)
        checks = {"slack": (partial(slack.check_bot, workspace), partial(slack.check_account, workspace))}
        if _is_located(chart):
            checks["mattermost"] = (
                partial(mattermost.check_bot, team),
                partial(mattermost.check_account, team),
            )
        for service, (check_bot, check_account) in checks.items():
            async for finding in _examine_service(chart, service, check_bot, check_account):
                yield Finding(finding.ok, f"{service.capitalize()}: {finding.text}")
    if chart.file.github:
        async for finding in github.check(_offline(chart)):
            yield Finding(finding.ok, f"GitHub: {finding.text}")
    for handle, seat in chart.seats.items():
        if seat.is_person and chart.chat_services and not any(map(seat.account, chart.chat_services)):
            fix = f"`sayso setup {chart.chat_services[0]}` finds it; add it under their `accounts`."
            yield Finding(False, f"{handle} has no chat account, so gets cards only on the web page. {fix}")


async def _examine_service(
    chart: Chart, service: str, check_bot: BotCheck, check_account: AccountCheck
) -> AsyncIterator[Finding]:
    turns, working = asyncio.Semaphore(8), []

    async def examine_bot(bot: str) -> list[Finding]:
        found = []
        async with turns:
            try:
                async for finding in check_bot(bot, _channels(chart, bot, service)):
                    found.append(finding)
                working.append(bot)
            except Setback as setback:
                found.append(Finding(False, str(setback)))
        return found

    bots = [bot for bot in chart.bots_on(service) if _is_set(chart, bot, service)]
    for findings in await asyncio.gather(*map(examine_bot, bots)):
        for finding in findings:
            yield finding
    for handle, seat in chart.seats.items():
        if working and (account := seat.account(service)):
            try:
                fault = await check_account(working[0], account)
                fix = f"{fault}. `sayso setup {service}` lists the accounts." if fault else "exists."
                yield Finding(not fault, f"The account of {handle}, {account}, {fix}")
            except Setback as setback:
                yield Finding(False, f"The account of {handle}, {account}, cannot be checked. {setback}")


def _offline(chart: Chart) -> Installation:
    return Installation("", "", "", chart)


def _is_located(chart: Chart) -> bool:
    section = chart.file.mattermost
    return section is not None and "${" not in section.url + section.team


def _channels(chart: Chart, bot: str, service: str) -> list[str]:
    """The shared bot also carries the cards of seats, and the standups of units, that have no bot there."""
    seats = [seat for seat in chart.seats.values() if (chart.bot(seat.handle, service) or SHARED) == bot]
    voiced = {seat.channel for seat in chart.seats.values() if chart.bot(seat.handle, service)}
    standups = [unit.channel for unit in chart.units if unit.entry.standup and unit.channel not in voiced]
    found = [*(seat.channel for seat in seats), *(standups if bot == SHARED else ())]
    return list(dict.fromkeys(filter(None, found)))


def _token(chart: Chart, bot: str, service: str, key: str = "bot_token") -> str:
    secret = getattr(chart.bot_entry(bot, service), key, None)
    return secret.get_secret_value() if secret else ""


def _is_set(chart: Chart, bot: str, service: str) -> bool:
    return "${" not in _token(chart, bot, service)


def _variable(written: Chart, bot: str, service: str, key: str) -> str | None:
    found = re.fullmatch(r"\$\{(\w+)\}", _token(written, bot, service, key))
    return found[1] if found else None


def _home_of(variable: str | None, path: Path) -> str:
    return f"{env_file(path)} as {variable}=..." if variable else "the chart, best as a ${VARIABLE}"


def _store(env: Path, name: str, value: str) -> None:
    env.touch(mode=0o600)
    env.chmod(0o600)
    set_key(env, name, value, quote_mode="never")


def _accounts(chart: Chart, service: str, people: list[tuple[str, str]]) -> list[str]:
    """For each person without a known account, the likeliest ones. Choosing is left to the operator."""
    lines, known = [], {account for account, _ in people}
    for handle, seat in chart.seats.items():
        if seat.is_person and seat.account(service) not in known:
            likely = sorted(people, key=partial(_distance, handle))[:10]
            lines.append(f"{handle} needs `accounts: {{{service}: ...}}` in the chart. Is it one of these?")
            lines += [f"  {account}  {names}" for account, names in likely]
    return lines


def _distance(handle: str, person: tuple[str, str]) -> float:
    return -max(SequenceMatcher(None, handle, word).ratio() for word in person[1].lower().split())
