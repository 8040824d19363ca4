from tests.live import CHART, ok, refusal


async def outcome(live, path):
    return ok(await live.backend.get("route", path=path))["outcome"]


async def test_a_changed_chart_is_taken_up_and_a_faulty_one_is_not(start):
    live = await start()
    await live.rewrite(CHART.replace('"web/**"', '"web/**", "infra/**"'))
    assert await outcome(live, "infra/a") == "routed"
    assert await live.cto.wakes() == []

    await live.rewrite(CHART.replace("lead: cto", "lead: ctoo"))
    await live.settle()
    assert await outcome(live, "infra/a") == "routed"
    [told] = await live.cto.wakes()
    assert "sayso.yaml:8: lead: Unknown seat 'ctoo'" in told["text"]
    assert "faulty" in ok(await live.http.get("/readyz"))["chart"]

    await live.rewrite(CHART)
    assert await outcome(live, "infra/a") == "no_owner"
    assert ok(await live.http.get("/readyz"))["chart"] == "current"


async def test_maintainers_old_and_new_are_told_when_trust_changes(start):
    live = await start()
    changed = CHART.replace("[cto, ops]", "[designer]")
    await live.rewrite(changed.replace("cto, kind: human", "cto, kind: human, accounts: {github: someone}"))
    for person in (live.cto, live.ops, live.designer):
        [told] = await person.wakes()
        assert "maintainers: cto, ops → designer" in told["text"]
        assert "accounts of cto: none → github someone" in told["text"]


async def test_an_ask_whose_seat_has_left_falls_to_the_maintainers(start):
    live = await start()
    ask = await live.backend.ask("etl")
    assert refusal(await live.cto.act("reassign", ask, to="frontend")) == (403, "forbidden")
    await live.rewrite(CHART.replace("handle: etl", "handle: loader"))
    assert "etl has left the chart" in (await live.ops.wakes())[0]["text"]
    assert ok(await live.cto.act("reassign", ask, to="loader"))["asked"] == "loader"
