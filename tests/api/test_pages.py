"""Reading pages, good and bad."""

import gzip
import threading
import time

import pytest

from rig.fake_web import article
from rig.http_server import Reply
from rig.sample_files import workbook
from rig.sample_pdf import pdf_with

PANGRAM = "Zażółć gęślą jaźń to zdanie, które ma wszystkie polskie litery."


def endless(chunk, pause=0.0):
    for _ in range(2000):
        yield chunk
        time.sleep(pause)


def read(sowa, world, page):
    return sowa.ask(f"Summarise {world.sites.add('/linked', page)}")


@pytest.mark.parametrize(
    "page",
    [
        lambda: Reply("The Quay ferry is forbidden.", 403),
        lambda: article("Cookies", "We use cookies. Accept all cookies to see the Quay ferry."),
        lambda: Reply(b"PK\x03\x04 Quay ferry", content_type="application/zip"),
        lambda: Reply(b"%PDF-1.4 Quay ferry", content_type="application/pdf"),
        lambda: Reply(endless(b"x", 0.01)),
        lambda: threading.Event().wait(20) or "late",
        lambda: Reply(endless(b"x" * 65536), 302, headers={"Location": "/0"}),
    ],
    ids=["403", "cookie wall", "zip", "broken pdf", "drips", "hangs", "endless redirects"],
)
def test_an_unreadable_page_gives_way_to_its_snippet(sowa, world, page, request):
    snippet = "The Quay ferry leaves at…"
    world.page("Boats", "", snippet=snippet, page=page)
    answer = sowa.ask(f"When does the Quay ferry leave ({request.node.callspec.id})?")
    assert answer.passages == [snippet]
    assert 1 <= len(world.sites.requests) <= 6


def test_a_compressed_flood_is_cut_off_at_the_cap(sowa, world):
    start = gzip.compress(article("Flood", "The flood page begins well.").encode())
    flood = (start, *[gzip.compress(b" " * 50_000_000)] * 400)
    answer = read(sowa, world, Reply(iter(flood), headers={"Content-Encoding": "gzip"}))
    assert "The flood page begins well." in answer.passages[0]
    assert world.sites.hung_up.wait(5)


@pytest.mark.parametrize(
    ("encoding", "meta", "header"),
    [
        ("iso-8859-2", '<meta charset="iso-8859-2">', "text/html"),
        ("cp1250", "", "text/html; charset=windows-1250"),
        ("utf-8", "", "text/html"),
        ("utf-8", "", "text/plain"),
    ],
)
def test_polish_letters_arrive_intact(sowa, world, encoding, meta, header):
    page = Reply(article("Litery", PANGRAM, meta).encode(encoding), content_type=header)
    assert PANGRAM in read(sowa, world, page).passages[0]


@pytest.mark.parametrize("media_type", ["application/pdf", "application/octet-stream"])
def test_a_linked_pdf_is_cited_by_its_name_and_page(sowa, world, media_type):
    file = pdf_with(["Thank you for buying it.", "The boiler needs a pressure of 1.5 bar."])
    url = world.sites.add("/manual.pdf", Reply(file, content_type=media_type))
    source = sowa.ask(f"What pressure does the boiler need? {url}").done["sources"][0]
    assert (source["title"], source["url"]) == ("manual.pdf, p. 2", f"{url}#page=2")


def test_a_linked_spreadsheet_is_read(sowa, world):
    file = workbook([("Stop", "Line", "Time"), ("Quay", 4, "14:35")])
    media_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    answer = read(sowa, world, Reply(file, content_type=media_type))
    assert answer.passages == ["Stop: Quay; Line: 4; Time: 14:35"]


@pytest.mark.parametrize(
    ("status", "reason"), [(403, "did not let"), (404, "does not exist"), (500, "has a fault")]
)
def test_a_link_that_fails_says_why(sowa, world, status, reason):
    assert reason in read(sowa, world, Reply("no", status)).notices["page_unreadable"]


def test_a_page_that_would_never_be_parsed_costs_only_its_deadline(sowa, world):
    # An HTML parser's work grows with the square of such tags.
    page = "".join(f"<b id={n}><div>x" for n in range(150_000))
    world.page("Boats", "", snippet="The Quay ferry leaves at…", page=page)
    assert sowa.ask("When does the endless Quay ferry leave?").passages
    world.searxng.reset()
    question = world.ferry()
    assert world.fact in sowa.ask(question).passages


def test_a_typed_link_is_read_honestly_without_a_search_and_again_for_a_follow_up(sowa, world):
    chat = read(sowa, world, article("Mill", "The mill was built in 1871.")).done["chat_id"]
    assert "1871" in sowa.ask("When was it built?", chat_id=chat).passages[0]
    assert world.searxng.searches == []
    assert world.sites.requests[0].headers["User-Agent"].startswith("Sowa/")


def test_a_redirect_is_followed_only_to_a_host_that_is_public_or_allowed(sowa, world):
    target = world.sites.add("/target", article("Target", "The target page was reached."))
    assert read(sowa, world, Reply("", 301, headers={"Location": target})).passages

    world.sites.requests.clear()
    same_server = target.replace("127.0.0.1", "localhost")
    answer = read(sowa, world, Reply("", 302, headers={"Location": same_server}))
    assert "SOWA_ALLOW_HOSTS" in answer.notices["page_unreadable"]
    assert [request.path for request in world.sites.requests] == ["/linked"]


def test_by_default_a_private_result_is_neither_shown_nor_read(start_sowa, world):
    sowa = start_sowa(allow_hosts="")
    answer = sowa.ask(world.ferry())
    assert not any(event["sources"] for event in answer.all("sources"))
    assert "page_unreadable" in sowa.ask(f"Summarise {world.sites.url}/0").notices
    assert world.sites.requests == []
