"""The web page, in Chromium."""

import re

import pytest
from playwright.async_api import async_playwright, expect

from sayso.web.pages import PAGES
from tests.chats import Slack
from tests.live import DECISION, eventually, ok, promising
from tests.programs import need

expect.set_options(timeout=20_000)


@pytest.fixture
async def page():
    """Fails the test if a script fails, the policy blocks anything, or anything comes from elsewhere."""
    faults = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=need("chromium"))
        page = await browser.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        yield page
        await browser.close()
    assert faults == []


def press(page, name):
    return page.get_by_role("button", name=name, exact=True).click()


async def test_a_person_answers_with_one_press_and_reads_the_channel(start, page):
    live = await start()
    ask = await live.backend.ask(decision=promising())
    await page.goto(await live.link("cto"))
    await page.get_by_role("button", name="A message broker").click()
    await expect(page.get_by_role("status")).to_contain_text("cto chose A message broker")
    assert (await live.backend.read(ask))["answer"]["via"] == "web"

    ok(await live.backend.act("inform?wait=30", ask))
    await page.get_by_role("link", name="#core", exact=True).click()
    await expect(page.get_by_text('ask-1: cto chose "A message broker"')).to_be_visible()
    await page.get_by_placeholder("Message #core").fill("Thanks")
    await press(page, "Post")
    await expect(page.locator("article", has_text="Thanks")).to_be_visible()

    await page.get_by_role("link", name="Decisions").click()
    for words, found in (("kafka", "Nothing matches"), ("brokers", "✓ A message broker")):
        await page.get_by_role("searchbox").fill(words)
        await page.keyboard.press("Enter")
        await expect(page.get_by_text(found)).to_be_visible()
    await press(page, "Sign out")
    await expect(page.get_by_text("You are not signed in")).to_be_visible()


async def test_the_inbox_updates_itself_and_keeps_what_is_being_typed(start, page):
    live = await start()
    await page.goto(await live.link("cto"))
    first = await live.backend.ask(decision=None, body="May I?")
    words = page.locator("#ask-1 textarea")
    await words.fill("Yes, but")
    second = await live.frontend.ask()
    await expect(page).to_have_title("(2) Inbox · Sayso")
    await expect(words).to_be_focused()

    ok(await live.frontend.act("withdraw", second))
    await expect(page.locator("#ask-2")).to_have_count(0)
    await live.restart()
    ok(await live.backend.act("withdraw", first))
    await expect(page.locator(".outdated textarea")).to_have_value("Yes, but")
    await expect(page.get_by_text("Nothing needs your say-so")).to_be_visible()


async def test_words_stay_with_their_card_when_it_changes_hands_or_another_is_answered(start, page):
    live = await start()
    escalated, _ = await live.backend.ask("human", None, body="May I?"), await live.frontend.ask()
    await page.goto(await live.link("cto"))
    await (words := page.locator("#ask-1 textarea")).fill("Yes, but")
    ok(await live.ops.act("reassign", escalated, to="cto"))
    await expect(page.locator("#ask-1")).to_contain_text("asks cto")
    await expect(words).to_be_focused()
    await page.get_by_role("button", name="A message broker").press("Enter")
    await expect(page.get_by_role("status")).to_be_visible()
    await expect(page.locator("textarea")).to_have_value("Yes, but")


async def test_words_are_kept_until_the_server_has_taken_them(start, page):
    live = await start()
    await page.goto(await live.link("cto"))
    await page.goto(channel := f"{live.url}/channels/core")
    await (words := page.locator("textarea")).fill("Hello")
    await page.route(channel, lambda route: route.fulfill(status=502, body="Bad gateway"), times=1)
    await press(page, "Post")
    await expect(page.get_by_text("Bad gateway")).to_be_visible()
    await page.goto(live.url)
    await page.goto(channel)
    await expect(words).to_have_value("Hello")
    await press(page, "Post")
    await expect(page.locator("article")).to_contain_text("Hello")
    await page.wait_for_load_state()
    await expect(words).to_have_value("")


async def test_an_open_page_still_answers_after_signing_in_again(start, page):
    live = await start()
    await live.backend.ask()
    await page.goto(await live.link("cto"))
    await page.request.get(await live.link("cto"))
    await live.frontend.ask(decision=None, body="May I?")
    await expect(page).to_have_title("(2) Inbox · Sayso")
    await page.get_by_role("button", name="A message broker").press("Enter")
    await expect(page.get_by_role("status")).to_contain_text("cto chose A message broker")


async def test_a_press_does_not_land_on_a_card_that_has_just_slid_under_it(start, page):
    live = await start()
    await live.backend.ask()
    await page.clock.install()
    await page.goto(await live.link("cto"))
    box = await page.locator(".option").first.bounding_box()
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 60"))
    newer = await live.frontend.ask(decision=DECISION | {"question": "Delete it all?"})
    await expect(page.get_by_text("Delete it all?")).to_be_visible()
    await page.mouse.click(box["x"] + 20, box["y"] + 20)
    assert (await live.frontend.read(newer))["status"] == "open"
    await page.clock.run_for(1000)
    await page.mouse.click(box["x"] + 20, box["y"] + 20)
    await expect(page.get_by_role("status")).to_contain_text("Delete it all?")


async def test_the_keyboard_alone_answers(start, page):
    live = await start()
    older, _ = await live.backend.ask(), await live.frontend.ask()
    await page.goto(await live.link("cto"))
    for key in ("j", "j", "2", "Enter"):
        await page.keyboard.press(key)
    await expect(page.get_by_role("status")).to_be_visible()
    assert (await live.backend.read(older))["answer"]["choice"] == "broker"


async def test_a_maintainer_triages_escalations_and_takes_a_handoff(start, page):
    live = await start()
    first, second = [await live.etl.ask(None, None, need=f"infra/{n}.tf", body="May I?") for n in (1, 2)]
    ok(await live.backend.post("handoffs", to="cto", body="Sign this off"), 201)
    await page.goto(await live.link("cto"))
    await page.get_by_role("link", name="Escalations 2").click()
    await page.locator("#ask-1 textarea").fill("Yes,\ngo on.")
    await page.locator("#ask-1").get_by_role("button", name="Answer").click()
    await expect(page.get_by_role("link", name="Escalations 1")).to_be_visible()
    await page.get_by_label("Seat to reassign to").select_option("backend")
    await press(page, "Reassign")
    await expect(page.get_by_text("Nothing to triage")).to_be_visible()
    assert (await live.etl.read(first))["answer"]["body"] == "Yes,\ngo on."
    assert (await live.etl.read(second))["asked"] == "backend"

    await page.get_by_role("link", name="infra", exact=True).click()
    await expect(page.get_by_role("status")).to_contain_text("No seat owns infra")
    await page.get_by_label("Path").fill("web/app.ts")
    await page.get_by_label("Asking as").select_option("backend")
    await press(page, "Find the owner")
    await expect(page.locator(".owner")).to_contain_text("frontend")
    await expect(page.locator(".arc.lit")).to_have_text(["cto ↔ backend", "cto ↔ frontend"])

    await page.get_by_role("link", name="Inbox").click()
    await press(page, "Accept")
    await page.get_by_label("Your words on handoff-1").fill("Fine")
    await press(page, "Approve")
    await expect(page.get_by_text("Nothing needs your say-so")).to_be_visible()
    assert ok(await live.backend.get("handoffs/1"))["verdict"] == "approved"


async def test_a_link_from_a_bot_signs_in_and_a_stuck_delivery_is_retried(start, page):
    with Slack.Fake() as fake:
        chat = Slack(fake)
        await chat.join(live := await start(chat.chart()))
        chat.direct("cto", "shared", "login")
        link = await eventually(lambda: re.search(r"http://[\w.:]+/welcome/\w+", str(chat.directs("cto"))))
        await page.goto(link[0])
        await press(page, "Sign in as cto")

        fake.leave("data", chat.bots["etl"].user_id)
        await live.etl.say("Loaded", "data", "slack")
        await page.get_by_role("link", name="Deliveries 1").click()
        await expect(page.get_by_text("Invite the bot")).to_be_visible()
        fake.join("data", chat.bots["etl"].user_id)
        await press(page, "Retry now")
        await expect(page.get_by_text("Nothing is stuck")).to_be_visible()
        assert [chat.text(each) for each in chat.by_bots("data")] == ["Loaded"]


async def test_every_page_fits_a_phone_and_the_theme_is_remembered(start, page):
    live = await start()
    for _ in range(2):
        ask = await live.backend.ask(decision=DECISION | {"question": "W" * 300}, body="x" * 500)
    await live.cto.answer(ask, body="y" * 500)
    await page.set_viewport_size({"width": 320, "height": 640})
    await page.goto(await live.link("cto"))
    light = await page.evaluate(background := "getComputedStyle(document.body).backgroundColor")
    await page.get_by_label("Theme").select_option("dark")
    for path in PAGES:
        await page.goto(live.url + path.format(id="ask-2", item="item-1", channel="core"))
        assert await page.evaluate("document.documentElement.scrollWidth") == 320, path
        assert await page.evaluate(background) != light
