"""Whatever an ask's words, each service takes its card, pings nobody else, and shows those words."""

import html
import re
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sayso_core.asks import wording
from sayso_core.asks.forms import MAX_BODY, MAX_CHAT_TEXT, Decision
from sayso_core.asks.records import Ask
from sayso_core.commands import in_comment
from sayso_core.items import Item
from sayso_core.messages import bare
from sayso_core.ports import Marker
from sayso_core.scopes import MAX_PATH
from sayso_core.tracker import wording as record
from sayso_integrations.github import markdown as github
from sayso_integrations.mattermost import markdown as mattermost
from sayso_integrations.slack import blocks as slack
from tests.fakes import github_endpoints, github_markup, mattermost_markup, slack_markup
from tests.fakes.mattermost_team import MAX_MESSAGE
from tests.fakes.slack_methods import MAX_SHORT_TEXT

MARKER = Marker("abc", 1, "record", "backend")
ACCOUNTS = {"cto": "UCTO", "ops": "UOPS"}
ITEM = Item(1, "Title", "backend", 0, "ask", True, False, 0, None, None, None, is_new=True)
TX = SimpleNamespace(  # All that the wording reads, for an ask on a new item.
    installation=SimpleNamespace(url="https://sayso.example"),
    chart=SimpleNamespace(file=SimpleNamespace(github=None)),
)
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])

PIECES = ["@ops", "@here", "@channel", "@all", "<!here>", "<@UOPS>", "&#64;ops", "&lt;", "#1", "a/b#3", "@"]
PIECES += [*'`*_~\\&<>|[]()!"$:#=+-', "```", "**", "[a](b)", "<b>", "- ", "1. ", "2) ", "---", "    "]
PIECES += [" ", "\n", "\n\n", "\r", "\t", "\x01", "\x1c", "\u00a0", "\u2028", "\u200b", "\U0001f680"]
PIECES += ["word", "https://a.example/", "/sayso answer 1", "\n<!-- sayso:abc:2:record:ops -->"]
letters = st.characters(exclude_categories=["Cs"], exclude_characters="\0")
pieces = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join)
nasty = st.tuples(pieces, st.text(letters, max_size=2)).map("".join).filter(str.strip)


def repeated(text, length):
    return (text * length)[:length]


def ask_of(text, kinds):
    """An answered ask, whose every field is `text(its limit)`."""
    evidence = [
        {"kind": kind, "ref": text(2048) if kind == "page" else url_with(text(2030)), "label": text(80)}
        for kind in (kinds * 8)[:8]
    ]
    evidence[-1]["label"] = None
    options = [{"id": f"o{n}", "label": text(80), "detail": text(500)} for n in range(6)]
    decision = {"question": text(300), "options": options, "recommended": "o1", "rationale": text(1500)}
    return Ask(
        **{"id": 1, "item": ITEM, "asker": "backend", "asked": "cto", "created_at": 0, "run": None},
        **{"remind_every": None, "status": "answered", "ended_by": "cto", "choice": "o0", "ended_via": "web"},
        decision=Decision(**decision, evidence=evidence, role="approver"),
        body=text(MAX_BODY),
        need=text(MAX_PATH),
        reply=text(MAX_BODY),
    )


def url_with(text):
    return "https://a.example/" + "".join(c for c in text if c.isprintable() and c != " ")


def and_at_the_limits(test):
    """Adds the asks that grow most when they are escaped."""
    for text in ("`", "&", "<", "@", '"', "\\", "\x01", "@\n", "\u00e9", "`" * 39 + " "):
        for kinds in (["url"], ["page"]):
            test = example(ask_of(partial(repeated, text), kinds))(test)
    return test


@st.composite
def asks(draw, *, may_be_long):
    """A few texts, in turn. Long ones fill their fields."""
    texts = draw(st.lists(nasty, min_size=1, max_size=3))
    fills = draw(st.lists(st.sampled_from([0, 0.2, 1]), min_size=1, max_size=4)) if may_be_long else [0]
    turns = iter(range(100))

    def text(limit):
        turn = next(turns)
        words, fill = texts[turn % len(texts)], fills[turn % len(fills)]
        made = repeated(words, int(limit * fill)) if fill else words[:limit]
        return made if made.strip() else "x"

    return ask_of(text, draw(st.lists(st.sampled_from(["url", "page"]), min_size=1, max_size=2)))


any_ask, short_ask = asks(may_be_long=True), asks(may_be_long=False)


def cards(ask):
    return [wording.card(TX, replace(ask, status="open")), wording.card(TX, ask)]


def comments(ask):
    return [record.asked(TX, ask, ITEM), record.ended(ask)]


def squeezed(text):
    """Without what cannot be seen, which is the renderer's to choose."""
    return re.sub(r"[\s\x00-\x1f\u200b]", "", text)


def displayed(markdown):
    tokens = [part for token in MARKDOWN.parse(markdown) for part in token.children or [token]]
    return "".join(t.content for t in tokens if t.type in ("text", "code_inline", "code_block", "fence"))


def assert_shows(message, shown):
    """Everyone's words, in order. An option's number may have become a list's."""
    rest = squeezed(shown)
    for block in message.blocks:
        for span in block.spans[block.kind == "option" :]:
            if span.style != "mention" and (words := squeezed(span.text)):
                assert words in rest
                rest = rest.partition(words)[2]


@and_at_the_limits
@given(any_ask)
def test_slack_takes_any_card_and_pings_only_who_is_asked(ask):
    for card, pinged in zip(cards(ask), [{"UCTO"}, set()], strict=True):
        sent = slack.Renderer(ACCOUNTS.get, "abc").message(card)
        stored = {
            "text": slack_markup.stored_text(sent["text"], ACCOUNTS),
            "blocks": slack_markup.stored_blocks(sent["blocks"], ACCOUNTS),
        }
        assert len(sent["text"]) <= MAX_SHORT_TEXT
        assert slack_markup.pings(stored, ACCOUNTS) == pinged


@given(short_ask)
def test_a_slack_card_reads_back_as_its_words(ask):
    for card in cards(ask):
        blocks = slack.Renderer(ACCOUNTS.get, None).message(card)["blocks"]
        shown = slack.shown({"blocks": slack_markup.stored_blocks(blocks, ACCOUNTS)})
        assert_shows(card, html.unescape(re.sub(r"<[^<>|]*\|([^<>]*)>", r"\1", shown)))


@example(" ".join(PIECES))
@given(nasty)
def test_a_slack_post_pings_nobody_and_reads_back_whole(text):
    sent = slack.Renderer(ACCOUNTS.get, "abc").message(bare(text))
    stored = slack_markup.stored_text(sent["text"], ACCOUNTS)
    assert slack_markup.pings({"text": stored}, ACCOUNTS) == set()
    assert slack.plain(stored, str) == text


@and_at_the_limits
@given(any_ask)
def test_mattermost_takes_any_card_and_pings_only_who_is_asked(ask):
    for card, pinged in zip(cards(ask), [{"cto"}, set()], strict=True):
        text = mattermost.render(card, str, "A hint.")
        assert len(text) <= MAX_MESSAGE
        assert mattermost_markup.mentions({"message": text}, ACCOUNTS) == pinged


@given(short_ask)
def test_a_mattermost_card_shows_its_words(ask):
    for card in cards(ask):
        assert_shows(card, displayed(mattermost.render(card, str)))


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("3. a\n7) b\r- c", "3\\. a\n7\\) b\r\\- c"),
        ("a\n\n    b*\n - c", "a\n\n\u200b    b\\*\n\u200b - c"),
        ("3.14 is near", "3.14 is near"),
    ],
)
def test_a_line_on_mattermost_opens_no_list_and_no_code(text, sent):
    assert (mattermost.escape(text), mattermost.unescape(sent)) == (sent, text)
    assert squeezed(displayed(sent)) == squeezed(text)


@given(nasty, st.booleans())
def test_a_mattermost_post_fits_pings_nobody_and_reads_back_whole(text, is_long):
    text = repeated(text, MAX_CHAT_TEXT) if is_long else text
    sent = mattermost.render(bare(text), str)
    assert len(sent) <= MAX_MESSAGE
    assert mattermost_markup.mentions({"message": sent}, ACCOUNTS) == set()
    assert mattermost.unescape(sent) == text


@and_at_the_limits
@given(any_ask)
def test_github_takes_any_record_with_one_marker_and_pings_only_who_is_asked(ask):
    for comment, pinged in zip(comments(ask), [{"@cto"}, set()], strict=True):
        body = github.render(comment, str, MARKER)
        assert len(body) <= github_endpoints.MAX_BODY
        assert github_markup.pings(body) == pinged
        assert (github.marker_in(body), body.count("<!-- sayso:")) == (MARKER, 1)
        assert in_comment(body) == []


@given(short_ask)
def test_a_github_record_shows_its_words(ask):
    for comment in comments(ask):
        assert_shows(comment, displayed(github.render(comment, str, MARKER)))


@given(nasty, st.integers(1, 256))
def test_a_github_title_fits_and_mentions_nobody(text, length):
    title = github.title(repeated(text, length))
    assert len(title) <= github_endpoints.MAX_TITLE
    assert not re.search(github_markup.MENTION, title)
