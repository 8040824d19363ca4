"""What has changed on GitHub, read so that a quiet repository costs no quota."""

import re
from collections.abc import Mapping

from sayso_core.ports import Blocked, Issue, Move, Remark
from sayso_integrations.github import accounts
from sayso_integrations.github.accounts import Accounts, stamp
from sayso_integrations.github.api import Json, seconds

_NUMBER = re.compile(r"/(?:issues|pulls?)/(\d+)#")
_FIX_SECONDS = 120
_FRESH_SECONDS = 300


class GitHubFeed:
    def __init__(self, github: Accounts) -> None:
        self._github = github
        self._lists: dict[str, tuple[float, str | None, list[Json]]] = {}
        self._writers: dict[tuple[str, str], tuple[float, bool]] = {}
        self._ours: Mapping[str, str] = {}

    async def identities(self, known: Mapping[str, str]) -> Mapping[str, str]:
        self._ours = await self._github.identities(known)
        return self._ours

    async def repository_id(self, repo: str) -> str:
        return str((await self._github.api().call("GET", f"/repos/{repo}")).body["id"])

    async def issues_since(self, repo: str, since: float) -> list[Issue]:
        listed = await self._changed(f"/repos/{repo}/issues", since, state="all")
        return [accounts.issue(each, self._ours) for each in listed]

    async def remarks_since(self, repo: str, since: float) -> list[Remark]:
        listed = sorted(
            await self._changed(f"/repos/{repo}/issues/comments", since), key=lambda each: each["id"]
        )
        return [
            accounts.remark(each, int(on[1]), self._ours)
            for each in listed
            if (on := _NUMBER.search(each["html_url"]))
        ]

    async def moves(self, repo: str, number: int) -> list[Move]:
        timeline = [
            each async for each in self._github.api().pages(f"/repos/{repo}/issues/{number}/timeline")
        ]
        moves = []
        for entry in timeline:
            kind = entry.get("event") or entry.get("type")  # GitHub's word, and Gitea's.
            is_assignment = (
                kind in ("assigned", "assignees") and entry["assignee"] and not entry.get("removed_assignee")
            )
            if is_assignment or kind in ("closed", "close"):
                at, by = seconds(entry["created_at"]), entry.get("actor") or entry.get("user")
                assignee = entry["assignee"]["login"].lower() if is_assignment else None
                by_a_fix = bool(entry.get("commit_id")) or any(_is_a_fix(each, at) for each in timeline)
                moves.append(Move(str(entry["id"]), at, accounts.speaker(by, self._ours), assignee, by_a_fix))
        return moves

    async def can_write(self, repo: str, account: str) -> bool:
        if self._github.is_unknown(self._ours):
            return False  # This account might be that agent's.
        now = self._github.installation.clock()
        read_at, writes = self._writers.get((repo, account), (0, False))
        if now - read_at > _FRESH_SECONDS:
            try:
                reply = await self._github.api().call(
                    "GET", f"/repos/{repo}/collaborators/{account}/permission"
                )
                writes = reply.body["permission"] in ("write", "admin", "owner")
            except Blocked:
                writes = False
            self._writers[repo, account] = (now, writes)
        return writes

    async def _changed(self, path: str, since: float, **query: object) -> list[Json]:
        """An ETag covers one page. With the newest first, any change at all shows on the first."""
        api, (was_since, etag, listed) = self._github.api(), self._lists.get(path, (None, None, []))
        query |= {"since": stamp(since), "sort": "updated", "direction": "desc", "per_page": 100}
        first = await api.call("GET", path, query, also=(304,), etag=etag if since == was_since else None)
        if first.status != 304:
            listed = [entry async for entry in api.pages_from(first)]
            self._lists[path] = (since, first.headers.get("etag"), listed)
        return listed


def _is_a_fix(entry: Json, closed_at: float) -> bool:
    """A close by a merged pull request need not name a commit, so the issue's links must show it."""
    kind = entry.get("event") or entry.get("type")
    source = (entry.get("source") or {}).get("issue") or entry.get("ref_issue") or {}
    at = entry["created_at"] if kind == "commit_ref" else (source.get("pull_request") or {}).get("merged_at")
    # A pull request that was linked by hand is not named at all. In doubt, a close decides nothing.
    return kind == "connected" or (at is not None and abs(closed_at - seconds(at)) <= _FIX_SECONDS)
