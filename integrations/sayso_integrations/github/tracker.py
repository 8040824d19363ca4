"""The tracker port, on GitHub. Every call here is one that Gitea takes too."""

import asyncio
import re
from base64 import b64decode
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from urllib.parse import quote

from codeowners import CodeOwners

from sayso_core.chart import GITHUB
from sayso_core.messages import Message
from sayso_core.ports import Blocked, Gone, Heard, Hopeless, Issue, Marker, Receipt, Setback
from sayso_integrations.github import accounts, markdown
from sayso_integrations.github.accounts import Accounts, stamp
from sayso_integrations.github.api import GitHubApi, Json, Missing, seconds

_LABELS = {
    "sayso:waiting": ("fbca04", "An ask here waits for an answer"),
    "sayso:escalation": ("d93f0b", "No seat owns this, so it is the maintainers' to triage"),
}
_CODEOWNERS = (".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS")
_MAX_ASSIGNEES = 10
_FRESH_SECONDS = 60
_LOOKUP_SECONDS = 4


class GitHubTracker:
    def __init__(self, github: Accounts) -> None:
        self._github = github
        self._private_until: dict[str, float] = {}
        self._labels: dict[tuple[str, str], int] = {}
        self._labelling = asyncio.Lock()

    async def open_issue(self, repo: str, title: str, body: Message, marker: Marker) -> Receipt:
        api = await self._writer(repo, marker.seat)
        issue = {"title": markdown.title(title), "body": self._render(body, marker)}
        return _receipt((await api.call("POST", f"/repos/{repo}/issues", body=issue)).body, "number")

    async def find_issue(self, repo: str, marker: Marker, since: float) -> Receipt | None:
        """By listing. Search lags behind writes, so it would make duplicates."""
        api = self._github.api(marker.seat)
        query = {"state": "all", "since": stamp(since), "sort": "created", "direction": "asc"}
        return await _marked(api.pages(f"/repos/{repo}/issues", **query), await api.login(), marker, "number")

    async def comment(self, repo: str, number: int, body: Message, marker: Marker) -> Receipt:
        api, comment = await self._writer(repo, marker.seat), {"body": self._render(body, marker)}
        async with self._on_issue(api, repo):
            made = await api.call("POST", f"/repos/{repo}/issues/{number}/comments", body=comment)
        return _receipt(made.body, "id")

    async def find_comment(self, repo: str, number: int, marker: Marker, since: float) -> Receipt | None:
        api = self._github.api(marker.seat)
        async with self._on_issue(api, repo):
            comments = api.pages(f"/repos/{repo}/issues/{number}/comments", since=stamp(since))
            return await _marked(comments, await api.login(), marker, "id")

    async def edit_comment(self, repo: str, comment_id: str, body: Message, marker: Marker) -> None:
        """A comment that someone has deleted stays deleted."""
        api, comment = await self._writer(repo, marker.seat), {"body": self._render(body, marker)}
        await api.call(
            "PATCH", f"/repos/{repo}/issues/comments/{comment_id}", body=comment, also=(307, 404, 410)
        )

    async def set_open(self, repo: str, number: int, is_open: bool) -> None:
        await self._edit(repo, number, {"state": "open" if is_open else "closed"})

    async def set_label(self, repo: str, number: int, label: str, is_on: bool) -> None:
        api, path = await self._writer(repo, None), f"/repos/{repo}/issues/{number}/labels"
        dropped = Hopeless(f"GitHub dropped the label {label}. Give the chart's GitHub account push access.")
        if (label_id := await self._label(api, repo, label)) is None:
            if is_on:
                raise dropped
        elif is_on:
            async with self._on_issue(api, repo):
                now = (await api.call("POST", path, body={"labels": [label]})).body
            if all(each["name"].lower() != label for each in now):
                del self._labels[repo, label]  # It may have been deleted.
                raise dropped
        elif (await api.call("DELETE", f"{path}/{quote(label)}", also=(404, 422))).status == 422:
            await api.call("DELETE", f"{path}/{label_id}", also=(404,))  # Gitea takes only the id.

    async def assign(self, repo: str, number: int, accounts: list[str]) -> None:
        """One account that cannot be assigned fails the whole call, and then each is tried by itself."""
        wanted = accounts[:_MAX_ASSIGNEES]
        assigned = await self._assigned(repo, number, wanted) if wanted else []
        if assigned is None:
            assigned = []
            for account in wanted:
                assigned = await self._assigned(repo, number, [*assigned, account]) or assigned
        if dropped := [account for account in wanted if account not in assigned]:
            fix = "They and the chart's GitHub account all need push access."
            raise Hopeless(f"GitHub would not assign an escalation to {', '.join(dropped)}. {fix}")

    async def issue(self, repo: str, number: int) -> Issue | None:
        found = await self._look_up(f"/repos/{repo}/issues/{number}")
        # PyGithub follows the redirect of an issue that has been transferred.
        is_here = found and f"/{repo}/" in found["html_url"].lower() and found["number"] == number
        return accounts.issue(found, {}) if found and is_here else None

    async def discussion(self, repo: str, number: int, ours: Mapping[str, str]) -> list[Heard]:
        api, path = self._github.api(), f"/repos/{repo}/issues/{number}"
        issue = accounts.issue((await api.call("GET", path)).body, ours)
        comments = [accounts.remark(each, number, ours).heard async for each in api.pages(f"{path}/comments")]
        opening = issue.opening.heard
        return [replace(opening, text=f"{issue.title}\n\n{opening.text}"), *comments]

    async def is_public(self, repo: str) -> bool:
        found = await self._look_up(f"/repos/{repo}")
        return found is not None and not found["private"]

    async def has_file(self, repo: str, path: str) -> bool:
        return await self._look_up(f"/repos/{repo}/contents/{quote(path)}") is not None

    async def code_owners(self, repo: str, path: str) -> list[str]:
        for name in _CODEOWNERS:
            if isinstance(file := await self._look_up(f"/repos/{repo}/contents/{name}"), dict):
                text = b64decode(file.get("content") or "").decode("utf-8-sig", "replace")
                # The library would keep a comment at a line's end.
                lines = [line.partition(" #")[0] for line in text.splitlines()]
                with suppress(re.error):
                    return [owner for _, owner in CodeOwners("\n".join(lines)).of(path)]
        return []

    async def _assigned(self, repo: str, number: int, logins: list[str]) -> list[str] | None:
        issue = await self._edit(repo, number, {"assignees": logins}, 422, 500)  # Gitea refuses with 500.
        return [user["login"].lower() for user in issue["assignees"] or []] if issue else None

    async def _edit(self, repo: str, number: int, changes: Json, *refusals: int) -> Json | None:
        api = await self._writer(repo, None)
        async with self._on_issue(api, repo):
            reply = await api.call("PATCH", f"/repos/{repo}/issues/{number}", body=changes, also=refusals)
        return None if reply.status in refusals else dict(reply.body)

    async def _label(self, api: GitHubApi, repo: str, name: str) -> int | None:
        """Finds the label or makes it. Gitea would make a second one of the same name, so it looks first."""
        async with self._labelling:
            if (repo, name) not in self._labels:
                path, (color, description) = f"/repos/{repo}/labels", _LABELS[name]
                found = [label async for label in api.pages(path) if label["name"].lower() == name]
                if not found:
                    label = {"name": name, "color": color, "description": description}
                    if (made := await api.call("POST", path, body=label, also=(403, 404))).status != 201:
                        return None
                    found = [made.body]
                self._labels[repo, name] = found[0]["id"]
            return self._labels[repo, name]

    @asynccontextmanager
    async def _on_issue(self, api: GitHubApi, repo: str) -> AsyncIterator[None]:
        """A 404 means that the issue is gone only if its repository can still be read."""
        try:
            yield
        except Missing:
            await api.call("GET", f"/repos/{repo}/issues", {"per_page": 1})
            raise Gone("was deleted, or moved out of reach") from None
        except Gone:  # Every issue of a renamed repository seems to have moved.
            if (name := (await api.call("GET", f"/repos/{repo}")).body["full_name"]).lower() != repo:
                raise Blocked(f"{repo} is now {name}. Put that name in the chart.") from None
            raise

    async def _look_up(self, path: str) -> Json | None:
        """A caller is waiting, so this gives up early."""
        try:
            async with asyncio.timeout(_LOOKUP_SECONDS):
                reply = await self._github.api().call("GET", path, also=(404, 410))
        except TimeoutError:
            raise Setback("GitHub did not answer in time.") from None
        return reply.body if reply.status == 200 else None

    async def _writer(self, repo: str, seat: str | None) -> GitHubApi:
        api, settings, now = self._github.api(seat), self._github.settings, self._github.installation.clock()
        if not (settings.public and settings.repo.lower() == repo) and self._private_until.get(repo, 0) < now:
            if not (await api.call("GET", f"/repos/{repo}")).body["private"]:
                raise Blocked(
                    f"{repo} is public. To publish asks and answers there, set github.public: true."
                )
            self._private_until[repo] = now + _FRESH_SECONDS
        return api

    def _render(self, message: Message, marker: Marker) -> str:
        return markdown.render(message, partial(self._github.installation.chart.account_of, GITHUB), marker)


async def _marked(listed: AsyncIterator[Json], login: str, marker: Marker, key: str) -> Receipt | None:
    async for entry in listed:
        if (
            markdown.marker_in(entry["body"]) == marker
            and accounts.speaker(entry["user"], {}).account == login
        ):
            return _receipt(entry, key)
    return None


def _receipt(made: Json, key: str) -> Receipt:
    return Receipt(str(made[key]), made["html_url"], seconds(made["created_at"]))
