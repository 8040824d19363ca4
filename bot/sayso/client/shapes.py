"""Written by `make client` from the operations' forms and replies. Change those, not this."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict


class Acknowledged(TypedDict):
    wakes: list[Wake]
    more: bool
    acknowledged: int


class Answer(TypedDict):
    by: str
    at: str
    body: str | None
    via: str
    choice: str | None
    label: str | None
    taken_back_at: str | None


class AnswerTime(TypedDict):
    answers: int
    median_seconds: float
    p90_seconds: float


class AskArguments(TypedDict):
    ask: NotRequired[str | None]
    need: NotRequired[str | None]
    item: NotRequired[str | None]
    title: NotRequired[str | None]
    body: NotRequired[str | None]
    decision: NotRequired[Decision | None]
    thread: NotRequired[Thread | None]
    blocking: NotRequired[bool | None]
    remind_every: NotRequired[str | None]
    supersedes: NotRequired[str | None]


class AskPage(TypedDict):
    asks: list[AskView]
    next: str | None


class AskView(TypedDict):
    id: str
    status: Literal["open", "answered", "declined", "withdrawn"]
    asker: str
    asked: str
    created_at: str
    item: ItemLink
    body: str | None
    decision: Decision | None
    need: str | None
    route: list[str] | None
    thread: Thread | None
    thread_url: str | None
    blocking: bool
    private: bool
    escalated: bool
    escalation: ItemLink | None
    answer: Answer | None
    ending: Ending | None
    promise: PromiseView | None
    review: str | None
    replaces: str | None
    replaced_by: str | None


class Brief(TypedDict):
    text: str
    seat: Me
    item: str | None
    notes: list[Note]
    more_notes: bool
    work: Work


class ChatMessage(TypedDict):
    id: str
    surface: str
    channel: str
    thread: str | None
    author: str
    text: str
    at: str
    url: str | None
    ask_id: str | None
    status: Literal["posted", "queued"]


class Claim(TypedDict):
    id: str
    message: str
    done: bool
    review: RoundView | None


class Decision(TypedDict):
    question: str
    options: list[Option]
    recommended: NotRequired[str | None]
    rationale: NotRequired[str | None]
    evidence: NotRequired[list[Evidence]]
    role: Literal["approver", "contributor"]
    inform: NotRequired[Inform | None]


class DecisionLog(TypedDict):
    entries: list[LogEntry]
    next: str | None


class DelegationView(TypedDict):
    id: str
    message: str
    handoff: str
    item: str
    seat: str
    status: Literal["open", "completed", "failed", "dispensed"]
    body: str
    budget: int | None
    spent: int
    verdict: Literal["approved", "changes_requested", "blocked"] | None
    origin: Literal["infra", "model", "code", "policy"] | None
    reply: str | None
    choice: Literal["redistributed", "consolidated", "blocked"] | None


class Deliveries(TypedDict):
    deliveries: list[Delivery]
    next: str | None


class Delivery(TypedDict):
    id: str
    what: str
    to: str
    ask_id: str | None
    status: Literal["retrying", "given_up"]
    error: str
    attempts: int
    created_at: str
    next_try_at: str | None


class Ending(TypedDict):
    by: str
    at: str
    body: str | None
    via: str


class Event(TypedDict):
    at: str
    kind: str
    seat: str | None
    about: str | None
    detail: str | None


class Evidence(TypedDict):
    kind: Literal["task", "page", "run", "url"]
    ref: str
    label: NotRequired[str | None]


class Fence(TypedDict):
    outside: list[str]


class Finished(TypedDict):
    wakes: list[Wake]
    more: bool
    notice: str | None


class Gap(TypedDict):
    path: str
    asks: int


class HandoffPage(TypedDict):
    handoffs: list[HandoffView]
    next: str | None


class HandoffView(TypedDict):
    id: str
    message: str
    item: str
    sender: str
    seat: str
    status: Literal["offered", "accepted", "rejected", "withdrawn", "closed"]
    body: str
    created_at: str
    verdict: Literal["approved", "changes_requested", "blocked"] | None
    origin: Literal["infra", "model", "code", "policy"] | None
    reply: str | None
    delegations: list[DelegationView] | None


class History(TypedDict):
    events: list[Event]


class Inbox(TypedDict):
    wakes: list[Wake]
    more: bool


class Inform(TypedDict):
    surface: str
    channel: str


class ItemLink(TypedDict):
    id: str
    url: str | None


class ItemThread(TypedDict):
    item: str
    title: str
    asks: list[AskView]


class ItemView(TypedDict):
    id: str
    message: str
    url: str | None
    title: str
    status: Literal["open", "blocked", "paused", "closed"]
    blocked: bool
    origin: Literal["infra", "model", "code", "policy"] | None
    reason: str | None
    points: float | None


class LogEntry(TypedDict):
    id: str
    kind: Literal["decision", "finding"]
    ask_id: str
    asker: str
    item: str
    need: str | None
    paths: list[str]
    question: str
    chosen: str | None
    body: str | None
    rejected: list[Option]
    by: str | None
    by_person: bool
    at: str
    void: bool
    superseded_by: str | None
    status: Literal["standing", "superseded", "void"]
    asked_at: str
    context: str | None
    decision: Decision | None
    choice: str | None
    via: str | None
    private: bool
    url: str
    item_url: str | None
    delivered_url: str | None


class Me(TypedDict):
    handle: str
    kind: str
    summary: str | None
    unit: str | None
    lead: str | None
    reports_to: str | None
    chain: list[str]
    channel: str | None
    surfaces: list[str]
    scope: list[str]
    out_of_scope: list[str]
    maintainer: bool


class MemberView(TypedDict):
    name: str
    seat: str
    role: Literal["main", "reviewer", "worker"]
    settings: dict[str, str]


class MessagePage(TypedDict):
    messages: list[ChatMessage]
    next: str | None


class Note(TypedDict):
    id: str
    kind: Literal["decision", "finding"]
    ask_id: str
    asker: str
    item: str
    need: str | None
    paths: list[str]
    question: str
    chosen: str | None
    body: str | None
    rejected: list[Option]
    by: str | None
    by_person: bool
    at: str
    void: bool
    superseded_by: str | None


class NotePage(TypedDict):
    notes: list[Note]
    next: str | None


class Occupancy(TypedDict):
    seat: str
    kind: str
    unit: str | None
    runtime: str | None
    live: int | None
    wip: int | None
    headroom: int | None


class OpenAsk(TypedDict):
    id: str
    asker: str
    asked: str
    item: str
    question: str
    options: list[Option] | None


class Option(TypedDict):
    id: str
    label: str
    detail: NotRequired[str | None]


class Owed(TypedDict):
    ask_id: str
    surface: str
    channel: str
    status: str
    line: str


class PhaseView(TypedDict):
    message: str
    phase: str | None
    allow: list[Literal["researcher", "planner", "designer", "implementer", "reviewer"]] | None


class PromiseView(TypedDict):
    surface: str
    channel: str
    status: Literal["waiting", "owed", "sent", "delivered", "void", "failed"]
    url: str | None
    reason: str | None
    line: str | None
    kept_by: str | None


class Queue(TypedDict):
    escalations: list[AskView]
    next: str | None
    gaps: list[Gap]


class Ready(TypedDict):
    ready: bool
    wip: int | None


class Review(TypedDict):
    seat: str
    ask_id: str | None
    vote: Literal["open", "pass", "fail", "left_out"]
    reason: str | None


class Roster(TypedDict):
    message: str
    seats: list[Occupancy]
    next: str | None


class RoundView(TypedDict):
    id: str
    message: str
    item: str
    team: str
    trigger: str
    gates: bool
    quorum: Literal["all", "any"]
    status: Literal["open", "passed", "failed", "inconclusive"]
    reviews: list[Review]


class Route(TypedDict):
    outcome: Literal["routed", "unreachable", "no_owner"]
    chain: list[str]
    owners: list[str]
    message: str


class RunView(TypedDict):
    id: str
    seat: str
    item: str | None
    started_by: str
    parent: str | None
    grant: Literal["ro", "rw"]
    cooperative: bool
    runtime: str
    status: Literal["live", "finished", "failed", "stopped"]
    started_at: str
    turns: int
    spent: int
    origin: Literal["infra", "model", "code", "policy"] | None
    reason: str | None


class Runs(TypedDict):
    runs: list[RunView]


class Runtime(TypedDict):
    command: list[str]
    read_only: NotRequired[list[str]]
    read_write: NotRequired[list[str]]
    can_write: NotRequired[bool]
    model: NotRequired[list[str]]
    thinking: NotRequired[list[str]]
    thinking_levels: NotRequired[list[str]]
    mode: NotRequired[list[str]]
    budget: NotRequired[list[str]]
    skills: NotRequired[Literal["inline", "folder", "none"]]
    skills_folder: NotRequired[list[str]]
    shortcut: NotRequired[list[str]]
    pull_requests: NotRequired[list[str]]
    hooks: NotRequired[list[str]]
    words_key: NotRequired[str | None]
    cost_key: NotRequired[str | None]
    env: NotRequired[list[str]]


class Said(TypedDict):
    author: str
    text: str


class SeatReport(TypedDict):
    seat: str
    done: list[str]
    next: list[str]
    blocked: list[str]


class Sketch(TypedDict):
    question: str | None
    options: list[Option]
    recommended: str | None
    body: str | None
    drafter: Literal["rules", "model"]
    notice: str | None


class Standup(TypedDict):
    message: str
    since: str
    seats: list[SeatReport]
    idle: list[str]
    next: str | None


class Stats(TypedDict):
    message: str
    asks: int
    by_status: dict[str, int]
    time_to_answer: AnswerTime | None
    time_to_answer_by_seat: dict[str, AnswerTime]
    recommended: int
    recommendation_taken: int
    promises_kept_by_agent: int
    promises_kept_by_sayso: int
    promises_undelivered: int
    next: str | None


class Status(TypedDict):
    message: str
    open_asks: int
    escalations: int
    undelivered_promises: int
    live_handoffs: int
    blocked_items: int
    stuck_deliveries: int
    live_runs: int
    oldest_open_at: str | None
    phase: str | None


class Step(TypedDict):
    id: str | None
    run: RunView | None
    turn: Turn | None


class TeamView(TypedDict):
    message: str
    team: str | None
    bound_to: str | None
    review: Literal["off", "agent", "framework", "gated"] | None
    members: list[MemberView]
    drifted: bool
    paused: bool


class Thread(TypedDict):
    surface: str
    channel: str
    id: str


class Threads(TypedDict):
    message: str
    threads: list[ItemThread]
    next: str | None


class Turn(TypedDict):
    token: str
    installation: str
    prompt: str
    runtime: Runtime
    settings: dict[str, str]
    skills: list[str]
    shortcuts: list[str]
    is_a_review: bool
    pull_requests: bool
    notices: list[str]
    pause_seconds: float
    lease_seconds: float


class Wake(TypedDict):
    id: str
    kind: str
    ask_id: str | None
    about: str | None
    item: str | None
    at: str
    text: str
    ask: AskView | None
    message: ChatMessage | None
    context: list[ChatMessage] | None


class Work(TypedDict):
    asked_of_you: list[OpenAsk]
    waiting_for: list[OpenAsk]
    owed: list[Owed]
    handoffs: list[str]
    delegations: list[str]
