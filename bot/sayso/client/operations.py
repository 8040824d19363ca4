"""Written by `make client` from the operations' forms and replies. Change those, not this."""

from typing import Annotated, Literal

from sayso.client import shapes
from sayso.client.flows import Connection, Flow, Method


class Operations(Connection):
    @Method
    def ask(
        self,
        *,
        ask: Annotated[str | None, "The seat to ask, or `human` for the maintainers."] = None,
        need: Annotated[str | None, "A path, whose owner is asked. Give this or `ask`."] = None,
        item: Annotated[str | None, "item-7, #42 or an issue's URL. Default: an item of its own."] = None,
        title: str | None = None,
        body: str | None = None,
        decision: shapes.Decision | None = None,
        thread: shapes.Thread | None = None,
        blocking: bool | None = None,
        remind_every: str | None = None,
        supersedes: Annotated[str | None, "A note (note-3) that the answer will replace."] = None,
        key: str | None = None,
    ) -> Flow[shapes.AskView]:
        """Put a question to a seat (`ask`) or to whoever owns a path (`need`)."""
        return self._call("POST", "/v1/asks", locals())

    @Method
    def list_asks(
        self,
        *,
        status: Literal["open", "answered", "declined", "withdrawn"] | None = None,
        asked_of: str | None = None,
        asked_by: str | None = None,
        item: str | None = None,
        limit: Annotated[int | None, "Capped at 200."] = None,
        cursor: str | None = None,
    ) -> Flow[shapes.AskPage]:
        """List asks, newest first."""
        return self._call("GET", "/v1/asks", locals())

    @Method
    def get_ask(
        self,
        id: Annotated[str, "Such as ask-12."],
        *,
        wait: Annotated[float | None, "Seconds to wait, capped at 60."] = None,
    ) -> Flow[shapes.AskView]:
        """Read an ask. With `wait`, the reply comes as soon as it ends."""
        return self._call("GET", "/v1/asks/{id}", locals())

    @Method
    def answer(
        self,
        id: Annotated[str, "Such as ask-12."],
        *,
        choice: Annotated[str | None, "An option's id."] = None,
        body: str | None = None,
        supersedes: str | None = None,
        as_: Literal["decision", "finding"] | None = None,
        key: str | None = None,
    ) -> Flow[shapes.AskView]:
        """Answer an ask with a `choice`, a `body`, or both. An ask is answered once."""
        return self._call("POST", "/v1/asks/{id}/answer", locals())

    @Method
    def decline(
        self,
        id: Annotated[str, "Such as ask-12."],
        *,
        body: str | None = None,
        origin: Annotated[Literal["infra", "model", "code", "policy"] | None, "If you failed."] = None,
        key: str | None = None,
    ) -> Flow[shapes.AskView]:
        """End an ask that was put to you, without an answer."""
        return self._call("POST", "/v1/asks/{id}/decline", locals())

    @Method
    def withdraw(
        self, id: Annotated[str, "Such as ask-12."], *, body: str | None = None, key: str | None = None
    ) -> Flow[shapes.AskView]:
        """End an ask that you made. To correct a decision, withdraw it and ask again."""
        return self._call("POST", "/v1/asks/{id}/withdraw", locals())

    @Method
    def reassign(
        self,
        id: Annotated[str, "Such as ask-12."],
        to: str,
        *,
        body: str | None = None,
        key: str | None = None,
    ) -> Flow[shapes.AskView]:
        """Pass an ask that was put to you on to another seat, or to `human`."""
        return self._call("POST", "/v1/asks/{id}/reassign", locals())

    @Method
    def take_back(
        self, id: Annotated[str, "Such as ask-12."], *, body: str | None = None, key: str | None = None
    ) -> Flow[shapes.AskView]:
        """Take back your answer. It stays on record, marked, and the question is put again as a new ask."""
        return self._call("POST", "/v1/asks/{id}/take-back", locals())

    @Method
    def inform(
        self,
        id: Annotated[str, "Such as ask-12."],
        *,
        wait: Annotated[float | None, "Seconds to wait, capped at 60."] = None,
        text: str | None = None,
        key: str | None = None,
    ) -> Flow[shapes.AskView]:
        """Post the outcome, with your `text`, where you promised to. With `wait`, wait for the read-back."""
        return self._call("POST", "/v1/asks/{id}/inform", locals())

    @Method
    def history(self, id: Annotated[str, "Such as ask-12."]) -> Flow[shapes.History]:
        """Read an ask's entries in the event log, oldest first."""
        return self._call("GET", "/v1/asks/{id}/events", locals())

    @Method
    def draft(
        self,
        *,
        messages: list[shapes.Said] | None = None,
        thread: Annotated[shapes.Thread | None, "A chat thread that you may read, instead."] = None,
        item: Annotated[str | None, "A GitHub issue (#42), for its comments, instead."] = None,
        key: str | None = None,
    ) -> Flow[shapes.Sketch]:
        """Draft a decision from a discussion. Nothing is filed: check the draft, then `ask` with it."""
        return self._call("POST", "/v1/drafts", locals())

    @Method
    def read_inbox(
        self,
        *,
        wait: Annotated[float | None, "Seconds to wait, capped at 60."] = None,
        after: Annotated[str | None, "Leave out this wake and earlier ones."] = None,
        limit: Annotated[int | None, "Capped at 200."] = None,
    ) -> Flow[shapes.Inbox]:
        """Read your unacknowledged wakes, oldest first. With `wait`, the reply comes as soon as there is one."""
        return self._call("GET", "/v1/inbox", locals())

    @Method
    def acknowledge(
        self,
        ids: Annotated[list[str], "Wakes' ids. An ask's id stands for the wake of its ending."],
        *,
        key: str | None = None,
    ) -> Flow[shapes.Acknowledged]:
        """Mark wakes as handled, and get those that remain. Repeating it is harmless."""
        return self._call("POST", "/v1/inbox/ack", locals())

    @Method
    def finish_turn(
        self,
        *,
        item: Annotated[str | None, "The item that this turn was on."] = None,
        changed: Annotated[list[str] | None, "Files changed."] = None,
        summary: str | None = None,
        unless_finished: Annotated[
            bool | None, "For hooks: the agent may have finished this turn itself."
        ] = None,
        key: str | None = None,
    ) -> Flow[shapes.Finished]:
        """End your turn. Refused while you owe a channel an outcome; otherwise hands over any unread wakes."""
        return self._call("POST", "/v1/turn/finish", locals())

    @Method
    def list_escalations(
        self, *, limit: Annotated[int | None, "Capped at 200."] = None, cursor: str | None = None
    ) -> Flow[shapes.Queue]:
        """List the open escalations, oldest first, and the paths that have lacked an owner most often."""
        return self._call("GET", "/v1/escalations", locals())

    @Method
    def route(
        self, path: str, *, from_: Annotated[str | None, "The seat to route from. Default: yours."] = None
    ) -> Flow[shapes.Route]:
        """Find the seat that answers for a path, and the chain that leads to it."""
        return self._call("GET", "/v1/route", locals())

    @Method
    def read_channel(
        self,
        surface: str,
        channel: str,
        *,
        thread: str | None = None,
        limit: Annotated[int | None, "Capped at 200."] = None,
        cursor: str | None = None,
    ) -> Flow[shapes.MessagePage]:
        """Read the latest messages in a channel or a thread, oldest first."""
        return self._call("GET", "/v1/channels/{surface}/{channel}/messages", locals())

    @Method
    def post_message(
        self, surface: str, channel: str, text: str, *, thread: str | None = None, key: str | None = None
    ) -> Flow[shapes.ChatMessage]:
        """Post in a channel or a thread. A post that holds an owed outcome line keeps that promise."""
        return self._call("POST", "/v1/channels/{surface}/{channel}/messages", locals())

    @Method
    def hand_off(
        self,
        to: str,
        body: Annotated[str, "The work."],
        *,
        item: Annotated[str | None, "item-7 or #42. Default: a new item."] = None,
        team: str | None = None,
        key: str | None = None,
    ) -> Flow[shapes.HandoffView]:
        """Give work to a seat, which accepts or rejects it and later closes it with one verdict."""
        return self._call("POST", "/v1/handoffs", locals())

    @Method
    def list_handoffs(
        self,
        *,
        item: str | None = None,
        seat: str | None = None,
        sender: str | None = None,
        status: Literal["offered", "accepted", "rejected", "withdrawn", "closed"] | None = None,
        limit: Annotated[int | None, "Capped at 200."] = None,
        cursor: str | None = None,
    ) -> Flow[shapes.HandoffPage]:
        """List handoffs, newest first."""
        return self._call("GET", "/v1/handoffs", locals())

    @Method
    def get_handoff(
        self,
        id: Annotated[str, "Such as handoff-3."],
        *,
        wait: Annotated[float | None, "Seconds to wait, capped at 60."] = None,
    ) -> Flow[shapes.HandoffView]:
        """Read a handoff; inside its area, with its delegations. With `wait`, the reply comes when it ends."""
        return self._call("GET", "/v1/handoffs/{id}", locals())

    @Method
    def accept_handoff(
        self, id: Annotated[str, "Such as handoff-3."], *, body: str | None = None, key: str | None = None
    ) -> Flow[shapes.HandoffView]:
        """Take on work that was handed to you."""
        return self._call("POST", "/v1/handoffs/{id}/accept", locals())

    @Method
    def reject_handoff(
        self, id: Annotated[str, "Such as handoff-3."], *, body: str | None = None, key: str | None = None
    ) -> Flow[shapes.HandoffView]:
        """Turn down work that was handed to you."""
        return self._call("POST", "/v1/handoffs/{id}/reject", locals())

    @Method
    def withdraw_handoff(
        self, id: Annotated[str, "Such as handoff-3."], *, body: str | None = None, key: str | None = None
    ) -> Flow[shapes.HandoffView]:
        """Call off work that you handed over."""
        return self._call("POST", "/v1/handoffs/{id}/withdraw", locals())

    @Method
    def close_handoff(
        self,
        id: Annotated[str, "Such as handoff-3."],
        verdict: Literal["approved", "changes_requested", "blocked"],
        body: Annotated[str, "The summary, which everyone may read."],
        *,
        origin: Annotated[Literal["infra", "model", "code", "policy"] | None, "For `blocked`."] = None,
        cites: Annotated[list[str] | None, "The failed delegations that you do without."] = None,
        key: str | None = None,
    ) -> Flow[shapes.HandoffView]:
        """Finish a handoff with its one verdict, which goes to its sender and on the item."""
        return self._call("POST", "/v1/handoffs/{id}/close", locals())

    @Method
    def handoff_history(self, id: Annotated[str, "Such as handoff-3."]) -> Flow[shapes.History]:
        """Read a handoff's entries in the event log, oldest first."""
        return self._call("GET", "/v1/handoffs/{id}/events", locals())

    @Method
    def delegate(
        self,
        id: Annotated[str, "The handoff, such as handoff-3."],
        to: str,
        body: Annotated[str, "Their share of the work."],
        *,
        budget: int | None = None,
        replaces: Annotated[str | None, "A failed delegation that this redistributes."] = None,
        key: str | None = None,
    ) -> Flow[shapes.DelegationView]:
        """As an area's lead, give a member a share of a handoff. Nobody outside the area sees it."""
        return self._call("POST", "/v1/handoffs/{id}/delegations", locals())

    @Method
    def report_delegation(
        self,
        id: Annotated[str, "Such as delegation-3."],
        *,
        spend: Annotated[int | None, "Micro-units spent since the last report."] = None,
        key: str | None = None,
    ) -> Flow[shapes.DelegationView]:
        """Show that a delegation is going on, and add what it has spent. An overrun fails it."""
        return self._call("POST", "/v1/delegations/{id}/report", locals())

    @Method
    def end_delegation(
        self,
        id: Annotated[str, "Such as delegation-3."],
        status: Literal["completed", "failed", "dispensed"],
        *,
        spend: Annotated[int | None, "Micro-units spent since the last report."] = None,
        verdict: Annotated[
            Literal["approved", "changes_requested", "blocked"] | None, "For `completed`."
        ] = None,
        origin: Annotated[Literal["infra", "model", "code", "policy"] | None, "For `failed`."] = None,
        body: Annotated[str | None, "What you found. For `dispensed`, the reason."] = None,
        key: str | None = None,
    ) -> Flow[shapes.DelegationView]:
        """End a delegation: completed, failed or dispensed."""
        return self._call("POST", "/v1/delegations/{id}/end", locals())

    @Method
    def get_team(
        self, *, item: str | None = None, handoff: str | None = None, channel: str | None = None
    ) -> Flow[shapes.TeamView]:
        """Show the review team that applies to an item, a handoff or a channel."""
        return self._call("GET", "/v1/team", locals())

    @Method
    def bind_team(
        self,
        team: Annotated[str, "A team's name, or `off`."],
        *,
        item: str | None = None,
        handoff: str | None = None,
        channel: str | None = None,
        key: str | None = None,
    ) -> Flow[shapes.TeamView]:
        """Bind a review team to an item, a handoff or a channel, or take the binding off."""
        return self._call("POST", "/v1/team", locals())

    @Method
    def override_member(
        self,
        member: Annotated[str, "A member's name or seat."],
        *,
        item: str | None = None,
        handoff: str | None = None,
        channel: str | None = None,
        model: str | None = None,
        mode: str | None = None,
        thinking_level: Literal["off", "minimal", "low", "medium", "high", "xhigh"] | None = None,
        key: str | None = None,
    ) -> Flow[shapes.TeamView]:
        """Override a member's model, mode or thinking level. The team is drifted until it is synced."""
        return self._call("POST", "/v1/team/override", locals())

    @Method
    def sync_team(
        self,
        *,
        item: str | None = None,
        handoff: str | None = None,
        channel: str | None = None,
        key: str | None = None,
    ) -> Flow[shapes.TeamView]:
        """Drop a team's overrides, so that it is as the chart defines it."""
        return self._call("POST", "/v1/team/sync", locals())

    @Method
    def request_review(
        self,
        item: Annotated[str, "item-7, #42 or an issue's URL."],
        *,
        body: Annotated[str | None, "What was done, and how to check it."] = None,
        key: str | None = None,
    ) -> Flow[shapes.RoundView]:
        """Have your team's reviewers look at your work on an item. They advise."""
        return self._call("POST", "/v1/reviews", locals())

    @Method
    def get_review(
        self,
        id: Annotated[str, "Such as review-3."],
        *,
        wait: Annotated[float | None, "Seconds to wait, capped at 60."] = None,
    ) -> Flow[shapes.RoundView]:
        """Read a round of review. With `wait`, the reply comes as soon as it has a result."""
        return self._call("GET", "/v1/reviews/{id}", locals())

    @Method
    def claim_done(
        self,
        item: Annotated[str, "item-7, #42 or an issue's URL."],
        *,
        body: Annotated[str | None, "What was done, and how to check it."] = None,
        key: str | None = None,
    ) -> Flow[shapes.Claim]:
        """Say that an item is done, which closes it. Its team may have to pass that first."""
        return self._call("POST", "/v1/done", locals())

    @Method
    def start_run(
        self,
        seat: str,
        item: Annotated[str, "item-7, #42 or an issue's URL."],
        *,
        cooperative: Annotated[bool | None, "Allow read-only on a runtime that cannot enforce it."] = None,
        pull_requests: Annotated[bool | None, "Have it push, and open a pull request."] = None,
        task: str | None = None,
        grant: Literal["ro", "rw"] | None = None,
        key: str | None = None,
    ) -> Flow[shapes.Step]:
        """Admit one run of a seat on an item. Its caller starts the program."""
        return self._call("POST", "/v1/runs", locals())

    @Method
    def list_runs(
        self, *, ended: Annotated[bool | None, "Also those among the latest 100 that have ended."] = None
    ) -> Flow[shapes.Runs]:
        """List live runs, oldest first."""
        return self._call("GET", "/v1/runs", locals())

    @Method
    def next_run(
        self,
        *,
        cooperative: Annotated[bool | None, "Allow read-only on a runtime that cannot enforce it."] = None,
        pull_requests: Annotated[bool | None, "Have it push, and open a pull request."] = None,
        key: str | None = None,
    ) -> Flow[shapes.Step]:
        """Admit a run of your own seat, on the oldest piece of work in its inbox that may start."""
        return self._call("POST", "/v1/runs/next", locals())

    @Method
    def await_work(
        self, *, wait: Annotated[float | None, "Seconds to wait, capped at 60."] = None
    ) -> Flow[shapes.Ready]:
        """Say whether `next_run` has anything to start. With `wait`, the reply comes as soon as it has."""
        return self._call("GET", "/v1/runs/next", locals())

    @Method
    def renew_run(
        self, id: Annotated[str, "Such as run-3."], *, key: str | None = None
    ) -> Flow[shapes.RunView]:
        """Renew a run's lease."""
        return self._call("POST", "/v1/runs/{id}/renew", locals())

    @Method
    def end_turn(
        self,
        id: Annotated[str, "Such as run-3."],
        outcome: Literal["exited", "crashed", "stopped"],
        *,
        origin: Literal["infra", "model", "code", "policy"] | None = None,
        words: str | None = None,
        changed: list[str] | None = None,
        strayed: list[str] | None = None,
        spend: int | None = None,
        key: str | None = None,
    ) -> Flow[shapes.Step]:
        """Report how a run's program ended, and get its next turn if it has one."""
        return self._call("POST", "/v1/runs/{id}/turn", locals())

    @Method
    def stop_run(
        self, id: Annotated[str, "Such as run-3."], *, key: str | None = None
    ) -> Flow[shapes.RunView]:
        """End a run. Its token stops working at once, and its worker then ends the program."""
        return self._call("POST", "/v1/runs/{id}/stop", locals())

    @Method
    def check_fence(
        self, paths: list[str], *, seat: str | None = None, key: str | None = None
    ) -> Flow[shapes.Fence]:
        """Say which of these paths a seat may not edit. An empty scope fences nothing."""
        return self._call("POST", "/v1/fence", locals())

    @Method
    def get_phase(self) -> Flow[shapes.PhaseView]:
        """Show the project's phase, and the duties that may run in it."""
        return self._call("GET", "/v1/phase", locals())

    @Method
    def advance_phase(
        self, *, to: Annotated[str | None, "Default: the next."] = None, key: str | None = None
    ) -> Flow[shapes.PhaseView]:
        """As a maintainer, move the project to its next phase, or to any other."""
        return self._call("POST", "/v1/phase", locals())

    @Method
    def estimate_item(
        self, item: Annotated[str, "item-7, #42 or an issue's URL."], points: float, *, key: str | None = None
    ) -> Flow[shapes.ItemView]:
        """Say how many points an item is, which decides the seats that may run on it."""
        return self._call("POST", "/v1/estimates", locals())

    @Method
    def create_item(
        self, title: str, *, body: str | None = None, points: float | None = None, key: str | None = None
    ) -> Flow[shapes.ItemView]:
        """Open an item to work on: an issue, if the chart has GitHub."""
        return self._call("POST", "/v1/items", locals())

    @Method
    def get_item(self, id: str) -> Flow[shapes.ItemView]:
        """Read an item, and what blocks it."""
        return self._call("GET", "/v1/items/{id}", locals())

    @Method
    def list_notes(
        self,
        *,
        q: Annotated[str | None, "Words that must all occur."] = None,
        item: str | None = None,
        limit: Annotated[int | None, "Capped at 200."] = None,
        cursor: str | None = None,
    ) -> Flow[shapes.NotePage]:
        """List or search the decisions and findings that answers have left, newest ask first."""
        return self._call("GET", "/v1/notes", locals())

    @Method
    def brief(
        self,
        *,
        item: Annotated[str | None, "What you will work on: item-7, #42 or an issue's URL."] = None,
        budget: Annotated[int | None, "Characters for notes. Default 6000."] = None,
    ) -> Flow[shapes.Brief]:
        """Read your seat, what has been decided on an item and in your scope, and what is expected of you."""
        return self._call("GET", "/v1/brief", locals())

    @Method
    def my_work(self) -> Flow[shapes.Work]:
        """List what is asked of you, what you wait for and owe, and your handoffs and delegations."""
        return self._call("GET", "/v1/work", locals())

    @Method
    def standup(
        self,
        *,
        since: Annotated[str | None, "How far back, such as 8h or 3d. Default 1d."] = None,
        unit: Annotated[str | None, "Only this unit, and those inside it."] = None,
        seat: str | None = None,
        limit: Annotated[int | None, "Capped at 200."] = None,
        cursor: str | None = None,
    ) -> Flow[shapes.Standup]:
        """Show what each seat has done, has next and is blocked on."""
        return self._call("GET", "/v1/standup", locals())

    @Method
    def threads(
        self,
        *,
        status: Literal["open", "answered", "declined", "withdrawn"] | None = None,
        asked_of: str | None = None,
        asked_by: str | None = None,
        item: str | None = None,
        limit: Annotated[int | None, "Capped at 200."] = None,
        cursor: str | None = None,
    ) -> Flow[shapes.Threads]:
        """Show the latest asks and their answers, item by item."""
        return self._call("GET", "/v1/threads", locals())

    @Method
    def roster(
        self, *, limit: Annotated[int | None, "Capped at 200."] = None, cursor: str | None = None
    ) -> Flow[shapes.Roster]:
        """List the seats by unit, with their live runs and the room for more."""
        return self._call("GET", "/v1/roster", locals())

    @Method
    def status(self) -> Flow[shapes.Status]:
        """Count what is open, owed, running and stuck."""
        return self._call("GET", "/v1/status", locals())

    @Method
    def stats(
        self,
        *,
        since: Annotated[str | None, "Asks made this recently, such as 7d. Default 30d."] = None,
        cursor: str | None = None,
    ) -> Flow[shapes.Stats]:
        """Show the time to answer, how often the recommendation is taken, and who kept the promises."""
        return self._call("GET", "/v1/stats", locals())

    @Method
    def decision_log(
        self,
        *,
        q: Annotated[str | None, "Words that must all occur."] = None,
        item: str | None = None,
        limit: Annotated[int | None, "Capped at 200."] = None,
        cursor: str | None = None,
    ) -> Flow[shapes.DecisionLog]:
        """List or search decisions and findings in full, newest ask first."""
        return self._call("GET", "/v1/decisions", locals())

    @Method
    def list_deliveries(
        self, *, limit: Annotated[int | None, "Capped at 200."] = None, cursor: str | None = None
    ) -> Flow[shapes.Deliveries]:
        """List the deliveries that are stuck or were given up, newest first. For maintainers."""
        return self._call("GET", "/v1/deliveries", locals())

    @Method
    def retry_delivery(
        self, id: Annotated[str, "Such as delivery-3."], *, key: str | None = None
    ) -> Flow[shapes.Delivery]:
        """Try a stuck delivery now. If an earlier try may have landed, that is looked for first."""
        return self._call("POST", "/v1/deliveries/{id}/retry", locals())

    @Method
    def me(self) -> Flow[shapes.Me]:
        """Read the seat that your token belongs to."""
        return self._call("GET", "/v1/me", locals())
