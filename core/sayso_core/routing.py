"""Finds the seat that answers for a path."""

from typing import Literal

from pydantic import BaseModel

from sayso_core.chart import Chart


class ErrNoOwner(LookupError):
    """No seat owns the path. This is an ordinary outcome: the question goes to the maintainers."""

    def __init__(self, path: str) -> None:
        super().__init__(
            f"No seat owns {path}. An ask that needs it goes to the maintainers; "
            "to give it an owner, add it to a seat's scope."
        )


class OwnerUnreachable(LookupError):
    """A seat owns the path, but no chain of `escalate_to` leads there from the asker."""

    def __init__(self, path: str, asker: str, owner: str) -> None:
        super().__init__(
            f"{owner} owns {path}, but no escalate_to chain leads there from {asker}. "
            f"Add {owner} to the escalate_to of {asker}, or ask {owner} by name."
        )
        self.owner = owner


class Route(BaseModel):
    outcome: Literal["routed", "unreachable", "no_owner"]
    chain: list[str]
    owners: list[str]
    message: str


def chain_to_owner(chart: Chart, asker: str, path: str) -> list[str]:
    """The handles from the asker to the first owner of a cleaned path, both included."""
    owners = chart.owners(path)
    if not owners:
        raise ErrNoOwner(path)
    came_from = chart.reach(asker, until := set(owners))
    if (nearest := next(filter(until.__contains__, came_from), None)) is None:
        raise OwnerUnreachable(path, asker, owners[0])
    chain = [nearest]
    while chain[-1] != asker:
        chain.append(came_from[chain[-1]])
    return chain[::-1]


def route(chart: Chart, asker: str, path: str) -> Route:
    owners = chart.owners(path)
    try:
        chain = chain_to_owner(chart, asker, path)
    except ErrNoOwner as error:
        return Route(outcome="no_owner", chain=[], owners=owners, message=str(error))
    except OwnerUnreachable as error:
        return Route(outcome="unreachable", chain=[], owners=owners, message=str(error))
    way = f" The chain is {' → '.join(chain)}." if len(chain) > 1 else ""
    return Route(outcome="routed", chain=chain, owners=owners, message=f"{chain[-1]} owns {path}.{way}")
