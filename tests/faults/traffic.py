"""Agents that ask and people who answer, by every route, through whichever server is up."""

import re
import threading
import time
from dataclasses import dataclass, field

from sayso.client import Client, Refused, Unreachable
from tests.live import DECISION

PATIENCE_SECONDS = 120
ROUTES = ["http"] * 14 + ["card"] * 3 + ["reply"] * 2 + ["github"]


@dataclass
class Decision:
    """What was intended, and what its callers were told."""

    number: int
    asker: str
    person: str
    route: str
    choice: str
    informs: bool
    ask: str | None = None
    wakes: set = field(default_factory=set)

    @classmethod
    def picked(cls, number, pick):
        person, route = pick.choice(["cto", "designer"]), pick.choice(ROUTES)
        route = "http" if (person, route) == ("designer", "github") else route
        asker, choice = pick.choice(["backend", "frontend"]), pick.choice(["table", "broker"])
        return cls(number, asker, person, route, choice, pick.random() < 0.9)


def until(condition, what, pause=0.2):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Never saw {what}"
        time.sleep(pause)
    return found


def ask_in(text):
    return re.search(r"ask-\d+", text)[0]


class Traffic:
    def __init__(self, world):
        self._world = world
        self._local = threading.local()
        self._cards, self._read_at, self._reading = {}, 0, threading.Lock()

    def call(self, seat, act):
        """`act` must be safe to repeat. Each thread is a copy of its seat, and alternates servers."""
        local, servers = self._local.__dict__, self._world.servers

        def attempt():
            local["turn"] = local.get("turn", 0) + 1
            url = servers[local["turn"] % len(servers)].url
            if (seat, url) not in local:
                run = threading.current_thread().name
                local[seat, url] = Client(url, self._world.tokens[seat], run, patience=0, first_patience=0)
            try:
                return act(local[seat, url])
            except Unreachable:
                return None
            except Refused as refused:
                if refused.code != "unavailable":
                    raise

        return until(attempt, f"a reply for {seat}")

    def decide(self, it):
        inform = {"surface": self._world.chats[it.person].surface, "channel": "core"}
        decision = DECISION | {"question": f"Which queue for job {it.number}?", "inform": inform}
        it.ask = self.call(
            it.asker, lambda c: c.ask(ask=it.person, decision=decision, key=f"ask {it.number}")
        )["id"]
        self._answer(it)

        def woken(client):
            return [each for each in client.read_inbox(wait=10)["wakes"] if each["ask_id"] == it.ask]

        it.wakes |= {each["id"] for each in self.call(it.asker, woken)}
        if it.informs:
            self.call(it.asker, lambda client: client.inform(it.ask, wait=5))
        else:  # Sayso has to keep the promise.
            self.call(it.asker, lambda client: client.acknowledge(list(it.wakes)))

    def _answer(self, it):
        chat, number = self._world.chats[it.person], 1 + (it.choice == "broker")
        if it.route == "http":
            self.call(
                it.person, lambda client: client.answer(it.ask, choice=it.choice, key=f"answer {it.number}")
            )
        elif it.route == "github":
            url = self.call(it.person, lambda client: client.get_ask(it.ask)["item"]["url"])
            self._world.github.add_comment(
                int(url.rpartition("/")[2]), "example-cto", f"/sayso answer {number}"
            )
        else:
            card = until(lambda: self._card(it.ask), f"the card of {it.ask}")
            if it.route == "reply":
                chat.say("core", it.person, str(number), under=card)
            elif chat.surface == "mattermost":
                chat.fake.react(card, chat.users[it.person], ("one", "two")[number - 1])
            else:
                until(lambda: self._pressed(chat, card, number), f"the press on {it.ask} acknowledged", 1)

    def _pressed(self, chat, card, number):
        """Slack shows a person that their press went unacknowledged, and they press again."""
        with self._reading:
            button = chat.fake.buttons(card)[number - 1]
        return chat.fake.press(card, button, chat.users["cto"]).acked.is_set()

    def _card(self, ask):
        with self._reading:
            if ask not in self._cards and time.monotonic() > self._read_at + 1:
                for chat in self._world.chats.values():
                    self._cards |= {ask_in(chat.text(card)): card for card in chat.cards()}
                self._read_at = time.monotonic()
            return self._cards.get(ask)
