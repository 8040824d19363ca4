"""A throwaway Gitea, with the controls that it shares with the GitHub fake."""

import base64
import configparser
import os
import pwd
import secrets
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import httpx

from tests.process import free_port
from tests.programs import need

OWNER = "example"
START_SECONDS = 60


class Gitea:
    """Whoever acts without having been added becomes a user who can only read."""

    repo = f"{OWNER}/shop"

    def __init__(self, client, password):
        self.api_url = str(client.base_url).rstrip("/")
        self._client = client
        self._password = password
        self._tokens = {}
        self._has_admin = False
        self._tokens[OWNER] = self._new_token(OWNER)
        name = self.repo.split("/")[1]
        self._send("POST", "/user/repos", name=name, private=True, auto_init=True, default_branch="main")

    def add_user(self, login, push=True):
        """The first is an admin of the repository, since only an admin may ask what others may do."""
        permission = "admin" if not self._has_admin else "write" if push else "read"
        self._has_admin = True
        return self._admit(login, permission)

    def add_issue(self, title, author, body=""):
        return self._in_repo("POST", "issues", author, title=title, body=body)["number"]

    def add_comment(self, number, author, body):
        return self._in_repo("POST", f"issues/{number}/comments", author, body=body)

    def edit_comment(self, comment, body):
        return self._in_repo("PATCH", f"issues/comments/{_id(comment)}", body=body)

    def close_issue(self, number, by):
        self._in_repo("PATCH", f"issues/{number}", by, state="closed")

    def reopen_issue(self, number, by):
        self._in_repo("PATCH", f"issues/{number}", by, state="open")

    def assign(self, number, login, by):
        logins = [user["login"] for user in self._in_repo("GET", f"issues/{number}")["assignees"] or []]
        issue = self._in_repo("PATCH", f"issues/{number}", by, assignees=[*logins, login])
        assert login in [user["login"] for user in issue["assignees"] or []], f"{by} may not assign"

    def add_file(self, path, content=""):
        place, change = (
            f"contents/{path.strip('/')}",
            {"content": base64.b64encode(content.encode()).decode()},
        )
        with suppress(httpx.HTTPStatusError):
            change["sha"] = self._in_repo("GET", place)["sha"]
        self._in_repo("PUT" if "sha" in change else "POST", place, **change)

    @property
    def issues(self):
        found = {}
        for page in count(1):
            if not (issues := self._in_repo("GET", f"issues?state=all&page={page}")):
                return dict(sorted(found.items()))
            found |= {issue["number"]: issue | {"assignees": issue["assignees"] or []} for issue in issues}

    def comments(self, number):
        return self._in_repo("GET", f"issues/{number}/comments")

    def reactions(self, comment):
        reactions = self._in_repo("GET", f"issues/comments/{_id(comment)}/reactions")
        return [reaction["content"] for reaction in reactions or []]

    def _admit(self, login, permission):
        if login not in self._tokens:
            account = {"username": login, "email": f"{login}@example.invalid", "password": self._password}
            self._send("POST", "/admin/users", must_change_password=False, **account)
            self._tokens[login] = self._new_token(login)
        self._in_repo("PUT", f"collaborators/{login}", permission=permission)
        return self._tokens[login]

    def _new_token(self, login):
        wanted = {"name": "tests", "scopes": ["all"]}
        reply = self._client.post(f"/users/{login}/tokens", json=wanted, auth=(login, self._password))
        return reply.raise_for_status().json()["sha1"]

    def _in_repo(self, verb, path, by=OWNER, /, **body):
        return self._send(verb, f"/repos/{self.repo}/{path}", by, **body)

    def _send(self, verb, path, by=OWNER, /, **body):
        token = self._tokens.get(by) or self._admit(by, "read")
        reply = self._client.request(
            verb, path, json=body or None, headers={"Authorization": f"token {token}"}
        )
        try:
            reply.raise_for_status()
        except httpx.HTTPStatusError as error:
            error.add_note(reply.text)
            raise
        return reply.json() if reply.content else None


@contextmanager
def gitea():
    program, port, password = Path(need("gitea")), free_port(), secrets.token_hex(16)
    with tempfile.TemporaryDirectory(prefix="sayso-gitea-") as name:
        folder = Path(name)
        log = folder / "output"
        command = [program, "--work-path", folder, "--config", _configure(folder, port)]
        with log.open("w") as output:
            how = {"stdout": output, "stderr": output, **_surroundings(folder, program)}
            owner = ["--username", OWNER, "--password", password, "--email", f"{OWNER}@example.invalid"]
            for step in (["migrate"], ["admin", "user", "create", "--admin", *owner]):
                assert subprocess.run([*command, *step], **how).returncode == 0, log.read_text()
            server = subprocess.Popen([*command, "web"], **how)
        try:
            with httpx.Client(
                base_url=f"http://127.0.0.1:{port}/api/v1", trust_env=False, timeout=30
            ) as client:
                _wait_for(server, client, log)
                yield Gitea(client, password)
        finally:
            server.kill()
            server.wait()


def _configure(folder, port):
    """It talks to nobody but the test. Page sizes are left as a real server has them."""
    settings = configparser.ConfigParser()
    settings.optionxform = str
    settings.read_dict(
        {
            "server": {
                "HTTP_ADDR": "127.0.0.1",
                "HTTP_PORT": port,
                "ROOT_URL": f"http://127.0.0.1:{port}/",
                "OFFLINE_MODE": True,
                "DISABLE_SSH": True,
            },
            "database": {"DB_TYPE": "sqlite3", "PATH": folder / "data.db", "SQLITE_JOURNAL_MODE": "WAL"},
            "security": {"INSTALL_LOCK": True, "DISABLE_WEBHOOKS": True},
            "repository": {"DISABLE_MIGRATIONS": True},
            "picture": {"DISABLE_GRAVATAR": True, "ENABLE_FEDERATED_AVATAR": False},
            "log": {"LEVEL": "Warn"},
            **{name: {"ENABLED": False} for name in ("actions", "cron.update_checker", "mirror", "oauth2")},
        }
    )
    path = folder / "app.ini"
    with path.open("w") as file:
        settings.write(file)
    return path


def _surroundings(folder, program):
    account = pwd.getpwuid(os.geteuid())
    how = {"cwd": folder}
    if account.pw_uid == 0:  # Gitea refuses to run as root.
        account = pwd.getpwnam("nobody")
        how |= {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
        for path in (folder, *folder.iterdir()):
            shutil.chown(path, account.pw_uid, account.pw_gid)
    # A packaged Gitea may have its git beside it.
    path = os.pathsep.join([str(program.parent), os.defpath])
    return how | {"env": {"HOME": str(folder), "USER": account.pw_name, "PATH": path}}


def _wait_for(server, client, log):
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if client.get("/version").is_success:
                return
        with suppress(subprocess.TimeoutExpired):
            server.wait(0.05)
            break
    raise RuntimeError(f"Gitea did not start:\n{log.read_text()}")


def _id(comment):
    return comment["id"] if isinstance(comment, dict) else comment
