"""A GitHub repository for the real GitHub client to talk to."""

import hashlib
import json
import math
from collections import Counter
from copy import deepcopy
from email.utils import formatdate
from functools import partial

from aiohttp import web

from tests.fakes import github_markup
from tests.fakes.github_endpoints import EndpointCall
from tests.fakes.github_repository import Repository
from tests.fakes.github_routes import NUMBERS, ROUTES
from tests.fakes.github_schema import published_schema
from tests.fakes.github_site import Site, error, refusal
from tests.fakes.service import Call, FakeService, Fault, attempt, locked

QUOTA = 5000
HOUR = 3600


class FakeGitHub(FakeService):
    """Issues and comments are handed out as snapshots. A comment is given as its snapshot or its id.

    A call's `params` include the `number`, `comment_id`, `installation_id`, `login`, `name` or `path` in its
    URL. `prefix="/api/v3"` makes it an Enterprise Server.
    """

    def __init__(self, repo="example/shop", private=True, prefix=""):
        super().__init__()
        self.repo = repo
        self.private = private
        self.prefix = prefix
        self.has_issues = True
        self.page_size = 5
        self.clock_skew = 0
        self.token_seconds = HOUR
        self.quota_used = 0
        self._spent = Counter()
        self._schema = published_schema()
        self._site = Site(self)
        self._home = Repository(repo, self._site)
        self._elsewhere = Repository(f"{repo}-archive", self._site)

    @property
    def api_url(self):
        return self.url and self.url + self.prefix

    @property
    def checks_schema(self):
        return self._schema is not None

    @locked
    def add_user(self, login, push=True, bot=False):
        return self._site.add_user(login, push, bot)

    @locked
    def add_app(self, slug):
        """A GitHub App, installed on the repository with leave to write issues and read files."""
        return self._site.add_app(slug)

    @locked
    def add_issue(self, title, author, body="", pull_request=False):
        return self._home.add_issue(title, author, body, pull_request)["number"]

    @locked
    def add_comment(self, number, author, body):
        return deepcopy(self._home.add_comment(number, author, body))

    @locked
    def edit_comment(self, comment, body):
        issue, stored = self._home.find_comment(_id(comment))
        self._home.edit_comment(issue, stored, body)
        return deepcopy(stored)

    @locked
    def add_file(self, path, content=""):
        self._home.files[path.strip("/")] = content.encode()

    @locked
    def close_issue(self, number, by, commit=None):
        """`commit` is the SHA of a commit that says it fixes the issue.

        A pull request that says so only in its description leaves no SHA, like a close by hand.
        """
        self._home.close(self._issue_that_is("open", number), by, commit=commit)

    @locked
    def reopen_issue(self, number, by):
        self._home.reopen(self._issue_that_is("closed", number), by)

    @locked
    def assign(self, number, login, by):
        issue = self._home.issues[number]
        self._home.set_assignees(issue, [*(user["login"] for user in issue["assignees"]), login], by)

    @locked
    def lock(self, number, for_everyone=False):
        """Stop comments and reactions from users without push access, or from everyone."""
        self._home.set_locked(self._home.issues[number], True)
        if for_everyone:
            self._home.locked_for_everyone.add(number)

    @locked
    def unlock(self, number):
        self._home.set_locked(self._home.issues[number], False)
        self._home.locked_for_everyone.discard(number)

    @locked
    def delete_issue(self, number):
        del self._home.issues[number]
        self._home.deleted.add(number)

    @locked
    def transfer_issue(self, number):
        """Move the issue to a second repository, which the fake also serves."""
        self._home.transfer(number, self._elsewhere)

    def rate_limit(self, name, seconds, *, style="reset", times=1, when=None):
        reply = {"reset": self._quota_spent, "retry-after": self._slow_down}[style]
        self._inject(Fault(name, times, when, "never", partial(reply, seconds)))

    @property
    @locked
    def issues(self):
        return deepcopy(self._home.issues)

    @locked
    def comments(self, number):
        return deepcopy(self._home.comments[number])

    @locked
    def reactions(self, comment):
        """Such as `["+1", "eyes"]`, oldest first."""
        return [reaction["content"] for reaction in self._home.reactions[_id(comment)]]

    def pings(self, text):
        """A set of "@user", "@org/team", "#123" and "owner/repo#123"."""
        return github_markup.pings(text)

    def _issue_that_is(self, state, number):
        issue = self._home.issues[number]
        assert issue["state"] == state, f"#{number} is not {state}"
        return issue

    def _routes(self):
        return [
            web.route(route.verb, self.prefix + pattern, partial(self._rest_api, name))
            for name, route in ROUTES.items()
            for pattern in route.patterns()
        ]

    async def _rest_api(self, name, request):
        query, body = dict(request.query), json.loads(await request.read() or "{}")
        sent, misplaced = (query, body) if request.method == "GET" else (body, query)
        # GitHub ignores a misspelt key, so nothing else would reveal one.
        if unknown := (sent.keys() - ROUTES[name].keys.split()) | misplaced.keys():
            self.complaints.append(f"{name} was sent unknown keys: {', '.join(sorted(unknown))}")
        if self._schema:
            self.complaints += self._schema.check_request(name, query, body)
        places = {key: int(value) if key in NUMBERS else value for key, value in request.match_info.items()}
        repo = places.pop("repo", self.repo)
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        schemes = ("bearer",) if ROUTES[name].by_jwt else ("bearer", "token")
        call = Call(name, sent | places, token if scheme.lower() in schemes else None)
        response = await self._serve(request, call, partial(self._apply, call, repo, request))
        response.headers["Date"] = formatdate(self._site.time(), usegmt=True)
        return response

    def _take_fault(self, call):
        fault = super()._take_fault(call)
        if fault and fault.write == "never" and self._site.holder(call.token):
            self.quota_used += 1
        return fault

    def _apply(self, call, repo, request):
        response = attempt(partial(self._answer, call, repo, request))
        if self._schema:
            self.complaints += self._schema.check_reply(call.name, response.status, response.text)
        return response

    def _answer(self, call, repo, request):
        caller = self._site.signer(call.token) if ROUTES[call.name].by_jwt else self._site.holder(call.token)
        if not caller:
            raise refusal(401, "Bad credentials" if call.token else "Requires authentication")

        def endpoint():
            repository = self._repository(repo)
            endpoints = EndpointCall(
                self._site, repository, caller, request.method, request.rel_url, call.params
            )
            return getattr(endpoints, call.name)()

        response = attempt(endpoint)
        if request.method == "GET" and response.status == 200:
            response = _conditional(response, call.token, request.headers.get("If-None-Match", ""))
        hour = self._site.time() // HOUR
        if response.status != 304:
            self.quota_used += 1
            self._spent[caller.login, hour] += 1
        # Only `rate_limit` makes the quota run out.
        remaining = max(QUOTA - self._spent[caller.login, hour], 1)
        response.headers.update(_quota(remaining, (hour + 1) * HOUR))
        return response

    def _repository(self, name_or_id):
        for repository in (self._home, self._elsewhere):
            if name_or_id.lower() in (repository.full_name.lower(), str(repository.id)):
                return repository
        raise refusal(404, "Not Found")

    def _quota_spent(self, seconds):
        headers = _quota(0, self._site.time() + seconds)
        return web.json_response(error(403, "API rate limit exceeded"), status=403, headers=headers)

    def _slow_down(self, seconds):
        headers = _quota(QUOTA - 1, self._site.time() + HOUR) | {"Retry-After": str(math.ceil(seconds))}
        body = error(429, "You have exceeded a secondary rate limit")
        return web.json_response(body, status=429, headers=headers)


def _id(comment):
    return comment["id"] if isinstance(comment, dict) else comment


def _conditional(response, token, known):
    """The tag stands for one page's body as one token sees it. A new page after it does not change it."""
    tag = f'"{hashlib.sha256(token.encode() + response.body).hexdigest()}"'
    if tag in (each.strip().removeprefix("W/") for each in known.split(",")):
        response = web.Response(status=304)
    response.headers["ETag"] = f"W/{tag}"
    return response


def _quota(remaining, reset):
    """These come with ordinary replies too, so their presence alone does not mean a rate limit."""
    return {
        "x-ratelimit-limit": str(QUOTA),
        "x-ratelimit-remaining": str(remaining),
        "x-ratelimit-used": str(QUOTA - remaining),
        "x-ratelimit-reset": str(math.ceil(reset)),
        "x-ratelimit-resource": "core",
    }
