import json
import re
import stat

import pytest

from tests.fakes.github import FakeGitHub
from tests.fakes.mattermost import FakeMattermost
from tests.fakes.slack import FakeSlack
from tests.process import Folder
from tests.services import on_github


@pytest.fixture
def folder(tmp_path):
    with Folder(tmp_path) as folder:
        folder.run("init")
        yield folder


def edit(path, *replacements):
    text = path.read_text()
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new, 1)
    path.write_text(text)


def uncomment(chart, section):
    lines = re.search(rf"# {section}:\n(#  .*\n)+", chart.read_text())[0]
    edit(chart, (lines, re.sub("(?m)^# ", "", lines)))


def first_card(folder, fake):
    folder.serve()
    folder.run("ask", "cto", "Ready?", "-o", "Yes", "-o", "No", token=folder.token("backend"))
    fake.wait_until(lambda: any("Ready?" in str(message) for message in fake.messages("engineering")))
    return fake.messages("engineering")[-1]


def test_one_slack_app_from_its_manifest_is_enough_for_a_first_card(folder):
    chart, env = folder.path / "sayso.yaml", folder.path / ".env"
    assert "bot_token: ${SLACK_BOT_TOKEN}" in folder.run("setup", "slack")
    manifest = json.loads((folder.path / "slack-manifests/shared.json").read_text())
    with FakeSlack() as slack:
        uncomment(chart, "slack")
        edit(chart, ("\nslack:\n", f"\nslack:\n  api_url: {slack.api_url}\n"))
        assert "${SLACK_BOT_TOKEN} is not set" in folder.run("doctor", exits=1)

        cto, scopes = slack.add_user("cto"), manifest["oauth_config"]["scopes"]["bot"]
        slack.add_channel("engineering", [cto])
        short = slack.add_bot("short", [scope for scope in scopes if scope != "im:write"])
        env.write_text(f"SLACK_BOT_TOKEN={short.bot_token}\nSLACK_APP_TOKEN=xapp-wrong\n")
        faults = folder.run("doctor", exits=1)
        for fix in ("lacks im:write", "connections:write", "/invite @short", "cto has no chat account"):
            assert fix in faults
        assert short.bot_token not in faults

        bot = slack.add_bot("sayso", scopes)
        env.write_text(f"SLACK_BOT_TOKEN={bot.bot_token}\nSLACK_APP_TOKEN={bot.app_token}\n")
        env.chmod(0o600)
        slack.join("engineering", bot.user_id)
        assert f"{cto}  cto" in folder.run("setup", "slack")
        edit(chart, ("# accounts:", "accounts:"))
        assert "U024BE7LH, cannot be checked" in folder.run("doctor", exits=1)
        edit(chart, ("U024BE7LH", cto))
        assert "All is well" in folder.run("doctor")

        card = first_card(folder, slack)
        slack.wait_until(lambda: slack.connected(bot))
        slack.press(card, slack.buttons(card)[0], cto)
        assert 'chose "Yes"' in folder.run("wait", "ask-1", token=folder.token("backend"))


def test_setting_up_mattermost_makes_the_bots_and_is_safe_to_run_again(folder):
    chart, env = folder.path / "sayso.yaml", folder.path / ".env"
    assert "mattermost:" in folder.run("setup", "mattermost", exits=1)
    with FakeMattermost() as server:
        cto, _ = server.add_user("cto", admin=True), server.add_user("frontend")
        uncomment(chart, "mattermost")
        own = 'scope: ["web/**"]\n        bots: {mattermost: {bot_token: ${FRONTEND_BOT}}}\n        #'
        edit(chart, ("https://chat.example.com", server.url), ('scope: ["web/**"]\n       ', own))
        env.write_text("KEPT=yes")
        assert "MATTERMOST_ADMIN_TOKEN" in folder.run("setup", "mattermost", exits=2)
        folder.env["MATTERMOST_ADMIN_TOKEN"] = server.token_of(server.add_user("ops"))
        assert "not a system admin's" in folder.run("setup", "mattermost", exits=1)
        folder.env["MATTERMOST_ADMIN_TOKEN"], server.bot_creation = server.token_of(cto), False
        assert "Enable Bot Account Creation" in folder.run("setup", "mattermost", exits=1)

        server.bot_creation = True
        said = folder.run("setup", "mattermost")
        assert all(news in said for news in ("@sayso, in #engineering", "@sayso-frontend", "  cto  cto"))
        written = env.read_text()
        assert re.findall(r"^(\w+)=", written, re.MULTILINE) == [
            "KEPT",
            "MATTERMOST_BOT_TOKEN",
            "FRONTEND_BOT",
        ]
        assert (stat.S_IMODE(env.stat().st_mode), server.token_of(cto) in written) == (0o600, False)

        server.leave("engineering", server.bot_named("sayso").user_id)
        edit(chart, ("# accounts:", "accounts:"), ("mattermost: cto", "mattermost: ctoo"))
        faults = folder.run("doctor", exits=1)
        assert ("is not in #engineering" in faults, "ctoo, does not exist" in faults) == (True, True)
        edit(chart, ("ctoo", "cto"))
        folder.run("setup", "mattermost")
        assert (env.read_text(), server.count("create_user_access_token")) == (written, 2)
        assert "All is well" in folder.run("doctor")

        env.write_text("")
        folder.run("setup", "mattermost")
        assert server.count("create_bot") == 3  # One was refused above.
        server.join("engineering", cto)
        server.react(first_card(folder, server), cto, "two")
        assert 'chose "No"' in folder.run("wait", "ask-1", token=folder.token("backend"))


def test_doctor_checks_the_repository_its_permissions_and_each_identity(folder):
    chart = folder.path / "sayso.yaml"
    with FakeGitHub(private=False) as github:
        chart.write_text(on_github(github))
        good = chart.read_text()
        weak = github.add_user("reader", push=False)
        chart.write_text(
            re.sub(r"(repo: \S+, token: )[^,]+", rf"\g<1>{weak}", good).replace("{token: ", "{token: x")
        )
        faults = folder.run("doctor", exits=1)
        for fault in ("reader has no push access", "is public", "The backend identity does not work"):
            assert fault in faults
        github.private = True
        chart.write_text(good.replace("example-ops", "example-opps"))
        assert "example-opps, does not exist" in folder.run("doctor", exits=1)
        chart.write_text(good)
        assert "Nothing is broken" in folder.run("doctor")
