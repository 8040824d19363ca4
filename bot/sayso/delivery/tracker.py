"""Outbox work on the tracker: opening issues, commenting, closing and reopening."""

from sayso.delivery.errand import Errand
from sayso_core import items, notices, outbox
from sayso_core.chat import cards
from sayso_core.items import Item
from sayso_core.ports import Receipt, Setback
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Comment, ItemTask, OpenIssue


async def carry_out(errand: Errand) -> None:
    task, tracker = errand.job.task, errand.services.tracker
    assert isinstance(task, ItemTask)
    item = await errand.store.run(lambda tx: items.load(tx, task.item_id))
    github = errand.store.installation.chart.file.github
    # An issue that is still to be opened goes to the repository that the chart names now.
    repo, number = github.repo.lower() if github and not item.number else item.repo or "", item.number
    if item.repo is None or (number and item.url is None and await _was_a_mistake(errand, item, number)):
        await errand.finish()
        return
    marker = errand.job.marker(errand.store.installation.id, "record", task.seat)

    def located(tx: Tx, number: int, receipt: Receipt) -> None:
        if item.url is None:
            items.locate(tx, item, repo, number, receipt.url and receipt.url.partition("#")[0])
            cards.refresh(tx, ask := errand.ask(tx))
            outbox.hurry(tx, ask.id)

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


async def _was_a_mistake(errand: Errand, item: Item, number: int) -> bool:
    """An issue named during an outage went unchecked. It may not exist, or have been made since."""
    issue = await errand.services.tracker.issue(item.repo or "", number)
    if issue and issue.created_at <= item.created_at:
        return False

    def detach(tx: Tx) -> None:
        items.locate(tx, item, None, None, None)
        news = (
            f"{item.repo} had no issue #{number}, so your ask stands on {item.ref} in the built-in tracker."
        )
        notices.alert(tx, news, [item.created_by], errand.job.ask_id)

    await errand.store.run(detach)
    return True
