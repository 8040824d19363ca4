"""Where each call of the GitHub fake lives, and what it may be sent."""

import re
from typing import NamedTuple


class Route(NamedTuple):
    verb: str
    path: str  # As GitHub's schema spells it.
    keys: str = ""  # Of the query for a GET, and of the body otherwise.
    by_jwt: bool = False

    def patterns(self):
        """The paths to serve, as aiohttp spells them."""
        path = re.sub(r"{(\w+)}", lambda match: PLACES.get(match[1], match[0]), self.path)
        places = ("/repos/{repo:[^/]+/[^/]+}", r"/repositories/{repo:\d+}")
        return list(dict.fromkeys(path.replace(REPO, place) for place in places))


PLACES = {
    "issue_number": r"{number:\d+}",
    "comment_id": r"{comment_id:\d+}",
    "installation_id": r"{installation_id:\d+}",
    "username": "{login}",
    "assignee": "{login}",
    "path": "{path:.*}",
    "name": "{name:.+}",
}
NUMBERS = ("number", "comment_id", "installation_id")
REPO = "/repos/{owner}/{repo}"
ISSUE = REPO + "/issues/{issue_number}"
COMMENT = REPO + "/issues/comments/{comment_id}"
PAGES = "page per_page"
ROUTES = {
    "get_user": Route("GET", "/user"),
    "get_app": Route("GET", "/app", by_jwt=True),
    "get_installation": Route("GET", REPO + "/installation", by_jwt=True),
    "create_token": Route(
        "POST",
        "/app/installations/{installation_id}/access_tokens",
        "permissions repositories repository_ids",
        by_jwt=True,
    ),
    "get_repo": Route("GET", REPO),
    "get_contents": Route("GET", REPO + "/contents/{path}", "ref"),
    "get_permission": Route("GET", REPO + "/collaborators/{username}/permission"),
    "check_assignee": Route("GET", REPO + "/assignees/{assignee}"),
    "create_issue": Route("POST", REPO + "/issues", "title body labels assignees"),
    "list_issues": Route(
        "GET", REPO + "/issues", f"{PAGES} since state creator assignee labels sort direction"
    ),
    "get_issue": Route("GET", ISSUE),
    "edit_issue": Route("PATCH", ISSUE, "title body labels assignees state state_reason"),
    "list_issue_events": Route("GET", ISSUE + "/events", PAGES),
    "list_timeline": Route("GET", ISSUE + "/timeline", PAGES),
    "create_comment": Route("POST", ISSUE + "/comments", "body"),
    "list_comments": Route("GET", ISSUE + "/comments", f"{PAGES} since"),
    "list_repo_comments": Route("GET", REPO + "/issues/comments", f"{PAGES} since sort direction"),
    "get_comment": Route("GET", COMMENT),
    "edit_comment": Route("PATCH", COMMENT, "body"),
    "create_reaction": Route("POST", COMMENT + "/reactions", "content"),
    "add_labels": Route("POST", ISSUE + "/labels", "labels"),
    "remove_label": Route("DELETE", ISSUE + "/labels/{name}"),
    "list_labels": Route("GET", REPO + "/labels", PAGES),
    "create_label": Route("POST", REPO + "/labels", "name color description"),
}
