from importlib.resources import files

import pytest

from sayso_core.chart import load_chart
from sayso_core.checkup import habits, structure
from tests.live import CHART, ok


@pytest.fixture
def loaded(tmp_path):
    def loaded(text):
        (tmp_path / "sayso.yaml").write_text(text)
        return load_chart(tmp_path / "sayso.yaml")

    return loaded


def unit(*seats, more=""):
    listed = "".join(f"    - {{{seat}}}\n" for seat in seats)
    return f"seats: [{{handle: cto, kind: human}}]\nunits:\n- name: A\n  lead: cto\n  seats:\n{listed}{more}"


WRITER = "handle: a, runtime: codex, duty: implementer"
PAIR = "teams: {definitions: {pair: {main: {seat: a}, companion: {seat: b%s}}}}"


@pytest.mark.parametrize(
    "name", ["starter", *(f"rosters/{n}" for n in ("solo", "software", "research", "agents"))]
)
def test_the_starting_charts_have_no_findings(loaded, name):
    assert list(structure.review(loaded(files("sayso").joinpath(f"{name}.yaml").read_text()))) == []


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        (unit("handle: a, scope: x, summary: One", "handle: b, scope: x"), "a and b differ only in name"),
        (unit("handle: a, scope: x", "handle: b, scope: x, prompt: Be brief, runtime: codex"), None),
        (unit("handle: a, scope: x", "handle: b, escalate_to: human"), "a owns x, but no agent's chain"),
        (unit(WRITER, "handle: b, runtime: codex, duty: reviewer"), "b reviews a on the same runtime"),
        (unit(WRITER, "handle: b, runtime: codex", more=PAIR % ""), "b reviews a on the same runtime"),
        (unit(WRITER, "handle: b, runtime: codex", more=PAIR % ", model: other"), None),
        (
            unit("handle: a, duty: reviewer, model: x", "handle: b, duty: reviewer"),
            "a and b get identical briefs",
        ),
    ],
    ids=range(7),
)
def test_the_review_finds_each_fault_and_no_other(loaded, text, finding):
    assert [finding in each for each in structure.review(loaded(text))] == ([True] if finding else [])


def test_unowned_files_are_grouped_by_their_gap(loaded):
    paths = ["web/a.ts", "infra/a.tf", "infra/dns/b.tf", "infra/dns/c.tf", "README.md"]
    first, second = structure.unowned(loaded(CHART), paths)
    assert first.startswith("Nobody owns infra/ (3 tracked files)")
    assert second.startswith("Nobody owns README.md,")
    (denied,) = structure.unowned(loaded(unit("handle: a, scope: src, out_of_scope: src/key")), ["src/key/a"])
    assert "the scope of a " not in denied.replace(".", " ")


async def test_silos_and_asks_left_waiting_are_found_until_they_are_mended(live):
    def found():
        return live.run(lambda tx: list(habits.review(tx)))

    await live.cto.answer(await live.backend.ask())
    waiting = await live.backend.ask("ops")
    ok(await live.frontend.get("brief"))
    await live.advance(3 * 86400)
    silo, late = await found()
    assert silo.startswith("No brief of frontend has carried a note from another seat, though backend")
    assert late.startswith("1 ask has waited over a day for ops, the oldest for 3 d")
    await live.ops.answer(waiting)
    ok(await live.frontend.get("brief", item="item-1"))
    assert await found() == []
