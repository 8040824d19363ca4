"""The GitHub REST endpoints, each applying GitHub's rules to one request."""

import base64
import math
from dataclasses import dataclass
from datetime import UTC, datetime

from aiohttp import web
from yarl import URL

from tests.fakes.github_repository import Repository, label_json, now, user_json
from tests.fakes.service import Refusal

MAX_TITLE = 256
MAX_BODY = 65_536
MAX_LABEL = 50
MAX_ASSIGNEES = 10
MAX_COMMENTS = 2_500
MAX_PER_PAGE = 100
SORT_KEYS = {"created": "created_at", "updated": "updated_at", "comments": "comments"}


def refusal(status, message, headers=None, **details):
    return Refusal(status, {"message": message, **details, "status": str(status)}, headers or {})


def invalid(field, code="invalid", **details):
    return refusal(422, "Validation Failed", errors=[{"field": field, "code": code, **details}])


@dataclass
class EndpointCall:
    """One authenticated request. Its public methods are the call names."""

    repository: Repository
    private: bool
    can_push: dict
    login: str
    method: str
    url: URL
    params: dict
    page_size: int

    def get_user(self):
        return web.json_response(user_json(self.login))

    def get_repo(self):
        owner, name = self.repository.full_name.split("/")
        return web.json_response(
            {
                "id": self.repository.id,
                "name": name,
                "full_name": self.repository.full_name,
                "owner": user_json(owner) | {"type": "Organization"},
                "private": self.private,
                "visibility": "private" if self.private else "public",
                "url": self.repository.url,
                "html_url": self.repository.html_url,
                "default_branch": "main",
                "has_issues": True,
                "archived": False,
                "permissions": {"admin": False, "push": self._pushes, "triage": self._pushes, "pull": True},
            }
        )

    def get_contents(self):
        path, files = self.params["path"].strip("/"), self.repository.files
        if self.params.get("ref", "main") != "main":
            raise refusal(404, f"No commit found for the ref {self.params['ref']}")
        if path in files:
            content = base64.encodebytes(files[path]).decode()
            return web.json_response(self._entry(path) | {"encoding": "base64", "content": content})
        prefix = f"{path}/" if path else ""
        names = {file.removeprefix(prefix).split("/")[0] for file in files if file.startswith(prefix)}
        if not names:
            raise refusal(404, "Not Found")
        return web.json_response([self._entry(prefix + name) for name in sorted(names)])

    def create_issue(self):
        title, body, triage = self._title(), self._text("body", MAX_BODY), self._triage()
        issue = self.repository.add_issue(title, self.login, body)
        issue.update(triage)
        return web.json_response(issue, status=201, headers={"Location": issue["url"]})

    def list_issues(self):
        state = self._choice("state", "open", "closed", "all")
        sort, direction = (
            SORT_KEYS[self._choice("sort", *SORT_KEYS)],
            self._choice("direction", "desc", "asc"),
        )
        creator = self.params.get("creator", "").lower()
        issues = [
            issue
            for issue in self._since(self.repository.issues.values())
            if state in ("all", issue["state"]) and creator in ("", issue["user"]["login"].lower())
        ]
        issues.sort(key=lambda issue: (issue[sort], issue["number"]), reverse=direction == "desc")
        return self._page(issues, "issues")

    def get_issue(self):
        return web.json_response(self._issue())

    def edit_issue(self):
        issue = self._issue()
        if not self._pushes and issue["user"]["login"] != self.login:
            raise refusal(403, "Must have admin rights to Repository.")
        changes = self._triage() | self._state_change(issue)
        if "title" in self.params:
            changes["title"] = self._title()
        if "body" in self.params:
            changes["body"] = self._text("body", MAX_BODY)
        if issue | changes != issue:
            issue.update(changes, updated_at=now())
        return web.json_response(issue)

    def create_comment(self):
        issue = self._issue()
        if issue["locked"] and not self._pushes:
            raise refusal(403, "Unable to create comment because issue is locked.")
        if issue["comments"] >= MAX_COMMENTS:
            raise refusal(403, f"Commenting is disabled on issues with more than {MAX_COMMENTS} comments")
        body = self._text("body", MAX_BODY, required=True)
        comment = self.repository.add_comment(issue["number"], self.login, body)
        return web.json_response(comment, status=201, headers={"Location": comment["url"]})

    def list_comments(self):
        number = self._issue()["number"]
        return self._page(self._since(self.repository.comments[number]), f"issues/{number}/comments")

    @property
    def _pushes(self):
        return self.can_push[self.login]

    def _entry(self, path):
        content = self.repository.files.get(path)
        return {
            "type": "dir" if content is None else "file",
            "name": path.rpartition("/")[2],
            "path": path,
            "size": len(content or b""),
            "url": f"{self.repository.url}/contents/{path}?ref=main",
            "html_url": f"{self.repository.html_url}/{'tree' if content is None else 'blob'}/main/{path}",
        }

    def _issue(self):
        number = self.params["number"]
        if number in self.repository.deleted:
            raise refusal(410, "This issue was deleted")
        if moved := self.repository.moved.get(number):
            tail = "/comments" if self.url.name == "comments" else ""
            location = str(URL(moved + tail).with_query(self.url.query))
            # Writes get the redirect that keeps their verb, which PyGithub does not follow.
            status = 301 if self.method == "GET" else 307
            raise refusal(status, "Moved Permanently", {"Location": location}, url=location)
        if number not in self.repository.issues:
            raise refusal(404, "Not Found")
        return self.repository.issues[number]

    def _text(self, key, limit, required=False):
        text = self.params.get(key)
        if not isinstance(text, str | None):
            raise invalid(key)
        if required and not (text or "").strip():
            raise invalid(key, "missing_field")
        if len(text or "") > limit:
            raise invalid(key, "custom", message=f"{key} is too long (maximum is {limit} characters)")
        return text

    def _title(self):
        return self._text("title", MAX_TITLE, required=True).strip()

    def _choice(self, key, default, *others):
        value = self.params.get(key, default)
        if value not in (default, *others):
            raise invalid(key, value=value)
        return value

    def _names(self, key):
        names = self.params[key]
        if not isinstance(names, list) or not all(isinstance(name, str) and name for name in names):
            raise invalid(key)
        return list(dict.fromkeys(names))

    def _triage(self):
        """The labels and assignees to set. Without push access they are ignored, with no error."""
        changes = {}
        if self._pushes and "labels" in self.params:
            labels = self._names("labels")
            if any(len(label) > MAX_LABEL for label in labels):
                raise invalid("name", resource="Label")
            changes["labels"] = [label_json(label) for label in labels]
        if self._pushes and "assignees" in self.params:
            logins, known = self._names("assignees"), {login.lower(): login for login in self.can_push}
            if len(logins) > MAX_ASSIGNEES or any(login.lower() not in known for login in logins):
                raise invalid("assignees", value=logins)
            assignees = [user_json(known[login.lower()]) for login in logins]
            changes |= {"assignees": assignees, "assignee": next(iter(assignees), None)}
        return changes

    def _state_change(self, issue):
        state = self._choice("state", issue["state"], "open", "closed")
        reason = self._choice("state_reason", None, "completed", "not_planned", "duplicate", "reopened")
        # The reason is ignored unless the state changes with it.
        if state == issue["state"]:
            return {}
        if state == "open":
            return {"state": state, "state_reason": "reopened", "closed_at": None, "closed_by": None}
        closing = {"closed_at": now(), "closed_by": user_json(self.login)}
        return {"state": state, "state_reason": reason or "completed", **closing}

    def _since(self, items):
        try:
            since = datetime.fromisoformat(self.params.get("since", "1970-01-01T00:00:00Z"))
        except ValueError:
            raise invalid("since") from None
        since = since.replace(microsecond=0, tzinfo=since.tzinfo or UTC)
        return [item for item in items if datetime.fromisoformat(item["updated_at"]) >= since]

    def _page(self, items, path):
        size = min(int(self.params.get("per_page", 30)), MAX_PER_PAGE, self.page_size)
        page, last = int(self.params.get("page", 1)), math.ceil(len(items) / size)
        pages = {"prev": page - 1, "first": 1} if page > 1 else {}
        if page < last:
            pages |= {"next": page + 1, "last": last}
        # These links name the repository by its id, not as the request did.
        base = URL(f"{self.repository.url_by_id}/{path}").with_query(self.url.query)
        links = ", ".join(f'<{base.update_query(page=number)}>; rel="{rel}"' for rel, number in pages.items())
        return web.json_response(
            items[(page - 1) * size : page * size], headers={"Link": links} if links else {}
        )
