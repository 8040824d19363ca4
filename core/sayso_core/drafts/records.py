"""A draft as it is stored."""

from typing import Literal

from pydantic import BaseModel
from sqlalchemy import bindparam, select

from sayso_core import items, outbox
from sayso_core.chart import HUMAN
from sayso_core.drafts.sketches import Sketch
from sayso_core.ids import number_of
from sayso_core.ports import Marker, Place, Receipt
from sayso_core.storage.tables import drafts
from sayso_core.storage.transaction import AnyRow, Tx
from sayso_core.tasks import ShowDraft

Role = Literal["approver", "contributor"]
_BY_ID = select(drafts).where(drafts.c.id == bindparam("id"))
_OF_ASK = select(drafts).where(drafts.c.ask_id == bindparam("ask_id"))
_IN_THREAD = (
    select(drafts).where(drafts.c.thread == bindparam("thread")).order_by(drafts.c.id.desc()).limit(20)
)


class Destination(BaseModel):
    """Where a draft's text goes once it is confirmed. With no `repo`, that is Sayso's own tracker."""

    repo: str | None
    item: str | None
    is_private: bool
    is_public: bool
    escalates: bool


class Preview(BaseModel):
    """The post that shows a draft. `digest` is None if it is not known what that says."""

    receipt: Receipt
    marker: Marker
    digest: str | None
    destination: Destination | None


class Draft(BaseModel):
    """Stored as JSON, so fields are only ever added."""

    id: int = 0
    seat: str
    bot: str
    place: Place
    private: bool
    status: Literal["reading", "open", "filed", "cancelled", "replaced"] = "reading"
    changed_at: float = 0
    asked: str | None
    is_suggested: bool  # Nobody was named, so this is the speaker's lead.
    role: Role
    item: str | None  # An item's id, or #42 for an issue that has no item yet.
    words: str | None  # What the speaker added to the command.
    sketch: Sketch = Sketch()
    is_public: bool = False  # Whether the repository was, when the thread was read.
    preview: Preview | None = None
    ask_id: int | None = None

    @property
    def ref(self) -> str:
        return f"draft-{self.id}"

    @property
    def is_pending(self) -> bool:
        return self.status in ("reading", "open")


def destination(tx: Tx, draft: Draft) -> Destination:
    github, number = tx.chart.file.github, number_of("item", draft.item or "")
    item = items.load(tx, number) if number else None
    is_private = draft.private or bool(item and item.private)
    is_on_github = item.repo if item else draft.item or not is_private
    escalates = bool(github and draft.asked == HUMAN and not is_private)
    return Destination(
        repo=github.repo if github and is_on_github else None,
        item=draft.item,
        is_private=is_private,
        is_public=bool(github and (is_on_github or escalates) and (github.public or draft.is_public)),
        escalates=escalates,
    )


def add(tx: Tx, draft: Draft) -> None:
    draft.changed_at = tx.now
    draft.id = tx.insert(drafts, thread=_key(draft.place), state=draft.model_dump_json())
    show(tx, draft)


def save(tx: Tx, draft: Draft) -> None:
    tx.update(drafts, draft.id, state=draft.model_dump_json(), ask_id=draft.ask_id)


def change(tx: Tx, draft: Draft, **values: object) -> Draft:
    """Its preview follows."""
    changed = draft.model_copy(update=values | {"changed_at": tx.now})
    save(tx, changed)
    show(tx, changed)
    return changed


def show(tx: Tx, draft: Draft) -> None:
    if not outbox.is_queued(tx, draft.ref):
        outbox.add(tx, ShowDraft(bot=draft.bot, place=draft.place, draft_id=draft.id), lane=draft.ref)


def ask_changed(tx: Tx, ask_id: int) -> None:
    for row in tx.all(_OF_ASK, ask_id=ask_id):
        show(tx, _read(row))


def load(tx: Tx, draft_id: int) -> Draft | None:
    row = tx.one(_BY_ID, id=draft_id)
    return _read(row) if row else None


def in_thread(tx: Tx, place: Place) -> list[Draft]:
    """The latest, newest first."""
    return [_read(row) for row in tx.all(_IN_THREAD, thread=_key(place))]


def _read(row: AnyRow) -> Draft:
    return Draft.model_validate_json(row.state).model_copy(update={"id": row.id})


def _key(place: Place) -> str:
    return f"{place.surface}/{place.conversation or place.channel}/{place.thread}"
