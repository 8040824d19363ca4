import html
import re

import httpx
import pytest

from sayso.web.pages import ACTIONS, PAGES
from sayso_core import tokens
from sayso_core.refusals import Forbidden
from sayso_core.storage import tables
from tests.live import CHART, DECISION, QA, ok, promising


async def sign_in(live, handle):
    """Returns the token that the session's forms carry."""
    home = await live.http.get(await live.link(handle), follow_redirects=True)
    return re.search(r'name="csrf" value="(\w+)"', home.text)[1]


async def test_a_link_signs_a_person_in_once_and_not_for_long(live):
    used, stale = await live.link("cto"), await live.link("cto")
    assert (await live.http.get("/")).status_code == 401
    assert "HttpOnly" in (await live.http.get(used)).headers["set-cookie"]
    assert (await live.http.get("/")).status_code == 200
    assert (await live.http.get(used)).status_code == 401
    await live.advance(tokens.LINK_SECONDS)
    assert (await live.http.get(stale)).status_code == 401
    await live.run(lambda tx: tokens.revoke(tx, "cto"))
    assert (await live.http.get("/")).status_code == 401
    with pytest.raises(Forbidden, match="only people sign in"):
        await live.link("backend")


async def test_a_forged_form_and_a_bystander_answer_nothing(live):
    ask = await live.backend.ask()
    bystanders = await sign_in(live, "designer")
    refused = await live.http.post("/asks/ask-1/answer", data={"csrf": bystanders, "choice": "table"})
    assert (refused.status_code, "Only cto may answer" in refused.text) == (403, True)
    await sign_in(live, "cto")
    for csrf in ("", "é", bystanders):
        assert (
            await live.http.post("/asks/ask-1/answer", data={"csrf": csrf, "choice": "table"})
        ).status_code == 403
    assert (await live.backend.read(ask))["status"] == "open"


async def test_what_was_typed_survives_a_refusal(live):
    ask, csrf = await live.backend.ask(), await sign_in(live, "cto")
    ok(await live.backend.act("withdraw", ask))
    late = await live.http.post("/asks/ask-1/answer", data={"csrf": csrf, "body": "A long reason"})
    assert (late.status_code, "already withdrawn" in late.text, "A long reason" in late.text) == (
        409,
        True,
        True,
    )


async def test_what_was_typed_outlives_its_session_unless_another_site_sent_it(live):
    await live.backend.ask()
    form = {"csrf": await sign_in(live, "cto"), "body": "A long reason"}

    async def send(site):
        page = await live.http.post("/asks/ask-1/answer", data=form, headers={"Sec-Fetch-Site": site})
        return page.status_code, "A long reason" in page.text

    await sign_in(live, "cto")
    assert (await send("same-origin"), await send("same-site")) == ((403, True), (403, False))
    live.http.cookies.clear()
    assert await send("same-origin") == (401, True)


async def test_a_form_left_empty_is_told_what_to_fill_in(live):
    await live.backend.ask()
    csrf = await sign_in(live, "cto")
    for action, words in {"answer": "Press an option, or write", "reassign": "Choose a seat first"}.items():
        page = await live.http.post(f"/asks/ask-1/{action}", data={"csrf": csrf, "body": " "})
        assert (page.status_code, words in page.text) == (422, True)


async def test_every_form_needs_its_sessions_token(live):
    await live.backend.ask()
    await sign_in(live, "cto")
    for path in (*ACTIONS, "/logout"):
        assert (
            await live.http.post(path.format(id="1", channel="core"), data={"text": "x"})
        ).status_code == 403


async def test_every_page_needs_a_session(live):
    for path in (*PAGES, "/changes"):
        assert (await live.http.get(path.format(id="1", item="1", channel="core"))).status_code == 401


async def test_text_stays_text_on_every_page(start):
    markup = '"><i>x</i>'
    live = await start(CHART.replace("name: Core", f"name: '{markup}'"))
    options = [{"id": name, "label": markup, "detail": markup} for name in ("table", "b")]
    for need in (None, None, f"{markup}/a"):
        decision = DECISION | {"question": markup, "options": options}
        ask = await live.backend.ask(None if need else "cto", decision, body=markup, need=need)
    await live.cto.answer({"id": "ask-1"}, body=markup)
    ok(await live.backend.post("handoffs", to="cto", body=markup, item=ask["item"]["id"]), 201)
    await live.backend.say(markup)
    await sign_in(live, "cto")
    pages = [path.format(id="1", item="3", channel="core") for path in PAGES if path != "/deliveries"]
    for path in (*pages, "/asks/<i>", "/decisions?q=<i>", "/chart?path=<i>", "/asks?asked_of=<i>"):
        page = (await live.http.get(path, headers={"Cookie": f"{cookie(live)}; sayso_theme=<i>"})).text
        assert ("<i>" in page, "&lt;i&gt;" in page.replace('data-theme="&lt;i&gt;"', "")) == (False, True), (
            path
        )


def cookie(live):
    return "; ".join(f"{name}={value}" for name, value in live.http.cookies.items())


async def test_no_page_shows_a_bystander_a_private_ask_or_a_delegation(start):
    live = await start(CHART + QA)
    thread = {"surface": "web", "channel": "core", "id": (await live.cto.say("Hello"))["id"]}
    for _ in range(2):
        ask = await live.backend.ask(decision=DECISION | {"question": "Secret?"}, thread=thread)
    await live.run(lambda tx: tx.change(tables.asks.update().values(private=True)))
    await live.run(lambda tx: tx.change(tables.messages.delete()))
    await live.cto.answer(ask)
    ok(await live.cto.post("handoffs", to="qa", body="Test it"), 201)
    ok(await live.qa.post("handoffs/1/accept"))
    for _ in range(2):
        ok(await live.qa.post("handoffs/1/delegations", to="perf", body="Secret"), 201)
    ok(await live.perf.post("delegations/1/end", status="completed", verdict="approved", body="Secret"))
    await sign_in(live, "designer")
    for path in PAGES:
        page = await live.http.get(path.format(id="1", item="3", channel="core"))
        assert page.status_code == {"/asks/{id}": 404, "/deliveries": 403}.get(path, 200)
        assert not re.search("Secret|delegation", page.text), path


async def test_the_timeline_runs_from_the_question_to_the_receipt(live):
    async def steps():
        page = (await live.http.get("/asks/ask-1")).text.partition('"timeline"')[2]
        return [
            " ".join(re.sub(r"<time.*?</time>|<.*?>", "", each).split())
            for each in re.findall(r"(?s)<li.*?</li>", page)
        ]

    ask = await live.backend.ask("ops", promising())
    ok(await live.ops.act("reassign", ask, to="cto"))
    await sign_in(live, "cto")
    begun = ["backend asked ops", "ops passed it to cto"]
    to_come = ["An answer from cto", "backend sends the outcome to web:core", "Sayso reads web:core back."]
    assert await steps() == begun + to_come
    await live.cto.answer(ask)
    ok(await live.backend.act("inform?wait=30", ask))
    assert await steps() == [
        *begun,
        "cto chose &#34;A database table&#34;, via http",
        "backend sent the outcome to web:core",
        "Sayso read web:core back, and found the outcome there · see it",
    ]


async def test_long_lists_and_large_charts_come_a_page_at_a_time(start):
    seats = "".join(f"      - {{handle: seat-{n}}}\n" for n in range(70))
    live = await start(CHART + seats + "limits: {open_asks: 200}\n")
    for number in range(110):
        ask = await live.backend.ask("human")
        if number % 2:
            await live.cto.answer(ask)
    await sign_in(live, "cto")
    lists = {"/": "ask", "/escalations": "ask", "/asks?status=open": "row", "/decisions?q=queue": "note"}
    for path, (pattern, count) in (
        {k: (rf'id="{v}-\d+"', 55) for k, v in lists.items()} | {"/chart": (r">seat-\d+</text", 70)}
    ).items():
        seen, pages, url = [], 0, httpx.URL(path)
        while url:
            page = (await live.http.get(url)).text
            seen, pages = seen + re.findall(pattern, page), pages + 1
            onward = re.search(r'"onward"><a href="(.*?)"', page)
            url = onward and url.join(html.unescape(onward[1]))
        assert (len(seen), len(set(seen)), pages > 1) == (count, count, True), path
