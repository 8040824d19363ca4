import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso_core.chart import FaultyChart, load_chart
from sayso_core.chart.checks import advice

CLEAN = """\
maintainers: [cto]
seats:
  - handle: cto
    kind: human
units:
  - name: Core
    lead: cto
    channel: core
    seats:
      - handle: backend
        scope: ["**/*.py"]
        escalate_to: [frontend, human]
      - handle: frontend
"""


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chart")

    def load(text, env="", **options):
        (folder / "sayso.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        (folder / ".env").write_bytes(env.encode())
        return load_chart(folder / "sayso.yaml", **options)

    return load


def faults_of(load, text, **options):
    with pytest.raises(FaultyChart) as raised:
        load(text, **options)
    return [(fault.line, fault.message) for fault in raised.value.faults]


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        "---\n" + CLEAN.rstrip(),
        CLEAN.replace("channel: core", "channel: #core"),
        CLEAN.replace("channel: core", "channel: #Core  # ours"),
        CLEAN.replace("channel: core", 'channel: "#core"'),
        CLEAN.replace("cto", "@cto").replace("frontend", "@Frontend"),
        CLEAN.replace("[cto]", "cto"),
        CLEAN.replace("[frontend, human]", "frontend, human"),
        CLEAN.replace('["**/*.py"]', "**/*.py"),
        CLEAN.replace('["**/*.py"]', "[**/*.py]"),
        CLEAN.replace("kind: human", "kind: Human\n    scope:\n    accounts: ~"),
        CLEAN.replace("- handle: frontend", "- <<: {handle: other, kind: agent}\n        handle: frontend"),
    ],
)
def test_a_chart_as_people_type_it_means_the_same_as_a_clean_one(load, typed):
    assert load(typed).as_json() == load(CLEAN).as_json()


@pytest.mark.parametrize("handle", ["no", "007", "on", "1e3", "0x1f", "true", "null", "2024-01-01", "1_000"])
def test_a_handle_stays_as_written(load, handle):
    chart = load(f"seats:\n- handle: {handle}\n- handle: other\n  escalate_to: [{handle}]\n")
    assert chart.seats["other"].escalate_to == (handle,)
    assert handle in chart.seats


def test_the_characters_that_yaml_dislikes_survive_in_text(load):
    chart = load('seats:\n- handle: a\n  summary: "Ask @ops about * in channel: #data"\n')
    assert chart.seats["a"].summary == "Ask @ops about * in channel: #data"


def test_every_fault_is_reported_at_once_with_its_line_and_remedy(load):
    faults = faults_of(
        load,
        """\
maintainer: [cto]
github: {repo: example/shop, token: ${NO_SUCH_TOKEN}}
seats:
  - handle: cto
    kind: person
  - handle: CTO
  - handle: human
units:
  - name: Core
    lead: ctoo
    channel: a
    channel: b
    seats:
      - handle: backend
        scopes: [a]
        out_of_scope: ["../up"]
""",
    )
    expected = {
        1: "Did you mean 'maintainers'?",
        2: "${NO_SUCH_TOKEN} is not set",
        5: "'agent' or 'human'",
        6: "also on line 4",
        7: "reserved",
        10: "Did you mean 'cto'?",
        12: "also on line 11",
        15: "Did you mean 'scope'?",
        16: "Leaves the repository",
    }
    assert [line for line, _ in faults] == list(expected)
    assert all(expected[line] in message for line, message in faults)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "no seats"),
        ("seats: [{handle: a}]\nmattermost: {url: 'https://chat:80650', team: t}\n", 2, "1 to 65535"),
        ("seats: [{handle: a, wip: two}]\n", 1, "Must be a whole number"),
        ("seats: [{handle: a}]\nlimits: {open_asks: 0}\n", 2, "Must be at least 1."),
        ("seats: [{handle: a, kind:human}]\n", 1, "space after the colon"),
        ("seats: [{handle: a, scope: api/**, web/**}]\n", 1, "Unknown key 'web/**'"),
        ("seats:\n- handle: a\n  scope: api/** web/**\n", 3, "several patterns"),
        ("seats:\n- handle: a\n  scope:\n  - api/**, web/**\n", 4, "several patterns"),
        ("seats:\n- handle: a\n  scope:\n    -api/**\n", 3, "list's dash"),
        ("seats:\n- handle: a\n  out_of_scope: !secrets\n", 3, "as a tag"),
        ("- a\n- b\n", 1, "Must be an object"),
        ("seats:\u00a0[]\nunits: []\n", 1, "no-break space"),
        ("seats:\n\t- handle: a\n", 2, "tab"),
        ("seats: [\n  {handle: a}\n", 1, "Not valid YAML"),
        ("seats: [{handle: a}]\nmaintainers: [a]\n", 2, "Maintainers are people"),
        ("seats: [{handle: a, scope: \u201cweb/**\u201d}]\n", 1, "typographic"),
        ('seats: [{handle: a, scope: "!web"}]\n', 1, "out_of_scope"),
        ("seats: [{handle: a}]\nremind_every: 5\n", 2, "with its unit"),
        ("seats: [{handle: a, accounts: {slack: cto}}]\n", 1, "member ID"),
        ("seats: [{handle: a}]\nslack: {bot_token: $TOKEN}\n", 2, "braces"),
        ("seats: [{handle: a}]\n".encode("utf-16"), None, "UTF-8"),
        ("# " + "x" * 2**20, None, "1 MiB"),
        (f"seats: [&a {'x' * 2**19}, {'*a, ' * 9}]", 1, "4 MiB"),
        ("seats: " + "[" * 5000, 1, "nested"),
        ("units: &u [{name: a, children: *u}]\n", 1, "nested"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)),
            2,
            "values",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_a_fault_names_its_cause(load, text, line, cause):
    assert any(at == line and cause in message for at, message in faults_of(load, text))


def test_variables_come_from_the_environment_and_then_the_env_file(load, monkeypatch):
    monkeypatch.setenv("REPO", "example/shop")
    chart = load(
        CLEAN + "github: {repo: ${REPO}, token: ${SECRET}}\n",
        env='\ufeffexport SECRET="ghp_a#b$c"\r\nREPO=other/repo\r\n',
    )
    assert chart.file.github.repo == "example/shop"
    assert chart.file.github.token.get_secret_value() == "ghp_a#b$c"
    assert "ghp_" not in json.dumps(chart.as_json())


def test_unset_variables_can_be_tolerated(load):
    text = CLEAN + "mattermost: {url: ${NO_URL}, team: shop, bot_token: ${NO_TOKEN}}\n"
    assert len(faults_of(load, text)) == 2
    assert "backend" in load(text, tolerate_unset=True).seats


def test_a_broken_line_does_not_show_its_secret(load):
    for text in ('slack:\n  bot_token: "xoxb-secret\n', "slack: {bot_token:xoxb-secret}"):
        with pytest.raises(FaultyChart) as raised:
            load(text)
        assert "xoxb" not in str(raised.value)


def test_children_inherit_lead_and_channel_and_a_plain_chart_has_no_missing_edges(load):
    chart = load("""\
seats: [{handle: cto, kind: human}]
units:
  - name: Top
    lead: cto
    channel: top
    seats: [{handle: a}]
    children:
      - {name: Same, seats: [{handle: b}]}
      - {name: Own, lead: c, channel: own, seats: [{handle: c}, {handle: d}]}
""")
    placed = {handle: (seat.lead, seat.channel, seat.escalate_to) for handle, seat in chart.seats.items()}
    assert placed == {
        "cto": (None, "top", ("a", "b", "c")),
        "a": ("cto", "top", ("cto",)),
        "b": ("cto", "top", ("cto",)),
        "c": ("c", "own", ("d", "cto")),
        "d": ("c", "own", ("c",)),
    }
    assert all(chart.reach(handle).keys() == chart.seats.keys() for handle in chart.seats)
    assert chart.maintainers == ("cto",)


def test_what_is_allowed_but_doubtful_is_advice(load):
    notes = list(advice(load("seats: [{handle: a, bots: {slack: shared}}]\nslack: {}\n")))
    assert [("kind: human" in note, "slack.bot_token" in note) for note in notes] == [
        (True, False),
        (False, True),
    ]


@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text("[]{}:,-#&*!|>'\"%@`?\n\t ~<\0é$", max_size=4))
def test_a_damaged_chart_loads_or_is_faulty(load, at, removed, inserted):
    try:
        outcome = load(CLEAN[:at] + inserted + CLEAN[at + removed :]).seats
    except FaultyChart as faulty:
        outcome = all(fault.line and fault.message for fault in faulty.faults)
    assert outcome
