import os
import time
from email.utils import parsedate_to_datetime

import httpx
import pytest

from tests.fakes.github import FakeGitHub
from tests.fakes.github_schema import published_schema
from tests.gitea import gitea

SHA = "a" * 40
needs_schema = pytest.mark.skipif(
    not published_schema() and os.environ.get("CI") != "true", reason="GITHUB_OPENAPI is not set"
)


@pytest.fixture
def writer(github):
    with client_for(github, "backend") as client:
        yield client


@pytest.fixture
def reader(github):
    with client_for(github, "frontend", push=False) as client:
        yield client


def client_for(tracker, login, **access):
    headers = {"Authorization": f"Bearer {tracker.add_user(login, **access)}"}
    return httpx.Client(base_url=f"{tracker.api_url}/repos/{tracker.repo}", headers=headers, trust_env=False)


def each(key, reply):
    return [item[key] for item in reply.raise_for_status().json()]


def test_an_unchanged_listing_costs_no_quota(github, writer):
    known = {"If-None-Match": writer.get("issues").headers["ETag"]}
    again = writer.get("issues", headers=known)
    assert (again.status_code, again.headers["x-ratelimit-limit"], github.quota_used) == (304, "5000", 1)
    github.add_comment(1, "cto", "news")
    github.fail("get_issue")
    assert (writer.get("issues", headers=known).status_code, writer.get("issues/1").status_code) == (200, 500)
    assert writer.get("issues", headers={"Authorization": "Bearer wrong"}).status_code == 401
    assert github.quota_used == 3


def test_the_skew_moves_every_time_that_is_shown(github, writer):
    github.clock_skew = 86_400
    github.rate_limit("get_issue", 60)
    headers = writer.get("issues/1").headers
    shown = parsedate_to_datetime(headers["Date"]).timestamp()
    assert shown == pytest.approx(time.time() + 86_400, abs=10)
    assert int(headers["x-ratelimit-reset"]) == pytest.approx(shown + 60, abs=10)


def test_an_edit_brings_a_comment_and_its_issue_back_to_the_front(github, writer):
    first = github.add_comment(1, "cto", "one")
    github.clock_skew = 100
    second = github.add_comment(github.add_issue("Fix", "cto", pull_request=True), "cto", "two")
    assert each("body", writer.get("issues/comments", params={"since": second["updated_at"]})) == ["two"]
    github.clock_skew = 200
    github.edit_comment(first, "edited")
    assert each("body", writer.get("issues/comments?direction=desc")) == ["edited", "two"]
    assert each("body", writer.get("issues/comments?sort=updated&direction=asc")) == ["two", "edited"]
    assert each("number", writer.get("issues?sort=updated")) == [1, 2]
    github.delete_issue(1)
    assert each("body", writer.get("issues/comments")) == ["two"]


def test_a_comment_is_edited_by_a_writer_and_reacted_to_once(github, writer, reader):
    comment = github.add_comment(1, "cto", "one")
    path = f"issues/comments/{comment['id']}"
    assert [user.patch(path, json={"body": "two"}).status_code for user in (reader, writer)] == [403, 200]
    assert [reader.post(f"{path}/reactions", json={"content": "+1"}).status_code for _ in "ab"] == [201, 200]
    assert (reader.get(path).json()["body"], github.reactions(comment)) == ("two", ["+1"])
    assert reader.get("issues/comments/1").status_code == 404


def test_labels_are_made_on_first_use_and_need_push_access(github, writer, reader):
    github.clock_skew = 100
    assert each("name", reader.post("issues/1/labels", json={"labels": ["a:b"]})) == []
    assert each("name", writer.post("issues/1/labels", json={"labels": ["a:b"]})) == ["a:b"]
    assert github.issues[1]["updated_at"] > github.issues[1]["created_at"]
    assert [writer.post("labels", json={"name": name}).status_code for name in ("A:B", "c")] == [422, 201]
    assert [each("number", writer.get(f"issues?labels={name}")) for name in ("a:b", "c")] == [[1], []]
    removals = [user.delete("issues/1/labels/a%3Ab").status_code for user in (reader, writer, writer)]
    assert (removals, each("name", reader.get("labels"))) == ([403, 200, 404], ["a:b", "c"])


def test_access_is_reported_for_each_user(github, writer, reader):
    github.add_user("stale", bot=True)
    logins = ("backend", "frontend", "cto", "stale")
    replies = [writer.get(f"collaborators/{login}/permission").json() for login in logins]
    assert [reply["permission"] for reply in replies] == ["write", "read", "none", "write"]
    assert replies[-1]["user"]["type"] == "Bot"
    assert writer.get("collaborators/qa/permission").status_code == 404
    assert reader.get("collaborators/backend/permission").status_code == 403
    assert [writer.get(f"assignees/{login}").status_code for login in logins] == [204, 204, 404, 404]


def test_events_say_who_did_what(github, writer):
    github.page_size = 100
    github.assign(1, "backend", by="cto")
    writer.post("issues/1/labels", json={"labels": ["ask"]})
    github.close_issue(1, by="cto", commit=SHA)
    assert writer.get("issues/1").json()["closed_by"]["login"] == "cto"
    github.add_comment(1, "cto", "Not yet")
    github.reopen_issue(1, by="cto")
    github.lock(1)
    story = ["assigned", "labeled", "closed", "commented", "reopened", "locked"]
    assert each("event", writer.get("issues/1/timeline")) == story
    assert writer.get("issues/1/timeline").json()[0]["actor"]["login"] == "cto"
    assigned, _, closed, _, _ = writer.get("issues/1/events").json()
    assert (assigned["actor"]["login"], assigned["assigner"]["login"]) == ("backend", "cto")
    assert (closed["actor"]["login"], closed["commit_id"]) == ("cto", SHA)
    filtered = [each("number", writer.get(f"issues?assignee={who}")) for who in ("backend", "*", "none")]
    assert filtered == [[1], [1], []]


def test_a_lock_can_stop_writers_too(github, writer):
    github.lock(1, for_everyone=True)
    assert writer.post("issues/1/comments", json={"body": "x"}).status_code == 403
    github.unlock(1)
    assert writer.post("issues/1/comments", json={"body": "x"}).status_code == 201


def test_issues_can_be_switched_off(github, writer):
    github.has_issues = False
    assert writer.post("issues", json={"title": "x"}).status_code == 410


@needs_schema
def test_a_request_that_breaks_the_schema_is_a_complaint(github, writer):
    writer.get("issues?since=2026-01-01")
    writer.post("issues", json={"title": "x", "body": 1})
    query, body = github.complaints
    assert ("$.since" in query, "$.body" in body, github.checks_schema) == (True, True, True)
    github.complaints.clear()


@needs_schema
def test_a_reply_that_breaks_the_schema_is_a_complaint(github, writer):
    github.add_issue(1, "cto")
    writer.get("issues")
    assert "200 reply to list_issues breaks GitHub's schema at $[0].title" in github.complaints.pop()


@pytest.mark.parametrize("start", [FakeGitHub, gitea])
def test_one_test_can_drive_the_fake_and_gitea(start):
    with start() as tracker, client_for(tracker, "backend") as client:
        tracker.add_user("cto")
        number = tracker.add_issue("First", "cto", "Why?")
        comment = tracker.add_comment(number, "frontend", "one")
        tracker.edit_comment(comment, "two")
        assert tracker.reactions(comment) == []
        client.post(f"issues/comments/{comment['id']}/reactions", json={"content": "eyes"})
        tracker.assign(number, "backend", by="cto")
        tracker.close_issue(number, by="cto")
        for content in ("", "plan"):
            tracker.add_file("docs/plan.md", content)
        issue = tracker.issues[number]
        assert (issue["state"], [user["login"] for user in issue["assignees"]]) == ("closed", ["backend"])
        assert [stored["body"] for stored in tracker.comments(number)] == ["two"]
        assert tracker.reactions(comment) == ["eyes"]
        assert client.get("contents/docs/plan.md").json()["content"].strip() == "cGxhbg=="
        assert client.get("collaborators/cto/permission").json()["permission"] == "write"
