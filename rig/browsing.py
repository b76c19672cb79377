"""Using the page."""

from playwright.sync_api import expect


def ask(page, question):
    expect(page.locator("#send")).to_be_visible()
    page.locator("#composer textarea").fill(question)
    page.keyboard.press("Enter")


def answered(page, question):
    count = page.locator(".turn").count()
    ask(page, question)
    expect(page.locator(".turn").nth(count).locator(".actions")).to_be_visible()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()
