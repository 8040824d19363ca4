"""`kill -9` on the real server, judged from the services' side."""

import random
import re
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from sayso.client import Client
from tests.chats import Mattermost, Slack
from tests.fakes.github import FakeGitHub
from tests.live import promising
from tests.process import Folder
from tests.services import on_github


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("service", "database_url"), [(Slack, "sqlite"), (Mattermost, "postgresql")], indirect=["database_url"]
)
def test_kills_at_any_moment_lose_nothing_and_post_nothing_twice(tmp_path, service, database_url):
    pick, stop, killed = random.Random(1), threading.Event(), threading.Event()
    with (
        service.Fake() as fake,
        FakeGitHub() as github,
        Folder(tmp_path, SAYSO_DATABASE_URL=database_url) as folder,
    ):
        chat = service(fake)
        fake.page_size, fake.dedupe_seconds, github.page_size = 200, 0, 100
        limits = "limits: {settle_seconds: 1, writes_per_minute: 100000}\n"
        (tmp_path / "sayso.yaml").write_text(on_github(github, chat.chart()) + limits)
        tokens = [folder.token(seat) for seat in ("backend", "cto")]
        folder.serve()
        pairs = [[Client(folder.url, token) for token in tokens] for _ in range(3)]
        for client in (client for pair in pairs for client in pair):
            client.me()

        def decide(agent, person):
            made = []
            while not stop.is_set():
                ask = agent.ask(ask="cto", decision=promising(chat.surface))["id"]
                person.answer(ask, choice="broker")
                while agent.inform(ask, wait=30)["promise"]["status"] != "delivered":
                    pass
                made.append(ask)
            return made

        def kill_at(name, calls_to_skip):
            """The service has applied the call, and Sayso will never hear so."""
            countdown = iter(range(calls_to_skip, -1, -1))

            def hook(call):
                if name in (None, call.name) and next(countdown, None) == 0:
                    folder.kill()
                    killed.set()

            fake.on_call = github.on_call = hook

        with ThreadPoolExecutor() as pool:
            agents = [pool.submit(decide, *pair) for pair in pairs]
            try:
                for name in [
                    chat.POST,
                    "create_issue",
                    "create_comment",
                    chat.UPDATE,
                    "edit_issue",
                    chat.POST,
                    None,
                ]:
                    kill_at(name, pick.randrange(6 if name else 40))
                    assert killed.wait(90)
                    killed.clear()
                    folder.serve()
            finally:
                stop.set()
            acknowledged = sorted(ask for agent in agents for ask in agent.result())

        def settled():
            return all(issue["state"] == "closed" for issue in github.issues.values())

        github.wait_until(lambda: len(github.issues) >= len(acknowledged) and settled(), 60)
        fake.wait_until(lambda: not any(map(chat.is_live, chat.cards())), 60)
        stored, page = [], {"next": ""}
        while page["next"] is not None:
            page = pairs[0][0].list_asks(cursor=page["next"])
            stored += page["asks"]
        assert sorted(ask["id"] for ask in stored if ask["answer"]["choice"] == "broker") == acknowledged

        def ids(texts):
            return Counter(re.search(r"ask-\d+", text)[0] for text in texts)

        cards = chat.cards()
        once_each = Counter(acknowledged)
        assert ids(map(chat.text, cards)) == once_each
        assert ids(chat.text(post) for post in chat.messages() if post not in cards) == once_each
        assert ids(issue["body"] for issue in github.issues.values()) == once_each
        assert ids(comment["body"] for n in github.issues for comment in github.comments(n)) == once_each
        assert "Traceback" not in (tmp_path / "log").read_text()
