# A seat for each step from plan to review, with no scopes to fill in. Each runs with: sayso work --seat SEAT

remind_every: 1d

seats:
  - {handle: cto, kind: human}

units:
  - name: Delivery
    lead: cto
    channel: delivery
    seats:
      - &agent
        handle: planner
        summary: Splits work into items, estimates each, and hands it on
        duty: planner
        wip: 1
        runtime: claude-code
        bots: {slack: shared, mattermost: shared}
      - {<<: *agent, handle: builder, summary: Builds any item, scope: ["**"], duty: implementer, grant: rw, wip: 2}
      - {<<: *agent, handle: junior, summary: Builds small items, duty: implementer, grant: rw, max_points: 3, model: haiku}
      - {<<: *agent, handle: reviewer, summary: Reviews for correctness, duty: reviewer, runtime: codex}
      - handle: security
        summary: Reviews for security
        prompt: Look at what untrusted input can reach, and at what secrets could leak.
        duty: reviewer
        runtime: codex
        bots: {slack: shared, mattermost: shared}

teams:
  active: reviewed
  definitions:
    reviewed:
      members: {builder: {role: main}, junior: {}, reviewer: {role: reviewer}, security: {role: reviewer}}
      review: gated
      review_gates: {triggers: [goal_complete]}
