# These threads are written and labelled by a model.

- name: cdn-incident-timeline
  surface: slack
  messages:
    - author: ops
      text: |
        Timeline for yesterday (UTC)
        • 09:12 config pushed to the CDN
        • 09:15 5xx rate &gt; 20%
        • 09:21 paged
        • 09:34 config reverted
        • 09:40 recovered
    - author: cto
      text: Why six minutes to page?
    - author: ops
      text: The alert has a five minute window. Already shortened.
  options: []
  recommended: null

- name: next-integration-poll
  surface: github
  messages:
    - author: pm
      text: |
        We have capacity for exactly one new integration next quarter. Tick the one we should build:

        - [ ] Salesforce
        - [ ] HubSpot
        - [ ] Zendesk
        - [ ] Notion
        - [ ] Airtable
    - author: support
      text: HubSpot. It is requested more than the rest combined.
    - author: marketing
      text: HubSpot for me too.
  options: [Salesforce, HubSpot, Zendesk, Notion, Airtable]
  recommended: HubSpot

- name: bug-bash-findings
  surface: github
  messages:
    - author: qa
      text: |
        Found during the bug bash:

        1. Tooltip is clipped inside modals
        2. Sorting by date ignores the year
        3. Pasting an emoji or a tab into search returns a 500
        4. Logout leaves the socket open
    - author: frontend
      text: 1 and 2 are mine.
    - author: backend
      text: Fixed 3, looking at 4.
  options: []
  recommended: null

- name: missed-payouts-postmortem
  surface: github
  messages:
    - author: backend
      text: |
        ### What happened

        1. The payout job started twice after a node restart.
        2. Both copies waited on the same lock.
        3. Both timed out, and neither raised an alert.

        ### Impact

        - 48 payouts were a day late
        - No money was lost or duplicated
    - author: support
      text: All 48 merchants have been contacted.
  options: []
  recommended: null

- name: export-file-format
  surface: github
  messages:
    - author: data
      text: |
        Should the nightly export be written as CSV, Parquet, or Avro? The consumer says they can read anything.
    - author: backend
      text: I suggest Parquet. It keeps the types and is about a fifth of the size.
  options: [CSV, Parquet, Avro]
  recommended: Parquet

- name: noisy-tenant
  surface: mattermost
  messages:
    - author: ops
      text: |
        One tenant is producing 60% of API traffic and everyone else is feeling it. We could:
        1. Throttle them to the documented limit
        2. Give them a dedicated shard
    - author: backend
      text: |
        third option: build the bulk endpoint they asked for. They're only polling because it doesn't exist.
    - author: pm
      text: I like the third option best
    - author: ops
      text: Same, if it can land this week.
  options: [Throttle, dedicated shard, bulk endpoint]
  recommended: bulk endpoint

- name: repo-layout-restated
  surface: mattermost
  messages:
    - author: frontend
      text: Monorepo or separate repos for the three new services?
    - author: backend
      text: Shared types are so much easier in one place.
    - author: ops
      text: And CI is so much easier when they're apart.
    - author: cto
      text: |
        So it comes down to keeping everything together or splitting it up. I don't have a view yet, let's talk on Wednesday.
  options: [Monorepo, separate repos]
  recommended: null

- name: offsite-city
  surface: slack
  messages:
    - author: pm
      text: |
        Need to book the spring offsite this week. Shortlist:
        1. Lisbon
        2. Ljubljana
        3. Edinburgh
        4. Valencia
    - author: designer
      text: 'any of these is fine by me :sunny:'
    - author: ops
      text: I'll pull flight prices tomorrow
  options: [Lisbon, Ljubljana, Edinburgh, Valencia]
  recommended: null

- name: orders-table-growth
  surface: github
  messages:
    - author: backend
      text: |
        The `orders` table passed 900M rows and vacuum no longer finishes overnight. How do we want to deal with it?

        1. Partition by month
        2. Archive old rows to object storage
        3. Move to a bigger instance

        I recommend 1. It is the only one that still works in two years.
    - author: data
      text: Agreed. The reporting queries all filter on `created_at` already.
  options: [Partition, Archive, bigger instance]
  recommended: Partition

- name: tablet-layout-bugs
  surface: slack
  messages:
    - author: support
      text: |
        a few things customers hit on tablets this week
        - keyboard covers the reply box
        - attachments open blank
        - rotating loses the draft
    - author: frontend
      text: thanks, filed all three
  options: []
  recommended: null

- name: monday-chat-then-flags
  surface: slack
  messages:
    - author: frontend
      text: morning! good weekend or too short?
    - author: backend
      text: both lol. rain or shine the dog wants her 10k
    - author: frontend
      text: ha. ok actual question, for feature flags do we use Unleash or LaunchDarkly?
    - author: backend
      text: haven't tried them, give me a day or two to read up
  options: [Unleash, LaunchDarkly]
  recommended: null

- name: launch-announcement-timing
  surface: mattermost
  messages:
    - author: marketing
      text: |
        Two plans for the launch, @pm @cto

        Option A - Big reveal at the conference keynote
        Option B - Quiet beta now, press in January

        A gets more attention, but if the demo slips we have nothing to show.
    - author: pm
      text: Option B. I don't trust the date.
    - author: cto
      text: Agree with B
  options: [Big reveal, Quiet beta]
  recommended: Quiet beta

- name: mobile-app-stack
  surface: github
  messages:
    - author: frontend
      text: |
        Which stack do we use for the mobile app?

        1. React Native
           - Pro: shares code with the web app
           - Pro: we can staff it today
           - Con: upgrades hurt
        2. Flutter
           - Pro: consistent rendering
           - Con: nobody here knows Dart
        3. Swift and Kotlin
           - Pro: best platform feel
           - Con: two codebases
    - author: cto
      text: With a team of three it has to be React Native.
  options: [React Native, Flutter, Swift]
  recommended: React Native

- name: webinar-low-signups
  surface: slack
  messages:
    - author: marketing
      text: |
        only 14 signups for thursday's webinar :grimacing: we could postpone it two weeks
    - author: pm
      text: or we could turn it into a customer roundtable, 14 is a great size for that
    - author: marketing
      text: oh I love that. roundtable it is
  options: [postpone, roundtable]
  recommended: roundtable

- name: planning-agenda
  surface: mattermost
  messages:
    - author: pm
      text: |
        Agenda for tomorrow's planning:
        1. Last sprint's numbers
        2. Support escalations
        3. Roadmap update
        4. Any other business
    - author: qa
      text: I'll be five or ten minutes late.
  options: []
  recommended: null

- name: oversized-fixtures
  surface: github
  messages:
    - author: qa
      text: |
        Cloning takes nine minutes because of the video fixtures. One way out is to move them to Git LFS.
    - author: backend
      text: Or we could generate them at test time with ffmpeg.
    - author: ops
      text: Alternatively, download them from a bucket on first run.
    - author: qa
      text: I'll time each and report back.
  options: [LFS, generate, bucket]
  recommended: null

- name: job-queue-backend
  surface: slack
  messages:
    - author: backend
      text: For the email jobs, RabbitMQ or SQS?
    - author: ops
      text: What about Postgres? It's 2k jobs a day and we already back it up.
    - author: backend
      text: huh, fair. Postgres it is
    - author: cto
      text: ':+1:'
  options: [RabbitMQ, SQS, Postgres]
  recommended: Postgres

- name: key-rotation-runbook
  surface: mattermost
  messages:
    - author: security
      text: |
        For the record, the signing key rotation goes like this, in order:
        a) generate the new key in the vault
        b) publish it alongside the old one
        c) wait 24 hours
        d) retire the old key
    - author: ops
      text: Saved to the wiki, thanks.
  options: []
  recommended: null

- name: warehouse-sync-method
  surface: slack
  messages:
    - author: data
      text: |
        I have reviewed the warehouse sync failures and need a decision before continuing.

        *Option A – Change data capture*
        Near real time. Requires a replication slot on the primary.

        *Option B – Hourly incremental pulls*
        Simple, but misses hard deletes.

        *Option C – Nightly full snapshot*
        Always correct, up to 24 hours stale.

        I recommend Option C, because no dashboard is read more than once a day.
  options: [Change data capture, incremental pulls, full snapshot]
  recommended: full snapshot

- name: expired-staging-cert
  surface: mattermost
  messages:
    - author: ops
      text: |
        staging cert expires tomorrow. options: 1) renew by hand again 2) set up cert-manager 3) put it behind the load balancer's cert
    - author: security
      text: 2 please. this is the third time
  options: [by hand, cert-manager, load balancer]
  recommended: cert-manager

- name: docs-generator
  surface: slack
  messages:
    - author: frontend
      text: |
        Which generator for the new docs site?
        • Docusaurus
        • MkDocs
        • Starlight
    - author: backend
      text: MkDocs gets my vote, no node toolchain
    - author: ops
      text: same
  options: [Docusaurus, MkDocs, Starlight]
  recommended: MkDocs

- name: survey-question-quoted
  surface: slack
  messages:
    - author: marketing
      text: |
        FYI the survey went out this morning to 4,000 people, with this as the opener:
        &gt; How did you hear about us?
        &gt; a) A friend or colleague
        &gt; b) Search
        &gt; c) A podcast
        Results next week.
    - author: data
      text: 310 responses already
  options: []
  recommended: null

- name: deleted-user-comments
  surface: github
  messages:
    - author: backend
      text: |
        What happens to comments when their author deletes the account? Do we (a) anonymise them or (b) remove them entirely?
    - author: security
      text: Legal says both are acceptable.
  options: [anonymise, remove]
  recommended: null

- name: dark-mode-default
  surface: mattermost
  messages:
    - author: designer
      text: |
        From the research report:

        > Participants used the app either in bed or on the train, and several called the screen "blinding".

        So for new installs: default to dark or match the system setting?
    - author: frontend
      text: Match the system. People already told their phone what they want.
    - author: pm
      text: Agree
  options: [[dark], [match the system, system setting]]
  recommended: match the system

- name: public-api-style
  surface: github
  messages:
    - author: backend
      text: 'We need to settle this before the partner beta: REST vs GraphQL.'
    - author: frontend
      text: |
        I like GraphQL internally, but partners will want to use curl. I'd go with REST.
    - author: cto
      text: REST.
  options: [REST, GraphQL]
  recommended: REST

- name: flaky-checkout-test
  surface: mattermost
  messages:
    - author: qa
      text: |
        the checkout e2e failed 11 of the last 40 runs. what do we do
        1) quarantine it
        2) add retries
        3) rewrite it against the fake payment server
    - author: frontend
      text: 3, anything else just hides it
    - author: backend
      text: +1 for 3
  options: [[quarantine], [retries], [rewrite, fake payment server]]
  recommended: rewrite

- name: lockfile-conflict
  surface: github
  messages:
    - author: frontend
      text: |
        CI fails after the bump:

        ```text
        npm ERR! ERESOLVE unable to resolve dependency tree
        npm ERR! Fix the upstream dependency conflict, or retry
        npm ERR! this command with --force or --legacy-peer-deps
        - charts@4.2.0
        - react@19.0.0
        ```

        Possible ways out:

        - Pin React at 18
        - Replace the charts package
        - Vendor a patched copy

        No preference from me. @cto?
  options: [Pin React, Replace the charts, Vendor]
  recommended: null

- name: search-latency-regression
  surface: slack
  messages:
    - author: ops
      text: p95 on search went from 180ms to 1.4s after the 14:05 deploy
    - author: backend
      text: |
        It's my query change. Should we roll back or patch forward? The patch is maybe 40 minutes out.
    - author: cto
      text: Roll back. Take your time on the fix.
    - author: ops
      text: on it
  options: [roll back, patch forward]
  recommended: roll back

- name: team-lunch-order
  surface: mattermost
  messages:
    - author: ops
      text: ordering in ten minutes. thai or pizza?
  options: [thai, pizza]
  recommended: null

- name: winter-party-venue
  surface: mattermost
  messages:
    - author: ops
      text: |
        Which venue for the winter party? All are free on the 12th.

        | Venue | Capacity | Per head |
        |:--|--:|--:|
        | Boathouse | 80 | 55 |
        | Old Brewery | 120 | 48 |
        | Planetarium | 70 | 72 |
    - author: qa
      text: Are they all step-free?
    - author: ops
      text: Yes, I checked.
  options: [Boathouse, Old Brewery, Planetarium]
  recommended: null

- name: price-rise-existing-customers
  surface: mattermost
  messages:
    - author: pm
      text: |
        The new prices go live in March. Should we grandfather existing customers or move everyone at renewal?
    - author: support
      text: I can see it both ways. I'll count how many are on the old plan.
    - author: data
      text: About 3,100 accounts.
  options: [[grandfather], [move everyone, at renewal]]
  recommended: null

- name: free-tier-abuse
  surface: slack
  messages:
    - author: security
      text: |
        Miners are using the free tier for compute, about $300 a day. Options:
        *1. Require a credit card* for free accounts
        *2. Phone verification* at signup
        *3. Cap CPU minutes* at 100 a month
    - author: marketing
      text: 1 would kill signups, hard no from me
    - author: data
      text: Real free users peak at 40 minutes a month, for what it's worth
    - author: backend
      text: how fast can they make new accounts?
    - author: security
      text: Slowly, we have a captcha &amp; an IP limit.
    - author: pm
      text: Then the CPU cap seems like the obvious choice
    - author: backend
      text: yep, it's a one-line change
    - author: marketing
      text: happy with 3
    - author: cto
      text: Do 3.
    - author: security
      text: ':white_check_mark: shipping today'
  options: [credit card, Phone verification, CPU]
  recommended: CPU

- name: android-version-floor
  surface: github
  messages:
    - author: data
      text: |
        Some facts first:

        - 2.1% of active users are on Android 8
        - They produce 19% of crash reports
        - The new camera library needs Android 10
    - author: pm
      text: Thanks. So do we drop support next release or maintain a legacy build?
    - author: frontend
      text: I strongly prefer to drop support. The last version keeps working for them.
    - author: qa
      text: Same here.
  options: [drop support, legacy build]
  recommended: drop support

- name: admin-access-policy
  surface: mattermost
  messages:
    - author: security
      text: |
        The audit flagged standing admin access to production. We have to choose a remedy by month end.

        Proposal: just-in-time access with a second approver.
    - author: ops
      text: 'Counter-proposal: read-only by default, with a break-glass account.'
    - author: security
      text: The auditor would accept each of those. @cto over to you.
  options: [[just-in-time], [read-only, break-glass]]
  recommended: null

- name: intern-project
  surface: slack
  messages:
    - author: cto
      text: |
        What do we give the summer intern?
        A) CLI autocomplete
        B) Accessibility audit
    - author: data
      text: C) usage dashboard for the support team
    - author: security
      text: 'Another option: dependency cleanup'
    - author: cto
      text: All good ideas. I'll think it over.
  options: [autocomplete, Accessibility audit, usage dashboard, dependency cleanup]
  recommended: null

- name: backend-interview-format
  surface: mattermost
  messages:
    - author: backend
      text: |
        Rewriting the interview loop and I can't decide between a take-home exercise and live pairing. Candidates have complained about each.
    - author: cto
      text: What did the last three hires say?
    - author: backend
      text: Haven't asked yet, will do.
  options: [take-home, live pairing]
  recommended: null

- name: retro-day
  surface: slack
  messages:
    - author: pm
      text: Retro clashes with the all-hands now. Tuesday, Wednesday or Friday?
    - author: qa
      text: Wednesday works best for me
    - author: backend
      text: 'Wednesday :+1:'
  options: [Tuesday, Wednesday, Friday]
  recommended: Wednesday

- name: import-eta-idioms
  surface: mattermost
  messages:
    - author: pm
      text: how's the importer coming along?
    - author: backend
      text: more or less done, needs a day or two of testing
    - author: pm
      text: no rush, we'd have hit those edge cases sooner or later
    - author: backend
      text: yeah. friday, give or take
  options: []
  recommended: null

- name: customer-residency-demand
  surface: slack
  messages:
    - author: support
      text: |
        From our biggest account this morning:
        &gt; We need an answer this week or next. Our auditors want:
        &gt; 1. data stored in Canada
        &gt; 2. a named security contact
    - author: cto
      text: |
        The contact is easy. For the data, should we open a Toronto region or offer an on-prem install?
    - author: ops
      text: Toronto region, no contest. It's all Terraform already.
  options: [Toronto region, on-prem]
  recommended: Toronto region

- name: holiday-support-cover
  surface: slack
  messages:
    - author: support
      text: |
        How do we cover the last week of December?
        Option 1: skeleton crew on double pay
        Option 2: close the queue with an auto-reply
    - author: cto
      text: What was the volume last year?
    - author: support
      text: 61 tickets, 4 of them urgent
  options: [skeleton crew, close the queue]
  recommended: null

- name: trial-length-change
  surface: slack
  messages:
    - author: pm
      text: |
        Trial conversion is stuck at 4%. We can only run one experiment this month, so which?

        • *Shorter trial* — 7 days, more urgency
        • *Card up front* — fewer signups but more serious ones
        • *Reverse trial* — everything unlocked, then drop to the free plan

        Background is in <https://example.com/growth/q3|the growth doc>
    - author: data
      text: |
        All three would reach significance in about four weeks, so no constraint from my side.
  options: [Shorter trial, Card up front, Reverse trial]
  recommended: null

- name: status-page-hosting
  surface: slack
  messages:
    - author: ops
      text: |
        We need a status page. Two routes:
        • Hosted service
            ◦ pros: stays up when we're down, SMS built in
            ◦ cons: $99 a month
        • Static site on another cloud
            ◦ pros: nearly free
            ◦ cons: one more thing to maintain, no subscriptions
    - author: support
      text: Hosted please, customers keep asking to subscribe
    - author: cto
      text: $99 is fine, go hosted
  options: [Hosted, Static site]
  recommended: Hosted

- name: overcharged-customers
  surface: slack
  messages:
    - author: support
      text: |
        212 customers were billed twice on Monday. <@U03CTO9QX> we need your call on how to make it right:

        1) Refund to the original card (5-10 days to show up)
        2) Account credit, applied instantly

        Both come with an apology email.
    - author: cto
      text: Refund them. It's their money.
  options: [Refund, credit]
  recommended: Refund

- name: spec-questions-answered
  surface: github
  messages:
    - author: frontend
      text: |
        A few questions on the invite spec:

        - How long is a link valid?
        - What does an expired link show?
        - Who can revoke one?
    - author: pm
      text: Seven days, the generic error page, and any admin. It's all in section 4.
    - author: frontend
      text: Missed that section, thanks.
  options: []
  recommended: null

- name: launch-checklist
  surface: github
  messages:
    - author: pm
      text: |
        Launch checklist:

        - [x] Pricing page copy
        - [x] Support macros
        - [ ] Load test
        - [ ] Status page component
        - [ ] Press embargo lifted
    - author: qa
      text: Load test is booked for tomorrow morning.
  options: []
  recommended: null

- name: log-platform-requirements
  surface: mattermost
  messages:
    - author: ops
      text: |
        Our logging contract ends in May. What we need:
        - 30 days of retention
        - EU hosting
        - under 2k a month
        - SSO

        Two products meet all of that:
        - Grafana Loki
        - Elastic Cloud

        Which do we take?
    - author: backend
      text: Loki, we live in Grafana anyway.
    - author: security
      text: No objection to Loki.
  options: [Loki, Elastic]
  recommended: Loki

- name: release-notes-minor
  surface: github
  messages:
    - author: frontend
      text: |
        ## v3.8.0

        ### Added
        - Export to PDF or PNG
        - Keyboard shortcuts for the board view

        ### Fixed
        - Avatars no longer flicker on Safari
        - The Options menu closes on Escape
  options: []
  recommended: null

- name: sdk-licence
  surface: slack
  messages:
    - author: backend
      text: About to make the SDK repo public. MIT or Apache 2.0? <@U03CTO9QX>
    - author: cto
      text: Apache, for the patent grant.
  options: [MIT, Apache]
  recommended: Apache

- name: vendor-call-questions
  surface: mattermost
  messages:
    - author: security
      text: |
        Questions I'm sending the payroll vendor:
        1. Where is the data stored?
        2. Who are your subprocessors?
        3. When was your last penetration test?
        4. How quickly do you report a breach?
    - author: cto
      text: Good list. Send it.
  options: []
  recommended: null

- name: slow-report-page
  surface: slack
  messages:
    - author: backend
      text: |
        ok so the monthly report page times out for the big accounts, a few ways to fix it
    - author: backend
      text: 1. materialized view, refreshed hourly
    - author: backend
      text: 2. generate it async and email a link
    - author: backend
      text: 3. cap the date range at 90 days
    - author: pm
      text: 2 sounds best, they all download it anyway
  options: [materialized view, async, cap the date range]
  recommended: async

- name: export-worker-oom
  surface: slack
  messages:
    - author: ops
      text: |
        export worker died again
        ```Traceback (most recent call last):
          File "export.py", line 88, in run
            rows = list(cursor) or []
        MemoryError
        1. exit code 137
        2. restarting in 30s```
    - author: backend
      text: |
        It loads the whole result. We can stream the rows or raise the memory limit. I'd stream, otherwise we're back here in a month.
    - author: ops
      text: sgtm
  options: [stream, memory limit]
  recommended: stream

- name: candidate-offer-level
  surface: mattermost
  messages:
    - author: pm
      text: |
        Believe it or not, the debrief finished early. Everyone is a yes on the design candidate.
    - author: designer
      text: Finally! I'd more or less given up.
    - author: pm
      text: What's left is the level. Do we offer senior or lead?
    - author: cto
      text: Senior, with a review at six months.
    - author: designer
      text: That's what I'd do too.
  options: [senior, lead]
  recommended: senior

- name: hack-week-theme
  surface: slack
  messages:
    - author: cto
      text: |
        Hack week theme, one winner, argue below
        1. Speed
        2. Accessibility
        3. Delete code
        4. Internal tools
        5. Offline mode
        6. Customer wishlist
    - author: qa
      text: when is it again?
    - author: cto
      text: week of the 9th
  options: [Speed, Accessibility, Delete code, Internal tools, Offline mode, Customer wishlist]
  recommended: null

- name: replica-lag-runbook
  surface: github
  messages:
    - author: ops
      text: |
        ## Runbook: replica lag alert

        1. Check `pg_stat_replication` on the primary.
        2. If lag is above 60 s, take the replica out of the pool.
        3. Look for a long-running query or a vacuum and note its pid.
        4. Return the replica to the pool once lag is below 5 s.
    - author: backend
      text: Followed this last night and it was accurate.
  options: []
  recommended: null

- name: archive-button-label
  surface: github
  messages:
    - author: designer
      text: |
        People think "Delete" is permanent, and it isn't. Should the button say "Archive" or "Hide"?
    - author: support
      text: What about "Move to trash"? That's how they describe it in tickets.
    - author: pm
      text: All plausible. I'll add it to next week's usability round.
  options: [Archive, Hide, Move to trash]
  recommended: null

- name: sms-provider-outage
  surface: slack
  messages:
    - author: support
      text: Getting reports that login codes aren't arriving
    - author: ops
      text: looking
    - author: ops
      text: SMS vendor has an incident open, no ETA
    - author: support
      text: 38 tickets now
    - author: backend
      text: Our side is healthy, messages are accepted and then never delivered.
    - author: ops
      text: |
        Do we fail over to the backup vendor or send codes by email? Each is a config flag.
    - author: security
      text: Fail over. Email would weaken the second factor.
    - author: cto
      text: agreed, fail over
    - author: ops
      text: done, codes are flowing
  options: [[fail over, backup vendor], [email]]
  recommended: fail over

- name: office-lease-ending
  surface: mattermost
  messages:
    - author: ops
      text: |
        The lease is up in June and the landlord wants an answer by the 30th.

        #### Option 1: Renew for three years
        Rent goes up 6%.

        #### Option 2: Move to coworking
        Twenty desks, monthly contract.

        #### Option 3: Go fully remote
        The savings would fund two gatherings a year.
    - author: cto
      text: Thanks. I'll take this to the board on Thursday.
  options: [Renew, coworking, fully remote]
  recommended: null

- name: installer-menu-in-code
  surface: mattermost
  messages:
    - author: qa
      text: |
        The installer finally runs to the end on the clean VM. Full output:
        ```
        Select an install type:
          1) Minimal
          2) Standard
          3) Custom
        Using 2 (from answers file)
        Done in 41s
        ```
    - author: ops
      text: Great, closing the ticket.
  options: []
  recommended: null

- name: newsletter-name
  surface: slack
  messages:
    - author: marketing
      text: |
        Name the newsletter! React to vote
        :one: The Changelog
        :two: Shipping Forecast
        :three: Field Notes
    - author: support
      text: ':two: obviously'
    - author: designer
      text: ':two:'
    - author: pm
      text: two for me too
  options: [Changelog, Shipping Forecast, Field Notes]
  recommended: Shipping Forecast

- name: analytics-consent-prose
  surface: github
  messages:
    - author: data
      text: |
        The consent banner has cut our tracked sessions roughly in half, so the funnel numbers are no longer comparable with last year. One approach would be to switch to cookieless analytics, which needs no banner but loses returning visitors. Another would be to model the missing traffic from server logs, which keeps the history but adds an error bar to everything. I have no strong preference and would like a decision from @pm.
  options: [[cookieless], [model the missing, server logs]]
  recommended: null

- name: offline-edit-conflicts
  surface: github
  messages:
    - author: frontend
      text: |
        ## Problem

        Two devices can edit the same note while offline, and we currently corrupt it on sync.

        ## Options

        ### Last write wins

        Trivial to implement. Silently loses one of the edits.

        ### CRDT

        Merges automatically. Roughly six weeks of work and a new storage format.

        ### Conflict copies

        Keep both versions and let the user sort it out.

        ## Recommendation

        Conflict copies. Nothing is lost and we can ship this sprint.
  options: [Last write wins, CRDT, Conflict copies]
  recommended: Conflict copies

- name: foosball-results
  surface: slack
  messages:
    - author: qa
      text: |
        Foosball results :soccer:
        Backend vs Design 10-7
        Support vs Ops 4-10
        Final is Backend vs Ops on Friday
    - author: designer
      text: we were robbed
  options: []
  recommended: null

- name: abandoned-date-library
  surface: github
  messages:
    - author: frontend
      text: |
        The date picker we depend on has been archived upstream and breaks under React 19. We either fork it or switch to the native input.
    - author: designer
      text: |
        The native one has become decent on every browser we support. I'm in favour of switching.
    - author: frontend
      text: Good, less code for us. Let's do that.
  options: [fork, native]
  recommended: native

- name: standup-format
  surface: mattermost
  messages:
    - author: pm
      text: |
        Standup is running 25 minutes. What should replace it?
        1️⃣ Async written updates
        2️⃣ Twice a week, same format
        3️⃣ Walk the board, hard stop at ten minutes
    - author: qa
      text: no strong feelings, anything shorter
  options: [Async, Twice a week, Walk the board]
  recommended: null

- name: conference-swag
  surface: slack
  messages:
    - author: marketing
      text: 'swag order goes in at 3, pick one: a) socks b) enamel pins c) tote bags'
    - author: frontend
      text: socks
    - author: support
      text: socks!!
    - author: designer
      text: socks, and I already have a pattern for them
  options: [socks, enamel pins, tote bags]
  recommended: socks

- name: podcast-budget
  surface: mattermost
  messages:
    - author: marketing
      text: |
        We have 8k left in the quarter and it doesn't roll over. Where should it go?
        (1) podcast sponsorship
        (2) customer case study video
        (3) search ads
    - author: pm
      text: Do we have attribution numbers for any of these?
    - author: marketing
      text: Not ones I'd trust.
  options: [podcast, case study, search ads]
  recommended: null

- name: expense-claim-howto
  surface: slack
  messages:
    - author: ops
      text: |
        Reminder on how to claim travel expenses:
        :one: Photograph the receipt
        :two: Upload it at <https://example.com/expenses|the expenses portal>
        :three: Tag it with the trip code
        Money arrives with the next payroll.
  options: []
  recommended: null

- name: json-parser-benchmark
  surface: github
  messages:
    - author: backend
      text: |
        Numbers after last week's merge, old parser vs new parser:

        | Payload | Before | After |
        |---|---|---|
        | 1 KB | 14 µs | 6 µs |
        | 1 MB | 11 ms | 4 ms |

        Peak memory is 48 MB vs 31 MB.
    - author: cto
      text: Nice result.
  options: []
  recommended: null

- name: thanks-for-the-cover
  surface: slack
  messages:
    - author: support
      text: Huge thanks to <@U024BE7LH> for covering my shift. I owe you a coffee or three
    - author: ops
      text: any time! only got one or two calls either way
    - author: cto
      text: ':clap:'
  options: []
  recommended: null

- name: agent-migration-progress
  surface: github
  messages:
    - author: data
      text: |
        Progress update on the events backfill:

        1. **January to June**: complete, row counts verified.
        2. **July to September**: running, 64% done.
        3. **October onwards**: queued.

        No action is needed. I will comment again when it finishes.
  options: []
  recommended: null

- name: heading-typeface
  surface: slack
  messages:
    - author: designer
      text: |
        I'm torn between Fraunces and Newsreader for the blog headings. Samples in <#C04DSGN11|design>
    - author: marketing
      text: Fraunces, easily. It has more character.
    - author: designer
      text: yeah I keep going back to that one
  options: [Fraunces, Newsreader]
  recommended: Fraunces

- name: late-translation-strings
  surface: slack
  messages:
    - author: pm
      text: |
        German strings won't be back until the 19th. We can (1) delay the release, (2) ship with English fallback, or (3) machine-translate them for now. Thoughts?
    - author: support
      text: I'd pick (2). Bad German gets more complaints than no German.
    - author: qa
      text: works for me
  options: [delay, English fallback, machine-translate]
  recommended: English fallback

- name: weekly-backend-status
  surface: slack
  messages:
    - author: backend
      text: |
        *This week*
        • Finished the invoice PDF rewrite
        • Moved cron jobs to the new scheduler
        • Reviewed the SSO design
        *Next week*
        • Load testing
        • On call
    - author: pm
      text: thanks!
  options: []
  recommended: null

- name: design-crit-agenda
  surface: slack
  messages:
    - author: designer
      text: |
        Crit at 2 today. Running order: (1) billing page, (2) mobile nav, (3) new illustrations. Bring headphones if you're in the office.
    - author: frontend
      text: ':eyes: see you there'
  options: []
  recommended: null

- name: double-submit-bug
  surface: github
  messages:
    - author: qa
      text: |
        **Steps to reproduce**

        1. Add any item to the cart
        2. Throttle the network to slow 3G
        3. Click Pay twice quickly
        4. Open the order history

        **Expected:** one order. **Actual:** two.
    - author: backend
      text: |
        Confirmed. Two possible fixes:

        1. Disable the button after the first click
        2. Require an idempotency key on the endpoint

        I'd go with the second, since the mobile app has the same bug.
    - author: frontend
      text: Agreed.
  options: [Disable the button, idempotency key]
  recommended: idempotency key

- name: postgres-upgrade-change-of-mind
  surface: mattermost
  messages:
    - author: ops
      text: |
        **Decision required: Postgres 13 to 17 upgrade**

        Completed so far:
        - [x] Extension compatibility check
        - [x] Rehearsal on staging

        Options:
        1. **In-place upgrade** during a maintenance window (about 25 minutes of downtime)
        2. **Logical replication** to a new cluster (seconds of downtime, a week of preparation)

        I lean towards 1 for simplicity.
    - author: support
      text: Two contracts cap downtime at five minutes a month.
    - author: ops
      text: I was not aware of that. Does planned maintenance count?
    - author: support
      text: It does.
    - author: backend
      text: Every table has a primary key, if that helps.
    - author: ops
      text: It does help. I withdraw my earlier suggestion and now recommend option 2.
    - author: cto
      text: Approved.
  options: [In-place, Logical replication]
  recommended: Logical replication

- name: ios-release-announcement
  surface: mattermost
  messages:
    - author: pm
      text: |
        iOS 5.2 is live :tada:
        * Sign in with Face ID or a passcode
        * Choose between list and grid layouts
        * 30% faster cold start
    - author: marketing
      text: Post goes out at noon. Congrats all!
  options: []
  recommended: null

- name: tenant-isolation-model
  surface: github
  messages:
    - author: backend
      text: |
        Decision needed on how tenants are isolated in the new service.

        **Option 1: Row-level security.** One set of tables, with a policy on `tenant_id`.

        **Option 2: Schema per tenant.** Stronger separation, but migrations run N times.

        **Option 3: Database per tenant.** Strongest, and by far the most expensive.
    - author: security
      text: Option 1 is sufficient provided the application role cannot bypass the policy.
    - author: cto
      text: Going with option 1.
  options: [Row-level security, Schema per tenant, Database per tenant]
  recommended: Row-level security

- name: on-call-rotation-length
  surface: mattermost
  messages:
    - author: ops
      text: |
        Following the retro, please pick an on-call pattern for next quarter.

        A. Weekly rotation, handover on Monday
        B. Split weekdays and weekends
        C. Follow the sun with the Sydney team
    - author: backend
      text: C would be lovely but Sydney is two people. I prefer B.
    - author: frontend
      text: B for me as well
  options: [Weekly rotation, weekends, Follow the sun]
  recommended: weekends

- name: onboarding-video-progress
  surface: mattermost
  messages:
    - author: marketing
      text: 'First cut of the onboarding video is up: https://example.com/video/cut1'
    - author: pm
      text: Looks great! The pacing is much better.
    - author: designer
      text: Small thing, the old logo is visible at 0:42.
    - author: marketing
      text: Fixed, thanks.
    - author: marketing
      text: |
        One thing I can't settle myself. Should we hire a voice actor or use captions only?
    - author: pm
      text: Let me check what's left in the budget.
  options: [voice actor, captions]
  recommended: null

- name: timezone-reminder-bug
  surface: slack
  messages:
    - author: qa
      text: |
        Repro for the reminder bug:
        1. set profile to Auckland
        2. create a 9am reminder
        3. change profile to London
        4. reminder fires at 9pm
    - author: backend
      text: |
        That's arguably as designed. Should reminders keep their original timezone or follow the user?
    - author: pm
      text: |
        Good question, I don't know what people expect. Will ask in <#C02CUST88|customer-council>
  options: [original timezone, follow the user]
  recommended: null

- name: meeting-room-names
  surface: mattermost
  messages:
    - author: ops
      text: |
        The new floor has six meeting rooms and they need a naming theme. Candidates so far:

        * rivers
        * extinct birds
        * cheeses
        * board games

        Vote by Friday!
  options: [rivers, extinct birds, cheeses, board games]
  recommended: null

- name: webhook-signing-rollout
  surface: github
  messages:
    - author: security
      text: |
        Unsigned webhooks are still accepted from 14 integrations. I see three ways forward:

        (1) Reject unsigned requests immediately.
        (2) Warn for 60 days, then enforce.
        (3) Exempt the existing integrations permanently.

        My recommendation is (2), since two of the fourteen ship only quarterly.
  options: [Reject unsigned, 60 days, Exempt]
  recommended: 60 days

- name: runner-disk-full
  surface: slack
  messages:
    - author: ops
      text: |
        build runners are at 94% disk again. either we prune images nightly or we pay for larger volumes, I don't mind which but someone has to say
  options: [prune images, larger volumes]
  recommended: null

- name: search-engine-table
  surface: github
  messages:
    - author: backend
      text: |
        I evaluated three candidates for product search. We need to pick one this sprint.

        | Option | p95 | Monthly cost | Notes |
        |---|---|---|---|
        | Meilisearch | 18 ms | $60 | single node |
        | OpenSearch | 35 ms | $410 | heavy to operate |
        | Algolia | 12 ms | $900 | fully managed |

        My recommendation is Meilisearch.
    - author: ops
      text: Fine by me.
  options: [Meilisearch, OpenSearch, Algolia]
  recommended: Meilisearch

- name: duplicate-import-rows
  surface: github
  messages:
    - author: data
      text: |
        When an import contains an email address we already have, the importer could:

        a) skip the row
        b) overwrite the existing contact
        c) merge field by field
        d) fail the whole file

        Right now it creates a second contact, which nobody wants. @pm which one?
    - author: pm
      text: I need to talk to a couple of customers first. Back to you Thursday.
  options: [skip, overwrite, merge, fail]
  recommended: null

- name: vpn-setup-howto
  surface: mattermost
  messages:
    - author: designer
      text: how do I get on the VPN from the new laptop?
    - author: ops
      text: |
        1. Install the client from Self Service
        2. Sign in with your work account
        3. Approve the push on your phone
        4. Pick the `office` profile
    - author: designer
      text: that worked, ty
  options: []
  recommended: null

- name: review-backlog
  surface: github
  messages:
    - author: cto
      text: |
        Median time to first review is now three days. Post proposals here and we will pick one on Monday.
    - author: backend
      text: 'Proposal: auto-assign reviewers round robin.'
    - author: frontend
      text: 'Proposal: a daily review hour after standup.'
    - author: qa
      text: I support auto-assign. A fixed hour can't work across our time zones.
    - author: ops
      text: +1 to auto-assign
  options: [auto-assign, review hour]
  recommended: auto-assign

- name: thumbnail-generation
  surface: github
  messages:
    - author: backend
      text: |
        I've finished profiling the upload path. Thumbnail generation accounts for 82% of request time. There are three viable approaches:

        - **Background worker**: enqueue a job and show a placeholder until it completes. Adds a queue dependency.
        - **Resize on first request**: nothing happens at upload, and the first viewer pays about 400 ms.
        - **Image CDN** (recommended): hand the whole problem to the edge for roughly $90 a month.

        Let me know which you prefer and I will open a pull request.
  options: [Background worker, first request, Image CDN]
  recommended: Image CDN

- name: help-centre-ramble
  surface: slack
  messages:
    - author: support
      text: |
        so I've been going through the help centre all afternoon and honestly it's worse than I thought, half the screenshots are from two redesigns ago and there are three different articles about passwords. I keep going back and forth on whether to rewrite it from scratch or fix the top twenty articles, because those get nearly all the traffic but the rest is embarrassing. anyway. would love a second opinion
    - author: pm
      text: Top twenty. You'll be done in a week and we can see if tickets drop.
    - author: support
      text: ok yes. thank you
  options: [rewrite, top twenty]
  recommended: top twenty

- name: staff-role-backfill
  surface: slack
  messages:
    - author: cto
      text: |
        The staff engineer req has been open five months. Choices as I see them:
        (A) Promote from within
        (B) Retain a search firm
        (C) Convert it into two mid-level roles
    - author: pm
      text: Not (B), the last one cost us 40k and sent three CVs.
    - author: backend
      text: I'd go with (A). There's someone doing the job already.
    - author: cto
      text: Yes, that's where I lean too.
  options: [Promote, search firm, mid-level]
  recommended: Promote

- name: empty-dashboard-state
  surface: slack
  messages:
    - author: designer
      text: |
        What should a brand new account see on the dashboard?
        a) sample data with a banner
        b) a setup checklist
        c) just an illustration and one button
    - author: pm
      text: b
    - author: support
      text: b please, half my tickets are "what do I do first"
    - author: frontend
      text: fine with b, cheapest to build too
  options: [sample data, checklist, illustration]
  recommended: checklist

- name: new-starter-checklist
  surface: slack
  messages:
    - author: ops
      text: |
        Before the new analyst starts on Monday we need to:
        1) order the laptop
        2) create accounts
        3) assign a buddy
        4) book the welcome lunch
    - author: data
      text: I'll take 3
    - author: support
      text: I can do 4
  options: []
  recommended: null

- name: auth-provider-recap
  surface: slack
  messages:
    - author: backend
      text: |
        Enterprise deals need SSO by Q2. How do we get there?
        1. Buy Auth0
        2. Self-host Keycloak
        3. Build SAML support ourselves
    - author: security
      text: please nobody write an XML signature parser
    - author: ops
      text: I could run Keycloak but it's another thing that pages me
    - author: cto
      text: What's the quote?
    - author: backend
      text: 23k a year at our size
    - author: pm
      text: One deal covers that.
    - author: pm
      text: |
        Recap for anyone just joining:
        • pay for Auth0
        • run Keycloak on our cluster
        • write the SAML code in-house
        Most of us are leaning towards Auth0.
    - author: cto
      text: Agreed, Auth0.
  options: [Auth0, Keycloak, SAML]
  recommended: Auth0

- name: settings-navigation
  surface: mattermost
  messages:
    - author: designer
      text: |
        Sidebar vs. tabs for the settings page, opinions? Mocks are [here](https://example.com/mocks/settings).
    - author: frontend
      text: Same effort to build.
    - author: pm
      text: Honestly can't tell from the mocks. Can we put them in front of a few users?
  options: [Sidebar, tabs]
  recommended: null

- name: icon-set-choice
  surface: mattermost
  messages:
    - author: designer
      text: |
        Need a call on the icons for the redesign. I'll post the options separately so you can react to each.
    - author: designer
      text: '**Option A:** license the Streamline set'
    - author: designer
      text: '**Option B:** draw our own'
    - author: frontend
      text: How many do we need in total?
    - author: designer
      text: About 140.
  options: [Streamline, draw our own]
  recommended: null

- name: latter-config-format
  surface: github
  messages:
    - author: backend
      text: Should plugin manifests be written in YAML or TOML?
    - author: ops
      text: The latter. I've lost enough hours to indentation.
  options: [YAML, TOML]
  recommended: TOML

- name: fact-three-way-plan
  surface: mattermost
  messages:
    - author: support
      text: Is that account on Starter, Team or Enterprise? The admin page won't load for me.
    - author: sales
      text: Team, since August.
  options: []
  recommended: null

- name: pros-cons-mobile-stack
  surface: github
  messages:
    - author: mobile
      text: |
        We need to settle the stack for the courier app.

        **Option A — Flutter**

        Pros:
        - one codebase
        - fast iteration

        Cons:
        - nobody here knows Dart

        **Option B — React Native**

        Pros:
        - web team can help

        Cons:
        - background location is fiddly
    - author: cto
      text: Let's go with React Native.
  options: [Flutter, React Native]
  recommended: React Native

- name: struck-price-slack-bold
  surface: slack
  messages:
    - author: finance
      text: |
        *Office lease* ends in May. On the table:
        *1.* Extend the current lease (~€9k~ €8.2k/mo after haggling)
        *2.* Move to coworking
        *3.* Go fully remote
        cc <!subteam^S02LEADS|@leads>
    - author: cto
      text: leaning towards coworking
  options: [Extend, coworking, remote]
  recommended: coworking

- name: cli-options-reference
  surface: github
  messages:
    - author: docs
      text: |
        The new `export` command has these options:

        - `--since`: earliest date to include
        - `--gzip`: compress the output
        - `--quiet`: no progress bar

        They can be combined freely. The help text is updated.
    - author: data
      text: Lovely, thanks.
  options: []
  recommended: null

- name: nothing-as-an-option
  surface: github
  messages:
    - author: frontend
      text: |
        Safari 14 renders the grid wrong (0.3% of sessions). Our call:

        - add a flexbox fallback
        - show an upgrade banner
        - do nothing
    - author: pm
      text: At 0.3% I say do nothing.
    - author: qa
      text: Should we also worry that our test devices are that old?
  options: [flexbox, banner, nothing]
  recommended: nothing

- name: chart-library-versus
  surface: slack
  messages:
    - author: frontend
      text: Recharts vs Plotly for the new analytics page. go
    - author: data
      text: whichever survives 50k points
    - author: frontend
      text: haven't measured yet, will do tomorrow
  options: [Recharts, Plotly]
  recommended: null

- name: arrows-consequences-migration
  surface: slack
  messages:
    - author: backend
      text: |
        migration is holding a lock and checkout is queueing. quick call needed
        • kill it → back to normal now, redo at night
        • let it finish → maybe 6 more mins of pain
    - author: ops
      text: KILL IT
    - author: cto
      text: yes kill it
  options: [kill, finish]
  recommended: kill

- name: negative-only-opinion-analytics
  surface: slack
  messages:
    - author: pm
      text: |
        Product analytics, pick one:
        • Mixpanel
        • PostHog
        • Amplitude
    - author: finance
      text: I would not go with Amplitude at that quote. No idea about the other two.
  options: [Mixpanel, PostHog, Amplitude]
  recommended: null

- name: ranting-then-choice-e2e
  surface: slack
  messages:
    - author: qa
      text: |
        I have now spent THREE DAYS on the selenium grid. it drops sessions, it leaks chrome processes, and the dashboard has been blank since march. I don't know whether to laugh or cry.

        anyway. migrate to Playwright, or pay for BrowserStack? I will do literally either
    - author: cto
      text: sorry. I'll look at the numbers tonight
  options: [Playwright, BrowserStack]
  recommended: null

- name: any-questions-or-concerns
  surface: mattermost
  messages:
    - author: ops
      text: Maintenance is Saturday 06:00 to 07:00 UTC, as announced. Any questions or concerns?
    - author: support
      text: None here.
    - author: sales
      text: All good.
  options: []
  recommended: null

- name: session-store-no-lead-in
  surface: slack
  messages:
    - author: backend
      text: |
        sessions get wiped on every deploy and people are noticing
        1) Redis
        2) signed cookies
        3) a table in Postgres
        pick one and I'll start after lunch
    - author: ops
      text: 3 pls, I am not babysitting another datastore
    - author: cto
      text: 3 works
  options: [Redis, signed cookies, Postgres]
  recommended: Postgres

- name: unfenced-installer-log
  surface: slack
  messages:
    - author: data
      text: |
        install hangs here
        [1] fetching index
        [2] resolving 212 packages
        [3] building wheels
        Overwrite existing config or keep it? [o/k]
    - author: ops
      text: known bug, that prompt can't read stdin in CI. already fixed in the new image, rerun
    - author: data
      text: green now
  options: []
  recommended: null

- name: typos-and-haste-refund
  surface: slack
  messages:
    - author: support
      text: custmer got billed twice adn is on the phone rn, refund the card or give acount credit??
    - author: finance
      text: refund the card
    - author: support
      text: ty
  options: [refund, credit]
  recommended: refund

- name: fact-timestamps-zone
  surface: slack
  messages:
    - author: data
      text: are the timestamps in the export UTC or local time?
    - author: backend
      text: UTC, always have been
    - author: data
      text: that explains my 3am lunch orders
  options: []
  recommended: null

- name: checklist-and-choice-in-pr
  surface: github
  messages:
    - author: backend
      text: |
        Adds soft delete to projects.

        - [x] Migration
        - [x] Unit tests
        - [ ] API docs

        **Open question for reviewers:** should a deleted project return 404 or 410?
    - author: frontend
      text: I'd prefer 410 so I can show a proper message.
  options: ['404', '410']
  recommended: '410'

- name: actual-vs-forecast
  surface: slack
  messages:
    - author: finance
      text: 'Q3 actuals vs forecast: revenue 1.31M vs 1.25M, hosting 88k vs 95k'
    - author: cto
      text: ':chart_with_upwards_trend: good quarter'
  options: []
  recommended: null

- name: question-after-list-database-upgrade
  surface: mattermost
  messages:
    - author: ops
      text: |
        - in-place with pg_upgrade
        - logical replication to a new cluster
        - dump and restore

        ^ which of these do we want for the v16 move?
    - author: backend
      text: logical replication imo, it's the only one with a way back
  options: [[pg_upgrade, in-place], logical replication, dump]
  recommended: logical replication

- name: phases-lettered-move
  surface: github
  messages:
    - author: ops
      text: |
        The datacentre exit has three parts, and all are scheduled:

        **Phase A:** copy the object store (May)
        **Phase B:** cut over the databases (June)
        **Phase C:** return the hardware (July)
    - author: finance
      text: B is the one I need an exact date for.
    - author: ops
      text: 14 June.
  options: []
  recommended: null

- name: font-licence-lapsing
  surface: mattermost
  messages:
    - author: designer
      text: |
        Our heading font licence lapses on the 30th. As I see it there are three doors here

        a. renew for another year
        b. swap to Inter
        c. fall back to system fonts

        No strong feelings, honestly.
    - author: frontend
      text: How much was it last time?
    - author: designer
      text: About 2,400.
  options: [renew, Inter, system fonts]
  recommended: null

- name: one-message-per-option
  surface: slack
  messages:
    - author: pm
      text: ok how do we price the API add-on, I'll post them separately so you can react
    - author: pm
      text: 'Option 1: flat fee'
    - author: pm
      text: 'Option 2: metered per call'
    - author: pm
      text: 'Option 3: bundle into Enterprise'
    - author: sales
      text: Option 3 gets my vote
  options: [flat fee, [metered, per call], Enterprise]
  recommended: Enterprise

- name: bracket-numbers-queue
  surface: github
  messages:
    - author: backend
      text: |
        Dead letters are piling up, and I can only see these moves:

        [1] replay them all tonight
        [2] discard the lot
        [3] hand them to support for triage

        Reply with a number.
    - author: ops
      text: '1'
  options: [replay, discard, [support, triage]]
  recommended: replay

- name: prose-one-way-another-way
  surface: github
  messages:
    - author: backend
      text: |
        There are two ways to give enterprise customers their isolation. One is to create a schema per tenant. The other is to turn on row-level security. I've prototyped both and I favour row-level security, since migrations stay simple.
    - author: security
      text: No objection.
  options: [schema, row-level security]
  recommended: row-level security

- name: dash-no-space-lunch
  surface: slack
  messages:
    - author: people
      text: |
        team lunch friday, where to?
        -ramen place
        -the taco truck
        -that georgian restaurant
    - author: qa
      text: is it noon or 1?
    - author: people
      text: noon
    - author: backend
      text: georgian!!
    - author: qa
      text: georgian, obviously
  options: [ramen, taco, georgian]
  recommended: georgian

- name: non-native-phrasing-sms
  surface: github
  messages:
    - author: backend
      text: |
        Hello team, I have a doubt regarding OTP delivery. We should go with Twilio or we should go with Vonage? Kindly confirm so I can proceed with the same.
    - author: cto
      text: Please use Twilio, we already have a contract.
  options: [Twilio, Vonage]
  recommended: Twilio

- name: acceptance-criteria
  surface: github
  messages:
    - author: pm
      text: |
        What does the upload need to do before we call it done?

        - [ ] Accept PNG, JPEG or WebP
        - [ ] Reject files over 20 MB
        - [ ] Show progress
        - [ ] Resume after a dropped connection

        All four are required.
    - author: frontend
      text: Starting today.
  options: []
  recommended: null

- name: middle-ground-review-policy
  surface: mattermost
  messages:
    - author: cto
      text: Should every PR need two approvals or a single approval?
    - author: backend
      text: 'Middle ground: let CODEOWNERS set the number per directory.'
    - author: frontend
      text: Oh I like the CODEOWNERS idea.
    - author: cto
      text: Yes, let's go with CODEOWNERS.
  options: [two approvals, single approval, CODEOWNERS]
  recommended: CODEOWNERS

- name: question-is-whether-offline
  surface: github
  messages:
    - author: mobile
      text: |
        Repro:

        1. Edit a note on the phone in airplane mode
        2. Edit the same note on the web
        3. Reconnect

        The phone's edit silently disappears. The question is whether we merge automatically or prompt the user.
    - author: designer
      text: We should prompt the user. It's rare, and a bad merge is invisible.
  options: [merge, prompt]
  recommended: prompt

- name: requirements-then-candidates-search
  surface: github
  messages:
    - author: backend
      text: |
        Whatever we choose for search must:

        - tolerate typos
        - filter by tenant
        - run in our own VPC

        Still in the running:

        - [Meilisearch](https://example.com/notes/1)
        - [Typesense](https://example.com/notes/2)
        - [OpenSearch](https://example.com/notes/3)

        Which one do we go with?
    - author: ops
      text: I'll read the notes over the weekend.
  options: [Meilisearch, Typesense, OpenSearch]
  recommended: null

- name: agent-blocked-on-lockfile
  surface: slack
  messages:
    - author: backend
      text: |
        :robot_face: *I'm blocked and need a decision.*

        *Done so far*
        • Upgraded 14 packages
        • Fixed 3 type errors
        • Ran the suite (412 passed)

        *How should I handle `date-utils`?*
        • *Pin the old version* — zero risk today
        • *Patch the callers* — about 40 files _(recommended)_
        • *Write a shim* — quick, but more code to own
  options: [Pin, Patch, shim]
  recommended: Patch

- name: meeting-notes-with-open-choice
  surface: mattermost
  messages:
    - author: pm
      text: |
        #### Notes, Tuesday sync
        Attending:
        - design
        - backend
        - support

        Still undecided, how to import legacy tickets:
        1. Everything since 2016
        2. Open tickets only
        3. Start fresh

        Actions:
        - support to count the attachments
        - backend to check API limits
  options: [Everything, Open tickets, fresh]
  recommended: null

- name: plain-lines-no-markers
  surface: mattermost
  messages:
    - author: ops
      text: |
        Need a region for the DR copy. Choose one of:

        Dublin
        Stockholm
        Zurich

        Latency is about the same for all of them.
    - author: finance
      text: I suggest Stockholm, it's the cheapest.
  options: [Dublin, Stockholm, Zurich]
  recommended: Stockholm

- name: late-fourth-image-hosting
  surface: github
  messages:
    - author: frontend
      text: |
        Thumbnails are slow. Choices I can think of:

        1. Resize at upload time
        2. Use an image CDN
        3. Lazy-load below the fold
    - author: backend
      text: 4. Convert everything to AVIF
    - author: pm
      text: How many images are we talking about?
    - author: frontend
      text: Roughly two million.
  options: [Resize, CDN, Lazy-load, AVIF]
  recommended: null

- name: deciding-between-three-laptops
  surface: slack
  messages:
    - author: it
      text: |
        Deciding between the ThinkPad, the MacBook Air and the Framework for new hires. Input welcome until Friday.
    - author: backend
      text: do they come with 16 or 32 GB?
    - author: it
      text: 32 across the board
  options: [ThinkPad, MacBook, Framework]
  recommended: null

- name: would-you-rather-handover
  surface: slack
  messages:
    - author: ops
      text: |
        for the on-call handover, would you rather do a live call, a written note, or a recorded video?
    - author: backend
      text: written note, I'm eight hours away from the rest of you
    - author: data
      text: I prefer the written note too
  options: [live call, written note, video]
  recommended: written note

- name: three-way-vs-linter
  surface: github
  messages:
    - author: frontend
      text: |
        # ESLint vs. Biome vs. oxlint

        Opening this so we stop arguing in PRs. We'll standardise on one.
    - author: backend
      text: +1 for Biome
    - author: qa
      text: +1 Biome
  options: [ESLint, Biome, oxlint]
  recommended: Biome

- name: agent-duplicate-webhooks
  surface: github
  messages:
    - author: backend
      text: |
        ## Investigation summary

        I reproduced the duplicate charges locally. What I checked:

        - The provider retries after 10 seconds
        - Our handler takes 12 seconds at p95
        - Nothing records which events were already seen

        ## Possible approaches

        ### Option 1: Deduplicate by event ID
        - Small change
        - Needs a unique index

        ### Option 2: Acknowledge first and process in a queue
        - Fixes the latency as well
        - Needs a new worker

        ## Recommendation

        Option 1, because it can ship today. Let me know how you would like to proceed.
  options: [Deduplicate, [Acknowledge first, queue]]
  recommended: Deduplicate

- name: how-about-what-about-abuse
  surface: slack
  messages:
    - author: security
      text: Bots made 9,000 accounts overnight. Ideas? We'll do one today.
    - author: frontend
      text: how about a captcha on the signup form
    - author: backend
      text: what about blocking disposable email domains instead?
    - author: support
      text: could we be getting charged for all those welcome mails?
    - author: ops
      text: no, we're well under the cap
  options: [captcha, disposable]
  recommended: null

- name: preference-colon-interview
  surface: slack
  messages:
    - author: people
      text: |
        Any preference for the technical round: take-home, pair programming or a code review exercise?
    - author: backend
      text: 'Maybe we should all retake it ourselves and see who gets fired :sweat_smile:'
    - author: cto
      text: ha. My preference is the code review exercise.
  options: [take-home, pair programming, code review]
  recommended: code review

- name: difference-between-explainer
  surface: mattermost
  messages:
    - author: support
      text: What's the difference between archiving and deleting a project? Updating the glossary.
    - author: backend
      text: |
        - Archiving: hidden, still counts toward storage, reversible
        - Deleting: gone after 30 days
    - author: support
      text: Perfect.
  options: []
  recommended: null

- name: counterproposal-deprecation
  surface: github
  messages:
    - author: backend
      text: 'Proposal: remove the v1 endpoints on 1 March.'
    - author: sales
      text: 'Counter-proposal: keep them read-only until the end of the year.'
    - author: ops
      text: I'm worried that nobody has actually told the customers.
    - author: pm
      text: We'll choose between those two at Monday's review.
  options: [remove, read-only]
  recommended: null

- name: proposals-in-replies-slow-ci
  surface: github
  messages:
    - author: qa
      text: CI takes 41 minutes now. What should we do about it? We have time for one fix.
    - author: backend
      text: We could shard the test suite across four jobs.
    - author: ops
      text: Alternatively, pay for larger runners.
    - author: frontend
      text: Or only run affected packages on PRs.
    - author: qa
      text: Thanks all, I'll bring these to planning.
  options: [shard, larger runners, affected packages]
  recommended: null

- name: shall-i-stale-branches
  surface: mattermost
  messages:
    - author: ops
      text: |
        Found 640 branches untouched for over a year. Shall I delete them outright, archive them as tags, or leave them alone?
    - author: backend
      text: Archive them as tags
    - author: qa
      text: what if one of them is the fix for everything
  options: [delete, archive, leave]
  recommended: archive

- name: changed-mind-scheduler
  surface: github
  messages:
    - author: data
      text: Airflow or Dagster for the new pipelines? I'd go with Airflow since we know it.
    - author: backend
      text: The version we know is end of life, and the upgrade is close to a rewrite.
    - author: data
      text: "Ah. Changing my vote: let's use Dagster."
    - author: backend
      text: Agreed.
  options: [Airflow, Dagster]
  recommended: Dagster

- name: could-not-past-attempts
  surface: mattermost
  messages:
    - author: ops
      text: |
        Runner is back. For the next person, things I tried:
        1. Restarting the agent (no change)
        2. Clearing the workspace (no change)
        3. Syncing the clock (fixed it)
    - author: backend
      text: We could have spotted that sooner, the TLS error did say "not yet valid".
  options: []
  recommended: null

- name: quoted-survey-question
  surface: mattermost
  messages:
    - author: docs
      text: |
        Proofread the survey. One typo, in this question:
        > Woud you prefer email, phone or chat?

        First word is missing its l.
    - author: marketing
      text: Fixed, thank you!
  options: []
  recommended: null

- name: alt-text-alternatives-audit
  surface: github
  messages:
    - author: designer
      text: |
        Text alternatives are missing for:

        * the logo in the header
        * the three onboarding illustrations
        * the usage chart

        I'll supply wording for all of them today.
    - author: frontend
      text: I'll wire it in once you do.
  options: []
  recommended: null

- name: build-buy-feature-flags
  surface: github
  messages:
    - author: cto
      text: |
        Feature flags: build our own versus buy LaunchDarkly. Arguments below please, I'll decide on Friday.
    - author: backend
      text: |
        Things to keep in mind whichever way it goes:
        - flags get evaluated in the hot path
        - mobile needs offline defaults
        - compliance wants a change history
    - author: ops
      text: We might also find half the existing flags are dead.
  options: [build, [LaunchDarkly, buy]]
  recommended: null

- name: is-it-me-or-slow
  surface: slack
  messages:
    - author: designer
      text: is it just me or is staging really slow today?
    - author: qa
      text: not just you
    - author: ops
      text: reindex running, done in 20
  options: []
  recommended: null

- name: list-arrives-third-message
  surface: slack
  messages:
    - author: support
      text: big customer wants their data wiped but they have an unpaid invoice
    - author: legal
      text: is the request from the account owner or an employee?
    - author: support
      text: owner
    - author: legal
      text: |
        OK. You've got a couple of routes:
        a) erase everything except the invoices
        b) suspend the account until they pay
        I'd advise a.
    - author: support
      text: thanks, doing that
  options: [erase, suspend]
  recommended: erase

- name: which-is-better-empty-state
  surface: mattermost
  messages:
    - author: designer
      text: |
        Which should I use for the empty inbox, an illustration or a sample message? Mocks: [figma](https://example.com/mocks/inbox)
    - author: pm
      text: link wants a login
    - author: designer
      text: try now
  options: [illustration, sample message]
  recommended: null

- name: slash-separated-names
  surface: slack
  messages:
    - author: marketing
      text: naming the new tier, finalists are Scale / Growth / Business. which one?
    - author: sales
      text: Business. boring sells
    - author: pm
      text: agreed, Business
  options: [Scale, Growth, Business]
  recommended: Business

- name: split-vote-pagination
  surface: mattermost
  messages:
    - author: backend
      text: Pagination for the public API — cursors or offsets?
    - author: frontend
      text: I vote offsets, I need "jump to page 12".
    - author: data
      text: I vote cursors, rows shift under you otherwise.
    - author: backend
      text: 'One each. Great. Very helpful :joy:'
  options: [cursors, offsets]
  recommended: null

- name: version-numbers-runtime
  surface: mattermost
  messages:
    - author: backend
      text: 'Base image bump: do we target Python 3.12 or 3.13? Wheels exist for both.'
    - author: data
      text: Go with 3.13, saves doing this again in spring.
  options: ['3.12', '3.13']
  recommended: '3.13'

- name: former-invoice-rounding
  surface: mattermost
  messages:
    - author: finance
      text: do we want to round per line or round on the total? both are legal here
    - author: backend
      text: the former, it matches what the customer sees on screen
    - author: finance
      text: ':thumbsup:'
  options: [per line, total]
  recommended: per line

- name: fact-who-ran-migration
  surface: mattermost
  messages:
    - author: ops
      text: Did the migration run on its own, or did someone trigger it by hand?
    - author: backend
      text: That was me, sorry. Wrong terminal.
  options: []
  recommended: null

- name: quote-reply-secrets
  surface: github
  messages:
    - author: security
      text: |
        Where do we keep deploy secrets?

        1. Vault
        2. SOPS in the repo
        3. Parameter Store
    - author: ops
      text: |
        > 1. Vault
        > 2. SOPS in the repo

        I've run both of these and got paged by one. Let's do 2.
    - author: backend
      text: SGTM
  options: [Vault, SOPS, Parameter Store]
  recommended: SOPS

- name: buried-in-standup-update
  surface: slack
  messages:
    - author: mobile
      text: |
        Yesterday:
        • fixed the camera crash
        • reviewed the payments PR
        Today:
        • release notes
        • store screenshots

        One thing I need from <@U04PM7QX2>: should we submit on Thursday or wait until Monday?
    - author: pm
      text: Wait until Monday, nobody's around at the weekend
  options: [Thursday, Monday]
  recommended: Monday

- name: could-or-could-sentences
  surface: mattermost
  messages:
    - author: pm
      text: |
        The keynote demo isn't stable. We could play a recording. Or we could run it against mock data. Need to choose before rehearsal.
    - author: sales
      text: is the rehearsal at 3 or 4?
    - author: pm
      text: '4'
  options: [recording, mock data]
  recommended: null

- name: benchmark-vs-results
  surface: github
  messages:
    - author: backend
      text: |
        orjson vs stdlib json on our payloads, for the record:

        - encode: 0.4 ms vs 3.1 ms
        - decode: 0.7 ms vs 1.9 ms
        - peak memory: no difference

        That accounts for the latency drop after last month's release.
    - author: ops
      text: Nice graph to have.
  options: []
  recommended: null

- name: howto-rotate-token
  surface: slack
  messages:
    - author: frontend
      text: How do I rotate my registry token?
    - author: ops
      text: |
        1. Open <https://example.com/settings|settings>
        2. Revoke the old token
        3. Generate a new one
        4. Paste it into `~/.npmrc`
    - author: frontend
      text: worked, ty
  options: []
  recommended: null

- name: first-second-third-prose
  surface: slack
  messages:
    - author: cto
      text: |
        Three choices for the old marketing site and I don't love any. First, rebuild it in Astro. Second, hand it to an agency. Third, keep patching WordPress. Sleep on it.
    - author: marketing
      text: will do
  options: [Astro, agency, WordPress]
  recommended: null

- name: whether-to-vendor-parser
  surface: github
  messages:
    - author: backend
      text: |
        Upstream has been silent for 14 months. We need to decide whether to fork the parser or replace it with our own tokenizer.
    - author: security
      text: Is the open CVE rated high or medium?
    - author: backend
      text: Medium.
  options: [fork, [replace, tokenizer]]
  recommended: null

- name: two-things-fyi
  surface: slack
  messages:
    - author: it
      text: |
        Two things: (1) the wifi password changes tonight, and (2) the third-floor printer is gone for good.
    - author: qa
      text: RIP printer
  options: []
  recommended: null

- name: or-on-own-line
  surface: slack
  messages:
    - author: pm
      text: |
        for the beta we can
        invite the top 50 accounts by hand
        *OR*
        open a public waitlist
        what do people think
    - author: support
      text: I think we should open a public waitlist
  options: [[invite, top 50], waitlist]
  recommended: waitlist

- name: follow-on-or-message
  surface: slack
  messages:
    - author: frontend
      text: should I disable the save button while the form is invalid?
    - author: frontend
      text: or show errors on submit?
    - author: designer
      text: show errors on submit. dead buttons never explain themselves
  options: [disable, show errors]
  recommended: show errors

- name: six-way-docs-generator
  surface: mattermost
  messages:
    - author: docs
      text: |
        Everything that survived my first pass for the docs site, one has to win:
        * Docusaurus
        * MkDocs
        * Sphinx
        * Hugo
        * Starlight
        * VitePress
    - author: frontend
      text: Starlight would be my pick
    - author: ops
      text: (unrelated, staging is down for ten minutes)
  options: [Docusaurus, MkDocs, Sphinx, Hugo, Starlight, VitePress]
  recommended: Starlight

- name: musing-rust-someday
  surface: mattermost
  messages:
    - author: backend
      text: |
        Reading about arena allocators. We could make the tokenizer so much faster if it ever mattered.
    - author: cto
      text: It takes 4 ms.
    - author: backend
      text: I did say if.
  options: []
  recommended: null

- name: agent-finished-summary
  surface: slack
  messages:
    - author: backend
      text: |
        :white_check_mark: *Task complete.* Changes made:
        1. Added a `timeout` option to the client
        2. Replaced the retry loop with exponential backoff
        3. Removed two unused imports

        No decisions are needed from you. Let me know if you have questions or feedback.
  options: []
  recommended: null

- name: prices-with-commas
  surface: slack
  messages:
    - author: sales
      text: Should the onboarding package cost $1,500, $2,500 or $4,000?
    - author: finance
      text: is that with or without VAT
    - author: sales
      text: without
    - author: finance
      text: ok, let me model it
  options: ['1,500', '2,500', '4,000']
  recommended: null

- name: agent-want-me-to
  surface: mattermost
  messages:
    - author: qa
      text: |
        I finished triaging `test_upload_resume`. It fails about 1 run in 30 because of a race in the fixture, not in product code. Would you like me to quarantine the test, or rewrite the fixture now?
    - author: backend
      text: Rewrite the fixture please.
  options: [quarantine, rewrite]
  recommended: rewrite

- name: rollout-plan-new-checkout
  surface: github
  messages:
    - author: pm
      text: |
        Rollout, as agreed last week:

        1. Staff only on Monday
        2. 5% of traffic on Wednesday
        3. 50% the following Monday
        4. Everyone once the error rate has held for three days
    - author: ops
      text: I recommend keeping the dashboard open during step 3.
  options: []
  recommended: null

- name: shipped-payment-choices
  surface: mattermost
  messages:
    - author: pm
      text: |
        :tada: Live today! At checkout customers can now choose between:
        - card
        - bank transfer
        - Apple Pay
    - author: support
      text: Help article is published too.
  options: []
  recommended: null

- name: football-vs-banter
  surface: mattermost
  messages:
    - author: people
      text: Table football final, Sales vs Engineering, ended 10-7. The trophy stays upstairs.
    - author: backend
      text: The table is tilted and I can prove it.
  options: []
  recommended: null

- name: worries-only-black-friday
  surface: slack
  messages:
    - author: ops
      text: feeling nervous about friday. we could run out of DB connections
    - author: backend
      text: or the payment provider could fall over like last year
    - author: support
      text: what if the coupon leaks early
    - author: cto
      text: deep breaths everyone. load test passed at 4x
  options: []
  recommended: null

- name: reasons-list-after-why
  surface: mattermost
  messages:
    - author: frontend
      text: New here. Why is the admin panel server-rendered?
    - author: backend
      text: |
        A few reasons:
        - it predates the SPA
        - it works when the API is down
        - only twelve people use it
    - author: frontend
      text: Makes sense, was just curious.
  options: []
  recommended: null

- name: nested-bullets-notifications
  surface: slack
  messages:
    - author: designer
      text: |
        People say we notify too much. Which direction do we take?
        • Daily digest
            ◦ cheap to build
            ◦ urgent things arrive late
        • Per-project mute
            ◦ precise
            ◦ nobody finds settings
        • Quiet hours
            ◦ needs timezones
    - author: pm
      text: let me look at the survey first
  options: [digest, mute, Quiet hours]
  recommended: null

- name: table-of-email-providers
  surface: github
  messages:
    - author: ops
      text: |
        We have to pick a transactional mail provider by Friday.

        | Option | Monthly | Notes |
        |---|---|---|
        | Postmark | $115 | best support |
        | Amazon SES | $12 | we handle bounces |
        | Mailgun | $90 | EU region |

        I recommend Postmark.
    - author: finance
      text: Fine on cost.
  options: [Postmark, SES, Mailgun]
  recommended: Postmark

- name: all-ones-markdown-list
  surface: github
  messages:
    - author: data
      text: |
        How should we treat refunds in the revenue chart?

        1. Subtract on the purchase date
        1. Subtract on the refund date
        1. Plot as a separate series
    - author: finance
      text: The last one, please. I need both numbers.
  options: [purchase date, refund date, separate series]
  recommended: separate series

- name: howto-what-should-i-do-laptop
  surface: mattermost
  messages:
    - author: sales
      text: I left my laptop on a train. What should I do?
    - author: it
      text: |
        In this order:
        a) change your SSO password
        b) sign out all sessions
        c) send me the serial number
        d) file a report with the rail company
    - author: sales
      text: On it.
  options: []
  recommended: null

- name: unfenced-log-and-oom
  surface: slack
  messages:
    - author: data
      text: |
        nightly job died again
        02:14:07 INFO loading partition 31 of 40
        02:14:52 WARN heap at 97%
        02:15:03 ERROR worker killed (signal 9)
        02:15:03 INFO retry or abort? policy=abort
    - author: data
      text: should I double the memory or rewrite it to stream?
    - author: backend
      text: rewrite it to stream, the input only gets bigger
  options: [[double, memory], stream]
  recommended: stream

- name: throwing-in-the-ring-status-page
  surface: slack
  messages:
    - author: ops
      text: 'Status page: Statuspage or Instatus?'
    - author: backend
      text: 'throwing another one in the ring: Cachet'
    - author: cto
      text: I'd go with Instatus. It shouldn't be hosted on our own boxes.
  options: [Statuspage, Instatus, Cachet]
  recommended: Instatus

- name: fact-crash-platform
  surface: github
  messages:
    - author: support
      text: A customer reports the app closes when they attach a photo.
    - author: mobile
      text: iOS or Android? And was it from the camera or the gallery?
    - author: support
      text: Android, gallery.
    - author: mobile
      text: Reproduced, thanks.
  options: []
  recommended: null

- name: details-block-build-cache
  surface: github
  messages:
    - author: ops
      text: |
        The build cache is over quota.

        <details><summary>Largest entries</summary>

        - node_modules: 6.1 GB
        - cargo target: 3.8 GB
        - browsers: 1.2 GB

        </details>

        What do you prefer?

        1. **Evict weekly.** Mondays will be slow.
        2. **Buy more storage.** About $30 a month.
    - author: cto
      text: 2, it costs less than this conversation.
  options: [Evict, more storage]
  recommended: more storage

- name: howto-emoji-expenses
  surface: slack
  messages:
    - author: designer
      text: what's the best way to get a conference ticket reimbursed?
    - author: finance
      text: |
        easy!
        :one: save the receipt
        :two: upload it to the portal
        :three: tag it Training
        :four: wait for payday
  options: []
  recommended: null

- name: http-options-preflight
  surface: slack
  messages:
    - author: frontend
      text: |
        OPTIONS requests are failing on:
        • `/v2/upload`
        • `/v2/avatars`
        • `/v2/imports`
    - author: backend
      text: CORS middleware got dropped in the router refactor. deployed, try again
    - author: frontend
      text: all good
  options: []
  recommended: null

- name: coloured-emoji-poll-swag
  surface: mattermost
  messages:
    - author: marketing
      text: |
        Booth giveaway, we can afford one. Vote with the emoji:
        :socks: socks
        :coffee: enamel mugs
        :notebook: notebooks
    - author: sales
      text: Socks get my vote, they always go first
  options: [socks, mugs, notebooks]
  recommended: socks

- name: torn-between-id-formats
  surface: mattermost
  messages:
    - author: backend
      text: I'm torn between UUIDv7 and bigserial for the new events table. Somebody break the tie
    - author: data
      text: I'd use UUIDv7, clients can mint them offline.
  options: [UUIDv7, bigserial]
  recommended: UUIDv7

- name: expected-vs-actual-bug
  surface: github
  messages:
    - author: qa
      text: |
        **Expected vs actual**

        - Expected: totals show two decimals
        - Actual: `19.990000000000002`

        **Environment**

        - Firefox 131
        - macOS
    - author: frontend
      text: 'Float formatting. Fixed in #2291.'
  options: []
  recommended: null

- name: code-names-for-flag
  surface: github
  messages:
    - author: backend
      text: |
        Bikeshed time. Should the flag be called `--dry-run`, `--preview` or `--no-write`?

        ```python
        if args.flag or config.safe_mode:
            # 1. compute the plan
            # 2. print it
            return plan
        ```
    - author: ops
      text: '`--dry-run`, like every other tool I own.'
  options: [dry-run, preview, no-write]
  recommended: dry-run

- name: quoted-vendor-mail-renewal
  surface: slack
  messages:
    - author: finance
      text: |
        from the vendor:
        &gt; To renew:
        &gt; 1. sign the order form
        &gt; 2. send a PO number
        &gt; 3. confirm seat count
        So do we renew for a year or switch to monthly billing?
    - author: cto
      text: need to see the headcount plan before I can answer that
  options: [year, monthly]
  recommended: null

- name: failing-that-new-idea-cron
  surface: github
  messages:
    - author: ops
      text: |
        The reports job overlaps with the backup and both crawl. We could move the job to 04:00, or run it against the replica.
    - author: data
      text: Another possibility would be to make the backup incremental.
    - author: backend
      text: We could lose a night of reports if this drags on, by the way.
    - author: ops
      text: Noted. Deciding tomorrow.
  options: [04:00, replica, incremental]
  recommended: null

- name: mascot-keycaps
  surface: mattermost
  messages:
    - author: marketing
      text: |
        Sticker order goes out tonight, and the budget covers ONE design 🙏
        1️⃣ the otter
        2️⃣ the lighthouse
        3️⃣ plain wordmark
        4️⃣ pixel-art robot
    - author: ops
      text: are these vinyl or paper?
    - author: marketing
      text: vinyl
  options: [otter, lighthouse, wordmark, robot]
  recommended: null

- name: dropdown-options-bug
  surface: mattermost
  messages:
    - author: qa
      text: |
        The priority dropdown shows its options in the wrong order:
        1. Medium
        2. Urgent
        3. Low
        4. High
    - author: frontend
      text: It's sorting by database id. Fix is up.
  options: []
  recommended: null

- name: ranked-results-top-requests
  surface: slack
  messages:
    - author: data
      text: |
        Which pages got the most traffic in October? Since people keep asking:
        1. Pricing
        2. Docs home
        3. Changelog
        4. Careers
    - author: marketing
      text: careers in fourth, wow
  options: []
  recommended: null

- name: leave-or-change-branch-policy
  surface: github
  messages:
    - author: ops
      text: |
        Keep merge commits, or switch to squash? I'm changing the repo settings either way and want to do it once.
    - author: backend
      text: Don't mind.
    - author: frontend
      text: Me neither.
  options: [merge commits, squash]
  recommended: null

- name: agent-plan-before-work
  surface: github
  messages:
    - author: backend
      text: |
        I'll take this issue. Here is my approach:

        1. **Add a failing test** for the empty-cart case
        2. **Guard the division** in `average_price`
        3. **Update the changelog**

        I will open a pull request when the suite passes.
    - author: qa
      text: 👍
  options: []
  recommended: null

- name: side-remark-alternatively
  surface: mattermost
  messages:
    - author: pm
      text: Do we launch in Canada or Australia first?
    - author: sales
      text: I can talk you through the pipeline at 2. Alternatively, ping me after 5.
    - author: pm
      text: 2 is good, see you then
  options: [Canada, Australia]
  recommended: null

- name: either-works-fact
  surface: github
  messages:
    - author: data
      text: Does the endpoint accept a slug or a numeric id?
    - author: backend
      text: Either a slug or an id works; it checks whether the value is all digits.
    - author: data
      text: Thanks, closing.
  options: []
  recommended: null

- name: causes-hypotheses
  surface: github
  messages:
    - author: backend
      text: |
        Why did memory climb on Tuesday? Possible causes:

        1. The new image library
        2. A leak in the websocket handler
        3. Simply more traffic
    - author: ops
      text: Heap dump says 2. Forty thousand closed sockets still referenced.
    - author: backend
      text: 'Fixed in #877.'
  options: []
  recommended: null

- name: joke-or-rhetorical
  surface: slack
  messages:
    - author: frontend
      text: deleted 4,000 lines and every test still passes. is that a good day or what?
    - author: qa
      text: sooner or later I'll find out what they did
  options: []
  recommended: null

- name: where-should-validation-go
  surface: github
  messages:
    - author: frontend
      text: |
        Where should the address validation live: in the gateway, in the orders service, or in a shared library?
    - author: backend
      text: The orders service makes the most sense to me. It's the only caller.
    - author: ops
      text: Agree with that.
  options: [gateway, orders service, shared library]
  recommended: orders service

- name: roman-numerals-consent
  surface: github
  messages:
    - author: legal
      text: |
        Counsel considers any one of the following sufficient; engineering should select one.

        (i) Obtain explicit consent at sign-up;
        (ii) Anonymise the recordings within 24 hours;
        (iii) Cease recording altogether.
    - author: data
      text: I'd recommend (ii). We only ever look at aggregates.
  options: [consent, Anonymise, Cease]
  recommended: Anonymise

- name: options-then-steps-domain
  surface: mattermost
  messages:
    - author: marketing
      text: |
        Where should the blog live?

        A) its own subdomain
        B) a path under the main site

        Either way I will then:
        1. export the old posts
        2. set up redirects
        3. resubmit the sitemap
    - author: frontend
      text: B. One less certificate to think about.
  options: [subdomain, path]
  recommended: path

- name: why-not-just-pdf
  surface: slack
  messages:
    - author: backend
      text: 'Invoice PDFs: headless Chrome or WeasyPrint?'
    - author: data
      text: why not just use Typst? it renders in milliseconds
    - author: backend
      text: huh, tried it on our template and it's perfect. Let's go with Typst.
  options: [Chrome, WeasyPrint, Typst]
  recommended: Typst

- name: has-anyone-seen
  surface: slack
  messages:
    - author: designer
      text: has anyone seen my charger, adapter or the little grey pouch they live in?
    - author: people
      text: reception has a grey pouch
    - author: designer
      text: ':pray:'
  options: []
  recommended: null

- name: bold-letter-colon-rate-limit
  surface: mattermost
  messages:
    - author: backend
      text: |
        What do we key the rate limit on?

        **A:** API token
        **B:** organisation
        **C:** source address
    - author: security
      text: "There's also a D: the logged-in user"
    - author: backend
      text: True. I'll write up all four.
  options: [token, organisation, source address, logged-in user]
  recommended: null

- name: semicolons-in-line-incident-comms
  surface: slack
  messages:
    - author: support
      text: |
        Options: email every customer; email only the affected accounts; post on the status page and leave it there.
    - author: legal
      text: I recommend emailing only the affected accounts.
    - author: cto
      text: ok
  options: [every customer, affected accounts, status page]
  recommended: affected accounts

- name: fenced-menu-in-code
  surface: github
  messages:
    - author: backend
      text: |
        The wizard's menu is misaligned on Windows:

        ```
        Which database do you want to use?
          1) SQLite
             2) Postgres
          3) MySQL
        ```
    - author: frontend
      text: Stray tab character on the second line. Pushed a fix.
  options: []
  recommended: null

- name: either-or-statement-cert
  surface: mattermost
  messages:
    - author: ops
      text: |
        The old Android clients don't trust the new root. Either we buy a cross-signed certificate or we drop Android 7. Somebody with authority needs to call it.
    - author: pm
      text: how many users is that
    - author: data
      text: 0.6% of monthly actives
  options: [cross-signed, drop]
  recommended: null

- name: clarify-then-choose-broken-release
  surface: slack
  messages:
    - author: support
      text: Checkout button does nothing since about 14:00
    - author: frontend
      text: web or mobile?
    - author: support
      text: web
    - author: frontend
      text: found it, it's in today's release. Do we roll back or push a hotfix?
    - author: cto
      text: Roll back. Fix it calmly afterwards.
  options: [roll back, hotfix]
  recommended: roll back

- name: hash-numbers-hero-copy
  surface: slack
  messages:
    - author: marketing
      text: |
        homepage headline, last call
        #1 Ship without fear
        #2 Your deploys, on autopilot
        #3 Sleep through the night
    - author: designer
      text: '#3 is my favourite by a mile'
    - author: sales
      text: 'yep #3'
  options: [without fear, autopilot, Sleep]
  recommended: Sleep

- name: agent-approaches-confidence
  surface: github
  messages:
    - author: data
      text: |
        I analysed the drift in the churn model. Findings:

        1. Precision fell from 0.81 to 0.66 since June.
        2. The drop is concentrated in annual plans.
        3. No pipeline errors were found.

        I see two viable paths forward:

        - **Approach A: Retrain on recent data.** Low effort, about one day.
        - **Approach B: Build a separate model for annual plans.** Higher effort, about two weeks.

        **My recommendation:** Approach A (confidence: medium).

        Next steps once approved:

        1. Snapshot the features
        2. Run the job
        3. Compare on the holdout
  options: [Retrain, separate model]
  recommended: Retrain

- name: worry-is-not-option-passwords
  surface: slack
  messages:
    - author: security
      text: 'Login for the partner portal: magic links or passkeys?'
    - author: support
      text: we could end up with a ton of tickets from people on old laptops
    - author: pm
      text: 'what if nobody reads the announcement :grimacing:'
    - author: security
      text: Both fair. I'd still go with passkeys.
  options: [magic links, passkeys]
  recommended: passkeys

- name: retro-slot-emoji
  surface: slack
  messages:
    - author: pm
      text: |
        <!here> retro clashes with the all-hands, react with your pick
        :one: Tuesday morning
        :two: Wednesday after standup
        :three: skip this sprint
    - author: qa
      text: ':two:'
    - author: designer
      text: ':two: for me as well'
  options: [Tuesday, Wednesday, skip]
  recommended: Wednesday

- name: plan-a-plan-b-venue
  surface: slack
  messages:
    - author: people
      text: |
        The venue double-booked us.
        Plan A: move the party to January
        Plan B: hold it in the office
        Need to tell the caterer which one by 5
    - author: finance
      text: do we get the deposit back
    - author: people
      text: yes, in full
  options: [January, office]
  recommended: null

- name: ticket-or-bot-noise
  surface: mattermost
  messages:
    - author: ci
      text: |
        Build #4412 **failed**
        - lint: passed
        - unit: passed
        - licence-check: failed (`pdfmagic` is AGPL)
    - author: backend
      text: Ugh. So, buy the commercial licence or port the exporter to ReportLab?
    - author: legal
      text: I'm fine with either, just not the current state.
  options: [commercial licence, ReportLab]
  recommended: null

- name: agenda-with-question
  surface: slack
  messages:
    - author: pm
      text: |
        Anything to add for tomorrow? Agenda so far:
        1. Hiring update
        2. Incident review
        3. Demo
    - author: security
      text: 4. Pen test results
    - author: pm
      text: added
  options: []
  recommended: null

- name: inline-numbers-late-translations
  surface: slack
  messages:
    - author: pm
      text: |
        German strings won't be back in time. so either 1) delay the launch 2) ship English only 3) machine-translate and fix later. thoughts?
    - author: marketing
      text: who is the agency contact again
    - author: pm
      text: it's in the vendor sheet <https://example.com/vendors|here>
  options: [delay, English only, machine-translate]
  recommended: null

- name: two-clarifiers-around-cache
  surface: github
  messages:
    - author: frontend
      text: The pricing page shows stale numbers after an edit.
    - author: ops
      text: Is that on staging or production?
    - author: frontend
      text: Production.
    - author: ops
      text: |
        Then it's the edge cache. We can either purge on publish or cut the TTL to a minute. Which do you want?
    - author: pm
      text: Is the TTL currently an hour or a day?
    - author: ops
      text: A day.
    - author: pm
      text: Purge on publish, then.
  options: [purge, TTL]
  recommended: purge

- name: wrapped-items-backfill
  surface: github
  messages:
    - author: data
      text: |
        The `country` column is empty for 11M old rows. Roads we can take:

        1. Backfill from billing addresses. This is accurate, but it only covers
           paying customers and needs a weekend window.
        2. Infer it from the last login. Covers nearly everyone, although VPNs or
           travel will make some of it wrong.
        3. Leave it null. Dashboards get an "unknown" bucket.
    - author: pm
      text: I'd take the first one. Wrong data is worse than missing data.
  options: [billing addresses, [Infer, last login], 'null']
  recommended: billing addresses

- name: fenced-log-and-disk-choice
  surface: mattermost
  messages:
    - author: ops
      text: |
        db-2 is unhappy:
        ```
        1. /var/lib/pg    94%
        2. /var/log       61%
        3. /tmp            4%
        ```
        Two ways out of this:
        - grow the volume
        - drop the unused indexes

        My vote is to grow the volume, it's online and boring.
  options: [grow, unused indexes]
  recommended: grow

- name: emoji-letter-poll-theme
  surface: slack
  messages:
    - author: designer
      text: |
        default theme for new accounts
        :a: light
        :b: follow the OS
        vote by EOD
    - author: frontend
      text: back at my desk in an hour, will look then
  options: [light, OS]
  recommended: null

- name: musing-office-plants
  surface: slack
  messages:
    - author: designer
      text: we could probably turn the old server cupboard into a phone booth one day
    - author: ops
      text: ha, it's certainly soundproof
    - author: designer
      text: just daydreaming
  options: []
  recommended: null

- name: choose-then-clarify-log-retention
  surface: mattermost
  messages:
    - author: ops
      text: Should we keep audit logs for 90 days, 13 months or forever?
    - author: legal
      text: Are they stored in Frankfurt or Virginia?
    - author: ops
      text: Frankfurt.
    - author: legal
      text: Then I recommend 13 months, which covers one full audit cycle.
  options: [90 days, 13 months, forever]
  recommended: 13 months

- name: inline-letters-expired-trials
  surface: github
  messages:
    - author: pm
      text: |
        For trials that expire with data still in them we can (a) freeze the workspace, (b) downgrade to the free plan, or (c) delete everything after 30 days. I lean towards (b).
    - author: support
      text: (b) would save me a lot of angry mail.
  options: [freeze, downgrade, delete]
  recommended: downgrade

- name: alternative-n-headings-i18n
  surface: github
  messages:
    - author: frontend
      text: |
        RFC: locale in URLs

        #### Alternative 1 - Path prefix
        `example.com/de/pricing`

        #### Alternative 2 - Query parameter
        `example.com/pricing?lang=de`

        #### Alternative 3 - Cookie only
        The address never changes.
    - author: marketing
      text: Strongly in favour of the path prefix, for search ranking.
  options: [Path prefix, Query parameter, Cookie]
  recommended: Path prefix

- name: stock-options-faq
  surface: slack
  messages:
    - author: people
      text: |
        A few notes on your options:
        • they vest over four years
        • there's a one-year cliff
        • you have 90 days to exercise after leaving
        DM me with questions
    - author: frontend
      text: thanks, clear
  options: []
  recommended: null

- name: issue-template-comment-tz
  surface: github
  messages:
    - author: frontend
      text: |
        <!-- Before posting:
        1. Search existing issues
        2. Fill in every section
        -->
        ### Problem
        Due dates shift by a day for people who travel.

        ### Alternatives
        * Store a plain date
        * Store the creator's timezone
        * Show everything in UTC

        ### Decision
        _TBD_
  options: [plain date, timezone, UTC]
  recommended: null

- name: agent-yaml-then-alternatives
  surface: mattermost
  messages:
    - author: ops
      text: |
        Current autoscaler settings, for reference:

        ```yaml
        options:
          - minReplicas: 2
          - maxReplicas: 10
        ```

        Pods take four minutes to become ready, so we miss the 09:00 spike. Candidate remedies (mutually exclusive):

        1. **Scheduled pre-warming** at 08:45 on weekdays
        2. **Higher floor** of eight replicas all day

        Unless anyone objects, I'd suggest the first.
  options: [pre-warming, Higher floor]
  recommended: pre-warming

- name: t-session-store
  surface: slack
  messages:
    - author: backend
      text: |
        Sessions have outgrown the app servers' memory. Places they could live:
        1. Redis
        2. A Postgres table
        3. Signed cookies
    - author: ops
      text: |-
        I'd go with 2, one less thing to run.
  options: ["Redis", "Postgres", "cookies"]
  recommended: "Postgres"

- name: t-bare-numbered-freeze
  surface: mattermost
  messages:
    - author: pm
      text: |
        1) Freeze on the 15th
        2) Freeze on the 22nd
        3) Keep deploying through the holidays

        Votes by end of day please.
  options: ["15th", "22nd", "Keep deploying"]
  recommended: null

- name: t-slow-export-paths
  surface: github
  messages:
    - author: backend
      text: |
        ### Problem
        The CSV export times out above 200k rows.

        ### Ways out
        1. **Stream the response.** Small change, but it holds a connection open for minutes.
        2. **Background job.** The user gets an email when the file is ready.
        3. **Cap the row count.** Trivial, and support will hate it.

        I recommend the background job.
  options: ["Stream", "Background job", "Cap"]
  recommended: "Background job"

- name: t-repro-then-fixes
  surface: github
  messages:
    - author: qa
      text: |
        To reproduce:
        1. Open a draft invoice
        2. Change the currency
        3. Press Save twice

        You end up with two invoices.
    - author: backend
      text: |
        Confirmed. We can fix it in one of two ways:
        1. Idempotency key on the request
        2. Unique index on the draft id
    - author: cto
      text: |-
        Second one, please.
  options: ["Idempotency key", "Unique index"]
  recommended: "Unique index"

- name: t-one-line-numbered
  surface: slack
  messages:
    - author: ops
      text: |-
        staging disk is at 94%. we can (1) grow the volume, (2) prune old snapshots or (3) move uploads to the bucket. which?
    - author: backend
      text: |-
        3 gets my vote
  options: ["grow", "prune", ["move uploads", "bucket"]]
  recommended: "move uploads"

- name: t-numbered-with-pros-cons
  surface: github
  messages:
    - author: frontend
      text: |
        We need to settle on a date library.

        1. Luxon
           - good time zone support
           - fairly large
        2. Day.js
           - tiny
           - needs plugins for everything
        3. Temporal polyfill
           - future-proof
           - still changing
  options: ["Luxon", "Day.js", "Temporal"]
  recommended: null

- name: t-markdown-all-ones
  surface: github
  messages:
    - author: ops
      text: |
        How should we host the docs once the wiki is switched off?

        1. GitHub Pages
        1. Netlify
        1. Our own nginx box
    - author: frontend
      text: |-
        Netlify has preview deploys, so that's my pick.
  options: ["GitHub Pages", "Netlify", "nginx"]
  recommended: "Netlify"

- name: t-numbered-continued-in-reply
  surface: slack
  messages:
    - author: pm
      text: |
        What do we do about customers still on the legacy plan?
        1. Grandfather them forever
        2. Migrate them at renewal
    - author: support
      text: |-
        3. Offer a discount to switch early
  options: ["Grandfather", "renewal", "discount"]
  recommended: null

- name: t-six-regions
  surface: mattermost
  messages:
    - author: ops
      text: |
        Pick the region for the disaster recovery site:

        1. Dublin
        2. Frankfurt
        3. Stockholm
        4. Milan
        5. Zurich
        6. Warsaw
    - author: cto
      text: |-
        Let's go with Stockholm.
  options: ["Dublin", "Frankfurt", "Stockholm", "Milan", "Zurich", "Warsaw"]
  recommended: "Stockholm"

- name: t-inline-tag-in-numbered
  surface: slack
  messages:
    - author: data
      text: |
        Backfill for the events table, need a call today
        1. Everything in one weekend
        2. A month per night *(recommended)*
        3. Lazily on first read
  options: ["weekend", "per night", ["Lazily", "first read"]]
  recommended: "per night"

- name: t-choice-then-rollout-steps
  surface: github
  messages:
    - author: backend
      text: |
        Which hash should replace SHA-1 for passwords?

        1. Argon2id
        2. scrypt

        Whichever wins, the rollout is the same:

        1. Add the new column
        2. Rehash at login
        3. Expire the stragglers
        4. Drop the old column
    - author: security
      text: |-
        Argon2id, no question.
  options: ["Argon2id", "scrypt"]
  recommended: "Argon2id"

- name: t-numbered-veto-and-pick
  surface: slack
  messages:
    - author: qa
      text: |
        The checkout e2e test failed 11 times this week. I see three ways forward
        1 - quarantine it
        2 - add retries
        3 - rewrite it against the API
    - author: backend
      text: |-
        Definitely not 2. I'd do 3.
  options: ["quarantine", "retries", "rewrite"]
  recommended: "rewrite"

- name: t-lettered-webhook-failures
  surface: slack
  messages:
    - author: backend
      text: |
        When a customer's webhook keeps failing, we should:
        a) disable it after a day
        b) retry forever with backoff
        c) park the events in a dead letter queue
    - author: ops
      text: |-
        c
    - author: cto
      text: |-
        c as well
  options: ["disable", ["retry forever", "backoff"], "dead letter"]
  recommended: "dead letter"

- name: t-lettered-upper-dots
  surface: mattermost
  messages:
    - author: designer
      text: |
        Empty state for the projects page, three directions.

        A. Illustration with one button
        B. Sample project already filled in
        C. Short setup checklist
    - author: pm
      text: |-
        B is my favourite.
  options: ["Illustration", "Sample project", "checklist"]
  recommended: "Sample project"

- name: t-lettered-inline-parens
  surface: github
  messages:
    - author: backend
      text: |-
        The upstream parser is abandoned. Either we (a) fork it, (b) switch to lxml, or (c) write our own.
    - author: cto
      text: |-
        I'm in favour of (b).
  options: ["fork", "lxml", "our own"]
  recommended: "lxml"

- name: t-lettered-no-lead-in
  surface: slack
  messages:
    - author: frontend
      text: |
        A: infinite scroll
        B: numbered pages
        C: "load more" button
    - author: frontend
      text: |-
        ^ for the activity feed, which do you want?
  options: ["infinite scroll", "numbered pages", "load more"]
  recommended: null

- name: t-lettered-add-d
  surface: mattermost
  messages:
    - author: ops
      text: |
        Who carries the pager over New Year?
        a. whoever the rota says
        b. volunteers, paid double
        c. the Sydney office
    - author: cto
      text: |-
        or d. an outside contractor
  options: ["rota", "volunteers", "Sydney", "contractor"]
  recommended: null

- name: t-plan-a-plan-b
  surface: slack
  messages:
    - author: pm
      text: |
        The payment provider's certification is late.
        *Plan A:* launch with invoices only
        *Plan B:* postpone until March
    - author: cto
      text: |-
        Plan A. We promised January.
  options: ["invoices", ["postpone", "March"]]
  recommended: "invoices"

- name: t-lettered-bold-github
  surface: github
  messages:
    - author: data
      text: |
        Duplicate customer rows need a rule.

        **A)** Keep the oldest record
        **B)** Keep the newest record
        **C)** Merge field by field

        My preference is C, although it is the most work.
  options: ["oldest", "newest", "Merge"]
  recommended: "Merge"

- name: t-lettered-article-trap
  surface: slack
  messages:
    - author: qa
      text: |
        Where do we run the mobile tests?
        A) BrowserStack
        B) Emulators in CI
    - author: mobile
      text: |-
        A device farm costs more than we can spend. I vote B.
  options: ["BrowserStack", "Emulators"]
  recommended: "Emulators"

- name: t-bullets-error-tracking
  surface: slack
  messages:
    - author: ops
      text: |
        Shortlist for error tracking, we only need one:
        • <https://example.com/tools/1|Sentry>
        • <https://example.com/tools/2|Rollbar>
        • <https://example.com/tools/3|Bugsnag>
    - author: backend
      text: |-
        +1 for Sentry
  options: ["Sentry", "Rollbar", "Bugsnag"]
  recommended: "Sentry"

- name: t-bullets-question-after
  surface: mattermost
  messages:
    - author: designer
      text: |
        * Inter
        * Source Sans
        * IBM Plex

        Which of these should be the product typeface?
  options: ["Inter", "Source Sans", "Plex"]
  recommended: null

- name: t-bullets-we-could
  surface: github
  messages:
    - author: backend
      text: |
        The search index drifts from the database about once a week. We could:

        - rebuild it nightly
        - feed it from the WAL
        - drop it and use full-text queries

        Thoughts?
    - author: data
      text: |-
        Feeding it from the WAL seems best to me.
  options: [["rebuild", "nightly"], "WAL", ["drop", "full-text"]]
  recommended: "WAL"

- name: t-constraints-then-candidates
  surface: github
  messages:
    - author: cto
      text: |
        We are choosing a message broker.

        Requirements:
        - at-least-once delivery
        - runs on premises
        - a maintained Python client
        - no JVM

        Candidates:
        - RabbitMQ
        - NATS JetStream
  options: ["RabbitMQ", ["NATS", "JetStream"]]
  recommended: null

- name: t-checkbox-min-python
  surface: github
  messages:
    - author: backend
      text: |
        Minimum Python version for the next major (choose one):

        - [ ] 3.10
        - [ ] 3.11
        - [ ] 3.12
    - author: ops
      text: |-
        I'd pick 3.11, it's what Debian stable ships.
  options: ["3.10", "3.11", "3.12"]
  recommended: "3.11"

- name: t-bullets-torn
  surface: slack
  messages:
    - author: pm
      text: |
        I'm torn between these for the feature name
        • Workspaces
        • Hubs
        • Rooms
    - author: designer
      text: |-
        No strong feelings here.
  options: ["Workspaces", "Hubs", "Rooms"]
  recommended: null

- name: t-bullets-trailing-or
  surface: mattermost
  messages:
    - author: ops
      text: |
        The wildcard cert expires on the 9th. Do we
        - renew with the current vendor, or
        - move to Let's Encrypt?
    - author: security
      text: |-
        Move to Let's Encrypt.
  options: [["renew", "current vendor"], "Let's Encrypt"]
  recommended: "Let's Encrypt"

- name: t-bullets-entities
  surface: slack
  messages:
    - author: pm
      text: |
        <!here> which team should own the status page?
        • Support &amp; Success
        • Platform
        • Marketing
    - author: cto
      text: |-
        Platform should own it.
  options: ["Support", "Platform", "Marketing"]
  recommended: "Platform"

- name: t-bullets-in-reply
  surface: slack
  messages:
    - author: pm
      text: |-
        Image uploads are eating the storage budget. What can we do?
    - author: backend
      text: |
        Three alternatives, any one is enough:
        • convert to WebP
        • delete originals after a year
        • charge for extra space
    - author: pm
      text: |-
        Converting to WebP works for me, let's do that.
  options: ["WebP", "delete originals", "charge"]
  recommended: "WebP"

- name: t-table-of-options
  surface: github
  messages:
    - author: data
      text: |
        Which warehouse do we move to?

        | Option | Monthly cost | Migration |
        | --- | --- | --- |
        | BigQuery | $900 | 3 weeks |
        | Snowflake | $1,400 | 2 weeks |
        | ClickHouse | $400 | 6 weeks |

        I lean towards ClickHouse.
  options: ["BigQuery", "Snowflake", "ClickHouse"]
  recommended: "ClickHouse"

- name: t-bullets-code-spans
  surface: github
  messages:
    - author: backend
      text: |
        Naming poll for the flag that skips writes:

        * `--dry-run`
        * `--preview`
        * `--no-commit`
    - author: ops
      text: |-
        `--dry-run` please, every other tool calls it that.
  options: ["dry-run", "preview", "no-commit"]
  recommended: "dry-run"

- name: t-option-n-tenancy
  surface: github
  messages:
    - author: backend
      text: |
        Option 1: one schema per tenant
        Option 2: shared tables with row-level security
        Option 3: separate clusters
    - author: cto
      text: |-
        Option 2 is the way to go.
  options: ["schema", ["shared tables", "row-level security"], "clusters"]
  recommended: "shared tables"

- name: t-option-headings
  surface: github
  messages:
    - author: mobile
      text: |
        ## Context
        Field staff lose signal for hours.

        ## Option A: Read-only cache
        - simple
        - no edits while offline

        ## Option B: Queue and replay
        - edits work
        - conflicts are rare but ugly

        ## Option C: CRDT sync
        - no conflicts
        - a quarter of work

        ## Recommendation
        Option B.
  options: ["cache", ["Queue", "replay"], "CRDT"]
  recommended: "Queue"

- name: t-option-one-per-message
  surface: slack
  messages:
    - author: ops
      text: |-
        Need a decision on the old Jenkins box.
    - author: ops
      text: |-
        Option 1 - patch it and leave it running
    - author: ops
      text: |-
        Option 2 - port the last jobs to Actions
    - author: backend
      text: |-
        option 2 please
  options: ["patch", ["Actions", "last jobs"]]
  recommended: "Actions"

- name: t-option-in-paragraph
  surface: mattermost
  messages:
    - author: pm
      text: |-
        About the double charges. Option 1: refund automatically. Option 2: issue account credit. I have no preference, finance can choose.
  options: ["refund", "credit"]
  recommended: null

- name: t-option-words
  surface: slack
  messages:
    - author: frontend
      text: |-
        Option one is to upgrade the router now. Option two is to pin the old version until spring.
    - author: cto
      text: |-
        Go with option one.
  options: ["upgrade", ["pin", "old version"]]
  recommended: "upgrade"

- name: t-option-hash-dash
  surface: mattermost
  messages:
    - author: security
      text: |
        **Option #1** — hardware keys for everyone
        **Option #2** — authenticator app
        **Option #3** — passkeys
    - author: ops
      text: |-
        #3 for me
  options: ["hardware keys", "authenticator", "passkeys"]
  recommended: "passkeys"

- name: t-approach-labels
  surface: github
  messages:
    - author: frontend
      text: |
        Two ways to get dark mode in.

        **Approach 1: CSS variables.** One stylesheet, switched at run time.

        **Approach 2: Separate bundles.** Built ahead, needs a reload.
    - author: designer
      text: |-
        Strongly prefer CSS variables.
  options: ["CSS variables", "Separate bundles"]
  recommended: "CSS variables"

- name: t-option-added-by-number
  surface: slack
  messages:
    - author: qa
      text: |
        Test data for the demo environment
        Option 1: anonymised production dump
        Option 2: generated fixtures
    - author: data
      text: |-
        Option 3: replay last week's sandbox traffic
    - author: qa
      text: |-
        Oh nice. Let's do option 3.
  options: [["production dump", "anonymised"], "fixtures", ["replay", "sandbox"]]
  recommended: "replay"

- name: t-emoji-shortcodes
  surface: slack
  messages:
    - author: pm
      text: |
        Retro has to move, react to vote
        :one: Tuesday morning
        :two: Wednesday after lunch
        :three: Friday before demo
  options: ["Tuesday", "Wednesday", "Friday"]
  recommended: null

- name: t-emoji-keycaps
  surface: mattermost
  messages:
    - author: designer
      text: |
        Where does the save button go?
        1️⃣ Sticky footer
        2️⃣ Top toolbar
        3️⃣ Nowhere, we autosave
    - author: frontend
      text: |-
        3️⃣ gets my vote
  options: ["footer", "toolbar", ["autosave", "Nowhere"]]
  recommended: "autosave"

- name: t-emoji-one-line
  surface: slack
  messages:
    - author: cto
      text: |-
        Hack week theme: :one: performance :two: accessibility :three: developer tooling
    - author: frontend
      text: |-
        :two: for me
    - author: qa
      text: |-
        :two:
  options: ["performance", "accessibility", "tooling"]
  recommended: "accessibility"

- name: t-emoji-no-lead-in
  surface: github
  messages:
    - author: ops
      text: |
        1️⃣ Squash merges
        2️⃣ Rebase merges
        3️⃣ Merge commits

        React with the one you want as the repo default.
  options: ["Squash", "Rebase", "Merge commits"]
  recommended: null

- name: t-emoji-added-later
  surface: slack
  messages:
    - author: support
      text: |
        How should we announce the API sunset?
        :one: email to admins
        :two: banner in the dashboard
    - author: backend
      text: |-
        adding :three: deprecation header on every response
  options: ["email", "banner", "header"]
  recommended: null

- name: t-emoji-letters
  surface: slack
  messages:
    - author: designer
      text: |
        Logo for the CLI, pick one
        :a: the otter
        :b: the lighthouse
    - author: pm
      text: |-
        I prefer the otter
  options: ["otter", "lighthouse"]
  recommended: "otter"

- name: t-vs-plain
  surface: slack
  messages:
    - author: frontend
      text: |-
        Playwright vs Cypress for the new e2e suite?
    - author: qa
      text: |-
        Playwright. We need Safari coverage.
  options: ["Playwright", "Cypress"]
  recommended: "Playwright"

- name: t-vs-three
  surface: mattermost
  messages:
    - author: ops
      text: |-
        Time to decide: Terraform vs. Pulumi vs. CloudFormation
  options: ["Terraform", "Pulumi", "CloudFormation"]
  recommended: null

- name: t-versus-in-sentence
  surface: github
  messages:
    - author: backend
      text: |-
        The last open point in this design is polling versus websockets. We have to choose before the client work starts.
    - author: frontend
      text: |-
        I would start with polling.
  options: ["polling", "websockets"]
  recommended: "polling"

- name: t-vs-topic-prefix
  surface: slack
  messages:
    - author: data
      text: |-
        Primary keys for the new tables: *UUID* vs *bigint*. Opinions?
    - author: backend
      text: |-
        My vote is bigint
    - author: ops
      text: |-
        same, bigint
  options: ["UUID", "bigint"]
  recommended: "bigint"

- name: t-vs-split-opinion
  surface: mattermost
  messages:
    - author: cto
      text: |-
        Monorepo vs separate repos for the SDKs, what do people think?
    - author: backend
      text: |-
        I prefer the monorepo.
    - author: mobile
      text: |-
        I prefer separate repos.
  options: ["Monorepo", "separate repos"]
  recommended: null

- name: t-vs-heading
  surface: github
  messages:
    - author: mobile
      text: |
        ### Flutter vs React Native

        We must choose one for the courier app this week. Both prototypes are in the repo.
    - author: cto
      text: |-
        Having tried both, I recommend React Native.
  options: ["Flutter", "React Native"]
  recommended: "React Native"

- name: t-figures-trial
  surface: slack
  messages:
    - author: pm
      text: |-
        Should the free trial last 7, 14 or 30 days?
    - author: marketing
      text: |-
        I'd say 14.
  options: ["7", "14", "30"]
  recommended: "14"

- name: t-figures-canary
  surface: mattermost
  messages:
    - author: ops
      text: |-
        Do we start the canary at 2%, 10% or 25%?
  options: ["2%", "10%", "25%"]
  recommended: null

- name: t-figures-upload-limit
  surface: github
  messages:
    - author: backend
      text: |-
        What should the attachment limit be: 20 MB, 50 MB or 100 MB?
    - author: support
      text: |-
        Let's go with 50 MB, that covers nearly every ticket.
  options: ["20", "50", "100"]
  recommended: "50"

- name: t-figures-price
  surface: slack
  messages:
    - author: pm
      text: |-
        Team plan at $12 or $15 per seat?
    - author: cto
      text: |-
        $15. We can always discount.
  options: ["12", "15"]
  recommended: "15"

- name: t-figures-replicas
  surface: slack
  messages:
    - author: ops
      text: |-
        3 or 5 nodes for the etcd cluster?
    - author: backend
      text: |-
        3 is plenty, go with that
  options: ["3", "5"]
  recommended: "3"

- name: t-figures-status-code
  surface: github
  messages:
    - author: backend
      text: |-
        Should a request for another tenant's document return 403 or 404?
    - author: security
      text: |-
        404, so that we don't confirm it exists.
  options: ["403", "404"]
  recommended: "404"

- name: t-figures-mixed-units
  surface: slack
  messages:
    - author: security
      text: |-
        How long should a reset link stay valid, 15 minutes, one hour or a full day?
    - author: support
      text: |-
        One hour sounds right to me.
  options: ["15 minutes", "one hour", "full day"]
  recommended: "one hour"

- name: t-verbs-rollback
  surface: slack
  messages:
    - author: ops
      text: |-
        Error rate doubled after the 14:00 deploy. Roll back or fix forward?
    - author: cto
      text: |-
        Roll back.
  options: ["Roll back", "fix forward"]
  recommended: "Roll back"

- name: t-verbs-three
  surface: github
  messages:
    - author: backend
      text: |-
        Nobody has called the v1 endpoint since June. Should we delete it, hide it behind a flag, or leave it alone?
  options: ["delete", ["hide", "flag"], "leave"]
  recommended: null

- name: t-verbs-or-do-we
  surface: mattermost
  messages:
    - author: data
      text: |-
        Do we fail the whole import on a bad row, or do we skip the row and warn?
    - author: support
      text: |-
        I'd rather skip the row and warn.
  options: ["fail", "skip"]
  recommended: "skip"

- name: t-verbs-either
  surface: slack
  messages:
    - author: frontend
      text: |-
        The chart library changed its licence. We can either pay for the commercial tier or migrate to ECharts.
    - author: cto
      text: |-
        Let's pay for the commercial tier.
  options: [["pay", "commercial tier"], ["ECharts", "migrate"]]
  recommended: "pay"

- name: t-verbs-whether
  surface: github
  messages:
    - author: pm
      text: |-
        We still need to decide whether to build the scheduler ourselves or buy a hosted one.
  options: ["build", ["buy", "hosted"]]
  recommended: null

- name: t-verbs-gerunds
  surface: slack
  messages:
    - author: ops
      text: |-
        Would you prefer upgrading in place or rebuilding from a snapshot?
    - author: data
      text: |-
        Rebuilding from a snapshot, for sure.
  options: [["upgrading", "in place"], ["rebuilding", "snapshot"]]
  recommended: "rebuilding"

- name: t-verbs-two-questions
  surface: mattermost
  messages:
    - author: qa
      text: |-
        One blocker is still open. Should we ship without the PDF preview? Or should we delay the release?
  options: [["ship", "PDF preview"], "delay"]
  recommended: null

- name: t-verbs-better-to
  surface: github
  messages:
    - author: backend
      text: |-
        Is it better to compute totals on read or to store them with the order?
    - author: data
      text: |-
        Store them with the order. Tax rates change.
  options: [["compute", "on read"], "store"]
  recommended: "store"

- name: t-verbs-want-me-to
  surface: slack
  messages:
    - author: frontend
      text: |-
        <@U02PM00001> want me to split the PR or keep it as one?
    - author: pm
      text: |-
        split it please
  options: ["split", "keep"]
  recommended: "split"

- name: t-preps-validation
  surface: github
  messages:
    - author: backend
      text: |-
        Should rate limiting happen at the gateway, in the service, or on the client?
    - author: ops
      text: |-
        At the gateway, in my opinion.
  options: ["gateway", "service", "client"]
  recommended: "gateway"

- name: t-preps-before-after
  surface: slack
  messages:
    - author: ops
      text: |-
        Do we run the migration before the deploy or after it?
  options: ["before", "after"]
  recommended: null

- name: t-preps-billing
  surface: mattermost
  messages:
    - author: pm
      text: |-
        Are we going to bill per seat, per project or by usage?
    - author: cto
      text: |-
        I'm leaning towards by usage.
  options: ["seat", "project", "usage"]
  recommended: "usage"

- name: t-preps-alerts
  surface: slack
  messages:
    - author: ops
      text: |-
        Should low-priority alerts go to email or to a dedicated channel?
    - author: backend
      text: |-
        Not email, nobody reads it. Dedicated channel.
  options: ["email", "channel"]
  recommended: "channel"

- name: t-preps-config
  surface: mattermost
  messages:
    - author: backend
      text: |-
        Where should the feature toggles live: in the database, in environment variables, or in a YAML file?
    - author: ops
      text: |-
        A YAML file would be my choice, it gets reviewed.
  options: ["database", "environment variables", "YAML"]
  recommended: "YAML"

- name: t-nouns-bare
  surface: slack
  messages:
    - author: frontend
      text: |-
        Bun, pnpm or Yarn?
    - author: frontend
      text: |-
        (for the new admin repo)
  options: ["Bun", "pnpm", "Yarn"]
  recommended: null

- name: t-nouns-articles
  surface: mattermost
  messages:
    - author: designer
      text: |-
        For editing a contact, do we want a modal, a side panel or a full page?
    - author: frontend
      text: |-
        Side panel +1
  options: ["modal", "side panel", "full page"]
  recommended: "side panel"

- name: t-nouns-between
  surface: github
  messages:
    - author: cto
      text: |-
        For the SDK licence it comes down to a choice between MIT and Apache 2.0.
    - author: legal
      text: |-
        I suggest Apache 2.0 because of the patent grant.
  options: ["MIT", "Apache"]
  recommended: "Apache"

- name: t-nouns-buried
  surface: slack
  messages:
    - author: backend
      text: |-
        Morning all. The load test finished overnight and nothing fell over. One thing I need from you before I continue: gRPC or REST for the internal API? I'm out after 3 today.
  options: ["gRPC", "REST"]
  recommended: null

- name: t-nouns-no-question-mark
  surface: slack
  messages:
    - author: data
      text: |-
        quick one, parquet or csv for the partner feed
    - author: backend
      text: |-
        parquet imo
  options: ["parquet", "csv"]
  recommended: "parquet"

- name: t-adjectives-digest
  surface: mattermost
  messages:
    - author: pm
      text: |-
        Should the digest be daily, weekly, or monthly by default?
    - author: marketing
      text: |-
        Weekly makes the most sense.
  options: ["daily", "weekly", "monthly"]
  recommended: "weekly"

- name: t-adjectives-hyphenated
  surface: github
  messages:
    - author: pm
      text: |-
        Should usage telemetry be opt-in or opt-out?
    - author: legal
      text: |-
        It has to be opt-in.
  options: ["opt-in", "opt-out"]
  recommended: "opt-in"

- name: t-nouns-options-are
  surface: slack
  messages:
    - author: ops
      text: |-
        Our base image is end of life. The options are Alpine, Debian slim and distroless.
    - author: security
      text: |-
        Distroless would be my preference.
  options: ["Alpine", "Debian", "distroless"]
  recommended: "distroless"

- name: t-nouns-with-asides
  surface: github
  messages:
    - author: frontend
      text: |-
        Do we use Tailwind (fast to write, noisy markup) or CSS modules (more files, nothing new to learn)?
  options: ["Tailwind", "CSS modules"]
  recommended: null

- name: t-nouns-dash-lead
  surface: slack
  messages:
    - author: qa
      text: |-
        Which browser do we add to CI next — Firefox, Safari or Edge?
    - author: support
      text: |-
        Safari, most of our bug reports come from it
  options: ["Firefox", "Safari", "Edge"]
  recommended: "Safari"

- name: t-later-what-about
  surface: slack
  messages:
    - author: ops
      text: |-
        Grafana Cloud or Datadog for metrics?
    - author: backend
      text: |-
        What about Honeycomb?
  options: ["Grafana", "Datadog", "Honeycomb"]
  recommended: null

- name: t-later-third-way
  surface: github
  messages:
    - author: backend
      text: |-
        The report query locks the orders table. Should we move it to a replica or run it at night?
    - author: data
      text: |-
        There's a third way: a materialized view.
    - author: cto
      text: |-
        I like the materialized view best.
  options: ["replica", "night", "materialized view"]
  recommended: "materialized view"

- name: t-later-alternatively
  surface: mattermost
  messages:
    - author: frontend
      text: |-
        I propose we lazy-load the editor to get the bundle under budget.
    - author: backend
      text: |-
        Alternatively, we could drop the syntax highlighter.
  options: ["lazy-load", "highlighter"]
  recommended: null

- name: t-later-open-question
  surface: slack
  messages:
    - author: pm
      text: |-
        How do we stop the spam signups?
    - author: frontend
      text: |-
        We could add a captcha.
    - author: backend
      text: |-
        Or we could require email verification.
    - author: security
      text: |-
        Another option is to block disposable domains.
    - author: pm
      text: |-
        Let's go with email verification.
  options: ["captcha", "verification", "disposable domains"]
  recommended: "verification"

- name: t-later-proposal-counter
  surface: github
  messages:
    - author: ops
      text: |-
        Proposal: cut a release every two weeks.
    - author: backend
      text: |-
        Counter-proposal: release on every merge.
  options: ["two weeks", "every merge"]
  recommended: null

- name: t-later-could-also
  surface: slack
  messages:
    - author: qa
      text: |-
        CI takes 40 minutes. Should we shard the suite or buy bigger runners?
    - author: backend
      text: |-
        We could also run only affected tests.
    - author: ops
      text: |-
        Sharding is the one I'd choose.
  options: ["shard", "bigger runners", "affected tests"]
  recommended: "shard"

- name: t-later-or-just
  surface: mattermost
  messages:
    - author: designer
      text: |-
        Tooltip or inline hint for the tax field?
    - author: pm
      text: |-
        Or just rename the label?
    - author: designer
      text: |-
        Ha, yes. Let's rename the label.
  options: ["Tooltip", "inline hint", "rename"]
  recommended: "rename"

- name: t-later-throw-in
  surface: slack
  messages:
    - author: cto
      text: |-
        Offsite in Lisbon or Prague?
    - author: data
      text: |-
        I'd like to throw Valencia into the mix as well.
  options: ["Lisbon", "Prague", "Valencia"]
  recommended: null

- name: t-later-also-an-option
  surface: mattermost
  messages:
    - author: data
      text: |-
        Airflow or Dagster for the new pipelines?
    - author: ops
      text: |-
        Plain cron is also an option.
    - author: backend
      text: |-
        Do they need to be running before the audit?
    - author: data
      text: |-
        No, there's time.
  options: ["Airflow", "Dagster", "cron"]
  recommended: null

- name: t-later-two-additions
  surface: slack
  messages:
    - author: support
      text: |
        Which one do we use for the help centre?
        • Zendesk Guide
        • Intercom
    - author: frontend
      text: |-
        One more candidate: Docusaurus
    - author: pm
      text: |-
        Have we considered GitBook?
  options: ["Zendesk", "Intercom", "Docusaurus", "GitBook"]
  recommended: null

- name: t-later-changed-mind
  surface: slack
  messages:
    - author: backend
      text: |-
        Celery or RQ for the mail worker?
    - author: ops
      text: |-
        I'd pick Celery.
    - author: backend
      text: |-
        It only ever sends about 200 mails a day.
    - author: ops
      text: |-
        In that case I take it back, go with RQ.
  options: ["Celery", "RQ"]
  recommended: "RQ"

- name: t-later-the-latter
  surface: github
  messages:
    - author: frontend
      text: |-
        Should we translate the error messages on the server or send codes to the client?
    - author: backend
      text: |-
        The latter, please.
  options: [["translate", "server"], "codes"]
  recommended: "codes"

- name: t-later-the-former
  surface: mattermost
  messages:
    - author: pm
      text: |-
        Public beta or invite-only preview?
    - author: cto
      text: |-
        I'd go for the former.
  options: ["Public beta", "invite-only"]
  recommended: "Public beta"

- name: t-later-over
  surface: slack
  messages:
    - author: mobile
      text: |-
        SQLite or Realm for local storage?
    - author: backend
      text: |-
        I'd take SQLite over Realm any day.
  options: ["SQLite", "Realm"]
  recommended: "SQLite"

- name: t-later-question-not-vote
  surface: slack
  messages:
    - author: ops
      text: |-
        For the bastion replacement, Tailscale or Teleport?
    - author: cto
      text: |-
        How much does Teleport cost?
    - author: ops
      text: |-
        I'll ask for a quote.
  options: ["Tailscale", "Teleport"]
  recommended: null

- name: t-later-either-fine
  surface: mattermost
  messages:
    - author: designer
      text: |-
        Should the sidebar start collapsed or expanded?
    - author: frontend
      text: |-
        Either is fine by me, it's one line of code.
  options: ["collapsed", "expanded"]
  recommended: null

- name: t-later-last-one
  surface: github
  messages:
    - author: qa
      text: |
        What should happen to issues with no activity for a year?

        - Close them automatically
        - Label them stale
        - Review them by hand each quarter
    - author: pm
      text: |-
        I vote for the last one.
  options: ["Close", ["Label", "stale"], ["Review", "by hand"]]
  recommended: "Review"

- name: t-log-then-choice
  surface: slack
  messages:
    - author: ops
      text: |
        Worker died again:
        ```
        1. loading batch 8841
        2. resizing 312 images
        3. killed: out of memory or cgroup limit
        ```
        Do we raise the memory limit or shrink the batches?
    - author: backend
      text: |-
        Shrink the batches.
  options: [["raise", "memory limit"], "shrink"]
  recommended: "shrink"

- name: t-quote-then-choice
  surface: github
  messages:
    - author: backend
      text: |
        From last year's design notes:

        > Should we use MySQL or MongoDB?

        That was settled long ago. What is open now: PgBouncer or RDS Proxy for pooling?
  options: ["PgBouncer", "RDS Proxy"]
  recommended: null

- name: t-template-comment
  surface: github
  messages:
    - author: frontend
      text: |
        <!-- List the alternatives, for example:
        1. Do nothing
        2. Do something
        -->
        Which icon set do we standardise on?

        - [Lucide](https://example.com/icons/a)
        - [Phosphor](https://example.com/icons/b)
    - author: designer
      text: |
        > Which icon set do we standardise on?

        Phosphor, it has the filled variants we need.
  options: ["Lucide", "Phosphor"]
  recommended: "Phosphor"

- name: t-options-with-code-between
  surface: github
  messages:
    - author: backend
      text: |
        How should callers pass the timeout?

        1. Keyword argument
           ```python
           client.get(url, timeout=t or 5)
           ```
        2. Context manager
           ```python
           with client.timeout(5):
               client.get(url)
           ```
    - author: data
      text: |-
        I prefer 1.
  options: ["Keyword argument", "Context manager"]
  recommended: "Keyword argument"

- name: t-mattermost-markup
  surface: mattermost
  messages:
    - author: ops
      text: |
        #### :warning: Decision needed @channel
        The ~infra-alerts volume is out of hand. Choose one:
        1. **Raise the thresholds** ([dashboard](https://example.com/d/alerts?from=7d&to=now))
        2. _Group by service_
        3. `Mute` overnight
    - author: backend
      text: |-
        @ops I'm for grouping by service :+1:
  options: ["thresholds", "Group", ["Mute", "overnight"]]
  recommended: "Group"

- name: t-slack-quote-and-mentions
  surface: slack
  messages:
    - author: support
      text: |
        &gt; Can we pay by card or bank transfer?
        That's the fifth customer asking for invoices this month. <@U03CTO0001> do we integrate _Chargebee_ or _Paddle_? Notes in <#C04BILL001|billing>
    - author: cto
      text: |-
        *Paddle* :white_check_mark:
  options: ["Chargebee", "Paddle"]
  recommended: "Paddle"

- name: t-steps-key-rotation
  surface: slack
  messages:
    - author: ops
      text: |
        Rotating the signing key this afternoon:
        1. Generate the new pair
        2. Publish both public keys
        3. Switch the signer
        4. Retire the old key
    - author: backend
      text: |-
        Sounds good.
  options: []
  recommended: null

- name: t-steps-no-lead-in
  surface: mattermost
  messages:
    - author: frontend
      text: |-
        My local build is broken since the upgrade, help?
    - author: backend
      text: |
        1. Delete node_modules
        2. Clear the cache
        3. Reinstall
        4. Restart the dev server
    - author: frontend
      text: |-
        That did it, thanks.
  options: []
  recommended: null

- name: t-steps-repro
  surface: github
  messages:
    - author: qa
      text: |
        **Steps to reproduce**
        1. Sign in as a viewer or a guest
        2. Open Settings
        3. Click Export

        **Expected:** a permission message
        **Actual:** a blank page
  options: []
  recommended: null

- name: t-steps-emoji
  surface: slack
  messages:
    - author: ops
      text: |
        Getting on the new VPN
        :one: Install the client
        :two: Sign in with SSO
        :three: Approve the prompt on your phone
    - author: data
      text: |-
        I'm in, thanks
  options: []
  recommended: null

- name: t-steps-lettered
  surface: github
  messages:
    - author: data
      text: |
        The job does three things, in order:

        a) downloads the raw files
        b) removes duplicates
        c) loads the result into the warehouse

        This PR only touches b).
  options: []
  recommended: null

- name: t-steps-inline
  surface: slack
  messages:
    - author: backend
      text: |-
        Plan for today is (1) finish the migration, (2) get it reviewed, then (3) deploy to staging.
  options: []
  recommended: null

- name: t-steps-ok-question
  surface: mattermost
  messages:
    - author: ops
      text: |
        Cutover plan for Saturday:
        1. Put the site in maintenance mode
        2. Take a final backup
        3. Promote the replica
        4. Reopen traffic

        Any objections?
    - author: cto
      text: |-
        None, go ahead.
  options: []
  recommended: null

- name: t-steps-options-menu
  surface: slack
  messages:
    - author: support
      text: |-
        How does a customer turn off read receipts?
    - author: frontend
      text: |
        It's under Options:
        1. Click the avatar
        2. Choose Options
        3. Select Privacy
        4. Untick the box
  options: []
  recommended: null

- name: t-steps-phases
  surface: github
  messages:
    - author: pm
      text: |
        Phase 1: internal users
        Phase 2: design partners
        Phase 3: everyone

        We enter phase 2 on Monday.
  options: []
  recommended: null

- name: t-release-checklist
  surface: github
  messages:
    - author: ops
      text: |
        Before we tag 4.2:

        - [x] Changelog updated
        - [x] Translations pulled
        - [ ] Smoke test on staging
        - [ ] Notify support
    - author: qa
      text: |-
        Running the smoke test now.
  options: []
  recommended: null

- name: t-standup
  surface: slack
  messages:
    - author: frontend
      text: |
        *Yesterday*
        • Fixed the date picker
        • Reviewed the billing PR
        *Today*
        • Keyboard shortcuts
        • Pairing with QA
  options: []
  recommended: null

- name: t-pr-summary
  surface: github
  messages:
    - author: backend
      text: |
        ## Changes
        - Add a `retries` option to the client
        - Log the request id
        - Remove the unused pool setting
    - author: ops
      text: |-
        LGTM. I recommend merging after the freeze.
  options: []
  recommended: null

- name: t-agenda
  surface: mattermost
  messages:
    - author: pm
      text: |
        Agenda for Thursday
        1. Hiring update
        2. Q3 roadmap
        3. Support backlog
    - author: cto
      text: |-
        I'll be five minutes late.
  options: []
  recommended: null

- name: t-action-items
  surface: github
  messages:
    - author: ops
      text: |
        Follow-ups from the outage, all needed:

        1. Alert on replication lag
        2. Document the failover
        3. Test restores monthly
    - author: backend
      text: |-
        I'll take 2.
  options: []
  recommended: null

- name: t-who-is-affected
  surface: slack
  messages:
    - author: cto
      text: |-
        Which services were hit by the DNS problem?
    - author: ops
      text: |
        • checkout
        • search
        • notifications
        All back now.
  options: []
  recommended: null

- name: t-acceptance-criteria
  surface: github
  messages:
    - author: pm
      text: |
        Done means:
        - a user can upload a PNG or JPEG
        - files over the limit are rejected
        - the avatar shows in the header
    - author: frontend
      text: |-
        Clear, starting on it.
  options: []
  recommended: null

- name: t-several-questions
  surface: mattermost
  messages:
    - author: legal
      text: |
        A few questions for the privacy review:
        1. Where is the data stored?
        2. Who can read it?
        3. How long is it kept?
    - author: data
      text: |-
        Will answer in the doc by tomorrow.
  options: []
  recommended: null

- name: t-reasons-list
  surface: slack
  messages:
    - author: backend
      text: |
        The page is slow for two reasons:
        1. It runs one query per row
        2. The response isn't compressed
        Fixing both now.
  options: []
  recommended: null

- name: t-reading-list
  surface: slack
  messages:
    - author: cto
      text: |
        Good reads from the conference
        • <https://example.com/talks/1|Scaling queues>
        • <https://example.com/talks/2|Boring deploys>
        • <https://example.com/talks/3|Testing with real clocks>
  options: []
  recommended: null

- name: t-release-notes
  surface: mattermost
  messages:
    - author: mobile
      text: |
        #### 5.8 is live :tada:
        * Sign in with a passkey or a magic link
        * Faster photo upload
        * Fewer crashes on older tablets
    - author: pm
      text: |-
        Great work!
  options: []
  recommended: null

- name: t-code-comment-options
  surface: github
  messages:
    - author: backend
      text: |
        For reference, this is the sample config we ship:

        ```yaml
        # Option 1: local disk
        # Option 2: object storage
        storage: local
        ```

        The typo in the key name is fixed now.
  options: []
  recommended: null

- name: t-cli-prompt-log
  surface: slack
  messages:
    - author: ops
      text: |
        Found why the build hung, the installer was waiting for input:
        ```Which editor do you want?
        1) nano
        2) vim
        3) emacs```
        Set it to noninteractive and it's green again.
  options: []
  recommended: null

- name: t-stack-trace
  surface: mattermost
  messages:
    - author: backend
      text: |
        Seen once in staging, looking into it.
        ~~~
        Traceback (most recent call last):
          File "sync.py", line 41, in run
        ValueError: expected str, bytes or PathLike
        ~~~
  options: []
  recommended: null

- name: t-diff-block
  surface: github
  messages:
    - author: frontend
      text: |
        Small nit:

        ```diff
        - const size = props.size || 'small'
        - const tone = props.tone || 'grey'
        + const { size = 'small', tone = 'grey' } = props
        ```
    - author: designer
      text: |-
        Applied, thanks.
  options: []
  recommended: null

- name: t-inline-code-or
  surface: slack
  messages:
    - author: data
      text: |-
        Found the bug, the filter was `status = 'paid' or 'refunded'` and so it matched every row. Can someone review the fix?
    - author: backend
      text: |-
        On it.
  options: []
  recommended: null

- name: t-quoted-customer
  surface: slack
  messages:
    - author: support
      text: |
        Nice note from a customer:
        &gt; We spent months asking ourselves: Jira, Linear or Asana?
        &gt; Then we found you and stopped looking.
    - author: pm
      text: |-
        Made my day.
  options: []
  recommended: null

- name: t-quoted-old-options
  surface: github
  messages:
    - author: pm
      text: |
        > Option 1: keep the iframe
        > Option 2: build a native embed

        Closing, the embed feature was removed altogether in 6.0.
  options: []
  recommended: null

- name: t-details-log
  surface: github
  messages:
    - author: qa
      text: |
        The nightly run failed.

        <details><summary>Output</summary>

        ```
        1) cart updates the total
        2) cart removes an item
        2 failing
        ```

        </details>
    - author: backend
      text: |-
        The runner lost its network. Rerun passed.
  options: []
  recommended: null

- name: t-vs-metrics
  surface: slack
  messages:
    - author: data
      text: |-
        Conversion was 3.4% this week vs 3.1% last week.
    - author: pm
      text: |-
        Nice, that's the new checkout paying off.
  options: []
  recommended: null

- name: t-vs-football
  surface: mattermost
  messages:
    - author: designer
      text: |-
        Anyone watch Spain vs Italy last night?
    - author: ops
      text: |-
        What a finish.
  options: []
  recommended: null

- name: t-vs-expected-actual
  surface: github
  messages:
    - author: qa
      text: |-
        I attached screenshots of expected vs actual. The button sits 4px too low.
    - author: frontend
      text: |-
        Thanks, fixed in the latest push.
  options: []
  recommended: null

- name: t-or-any-questions
  surface: slack
  messages:
    - author: pm
      text: |-
        The roadmap doc is final. Any questions or comments?
    - author: backend
      text: |-
        All clear.
  options: []
  recommended: null

- name: t-or-approximate
  surface: mattermost
  messages:
    - author: pm
      text: |-
        How long will the reindex take?
    - author: data
      text: |-
        Two or three hours, more or less.
  options: []
  recommended: null

- name: t-or-anyone-seen
  surface: slack
  messages:
    - author: ops
      text: |-
        Has anyone seen timeouts or dropped connections since the upgrade?
    - author: backend
      text: |-
        Nothing on my side.
  options: []
  recommended: null

- name: t-or-just-me
  surface: slack
  messages:
    - author: frontend
      text: |-
        Is staging down or is it just me?
    - author: ops
      text: |-
        Restarting, back in a minute.
  options: []
  recommended: null

- name: t-or-capability
  surface: github
  messages:
    - author: support
      text: |-
        The importer accepts CSV, TSV or XLSX. I've added that to the help article.
    - author: pm
      text: |-
        Thank you.
  options: []
  recommended: null

- name: t-or-warning
  surface: mattermost
  messages:
    - author: ops
      text: |-
        Please don't merge or deploy until the backup finishes.
    - author: ops
      text: |-
        Finished, carry on.
  options: []
  recommended: null

- name: t-or-else
  surface: slack
  messages:
    - author: security
      text: |-
        Renew your SSH certificate by Friday or you'll lose access to the bastion.
    - author: data
      text: |-
        Done.
  options: []
  recommended: null

- name: t-or-whether-or-not
  surface: github
  messages:
    - author: backend
      text: |-
        The hook fires whether or not the payment succeeds, which explains the extra emails. Patch is up.
  options: []
  recommended: null

- name: t-or-who-can-help
  surface: slack
  messages:
    - author: qa
      text: |-
        Could someone from backend or ops restart the test database?
    - author: ops
      text: |-
        Restarted.
  options: []
  recommended: null

- name: t-no-options-yet
  surface: mattermost
  messages:
    - author: cto
      text: |-
        What are our options for cutting the cloud bill?
    - author: ops
      text: |-
        I don't know yet. Give me until Wednesday to go through the invoices.
  options: []
  recommended: null

- name: t-stock-options
  surface: slack
  messages:
    - author: cto
      text: |-
        Reminder that the session on stock options starts at 4 in the big room.
    - author: designer
      text: |-
        Will it be recorded?
    - author: cto
      text: |-
        Yes.
  options: []
  recommended: null

- name: t-version-numbers
  surface: github
  messages:
    - author: ops
      text: |
        Deployed today:

        2.4.1 to production
        2.5.0 to staging
        3.0.0 to the sandbox
  options: []
  recommended: null

- name: t-survey-ranking
  surface: slack
  messages:
    - author: data
      text: |
        Most used features last month
        1. Search (81%)
        2. Comments (54%)
        3. Export (22%)
    - author: pm
      text: |-
        Export is higher than I expected.
  options: []
  recommended: null

- name: t-benchmark-table
  surface: github
  messages:
    - author: backend
      text: |
        Latency after the cache change:

        | Endpoint | Before | After |
        | --- | --- | --- |
        | /orders | 420 ms | 95 ms |
        | /customers | 310 ms | 80 ms |
        | /reports | 1.9 s | 1.1 s |
    - author: cto
      text: |-
        Lovely.
  options: []
  recommended: null

- name: n-restore-a-deleted-board
  surface: mattermost
  messages:
    - author: support
      text: |-
        What should I do to bring back a board a customer deleted?
    - author: backend
      text: |
        - Open their workspace in admin
        - Go to the Trash tab
        - Click Restore next to the board
        - Tell them to reload
    - author: support
      text: |-
        It's back.
  options: []
  recommended: null

- name: n-new-sharing-options-live
  surface: mattermost
  messages:
    - author: pm
      text: |
        The new sharing options are live for everyone:
        - Anyone with the link
        - Workspace members
        - Invited people only

        Help article: https://example.com/help/sharing
    - author: support
      text: |-
        Macros updated.
  options: []
  recommended: null

- name: n-two-ways-to-pay-launch
  surface: slack
  messages:
    - author: marketing
      text: |-
        Newsletter went out this morning. Customers now have two ways to pay: card or direct debit.
    - author: finance
      text: |-
        First direct debit has already arrived.
  options: []
  recommended: null

- name: n-pricing-page-is-live
  surface: mattermost
  messages:
    - author: marketing
      text: |
        New pricing page is up, with our three plans:
        * Starter, $9
        * Team, $29 (shown with the "Recommended" badge)
        * Business, $79
    - author: cto
      text: |-
        Well done, all.
  options: []
  recommended: null

- name: n-trick-or-treat
  surface: mattermost
  messages:
    - author: people
      text: |-
        Trick or treat? :jack_o_lantern: There are sweets at reception.
    - author: backend
      text: |-
        Already on my third.
  options: []
  recommended: null


- name: u-slack-links-bullets
  surface: slack
  messages:
    - author: backend
      text: |-
        Rollbar renewal is up. Which one should we move to?
        • <https://sentry.io|Sentry> (hosted)
        • <https://honeybadger.io|Honeybadger>
        • self-hosted <https://glitchtip.com|GlitchTip>
    - author: sre
      text: |-
        &gt; self-hosted
        who is hosting it :eyes:
  options: [Sentry, Honeybadger, GlitchTip]
  recommended: null

- name: u-two-sentences-or
  surface: slack
  messages:
    - author: frontend
      text: |-
        For the CSV export, should I build it in the client? Or should I do it on the server?
    - author: backend
      text: |-
        server, some of these accounts have 2M rows
  options: [in the client, on the server]
  recommended: on the server

- name: u-how-about
  surface: slack
  messages:
    - author: lead
      text: |-
        On-call is burning people out. How should we restructure it?
    - author: sre
      text: |-
        How about a weekly rotation with a day off afterwards?
    - author: backend
      text: |-
        What about follow-the-sun now that we have people in Sydney?
    - author: lead
      text: |-
        both plausible, will take it to cto
  options: [weekly rotation, follow-the-sun]
  recommended: null

- name: u-retention-numbers
  surface: slack
  messages:
    - author: security
      text: |-
        How long do we keep audit logs in hot storage? 30, 90 or 365 days?
    - author: legal
      text: |-
        SOC2 wants a year but cold is OK
  options: ['30', '90', '365']
  recommended: null

- name: u-alternatively
  surface: github
  messages:
    - author: backend
      text: |-
        For private projects that the caller can't see, I propose we return 404 so that names don't leak.
    - author: frontend
      text: |-
        Alternatively, we could return 403 and show a "request access" page.
    - author: security
      text: |-
        Leaking names is a real problem for some customers.
  options: [return 404, return 403]
  recommended: return 404

- name: u-prefer-or
  surface: github
  messages:
    - author: contributor
      text: |-
        The refactor touches 80 files. Would you prefer one big PR or several small ones?
    - author: maintainer
      text: |-
        Small ones, please.
  options: [one big PR, several small]
  recommended: several small

- name: u-or-on-own-line
  surface: slack
  messages:
    - author: marketing
      text: |-
        Which CTA reads better?
        "Start free trial"
        or
        "Try it free for 14 days"
    - author: design
      text: |-
        second one
  options: [Start free trial, Try it free]
  recommended: null

- name: u-opinions-split
  surface: slack
  messages:
    - author: cto
      text: |-
        What should we use for infra as code on the new account?
    - author: sre
      text: |-
        I think we should use Terraform, everyone knows it
    - author: backend
      text: |-
        I'd rather use Pulumi, we get real types
    - author: sre
      text: |-
        fair, but hiring
  options: [Terraform, Pulumi]
  recommended: null

- name: u-slash-question
  surface: slack
  messages:
    - author: frontend
      text: |-
        we have three lockfiles in the repo lol. which one do we standardize on: bun / pnpm / yarn?
    - author: platform
      text: |-
        pnpm
  options: [bun, pnpm, yarn]
  recommended: pnpm

- name: u-struck-out
  surface: github
  messages:
    - author: backend
      text: |-
        The YAML library is unmaintained. Options:

        - ~~Wait for upstream~~ (archived yesterday)
        - Fork it
        - Replace it with ruamel
  options: [Fork, Replace it with]
  recommended: null

- name: u-none-todo
  surface: github
  messages:
    - author: pm
      text: |-
        What is left before launch?
        - [x] Pricing page
        - [ ] Status page
        - [ ] Load test
        - [ ] Announcement
  options: []
  recommended: null

- name: u-none-plan-review
  surface: github
  messages:
    - author: agent
      text: |-
        Here is my plan:

        1. Add the nullable column
        2. Backfill in batches
        3. Add the NOT NULL constraint

        What do you think?
    - author: dba
      text: |-
        LGTM
  options: []
  recommended: null

- name: u-plan-proposed
  surface: slack
  messages:
    - author: agent
      text: |-
        Proposed plan:
        1. Extract the client
        2. Add tests
        3. Remove the old module

        Thoughts?
  options: []
  recommended: null

- name: u-will-do-list
  surface: slack
  messages:
    - author: agent
      text: |-
        Here's what I'll do:
        1. Extract the client
        2. Add tests
        3. Remove the old module

        What do you think?
  options: []
  recommended: null

- name: u-pr-changes
  surface: github
  messages:
    - author: backend
      text: |-
        Changes in this PR:
        - New retry helper
        - Shorter timeouts
        - Updated docs

        Thoughts?
  options: []
  recommended: null

- name: u-who-is-coming
  surface: slack
  messages:
    - author: ops
      text: |-
        Who is on call this week?
        - backend: Mon to Wed
        - sre: Thu to Sun
  options: []
  recommended: null

- name: u-seen-these
  surface: slack
  messages:
    - author: qa
      text: |-
        Has anyone seen these tests fail before?
        - test_login
        - test_logout
  options: []
  recommended: null

- name: u-review-these
  surface: slack
  messages:
    - author: frontend
      text: |-
        Can someone review these?
        - PR 412
        - PR 415
        - PR 420
  options: []
  recommended: null

- name: u-what-changed
  surface: slack
  messages:
    - author: pm
      text: |-
        What's in the next release?
        - dark mode
        - CSV export
        - faster search
  options: []
  recommended: null

- name: u-which-are-affected
  surface: slack
  messages:
    - author: security
      text: |-
        Which services are affected?
    - author: sre
      text: |-
        - billing
        - search
        - the admin panel
  options: []
  recommended: null

- name: u-ways-to-help
  surface: slack
  messages:
    - author: ops
      text: |-
        Thanks everyone. Things I learned:
        - caches lie
        - alerts need owners
    - author: sre
      text: |-
        +1 to the second one
  options: []
  recommended: null

- name: u-rather-chatter
  surface: slack
  messages:
    - author: backend
      text: |-
        I'd like to get lunch soon
    - author: sre
      text: |-
        I'd rather not think about food
  options: []
  recommended: null

- name: u-read-write-slash
  surface: slack
  messages:
    - author: backend
      text: |-
        Which team owns the CI / CD pipeline?
    - author: sre
      text: |-
        platform
  options: []
  recommended: null

- name: u-can-we-list
  surface: slack
  messages:
    - author: pm
      text: |-
        Could you send me these by Friday?
        1. The revenue numbers
        2. The churn chart
  options: []
  recommended: null

- name: u-is-this-right
  surface: slack
  messages:
    - author: backend
      text: |-
        Does this look right?
        1. The client sends the token
        2. The gateway checks it
        3. The service trusts the header
  options: []
  recommended: null

- name: u-struck-numbered
  surface: github
  messages:
    - author: sre
      text: |-
        Where do we run it?
        1. ~~EC2~~
        2. Fargate
        3. Lambda
  options: [Fargate, Lambda]
  recommended: null

- name: u-struck-middle
  surface: github
  messages:
    - author: sre
      text: |-
        Where do we run it?
        1. EC2
        2. ~~Fargate~~ - too expensive
        3. Lambda
  options: [EC2, Lambda]
  recommended: null

- name: u-or-between-bullets
  surface: slack
  messages:
    - author: pm
      text: |-
        What do we do about the name?
        - Keep the name
        or
        - Rename to Beacon
  options: [Keep the name, Rename]
  recommended: null

- name: u-or-between-numbers
  surface: slack
  messages:
    - author: pm
      text: |-
        What do we do about the name?
        1. Keep the name
        OR
        2. Rename to Beacon
  options: [Keep the name, Rename]
  recommended: null

- name: u-want-two
  surface: slack
  messages:
    - author: sre
      text: |-
        Do we want two small nodes or one large node?
  options: [two small nodes, one large node]
  recommended: null

- name: u-prefer-adjective
  surface: slack
  messages:
    - author: design
      text: |-
        Do you prefer dark icons or light icons?
  options: [dark icons, light icons]
  recommended: null

- name: u-suggest-rather
  surface: slack
  messages:
    - author: cto
      text: |-
        How should we run the nightly reports?
    - author: backend
      text: |-
        I suggest we use Celery
    - author: sre
      text: |-
        I'd rather use cron, it is one less service
  options: [Celery, cron]
  recommended: null

- name: u-commas-only
  surface: slack
  messages:
    - author: platform
      text: |-
        Which do we pick: Go, Rust, Zig?
  options: [Go, Rust, Zig]
  recommended: null

- name: u-many-mentions
  surface: slack
  messages:
    - author: pm
      text: |-
        @backend, @frontend, @sre, @qa, @design, @data, @legal, @sales Tuesday or Thursday for the launch?
  options: [Tuesday, Thursday]
  recommended: null

- name: u-is-it-ok-list
  surface: slack
  messages:
    - author: pm
      text: |-
        Does one of these work for the launch?
        - Monday
        - Friday
  options: [Monday, Friday]
  recommended: null

- name: u-any-preference-list
  surface: slack
  messages:
    - author: frontend
      text: |-
        Any preference?
        - Jest
        - Vitest
  options: [Jest, Vitest]
  recommended: null

- name: u-question-is-no-option
  surface: slack
  messages:
    - author: cto
      text: |-
        How should we run the nightly reports?
    - author: sre
      text: |-
        Or we could drop them
  options: []
  recommended: null

- name: u-hard-wrapped
  surface: github
  messages:
    - author: maintainer
      text: |-
        How do we fix the timeout?

        1. Break the API in the next major version and say so in the
           release notes.
        2. Add a second argument that takes seconds, and later on start
           removing the old one.
  options: [release notes, second argument]
  recommended: null

- name: v-review-request
  surface: slack
  messages:
    - author: mobile
      text: |-
        Could <@U1> or <@U2> take a look at <https://example.com/pr/88|#88>? small one
    - author: frontend
      text: |-
        on it
  options: []
  recommended: null

- name: v-weekly-metrics
  surface: mattermost
  messages:
    - author: analyst
      text: |-
        This week vs last week:
        - signups 1,204 (+6%)
        - activation 38% (flat)
        - churn 2.1% (-0.2)

        Thoughts?
    - author: pm
      text: |-
        Good week.
  options: []
  recommended: null

- name: v-config-options
  surface: github
  messages:
    - author: docs
      text: |-
        The exporter now takes these options:
        - `--since`: start date
        - `--format`: output format
        - `--gzip`: compress the result

        Docs updated.
    - author: data
      text: |-
        Thanks!
  options: []
  recommended: null

- name: v-which-env
  surface: slack
  messages:
    - author: support
      text: |-
        invoice PDF is blank
    - author: backend
      text: |-
        which env are you on, staging or prod?
    - author: support
      text: |-
        prod
    - author: backend
      text: |-
        ok reproduced, fix incoming
  options: []
  recommended: null

- name: v-tried-already
  surface: mattermost
  messages:
    - author: mobile
      text: |-
        Simulator won't boot. Things I tried:
        - wiping derived data
        - reinstalling Xcode
        - a reboot
        What should I do?
    - author: frontend
      text: |-
        Accept the licence again, it resets on upgrade.
    - author: mobile
      text: |-
        that was it
  options: []
  recommended: null

- name: v-bug-or-intended
  surface: github
  messages:
    - author: qa
      text: |-
        Archived projects still show in search. Bug or intended?
    - author: backend
      text: |-
        Intended, it's in the search spec.
  options: []
  recommended: null

- name: v-pr-queue
  surface: slack
  messages:
    - author: backend
      text: |-
        PRs waiting for review, pick whichever you have time for:
        • #411 retry jitter
        • #415 drop legacy flag
        • #420 typo
    - author: lead
      text: |-
        did the first two
  options: []
  recommended: null

- name: v-pets
  surface: slack
  messages:
    - author: design
      text: |-
        new puppy arrives saturday!!
    - author: pm
      text: |-
        omg. boy or girl?
    - author: design
      text: |-
        girl :dog:
  options: []
  recommended: null

- name: v-postmortem-whys
  surface: github
  messages:
    - author: sre
      text: |-
        Two things went wrong. First, the alert was routed to a dead channel. Second, the runbook was stale. We should have either tested the route or removed it. Both are fixed.
    - author: cto
      text: |-
        Thanks for the write-up.
  options: []
  recommended: null

- name: v-how-it-works
  surface: mattermost
  messages:
    - author: newhire
      text: |-
        how does a job get retried?
    - author: backend
      text: |-
        There are two ways it can happen:
        1. the worker raises and the job is requeued
        2. the lease expires and another worker claims it
    - author: newhire
      text: |-
        makes sense
  options: []
  recommended: null

- name: v-stock-question
  surface: slack
  messages:
    - author: sales
      text: |-
        Do we support Okta, Entra or Google for SSO?
    - author: pm
      text: |-
        All three.
  options: []
  recommended: null

- name: v-nothing-to-decide
  surface: github
  messages:
    - author: infra
      text: |-
        No decision needed, just recording the state of things:
        - the old cluster is drained
        - DNS points at the new one
        - backups verified
  options: []
  recommended: null

- name: v-need-help-or
  surface: slack
  messages:
    - author: lead
      text: |-
        how's the migration going, need a hand or are you good?
    - author: backend
      text: |-
        good, nearly there
  options: []
  recommended: null

- name: v-pr-template
  surface: github
  messages:
    - author: mobile
      text: |-
        ## What kind of change is this?
        - [x] Bug fix
        - [ ] New feature
        - [ ] Breaking change

        ## Summary
        Stops the crash on rotate.
    - author: lead
      text: |-
        Approved.
  options: []
  recommended: null

- name: v-either-or
  surface: slack
  messages:
    - author: sre
      text: |-
        We hit the log quota. Either we upgrade the plan or we sample debug logs at 10%. Your call <@U9>.
  options: [upgrade the plan, sample]
  recommended: null

- name: v-competing-replies
  surface: github
  messages:
    - author: backend
      text: |-
        What should the primary key of the new table be?
    - author: data
      text: |-
        I suggest UUIDv7, it sorts by time.
    - author: sre
      text: |-
        I'd go with bigint instead, half the index size.
  options: [UUID, bigint]
  recommended: null

- name: w-vpn-howto
  surface: slack
  messages:
    - author: sales
      text: |-
        what's the best way to get on the VPN?
    - author: it
      text: |-
        1) install the client from the portal
        2) sign in with SSO
        3) pick the office profile
        4) hit connect
    - author: sales
      text: |-
        in!
  options: []
  recommended: null

- name: w-maintenance-notice
  surface: slack
  messages:
    - author: infra
      text: |-
        Git hosting is down 18:00-18:30 for the upgrade. Push before or wait until after. Comments or worries?
    - author: backend
      text: |-
        None
  options: []
  recommended: null

- name: w-api-values
  surface: slack
  messages:
    - author: mobile
      text: |-
        Which values can `status` have?
    - author: backend
      text: |-
        One of:
        - `pending`
        - `active`
        - `cancelled`
  options: []
  recommended: null

- name: w-cohort-result
  surface: slack
  messages:
    - author: growth
      text: |-
        Email test wrapped up:
        A) short subject: 31% opens
        B) long subject: 24% opens
        The tool sent the winner to everyone else automatically.
    - author: marketing
      text: |-
        As expected.
  options: []
  recommended: null

- name: w-ruled-out
  surface: slack
  messages:
    - author: backend
      text: |-
        Still chasing the leak. Ruled out so far:

        * the image cache
        * the metrics client
        * gzip middleware

        Any ideas?
    - author: perf
      text: |-
        A heap dump shows it's the regex cache. PR coming.
  options: []
  recommended: null

- name: w-flake-or-real
  surface: slack
  messages:
    - author: lead
      text: |-
        main is red. flake or real failure?
    - author: qa
      text: |-
        real, the fixture expired at midnight. fixed
  options: []
  recommended: null

- name: w-state-machine
  surface: slack
  messages:
    - author: support
      text: |-
        what happens when a card is declined?
    - author: backend
      text: |-
        one of two things. either the bank says retry and we try again in 3 days, or it's a hard decline and we email the owner
    - author: support
      text: |-
        got it thanks
  options: []
  recommended: null

- name: w-affected-services
  surface: slack
  messages:
    - author: cto
      text: |-
        which services should we expect to be affected?
    - author: sre
      text: |-
        • checkout
        • search
        • the admin panel
        all back within 5 min
  options: []
  recommended: null

- name: w-draft-for-comment
  surface: slack
  messages:
    - author: docs
      text: |-
        Rewrote the quickstart. It now covers
        • install
        • first request
        • error handling
        feedback welcome, wdyt?
    - author: devrel
      text: |-
        much clearer
  options: []
  recommended: null

- name: w-why-not
  surface: slack
  messages:
    - author: newhire
      text: |-
        how come we use polling instead of websockets or SSE?
    - author: backend
      text: |-
        corporate proxies killed long connections for half our customers
  options: []
  recommended: null

- name: w-award-winners
  surface: slack
  messages:
    - author: people
      text: |-
        Hackathon votes are in!
        1. Voice search
        2. Auto-triage
        3. The snack robot
        Congrats all
    - author: data
      text: |-
        robbed
  options: []
  recommended: null

- name: w-inline-notify
  surface: slack
  messages:
    - author: support
      text: |-
        Should we email everyone or contact only the affected accounts?
    - author: legal
      text: |-
        Affected accounts is enough.
  options: ["email everyone", "only the affected"]
  recommended: "only the affected"

- name: w-first-second
  surface: slack
  messages:
    - author: lead
      text: |-
        For feature flags, the first option is to build it ourselves. The second is to buy a hosted service. I lean towards buying.
  options: ["build it ourselves", "buy"]
  recommended: "buy"

- name: w-need-to-pick
  surface: slack
  messages:
    - author: infra
      text: |-
        We still have to pick a default branch name, main or trunk.
    - author: backend
      text: |-
        main
  options: ["main", "trunk"]
  recommended: "main"

- name: w-rival-proposals
  surface: slack
  messages:
    - author: analyst
      text: |-
        What should we use to schedule the reports?
    - author: infra
      text: |-
        I propose plain cron on the batch box.
    - author: data
      text: |-
        I'd rather use Airflow, we get retries for free.
  options: ["cron", "Airflow"]
  recommended: null

- name: xc-runner-disk
  messages:
    - author: ops
      text: |-
        runners are full again
        ```
        write /var/lib/docker/tmp/layer: no space left on device
        ```
        Third time this month. Ideas?
    - author: backend
      text: |-
        We could prune images nightly.
    - author: qa
      text: |-
        Or move to ephemeral runners, then nothing piles up
    - author: cto
      text: |-
        doubling the volume size is also on the table, it's $40 a month
  options: ["prune images nightly", "ephemeral runners", "doubling the volume size"]

- name: xc-flaky-checkout
  messages:
    - author: qa
      text: |-
        checkout.spec failed 9 of the last 30 runs, it's blocking everyone
    - author: frontend
      text: |-
        I say quarantine it until the sandbox is stable
    - author: backend
      text: |-
        I'd rather stub the payment provider, that's where the timeouts come from
    - author: qa
      text: |-
        can live with both. @em your call
  options: ["quarantine it", "stub the payment provider"]

- name: xc-sdk-licence
  messages:
    - author: devrel
      text: |-
        Repo goes public next week and there's no LICENSE file yet.
    - author: cto
      text: |-
        what did counsel clear?
    - author: devrel
      text: |-
        MIT / Apache-2.0 / MPL-2.0. Pick one and I'll add it
  options: ["MIT", "Apache-2.0", "MPL-2.0"]

- name: xc-warehouse-table
  messages:
    - author: etl
      text: |-
        Quotes are in, we need to sign with one by the 30th.

        | Vendor | Per year | Catch |
        |---|---|---|
        | Snowflake | $61k | credits expire |
        | BigQuery | $44k | cross-cloud egress |
        | Redshift | $39k | we tune it ourselves |
    - author: finance
      text: |-
        All within budget. Which does the team want?
  options: ["Snowflake", "BigQuery", "Redshift"]

- name: xc-edit-surface
  messages:
    - author: frontend
      text: |-
        quick one, for editing a contact do you want a modal or a side drawer
    - author: designer
      text: |-
        how many fields
    - author: frontend
      text: |-
        nine, plus tags
    - author: designer
      text: |-
        ugh. give me 10 min
  options: ["modal", "side drawer"]

- name: xc-docs-home
  messages:
    - author: writer
      text: |-
        Runbooks live in three places. Where should we consolidate?
    - author: ops
      text: |-
        Markdown in the repo gets my vote
    - author: support
      text: |-
        what about Notion? my team doesn't have git access
    - author: it
      text: |-
        Confluence would work too, we already pay for it
  options: ["Markdown in the repo", "Notion", "Confluence"]

- name: xc-overcharge
  messages:
    - author: support
      text: |-
        Customer wrote:
        > We were billed for 80 seats and have 50. Please put this right.

        They're correct. Refund to the card or credit on the next invoice? I haven't handled one this big.
    - author: finance
      text: |-
        what's the amount?
    - author: support
      text: |-
        €5,400
  options: ["Refund to the card", "credit on the next invoice"]

- name: xc-min-ios
  messages:
    - author: ios
      text: |-
        For 5.0 I'd like to raise the deployment target.

        iOS 16 → lose 1.2% of actives
        iOS 17 → lose 4.8%, but we get Observation

        @pm which can you stomach?
    - author: pm
      text: |-
        Is that all users or paying?
  options: ["iOS 16", "iOS 17"]

- name: xc-noisy-tenant
  messages:
    - author: ops
      text: |-
        one tenant is 58% of all queue jobs this morning
    - author: backend
      text: |-
        lol it's the catalogue sync again
    - author: ops
      text: |-
        how do we want to handle this long term
    - author: backend
      text: |-
        per-tenant rate limit would be the simple thing
    - author: platform
      text: |-
        Counter-proposal: give them a dedicated worker pool and bill for it
    - author: ops
      text: |-
        bringing both to planning
  options: ["per-tenant rate limit", "dedicated worker pool"]

- name: xc-config-format
  messages:
    - author: maintainer
      text: |-
        Before 1.0 freezes it, we should settle the config format. Currently undecided among TOML, YAML and JSON5.
    - author: contributor
      text: |-
        Comments are my only hard requirement.
    - author: packager
      text: |-
        Parsers for all three are in Debian.
  options: ["TOML", "YAML", "JSON5"]

- name: xc-scope-cut
  messages:
    - author: pm
      text: |-
        We're a week over. One of these has to go from the launch:
        * bulk edit
        * dark mode
        * CSV export
        * saved filters
    - author: designer
      text: |-
        please not the one I just finished
    - author: sales
      text: |-
        checking what we've promised
  options: ["bulk edit", "dark mode", "CSV export", "saved filters"]

- name: xc-sensor-part
  messages:
    - author: hardware
      text: |-
        The humidity sensor went to a 40 week lead time.
    - author: firmware
      text: |-
        alternatives?
    - author: hardware
      text: |-
        SHT40 needs a board respin but it's cheap. HDC2080 fits the footprint and costs 60c more. Have to tell the factory which by Friday.
  options: ["SHT40", "HDC2080"]

- name: xc-eu-region
  messages:
    - author: legal
      text: |-
        Contract says data stays in the EU, no particular country.
    - author: ops
      text: |-
        Then it comes down to Frankfurt, Dublin or Stockholm. Last one is cheapest, first is closest to the customer.
    - author: cto
      text: |-
        Do all of them have the instance types we use?
  options: ["Frankfurt", "Dublin", "Stockholm"]

- name: xc-e2e-framework
  messages:
    - author: qa
      text: |-
        Spike done.

        *Playwright*: 6 min suite, covers WebKit, full rewrite needed
        *Cypress*: 15 min suite, half our tests port as is

        I need us to commit to one this sprint.
    - author: frontend
      text: |-
        how long is the rewrite really?
    - author: qa
      text: |-
        three weeks, ish
  options: ["Playwright", "Cypress"]

- name: xc-inconclusive-test
  messages:
    - author: analyst
      text: |-
        Checkout experiment after 3 weeks: +0.8%, CI crosses zero.
    - author: growth
      text: |-
        so now what
    - author: analyst
      text: |-
        Up to you. Run it another fortnight; ship the variant anyway since it's less code; or revert to control.
  options: ["Run it another fortnight", "ship the variant", "revert to control"]

- name: xc-shared-components
  messages:
    - author: frontend
      text: |-
        admin and storefront both have a copy of Button and they've drifted. do we
        - publish a private npm package
        or
        - move both apps into a monorepo
    - author: platform
      text: |-
        can support either, just tell me before I redo CI
  options: ["private npm package", "monorepo"]

- name: xc-holiday-freeze
  messages:
    - author: cto
      text: |-
        Proposal: total deploy freeze from Dec 18 to Jan 2.
    - author: backend
      text: |-
        That makes Jan 3 terrifying. Could we instead allow deploys with two approvers?
    - author: ops
      text: |-
        or freeze only payments and auth
    - author: cto
      text: |-
        Fair. Keeping this open until Friday.
  options: ["total deploy freeze", "two approvers", "only payments and auth"]

- name: xc-error-style
  messages:
    - author: backend
      text: |-
        Need a convention for the new client lib before I write 40 of these.

        Either we throw typed exceptions:
        ```ts
        try { await get(id) } catch (e) { ... }
        ```
        or we return a Result object:
        ```ts
        const r = await get(id); if (!r.ok) ...
        ```
    - author: frontend
      text: |-
        no preference as long as it's only one
  options: ["throw typed exceptions", "return a Result object"]

- name: xc-office-lease
  messages:
    - author: finance
      text: |-
        Lease ends in September. The landlord needs notice by the 15th, so we have to choose: renew for two years, downsize to the third floor, move to coworking, or go fully remote.
    - author: people
      text: |-
        Average attendance is 11 of 45 desks.
    - author: cto
      text: |-
        On Monday's leadership call.
  options: ["renew for two years", "downsize", "coworking", "fully remote"]

- name: xc-big-pr
  messages:
    - author: backend
      text: |-
        sorry, the permissions PR grew to 3,100 lines. would you rather I split it into a stack or walk you through it on a call
    - author: reviewer
      text: |-
        let me skim it first and I'll tell you
  options: ["split it into a stack", "walk you through it"]

- name: xc-scheduler
  messages:
    - author: etl
      text: |-
        We've outgrown cron. Leaning Dagster for the replacement but open to being talked out of it.
    - author: platform
      text: |-
        Airflow is worth a look, there's a managed version on our cloud
    - author: ml
      text: |-
        throwing Prefect into the ring
    - author: etl
      text: |-
        great, now I have three. deciding Thursday
  options: ["Dagster", "Airflow", "Prefect"]

- name: xc-which-env
  messages:
    - author: qa
      text: |-
        Getting a blank page after login
    - author: frontend
      text: |-
        staging or prod?
    - author: qa
      text: |-
        staging
    - author: frontend
      text: |-
        ah that's me, mid-deploy. try in 2 min
  options: []

- name: xc-weekend-chat
  messages:
    - author: designer
      text: |-
        ran my first half marathon yesterday and stairs are now my enemy
    - author: ops
      text: |-
        congrats!! road or trail?
    - author: designer
      text: |-
        road, thank god
  options: []

- name: xc-plan-tiers
  messages:
    - author: sales
      text: |-
        remind me what support levels customers can buy?
    - author: support
      text: |-
        Three options:
        - Basic, email only
        - Priority, 4h response
        - Premier, named contact
        All on the pricing page
    - author: sales
      text: |-
        cheers, updating my deck
  options: []

- name: xc-football
  messages:
    - author: sales
      text: |-
        Arsenal vs Spurs last night, anyone watch?
    - author: ops
      text: |-
        I don't want to talk about it
    - author: sales
      text: |-
        :joy:
  options: []

- name: xc-dependabot
  messages:
    - author: depbot
      text: |-
        Bumps axios from 1.6.2 to 1.7.4.

        Commands and options:
        - `@depbot rebase` will rebase this PR
        - `@depbot recreate` will recreate it
        - `@depbot close` will close it
    - author: frontend
      text: |-
        CI green, merged.
  options: []

- name: xc-budget-actuals
  messages:
    - author: finance
      text: |-
        Cloud spend, budget vs actual for August
        | | Budget | Actual |
        |---|---|---|
        | Compute | 20k | 19.1k |
        | Storage | 6k | 6.4k |
    - author: ops
      text: |-
        storage bump is the one-off snapshot copy, already deleted
  options: []

- name: xd-which-env-500
  messages:
    - author: qa
      text: |-
        Getting a 500 when I save an address
    - author: backend
      text: |-
        staging or prod?
    - author: qa
      text: |-
        staging
    - author: backend
      text: |-
        ah, migration is mid-run. give it five
  options: []

- name: xd-feature-flags-vendor
  messages:
    - author: cto
      text: |-
        We need real feature flags before the billing rewrite. Suggestions?
    - author: backend
      text: |-
        Unleash, self-hosted. Ran it at my last place.
    - author: frontend
      text: |-
        I'd go with LaunchDarkly, the SDKs are much nicer
    - author: ops
      text: |-
        Flagsmith is worth a look too
  options: ["Unleash", "LaunchDarkly", "Flagsmith"]

- name: xd-edit-surface
  messages:
    - author: designer
      text: |-
        Editing a contact: modal vs side drawer. Mocks for both are in Figma, need to lock one today.
    - author: frontend
      text: |-
        same effort on my end
  options: ["modal", "drawer"]

- name: xd-review-ask
  messages:
    - author: frontend
      text: |-
        Could backend or qa take a look at #2281? It's small.
    - author: qa
      text: |-
        on it
    - author: qa
      text: |-
        approved with one nit
  options: []

- name: xd-api-versioning
  messages:
    - author: backend
      text: |-
        RFC: versioning the public API

        | | Approach | Downside |
        |---|---|---|
        | A | URL prefix | duplicate routes |
        | B | Accept header | hard to try in curl |
        | C | Date pinned per account | most work |

        Comments by Thursday.
    - author: frontend
      text: |-
        leaning A
  options: ["URL", "header", "pinned"]

- name: xd-flaky-drag
  messages:
    - author: qa
      text: |-
        drag_and_drop.spec failed 9 of the last 40 runs. I could quarantine it until after launch.
    - author: frontend
      text: |-
        Or rewrite it as a component test, it doesn't need a whole browser
    - author: backend
      text: |-
        third option: delete it. has it ever caught anything?
    - author: qa
      text: |-
        once. I'll sleep on it
  options: ["quarantine", "rewrite", "delete"]

- name: xd-duplicate-import
  messages:
    - author: qa
      text: |-
        Spec doesn't say what happens when an imported row matches an existing email.
    - author: pm
      text: |-
        Hm. What's possible?
    - author: backend
      text: |-
        - skip the row
        - overwrite the existing contact
        - merge non-empty fields
        - abort the whole import

        all easy, just tell me which
  options: ["skip", "overwrite", "merge", "abort"]

- name: xd-mobile-stack
  messages:
    - author: cto
      text: |-
        Driver app is funded. React Native vs Flutter vs Kotlin Multiplatform, go.
    - author: frontend
      text: |-
        we already know React
    - author: backend
      text: |-
        background GPS is the hard part whichever we choose
  options: ["React Native", "Flutter", "Kotlin"]

- name: xd-email-provider
  messages:
    - author: ops
      text: |-
        Our mail vendor is doubling prices in January. I'm thinking we move to SES.
    - author: backend
      text: |-
        counter-proposal: Postmark. costs more but we won't babysit bounces
    - author: cto
      text: |-
        Get me a monthly number for each
  options: ["SES", "Postmark"]

- name: xd-ci-runners
  messages:
    - author: ops
      text: |-
        CI bill: $4.1k last month, up from $2.6k
    - author: cto
      text: |-
        ouch. ideas?
    - author: ops
      text: |-
        Self-hosted runners on spot instances
    - author: qa
      text: |-
        Or run e2e only nightly, that's 70% of the minutes
    - author: cto
      text: |-
        We have time for one of those this sprint. Let's talk tomorrow.
  options: ["Self-hosted", "nightly"]

- name: xd-suspects
  messages:
    - author: ops
      text: |-
        Seeing sporadic timeouts to the payments API. DNS or the NAT gateway?
    - author: backend
      text: |-
        ```
        dial tcp: lookup pay.internal: i/o timeout
        ```
    - author: ops
      text: |-
        DNS. of course. one coredns pod was wedged, restarted it
  options: []

- name: xd-table-on-phone
  messages:
    - author: frontend
      text: |-
        the invoices table has 9 columns and looks awful at 375px. horizontal scroll? stacked cards? hide the secondary columns? tell me what you want @designer
    - author: designer
      text: |-
        ugh. let me try them on a real phone
  options: ["scroll", "cards", "hide"]

- name: xd-repo-layout
  messages:
    - author: frontend
      text: |-
        Starting the admin app tomorrow. Does it go in the monorepo or get its own repo? I'm fine with either, just need someone to call it.
    - author: ops
      text: |-
        CI is already 25 min, bear that in mind
  options: ["monorepo", "own repo"]

- name: xd-second-region
  messages:
    - author: cto
      text: |-
        EU residency is now in two contracts. Where do we put it?
    - author: ops
      text: |-
        Frankfurt (closest to the customers), Dublin (cheapest) or Stockholm (greenest, fewer instance types).
    - author: backend
      text: |-
        any of them works for the app
  options: ["Frankfurt", "Dublin", "Stockholm"]

- name: xd-config-format
  messages:
    - author: backend
      text: |-
        CLI config file: TOML vs YAML vs JSON. bikeshed is open until 5pm
    - author: ops
      text: |-
        needs comments
    - author: frontend
      text: |-
        needs editor autocomplete
  options: ["TOML", "YAML", "JSON"]

- name: xd-staging-data
  messages:
    - author: qa
      text: |-
        Staging has 12 users and none of the weird cases. Can we do better?
    - author: etl
      text: |-
        I could load a masked copy of prod every week.
    - author: backend
      text: |-
        I'd rather generate synthetic data from factories, no PII risk
    - author: qa
      text: |-
        either would be a big step up. @cto?
  options: ["masked", "synthetic"]

- name: xd-flag-docs
  messages:
    - author: qa
      text: |-
        what values does --mode take?
    - author: backend
      text: |-
        Three options:
        - `fast` skips checksums
        - `safe` is the default
        - `dry` only prints
        It's all in --help.
    - author: qa
      text: |-
        thx, adding that to the test docs
  options: []

- name: xd-pg-upgrade
  messages:
    - author: ops
      text: |-
        Postgres 12 is EOL so we have to move.
    - author: cto
      text: |-
        how much downtime?
    - author: ops
      text: |-
        Depends how we do it. pg_upgrade in place is about 15 minutes. Logical replication to a new cluster is seconds, but a week of prep. Which do you prefer?
  options: ["pg_upgrade", "Logical replication"]

- name: xd-edit-conflicts
  messages:
    - author: qa
      text: |-
        Two people editing the same note silently clobber each other.
    - author: backend
      text: |-
        Known. The cheap fix is locking the note while someone's editing; the proper fix is CRDTs. It's two days versus two months, so that's a product call.
    - author: pm
      text: |-
        let me see how often it happens
  options: ["locking", "CRDT"]

- name: xd-ab-result
  messages:
    - author: pm
      text: |-
        Checkout test wrapped up last month, writing it down for the record:
        Variant A (single page): 3.9%
        Variant B (three steps): 3.4%
        A has been at 100% since the 3rd.
    - author: designer
      text: |-
        added to the research library
  options: []

- name: xd-did-you-rebase
  messages:
    - author: frontend
      text: |-
        build fails with `Cannot find module '@app/tokens'`
    - author: backend
      text: |-
        Did you run npm install or npm ci? And on node 18 or 20?
    - author: frontend
      text: |-
        neither, I forgot to install after pulling :facepalm:
  options: []

- name: xd-e2e-tool
  messages:
    - author: qa
      text: |-
        **Decision needed:** e2e framework
        **Deadline:** Friday
        **Options:** Playwright | Cypress | WebdriverIO
        **Context:** the current suite is unmaintained and we're starting over
    - author: frontend
      text: |-
        need Safari coverage, keep that in mind
  options: ["Playwright", "Cypress", "WebdriverIO"]

- name: xd-nav-position
  messages:
    - author: designer
      text: |-
        We've outgrown the nav. I mocked up a collapsible sidebar and a mega menu. Which one should I take to user testing?
    - author: pm
      text: |-
        can I see them with the admin items included?
    - author: designer
      text: |-
        adding now
  options: ["sidebar", "mega menu"]

- name: xd-cache-staleness
  messages:
    - author: pm
      text: |-
        customers see old prices for up to an hour after an edit
    - author: backend
      text: |-
        yeah that's the cache. could shorten the TTL to a minute, could also purge on write. former is a one-liner, latter is actually correct
    - author: ops
      text: |-
        origin can take the load either way
    - author: backend
      text: |-
        ok so which
  options: ["TTL", "purge"]

- name: xd-huge-pr
  messages:
    - author: frontend
      text: |-
        This PR has grown to 3,400 lines. Would you like me to split it into stacked PRs, or walk you through it on a call?
    - author: backend
      text: |-
        Let me skim first and I'll tell you.
  options: ["split", "walk"]

- name: xd-conference-spend
  messages:
    - author: cto
      text: |-
        We've $15k of marketing money left this year. We could sponsor a KubeCon booth. We could run our own meetup series. Or we could put it all into podcast ads. Opinions welcome.
    - author: pm
      text: |-
        which gave us leads last time?
    - author: cto
      text: |-
        we didn't track it, naturally
  options: ["KubeCon", "meetup", "podcast"]

- name: xd-font-pick
  messages:
    - author: designer
      text: |-
        Our typeface licence lapses in March. Free replacements I can live with are Inter, IBM Plex and Source Sans. Votes?
    - author: frontend
      text: |-
        whichever has tabular numerals
    - author: designer
      text: |-
        all three
  options: ["Inter", "Plex", "Source Sans"]

- name: xd-preview-envs
  messages:
    - author: qa
      text: |-
        three teams, one staging, constant collisions
    - author: ops
      text: |-
        Two ideas. Ephemeral environments per PR, about $600/mo. Or a booking bot, free but annoying.
    - author: frontend
      text: |-
        I'd pay to not be annoyed
    - author: cto
      text: |-
        it's not your $600 :) let me look at the budget
  options: ["Ephemeral", "booking bot"]

- name: xd-state-lib
  messages:
    - author: frontend
      text: |-
        The editor's context soup re-renders everything on each keystroke. Thinking Zustand.
    - author: backend
      text: |-
        why not Redux Toolkit? the admin app has it already
    - author: frontend
      text: |-
        fair. also Jotai would suit per-cell state. need to pick before I start on Monday
  options: ["Zustand", "Redux", "Jotai"]

- name: xd-bug-or-intended
  messages:
    - author: qa
      text: |-
        Archived projects still show in search. Bug or intended?
    - author: pm
      text: |-
        Intended, it's in the spec, section 4. They should have a grey badge.
    - author: qa
      text: |-
        they do. closing my ticket
  options: []

- name: xd-vector-store
  messages:
    - author: backend
      text: |-
        I benchmarked both on our 3M embeddings.

        pgvector: p95 48 ms, no new infra
        Qdrant: p95 11 ms, one more service

        Which should we go with?
    - author: cto
      text: |-
        What's the latency budget?
    - author: backend
      text: |-
        100 ms for now, but the corpus doubles yearly.
  options: ["pgvector", "Qdrant"]

- name: xd-holiday-freeze
  messages:
    - author: ops
      text: |-
        december deploys: full freeze from the 18th, or allow them with two approvals? need to put it in the calendar
    - author: backend
      text: |-
        the january big bang always hurts
    - author: qa
      text: |-
        so does getting paged on the 24th
  options: ["freeze", "approvals"]

- name: xd-rollout-audience
  messages:
    - author: pm
      text: |-
        New editor is ready. Who gets it first?
    - author: qa
      text: |-
        My vote: internal staff for a week
    - author: frontend
      text: |-
        I'd do a random 5% of accounts, staff never use it like customers
    - author: designer
      text: |-
        What about an opt-in toggle?
    - author: pm
      text: |-
        all reasonable, deciding at tomorrow's sync
  options: ["staff", "5%", "opt-in"]

- name: xd-partner-feed
  messages:
    - author: etl
      text: |-
        The retailer says they can deliver via SFTP drop, Snowflake share or webhook, and wants our answer by EOD.
    - author: ops
      text: |-
        I don't love running another server for the first one
  options: ["SFTP", "Snowflake", "webhook"]

- name: xd-cron-dst
  messages:
    - author: backend
      text: |-
        Reminders scheduled for 02:30 don't exist on the night the clocks go forward. We need a rule. Either skip that day's reminder, or fire it at 03:00.
    - author: pm
      text: |-
        these are medication reminders, so I want clinical to weigh in
  options: ["skip", "03:00"]

- name: xd-support-channel
  messages:
    - author: pm
      text: |-
        Community home, final round: *Discord* (lively, unsearchable), *Discourse* (searchable, quiet), *GitHub Discussions* (free, devs only).
    - author: backend
      text: |-
        I'm not watching another chat app
    - author: cto
      text: |-
        Let's close this on Friday
  options: ["Discord", "Discourse", "GitHub"]

- name: xd-hot-partition
  messages:
    - author: ops
      text: |-
        consumer lag on partition 3 is 2M and climbing, the others are at zero
    - author: backend
      text: |-
        one tenant is 60% of traffic. fixes I can think of: salt the key (we lose ordering), or give them a dedicated topic (more config)
    - author: etl
      text: |-
        ordering matters for the ledger sink, not the rest
  options: ["salt", "dedicated topic"]

- name: xd-swag
  messages:
    - author: designer
      text: |-
        /poll "Launch swag, we can afford one" "Hoodie" "Water bottle" "Socks" "Notebook"
    - author: ops
      text: |-
        I own eleven company bottles
    - author: qa
      text: |-
        socks are underrated
  options: ["Hoodie", "bottle", "Socks", "Notebook"]

- name: xd-pdf-generation
  messages:
    - author: backend
      text: |-
        wkhtmltopdf is dead upstream, so invoices need a new renderer.

        1. Headless Chromium
           Pixel-perfect, but a 400 MB image.
        2. WeasyPrint
           Light, no JS.
        3. Typst
           Very fast, templates need redoing.
    - author: designer
      text: |-
        I want to redo the templates anyway
    - author: ops
      text: |-
        anything except 1
  options: ["Chromium", "WeasyPrint", "Typst"]

- name: xd-cli-language
  messages:
    - author: ops
      text: |-
        The deploy script is 2,000 lines of bash and I'm rewriting it. Go vs Rust, convince me.
    - author: backend
      text: |-
        who else has to maintain it?
    - author: ops
      text: |-
        everyone, in theory
  options: ["Go", "Rust"]

- name: xd-price-increase
  messages:
    - author: pm
      text: |-
        New prices go live in April. Open question is existing customers.
        A: grandfather them forever
        B: phase it in over two renewals
        C: move everyone immediately
    - author: cto
      text: |-
        C is how you end up on Hacker News
    - author: etl
      text: |-
        I can model churn for each by Wednesday
  options: ["grandfather", "phase", "immediately"]

- name: xd-tracing-volume
  messages:
    - author: ops
      text: |-
        Tracing blew through the monthly quota in nine days.
    - author: backend
      text: |-
        Head sampling at 5% would be a config change
    - author: ops
      text: |-
        True, though tail sampling would keep all the errors. Needs a collector tier.
    - author: cto
      text: |-
        Write up the cost of each and I'll choose
  options: ["Head sampling", "tail sampling"]

- name: xd-backup-target
  messages:
    - author: ops
      text: |-
        Need an off-provider home for backups, 14 TB. Quotes are in: Backblaze $84/mo; Wasabi $98/mo; Cloudflare R2 $210/mo. Pick one and I'll set it up this week.
    - author: cto
      text: |-
        what does a full restore cost on each?
  options: ["Backblaze", "Wasabi", "R2"]

- name: xd-hack-week
  messages:
    - author: cto
      text: |-
        Hack week is happening. March or June?
    - author: pm
      text: |-
        the earlier one collides with the audit
    - author: backend
      text: |-
        and half of us are away for the later one
    - author: qa
      text: |-
        September, then?
  options: ["March", "June", "September"]

- name: xd-mobile-force-update
  messages:
    - author: backend
      text: |-
        App versions below 5.0 will break when we change the auth payload. 6% of users.
    - author: frontend
      text: |-
        imo force upgrade with a blocking screen
    - author: backend
      text: |-
        I was going to suggest a compatibility shim on the server for six months
    - author: pm
      text: |-
        how many of the 6% are on phones that can't update?
  options: ["force upgrade", "shim"]

- name: xe-push-provider
  messages:
    - author: mobile
      text: |-
        Our push vendor shuts down in March. Replacements I looked at:
        1. OneSignal, quickest to integrate
        2. Firebase directly, free but we build segmentation ourselves
        3. Braze, which marketing has wanted for a year
    - author: pm
      text: |-
        need to settle this before sprint planning, can people weigh in
  options: ["OneSignal", "Firebase", "Braze"]

- name: xe-late-events
  messages:
    - author: etl
      text: |-
        About 2% of mobile events arrive more than a day late and the daily rollup misses them. What do we want to do?
    - author: analyst
      text: |-
        Reprocess a trailing 7 day window every night?
    - author: backend
      text: |-
        alternatively partition by ingestion time so the numbers never move
    - author: etl
      text: |-
        both doable. finance should have a say
  options: ["Reprocess", "ingestion time"]

- name: xe-next-headcount
  messages:
    - author: cto
      text: |-
        Board approved one more head. Just one.
    - author: ops
      text: |-
        please let it be an SRE, I've been on call 3 weeks out of 4
    - author: pm
      text: |-
        I'd argue for a data analyst. We're guessing on every roadmap call.
    - author: support
      text: |-
        or a technical writer, half my tickets are docs gaps
    - author: cto
      text: |-
        All fair. Send me a paragraph each.
  options: ["SRE", "analyst", "writer"]

- name: xe-nav-pattern
  messages:
    - author: designer
      text: |-
        quick gut check, bottom tabs or hamburger for the driver app
    - author: mobile
      text: |-
        how many destinations?
    - author: designer
      text: |-
        five, maybe six next year
  options: ["tabs", "hamburger"]

- name: xe-store-rejection
  messages:
    - author: mobile
      text: |-
        Rejected again.
        > Guideline 3.1.1: your app includes a link to an external purchase mechanism.
    - author: pm
      text: |-
        what are our moves
    - author: mobile
      text: |-
        Remove the link and resubmit today, implement StoreKit (two weeks, and they take their cut), or appeal.
    - author: pm
      text: |-
        hm. let me talk to finance
  options: ["Remove", "StoreKit", "appeal"]

- name: xe-log-retention
  messages:
    - author: ops
      text: |-
        Logging bill hit $11k. Ideas, we only need one of them to get under budget:
        * cut retention to 7 days
        * sample successful requests at 10%
        * self-host Loki
    - author: security
      text: |-
        Audit logs are separate and stay untouched?
    - author: ops
      text: |-
        correct
  options: ["retention", "sample", "Loki"]

- name: xe-codename-poll
  messages:
    - author: pm
      text: |-
        /poll "Name for the new reporting product" "Beacon" "Tally" "Lookout" "Prism" "Almanac"
    - author: legal
      text: |-
        I'll run a trademark search on the top two once it closes.
  options: ["Beacon", "Tally", "Lookout", "Prism", "Almanac"]

- name: xe-tenant-isolation
  messages:
    - author: sales
      text: |-
        The hospital group wants their data 'separated'. They couldn't say what that means.
    - author: backend
      text: |-
        One approach is row-level security on the shared tables. Another is a schema per tenant. The heavy one would be a dedicated cluster just for them.
    - author: cto
      text: |-
        Whatever we choose here becomes the enterprise tier, so let's not rush.
  options: ["row-level", "schema", "dedicated cluster"]

- name: xe-chargeback-rule
  messages:
    - author: risk
      text: |-
        Chargebacks on prepaid cards are at 1.4%. Proposing we require 3DS on all of them.
    - author: payments
      text: |-
        Counter-proposal: cap them at $50 per order. Less friction for the honest majority.
    - author: risk
      text: |-
        could work. I'll backtest both and then we choose
  options: ["3DS", "cap"]

- name: xe-helpdesk-renewal
  messages:
    - author: support
      text: |-
        Renewal is on the 30th and the price went up 22%. Stay on Zendesk / move to Intercom / move to Help Scout?
    - author: it
      text: |-
        how many macros would need porting
    - author: support
      text: |-
        310, maybe 60 actually used
  options: ["Zendesk", "Intercom", "Help Scout"]

- name: xe-steam-date
  messages:
    - author: producer
      text: |-
        So the big sequel everyone's waiting for just announced on our release date :upside_down_face:
    - author: marketing
      text: |-
        lol no
    - author: producer
      text: |-
        Either we go early in September with co-op missing, or we slip to February with everything in. Publisher wants to hear Monday.
    - author: finance
      text: |-
        cash runs to April
  options: ["September", "February"]

- name: xe-gdpr-backups
  messages:
    - author: legal
      text: |-
        Erasure requests have to reach backups too. How are we going to do that?
    - author: dba
      text: |-
        Simplest is to expire backups after 30 days.
    - author: security
      text: |-
        Another option would be crypto-shredding, one key per user. Then we can keep the yearly snapshots.
    - author: legal
      text: |-
        Either satisfies me. Engineering's choice.
  options: ["expire", "crypto-shredding"]

- name: xe-freight-mode
  messages:
    - author: supply
      text: |-
        First 5,000 units are packed. Air freight is $31k and lands on the 9th; sea is $6k and lands mid next month. Backers were promised 'this month'. Which do I book?
    - author: finance
      text: |-
        ouch
    - author: marketing
      text: |-
        comments are already getting spicy
  options: ["Air", "sea"]

- name: xe-ci-runners
  messages:
    - author: ops
      text: |-
        macOS CI queue is 50 min at peak
    - author: mobile
      text: |-
        could we just buy four Mac minis and stick them in the closet
    - author: ops
      text: |-
        we could. or pay for Bitrise and never think about it
    - author: frontend
      text: |-
        what about only running UI tests nightly? free
    - author: cto
      text: |-
        Put costs next to those three and I'll pick.
  options: ["Mac minis", "Bitrise", "nightly"]

- name: xe-oss-license
  messages:
    - author: devrel
      text: |-
        Repo's scrubbed and ready to go public. Only thing missing is the LICENSE file.
    - author: legal
      text: |-
        Apache 2.0 and AGPL are both acceptable to us. It depends on whether you care more about adoption or about being hosted by someone else.
    - author: devrel
      text: |-
        @cto one for you
  options: ["Apache", "AGPL"]

- name: xe-delete-confirm
  messages:
    - author: support
      text: |-
        third customer this week who deleted a board by accident
    - author: designer
      text: |-
        Two directions in Figma:
        *Left* – confirmation dialog where you type the name
        *Right* – instant delete with an undo toast
        Preference?
    - author: frontend
      text: |-
        looking
  options: ["confirmation", "undo"]

- name: xe-orchestrator
  messages:
    - author: etl
      text: |-
        We're at 60 cron entries with sleep statements for dependencies. It's down to Dagster and Airflow; I've run both before and would be happy with either.
    - author: ops
      text: |-
        is there a managed version of each?
    - author: etl
      text: |-
        yes. I'd like a decision this week
  options: ["Dagster", "Airflow"]

- name: xe-corporate-cards
  messages:
    - author: finance
      text: |-
        Had demos from Ramp, Brex and Pleo. Need to sign with one of them by quarter end, any preferences from people who actually file expenses?
    - author: sales
      text: |-
        whichever lets me photograph a receipt and forget it
  options: ["Ramp", "Brex", "Pleo"]

- name: xe-mcu-choice
  messages:
    - author: firmware
      text: |-
        nRF52840 vs ESP32-C6 for the sensor node

        first one sips power and we know the SDK. second is half the price and gets us wifi
    - author: hardware
      text: |-
        I can't start layout until this is picked
  options: ["nRF52840", "ESP32-C6"]

- name: xe-secrets-store
  messages:
    - author: security
      text: |-
        Pen test finding 4: secrets in plain env files. We have 60 days to fix it.
    - author: ops
      text: |-
        I'd use Vault
    - author: backend
      text: |-
        that's a lot of machinery for 30 secrets. SOPS in the repo?
    - author: ops
      text: |-
        or Parameter Store, since we're on AWS anyway
    - author: security
      text: |-
        Any of those closes the finding.
  options: ["Vault", "SOPS", "Parameter Store"]

- name: xe-voice-acting
  messages:
    - author: audio
      text: |-
        VO quotes are back. 42k words.

        🅰️ Full cast, $68k
        🅱️ Narrator only, $14k
    - author: writer
      text: |-
        third idea: gibberish voices, like Animal Crossing. costs almost nothing and needs no localisation
    - author: producer
      text: |-
        ooh. ok three contenders, let's hear samples Wednesday
  options: ["Full cast", "Narrator", "gibberish"]

- name: xe-cross-platform
  messages:
    - author: cto
      text: |-
        We can't keep building every feature twice with three mobile devs.
    - author: mobile
      text: |-
        My honest list:

        i. Kotlin Multiplatform for the logic
        ii. Flutter rewrite
        iii. React Native, so web can help
        iv. Change nothing and ship less
    - author: frontend
      text: |-
        happy to help but I've never opened Xcode
  options: ["Kotlin", "Flutter", "React Native", "nothing"]

- name: xe-emc-fail
  messages:
    - author: compliance
      text: |-
        Failed radiated emissions.
        ```
        Freq(MHz)  Level  Limit  Margin
        144.0      46.9   43.5   -3.4
        192.0      44.8   43.5   -1.3
        ```
    - author: hardware
      text: |-
        Display clock harmonics. Fix 1: ferrite on the flex cable, 11 cents. Fix 2: shield can, 40 cents and sure to work. Fix 3: spread spectrum in firmware, free but may flicker.
    - author: pm
      text: |-
        We only have one retest slot, so which?
  options: ["ferrite", "shield", "spread spectrum"]

- name: xe-kyc-vendor
  messages:
    - author: compliance
      text: |-
        Decision needed by 12 May: ID verification vendor

        Onfido — best pass rate in our sample, $1.90 a check
        Veriff — fastest, $1.40
        Sumsub — widest document coverage, $1.35

        All three cleared the security review.
    - author: mobile
      text: |-
        SDK sizes are similar, no objection from me to any
  options: ["Onfido", "Veriff", "Sumsub"]

- name: xe-legacy-plan
  messages:
    - author: pm
      text: |-
        312 customers are still on the 2019 plan and it blocks the billing migration.
    - author: finance
      text: |-
        My view is we grandfather them forever, it's only $4k a month.
    - author: billing
      text: |-
        That keeps the old code alive forever too. I'd rather force-migrate with 90 days' notice.
    - author: pm
      text: |-
        Both have merit. Taking it to leadership tomorrow.
  options: ["grandfather", "force-migrate"]

- name: xe-gpu-capacity
  messages:
    - author: ml
      text: |-
        Training keeps getting preempted, lost 11 hours yesterday. options as I see them -> reserve 8 H100s for a year; stay on spot and checkpoint more often; buy our own box
    - author: finance
      text: |-
        What's the utilisation?
    - author: ml
      text: |-
        bursty. 40% averaged
  options: ["reserve", "spot", "buy"]

- name: xe-swag-vote
  messages:
    - author: people
      text: |-
        Anniversary gift, one item for everyone. React!
        🧥 hoodie
        🎒 backpack
        ☕ travel mug
        🌳 donation instead
    - author: ops
      text: |-
        I own nine company hoodies
  options: ["hoodie", "backpack", "mug", "donation"]

- name: xe-swollen-batteries
  messages:
    - author: support
      text: |-
        Seventh swollen battery report, all from lot 2241. No injuries.
    - author: quality
      text: |-
        Lot is 3,200 units.
    - author: legal
      text: |-
        I see two defensible courses. The first is a voluntary recall of the lot. The second is a firmware charge limit with free replacement on request.
    - author: ceo
      text: |-
        Call at 3. I want to decide today.
  options: ["recall", "charge limit"]

- name: xe-attribution-model
  messages:
    - author: analyst
      text: |-
        Paid and content are both claiming the same signups. We need ONE model on the exec dashboard: first-touch, last-touch or linear.
    - author: marketing
      text: |-
        can I see last quarter under each before I commit
    - author: analyst
      text: |-
        that's exactly how you're not supposed to choose :smile:
  options: ["first-touch", "last-touch", "linear"]

- name: xe-ads-in-game
  messages:
    - author: monetization
      text: |-
        D30 is healthy, ARPDAU is not. For 1.4 we have room to build one:

        **Rewarded video** for an extra life
        **Battle pass** at $4.99
        **Cosmetic shop** with weekly rotation
    - author: artist
      text: |-
        the last two both need a lot of skins from me, fyi
    - author: producer
      text: |-
        noted. votes by EOD
  options: ["Rewarded", "Battle pass", "Cosmetic"]

- name: xe-germany-hire
  messages:
    - author: people
      text: |-
        Our top candidate lives in Munich and won't relocate. We've no presence there.
    - author: finance
      text: |-
        employer of record is about 600/mo
    - author: legal
      text: |-
        Or set up a GmbH, if we expect more than five people there.
    - author: people
      text: |-
        Do we? @ceo which way do you want to go?
  options: ["employer of record", "GmbH"]

- name: xe-realtime-transport
  messages:
    - author: frontend
      text: |-
        for live order status, websockets? SSE? plain polling? updates are one-way and maybe 5 per order
    - author: ops
      text: |-
        LB idle timeout is 60s, keep that in mind
    - author: backend
      text: |-
        I can support any, tell me by tomorrow
  options: ["websockets", "SSE", "polling"]

- name: xe-pii-staging
  messages:
    - author: security
      text: |-
        Staging can't have raw prod data after this month. What replaces it?
    - author: qa
      text: |-
        1. masked copy refreshed weekly
        2. synthetic data from factories
    - author: etl
      text: |-
        3. hand-curated fixtures, a few dozen accounts that cover the weird cases
    - author: backend
      text: |-
        leaning 1, but masking free text is hard
  options: ["masked", "synthetic", "fixtures"]

- name: xe-idle-cash
  messages:
    - author: finance
      text: |-
        Series B money is sitting in checking earning nothing. For the 8M we won't need this year: (a) T-bill ladder, (b) money market fund, (c) 12-month term deposit. Investment policy allows all three.
    - author: ceo
      text: |-
        How fast can we get it out of each?
  options: ["T-bill", "money market", "term deposit"]

- name: xe-webinar-low-signups
  messages:
    - author: marketing
      text: |-
        Thursday's webinar has 14 registrations. Five are us.
    - author: sales
      text: |-
        oof
    - author: marketing
      text: |-
        Do we
        a. cancel
        b. push it two weeks and promote properly
        c. turn it into a roundtable with the nine real people
  options: ["cancel", "push", "roundtable"]

- name: xe-anticheat
  messages:
    - author: security
      text: |-
        Aimbots are in ranked already. EAC gets us covered quickly, but some players hate kernel drivers. Server-side detection is friendlier and will take months. We can't staff both.
    - author: community
      text: |-
        Does Steam Deck keep working?
    - author: security
      text: |-
        yes in both cases. Need a direction from @producer
  options: ["EAC", "Server-side"]

- name: xe-id-format
  messages:
    - author: backend
      text: |-
        ```sql
        CREATE TABLE shipments (
          id ??? PRIMARY KEY,
        ```
        bikeshed time. UUIDv7 or bigserial
    - author: dba
      text: |-
        will ids show up in URLs?
    - author: backend
      text: |-
        internal tool only, for now
  options: ["UUIDv7", "bigserial"]

- name: xe-scope-cut
  messages:
    - author: pm
      text: |-
        We're a week over and the date won't move. One of these has to go:
        - CSV export
        - bulk edit
        - saved filters
        - keyboard shortcuts
    - author: sales
      text: |-
        I promised the first one to somebody, sorry
    - author: frontend
      text: |-
        bulk edit is the one that's least done
  options: ["CSV", "bulk edit", "filters", "shortcuts"]

- name: xe-office-lease
  messages:
    - author: ceo
      text: |-
        Lease is up in June and we average 11 people in a 60 desk office. I'm weighing downsizing to one floor against going fully remote. Would like to hear from people before I decide.
    - author: designer
      text: |-
        Could coworking passes be a third choice? I can't work from my flat.
    - author: ceo
      text: |-
        Yes, consider it on the list.
  options: ["downsizing", "remote", "coworking"]

- name: xe-login-second-factor
  messages:
    - author: security
      text: |-
        MFA becomes mandatory for merchants in Q3. We'll support one method at launch.

        1 - SMS codes
        2 - authenticator app
        3 - passkeys

        See the threat model in the wiki for background.
    - author: support
      text: |-
        A lot of our merchants share one tablet behind the counter, remember.
  options: ["SMS", "authenticator", "passkeys"]

- name: xe-influencer-post
  messages:
    - author: social
      text: |-
        A creator with 900k followers posted a pretty unfair teardown of our kettle. 200k views so far.
    - author: pr
      text: |-
        The choices are the usual ones. Respond publicly with the test data. Reach out privately and offer an engineer call. Or ignore it.
    - author: ceo
      text: |-
        Watching it now.
  options: ["publicly", "privately", "ignore"]

- name: xe-kiosk-os
  messages:
    - author: embedded
      text: |-
        For the kiosk image it comes down to Yocto versus Ubuntu Core versus a locked-down Android build. I've written up each in the wiki. Nobody's decided and the dev kits arrive Monday.
    - author: frontend
      text: |-
        I only need a recent Chromium
    - author: ops
      text: |-
        and I need atomic updates
  options: ["Yocto", "Ubuntu", "Android"]

- name: xe-model-fallback
  messages:
    - author: ml
      text: |-
        The fraud scorer times out on 0.3% of payments. Currently that throws a 500, which nobody chose.
    - author: payments
      text: |-
        right so fail open or fail closed
    - author: risk
      text: |-
        Or queue those for manual review, it's only ~90 a day.
    - author: pm
      text: |-
        Let's get the dollar figures and decide at risk sync.
  options: ["fail open", "fail closed", "manual review"]

- name: xe-retro-tool-time
  messages:
    - author: pm
      text: |-
        Two things. First, thanks all for the launch, it went really smoothly. Second, we have a free cooldown week and I'd like the whole team on one theme. Accessibility fixes or build speed?
    - author: qa
      text: |-
        :tada:
    - author: frontend
      text: |-
        oh that's hard
  options: ["Accessibility", "build speed"]

- name: xe-returns-labels
  messages:
    - author: support
      text: |-
        Returns on the $19 cable cost us more in shipping than the cable.
    - author: finance
      text: |-
        Suggestion A: refund and let them keep it.
        Suggestion B: make the customer pay postage.
    - author: risk
      text: |-
        A will get abused, B will get us one-star reviews. pick your poison
  options: ["keep", "postage"]

- name: xe-which-env
  messages:
    - author: qa
      text: |-
        cart total shows NaN after removing a coupon
    - author: frontend
      text: |-
        on staging or prod?
    - author: qa
      text: |-
        staging
    - author: frontend
      text: |-
        ok that's my branch, fixing
  options: []

- name: xe-compression-bench
  messages:
    - author: etl
      text: |-
        zstd vs gzip on yesterday's export, for the curious:
        ```
        gzip  412s  9.1GB
        zstd   88s  8.4GB
        ```
        That's why the job's been finishing early since the switch.
    - author: analyst
      text: |-
        I did wonder. nice
  options: []

- name: xe-weekend-chat
  messages:
    - author: designer
      text: |-
        did my first 10k on Sunday and I can't do stairs
    - author: ops
      text: |-
        congrats!! road or trail?
    - author: designer
      text: |-
        trail, very muddy
  options: []

- name: xe-error-causes
  messages:
    - author: support
      text: |-
        What does E14 on the thermostat mean?
    - author: firmware
      text: |-
        Either the C wire is loose or the transformer is undersized. The voltage reading under Diagnostics tells you which.
    - author: support
      text: |-
        reads 0V, and they've found the wire hanging out. sorted
  options: []

- name: xf-late-events
  messages:
    - author: etl
      text: |-
        About 2% of mobile events land more than a day late and the daily rollup misses them. What should we do?
    - author: backend
      text: |-
        You could reprocess a trailing week every night.
    - author: analyst
      text: |-
        Or partition by ingestion time and accept the skew.
    - author: etl
      text: |-
        hm, both have a cost. will wait for finance to chime in
  options: ["reprocess", "ingestion time"]

- name: xf-json-bench
  messages:
    - author: backend
      text: |-
        orjson vs stdlib on our payloads, for the curious:
        - orjson: 0.4 ms
        - stdlib: 3.1 ms
        That's where last month's latency drop came from.
    - author: cto
      text: |-
        nice, put it in the eng update
  options: []

- name: xf-delete-semantics
  messages:
    - author: backend
      text: |-
        What should happen when someone removes a workspace? I was going to soft delete with a 30 day window.
    - author: legal
      text: |-
        I'd prefer we purge immediately, it makes the DPA simpler.
    - author: support
      text: |-
        we get two 'oops' tickets a week...
    - author: backend
      text: |-
        ok, needs a ruling from @pm
  options: ["soft delete", "purge"]

- name: xf-mobile-stack
  messages:
    - author: cto
      text: |-
        Driver app kickoff is Monday. Still open: Flutter / React Native / Kotlin Multiplatform
    - author: mobile
      text: |-
        background location is the thing that'll decide it, testing that today
  options: ["Flutter", "React Native", "Kotlin"]

- name: xf-rate-limit-key
  messages:
    - author: backend
      text: |-
        Do we rate limit per API key or per organization?
    - author: support
      text: |-
        some orgs have 40 keys
    - author: security
      text: |-
        per IP is a third possibility, it'd cover the anonymous endpoints too
  options: ["API key", "organization", "IP"]

- name: xf-oom-diagnosis
  messages:
    - author: ops
      text: |-
        worker restarted 6 times overnight
    - author: backend
      text: |-
        OOM kill or failed liveness probe?
    - author: ops
      text: |-
        ```
        Last State: Terminated
        Reason: OOMKilled
        Exit Code: 137
        ```
    - author: backend
      text: |-
        ok that'll be the PDF job, looking
  options: []

- name: xf-realtime
  messages:
    - author: frontend
      text: |-
        need live updates on the order board. what transport should we use?
    - author: backend
      text: |-
        SSE would do, it's one-directional anyway
    - author: mobile
      text: |-
        I'd rather have WebSockets, we'll want chat later
    - author: ops
      text: |-
        may I suggest boring old polling every 5s
    - author: frontend
      text: |-
        three people three answers, great
  options: ["SSE", "WebSockets", "polling"]

- name: xf-double-charge
  messages:
    - author: support
      text: |-
        84 customers were billed twice on the 1st.
    - author: finance
      text: |-
        We can refund the card or apply account credit toward next month. I need to know which by 3pm to make the batch.
    - author: pm
      text: |-
        any annual plans among them?
    - author: support
      text: |-
        six
  options: ["refund", "credit"]

- name: xf-font-pick
  messages:
    - author: designer
      text: |-
        Down to two for the rebrand: *Inter* or *IBM Plex*. Specimens attached, tell me what your gut says
    - author: frontend
      text: |-
        both have tabular figures?
    - author: designer
      text: |-
        yep
  options: ["Inter", "Plex"]

- name: xf-ci-runners
  messages:
    - author: ops
      text: |-
        CI is at 28 min p50 :snail:
    - author: frontend
      text: |-
        it's killing me
    - author: ops
      text: |-
        I have time for one fix this sprint:
        * bigger runners (+$600/mo)
        * shard the test suite
        * remote build cache
        what do people want?
    - author: qa
      text: |-
        is the time mostly in compile?
    - author: ops
      text: |-
        about half
  options: ["bigger runners", "shard", "cache"]

- name: xf-old-android
  messages:
    - author: mobile
      text: |-
        Android 8 is 1.3% of sessions and a third of our crashes. Drop support in 6.0, or maintain it through December?
    - author: sales
      text: |-
        one of the warehouse customers is on those old scanners, let me find out their plans
  options: ["Drop", "maintain"]

- name: xf-ooo-handover
  messages:
    - author: etl
      text: |-
        Out next week. Cover:
        - nightly loads: @backend
        - dbt reviews: @analyst
        - vendor call: @pm
    - author: analyst
      text: |-
        enjoy! beach or mountains?
    - author: etl
      text: |-
        sofa
  options: []

- name: xf-repro-steps
  messages:
    - author: qa
      text: |-
        **Steps to reproduce**
        1. Open an invoice
        2. Change the currency
        3. Press back

        **Expected:** total unchanged
        **Actual:** NaN
    - author: frontend
      text: |-
        Chrome or Safari?
    - author: qa
      text: |-
        both
  options: []

- name: xf-abandoned-lib
  messages:
    - author: security
      text: |-
        CVE in the XML parser, upstream hasn't had a commit in two years.
    - author: backend
      text: |-
        We could fork it and patch, it's a ten line fix
    - author: cto
      text: |-
        I'd rather switch to lxml and be done
    - author: backend
      text: |-
        that's a week of work with the namespace quirks. not saying no
  options: ["fork", "lxml"]

- name: xf-pricing-metric
  messages:
    - author: ceo
      text: |-
        Board wants the AI add-on priced by next month. Per seat, usage-based, or a flat fee?
    - author: finance
      text: |-
        Modelling all three, sheet tonight.
    - author: sales
      text: |-
        procurement teams hate surprises, bear that in mind
  options: ["seat", "usage", "flat"]

- name: xf-cluster-compute
  messages:
    - author: ops
      text: |-
        Leaving Heroku in Q1. Writeup is in the wiki, tl;dr:

        **Fargate**
        - pro: no nodes
        - con: slow deploys

        **EKS**
        - pro: ecosystem
        - con: upgrades forever

        **Render**
        - pro: familiar
        - con: price at scale

        Need a decision Wednesday.
    - author: cto
      text: |-
        reading tonight
  options: ["Fargate", "EKS", "Render"]

- name: xf-pdf-render
  messages:
    - author: backend
      text: |-
        wkhtmltopdf is archived and I need to replace it for invoices. Thinking WeasyPrint.
    - author: frontend
      text: |-
        what about headless Chrome? then we could reuse the web templates
    - author: backend
      text: |-
        heavier, but tempting. anyone else have a view?
  options: ["WeasyPrint", "Chrome"]

- name: xf-actuals
  messages:
    - author: finance
      text: |-
        Cloud spend, budget vs actual for September:
        - compute: 18k vs 19.2k
        - storage: 4k vs 3.6k
        - egress: 2k vs 2.1k
    - author: ops
      text: |-
        compute bump was the load test, one-off
  options: []

- name: xf-webhook-failures
  messages:
    - author: backend
      text: |-
        One customer's endpoint has returned 500 for nine days and we've retried 2M times. We need a policy.
    - author: ops
      text: |-
        auto-disable the endpoint after 72h
    - author: support
      text: |-
        Counter-proposal: throttle to one attempt an hour, so it heals on its own when they fix it
    - author: backend
      text: |-
        either is easy. @pm?
  options: ["disable", "throttle"]

- name: xf-interview-loop-info
  messages:
    - author: recruiter
      text: |-
        Tomorrow's loop:
        10:00 coding with backend
        11:00 system design with ops
        13:00 values with pm
    - author: ops
      text: |-
        remote or on site?
    - author: recruiter
      text: |-
        On site, room 3.
  options: []

- name: xf-interview-format
  messages:
    - author: em
      text: |-
        Candidates keep dropping out at the technical stage. Do we stick with the take-home or change to live pairing?
    - author: recruiter
      text: |-
        Drop-off is 45% among seniors.
    - author: backend
      text: |-
        a paid trial day is another option, my last place did that
  options: ["take-home", "pairing", "trial day"]

- name: xf-service-language
  messages:
    - author: backend
      text: |-
        The thumbnailer is getting rewritten regardless. Go or Rust is the only question left.
    - author: cto
      text: |-
        Who maintains it when you're on holiday?
    - author: backend
      text: |-
        two people know each, so no help there
  options: ["Go", "Rust"]

- name: xf-import-bad-rows
  messages:
    - author: qa
      text: |-
        What's meant to happen when 3 of 5,000 CSV rows are invalid? Currently it 500s
    - author: pm
      text: |-
        never specced, my bad. Could reject the whole file. Could skip the bad rows and report them. Could let people fix them inline before importing.
    - author: frontend
      text: |-
        last one's about two weeks, the others a day
  options: ["reject", "skip", "inline"]

- name: xf-dr-tier
  messages:
    - author: ops
      text: |-
        DR proposal, three tiers, we need to commit to one for the audit.

        *Backup and restore* – RTO 8h, $200/mo
        *Warm standby* – RTO 30m, $3k/mo
        *Active-active* – RTO ~0, $11k/mo
    - author: cto
      text: |-
        What do our contracts promise?
    - author: legal
      text: |-
        'Commercially reasonable efforts.'
  options: ["restore", "Warm standby", "Active-active"]

- name: xf-bi-tool
  messages:
    - author: analyst
      text: |-
        Looker contract ends in June and we're not renewing. Finalists after the demos were Metabase, Superset and Hex.
    - author: finance
      text: |-
        All within budget.
    - author: analyst
      text: |-
        Great, so it comes down to what people want to use. Reply with your pick
  options: ["Metabase", "Superset", "Hex"]

- name: xf-customer-call
  messages:
    - author: pm
      text: |-
        Notes from the logistics customer call:
        - they love the API
        - onboarding took three weeks
        - admins mostly use tablets
        - renewal is in February
    - author: designer
      text: |-
        iPads or Android?
    - author: pm
      text: |-
        iPads, old ones
  options: []

- name: xf-two-factor
  messages:
    - author: security
      text: |-
        We only have time to build one second factor this quarter.
        [A] TOTP
        [B] passkeys
        [C] SMS codes
    - author: support
      text: |-
        whichever generates the fewest lockout tickets
    - author: pm
      text: |-
        I'll check what the RFPs ask for
  options: ["TOTP", "passkeys", "SMS"]

- name: xf-agent-cache-scope
  messages:
    - author: backend
      text: |-
        please add caching to the permissions lookup
    - author: agent
      text: |-
        Before I start, one design choice. An in-process LRU is fastest, but each pod could be stale for up to a minute. Redis is consistent across pods, but adds a network hop. Which do you prefer?
    - author: backend
      text: |-
        good q, checking with security about staleness
  options: ["LRU", "Redis"]

- name: xf-over-quota
  messages:
    - author: pm
      text: |-
        What do we do when an account passes its storage quota?
    - author: finance
      text: |-
        charge overage
    - author: support
      text: |-
        block uploads, surprise bills are the worst tickets
    - author: sales
      text: |-
        auto-upgrade them to the next plan
    - author: pm
      text: |-
        OK, I'll put those three in front of the CEO tomorrow
  options: ["overage", "block", "upgrade"]

- name: xf-bug-or-intended
  messages:
    - author: qa
      text: |-
        Archived projects still appear in search. Bug or intended?
    - author: pm
      text: |-
        Intended, it's in the spec. They should have a grey badge.
    - author: qa
      text: |-
        they do. closing my ticket
  options: []

- name: xf-standup-format
  messages:
    - author: em
      text: |-
        With the team across four time zones the 9:30 isn't working. We could go async in a thread, or move to 15:00 UTC, or meet just twice a week. Tell me honestly what you'd like.
    - author: mobile
      text: |-
        anything that isn't 6:30am for me
  options: ["async", "15:00", "twice"]

- name: xf-app-rejected
  messages:
    - author: mobile
      text: |-
        App review rejected 5.2:
        > Guideline 3.1.1: your app links to an external purchase mechanism.
    - author: pm
      text: |-
        options?
    - author: mobile
      text: |-
        appeal (slow, might lose), remove the link (an hour), or implement StoreKit (3 weeks, and they take a cut)
    - author: pm
      text: |-
        taking it to leadership at 2
  options: ["appeal", "remove", "StoreKit"]

- name: xf-preview-envs
  messages:
    - author: qa
      text: |-
        three teams are fighting over staging again
    - author: frontend
      text: |-
        sorry, that was me this morning
    - author: ops
      text: |-
        It's structural, not you.
    - author: ops
      text: |-
        Cheap fix is a booking bot. Proper fix is ephemeral environments per PR, about a month of my time. Which is it going to be, @cto?
    - author: cto
      text: |-
        What would that month displace?
    - author: ops
      text: |-
        The Terraform cleanup.
  options: ["booking bot", "ephemeral"]

- name: xf-ci-report
  messages:
    - author: ci-bot
      text: |-
        Build #8812 failed
        - lint: passed
        - unit: passed
        - e2e (firefox): failed
        - e2e (chromium): passed
    - author: qa
      text: |-
        flake or real?
    - author: frontend
      text: |-
        real, I used an API that isn't there. fix pushed
  options: []

- name: xg-primary-keys
  messages:
    - author: backend
      text: |-
        PK type for the new events table: (a) bigint, (b) UUIDv7, (c) ULID. Speak now, migration goes in tomorrow.
    - author: etl
      text: |-
        will these ever be shown to customers?
    - author: backend
      text: |-
        in webhook payloads, yes
  options: ["bigint", "UUIDv7", "ULID"]

- name: xg-mobile-stack
  messages:
    - author: pm
      text: |-
        Budget for the driver app is approved. What do we build it in?
    - author: frontend
      text: |-
        React Native, we can reuse half our hooks
    - author: mobile
      text: |-
        I'd go Flutter, the maps perf was much better at my last place
    - author: backend
      text: |-
        throwing in Kotlin Multiplatform as a third candidate
    - author: pm
      text: |-
        ok, let's talk Wednesday
  options: ["React Native", "Flutter", "Kotlin"]

- name: xg-outage-goodwill
  messages:
    - author: support
      text: |-
        Our biggest account wants something for last week's outage. I can offer
        1) a service credit
        2) a cash refund
        3) a free upgrade to Premium
        Who signs off on this?
    - author: finance
      text: |-
        Me. Send me their contract first.
  options: ["credit", "refund", "upgrade"]

- name: xg-next-hire
  messages:
    - author: cto
      text: |-
        We got one headcount for Q3. One. Could be an SRE, a data engineer, or a second designer. Convince me.
    - author: pm
      text: |-
        oh this will be a calm thread
    - author: qa
      text: |-
        :popcorn:
  options: ["SRE", "data engineer", "designer"]

- name: xg-email-provider
  messages:
    - author: ops
      text: |-
        Mail contract is up in March and we're not renewing. Got quotes from Postmark, SES and Mailgun, need to pick one this week.
    - author: marketing
      text: |-
        transactional only, right?
    - author: ops
      text: |-
        right
  options: ["Postmark", "SES", "Mailgun"]

- name: xg-gpu-memory
  messages:
    - author: ml
      text: |-
        ```
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.1 GiB
        ```
        new reranker doesn't fit on the serving box. ideas?
    - author: backend
      text: |-
        could quantize it to int8
    - author: ops
      text: |-
        We could also just rent an A100, it's about $1.8k a month
    - author: research
      text: |-
        Another option is to distill it, but that's three weeks of my time
    - author: ml
      text: |-
        will bring all three to planning
  options: ["quantize", "A100", "distill"]

- name: xg-list-paging
  messages:
    - author: frontend
      text: |-
        Activity feed needs some way to reach older items
    - author: designer
      text: |-
        Yeah I left that open. Infinite scroll vs. numbered pages vs. a Load more button. What do people think?
    - author: qa
      text: |-
        remember the footer has to stay reachable
  options: ["Infinite scroll", "numbered", "Load more"]

- name: xg-team-lunch
  messages:
    - author: office
      text: |-
        Ordering for demo day at 11:30. 1️⃣ pizza 2️⃣ sushi 3️⃣ tacos 4️⃣ falafel
    - author: etl
      text: |-
        is there a gluten free version of each?
    - author: office
      text: |-
        yes!
  options: ["pizza", "sushi", "tacos", "falafel"]

- name: xg-backfill-scope
  messages:
    - author: etl
      text: |-
        Attribution bug is fixed going forward. History is still wrong.
    - author: analyst
      text: |-
        how far back can we repair?
    - author: etl
      text: |-
        up to you:

        1. full backfill (~$3k of compute)
        2. last quarter only
        3. leave it and annotate the dashboards
    - author: analyst
      text: |-
        let me check what the board deck uses
  options: ["full", "last quarter", "annotate"]

- name: xg-config-format
  messages:
    - author: maintainer
      text: |-
        RFC: the CLI needs a config file. I have no attachment to either `TOML` or `YAML`, but we will only support one.
    - author: contributor
      text: |-
        Will it need nested sections?
    - author: maintainer
      text: |-
        Two levels at most.
  options: ["TOML", "YAML"]

- name: xg-sync-conflict
  messages:
    - author: mobile
      text: |-
        When two devices edit the same note offline, what should happen?
    - author: backend
      text: |-
        Simplest is last write wins.
    - author: designer
      text: |-
        I'd rather prompt the user with both versions
    - author: frontend
      text: |-
        what about a CRDT? then nobody loses anything
    - author: mobile
      text: |-
        three people three answers, love it
  options: ["last write", "prompt", "CRDT"]

- name: xg-state-library
  messages:
    - author: frontend
      text: |-
        The context provider tower is 11 deep. Proposal is to move to Zustand.
    - author: lead
      text: |-
        Counter-proposal: Redux Toolkit. The admin app already uses it.
    - author: frontend
      text: |-
        ok let's each write a paragraph and get a tiebreak
  options: ["Zustand", "Redux"]

- name: xg-secrets-home
  messages:
    - author: security
      text: |-
        Audit finding 7: secrets sit in CI variables. Requirements:
        - rotation
        - access logs
        - works from k8s

        Products that qualify:
        1. Vault
        2. AWS Secrets Manager
        3. Doppler

        Please weigh in by Wednesday.
    - author: ops
      text: |-
        ack, will look
  options: ["Vault", "Secrets Manager", "Doppler"]

- name: xg-queue-choice
  messages:
    - author: backend
      text: |-
        Pulling the webhook sender out of the web process. ~200 msg/s peak.
    - author: ops
      text: |-
        what's it going to sit on?
    - author: backend
      text: |-
        that's the open bit
        SQS - boring, cheap
        RabbitMQ - nicer routing
        Kafka - replay, but overkill?
    - author: cto
      text: |-
        Let's choose at arch review.
  options: ["SQS", "RabbitMQ", "Kafka"]

- name: xg-second-factor
  messages:
    - author: security
      text: |-
        We only have time for one second factor this quarter.

        **A.** TOTP
        **B.** Passkeys
        **C.** SMS codes
    - author: support
      text: |-
        what's the recovery story for each? that's what lands on my desk
  options: ["TOTP", "Passkeys", "SMS"]

- name: xg-pdf-render
  messages:
    - author: backend
      text: |-
        our PDF lib is abandoned upstream and crashes on emoji. Need a replacement for invoices
    - author: frontend
      text: |-
        headless Chromium would let us reuse the HTML templates
    - author: backend
      text: |-
        yeah that's one. WeasyPrint is the other I was considering, way lighter
    - author: ops
      text: |-
        get me memory numbers before you commit
  options: ["Chromium", "WeasyPrint"]

- name: xg-quota-exceeded
  messages:
    - author: pm
      text: |-
        What happens when a workspace goes over its storage quota? Spec is silent.
    - author: backend
      text: |-
        could do any of these
          - block new uploads
          - charge overage per GB
          - just send a warning email
    - author: sales
      text: |-
        please loop me in before this is final
  options: ["block", "overage", "warning"]

- name: xg-conference-spend
  messages:
    - author: devrel
      text: |-
        can sponsor exactly one event this year
    - author: cto
      text: |-
        which are in the running?
    - author: devrel
      text: |-
        KubeCon ($30k), PyCon ($12k), or FOSDEM (basically beer money)
    - author: cto
      text: |-
        Send me last year's lead numbers.
  options: ["KubeCon", "PyCon", "FOSDEM"]

- name: xg-mobile-nav
  messages:
    - author: designer
      text: |-
        tab bar v hamburger for the redesign, go
    - author: mobile
      text: |-
        how many top level sections do we end up with
    - author: designer
      text: |-
        five. six if pm gets their way
    - author: pm
      text: |-
        rude
  options: ["tab bar", "hamburger"]

- name: xg-iac-tool
  messages:
    - author: ops
      text: |-
        Legal wants an answer about our IaC licensing. We can stay on Terraform, or migrate to OpenTofu.
    - author: platform
      text: |-
        If we're moving at all I'd want Pulumi considered too.
    - author: cto
      text: |-
        OK, one page on all three please.
  options: ["Terraform", "OpenTofu", "Pulumi"]

- name: xg-spam-signups
  messages:
    - author: support
      text: |-
        3,000 junk signups overnight, again
    - author: security
      text: |-
        we could put a captcha on the form
    - author: growth
      text: |-
        that costs conversion. how about requiring email verification before they can post?
    - author: backend
      text: |-
        or blocklist the disposable domains, most of it is from a dozen
    - author: pm
      text: |-
        I want to try one thing at a time. Which first?
  options: ["captcha", "verification", "disposable"]

- name: xg-sprint-focus
  messages:
    - author: pm
      text: |-
        There's room for one more epic and I can't decide: bulk edit or audit log?
    - author: sales
      text: |-
        you know what I'm going to say
    - author: support
      text: |-
        and you know I'll say the opposite
  options: ["bulk edit", "audit log"]

- name: xg-leaked-key-comms
  messages:
    - author: security
      text: |-
        Key is rotated, no sign of use. Remaining question is comms.
    - author: legal
      text: |-
        There's no duty to disclose. You may notify the affected customers only, or publish a public postmortem. It's a business call.
    - author: cto
      text: |-
        I'll sleep on it.
  options: ["affected customers", "postmortem"]

- name: xg-package-manager
  messages:
    - author: frontend
      text: |-
        we have three lockfiles in one repo lol
    - author: lead
      text: |-
        /poll "Which package manager do we keep?" "pnpm" "Yarn" "Bun"
    - author: qa
      text: |-
        does the result bind CI too?
    - author: lead
      text: |-
        yes
  options: ["pnpm", "Yarn", "Bun"]

- name: xg-default-theme
  messages:
    - author: frontend
      text: |-
        Theming is merged 🎉 One thing left: what do new users get by default — light, dark, or follow the system?
    - author: designer
      text: |-
        let me look at the onboarding screens in each first
  options: ["light", "dark", "system"]

- name: xg-a11y-contrast
  messages:
    - author: qa
      text: |-
        White on brand orange is 2.9:1, fails AA on every primary button.
    - author: designer
      text: |-
        Two fixes. Darken the orange, which marketing will hate. Or use black text, which I will hate.
    - author: pm
      text: |-
        Can we see mockups before choosing?
  options: ["Darken", "black text"]

- name: xg-flag-service
  messages:
    - author: backend
      text: |-
        feature flags: LaunchDarkly vs Unleash vs keep our env vars. I put a comparison in the wiki, would like to close this out today
    - author: finance
      text: |-
        please note the per-seat line in that comparison
  options: ["LaunchDarkly", "Unleash", "env vars"]

- name: xg-store-rejection
  messages:
    - author: mobile
      text: |-
        App review rejected us:
        > Your app accesses digital content purchased outside the app.

        We can appeal, add in-app purchase, or remove the upgrade link. Each has a cost.
    - author: pm
      text: |-
        oh come on. how long does each take?
  options: ["appeal", "in-app purchase", "upgrade link"]

- name: xg-staging-data
  messages:
    - author: qa
      text: |-
        staging has 12 users and 3 orders, I can't test anything real
    - author: dba
      text: |-
        I could set up a masked copy of prod, refreshed weekly
    - author: security
      text: |-
        I'd prefer synthetic data from a generator. Masking always misses a column.
    - author: qa
      text: |-
        I don't mind which, @cto can you break the tie
  options: ["masked", "synthetic"]

- name: xg-firmware-radio
  messages:
    - author: hardware
      text: |-
        Board layout is frozen next week and the radio is still open. LoRaWAN gets us the battery life; NB-IoT means customers don't need a gateway. We can't fit both.
    - author: pm
      text: |-
        What's the BOM difference?
    - author: hardware
      text: |-
        about $3
  options: ["LoRaWAN", "NB-IoT"]

- name: xg-editor-lib
  messages:
    - author: frontend
      text: |-
        our rich text editor is archived upstream. looked at replacements:
        → Tiptap: best docs
        → Lexical: smallest
        → Slate: most flexible, most work
        anyone have a preference before I start?
    - author: designer
      text: |-
        need tables and mentions, otherwise no
  options: ["Tiptap", "Lexical", "Slate"]

- name: xg-maps-provider
  messages:
    - author: finance
      text: |-
        Why did maps go from $400 to $5,200?
    - author: frontend
      text: |-
        the store locator got popular
    - author: cto
      text: |-
        Alternatives?
    - author: frontend
      text: |-
        Switch to Mapbox, self-host Protomaps, or stay on Google and negotiate a discount.
    - author: cto
      text: |-
        Size them and we'll pick Thursday.
  options: ["Mapbox", "Protomaps", "Google"]

- name: xg-noisy-alert
  messages:
    - author: sre
      text: |-
        HighCPU paged 31 times this month, zero actionable.
    - author: ops
      text: |-
        delete it?
    - author: sre
      text: |-
        That's one option. Or raise the threshold to 95. Or downgrade it to a ticket. Want the rota to agree first.
  options: ["delete", "threshold", "ticket"]

- name: xg-office-lease
  messages:
    - author: finance
      text: |-
        Lease ends 31 Jan. Scenarios for the leadership meeting:

        Scenario 1: Renew for two years
        Scenario 2: Coworking passes
        Scenario 3: Fully remote, with quarterly meetups

        We have to give notice by the 15th.
    - author: people
      text: |-
        Staff survey closes tomorrow, I'll attach it.
  options: ["Renew", "Coworking", "remote"]

- name: xg-swag
  messages:
    - author: people
      text: |-
        anniversary swag, one item per person, what do we order? hoodie / backpack / water bottle / keyboard / socks
    - author: ops
      text: |-
        no more t-shirts, thank you for that
    - author: designer
      text: |-
        I'll need the print area once it's picked
  options: ["hoodie", "backpack", "bottle", "keyboard", "socks"]

- name: xg-review-request
  messages:
    - author: frontend
      text: |-
        could backend or platform take a look at #2291? small one, just CORS headers
    - author: platform
      text: |-
        on it
    - author: platform
      text: |-
        approved
  options: []

- name: xh-price-increase
  messages:
    - author: pm
      text: |-
        New prices start in January. What about existing customers?
    - author: sales
      text: |-
        grandfather them forever, it's a great loyalty story
    - author: finance
      text: |-
        I'd migrate everyone at their next renewal.
    - author: support
      text: |-
        middle ground: phase it in over two years?
    - author: ceo
      text: |-
        Give me revenue and churn estimates for each and I'll decide next week.
  options: ["grandfather", "migrate everyone", "phase"]

- name: xh-search-engine
  messages:
    - author: pm
      text: |-
        Search is our top complaint again. What should we replace the LIKE queries with?
    - author: backend
      text: |-
        I'd try Meilisearch. Single binary, typo tolerance out of the box.
    - author: ops
      text: |-
        OpenSearch would be my pick, we can get it managed
    - author: frontend
      text: |-
        Throwing Typesense in the ring too
    - author: pm
      text: |-
        ok, let's pick on Thursday
  options: ["Meilisearch", "OpenSearch", "Typesense"]

- name: xh-design-handoff
  messages:
    - author: designer
      text: |-
        Billing screens are ready for dev. The file has:
        A. Plan overview
        B. Payment methods
        C. Invoice history
        Light and dark for each.
    - author: frontend
      text: |-
        starting on A today, should have all three by Thursday
  options: []

- name: xh-auth-provider
  messages:
    - author: backend
      text: |-
        Enterprise customers want SAML and I don't want to write it. Looked at Auth0, Keycloak, WorkOS, and Cognito; comparison is in the doc. We need to pick one before sprint planning.
    - author: security
      text: |-
        Reading now.
    - author: finance
      text: |-
        Please note which ones charge per connection.
  options: ["Auth0", "Keycloak", "WorkOS", "Cognito"]

- name: xh-churn-definition
  messages:
    - author: analyst
      text: |-
        Three dashboards, three churn numbers. We need to agree when a customer counts as churned:
        1. On the cancellation date
        2. At the end of term they paid for
        3. After 60 days of inactivity
    - author: finance
      text: |-
        Board deck uses 2.
    - author: growth
      text: |-
        by then it's too late to do anything about it
  options: ["cancellation date", "end of term", "inactivity"]

- name: xh-state-lib
  messages:
    - author: frontend
      text: |-
        the editor's context provider re-renders the world on every keystroke. thinking Zustand
    - author: fullstack
      text: |-
        I'd argue for Redux Toolkit instead, we need undo history
    - author: frontend2
      text: |-
        Jotai would fit the per-cell state better imo
    - author: frontend
      text: |-
        great, three people, three answers. let's decide tomorrow
  options: ["Zustand", "Redux Toolkit", "Jotai"]

- name: xh-dup-webhooks
  messages:
    - author: backend
      text: |-
        Double charges come from the provider delivering the same event twice within 50ms.
        ```
        12:01:07.114 evt_91a received pod=a
        12:01:07.161 evt_91a received pod=c
        ```
        One way to fix it is a unique constraint on event_id. Another is a Redis lock around the handler. Which would you rather maintain?
    - author: dba
      text: |-
        are there dupes in the table already?
    - author: backend
      text: |-
        312
  options: ["unique constraint", "Redis lock"]

- name: xh-git-explainer
  messages:
    - author: newhire
      text: |-
        I keep seeing fetch vs pull in the guide, are they the same thing?
    - author: backend
      text: |-
        fetch downloads the commits, pull downloads and then merges them into your branch
    - author: newhire
      text: |-
        ahh ok that explains this morning
  options: []

- name: xh-bad-deploy
  messages:
    - author: ops
      text: |-
        5xx at 3.8% since 14:02, lines up with v412
    - author: backend
      text: |-
        It's the null locale thing. Either we roll back now and lose the invoice fix, or I push a hotfix in ~20 min.
    - author: ops
      text: |-
        @cto your call
  options: ["roll back", "hotfix"]

- name: xh-support-channel
  messages:
    - author: devrel
      text: |-
        Free Slack keeps eating our community history. I'm thinking we move to Discord or GitHub Discussions.
    - author: support
      text: |-
        Have you considered Discourse? Google actually indexes it
    - author: devrel
      text: |-
        hadn't, it's on the list now. deciding Friday
  options: ["Discord", "GitHub Discussions", "Discourse"]

- name: xh-how-routing-works
  messages:
    - author: support
      text: |-
        how does the app choose between card and bank debit for a renewal?
    - author: backend
      text: |-
        If there's a verified bank account it uses that, otherwise the default card. If neither works it emails the billing contact.
    - author: support
      text: |-
        thanks, that matches what the customer saw
  options: []

- name: xh-mfa-method
  messages:
    - author: security
      text: |-
        We can ship one second factor this quarter.
        - TOTP apps
        - Passkeys
        - SMS codes
        I have opinions but want product's view first.
    - author: pm
      text: |-
        our users are mostly dental receptionists on shared PCs
    - author: security
      text: |-
        that does complicate things
  options: ["TOTP", "Passkeys", "SMS"]

- name: xh-repo-shape
  messages:
    - author: mobile
      text: |-
        Starting the Android app on Monday. Does it go in the monorepo or get a separate repo? No strong feelings, I just don't want to move it later
    - author: ops
      text: |-
        CI would need macOS runners eventually either way
    - author: backend
      text: |-
        shared protobufs are the thing I care about
  options: ["monorepo", "separate repo"]

- name: xh-rate-limit-key
  messages:
    - author: backend
      text: |-
        Limiter is written, just need to agree on the bucket:
        - per IP
        - per API key
        - per org
    - author: security
      text: |-
        universities NAT thousands of people behind one address
    - author: support
      text: |-
        and some customers have 40 keys
  options: ["per IP", "per API key", "per org"]

- name: xh-feature-name
  messages:
    - author: pm
      text: |-
        naming time 🙃 Spaces / Projects / Collections / Boards / Hubs — what do we call the folder thing?
    - author: designer
      text: |-
        not the one that sounds like an airport please
    - author: marketing
      text: |-
        I'll run them past a few customers
  options: ["Spaces", "Projects", "Collections", "Boards", "Hubs"]

- name: xh-stale-issues
  messages:
    - author: maintainer
      text: |-
        We're at 1,100 open issues. I'd like us to agree on a policy.

        - [ ] Auto-close after 90 days of silence
        - [ ] Label only, never close
        - [ ] Weekly triage rota among maintainers

        I'll tick whichever wins.
    - author: contributor
      text: |-
        As a reporter, bots closing my issues feels bad.
  options: ["Auto-close", "Label only", "triage rota"]

- name: xh-cache-invalidate
  messages:
    - author: backend
      text: |-
        Prices stay stale after an edit. Simple route is a 60s TTL. Fancier route is invalidating on change events from the catalog. I keep going back and forth.
    - author: pm
      text: |-
        is a minute of stale price a legal problem?
    - author: legal
      text: |-
        Depends on the country. Let me check before you choose.
  options: ["TTL", "events"]

- name: xi-upload-path
  messages:
    - author: backend
      text: |-
        Video uploads, up to 5 GB. One approach is presigned URLs straight to the bucket. Another is to proxy through the API so we can scan inline. A third would be a tus server for resumability. I need a steer before the sprint starts.
    - author: mobile
      text: |-
        our users are on terrible connections, factor that in
  options: ["presigned", "proxy", "tus"]

- name: xi-scheduler-owner
  messages:
    - author: cto
      text: |-
        The scheduler service has had no owner since the reorg. It goes to either Platform or Payments. Leads, sort it out here.
    - author: ops
      text: |-
        we have the expertise but not the capacity
    - author: backend
      text: |-
        we have the opposite problem
  options: ["Platform", "Payments"]

- name: xi-queue-two-msgs
  messages:
    - author: backend
      text: |-
        two ways to get thumbnails off the request path
    - author: backend
      text: |-
        first is SQS with a small worker
    - author: backend
      text: |-
        second is reusing the RabbitMQ that billing runs
    - author: ops
      text: |-
        hm. let me ask billing about headroom before we choose
  options: ["SQS", "RabbitMQ"]

- name: xi-py-pkg
  messages:
    - author: etl
      text: |-
        we have three python repos with three different setups. can we standardise? uv / Poetry / pip-tools
    - author: ml
      text: |-
        anything that copes with the torch index
    - author: backend
      text: |-
        🍿
  options: ["uv", "Poetry", "pip-tools"]

- name: xi-which-env
  messages:
    - author: qa
      text: |-
        avatar upload is giving a 500
    - author: backend
      text: |-
        staging or prod?
    - author: qa
      text: |-
        staging
    - author: backend
      text: |-
        ah, bucket creds rotated this morning. try now
    - author: qa
      text: |-
        👍
  options: []

- name: xi-stale-issues
  messages:
    - author: maintainer
      text: |-
        900 open issues. I'm tempted to auto-close anything idle for a year.
    - author: contributor
      text: |-
        Please don't, stale bots feel awful. How about a monthly triage day instead?
    - author: docs
      text: |-
        Alternatively move all the feature requests to Discussions, that's 600 of them.
    - author: maintainer
      text: |-
        Leaving this open for a week for opinions.
  options: ["auto-close", "triage day", "Discussions"]

- name: xi-sync-conflict
  messages:
    - author: mobile
      text: |-
        Offline edits can collide. Need a policy.

        1. Last write wins
           - trivial
           - silently loses data
        2. Prompt the user
           - needs design
           - honest
        3. CRDT merge
           - seamless
           - about six weeks
    - author: pm
      text: |-
        How often would it really happen?
    - author: mobile
      text: |-
        0.3% of edits going by the logs
  options: ["Last write", "Prompt", "CRDT"]

- name: xi-search-engine
  messages:
    - author: backend
      text: |-
        ILIKE search is at 3s p95. I'd like to bring in Meilisearch.
    - author: ops
      text: |-
        I'd rather use OpenSearch, we already run a cluster for logs
    - author: cto
      text: |-
        Counter-proposal: a tsvector column, no new moving parts.
    - author: backend
      text: |-
        all three would work. who decides?
  options: ["Meilisearch", "OpenSearch", "tsvector"]

- name: xi-pdf-render
  messages:
    - author: pm
      text: |-
        wkhtmltopdf is archived and security wants it gone. Ideas for invoices?
    - author: backend
      text: |-
        We could run Gotenberg as a sidecar.
    - author: etl
      text: |-
        or WeasyPrint, we already have python in that image
    - author: ops
      text: |-
        third possibility: pay for DocRaptor and host nothing
    - author: pm
      text: |-
        ok, let's pick at standup
  options: ["Gotenberg", "WeasyPrint", "DocRaptor"]

- name: xi-standup-time
  messages:
    - author: pm
      text: |-
        With two people now in Toronto the standup has to change. 9:30 Eastern, 11:00 Eastern, or go async?
    - author: qa
      text: |-
        I have school pickup some days but can work around it
    - author: backend
      text: |-
        abstain
  options: ["9:30", "11:00", "async"]

- name: xi-money-type
  messages:
    - author: reviewer
      text: |-
        ```python
        amount = Column(Float)
        ```
        Not floats for money, please. Use either integer cents or a decimal column.
    - author: backend
      text: |-
        Oops. Which do we prefer as a convention? This is the first table with prices.
    - author: reviewer
      text: |-
        Good question, @cto?
  options: ["integer cents", "decimal"]
