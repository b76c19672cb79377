"""History, settings, status, and Sowa's place in the browser."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rig.browsing import answered, press
from sowa.messages import LANGUAGES, catalogue

MENU = "Rename, pin, export or delete"


def test_a_chat_is_found_renamed_pinned_exported_and_deleted(chat, world):
    chat.on("dialog", lambda dialog: dialog.accept())
    answered(chat, "Write about Żyrardów")
    chat.keyboard.press("Control+k")
    chat.keyboard.type("zyrardow")
    expect(chat.locator("#chats li")).to_have_count(1)
    press(chat, MENU)
    chat.get_by_label("Title").fill("Linen")
    chat.keyboard.press("Enter")
    expect(chat).to_have_title("Linen · Sowa")
    press(chat, MENU)
    press(chat, "Pin")
    expect(chat.locator("#chats h2")).to_have_text("Pinned")
    press(chat, MENU)
    with chat.expect_download() as saved:
        chat.get_by_role("link", name="Export").click()
    assert saved.value.path().read_text().startswith("# Linen\n\n## Write about Żyrardów")
    press(chat, "Delete")
    expect(chat.locator(".turn")).to_have_count(0)
    expect(chat.locator("#chats")).not_to_contain_text("Linen")


def test_everything_is_exported_deleted_and_imported_in_polish(page, start_sowa):
    sowa = start_sowa()
    for _ in range(2):
        sowa.ask("hello")
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"{sowa.url}/settings")
    page.get_by_label("Language").select_option("pl")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Eksportuj wszystkie").click()
    press(page, "Usuń wszystkie")
    expect(page.locator("#chats li")).to_have_count(0)
    page.get_by_label("Importuj").set_input_files(saved.value.path())
    expect(page.locator("#archive output")).to_have_text("Zaimportowano 2 rozmowy.")
    page.get_by_label("Każda w osobnym wierszu").fill("https://www.a.example/x b.example")
    press(page, "Zapisz")
    expect(page.locator("#blocked textarea")).to_have_value("a.example\nb.example")
    page.get_by_label("Wygląd").select_option("dark")
    expect(page.locator("html")).to_have_css("background-color", "rgb(21, 23, 42)")


def test_a_temporary_chat_outlasts_a_reload_but_not_its_end(chat, sowa):
    chat.get_by_role("link", name="Temporary chat").click()
    chat.wait_for_url("**/?temporary")
    answered(chat, "Write about Timbuktu")
    address = chat.url
    chat.reload()
    expect(chat.locator(".question")).to_have_text("Write about Timbuktu")
    expect(chat).to_have_title("Sowa")
    expect(chat.locator("#chats")).not_to_contain_text("Timbuktu")
    press(chat, "End and forget")
    expect(chat).to_have_url(f"{sowa.url}/")
    assert chat.request.get(address).status == 404


def test_the_address_bar_asks_but_another_sites_link_only_fills_the_box(page, sowa, world):
    question = world.ferry()
    template = re.search(r'template="(.*)"', sowa.get("/opensearch.xml").text)[1]
    address = template.replace("{searchTerms}", question).replace("&amp;", "&")
    page.goto(world.sites.add("/link", f'<a href="{address}">go</a>'))
    page.get_by_text("go").click()
    expect(page.locator("#composer textarea")).to_have_value(question)
    expect(page).to_have_url(f"{sowa.url}/")
    expect(page.locator(".turn")).to_have_count(0)
    page.goto(f"{sowa.url}/?q={question}")
    expect(page.locator(".answer")).to_contain_text("14:35")

    # As over plain HTTP, where browsers do not say where a visit comes from.
    assert "data-at-once" in sowa.get(address.removeprefix(sowa.url)).text
    assert "data-at-once" not in sowa.get("/?q=x&key=ż").text
    ahead = {"Sec-Fetch-Site": "none", "Sec-Purpose": "prefetch;prerender"}
    assert "data-at-once" not in sowa.get("/?q=x", headers=ahead).text


def test_the_first_load_is_small_and_installable(chat):
    chat.wait_for_load_state("networkidle")
    sizes = chat.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 30_000 < sum(sizes) < 100_000
    errors = chat.context.new_cdp_session(chat).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in errors["installabilityErrors"]} <= {"in-incognito"}


def test_the_status_page_follows_the_services(chat, sowa, world):
    chat.get_by_role("link", name="Status", exact=True).click()
    expect(chat.locator("#model")).to_contain_text("60 tokens a second")
    expect(chat.locator("#search")).to_contain_text("Locale in SearXNGpl-PL")
    world.model.loading = True
    expect(chat.locator("#model")).to_contain_text("still loading")


@pytest.mark.parametrize(
    ("scheme", "width", "locale"), [("light", 1200, "en"), ("dark", 360, "pl")]
)
def test_no_page_has_serious_faults_of_access(new_context, sowa, world, scheme, width, locale):
    size = {"width": width, "height": 1600}
    page = new_context(color_scheme=scheme, viewport=size, locale=locale).new_page()

    def check():
        found = Axe().run(page).response["violations"]
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        assert not serious, json.dumps([(v["id"], v["nodes"][0]["html"]) for v in serious])
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    page.goto(sowa.url)
    question = world.ferry()
    world.model.answer += f" It has 9 decks.\n\n```py\nif a: b('{'x' * 99}') # 1\n```\n\n$$x^2$$"
    answered(page, question)
    page.locator(".explain").click()
    page.locator("[name=more]").click()
    page.locator(".answer .citation").first.focus()
    check()
    for link in page.locator(".foot a").evaluate_all("links => links.map(link => link.href)"):
        page.goto(link, wait_until="networkidle")
        page.keyboard.press("Control+k")
        check()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_text_with_plurals_has_every_form_of_its_language(page, language):
    script = "tag => [...Array(200).keys()].map(n => new Intl.PluralRules(tag).select(n))"
    forms = set(page.evaluate(script, language))
    plurals = [text for text in catalogue(language).values() if isinstance(text, dict)]
    assert plurals
    assert all(set(text) >= forms for text in plurals)
