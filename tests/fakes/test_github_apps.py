import time

import httpx
import jwt
import pytest
from github import Auth, Github

from tests.fakes.github import FakeGitHub


@pytest.fixture(params=["", "/api/v3"])
def github(request):
    with FakeGitHub(prefix=request.param) as fake:
        yield fake


def send(github, token, path, verb="GET"):
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.request(verb, github.api_url + path, headers=headers, trust_env=False)


def signed(app, key=None, begins=-60, ends=540):
    now = int(time.time())
    claims = {"iss": str(app.app_id), "iat": now + begins, "exp": now + ends}
    return jwt.encode(claims, key or app.private_key, "RS256")


def test_an_app_writes_as_its_bot(github):
    app = github.add_app("sayso")
    auth = Auth.AppAuth(app.app_id, app.private_key).get_installation_auth(app.installation_id)
    with Github(
        auth=auth, base_url=github.api_url, seconds_between_requests=0, seconds_between_writes=0
    ) as api:
        repo = api.get_repo(github.repo)
        issue = repo.create_issue("x", labels=["ask"])
    assert (issue.user.login, issue.user.type, issue.labels[0].name) == ("sayso[bot]", "Bot", "ask")
    assert not any(repo.raw_data["permissions"].values())


def test_an_installation_token_is_nobody_and_runs_out(github):
    app = github.add_app("sayso")
    assert send(github, signed(app), "/app").json()["slug"] == "sayso"
    installation = send(github, signed(app), "/repos/example/shop/installation").json()["id"]
    path = f"/app/installations/{installation}/access_tokens"
    token = send(github, signed(app), path, "POST").json()["token"]
    assert send(github, token, "/user").status_code == 403
    github.clock_skew = github.token_seconds
    assert send(github, token, "/repos/example/shop").status_code == 401
    assert send(github, signed(app), path, "POST").status_code == 201
    assert send(github, signed(github.add_app("backend")), path, "POST").status_code == 404


def test_a_jwt_must_be_the_apps_own_and_short_lived(github):
    app, other = github.add_app("sayso"), github.add_app("backend")
    wrong = [
        signed(app, other.private_key),
        signed(app, ends=-1),
        signed(app, ends=700),
        signed(app, begins=90),
    ]
    assert {send(github, token, "/app").status_code for token in [*wrong, github.add_user("cto")]} == {401}
    assert send(github, signed(app), "/repos/example/shop").status_code == 401
