# These threads are written and labelled by a model that knew nothing of the rules. Do not tune on them.

- name: a-thumbnail-jobs
  messages:
    - author: backend
      text: |-
        Thumbnail generation is blocking uploads for ~4s. Where should it go?
        1. Celery worker
        2. Lambda triggered by the bucket
        3. imgproxy, resizing on request
    - author: ops
      text: |-
        no strong feelings as long as someone owns the alerts
  options: ["Celery", "Lambda", "imgproxy"]

- name: a-date-library
  messages:
    - author: frontend
      text: |-
        finally ripping out moment. date-fns or Luxon?
    - author: qa
      text: |-
        whichever, just please don't break the DST tests again
    - author: frontend
      text: |-
        that was ONE time
  options: ["date-fns", "Luxon"]

- name: a-trial-length
  messages:
    - author: pm
      text: |-
        Need a call on the trial before the pricing page goes to translation.

        A) 7 days, card up front
        B) 14 days, no card
        C) Freemium with a project cap
    - author: cto
      text: |-
        what does the last one do to hosting cost?
    - author: pm
      text: |-
        pulling numbers, give me an hour
  options: ["7 days", "14 days", "Freemium"]

- name: a-checkout-500s
  messages:
    - author: ops
      text: |-
        checkout 5xx at 3.1% since the 14:05 deploy
        ```
        KeyError: 'tax_region'
          at cart/totals.py:88
        ```
    - author: backend
      text: |-
        I see it. We can either roll back the release or ship a hotfix, about 25 min with CI. Your call @cto
  options: ["roll back", "hotfix"]

- name: a-standup-billing
  messages:
    - author: backend
      text: |-
        Yesterday:
        - proration bug
        - reviewed the tax PR
        Today:
        - invoice numbering
        - interview at 3
        No blockers
    - author: pm
      text: |-
        thanks!
  options: []

- name: a-offsite-city
  messages:
    - author: pm
      text: |-
        Spring offsite, vote with the emoji by Friday
        :one: Lisbon
        :two: Kraków
        :three: Valencia
        :four: Ljubljana
    - author: designer
      text: |-
        is there a budget difference?
    - author: pm
      text: |-
        all within 10% of each other
  options: ["Lisbon", "Kraków", "Valencia", "Ljubljana"]

- name: a-help-center-search
  messages:
    - author: pm
      text: |-
        Help center search is useless with typos. What should we use instead?
    - author: backend
      text: |-
        pg_trgm would get us most of the way with no new infra
    - author: frontend
      text: |-
        I'd go with Algolia, the widgets are already written
    - author: ops
      text: |-
        or self-host Typesense, it's one binary
  options: ["pg_trgm", "Algolia", "Typesense"]

- name: a-late-events
  messages:
    - author: etl
      text: |-
        About 2% of mobile events land more than a day late, so the daily totals drift.

        **Option 1:** Reprocess the trailing week every night. Simple, costs more compute.
        **Option 2:** Bucket by ingestion time. Numbers never move but are a bit wrong.
        **Option 3:** Drop anything past the cutoff.

        I lean to the first. Thoughts?
    - author: pm
      text: |-
        finance hates it when last week's number changes, fwiw
  options: ["Reprocess", "ingestion time", "Drop"]

- name: a-which-env-bug
  messages:
    - author: qa
      text: |-
        avatar upload is giving me a 413
    - author: backend
      text: |-
        staging or prod?
    - author: qa
      text: |-
        staging
    - author: backend
      text: |-
        ah, the nginx body limit never got synced there. fixed, try again
  options: []

- name: a-settings-edit-surface
  messages:
    - author: designer
      text: |-
        Modal vs side drawer for editing a team member. Both are in Figma, page 4. Need to pick one today so I can finish the specs
    - author: frontend
      text: |-
        we have components for both so effort is the same
  options: ["Modal", "drawer"]

- name: a-public-ids
  messages:
    - author: backend
      text: |-
        Sequential ids leak our order volume. Candidates for the replacement:
        - UUIDv7
        - ULID
        - Snowflake-style 64-bit ints

        Any preference before I write the migration?
    - author: etl
      text: |-
        anything that sorts by time works for me
  options: ["UUIDv7", "ULID", "Snowflake"]

- name: a-agent-lockfile
  messages:
    - author: agent
      text: |-
        I attempted the upgrade and hit a peer dependency conflict.

        What I did:
        1. Bumped react to 19
        2. Regenerated the lockfile
        3. Ran the suite (14 failures, all in the date picker)

        How would you like me to proceed?
        1. **Fork the picker** and patch its ref handling
        2. **Replace it with react-aria**, which touches 9 files
        3. **Postpone the upgrade** until upstream releases a fix
    - author: frontend
      text: |-
        looking after lunch
  options: ["Fork", "react-aria", "Postpone"]

- name: a-release-4-12
  messages:
    - author: ops
      text: |-
        *v4.12.0 is out* :rocket:
        • Bulk archive for projects
        • SAML logout
        • Faster CSV import
        • Fixed duplicate reminder emails
    - author: support
      text: |-
        the reminder one closes like 11 tickets, thank you
  options: []

- name: a-retro-day
  messages:
    - author: pm
      text: |-
        Retro clashes with all-hands this week. Move it to Tuesday, Wednesday or Friday?
    - author: qa
      text: |-
        any of those, just not before 10
  options: ["Tuesday", "Wednesday", "Friday"]

- name: a-flaky-e2e
  messages:
    - author: qa
      text: |-
        test_invite_flow has failed 9 of the last 40 runs on main
    - author: backend
      text: |-
        ugh. what do we want to do with it
    - author: qa
      text: |-
        a) quarantine it
        b) add retries
        c) rewrite it as an API test
    - author: frontend
      text: |-
        b just hides it imo
  options: ["quarantine", "retries", "rewrite"]

- name: a-live-updates
  messages:
    - author: frontend
      text: |-
        For the live order board, should we use WebSockets, SSE, or plain polling every few seconds?
    - author: ops
      text: |-
        LB idle timeout is 60s, keep that in mind
    - author: backend
      text: |-
        how many concurrent viewers?
    - author: frontend
      text: |-
        300 at peak
  options: ["WebSockets", "SSE", "polling"]

- name: a-dns-timeline
  messages:
    - author: ops
      text: |-
        Timeline for this morning (UTC)
        - 06:12 resolver pods OOMKilled
        - 06:15 paged
        - 06:24 raised the memory limit
        - 06:31 error rate back to baseline
    - author: cto
      text: |-
        customer impact?
    - author: ops
      text: |-
        about 400 delayed webhooks, all since delivered
  options: []

- name: a-sdk-license
  messages:
    - author: cto
      text: |-
        We're open sourcing the SDK next week and it still has no license. MIT or Apache 2.0?
    - author: legal
      text: |-
        Both are acceptable on our side. The latter has an explicit patent grant.
    - author: backend
      text: |-
        MPL is also worth considering if we want changes to come back
  options: ["MIT", "Apache", "MPL"]

- name: a-account-removal
  messages:
    - author: backend
      text: |-
        > When a user closes their account their content should be removed

        The spec doesn't say what happens to comments in other people's threads. Do we anonymize them or hard delete them?
    - author: pm
      text: |-
        good catch, checking with legal
  options: ["anonymize", "hard delete"]

- name: a-ci-runners
  messages:
    - author: ops
      text: |-
        CI bill was $4.2k last month. Ways out:

        | Option | Monthly | Catch |
        |---|---|---|
        | Self-hosted runners | ~$900 | we patch them |
        | Buildkite | ~$1.8k | pipelines need porting |
        | Stay on Actions | $4.2k | the bill |

        Would like to settle this at Thursday's sync.
    - author: cto
      text: |-
        how long is the port, realistically?
  options: ["Self-hosted", "Buildkite", "Actions"]

- name: a-json-bench
  messages:
    - author: backend
      text: |-
        orjson vs stdlib json on our biggest payload, for the curious:
        - orjson: 3.1 ms
        - stdlib: 19.4 ms
        that's where last month's p95 drop came from
    - author: cto
      text: |-
        nice, put it in the eng newsletter
  options: []

- name: a-feature-name
  messages:
    - author: marketing
      text: |-
        Naming the saved-filter thing. Shortlist is "Views", "Lenses" and "Smart Lists". Which one do we go with?
    - author: support
      text: |-
        whatever I don't have to explain on every call
    - author: designer
      text: |-
        lol
  options: ["Views", "Lenses", "Smart Lists"]

- name: a-tenant-isolation
  messages:
    - author: backend
      text: |-
        ## Tenant isolation

        We need to agree on this before the schema freeze.

        ### A. Row-level security
        One set of tables with policies on tenant_id.

        ### B. Schema per tenant
        Easy exports, slow migrations.

        ### C. Database per tenant
        Strongest boundary, highest cost.
    - author: security
      text: |-
        Any of them passes the audit if it's tested.
  options: ["Row-level", "Schema per", "Database per"]

- name: a-oncall-shape
  messages:
    - author: ops
      text: |-
        People are burning out on the rota. How should we change it?
    - author: backend
      text: |-
        Split the week, so nobody carries the pager more than 4 days
    - author: etl
      text: |-
        Alternatively follow-the-sun, now that we have three people in Singapore
    - author: ops
      text: |-
        both plausible. let's hear from the others
  options: ["Split", "follow-the-sun"]

- name: a-coffee-machine
  messages:
    - author: designer
      text: |-
        the third floor coffee machine is making that noise again
    - author: qa
      text: |-
        the grinding or the screaming
    - author: designer
      text: |-
        screaming
    - author: ops
      text: |-
        relatable
  options: []

- name: a-python-packaging
  messages:
    - author: etl
      text: |-
        poetry vs uv vs pip-tools for the new repo. go
    - author: backend
      text: |-
        oh no not this again
    - author: etl
      text: |-
        I need to commit *something* today
  options: ["poetry", "uv", "pip-tools"]

- name: a-pagination-api
  messages:
    - author: reviewer
      text: |-
        This endpoint is going public, so we can't change it later. Do we want cursor pagination or offset pagination here?
    - author: backend
      text: |-
        I copied what the admin API does, not attached to it. The table is ~8M rows.
    - author: reviewer
      text: |-
        @frontend you're the main consumer, can you weigh in?
  options: ["cursor", "offset"]

- name: a-disk-filling
  messages:
    - author: alertbot
      text: |-
        [WARN] db-02 /var/lib/postgresql 87% used
    - author: ops
      text: |-
        It's audit_log, 610 GB. Roughly five days of headroom. Options:
        • grow the volume
        • archive old rows to S3
        • compress with TimescaleDB
    - author: backend
      text: |-
        does anyone read rows older than a year?
    - author: security
      text: |-
        auditors, once a year
  options: ["grow", "archive", "compress"]

- name: a-dev-setup-steps
  messages:
    - author: intern
      text: |-
        how do I get the app running locally?
    - author: backend
      text: |-
        1. install mise
        2. `cp .env.example .env`
        3. `docker compose up -d`
        4. `make seed`
        5. open localhost:3000
    - author: intern
      text: |-
        worked, ty!
  options: []

- name: a-mobile-stack
  messages:
    - author: cto
      text: |-
        Board approved the driver app. Now we have to choose how to build it: React Native, Flutter, or Kotlin Multiplatform.
    - author: mobile
      text: |-
        background location is the hard part in every one of them
    - author: cto
      text: |-
        write up what you know, we decide Monday
  options: ["React Native", "Flutter", "Kotlin"]

- name: a-empty-dashboard
  messages:
    - author: designer
      text: |-
        New accounts land on a blank dashboard. Three directions:
        1️⃣ Sample data they can poke at
        2️⃣ A setup checklist
        3️⃣ A short video
        React with your pick
    - author: support
      text: |-
        people do ask me what it's supposed to look like
  options: ["Sample data", "checklist", "video"]

- name: a-launch-slip
  messages:
    - author: qa
      text: |-
        SSO still has two P1s and launch is on the 12th
    - author: pm
      text: |-
        So either we delay the launch by a week, or we cut SSO and follow up in May. I don't see a third way.
    - author: sales
      text: |-
        two of my deals care about it, neither closes before June
  options: ["delay", "cut SSO"]

- name: a-old-kafka-choice
  messages:
    - author: intern
      text: |-
        curious, why Kafka and not RabbitMQ?
    - author: cto
      text: |-
        We compared them in 2021 and picked Kafka because billing needed replay. ADR-007 has the details.
    - author: intern
      text: |-
        makes sense, reading it now
  options: []

- name: a-secret-storage
  messages:
    - author: security
      text: |-
        Env files on the deploy box have to go. Pick one:
        (a) Vault
        (b) AWS Secrets Manager
        (c) SOPS in the repo
        (d) Doppler
    - author: ops
      text: |-
        I've run (a) before and it's a part-time job
  options: ["Vault", "Secrets Manager", "SOPS", "Doppler"]

- name: a-money-column
  messages:
    - author: backend
      text: |-
        found this gem
        ```python
        price = Column(Float)
        ```
        fixing it regardless. integer cents or Decimal?
    - author: etl
      text: |-
        we have a few prices with 4 places, just so you know
  options: ["cents", "Decimal"]

- name: a-docs-generator
  messages:
    - author: writer
      text: |-
        I'm moving the docs off the wiki. Torn between Docusaurus and MkDocs, would love opinions.
    - author: frontend
      text: |-
        Can I throw Starlight into the ring? Search comes built in.
    - author: writer
      text: |-
        sure, three candidates then
  options: ["Docusaurus", "MkDocs", "Starlight"]

- name: a-review-two-prs
  messages:
    - author: frontend
      text: |-
        could I get eyes on these when someone has a sec
        - #2210 tooltip focus trap
        - #2214 remove dead CSS
        both small
    - author: backend
      text: |-
        on it
  options: []

- name: a-over-quota
  messages:
    - author: pm
      text: |-
        What should happen when a customer goes over their API quota?

        Option A - block further requests
        Option B - throttle to 1 rps
        Option C - bill for overage
    - author: sales
      text: |-
        please nothing that takes their prod down at 2am
    - author: finance
      text: |-
        C needs a terms update
  options: ["block", "throttle", "overage"]

- name: a-merge-policy
  messages:
    - author: maintainer
      text: |-
        History on main is a mess because all three merge buttons are enabled. I'd like to leave just one on. Squash, rebase, or merge commits?
    - author: contributor
      text: |-
        No preference as long as bisect works.
  options: ["Squash", "rebase", "merge commits"]

- name: a-agent-duplicate-rows
  messages:
    - author: agent
      text: |-
        The unique index can't be created: 312 email addresses appear more than once in `users`. I haven't changed any data.

        I can merge the duplicates into the oldest account, or I can create a partial index that only covers new rows. Which do you prefer?
    - author: backend
      text: |-
        do any of them have active subscriptions?
    - author: agent
      text: |-
        Yes, 17 do.
  options: ["merge", "partial index"]

- name: a-planning-agenda
  messages:
    - author: pm
      text: |-
        Agenda for 2pm:
        1. Q2 numbers
        2. Hiring update
        3. Demo of the new importer
        4. AOB
    - author: etl
      text: |-
        I'll be 5 min late
  options: []

- name: a-chart-for-spend
  messages:
    - author: designer
      text: |-
        spend by category widget: stacked bars or treemap? can't make up my mind
    - author: analyst
      text: |-
        how many categories
    - author: designer
      text: |-
        up to 12
    - author: analyst
      text: |-
        hmm. send me both with real data
  options: ["stacked bars", "treemap"]

- name: a-orchestrator
  messages:
    - author: etl
      text: |-
        We're at 61 cron jobs chained by sleep statements. I tried three orchestrators last week:

        * Airflow: everyone knows it, heavy to run
        * Dagster: nicest local dev
        * Prefect: least boilerplate

        We need to commit to one this sprint.
    - author: cto
      text: |-
        chained by WHAT
  options: ["Airflow", "Dagster", "Prefect"]

- name: a-outage-credit
  messages:
    - author: support
      text: |-
        Our largest account wants compensation for Tuesday. What do we offer?
    - author: finance
      text: |-
        We could give a service credit, 10% of the month.
    - author: sales
      text: |-
        Another idea: upgrade them to premium support through renewal. Costs us less.
    - author: cto
      text: |-
        let me think overnight
  options: ["credit", "premium support"]

- name: a-cache-or-db
  messages:
    - author: pm
      text: |-
        the dashboard still shows the old plan name. is that a cache thing or did the update not save?
    - author: backend
      text: |-
        cache, the row is correct. expires in 10 min
    - author: pm
      text: |-
        yep there it is
  options: []

- name: a-api-version-location
  messages:
    - author: backend
      text: |-
        RFC: where does the API version live?

        1) URL path
        2) Accept header
        3) query param

        Comment by EOD Wednesday please.
    - author: mobile
      text: |-
        old app builds will hang around for two years whatever we do
  options: ["path", "header", "query"]

- name: a-icon-set
  messages:
    - author: designer
      text: |-
        We ship icons from three different families right now :melting_face: Standardising. Lucide / Phosphor / Heroicons / Tabler — which one?
    - author: frontend
      text: |-
        all tree-shake fine
  options: ["Lucide", "Phosphor", "Heroicons", "Tabler"]

- name: a-pg-major-upgrade
  messages:
    - author: dba
      text: |-
        Postgres 13 has to go. Two ways to do it.

        The first is pg_upgrade in place, with about 20 minutes of downtime on a Sunday. The second is logical replication to a new cluster, with almost no downtime but two weeks of prep.

        Which can the business live with?
    - author: pm
      text: |-
        checking the contracts for maintenance windows
  options: ["pg_upgrade", "logical replication"]

- name: a-release-checklist
  messages:
    - author: qa
      text: |-
        RC2 checklist
        - [x] smoke on iOS
        - [x] smoke on Android
        - [ ] upgrade from 3.x
        - [ ] accessibility pass
    - author: mobile
      text: |-
        I can do the upgrade one after lunch
    - author: qa
      text: |-
        :pray:
  options: []

- name: a-open-headcount
  messages:
    - author: cto
      text: |-
        We got exactly one req for Q3. Do we hire an SRE or a data engineer?
    - author: ops
      text: |-
        I am obviously biased
    - author: etl
      text: |-
        as am I
    - author: cto
      text: |-
        fine, half a page each, by Thursday
  options: ["SRE", "data engineer"]

- name: a-transactional-mail
  messages:
    - author: ops
      text: |-
        current mail provider is doubling prices in January
    - author: backend
      text: |-
        what are the alternatives
    - author: ops
      text: |-
        - SES (cheapest, we handle bounces)
        - Postmark (best deliverability in my test)
        - Resend (nice API, younger company)
    - author: backend
      text: |-
        k. need to choose by the 15th to leave time for warmup
  options: ["SES", "Postmark", "Resend"]

- name: a-form-validation-time
  messages:
    - author: frontend
      text: |-
        Should the signup form validate on blur or on submit? The mock doesn't say.
    - author: designer
      text: |-
        hm, I hadn't thought about it. what does checkout do
    - author: frontend
      text: |-
        a bit of both, depending on who wrote the field
  options: ["blur", "submit"]

- name: a-token-explainer
  messages:
    - author: support
      text: |-
        what's the difference between a personal token and a service token? customer is asking
    - author: backend
      text: |-
        - personal: tied to a user, dies when they leave
        - service: tied to the workspace, only admins can create it
        same rate limits for both
    - author: support
      text: |-
        perfect
  options: []

- name: a-cve-image-lib
  messages:
    - author: scanner
      text: |-
        HIGH: heap overflow in the bundled TIFF decoder. No fixed version available.
    - author: security
      text: |-
        Reachable through uploads. Our choices as I see them:
        1. Disable TIFF uploads
        2. Sandbox the converter
        3. Accept the risk until upstream patches
        Need an owner to sign off today.
    - author: pm
      text: |-
        TIFF is 0.2% of uploads
  options: ["Disable", "Sandbox", "Accept"]

- name: a-team-lunch
  messages:
    - author: pm
      text: |-
        team lunch tomorrow, I'm booking at 5. ramen, tacos or the Georgian place?
    - author: qa
      text: |-
        anywhere with a veggie main
  options: ["ramen", "tacos", "Georgian"]

- name: a-client-state
  messages:
    - author: frontend
      text: |-
        The editor's context provider re-renders everything on each keystroke. I'm deciding between Zustand and Jotai for the rewrite.
    - author: lead
      text: |-
        What about Redux Toolkit? Admin already uses it.
    - author: frontend
      text: |-
        could do. I'll list it in the doc too
  options: ["Zustand", "Jotai", "Redux"]

- name: a-agent-done-summary
  messages:
    - author: agent
      text: |-
        Done. Changes in this PR:

        1. Extracted `RetryPolicy` into its own module
        2. Added jitter to the backoff
        3. Updated the two call sites
        4. Added six unit tests

        All checks pass.
    - author: backend
      text: |-
        LGTM, merging
  options: []

- name: a-eu-region
  messages:
    - author: ops
      text: |-
        EU residency is a go. Region still TBD: Frankfurt, Ireland or Stockholm. All three have the services we need.
    - author: sales
      text: |-
        most of the pipeline is DACH
    - author: finance
      text: |-
        is there a price gap?
    - author: ops
      text: |-
        about 12% top to bottom
  options: ["Frankfurt", "Ireland", "Stockholm"]

- name: a-config-format
  messages:
    - author: maintainer
      text: |-
        Poll for 2.0: config file format

        👍 TOML
        🎉 YAML
        🚀 JSON5

        React to this comment. Closing it in a week.
    - author: contributor
      text: |-
        Will there be a converter for existing ini files?
    - author: maintainer
      text: |-
        Yes.
  options: ["TOML", "YAML", "JSON5"]

- name: a-big-export
  messages:
    - author: qa
      text: |-
        export times out above ~200k rows
        ```
        504 Gateway Timeout after 60.002s
        ```
    - author: backend
      text: |-
        One approach is to stream the response so the connection never goes idle.
    - author: backend
      text: |-
        The other is a background job that emails a link. More work but it survives a closed tab.
    - author: pm
      text: |-
        which do you want me to ticket?
    - author: backend
      text: |-
        not sure yet, want frontend's view
  options: ["stream", "background job"]

- name: a-ooo-handover
  messages:
    - author: etl
      text: |-
        Out Thursday to Monday. While I'm away:
        • pipeline alerts → backend
        • dashboard requests → analyst
        • vendor call is moved to next week
    - author: analyst
      text: |-
        enjoy!
    - author: backend
      text: |-
        do not bring the laptop
  options: []

- name: a-second-factor
  messages:
    - author: pm
      text: |-
        We have room for one second factor in v1. Which?

        a. TOTP app
        b. SMS codes
        c. Passkeys
    - author: security
      text: |-
        anything but b
    - author: support
      text: |-
        half our users are on shared warehouse tablets, remember
  options: ["TOTP", "SMS", "Passkeys"]

- name: a-repo-layout
  messages:
    - author: lead
      text: |-
        Do we put the new billing service in the monorepo, or does it get its own repo?
    - author: ops
      text: |-
        CI is 22 min already
    - author: backend
      text: |-
        but the shared protos...
  options: ["monorepo", "own repo"]

- name: a-class-imbalance
  messages:
    - author: ml
      text: |-
        Fraud is 0.4% of the training set and recall is awful. I have GPU budget for one more run this week, so which should it be:
        - class weights
        - undersample the negatives
        - focal loss
    - author: analyst
      text: |-
        what's recall now?
    - author: ml
      text: |-
        0.31
  options: ["class weights", "undersample", "focal loss"]

- name: a-repro-steps
  messages:
    - author: qa
      text: |-
        Repro:
        1. Log in as a viewer
        2. Open any shared report
        3. Press Cmd+P

        Expected: print dialog
        Actual: white screen
    - author: frontend
      text: |-
        Chrome or Safari?
    - author: qa
      text: |-
        both
    - author: frontend
      text: |-
        ok got it locally, fix incoming
  options: []

- name: a-cta-copy
  messages:
    - author: marketing
      text: |-
        Hero button copy, need a winner by 3:
        1. "Start free"
        2. "Build your first form"
        3. "See it in action"
        4. "Get a demo"
    - author: designer
      text: |-
        2 wraps on small phones but I can deal
  options: ["Start free", "first form", "in action", "demo"]

- name: a-offline-conflicts
  messages:
    - author: mobile
      text: |-
        Two techs edit the same work order offline, then both sync. What do we want to happen? Simplest is last write wins. We could also do a field-level merge, or prompt the user to resolve it.
    - author: pm
      text: |-
        how often does it happen?
    - author: mobile
      text: |-
        ~30 times a week
  options: ["last write", "field-level", "prompt"]

- name: a-log-retention
  messages:
    - author: ops
      text: |-
        log retention is currently 'forever' which is how we got this invoice. 30 days, 90 days or 1 year?
    - author: security
      text: |-
        let me check what we promised in the DPA
  options: ["30 days", "90 days", "1 year"]

- name: a-ab-result
  messages:
    - author: analyst
      text: |-
        Final numbers for the onboarding test that ended in March:
        A (control): 22.4% activation
        B (short form): 25.9%
        B has been at 100% since April and the lift has held.
    - author: pm
      text: |-
        great, going in the board deck
  options: []

- name: a-pdf-rendering
  messages:
    - author: backend
      text: |-
        wkhtmltopdf is archived and we need a replacement for invoices. Suggestions?
    - author: frontend
      text: |-
        Headless Chrome. Same CSS as the app.
    - author: etl
      text: |-
        WeasyPrint is much lighter if you don't need JS
    - author: lead
      text: |-
        I'd consider Typst too, crazy fast
    - author: backend
      text: |-
        thanks, will try and choose by Friday
  options: ["Chrome", "WeasyPrint", "Typst"]

- name: a-legacy-endpoint
  messages:
    - author: backend
      text: |-
        /v1/reports still has 6 callers and it's the last thing on the old ORM.
    - author: cto
      text: |-
        Options?
    - author: backend
      text: |-
        *Option 1: Sunset it* with 60 days' notice
        *Option 2: Write a shim* over v2
        *Option 3: Leave it* and revisit next year
    - author: sales
      text: |-
        one of those six is a top-10 account
  options: ["Sunset", "shim", "Leave"]

- name: a-primary-nav
  messages:
    - author: designer
      text: |-
        Usability sessions done. Findings:
        - 4 of 6 never found Reports
        - nobody used search
        - everyone liked the new colours

        So the nav has to change. Bottom tabs or a hamburger menu with labels?
    - author: mobile
      text: |-
        either is about a sprint
  options: ["tabs", "hamburger"]

- name: a-utc-question
  messages:
    - author: analyst
      text: |-
        is created_at in the orders table UTC or local time?
    - author: etl
      text: |-
        UTC. everything in the warehouse is
    - author: analyst
      text: |-
        that explains my 1am lunch rush
  options: []

- name: a-missing-item-return
  messages:
    - author: reviewer
      text: |-
        ```go
        if row == nil {
            return nil, nil
        }
        ```
        This will bite callers. We should either return `ErrNotFound` or add an `ok` bool to the signature.
    - author: backend
      text: |-
        Agreed it's bad. The codebase does both, so whichever we pick I'll make it the convention. @lead?
  options: ["ErrNotFound", "bool"]

- name: a-conference-spend
  messages:
    - author: marketing
      text: |-
        Budget covers one event this autumn. KubeCon gets us volume, QCon gets us buyers, and SREcon is closest to our actual users. Which do we sponsor?
    - author: sales
      text: |-
        how many leads did we get last year?
    - author: marketing
      text: |-
        we didn't do any last year
  options: ["KubeCon", "QCon", "SREcon"]

- name: a-postmortem-actions
  messages:
    - author: ops
      text: |-
        Action items from the cert expiry postmortem, all ticketed:
        1. Expiry alert at 21 days (me)
        2. Auto-renew the last two manual certs (backend)
        3. Update the runbook (qa)
    - author: backend
      text: |-
        mine's in review
  options: []

- name: a-backfill-plan
  messages:
    - author: etl
      text: |-
        The currency bug corrupted revenue_daily back to February.

        Plan A: full rebuild, 14 hours, dashboards empty meanwhile
        Plan B: patch the affected partitions, 2 hours, might miss some

        which one, @analyst? it's your table
    - author: analyst
      text: |-
        in a meeting, 20 min
  options: ["rebuild", "patch"]

- name: a-feature-flags
  messages:
    - author: lead
      text: |-
        Build or buy time. For feature flags we could
        - pay for LaunchDarkly
        - run Unleash ourselves
        - extend our settings table
    - author: finance
      text: |-
        what's the quote?
    - author: lead
      text: |-
        $19k a year
    - author: finance
      text: |-
        :grimacing:
  options: ["LaunchDarkly", "Unleash", "settings table"]

- name: a-notification-default
  messages:
    - author: support
      text: |-
        another complaint about getting 40 emails a day from us
    - author: pm
      text: |-
        yeah we need a new default. I'm thinking daily digest
    - author: designer
      text: |-
        I'd rather do mentions only. People don't read summaries.
    - author: pm
      text: |-
        hm, fair. anyone want to break the tie?
  options: ["digest", "mentions"]

- name: a-welcome-hire
  messages:
    - author: cto
      text: |-
        Please welcome our new QA lead, starting today! Previously in medical devices, so expect rigor.
    - author: frontend
      text: |-
        welcome! :wave:
    - author: designer
      text: |-
        important: cats or dogs?
    - author: qa
      text: |-
        one of each :) glad to be here
  options: []

- name: a-base-image
  messages:
    - author: ops
      text: |-
        Our image is 1.3 GB. New base, pick your poison:
        [1] alpine
        [2] debian-slim
        [3] distroless
        [4] Wolfi
    - author: ml
      text: |-
        check that the numpy wheels install before anyone falls in love
  options: ["alpine", "slim", "distroless", "Wolfi"]

- name: a-pricing-metric
  messages:
    - author: cto
      text: |-
        Still unresolved from yesterday: whether the AI add-on is priced per seat or by usage. I'd like an answer before the board call.
    - author: finance
      text: |-
        I have both models in the sheet
    - author: sales
      text: |-
        procurement teams like predictable
  options: ["seat", "usage"]

- name: a-slow-query-diagnosis
  messages:
    - author: backend
      text: |-
        orders list went from 80ms to 2s overnight. bad plan or lock contention?
    - author: dba
      text: |-
        ```
        Seq Scan on orders (rows=4120331)
        ```
        plan. stats were stale after the import. ran ANALYZE
    - author: backend
      text: |-
        back to 80, thanks
  options: []

- name: a-next-locale
  messages:
    - author: pm
      text: |-
        Next language to localise — German, Japanese, Portuguese, French or Korean? We can only afford one this half.
    - author: analyst
      text: |-
        I'll pull signups by country
    - author: frontend
      text: |-
        budget font work if it's CJK
  options: ["German", "Japanese", "Portuguese", "French", "Korean"]

- name: a-service-transport
  messages:
    - author: backend
      text: |-
        How should pricing talk to inventory?

        1. gRPC
           - typed, fast
           - new tooling for us
        2. REST
           - boring
           - hand-written clients
        3. Events over NATS
           - decoupled
           - eventually consistent
    - author: lead
      text: |-
        what's the latency budget?
  options: ["gRPC", "REST", "NATS"]

- name: a-staging-data
  messages:
    - author: qa
      text: |-
        staging has 12 customers and they're all called Test. can't find perf bugs like this
    - author: etl
      text: |-
        I could set up a masked prod snapshot weekly
    - author: security
      text: |-
        Or we generate synthetic data, and no real PII ever leaves the boundary
    - author: qa
      text: |-
        either would make me happy. who decides?
  options: ["snapshot", "synthetic"]

- name: a-dependabot-bump
  messages:
    - author: dependabot
      text: |-
        Bumps httpx from 0.27.0 to 0.27.2.

        You can trigger actions by commenting:
        - `@dependabot rebase` will rebase this PR
        - `@dependabot recreate` will recreate this PR
        - `@dependabot close` will close this PR
    - author: backend
      text: |-
        CI green, merged.
  options: []

- name: a-long-list-loading
  messages:
    - author: frontend
      text: |-
        activity feed, what are we doing at the bottom: infinite scroll | load more button | numbered pages
    - author: designer
      text: |-
        there's a footer with legal links down there so keep that in mind
    - author: pm
      text: |-
        let's pick in crit
  options: ["infinite scroll", "load more", "numbered pages"]

- name: a-laptop-standard
  messages:
    - author: it
      text: |-
        Refreshing the standard dev laptop. Finalists are the MacBook Pro 14 and the ThinkPad X1. We're only going to support one, so speak now.
    - author: ops
      text: |-
        can I nominate the Framework 13
    - author: it
      text: |-
        if it works with our MDM, sure, it's on the list
  options: ["MacBook", "ThinkPad", "Framework"]

- name: a-webhook-failures
  messages:
    - author: backend
      text: |-
        When a customer's webhook has been dead for 3 days, should we (1) auto-disable the endpoint, (2) keep retrying hourly, or (3) park events in a dead-letter queue they can replay?
    - author: support
      text: |-
        whatever it is, email them about it
  options: ["disable", "retrying", "dead-letter"]

- name: a-weekly-metrics
  messages:
    - author: analyst
      text: |-
        This week vs last week
        • Signups: 1,240 vs 1,180
        • Activation: 27% vs 26%
        • Churned accounts: 9 vs 14
    - author: cto
      text: |-
        quiet week, I'll take it
  options: []

- name: a-sprint-cadence
  messages:
    - author: pm
      text: |-
        From retro: nobody likes the current cadence. Proposals on the table are one-week sprints, Kanban, and Shape Up cycles. We'll trial the winner for a quarter.
    - author: backend
      text: |-
        which has the fewest meetings
    - author: pm
      text: |-
        I knew you'd ask
  options: ["sprints", "Kanban", "Shape Up"]

- name: a-vector-store
  messages:
    - author: ml
      text: |-
        2M embeddings, 768 dims, need filtering by tenant. pgvector or Qdrant?
    - author: dba
      text: |-
        how often do you reindex?
    - author: ml
      text: |-
        whenever the model changes, maybe quarterly
    - author: dba
      text: |-
        ok let me look at memory on the primary before I answer
  options: ["pgvector", "Qdrant"]

- name: a-store-rejection
  messages:
    - author: mobile
      text: |-
        Rejected again :upside_down_face:
        > Your app includes a link to an external purchase mechanism.

        We can:
        1. remove the link
        2. implement in-app purchase
        3. appeal
    - author: pm
      text: |-
        how long does 3 usually take
    - author: mobile
      text: |-
        anywhere from 2 days to forever
  options: ["remove", "in-app purchase", "appeal"]

- name: a-maintenance-notice
  messages:
    - author: it
      text: |-
        VPN maintenance tonight 22:00-23:00. Affected:
        - staging
        - Grafana
        - the internal wiki
        Email and chat are unaffected. If you can't connect afterwards, restart the client or reboot.
    - author: etl
      text: |-
        thanks for the heads up
  options: []

- name: a-bot-signups
  messages:
    - author: ops
      text: |-
        4,000 junk signups overnight
    - author: pm
      text: |-
        yikes. how do we want to stop it?
    - author: frontend
      text: |-
        Option 1: Turnstile on the form
    - author: backend
      text: |-
        Option 2: require email verification before the workspace is created
    - author: security
      text: |-
        Option 3: block disposable domains
    - author: pm
      text: |-
        we've got time for one today
  options: ["Turnstile", "verification", "disposable"]

- name: a-customer-history
  messages:
    - author: etl
      text: |-
        dim_customer overwrites the plan on every change so we can't do cohorts. Would you rather have SCD2 rows or daily snapshots?
    - author: analyst
      text: |-
        which is less painful to join?
    - author: etl
      text: |-
        I'll write a sample query for each
  options: ["SCD2", "snapshots"]

- name: a-who-has-access
  messages:
    - author: designer
      text: |-
        can someone from ops or IT add me to the analytics project?
    - author: it
      text: |-
        done, check your mail
    - author: designer
      text: |-
        in, thanks
  options: []

- name: a-hackweek-theme
  messages:
    - author: cto
      text: |-
        /poll "Hack week theme" "Accessibility" "Developer tooling" "Cost cutting" "Customer papercuts"
    - author: frontend
      text: |-
        one vote each?
    - author: cto
      text: |-
        yep, closes tonight
  options: ["Accessibility", "tooling", "Cost", "papercuts"]

- name: a-rollout-method
  messages:
    - author: ops
      text: |-
        For the new auth service cutover I'm on the fence. Canary gives us a small blast radius but sessions bounce between versions. Blue-green is clean but all at once. Which would you pick?
    - author: backend
      text: |-
        are the session formats compatible?
    - author: ops
      text: |-
        allegedly
  options: ["Canary", "Blue-green"]

- name: a-rich-text-editor
  messages:
    - author: frontend
      text: |-
        Spike results for the comment editor:

        **Tiptap** – quickest to get working, some paid extensions
        **Lexical** – smallest bundle, thin docs
        **Slate** – flexible, Android input was buggy

        Need a decision so I can start Monday.
    - author: designer
      text: |-
        do they all do @-mentions?
    - author: frontend
      text: |-
        yes
  options: ["Tiptap", "Lexical", "Slate"]

- name: a-pipeline-explainer
  messages:
    - author: pm
      text: |-
        why does it take an hour for an event to show up in the dashboard?
    - author: etl
      text: |-
        three hops:
        a) collector batches to the bucket every 15 min
        b) loader picks it up on the half hour
        c) models rebuild hourly
    - author: pm
      text: |-
        got it, I'll tell the customer that's expected
  options: []

- name: a-interview-format
  messages:
    - author: recruiter
      text: |-
        40% of candidates drop out at the technical stage. Do we keep the take-home or switch to live pairing?
    - author: backend
      text: |-
        Third possibility: have them review a PR. It's closer to the job.
    - author: recruiter
      text: |-
        I like having three to choose from. Hiring sync is tomorrow.
  options: ["take-home", "pairing", "review"]

- name: a-upload-path
  messages:
    - author: backend
      text: |-
        videos up to 2GB are coming. presigned URLs straight to the bucket, or proxy through the API so we can scan inline? wdyt
    - author: security
      text: |-
        scanning has to happen somewhere, I don't mind where
  options: ["presigned", "proxy"]

- name: a-brand-typeface
  messages:
    - author: designer
      text: |-
        Typeface shortlist for the refresh, specimens attached. Tell me your favourite:
        A: Inter
        B: IBM Plex Sans
        C: Geist
        D: Public Sans
        E: Manrope
        F: Figtree
    - author: frontend
      text: |-
        they look identical to me
    - author: designer
      text: |-
        blocked and reported
  options: ["Inter", "Plex", "Geist", "Public Sans", "Manrope", "Figtree"]

- name: a-ci-failure-log
  messages:
    - author: cibot
      text: |-
        Build #8841 failed
        ```
        1) Cart applies coupon
        2) Cart removes coupon
        2 failing, 611 passing
        ```
    - author: frontend
      text: |-
        mine, the fixture coupon expired today lol. pushing a fix
    - author: cibot
      text: |-
        Build #8842 passed
  options: []

- name: a-worker-oom
  messages:
    - author: ops
      text: |-
        ```
        report-worker-7f9 OOMKilled (limit 2Gi)
        report-worker-c21 OOMKilled (limit 2Gi)
        ```
        third night in a row
    - author: backend
      text: |-
        it loads the whole sheet in memory. quick way: bump the limit to 6Gi. proper way: process in chunks, about two days of work. which do you want @pm
  options: ["limit", "chunks"]

- name: a-community-home
  messages:
    - author: devrel
      text: |-
        Where should the user community live? I see it as Discord versus Discourse versus GitHub Discussions.
    - author: support
      text: |-
        I want answers to be googleable
    - author: marketing
      text: |-
        I want people to actually show up
  options: ["Discord", "Discourse", "GitHub"]

- name: a-contract-renewal
  messages:
    - author: finance
      text: |-
        Monitoring contract renews on the 30th. They've offered two deals, and there's always the door:

        i. Annual at list price
        ii. Three-year commit at 25% off
        iii. Migrate to Grafana

        Engineering, I need your answer by the 20th.
    - author: ops
      text: |-
        iii is a quarter of work, minimum
  options: ["Annual", "Three-year", "Grafana"]

- name: a-retro-notes
  messages:
    - author: pm
      text: |-
        Retro notes

        Went well
        - launch was on time
        - pairing with support

        Less well
        - late copy changes
        - staging down twice
    - author: qa
      text: |-
        three times, but who's counting
  options: []

- name: a-unknown-keys
  messages:
    - author: contributor
      text: |-
        Typos in the config are silently ignored (#412). Happy to send a PR, but what behaviour do you want?

        - [ ] Log a warning and continue
        - [ ] Fail at startup
        - [ ] Add an opt-in `--strict` flag
    - author: maintainer
      text: |-
        Thanks! The second would be breaking. Let me ask the other maintainers.
  options: ["warning", "Fail", "strict"]

- name: a-decided-last-quarter
  messages:
    - author: writer
      text: |-
        For the architecture page, is this accurate? "We evaluated ECS, Nomad and Kubernetes in 2022 and chose ECS."
    - author: ops
      text: |-
        yes, though it was late 2021
    - author: writer
      text: |-
        fixed, ta
  options: []

- name: a-map-provider
  messages:
    - author: mobile
      text: |-
        maps bill tripled
    - author: pm
      text: |-
        !!
    - author: mobile
      text: |-
        yeah. so: switch to Mapbox, self-host Protomaps tiles, or stay with Google and negotiate
    - author: pm
      text: |-
        can you put rough costs next to each? then we'll pick
  options: ["Mapbox", "Protomaps", "Google"]

- name: a-destructive-action
  messages:
    - author: designer
      text: |-
        People keep deleting boards by accident. Should we add a confirmation dialog?
    - author: frontend
      text: |-
        Or an undo toast instead. Nobody reads popups.
    - author: backend
      text: |-
        could also do a trash folder that empties after a month
    - author: designer
      text: |-
        ok we should do one of these, not all three
  options: ["confirmation", "undo", "trash"]

- name: a-agent-migration-order
  messages:
    - author: backend
      text: |-
        @agent add a non-null `region` column to accounts
    - author: agent
      text: |-
        Before I write this, one question. The table has 41M rows and no obvious value for the existing ones.

        Option A (recommended): derive it from the billing address, in batches.
        Option B: default everything to `unknown`.

        Reply with A or B and I'll continue.
  options: ["billing address", "unknown"]

- name: a-agent-root-cause
  messages:
    - author: ops
      text: |-
        @agent why did the nightly job fail?
    - author: agent
      text: |-
        I checked three possible causes:
        1. Expired credentials: no, auth succeeded
        2. Disk space: no, 60% free
        3. Upstream file missing: yes, it arrived 40 minutes late

        The automatic rerun at 04:00 succeeded. No action is needed.
    - author: ops
      text: |-
        cool
  options: []

- name: a-holiday-freeze
  messages:
    - author: ops
      text: |-
        December deploy policy. Last year we winged it and I spent the 26th on a bridge call.
        :a: full freeze from the 18th
        :b: deploys allowed with two approvals
        vote below
    - author: backend
      text: |-
        does the first one include config changes?
    - author: ops
      text: |-
        yes
  options: ["freeze", "approvals"]

- name: a-bi-tool
  messages:
    - author: analyst
      text: |-
        Trials are over, time to choose the BI tool. Metabase was the easiest for sales. Superset had the most chart types. Lightdash fits best with dbt. I could live with any of them.
    - author: finance
      text: |-
        all within budget
  options: ["Metabase", "Superset", "Lightdash"]

- name: a-weekend-chat
  messages:
    - author: frontend
      text: |-
        anyone do anything fun this weekend
    - author: ops
      text: |-
        half marathon, bbq, then slept 13 hours
    - author: etl
      text: |-
        watched the derby. City vs United, dreadful game
    - author: frontend
      text: |-
        I assembled a wardrobe. wrongly
  options: []

- name: a-session-storage
  messages:
    - author: security
      text: |-
        Pentest finding 3: auth token is in localStorage.
    - author: frontend
      text: |-
        Known. Two fixes I can think of
        1 - httpOnly cookie, needs CSRF handling
        2 - hold it in memory with silent refresh
        which would you accept?
    - author: security
      text: |-
        Both close the finding. It's between you and backend.
  options: ["cookie", "memory"]

- name: a-q4-bet
  messages:
    - author: pm
      text: |-
        One big bet for Q4, and these are the contenders:

        → Offline mode
        → Salesforce integration
        → Custom roles
        → Audit log

        Reply with your top pick and why.
    - author: sales
      text: |-
        do I only get one
    - author: pm
      text: |-
        that is the entire point
  options: ["Offline", "Salesforce", "roles", "Audit log"]

- name: a-hot-table
  messages:
    - author: dba
      text: |-
        primary is at 85% CPU every morning, mostly reporting queries
    - author: backend
      text: |-
        should we just add a read replica?
    - author: etl
      text: |-
        counter-proposal: move those reports to the warehouse. they don't need fresh data
    - author: dba
      text: |-
        both work. @cto it's a money vs time thing, over to you
  options: ["replica", "warehouse"]

- name: a-key-rotation-steps
  messages:
    - author: security
      text: |-
        Rotating the signing key at 11. Sequence:
        :one: publish the new public key
        :two: wait for caches, 15 min
        :three: start signing with it
        :four: retire the old one tomorrow
    - author: backend
      text: |-
        I'll watch the 401 graph
  options: []

- name: a-changelog-process
  messages:
    - author: maintainer
      text: |-
        CHANGELOG.md conflicts on every single PR. Shall we adopt Changesets, or generate it from conventional commits?
    - author: contributor
      text: |-
        As a drive-by contributor I'm fine with either if a bot tells me what I forgot.
  options: ["Changesets", "conventional commits"]

- name: a-out-of-stock
  messages:
    - author: pm
      text: |-
        Sold-out products in search results: hide them, grey them out, or push them to the bottom?
    - author: marketing
      text: |-
        they still bring in SEO traffic
    - author: pm
      text: |-
        this is only on-site search, the pages stay
  options: ["hide", "grey", "bottom"]

- name: a-partner-feed
  messages:
    - author: etl
      text: |-
        From the partner:
        > We can deliver the catalogue in one of the following ways:
        > 1. Nightly SFTP drop
        > 2. Webhooks per change
        > 3. Snowflake share
        > Please let us know your preference.

        What do I tell them?
    - author: backend
      text: |-
        how fresh does it need to be?
  options: ["SFTP", "Webhooks", "Snowflake"]

- name: a-was-it-shipped
  messages:
    - author: support
      text: |-
        did the VAT fix go out yesterday or is it in today's release?
    - author: backend
      text: |-
        yesterday, around 4
    - author: support
      text: |-
        great, closing the ticket
  options: []

- name: a-css-approach
  messages:
    - author: frontend
      text: |-
        styled-components is in maintenance mode, so we should figure out where we're headed
    - author: lead
      text: |-
        my vote is Tailwind
    - author: designer
      text: |-
        I'd prefer CSS Modules, the tokens map straight to variables
    - author: frontend
      text: |-
        and I was going to suggest vanilla-extract. great, three people, three answers
  options: ["Tailwind", "CSS Modules", "vanilla-extract"]

- name: a-existing-customers-price
  messages:
    - author: finance
      text: |-
        New prices start 1 March. Open question is the existing customers.

        Option one, grandfather them indefinitely.
        Option two, raise at next renewal.
        Option three, phase it in over 18 months.
    - author: support
      text: |-
        whichever it is I need the FAQ a week ahead
  options: ["grandfather", "renewal", "phase"]

- name: a-giant-pr
  messages:
    - author: reviewer
      text: |-
        This is 3,800 lines and I can't review it properly as is. Do you want to split it into a stack, or walk me through it on a call?
    - author: backend
      text: |-
        Sorry, it grew. Let me see how tangled the commits are and get back to you.
  options: ["split", "call"]

- name: a-review-findings
  messages:
    - author: reviewer
      text: |-
        A few small things, none blocking:
        1. `tmp2` could use a real name
        2. Typo in the docstring
        3. The import on line 4 is unused
    - author: backend
      text: |-
        All three fixed in the latest push.
    - author: reviewer
      text: |-
        Approved.
  options: []

- name: a-sensor-protocol
  messages:
    - author: firmware
      text: |-
        battery budget for the v2 sensor is tight. radio choice is still open, LoRaWAN vs NB-IoT, and the board layout is waiting on it
    - author: pm
      text: |-
        do customers have to install a gateway?
    - author: firmware
      text: |-
        for the first one yes
  options: ["LoRaWAN", "NB-IoT"]

- name: a-status-page
  messages:
    - author: ops
      text: |-
        Our status page runs on our own cluster, which was hilarious during Tuesday's outage. Where to?
        + Statuspage
        + Instatus
        + static site on Cloudflare
    - author: support
      text: |-
        I need to be able to post from my phone
  options: ["Statuspage", "Instatus", "Cloudflare"]

- name: a-scanned-invoices
  messages:
    - author: ml
      text: |-
        Extraction accuracy on scanned invoices is stuck at 88%.
    - author: cto
      text: |-
        What are the realistic paths?
    - author: ml
      text: |-
        We could fine-tune the current model on 5k labelled pages. We could switch to Textract. Or we add human review for low-confidence fields.
    - author: cto
      text: |-
        Cost each and I'll pick on Friday.
  options: ["fine-tune", "Textract", "human review"]

- name: a-customer-call-notes
  messages:
    - author: sales
      text: |-
        Notes from the logistics customer call:
        - 120 seats, growing
        - love the API
        - found the permissions screen confusing
        - renewal in October, no risk
    - author: pm
      text: |-
        thanks, adding the permissions comment to the research board
  options: []

- name: a-double-charge-guard
  messages:
    - author: backend
      text: |-
        Root cause of the double charges: two workers pick up the same invoice.

        Possible fixes:
        1. Advisory lock around the charge
        2. Idempotency key on the provider call

        Next steps once we've picked:
        - write the regression test
        - refund the 14 affected customers
    - author: lead
      text: |-
        leaning 2, but want a second opinion
  options: ["Advisory lock", "Idempotency key"]

- name: a-load-test-report
  messages:
    - author: qa
      text: |-
        Load test, before vs after the pool change

        | | before | after |
        |---|---|---|
        | p50 | 120ms | 95ms |
        | p99 | 2.4s | 410ms |
        | errors | 1.2% | 0 |
    - author: backend
      text: |-
        beautiful
  options: []

- name: a-stale-issues
  messages:
    - author: maintainer
      text: |-
        We have 940 open issues. I'm considering a stale bot, though I know people hate them. The alternative is a monthly triage rotation. What do the other maintainers think?
    - author: contributor
      text: |-
        I'd volunteer a few hours if it came to that.
  options: ["stale bot", "triage"]

- name: a-customer-url
  messages:
    - author: backend
      text: |-
        public portal URLs, which shape do we want

        subdomain: `acme.example.com`
        path prefix: `example.com/acme`

        hard to change once people bookmark them
    - author: ops
      text: |-
        wildcard cert is no problem if you need it
  options: ["subdomain", "path"]

- name: a-leaked-test-file
  messages:
    - author: ops
      text: |-
        someone committed a 900MB fixture in 2023 and clones take 6 minutes
    - author: backend
      text: |-
        Do we rewrite history and make everyone re-clone? Or just tell people to use shallow clones?
    - author: frontend
      text: |-
        I have 30 local branches, be gentle
  options: ["rewrite history", "shallow"]

- name: a-export-formats-faq
  messages:
    - author: sales
      text: |-
        can customers export as CSV, Excel or PDF? prospect is asking
    - author: pm
      text: |-
        all three, on every plan
    - author: sales
      text: |-
        :ok_hand:
  options: []

- name: a-cms-pick
  messages:
    - author: marketing
      text: |-
        I can't keep filing tickets to fix typos on the site
    - author: frontend
      text: |-
        agreed, you need a CMS. narrowed it down to 1) Sanity 2) Contentful 3) Payload. you're the one who'll live in it so you choose
    - author: marketing
      text: |-
        can I get a login for each?
  options: ["Sanity", "Contentful", "Payload"]

- name: a-bad-rows
  messages:
    - author: agent
      text: |-
        Import paused at row 18,204 of 90,000.

        ```
        ValueError: invalid date '31/02/2024'
        ```

        46 rows have impossible dates. Should I skip those rows, load them with a null date, or abort the whole import?
    - author: etl
      text: |-
        send me the 46 first
  options: ["skip", "null", "abort"]

- name: a-standup-format
  messages:
    - author: lead
      text: |-
        With the new folks in Toronto, 9:30 standup doesn't work. Go async in this channel, or shift it to the afternoon?
    - author: qa
      text: |-
        I'd miss your faces
    - author: backend
      text: |-
        I would cope
  options: ["async", "afternoon"]

- name: a-deploy-in-progress
  messages:
    - author: ops
      text: |-
        deploying 7.3 now
    - author: ops
      text: |-
        10%
    - author: ops
      text: |-
        50%, graphs flat
    - author: ops
      text: |-
        100%. shout if you see errors or slowness
    - author: pm
      text: |-
        :tada:
  options: []

- name: a-backup-target
  messages:
    - author: ops
      text: |-
        Auditor wants backups outside our main cloud account. Backblaze is $60/mo, Azure Blob is $140/mo but already an approved vendor. Need a yes on one of them.
    - author: cto
      text: |-
        how long is vendor approval these days
    - author: legal
      text: |-
        three weeks
  options: ["Backblaze", "Azure"]

- name: a-permissions-model
  messages:
    - author: backend
      text: |-
        Folder sharing breaks our current permission checks. I wrote up the alternatives.

        **1. Extend RBAC.** Add scoped roles. Smallest change.

        **2. Per-object ACLs.** Easy to explain, slow to list.

        **3. Adopt OpenFGA.** Handles inheritance, one more service.
    - author: security
      text: |-
        Is inheritance a hard requirement?
    - author: pm
      text: |-
        Not at launch. Likely later.
  options: ["RBAC", "ACLs", "OpenFGA"]

- name: a-support-chat-hours
  messages:
    - author: support
      text: |-
        Weekend queue is up to 80 tickets by Monday morning. We need to do something.
    - author: cto
      text: |-
        Outsource first-line coverage?
    - author: pm
      text: |-
        or try a chatbot on the top 20 questions
    - author: support
      text: |-
        Or paid weekend shifts for my team, two have asked. I'll bring all three to leadership.
  options: ["Outsource", "chatbot", "shifts"]

- name: a-ticket-priority-defs
  messages:
    - author: qa
      text: |-
        Reminder of what the severities mean, since everything is being filed as P0:
        P0: outage or data loss
        P1: core flow broken, no workaround
        P2: workaround exists
        P3: cosmetic
    - author: sales
      text: |-
        I feel seen
  options: []

- name: a-pairing-offer
  messages:
    - author: intern
      text: |-
        I'm stuck on a circular import, been at it for an hour
    - author: backend
      text: |-
        paste the traceback?
    - author: intern
      text: |-
        ImportError: cannot import name 'User' from partially initialized module 'models'
    - author: backend
      text: |-
        utils imports models at the top. move that import inside the function
    - author: intern
      text: |-
        that did it
  options: []

- name: a-roadmap-announcement
  messages:
    - author: pm
      text: |-
        Q3 plan was signed off last month; reposting for the new joiners. In order:
        1. Usage alerts
        2. SCIM
        3. New mobile inbox
    - author: designer
      text: |-
        pinned it
  options: []

- name: a-wifi-down
  messages:
    - author: designer
      text: |-
        is the office wifi down or is it just me
    - author: qa
      text: |-
        down here too
    - author: it
      text: |-
        access point rebooted itself, back in two minutes
  options: []

- name: a-kudos
  messages:
    - author: support
      text: |-
        shoutout to backend for staying late on the import bug. customer wrote back:
        > honestly the best support we've had from any vendor
    - author: backend
      text: |-
        aw. it was a one-line fix after four hours of staring
    - author: cto
      text: |-
        the best kind
  options: []

- name: a-issue-env-report
  messages:
    - author: contributor
      text: |-
        Crash on startup since 2.4.1.

        **Environment**
        - OS: Ubuntu 24.04
        - Node: 22.3
        - Installed via: npm
    - author: maintainer
      text: |-
        Duplicate of #981, fixed in 2.4.2. Thanks for the report.
  options: []

- name: a-row-count-mismatch
  messages:
    - author: analyst
      text: |-
        dashboard says 4,112 active accounts, my query says 4,390. which one is right?
    - author: etl
      text: |-
        dashboard. yours includes internal and sandbox accounts
    - author: analyst
      text: |-
        ahh. matches now
  options: []

- name: a-sick-day
  messages:
    - author: frontend
      text: |-
        woke up with a fever, taking today off. might be back tomorrow or Thursday
    - author: pm
      text: |-
        rest up, nothing is urgent
    - author: qa
      text: |-
        feel better
  options: []

- name: a-migration-progress
  messages:
    - author: dba
      text: |-
        Shard move status
        shard A: done
        shard B: done
        shard C: copying, 64%
        shard D: queued
    - author: cto
      text: |-
        ETA?
    - author: dba
      text: |-
        tomorrow noon at this rate
  options: []

- name: a-article-share
  messages:
    - author: lead
      text: |-
        good read for the train: "Monolith vs microservices, ten years on". the bit about team size is spot on
    - author: backend
      text: |-
        the comments section is a war zone
    - author: lead
      text: |-
        never read the comments
  options: []

- name: a-alert-false-alarm
  messages:
    - author: alertbot
      text: |-
        FIRING: queue_depth > 5000 on emails
    - author: ops
      text: |-
        real or just the newsletter?
    - author: marketing
      text: |-
        newsletter, sorry, sent at 10
    - author: alertbot
      text: |-
        RESOLVED: queue_depth on emails
  options: []

- name: a-cli-options-doc
  messages:
    - author: qa
      text: |-
        what flags does the seed script take?
    - author: backend
      text: |-
        ```
        Options:
          --users N   number of users
          --reset     wipe first
          --quiet     no progress bar
        ```
    - author: qa
      text: |-
        cheers
  options: []

- name: b-lab-feed-transport
  messages:
    - author: etl
      text: |-
        County hospital is ready to send lab results. Their integration team offers three ways:
        1. HL7v2 over the existing VPN
        2. FHIR subscriptions (they've never run these in prod)
        3. Nightly SFTP drop
        They want an answer by Thursday.
    - author: pm
      text: |-
        how fresh do clinicians need them?
    - author: etl
      text: |-
        potassium within minutes, the rest can lag
  options: ["HL7v2", "FHIR", "SFTP"]

- name: b-depot-scanners
  messages:
    - author: ops
      text: |-
        Lease on the depot scanners ends in March. Zebra or Honeywell for the next batch?
    - author: finance
      text: |-
        quotes are within 4% of each other so don't pick on price
    - author: support
      text: |-
        whichever survives a drop off the loading dock
  options: ["Zebra", "Honeywell"]

- name: b-morning-update-billing
  messages:
    - author: backend
      text: |-
        Today:
        • finish the proration fix
        • review the invoice PDF PR
        • pair with qa on the flaky refund test
        No blockers.
    - author: qa
      text: |-
        free after 2 for the pairing
  options: []

- name: b-late-homework
  messages:
    - author: pm
      text: |-
        Teachers keep asking what happens to homework submitted after the deadline. Right now: nothing, it just says submitted.
    - author: designer
      text: |-
        I can see us going a few ways
        a) lock the form at the deadline
        b) accept it with a late badge
        c) deduct points automatically per day
    - author: support
      text: |-
        c will generate so many parent emails
  options: ["lock", "badge", "deduct"]

- name: b-queue-from-replies
  messages:
    - author: backend
      text: |-
        Running PDF generation in the request is killing p99. What should we put it on?
    - author: ops
      text: |-
        SQS. nothing to operate
    - author: etl
      text: |-
        Or Celery, we already have workers for the imports
    - author: cto
      text: |-
        I'll read up tonight, keep the arguments coming
  options: ["SQS", "Celery"]

- name: b-survey-missing-income
  messages:
    - author: research
      text: |-
        18% of wave 3 left income blank, and it isn't random (skews older).

        **Option 1:** Multiple imputation with age and region as predictors
        **Option 2:** Complete-case analysis, noted as a limitation
        **Option 3:** Inverse probability weighting

        Need this settled before I amend the prereg.
    - author: stats
      text: |-
        How many auxiliary variables have we got?
    - author: research
      text: |-
        eleven usable ones
  options: ["imputation", "Complete-case", "weighting"]

- name: b-staging-or-prod-error
  messages:
    - author: support
      text: |-
        getting a 502 on the roster upload
    - author: backend
      text: |-
        Is that on staging or prod?
    - author: support
      text: |-
        staging
    - author: backend
      text: |-
        ah, mid-deploy. give it two minutes
  options: []

- name: b-offsite-city
  messages:
    - author: people
      text: |-
        Spring offsite poll, react below :point_down:
        :one: Lisbon
        :two: Kraków
        :three: Valencia
        :four: Edinburgh
    - author: frontend
      text: |-
        do we know the dates yet
    - author: people
      text: |-
        second week of May
  options: ["Lisbon", "Kraków", "Valencia", "Edinburgh"]

- name: b-agent-order-id-overflow
  messages:
    - author: agent
      text: |-
        I stopped before running the migration. `orders.id` is at 91% of the int4 range:
        ```
        last_value | 1954210331
        max        | 2147483647
        ```
        There are two viable paths:

        ### A. Alter in place
        One statement, but it holds an exclusive lock for roughly 40 minutes.

        ### B. Shadow column with backfill
        No downtime, about three days of work.

        Which would you like me to take?
    - author: backend
      text: |-
        How long until we hit the ceiling?
    - author: agent
      text: |-
        About 47 days at the current insert rate.
  options: ["in place", "Shadow column"]

- name: b-reminder-channel
  messages:
    - author: clinical
      text: |-
        No-show rate at the eye clinic is 14% again.
    - author: pm
      text: |-
        We have budget to pilot one kind of reminder. Should we go with SMS, robocalls or postcards?
    - author: clinical
      text: |-
        median patient is 74, keep that in mind
  options: ["SMS", "robocalls", "postcards"]

- name: b-label-outage-timeline
  messages:
    - author: ops
      text: |-
        Timeline for yesterday's label outage (UTC)
        - 06:02 carrier cert expires
        - 06:09 first alert
        - 06:31 on-call finds the TLS error
        - 07:15 carrier renews
        - 07:20 backlog drained
    - author: cto
      text: |-
        Thanks. How many parcels missed the truck?
    - author: ops
      text: |-
        212
  options: []

- name: b-empty-dashboard
  messages:
    - author: designer
      text: |-
        New accounts land on a blank dashboard. Two directions in Figma: sample data vs setup wizard. I keep flip-flopping, opinions please
    - author: frontend
      text: |-
        both are about a week for me
    - author: pm
      text: |-
        looking after lunch
  options: ["sample data", "wizard"]

- name: b-flaky-checkout-suite
  messages:
    - author: qa
      text: |-
        checkout.spec failed 9 of the last 30 runs on main
        ```
        TimeoutError: locator('#pay') not visible after 30000ms
        ```
    - author: qa
      text: |-
        What do we want to do about it?
        - quarantine it until after launch
        - add two retries
        - rewrite it against a stubbed gateway
    - author: frontend
      text: |-
        ugh, it's that iframe again
  options: ["quarantine", "retries", "rewrite"]

- name: b-library-licence
  messages:
    - author: research
      text: |-
        The journal needs the segmentation code public before proofs. Which licence do we put on it: MIT, Apache-2.0, or GPLv3?
    - author: legal
      text: |-
        The university allows all of those. Any patents pending?
    - author: research
      text: |-
        none that I know of
  options: ["MIT", "Apache", "GPLv3"]

- name: b-vpn-setup-steps
  messages:
    - author: research
      text: |-
        how do I get onto the cluster from home?
    - author: ops
      text: |-
        1. Install the WireGuard client
        2. Import the profile from the IT portal
        3. Connect, then ssh to the login node
        4. Run `module avail` to check it works
    - author: research
      text: |-
        in, thanks!
  options: []

- name: b-failed-delivery
  messages:
    - author: dispatch
      text: |-
        Second attempts cost us 6.40 a parcel in the city zone. When nobody's home we could either leave it at a locker or hand it to a neighbour. I need one default for the driver app.
    - author: legal
      text: |-
        Both are allowed under the current terms.
    - author: pm
      text: |-
        let me pull the complaint numbers first
  options: ["locker", "neighbour"]

- name: b-pagination-review
  messages:
    - author: reviewer
      text: |-
        > `GET /patients?page=4000`

        This gets slow and skips rows under concurrent inserts. Before the API goes public: do we keep offset pagination or switch to cursors?
    - author: backend
      text: |-
        The admin table has a jump-to-page control, that's the only thing giving me pause.
  options: ["offset", "cursors"]

- name: b-oncall-shape
  messages:
    - author: ops
      text: |-
        Retro follow-up. People are burnt out on the pager. Candidates:
        (A) weekly shifts, as now
        (B) weekday/weekend split
        (C) follow-the-sun with the Manila team
        (D) outsource first line
    - author: backend
      text: |-
        anything but A
    - author: cto
      text: |-
        I need a price for D before I can say
  options: ["weekly", "split", "follow-the-sun", "outsource"]

- name: b-parser-benchmark
  messages:
    - author: etl
      text: |-
        Numbers from last month's migration, for the blog post. pandas vs Polars on the 12 GB claims file:
        - pandas: 341 s, 29 GB peak
        - Polars: 38 s, 7 GB peak
    - author: cto
      text: |-
        lovely. same machine?
    - author: etl
      text: |-
        same box, cold cache both times
  options: []

- name: b-tutor-name
  messages:
    - author: marketing
      text: |-
        Trademark search came back. Names still standing for the maths tutor: Abacus, Sumly, Numbat, Tally Owl, Quotient. Pick your favourite by Friday
    - author: designer
      text: |-
        I could draw a very good numbat
    - author: pm
      text: |-
        testing them with a year 5 class tomorrow
  options: ["Abacus", "Sumly", "Numbat", "Tally Owl", "Quotient"]

- name: b-cold-chain-gap
  messages:
    - author: ops
      text: |-
        Logger on pallet 7731 has a 3 hour gap between Leipzig and Lyon. It's insulin.
    - author: quality
      text: |-
        Readings on either side are 4.1 and 5.0 C. As I see it we can destroy the pallet, or we can hold it for stability testing, which takes ten days.
    - author: finance
      text: |-
        that's 84k of stock
    - author: quality
      text: |-
        I know. Needs the responsible person's call today.
  options: ["destroy", "stability testing"]

- name: b-release-notes-gradebook
  messages:
    - author: release
      text: |-
        **Gradebook 4.12 is out** :tada:
        * Export to CSV or XLSX
        * Weighted categories
        * Faster class switching
        * Fixed rounding at 89.5
    - author: support
      text: |-
        the rounding one closes about 30 tickets, bless you
  options: []

- name: b-maps-bill
  messages:
    - author: finance
      text: |-
        Maps bill was 19k last month. That can't continue, ideas?
    - author: mobile
      text: |-
        We could move to Mapbox, the SDK is close enough
    - author: backend
      text: |-
        alternatively self-host OSRM, most of the spend is routing calls anyway
    - author: pm
      text: |-
        third thought: negotiate a volume discount and change no code
    - author: cto
      text: |-
        Put rough numbers on each, we'll choose Monday.
  options: ["Mapbox", "OSRM", "discount"]

- name: b-friday-ship
  messages:
    - author: pm
      text: |-
        Build is green but it's 4pm. Ship tonight or wait until Monday?
    - author: ops
      text: |-
        I'm on call this weekend so I'm biased
    - author: qa
      text: |-
        regression pass is finished fwiw
  options: ["tonight", "Monday"]

- name: b-agent-duplicate-students
  messages:
    - author: agent
      text: |-
        Import summary:
        - 8,412 rows read
        - 8,275 loaded
        - 137 share a student number with an existing record

        How should I handle the 137?
        1. **Skip** them and write a report
        2. **Overwrite** the existing records
        3. **Merge** field by field, newest value wins

        I'd suggest 1, since it's the only reversible one.
    - author: etl
      text: |-
        hold on, asking the registrar
  options: ["Skip", "Overwrite", "Merge"]

- name: b-coffee-banter
  messages:
    - author: frontend
      text: |-
        the third floor coffee machine is making the noise again
    - author: ops
      text: |-
        the grinding one or the screaming one?
    - author: frontend
      text: |-
        a new one. sort of a sigh
    - author: designer
      text: |-
        relatable
  options: []

- name: b-scan-storage
  messages:
    - author: ops
      text: |-
        The imaging archive fills up in August.

        | Option | Yearly cost | Retrieval |
        |---|---|---|
        | Glacier | 11k | hours |
        | Expand the NAS | 38k | instant |
        | LTO tape | 7k | next day |

        Which one do I put in the budget?
    - author: clinical
      text: |-
        Radiologists pull old priors maybe twice a week.
  options: ["Glacier", "NAS", "tape"]

- name: b-driver-app-stack
  messages:
    - author: mobile
      text: |-
        Driver app rewrite: Flutter vs React Native vs Kotlin Multiplatform. I've spiked all three and none is a disaster. Would like to lock it in this sprint.
    - author: cto
      text: |-
        how's background location in each?
    - author: mobile
      text: |-
        needs platform code whichever way we go
  options: ["Flutter", "React Native", "Multiplatform"]

- name: b-why-mysql
  messages:
    - author: intern
      text: |-
        curious, why is billing on MySQL when everything else is Postgres?
    - author: cto
      text: |-
        Back in 2018 it was MySQL or Oracle, because the vendor module supported only those. We picked MySQL and it's been fine ever since.
    - author: intern
      text: |-
        makes sense, ty
  options: []

- name: b-trial-randomisation
  messages:
    - author: stats
      text: |-
        Protocol section 6 is still blank. Do we randomise by patient or by ward?
    - author: clinical
      text: |-
        Nurses will carry the checklist habit from bed to bed, so contamination is a real worry.
    - author: stats
      text: |-
        True, though clustering nearly doubles the sample we need.
  options: ["patient", "ward"]

- name: b-pricing-schools
  messages:
    - author: sales
      text: |-
        Districts hate the current quote. For next school year I'd like us to commit to one of these:
        • Per pupil, $4
        • Per teacher, $90
        • Flat site licence, $2,500
    - author: finance
      text: |-
        modelling them against the current book now
    - author: pm
      text: |-
        :eyes:
  options: ["pupil", "teacher", "site licence"]

- name: b-two-prs-review
  messages:
    - author: frontend
      text: |-
        Could I get eyes on these today?
        1. #4410 date picker keyboard nav
        2. #4415 remove the old icon font
        3. #4418 bump vite
    - author: backend
      text: |-
        on it
    - author: qa
      text: |-
        4410 checked with NVDA, reads fine
  options: []

- name: b-abandoned-xml-lib
  messages:
    - author: security
      text: |-
        New CVE in the customs XML parser. Upstream's last commit was four years ago.
    - author: backend
      text: |-
        So our choices are to fork it and patch, replace it with lxml, or sandbox the process and live with it.
    - author: security
      text: |-
        Any of those satisfies the audit, as long as it's done in 30 days.
  options: ["fork", "lxml", "sandbox"]

- name: b-allergy-alert-ui
  messages:
    - author: designer
      text: |-
        Allergy warning on the prescribing screen, need a steer:
        🅰️ Blocking modal, reason required
        🅱️ Inline banner beside the drug
    - author: clinical
      text: |-
        Doctors click through 90% of popups already. But missing a penicillin allergy is a serious incident.
    - author: pm
      text: |-
        taking it to the safety group on Wed
  options: ["modal", "banner"]

- name: b-go-live-checklist
  messages:
    - author: pm
      text: |-
        Go-live checklist, Northside clinic
        - [x] accounts created
        - [x] printers mapped
        - [ ] front desk training
        - [ ] downtime forms printed
    - author: support
      text: |-
        training is booked for 8am tomorrow
  options: []

- name: b-gpu-allocation
  messages:
    - author: research
      text: |-
        we've got 4000 GPU hours left on the grant and they expire on the 30th
    - author: ml
      text: |-
        I'd spend them on the ablations, reviewer 2 will ask
    - author: postdoc
      text: |-
        counterproposal: train the 7B model, it's the better headline
    - author: research
      text: |-
        can't afford both. sleep on it, talk at group meeting
  options: ["ablations", "7B"]

- name: b-timestamp-storage
  messages:
    - author: backend
      text: |-
        RFC: how we store appointment times

        Option A - UTC instant only
        Option B - wall-clock time plus IANA zone

        Recurring visits drift by an hour across DST with A. B makes range queries uglier. Comments open until the 12th.
    - author: etl
      text: |-
        The warehouse can cope with either.
  options: ["UTC", "wall-clock"]

- name: b-docs-home
  messages:
    - author: writer
      text: |-
        Our runbooks live in four places and I want them in one. Notion, Confluence, or Markdown in the repo?
    - author: ops
      text: |-
        something that's still up when SSO is down, please
    - author: support
      text: |-
        my team doesn't know git, just saying
  options: ["Notion", "Confluence", "Markdown"]

- name: b-leak-or-cache
  messages:
    - author: ops
      text: |-
        RSS on the router pods climbs 200MB an hour. Is that a leak or just the cache warming up?
    - author: backend
      text: |-
        Cache. It's capped at 2GB and flattens after about ten hours.
    - author: ops
      text: |-
        yep I see the plateau on last week's graph
  options: []

- name: b-carrier-rate-limit
  messages:
    - author: backend
      text: |-
        ```
        09:14:02 WARN track.poll 429 Too Many Requests
        09:14:02 WARN track.poll retry-after=600
        ```
        the carrier halved our quota overnight
    - author: pm
      text: |-
        what can we do
    - author: backend
      text: |-
        1) poll hourly, so tracking goes stale
        2) pay for their premium tier
        3) move to webhooks, about 2 weeks of work
    - author: pm
      text: |-
        what's premium cost?
  options: ["hourly", "premium", "webhooks"]

- name: b-exam-integrity
  messages:
    - author: faculty
      text: |-
        The board wants a plan for the summer resits. On the table are (i) webcam proctoring, (ii) an open-book paper, and (iii) short oral exams.
    - author: accessibility
      text: |-
        We had 40 complaints about the first one last year.
    - author: faculty
      text: |-
        Noted. There are 260 candidates, so staffing matters too.
  options: ["proctoring", "open-book", "oral"]

- name: b-planning-agenda
  messages:
    - author: pm
      text: |-
        Agenda for 2pm:
        1. Q3 numbers
        2. Hiring update
        3. Warehouse move demo
        4. AOB
    - author: cto
      text: |-
        will be 5 late
    - author: designer
      text: |-
        is it being recorded?
    - author: pm
      text: |-
        yes
  options: []

- name: b-repo-layout
  messages:
    - author: frontend
      text: |-
        third time this week a types change needed three PRs
    - author: backend
      text: |-
        Should we just go monorepo? Or publish the types as a versioned package?
    - author: ops
      text: |-
        CI changes either way, tell me once you know
  options: ["monorepo", "versioned package"]

- name: b-tenant-isolation
  messages:
    - author: cto
      text: |-
        Need to settle tenancy before the second hospital signs.
    - author: agent
      text: |-
        I compared three designs.

        1. **Row-level security**
           - Pros: cheapest, one migration
           - Cons: a policy bug leaks data
        2. **Schema per tenant**
           - Pros: simple exports
           - Cons: migrations fan out
        3. **Dedicated database**
           - Pros: strongest isolation
           - Cons: about $400 a month each

        Let me know your preference and I'll draft the ADR.
    - author: security
      text: |-
        reading their contract now
  options: ["Row-level", "Schema", "Dedicated"]

- name: b-team-lunch
  messages:
    - author: people
      text: |-
        ordering for the launch lunch in 20 min. thai, pizza or falafel?
    - author: qa
      text: |-
        pizza
    - author: etl
      text: |-
        we had pizza tuesday. falafel
  options: ["thai", "pizza", "falafel"]

- name: b-explain-retry-modes
  messages:
    - author: support
      text: |-
        what's the difference between a soft bounce and a hard bounce? customer is asking
    - author: backend
      text: |-
        - Soft: temporary, like a full mailbox. We retry for 72h.
        - Hard: the address doesn't exist. We stop sending.
    - author: support
      text: |-
        perfect, pasting that
  options: []

- name: b-picking-strategy
  messages:
    - author: warehouse
      text: |-
        Pickers are walking 17km a shift. For the new mezzanine we have to choose between zone picking and batch picking, since the racking order depends on it.
    - author: analyst
      text: |-
        I can simulate both on November's orders by Wednesday.
  options: ["zone", "batch"]

- name: b-consent-capture
  messages:
    - author: research
      text: |-
        Ethics came back, they'll accept any of these for the remote arm:

        * DocuSign
        * recorded verbal consent
        * paper form by post

        We have to name exactly one in the amendment.
    - author: coordinator
      text: |-
        About a third of our participants have no email.
  options: ["DocuSign", "verbal", "paper"]

- name: b-agent-finished-refactor
  messages:
    - author: backend
      text: |-
        please pull the tax logic out of the checkout handler
    - author: agent
      text: |-
        Done. Changes:
        1. Moved the calculation to `tax/compute.py`
        2. Replaced floats with `Decimal`
        3. Added 14 unit tests

        All 612 tests pass. The PR is #2281.
    - author: backend
      text: |-
        ta, reviewing
  options: []

- name: b-bad-deploy
  messages:
    - author: ops
      text: |-
        :rotating_light: booking errors at 6% since 10:42
    - author: backend
      text: |-
        It's my change, null insurer id. I can roll back (5 min, but we lose the new slots table) or hotfix (maybe 25 min). Incident lead, your call
    - author: support
      text: |-
        phones are starting to ring
  options: ["roll back", "hotfix"]

- name: b-search-engine-catalogue
  messages:
    - author: pm
      text: |-
        Course search can't handle typos. What should we build it on?
    - author: backend
      text: |-
        pg_trgm would get us most of the way with no new service
    - author: frontend
      text: |-
        I'd vote Algolia, the widgets are great
    - author: ops
      text: |-
        there's also Meilisearch, a single binary
    - author: pm
      text: |-
        ok three contenders. does any of them struggle with Welsh?
  options: ["pg_trgm", "Algolia", "Meilisearch"]

- name: b-log-retention
  messages:
    - author: ops
      text: |-
        How long should we keep debug logs: 7 days, 30 days or 90 days? Cost is more or less linear.
    - author: security
      text: |-
        Audit logs are stored separately, so I have no requirement here.
    - author: support
      text: |-
        customers often report things a couple weeks late
  options: ["7 days", "30 days", "90 days"]

- name: b-bug-repro
  messages:
    - author: qa
      text: |-
        **Steps to reproduce**
        1. Open a quiz as a student
        2. Answer question one
        3. Rotate the tablet

        **Expected:** answer kept
        **Actual:** answer cleared
    - author: mobile
      text: |-
        iPad or Android?
    - author: qa
      text: |-
        Android 14
    - author: mobile
      text: |-
        reproduced, the activity gets recreated
  options: []

- name: b-headcount
  messages:
    - author: cto
      text: |-
        We got one extra head for H2. One. I'm torn between a data engineer and an SRE.
    - author: etl
      text: |-
        you know what I'm going to say
    - author: ops
      text: |-
        and you know what I'm going to say
    - author: cto
      text: |-
        Half a page each, please.
  options: ["data engineer", "SRE"]

- name: b-address-validation
  messages:
    - author: pm
      text: |-
        > 3.1% of parcels last month had an undeliverable address

        from the ops review. Where do we want to catch these?
    - author: backend
      text: |-
        Option 1: autocomplete at checkout
        Option 2: overnight cleansing job
        Option 3: manual review at the depot
    - author: dispatch
      text: |-
        we don't have the staff for 3 in December
  options: ["autocomplete", "cleansing", "manual review"]

- name: b-welcome-new-analyst
  messages:
    - author: people
      text: |-
        Please welcome our new analyst, joining the outcomes team today! :wave:
    - author: analyst
      text: |-
        Hi all! Previously in public health, outside work I mostly climb and bake.
    - author: etl
      text: |-
        welcome! ping me or ops if any access is missing
  options: []

- name: b-conference-target
  messages:
    - author: postdoc
      text: |-
        Draft is nearly there. Do we rush it for MICCAI or take the extra months and send it to Radiology?
    - author: research
      text: |-
        Depends whether external validation lands in time.
    - author: postdoc
      text: |-
        site B says 'soon', as they have since January
  options: ["MICCAI", "Radiology"]

- name: b-icon-set
  messages:
    - author: designer
      text: |-
        icon shortlist, vote with the number
        1️⃣ Lucide
        2️⃣ Phosphor
        3️⃣ Material Symbols
    - author: frontend
      text: |-
        2️⃣ but not strongly
    - author: mobile
      text: |-
        3️⃣ saves me work
  options: ["Lucide", "Phosphor", "Material"]

- name: b-disk-alert
  messages:
    - author: monitor
      text: |-
        [FIRING] DiskUsage db-replica-2 at 91%
    - author: ops
      text: |-
        stale replication slot holding WAL. dropped it
    - author: monitor
      text: |-
        [RESOLVED] DiskUsage db-replica-2 at 54%
  options: []

- name: b-deleted-accounts
  messages:
    - author: legal
      text: |-
        We need a defined behaviour for forum posts when a learner closes their account.
    - author: backend
      text: |-
        One way is to anonymise the posts and leave the threads readable. The other is to purge them entirely, replies and all.
    - author: community
      text: |-
        some of our best answers are from people who left
    - author: legal
      text: |-
        Some of those also contain their full names, though.
  options: ["anonymise", "purge"]

- name: b-orchestrator
  messages:
    - author: etl
      text: |-
        We're at 60 cron jobs with dependencies expressed as `sleep 1800`. Time to pick an orchestrator.

        - Airflow: everyone knows it, heavy
        - Dagster: asset model suits dbt
        - Prefect: lightest to start
        - Argo Workflows: already on the cluster
    - author: ops
      text: |-
        sleep 1800 :skull:
    - author: analyst
      text: |-
        I only care that I can rerun one day easily
  options: ["Airflow", "Dagster", "Prefect", "Argo"]

- name: b-null-dose-api
  messages:
    - author: frontend
      text: |-
        what does the API do when the dose is unknown? I'm getting 0, which is scary
    - author: backend
      text: |-
        Yikes, that's a default leaking. Not specced yet. Would you rather I return null or omit the field?
    - author: frontend
      text: |-
        let me check what the generated client does with each
  options: ["null", "omit"]

- name: b-ab-test-readout
  messages:
    - author: analyst
      text: |-
        For the quarterly deck, the spring signup test:
        A (long form): 11.2%
        B (two steps): 14.9%
        B has been at 100% since April and the lift has held.
    - author: pm
      text: |-
        great, can you add the sample sizes to the slide
    - author: analyst
      text: |-
        added
  options: []

- name: b-port-strike
  messages:
    - author: logistics
      text: |-
        Strike at Antwerp confirmed from Monday. We have 14 containers on the water.
        A. Divert to Rotterdam, +380 per box
        B. Wait at anchor, unknown delay
        C. Discharge at Le Havre and truck it
        The line needs instructions by 16:00.
    - author: sales
      text: |-
        four of those are the promo stock
  options: ["Rotterdam", "anchor", "Le Havre"]

- name: b-pupil-login
  messages:
    - author: support
      text: |-
        six year olds cannot type passwords. half the lesson goes on logging in
    - author: designer
      text: |-
        What about QR badges they hold up to the camera?
    - author: frontend
      text: |-
        or picture sequences, tap three animals
    - author: security
      text: |-
        Another possibility is the teacher approving each device from their own screen.
    - author: pm
      text: |-
        We can build one before September. Which?
  options: ["QR", "picture", "teacher"]

- name: b-ooo-handover
  messages:
    - author: etl
      text: |-
        Out next week. Handover:
        - nightly loads: backend
        - finance extract: analyst
        - anything on fire: ops
        Back on the 19th.
    - author: analyst
      text: |-
        enjoy! mountains or beach?
    - author: etl
      text: |-
        my in-laws' loft conversion
  options: []

- name: b-node-upgrade
  messages:
    - author: agent
      text: |-
        The build fails because `sharp` dropped support for our runtime:
        ```
        error sharp@0.34.1: The engine "node" is incompatible
        ```
        I can pin sharp to the previous release, or upgrade Node across all three services. The first is quick; the second is overdue but touches the base images. How do you want to proceed?
    - author: frontend
      text: |-
        ops, any plans for those images already?
  options: ["pin", "upgrade Node"]

- name: b-standup-format
  messages:
    - author: pm
      text: |-
        With the new folks in Vancouver, 9:30 standup doesn't work any more. Move it to 17:00 or go async?
    - author: qa
      text: |-
        I do school pickup around then, twice a week
    - author: backend
      text: |-
        no strong feelings
  options: ["17:00", "async"]

- name: b-telehealth-video
  messages:
    - author: cto
      text: |-
        Video vendor for remote consults. These four will sign a BAA: Twilio / Daily / Vonage / Chime. Need a pick by end of month.
    - author: frontend
      text: |-
        I'll test on a throttled connection, our rural patients are the hard case
  options: ["Twilio", "Daily", "Vonage", "Chime"]

- name: b-weight-units
  messages:
    - author: analyst
      text: |-
        is `gross_weight` in the shipments table kg or lbs?
    - author: etl
      text: |-
        kg, always. converted on ingest
    - author: analyst
      text: |-
        then someone shipped a 900kg toaster
  options: []

- name: b-label-budget
  messages:
    - author: ml
      text: |-
        We need 20k chest films labelled. Context:
        - budget is 60k
        - deadline is June
        - current kappa is 0.61

        Ways to do it:
        - pay our residents per study
        - contract an annotation vendor
        - mine labels from the reports with NLP

        Thoughts?
    - author: clinical
      text: |-
        June is exam season, keep that in mind.
  options: ["residents", "vendor", "NLP"]

- name: b-offline-conflicts
  messages:
    - author: mobile
      text: |-
        Two home-care nurses edit the same care plan offline, then both sync. What should happen? Last write wins is trivial. Prompting the user to resolve it is safer but annoying. CRDTs are the fancy answer and probably a quarter's work.
    - author: clinical
      text: |-
        How often does it happen?
    - author: mobile
      text: |-
        about 15 times a week
  options: ["Last write", "Prompting", "CRDTs"]

- name: b-retro-notes
  messages:
    - author: pm
      text: |-
        Retro notes
        *Went well*
        • zero rollbacks
        • new starter shipped on day 3
        *Not so well*
        • review wait times
        • staging data stale
    - author: qa
      text: |-
        staging refresh is running as we speak
  options: []

- name: b-button-copy
  messages:
    - author: writer
      text: |-
        Final button on the referral form: "Send referral" or "Submit for triage"?
    - author: clinical
      text: |-
        The second is more accurate, GPs assume the first means it's accepted.
    - author: designer
      text: |-
        second one wraps on small screens though
  options: ["Send referral", "triage"]

- name: b-fleet-renewal
  messages:
    - author: fleet
      text: |-
        Twelve vans are due for replacement.

        Option A: electric, needs chargers at the depot
        Option B: diesel, pays the clean-air charge
        Option C: extend the current leases a year
    - author: finance
      text: |-
        Is the charger grant still open?
    - author: fleet
      text: |-
        until October
  options: ["electric", "diesel", "extend"]

- name: b-feature-flags
  messages:
    - author: backend
      text: |-
        env vars as feature flags has run its course. buy LaunchDarkly or run Unleash ourselves?
    - author: finance
      text: |-
        how many seats
    - author: backend
      text: |-
        22ish
    - author: ops
      text: |-
        btw staging is down for 10 min, unrelated
  options: ["LaunchDarkly", "Unleash"]

- name: b-postmortem-causes
  messages:
    - author: ops
      text: |-
        Postmortem is published. Three things combined:
        a) the retry had no jitter
        b) the pool was sized for the old instance
        c) the alert went to an archived channel
        All three are fixed.
    - author: cto
      text: |-
        Clear write-up, thank you.
  options: []

- name: b-reference-genome
  messages:
    - author: bioinf
      text: |-
        Before I align 900 samples: GRCh38 or T2T-CHM13? Redoing it later costs about 3 weeks of cluster time.
    - author: research
      text: |-
        What did the consortium use?
    - author: bioinf
      text: |-
        They're split, which is why I'm asking.
  options: ["GRCh38", "T2T"]

- name: b-v1-sunset
  messages:
    - author: maintainer
      text: |-
        ## Problem
        31 shippers still call the v1 rates endpoint.

        ## Proposals
        1. Hard cutoff on 1 March
        2. Escalating brownouts over two months
        3. Keep a translation shim indefinitely
        4. Charge a legacy fee

        Please comment with your preference.
    - author: sales
      text: |-
        Two of the 31 are in our top ten.
    - author: backend
      text: |-
        3 is about 400 lines, FWIW.
  options: ["cutoff", "brownouts", "shim", "fee"]

- name: b-paper-accepted
  messages:
    - author: postdoc
      text: |-
        THE SEPSIS PAPER GOT IN
    - author: research
      text: |-
        !!! congratulations, two years of work
    - author: ml
      text: |-
        oral or poster?
    - author: postdoc
      text: |-
        oral :sob:
  options: []

- name: b-waitlist-order
  messages:
    - author: registrar
      text: |-
        Intro to Data Science has 120 seats and 410 requests.
    - author: faculty
      text: |-
        I'd like a lottery. Fairest thing.
    - author: advisor
      text: |-
        I'd rather do seniority, final-years have no other chance to take it.
    - author: registrar
      text: |-
        The system can do either, but I have to configure it by Friday.
  options: ["lottery", "seniority"]

- name: b-live-eta-transport
  messages:
    - author: frontend
      text: |-
        for the live ETA map, wdyt: websockets, SSE, or plain polling every 10s
    - author: ops
      text: |-
        the LB kills idle connections at 60s, in case that matters
    - author: backend
      text: |-
        updates only flow one way
  options: ["websockets", "SSE", "polling"]

- name: b-backfill-scope
  messages:
    - author: etl
      text: |-
        Found it, currency was applied twice:
        ```sql
        select amount * fx.rate * fx.rate as amount_eur
        ```
        Fixed going forward.
    - author: analyst
      text: |-
        and the old rows?
    - author: etl
      text: |-
        That's the open question. Either we recompute the full history (changes numbers the board has seen) or only the current quarter.
    - author: finance
      text: |-
        I need to talk to the auditors.
  options: ["full history", "current quarter"]

- name: b-customer-questions
  messages:
    - author: sales
      text: |-
        Prospect has three questions:
        1. Do we support SAML?
        2. Is data stored in the EU or the US?
        3. Is there an audit log?
    - author: security
      text: |-
        1. yes
        2. EU, Frankfurt
        3. yes, exportable
  options: []

- name: b-proof-of-delivery
  messages:
    - author: pm
      text: |-
        Disputes on high-value parcels are up. What counts as proof of delivery from now on?
        :one: doorstep photo
        :two: signature on the handheld
        :three: one-time PIN
    - author: dispatch
      text: |-
        every extra 10 seconds per stop is half an hour on a route
    - author: support
      text: |-
        :three: would end most of my arguments
  options: ["photo", "signature", "PIN"]

- name: b-merge-policy
  messages:
    - author: maintainer
      text: |-
        History on main is a mess, I'm going to allow just one merge button. Squash or rebase?
    - author: backend
      text: |-
        I craft my commits lovingly
    - author: frontend
      text: |-
        mine are called wip, wip2 and aaaa
  options: ["Squash", "rebase"]

- name: b-migration-plan-fixed
  messages:
    - author: dba
      text: |-
        Saturday's runbook, as signed off:
        Step 1: freeze writes at 22:00
        Step 2: promote the replica
        Step 3: repoint pgbouncer
        Step 4: smoke tests
        If step 4 fails we repoint to the old primary.
    - author: qa
      text: |-
        I'll be online from 21:45
  options: []

- name: b-translation-route
  messages:
    - author: pm
      text: |-
        Discharge instructions need to be in Spanish and Vietnamese by Q2.
    - author: content
      text: |-
        Couple of routes here. We could hire an agency, roughly 30k. We could use machine translation with a nurse checking each. Or we license a ready-made library and drop our own wording.
    - author: legal
      text: |-
        I'd want to see the liability terms before we choose.
  options: ["agency", "machine translation", "library"]

- name: b-chart-type
  messages:
    - author: analyst
      text: |-
        Showing bed occupancy for 24 wards to the execs. heatmap vs small multiples, which should I go with?
    - author: designer
      text: |-
        projected or printed?
    - author: analyst
      text: |-
        projected, on the bad projector
  options: ["heatmap", "small multiples"]

- name: b-ci-runners
  messages:
    - author: ops
      text: |-
        CI queue hit 25 min today
    - author: backend
      text: |-
        painful
    - author: ops
      text: |-
        options as I see them: 1) bigger hosted runners 2) our own spot fleet 3) only run affected tests
    - author: qa
      text: |-
        3 makes me nervous, the dependency graph lies
    - author: cto
      text: |-
        costs for 1 and 2?
  options: ["hosted", "spot", "affected"]

- name: b-whether-or-not
  messages:
    - author: support
      text: |-
        Does the reminder go out whether or not the patient confirmed?
    - author: backend
      text: |-
        Yes, 24h before. They get a text or an email, depending on their profile setting.
    - author: support
      text: |-
        cool, that matches what they saw
  options: []

- name: b-next-quarter-bet
  messages:
    - author: pm
      text: |-
        There's room for one big item next quarter. Candidates from the teacher survey:
        - Offline mode
        - Parent portal
        - Plagiarism detection
        - Rubric builder
        - Attendance tracking
        - Seating charts
        Make your case in thread.
    - author: sales
      text: |-
        lost two deals over the portal
    - author: support
      text: |-
        rural schools ask for offline every week
  options: ["Offline", "Parent", "Plagiarism", "Rubric", "Attendance", "Seating"]

- name: b-interview-findings
  messages:
    - author: ux
      text: |-
        Themes from 8 dispatcher interviews:
        1. They all keep a paper backup
        2. Nobody trusts the ETA after 3pm
        3. Keyboard shortcuts matter more than looks
        Clips are in the research folder.
    - author: pm
      text: |-
        number 2 is fascinating
    - author: ml
      text: |-
        and fair, sadly
  options: []

- name: b-freezer-failure
  messages:
    - author: lab
      text: |-
        The -80 in room 214 is at -61 and rising. Engineer can't come until tomorrow.
    - author: research
      text: |-
        Can we move everything to the biobank? They said they have two shelves.
    - author: lab
      text: |-
        We could, it's 20 min each way. Or pack it with dry ice and keep the door shut. Tell me which and I'll start.
  options: ["biobank", "dry ice"]

- name: b-error-style
  messages:
    - author: reviewer
      text: |-
        The SDK mixes both styles and we should pick one before 1.0.

        **A: throw exceptions**
        ```ts
        const s = await client.ship(order)
        ```
        **B: return a Result**
        ```ts
        const { data, error } = await client.ship(order)
        ```
    - author: contributor
      text: |-
        Happy to do the PR whichever way it goes.
  options: ["exceptions", "Result"]

- name: b-pilot-site
  messages:
    - author: pm
      text: |-
        Which department gets the e-charting pilot first? Oncology, maternity and orthopaedics have all volunteered.
    - author: clinical
      text: |-
        Maternity has the keenest lead but the most unusual forms.
    - author: support
      text: |-
        ortho is in the same building as us
  options: ["Oncology", "maternity", "orthopaedics"]

- name: b-dependabot-bump
  messages:
    - author: bot
      text: |-
        Bumps `requests` from 2.31.0 to 2.32.3.

        You can trigger actions by commenting:
        - `rebase` will rebase this PR
        - `recreate` will recreate it
        - `close` will close it
    - author: backend
      text: |-
        LGTM, merged.
  options: []

- name: b-returns-label
  messages:
    - author: pm
      text: |-
        Returns: do we keep putting a prepaid label in every box, or switch to a QR code shown at drop-off?
    - author: warehouse
      text: |-
        printing those adds 4 seconds per pack
    - author: support
      text: |-
        older customers love them though
  options: ["prepaid label", "QR code"]

- name: b-agent-context-limit
  messages:
    - author: ml
      text: |-
        why are the long discharge notes failing?
    - author: agent
      text: |-
        6% of them exceed the model's input limit. Possible approaches:

        - **Truncate** to the last 8k tokens. Simple, but loses the admission history.
        - **Chunk** and combine the summaries. Roughly doubles latency.
        - **Route to a larger model** for those notes only. Adds about $300 a month.

        I haven't changed anything yet. Tell me which to implement.
  options: ["Truncate", "Chunk", "larger model"]

- name: b-wifi-trouble
  messages:
    - author: designer
      text: |-
        is the wifi down or is it just me
    - author: qa
      text: |-
        fine here
    - author: it
      text: |-
        AP by the kitchen rebooted, should be back
    - author: designer
      text: |-
        back :+1:
  options: []

- name: b-participant-payment
  messages:
    - author: coordinator
      text: |-
        Diary study dropout is 35%. We have 2k to fix it. Completion bonus, or a prize draw?
    - author: research
      text: |-
        Ethics has pre-approved both.
    - author: stats
      text: |-
        could also do small daily payments, the literature's decent on that
  options: ["bonus", "prize draw", "daily payments"]

- name: b-dr-region
  messages:
    - author: ops
      text: |-
        DR tier for the pharmacy system, need sign-off on one:

        [1] Backup and restore, RTO 8h
        [2] Warm standby, RTO 30m
        [3] Active-active, RTO near zero
    - author: clinical
      text: |-
        Wards can run on paper for about two hours.
    - author: finance
      text: |-
        send me the three prices
  options: ["Backup", "Warm standby", "Active-active"]

- name: b-adr-recap
  messages:
    - author: writer
      text: |-
        Tidying the ADR index. 014 from two years ago lists:
        1. REST
        2. GraphQL
        3. gRPC
        and says REST was accepted. Is that still accurate?
    - author: backend
      text: |-
        Yep, shipped that summer, nobody's revisiting it.
  options: []

- name: b-lecture-captions
  messages:
    - author: accessibility
      text: |-
        We have 1,900 hours of uncaptioned lectures and a September deadline.
    - author: ml
      text: |-
        Whisper on our own GPUs would get through it in a week
    - author: faculty
      text: |-
        It mangles chemistry terms. I'd prefer paying student workers to do it.
    - author: procurement
      text: |-
        We do also have a quote from Rev if you want a third route.
  options: ["Whisper", "student workers", "Rev"]

- name: b-primary-keys
  messages:
    - author: backend
      text: |-
        new consignments table. uuidv7 or bigserial for the pk? last chance before I write the migration
    - author: dba
      text: |-
        will handhelds create rows offline?
    - author: backend
      text: |-
        not today. maybe next year
  options: ["uuidv7", "bigserial"]

- name: b-weekly-metrics
  messages:
    - author: analyst
      text: |-
        Week 41 vs week 40
        • On-time: 94.1% vs 92.8%
        • Damaged: 0.3% vs 0.3%
        • Cost per stop: 3.12 vs 3.20
    - author: ops
      text: |-
        the roadworks on the ring road ended, that's most of it
  options: []

- name: b-scope-or-slip
  messages:
    - author: backend
      text: |-
        Honest update: insurance eligibility won't be done by the 15th.
    - author: pm
      text: |-
        OK. Then we either slip the launch two weeks or cut eligibility from v1. I don't want to ask anyone for weekends.
    - author: sales
      text: |-
        let me sound out the customer before we choose
  options: ["slip", "cut eligibility"]

- name: b-mobile-nav
  messages:
    - author: designer
      text: |-
        Three nav prototypes are up for the student app
        A — bottom tabs
        B — hamburger drawer
        C — search-first home
        Need to hand one to dev on Tuesday
    - author: mobile
      text: |-
        we have seven top level sections, A only fits five
    - author: pm
      text: |-
        playing with them now
  options: ["tabs", "hamburger", "search"]

- name: b-hypotheses-slow-query
  messages:
    - author: backend
      text: |-
        Timetable query went from 80ms to 4s overnight. Could be stale stats, index bloat, or lock waits. Looking.
    - author: dba
      text: |-
        ```
        Seq Scan on sessions (rows=12) (actual rows=2210443)
        ```
        stats. ran ANALYZE
    - author: backend
      text: |-
        75ms. thanks
  options: []

- name: b-dataset-hosting
  messages:
    - author: librarian
      text: |-
        Where would you like to deposit the soil dataset? The funder accepts Zenodo, Dryad or Figshare.
    - author: research
      text: |-
        It's 70 GB, does that rule any out?
    - author: librarian
      text: |-
        No, though some would need a quota request or a fee.
  options: ["Zenodo", "Dryad", "Figshare"]

- name: b-test-data-source
  messages:
    - author: qa
      text: |-
        Staging has 12 patients and they're all called Test. I need realistic volume.
    - author: etl
      text: |-
        Proposal 1: generate synthetic records with Synthea.
        Proposal 2: take a masked copy of production each month.
    - author: security
      text: |-
        The second needs a DPIA, not a blocker but allow 3 weeks.
  options: ["synthetic", "masked"]

- name: b-peak-staffing
  messages:
    - author: warehouse
      text: |-
        Forecast for peak is 40% above what we can pack.

        1. Add a night shift
        2. Send overflow to a 3PL
    - author: finance
      text: |-
        3. Cap next-day orders at checkout. Not popular but free
    - author: sales
      text: |-
        please not 3
    - author: warehouse
      text: |-
        need to know by the 1st either way
  options: ["night shift", "3PL", "Cap"]

- name: b-maintenance-notice
  messages:
    - author: it
      text: |-
        Heads up: the LMS is down Sunday 02:00-04:00. Affected:
        - quizzes
        - file uploads
        - grade sync
        No action needed.
    - author: faculty
      text: |-
        Thanks, I'll tell my class.
  options: []

- name: b-css-approach
  messages:
    - author: frontend
      text: |-
        styled-components doesn't play well with server components so we have to move. Tailwind vs. CSS Modules, fight
    - author: designer
      text: |-
        as long as the tokens stay the source of truth
    - author: intern
      text: |-
        has anyone considered vanilla-extract? typed tokens out of the box
    - author: frontend
      text: |-
        fine, it's on the list
  options: ["Tailwind", "CSS Modules", "vanilla-extract"]

- name: b-abnormal-results-release
  messages:
    - author: clinical
      text: |-
        A patient read her biopsy result in the portal at 11pm before anyone had phoned her.
    - author: pm
      text: |-
        That's awful. The question for governance is whether we embargo pathology for 72 hours or require clinician sign-off before it shows.
    - author: legal
      text: |-
        I'll check each against the access rules.
  options: ["embargo", "sign-off"]

- name: b-lost-charger
  messages:
    - author: qa
      text: |-
        anyone seen a grey 65W charger? left it in either the big meeting room or the kitchen
    - author: people
      text: |-
        reception has it
    - author: qa
      text: |-
        legend
  options: []

- name: b-wiki-bot-spam
  messages:
    - author: maintainer
      text: |-
        We got 300 spam issues overnight. Vote with reactions:

        👍 limit to prior contributors for a month
        🎉 require an issue form
        🚀 add a moderation bot
    - author: contributor
      text: |-
        The first would have locked me out when I started.
  options: ["prior contributors", "issue form", "moderation bot"]

- name: b-warehouse-platform
  messages:
    - author: cto
      text: |-
        Redshift renewal is in 60 days. Do we renew, or move to BigQuery?
    - author: etl
      text: |-
        About 340 models to port, mostly mechanical.
    - author: analyst
      text: |-
        the monday morning queueing is really bad, for the record
  options: ["renew", "BigQuery"]

- name: b-agent-progress
  messages:
    - author: agent
      text: |-
        Progress on the accessibility pass:
        ✅ Form labels
        ✅ Focus order
        🔄 Colour contrast (9 of 14 screens)
        ⏳ Screen reader announcements
        I expect to finish within the hour.
    - author: designer
      text: |-
        nice, tag me on the contrast PR
  options: []

- name: b-outlier-site
  messages:
    - author: stats
      text: |-
        Site 4's blood pressures all end in 0. Someone's rounding.
    - author: research
      text: |-
        sigh. what are the choices
    - author: stats
      text: |-
        a. exclude the site (n drops by 88)
        b. keep it and add a sensitivity analysis
        c. ask them to re-measure everyone
    - author: coordinator
      text: |-
        c is feasible, most are due back in May
  options: ["exclude", "sensitivity", "re-measure"]

- name: b-trial-length
  messages:
    - author: growth
      text: |-
        For the self-serve launch I can't decide between freemium and a 14-day trial. Anyone have scars?
    - author: support
      text: |-
        free users file the same number of tickets as paying ones
    - author: sales
      text: |-
        small couriers take a month to even set up
  options: ["freemium", "trial"]

- name: b-label-printing
  messages:
    - author: frontend
      text: |-
        Browser print dialog is too slow for the pack benches.
    - author: backend
      text: |-
        I see two ways out. First, send raw ZPL to the printers from the server. Second, install a desktop helper on every bench PC.
    - author: it
      text: |-
        Printers are on their own VLAN, and bench PCs are locked down, so I'm involved whichever you choose.
  options: ["ZPL", "desktop helper"]

- name: b-config-doc-modes
  messages:
    - author: intern
      text: |-
        what values does `SYNC_MODE` take?
    - author: backend
      text: |-
        Three options:
        - `full` reloads everything
        - `delta` only changed rows
        - `dry` logs and writes nothing
        The scheduler sets it for you, you never need to touch it.
    - author: intern
      text: |-
        got it, was just reading the code
  options: []

- name: b-sla-credit
  messages:
    - author: account
      text: |-
        Client wrote:
        > Three missed collections in a month is unacceptable. We expect a proposal by Friday.

        What do we offer? I'm thinking a 15% credit, or else a dedicated driver for the quarter.
    - author: finance
      text: |-
        Those cost about the same.
    - author: dispatch
      text: |-
        let me see if I even have someone spare
  options: ["credit", "dedicated driver"]

- name: b-code-review-nits
  messages:
    - author: reviewer
      text: |-
        Looks good overall. A few small things:
        1. typo in the docstring
        2. `tmp2` needs a real name
        3. add a test for the empty list
    - author: backend
      text: |-
        All three done in the latest push.
    - author: reviewer
      text: |-
        Approved.
  options: []

- name: b-k8s-or-not
  messages:
    - author: ops
      text: |-
        The old VMs go end of life in June. Where does the scheduling service go?

        *Option 1 – Fargate.* Least to manage.
        *Option 2 – EKS.* Matches the data team.
        *Option 3 – Lambda.* Cheapest, but the optimiser runs close to the time limit.

        I lean towards 1 but could be argued out of it.
    - author: backend
      text: |-
        optimiser took 13 min last Monday
  options: ["Fargate", "EKS", "Lambda"]

- name: b-book-chat
  messages:
    - author: backend
      text: |-
        finally finished Designing Data-Intensive Applications
    - author: etl
      text: |-
        paper or audiobook?
    - author: backend
      text: |-
        paper. only took three years
    - author: cto
      text: |-
        That's a team record.
  options: []

- name: b-fax-intake
  messages:
    - author: intake
      text: |-
        We still get 400 faxed referrals a week and we're six days behind.
    - author: ml
      text: |-
        I could put OCR in front and have staff only confirm the fields.
    - author: pm
      text: |-
        Or we stop taking faxes and push practices to the web form.
    - author: intake
      text: |-
        Honestly, two temps would also solve it.
    - author: cto
      text: |-
        All plausible. Let's choose at Thursday's ops meeting.
  options: ["OCR", "web form", "temps"]

- name: b-cache-invalidation
  messages:
    - author: backend
      text: |-
        Stock counts on the product page are stale for up to 10 min.
        ```python
        @cache(ttl=600)
        def stock(sku): ...
        ```
        Shorten the TTL, invalidate on write, or drop the cache altogether? DB is at 30% CPU.
    - author: dba
      text: |-
        30% today. It was 70 on Black Friday.
  options: ["TTL", "invalidate", "drop"]

- name: b-job-requirements
  messages:
    - author: people
      text: |-
        The QA ad is live. We're asking for:
        - 3+ years of testing
        - Playwright or Cypress
        - health care experience a plus
        Please share it around.
    - author: qa
      text: |-
        posted in my meetup group
  options: []

- name: b-interview-format
  messages:
    - author: cto
      text: |-
        Half our candidates drop out at the exercise stage. Reopening the format: take-home (shortened to 2h) / live pairing / code review exercise. Which one?
    - author: frontend
      text: |-
        I would have failed live anything
    - author: backend
      text: |-
        the review one is closest to the real job
  options: ["take-home", "pairing", "code review"]

- name: b-sensor-network
  messages:
    - author: field
      text: |-
        River gauges: 30 sites, no mains power, patchy signal.
    - author: hardware
      text: |-
        Backhaul choices
          1 - LoRaWAN, we'd have to put up two gateways
          2 - NB-IoT, covers 22 sites for sure
          3 - Iridium, works everywhere, pricey
    - author: research
      text: |-
        I need to put one in the equipment request on Monday.
  options: ["LoRaWAN", "NB-IoT", "Iridium"]

- name: b-did-it-run
  messages:
    - author: finance
      text: |-
        Did last night's settlement job fail or is it still running? Report is empty.
    - author: etl
      text: |-
        Still running, the bank file came 3 hours late. ETA 10:30.
    - author: finance
      text: |-
        ok thanks
  options: []

- name: b-leaderboard
  messages:
    - author: pm
      text: |-
        Teachers say the class leaderboard upsets the kids at the bottom.
    - author: designer
      text: |-
        Do we want to show only the top five, or replace it with personal streaks?
    - author: research
      text: |-
        There's decent evidence for team scores too, I'd add that as a candidate.
    - author: pm
      text: |-
        mock up all three and we'll pick
  options: ["top five", "streaks", "team scores"]

- name: b-breaking-rename
  messages:
    - author: contributor
      text: |-
        This PR renames `timeout` to `timeout_ms`.
    - author: maintainer
      text: |-
        Thanks! That's breaking, so we need to decide how it lands:

        - [ ] Hold for the next major
        - [ ] Merge now with a deprecated alias

        Other maintainers, weigh in please.
  options: ["next major", "alias"]

- name: b-customs-broker
  messages:
    - author: logistics
      text: |-
        UK volume has tripled, and clearance fees with it. Stay with the broker or bring declarations in-house? That's the thing I need from this group.
    - author: finance
      text: |-
        Break-even is around 900 entries a month.
    - author: logistics
      text: |-
        we did 850 in September
  options: ["broker", "in-house"]

- name: b-lab-protocol
  messages:
    - author: student
      text: |-
        what's the order for the extraction again?
    - author: lab
      text: |-
        a. lyse 10 min at 56C
        b. add ethanol
        c. spin through the column
        d. wash twice
        e. elute in 50 µl
    - author: student
      text: |-
        I forgot the second wash yesterday, that explains a lot
  options: []

- name: b-mfa-for-nurses
  messages:
    - author: security
      text: |-
        MFA on ward workstations is mandatory from January. Phones aren't allowed on the floor.
    - author: it
      text: |-
        That leaves YubiKeys, badge tap, or fingerprint readers. Preferences?
    - author: clinical
      text: |-
        we wear gloves most of the day, and things on lanyards get lost
  options: ["YubiKeys", "badge", "fingerprint"]

- name: b-agent-test-conflict
  messages:
    - author: agent
      text: |-
        Blocked on one point. The spec says totals round half-up, while `test_invoice_total` expects banker's rounding.

        What I checked:
        1. Git blame on the test (no explanation)
        2. The finance wiki (silent)

        Should I (a) change the test to expect half-up, or (b) amend the spec to say banker's?
    - author: backend
      text: |-
        good catch. finance would know
  options: ["half-up", "banker's"]

- name: b-already-chosen-vendor
  messages:
    - author: sales
      text: |-
        are we still choosing between Stripe and Adyen? saw an old doc
    - author: finance
      text: |-
        No, that closed last year. We signed with Adyen for three years.
    - author: sales
      text: |-
        ok I'll archive the doc
  options: []

- name: b-route-objective
  messages:
    - author: ml
      text: |-
        The solver needs a single primary objective and we've never actually agreed on it.
        • fewest kilometres
        • best on-time rate
        • even workload across drivers
        The others become soft constraints. Which is it?
    - author: dispatch
      text: |-
        drivers will say the third
    - author: finance
      text: |-
        and I will say the first
  options: ["kilometres", "on-time", "workload"]

- name: b-seminar-schedule
  messages:
    - author: research
      text: |-
        Friday's seminar:
        10:00 Causal forests in practice
        10:40 Bayesian vs frequentist stopping rules
        11:20 Coffee
        11:40 Lightning talks
    - author: student
      text: |-
        is there a stream?
    - author: research
      text: |-
        link's in the invite
  options: []

- name: b-old-android
  messages:
    - author: mobile
      text: |-
        3% of drivers are on Android 8 and the new scanning SDK won't run there.
    - author: pm
      text: |-
        so what now
    - author: mobile
      text: |-
        either we buy them new phones (~60 handsets) or I maintain a legacy build
    - author: finance
      text: |-
        how much of your time is the latter?
  options: ["new phones", "legacy build"]

- name: b-primary-endpoint
  messages:
    - author: clinical
      text: |-
        Steering committee wants our recommendation for the primary endpoint.
        I. 30-day readmission
        II. Length of stay
        III. All-cause mortality
    - author: stats
      text: |-
        We'd be underpowered for III unless two more sites join.
    - author: research
      text: |-
        One might. I hear back on Friday.
  options: ["readmission", "Length of stay", "mortality"]

- name: b-thanks-for-cover
  messages:
    - author: dispatch
      text: |-
        Huge thanks to everyone who stayed through the snow yesterday. 97% delivered.
    - author: cto
      text: |-
        Remarkable. Breakfast is on the company tomorrow.
    - author: warehouse
      text: |-
        :snowman: :muscle:
  options: []

- name: b-big-upload
  messages:
    - author: ops
      text: |-
        ```
        nginx: client intended to send too large body: 2147483648 bytes
        ```
        film students are submitting their finals
    - author: backend
      text: |-
        Quick fix would be raising the limit. Proper fix would be presigned uploads straight to S3. Deadline's in nine days so there's time for either, just. Which do you want?
    - author: pm
      text: |-
        what's the risk with the quick one?
  options: ["limit", "presigned"]

- name: b-okr-list
  messages:
    - author: cto
      text: |-
        Final Q4 goals, as approved by the board:
        :one: 99.9% uptime
        :two: SOC 2 report issued
        :three: onboarding under ten days
    - author: pm
      text: |-
        added to the wiki
    - author: security
      text: |-
        auditor starts on the 6th
  options: []

- name: b-edi-partner-dates
  messages:
    - author: etl
      text: |-
        A supplier has started sending ASNs with no ship date. About 50 a day. Do we reject the message, default to the received date, or park them for a human?
    - author: warehouse
      text: |-
        if they don't load, goods-in can't scan the pallets
    - author: procurement
      text: |-
        I've emailed them, don't hold your breath
  options: ["reject", "default", "park"]

- name: b-hackweek-theme
  messages:
    - author: people
      text: |-
        Hack week theme! Nominations below, we vote Friday
    - author: qa
      text: |-
        paper cuts: only tiny annoying bugs
    - author: designer
      text: |-
        accessibility
    - author: backend
      text: |-
        delete code. most lines removed wins
  options: ["paper cuts", "accessibility", "delete code"]

- name: b-ticket-escalation
  messages:
    - author: support
      text: |-
        Teacher can't see her class. Already tried:
        - clearing cache
        - another browser
        - re-sending the invite
    - author: backend
      text: |-
        Is she listed as a teacher or an aide in the roster feed?
    - author: support
      text: |-
        aide
    - author: backend
      text: |-
        That's why. The school needs to correct it on their side.
  options: []

- name: b-audit-log-store
  messages:
    - author: security
      text: |-
        Chart access logs must be tamper-evident.
    - author: agent
      text: |-
        Two designs meet that requirement.

        **Approach 1: Hash-chained table.** Stays queryable in Postgres; we have to write the verifier.

        **Approach 2: Object Lock bucket.** Enforced by the provider; queries are slower.

        Once you choose, I will:
        1. Write the ADR
        2. Open the implementation PR
        3. Update the runbook
    - author: cto
      text: |-
        How often does compliance query them?
  options: ["Hash-chained", "Object Lock"]

- name: b-phishing-warning
  messages:
    - author: security
      text: |-
        Phishing going round, subject is "Payroll update" or "Missed parcel". Don't click, don't reply, hit the report button.
    - author: designer
      text: |-
        got both. reported
  options: []

- name: b-slot-width
  messages:
    - author: pm
      text: |-
        Grocery delivery windows for the new region. We can promise

        A) one-hour slots, with 12% more vans
        B) half-day windows, free to the customer

        Marketing needs it for the leaflets.
    - author: dispatch
      text: |-
        B until we know the roads
    - author: growth
      text: |-
        A, the competitor already does it
  options: ["one-hour", "half-day"]

- name: b-stale-prs
  messages:
    - author: maintainer
      text: |-
        We have 214 open PRs, oldest from 2020. Not sure whether to auto-close anything idle for six months or to run a triage day and go through them by hand.
    - author: contributor
      text: |-
        Being closed by a bot feels pretty bad, speaking from experience.
    - author: maintainer
      text: |-
        Fair. So does four years of silence. Leaving this open for a week.
  options: ["auto-close", "triage day"]

- name: b-model-eval-table
  messages:
    - author: ml
      text: |-
        Nightly eval:

        | model | AUROC | ECE |
        |---|---|---|
        | prod | 0.871 | 0.021 |
        | last week's prod | 0.870 | 0.022 |
        | logistic baseline | 0.802 | 0.034 |

        No drift.
    - author: clinical
      text: |-
        Good. What's ECE again?
    - author: ml
      text: |-
        calibration error, lower is better
  options: []

- name: b-kiosk-checkin
  messages:
    - author: clinical
      text: |-
        Queue at reception reaches the door by 8:15.
    - author: pm
      text: |-
        We've funding for one fix this year :arrow_right: lobby kiosks, or mobile check-in. Thoughts?
    - author: it
      text: |-
        the lobby has no network points, and not much signal either
    - author: designer
      text: |-
        I'll go and watch on Monday morning before we choose
  options: ["kiosks", "mobile"]

- name: b-quick-call
  messages:
    - author: pm
      text: |-
        do you have the link to the carrier contract?
    - author: legal
      text: |-
        Shared drive, Contracts, then Logistics. The signed one ends in _final2.
    - author: pm
      text: |-
        of course it does
  options: []

- name: b-thesis-data-delay
  messages:
    - author: student
      text: |-
        Registry says my data access is delayed another five months. Funding ends in December.
    - author: research
      text: |-
        I'm sorry. Realistically you could switch to MIMIC, which you can have next week. You could apply for an extension. Or you could turn chapter 4 into a simulation study.
    - author: student
      text: |-
        can I think about it over the weekend
  options: ["MIMIC", "extension", "simulation"]

- name: b-order-lifecycle
  messages:
    - author: designer
      text: |-
        what states can a shipment be in? drawing the tracker
    - author: backend
      text: |-
        1. created
        2. collected
        3. in transit
        4. out for delivery
        5. delivered or returned
    - author: designer
      text: |-
        thanks, that's fewer than I feared
  options: []

- name: b-pharmacy-shortage
  messages:
    - author: pharmacy
      text: |-
        Amoxicillin suspension is out at both wholesalers until the 20th. What should the order set suggest in the meantime?
        - cefalexin liquid
        - opened capsules, with a parent leaflet
    - author: clinical
      text: |-
        Checking with microbiology.
    - author: backend
      text: |-
        it's a config change, I can have it live ten minutes after you tell me
  options: ["cefalexin", "capsules"]
