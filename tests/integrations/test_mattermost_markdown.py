from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sayso_integrations.mattermost.markdown import escape, unescape

PIECES = [
    "@all",
    "&#64;all",
    "&commat;",
    "~core",
    "`",
    "```",
    "<b>",
    "![a](b)",
    "*",
    "_",
    "a_b",
    "\\",
    "#",
    "|",
]
PIECES += ["\n", " ", "word", "- ", "===", ">", "https://example.com/a_b?c=1&d", ";", "$"]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).map(lambda text: f"a{text}"))
def test_any_text_stays_text_and_reads_back_whole(text):
    escaped = escape(text)
    tokens = [part for token in MarkdownIt().parse(escaped) for part in token.children or [token]]
    shown = "".join(token.content for token in tokens)
    assert {token.type for token in tokens} <= {
        "paragraph_open",
        "paragraph_close",
        "text",
        "softbreak",
        "hardbreak",
    }
    assert "".join(shown.replace("\u200b", "").split()) == "".join(text.split())
    assert ("@a" in shown, unescape(escaped)) == (False, text)
