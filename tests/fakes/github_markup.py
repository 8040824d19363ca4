"""Which mentions and references in a piece of Markdown GitHub acts on."""

import html
import re

from markdown_it import MarkdownIt

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
HTML_MARKUP = re.compile(r"<!--.*?(?:-->|\Z)|</?[a-zA-Z][^<>]*>", re.DOTALL)
MENTION = r"@[a-zA-Z0-9][a-zA-Z0-9-]*(?:/[\w-]+)?"
REFERENCE = r"(?:[\w.-]+/[\w.-]+)?#\d+\b"
PING = re.compile(rf"(?<!\w)(?:{MENTION}|{REFERENCE})", re.ASCII)


def pings(text):
    # Escapes and entities are resolved before GitHub looks, so neither disarms a mention.
    prose = []
    for token in MARKDOWN.parse(text):
        if token.type == "html_block":
            prose.append(html.unescape(HTML_MARKUP.sub(" ", token.content)))
        elif token.type == "inline":
            prose.extend(child.content for child in token.children if child.type == "text")
    return set(PING.findall(" ".join(prose)))
