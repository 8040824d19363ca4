import re

import pytest
from playwright.async_api import async_playwright, expect

from sayso_core import tokens
from sayso_core.refusals import Forbidden
from tests.live import DECISION, ok, promising
from tests.programs import need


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


async def test_text_stays_text_on_every_page(live):
    markup = '"><script>alert(1)</script>'
    options = [{"id": name, "label": markup, "detail": markup} for name in ("table", "b")]
    await live.backend.ask(decision=DECISION | {"question": markup, "options": options}, body=markup)
    await live.backend.say(markup)
    await sign_in(live, "cto")
    for path in ("/", "/asks/ask-1", "/items/item-1", "/channels/core", "/asks/<script>"):
        page = (await live.http.get(path)).text
        assert ("<script" in page, "&lt;script" in page) == (False, True)


async def test_a_person_answers_with_one_press_in_a_browser_and_reads_the_channel(start):
    chromium = need("chromium")
    live = await start()
    ask = await live.backend.ask(decision=promising())
    await live.frontend.ask(None, None, need="infra/dns.tf", body="May I add a record?")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page()
        await page.goto(await live.link("cto"))
        await page.get_by_role("button", name="A message broker").click()
        await expect(page.get_by_text("cto chose A message broker")).to_be_visible()
        assert (await live.backend.read(ask))["answer"]["via"] == "web"

        ok(await live.backend.act("inform?wait=30", ask))
        await page.get_by_role("link", name="#core", exact=True).click()
        await expect(page.get_by_text('ask-1: cto chose "A message broker"')).to_be_visible()
        await expect(page.get_by_role("link", name="Delivered to #core")).to_be_visible()
        await page.get_by_placeholder("Message #core").fill("Thanks")
        await page.get_by_role("button", name="Post").click()
        await expect(page.locator("article", has_text="Thanks")).to_be_visible()

        await page.get_by_role("link", name="Sayso").click()
        await page.get_by_label("Your words").fill("Yes,\ngo on.")
        await page.get_by_role("button", name="Answer", exact=True).click()
        await expect(page.get_by_text("✓ cto answered")).to_be_visible()
        assert (await live.frontend.read({"id": "ask-2"}))["answer"]["body"] == "Yes,\ngo on."
        await page.get_by_role("button", name="Sign out").click()
        await expect(page.get_by_text("You are not signed in")).to_be_visible()
        await browser.close()
