"""The identities that Sayso has on GitHub, and how it reads what they and others have written."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from sayso_core.chart import SHARED
from sayso_core.chart.schema import GitHub, GitHubBot
from sayso_core.ids import moment
from sayso_core.ports import Blocked, Heard, Issue, Receipt, Remark, Setback, Speaker
from sayso_core.storage.transaction import Installation
from sayso_integrations.github import markdown
from sayso_integrations.github.api import GitHubApi, Json, seconds

_RETRY_SECONDS = 300


class Accounts:
    def __init__(self, installation: Installation) -> None:
        self.installation = installation
        self._threads = ThreadPoolExecutor(16, thread_name_prefix="github")
        self._failed_at: dict[GitHubApi, float] = {}
        self._apis: dict[tuple[object, ...], GitHubApi] = {}

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    @property
    def settings(self) -> GitHub:
        if (settings := self.installation.chart.file.github) is None:
            raise Blocked("The chart no longer has a `github` section. Put it back.")
        return settings

    def bots(self) -> dict[str, GitHubBot]:
        chart = self.installation.chart
        return {SHARED: self.settings} | {
            handle: bot for handle in chart.seats if (bot := chart.own_github(handle))
        }

    def api(self, handle: str | None = None) -> GitHubApi:
        """The seat's own identity, or else the chart's."""
        settings = self.settings
        bot = self.installation.chart.own_github(handle) or settings
        key = (bot.token, bot.app_id, bot.private_key, bot.installation_id, settings.repo, settings.api_url)
        if key not in self._apis:
            self._apis[key] = GitHubApi(
                bot, settings.repo, settings.api_url, self._threads, self.installation.clock
            )
        return self._apis[key]

    async def identities(self, known: Mapping[str, str]) -> dict[str, str]:
        """An account that several seats use is nobody's own. One seat's bad token stops no other."""
        found: dict[str, str] = {}
        for handle in self.bots():
            for login in await self._logins(handle, known):
                found[login] = SHARED if login in found else handle
        return dict.fromkeys(known, SHARED) | found

    def is_unknown(self, ours: Mapping[str, str]) -> bool:
        """Whether some agent's account has never been found out."""
        return any(
            handle not in ours.values() and self.api(handle) in self._failed_at for handle in self.bots()
        )

    async def _logins(self, handle: str, known: Mapping[str, str]) -> list[str]:
        api, now = self.api(handle), self.installation.clock()
        if now - self._failed_at.get(api, 0) > _RETRY_SECONDS:
            try:
                login = await api.login()
                self._failed_at.pop(api, None)
                return [login]
            except Setback:
                if handle == SHARED:
                    raise
                self._failed_at[api] = now
        return [login for login, holder in known.items() if holder == handle]


def speaker(user: Json | None, ours: Mapping[str, str]) -> Speaker:
    login = (user or {}).get("login", "ghost").lower()
    return Speaker(login, login, ours.get(login), is_bot=(user or {}).get("type") == "Bot" or "[" in login)


def remark(written: Json, number: int, ours: Mapping[str, str], *, is_comment: bool = True) -> Remark:
    """Our own are known by marker and author together, since anyone can copy a marker."""
    author, text = speaker(written["user"], ours), written.get("body") or ""
    its_id = str(written["id"]) if is_comment else f"issue-{written['id']}"
    receipt = Receipt(its_id, written["html_url"], seconds(written["created_at"]))
    edited = is_comment and written["updated_at"] != written["created_at"]
    heard = Heard(receipt, author, text, markdown.marker_in(text) if author.bot else None, edited)
    return Remark(number, seconds(written["updated_at"]), heard, is_comment)


def issue(written: Json, ours: Mapping[str, str]) -> Issue:
    """Nothing says whether an issue's own text was edited, so it may mention but holds no command."""
    assignees = tuple(user["login"].lower() for user in written.get("assignees") or [])
    opening = remark(written, written["number"], ours, is_comment=False)
    return Issue(written["title"], written["html_url"], written["state"] == "open", assignees, opening)


def stamp(at: float) -> str:
    return f"{moment(at):%Y-%m-%dT%H:%M:%SZ}"
