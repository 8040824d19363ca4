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
