import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from github import Auth, Github
from requests import ConnectionError as ConnectionCut

from tests.fakes.github import FakeGitHub

REPO = "/repos/example/shop"


def client_for(github, token):
    return Github(
        auth=Auth.Token(token),
        base_url=github.api_url,
        retry=None,
        seconds_between_requests=0,
        seconds_between_writes=0,
    )


def send(client, verb, path, **keys):
    query, body = (keys, None) if verb == "GET" else (None, keys)
    status, headers, text = client.requester.requestJson(verb, REPO + path, query, input=body)
    return status, json.loads(text) if "json" in headers["content-type"] else text, headers


def comment(client, body="hello"):
    return send(client, "POST", "/issues/1/comments", body=body)


def bodies(github):
    return [stored["body"] for stored in github.comments(1)]


@pytest.fixture
def client(github):
    with client_for(github, github.add_user("backend")) as backend:
        yield backend


@pytest.fixture
def reader(github):
    with client_for(github, github.add_user("frontend", push=False)) as frontend:
        yield frontend


def test_tokens_identify_their_user(github, client):
    assert client.get_user().login == "backend"
    with client_for(github, "wrong") as stranger:
        assert comment(stranger)[0] == 401


def test_the_repository_and_its_files_are_served(github, client):
    github.private = False
    github.add_file("docs/plan.md", "plan")
    repo = client.get_repo("example/shop")
    assert not repo.private
    assert repo.get_contents("docs/plan.md").decoded_content == b"plan"
    assert [entry.path for entry in repo.get_contents("docs")] == ["docs/plan.md"]
    assert send(client, "GET", "/contents/docs/absent.md")[0] == 404


@pytest.mark.parametrize(
    "keys",
    [
        {"title": ""},
        {"title": "x" * 257},
        {"body": "x" * 65_537},
        {"labels": ["x" * 51]},
        {"assignees": ["qa"]},
    ],
)
def test_an_invalid_issue_is_refused(github, client, keys):
    assert send(client, "POST", "/issues", **{"title": "x"} | keys)[0] == 422
    assert list(github.issues) == [1]


def test_labels_and_assignees_need_push_access(client, reader):
    keys = {"title": "x", "labels": ["ask"], "assignees": ["backend"]}
    kept, dropped = (send(user, "POST", "/issues", **keys)[1] for user in (client, reader))
    assert (kept["labels"][0]["name"], kept["assignees"][0]["login"]) == ("ask", "backend")
    assert (dropped["labels"], dropped["assignees"]) == ([], [])


def test_listings_are_filtered_and_paged(github, client):
    for number in range(2, 9):
        github.add_issue("x", "backend", pull_request=number == 8)
        github.add_comment(1, "cto", str(number))
    send(client, "PATCH", "/issues/2", state="closed", state_reason="not_planned")
    assert github.issues[2]["state_reason"] == "not_planned"
    repo = client.get_repo("example/shop")
    assert [issue.number for issue in repo.get_issues()] == [8, 7, 6, 5, 4, 3, 1]
    assert github.count("list_issues") == 2
    assert [stored.body for stored in repo.get_issue(1).get_comments()] == list("2345678")
    _, own, _ = send(client, "GET", "/issues", state="all", creator="backend", direction="asc")
    assert [issue["number"] for issue in own] == [2, 3, 4, 5, 6]
    assert send(client, "GET", "/issues/1/comments", since="2999-01-01T00:00:00Z")[1] == []


def test_a_locked_issue_takes_comments_only_with_push_access(github, client, reader):
    github.lock(1)
    assert (comment(reader)[0], comment(client)[0]) == (403, 201)


def test_a_deleted_issue_is_gone(github, client):
    github.delete_issue(1)
    assert comment(client)[0] == 410


def test_a_transferred_issue_redirects(github, client):
    github.transfer_issue(1)
    assert "shop-archive" in send(client, "GET", "/issues/1")[1]["html_url"]
    assert comment(client)[0] == 307


def test_an_unknown_key_fails_the_test():
    def misspell():
        with FakeGitHub() as github, client_for(github, github.add_user("backend")) as client:
            assert send(client, "POST", "/issues", title="x", lables=["ask"])[0] == 201

    with pytest.raises(AssertionError, match="unknown keys: lables"):
        misspell()


@pytest.mark.parametrize(
    ("text", "acted_on"),
    [
        ("@cto, @example/eng: see #12 and example/api#3", {"@cto", "@example/eng", "#12", "example/api#3"}),
        ("`@cto` <!-- @cto --> cto@example.com\n\n```\n#12\n```\n<!--\n@cto\n-->", set()),
        ("```\n```\n@cto\n```", {"@cto"}),
        ("<!-- marker --> @cto", {"@cto"}),
        (r"\@cto &#64;backend", {"@cto", "@backend"}),
    ],
)
def test_pings_skip_code_and_comments(github, text, acted_on):
    assert github.pings(text) == acted_on


def test_rate_limits_come_in_two_styles(github, client):
    github.rate_limit("create_comment", 60)
    github.rate_limit("create_comment", 7, style="retry-after")
    status, _, headers = comment(client)
    assert (status, headers["x-ratelimit-remaining"]) == (403, "0")
    assert int(headers["x-ratelimit-reset"]) == pytest.approx(time.time() + 60, abs=10)
    status, _, headers = comment(client)
    assert (status, headers["retry-after"], bodies(github)) == (429, "7", [])


def test_a_fault_hits_matching_calls_until_healed(github, client):
    github.fail("create_comment", 503, times=None, when=lambda call: call.params["body"] == "doomed")
    assert [comment(client, body)[0] for body in ("doomed", "spared", "doomed")] == [503, 201, 503]
    github.heal()
    comment(client, "doomed")
    assert bodies(github) == ["spared", "doomed"]


def test_a_write_can_outlive_its_reply(github, client):
    github.fail_after_write("create_comment")
    github.drop_reply("create_comment")
    assert comment(client, "failed")[0] == 502
    with pytest.raises(ConnectionCut):
        comment(client, "dropped")
    assert bodies(github) == ["failed", "dropped"]


def test_a_late_write_waits_to_land(github, client):
    github.land_late("create_comment")
    with pytest.raises(ConnectionCut):
        comment(client)
    assert bodies(github) == []
    github.land()
    assert bodies(github) == ["hello"]


@pytest.mark.parametrize("heal", [True, False])
def test_a_hung_call_ends_unapplied_on_heal_or_stop(heal):
    with ThreadPoolExecutor() as pool, FakeGitHub() as github:
        github.hang("create_issue")
        call = pool.submit(send, client_for(github, github.add_user("backend")), "POST", "/issues", title="x")
        github.wait_until(lambda: github.count("create_issue"))
        assert not call.done()
        if heal:
            github.heal()
            call.exception(10)
    assert isinstance(call.exception(), ConnectionCut)
    assert github.issues == {}


def test_the_hook_sees_the_write_before_the_client_does(github, client):
    seen = []
    github.on_call = lambda call: seen.append((call.name, call.params["number"], bodies(github)))
    comment(client)
    assert seen == [("create_comment", 1, ["hello"])]
