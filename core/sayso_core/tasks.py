"""The kinds of outside work that an outbox row can hold. Stored as JSON, so fields are only ever added."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from sayso_core.chart import GITHUB, Chart
from sayso_core.chart.schema import CHAT_SERVICES
from sayso_core.chat.views import ChatMessage
from sayso_core.messages import Message
from sayso_core.ports import Place, Purpose

Goal = Literal["verify", "notice", "take_over", "retract"]


class ChatTask(BaseModel):
    bot: str
    place: Place


class Post(ChatTask):
    """A card has no `message`: it is rendered from the database as it is sent."""

    do: Literal["post"] = "post"
    seat: str | None
    purpose: Purpose
    message: Message | None = None
    for_person: str | None = None  # Gets it directly if the place will not do.
    signs_in: bool = False  # It is a sign-in link, for the person that it goes to.
    keeps: list[int] = []  # The asks whose outcome line it holds.


class Refresh(ChatTask):
    do: Literal["refresh"] = "refresh"
    card_id: int


class ReadBack(ChatTask):
    """Looks for an outcome: one that Sayso sent, or the agent did; or before posting or correcting it."""

    do: Literal["read_back"] = "read_back"
    goal: Goal


class Whisper(ChatTask):
    """It cannot be looked for, so after an unsure send it is given up rather than repeated."""

    do: Literal["whisper"] = "whisper"
    user: str
    text: str


class Rouse(ChatTask):
    """Reads a thread, so that a wake for a message in it comes with its context."""

    do: Literal["rouse"] = "rouse"
    seat: str
    kind: str
    message: ChatMessage


class ShowDraft(ChatTask):
    """Reads the draft's thread if that is still to do, and posts or updates its preview there."""

    do: Literal["show_draft"] = "show_draft"
    draft_id: int


class Push(BaseModel):
    """Sends a wake to its seat's webhook."""

    do: Literal["push"] = "push"
    seat: str
    wake_id: int


class ItemTask(BaseModel):
    item_id: int
    seat: str | None = None
    shows: str | None = None  # It shows that its ask is put to this seat.


class OpenIssue(ItemTask):
    do: Literal["open_issue"] = "open_issue"
    message: Message
    need: str | None = None  # Its code owners are added as the issue is opened.


class Comment(ItemTask):
    """Without a `message` it tells of the ask's ending, rendered from the database as it is sent."""

    do: Literal["comment"] = "comment"
    message: Message | None = None


class EditEnding(ItemTask):
    do: Literal["edit_ending"] = "edit_ending"
    ending_id: int


class SetLabel(ItemTask):
    do: Literal["set_label"] = "set_label"
    label: str


class Assign(ItemTask):
    do: Literal["assign"] = "assign"


class SetState(ItemTask):
    do: Literal["set_state"] = "set_state"


Task = (
    Post
    | Refresh
    | ReadBack
    | Whisper
    | Rouse
    | ShowDraft
    | Push
    | OpenIssue
    | Comment
    | EditEnding
    | SetLabel
    | Assign
    | SetState
)
stored_task: TypeAdapter[Task] = TypeAdapter(Annotated[Task, Field(discriminator="do")])


def destination(task: Task) -> str:
    """Work is queued, and paused by a rate limit, per destination."""
    if isinstance(task, ChatTask):
        return f"{task.place}/{task.bot}/{task.do}"
    return f"{'webhook' if isinstance(task, Push) else 'github'}/{task.seat or ''}"


def duty(service: str, who: str) -> str:
    return GITHUB if service == GITHUB else f"{service}:{who}"


def duty_of(destination: str) -> str:
    """Whoever listens on a service also writes there: it knows of renames, and of rate limits."""
    place, who, *_ = destination.rsplit("/", 2)
    return duty(place.partition(":")[0], who)


def duties(chart: Chart) -> set[str]:
    bots = {duty(service, bot) for service in CHAT_SERVICES for bot in chart.bots_on(service)}
    hooks = {duty("webhook", handle) for handle, seat in chart.seats.items() if seat.webhook}
    return bots | hooks | ({GITHUB} if chart.file.github else set())
