# A research group. A maintainer moves it through its phases with: sayso phase advance

remind_every: 1d

phases:
  - {name: reading, allow: [researcher, reviewer]}
  - {name: experiments, allow: [researcher, implementer, reviewer]}
  - {name: writing, allow: [implementer, designer, reviewer]}

seats:
  - {handle: investigator, kind: human}

units:
  - name: Lab
    lead: investigator
    channel: lab
    seats:
      - &agent
        handle: scout
        summary: Reads the literature and keeps the notes
        scope: ["notes/**"]
        duty: researcher
        grant: rw
        wip: 2
        runtime: claude-code
        bots: {slack: shared, mattermost: shared}
      - {<<: *agent, handle: analyst, summary: Runs experiments, scope: ["experiments/**"], duty: implementer}
      - {<<: *agent, handle: author, summary: Writes the paper, scope: ["paper/**"], duty: designer}
      - {<<: *agent, handle: referee, summary: Checks claims, scope: [], duty: reviewer, grant: ro, runtime: codex}
