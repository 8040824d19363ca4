"""Outbox work on the tracker: issues, comments, labels, assignees, closing and reopening."""

from contextlib import suppress

from sayso.delivery.errand import Errand
from sayso_core import items, outbox
from sayso_core.items import Item
from sayso_core.messages import Message
from sayso_core.ports import Gone, Marker, Receipt, Setback
from sayso_core.storage import tables
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import Assign, Comment, EditEnding, ItemTask, OpenIssue, SetLabel, SetState
from sayso_core.tracker import record, wording


async def carry_out(errand: Errand) -> None:
    task = errand.job.task
    assert isinstance(task, ItemTask)
    item = await errand.run(lambda tx: items.load(tx, task.item_id))
    if item.repo is None:  # Its issue has been lost.
        await errand.finish()
    elif isinstance(task, OpenIssue):
        await _open(errand, task, item)
    elif item.number is None:
        raise Setback(f"The issue for {item.ref} is still to be opened.")
    else:
        try:
            await _on_issue(errand, item, item.repo, item.number)
        except Gone as gone:
            why = str(gone)
            await errand.finish(lambda tx: record.lose_issue(tx, item.id, why, errand.job.ask_id))


async def _open(errand: Errand, task: OpenIssue, item: Item) -> None:
    tracker, marker, github = (
        errand.services.tracker,
        _marker(errand),
        errand.store.installation.chart.file.github,
    )
    repo = github.repo.lower() if github else item.repo or ""  # The one that the chart names now.
    made = await errand.landed(lambda since: tracker.find_issue(repo, marker, since))
    if made is None:
        owners = []
        with suppress(Setback):  # The issue matters more than this hint.
            owners = await tracker.code_owners(repo, task.need) if task.need else []
        body = Message((*task.message.blocks, *wording.code_owners(owners)))
        made = await tracker.open_issue(repo, item.title, body, marker)
    issue = made
    await errand.finish(lambda tx: record.landed(tx, task, errand.job.ask_id, repo, int(issue.id), issue))


async def _on_issue(errand: Errand, item: Item, repo: str, number: int) -> None:
    tracker = errand.services.tracker
    if item.url is None:  # It was named during an outage, and went unchecked.
        issue = await tracker.issue(repo, number)
        if issue is None or issue.opening.heard.receipt.at > item.created_at:
            raise Gone("did not exist when it was named")
        await errand.run(lambda tx: record.located(tx, item, repo, number, issue.url))
    match task := errand.job.task:
        case Comment():
            await _comment(errand, task, repo, number)
        case EditEnding():
            await _edit(errand, task, repo)
        case Assign():
            chart = errand.store.installation.chart
            accounts = [
                name for handle in chart.maintainers if (name := chart.seats[handle].account("github"))
            ]
            await tracker.assign(repo, number, accounts)
            await errand.finish()
        case SetLabel():
            await tracker.set_label(repo, number, task.label, task.label != record.WAITING or item.is_waiting)
            await errand.finish(
                lambda tx: _again_if(tx, errand, items.load(tx, item.id).is_waiting != item.is_waiting)
            )
        case SetState():
            if not item.is_open:
                await errand.run(lambda tx: tx.update(tables.items, item.id, closing_at=tx.now))
            await tracker.set_open(repo, number, item.is_open)
            await errand.finish(
                lambda tx: _again_if(tx, errand, items.load(tx, item.id).is_open != item.is_open)
            )


async def _comment(errand: Errand, task: Comment, repo: str, number: int) -> None:
    tracker, marker, shown = errand.services.tracker, _marker(errand), None
    made: Receipt | None = await errand.landed(
        lambda since: tracker.find_comment(repo, number, marker, since)
    )
    if made is None:
        shown = task.message or wording.ended(await errand.run(errand.ask))
        made = await tracker.comment(repo, number, shown, marker)
    receipt = made

    def posted(tx: Tx) -> None:
        record.landed(tx, task, errand.job.ask_id, repo, number, receipt)
        if task.message is None:
            record.ending_posted(tx, errand.ask(tx), errand.job.id, task, receipt.id, shown)

    await errand.finish(posted)


async def _edit(errand: Errand, task: EditEnding, repo: str) -> None:
    stale = await errand.run(lambda tx: record.stale(tx, errand.ask(tx), task.ending_id))
    if stale is None:
        await errand.finish()
        return
    row, message = stale
    marker = Marker(errand.store.installation.id, row.id, "record", task.seat or "")
    await errand.services.tracker.edit_comment(repo, row.comment_id, message, marker)
    await errand.finish(lambda tx: record.refreshed(tx, row.id, message))


def _again_if(tx: Tx, errand: Errand, is_outdated: bool) -> None:
    """Another ask's row may have changed the item, and overtaken this call."""
    if is_outdated:
        outbox.add(tx, errand.job.task, errand.job.ask_id, errand.job.lane)


def _marker(errand: Errand) -> Marker:
    assert isinstance(errand.job.task, ItemTask)
    return errand.job.marker(errand.store.installation.id, "record", errand.job.task.seat)
