"""The page, in Chromium."""

import re
import threading

from playwright.sync_api import expect

from rig.browsing import ask
from rig.http_server import Reply


def test_evidence_shows_before_the_answer_and_a_citation_shows_its_passage(chat, world):
    question, go_on = world.ferry(), threading.Event()
    text = world.model.answer
    world.model.answer = lambda body: go_on.wait(20) and text
    ask(chat, question)

    expect(chat.locator(".query q")).to_have_text(question)
    expect(chat.locator(".card")).to_contain_text("Mar 14, 2026")
    expect(chat.locator(".quote blockquote")).to_have_text(world.fact)
    expect(chat.locator(".stage")).to_have_text("Writing…")
    expect(chat.locator(".answer")).to_be_empty()
    go_on.set()
    expect(chat.locator(".stage")).to_be_empty()

    start = "%20".join(world.fact.split()[:5])
    chat.locator(".answer .citation").hover()
    expect(chat.locator("#passage")).to_contain_text(world.fact)
    expect(chat.locator("#passage a")).to_have_attribute(
        "href",
        f"{world.searxng.results[0]['url']}#:~:text={start},and%20carries%20240%20passengers.",
    )
    chat.keyboard.press("Escape")
    expect(chat.locator("#passage")).to_be_hidden()


def test_a_chat_has_an_address_and_comes_back_whole(chat, world, sowa):
    ask(chat, world.ferry())
    ask(chat, "thanks")
    expect(chat.locator(".ending").last).to_contain_text("no sources")
    expect(chat).to_have_url(re.compile(r"/c/\w+$"))
    shown = chat.locator("#turns").inner_text()
    chat.reload()
    expect(chat.locator("#turns")).to_have_text(shown, use_inner_text=True)
    chat.get_by_role("link", name="New chat").click()
    chat.locator("#chats a").first.click()
    expect(chat.locator(".turn")).to_have_count(2)


def test_off_outlasts_a_reload_and_sends_nothing(chat, world):
    chat.get_by_label("Off").check()
    chat.reload()
    ask(chat, world.ferry())
    expect(chat.locator(".ending")).to_contain_text("no sources")
    assert world.searxng.searches == []


def test_stop_frees_the_model_and_keeps_the_text(chat, world):
    world.model.answer, world.model.pause = "word " * 900, 0.02
    ask(chat, "Tell me a story")
    expect(chat.locator(".answer")).to_contain_text("word word")
    chat.get_by_role("button", name="Stop").click()
    assert world.model.hung_up.wait(5)
    expect(chat.locator(".ending")).to_contain_text("Stopped")
    expect(chat.locator(".answer")).to_contain_text("word word")


def test_an_error_keeps_the_question_and_can_be_retried(chat, world):
    question = world.ferry()
    text, world.model.answer = world.model.answer, Reply("down", 500)
    world.searxng.override = lambda form: Reply("down", 502)
    ask(chat, question)
    expect(chat.get_by_role("alert")).to_contain_text("the model cannot answer either")
    world.model.answer, world.searxng.override = text, lambda form: None
    chat.get_by_role("button", name="Try again").click()
    expect(chat.locator(".answer").last).to_contain_text("14:35")


def test_the_page_says_what_it_waits_for_until_it_is_there(chat, world, sowa):
    world.model.loading = True
    sowa.wait_for("model", "loading")
    chat.reload()
    expect(chat.locator("#waiting-for")).to_contain_text("still loading")
    ask(chat, world.ferry())
    expect(chat.locator(".answer")).to_contain_text(world.fact)
    world.model.loading = False
    expect(chat.locator("#waiting-for")).to_be_empty()


def test_markup_from_users_pages_and_the_model_stays_text(chat, world):
    markup = "<img src=x onerror=alert(1)>"
    world.page(f"Hostile ferry {markup}", "", snippet=f"The hostile ferry leaves at noon {markup}.")
    world.model.answer = f"The hostile ferry {markup} ![a](http://127.0.0.1:1/a) has 99 decks [1]."
    ask(chat, f"When does the hostile ferry leave {markup}?")
    expect(chat.locator(".ending")).to_contain_text("do not back up")
    chat.locator(".answer .citation").focus()
    for part in (".question", ".card", ".answer mark", "#passage .passages"):
        expect(chat.locator(part)).to_contain_text(markup)
    expect(chat.locator("#turns img, #passage img, .answer a:not(.citation)")).to_have_count(0)


def test_a_message_past_the_limit_stays_in_the_box(chat, world):
    ask(chat, "x" * 20_001)
    assert "20,000" in chat.locator("#composer textarea").evaluate("box => box.validationMessage")
    expect(chat.locator(".turn")).to_have_count(0)


def test_a_polish_phone_is_offered_a_home_town(new_context, sowa, world):
    page = new_context(locale="pl-PL", viewport={"width": 360, "height": 700}).new_page()
    page.goto(sowa.url)
    world.page("Pogoda na jutro", "Jutro pogoda będzie słoneczna.")
    ask(page, "czy jutro będzie ładna pogoda?")
    expect(page.locator(".card")).to_contain_text("data nieznana")
    expect(page.locator("#send")).to_be_visible()
    page.get_by_label("Twoja miejscowość").last.fill("Łódź")
    page.keyboard.press("Enter")
    expect(page.locator(".query q").last).to_contain_text("Łódź")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
