"""The address guard, on its predicates and with a stubbed resolver. No socket is opened."""

import socket

import pytest

from sowa.domain.addresses import is_public_ip, may_open, page_key, upgraded
from sowa.domain.sites import SiteFilter, parse_sites
from sowa.outbound.pages.download import Unreadable, download

PRIVATE = """
    127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.169.254 100.64.0.1 0.0.0.0 224.0.0.1
    ::1 fe80::1 fd00::1 fec0::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1:: ff02::1
""".split()


@pytest.mark.parametrize("address", PRIVATE)
def test_a_name_that_leads_to_a_private_address_is_never_connected_to(address, monkeypatch):
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    answer = [(family, socket.SOCK_STREAM, 6, "", (address, 443))]
    monkeypatch.setattr(socket, "getaddrinfo", lambda *args, **options: answer)
    monkeypatch.setattr(socket, "socket", lambda *args: pytest.fail("a socket was opened"))
    assert not is_public_ip(address)
    with pytest.raises(Unreadable, match="page_not_public"):
        download("https://harmless.example/", (), "en")


@pytest.mark.parametrize(
    "url",
    [
        "http://news.example/",
        "https://localhost/",
        "https://router/",
        "https://nas.local./",
        "https://2130706433/",
        "https://0x7f.1/",
        "https://[::1]/",
        "https://[bad/",
        "https://user:password@news.example/",
        "http://news.example\\@wiki.home/",
        "https://news.example:port/",
        "https://news.example/\r\nHeader: x",
        "javascript:alert(1)",
        "file://wiki.home/etc/passwd",
        "",
    ],
)
def test_an_address_that_may_not_be_shown_or_read(url):
    assert not may_open(url, {"wiki.home"})


@pytest.mark.parametrize(
    "url", ["https://żółw.example/Łódź?a=b c", "https://[2600::1]/", "http://WIKI.home:81/"]
)
def test_an_address_that_may(url):
    assert may_open(url, {"wiki.home"})


def test_spellings_of_one_page_share_a_key():
    key = page_key("https://a.example/x?id=1")
    assert page_key("http://www.A.example/x/?utm_source=z&id=1#top") == key
    assert page_key("https://a.example/x?id=2") != key


def test_a_typed_link_is_read_over_https_unless_its_host_is_allowed():
    assert upgraded("http://a.example/?fbclid=1", ()) == "https://a.example/"
    assert upgraded("http://wiki.home/", {"wiki.home"}) == "http://wiki.home/"


def test_a_site_covers_its_subdomains_however_it_is_typed():
    sites = parse_sites(["https://www.A.example/x,\r\n*.żółw.example", "site:a.example."])
    assert sites == ["a.example", "xn--w-uga1v8h.example"]
    hosts = ["a.example", "News.A.example.", "żółw.example", "nota.example", "a.example.org"]
    allowed = [SiteFilter(never=sites).allows(f"https://{host}/") for host in hosts]
    assert allowed == [False, False, False, True, True]
