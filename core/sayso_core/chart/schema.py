"""The keys of `sayso.yaml`, and the shape of each value."""

import re
from contextlib import suppress
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr

from sayso_core.chart.entries import Entry
from sayso_core.chart.runtimes import Duty, Grant, Phase, RuntimeEntry
from sayso_core.chart.schedules import Schedule
from sayso_core.chart.teams import Setting, Teams
from sayso_core.durations import Duration
from sayso_core.inputs import Micros, Name, Required, bare_name
from sayso_core.scopes import spellings

HUMAN = "human"
SHARED = "shared"
WEB = "web"
GITHUB = "github"
SAYSO = "Sayso"  # Who acted, when no seat did. No handle has a capital.
CHAT_SERVICES = ("slack", "mattermost")


def _matching(pattern: str, remedy: str) -> AfterValidator:
    def check(text: str) -> str:
        unset_variable = "${" in text  # The loader reports that, or tolerates it.
        if not unset_variable and not re.fullmatch(pattern, text):
            raise ValueError(remedy)
        return text

    return AfterValidator(check)


def _pattern(written: str) -> str:
    spellings(written)
    return written


def _token(secret: SecretStr) -> SecretStr:
    token = secret.get_secret_value().strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise ValueError("A token is one word of plain ASCII. Paste it again, or write ${NAME}.")
    if token.startswith("$") and not token.startswith("${"):
        raise ValueError("Write a variable with braces: ${NAME}.")
    return SecretStr(token)


def _private_key(secret: SecretStr) -> SecretStr:
    key = secret.get_secret_value().replace("\\n", "\n").strip()  # A variable often holds it on one line.
    if "PRIVATE KEY-----\n" not in key.replace("\r", "") and not key.startswith("${"):
        raise ValueError("Give the text of the app's .pem file, line breaks included, best as a ${VARIABLE}.")
    return SecretStr(key)


def _has_a_real_port(url: str) -> str:
    """One past 65535 would wrap around, and a token would go to whatever listens there."""
    with suppress(ValueError):
        if urlsplit(url).port != 0:
            return url
    raise ValueError("Its host or port is malformed. A port is a number from 1 to 65535.")


def _address(url: SecretStr) -> SecretStr:
    if not re.fullmatch(r"https?://[^\s/@]+(/\S*)?|\$\{.*", _has_a_real_port(url.get_secret_value())):
        raise ValueError("Must start with https:// (or http://) and hold no password.")
    return url


def _signing_key(secret: SecretStr) -> SecretStr:
    base64 = r"(?:[A-Za-z0-9+/]{4}){8,}(?:[A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{2}==)?"
    if not re.fullmatch(rf"(?:whsec_)?{base64}|\$\{{.*", secret.get_secret_value()):
        raise ValueError("Give whsec_ and 24 or more bytes in base64, as from: openssl rand -base64 32")
    return secret


def _own_or_shared(written: object) -> object:
    if isinstance(written, str):
        if written.lower() != SHARED:
            raise ValueError("Write `shared`, or give this bot's tokens as keys beneath it.")
        return {}
    return written


Lowered = BeforeValidator(lambda text: text.strip().lower() if isinstance(text, str) else text)
Token = Annotated[SecretStr, AfterValidator(_token)]
Pattern = Annotated[Required, AfterValidator(str.strip), AfterValidator(_pattern)]
Handle = Annotated[Name, _matching(r"\w[\w.-]{0,63}", "Use up to 64 letters, digits, '.', '_' or '-'.")]
Channel = Annotated[Name, _matching(r"\w[\w.-]{0,79}", "Give one channel's name, such as core-engineering.")]
Account = Annotated[Required, AfterValidator(lambda text: text.strip().lstrip("@"))]
Url = Annotated[
    str,
    _matching(r"https?://[^\s/@]+(/\S*)?", "Must start with https:// (or http://) and hold no password."),
    AfterValidator(_has_a_real_port),
    AfterValidator(lambda url: url.rstrip("/")),
]
Via = Annotated[Literal["web", "slack", "mattermost", "github", "http"], Lowered]


class GitHubBot(Entry):
    """A personal token, or a GitHub App. With neither, this is `shared`."""

    token: Token | None = None
    app_id: Required | None = None
    private_key: Annotated[SecretStr, AfterValidator(_private_key)] | None = None
    installation_id: int | None = Field(None, ge=1)

    @property
    def is_own(self) -> bool:
        return bool(self.token or self.app_id)


class GitHub(GitHubBot):
    repo: Annotated[str, _matching(r"[\w.-]+/[\w.-]+", "Write it as owner/name, such as example/shop.")]
    api_url: Url = "https://api.github.com"
    public: bool = False
    poll_seconds: float = Field(15, gt=0, le=3600)
    webhook_secret: SecretStr | None = None


class SlackBot(Entry):
    """Without tokens, this is `shared`."""

    bot_token: Token | None = None
    app_token: Token | None = None


class Slack(SlackBot):
    api_url: Url = "https://slack.com/api"


class MattermostBot(Entry):
    """Without a token, this is `shared`."""

    bot_token: Token | None = None


class Mattermost(MattermostBot):
    url: Url
    team: Name
    callback_url: Url | None = None


class Bots(Entry):
    slack: Annotated[SlackBot | None, BeforeValidator(_own_or_shared)] = None
    mattermost: Annotated[MattermostBot | None, BeforeValidator(_own_or_shared)] = None
    github: Annotated[GitHubBot | None, BeforeValidator(_own_or_shared)] = None


class Accounts(Entry):
    slack: (
        Annotated[
            Account,
            _matching(r"[UW][A-Z0-9_-]\S*", "Give the member ID (U...): 'Copy member ID' in their profile."),
        ]
        | None
    ) = None
    mattermost: Annotated[Account, AfterValidator(bare_name)] | None = None
    github: Annotated[Account, AfterValidator(bare_name)] | None = None


class Webhook(Entry):
    url: Annotated[SecretStr, AfterValidator(_address)]  # Such addresses often hold a secret.
    secret: Annotated[SecretStr, AfterValidator(_signing_key)]


class Drafting(Entry):
    model: Required
    base_url: Url | None = None
    api_key: Token | None = None
    timeout_seconds: float = Field(30, gt=0, le=600)


class Limits(Entry):
    writes_per_minute: int = Field(600, ge=1, le=10**15)
    open_asks: int = Field(50, ge=1, le=10**15)
    agent_hops: int = Field(6, ge=0, le=10**15)
    inform_grace_seconds: float = Field(600, ge=0, le=10**9)
    run_lease_seconds: float = Field(300, gt=0, le=10**9)
    worker_lease_seconds: float = Field(30, ge=1, le=3600)
    settle_seconds: float = Field(10, gt=0, le=3600)


class Work(Entry):
    """How a seat is run."""

    prompt: str | None = None
    skills: list[Required] = []
    shortcuts: list[Required] = []
    grant: Annotated[Grant, Lowered] = "ro"
    wip: int | None = Field(None, ge=1, le=10**6)
    duty: Annotated[Duty | None, Lowered] = None
    runtime: Required | None = None
    fallback: list[Required] = []
    model: Setting | None = None
    max_points: float | None = Field(None, ge=0, le=10**9)
    max_turns: int = Field(5, ge=1, le=10**6)
    budget: Micros | None = None


class SeatEntry(Work):
    handle: Handle
    kind: Annotated[Literal["agent", "human"], Lowered] = "agent"
    summary: str | None = None
    scope: list[Pattern] = []
    out_of_scope: list[Pattern] = []
    escalate_to: list[Name] | None = None
    accounts: Accounts = Accounts()
    bots: Bots = Bots()
    webhook: Webhook | None = None
    answers_via: Annotated[list[Via], Field(min_length=1)] | None = None


class UnitEntry(Entry):
    name: Required
    lead: Name | None = None
    channel: Channel | None = None
    area: bool = False
    budget: Micros | None = None
    quiet_after: Duration | None = None
    standup: Schedule | None = None
    seats: list[SeatEntry] = []
    children: list["UnitEntry"] = []


class ChartFile(Entry):
    maintainers: list[Name] | None = None
    github: GitHub | None = None
    slack: Slack | None = None
    mattermost: Mattermost | None = None
    drafting: Drafting | None = None
    teams: Teams = Teams()
    runtimes: dict[str, RuntimeEntry] = {}
    shortcuts: dict[str, Required] = {}
    phases: list[Phase] = []
    limits: Limits = Limits()
    remind_every: Duration | None = None
    seats: list[SeatEntry] = []
    units: list[UnitEntry] = []
