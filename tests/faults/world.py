"""Real servers, wired to all three fakes. cto is on Slack, designer on Mattermost, and both on GitHub."""

import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tests.chats import Mattermost, Slack
from tests.fakes.github import FakeGitHub
from tests.process import Folder
from tests.services import on_github

LIMITS = "limits: {settle_seconds: 3, inform_grace_seconds: 5, writes_per_minute: 1000000, open_asks: 1000}\n"
BLIND = f"""#!{sys.executable}
from sayso.__main__ import main
from sayso.delivery.errand import Errand

async def never_found(errand, look):
    return None

Errand.landed = never_found
main()
"""


@dataclass
class World:
    servers: list[Folder]
    chats: dict  # By the person who is there.
    github: FakeGitHub
    tokens: dict
    cluster: object


@contextmanager
def world(path, cluster=None, blind=False):
    """Two replicas on PostgreSQL, or one server on SQLite. A `blind` one never looks for its marker."""
    with ExitStack() as stack:
        slack, mattermost = (service(stack.enter_context(service.Fake())) for service in (Slack, Mattermost))
        github = stack.enter_context(FakeGitHub())
        slack.fake.page_size = mattermost.fake.page_size = github.page_size = 200
        mattermost.fake.dedupe_seconds = 0  # Or it would hide a double post.
        chart = on_github(github, mattermost.chart(slack.chart()), poll_seconds=5)
        chart = chart.replace("mattermost: cto, ", "").replace(f"slack: {slack.account('designer')}, ", "")
        (path / "sayso.yaml").write_text(chart + LIMITS)
        program = path / "blind"
        program.write_text(BLIND)
        program.chmod(0o700)
        settings = {
            "SAYSO_DATABASE_URL": cluster.new_database() if cluster else "",
            "SAYSO_URL": "http://sayso.test",
        }
        servers = [
            stack.enter_context(Folder(path, program if blind else None, **settings))
            for _ in range(2 if cluster else 1)
        ]
        tokens = {seat: servers[0].token(seat) for seat in ("backend", "frontend", "cto", "designer")}
        for server in servers:
            server.serve()
        yield World(servers, {"cto": slack, "designer": mattermost}, github, tokens, cluster)
