"""What a GitHub repository holds, kept in the JSON shapes that the API returns."""

import itertools

from tests.fakes import github_shapes as shapes


class Repository:
    def __init__(self, full_name, site):
        self.id = shapes.id_of(full_name)
        self.full_name = full_name
        self.site = site
        self.issues = {}
        self.comments = {}
        self.events = {}
        self.reactions = {}
        self.labels = {}
        self.files = {}
        self.deleted = set()
        self.moved = {}
        self.locked_for_everyone = set()
        self._numbers = itertools.count(1)
        # Beyond 32 bits, as GitHub's are.
        self._ids = itertools.count(2**32 + self.id)

    @property
    def url(self):
        return f"{self.site.api_url}/repos/{self.full_name}"

    @property
    def url_by_id(self):
        return f"{self.site.api_url}/repositories/{self.id}"

    @property
    def html_url(self):
        return f"{self.site.html_url}/{self.full_name}"

    def add_issue(self, title, author, body, pull_request=False):
        number, created = next(self._numbers), self.site.now()
        url = f"{self.url}/issues/{number}"
        page = f"{self.html_url}/{'pull' if pull_request else 'issues'}/{number}"
        issue = {
            **shapes.ids(next(self._ids)),
            "number": number,
            "url": url,
            "repository_url": self.url,
            "comments_url": f"{url}/comments",
            "events_url": f"{url}/events",
            "timeline_url": f"{url}/timeline",
            "labels_url": f"{url}/labels{{/name}}",
            "html_url": page,
            "title": title,
            "body": body or None,
            "user": self.site.user(author),
            "author_association": "NONE",
            "state": "open",
            "state_reason": None,
            "locked": False,
            "active_lock_reason": None,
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
            issue["pull_request"] = {
                "url": f"{self.url}/pulls/{number}",
                "html_url": page,
                "diff_url": f"{page}.diff",
                "patch_url": f"{page}.patch",
                "merged_at": None,
            }
        self.issues[number], self.comments[number], self.events[number] = issue, [], []
        return issue

    def add_comment(self, number, author, body):
        issue, comment_id, created = self.issues[number], next(self._ids), self.site.now()
        url = f"{self.url}/issues/comments/{comment_id}"
        comment = {
            **shapes.ids(comment_id),
            "url": url,
            "html_url": f"{issue['html_url']}#issuecomment-{comment_id}",
            "issue_url": issue["url"],
            "body": body,
            "user": self.site.user(author),
            # What a private member of the organisation gets, so nothing can come to rely on it.
            "author_association": "NONE",
            "reactions": {"url": f"{url}/reactions", "total_count": 0, **dict.fromkeys(shapes.REACTIONS, 0)},
            "created_at": created,
            "updated_at": created,
        }
        self.comments[number].append(comment)
        self.reactions[comment_id] = []
        issue.update(comments=issue["comments"] + 1, updated_at=created)
        return comment

    def all_comments(self):
        """Pairs of issue and comment. Those of a deleted or transferred issue went with it."""
        return [(issue, each) for number, issue in self.issues.items() for each in self.comments[number]]

    def find_comment(self, comment_id):
        return next((pair for pair in self.all_comments() if pair[1]["id"] == comment_id), None)

    def edit_comment(self, issue, comment, body):
        comment["body"] = body
        comment["updated_at"] = issue["updated_at"] = self.site.now()

    def react(self, comment, login, content):
        """The reaction, and whether it is new. The comment's counts change, but not its `updated_at`."""
        user = self.site.user(login)
        for reaction in self.reactions[comment["id"]]:
            if (reaction["user"]["id"], reaction["content"]) == (user["id"], content):
                return reaction, False
        reaction = shapes.ids(next(self._ids))
        reaction |= {"user": user, "content": content, "created_at": self.site.now()}
        self.reactions[comment["id"]].append(reaction)
        comment["reactions"][content] += 1
        comment["reactions"]["total_count"] += 1
        return reaction, True

    def label(self, name, color="ededed", description=None):
        """The label of that name in any case, made now if there is none."""
        return self.labels.setdefault(name.lower(), shapes.label(self, name, color, description))

    def set_labels(self, issue, names, by):
        for event, label in self._replace(issue, "labels", map(self.label, names), "labeled"):
            self._record(issue, event, by, label={key: label[key] for key in ("name", "color")})

    def set_assignees(self, issue, logins, by):
        for event, user in self._replace(issue, "assignees", map(self.site.user, logins), "assigned"):
            self._record(issue, event, by, assignee=user)
        issue["assignee"] = next(iter(issue["assignees"]), None)

    def close(self, issue, by, reason=None, commit=None):
        closing = {"closed_at": self.site.now(), "closed_by": self.site.user(by)}
        issue.update(closing, state="closed", state_reason=reason or "completed")
        self._record(issue, "closed", by, commit, state_reason=reason)

    def reopen(self, issue, by):
        issue.update(state="open", state_reason="reopened", closed_at=None, closed_by=None)
        self._record(issue, "reopened", by, state_reason="reopened")

    def set_locked(self, issue, locked):
        if issue["locked"] != locked:
            issue["locked"] = locked
            self._record(issue, "locked" if locked else "unlocked", None, lock_reason=None)

    def transfer(self, number, destination):
        issue = self.issues.pop(number)
        moved = destination.add_issue(issue["title"], issue["user"]["login"], issue["body"])
        kept = ("state", "state_reason", "created_at", "closed_at", "closed_by")
        moved.update({key: issue[key] for key in kept})
        for comment in self.comments[number]:
            destination.add_comment(moved["number"], comment["user"]["login"], comment["body"])
        self.moved[number] = f"{destination.url_by_id}/issues/{moved['number']}"

    def _replace(self, issue, key, items, event):
        """Make `items` the issue's labels or assignees, and return the events that this amounts to."""
        old, new = ({item["id"]: item for item in each} for each in (issue[key], items))
        issue[key] = list(new.values())
        removed = [(f"un{event}", item) for number, item in old.items() if number not in new]
        return removed + [(event, item) for number, item in new.items() if number not in old]

    def _record(self, issue, event, by, commit=None, **details):
        event_id = next(self._ids)
        issue["updated_at"] = self.site.now()
        self.events[issue["number"]].append(
            {
                **shapes.ids(event_id),
                "url": f"{self.url}/issues/events/{event_id}",
                "event": event,
                "actor": self.site.user(by) if by else self.site.owner,
                "commit_id": commit,
                "commit_url": commit and f"{self.url}/commits/{commit}",
                "created_at": issue["updated_at"],
                "performed_via_github_app": None,
                **details,
            }
        )
