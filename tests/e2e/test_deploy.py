"""What the files in deploy/ name must exist: each one's command line and settings start a real server."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from time import monotonic, sleep

import httpx
from ruamel.yaml import YAML

from tests.process import Folder

DEPLOY = Path(__file__).parents[2] / "deploy"
DRAIN_SECONDS = 20


def yaml(name):
    return YAML(typ="safe").load(DEPLOY / name)


def instruction(name):
    """The Dockerfile's last one of that name."""
    return re.findall(rf"^{name} (.*)", (DEPLOY / "Dockerfile").read_text().replace("\\\n", ""), re.M)[-1]


def directive(name):
    return re.search(rf"^{name}=(.*)", (DEPLOY / "sayso.service").read_text(), re.M)[1]


def assignments(text):
    return dict(word.split("=", 1) for word in shlex.split(text))


PORT = instruction("EXPOSE")
IMAGE_COMMAND = json.loads(instruction("ENTRYPOINT")) + json.loads(instruction("CMD"))
IMAGE_ENV = {name: value for name, value in assignments(instruction("ENV")).items() if name != "PATH"}
POD = yaml("kubernetes/deployment.yaml")["spec"]["template"]
(CONTAINER,) = POD["spec"]["containers"]


def moved(path, home, env):
    """A folder that stands for `home`, with these settings and no others."""
    return Folder(path, **{"SAYSO_URL": ""} | {name: v.replace(home, str(path)) for name, v in env.items()})


def here(folder, command):
    return [word.replace(PORT, str(folder.port)).replace("0.0.0.0", "127.0.0.1") for word in command]


@contextmanager
def serving(folder, command):
    program, *arguments = here(folder, command)
    assert Path(program).name == "sayso"
    with folder:
        folder.server = folder.start(*arguments, cwd="/", stderr=None)
        assert folder.url in folder.server.stdout.readline()
        yield
        folder.server.terminate()
        assert folder.server.wait(DRAIN_SECONDS) == 0


def status_with(folder, token):
    return httpx.get(f"{folder.url}/v1/inbox", headers={"Authorization": f"Bearer {token}"}).status_code


def until(condition):
    deadline = monotonic() + 20
    while not condition():
        assert monotonic() < deadline
        sleep(0.1)


def project(path, version, chart):
    """As a kubelet updates a mounted ConfigMap: it writes a new folder, and moves one link."""
    (path / version).mkdir()
    (path / version / "sayso.yaml").write_text(chart)
    (path / "..next").symlink_to(version)
    (path / "..next").replace(path / "..data")


def test_the_image_is_healthy_only_while_it_serves_on_the_database_that_compose_gives_it(tmp_path, cluster):
    service = yaml("compose.yaml")["services"]["sayso"]
    given = {"SAYSO_DATABASE_URL": cluster.new_database(), "SAYSO_URL": "https://sayso.example.com"}
    env = IMAGE_ENV | {name: given[name] for name in service["environment"]}
    folder = moved(tmp_path, service["volumes"][0]["target"], env)
    _, *check = here(folder, json.loads(instruction("HEALTHCHECK").partition(" CMD ")[2]))
    folder.run("init")
    with serving(folder, IMAGE_COMMAND):
        assert subprocess.run([sys.executable, *check]).returncode == 0
        assert folder.run("login", "cto").startswith("https://sayso.example.com/")
    assert subprocess.run([sys.executable, *check], capture_output=True).returncode == 1
    assert [path.name for path in tmp_path.iterdir()] == ["sayso.yaml"]


def test_a_pod_passes_its_probes_and_takes_up_an_edited_config_map(tmp_path, cluster):
    chart = (DEPLOY / "kubernetes/sayso.yaml").read_text()
    project(tmp_path, "..1", chart)
    (tmp_path / "sayso.yaml").symlink_to("..data/sayso.yaml")
    env = IMAGE_ENV | {each["name"]: each.get("value") or cluster.new_database() for each in CONTAINER["env"]}
    (mount,) = CONTAINER["volumeMounts"]
    assert "subPath" not in mount
    folder = moved(tmp_path, mount["mountPath"], env)
    with serving(folder, IMAGE_COMMAND):
        for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
            assert httpx.get(folder.url + CONTAINER[probe]["httpGet"]["path"]).status_code == 200
        project(tmp_path, "..2", chart.replace("backend", "payments"))
        shutil.rmtree(tmp_path / "..1")
        token = folder.token("payments")
        until(lambda: status_with(folder, token) == 200)
        assert folder.run("login", "cto").startswith(env["SAYSO_URL"])
    assert not list(tmp_path.rglob(".sayso"))


def test_the_unit_serves_from_its_state_folder_and_gives_up_on_a_faulty_chart(tmp_path):
    folder = moved(tmp_path, f"/var/lib/{directive('StateDirectory')}", assignments(directive("Environment")))
    command = shlex.split(directive("ExecStart"))
    folder.run(*here(folder, command)[1:], exits=int(directive("RestartPreventExitStatus")))
    folder.run("init")
    with serving(folder, command):
        assert status_with(folder, folder.token("backend")) == 200
    assert (tmp_path / ".sayso/sayso.db").exists()


def test_the_image_logs_json(tmp_path):
    folder = moved(tmp_path, instruction("WORKDIR"), IMAGE_ENV)
    folder.run("init")
    with folder:
        folder.serve()
        with (tmp_path / "sayso.yaml").open("a") as chart:
            chart.write("# Edited.\n")
        until(lambda: "in force" in (tmp_path / "log").read_text())
    (line,) = (line for line in (tmp_path / "log").read_text().splitlines() if "in force" in line)
    assert isinstance(json.loads(line), dict)


def test_every_route_leads_to_the_port_that_the_image_serves():
    assert IMAGE_COMMAND[-4:] == ["--host", "0.0.0.0", "--port", PORT]
    assert yaml("compose.yaml")["services"]["sayso"]["ports"][0].endswith(f":{PORT}")
    service = yaml("kubernetes/service.yaml")["spec"]
    assert service["selector"] == POD["metadata"]["labels"]
    named = {port["name"]: port["containerPort"] for port in CONTAINER["ports"]}
    probed = [value["httpGet"]["port"] for key, value in CONTAINER.items() if key.endswith("Probe")]
    assert {named[name] for name in (service["ports"][0]["targetPort"], *probed)} == {int(PORT)}


def test_every_stop_leaves_time_for_the_drain():
    pause = int(CONTAINER["lifecycle"]["preStop"]["exec"]["command"][1])
    assert POD["spec"]["terminationGracePeriodSeconds"] - pause > DRAIN_SECONDS
    assert int(yaml("compose.yaml")["services"]["sayso"]["stop_grace_period"].rstrip("s")) > DRAIN_SECONDS
    assert int(directive("TimeoutStopSec")) > DRAIN_SECONDS


def test_compose_publishes_on_loopback_only_and_has_no_default_password():
    for service in yaml("compose.yaml")["services"].values():
        assert all(port.startswith("127.0.0.1:") for port in service.get("ports", []))
        for name, value in service["environment"].items():
            if "PASSWORD" in name or "@" in value:
                assert re.search(r"\$\{\w+_PASSWORD:\?", value), name
