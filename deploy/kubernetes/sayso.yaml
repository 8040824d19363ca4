# Replace this with your chart.
remind_every: 1d
seats:
  - handle: cto
    kind: human
units:
  - name: Engineering
    lead: cto
    channel: engineering
    seats:
      - handle: backend
        scope: ["services/**"]
