"""Outbox work on the tracker: opening issues, commenting, closing and reopening."""

from sayso.delivery.errand import Errand
from sayso_core import items, outbox
from sayso_core.chat import cards
from sayso_core.ports import Receipt, Setback
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Comment, ItemTask, OpenIssue


async def carry_out(errand: Errand) -> None:
    task, tracker = errand.job.task, errand.services.tracker
    assert isinstance(task, ItemTask)
    item = await errand.store.run(lambda tx: items.load(tx, task.item_id))
    repo, number = item.repo or "", item.number
    marker = errand.job.marker(errand.store.installation.id, "record", task.seat)

    def located(tx: Tx, number: int, receipt: Receipt) -> None:
        if item.url is None:
            items.locate(tx, item, number, receipt.url and receipt.url.partition("#")[0])
            cards.refresh(tx, errand.ask(tx))

    if isinstance(task, OpenIssue):
        issue = await errand.landed(lambda since: tracker.find_issue(repo, marker, since))
        made = issue or await tracker.open_issue(repo, item.title, task.message, marker, task.escalation)
        await errand.finish(lambda tx: located(tx, int(made.id), made))
    elif number is None:
        raise Setback(f"The issue for {item.ref} is still to be opened.")
    elif isinstance(task, Comment):
        comment = await errand.landed(lambda since: tracker.find_comment(repo, number, marker, since))
        made = comment or await tracker.comment(repo, number, task.message, marker)
        await errand.finish(lambda tx: located(tx, number, made))
    else:
        await tracker.set_open(repo, number, item.is_open)

        def catch_up(tx: Tx) -> None:
            """Another ask's row may have changed the state, and overtaken this call."""
            if items.load(tx, item.id).is_open != item.is_open:
                outbox.add(tx, task, errand.job.ask_id, errand.job.lane)

        await errand.finish(catch_up)
