"""The operations that make and read items."""

from sayso_core import items, progress
from sayso_core.callers import Caller
from sayso_core.items import Item
from sayso_core.progress import ItemForm, ItemView, NewItemForm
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
    return view(tx, progress.create(tx, caller, form.title, form.body))
