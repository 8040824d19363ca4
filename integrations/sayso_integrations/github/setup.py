"""What `sayso doctor` checks on GitHub."""

from collections.abc import AsyncIterator
from contextlib import closing

from sayso_core.chart import SHARED
from sayso_core.chart.schema import GitHubBot
from sayso_core.ports import Finding, Setback
from sayso_core.storage.transaction import Installation
from sayso_integrations.github.accounts import Accounts


async def check(installation: Installation) -> AsyncIterator[Finding]:
    """Whatever has an unset variable in it is passed over, since that is reported already."""
    with closing(Accounts(installation)) as github:
        if "${" in github.settings.repo + github.settings.api_url:
            return
        for name in (name for name, bot in github.bots().items() if _is_set(bot)):
            try:
                async for finding in _identity(github, name):
                    yield finding
                if name == SHARED:
                    async for finding in _people(github):
                        yield finding
            except Setback as setback:
                yield Finding(False, f"The {name} identity does not work. {setback}")


def _is_set(bot: GitHubBot) -> bool:
    secrets = [secret.get_secret_value() for secret in (bot.token, bot.private_key) if secret]
    return "${" not in "".join([*secrets, bot.app_id or ""])


async def _identity(github: Accounts, name: str) -> AsyncIterator[Finding]:
    api, settings = github.api(name), github.settings
    login = await api.login()
    repository = (await api.call("GET", f"/repos/{settings.repo}")).body
    yield Finding(True, f"The {name} identity is {login}, and can see {settings.repo}.")
    if api.app_permissions is not None and api.app_permissions.get("issues") != "write":
        yield Finding(False, f"{login} cannot write issues. Give the app Issues: read and write.")
    if name != SHARED:
        return
    if api.app_permissions is None and not repository["permissions"]["push"]:
        yield Finding(
            False, f"{login} has no push access, so GitHub drops its labels and assignees. Grant it."
        )
    if repository["full_name"].lower() != settings.repo.lower():
        yield Finding(False, f"{settings.repo} is now {repository['full_name']}. Put that name in the chart.")
    if not repository["private"] and not settings.public:
        yield Finding(
            False, f"{settings.repo} is public, so nothing is written. To allow it, set `public: true`."
        )
    if repository["has_issues"]:
        await api.call("GET", f"/repos/{settings.repo}/issues", {"per_page": 1})
    else:
        yield Finding(False, f"{settings.repo} has issues turned off. Turn them on in its settings.")


async def _people(github: Accounts) -> AsyncIterator[Finding]:
    chart = github.installation.chart
    for handle, seat in chart.seats.items():
        account, triages = seat.account("github"), handle in chart.maintainers
        if account is None:
            if triages:
                yield Finding(
                    False, f"{handle} has no GitHub account, so is assigned nothing. Add it to `accounts`."
                )
            continue
        path = f"/repos/{github.settings.repo}/collaborators/{account}/permission"
        reply, about = (
            await github.api().call("GET", path, also=(403, 404)),
            f"The account of {handle}, {account},",
        )
        if reply.status == 404:
            yield Finding(False, f"{about} does not exist. Check its spelling.")
        elif reply.status == 403:
            yield Finding(False, f"{about} cannot be checked. The chart's identity needs push access.")
        elif triages and reply.body["permission"] in ("none", "read"):
            yield Finding(False, f"{about} cannot be assigned escalations. Give it push access.")
        else:
            yield Finding(True, f"{about} exists.")
