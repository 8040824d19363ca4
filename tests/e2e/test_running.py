import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from sayso.running.programs import _filled
from sayso.running.worktrees import GitFailed, Repository
from sayso_core.chart.runtimes import PRESETS
from tests.fakes.anthropic import CLAUDE, FakeAnthropic
from tests.live import promising
from tests.programs import node_module

HOSTILE = "--help -rf $(touch pwned) `touch pwned`; touch pwned && '\"\\ {model}"


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def git(project, *arguments):
    return subprocess.run(["git", *arguments], cwd=project, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def log(server, tmp_path, project):
    """backend runs the scripted agent. Returns how that was started each time."""
    file, chart = tmp_path / "agent.log", server.path / "sayso.yaml"
    file.touch()
    command = json.dumps([sys.executable, str(Path(__file__).with_name("scripted_agent.py")), str(file)])
    work = "runtime: scripted\n        grant: rw\n        wip: 1\n        model: big\n        skills: [sql]"
    text = chart.read_text().replace('scope: ["services/**"]', f'{work}\n        scope: ["services/**"]')
    more = f"runtimes:\n  scripted: {{command: {command}, model: [-m, '{{model}}']}}"
    more += f"\n  claude-code: {{program: {CLAUDE}}}"
    chart.write_text(f"{text}{more}\nlimits: {{worker_lease_seconds: 6}}\n")
    (project / ".claude/skills/sql").mkdir(parents=True)
    (project / ".claude/skills/sql/SKILL.md").write_text(
        "---\nname: sql\ndescription: Never SELECT star\n---\n"
    )
    server.kill()
    server.serve()
    server.env["SLACK_BOT_TOKEN"] = "xoxb-hidden"
    return lambda: [
        json.loads(line) for line in file.read_text().splitlines(keepends=True) if line[-1] == "\n"
    ]


@contextmanager
def worker(server, project):
    with server.start("work", "--seat", "backend", token=server.token("backend"), cwd=project) as process:
        try:
            yield process
        finally:
            process.terminate()
            print(process.communicate(timeout=60)[1])


def rewrite(server, old, new):
    chart = server.path / "sayso.yaml"
    chart.write_text(chart.read_text().replace(old, new))
    server.kill()
    server.serve()


def ended(cto, count):
    runs = cto.list_runs(ended=True)["runs"]
    return len(runs) == count and runs[-1]["status"] != "live" and runs


def test_a_mention_starts_a_run_which_asks_is_resumed_informs_and_finishes(server, project, log):
    cto = server.as_("cto")
    with worker(server, project) as working:
        root = cto.post_message("web", "engineering", f"@backend pick a queue {HOSTILE}")
        until(lambda: ended(cto, 1))
        cto.answer("ask-1", choice="broker")
        runs = until(lambda: ended(cto, 2))
    assert working.returncode == 0
    assert [(run["status"], run["turns"]) for run in runs] == [("finished", 1), ("finished", 2)]
    assert cto.get_ask("ask-1")["promise"]["status"] == "delivered"
    thread = cto.read_channel("web", "engineering", thread=root["id"])["messages"]
    assert [each["text"] for each in thread if each["author"] == "backend" and not each["ask_id"]] == [
        "I have asked cto.",
        "Told the channel.",
    ]

    first, *later = log()
    assert HOSTILE in first["prompt"]
    assert "Never SELECT star" in first["prompt"]
    assert (first["arguments"], "SLACK_BOT_TOKEN" in first["env"]) == (["-m", "big"], False)
    assert {each["cwd"] for each in later} == {first["cwd"]} != {str(project)}
    assert not list(project.parent.rglob("pwned"))
    server.run("whoami", token=first["env"]["SAYSO_TOKEN"], exits=3)
    assert (
        git(project, "diff", "--name-only", "main", git(project, "branch", "--list", "sayso/*")[2:].strip())
        == "services/queue\n"
    )
    assert server.as_("backend").read_inbox()["wakes"] == []


def test_a_killed_worker_leaves_no_process_and_frees_its_slot(server, project, log, tmp_path):
    def processes():
        found = psutil.process_iter(["cmdline"])
        return [each for each in found if str(tmp_path / "agent.log") in (each.info["cmdline"] or ())]

    cto, token = server.as_("cto"), server.token("cto")
    item = cto.create_item("Other")["id"]
    with worker(server, project) as working:
        cto.post_message("web", "engineering", "@backend hang")
        until(log)
        assert len(processes()) == 3
        assert "run-1  backend  rw" in server.run("agents", "--tree", token=token)
        assert "wip_limit" in server.run(
            "spawn", "--seat", "backend", "--item", item, token=token, cwd=project, exits=3
        )
        working.kill()
        until(lambda: not processes())
    assert until(lambda: ended(cto, 1))[0]["origin"] == "infra"
    with worker(server, project):
        until(lambda: len(log()) == 2)
        server.run("stop", "run-2", token=token)
        until(lambda: not processes())


def test_spawn_fails_for_a_stray_edit_and_for_crashes(server, project, log):
    token = server.token("cto")

    def spawn(task, exits):
        item = server.run("item", "new", "Work", token=token).split()[0]
        return server.run(
            "spawn", "--seat", "backend", "--item", item, "-m", task, token=token, cwd=project, exits=exits
        )

    assert "Origin: policy. It changed files outside its scope: web/x." in spawn(
        "write services/x write web/x", 3
    )
    assert "Origin: model. It crashed 3 times. Exit status 1. Out of ideas" in spawn("crash", 1)
    assert git(project, "status", "--porcelain", "web") == ""
    assert "holds the server's folder" in server.run("work", "--seat", "backend", token=token, exits=3)


def test_a_writing_run_outside_a_checkout_is_handed_back_untried(server, project, log, tmp_path):
    cto, elsewhere = server.as_("cto"), tmp_path / "elsewhere"
    elsewhere.mkdir()
    spawn = ("spawn", "--seat", "backend", "--item", cto.create_item("Work")["id"])
    assert "needs a git checkout" in server.run(*spawn, token=server.token("cto"), cwd=elsewhere, exits=3)
    git(elsewhere, "init")  # It has no commit to branch from.
    cto.post_message("web", "engineering", "@backend go")
    with worker(server, elsewhere) as working:
        assert working.wait(60) == 3
    with worker(server, project):
        runs = until(lambda: ended(cto, 3))
    assert ([run["status"] for run in runs], len(log())) == (["stopped", "stopped", "finished"], 1)


def test_spawn_explains_a_task_that_is_not_text(server, project):
    spawn = ("spawn", "--seat", "backend", "--item", "item-1", "-m", "caf\udce9")
    assert "Cannot send that" in server.run(*spawn, token=server.token("cto"), cwd=project, exits=2)


def test_a_turn_whose_report_must_wait_is_not_run_again(server, project, log):
    rewrite(server, "limits: {", "limits: {writes_per_minute: 6, ")
    cto, backend = server.as_("cto"), server.as_("backend")
    cto.post_message("web", "engineering", "@backend go")
    for _ in range(5):  # The run's start takes the last of the allowance.
        backend.create_item("Other")
    with worker(server, project):
        (run,) = until(lambda: ended(cto, 1))
    assert (run["status"], len(log())) == ("finished", 1)


def test_a_worker_stops_while_the_server_is_away(server, project, log):
    server.as_("cto").post_message("web", "engineering", "@backend hang")
    with worker(server, project) as working:
        until(log)
        started = psutil.Process(working.pid).children(recursive=True)
        server.kill()
        time.sleep(2)  # By now it is trying to renew the lease.
        working.terminate()
        assert working.wait(45) == 0
    assert not any(each.is_running() for each in started)


def test_a_program_that_signals_its_process_group_leaves_no_orphan():
    watched, lifeline = os.pipe()
    script = "trap '' TERM; sleep 60 >/dev/null & echo $!; kill 0"
    command = [sys.executable, "-m", "sayso.running.keeper", str(watched), "sh", "-c", script]
    done = subprocess.run(command, pass_fds=[watched], start_new_session=True, stdout=subprocess.PIPE)
    for each in (watched, lifeline):
        os.close(each)
    assert (done.returncode, psutil.pid_exists(int(done.stdout))) == (0, False)


def test_a_turn_that_git_cannot_record_still_counts_against_the_budget(server, project, log):
    script = json.dumps("git init -q services/inner; echo '{\"cost\": 1}'")
    rewrite(server, "\nruntimes:", f"\nruntimes:\n  costly: {{command: [sh, -c, {script}], cost_key: cost}}")
    rewrite(server, "runtime: scripted", "runtime: costly\n        budget: 5")
    spawn = ("spawn", "--seat", "backend", "--item", server.as_("cto").create_item("Work")["id"])
    assert "overran its budget" in server.run(*spawn, token=server.token("cto"), cwd=project, exits=3)


def test_the_real_claude_code_is_fenced_asks_is_resumed_and_informs(server, project, log, tmp_path):
    chart, cto = server.path / "sayso.yaml", server.as_("cto")
    chart.write_text(
        chart.read_text().replace("runtime: scripted", "runtime: claude-code\n        budget: 9000000")
    )
    until(lambda: "claude-code" in str(cto.read_inbox()))
    ask = {"ask": "cto", "decision": promising(channel="engineering")}
    with FakeAnthropic() as model:
        server.env = model.environment(tmp_path / "home") | {"SAYSO_URL": server.url}
        writes = [("Write", {"file_path": path, "content": "Mine"}) for path in ("web/x", "services/x")]
        model.script = [*writes, ("Bash", {"command": "git add --all"}), ("mcp__sayso__ask", ask), "Asked."]
        with worker(server, project):
            cto.post_message("web", "engineering", f"@backend {HOSTILE}")
            until(lambda: ended(cto, 1))
            model.script = ["Noted.", ("mcp__sayso__inform", {"id": "ask-1"}), "Done."]
            cto.answer("ask-1", choice="table")
            runs = until(lambda: ended(cto, 2))
            model.script = [writes[1], ("mcp__sayso__answer", {"id": "ask-2", "body": "Yes"}), "Answered."]
            cto.ask(ask="backend", body="Is it built?")
            until(lambda: ended(cto, 3))
    assert [(run["status"], run["turns"], run["spent"] > 0) for run in runs] == [
        ("finished", 1, True),
        ("finished", 2, True),
    ]
    assert "sayso ask --need web/x" in model.heard[1]
    assert not any('"is_error": true' in each for each in model.heard[2:5])
    assert (model.requests[0]["model"], "Never SELECT star" in json.dumps(model.requests[0])) == ("big", True)
    assert cto.get_ask("ask-1")["promise"]["status"] == "delivered"
    assert not {"Write", "Edit", "Bash"} & {tool["name"] for tool in model.requests[-1]["tools"]}
    assert (cto.get_ask("ask-2")["status"], (project / "services/x").exists()) == ("answered", False)


def test_the_real_claude_code_may_run_a_shortcut_of_two_commands(server, project, log, tmp_path):
    both = "git tag one && git tag two"
    rewrite(server, "\nruntimes:", f"\nshortcuts: {{tag: {both}}}\nruntimes:")
    rewrite(server, "runtime: scripted", "runtime: claude-code\n        shortcuts: [tag]")
    spawn = ("spawn", "--seat", "backend", "--item", server.as_("cto").create_item("Work")["id"])
    with FakeAnthropic() as model:
        server.env = model.environment(tmp_path / "home") | {"SAYSO_URL": server.url}
        model.script = [("Bash", {"command": both}), "Done."]
        server.run(*spawn, token=server.token("cto"), cwd=project)
    assert git(project, "tag") == "one\ntwo\n"


def test_codex_takes_its_presets_arguments(tmp_path):
    codex, preset = ["node", f"{node_module('@openai/codex')}/bin/codex.js"], PRESETS["codex"]
    env = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    arguments = _filled([*preset.command[2:], *preset.thinking], python=sys.executable, thinking="high")
    shown = subprocess.run(
        [*codex, "mcp", "get", "sayso", "--json", *arguments], env=env, capture_output=True, check=True
    )
    assert json.loads(shown.stdout)["transport"]["env_vars"] == ["SAYSO_URL", "SAYSO_TOKEN"]
    for grant in (preset.read_only, preset.read_write):
        flags = [*arguments, *grant, *_filled(preset.model, model="o3")]
        subprocess.run([*codex, "exec", *flags, "--help"], env=env, capture_output=True, check=True)


@pytest.mark.parametrize("roster", ["solo", "software", "research", "agents"])
def test_each_roster_is_a_valid_chart_with_nothing_to_note(server, roster):
    server.run("init", "--roster", roster, "-c", "roster.yaml")
    checking = server.start("check", "-c", "roster.yaml")
    assert (checking.communicate()[1], checking.returncode) == ("", 0)


def test_a_worktree_keeps_its_base_when_the_checkout_changes_branch(project):
    git(project, "checkout", "-b", "feature")
    (project / "web/ops").write_text("The operator's own\n")
    git(project, "add", ".")
    git(project, "commit", "-m", "Ops")
    tree = Repository(project, "abcd").worktree("item-1", "backend")
    (tree.path / "services/new").write_text("The run's\n")
    git(project, "checkout", "main")
    assert tree.between(tree.base(), tree.snapshot()) == ["services/new"]


def test_what_a_run_merges_from_the_checkouts_upstream_is_not_its_own_change(project, tmp_path):
    git(tmp_path, "clone", str(project), str(clone := tmp_path / "clone"))
    tree = Repository(clone, "abcd").worktree("item-1", "backend")
    (project / "theirs").write_text("Another's\n")
    git(project, "add", ".")
    git(project, "commit", "-m", "Theirs")
    git(tree.path, "pull", "origin", "main")
    (tree.path / "services/new").write_text("The run's\n")
    assert tree.between(tree.base(), tree.snapshot()) == ["services/new"]


def test_what_is_left_is_committed_whatever_git_status_shows(project):
    git(project, "config", "status.showUntrackedFiles", "no")
    tree = Repository(project, "abcd").worktree("item-1", "backend")
    (tree.path / "services/gone").write_text("A second thought\n")
    git(tree.path, "add", ".")
    (tree.path / "services/gone").unlink()
    tree.commit_the_rest("backend", "Nothing")
    (tree.path / "services/new").write_text("The run's\n")
    tree.commit_the_rest("backend", "Work")
    assert git(project, "diff", "--name-only", "main", tree.branch) == "services/new\n"


@pytest.mark.parametrize("leaving", ["--create=mine", "--detach"])
def test_work_off_the_branch_is_brought_onto_it_unless_that_would_drop_a_commit(project, leaving):
    repository = Repository(project, "abcd")
    tree = repository.worktree("item-1", "backend")
    git(tree.path, "switch", leaving)
    (tree.path / "services/new").write_text("The run's\n")
    tree.commit_the_rest("backend", "Work")
    git(tree.path, "switch", "--detach", "main")
    with pytest.raises(GitFailed, match="has left"):
        tree.commit_the_rest("backend", "Work")
    assert "+The run's" in repository.work_on("item-1")
