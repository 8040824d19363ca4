"""The sample chart, wired to the fakes."""

from tests.live import CHART


def on_github(github, chart=CHART, poll_seconds=15):
    """backend has an identity of its own."""
    tokens = {
        name: github.add_user(name) for name in ("sayso-bot", "backend-bot", "example-cto", "example-ops")
    }
    for name in ("cto", "ops"):
        chart = with_account(chart, name, f"github: example-{name}")
    chart = with_bot(chart, "backend", f"github: {{token: {tokens['backend-bot']}}}")
    section = f"repo: {github.repo}, token: {tokens['sayso-bot']}, api_url: '{github.api_url}'"
    return chart + f"github: {{{section}, poll_seconds: {poll_seconds}}}\n"


def with_account(chart, handle, account):
    seat = f"handle: {handle}, kind: human"
    if f"{seat}, accounts: {{" not in chart:
        chart = chart.replace(seat, f"{seat}, accounts: {{}}")
    return chart.replace(f"{seat}, accounts: {{", f"{seat}, accounts: {{{account}, ")


def with_bot(chart, handle, bot):
    seat = f"handle: {handle}\n"
    if f"{seat}        bots:\n" not in chart:
        chart = chart.replace(seat, f"{seat}        bots:\n")
    return chart.replace(f"{seat}        bots:\n", f"{seat}        bots:\n          {bot}\n")


def filled_with(text):
    """An ask with every field at its limit."""

    def full(length):
        return (text * length)[:length]

    return {
        "body": full(32_000),
        "decision": {
            "question": full(300),
            "options": [{"id": f"o{n}", "label": full(79) + str(n), "detail": full(500)} for n in range(6)],
            "recommended": "o0",
            "rationale": full(1500),
            "evidence": [{"kind": "url", "ref": "https://example.com/?".ljust(2048, "&"), "label": full(80)}]
            * 8,
            "role": "approver",
        },
    }
