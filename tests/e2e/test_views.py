"""The views, the export and the organisation's review, on the command line."""

import csv
import io
import json

from markdown_it import MarkdownIt

from sayso import exporting
from tests.live import DECISION

HOSTILE = "=1+1;@SUM(A1)\n# <img src=x> [a](b) é\n- a list"


def test_each_view_prints(server):
    server.as_("backend").ask(ask="cto", decision=DECISION)
    token = server.token("cto")
    for command, words in {
        "standup --since 2h": "Next: answer ask-1 from backend",
        "threads --status open": "ask-1 backend → cto",
        "team": "cto: a person",
        "status": "Open asks: 1",
        "stats": "1 open",
        "deliveries": "Nothing is stuck",
    }.items():
        assert words in server.run(*command.split(), token=token)
        assert json.loads(server.run(*command.split(), "--json", token=token))
    assert "with its unit" in server.run("stats", "--since", "7", token=token, exits=2)
    assert "No delivery" in server.run("retry", "delivery-9", token=token, exits=4)


def test_the_export_holds_every_decision_and_its_text_stays_text(server, tmp_path):
    backend, cto = server.as_("backend"), server.as_("cto")
    for _ in range(205):
        cto.answer(backend.ask(ask="cto", body="Port?")["id"], body="80")
    made = backend.ask(ask="cto", decision=DECISION | {"question": "-2+3 <b>"}, body=HOSTILE)
    cto.answer(made["id"], choice="broker", body=HOSTILE)

    lines = server.run("export")
    assert lines == server.run("export", token=server.token("frontend"), cwd=tmp_path)
    entries = [json.loads(line) for line in lines.splitlines()]
    assert [each["id"] for each in entries] == [f"note-{n}" for n in range(206, 0, -1)]
    assert (entries[0]["body"], entries[0]["chosen"]) == (HOSTILE, "A message broker")

    server.run("export", "-f", "csv", "--to", str(file := tmp_path / "log.csv"))
    text = file.read_text(encoding="utf-8-sig")
    first, *others = csv.DictReader(io.StringIO(text))
    assert (len(others), first["question"], first["recommended"]) == (205, "'-2+3 <b>", "A database table")
    assert first["body"] == "'=1+1;'@SUM(A1)\n# <img src=x> [a](b) é\n- a list"

    server.run("export", "-f", "markdown", "--to", str(folder := tmp_path / "records"))
    assert len(list(folder.iterdir())) == 206
    drawn = MarkdownIt().render((folder / "0206-2-3-b.md").read_text())
    assert (drawn.count("<h1>"), drawn.count("<a "), "<img" in drawn, "<b>" in drawn) == (1, 2, False, False)

    exporting.as_csv([private := entries[0] | {"private": True}], out := io.StringIO())
    assert (first["private"], out.getvalue().rstrip().endswith('"true"')) == ("false", True)
    assert ("Private:" in drawn, "Private:" in exporting.record(private)) == (False, True)
    assert "Cannot write" in server.run("export", "--to", str(folder), exits=1)


def test_an_export_does_not_drive_the_terminal(server):
    made = server.as_("backend").ask(ask="cto", body="Port?\x1b[2J")
    server.as_("cto").answer(made["id"], body="80\x1b[2J")
    for format in ("jsonl", "csv", "markdown"):
        assert "\x1b" not in server.run("export", "-f", format)
    assert json.loads(server.run("export"))["body"] == "80\x1b[2J"


def test_doctor_reviews_a_checkout_without_failing(server, project):
    assert "All is well" in server.run("doctor", "--checkout", str(project))
    chart = server.path / "sayso.yaml"
    chart.write_text(chart.read_text().replace("web/**", "site/**"))
    assert "! Nobody owns web/ (1 tracked file)" in server.run("doctor", "--checkout", str(project))
    assert "Cannot list" in server.run("doctor", "--checkout", str(server.path), exits=2)
