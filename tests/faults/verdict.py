"""Judges a run from the services' side, against what its callers were told."""

from collections import Counter

import httpx

from tests.faults.traffic import ask_in

LABELS = {"table": "A database table", "broker": "A message broker"}


def settled(world, traffic):
    """Every stored ask, once nothing is left to send."""

    def is_quiet(client):
        status = client.status()
        is_idle = "sayso_outbox_rows 0.0" in httpx.get(f"{client.url}/metrics").text
        return is_idle and not status["undelivered_promises"]

    traffic.call("cto", is_quiet)
    stored, page = [], {"next": ""}
    while page["next"] is not None:
        page = traffic.call(
            "cto", lambda client, cursor=page["next"]: client.list_asks(cursor=cursor, limit=200)
        )
        stored += page["asks"]
    return {ask["id"]: ask for ask in stored}


def faults(world, traffic, decisions):
    stored = settled(world, traffic)
    wanted, found = Counter(it.ask for it in decisions), []

    def once_each(what, asks, wanted=wanted):
        seen = Counter(asks)
        found.extend(f"{what} of {ask}: lost" for ask in wanted - seen)
        found.extend(f"{what} of {ask}: doubled" for ask in seen - wanted)

    once_each("record", list(stored))
    issues = world.github.issues
    comments = [
        each for n in issues for each in world.github.comments(n) if each["user"]["login"] != "example-cto"
    ]
    once_each("issue", (ask_in(each["body"]) for each in issues.values()))
    once_each("comment", (ask_in(each["body"]) for each in comments))
    found += [f"issue {n}: left open" for n, each in issues.items() if each["state"] != "closed"]
    unread = [
        traffic.call(seat, lambda client: client.call("GET", "/v1/inbox", {}))
        for seat in ("backend", "frontend")
    ]
    found += [f"{wake['id']}: not expected" for inbox in unread for wake in inbox["wakes"] if wake["ask_id"]]
    for person, chat in world.chats.items():
        own, posts = [it for it in decisions if it.person == person], chat.by_bots()
        cards, outcomes = chat.cards(posts), [each for each in posts if ":outcome:" in str(each)]
        once_each("card", (ask_in(chat.text(each)) for each in cards), Counter(it.ask for it in own))
        once_each("outcome", (ask_in(chat.text(each)) for each in outcomes), Counter(it.ask for it in own))
        found += [
            f"card of {ask_in(chat.text(each))}: stale"
            for each in cards
            if "Delivered" not in chat.text(each)
        ]
        by_id = {chat.id(each).replace(".", ""): chat.text(each) for each in outcomes}
        for it in own:
            ask = stored.get(it.ask)
            if ask is None or (ask["answer"] or {}).get("choice") != it.choice:
                found.append(f"answer of {it.ask}: lost")
            elif f'{it.ask}: {person} chose "{LABELS[it.choice]}"' not in by_id.get(_post_id(ask), ""):
                found.append(f"receipt of {it.ask}: false")
            if len(it.wakes) != 1:
                found.append(f"wake of {it.ask}: {len(it.wakes)} of them")
    log = (world.servers[0].path / "log").read_text()
    found += ["log: a traceback"] * ("Traceback" in log)
    found += ["log: a token"] * any(token in log for token in (*world.tokens.values(), "xoxb-", "xapp-"))
    return found


def _post_id(ask):
    last = ask["promise"]["url"].rpartition("/")[2]
    return last.removeprefix("p") if ask["promise"]["surface"] == "slack" else last
