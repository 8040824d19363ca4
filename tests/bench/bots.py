"""`make bench`: the server's memory with 200 bots connected, and the chat calls that a decision costs."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from sayso.client import Client
from tests.bench.servers import peak_megabytes
from tests.chats import Mattermost, Slack
from tests.live import promising
from tests.process import Folder

BOTS, DECISIONS = 200, 5


def chart_of(chat):
    seats = []
    for name in (f"agent{number}" for number in range(BOTS)):
        chat.bots[name] = chat.fake.add_bot(name)
        chat.fake.join("core", chat.bots[name].user_id)
        seats.append(f"  - {{handle: {name}, bots: {{{chat.surface}: {{{chat.tokens(name)}}}}}}}\n")
    return (
        f"{chat.surface}: {{{chat.address()}}}\n"
        f"seats: [{{handle: cto, kind: human, accounts: {{{chat.surface}: {chat.account('cto')}}}}}]\n"
        f"units:\n- name: Core\n  channel: core\n  seats:\n{''.join(seats)}"
    )


def quiet(fake):
    """Waits until the server has stopped calling, and returns the calls so far."""
    while (count := len(fake.calls)) != (time.sleep(1) or len(fake.calls)):
        pass
    return count


def measure(service):
    with service.Fake() as fake, TemporaryDirectory() as scratch, Folder(Path(scratch)) as folder:
        chat, fake.page_size = service(fake), 1000
        (folder.path / "sayso.yaml").write_text(chart_of(chat))
        agent, person = (Client(folder.url, folder.token(seat)) for seat in ("agent0", "cto"))
        folder.serve()
        fake.wait_until(lambda: sum(map(fake.connected, chat.bots.values())) == BOTS, 60)
        costs = []
        for _ in range(DECISIONS):
            before = quiet(fake)
            ask = agent.ask(ask="cto", decision=promising(chat.surface))["id"]
            fake.wait_until(lambda: len(chat.cards()) > len(costs) and chat.is_live(chat.cards()[-1]))
            person.answer(ask, choice="table")
            fake.wait_until(lambda: not chat.is_live(chat.cards()[-1]))
            assert agent.inform(ask, wait=30)["promise"]["status"] == "delivered"
            costs.append(sum("reaction" not in call.name for call in fake.calls[before : quiet(fake)]))
        peak = peak_megabytes(folder)
        print(f"{chat.surface:<10} {peak:.0f} MB at peak with {BOTS} bots; calls for each decision: {costs}")


if __name__ == "__main__":
    for service in (Slack, Mattermost):
        measure(service)
