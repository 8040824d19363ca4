from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sayso_core.commands import in_comment
from sayso_core.messages import Message, block, code, flat, link, strong
from sayso_core.ports import Marker
from sayso_integrations.github import markdown

PIECES = [
    "@cto",
    "#1",
    "GH-2",
    "a/b#3",
    "`",
    "```",
    "~~~",
    "<!--",
    "-->",
    "<b>",
    "&amp;",
    "[a](b)",
    "*",
    "_",
    "\\",
]
PIECES += [
    "\n",
    "\r",
    "\n\n",
    "    ",
    " ",
    "/sayso answer",
    "word",
    "- ",
    "1. ",
    "===",
    "!",
    "|",
    "https://a.example/",
]
nasty = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip)


@given(nasty)
def test_any_text_stays_text(text):
    marker = Marker("abc", 1, "record", "")
    lines = [
        block("option", "1. ", strong(text)),
        block("detail", flat(text)),
        block("heading", strong(text)),
    ]
    lines += [
        block("line", "A ", code(text), " and ", link(text, "https://example.com/")),
        block("text", text),
    ]
    body = markdown.render(Message(tuple(lines)), lambda handle: None, marker)
    tokens = [part for token in MarkdownIt().parse(body) for part in token.children or [token]]
    shown = "".join(token.content for token in tokens if token.type in ("text", "code_inline", "fence"))
    assert "".join(shown.split()).count("".join(text.split())) >= 6
    assert [token.content for token in tokens if token.type.startswith("html")] == [
        f"<!-- sayso:{marker} -->"
    ]
    assert not any(
        active in token.content for token in tokens if token.type == "text" for active in ("@", "#", "/s")
    )
    assert markdown.marker_in(body) == marker
    assert in_comment(body) == []
