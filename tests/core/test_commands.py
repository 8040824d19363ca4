import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sayso_core.asks.forms import Option
from sayso_core.commands import Command, Naming, bare_choice, in_comment, leading_choice, parse
from sayso_core.messages import flat
from sayso_core.prose import spoken

OPTIONS = [
    Option(id="now", label="Ship it"),
    Option(id="later", label="Ship it: on Monday"),
    Option(id="c", label="C++ (17)"),
]


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Answer ASK-12 2 since\nit is cheap", Command("answer", "ask-12", "2 since\nit is cheap")),
        ("decline: too vague", Command("decline", None, "too vague", colon=True)),
        ("reassign ask-3 to @ops", Command("assign", "ask-3", "to @ops")),
        ("Take back!", Command("take back")),
        ("take-back ask-1", Command("take back", "ask-1")),
        ("help?", Command("help")),
        ("route web/a.ts", Command("route", None, "web/a.ts")),
        *[
            (talk, None)
            for talk in ("help me", "asks are slow", "route the traffic", "answered it", "undo", "", "2")
        ],
    ],
)
def test_what_is_a_command(text, command):
    assert parse(text) in ([command] if command else [None, Command("other", rest=text)])


@pytest.mark.parametrize(
    ("text", "naming"),
    [
        ("2", Naming(("later",), None)),
        (" NOW. ", Naming(("now",), None)),
        ("3: we know it", Naming(("c",), "we know it")),
        *[(dressed, Naming(("later",), None)) for dressed in ("`later`", "Option 2", "2)", "**2**")],
        ("c++ (17)", Naming(("c",), None)),
        ("ship it: on monday", Naming(("later",), None)),
        ("ship it: today", Naming(("now",), "today")),
        *[
            (talk, None)
            for talk in ("2 questions first", "2 - seems risky", "2:30", "2?", "4", "12", "now what")
        ],
    ],
)
def test_what_is_a_bare_choice(text, naming):
    assert bare_choice(OPTIONS, text) == naming


def test_a_word_that_names_two_options_is_ambiguous():
    options = [Option(id="two", label="2"), Option(id="three", label="3")]
    assert bare_choice(options, "2").ids == ("two", "three")


def test_after_answer_the_rest_is_the_reason():
    assert leading_choice(OPTIONS, "2 - it is safer") == Naming(("later",), "it is safer")
    assert leading_choice(OPTIONS, "1 or 2, your call").ids == ("now", "later")
    assert bare_choice(OPTIONS, "1: too soon\n2: too late") is None
    assert leading_choice(OPTIONS, "nowhere near ready") is None


@given(st.sampled_from(["1", "now", "Ship it"]), st.text(min_size=1).map(flat).filter(bool))
def test_only_a_colon_and_a_space_bring_in_a_reason(name, more):
    assert bare_choice(OPTIONS[:1], f"{name}: {more}") == Naming(("now",), more.strip())
    assert bare_choice(OPTIONS[:1], f"{name} x{more}") is None


@given(st.text("ab \n", max_size=20))
def test_quotes_and_code_are_not_spoken(filler):
    line = " ".join(filler.split())
    text = f"@said {line}\n> @quoted {line}\n`@inline` ```{filler}@fenced```\n~~~\n@tilde\n~~~\n@too"
    assert [word for word in spoken(text).split() if "@" in word] == ["@said", "@too"]


@pytest.mark.parametrize(
    ("comment", "commands"),
    [
        (
            "Thanks.\r\n/sayso answer 2 since\r\n\r\n> it is\r\n\r\n/SAYSO help",
            [("answer", "2 since\n\n> it is"), ("help", "")],
        ),
        ("/sayso decline ask-2, a duplicate", [("decline", "a duplicate")]),
        ("/sayso\n/sayso frobnicate\n> quote\n/sayso help", [None, None, None]),
        (
            "- a\n- don`t\n/sayso answer ask 2 1\n<img src=x>\n/sayso: help",
            [("answer", "1\n<img src=x>"), ("help", "")],
        ),
        ("````\n```\n/sayso help\n````\n/sayso decline --help", [("help", "")]),
        *[
            (inert.format("/sayso answer 1"), [])
            for inert in (
                "> {}",
                "```\n{}\n```",
                "    {}",
                "`{}`",
                "a `b\n{}\nc`",
                "<!--\n{}\n-->",
                "Try {}",
                "- {}",
            )
        ],
    ],
)
def test_the_commands_in_a_comment(comment, commands):
    assert [
        (each.verb, each.rest) if each and each.verb != "other" else None for each in in_comment(comment)
    ] == commands


@given(
    st.lists(st.sampled_from(["/sayso help", "```", "~~~", "> a", "a", "", "`", "    ", "- a"]), max_size=8)
)
def test_what_markdown_shows_as_code_or_a_quote_is_never_a_command(lines):
    text = "\n".join(lines)
    depth, said = 0, 0
    for token in MarkdownIt().parse(text):
        depth += token.nesting if token.tag == "blockquote" else 0
        said += sum(child.type == "text" and "/sayso" in child.content for child in token.children or []) * (
            not depth
        )
    assert len(list(filter(None, in_comment(text)))) <= said
