import pytest

from tests.fakes.github import FakeGitHub


@pytest.fixture
def github():
    with FakeGitHub() as fake:
        fake.add_issue("First", "cto")
        yield fake
