"""The GitHub REST endpoints, each applying GitHub's rules to one request."""

import math
import re
from dataclasses import dataclass
from datetime import UTC, datetime

from aiohttp import web
from yarl import URL

from tests.fakes import github_shapes as shapes
from tests.fakes.github_repository import Repository
from tests.fakes.github_site import Account, Site, invalid, refusal

MAX_TITLE = 256
MAX_BODY = 65_536
MAX_LABEL = 50
MAX_LABEL_DESCRIPTION = 100
MAX_ASSIGNEES = 10
MAX_COMMENTS = 2_500
MAX_PER_PAGE = 100
SORT_KEYS = {"created": "created_at", "updated": "updated_at", "comments": "comments"}


@dataclass
class EndpointCall:
    """One authenticated request. Its public methods are the call names."""

    site: Site
    repository: Repository
    caller: Account
    method: str
    url: URL
    params: dict

    def get_user(self):
        if self.caller.app:
            raise refusal(403, "Resource not accessible by integration")
        return web.json_response(shapes.profile(self.site.user(self.caller.login)))

    def get_app(self):
        return web.json_response(shapes.app(self.site, self.caller.app))

    def get_installation(self):
        return web.json_response(shapes.installation(self.site, self.caller.app))

    def create_token(self):
        if self.params["installation_id"] != self.caller.app.installation_id:
            raise refusal(404, "Not Found")
        token, expiry = self.site.installation_token(self.caller.app)
        scope = {"permissions": shapes.APP_PERMISSIONS, "repository_selection": "all"}
        return web.json_response({"token": token, "expires_at": expiry, **scope}, status=201)

    def get_repo(self):
        permissions = _permissions(self._role(self.caller.login) if not self.caller.app else "none")
        return web.json_response(shapes.repository(self.repository) | {"permissions": permissions})

    def get_permission(self):
        login = self.params["login"]
        if not self.caller.push:
            raise refusal(403, "Must have push access to view collaborator permission.")
        if not self.site.exists(login):
            raise refusal(404, f"{login} is not a user")
        role = self._role(login)
        name = {"role_name": "" if role == "none" else role}
        user = self.site.user(login) | name | {"permissions": _permissions(role)}
        return web.json_response({"permission": role, **name, "user": user})

    def check_assignee(self):
        if not self.site.assignable(self.params["login"]):
            raise refusal(404, "Not Found")
        return web.Response(status=204)

    def get_contents(self):
        path, files = self.params["path"].strip("/"), self.repository.files
        if self.params.get("ref", "main") != "main":
            raise refusal(404, f"No commit found for the ref {self.params['ref']}")
        if path in files:
            return web.json_response(shapes.file(self.repository, path))
        prefix = f"{path}/" if path else ""
        names = {file.removeprefix(prefix).split("/")[0] for file in files if file.startswith(prefix)}
        if not names:
            raise refusal(404, "Not Found")
        return web.json_response([shapes.entry(self.repository, prefix + name) for name in sorted(names)])

    def create_issue(self):
        if not self.site.has_issues:
            raise refusal(410, "Issues are disabled for this repo")
        title, body, triage = self._title(), self._text("body", MAX_BODY), self._triage()
        issue = self.repository.add_issue(title, self.caller.login, body)
        for change, names in triage:
            change(issue, names, self.caller.login)
        return _created(issue)

    def list_issues(self):
        state = self._choice("state", "open", "closed", "all")
        sort = SORT_KEYS[self._choice("sort", *SORT_KEYS)]
        descending = self._choice("direction", "desc", "asc") == "desc"
        assignee = self.params.get("assignee", "")
        if assignee not in ("", "*", "none") and not self.site.exists(assignee):
            raise invalid("assignee", value=assignee)
        issues = [
            issue
            for issue in self._since(self.repository.issues.values())
            if state in ("all", issue["state"]) and self._served(issue) and self._matches(issue)
        ]
        issues.sort(key=lambda issue: (issue[sort], issue["number"]), reverse=descending)
        return self._page(issues, "issues")

    def get_issue(self):
        return web.json_response(self._issue())

    def edit_issue(self):
        issue, login = self._issue(), self.caller.login
        self._need_push(unless_author_of=issue)
        triage, texts = self._triage(), {}
        state = self._choice("state", issue["state"], "open", "closed")
        reason = self._choice("state_reason", None, "completed", "not_planned", "duplicate", "reopened")
        if "title" in self.params:
            texts["title"] = self._title()
        if "body" in self.params:
            texts["body"] = self._text("body", MAX_BODY)
        if issue | texts != issue:
            issue.update(texts, updated_at=self.site.now())
        for change, names in triage:
            change(issue, names, login)
        # The reason is ignored unless the state changes with it.
        if (issue["state"], state) == ("open", "closed"):
            self.repository.close(issue, login, reason)
        elif (issue["state"], state) == ("closed", "open"):
            self.repository.reopen(issue, login)
        return web.json_response(issue)

    def list_issue_events(self):
        number = self._issue()["number"]
        # Here, unlike on the timeline, the actor of an assignment is the person assigned.
        events = [
            event | {"actor": event["assignee"], "assigner": event["actor"]} if "assignee" in event else event
            for event in self.repository.events[number]
        ]
        return self._page(events, f"issues/{number}/events")

    def list_timeline(self):
        number = self._issue()["number"]
        comments = self.repository.comments[number]
        commented = [comment | {"event": "commented", "actor": comment["user"]} for comment in comments]
        events = sorted(commented + self.repository.events[number], key=lambda event: event["id"])
        return self._page(events, f"issues/{number}/timeline")

    def create_comment(self):
        issue = self._issue()
        self._need_unlocked(issue, "comment")
        if issue["comments"] >= MAX_COMMENTS:
            raise refusal(403, f"Commenting is disabled on issues with more than {MAX_COMMENTS} comments")
        body = self._text("body", MAX_BODY, required=True)
        return _created(self.repository.add_comment(issue["number"], self.caller.login, body))

    def list_comments(self):
        number = self._issue()["number"]
        return self._page(self._since(self.repository.comments[number]), f"issues/{number}/comments")

    def list_repo_comments(self):
        comments = self._since(each for issue, each in self.repository.all_comments() if self._served(issue))
        comments.sort(key=lambda comment: comment["id"])
        direction = self._choice("direction", "desc", "asc")
        if "sort" in self.params:
            sort = SORT_KEYS[self._choice("sort", "created", "updated")]
            comments.sort(key=lambda comment: (comment[sort], comment["id"]), reverse=direction == "desc")
        return self._page(comments, "issues/comments")

    def get_comment(self):
        return web.json_response(self._comment()[1])

    def edit_comment(self):
        issue, comment = self._comment()
        self._need_push(unless_author_of=comment)
        self.repository.edit_comment(issue, comment, self._text("body", MAX_BODY, required=True))
        return web.json_response(comment)

    def create_reaction(self):
        issue, comment = self._comment()
        self._need_unlocked(issue, "reaction")
        if self.params.get("content") not in shapes.REACTIONS:
            raise invalid("content")
        reaction, new = self.repository.react(comment, self.caller.login, self.params["content"])
        return web.json_response(reaction, status=201 if new else 200)

    def add_labels(self):
        issue, names = self._issue(), self._labels()
        if self.caller.push:
            # An empty list clears them.
            kept = [label["name"] for label in issue["labels"]] if names else []
            self.repository.set_labels(issue, kept + names, self.caller.login)
        return web.json_response(issue["labels"])

    def remove_label(self):
        issue, name = self._issue(), self.params["name"].lower()
        self._need_push()
        kept = [label["name"] for label in issue["labels"] if label["name"].lower() != name]
        if len(kept) == len(issue["labels"]):
            raise refusal(404, "Label does not exist")
        self.repository.set_labels(issue, kept, self.caller.login)
        return web.json_response(issue["labels"])

    def list_labels(self):
        return self._page([label for _, label in sorted(self.repository.labels.items())], "labels")

    def create_label(self):
        if not self.caller.push:
            raise refusal(404, "Not Found")
        name, color = self._text("name", MAX_LABEL, required=True), self.params.get("color", "ededed")
        description = self._text("description", MAX_LABEL_DESCRIPTION)
        if not re.fullmatch("[0-9a-fA-F]{6}", str(color)):
            raise invalid("color", resource="Label")
        if name.lower() in self.repository.labels:
            raise invalid("name", "already_exists", resource="Label")
        return _created(self.repository.label(name, color, description))

    def _role(self, login):
        account = self.site.accounts.get(login.lower())
        if account and not account.app:
            return "write" if account.push else "read"
        return "none" if self.site.private or account else "read"

    def _need_push(self, unless_author_of=None):
        author = unless_author_of and unless_author_of["user"]["login"]
        if not self.caller.push and author != self.caller.login:
            raise refusal(403, "Must have admin rights to Repository.")

    def _need_unlocked(self, issue, thing):
        if issue["number"] in self.repository.locked_for_everyone or (
            issue["locked"] and not self.caller.push
        ):
            raise refusal(403, f"Unable to create {thing} because issue is locked.")

    def _served(self, issue):
        return self.site.has_issues or "pull_request" in issue

    def _matches(self, issue):
        creator, assignee, labels = (
            self.params.get(key, "").lower() for key in ("creator", "assignee", "labels")
        )
        assigned = [user["login"].lower() for user in issue["assignees"]]
        return (
            creator in ("", issue["user"]["login"].lower())
            and assignee in ("", "*" if assigned else "none", *assigned)
            and set(labels.split(",")) <= {"", *(label["name"].lower() for label in issue["labels"])}
        )

    def _issue(self):
        number = self.params["number"]
        if number in self.repository.deleted:
            raise refusal(410, "This issue was deleted")
        if moved := self.repository.moved.get(number):
            tail = re.search(r"/issues/\d+(.*)", self.url.raw_path)[1]
            location = str(URL(moved + tail, encoded=True).with_query(self.url.query))
            # Writes get the redirect that keeps their verb, which PyGithub does not follow.
            status = 301 if self.method == "GET" else 307
            raise refusal(status, "Moved Permanently", {"Location": location}, url=location)
        if number not in self.repository.issues:
            raise refusal(404, "Not Found")
        if not self._served(self.repository.issues[number]):
            raise refusal(410, "Issues are disabled for this repo")
        return self.repository.issues[number]

    def _comment(self):
        found = self.repository.find_comment(self.params["comment_id"])
        if not found or not self._served(found[0]):
            raise refusal(404, "Not Found")
        return found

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
            raise invalid(key, value=str(value))
        return value

    def _names(self, key):
        names = self.params.get(key)
        if not isinstance(names, list) or not all(isinstance(name, str) and name for name in names):
            raise invalid(key)
        return list(dict.fromkeys(names))

    def _labels(self):
        labels = self._names("labels")
        if any(len(label) > MAX_LABEL for label in labels):
            raise invalid("name", resource="Label")
        return labels

    def _triage(self):
        """The labels and assignees to set, each with its setter. Without push access they are ignored."""
        changes = []
        if self.caller.push and "labels" in self.params:
            changes.append((self.repository.set_labels, self._labels()))
        if self.caller.push and "assignees" in self.params:
            logins = self._names("assignees")
            if len(logins) > MAX_ASSIGNEES or not all(map(self.site.assignable, logins)):
                raise invalid("assignees", value=logins)
            changes.append((self.repository.set_assignees, logins))
        return changes

    def _since(self, items):
        try:
            since = datetime.fromisoformat(self.params.get("since", "1970-01-01T00:00:00Z"))
        except ValueError:
            raise invalid("since") from None
        since = since.replace(microsecond=0, tzinfo=since.tzinfo or UTC)
        return [item for item in items if datetime.fromisoformat(item["updated_at"]) >= since]

    def _page(self, items, path):
        size = min(int(self.params.get("per_page", 30)), MAX_PER_PAGE, self.site.page_size)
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


def _created(thing):
    return web.json_response(thing, status=201, headers={"Location": thing["url"]})


def _permissions(role):
    writes = role == "write"
    return {"admin": False, "maintain": False, "push": writes, "triage": writes, "pull": role != "none"}
