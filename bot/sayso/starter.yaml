# Your chart: who is here, who owns what, and who answers to whom.
# `sayso check` validates it, and a running server takes up your edits.

remind_every: 1d                   # Three reminders at most. Silence never decides anything.

seats:
  - handle: cto
    kind: human                    # People answer cards, and triage what nobody owns.
    # accounts: {slack: U024BE7LH, mattermost: cto, github: example-cto}

units:
  - name: Engineering
    lead: cto
    channel: engineering           # Cards go here, and agents may promise it their outcomes.
    seats:
      - handle: backend            # A seat is an agent unless it says `kind: human`.
        summary: Services and the data layer
        scope: ["services/**"]     # Questions about these paths come to this seat.
        bots: {slack: shared, mattermost: shared}
      - handle: frontend
        summary: The web application
        scope: ["web/**"]
        bots: {slack: shared, mattermost: shared}

# Sayso needs no account anywhere: it has a web page and a tracker of its own.
# To add a service, uncomment its lines. One shared bot is enough for every seat, and
# `sayso setup slack` or `sayso setup mattermost` takes you through the rest.
#
# slack:
#   bot_token: ${SLACK_BOT_TOKEN}
#   app_token: ${SLACK_APP_TOKEN}
# mattermost:
#   url: https://chat.example.com
#   team: shop
#   bot_token: ${MATTERMOST_BOT_TOKEN}
# github:
#   repo: example/shop
#   token: ${GITHUB_TOKEN}
