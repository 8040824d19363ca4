import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.importing import import_chart
from sayso_core.chart import FaultyChart, load_chart
from tests.process import Folder

COMPANY = """\
name: Shop
policies: [Never refund twice]
providers:
  llm:
    coding: {model: sonnet, cli: {agent: claude-code}}
roles:
  - name: Owner
    kind: human
    manages: [Head of Stock]
    contact: {slack_user_id: U0OWNER, github_login: shop-owner, mattermost_user_id: owner}
units:
  - name: Stock
    type: department
    lead: Head of Stock
    slack_channel: "#stock"
    roles:
      - name: Head of Stock
        goal: Keep the shelves full
        token_budget: 90000
        integrations:
          slack: {bot_token: "${SLACK_STOCK}", signing_secret: signing-literal}
    children:
      - name: Buying
        lead: buyer
        channel: buying
        roles:
          - name: Senior Buyer
            handle: buyer
            llm: coding
            backstory: Knows every supplier.
            responsibilities: [Order early]
            integrations:
              mattermost:
                bot_token: a1b2c3d4e5f6literal
"""
ROLE = """\
---
id: role-billing
kind: role
name: billing
summary: Invoices: totals, tax and rounding
scope: [billing/**, **/*.sql]
out_of_scope:
  - billing/frozen/**   # audited
escalate_to: "[auditor, human]"
skills: [sql]
shortcuts: [lint]
grant: rw
role_kind: implementer
wip: 2
runtime: writer
fallback_to: [auditor]
model: sonnet
max_points: 5
max_turns: 8
budget: 12000
---
# billing

Round once, at the end.

## Never
Edit a sent invoice.
"""
AUDITOR = "---\nruntime: codex\nwip: 0\nmax_points: 0\n---\n"
TEAMS = """\
models:
  - {id: quick, model: haiku}
teams:
  active: duo
  definitions:
    duo:
      main: {model: opus, provider: hosted, thinking_level: ""}
      companion: {model: quick, thinking_level: off}
    alone:
      main: {model: sonnet}
      review: off
    Release Crew:
      members:
        builder: {model: opus, role: main, mode: coder}
        checker: {model: sonnet, role: reviewer}
        scout:
      review: gated
      review_gates: {triggers: [goal_complete], quorum: any}
      defaults: {turn_budget: 12, autonomy: high}
"""


def write(folder, name, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def imported(path):
    """The chart, loaded with only the variables that the remarks name, and those remarks."""
    text, remarks = import_chart(path)
    names = remarks[-1].split(": ")[1].split(", ") if remarks and remarks[-1].startswith("Set ") else []
    values = {name: "https://chat.example.com" if "URL" in name else f"U0{name}" for name in names}
    with TemporaryDirectory() as folder:
        write(Path(folder), ".env", "".join(f"{name}={value}\n" for name, value in values.items()))
        return load_chart(write(Path(folder), "sayso.yaml", text)), "\n".join(remarks)


def role(tmp_path, keys, body=""):
    return write(tmp_path, "api.md", f"---\nname: api\n{keys}\n---\n{body}")


@pytest.fixture
def project(tmp_path):
    write(tmp_path, ".dacli/roles/billing.md", ROLE)
    write(tmp_path, ".dacli/roles/auditor.md", AUDITOR)
    write(tmp_path, ".dacli/roles/README.md", "Our roles.")
    write(tmp_path, ".dacli/runtimes/writer.md", "---\nbinary: /opt/bin/claude\n---\n")
    return tmp_path


def test_what_the_command_prints_passes_check(project):
    folder = Folder(project)
    write(project, "sayso.yaml", folder.run("import", "."))
    assert "is valid" in folder.run("check")
    assert "no such file" in folder.run("import", "missing.yaml", exits=2)


def test_a_company_keeps_its_units_leads_accounts_and_bots(tmp_path):
    chart, remarks = imported(write(tmp_path, "company.yaml", COMPANY))
    owner, head, buyer = chart.seats.values()
    assert [(unit.lead, unit.channel) for unit in chart.units] == [
        ("head-of-stock", "stock"),
        ("buyer", "buying"),
    ]
    assert chart.maintainers == ("owner",)
    assert dict(owner.accounts) == {"slack": "U0OWNER", "mattermost": "owner", "github": "shop-owner"}
    assert (head.summary, head.escalate_to) == ("Keep the shelves full", ("buyer", "owner"))
    assert (chart.bots_on("slack"), chart.bots_on("mattermost")) == (["head-of-stock"], ["buyer"])
    assert (buyer.work.runtime, buyer.work.model, head.work.runtime) == ("claude-code", "sonnet", None)
    assert re.search("(?s)every supplier.*Order early.*Never refund twice", buyer.work.prompt)
    assert head.work.budget is None
    assert "company.yaml:19: token_budget: Left out." in remarks
    assert "company.yaml:13: type: Left out." in remarks
    assert remarks.endswith("MATTERMOST_BOT_TOKEN_BUYER, MATTERMOST_TEAM, MATTERMOST_URL, SLACK_STOCK")


def test_no_secret_is_printed(tmp_path, monkeypatch):
    monkeypatch.setenv("SLACK_STOCK", "set-literal")
    company = COMPANY.replace("Knows every supplier.", "Use a1b2c3d4e5f6literal or ghp_0123456789literal.")
    company += "integrations: {mattermost: {url: 'https://me:literal@chat.example.com', team: shop}}"
    text, remarks = import_chart(write(tmp_path, "company.yaml", company))
    assert "literal" not in text + "".join(remarks)
    assert "${MATTERMOST_URL}" in text


def test_seats_never_share_a_new_variable(tmp_path):
    roles = [{"handle": name, "integrations": {"slack": {"bot_token": name}}} for name in ("a-b", "a_b")]
    text, _ = import_chart(write(tmp_path, "company.yaml", json.dumps({"roles": roles})))
    assert len(set(re.findall(r"\$\{\w+\}", text))) == 2


def test_a_service_that_is_switched_off_stays_off(tmp_path):
    chart, _ = imported(write(tmp_path, "c.yaml", COMPANY + "integrations: {mattermost: {enabled: false}}"))
    assert chart.chat_services == ("slack",)


@pytest.mark.parametrize("where", [".", ".dacli", ".dacli/roles"])
def test_a_role_keeps_all_that_a_seat_can_hold(project, where):
    chart, remarks = imported(project / where)
    seat = chart.seats["billing"]
    assert (seat.summary, seat.escalate_to) == ("Invoices: totals, tax and rounding", ("auditor", "human"))
    assert [seat.owns(path) for path in ("billing/a", "db/a.sql", "billing/frozen/a")] == [True, True, False]
    assert seat.work.model_dump(exclude_unset=True) == {
        "prompt": "Round once, at the end.\n\n## Never\nEdit a sent invoice.",
        "skills": ["sql"],
        "grant": "rw",
        "wip": 2,
        "duty": "implementer",
        "runtime": "claude-code",
        "fallback": ["codex"],
        "model": "sonnet",
        "max_points": 5,
        "max_turns": 8,
    }
    for said in ("billing.md:11: shortcuts: Left out", "billing.md:20: budget: Left out", "README.md: Left"):
        assert said in remarks


def test_an_empty_scope_owns_everything_and_zero_is_no_cap(project):
    chart, remarks = imported(project / ".dacli/roles/auditor.md")
    seat = chart.seats["auditor"]
    assert (seat.scope.patterns, seat.work.wip, seat.work.max_points) == (("**",), None, None)
    assert '["**"]' in remarks


@pytest.mark.parametrize(
    "written",
    [
        "[a/**, *.{x,y}]",
        '"[a/**, *.{x,y}]"',
        "a/**, *.{x,y}  # two",
        """["a/**", '*.{x,y}',]""",
        "[\n  a/**,  # one\n  *.{x,y}\n]",
        "\n- a/**\n\n# more\n- '*.{x,y}'",
        "  # below\n\t-\ta/**  \n\t- *.{x,y}",
    ],
)
def test_every_way_to_write_a_list_keeps_every_deny(tmp_path, written):
    chart, _ = imported(role(tmp_path, f"out_of_scope: {written}"))
    assert chart.seats["api"].out_of_scope.patterns == ("a/**", "*.{x,y}")


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("out_of_scope:\n  - a/**\n  - ../b", 5),
        ("out_of_scope:\n  - a/**\n  b/**", 5),
        ("out_of_scope: [a/**, !b]", 3),
        ("out_of_scope: [a/**, b", 3),
        ('out_of_scope: ["a/**, b]', 3),
        ("out_of_scope: [a/** b/**]", 3),
        ("out_of_scope: [v[!1]/**]", 3),
        ("out_of_scope: [${DIR}/**]", 3),
        ("out_of_scope: [a\u200b/**]", 3),
        ("out_of_scope: [a]\nout_of_scope: [b]", 4),
        ("summary: |\n  x\n  out_of_scope: [a]", 5),
        ("out-of-scope: [a]", 3),
        ("---\nout_of_scope: [a]", 4),
        ("scope: [../a]", 3),
        ('out_of_scope:\n  - "[a/**]"', 4),
        ("---\nOut_of_scope: [a]", 4),
        ("deny_paths: [a]", 3),
        ("permissions:\n  deny: [a]", 4),
        ("summary:\n  deny: [a]", 4),
        ("out_of_scope:\n  - path: a/**", 4),
        ("out_of_scope: a/**; b/**", 3),
        ("out_of_scope: &frozen [a/**]", 3),
        ("---\n  out_of_scope: [a]", 4),
        ("---\nout-of-scope: [a]", 4),
        ("summary: |\n  x\n  out-of-scope: [a]", 5),
    ],
)
def test_a_fence_that_cannot_be_carried_is_refused_at_its_line(tmp_path, keys, line):
    with pytest.raises(FaultyChart, match=rf"api\.md:{line}: "):
        import_chart(role(tmp_path, keys))


def test_prose_and_code_about_a_fence_stay_in_the_prompt(tmp_path):
    body = "Out of scope: design.\n\n    scope: [a]\n\n```\nscope: [b]\n```"
    assert imported(role(tmp_path, "", body))[0].seats["api"].work.prompt == body


@pytest.mark.parametrize("pattern", ["docs", "docs/", "/docs/**", "{a,b}/**"])
def test_a_scope_that_covers_more_in_sayso_is_announced(tmp_path, pattern):
    assert "is wider in Sayso" in imported(role(tmp_path, f"scope: [{pattern}]"))[1]


def test_unknown_names_and_faulty_settings_are_left_out_and_named(tmp_path):
    keys = "escalate_to: [ghost, human]\nruntime: homemade\nrole_kind: poet\nwip: lots"
    chart, remarks = imported(role(tmp_path, keys))
    assert (chart.seats["api"].escalate_to, chart.seats["api"].work.model_fields_set) == (("human",), set())
    assert sorted(re.findall(r"md:(\d): \w+: Left out", remarks)) == ["3", "4", "5", "6"]


def test_a_prompt_never_reads_the_servers_environment(tmp_path):
    chart, _ = imported(role(tmp_path, "", "Run in ${HOME}, on ${PORT:-80}."))
    assert chart.seats["api"].work.prompt == "Run in $HOME, on $ {PORT:-80}."


def test_members_become_seats_and_teams_keep_their_rules(tmp_path):
    chart, remarks = imported(write(tmp_path, "config.yaml", TEAMS))
    assert list(chart.seats) == ["main", "companion", "builder", "checker", "scout"]
    duo, alone, crew = chart.teams.values()
    assert (chart.file.teams.active, duo.review, alone.review) == ("duo", "agent", "off")
    assert duo.members[1].settings == {"model": "haiku", "thinking_level": "off"}
    assert [member.role for member in crew.members] == ["main", "reviewer", "worker"]
    assert crew.fires_on("goal_complete")
    assert (crew.entry.review_gates.quorum, crew.entry.defaults.turn_budget) == ("any", 12)
    for said in (":7: provider: Left out", ":19: autonomy: Left out", "fail_open"):
        assert said in remarks


@pytest.mark.parametrize(("name", "text"), [("c.yaml", COMPANY), ("r.md", ROLE), ("g.yaml", TEAMS)])
def test_a_file_saved_on_windows_gives_the_same_chart(tmp_path, name, text):
    expected = import_chart(write(tmp_path, name, text))
    assert import_chart(write(tmp_path, name, "\ufeff" + text.replace("\n", "  \r\n"))) == expected


def test_names_that_yaml_would_convert_stay_names(tmp_path):
    chart, _ = imported(write(tmp_path, "c.yaml", "roles: [{name: no}, {name: 007}, {name: 1e3}]"))
    assert list(chart.seats) == ["no", "007", "1e3"]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
BAD = {
    "Describes no organisation": "",
    "chart already": "seats: [{handle: api}]",
    "Not valid YAML": "roles: [",
    "not UTF-8": COMPANY.encode("utf-16"),
    "over 1 MiB": "#" * 2**21,
    "aliases included": BOMB,
    "aliases expand": f"a: &a {'x' * 50_000}\nb: [{'*a, ' * 1000}]",
    "Must have keys": "roles: [api]",
    "no `name`": "roles: [{goal: x}]",
    "Gives the handle a-b": "roles: [{name: A B}, {name: a-b}]",
    "reserved": "roles: [{name: Human}]",
    ":3: kind: The key 'kind' is also": "roles:\n- kind: human\n  kind: agent\n  name: api",
    "Must be 'agent' or 'human'": "roles: [{name: api, kind: person}]",
    "exactly one main": "teams: {definitions: {duo: {members: {a: , b: }}}}",
    "Defines no team": "teams: {active: duo}",
}


@pytest.mark.parametrize("cause", BAD)
def test_bad_input_is_refused_with_its_cause(tmp_path, cause):
    with pytest.raises(FaultyChart, match=cause):
        import_chart(write(tmp_path, "input.yaml", BAD[cause]))


AWKWARD = [
    "",
    "no",
    "007",
    "human",
    "[",
    "]",
    "{}",
    "[]",
    "[a, b]",
    "${A",
    "a: b",
    "**",
    "#",
    "@x",
    "~",
    "-1",
]
VALUES = st.sampled_from(AWKWARD) | st.text(max_size=12) | st.text(max_size=12).map(json.dumps)


@settings(max_examples=120)
@given(st.sampled_from([("c.yaml", COMPANY), ("r.md", ROLE), ("g.yaml", TEAMS)]), st.data())
def test_whatever_is_printed_loads_as_a_chart(sample, data):
    name, text = sample
    for _ in range(data.draw(st.integers(1, 2))):
        start, end = data.draw(st.sampled_from([each.span() for each in re.finditer(r"\w[\w /*]*", text)]))
        text = text[:start] + data.draw(VALUES) + text[end:]
    with TemporaryDirectory() as folder:
        path = write(Path(folder), name, text)
        try:
            import_chart(path)
        except FaultyChart as refusal:
            files = {fault.file for fault in refusal.faults}
        else:
            files = {str(path)}
            imported(path)
        assert files == {str(path)}
