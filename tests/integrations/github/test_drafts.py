import pytest

from tests.integrations.github.test_listening import say
from tests.live import ok


@pytest.mark.parametrize("github", ["fake", "gitea"], indirect=True)
async def test_an_issues_comments_are_drafted_edited_and_filed_once(live, github):
    github.add_comment(1, "example-cto", "Two options:\n\n1. **A table**\n2. A broker for @example-ops")
    for number in range(55):
        github.add_comment(1, "example-ops", f"Note {number}")
    await say(live, github, "backend-bot", "Or we could use cron. I recommend cron.")
    [preview] = await say(live, github, "example-ops", "/sayso ask cto")
    assert "use cron" in preview
    assert 'backend argued for "use cron"' in preview
    assert ok(await live.cto.get("asks"))["asks"] == []
    [refused] = await say(live, github, "example-cto", "/sayso confirm")
    assert "for ops to confirm" in refused

    await live.restart()
    assert await say(live, github, "example-ops", "/sayso edit remove 2\n/sayso edit question: Which?") == []
    written = await say(live, github, "example-ops", "/sayso confirm\n/sayso confirm")
    assert sum("already filed" in each for each in written) == 1
    (ask,) = ok(await live.cto.get("asks"))["asks"]
    assert (ask["asker"], ask["decision"]["question"]) == ("ops", "Which?")
    assert [option["label"] for option in ask["decision"]["options"]] == ["A table", "use cron"]
    assert ask["item"]["url"].endswith("/1")
    assert sum("ops filed this as" in each["body"] for each in github.comments(1)) == 1

    draft = ok(await live.backend.post("drafts", item="#1"))
    assert len(draft["options"]) == 3
