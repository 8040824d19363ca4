import os
from contextlib import AsyncExitStack

import pytest
from hypothesis import settings

from tests import postgres
from tests.live import CHART, Live

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def no_settings_from_outside(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    for name in [name for name in os.environ if name.startswith("SAYSO_")]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def cluster():
    with postgres.cluster() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/data/sayso.db"
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
async def start(tmp_path):
    """Starts a Sayso on a chart, on SQLite unless a database is given."""
    async with AsyncExitStack() as stack:

        async def start(chart=CHART, database_url=None, env=""):
            (tmp_path / "sayso.yaml").write_text(chart)
            (tmp_path / ".env").write_text(f"SAYSO_DATABASE_URL={database_url or ''}\n{env}")
            live = Live(tmp_path / "sayso.yaml")
            stack.push_async_callback(live.stop)
            await live.start()
            return live

        yield start


@pytest.fixture
async def replicas(start, cluster):
    """Starts two on one PostgreSQL database."""

    async def replicas(chart=CHART):
        database_url = cluster.new_database()
        return await start(chart, database_url), await start(chart, database_url)

    return replicas


@pytest.fixture
async def live(start, database_url):
    """The sample chart, once on each database."""
    return await start(database_url=database_url)
