import pytest

from tests.fakes.github import FakeGitHub
from tests.gitea import gitea
from tests.services import on_github


@pytest.fixture
def github(request):
    """The strict fake, unless the test names Gitea."""
    with gitea() if getattr(request, "param", "fake") == "gitea" else FakeGitHub() as service:
        yield service


@pytest.fixture
async def live(github, start):
    """It polls whenever the test lets it settle. Issue 1 exists."""
    live = await start(on_github(github, poll_seconds=0.001))
    github.add_issue("Pick a queue", "example-cto")
    yield live
    await live.stop()
