from sqlalchemy import func, select

from sayso_core import occasions, pruning
from sayso_core.storage import tables
from tests.chats import Slack
from tests.live import DECISION, ok, promising

DAY = 86400


def counts(live, *names):
    tables_ = tables.metadata.tables
    return live.run(lambda tx: [tx.scalar(select(func.count()).select_from(tables_[name])) for name in names])


async def test_only_what_has_done_its_job_is_pruned(live, monkeypatch):
    monkeypatch.setattr(pruning, "AT_ONCE", 2)
    for number in range(5):
        ask = await live.backend.ask(decision=promising(), key=str(number))
        await live.cto.answer(ask)
        ok(await live.backend.act("inform?wait=30", ask))
    await live.cto.answer(await live.frontend.ask())
    still_open = await live.backend.ask(key="open")
    await live.advance(29 * DAY)
    kept = await counts(live, "asks", "notes", "items", "messages", "events")
    assert await counts(live, "outbox", "wakes", "repeats") == [5, 6, 6]
    for _ in range(2):
        await live.advance(2 * DAY)
    assert await counts(live, "outbox", "wakes", "repeats") == [0, 1, 1]
    assert await counts(live, "asks", "notes", "items", "messages", "events") == kept
    assert len(await live.frontend.wakes()) == 1
    assert ok(await live.backend.post("asks", "open", ask="cto", decision=DECISION), 201) == still_open


async def test_a_message_that_is_heard_again_after_its_mark_was_pruned_wakes_nobody(start):
    with Slack.Fake() as fake:
        chat = Slack(fake)
        await chat.join(live := await start(chat.chart()))
        chat.say("core", "cto", f"{chat.at('backend')} hello")
        await chat.drained()
        await live.advance(occasions.HORIZON_SECONDS + 2 * DAY)
        await live.run(lambda tx: tx.change(tables.facts.delete().where(tables.facts.c.key.like("cursor/%"))))
        await live.restart()
        await chat.connected()
        assert (await counts(live, "occasions"), len(await live.backend.wakes())) == ([0], 1)
