"""One way for tests to drive every chat service, wired to the sample chart.

backend and etl have bots of their own, and frontend speaks through the shared one. ops is in no channel.
"""

import asyncio
import json
from itertools import count

from tests.fakes.mattermost import FakeMattermost
from tests.fakes.slack import FakeSlack
from tests.live import CHART, eventually
from tests.services import with_account, with_bot

NUMBERS = ["one", "two", "three", "four", "five", "six"]


class Chat:
    def __init__(self, fake):
        self.fake = fake
        self.people = {name: fake.add_user(name) for name in ("cto", "ops", "designer", "stranger")}
        self.bots = {name: fake.add_bot(name) for name in ("backend", "etl")} | {
            "shared": fake.add_bot("sayso")
        }
        self.users = self.people | {name: bot.user_id for name, bot in self.bots.items()}
        self.members = [user for name, user in self.users.items() if name != "ops"]
        for name in ("aa", "bb", "cc", "dd", "barrier", "core", "data", "random", "secret"):
            fake.add_channel(name, self.members, private=name == "secret")
        self._barriers = count()

    def chart(self, chart=CHART):
        for name in ("cto", "ops", "designer"):
            chart = with_account(chart, name, f"{self.surface}: {self.account(name)}")
        for name in ("backend", "etl"):
            chart = with_bot(chart, name, f"{self.surface}: {{{self.tokens(name)}}}")
        chart = with_bot(chart, "frontend", f"{self.surface}: shared")
        return chart + f"{self.surface}: {{{self.address()}, {self.tokens('shared')}}}\n"

    async def join(self, live):
        self.live = live
        for person in ("cto", "ops", "designer"):
            await live.token(person)
        await self.connected()

    async def connected(self):
        await eventually(lambda: not any(self.live.sayso.connections.troubles().values()))
        await self.live.settle()

    async def drained(self):
        """Each bot hears in order, so once all have answered this, they have heard all that came before."""
        await self.live.settle()
        path = f"barrier-{next(self._barriers)}/"
        for bot in self.bots:
            self.say("barrier", "designer", f"{self.at(bot)} route {path}{bot}")
        await eventually(
            lambda: sum(f"owns {path}" in self.text(each) for each in self.messages("barrier")) == 3
        )
        await self.live.settle()

    def say(self, channel, who, text, under=None):
        return self.fake.say(channel, self.users[who], text, under and self.root(under))

    def direct(self, who, bot, text, under=None):
        return self.fake.direct(self.users[who], self.bots[bot], text, under and self.root(under))

    def messages(self, channel="core"):
        return self.fake.messages(channel)

    def directs(self, who):
        return self.fake.direct_messages(self.users[who])

    def cards(self, messages=None):
        return [
            each
            for each in (self.messages() if messages is None else messages)
            if ":card:" in json.dumps(each)
        ]

    def by_bots(self, channel="core"):
        return [each for each in self.messages(channel) if self.author(each) in self.bots]

    def author(self, message):
        user = message.get("user") or message["user_id"]
        return next(name for name, known in self.users.items() if known == user)

    def told(self, who):
        """What this person was told privately, other than cards and notices."""
        whispers = [each["text"] for each in self.fake.ephemerals if each["user"] == self.users[who]]
        unmarked = [each for each in self.directs(who) if "sayso_" not in json.dumps(each)]
        return whispers + [self.text(each) for each in unmarked if self.author(each) != who]

    def thread(self, message, channel="core"):
        return {"surface": self.surface, "channel": channel, "id": self.id(message)}

    def is_live(self, card):
        return bool(self.fake.buttons(card))

    async def press(self, card, label, who):
        button = next(each for each in self.fake.buttons(card) if self.label(each).startswith(label))
        return await asyncio.to_thread(self.fake.press, card, button, self.users[who])

    async def choose(self, card, number, who):
        return await self.press(card, f"{number}. ", who)


class Slack(Chat):
    surface, Fake = "slack", FakeSlack
    POST, READ, UPDATE = "chat.postMessage", "conversations.history", "chat.update"

    def address(self):
        return f"api_url: '{self.fake.api_url}'"

    def tokens(self, bot):
        return f"bot_token: {self.bots[bot].bot_token}, app_token: {self.bots[bot].app_token}"

    def account(self, name):
        return self.users[name]

    def at(self, name):
        return f"<@{self.users[name]}>"

    def id(self, message):
        return message["ts"]

    def root(self, message):
        return message.get("thread_ts", message["ts"])

    def text(self, message):
        return json.dumps(message["blocks"], ensure_ascii=False) if "blocks" in message else message["text"]

    def label(self, button):
        return button["text"]["text"]

    def pings(self, message):
        return {
            next((name for name, user in self.users.items() if user == each), each)
            for each in self.fake.pings(message)
        }

    async def fill_in(self, who, **values):
        """Returns the error that the dialog shows, if any."""
        modal = (await eventually(lambda: self.fake.modals))[-1]
        sent = await asyncio.to_thread(self.fake.submit, modal, values, self.users[who])
        assert sent.acked.is_set()
        return sent.response and sent.response["errors"]["body"]


class Mattermost(Chat):
    """With no callback URL: numbered reactions."""

    surface, Fake = "mattermost", FakeMattermost
    POST, READ, UPDATE = "create_post", "get_posts_for_channel", "patch_post"

    def address(self):
        return f"url: '{self.fake.url}', team: {self.fake.team}"

    def tokens(self, bot):
        return f"bot_token: {self.bots[bot].token}"

    def account(self, name):
        return name

    def at(self, name):
        return f"@{self.bots[name].username if name in self.bots else name}"

    def id(self, message):
        return message["id"]

    def root(self, message):
        return message["root_id"] or message["id"]

    def text(self, message):
        return message["message"]

    def label(self, button):
        return button["name"]

    def pings(self, message):
        return self.fake.pings(message)

    def is_live(self, card):
        return any(each["user_id"] == card["user_id"] for each in self.fake.reactions(card))

    async def choose(self, card, number, who):
        self.fake.react(card, self.users[who], NUMBERS[number - 1])


class MattermostButtons(Mattermost):
    is_live, choose = Chat.is_live, Chat.choose

    async def join(self, live):
        await live.rewrite(
            live.chart_path.read_text().replace("team: ", f"callback_url: '{live.url}', team: ")
        )
        await super().join(live)

    async def fill_in(self, who, **values):
        reply = await asyncio.to_thread(self.fake.submit, self.fake.dialogs[-1], values, self.users[who])
        assert reply.status == 200
        return reply.json.get("error")
