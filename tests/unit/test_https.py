"""A public HTTPS page. The resolver is stubbed, and the connection is turned to loopback."""

import socket
import ssl

import pytest
import trustme

from rig.fake_web import FakeSites
from rig.http_server import Reply
from sowa.outbound.pages.download import Unreadable, download
from sowa.outbound.search.results import read_results

PUBLIC, DOWN = "2600::1", "2600::2"


@pytest.fixture
def site(monkeypatch, tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("news.example", "pl.wikipedia.org").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    server = FakeSites(tls=context)
    server.dialled, server.addresses = [], {"inside.example": ["fd00::1"]}

    def resolve(host, *arguments, **options):
        addresses = [host] if ":" in host else server.addresses.get(host, [PUBLIC])
        return [(socket.AF_INET6, socket.SOCK_STREAM, 6, "", (each, 443)) for each in addresses]

    def connect(address, *arguments, **options):
        server.dialled.append(address)
        if address[0] == DOWN:
            raise ConnectionRefusedError
        connection = socket.socket()
        connection.connect(("127.0.0.1", server.port))
        return connection

    monkeypatch.setattr("socket.getaddrinfo", resolve)
    monkeypatch.setattr("urllib3.util.connection.create_connection", connect)
    monkeypatch.setattr("requests.adapters.DEFAULT_CA_BUNDLE_PATH", str(tmp_path / "ca.pem"))
    yield server
    server.stop()


def test_a_page_is_read_at_the_address_that_was_checked(site):
    site.add("/old", Reply("", 301, headers={"Location": "/new"}))
    site.add("/new", "Hello")
    assert download("https://news.example/old", (), "en").body == b"Hello"
    assert site.dialled == [(PUBLIC, 443)] * 2
    assert site.requests[0].headers["Host"] == "news.example"


def test_the_next_address_is_tried_when_the_first_is_down(site):
    site.add("/", "Hello")
    site.addresses["news.example"] = [DOWN, PUBLIC]
    assert download("https://news.example/", (), "en").body == b"Hello"
    assert site.dialled == [(DOWN, 443), (PUBLIC, 443)]


def test_a_private_address_behind_a_public_one_is_never_tried(site):
    site.addresses["news.example"] = [DOWN, "fd00::1"]
    with pytest.raises(Unreadable, match="page_not_public"):
        download("https://news.example/", (), "en")
    assert site.dialled == []


def test_only_wikimedia_is_told_the_admins_contact(site):
    site.add("/", "Hello")
    for host in ("pl.wikipedia.org", "news.example"):
        download(f"https://{host}/", (), "en", contact="admin@home.example")
    told = ["(admin@home.example)" in request.headers["User-Agent"] for request in site.requests]
    assert told == [True, False]


def test_a_plain_http_result_is_kept_as_https():
    (result,) = read_results([{"url": "http://news.example/a", "title": "A"}], ())
    assert result.url == "https://news.example/a"


def test_a_certificate_for_another_name_is_refused(site):
    with pytest.raises(Unreadable, match="page_unreachable"):
        download("https://other.example/", (), "en")
    assert (len(site.dialled), site.requests) == (1, [])


@pytest.mark.parametrize("target", ["https://inside.example/", "http://news.example/"])
def test_a_redirect_to_a_private_or_plain_address_is_not_followed(site, target):
    site.add("/", Reply("", 302, headers={"Location": target}))
    with pytest.raises(Unreadable, match="page_not_public"):
        download("https://news.example/", (), "en")
    assert len(site.dialled) == 1
