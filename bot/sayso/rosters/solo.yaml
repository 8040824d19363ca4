# One person and one agent, which may write anywhere. In its checkout: sayso work --seat builder

remind_every: 1d

seats:
  - {handle: cto, kind: human}

units:
  - name: Project
    lead: cto
    channel: project
    seats:
      - handle: builder
        summary: Builds whatever the project needs
        scope: ["**"]
        grant: rw
        wip: 1
        runtime: claude-code       # or codex
        bots: {slack: shared, mattermost: shared}
