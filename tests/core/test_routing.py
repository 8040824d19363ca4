import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso_core.chart import Chart
from sayso_core.chart.schema import ChartFile
from sayso_core.ownership import gap_of
from sayso_core.routing import ErrNoOwner, chain_to_owner, route
from sayso_core.scopes import Globs, clean_path


def chart_of(**seats):
    return Chart(ChartFile(seats=[{"handle": handle, **seat} for handle, seat in seats.items()]))


@pytest.mark.parametrize(
    ("pattern", "covered", "not_covered"),
    [
        *[
            (same, "pkg pkg/a pkg/.a/b", "pkgs Pkg/a x/pkg")
            for same in ("pkg", "pkg/", "./pkg/**", "/pkg/**")
        ],
        ("pkg/*", "pkg/a pkg/.env", "pkg pkg/a/b"),
        ("**/*.py", "a.py a/b/c.py .a/.b.py", "a.pyc a.py/b"),
        ("a/**/z", "a/z a/b/c/z", "a/zz"),
        ("v?/[a-c].[^a-c]", "v1/b.d", "v12/b.d v1/d.d v1/b.a"),
        ("{api,web}/*.{ts,js}", "api/a.ts web/b.js", "app/a.ts web/a.py"),
        ("{api,web}", "api/a web", "apis"),
        ("apps/*/**", "apps/a apps/a/b", "apps"),
        ("pkg\\sub", "pkg/sub/a", "pkg/a"),
        ("**", ". a .git/b", ""),
    ],
)
def test_what_a_pattern_covers(pattern, covered, not_covered):
    paths = [*covered.split(), *not_covered.split()]
    assert [path for path in paths if Globs([pattern]).cover(path)] == covered.split()


@pytest.mark.parametrize("path", ["./a/b", "a//b", "a/c/../b", "a\\b", "/a/b", "//a/b/", " a/b\n"])
def test_paths_are_cleaned(path):
    assert clean_path(path) == "a/b"


@pytest.mark.parametrize("path", ["..", "../a", "a/../../b", "/../a", "..\\a"])
def test_a_path_that_leaves_the_repository_is_refused(path):
    with pytest.raises(ValueError, match="Leaves the repository"):
        clean_path(path)


def test_out_of_scope_wins_and_an_empty_scope_owns_nothing():
    chart = chart_of(a={"scope": ["**"], "out_of_scope": ["legacy"]}, b={})
    assert chart.owners("new/x") == ["a"]
    with pytest.raises(ErrNoOwner, match="legacy/x"):
        chain_to_owner(chart, "a", "legacy/x")


def test_routing_is_breadth_first_in_the_order_written_and_survives_cycles():
    chart = chart_of(
        a={"escalate_to": ["a", "human", "b", "d", "c"]},
        b={"escalate_to": ["a", "deep"]},
        deep={"scope": ["x", "y"]},
        c={"scope": ["x"]},
        d={"scope": ["x"]},
    )
    assert chain_to_owner(chart, "a", "x/1") == ["a", "d"]
    assert chain_to_owner(chart, "a", "y/1") == ["a", "b", "deep"]
    assert chain_to_owner(chart, "c", "x/1") == ["c"]


def test_an_unreachable_owner_is_named_with_the_edge_to_add():
    found = route(chart_of(a={"escalate_to": []}, b={"scope": ["x"]}), "a", "x/1")
    assert (found.outcome, found.owners, found.chain) == ("unreachable", ["b"], [])
    assert "Add b to the escalate_to of a" in found.message


HANDLES = list("abcde")
patterns = st.lists(st.sampled_from(["x", "y", "*", "**", "{x,y}", "?", "[x]"]), min_size=1, max_size=3).map(
    "/".join
)
seats = st.fixed_dictionaries(
    {
        "scope": st.lists(patterns, max_size=2),
        "out_of_scope": st.lists(patterns, max_size=1),
        "escalate_to": st.lists(st.sampled_from([*HANDLES, "human"]), max_size=3),
    }
)


@given(
    st.fixed_dictionaries(dict.fromkeys(HANDLES, seats)),
    st.lists(st.sampled_from("xyz"), min_size=1, max_size=4),
)
def test_routing_agrees_with_a_plain_walk(entries, segments):
    chart, path = chart_of(**entries), "/".join(segments)
    owners = [handle for handle in entries if chart.seats[handle].owns(path)]
    walks = [["a"]]
    for walk in walks:
        walks += [[*walk, to] for to in entries[walk[-1]]["escalate_to"] if to not in (*walk, "human")]
    chain = next((walk for walk in walks if walk[-1] in owners), [])
    found = route(chart, "a", path)
    assert (found.owners, found.chain) == (owners, chain)
    assert found.outcome == ("routed" if chain else "unreachable" if owners else "no_owner")


@pytest.mark.parametrize(
    ("path", "gap"),
    [
        ("infra/dns/a.tf", "infra"),
        ("Makefile", "Makefile"),
        ("services/billing/deep/a.py", "services/billing"),
        ("services/api/legacy/deep/a.py", "services/api/legacy"),
        ("docs/guide/a.png", "docs/guide/a.png"),
        ("apps/one/tests/a.py", "apps/one/tests"),
    ],
)
def test_a_gap_is_the_highest_folder_that_no_scope_reaches_into(path, gap):
    api = {"scope": ["services/api", "*.md"], "out_of_scope": ["services/api/legacy"]}
    assert gap_of(chart_of(a=api, b={"scope": ["docs/**/*.md", "apps/*/src"]}), path) == gap


@given(
    st.fixed_dictionaries(dict.fromkeys("ab", seats | st.just({}))),
    st.lists(st.sampled_from("xyz"), min_size=2, max_size=3),
)
def test_nothing_in_a_gap_has_an_owner(entries, segments):
    chart = chart_of(**{name: entry | {"escalate_to": []} for name, entry in entries.items()})
    path = "/".join(segments)
    gap = gap_of(chart, path)
    assert f"{path}/".startswith(f"{gap}/")
    assert gap == path or not any(chart.owners(f"{gap}/{rest}") for rest in ("x", "y/z", "z/x/y"))
