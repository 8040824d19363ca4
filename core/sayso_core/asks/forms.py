"""What a caller sends to make, answer or find asks."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from sayso_core.callers import Wait
from sayso_core.durations import Duration
from sayso_core.inputs import Blankable, Form, Name, Required, at_most
from sayso_core.items import MAX_TITLE
from sayso_core.paging import Cursor, Limit
from sayso_core.ports import Place

MAX_BODY = 32_000
MAX_CHAT_TEXT = 4_000

Status = Literal["open", "answered", "declined", "withdrawn"]
Body = Annotated[str | None, at_most(MAX_BODY), Blankable]
Reference = Annotated[str | None, at_most(2048), Blankable]


class Option(Form):
    id: Annotated[str, StringConstraints(pattern=r"^[a-z0-9_-]{1,32}$")]
    label: Annotated[Required, at_most(80)]
    detail: Annotated[str | None, at_most(500), Blankable] = None


class Evidence(Form):
    kind: Literal["task", "page", "run", "url"]
    ref: Annotated[Required, at_most(2048)]
    label: Annotated[str | None, at_most(80), Blankable] = None


class Inform(Form):
    surface: Name
    channel: Name


class Decision(Form):
    question: Annotated[Required, at_most(300)]
    options: list[Option] = Field(min_length=2, max_length=6)
    recommended: Reference = Field(None, description="An option's id.")
    rationale: Annotated[str | None, at_most(1500), Blankable] = None
    evidence: Annotated[
        list[Evidence], Field(max_length=8), BeforeValidator(lambda given: [] if given is None else given)
    ] = []
    role: Literal["approver", "contributor"] = Field(
        description="An approver decides; a contributor advises."
    )
    inform: Inform | None = Field(None, description="Promise to post the outcome in this channel.")

    def label(self, choice: str | None) -> str | None:
        return next((option.label for option in self.options if option.id == choice), None)


class Thread(Form):
    surface: Name
    channel: Name
    id: Annotated[str, StringConstraints(pattern=r"^[\w.-]{1,64}$")]

    @property
    def place(self) -> Place:
        return Place(self.surface, self.channel, self.id)


class AskForm(Form):
    ask: Reference = Field(None, description="The seat to ask, or `human` for the maintainers.")
    need: Reference = Field(None, description="A path, whose owner is asked. Give this or `ask`.")
    item: Reference = Field(None, description="item-7, #42 or an issue's URL. Default: an item of its own.")
    title: Annotated[str | None, at_most(MAX_TITLE), Blankable] = None
    body: Body = None
    decision: Decision | None = None
    thread: Thread | None = None
    blocking: bool | None = None
    remind_every: Duration | None = None
    supersedes: Reference = Field(None, description="A note (note-3) that the answer will replace.")


class OneAsk(Form):
    id: str = Field(description="Such as ask-12.")


class GetForm(OneAsk):
    wait: Wait = 0


class AnswerForm(OneAsk):
    choice: Reference = Field(None, description="An option's id.")
    body: Body = None
    supersedes: Reference = None
    kind: Literal["decision", "finding"] | None = Field(None, alias="as")


class ReasonForm(OneAsk):
    body: Body = None


class DeclineForm(ReasonForm):
    origin: Literal["infra", "model", "code", "policy"] | None = Field(None, description="If you failed.")


class ReassignForm(ReasonForm):
    to: Name


class InformForm(GetForm):
    text: Annotated[str | None, at_most(MAX_CHAT_TEXT), Blankable] = None


class ListForm(Form):
    status: Status | None = None
    asked_of: Name | None = None
    asked_by: Name | None = None
    item: Reference = None
    limit: Limit = 50
    cursor: Cursor = None
