# These threads are written and labelled by a model.

- name: dns-outage-timeline
  surface: mattermost
  messages:
    - author: ops
      text: |
        Timeline of this morning's outage:
        - 06:00 domain auto-renewal failed
        - 06:40 first customer report
        - 07:05 cause found
        - 07:30 renewed, records propagating
    - author: support
      text: All tickets answered.
    - author: cto
      text: Thanks for the quick work.
  options: []
  recommended: null

- name: cli-name-poll
  surface: github
  messages:
    - author: pm
      text: |
        The CLI needs a name before we publish it. Please choose one:

        - [ ] `tern`
        - [ ] `skiff`
        - [ ] `quay`
        - [ ] `bosun`
        - [ ] `keel`
        - [ ] `jetty`
    - author: security
      text: None of them clashes with a trademark in our class.
  options: [tern, skiff, quay, bosun, keel, jetty]
  recommended: null

- name: chart-for-plan-mix
  surface: slack
  messages:
    - author: data
      text: torn between a stacked bar and a treemap for the plan mix slide
    - author: designer
      text: I'd use the stacked bar, the board will want to compare quarters
    - author: data
      text: good point, doing that
  options: [stacked bar, treemap]
  recommended: stacked bar

- name: api-versioning-scheme
  surface: github
  messages:
    - author: backend
      text: |
        We have our first breaking change coming and need a versioning scheme.

        **Option 1: URL prefix.** Easy to see and to route, but every endpoint moves at once.

        **Option 2: Dated header.** Fine-grained, at the cost of a compatibility layer.

        **Option 3: Additive changes only.** No versions, and deprecated fields stay forever.
    - author: frontend
      text: How many outside clients are there today?
    - author: backend
      text: Thirty-one.
  options: [URL prefix, Dated header, Additive]
  recommended: null

- name: first-translation-language
  surface: mattermost
  messages:
    - author: pm
      text: We can afford one translation this year. Spanish, Japanese or French?
    - author: data
      text: Traffic is nearly identical for the three.
    - author: marketing
      text: I'll ask the resellers what they hear.
  options: [Spanish, Japanese, French]
  recommended: null

- name: back-from-leave-idioms
  surface: slack
  messages:
    - author: designer
      text: back from leave! will need an hour or two to dig out of my inbox
    - author: pm
      text: welcome back! you missed more or less nothing
    - author: frontend
      text: the coffee machine got fixed, believe it or not
    - author: designer
      text: ':tada:'
  options: []
  recommended: null

- name: public-id-format
  surface: github
  messages:
    - author: backend
      text: Last open point on the schema. UUIDs or sequential integers for invoice ids?
    - author: security
      text: UUIDs, please. Otherwise anyone can work out our volume.
  options: [UUIDs, sequential integers]
  recommended: UUIDs

- name: referral-reward
  surface: slack
  messages:
    - author: marketing
      text: |
        Referral programme is ready apart from the reward. <@U05PM22KD> pick one?

        *Option A* - a free month for both sides
        *Option B* - a $25 gift card for the referrer
    - author: pm
      text: A. It costs us less &amp; keeps people in the product.
    - author: data
      text: A would be my choice too
  options: [free month, gift card]
  recommended: free month

- name: friday-chat-then-all-hands
  surface: slack
  messages:
    - author: pm
      text: is it just me or has this week lasted a month
    - author: ops
      text: a month or two at least
    - author: pm
      text: anyway. should the all-hands be monthly or quarterly next year?
    - author: ops
      text: hmm, let me look at the survey answers first
  options: [monthly, quarterly]
  recommended: null

- name: marketing-weekly-update
  surface: mattermost
  messages:
    - author: marketing
      text: |
        **Done**
        - Spring campaign wrapped
        - Two case studies published

        **In progress**
        - Pricing page copy
        - Partner newsletter

        No blockers.
    - author: cto
      text: Thanks, good week.
  options: []
  recommended: null

- name: desktop-release-notes
  surface: slack
  messages:
    - author: pm
      text: |
        :rocket: *Desktop 2.4 is out*
        • Drag a file or folder onto the window to upload
        • New option to start minimised
        • Fixed a crash when waking from sleep
  options: []
  recommended: null

- name: quarterly-review-agenda
  surface: slack
  messages:
    - author: cto
      text: |
        Thursday's quarterly review:
        a) revenue
        b) hiring update
        c) reliability
        d) Q&amp;A
        Slides to me by Wednesday please
    - author: data
      text: mine are in
  options: []
  recommended: null

- name: helpdesk-requirements
  surface: slack
  messages:
    - author: support
      text: |
        Must-haves for the new helpdesk:
        • shared inbox
        • SLA timers
        • an API
        • under $40 a seat
        That leaves two. Freshdesk or Help Scout?
    - author: ops
      text: I've used neither, can we get trials?
  options: [Freshdesk, Help Scout]
  recommended: null

- name: over-quota-uploads
  surface: mattermost
  messages:
    - author: backend
      text: |
        When a workspace hits its storage quota, do we (a) block new uploads or (b) bill for the overage?
    - author: support
      text: (a) please. Surprise invoices are the worst tickets I get.
    - author: pm
      text: Agreed, (a).
  options: [block, overage]
  recommended: block

- name: pdf-renderer-replacement
  surface: github
  messages:
    - author: backend
      text: |
        Our PDF library is unmaintained and has an open CVE. What should replace it?

        1. Headless Chromium
        2. WeasyPrint
        3. Typst

        I recommend 2, as our existing templates render in it unchanged.
    - author: security
      text: No concerns with that.
  options: [Chromium, WeasyPrint, Typst]
  recommended: WeasyPrint

- name: slow-ci-suite
  surface: github
  messages:
    - author: qa
      text: |
        CI takes 48 minutes. We could:

        1. Shard across eight runners
        2. Move the slow tests to a nightly job
    - author: backend
      text: |
        Third option: run only the affected packages. The build graph already knows which they are.
    - author: frontend
      text: I prefer the third one.
    - author: qa
      text: Me too, let's do that.
  options: [Shard, nightly, affected packages]
  recommended: affected packages

- name: card-payment-form
  surface: slack
  messages:
    - author: frontend
      text: |
        How should we build the new payment form?
        1. Hosted checkout
            • pro: live in two days
            • con: users leave our site
        2. Embedded fields
            • pro: our own styling
            • con: about three weeks, and a longer PCI questionnaire
    - author: security
      text: Hosted, strongly.
    - author: pm
      text: Yes, go with hosted checkout.
  options: [Hosted checkout, Embedded fields]
  recommended: Hosted checkout

- name: broken-store-build
  surface: slack
  messages:
    - author: qa
      text: 6.1 crashes on launch for anyone with a widget, roughly 3% of users
    - author: frontend
      text: Rollout is at 20%. Should we halt the rollout or disable widgets remotely?
    - author: pm
      text: Halt it. I don't want to guess at the cause.
    - author: frontend
      text: ':+1: stopping it now'
  options: [halt, disable widgets]
  recommended: halt

- name: quarter-numbers-vs
  surface: slack
  messages:
    - author: data
      text: |
        Q3 vs Q2
        Signups: 8,410 vs 7,900
        Churn: 2.1% vs 2.4%
        Median first reply: 3h vs 5h
    - author: support
      text: very proud of that last one
  options: []
  recommended: null

- name: map-tile-bill
  surface: slack
  messages:
    - author: frontend
      text: the map bill tripled after the launch. we could cache tiles on our side
    - author: designer
      text: or we could show a static image until someone clicks, hardly anyone pans it
    - author: frontend
      text: oh that's better. going with the static image
    - author: pm
      text: ':+1:'
  options: [cache tiles, static image]
  recommended: static image

- name: customer-training-format
  surface: slack
  messages:
    - author: support
      text: For admin training, should we run live workshops or record a video course?
    - author: marketing
      text: What about an interactive tutorial inside the app?
    - author: support
      text: Hadn't thought of that. I'll cost them all before we choose.
  options: [live workshops, video course, interactive tutorial]
  recommended: null

- name: config-comment-in-code
  surface: github
  messages:
    - author: ops
      text: |
        For reference, this is what is now deployed:

        ```yaml
        # Eviction options:
        #   1. lru
        #   2. lfu
        #   3. random
        eviction: lru
        ```
    - author: backend
      text: Matches staging. Closing.
  options: []
  recommended: null

- name: connection-pool-exhausted
  surface: mattermost
  messages:
    - author: ops
      text: |
        Seeing this at every peak:
        ```
        FATAL: remaining connection slots are reserved
        DETAIL: 198 of 200 in use
        HINT: close idle sessions or contact your administrator
         - api: 142
         - workers: 56
        ```
    - author: backend
      text: |
        We can add PgBouncer or shrink the worker pool. I recommend PgBouncer, the workers are behind as it is.
    - author: ops
      text: ok, will set it up today
  options: [PgBouncer, worker pool]
  recommended: PgBouncer

- name: stuck-queue-runbook
  surface: slack
  messages:
    - author: ops
      text: |
        If the queue alarm fires while I'm out:
        1) open the <https://example.com/dash/queue|queue dashboard>
        2) find the oldest message
        3) move it to the dead letter queue
        4) restart the consumer
    - author: backend
      text: 'pinned :pushpin:'
  options: []
  recommended: null

- name: mascot-vote
  surface: mattermost
  messages:
    - author: designer
      text: |
        Mascot finalists are in. Which one goes on the stickers?
        :one: Otter
        :two: Heron
        :three: Axolotl
    - author: support
      text: they're all adorable, I can't choose
    - author: ops
      text: when does voting close?
  options: [Otter, Heron, Axolotl]
  recommended: null

- name: volunteering-day
  surface: mattermost
  messages:
    - author: ops
      text: |
        Volunteering day is the 22nd and we all go to the same place. On offer:
        1) beach cleanup
        2) food bank
        3) tree planting
        4) school coding club
    - author: qa
      text: happy with whatever, is transport included?
    - author: ops
      text: yes, there's a minibus
  options: [beach cleanup, food bank, tree planting, coding club]
  recommended: null

- name: audit-log-store-change-of-mind
  surface: github
  messages:
    - author: backend
      text: |
        **Decision needed: where the audit log lives**

        Done so far:
        - [x] Event schema
        - [x] Emitters in all services

        Options:
        1. **Main database**, in an append-only table
        2. **Write-once bucket**, with one file per hour

        I lean towards 1 because it is easier to query.
    - author: security
      text: The standard says administrators must be unable to alter entries.
    - author: backend
      text: Would revoking UPDATE satisfy that?
    - author: security
      text: No, a superuser can grant it back.
    - author: data
      text: We can query the files directly, it's only a little slower.
    - author: backend
      text: In that case I now recommend option 2.
    - author: cto
      text: Go ahead.
  options: [Main database, bucket]
  recommended: bucket

- name: secrets-storage-rfc
  surface: github
  messages:
    - author: security
      text: |
        ## Context

        Credentials currently live in CI variables, with no audit trail.

        ## Options considered

        ### 1. HashiCorp Vault

        Dynamic credentials, but a cluster to operate.

        ### 2. AWS Secrets Manager

        Managed, and billed per secret.

        ### 3. SOPS in the repository

        Free and reviewable. Rotation stays manual.

        ## Recommendation

        Option 2. We have nobody free to run another stateful service.
  options: [Vault, Secrets Manager, SOPS]
  recommended: Secrets Manager

- name: accessibility-audit-contrast
  surface: github
  messages:
    - author: qa
      text: |
        The external audit says:

        > Two issues block conformance:
        > 1. Primary buttons have a contrast of 2.9:1
        > 2. Focus is lost when a dialog or menu closes

        The second is already fixed.
    - author: designer
      text: For the buttons, do we darken the orange or use black text?
    - author: marketing
      text: Black text, please. The orange is on everything we've printed.
    - author: designer
      text: Black text it is.
  options: [darken, black text]
  recommended: black text

- name: speaker-dropped-out
  surface: slack
  messages:
    - author: marketing
      text: |
        our 3pm speaker just cancelled. we can 1) extend the panel 2) run lightning talks 3) finish early. need to tell the venue in an hour
    - author: pm
      text: checking who's around, one sec
  options: [extend the panel, lightning talks, finish early]
  recommended: null

- name: user-interview-questions
  surface: github
  messages:
    - author: designer
      text: |
        Questions for next week's customer interviews:

        1. How did you do this before you found us?
        2. Who else sees the reports?
        3. What did you last export, and why?
        4. What nearly made you cancel?
    - author: pm
      text: These look good to me.
  options: []
  recommended: null

- name: laptop-delivery-delay
  surface: slack
  messages:
    - author: ops
      text: Welcome packs for the two new starters are on their desks
    - author: pm
      text: lovely, thank you
    - author: designer
      text: the notebooks came out really well
    - author: ops
      text: Ugh, just got an email. Their laptops are delayed three weeks.
    - author: ops
      text: Should we rent machines or buy from a local shop?
    - author: cto
      text: What's the price difference?
    - author: ops
      text: Finding out now
  options: [rent, local shop]
  recommended: null

- name: csv-leading-zeros
  surface: github
  messages:
    - author: support
      text: |
        To reproduce:

        1. Create a contact with postcode 01234
        2. Export contacts
        3. Open the file in Excel
        4. The postcode reads 1234
    - author: backend
      text: |
        The file is correct, but Excel guesses the type. We have two choices:

        - Add an XLSX export
        - Document the import wizard

        I'd go with XLSX, since nobody reads the docs first.
    - author: support
      text: Yes please.
  options: [XLSX, import wizard]
  recommended: XLSX

- name: error-tracker-pick
  surface: slack
  messages:
    - author: frontend
      text: |
        Time to pick an error tracker, the trials all end Friday
        • Sentry
        • Rollbar
        • Bugsnag
        • Honeybadger
        • Raygun
    - author: backend
      text: Sentry was the only one that got our source maps right, so that's my pick
  options: [Sentry, Rollbar, Bugsnag, Honeybadger, Raygun]
  recommended: Sentry

- name: bounced-campaign-mail
  surface: slack
  messages:
    - author: marketing
      text: |
        Our sender reputation dropped after the last campaign and receipts are landing in spam. What now?
        (1) Pause campaigns for a month
        (2) Send marketing from a separate subdomain
        (3) Change email provider
    - author: ops
      text: (2), we should have done it from the start
    - author: support
      text: +1 to (2)
  options: [Pause campaigns, subdomain, provider]
  recommended: subdomain

- name: legacy-forum-future
  surface: mattermost
  messages:
    - author: support
      text: |
        The old forum gets two posts a month and both are spam. Either we make it read-only or we migrate it to Discourse. Who decides this?
    - author: cto
      text: Me, I suppose. Give me until Friday.
  options: [read-only, Discourse]
  recommended: null

- name: backup-target-table
  surface: mattermost
  messages:
    - author: ops
      text: |
        We need a second location for backups. Which one?

        | Option | Per TB | Restore time |
        |---|---|---|
        | Glacier | $4 | hours |
        | Backblaze | $6 | minutes |
        | Office NAS | $2 | depends on the office line |

        I'd pick Backblaze.
    - author: security
      text: Agreed, and it's outside our main cloud account.
  options: [Glacier, Backblaze, NAS]
  recommended: Backblaze

- name: signup-flow-bugs
  surface: mattermost
  messages:
    - author: qa
      text: |
        Went through signup on the release candidate and found three bugs:
        1. Password meter stays red
        2. The back button clears the form
        3. Welcome email arrives twice
    - author: backend
      text: 3 is fixed on main.
    - author: frontend
      text: Looking at the others now.
  options: []
  recommended: null

- name: local-env-howto
  surface: github
  messages:
    - author: data
      text: How do I run this locally?
    - author: backend
      text: |
        1. Copy `.env.example` to `.env`
        2. Run `make up`
        3. Seed the database with `make seed`
        4. Open port 8000 in Chrome or Firefox
    - author: data
      text: Working now, thank you.
  options: []
  recommended: null

- name: interruptions-proposals
  surface: mattermost
  messages:
    - author: cto
      text: |
        Everyone says they get interrupted too much. Suggest something and we'll trial one idea for a month.
    - author: backend
      text: 'Proposal: no-meeting Wednesdays'
    - author: designer
      text: 'Proposal: quiet hours until noon every day'
    - author: cto
      text: Thanks both. I'll leave this open until the end of the week.
  options: [Wednesdays, quiet hours]
  recommended: null

- name: live-updates-transport
  surface: github
  messages:
    - author: backend
      text: |
        I have finished investigating live updates for the inbox. Three approaches would meet the five-second target:

        - **Polling**: no new infrastructure, but about 900 extra requests per second.
        - **Server-sent events**: one direction only, and works through our current proxy.
        - **WebSockets**: the most flexible, though the proxy would need replacing.

        I suggest server-sent events. Please confirm and I will begin.
  options: [Polling, Server-sent events, WebSockets]
  recommended: Server-sent events

- name: design-system-ramble
  surface: slack
  messages:
    - author: designer
      text: |
        ok long one sorry. I counted and we have eleven button styles, four of which I have never seen in any file, and every new screen makes it a bit worse. I've been wondering all week whether we should adopt an open source kit or build our own library, the first is quicker obviously but then we look like everyone else, and I really don't know how much that matters
    - author: frontend
      text: Adopt a kit. We can theme it and there are only two of us.
    - author: designer
      text: yeah. ok. you're right
  options: [open source kit, our own]
  recommended: open source kit

- name: qa-capacity-gap
  surface: mattermost
  messages:
    - author: qa
      text: |
        I'm away for all of August, so we have to choose how releases get tested.

        A. Hire a contractor
        B. Rotate developers through testing
        C. Freeze releases
    - author: pm
      text: C is a non-starter. I'd go with B.
    - author: backend
      text: B, we'd learn something
  options: [contractor, Rotate developers, Freeze]
  recommended: Rotate developers

- name: session-expiry-behaviour
  surface: github
  messages:
    - author: frontend
      text: |
        When the session expires in the middle of a long form, the app could:

        a) redirect to the login page
        b) show a sign-in modal over the form
        c) refresh the token silently

        @security which do you want?
    - author: security
      text: Let me reread the policy before I answer.
  options: [[redirect], [modal], [refresh the token, silently]]
  recommended: null

- name: dependency-upgrade-checklist
  surface: github
  messages:
    - author: frontend
      text: |
        Tracking the framework upgrade:

        - [x] Bump the packages
        - [x] Run the codemods
        - [ ] Fix the snapshot tests
        - [ ] Remove the old polyfills
    - author: qa
      text: I can take the snapshots.
  options: []
  recommended: null

- name: scheduler-recap
  surface: mattermost
  messages:
    - author: data
      text: |
        The cron pipelines have become unmanageable. What do we move to?
        1. Airflow
        2. Dagster
        3. Step Functions
    - author: ops
      text: I ran Airflow before and wouldn't volunteer again.
    - author: backend
      text: Can we test them locally?
    - author: data
      text: The first two, yes.
    - author: pm
      text: Any difference in price?
    - author: data
      text: Nothing that matters.
    - author: data
      text: |
        To sum up:
        - stay conventional with Airflow
        - adopt Dagster for the local tooling
        - go serverless on Step Functions

        My recommendation is Dagster.
    - author: ops
      text: Dagster is fine with me.
  options: [Airflow, Dagster, Step Functions]
  recommended: Dagster

- name: e2e-framework
  surface: slack
  messages:
    - author: qa
      text: starting the browser suite from zero. Playwright vs Cypress, go
    - author: frontend
      text: Playwright, we need Safari coverage
    - author: qa
      text: sold
  options: [Playwright, Cypress]
  recommended: Playwright

- name: preview-environment-cost
  surface: mattermost
  messages:
    - author: ops
      text: preview envs cost 4k last month. ideas coming, we only need one
    - author: ops
      text: a) shut them down overnight
    - author: ops
      text: b) create them only on request
    - author: ops
      text: c) run them on spot instances
    - author: frontend
      text: b is my favourite, I open maybe one in ten
    - author: backend
      text: b
  options: [overnight, on request, spot instances]
  recommended: on request
