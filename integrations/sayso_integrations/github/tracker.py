"""The tracker port, on GitHub."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from urllib.parse import quote

from sayso_core.ids import moment
from sayso_core.messages import Message
from sayso_core.ports import Blocked, Issue, Marker, Receipt, Setback
from sayso_core.storage.transaction import Installation
from sayso_integrations.github import markdown
from sayso_integrations.github.api import GitHubApi, Json

ESCALATION_LABEL = "sayso:escalation"
_MAX_ASSIGNEES = 10
_FRESH_SECONDS = 60
_LOOKUP_SECONDS = 4


class GitHubTracker:
    def __init__(self, installation: Installation) -> None:
        self._installation = installation
        self._threads = ThreadPoolExecutor(16, thread_name_prefix="github")
        self._apis: dict[tuple[str, str], GitHubApi] = {}
        self._private_until: dict[str, float] = {}

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def open_issue(
        self, repo: str, title: str, body: Message, marker: Marker, escalation: bool
    ) -> Receipt:
        api, path = await self._writer(repo, marker.seat), f"/repos/{repo}/issues"
        issue: Json = {"title": markdown.title(title), "body": markdown.render(body, self._account, marker)}
        if escalation:
            issue["labels"] = [ESCALATION_LABEL]
            accounts = [
                name for handle in self._installation.chart.maintainers if (name := self._account(handle))
            ]
            # One account that cannot be assigned is a 422, and must not cost the issue.
            assigned = await api.call(
                "POST", path, body=issue | {"assignees": accounts[:_MAX_ASSIGNEES]}, also=(422,)
            )
            if assigned.status != 422:
                return _receipt(assigned.body, "number")
        return _receipt((await api.call("POST", path, body=issue)).body, "number")

    async def find_issue(self, repo: str, marker: Marker, since: float) -> Receipt | None:
        api = self._api(marker.seat)
        login = await api.login()
        query = {
            "state": "all",
            "creator": login,
            "since": _stamp(since),
            "sort": "created",
            "direction": "asc",
        }
        return await _marked(api.pages(f"/repos/{repo}/issues", **query), login, marker, "number")

    async def comment(self, repo: str, number: int, body: Message, marker: Marker) -> Receipt:
        api = await self._writer(repo, marker.seat)
        comment = {"body": markdown.render(body, self._account, marker)}
        return _receipt(
            (await api.call("POST", f"/repos/{repo}/issues/{number}/comments", body=comment)).body, "id"
        )

    async def find_comment(self, repo: str, number: int, marker: Marker, since: float) -> Receipt | None:
        api = self._api(marker.seat)
        comments = api.pages(f"/repos/{repo}/issues/{number}/comments", since=_stamp(since))
        return await _marked(comments, await api.login(), marker, "id")

    async def set_open(self, repo: str, number: int, is_open: bool) -> None:
        api = await self._writer(repo, None)
        await api.call(
            "PATCH", f"/repos/{repo}/issues/{number}", body={"state": "open" if is_open else "closed"}
        )

    async def issue(self, repo: str, number: int) -> Issue | None:
        found = await self._look_up(f"/repos/{repo}/issues/{number}")
        return (
            None if found is None else Issue(found["title"], found["html_url"], _receipt(found, "number").at)
        )

    async def has_file(self, repo: str, path: str) -> bool:
        return await self._look_up(f"/repos/{repo}/contents/{quote(path)}") is not None

    async def _look_up(self, path: str) -> Json | None:
        """A caller is waiting, so this gives up early."""
        try:
            async with asyncio.timeout(_LOOKUP_SECONDS):
                reply = await self._api(None).call("GET", path, also=(404, 410))
        except TimeoutError:
            raise Setback("GitHub did not answer in time.") from None
        return reply.body if reply.status == 200 else None

    async def _writer(self, repo: str, seat: str | None) -> GitHubApi:
        api, github = self._api(seat), self._installation.chart.file.github
        allowed = github and github.public and github.repo.lower() == repo
        if not allowed and self._private_until.get(repo, 0) < self._installation.clock():
            if not (await api.call("GET", f"/repos/{repo}")).body["private"]:
                raise Blocked(
                    f"{repo} is public. To publish asks and answers there, set github.public: true."
                )
            self._private_until[repo] = self._installation.clock() + _FRESH_SECONDS
        return api

    def _api(self, seat: str | None) -> GitHubApi:
        chart = self._installation.chart
        if (github := chart.file.github) is None:
            raise Blocked("The chart no longer has a `github` section. Put it back.")
        own = chart.seats[seat].bots.github if seat and seat in chart.seats else None
        key = (((own and own.token) or github.token).get_secret_value(), github.api_url)
        if key not in self._apis:
            self._apis[key] = GitHubApi(*key, self._threads, self._installation.clock)
        return self._apis[key]

    def _account(self, handle: str) -> str | None:
        seat = self._installation.chart.seats.get(handle)
        return seat.account("github") if seat else None


async def _marked(listed: AsyncIterator[Json], login: str, marker: Marker, key: str) -> Receipt | None:
    async for entry in listed:
        if markdown.marker_in(entry["body"]) == marker and entry["user"]["login"] == login:
            return _receipt(entry, key)
    return None


def _receipt(made: Json, key: str) -> Receipt:
    return Receipt(str(made[key]), made["html_url"], datetime.fromisoformat(made["created_at"]).timestamp())


def _stamp(seconds: float) -> str:
    return f"{moment(seconds):%Y-%m-%dT%H:%M:%SZ}"
