"""A public HTTPS page. The resolver is stubbed, and the connection is turned to loopback."""

import socket
import ssl

import pytest
import trustme

from rig.fake_web import FakeSites
from rig.http_server import Reply
from sowa.outbound.pages.download import Unreadable, download

PUBLIC = "2600::1"


@pytest.fixture
def site(monkeypatch, tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("news.example").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    server = FakeSites(tls=context)
    server.dialled = []

    def resolve(host, *arguments, **options):
        address = "fd00::1" if host == "inside.example" else PUBLIC
        return [(socket.AF_INET6, socket.SOCK_STREAM, 6, "", (address, 443))]

    def connect(address, *arguments, **options):
        server.dialled.append(address)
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
