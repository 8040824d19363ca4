"""Makes a chart from the files in which another tool describes an organisation."""

import os
from pathlib import Path

from sayso.importing import crewlet, dacli, goa
from sayso.importing.documents import Cell, read_yaml, refusal
from sayso.importing.drafts import Draft
from sayso.importing.printing import printed

_FORMATS = (
    "Give a Crewlet company file (with `roles` or `units`), a Goa config (with `teams`), "
    "or dacli role files (.md, or their folder)."
)


def import_chart(path: Path) -> tuple[str, list[str]]:
    """The chart's text, and a line for each thing left out or changed. Raises FaultyChart."""
    if not os.path.isdir(path) and not os.path.isfile(path):
        raise refusal(path, None, f"There is no such file or folder. {_FORMATS}")
    if path.is_dir() or path.suffix.lower() == ".md":
        return printed(dacli.draft_of(path), path)
    return printed(_from_yaml(read_yaml(path), path), path)


def _from_yaml(root: Cell, path: Path) -> Draft:
    top = root.peek
    if top["seats"].given or any(unit["seats"].given for unit in top["units"]):
        raise refusal(path, None, "Has `seats`, so it is a chart already. Run: sayso check")
    if top["roles"].given or top["units"].given:
        return crewlet.draft_of(root)
    if top["teams"].given:
        return goa.draft_of(root)
    raise root.document.faulty() or refusal(path, None, f"Describes no organisation. {_FORMATS}")
