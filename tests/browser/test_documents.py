"""The library, attachments, approval and research on the page."""

import json

import pytest
from playwright.sync_api import expect

from rig.browsing import answered, ask, press
from rig.sample_files import CV, LEASE
from rig.sample_pdf import pdf_with

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


@pytest.fixture
def sowa(start_sowa):
    return start_sowa()


def pdf(name, content):
    return {"name": name, "mimeType": "application/pdf", "buffer": content}


def test_a_file_is_uploaded_cited_opened_and_deleted(chat, sowa, world):
    chat.get_by_role("link", name="Library").click()
    chat.wait_for_url("**/library")
    chat.locator("#pick").set_input_files(
        [pdf("scan.pdf", pdf_with([""])), pdf("lease.pdf", LEASE)]
    )
    expect(chat.locator("#uploads")).to_contain_text("scan.pdf is a scan")
    expect(chat.locator("#counts")).to_have_text("1 document")
    chat.goto(sowa.url)
    world.model.answer = "The deposit is 4200 euros."
    answered(chat, "How much is my deposit?")
    expect(chat.locator(".card")).to_contain_text("lease.pdf, p. 2")
    with chat.context.expect_page() as opened:
        chat.locator(".answer .citation").click()
    expect(opened.value.locator("#page-2")).to_contain_text("4200")
    chat.on("dialog", lambda dialog: dialog.accept())
    chat.get_by_role("link", name="Library").click()
    press(chat, "Delete lease.pdf")
    expect(chat.locator("#counts")).to_have_text("0 documents")


def test_a_newer_file_of_the_same_name_replaces_the_old_if_the_user_says_so(chat, sowa):
    sowa.post("/api/library?name=prices.csv", data="Item;Price\nTea;4\nMilk;3")
    chat.goto(f"{sowa.url}/library")
    newer = {"name": "prices.csv", "mimeType": "text/csv", "buffer": b"Item;Price\nTea;5\nMilk;6"}
    chat.locator("#pick").set_input_files([newer])
    expect(chat.locator("#uploads")).to_contain_text("already has another file called prices.csv")
    with chat.expect_response(lambda response: "if_taken=replace" in response.url):
        press(chat, "Replace it")
    chat.get_by_role("link", name="prices.csv").click()
    expect(chat.locator("th")).to_have_text(["Item", "Price"])
    expect(chat.locator("td")).to_have_text(["Tea", "5", "Milk", "6"])


def test_an_answer_from_the_web_offers_the_documents_once_there_are_any(chat, sowa, world):
    question, offer = world.ferry(), chat.get_by_role("button", name="Ask my documents")
    answered(chat, question)
    expect(offer).to_be_hidden()
    sowa.post("/api/library?name=trip.txt", data="We must be at the quay by noon. Oakport is far.")
    chat.reload()
    offer.click()
    expect(chat.locator(".card")).to_contain_text("trip.txt")
    expect(offer).to_be_hidden()
    assert len(world.searxng.searches) == 1


def test_a_dropped_cv_sharpens_a_phrase_that_waits_for_approval(chat, world):
    world.page("Pay", "A fair salary for a nurse is 9000 PLN.")
    replies = iter(["Your salary is 7350 PLN.", "A fair salary for a nurse is 9000 PLN."])
    world.model.answer = lambda body: next(replies)
    world.model.query = json.dumps({"query": "senior nurse Gdańsk salary"})
    chat.evaluate(DROP, ["cv.txt", CV])
    expect(chat.locator("#attached")).to_have_text("cv.txt×")
    ask(chat, "Is my salary fair?")
    expect(chat.locator(".stage")).to_have_text("Waiting for your decision…")
    chat.reload()
    expect(chat.locator(".turn .chip")).to_have_text("cv.txt")
    expect(chat.locator("#approval textarea")).to_have_value("senior nurse Gdańsk salary")
    assert world.searxng.searches == []
    chat.locator("#approval textarea").fill("nurse salary")
    press(chat, "Search for this")
    expect(chat.locator(".answer")).to_contain_text("From the web")
    expect(chat.locator(".query q")).to_have_text("nurse salary")


def test_research_shows_its_steps(chat, world):
    world.searxng.by_query = True
    world.page("Oakport", "Oakport has a population of 4000.")
    press(chat, "Search options")
    chat.get_by_label("Depth").select_option("research")
    answered(chat, "Compare the population of Oakport and Millbay")
    expect(chat.locator(".steps .missing")).to_have_text("Millbay population")
    chat.reload()
    expect(chat.locator(".steps .found").last).to_have_text("Oakport population")
