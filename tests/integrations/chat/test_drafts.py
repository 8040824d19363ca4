import asyncio

import pytest

from tests.chats import Mattermost, MattermostButtons, Slack
from tests.fakes.github import FakeGitHub
from tests.live import CHART, ok
from tests.services import on_github

with_buttons = pytest.mark.parametrize("service", [Slack, MattermostButtons])


@pytest.fixture
def thread(live, chat):
    class Thread:
        def __init__(self, channel="core", opening="Which queue do we use?\n1. A table\n2. A broker"):
            self.channel = channel
            self.root = chat.say(channel, "designer", opening)

        async def say(self, text, who="designer"):
            chat.say(self.channel, who, text, self.root)
            await chat.drained()

        async def draft(self, words="", bot="shared", who="designer"):
            await self.say(f"{chat.at(bot)} ask {words}".strip(), who)
            return self.preview

        @property
        def preview(self):
            return [each for each in chat.by_bots(self.channel) if each not in self.cards][-1]

        @property
        def shown(self):
            return chat.text(self.preview)

        @property
        def cards(self):
            return chat.cards(chat.messages(self.channel))

    return Thread


async def asks(live):
    return ok(await live.cto.get("asks"))["asks"]


async def test_one_mention_and_one_reply_file_a_long_thread_once_across_a_restart(live, chat, thread):
    talk = thread()
    for number in range(210):
        chat.say("core", "stranger", f"noise {number}", talk.root)
    await talk.say("Third option: cron")
    await talk.say("I prefer 2", "cto")
    preview = await talk.draft(chat.at("cto"))
    assert chat.root(preview) == chat.id(talk.root)
    assert chat.pings(preview) == {"designer"}
    assert "Sayso's own tracker" in talk.shown
    assert await asks(live) == []

    await live.restart()
    await chat.connected()
    await talk.say("confirm", "cto")
    assert "for designer to confirm" in chat.told("cto")[-1]
    await talk.say("confirm")
    await talk.say("Confirm!")
    assert "already filed, as ask-1" in chat.told("designer")[-1]
    (ask,) = await asks(live)
    assert (ask["asker"], ask["asked"], ask["thread"]) == ("designer", "cto", chat.thread(talk.root))
    assert [option["label"] for option in ask["decision"]["options"]] == ["A table", "A broker", "cron"]
    assert ask["decision"]["recommended"] == "a-broker"
    assert 'cto argued for "A broker"' in ask["body"]
    assert chat.id(talk.root).replace(".", "") in ask["thread_url"]

    (card,) = talk.cards
    assert chat.root(card) == chat.id(talk.root)
    await chat.choose(card, 3, "cto")
    await chat.drained()
    assert "cto chose" in chat.text(talk.cards[0])
    assert "cto chose" in chat.text(chat.directs("designer")[-1])
    assert len(chat.by_bots()) == 2


@with_buttons
async def test_a_draft_is_edited_in_a_dialog_and_confirmed_by_one_press(live, chat, thread):
    talk = thread()
    preview = await talk.draft(chat.at("cto"))
    await chat.press(preview, "Edit", "designer")
    assert "Give 2 to 6" in await chat.fill_in("designer", options="Only one")
    options = "- A table // nothing new to run\n- Cron"
    assert not await chat.fill_in("designer", options=options, recommended="cron", role="contributor")
    await live.settle()
    assert "nothing new to run" in talk.shown
    assert await asks(live) == []
    await asyncio.gather(
        *(chat.press(talk.preview, "Confirm", who) for who in ("cto", "designer", "designer"))
    )
    await live.settle()
    (ask,) = await asks(live)
    assert (ask["decision"]["recommended"], ask["decision"]["role"]) == ("cron", "contributor")
    assert not chat.fake.buttons(talk.preview)


@with_buttons
async def test_with_no_choice_it_says_so_and_offers_a_plain_ask_or_a_form(live, chat, thread):
    talk = thread(opening="Can we ship on Friday?")
    preview = await talk.draft(chat.at("cto"))
    assert "found no choice" in talk.shown
    assert [chat.label(each) for each in chat.fake.buttons(preview)][:2] == [
        "Ask without options",
        "Fill in a form…",
    ]
    await chat.press(preview, "Ask without", "designer")
    assert [(ask["body"], ask["decision"]) for ask in await asks(live)] == [("Can we ship on Friday?", None)]


async def test_a_draft_is_edited_and_cancelled_by_replies(live, chat, thread):
    talk = thread()
    await talk.draft()
    assert "suggested" in talk.shown
    for edit in ("add: Cron", "recommend 3", "remove 1", "option 1: Kafka", "question: Queue?", "ask: ops"):
        await talk.say(f"edit {edit}")
    await talk.say("edit on: item-99")
    assert "no item" in chat.told("designer")[-1]
    await talk.say("confirm")
    (ask,) = await asks(live)
    decision = ask["decision"]
    assert (ask["asked"], decision["question"], decision["recommended"]) == ("ops", "Queue?", "cron")
    assert [option["label"] for option in decision["options"]] == ["Kafka", "Cron"]

    await live.ops.answer(ask, "kafka")  # ops is in no channel, so that card went by direct message.
    await live.settle()
    assert "ops chose" in talk.shown

    await talk.draft(chat.at("cto"))
    await talk.say("cancel")
    await talk.say("confirm")
    assert "cancelled" in talk.shown
    assert len(await asks(live)) == 1


async def test_contributors_and_then_an_approver_share_an_item(live, chat, thread):
    talk = thread()
    await talk.draft(f"{chat.at('backend')} for input")
    await talk.say("confirm")
    await talk.draft(chat.at("cto"))
    await talk.say("confirm")
    approval, given = await asks(live)
    assert approval["item"] == given["item"]
    await live.backend.answer(given, "a-table", body="Less to run.")
    await live.settle()
    assert "Less to run." in chat.text(talk.cards[-1])


async def test_words_for_an_agent_stay_talk(live, chat, thread):
    talk = thread()
    for text in ("ask ops about the logs", "cancel", "edit the question a little"):
        await talk.say(f"{chat.at('backend')} {text}")
    assert len(await live.backend.wakes()) == 3
    assert chat.by_bots() == []


async def test_a_preview_whose_reply_is_lost_is_posted_once(live, chat, thread):
    talk = thread()
    chat.fake.drop_reply(chat.POST, when=lambda call: "your draft" in str(call.params))
    await talk.draft(chat.at("cto"))
    await live.advance(60)
    await talk.say("cancel")
    assert len(chat.by_bots()) == 1
    assert "cancelled" in talk.shown


async def test_the_card_comes_through_the_bot_that_is_there(live, chat, thread):
    chat.fake.leave("secret", chat.users["shared"])
    talk = thread("secret")
    await talk.draft(chat.at("cto"), "backend")
    assert "you, the seat asked and the maintainers" in talk.shown
    await talk.say("confirm")
    assert [chat.author(card) for card in talk.cards] == ["backend"]
    assert ok(await live.etl.get("asks"))["asks"] == []


async def test_an_agent_drafts_from_a_chat_thread(live, chat, thread):
    draft = ok(await live.backend.post("drafts", thread=chat.thread(thread().root)))
    assert [option["label"] for option in draft["options"]] == ["A table", "A broker"]


@pytest.mark.parametrize("service", [Slack])
async def test_the_message_shortcut_drafts_its_thread(live, chat, thread):
    talk = thread()
    reply = chat.say("core", "cto", "Or we could use cron", talk.root)
    used = await asyncio.to_thread(
        chat.fake.shortcut, chat.bots["shared"], "draft", reply, chat.users["designer"]
    )
    await asyncio.to_thread(chat.fake.replay, used)
    await live.settle()
    assert [chat.root(each) for each in chat.by_bots()] == [chat.id(talk.root)]
    assert "use cron" in talk.shown

    chat.fake.leave("random", chat.users["shared"])
    elsewhere = thread("random").root
    await asyncio.to_thread(
        chat.fake.shortcut, chat.bots["shared"], "draft", elsewhere, chat.users["designer"]
    )
    await chat.drained()
    assert "could not be made" in chat.text(chat.directs("designer")[-1])


@pytest.mark.parametrize("service", [Slack, Mattermost])
@pytest.mark.parametrize("public", [False, True])
async def test_the_preview_says_where_it_is_published_and_the_issue_links_back(live, chat, thread, public):
    with FakeGitHub() as github:
        github.private = not public
        chart = chat.chart(on_github(github, CHART)).replace(
            "poll_seconds", f"public: {public}, poll_seconds"
        )
        await live.rewrite(chart)
        github.add_issue("Pick a queue", "example-cto")
        talk = thread()
        await talk.say(f"{chat.at('shared')} ask {chat.at('cto')} on #7")
        assert "has no issue" in chat.told("designer")[-1]
        await talk.draft(f"{chat.at('cto')} on #1")
        assert github.repo in talk.shown
        assert ("repository is public" in talk.shown) == public
        assert github.comments(1) == []
        await talk.say("confirm")
        (comment,) = github.comments(1)
        assert "A broker" in comment["body"]
        assert "[the thread](" in comment["body"]
        await live.stop()


async def test_nothing_is_filed_anywhere_but_where_the_preview_said(live, chat, thread):
    talk = thread()
    await talk.draft(f"{chat.at('cto')} to choose")
    assert "Which queue" in talk.shown
    with FakeGitHub(private=False) as github:
        chart = chat.chart(on_github(github, CHART))
        await live.rewrite(chart.replace("poll_seconds", "public: true, poll_seconds"))
        await talk.say("confirm")
        assert "has changed" in chat.told("designer")[-1]
        assert "repository is public" in talk.shown
        assert not github.issues

        chat.fake.fail(chat.POST, times=None, when=lambda call: "your draft" in str(call.params))
        await talk.draft(f"{chat.at('ops')}: Kafka or SQS?")
        await talk.say("confirm")
        assert await asks(live) == []
        await live.stop()


async def test_talk_beside_a_draft_neither_files_nor_changes_it(live, chat, thread):
    talk = thread()
    await talk.draft(chat.at("cto"))
    before, backend = talk.shown, chat.at("backend")
    for text in (
        "confirm?",
        "edit note that this is for prod",
        f"{backend} confirm",
        f"{backend} edit add: x",
    ):
        await talk.say(text)
    assert (talk.shown, await asks(live), len(await live.backend.wakes())) == (before, [], 2)
