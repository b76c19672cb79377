"""What the page shows of the gate, and Off."""

import re

from playwright.sync_api import expect

from rig.browsing import answered, ask, press


def sent(world):
    return [search["q"] for search in world.searxng.searches]


def test_withheld_words_are_shown_and_one_tap_sends_them(chat, world):
    answered(chat, "My daughter Zosia has a fever, what is the right ibuprofen dose?")
    chat.reload()
    expect(chat.locator(".withheld")).to_contain_text("Kept at home: Zosia")
    press(chat, "Details")
    expect(chat.locator(".details")).to_contain_text("It is personal")
    press(chat, "Search with it")
    expect(chat.locator(".versions")).to_have_text("2/2")
    expect(chat.locator(".actions")).to_be_visible()
    assert ["Zosia" in phrase for phrase in sent(world)] == [False, True]


def test_the_page_asks_before_a_search_that_would_lose_its_subject(chat, world):
    ask(chat, "Is my neighbour Tomasz Wrona a criminal?")
    expect(chat.locator("#approval")).to_contain_text("may be private: Tomasz Wrona")
    press(chat, "Do not search")
    expect(chat.locator(".actions")).to_be_visible()
    assert sent(world) == []


def test_off_stays_with_its_chat_whatever_other_tabs_do(chat, sowa, world):
    chat.get_by_label("Off").check()
    answered(chat, "hello")
    other = chat.context.new_page()
    other.goto(sowa.url)
    other.get_by_label("Auto").check()
    answered(other, "hello")
    chat.reload()
    expect(chat.get_by_label("Off")).to_be_checked()
    answered(chat, world.ferry())
    assert sent(world) == []


def test_off_reaches_the_chats_other_tabs_and_takes_away_the_buttons_that_send(chat, world):
    answered(chat, world.ferry())
    other = chat.context.new_page()
    other.goto(chat.url)
    sending = other.get_by_role("button", name=re.compile("Look deeper|Change the search phrase"))
    expect(sending).to_have_count(2)
    chat.get_by_label("Off").check()
    expect(other.get_by_label("Off")).to_be_checked()
    expect(sending).to_have_count(0)
    world.sites.requests.clear()
    press(other, "Answer again")
    expect(other.locator(".ending")).to_contain_text("no sources")
    assert (len(sent(world)), world.sites.requests) == (1, [])
