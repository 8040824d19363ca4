import json
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from sayso_core.chart import FaultyChart, load_chart
from sayso_core.chart.json_schema import chart_schema
from sayso_core.chart.schema import SeatEntry
from tests.process import Folder

SHIPPED = [files("sayso") / "starter.yaml", *sorted((files("sayso") / "rosters").glob("*.yaml"))]
RELAXED = """
remind_every: 4h
maintainers: cto
limits: {open_asks: "${ASKS}"}
github: {repo: example/shop, token: "${TOKEN}", public: "${PUBLIC}"}
seats:
  - {handle: cto, kind: human, answers_via: web, accounts: }
  - handle: 007
    scope: services/**, jobs/**
    skills: sql
    model: ${MODEL}
    grant: ${GRANT}
    bots: {slack: shared, github: {app_id: 12, private_key: "${KEY}"}}
teams:
  definitions:
    alone: {main: {seat: 007, thinking_level: off}, review: off}
"""
ENV = 'ASKS=5\nTOKEN=t\nPUBLIC=true\nMODEL=opus\nGRANT=rw\nKEY="-----BEGIN PRIVATE KEY-----\\nx"\n'


def faults(text, version=None):
    yaml = YAML(typ="safe", pure=True)
    yaml.version = version
    return list(Draft202012Validator(chart_schema()).iter_errors(yaml.load(text)))


def test_the_command_prints_a_valid_schema_with_the_keys_of_the_models(tmp_path):
    schema = json.loads(Folder(tmp_path).run("schema"))
    Draft202012Validator.check_schema(schema)
    assert list(schema["$defs"]["SeatEntry"]["properties"]) == list(SeatEntry.model_fields)


@pytest.mark.parametrize("chart", SHIPPED, ids=lambda chart: chart.name)
def test_every_chart_that_init_writes_fits(chart):
    assert not faults(chart.read_text())


@pytest.mark.parametrize("version", [(1, 1), (1, 2)])
def test_the_short_forms_that_the_loader_accepts_fit(tmp_path, version):
    (tmp_path / "sayso.yaml").write_text(RELAXED)
    (tmp_path / ".env").write_text(ENV)
    load_chart(tmp_path / "sayso.yaml")
    assert not faults(RELAXED, version)


@pytest.mark.parametrize(
    "text",
    [
        "seats: [{handle: api, scpoe: [api]}]",
        "units: [{name: Shop, children: [{name: Web, chanel: web, seats: [{handle: web}]}]}]",
        "seats: [{summary: No handle}]",
        "seats: [{handle: api, grant: all}]",
        "seats: [{handle: api, wip: many}]",
        "seats: [{handle: api, bots: {slack: own}}]",
        "seats: [{handle: api}]\nremind_every: 5",
        "seats: [{handle: api}]\nruntimes: {mine: {command: agent --stdin}}",
    ],
)
def test_a_mistake_is_caught_by_the_schema_as_by_the_loader(tmp_path, text):
    (tmp_path / "sayso.yaml").write_text(text)
    with pytest.raises(FaultyChart):
        load_chart(tmp_path / "sayso.yaml")
    assert faults(text)
