"""A GitHub repository for the real GitHub client to talk to."""

import json
import math
import secrets
import time
from copy import deepcopy
from functools import partial

from aiohttp import web

from tests.fakes import github_markup
from tests.fakes.github_endpoints import EndpointCall, refusal
from tests.fakes.github_repository import Repository
from tests.fakes.service import Call, FakeService, Fault, Refusal, locked

ISSUE = r"/issues/{number:\d+}"
ISSUE_KEYS = {"title", "body", "labels", "assignees"}
LIST_KEYS = {"since", "page", "per_page"}
# Call name: verb, path below the repository, and the keys of its query (GET) or body (otherwise).
ENDPOINTS = {
    "get_user": ("GET", None, set()),
    "get_repo": ("GET", "", set()),
    "get_contents": ("GET", "/contents/{path:.*}", {"ref"}),
    "create_issue": ("POST", "/issues", ISSUE_KEYS),
    "list_issues": ("GET", "/issues", LIST_KEYS | {"state", "creator", "sort", "direction"}),
    "get_issue": ("GET", ISSUE, set()),
    "edit_issue": ("PATCH", ISSUE, ISSUE_KEYS | {"state", "state_reason"}),
    "create_comment": ("POST", f"{ISSUE}/comments", {"body"}),
    "list_comments": ("GET", f"{ISSUE}/comments", LIST_KEYS),
}


class FakeGitHub(FakeService):
    """Issues and comments are handed out as snapshots. A call's `params` include its `number` or `path`."""

    def __init__(self, repo="example/shop", private=True):
        super().__init__()
        self.repo = repo
        self.private = private
        self.page_size = 5
        self._logins = {}
        self._can_push = {}
        self._home = Repository(repo, lambda: self.api_url)
        self._elsewhere = Repository(f"{repo}-archive", lambda: self.api_url)

    @property
    def api_url(self):
        return self.url

    @locked
    def add_user(self, login, push=True):
        token = f"ghp_fake{secrets.token_hex(8)}"
        self._logins[token], self._can_push[login] = login, push
        return token

    @locked
    def add_issue(self, title, author, body="", pull_request=False):
        return self._home.add_issue(title, author, body, pull_request)["number"]

    @locked
    def add_comment(self, number, author, body):
        return deepcopy(self._home.add_comment(number, author, body))

    @locked
    def add_file(self, path, content=""):
        self._home.files[path.strip("/")] = content.encode()

    @locked
    def lock(self, number):
        """Stop comments from users without push access."""
        self._home.issues[number]["locked"] = True

    @locked
    def delete_issue(self, number):
        del self._home.issues[number]
        self._home.deleted.add(number)

    @locked
    def transfer_issue(self, number):
        """Move the issue to a second repository, which the fake also serves."""
        self._home.transfer(number, self._elsewhere)

    def rate_limit(self, name, seconds, *, style="reset", times=1, when=None):
        reply = {"reset": _quota_spent, "retry-after": _slow_down}[style]
        self._inject(Fault(name, times, when, "never", partial(reply, seconds)))

    @property
    @locked
    def issues(self):
        return deepcopy(self._home.issues)

    @locked
    def comments(self, number):
        return deepcopy(self._home.comments[number])

    def pings(self, text):
        """A set of "@user", "@org/team", "#123" and "owner/repo#123"."""
        return github_markup.pings(text)

    def _routes(self):
        prefixes = ("/repos/{repo:[^/]+/[^/]+}", r"/repositories/{repo:\d+}")
        return [
            web.route(verb, route, partial(self._rest_api, name))
            for name, (verb, path, _) in ENDPOINTS.items()
            for route in (["/user"] if path is None else [prefix + path for prefix in prefixes])
        ]

    async def _rest_api(self, name, request):
        query, body = dict(request.query), json.loads(await request.read() or "{}")
        sent, misplaced = (query, body) if request.method == "GET" else (body, query)
        # GitHub ignores a misspelt key, so nothing else would reveal one.
        if unknown := (sent.keys() - ENDPOINTS[name][2]) | misplaced.keys():
            self.complaints.append(f"{name} was sent unknown keys: {', '.join(sorted(unknown))}")
        params = {**sent, **request.match_info}
        repo = params.pop("repo", self.repo)
        if "number" in params:
            params["number"] = int(params["number"])
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        call = Call(name, params, token if scheme.lower() in ("token", "bearer") else None)
        return await self._serve(
            request, call, partial(self._apply, call, repo, request.method, request.rel_url)
        )

    def _apply(self, call, repo, method, url):
        if call.token not in self._logins:
            raise refusal(401, "Bad credentials" if call.token else "Requires authentication")
        for repository in (self._home, self._elsewhere):
            if repo.lower() in (repository.full_name.lower(), str(repository.id)):
                break
        else:
            raise refusal(404, "Not Found")
        login = self._logins[call.token]
        endpoints = EndpointCall(
            repository, self.private, self._can_push, login, method, url, call.params, self.page_size
        )
        try:
            response = getattr(endpoints, call.name)()
        except Refusal as refused:
            refused.headers |= _quota(4999, 3600)
            raise
        response.headers.update(_quota(4999, 3600))
        return response


def _quota(remaining, seconds):
    """These come with ordinary replies too, so their presence alone does not mean a rate limit."""
    reset = math.ceil(time.time() + seconds)
    return {
        "x-ratelimit-limit": "5000",
        "x-ratelimit-remaining": str(remaining),
        "x-ratelimit-reset": str(reset),
    }


def _quota_spent(seconds):
    return web.json_response({"message": "API rate limit exceeded"}, status=403, headers=_quota(0, seconds))


def _slow_down(seconds):
    headers = _quota(4999, 3600) | {"Retry-After": str(math.ceil(seconds))}
    return web.json_response(
        {"message": "You have exceeded a secondary rate limit"}, status=429, headers=headers
    )
