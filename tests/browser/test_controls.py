"""What can be done with an answer, and what survives."""

import json
import re
import threading

from playwright.sync_api import expect

from rig.browsing import answered, ask, press
from rig.client import until


def test_every_way_of_asking_again_keeps_the_earlier_answers(chat, world):
    def version(number):
        expect(chat.locator(".versions")).to_have_text(f"{number}/{number}")
        expect(chat.get_by_role("button", name="Answer again", exact=True)).to_be_visible()

    question = world.ferry()
    chat.get_by_label("Off").check()
    world.model.answer = "First."
    answered(chat, question)
    world.model.answer = "Later."
    press(chat, "Answer again")
    version(2)
    assert world.searxng.searches == []
    chat.get_by_label("Auto").check()
    press(chat, "Search the web for this")
    version(3)
    press(chat, "Look deeper")
    version(4)
    press(chat, "Change the search phrase")
    chat.locator(".editor textarea").fill("Oakport quay ferry")
    chat.keyboard.press("Enter")
    version(5)
    assert [search["q"] for search in world.searxng.searches] == [question, "Oakport quay ferry"]
    chat.locator("#composer textarea").press("ArrowUp")
    chat.locator(".editor textarea").fill("Write a poem")
    chat.keyboard.press("Enter")
    version(6)

    chat.reload()
    expect(chat.locator(".question")).to_have_text("Write a poem")
    for _ in range(5):
        press(chat, "Earlier version")
    expect(chat.locator(".answer")).to_have_text("First.")


def test_an_answer_outlives_its_tab_and_another_tab_can_stop_it(chat, world, new_context):
    world.model.answer, world.model.pause = "word " * 900, 0.02
    ask(chat, "Tell me a story")
    expect(chat.locator(".answer")).to_contain_text("word")
    address, other = chat.url, new_context().new_page()
    chat.close()
    other.goto(address)
    expect(other.locator(".answer")).to_contain_text("word " * 60)
    assert not world.model.hung_up.is_set()
    other.keyboard.press("Escape")
    expect(other.locator(".ending")).to_contain_text("Stopped")


def test_after_a_restart_the_open_page_offers_a_retry(page, start_sowa, world):
    sowa = start_sowa()
    world.model.answer, world.model.pause = "word " * 900, 0.02
    page.goto(sowa.url)
    ask(page, "Tell me a story")
    expect(page.locator(".answer")).to_contain_text("word")
    sowa.stop()
    expect(page.locator(".stage")).to_have_text("Reconnecting…")
    sowa.start()
    expect(page.locator(".ending")).to_contain_text("interrupted")
    world.model.answer = "Again."
    press(page, "Try again")
    expect(page.locator(".answer")).to_have_text("Again.")


def test_a_waiting_question_shows_its_place(chat, sowa, world):
    go_on = threading.Event()
    world.model.answer = lambda body: go_on.wait(20) and "Done."
    ahead = [sowa.stream("hello") for _ in range(2)]
    for stream in ahead:
        until(stream, "status")
    ask(chat, "hello")
    expect(chat.locator(".stage")).to_have_text("Number 2 in the queue…")
    go_on.set()
    expect(chat.locator(".answer")).to_have_text("Done.")


def test_options_reach_the_search_and_details_show_what_left(chat, world):
    question = world.ferry()
    world.page("Is there a café on the Oakport ferry?", "There is.")
    press(chat, "Search options")
    chat.get_by_label("Published").select_option("week")
    chat.get_by_label("Language and country").select_option("de-DE")
    chat.get_by_label("Only these sites").fill("127.0.0.1")
    answered(chat, question)
    press(chat, "Details")
    for part in (f"{question} site:127.0.0.1", "de-DE · Past week", "2 requests", world.sites.url):
        expect(chat.locator(".details")).to_contain_text(part)
    expect(chat.locator(".times")).to_contain_text("Writing")
    press(chat, "Is there a café on the Oakport ferry?")
    expect(chat.locator(".turn")).to_have_count(2)


def test_copying_works_without_the_clipboard_api(chat, world):
    chat.add_init_script("delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID")
    chat.reload()
    world.model.answer = "So:\n\n```py\nprint(1)\n```"
    answered(chat, "Write a function")
    box = chat.locator("#composer textarea")
    for name, text in (("Copy the code", "print(1)"), ("Copy", world.model.answer)):
        press(chat, name)
        box.fill("")
        box.press("Control+v")
        expect(box).to_have_value(text)


def test_a_citation_opens_the_page_at_its_passage(page, sowa, world):
    fact = "The well-known Millbay tower, built of brick, is 47 metres tall and stands alone."
    filler = "\n".join(f"Paragraph {n} is about something quite different." for n in range(90))
    world.page("Millbay", f"{filler}\n{fact}", snippet="The Millbay tower…")
    world.model.answer = "The Millbay tower is 47 metres tall [1]."
    page.goto(sowa.url)
    answered(page, "How tall is the Millbay tower?")
    with page.context.expect_page() as opened:
        page.locator(".answer .citation").click()
    expect(opened.value.get_by_text(fact)).to_be_in_viewport()


def test_a_finger_first_shows_the_passage(new_context, sowa, world):
    page = new_context(has_touch=True).new_page()
    page.goto(sowa.url)
    answered(page, world.ferry())
    page.locator(".answer .citation").tap()
    expect(page.locator("#passage")).to_contain_text(world.fact)
    assert len(page.context.pages) == 1


def test_nothing_that_was_shown_moves_while_the_answer_streams(chat, world):
    question, go_on = world.ferry(), threading.Event()
    text, world.model.pause = f"{world.model.answer} It has 99 decks.\n\n" + "Word " * 60, 0.01
    world.model.answer = lambda body: go_on.wait(20) and text
    ask(chat, question)
    expect(chat.locator(".quote")).to_be_visible()
    chat.wait_for_timeout(600)  # shifts soon after a key are not counted
    chat.evaluate(
        "window.shift = 0; new PerformanceObserver(list => list.getEntries()"
        ".forEach(entry => shift += entry.value)).observe({type: 'layout-shift'})"
    )
    go_on.set()
    expect(chat.locator(".actions")).to_be_visible()
    assert chat.evaluate("shift") < 0.005


def test_a_short_pasted_text_stays_at_home_in_later_turns_and_versions(chat, world):
    chat.context.grant_permissions(["clipboard-read", "clipboard-write"])
    world.model.query = lambda body: json.dumps({"query": body["messages"][-1]["content"]})
    chat.get_by_label("Web", exact=True).check()
    chat.evaluate("navigator.clipboard.writeText('The biopsy of Wrona shows a lymphoma.')")
    chat.locator("#composer textarea").press("Control+V")
    chat.keyboard.type(" Who treats that?")
    chat.keyboard.press("Enter")
    expect(chat.locator(".turn .actions")).to_be_visible()
    expect(chat.locator(".question")).to_contain_text("Wrona")
    chat.reload()
    press(chat, "Answer again")
    expect(chat.locator(".versions")).to_have_text("2/2")
    answered(chat, "And where?")
    assert len(world.searxng.searches) == 3
    assert not re.search("biopsy|Wrona|lymphoma", str(world.searxng.searches))
