"""Reading pages, good and bad."""

import gzip
import threading
import time

import pytest

from rig.fake_web import article
from rig.http_server import Reply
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


def test_a_pdf_is_read(sowa, world):
    page = Reply(pdf_with(["The boiler needs 1.5 bar."]), content_type="application/pdf")
    assert read(sowa, world, page).passages == ["The boiler needs 1.5 bar."]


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
