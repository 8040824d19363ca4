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

- name: s-pagination-style
  surface: github
  messages:
    - author: backend
      text: |
        We have to choose a pagination scheme before the API is public.

        ### Option A: Offset pagination
        - Simple for clients
        - Slow on deep pages

        ### Option B: Cursor pagination
        - Stable under inserts
        - No jumping to a page

        I favour B.
    - author: mobile
      text: |-
        B suits infinite scroll too.
  options: ["Offset", "Cursor"]
  recommended: "Cursor"

- name: s-environment-details
  surface: github
  messages:
    - author: support
      text: |
        Crash on launch.

        **Environment**
        - OS: Ubuntu 24.04
        - Version: 1.9.2
        - Install method: snap
    - author: backend
      text: |-
        Thanks, a fix is in the next build.
  options: []
  recommended: null

- name: s-oversize-webhooks
  surface: github
  messages:
    - author: backend
      text: |-
        Some webhook payloads exceed 1 MB. How should we handle them?
    - author: ops
      text: |-
        Proposal: truncate the body and set a flag.
    - author: mobile
      text: |-
        Counter-proposal: send a URL the receiver can fetch.
    - author: security
      text: |-
        We could also reject the event and log it.
  options: ["truncate", "URL", "reject"]
  recommended: null

- name: s-repo-layout
  surface: github
  messages:
    - author: cto
      text: |-
        Should the three SDKs live in a monorepo or in separate repos?
    - author: mobile
      text: |-
        Who'd own the release tooling?
    - author: ops
      text: |-
        We would. I'm in favour of the monorepo, one pipeline to maintain.
  options: ["monorepo", "separate repos"]
  recommended: "monorepo"

- name: s-domain-for-docs
  surface: slack
  messages:
    - author: writer
      text: |-
        Where should the help centre live, on a subdomain or in a subfolder?
    - author: marketing
      text: |-
        I'd go subfolder, better for search ranking.
  options: ["subdomain", "subfolder"]
  recommended: "subfolder"

- name: s-crawler-load
  surface: slack
  messages:
    - author: ops
      text: |-
        One crawler is now a third of our traffic. What do we want to do about it?
    - author: backend
      text: |-
        We could rate limit it per IP.
    - author: security
      text: |-
        Or block the user agent entirely.
    - author: frontend
      text: |-
        Another option is to serve it a static snapshot.
  options: ["rate limit", "block", ["static snapshot", "snapshot"]]
  recommended: null

- name: s-audit-log-retention
  surface: mattermost
  messages:
    - author: legal
      text: |
        Please choose a retention period for audit logs:
        1. 90 days
        2. One year
        3. Seven years
    - author: ops
      text: |-
        Storage is negligible in every case.
  options: ["90 days", "One year", "Seven years"]
  recommended: null

- name: s-keynote-demo
  surface: slack
  messages:
    - author: marketing
      text: |
        Keynote demo, pick one:
        1️⃣ Live on stage
        2️⃣ Recorded video
    - author: cto
      text: |-
        2️⃣, I don't trust the venue wifi
    - author: pm
      text: |-
        2️⃣
  options: ["Live", "Recorded"]
  recommended: "Recorded"

- name: s-error-response-shape
  surface: github
  messages:
    - author: backend
      text: |
        Three candidates for the error format, we need to agree on one:

        1. **Problem Details**
           - a standard
           - a bit verbose
        2. **Our own envelope**
           - matches v1
           - needs documenting
        3. **Plain text**
           - trivial
           - hard to parse
    - author: mobile
      text: |-
        I'll read up and comment tomorrow.
  options: ["Problem Details", "envelope", "plain text"]
  recommended: null

- name: s-thumbnail-generation
  surface: slack
  messages:
    - author: backend
      text: |
        We need to settle how thumbnails get made. Options:
        1. Generate them at upload
        2. Generate on first request and cache
        3. Pay for a hosted image service
        I'd go with 2, most images are never viewed.
    - author: ops
      text: |-
        Fine by me.
  options: ["at upload", "first request", ["image service", "hosted"]]
  recommended: "first request"

- name: s-app-store-rejection
  surface: mattermost
  messages:
    - author: mobile
      text: |
        Rejected again. Their message:
        > 1. Your app links to external payment
        > 2. Please resubmit when resolved

        Our options:
        - Appeal the ruling
        - Remove the link
        - Add in-app purchase
    - author: pm
      text: |-
        Remove the link, that gets us out this week.
  options: ["Appeal", ["Remove", "link"], "in-app purchase"]
  recommended: "Remove"

- name: s-windows-support
  surface: github
  messages:
    - author: backend
      text: |
        Native Windows builds have been red for two months. We need to make a call.

        - **A.** Drop Windows altogether
        - **B.** Support it through WSL only
        - **C.** Fix the native build

    - author: support
      text: |-
        Nearly all of those users already have WSL. I support B.
  options: ["Drop", "WSL", "Fix"]
  recommended: "WSL"

- name: s-sql-with-or
  surface: mattermost
  messages:
    - author: data
      text: |
        The count was off because of missing brackets:
        ```sql
        WHERE plan = 'pro' OR plan = 'team' AND active
        ```
        Corrected figure is 1,904.
    - author: pm
      text: |-
        Updating the slide.
  options: []
  recommended: null

- name: s-sidebar-position
  surface: mattermost
  messages:
    - author: designer
      text: |-
        Should the filter panel go on the left or on the right?
    - author: frontend
      text: |-
        Left. It's where every other panel is.
    - author: designer
      text: |-
        Done.
  options: ["left", "right"]
  recommended: "left"

- name: s-cli-command-name
  surface: github
  messages:
    - author: backend
      text: |-
        Bikeshed time. Should the new subcommand be called `sync`, `pull` or `refresh`?
    - author: writer
      text: |-
        I'll check which word the docs use already.
  options: ["sync", "pull", "refresh"]
  recommended: null

- name: s-mobile-stack
  surface: mattermost
  messages:
    - author: mobile
      text: |
        @channel we choose the stack for the driver app this week.
        **A:** Flutter
        **B:** React Native
        **C:** Kotlin Multiplatform
    - author: backend
      text: |-
        Is Bluetooth printing a requirement?
    - author: mobile
      text: |-
        Yes, and all three can do it.
  options: ["Flutter", "React Native", "Kotlin Multiplatform"]
  recommended: null

- name: s-warehouse-sync
  surface: mattermost
  messages:
    - author: data
      text: |-
        Torn between a nightly batch and streaming for the CRM sync. Opinions welcome, I have to start on Monday.
    - author: sales
      text: |-
        Let me ask the team how fresh it needs to be.
  options: ["nightly batch", "streaming"]
  recommended: null

- name: s-summit-speaker
  surface: slack
  messages:
    - author: marketing
      text: |
        Who should open the summit?
        - a customer
        - an industry analyst
        - our founder
    - author: sales
      text: |-
        Depends who's available. I'll ask around.
  options: ["customer", "analyst", "founder"]
  recommended: null

- name: s-live-scores-transport
  surface: mattermost
  messages:
    - author: frontend
      text: |
        How should the dashboard get live updates?

        | Option | Effort | Notes |
        |---|---|---|
        | WebSockets | high | needs sticky sessions |
        | Server-sent events | medium | one-way is enough |
        | Polling | low | 10 s lag |
    - author: backend
      text: |-
        I'd pick server-sent events.
  options: ["WebSockets", "Server-sent events", "Polling"]
  recommended: "Server-sent events"

- name: s-default-visibility
  surface: github
  messages:
    - author: pm
      text: |-
        Should new projects default to `private` or `public`?
    - author: security
      text: |-
        `private`. Nobody should publish by accident.
    - author: pm
      text: |-
        Agreed.
  options: ["private", "public"]
  recommended: "private"

- name: s-docker-base
  surface: github
  messages:
    - author: ops
      text: |-
        Which base image should we standardise on? Alpine / Debian slim / distroless
    - author: data
      text: |-
        Debian slim, please. Our wheels need glibc and I need a shell.
    - author: backend
      text: |-
        +1
  options: ["Alpine", "Debian slim", "distroless"]
  recommended: "Debian slim"

- name: s-enterprise-discount
  surface: slack
  messages:
    - author: sales
      text: |
        They want a sweetener to sign this month.
        *Option 1:* 15% off year one
        *Option 2:* free onboarding
        *Option 3:* hold at list price
    - author: finance
      text: |-
        Not option 1, it sets a precedent. Go with option 2.
  options: ["15%", "free onboarding", "list price"]
  recommended: "free onboarding"

- name: s-contributor-questions
  surface: github
  messages:
    - author: intern
      text: |
        Before I start, two questions:

        1. Is this issue still free?
        2. Is there a style guide?
    - author: backend
      text: |-
        Yes to both. See CONTRIBUTING.md.
  options: []
  recommended: null

- name: s-form-validation-timing
  surface: github
  messages:
    - author: designer
      text: |
        When should the form show errors?

        * on blur
        * on submit
        * on every keystroke
    - author: frontend
      text: |-
        On blur seems right to me.
    - author: qa
      text: |-
        Agreed.
  options: ["on blur", "on submit", "every keystroke"]
  recommended: "on blur"

- name: s-feature-flag-service
  surface: github
  messages:
    - author: backend
      text: |
        What we need:
        - percentage rollouts
        - an audit trail

        Options:
        1. LaunchDarkly
        2. Self-hosted Unleash
        3. Build it in-house
    - author: ops
      text: |-
        Unleash covers both needs, I'd go with that.
  options: ["LaunchDarkly", "Unleash", "in-house"]
  recommended: "Unleash"

- name: s-team-lunch-thursday
  surface: slack
  messages:
    - author: office
      text: |-
        Ordering for Thursday. Thai, pizza or burritos?
    - author: qa
      text: |-
        Anything as long as there's a veggie one.
  options: ["Thai", "pizza", "burritos"]
  recommended: null

- name: s-supported-formats-answer
  surface: mattermost
  messages:
    - author: sales
      text: |-
        Which file types can customers import today?
    - author: backend
      text: |
        All of these:
        - CSV
        - XLSX
        - vCard
    - author: sales
      text: |-
        Perfect.
  options: []
  recommended: null

- name: s-password-reset-style
  surface: mattermost
  messages:
    - author: frontend
      text: |-
        magic link vs six-digit code for password reset, which do we build?
    - author: support
      text: |-
        The code, please. Corporate mail scanners keep eating our links.
    - author: security
      text: |-
        Fine with the code.
  options: ["magic link", ["six-digit code", "code"]]
  recommended: "six-digit code"

- name: s-stock-options-session
  surface: slack
  messages:
    - author: people
      text: |-
        The session on how stock options vest is at 2pm. Attendance is optional and it'll be recorded.
    - author: frontend
      text: |-
        Thanks, I'll catch the recording.
  options: []
  recommended: null

- name: s-api-docs-access
  surface: mattermost
  messages:
    - author: writer
      text: |-
        We need to decide whether to make the API docs public or keep them behind login.
    - author: sales
      text: |-
        Let me see what competitors do first.
  options: ["public", ["behind login", "login"]]
  recommended: null

- name: s-trial-length
  surface: mattermost
  messages:
    - author: pm
      text: |-
        Should the new trial last 14 days or 30 days?
    - author: data
      text: |-
        I can pull conversion by cohort, give me until tomorrow.
  options: ["14 days", "30 days"]
  recommended: null

- name: s-timezone-for-digests
  surface: github
  messages:
    - author: backend
      text: |-
        Should the daily digest go out in the recipient's local time, or in the workspace's time zone?
    - author: pm
      text: |-
        Good question. Leaving this open for comments until Friday.
  options: [["recipient", "local time"], "workspace"]
  recommended: null

- name: s-translation-source
  surface: mattermost
  messages:
    - author: pm
      text: |-
        We need the app in Polish by spring. Ideas on how to get it done?
    - author: marketing
      text: |-
        I propose we hire an agency.
    - author: backend
      text: |-
        Alternatively, use machine translation and have someone proofread.
    - author: support
      text: |-
        What about asking the community to translate?
  options: ["agency", "machine translation", "community"]
  recommended: null

- name: s-deleted-user-comments
  surface: github
  messages:
    - author: pm
      text: |
        What should happen to comments when their author deletes the account?

        A. Anonymise them (recommended)
        B. Remove them with the account
        C. Keep them unchanged
    - author: legal
      text: |-
        I'll review this week.
  options: ["Anonymise", "Remove", "Keep"]
  recommended: "Anonymise"

- name: s-morning-deploy-report
  surface: slack
  messages:
    - author: ops
      text: |
        Out this morning:
        • api 7.4.1
        • web 3.19.0
        • worker 2.2.6
        Error rates look normal.
    - author: qa
      text: |-
        Smoke tests pass.
  options: []
  recommended: null

- name: s-cancel-flow
  surface: slack
  messages:
    - author: pm
      text: |-
        When someone hits Cancel we get one screen. Do we offer a pause, show a discount, or ask a short survey?
    - author: data
      text: |-
        We have no data on any of them yet.
  options: ["pause", "discount", "survey"]
  recommended: null

- name: s-free-tier-abuse
  surface: slack
  messages:
    - author: ops
      text: |
        Miners are back on the free tier. Symptoms:
        ```cpu 100% on 41 runners
        signups from 3 domains```
        Which fix do we go for?
        • Require a credit card
        • Add a CAPTCHA at signup
        • Limit build minutes
        • Require a work email
    - author: pm
      text: |-
        Each has a conversion cost. Let me get numbers.
  options: ["credit card", "CAPTCHA", "build minutes", "work email"]
  recommended: null

- name: s-invoice-paid-yet
  surface: slack
  messages:
    - author: sales
      text: |-
        Has the March invoice been paid or is it still outstanding?
    - author: finance
      text: |-
        Paid on the 4th.
  options: []
  recommended: null

- name: s-pen-test-supplier
  surface: mattermost
  messages:
    - author: security
      text: |-
        For this year's test: 1) rehire the same firm, 2) try a new firm, 3) run a private bug bounty. Need a decision by month end.
    - author: finance
      text: |-
        Send me the quotes when you have them.
  options: ["same firm", "new firm", "bug bounty"]
  recommended: null

- name: s-noisy-tenant
  surface: slack
  messages:
    - author: ops
      text: |-
        One tenant is using 60% of the shared cluster. What should we do?
    - author: backend
      text: |-
        Option 1: move them to a dedicated node
    - author: ops
      text: |-
        Option 2: throttle their imports
    - author: sales
      text: |-
        Option 3: ask them to upgrade their plan
  options: ["dedicated", "throttle", "upgrade"]
  recommended: null

- name: s-table-on-phones
  surface: github
  messages:
    - author: designer
      text: |
        The orders table doesn't fit on phones. Possible solutions:

        1. Let it scroll horizontally.
        2. Collapse each row into cards. This is more work, but it is how the inbox behaves.
        3. Hide the less important columns.
    - author: frontend
      text: |-
        The second option is the best, and I can reuse the inbox component.
  options: ["scroll", "cards", "Hide"]
  recommended: "cards"

- name: s-signups-year-on-year
  surface: mattermost
  messages:
    - author: data
      text: |-
        Signups, this September vs last: 4,120 vs 3,300.
    - author: marketing
      text: |-
        The campaign paid off, then.
  options: []
  recommended: null

- name: s-typing-rollout
  surface: github
  messages:
    - author: frontend
      text: |-
        Two ways to adopt strict mode. First, turn on strict everywhere and fix 2,000 errors in one go. Second, enforce it only for new files. Which do people prefer?
    - author: backend
      text: |-
        New files only gets my vote.
  options: [["strict everywhere", "everywhere"], "new files"]
  recommended: "new files"

- name: s-large-fixtures
  surface: github
  messages:
    - author: qa
      text: |
        Test fixtures have pushed the clone to 2 GB. I can think of a few approaches, and we only need one:

        - Move them to Git LFS
        - Download them from a bucket during setup
        - Generate them at test time

        No preference from me.
  options: ["Git LFS", "bucket", "Generate"]
  recommended: null

- name: s-swag-order
  surface: slack
  messages:
    - author: marketing
      text: |
        Budget covers one giveaway item. Which?
        • Socks
        • Water bottles
        • Notebooks
        • Tote bags
        • Caps
    - author: sales
      text: |-
        Socks, no contest. They were gone in an hour last year.
  options: ["Socks", "Water bottles", "Notebooks", "Tote bags", "Caps"]
  recommended: "Socks"

- name: s-docs-generator
  surface: github
  messages:
    - author: writer
      text: |
        The wiki is being switched off in June. Which generator should the docs move to?

        - **MkDocs**: plain Markdown, quick to set up
        - **Sphinx**: best API cross-references
        - **Docusaurus**: versioning built in
    - author: backend
      text: |-
        My vote is MkDocs.
    - author: frontend
      text: |-
        Same.
  options: ["MkDocs", "Sphinx", "Docusaurus"]
  recommended: "MkDocs"

- name: s-public-holidays
  surface: mattermost
  messages:
    - author: people
      text: |
        The office is closed on:
        * 25 December
        * 26 December
        * 1 January
    - author: support
      text: |-
        Auto-reply is set.
  options: []
  recommended: null

- name: s-support-channel
  surface: mattermost
  messages:
    - author: support
      text: |
        We can staff one more channel next year. The options are:

        - Live chat
        - Phone line
        - Forum

        Thoughts?
    - author: finance
      text: |-
        Could you put a cost next to each?
  options: ["Live chat", "Phone", "Forum"]
  recommended: null

- name: s-overdue-account
  surface: slack
  messages:
    - author: finance
      text: |-
        Account 2291 is 60 days overdue. Should we suspend them, switch them to read-only, or give them an extension?
    - author: sales
      text: |-
        Let me ring them before anyone chooses.
  options: ["suspend", "read-only", "extension"]
  recommended: null

- name: s-pdf-rendering
  surface: mattermost
  messages:
    - author: backend
      text: |-
        For invoice PDFs it comes down to headless Chrome, WeasyPrint or an external API. Which way do we want to go?
    - author: finance
      text: |-
        No opinion, provided the totals line up.
  options: ["headless Chrome", "WeasyPrint", "external API"]
  recommended: null

- name: s-key-rotation-done
  surface: mattermost
  messages:
    - author: security
      text: |-
        Quarterly rotation is finished. I (1) issued new keys, (2) redeployed the services and (3) disabled the old keys.
    - author: ops
      text: |-
        No errors seen.
  options: []
  recommended: null

- name: s-breaking-rename
  surface: github
  messages:
    - author: backend
      text: |-
        Renaming `userId` breaks existing clients. One option is to keep an alias for six months. The other is to cut a new major version now.
    - author: pm
      text: |-
        Let me check with the two big integrators before we choose.
  options: ["alias", ["major version", "major"]]
  recommended: null

- name: s-cdn-contract
  surface: mattermost
  messages:
    - author: ops
      text: |-
        CDN contract is up. Stay with Fastly or move to Cloudflare?
    - author: frontend
      text: |-
        Another option: Bunny. A fifth of the price for our traffic.
    - author: ops
      text: |-
        Ran the numbers, you're right. I recommend Bunny.
  options: ["Fastly", "Cloudflare", "Bunny"]
  recommended: "Bunny"

- name: s-meeting-free-day
  surface: mattermost
  messages:
    - author: people
      text: |
        Which day should be meeting-free?
        + Monday
        + Wednesday
        + Friday
    - author: backend
      text: |-
        Wednesday
    - author: data
      text: |-
        Wednesday please
    - author: designer
      text: |-
        wednesday :pray:
  options: ["Monday", "Wednesday", "Friday"]
  recommended: "Wednesday"

- name: s-empty-state-art
  surface: slack
  messages:
    - author: designer
      text: |
        <!here> need a call on the empty state:
        :a: an illustration
        :b: a product screenshot
    - author: writer
      text: |-
        Or text only?
    - author: designer
      text: |-
        Could be. I'll mock all three.
  options: ["illustration", "screenshot", "text only"]
  recommended: null

- name: s-vulnerable-transitive
  surface: github
  messages:
    - author: security
      text: |
        The scanner flags a transitive dependency:

        ```text
        - tar-lite 2.1.0 (high)
        - fixed in 2.1.4
        ```

        We can either override the version ourselves or wait for the upstream release.
    - author: frontend
      text: |-
        Or replace the bundler plugin that pulls it in.
    - author: cto
      text: |-
        Let's override the version, it's one line.
  options: ["override", "wait", "replace"]
  recommended: "override"

- name: s-review-request-ping
  surface: github
  messages:
    - author: mobile
      text: |-
        Could I get a review on this? It's only twenty lines.
    - author: backend
      text: |-
        Looking now.
    - author: backend
      text: |-
        Approved.
  options: []
  recommended: null

- name: s-null-in-csv
  surface: github
  messages:
    - author: data
      text: |-
        In the CSV export, should a missing value be written as an empty string or as the word NULL?
    - author: support
      text: |-
        Empty string is better, customers open these in spreadsheets.
  options: ["empty string", "NULL"]
  recommended: "empty string"

- name: s-android-minimum
  surface: slack
  messages:
    - author: mobile
      text: |-
        Have to pick a minimum OS for the rewrite. Android 10 vs Android 12, thoughts?
    - author: support
      text: |-
        Lots of warehouse customers have old handsets. Android 10 please.
    - author: mobile
      text: |-
        OK, works for me.
  options: ["Android 10", "Android 12"]
  recommended: "Android 10"

- name: s-orphaned-attachments
  surface: github
  messages:
    - author: data
      text: |
        There are 1.8 TB of attachments whose parent record is gone.

        **Option 1:** Delete them outright.

        **Option 2:** Move them to cold storage for a year.

        **Option 3:** Leave them where they are.
    - author: legal
      text: |-
        Option 2. Some may be under a hold.
  options: ["Delete", "cold storage", "Leave"]
  recommended: "cold storage"

- name: s-pager-rotation-length
  surface: mattermost
  messages:
    - author: ops
      text: |-
        I'm redoing the rota. Would you rather have shifts of one week or three days?
    - author: backend
      text: |-
        Need to check with my family, back to you tomorrow.
  options: ["one week", "three days"]
  recommended: null

- name: s-refund-procedure
  surface: slack
  messages:
    - author: support
      text: |
        Writing down how a refund works, for the new folks:
        a) find the charge
        b) check it's under 60 days old
        c) issue the refund
        d) note it on the ticket
    - author: intern
      text: |-
        Thanks, saved.
  options: []
  recommended: null

- name: s-outage-sequence
  surface: github
  messages:
    - author: ops
      text: |
        Sequence of events:

        1. A node was drained for patching
        2. Its pods landed on a single host
        3. That host ran out of memory
        4. The autoscaler added capacity and things recovered
    - author: cto
      text: |-
        Thanks for reconstructing it.
  options: []
  recommended: null

- name: s-action-items-sync
  surface: mattermost
  messages:
    - author: pm
      text: |
        Actions from today:
        1. @backend sends the schema to the partner
        2. @designer updates the prototype
        3. @qa books the device lab
    - author: qa
      text: |-
        Mine's done.
  options: []
  recommended: null

- name: s-anyone-seen-charger
  surface: slack
  messages:
    - author: sales
      text: |-
        Anyone seen a grey charger? Left it in the kitchen or maybe the big meeting room.
    - author: office
      text: |-
        It's at reception.
  options: []
  recommended: null

- name: s-cutover-sequence
  surface: github
  messages:
    - author: data
      text: |-
        Tonight's cutover goes like this. First we pause ingestion, second we copy the last partition, third we switch the views. Should take an hour or less.
    - author: ops
      text: |-
        I'll be around.
  options: []
  recommended: null

- name: s-desk-policy
  surface: slack
  messages:
    - author: office
      text: |
        Seating on the new floor, we need to choose:
        A - Hot desks
        B - Assigned seats
        C - Team zones
    - author: designer
      text: |-
        C
    - author: backend
      text: |-
        C for me too
  options: ["Hot desks", "Assigned", "Team zones"]
  recommended: "Team zones"

- name: s-night-alerts
  surface: mattermost
  messages:
    - author: ops
      text: |-
        The export worker hangs about once a week at night. Do we page someone or leave it until morning?
    - author: backend
      text: |-
        How about we auto-restart it from a health check instead?
    - author: ops
      text: |-
        Much better, let's do that.
  options: ["page", "morning", "auto-restart"]
  recommended: "auto-restart"

- name: s-webinar-slot
  surface: slack
  messages:
    - author: marketing
      text: |-
        do we run the webinar at 9am or 4pm? can only do one
    - author: sales
      text: |-
        4pm, so the US can join
    - author: marketing
      text: |-
        ok 4pm it is
  options: ["9am", "4pm"]
  recommended: "4pm"

- name: s-podcast-or-newsletter
  surface: slack
  messages:
    - author: marketing
      text: |-
        There's 5k left for Q4. Sponsor a podcast or buy a newsletter slot?
    - author: finance
      text: |-
        Either is fine from my side, it just has to be invoiced by December.
  options: ["podcast", "newsletter"]
  recommended: null

- name: s-emoji-steps-timesheet
  surface: slack
  messages:
    - author: finance
      text: |
        Month end! Three quick steps:
        1️⃣ Fill in your hours
        2️⃣ Attach receipts
        3️⃣ Send for approval
    - author: data
      text: |-
        Done and done.
  options: []
  recommended: null

- name: s-pr-summary-bullets
  surface: github
  messages:
    - author: backend
      text: |
        This PR:

        - moves retry logic into the client
        - removes the unused `Backoff` class
        - adds a test for 429 responses
    - author: ops
      text: |-
        LGTM
  options: []
  recommended: null

- name: s-sandbox-reset
  surface: slack
  messages:
    - author: sales
      text: |-
        Should the demo sandbox reset nightly, or only on request?
    - author: support
      text: |-
        On request would be my choice. Some demos run over two days.
  options: ["nightly", "on request"]
  recommended: "on request"

- name: s-winter-party-venue
  surface: mattermost
  messages:
    - author: people
      text: |
        Winter party! React to vote:
        :one: Bowling alley
        :two: Cooking class
        :three: Karaoke bar
        :four: Boat trip
    - author: qa
      text: |-
        Are partners invited?
    - author: people
      text: |-
        Yes.
  options: ["Bowling", "Cooking class", "Karaoke", "Boat"]
  recommended: null

- name: s-volleyball-tonight
  surface: mattermost
  messages:
    - author: people
      text: |-
        Volleyball tonight: us vs the accountants from the second floor, 6:30.
    - author: ops
      text: |-
        I'll be there.
  options: []
  recommended: null

- name: s-logo-colour
  surface: slack
  messages:
    - author: designer
      text: |-
        Final round for the logo colour :art: *teal*, *coral* or *navy*?
    - author: marketing
      text: |-
        teal!
    - author: cto
      text: |-
        Teal for me
    - author: pm
      text: |-
        I'm also team teal
  options: ["teal", "coral", "navy"]
  recommended: "teal"

- name: s-abandoned-date-library
  surface: github
  messages:
    - author: frontend
      text: |-
        Our date library has been archived upstream. I see three options: (a) fork it, (b) migrate to Luxon, or (c) use the native Intl API.
    - author: backend
      text: |-
        How many call sites?
    - author: frontend
      text: |-
        Roughly 140.
  options: ["fork", "Luxon", "Intl"]
  recommended: null

- name: s-launch-scope
  surface: slack
  messages:
    - author: pm
      text: |-
        SSO won't be ready for the 12th. Either we launch without SSO or we slip two weeks.
    - author: sales
      text: |-
        Launch without SSO. None of the first ten accounts use it.
    - author: cto
      text: |-
        Agreed.
  options: ["without SSO", ["slip", "two weeks"]]
  recommended: "without SSO"

- name: s-runner-capacity
  surface: mattermost
  messages:
    - author: ops
      text: |
        CI queue is 25 minutes at lunchtime. Choices:
        1) Buy bigger machines
        2) Autoscale on spot instances
    - author: backend
      text: |-
        3) Only run affected tests
    - author: ops
      text: |-
        Fair, adding it. We'll decide at Thursday's sync.
  options: ["bigger machines", "spot instances", "affected tests"]
  recommended: null

- name: s-venue-fell-through
  surface: slack
  messages:
    - author: people
      text: |
        Our training room cancelled on us.
        Plan A: book the hotel across the road
        Plan B: run the course online
        Which one?
    - author: cto
      text: |-
        Plan A, it's a hands-on course.
  options: ["hotel", "online"]
  recommended: "hotel"

- name: s-legacy-importer
  surface: slack
  messages:
    - author: backend
      text: |
        The XML importer broke again. What do we do with it?
        1 - Rewrite it properly (3 weeks)
        2 - Patch it once more (2 days)
        3 - Retire it (4 customers affected)
    - author: pm
      text: |-
        I vote for the last one. I'll call those four myself.
  options: ["Rewrite", "Patch", "Retire"]
  recommended: "Retire"

- name: s-epic-task-list
  surface: github
  messages:
    - author: pm
      text: |
        Tracking issue for saved filters.

        - [x] Data model
        - [x] API
        - [ ] Sidebar UI
        - [ ] Help article
    - author: frontend
      text: |-
        Sidebar is in review.
  options: []
  recommended: null

- name: s-alert-bot-message
  surface: slack
  messages:
    - author: bot
      text: |
        :rotating_light: *High latency on search*
        • p95: 2.4s
        • threshold: 1s
        • <https://example.com/alerts/77|View alert>
    - author: ops
      text: |-
        Ack. It was the reindex, resolved now.
  options: []
  recommended: null

- name: s-customer-visit-travel
  surface: slack
  messages:
    - author: sales
      text: |-
        Booking for the Munich visit, should we take the train or fly?
    - author: pm
      text: |-
        Train, we can rehearse on the way.
  options: ["train", "fly"]
  recommended: "train"

- name: s-customer-call-notes
  surface: mattermost
  messages:
    - author: pm
      text: |
        Notes from the call with the logistics customer:
        - 400 seats, growing
        - love the mobile app
        - renewal is in February
    - author: sales
      text: |-
        Added to the CRM.
  options: []
  recommended: null

- name: s-duplicate-closed
  surface: github
  messages:
    - author: support
      text: |-
        Export button does nothing on the reports page.
    - author: frontend
      text: |-
        Same cause as #455, more or less. Closing as a duplicate.
  options: []
  recommended: null

- name: s-python-floor
  surface: github
  messages:
    - author: backend
      text: |
        What should the minimum Python be for the next major?

        - 3.10
        - 3.11
        - 3.12
    - author: data
      text: |-
        I suggest 3.11, it's what Debian stable ships.
  options: ["3.10", "3.11", "3.12"]
  recommended: "3.11"

- name: s-changelog-process
  surface: github
  messages:
    - author: writer
      text: |
        How do we want to produce the changelog?

        1️⃣ Conventional commits
        2️⃣ Fragment files in each PR
        3️⃣ Written by hand at release

        React with your choice.
  options: ["Conventional commits", "Fragment files", "by hand"]
  recommended: null

- name: s-conflict-handling
  surface: github
  messages:
    - author: mobile
      text: |
        Offline edits can conflict. Which behaviour do we want?

        a) Last write wins
        b) Merge field by field
        c) Ask the user

        I'm leaning toward c, conflicts are rare and silent loss is worse.
  options: ["Last write wins", "Merge", "Ask the user"]
  recommended: "Ask the user"

- name: s-bi-tool
  surface: mattermost
  messages:
    - author: data
      text: |
        ##### BI tool shortlist
        - [Metabase](https://example.com/1) - easiest for non-analysts
        - [Superset](https://example.com/2) - most flexible
        - [Looker](https://example.com/3) - most expensive

        Which should we go with?
    - author: finance
      text: |-
        Can we get a trial of each?
  options: ["Metabase", "Superset", "Looker"]
  recommended: null

- name: s-local-setup-answer
  surface: github
  messages:
    - author: intern
      text: |-
        How do I run the integration tests?
    - author: backend
      text: |
        1. Copy `.env.sample` to `.env`
        2. Start the containers
        3. Load the seed data
        4. Run `make integration`
    - author: intern
      text: |-
        All green, thank you.
  options: []
  recommended: null

- name: s-flaky-browser-suite
  surface: github
  messages:
    - author: qa
      text: |
        The browser suite fails about one run in five:

        ```
        1) checkout applies coupon
        2) profile uploads avatar
        TimeoutError: waiting for selector
        ```

        Possible ways forward:

        1. Quarantine the two specs
        2. Retry failures once
        3. Rewrite them as API tests

        I recommend the first.
  options: ["Quarantine", "Retry", "Rewrite"]
  recommended: "Quarantine"

- name: s-beta-access
  surface: slack
  messages:
    - author: pm
      text: |-
        Hey all, hope the long weekend was good. The beta build is signed and the help pages are done. One thing left: do we put it behind a waitlist or open it to everyone? Press goes out Thursday.
    - author: support
      text: |-
        I'd prefer a waitlist, there are only two of us that week.
  options: ["waitlist", "open"]
  recommended: "waitlist"

- name: s-take-home-test
  surface: slack
  messages:
    - author: people
      text: |-
        For the frontend role, take-home exercise vs live pairing. Which do we use?
    - author: frontend
      text: |-
        Pairing, definitely. We lost two candidates to the homework last time.
  options: ["take-home", "pairing"]
  recommended: "pairing"

- name: s-traceback-report
  surface: github
  messages:
    - author: data
      text: |
        The nightly job died:

        ```
        ValueError: expected 'csv' or 'parquet'
          1. load_source
          2. detect_format
        ```
    - author: backend
      text: |-
        The file had no extension. Fixed in #812.
  options: []
  recommended: null

- name: s-out-sick
  surface: slack
  messages:
    - author: qa
      text: |-
        Off sick today, back tomorrow or the day after.
    - author: pm
      text: |-
        Feel better!
  options: []
  recommended: null

- name: s-survey-incentive
  surface: mattermost
  messages:
    - author: designer
      text: |
        What do we offer research participants this round?
        i. A voucher each
        ii. Entry to a prize draw
        iii. A donation in their name
    - author: finance
      text: |-
        All within budget, your call.
  options: ["voucher", "prize draw", "donation"]
  recommended: null

- name: s-stale-issue-policy
  surface: github
  messages:
    - author: pm
      text: |
        <!-- Describe the proposal. 1. Context 2. Options -->
        We have 900 open issues, and need one policy for the old ones.

        Option 1 - Auto-close after 90 days
        Option 2 - Label as stale but leave open
        Option 3 - Triage them in a monthly session
    - author: support
      text: |-
        Option 2 for me. People hate being closed by a bot.
    - author: backend
      text: |-
        👍 option 2
  options: ["Auto-close", "Label", "Triage"]
  recommended: "Label"

- name: s-css-approach
  surface: github
  messages:
    - author: frontend
      text: |-
        For the new admin, [Tailwind](https://example.com/tw) or [CSS Modules](https://example.com/cm)?
    - author: designer
      text: |-
        No strong view.
    - author: frontend
      text: |-
        Then I suggest we use CSS Modules, like the main app.
  options: ["Tailwind", "CSS Modules"]
  recommended: "CSS Modules"

- name: s-parental-leave-welcome
  surface: mattermost
  messages:
    - author: people
      text: |-
        Our designer is back from parental leave today :wave:
    - author: frontend
      text: |-
        Welcome back!
    - author: designer
      text: |-
        Thanks! Only 2,400 unread messages.
  options: []
  recommended: null

- name: s-disk-nearly-full
  surface: slack
  messages:
    - author: ops
      text: |-
        db-2 is at 91%. Two options: grow the volume, or drop the old partitions.
    - author: data
      text: |-
        Please grow the volume, I still need last year's data.
  options: [["Grow", "volume"], ["Drop", "old partitions"]]
  recommended: "Grow"

- name: s-slow-report-query
  surface: github
  messages:
    - author: backend
      text: |
        The revenue report takes 50 s. Alternatives:

        1. Add a covering index
        2. Build a materialized view
    - author: data
      text: |-
        A third option: run it in the warehouse, where the data already is.
    - author: backend
      text: |-
        That's the best one. Let's run it in the warehouse.
  options: ["index", "materialized view", "warehouse"]
  recommended: "warehouse"

- name: s-old-blog-posts
  surface: mattermost
  messages:
    - author: marketing
      text: |-
        300 old blog posts don't fit the new site. We could redirect them all to the home page.
    - author: writer
      text: |-
        Alternatively we could keep them in a static archive.
    - author: marketing
      text: |-
        Hmm. Need to choose by Wednesday.
  options: ["redirect", "archive"]
  recommended: null

- name: s-test-matrix-results
  surface: github
  messages:
    - author: qa
      text: |
        Results for the release candidate:

        | Browser | Result |
        |---|---|
        | Chrome | pass |
        | Firefox | pass |
        | Safari | pass |
    - author: pm
      text: |-
        Great.
  options: []
  recommended: null

- name: s-standup-format
  surface: slack
  messages:
    - author: pm
      text: |-
        Now that we span three time zones, should standup go async or stay a video call?
    - author: backend
      text: |-
        Can see it both ways honestly
    - author: qa
      text: |-
        Same, no preference
  options: ["async", "video call"]
  recommended: null

- name: s-pub-quiz-standings
  surface: mattermost
  messages:
    - author: office
      text: |
        Quiz night standings
        1. Null Pointers, 48
        2. The Spreadsheets, 45
        3. Ctrl Alt Defeat, 39
    - author: finance
      text: |-
        Next time.
  options: []
  recommended: null

- name: s-departing-owner
  surface: mattermost
  messages:
    - author: cto
      text: |-
        The invoicing service needs a new owner. Do we give it to the payments team or the platform team?
    - author: pm
      text: |-
        Both leads are out today, I'll ask tomorrow.
  options: ["payments team", "platform team"]
  recommended: null

- name: s-database-upgrade-window
  surface: slack
  messages:
    - author: ops
      text: |-
        The upgrade needs 40 min of downtime. Shall we do it Saturday night, Sunday morning or Tuesday evening?
    - author: support
      text: |-
        Sunday morning is best, nobody is on then.
    - author: ops
      text: |-
        Booked.
  options: ["Saturday", "Sunday", "Tuesday"]
  recommended: "Sunday"

- name: s-search-backend
  surface: github
  messages:
    - author: backend
      text: |-
        I tried Meilisearch, OpenSearch and Typesense on our catalogue. We need to pick one of them.
    - author: cto
      text: |-
        Which would you choose?
    - author: backend
      text: |-
        Typesense. Best typo handling and the simplest to run.
  options: ["Meilisearch", "OpenSearch", "Typesense"]
  recommended: "Typesense"

- name: s-money-column-type
  surface: github
  messages:
    - author: backend
      text: |-
        For the new `amount` column, do we store integer cents or a decimal?
    - author: data
      text: |-
        Integer cents, please. The ledger already does.
  options: ["integer cents", "decimal"]
  recommended: "integer cents"

- name: s-test-data-source
  surface: mattermost
  messages:
    - author: qa
      text: |-
        Staging needs realistic data. We could generate synthetic records, or we could take a masked copy of production.
    - author: security
      text: |-
        Strong preference for synthetic. Masking always misses something.
  options: ["synthetic", "masked"]
  recommended: "synthetic"

- name: s-late-hardware
  surface: slack
  messages:
    - author: pm
      text: |
        The scanners won't arrive before the pilot. As I see it:
        A) Delay the pilot by three weeks
        B) Rent scanners locally
        C) Start with half the sites
    - author: finance
      text: |-
        B is affordable, I'd do that.
    - author: cto
      text: |-
        Agree, B.
  options: ["Delay", "Rent", "half"]
  recommended: "Rent"

- name: s-session-storage
  surface: github
  messages:
    - author: backend
      text: |
        Sessions have to leave process memory before we add a second node.

        1. Redis
        2. Signed cookies
        3. The main database
    - author: security
      text: |-
        1 means another thing to patch, and 3 adds a query to each request. I prefer 2.
    - author: backend
      text: |-
        Going with 2.
  options: ["Redis", "signed cookies", "database"]
  recommended: "signed cookies"

- name: s-versioning-scheme
  surface: github
  messages:
    - author: backend
      text: |-
        SemVer versus CalVer: we should decide before tagging the first release.
    - author: writer
      text: |-
        The docs can cope with either.
  options: ["SemVer", "CalVer"]
  recommended: null

- name: s-webhook-feature-note
  surface: mattermost
  messages:
    - author: backend
      text: |-
        FYI webhooks can now be signed with either SHA-256 or SHA-512. Existing ones are unaffected.
    - author: writer
      text: |-
        Docs are updated.
  options: []
  recommended: null

- name: s-second-factor
  surface: slack
  messages:
    - author: security
      text: |
        We only have time to build one second factor this quarter:
        1. SMS codes
        2. Authenticator app
        3. Passkeys
    - author: frontend
      text: |-
        #3
    - author: cto
      text: |-
        3 as well
  options: ["SMS", "Authenticator", "Passkeys"]
  recommended: "Passkeys"

- name: s-on-call-next-weeks
  surface: slack
  messages:
    - author: ops
      text: |
        On-call for the next three weeks:
        Week 1: backend
        Week 2: data
        Week 3: mobile
    - author: data
      text: |-
        In my calendar.
  options: []
  recommended: null

- name: s-icon-set
  surface: mattermost
  messages:
    - author: designer
      text: |-
        Lucide or Phosphor for the icon refresh?
    - author: frontend
      text: |-
        I'd say Lucide.
    - author: designer
      text: |-
        It has no filled variants, and we need those for the tabs.
    - author: frontend
      text: |-
        Ah, then Phosphor. Changing my vote.
    - author: designer
      text: |-
        Phosphor it is.
  options: ["Lucide", "Phosphor"]
  recommended: "Phosphor"

- name: s-fire-drill-notice
  surface: slack
  messages:
    - author: office
      text: |-
        Fire drill at 11. Don't use the lifts or stop for your coat. We meet in the car park.
    - author: backend
      text: |-
        Thanks for the warning.
  options: []
  recommended: null

- name: s-regression-or-always
  surface: github
  messages:
    - author: backend
      text: |-
        Did this work in 2.8 or has it always been broken?
    - author: qa
      text: |-
        It worked in 2.8. I bisected it to the locale change.
  options: []
  recommended: null

- name: s-sdk-licence
  surface: github
  messages:
    - author: cto
      text: |-
        Which licence do we publish the SDK under: MIT, Apache 2.0 or MPL?
    - author: legal
      text: |-
        I recommend Apache 2.0 because of the patent grant.
  options: ["MIT", "Apache", "MPL"]
  recommended: "Apache"

- name: s-why-the-build-was-slow
  surface: slack
  messages:
    - author: frontend
      text: |-
        Why was the build so slow yesterday?
    - author: ops
      text: |
        Two reasons:
        1. The cache had expired
        2. The mirror was throttling us
        Both cleared overnight.
  options: []
  recommended: null

- name: s-tracing-sample
  surface: mattermost
  messages:
    - author: ops
      text: |
        Tracing bill has doubled. Options as I see them:
        1. Head sampling at 5%
        2. Tail sampling, errors and slow requests only :point_left: my pick
        3. Keep everything and pay
    - author: finance
      text: |-
        Makes sense.
  options: ["Head sampling", "Tail sampling", "Keep everything"]
  recommended: "Tail sampling"

- name: s-load-test-tool
  surface: slack
  messages:
    - author: qa
      text: |-
        k6, Locust or Gatling for the load tests? Starting on them tomorrow
    - author: frontend
      text: |-
        k6 imo
    - author: ops
      text: |-
        yeah go with k6
  options: ["k6", "Locust", "Gatling"]
  recommended: "k6"

- name: s-apology-channel
  surface: slack
  messages:
    - author: support
      text: |
        How do we tell people about yesterday's data delay? Choose one pls
        :one: Email the affected accounts
        :two: In-app banner for everyone
        :three: Public blog post
    - author: cto
      text: |-
        :one: is enough, it was 30 accounts.
  options: ["Email", "banner", "blog post"]
  recommended: "Email"

- name: s-secrets-store
  surface: mattermost
  messages:
    - author: security
      text: |-
        Decision needed: **Vault** vs. **SOPS** for deploy secrets.
    - author: ops
      text: |-
        With a team of four I'd rather have SOPS. Nothing to keep running.
    - author: security
      text: |-
        Sold.
  options: ["Vault", "SOPS"]
  recommended: "SOPS"

- name: s-rate-limit-key
  surface: github
  messages:
    - author: backend
      text: |
        What do we key the rate limit on?

        1. API key
        2. IP address
        3. Organisation

        Whichever we choose, the rollout is the same: log first, then warn, then enforce.
    - author: ops
      text: |-
        I'll pull the traffic distribution for each.
  options: ["API key", "IP address", "organisation"]
  recommended: null

- name: s-broken-release
  surface: mattermost
  messages:
    - author: ops
      text: |-
        5.14 is dropping about 2% of uploads. Roll back or fix forward?
    - author: backend
      text: |-
        I don't know the cause yet, so roll back.
    - author: ops
      text: |-
        Doing it.
  options: ["roll back", "fix forward"]
  recommended: "roll back"

- name: s-laptop-standard
  surface: mattermost
  messages:
    - author: it
      text: |
        We're standardising on one laptop for the support team. Candidates:
        1. MacBook Air
        2. ThinkPad T14
        3. Framework 13

        My recommendation is the ThinkPad, for the on-site warranty.
  options: ["MacBook", "ThinkPad", "Framework"]
  recommended: "ThinkPad"

- name: s-usability-findings
  surface: slack
  messages:
    - author: designer
      text: |
        Five usability sessions done. What we saw:
        • Nobody noticed the filter icon
        • Three people tried to drag rows
        • Everyone understood the new labels
    - author: pm
      text: |-
        Really useful, thanks.
  options: []
  recommended: null

- name: s-intern-project
  surface: slack
  messages:
    - author: cto
      text: |
        The intern starts Monday and needs one project. Candidates:
        ◦ Slack bot for room booking
        ◦ Dashboard of build times
        ◦ Link checker for the docs
    - author: writer
      text: |-
        The link checker would be my pick, it's small enough to finish.
  options: ["Slack bot", "Dashboard", "Link checker"]
  recommended: "Link checker"

- name: s-primary-key-kind
  surface: github
  messages:
    - author: data
      text: |
        Quoting the design doc:

        > Requirements:
        > - sortable by creation time
        > - safe to show in URLs

        Given that, should we use UUIDv7 or bigint for the keys?
    - author: backend
      text: |-
        UUIDv7 gets my vote.
  options: ["UUIDv7", "bigint"]
  recommended: "UUIDv7"

- name: s-status-page-vendor
  surface: slack
  messages:
    - author: ops
      text: |
        Shortlist for the status page, need to pick one:
        • <https://example.com/a|Statuspage>
        • <https://example.com/b|Instatus>
        • <https://example.com/c|Cachet>
    - author: finance
      text: |-
        Any preference?
    - author: ops
      text: |-
        I lean towards Instatus.
  options: ["Statuspage", "Instatus", "Cachet"]
  recommended: "Instatus"

- name: s-price-rise-existing
  surface: slack
  messages:
    - author: finance
      text: |
        How do we treat existing customers when prices go up?
        (a) Grandfather them for good
        (b) Raise at renewal
        (c) Raise immediately
    - author: sales
      text: |-
        (b). It's what they expect.
    - author: pm
      text: |-
        b from me too
  options: ["Grandfather", "at renewal", "immediately"]
  recommended: "at renewal"

- name: s-which-room-was-it
  surface: slack
  messages:
    - author: legal
      text: |-
        Is the board prep in room 2 or room 4? The invite doesn't say.
    - author: office
      text: |-
        Room 4.
  options: []
  recommended: null

- name: s-thumbnail-format
  surface: github
  messages:
    - author: frontend
      text: |-
        We only want to store one format for product photos. WebP or AVIF?
    - author: mobile
      text: |-
        WebP, older phones decode it much faster.
  options: ["WebP", "AVIF"]
  recommended: "WebP"

- name: s-help-output-paste
  surface: github
  messages:
    - author: writer
      text: |
        There's a typo in the help text:

        ```
        Options:
          -a  include archived
          -b  run in the backgorund
        ```
    - author: backend
      text: |-
        Ha. Fixed.
  options: []
  recommended: null

- name: s-hack-week-month
  surface: mattermost
  messages:
    - author: cto
      text: |-
        When shall we hold hack week: March, June or October?
    - author: pm
      text: |-
        I'll lay them over the roadmap and report back.
  options: ["March", "June", "October"]
  recommended: null

- name: s-config-format
  surface: github
  messages:
    - author: backend
      text: |
        Poll for the config file format. Tick one:

        - [ ] TOML
        - [ ] YAML
        - [ ] JSON
    - author: ops
      text: |-
        When does voting close?
  options: ["TOML", "YAML", "JSON"]
  recommended: null

- name: s-replica-region
  surface: mattermost
  messages:
    - author: ops
      text: |-
        Frankfurt or Stockholm for the new replica?
    - author: finance
      text: |-
        Cost difference?
    - author: ops
      text: |-
        Stockholm is about 8% cheaper, latency is the same.
    - author: cto
      text: |-
        Stockholm then.
  options: ["Frankfurt", "Stockholm"]
  recommended: "Stockholm"

- name: s-events-schema
  surface: mattermost
  messages:
    - author: data
      text: |-
        The choice for event schemas is between Protobuf, Avro and JSON Schema. I'd like it settled this sprint.
    - author: backend
      text: |-
        Booking half an hour on Tuesday for it.
  options: ["Protobuf", "Avro", "JSON Schema"]
  recommended: null

- name: s-analyst-role
  surface: slack
  messages:
    - author: cto
      text: |-
        Budget came through for analytics. Should we bring in a contractor or hire someone full-time?
    - author: people
      text: |-
        I can have both job ads ready by Monday, tell me which to post.
  options: ["contractor", "full-time"]
  recommended: null

- name: s-job-queue
  surface: github
  messages:
    - author: backend
      text: |
        ## Context
        Cron is no longer enough for background work.

        ## Considered options
        * Celery
        * RQ
        * Dramatiq
        * A Postgres table

        ## Recommendation
        A Postgres table, since it adds no new service.
    - author: ops
      text: |-
        Happy with that.
  options: ["Celery", "RQ", "Dramatiq", "Postgres"]
  recommended: "Postgres"

- name: s-double-charged-customers
  surface: slack
  messages:
    - author: finance
      text: |-
        62 customers were charged twice. Do we refund the card or credit their next invoice?
    - author: support
      text: |-
        I'll draft the email as soon as that's decided.
  options: ["refund", "credit"]
  recommended: null

- name: s-office-coffee
  surface: slack
  messages:
    - author: office
      text: |
        The coffee machine is dead :skull:
        • _Repair it_ for £400, no warranty
        • _Lease a new one_ at £45/month, servicing &amp; filters included
        Which shall I do?
    - author: finance
      text: |-
        Lease, I'd say.
  options: ["Repair", "Lease"]
  recommended: "Lease"

- name: s-backup-destination
  surface: mattermost
  messages:
    - author: ops
      text: |-
        Auditors want an off-site copy. Option 1: a second region. Option 2: another provider. Option 3: tape in a vault.
    - author: cto
      text: |-
        What does each cost per year?
    - author: ops
      text: |-
        Working on it.
  options: ["second region", "another provider", "tape"]
  recommended: null

- name: s-merge-policy
  surface: github
  messages:
    - author: backend
      text: |-
        Squash vs rebase for this repo? History is a mix right now and we should stick to one.
    - author: frontend
      text: |-
        I prefer squash.
    - author: qa
      text: |-
        Squash, makes reverts easy.
  options: ["squash", "rebase"]
  recommended: "squash"

- name: s-feature-name
  surface: mattermost
  messages:
    - author: marketing
      text: |-
        We need a name for the folder feature by Friday. Spaces, Hubs or Collections?
    - author: legal
      text: |-
        I'll run all three past the trademark search.
  options: ["Spaces", "Hubs", "Collections"]
  recommended: null

- name: s-analytics-tool
  surface: mattermost
  messages:
    - author: marketing
      text: |-
        Plausible vs Matomo vs PostHog. We have to pick before the site relaunch.
    - author: data
      text: |-
        I'd recommend PostHog, we get funnels with it.
  options: ["Plausible", "Matomo", "PostHog"]
  recommended: "PostHog"

- name: s-forwarded-phone-menu
  surface: slack
  messages:
    - author: support
      text: |
        Transcript of the courier's phone menu, where I've spent my morning:
        &gt; Option 1: track a parcel
        &gt; Option 2: book a collection
        &gt; Option 3: hear these options again
    - author: office
      text: |-
        My condolences.
  options: []
  recommended: null

- name: s-onboarding-layout
  surface: slack
  messages:
    - author: designer
      text: |
        Two directions for onboarding, which do you prefer?
        a. A three-step wizard
        b. A single page form
    - author: pm
      text: |-
        Can I add c. A checklist on the dashboard
    - author: designer
      text: |-
        Oh, I like that more than mine. Let's go with the checklist.
  options: ["wizard", "single page", "checklist"]
  recommended: "checklist"

- name: s-book-tip
  surface: mattermost
  messages:
    - author: backend
      text: |-
        Finished the book on incident reviews that ops lent me. Highly recommend it.
    - author: data
      text: |-
        Can I borrow it next?
    - author: backend
      text: |-
        On your desk.
  options: []
  recommended: null

- name: s-charity-of-the-year
  surface: mattermost
  messages:
    - author: people
      text: |
        Vote for next year's charity, one vote each:
        1. Food bank
        2. Animal shelter
        3. Code club
        4. River cleanup
        5. Hospice
        6. Library fund
    - author: office
      text: |-
        Voting closes on Friday at noon.
  options: ["Food bank", "Animal shelter", "Code club", "River cleanup", "Hospice", "Library"]
  recommended: null

- name: s-chart-library
  surface: mattermost
  messages:
    - author: frontend
      text: |-
        Picking a chart library for the reports page. Options: Highcharts, D3, Vega.
    - author: designer
      text: |-
        Whichever it is, it has to do stacked areas.
  options: ["Highcharts", "D3", "Vega"]
  recommended: null

- name: s-what-is-the-difference
  surface: mattermost
  messages:
    - author: intern
      text: |-
        What's the difference between a mutex and a semaphore?
    - author: backend
      text: |-
        A mutex lets in one holder. A semaphore lets in up to N.
    - author: intern
      text: |-
        That makes sense, thanks.
  options: []
  recommended: null

- name: s-retro-cadence
  surface: mattermost
  messages:
    - author: pm
      text: |
        How often do we want retros from now on?
        * Weekly
        * Fortnightly
        * Monthly
    - author: backend
      text: |-
        fortnightly
    - author: designer
      text: |-
        +1 fortnightly
    - author: qa
      text: |-
        Fortnightly is good
  options: ["Weekly", "Fortnightly", "Monthly"]
  recommended: "Fortnightly"

- name: s-holiday-support-cover
  surface: mattermost
  messages:
    - author: support
      text: |-
        For the last week of December we can either run a skeleton crew or close the desk completely. I need an answer by the 1st.
    - author: cto
      text: |-
        How many tickets came in that week last year?
    - author: support
      text: |-
        About ninety.
  options: ["skeleton crew", "close"]
  recommended: null

- name: s-contract-currency
  surface: slack
  messages:
    - author: sales
      text: |-
        The Swiss customer will accept either. Do we want to bill them in euros or dollars?
    - author: finance
      text: |-
        Checking with the bank, hold on.
  options: ["euros", "dollars"]
  recommended: null

- name: s-office-lease
  surface: slack
  messages:
    - author: finance
      text: |-
        Lease ends in September. We can renew for two years, move to a coworking space, or go fully remote. Board wants our answer next week.
    - author: cto
      text: |-
        Let's put it on Monday's agenda.
  options: ["renew", "coworking", "fully remote"]
  recommended: null

- name: s-schema-migration-timing
  surface: github
  messages:
    - author: ops
      text: |
        Where should migrations run?

        Option A: at startup, inside the app
        Option B: as a separate deploy step
    - author: data
      text: |-
        Option C: manually, by whoever is on call
    - author: backend
      text: |-
        Option B. Two pods racing at boot is how we got here.
    - author: ops
      text: |-
        B 👍
  options: ["at startup", "deploy step", "manually"]
  recommended: "deploy step"
