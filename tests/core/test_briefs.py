from sayso_core.notes import reading
from tests.live import CHART, DECISION, faulty_fields, ok, promising, refusal

SHARING = CHART.replace(
    'scope: ["web/**"]', 'scope: ["web/**", "services/gateway"]\n        summary: The shop'
)


async def decided(live, asker, question, by="cto", answer=None, **more):
    decision = DECISION | {"question": question}
    ask = await asker.ask(None if "need" in more else by, decision, **more)
    await getattr(live, by).answer(ask, **(answer or {}))
    return ask


async def notes_of(seat, **query):
    return [note["question"] for note in ok(await seat.get("brief", **query))["notes"]]


async def test_an_answer_reaches_every_later_agent_in_its_scope_and_no_other(start, database_url):
    live = await start(SHARING, database_url)
    await decided(live, live.backend, "Services?")
    elsewhere = await decided(live, live.etl, "Data?", "ops")
    await decided(live, live.backend, "Page?", "frontend", need="web/shop/page.tsx")
    await decided(live, live.etl, "Unowned?", need="infra/dns.tf")
    assert await notes_of(live.frontend) == ["Page?", "Services?"]
    assert await notes_of(live.etl) == ["Unowned?", "Data?"]
    assert await notes_of(live.frontend, item=elsewhere["item"]["id"]) == ["Page?", "Data?", "Services?"]
    assert await notes_of(live.frontend, item=elsewhere["item"]["id"], budget=250) == ["Data?"]

    await live.backend.ask("frontend", DECISION | {"question": "Yours?"})
    await live.cto.answer(await live.frontend.ask(decision=promising()))
    text = ok(await live.frontend.get("brief", budget=0))["text"]
    for part in (
        "The shop",
        "lead is cto",
        "#core",
        "frontend → cto",
        "older notes",
        "Yours?",
        "outcome of ask-6",
    ):
        assert part in text


async def test_a_brief_has_the_whole_question_and_is_not_flooded(start):
    live = await start(CHART.replace('["etl/**"]', '["etl/**", "*.md"]'))
    ask = await live.backend.ask(None, None, need="web/total.ts", body="Hi,\n\nMay I round down?")
    await live.frontend.answer(ask, None, body="No.")
    await decided(live, live.etl, "Readme?")
    await decided(live, live.frontend, "Rev 0?")
    for number in range(1, 12):
        await decided(live, live.frontend, f"Rev {number}?", supersedes="note-3")
    assert await notes_of(live.frontend, budget=400) == ["Rev 11?", "Hi, May I round down?"]
    assert "on web/total.ts" in ok(await live.frontend.get("brief"))["text"]


async def test_private_and_void_notes_stay_out(live):
    private = {"surface": "web", "channel": "dm:cto", "id": "message-1"}
    await live.token("cto")  # That tells cto so, in message-1.
    await decided(live, live.etl, "Secret?", need="infra/a", thread=private)
    ok(await live.cto.act("take-back", await decided(live, live.backend, "Slip?")))
    await live.rewrite(CHART.replace('["services/**"]', '["services/**", infra]'))
    assert await notes_of(live.backend) == []
    assert await notes_of(live.etl) == ["Secret?"]
    assert ok(await live.backend.get("notes", q="secret"))["notes"] == []


async def test_a_later_decision_supersedes_an_earlier_until_it_is_taken_back(live):
    await decided(live, live.backend, "Old?")
    request = {"decision": DECISION, "supersedes": "note-1"}
    assert refusal(await live.backend.post("asks", ask="frontend", **request)) == (403, "forbidden")
    agents = await live.backend.ask("frontend")
    assert refusal(await live.frontend.act("answer", agents, body="No", supersedes="note-1"))[0] == 403
    assert faulty_fields(await live.backend.post("asks", ask="cto", body="?", supersedes="note-9")) == [
        "supersedes"
    ]

    second = await decided(live, live.etl, "New?", "ops", supersedes="note-1")
    third = await decided(live, live.etl, "Newer?", "ops", {"supersedes": "note-1"})
    assert await notes_of(live.backend) == ["Newer?"]
    assert [note["superseded_by"] for note in ok(await live.cto.get("notes"))["notes"]] == [
        None,
        "note-4",
        "note-3",
    ]
    ok(await live.ops.act("take-back", second))
    assert await notes_of(live.backend) == ["Newer?"]
    ok(await live.ops.act("take-back", third))
    assert await notes_of(live.backend) == ["Old?"]


async def test_notes_are_searched_by_their_words_and_operators_are_only_words(live):
    await decided(live, live.backend, "Where do invoices go?", answer={"body": "Café owners archive them."})
    await decided(live, live.etl, "Which invoice format?", "ops")

    async def found(q, **more):
        return [note["id"] for note in ok(await live.frontend.get("notes", q=q, **more))["notes"]]

    assert await found("Invoice") == ["note-2", "note-1"]
    assert await found("invoice", cursor="2") == await found("archiving café") == ["note-1"]
    assert await found("invoice", item="item-2") == ["note-2"]
    assert await found('"; NEAR(a* ^b) -') == await found("!!") == await found("under_score 日本語") == []


async def test_a_search_pages_through_recent_and_older_notes_alike(live, monkeypatch):
    monkeypatch.setattr(reading, "_WALKED", 3)
    for number in range(1, 12):
        await live.cto.answer(await live.backend.ask(), body="Kafka" if number % 2 else "No")
    found, page = [], {"next": ""}
    while page["next"] is not None:
        page = ok(await live.etl.get("notes", q="kafka", limit=4, cursor=page["next"]))
        found += [note["id"] for note in page["notes"]]
    assert found == [f"note-{number}" for number in (11, 9, 7, 5, 3, 1)]
