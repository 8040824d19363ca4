import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso_core.asks.forms import Decision
from sayso_core.drafts.finder import find
from sayso_core.drafts.sketches import Said
from tests.core.threads import scores
from tests.fakes.model import FakeModel
from tests.live import CHART, faulty_fields, ok, refusal

THREAD = [
    {"author": "backend", "text": "Which queue do we use?\n1. A table\n2. A broker: one more thing to run"},
    {"author": "frontend", "text": "What about cron instead?"},
    {"author": "etl", "text": "I prefer 1. Not the broker."},
]
BY_MODEL = {
    "question": "Table or broker?",
    "options": [{"label": "Table"}, {"label": "Broker", "detail": "More to run"}],
    "recommended": 1,
    "who_argued_what": "etl favours the table.",
}


def labels(*texts):
    return [option.label for option in find([Said(author="backend", text=text) for text in texts]).options]


@pytest.mark.parametrize(
    ("name", "options", "none"), [("tuning", 0.98, 0.98), ("set_aside", 0.85, 0.95), ("informal", 0.75, 0.85)]
)
def test_the_rules_find_the_right_options_and_invent_none(name, options, none):
    found = scores(name)
    assert found["options"][0] >= options * found["options"][1]
    assert found["none"][0] >= none * found["none"][1]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Redis, Valkey or Memcached for the session cache?", ["Redis", "Valkey", "Memcached"]),
        ("Should we store it in S3 or on the volume?", ["in S3", "on the volume"]),
        ('Should the button say "Save or quit" or `Done`?', ["Save or quit", "Done"]),
        (
            "Pick one:\n:one: *Ship* - today\n:two: <https://example.com|R&amp;D> review",
            ["Ship", "R&D review"],
        ),
        ("Options:\n- ~~MySQL~~\n- [Postgres](https://example.com)\n- **SQLite**", ["Postgres", "SQLite"]),
        ("Options:\n1. Postgres (RDS)\n2. Postgres (ours)", ["Postgres (RDS)", "Postgres (ours)"]),
        ("Which plan?\n1. Free\n2. Pro\n3. Enterprise", ["Free", "Pro", "Enterprise"]),
        ("Django or Ruby on Rails?", ["Django", "Ruby on Rails"]),
        ("Amazon Simple Queue Service or Kafka?", ["Amazon Simple Queue Service", "Kafka"]),
        ("Which site?\n- St. Louis\n- U.S. East. It is near", ["St. Louis", "U.S. East"]),
        ("Which slot works?\n- 10:00\n- 14:00", ["10:00", "14:00"]),
        ("To fix it:\n1. Stop it\n2. Migrate\n3. Start it\nShould we do this today?", []),
        ("Should we roll this out on Monday?\n1. Tag it\n2. Deploy it", []),
        ("Do you prefer dark icons or light icons?", ["dark icons", "light icons"]),
        ("Which do we use: npm / pnpm / yarn?", ["npm", "pnpm", "yarn"]),
        ("Where do we run it?\n1. EC2\n2. ~~Fargate~~ - too dear\n3. Lambda", ["EC2", "Lambda"]),
        ("Which reads better?\nStart now\nor\nTry it free", ["Start now", "Try it free"]),
        ("What about the name?\n- Keep it\nor\n- Change it", ["Keep it", "Change it"]),
        ("Can someone review these?\n- PR 412\n- PR 415", []),
        ("My plan:\n1. Add the column\n2. Backfill it\nThoughts?", []),
        ("How should we run the reports?\nOr we could drop them", []),
        ("Steps:\n1. Stop it\n2. Start it", []),
        ("&gt; Redis or Memcached?\n```Pick one:\n1. a\n2. b```\nERROR retry or abort?", []),
    ],
)
def test_labels_are_the_threads_words_without_its_markup(text, wanted):
    assert labels(text) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Do we fix it? Or roll back?", "Do we fix it or roll back?"),
        ("How long do we keep audit logs? 30 or 90 days?", "How long do we keep audit logs? 30 or 90 days?"),
    ],
)
def test_a_question_in_two_sentences_is_kept_whole(text, wanted):
    assert find([Said(author="cto", text=text)]).question == wanted


@pytest.mark.parametrize(
    "texts",
    [
        ["Do we support Safari 15 or drop it?"],
        ["We should have tested it, so do we revert or patch it?"],
        ["No decision yet on the queue:\n1. Kafka\n2. SQS"],
        ["Which should we take?\n- [x] Kafka\n- [ ] SQS"],
        ["Runtime for the new service\n- Node 20\n- Node 22\nThoughts?"],
        ["We tried everything, what now?\n1. Shard\n2. Buy bigger runners"],
        ["How did it break?", "No cache. Two ways to fix it:\n1. Add a cache\n2. Buy bigger runners"],
        ["The logo is ready.", "Blue or green?", "Not sure"],
        ["The logo is ready.", "Blue or green?", "I prefer green"],
    ],
)
def test_a_choice_that_resembles_a_report_or_a_question_of_fact_is_still_found(texts):
    thread = [Said(author=("cto", "ops")[number % 2], text=text) for number, text in enumerate(texts)]
    assert len(find(thread).options) == 2


@pytest.mark.parametrize("view", ["I think Kafka is terrible", "I'd drop Kafka", "Not Kafka"])
def test_speaking_against_an_option_does_not_recommend_it(view):
    sketch = find([Said(author="cto", text="Kafka or SQS?"), Said(author="ops", text=view)])
    assert (sketch.recommended, sketch.body) == (None, 'In the thread, ops argued against "Kafka".')


def test_options_past_the_sixth_are_named_as_left_out():
    sketch = find([Said(author="cto", text="Pick one:\n" + "".join(f"- Name {c}\n" for c in "ABCDEFGH"))])
    assert len(sketch.options) == 6
    assert "Name G; Name H" in sketch.notice


LONG = "Move every customer on the old annual contract to the new plan at the start of the next"


def test_long_labels_that_open_alike_show_where_they_differ():
    assert labels(f"Options:\n- {LONG} month\n- {LONG} year\n- Wait") == [
        "Move every customer on the old annual c… month",
        "Move every customer on the old annual c… year",
        "Wait",
    ]


@pytest.mark.parametrize("ends", [("", "year"), (f"a {LONG} x", f"a {LONG} y", "b"), ("z" * 90, "z" * 91)])
def test_no_two_labels_are_clipped_to_the_same(ends):
    assert len(set(labels("Options:" + "".join(f"\n- {LONG} {end}" for end in ends)))) == len(ends)


@pytest.mark.parametrize(
    "reply",
    ["the f\u0131rst one", f"&#{'9' * 5000};", "@ops, " * 60 + "is it up or down?"],
    ids=["dotless i", "endless entity", "many mentions"],
)
def test_an_odd_reply_neither_breaks_nor_stalls_the_rules(reply):
    assert labels("Kafka or SQS?", reply) == ["Kafka", "SQS"]


PIECES = (
    "\n|\n\n|1. |2. |a) |b) |- |Option A: |Option B|Options:| or | vs |?|, |**|*|`|```|> |(|)|:one:|\0|\ufdd0"
)
PIECES += (
    "|should we |what about |between | and |Redis|use it|Proposal: |### |I prefer |(recommended)|.|;|:|x"
)
PIECES += "|Pick one. |Ideas?|I'd rather | / |Or | is |/poll |\"|Either |, could also "


@given(
    st.lists(st.lists(st.sampled_from([*PIECES.split("|"), "|", "|---|", "y" * 90])).map("".join), max_size=4)
)
def test_any_thread_gives_no_options_or_a_valid_decision(texts):
    sketch = find([Said(author="backend", text=text) for text in texts])
    if sketch.options:
        decision = Decision(
            **sketch.model_dump(include={"question", "options", "recommended"}), role="approver"
        )
        assert len({option.id for option in decision.options}) == len(decision.options)
        assert len({option.label for option in decision.options}) == len(decision.options)
        assert sketch.recommended in (None, *(option.id for option in decision.options))


@pytest.mark.parametrize(
    "thread_of",
    [
        lambda length: [f"{THREAD[n % 3]['text']} {n}" for n in range(length)],
        lambda length: ["Kafka or SQS?\n" * length],
        lambda length: [f"Ideas?\nI'd rather use tool{n}. Tool{n} is cheap." for n in range(length)],
        lambda length: ["Pick one.\n" + "Kafka is big. SQS is small. Thanks.\n" * length],
    ],
    ids=["replies", "one message", "suggestions", "hints"],
)
def test_the_work_grows_with_the_threads_length_and_no_faster(thread_of):
    def calls(length):
        count = 0

        def counted(*_):
            nonlocal count
            count += 1

        thread = [Said(author=f"seat{n % 3}", text=text) for n, text in enumerate(thread_of(length))]
        sys.setprofile(counted)
        find(thread)
        sys.setprofile(None)
        return count

    assert calls(1000) < 5.5 * calls(200)


async def test_an_agent_drafts_from_messages_and_asks_with_a_promise(start):
    live = await start()
    draft = ok(await live.backend.post("drafts", messages=THREAD))
    assert draft == {
        "question": "Which queue do we use?",
        "options": [
            {"id": "a-table", "label": "A table", "detail": None},
            {"id": "a-broker", "label": "A broker", "detail": "one more thing to run"},
            {"id": "cron", "label": "cron", "detail": None},
        ],
        "recommended": "a-table",
        "body": 'In the thread, etl argued for "A table"; etl argued against "A broker".',
        "drafter": "rules",
        "notice": None,
    }
    assert ok(await live.backend.get("asks"))["asks"] == []
    decision = {name: draft[name] for name in ("question", "options", "recommended")}
    inform = {"role": "approver", "inform": {"surface": "web", "channel": "core"}}
    assert (await live.backend.ask(decision=decision | inform))["promise"]["status"] == "waiting"


async def test_an_agent_drafts_from_a_thread_that_it_may_read(start):
    live = await start()
    root = await live.cto.say("Tabs or spaces?")
    reply = await live.frontend.say("I prefer spaces", thread=root["id"])
    thread = {"surface": "web", "channel": "core", "id": reply["id"]}
    assert ok(await live.backend.post("drafts", thread=thread))["recommended"] == "spaces"
    assert refusal(await live.backend.post("drafts", thread=thread | {"channel": "dm:cto"}))[0] == 403
    assert faulty_fields(await live.backend.post("drafts")) == ["messages"]
    assert faulty_fields(await live.backend.post("drafts", thread=thread, messages=[])) == ["messages"]
    assert ok(await live.backend.post("drafts", messages=[]))["options"] == []


async def test_an_approver_sees_what_contributors_answered_on_the_item(live):
    first = await live.backend.ask("designer", THREAD_DECISION | {"role": "contributor"})
    slip = await live.backend.ask("ops", THREAD_DECISION | {"role": "contributor"}, item=first["item"]["id"])
    await live.designer.answer(first, "x", body="Easier to draw.")
    await live.ops.answer(slip, "y")
    ok(await live.ops.act("take-back", slip))
    await live.backend.ask("frontend", THREAD_DECISION, item=first["item"]["id"])
    (wake,) = await live.frontend.wakes("asked")
    assert 'Input from designer chose "X": Easier to draw.' in wake["text"]
    assert "ops" not in wake["text"].replace("options", "")
    assert 'designer chose "X"' in (await live.cto.messages())[-1]["text"]


THREAD_DECISION = {
    "question": "X or Y?",
    "options": [{"id": "x", "label": "X"}, {"id": "y", "label": "Y"}],
    "role": "approver",
}


@pytest.fixture
def model():
    with FakeModel() as fake:
        yield fake


@pytest.fixture
async def drafted(start, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-another-service")
    live = await start(f"{CHART}drafting: {{model: local, base_url: '{model.base_url}', timeout_seconds: 4}}")

    async def drafted(*script):
        model.script = list(script)
        return ok(await live.backend.post("drafts", messages=THREAD))

    return drafted


async def test_a_model_gets_the_thread_as_data_and_drafts(drafted, model):
    draft = await drafted(BY_MODEL)
    assert (draft["drafter"], draft["recommended"], draft["body"]) == (
        "model",
        "table",
        "etl favours the table.",
    )
    (call,) = model.calls
    system, user = call.params["messages"]
    assert "cron" not in system["content"]
    assert (user["role"], user["content"][:22]) == ("user", '[{"author": "backend",')
    assert len(call.params["tools"]) == 1
    assert call.token == "Bearer none"


@pytest.mark.parametrize(
    "said",
    [
        "I have filed it.",
        BY_MODEL | {"options": [{"label": "Only one"}]},
        BY_MODEL | {"recommended": 3},
        BY_MODEL | {"question": "x" * 301},
    ],
)
async def test_what_would_not_make_an_ask_falls_back_to_the_rules(drafted, said):
    draft = await drafted(said)
    assert (draft["drafter"], len(draft["options"])) == ("rules", 3)
    assert "not a valid ask" in draft["notice"]


async def test_a_model_that_refuses_or_hangs_falls_back_to_the_rules(drafted, model):
    model.fail("complete", 401)
    assert "answered 401" in (await drafted(BY_MODEL))["notice"]
    model.hang("complete")
    assert "took over 4 s" in (await drafted(BY_MODEL))["notice"]


async def test_without_the_setting_no_text_leaves(start, model, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", model.base_url)
    live = await start()
    assert ok(await live.backend.post("drafts", messages=THREAD))["drafter"] == "rules"
    assert model.calls == []
