"""The contract that every chat service keeps. Each test runs on both, unless it names its own."""

import pytest

from tests.chats import Mattermost, Slack


@pytest.fixture(params=[Slack, Mattermost])
def service(request):
    return request.param


@pytest.fixture
def chat(service):
    with service.Fake() as fake:
        yield service(fake)


@pytest.fixture
async def live(chat, start):
    live = await start(chat.chart())
    await chat.join(live)
    return live


@pytest.fixture
def carded(live, chat):
    async def carded(asker=None, **request):
        ask = await (asker or live.backend).ask(**request)
        await live.settle()
        return ask, chat.cards()[-1]

    return carded
