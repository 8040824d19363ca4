"""What a GitHub repository holds, kept in the JSON shapes that the API returns."""

import itertools
import zlib
from datetime import UTC, datetime

SITE = "https://github.com"


def now():
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def user_json(login):
    kind = "Bot" if login.endswith("[bot]") else "User"
    return {"login": login, "id": zlib.crc32(login.encode()), "type": kind, "html_url": f"{SITE}/{login}"}


def label_json(name):
    return {"id": zlib.crc32(name.encode()), "name": name, "color": "ededed", "default": False}


class Repository:
    def __init__(self, full_name, api_url):
        self.id = zlib.crc32(full_name.encode())
        self.full_name = full_name
        self.html_url = f"{SITE}/{full_name}"
        self.issues = {}
        self.comments = {}
        self.files = {}
        self.deleted = set()
        self.moved = {}
        self._api_url = api_url
        self._numbers = itertools.count(1)
        # Beyond 32 bits, as GitHub's are.
        self._ids = itertools.count(2**32 + self.id)

    @property
    def url(self):
        return f"{self._api_url()}/repos/{self.full_name}"

    @property
    def url_by_id(self):
        return f"{self._api_url()}/repositories/{self.id}"

    def add_issue(self, title, author, body, pull_request=False):
        number, created = next(self._numbers), now()
        issue = {
            "id": next(self._ids),
            "number": number,
            "url": f"{self.url}/issues/{number}",
            "repository_url": self.url,
            "comments_url": f"{self.url}/issues/{number}/comments",
            "html_url": f"{self.html_url}/{'pull' if pull_request else 'issues'}/{number}",
            "title": title,
            "body": body or None,
            "user": user_json(author),
            "state": "open",
            "state_reason": None,
            "locked": False,
            "labels": [],
            "assignee": None,
            "assignees": [],
            "milestone": None,
            "comments": 0,
            "created_at": created,
            "updated_at": created,
            "closed_at": None,
            "closed_by": None,
        }
        if pull_request:
            issue["pull_request"] = {"url": f"{self.url}/pulls/{number}", "html_url": issue["html_url"]}
        self.issues[number], self.comments[number] = issue, []
        return issue

    def add_comment(self, number, author, body):
        issue, comment_id, created = self.issues[number], next(self._ids), now()
        comment = {
            "id": comment_id,
            "url": f"{self.url}/issues/comments/{comment_id}",
            "html_url": f"{issue['html_url']}#issuecomment-{comment_id}",
            "issue_url": issue["url"],
            "body": body,
            "user": user_json(author),
            "created_at": created,
            "updated_at": created,
        }
        self.comments[number].append(comment)
        issue.update(comments=issue["comments"] + 1, updated_at=created)
        return comment

    def transfer(self, number, destination):
        issue = self.issues.pop(number)
        moved = destination.add_issue(issue["title"], issue["user"]["login"], issue["body"])
        moved.update({key: issue[key] for key in ("state", "state_reason", "created_at", "closed_at")})
        for comment in self.comments[number]:
            destination.add_comment(moved["number"], comment["user"]["login"], comment["body"])
        self.moved[number] = f"{destination.url_by_id}/issues/{moved['number']}"
