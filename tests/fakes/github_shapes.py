"""The JSON of the things that never change, with every field that GitHub's schema requires."""

import base64
import hashlib
import zlib
from datetime import UTC, datetime
from urllib.parse import quote

FOUNDED = "2020-01-01T00:00:00Z"
APP_PERMISSIONS = {"issues": "write", "contents": "read", "metadata": "read"}
REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes")
USER_LINKS = "events followers following gists organizations received_events repos starred subscriptions"
REPOSITORY_LINKS = """
    archive assignees blobs branches collaborators comments commits compare contents contributors deployments
    downloads events forks git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels
    languages merges milestones notifications pulls releases stargazers statuses subscribers subscription tags
    teams trees
"""
REPOSITORY_COUNTS = "forks forks_count network_count size stargazers_count subscribers_count watchers"


def timestamp(seconds):
    return datetime.fromtimestamp(int(seconds), UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def id_of(name):
    return zlib.crc32(name.lower().encode())


def ids(number):
    return {"id": number, "node_id": f"N_{number:x}"}


def user(site, login, kind):
    url = f"{site.api_url}/users/{quote(login)}"
    return {
        "login": login,
        **ids(id_of(login)),
        "type": kind,
        "site_admin": False,
        "url": url,
        "html_url": f"{site.html_url}/{quote(login)}",
        "avatar_url": f"{site.html_url}/{quote(login)}.png",
        "gravatar_id": "",
        **_links(url, USER_LINKS),
    }


def profile(account):
    return {
        **account,
        **dict.fromkeys(("name", "email", "bio", "blog", "company", "location", "hireable")),
        **dict.fromkeys(("followers", "following", "public_gists", "public_repos"), 0),
        "user_view_type": "public",
        "created_at": FOUNDED,
        "updated_at": FOUNDED,
    }


def repository(repo):
    site, unfinished = repo.site, sum(issue["state"] == "open" for issue in repo.issues.values())
    return {
        **ids(repo.id),
        "name": repo.full_name.split("/")[1],
        "full_name": repo.full_name,
        "owner": site.owner,
        "private": site.private,
        "visibility": "private" if site.private else "public",
        "url": repo.url,
        "html_url": repo.html_url,
        "default_branch": "main",
        "has_issues": site.has_issues,
        "open_issues": unfinished,
        "open_issues_count": unfinished,
        "watchers_count": 0,
        **_links(repo.url, REPOSITORY_LINKS),
        **dict.fromkeys(REPOSITORY_COUNTS.split(), 0),
        **dict.fromkeys(("clone_url", "git_url", "ssh_url", "svn_url"), f"{repo.html_url}.git"),
        **dict.fromkeys(("description", "homepage", "language", "license", "mirror_url")),
        **dict.fromkeys(("archived", "disabled", "fork"), False),
        **dict.fromkeys(("has_discussions", "has_pages", "has_projects", "has_wiki"), False),
        **dict.fromkeys(("created_at", "pushed_at", "updated_at"), FOUNDED),
    }


def label(repo, name, color, description):
    return {
        **ids(id_of(name)),
        "url": f"{repo.url}/labels/{quote(name)}",
        "name": name,
        "color": color,
        "description": description,
        "default": False,
        "archived_at": None,
        "archived_by": None,
    }


def entry(repo, path):
    """A file or a directory, as a listing shows it."""
    content = repo.files.get(path)
    kind, view = ("dir", "tree") if content is None else ("file", "blob")
    size = len(content or b"")
    sha = hashlib.sha1(b"%s %d\0%s" % (view.encode(), size, content or b"")).hexdigest()
    links = {
        "self": f"{repo.url}/contents/{quote(path)}?ref=main",
        "git": f"{repo.url}/git/{view}s/{sha}",
        "html": f"{repo.html_url}/{view}/main/{quote(path)}",
    }
    return {
        "type": kind,
        "name": path.rpartition("/")[2],
        "path": path,
        "size": size,
        "sha": sha,
        "url": links["self"],
        "git_url": links["git"],
        "html_url": links["html"],
        "download_url": None if content is None else f"{repo.html_url}/raw/main/{quote(path)}",
        "_links": links,
    }


def file(repo, path):
    """The base64 comes in lines, which a strict decoder refuses."""
    content = base64.encodebytes(repo.files[path]).decode()
    return entry(repo, path) | {"encoding": "base64", "content": content}


def app(site, registered):
    page = f"{site.html_url}/apps/{registered.slug}"
    return {
        **ids(registered.app_id),
        "client_id": registered.client_id,
        "slug": registered.slug,
        "name": registered.slug,
        "owner": site.owner,
        "description": None,
        "external_url": page,
        "html_url": page,
        "permissions": APP_PERMISSIONS,
        "events": [],
        "created_at": FOUNDED,
        "updated_at": FOUNDED,
    }


def installation(site, registered):
    number, name = registered.installation_id, site.owner["login"]
    return {
        "id": number,
        "app_id": registered.app_id,
        "app_slug": registered.slug,
        # The schema asks for the fields of a user and of an enterprise at once.
        "account": site.owner | {"name": name, "slug": name, "created_at": FOUNDED, "updated_at": FOUNDED},
        "target_id": site.owner["id"],
        "target_type": "Organization",
        "repository_selection": "all",
        "access_tokens_url": f"{site.api_url}/app/installations/{number}/access_tokens",
        "repositories_url": f"{site.api_url}/installation/repositories",
        "html_url": f"{site.html_url}/settings/installations/{number}",
        "permissions": APP_PERMISSIONS,
        "events": [],
        "created_at": FOUNDED,
        "updated_at": FOUNDED,
        **dict.fromkeys(("single_file_name", "suspended_at", "suspended_by")),
    }


def _links(url, names):
    return {f"{name}_url": f"{url}/{name}" for name in names.split()}
