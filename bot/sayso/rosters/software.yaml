# A product team. Set each scope to your own folders, then in the checkout: sayso work --seat backend

remind_every: 1d

shortcuts:
  test: make test

seats:
  - {handle: cto, kind: human}

units:
  - name: Engineering
    lead: cto
    channel: engineering
    seats:
      - &builder
        handle: backend
        summary: Services and the data layer
        scope: ["services/**"]
        duty: implementer
        grant: rw
        wip: 2
        runtime: claude-code
        shortcuts: [test]
        bots: {slack: shared, mattermost: shared}
      - {<<: *builder, handle: frontend, summary: The web application, scope: ["web/**"]}
      - {<<: *builder, handle: sre, summary: Deployment and CI, scope: ["deploy/**", ".github/**"], wip: 1}
      - handle: reviewer
        summary: Reviews finished work
        duty: reviewer
        runtime: codex             # Another vendor's model has other blind spots.
        bots: {slack: shared, mattermost: shared}

teams:
  active: reviewed                 # No item is done until reviewer has passed it.
  definitions:
    reviewed:
      main: {seat: backend}
      companion: {seat: reviewer}
      review: gated
      review_gates: {triggers: [goal_complete]}
