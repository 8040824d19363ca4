"""A short round of `make faults`."""

import pytest

from tests.faults.run import one_round

pytestmark = pytest.mark.timeout(900)


@pytest.mark.parametrize("replicated", [False, True], ids=["sqlite", "postgresql"])
def test_nothing_is_lost_or_doubled_whatever_goes_wrong(tmp_path, request, replicated):
    done, faults = one_round(tmp_path, 1, 60, 3, request.getfixturevalue("cluster") if replicated else None)
    assert (faults, done["kills"] >= 3) == ([], True)


def test_without_the_look_for_the_marker_posts_are_doubled(tmp_path):
    _, faults = one_round(tmp_path, 1, 60, 3, blind=True)
    assert any(each.endswith("doubled") for each in faults)
