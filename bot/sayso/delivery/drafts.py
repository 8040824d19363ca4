"""Outbox work for a draft: reading its thread, and keeping its preview in step."""

from contextlib import suppress

from sayso.delivery.errand import Errand
from sayso_core import notices
from sayso_core.chart import GITHUB
from sayso_core.drafts import composing, deciding, records, wording
from sayso_core.drafts.finder import find
from sayso_core.drafts.records import Destination, Draft, Preview
from sayso_core.drafts.sketches import Said, Sketch
from sayso_core.messages import Message, clip, flat
from sayso_core.ports import Blocked, Marker, Receipt, Setback
from sayso_core.storage.transaction import Tx
from sayso_core.tasks import ShowDraft
from sayso_core.tracker import cursors


async def carry_out(errand: Errand, task: ShowDraft) -> None:
    def load(tx: Tx) -> Draft:
        draft = records.load(tx, task.draft_id)
        assert draft is not None
        return draft

    def give_up(tx: Tx, why: str) -> None:
        records.save(tx, load(tx).model_copy(update={"status": "cancelled"}))
        notices.tell(tx, draft.seat, f"Your draft from {task.place} could not be made. {why}")

    draft = await errand.run(load)
    try:
        if draft.status == "reading":
            sketch, root, is_public = await _composed(errand, draft)
            await errand.run(lambda tx: deciding.composed(tx, load(tx), sketch, root, is_public=is_public))
        draft, message, to = await errand.run(
            lambda tx: (now := load(tx), wording.preview(tx, now), records.destination(tx, now))
        )
        preview = await _shown(errand, draft, message, to)
    except Blocked as blocked:
        if draft.preview or draft.ask_id:
            raise
        why = str(blocked)
        await errand.finish(lambda tx: give_up(tx, why))
        return

    def shown(tx: Tx) -> None:
        records.save(tx, now := load(tx).model_copy(update={"preview": preview}))
        if preview and preview.digest != wording.preview(tx, now).digest:
            records.show(tx, now)

    await errand.finish(shown)


async def _composed(errand: Errand, draft: Draft) -> tuple[Sketch, Receipt | None, bool]:
    services, chart = errand.services, errand.store.installation.chart
    heard = await composing.read(services, draft.bot, draft.place, await errand.run(cursors.logins))
    # Words after the command are the question. If they hold options of their own, those are the ones meant.
    sketch = find([Said(author=draft.seat, text=draft.words or "")])
    if not sketch.options:
        sketch = await composing.sketch(services, chart, composing.discussion(chart, draft.place, heard))
        sketch.question = clip(flat(draft.words), 300) if draft.words else sketch.question
    is_public = False
    with suppress(Setback):  # While GitHub is away, the chart's word for it will do.
        is_public = bool(chart.file.github and await services.tracker.is_public(chart.file.github.repo))
    return sketch, heard[0].receipt if heard else None, is_public


async def _shown(errand: Errand, draft: Draft, message: Message, to: Destination) -> Preview | None:
    place, tracker = draft.place, errand.services.tracker
    chat = None if place.surface == GITHUB else errand.services.surfaces[place.surface]
    if old := draft.preview:
        if old.digest != message.digest:
            await (
                chat.update(draft.bot, old.receipt, message, old.marker)
                if chat
                else tracker.edit_comment(place.channel, old.receipt.id, message, old.marker)
            )
        return old.model_copy(update={"digest": message.digest, "destination": to})
    marker: Marker = errand.job.marker(errand.store.installation.id, "notice", None)
    found = await errand.landed(
        errand.look_in(draft.bot, place, marker)
        if chat
        else lambda since: tracker.find_comment(place.channel, place.number, marker, since)
    )
    if found:
        return Preview(receipt=found, marker=marker, digest=None, destination=None)
    if draft.status in ("cancelled", "replaced"):  # It ended before anyone saw it.
        return None
    made = await (
        chat.post(draft.bot, place, message, marker)
        if chat
        else tracker.comment(place.channel, place.number, message, marker)
    )
    return Preview(receipt=made, marker=marker, digest=message.digest, destination=to)
