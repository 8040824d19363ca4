"""Writes a draft as YAML, proves that it loads, and lists what its reader should know."""

import io
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from sayso.importing.documents import VARIABLE
from sayso.importing.drafts import Draft
from sayso.importing.settling import settle
from sayso_core.chart import Chart, FaultyChart, load_chart
from sayso_core.chart.checks import advice
from sayso_core.chart.loading import ChartFault

_BARE = re.compile(r"(?!(?i:y|n|yes|no|on|off)$)[^\W\d][\w .-]*(?<! )")
_NEEDS_ESCAPE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_NO_PLACE = "Left out. Sayso has no place for it."


def printed(draft: Draft, source: Path) -> tuple[str, list[str]]:
    text = _yaml(settle(draft).data)
    lines = [str(cell.remark(_NO_PLACE)) for document in draft.documents for cell in document.unread()]
    lines += map(str, draft.remarks)
    lines += (f"Note: {line}" for line in advice(_loaded(text, source)))
    if variables := sorted(set(VARIABLE.findall(text))):
        lines.append(f"Set these in the environment, or in .env beside the chart: {', '.join(variables)}")
    return text, [" ".join(line.splitlines()) for line in dict.fromkeys(lines)]


def _loaded(text: str, source: Path) -> Chart:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "sayso.yaml")).write_text(text, encoding="utf-8")
        try:
            return load_chart(path, tolerate_unset=True)
        except FaultyChart as faulty:
            where = f"The chart made from {source}, with its variables as they are set here"
            faults = (ChartFault(where, None, fault.field, fault.message) for fault in faulty.faults)
            raise FaultyChart(*faults) from None


def _yaml(data: object) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 10**9
    yaml.dump(_styled(data), text)
    return text.getvalue()


def _styled(value: Any) -> object:
    if isinstance(value, dict):
        return {_styled(key): _styled(entry) for key, entry in value.items()}
    if isinstance(value, list):
        entries = CommentedSeq(map(_styled, value))
        if all(isinstance(entry, str) for entry in value):
            entries.fa.set_flow_style()
        return entries
    if not isinstance(value, str) or _BARE.fullmatch(value):
        return value
    is_a_block = "\n" in value and not _NEEDS_ESCAPE.search(value)
    return LiteralScalarString(value) if is_a_block else DoubleQuotedScalarString(value)
