"""Reads a chart and the `.env` beside it, and reports every fault with its file and line."""

import io
import os
from dataclasses import dataclass
from pathlib import Path

from dotenv.parser import parse_stream

from sayso_core.chart.checks import cross_faults
from sayso_core.chart.resolved import Chart
from sayso_core.chart.schema import ChartFile
from sayso_core.chart.source import Source, Unreadable
from sayso_core.inputs import Loose, merged, read
from sayso_core.refusals import Fault

MAX_BYTES = 1024 * 1024


@dataclass(frozen=True)
class ChartFault:
    file: str
    line: int | None
    field: str
    message: str

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return ": ".join(part for part in (place, self.field, self.message) if part)


class FaultyChart(Exception):
    def __init__(self, *faults: ChartFault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def env_file(chart: Path) -> Path:
    return chart.parent / ".env"


def load_chart(path: Path, *, tolerate_unset: bool = False, raw_tokens: bool = False) -> Chart:
    """`tolerate_unset` is for commands that can do without secrets. `raw_tokens` leaves each as written."""
    if not os.path.exists(path):
        remedy = "Run `sayso init` to write one, or point SAYSO_CONFIG at yours."
        raise FaultyChart(ChartFault(str(path), None, "", f"There is no chart here. {remedy}"))
    variables, env_faults = _variables(env_file(path))
    source = Source(variables | {name: value for name, value in os.environ.items() if value}, raw_tokens)
    try:
        source.parse(read_text(path))
    except Unreadable as error:
        raise FaultyChart(*env_faults, ChartFault(str(path), error.line, "", str(error))) from None
    file, faults = read(ChartFile, source.data)
    malformed = {fault.at for fault in faults}
    unset = [fault for fault in source.unset if not tolerate_unset or fault.at in malformed]
    faults = merged(source.faults + unset, faults)
    faults = merged(faults, list(cross_faults(Loose(source.data), source.line_of)))
    located = [ChartFault(str(path), source.line_of(f.at), _short_field(f), f.message) for f in faults]
    if file is None or located or env_faults:
        raise FaultyChart(*env_faults, *sorted(located, key=lambda fault: fault.line or 0))
    return Chart(file)


def exposure(chart: Path) -> list[str]:
    """A warning if other users of the machine can read the tokens."""
    env = env_file(chart.resolve())
    is_open = (
        os.name == "posix"
        and env.exists()
        and env.stat().st_mode & 0o004
        and env.parent.stat().st_mode & 0o001
    )
    return [f"Everyone on this machine can read {env}. Run: chmod 600 {env}"] if is_open else []


def _short_field(fault: Fault) -> str:
    """The line says where; the last key is enough to say what."""
    return next((step for step in reversed(fault.at) if isinstance(step, str)), "")


def _variables(path: Path) -> tuple[dict[str, str], list[ChartFault]]:
    bindings = list(parse_stream(io.StringIO(read_text(path)))) if os.path.isfile(path) else []
    faults = [
        ChartFault(
            str(path), binding.original.line, "", "Cannot be read. Write NAME=value, closing any quote."
        )
        for binding in bindings
        if binding.error
    ]
    return {binding.key: binding.value for binding in bindings if binding.key and binding.value}, faults


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size <= MAX_BYTES:
            return path.read_text(encoding="utf-8-sig")
        problem = "Is over 1 MiB, the most that Sayso reads."
    except UnicodeDecodeError:
        problem = "Is not UTF-8 text. Save it as UTF-8."
    except OSError as error:
        problem = f"Cannot be read: {error.strerror}."
    raise FaultyChart(ChartFault(str(path), None, "", problem))
