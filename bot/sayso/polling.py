"""Listens on GitHub with no public URL: two repository-wide lists, each read from an overlapping cursor."""

import asyncio
import logging
from collections.abc import Awaitable, Hashable, Mapping
from functools import partial

from sayso.troubles import noted
from sayso_core import commands, notices
from sayso_core.chart import GITHUB, SHARED
from sayso_core.desk import Desk
from sayso_core.ports import Blocked, Issue, Move, Remark, Setback, Speaker, TrackerFeed
from sayso_core.refusals import Unavailable
from sayso_core.storage.presence import Presence
from sayso_core.tracker import cursors, hearing
from sayso_core.tracker.hearing import IssueHearing

_OVERLAP_SECONDS = 120  # GitHub's lists may lag its writes.
_LEAST_GAP_SECONDS = 1
_HURRY = ("poll",)
log = logging.getLogger(__name__)


class Poller:
    def __init__(self, desk: Desk, feed: TrackerFeed, presence: Presence) -> None:
        self._presence = presence
        self._desk, self._store, self._feed = desk, desk.store, feed
        self._installation = desk.store.installation
        self._polled_at = self._not_before = 0.0
        self._is_wanted = False
        self._hurried: asyncio.Future[object] | None = None
        self._done: set[Remark | Issue] = set()  # What the last poll dealt with, and the overlap repeats.
        self._identified: str | None = None
        self._assignees: dict[int, tuple[str, ...]] = {}
        self.polling: asyncio.Task[None] | None = None
        self.trouble: str | None = None

    async def follow_chart(self) -> None:
        """What was written before Sayso first listened to a repository is history."""
        if github := self._installation.chart.file.github:
            await self._store.run(lambda tx: cursors.marks(tx, github.repo.lower()))

    async def hurry(self) -> None:
        """A webhook only makes the next poll sooner, so a lost or a repeated one does no harm."""
        if self._presence.is_elsewhere(GITHUB):
            await self._store.run(lambda tx: tx.signal(_HURRY))
        else:
            self._is_wanted = True
            await self.sweep()

    async def sweep(self) -> None:
        if self._hurried is None or self._hurried.done():
            self._is_wanted |= self._hurried is not None
            self._hurried = asyncio.get_running_loop().create_future()
            self._installation.signals.subscribe(_HURRY, self._hurried)
        github, now = self._installation.chart.file.github, self._installation.clock()
        if github is None or self.polling or now < self._not_before or self._presence.is_elsewhere(GITHUB):
            return
        if now - self._polled_at >= (_LEAST_GAP_SECONDS if self._is_wanted else github.poll_seconds):
            self._polled_at, self._is_wanted = now, False
            self.polling = asyncio.create_task(self._poll(github.repo.lower()))

    async def idle(self) -> None:
        if self.polling:
            await asyncio.wait([self.polling])

    async def close(self) -> None:
        if self.polling:
            self.polling.cancel()
        await self.idle()

    async def _poll(self, repo: str) -> None:
        try:
            await self._read(repo)
            self.trouble = None
        except Exception as error:
            self.trouble, wait = noted(log, "Polling GitHub failed.", error, self.trouble)
            self._not_before = self._installation.clock() + wait
        finally:
            self.polling = None

    async def _read(self, repo: str) -> None:
        if self._identified != repo:
            its_id = await self._feed.repository_id(repo)
            await self._store.run(lambda tx: cursors.follow_rename(tx, repo, its_id))
            self._identified = repo
        began, *marks = await self._store.run(lambda tx: cursors.marks(tx, repo))
        names = await self._names()
        # Issues are read first, so that a comment which came before a close is always in hand before it.
        issues = await self._feed.issues_since(repo, max(began, marks[0] - _OVERLAP_SECONDS))
        remarks = await self._feed.remarks_since(repo, max(began, marks[1] - _OVERLAP_SECONDS))
        openings = [issue.opening for issue in issues]
        for remark in sorted([*openings, *remarks], key=lambda each: each.heard.receipt.at):
            if remark.heard.receipt.at >= began and remark not in self._done:
                await self._apart(self._remark(repo, remark, names), remark.heard.receipt.url)
        for issue in issues:
            if issue not in self._done:
                await self._apart(self._issue(repo, issue, names, began), issue.url)
        self._done = {*issues, *openings, *remarks}
        for mark, was, listed in zip(("issues", "comments"), marks, (openings, remarks), strict=True):
            if (latest := max((each.updated_at for each in listed), default=0)) > was:
                await self._store.run(partial(cursors.move, repo=repo, mark=mark, to=latest))

    async def _apart(self, hearing_it: Awaitable[None], url: str | None) -> None:
        """A fault of Sayso's own over one entry must not stop the cursor for good."""
        try:
            await hearing_it
        except (Setback, Unavailable):
            raise
        except Exception:
            log.exception("Passing over %s", url)
            await self._store.run(
                lambda tx: notices.alert(tx, f"Sayso failed on {url}, and did not act on it.")
            )

    async def _remark(self, repo: str, remark: Remark, names: Mapping[str, str]) -> None:
        heard = remark.heard
        found = commands.in_comment(heard.text) if remark.is_comment else []
        writes = bool(found) and await self._triages(repo, remark.number, heard.speaker)
        learned: dict[Hashable, object] = {}
        await self._desk.run(
            lambda tx: IssueHearing(tx, self._desk, repo, remark.number, names, learned).remark(
                remark, found, writes=writes
            ),
            learned,
        )

    async def _issue(self, repo: str, issue: Issue, names: Mapping[str, str], began: float) -> None:
        number = issue.opening.number
        await self._store.run(lambda tx: IssueHearing(tx, self._desk, repo, number, names).changed(issue))
        has_an_agent = self._assignees.get(number) != issue.assignees and any(
            names.get(account, SHARED) != SHARED for account in issue.assignees
        )
        was_closed = not issue.is_open and await self._store.run(
            lambda tx: hearing.escalation_at(tx, repo, number) is not None
        )
        if has_an_agent or was_closed:
            await self._history(repo, issue, names, began, was_closed=was_closed)
        if has_an_agent or number in self._assignees:
            self._assignees[number] = issue.assignees

    async def _history(
        self, repo: str, issue: Issue, names: Mapping[str, str], began: float, *, was_closed: bool
    ) -> None:
        number = issue.opening.number
        try:
            moves = [move for move in await self._feed.moves(repo, number) if move.at >= began]
        except Blocked as blocked:  # One issue that cannot be read must not hold up the cursor.
            log.warning("The history of #%s cannot be read. %s", number, blocked)
            return
        last_close = [move for move in moves if move.assignee is None][-1:] if was_closed else []
        for move in [*(move for move in moves if move.assignee in issue.assignees), *last_close]:
            await self._move(repo, issue, move, names)

    async def _move(self, repo: str, issue: Issue, move: Move, names: Mapping[str, str]) -> None:
        number = issue.opening.number
        writes = move.assignee is None and await self._triages(repo, number, move.by)
        await self._store.run(
            lambda tx: IssueHearing(tx, self._desk, repo, number, names).moved(issue, move, writes=writes)
        )

    async def _triages(self, repo: str, number: int, speaker: Speaker) -> bool:
        """GitHub is asked only where its answer matters."""
        if not hearing.might_triage(self._installation.chart, speaker):
            return False
        matters = await self._store.run(lambda tx: hearing.has_escalations(tx, repo, number))
        return matters and await self._feed.can_write(repo, speaker.account)

    async def _names(self) -> dict[str, str]:
        """Which agent each login mentions. An app is mentioned without its [bot]."""
        chart = self._installation.chart
        listed = {name: handle for handle, seat in chart.seats.items() if (name := seat.account(GITHUB))}
        known = await self._store.run(cursors.logins)
        if (ours := await self._feed.identities(known)) != known:
            await self._store.run(lambda tx: cursors.keep_logins(tx, ours))
        names = {name: bot for login, bot in ours.items() for name in (login, login.removesuffix("[bot]"))}
        return {name: bot for name, bot in (names | listed).items() if not chart.is_person(bot)}
