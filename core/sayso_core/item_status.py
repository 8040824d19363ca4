"""The operations that make and read items."""

from sayso_core import events, items, progress
from sayso_core.callers import Caller
from sayso_core.items import Item
from sayso_core.progress import EstimateForm, ItemForm, ItemView, NewItemForm
from sayso_core.refusals import Forbidden
from sayso_core.spawning import records
from sayso_core.storage.transaction import Tx
from sayso_core.teams import bindings


def view(tx: Tx, item: Item) -> ItemView:
    bound = bindings.for_item(tx, item, None) if item.is_open else None
    return progress.view(tx, item, bound.pause if bound else None)


def get_item(tx: Tx, caller: Caller, form: ItemForm) -> ItemView:
    """Read an item, and what blocks it."""
    return view(tx, items.named(tx, caller, form.id))


def create_item(tx: Tx, caller: Caller, form: NewItemForm) -> ItemView:
    """Open an item to work on: an issue, if the chart has GitHub."""
    if form.points is not None:
        _may_estimate(caller)
    item = progress.create(tx, caller, form.title, form.body)
    progress.change(tx, item, points=form.points)
    return view(tx, item)


def estimate_item(tx: Tx, caller: Caller, form: EstimateForm) -> ItemView:
    """Say how many points an item is, which decides the seats that may run on it."""
    _may_estimate(caller)
    progress.change(tx, item := progress.find(tx, caller, form.item), points=form.points)
    records.try_again(tx)
    events.log(tx, "estimated", caller.handle, None, f"{form.points:g}", about=item.ref)
    return view(tx, item)


def _may_estimate(caller: Caller) -> None:
    if caller.seat.work.max_points is not None:
        raise Forbidden(f"Estimates limit {caller.handle}, so it cannot set them. Ask your lead.")
