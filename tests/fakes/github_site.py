"""What GitHub knows apart from any one repository: the time, the accounts, the Apps and their tokens."""

import math
import secrets
import time
from dataclasses import dataclass, field
from functools import cache

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.fakes import github_shapes as shapes
from tests.fakes.service import Refusal

DOCUMENTATION = "https://docs.github.com/rest"
MAX_JWT_SECONDS = 600


def error(status, message, **details):
    return {"message": message, **details, "documentation_url": DOCUMENTATION, "status": str(status)}


def refusal(status, message, headers=None, **details):
    return Refusal(status, error(status, message, **details), headers or {})


def invalid(field, code="invalid", **details):
    return refusal(422, "Validation Failed", errors=[{"field": field, "code": code, **details}])


@dataclass(frozen=True)
class App:
    slug: str
    app_id: int
    installation_id: int
    private_key: str = field(repr=False)

    @property
    def login(self):
        return f"{self.slug}[bot]"

    @property
    def client_id(self):
        return f"Iv23fake{self.app_id}"


@dataclass(frozen=True)
class Account:
    login: str
    push: bool
    bot: bool = False
    app: App | None = None


class Site:
    """`settings` is the fake itself, whose attributes a test may change at any moment."""

    def __init__(self, settings):
        self.accounts = {}
        self._settings = settings
        self._authors = {}
        self._apps = []
        self._tokens = {}

    @property
    def api_url(self):
        return self._settings.api_url

    @property
    def html_url(self):
        return self._settings.url if self._settings.prefix else "https://github.com"

    @property
    def private(self):
        return self._settings.private

    @property
    def has_issues(self):
        return self._settings.has_issues

    @property
    def page_size(self):
        return self._settings.page_size

    @property
    def owner(self):
        return shapes.user(self, self._settings.repo.split("/")[0], "Organization")

    def time(self):
        return time.time() + self._settings.clock_skew

    def now(self):
        return shapes.timestamp(self.time())

    def user(self, login):
        """Anyone who acts exists from then on, with no access to the repository unless they were added."""
        account = self.accounts.get(login.lower())
        login = account.login if account else self._authors.setdefault(login.lower(), login)
        bot = login.endswith("[bot]") or (account and account.bot)
        return shapes.user(self, login, "Bot" if bot else "User")

    def exists(self, login):
        return login.lower() in self.accounts or login.lower() in self._authors

    def assignable(self, login):
        account = self.accounts.get(login.lower())
        return bool(account) and not account.bot

    def add_user(self, login, push, bot):
        self.accounts[login.lower()] = Account(login, push, bot or login.endswith("[bot]"))
        return self._token("ghp", login, math.inf)

    def add_app(self, slug):
        count = len(self._apps)
        app = App(slug, 1001 + count, 5001 + count, _key_pair(count)[0])
        self._apps.append(app)
        self.accounts[app.login.lower()] = Account(app.login, push=True, bot=True, app=app)
        return app

    def installation_token(self, app):
        expiry = int(self.time() + self._settings.token_seconds)
        return self._token("ghs", app.login, expiry), shapes.timestamp(expiry)

    def holder(self, token):
        """The account behind a personal or installation token, while it lasts."""
        login, expiry = self._tokens.get(token, (None, -math.inf))
        return self.accounts[login.lower()] if self.time() < expiry else None

    def signer(self, token):
        """The account of the App that signed this JWT."""
        try:
            issuer = str(jwt.decode(token or "", options={"verify_signature": False}).get("iss"))
            for count, app in enumerate(self._apps):
                if issuer in (str(app.app_id), app.client_id):
                    # By the machine's clock: a test that skews ours cannot move the one a library signs by.
                    options = {"require": ["iat", "exp"]}
                    claims = jwt.decode(token, _key_pair(count)[1], ["RS256"], options=options)
                    if claims["exp"] > time.time() + MAX_JWT_SECONDS:
                        raise refusal(401, "'Expiration time' claim ('exp') is too far in the future")
                    return self.accounts[app.login.lower()]
        except jwt.InvalidTokenError as problem:
            raise refusal(401, f"A JSON web token could not be decoded: {problem}") from None
        raise refusal(401, "Integration not found")

    def _token(self, kind, login, expiry):
        token = f"{kind}_fake{secrets.token_hex(8)}"
        self._tokens[token] = login, expiry
        return token


@cache
def _key_pair(_count):
    """Making a key is slow, so the nth App of every fake in a process has the same one."""
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pem = key.private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.TraditionalOpenSSL,
        serialization.NoEncryption(),
    )
    return pem.decode(), key.public_key()
