"""What holds for any text that is given to the command parsers or to the drafter's rules."""

import re
from itertools import chain
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from sayso_core.asks.forms import AskForm, Option
from sayso_core.commands import Command, Naming, Verb, bare_choice, in_comment, leading_choice, parse, talk_in
from sayso_core.drafts.finder import find
from sayso_core.drafts.sketches import Said
from sayso_core.inputs import read
from sayso_core.messages import flat
from sayso_core.orders import work

VERBS = set(get_args(Verb))
ODD = ["\n", "\r", "\t", "\0", "\u00a0", "\u2028", "\u0663", "\u00b2", "\U0001f44d", "`", "*", ":", "?", "\\"]


def made_of(pieces, joint="", **sizes):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=3), **sizes).map(joint.join)


reasons = made_of([*ODD, " ", "ask-2", "decline", "handoff-9", " on #3", ": ", "why"], max_size=8).map(
    lambda text: f"so {text}".strip()
)
spaces = st.sampled_from([" ", "  ", "\t", "\n", "\u00a0"])


@given(
    st.sampled_from([*sorted(VERBS), "reassign", "takeback", "decl\u0131ne", "/sayso", ""]).flatmap(
        lambda verb: st.sampled_from([verb, verb.upper()])
    ),
    made_of([*ODD, *sorted(VERBS), " ", "ask-1", "ask 22", "\n/sayso ", "@cto", "--help"], max_size=6),
)
def test_any_text_is_talk_or_a_known_verb_with_words_that_were_typed(verb, more):
    text = f"{verb} {more}"
    for command in filter(None, [parse(text), *in_comment(text)]):
        assert command.verb in VERBS
        assert flat(command.rest) in flat(text)
        assert command.ask is None or re.fullmatch(r"ask-[0-9]{1,15}", command.ask)
    assert text.startswith(talk_in(text))


@given(st.sampled_from(["answer", "decline", "assign"]), st.integers(1, 10**15 - 1), spaces, reasons)
def test_a_command_gives_back_its_ask_and_its_reason_whole(verb, number, space, reason):
    wanted = Command(verb, f"ask-{number}", reason, colon=True)
    assert parse(f"{space}{verb.title()}{space}`ASK-{number}`:{space}{reason}{space}") == wanted


labels = made_of([*ODD[:3], *"`*().+[|\\?:", " ", "Ship", "or"], max_size=5).map(
    lambda text: f"L{text}".replace("\0", "")
)


@given(st.lists(labels, min_size=2, max_size=6), st.data())
def test_an_option_is_named_by_its_number_its_id_and_its_label(written, data):
    options = [Option(id=f"id-{n}", label=f"{label} {n}") for n, label in enumerate(written, 1)]
    number = data.draw(st.integers(1, len(options)))
    option, reason = options[number - 1], flat(data.draw(reasons))
    for name in (str(number), option.id.upper(), flat(option.label)):
        assert bare_choice(options, name) == Naming((option.id,), None)
        assert leading_choice(options, f"{name} - {reason}") == Naming((option.id,), reason)


ORDERS = {
    "handoff @qa on #42 team pair": {"to": "qa", "item": "#42", "team": "pair"},
    "accept handoff-1": {"id": "handoff-1"},
    "reject handoff-1": {"id": "handoff-1"},
    "withdraw handoff-1": {"id": "handoff-1"},
    "close handoff-1 as changes requested code citing delegation-1, delegation-2": {
        "id": "handoff-1",
        "verdict": "changes_requested",
        "origin": "code",
        "cites": ["delegation-1", "delegation-2"],
    },
    "delegate handoff-1 to @perf budget 5": {"id": "handoff-1", "to": "perf", "budget": "5"},
    "complete delegation-2 Approved": {"id": "delegation-2", "status": "completed", "verdict": "approved"},
    "fail delegation-2 infra": {"id": "delegation-2", "status": "failed", "origin": "infra"},
    "dispense delegation-2": {"id": "delegation-2", "status": "dispensed"},
    "request review of item-3": {"item": "item-3"},
    "done #42": {"item": "#42"},
    "done https://example.com/a/b/issues/4": {"item": "https://example.com/a/b/issues/4"},
}


def order(text):
    return work.read(text, lambda name: name.removeprefix("@"))


@given(st.sampled_from(list(ORDERS)), spaces, reasons)
def test_nothing_after_an_orders_colon_changes_its_arguments(head, space, body):
    _, arguments = order(f"{head.replace(' ', space, 1)}: {body}")
    assert arguments == ORDERS[head] | {"body": body}


@given(
    st.sampled_from(work.PHRASES).flatmap(
        lambda phrase: st.from_regex(re.compile(phrase.pattern, re.IGNORECASE | re.DOTALL), fullmatch=True)
    )
)
def test_an_order_gives_only_arguments_that_its_operation_takes(text):
    if found := order(text):
        phrase, arguments = found
        _, faults = read(phrase.operation.form, arguments)
        assert not [fault for fault in faults if fault.message.startswith("Unknown key")]


WORDS = ["Redis", "Postgres", "a queue", "keep it", "the old one", "caf\u00e9", "\u65e5\u672c", "v2.1", "C++"]
WORDS += ["10:00", "very long " * 12, "(ours)", "- it is cheap", "because", "e.g.", '"Save or quit"', "..."]
WORDS += ["(recommended)", "?", ",", ":", "\U0001f680", "\0", "\u00a0", "``", "` `", "@cto"]
FORMS = [
    "{} or {}?",
    "Should we use {}, {} or {}?",
    "Options:\n1. {}\n2. {}\n3. {}",
    "Which one?\n- **{}**: {}\n- `{}`",
    "Pick one:\n" + "- {}\n" * 8,
    "Option A: {}\nOption B: {}",
    "We must choose between {} and {}.",
    "Which do we pick?\n| Option | Cost |\n|---|---|\n| {} | {} |\n| {} | {} |",
    "{} vs {}",
    "What about {} instead?",
    "I propose {}.",
    "I prefer {}. Not {}.",
    "{}",
]
phrases = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join)
messages = st.sampled_from(FORMS).flatmap(
    lambda form: st.tuples(*[phrases] * form.count("{}")).map(lambda parts: form.format(*parts))
)
authors = st.sampled_from(["backend", "cto", "", "\0", "x" * 200])


def threads(texts):
    return st.lists(st.builds(Said, author=authors, text=texts), min_size=1, max_size=4)


def words_in(text):
    return re.findall(r"[^\W_]+", text.casefold())


@given(threads(messages))
def test_every_word_of_an_option_comes_from_the_thread(thread):
    said = set(chain.from_iterable(words_in(each.text) for each in thread))
    for option in find(thread).options:
        for text in (option.label, option.detail or ""):
            whole = words_in(re.sub(r"\w*\u2026", " ", text))  # A word before an ellipsis may be cut short.
            assert set(whole) <= said


@given(threads(messages | st.tuples(messages, st.text(), messages).map("".join) | st.text()))
def test_a_draft_has_no_options_or_makes_a_valid_ask(thread):
    sketch = find(thread)
    assert len(sketch.options) in (0, 2, 3, 4, 5, 6)
    assert sketch.recommended in (None, *(option.id for option in sketch.options))
    assert len({option.id for option in sketch.options}) == len(sketch.options)
    decision = sketch.model_dump(include={"question", "options", "recommended"}) | {"role": "approver"}
    ask = {"ask": "cto", "body": sketch.body, "decision": decision if sketch.options else None}
    assert read(AskForm, ask)[1] == []
