"""Fetches one page. Every hop is checked, and connected to at the address that was checked."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from email.message import Message
from typing import Any
from urllib.parse import urljoin

import requests
from requests_hardened.ip_filter import InvalidIPAddress
from requests_hardened.ip_filter_adapter import IPFilterAdapter

from sowa.connections import DirectSession, read_capped
from sowa.domain.addresses import host_of, is_public_ip, may_open
from sowa.domain.document import Unreadable
from sowa.domain.sites import ANY_SITE, SiteFilter

MAX_REDIRECTS = 5
PDF = "application/pdf"
# Text past its cap is cut off. A PDF cannot be read without its end, so it is skipped.
MAX_BYTES = {
    "text/html": 3_000_000,
    "application/xhtml+xml": 3_000_000,
    "text/plain": 1_000_000,
    "text/markdown": 1_000_000,
    PDF: 15_000_000,
}

logging.getLogger("requests_hardened").setLevel(logging.ERROR)  # its warnings name the host


@dataclass(frozen=True)
class Download:
    body: bytes
    media_type: str
    charset: str | None


class PublicOnlyAdapter(IPFilterAdapter):
    """The library pins the address that it looked up, but lets a few old IPv6 ranges through."""

    def build_connection_pool_key_attributes(self, *args: Any, **kwargs: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*args, **kwargs)
        if not is_public_ip(host["host"]):
            raise InvalidIPAddress(host["host"])
        return host, pool


def download(
    url: str,
    allowed_hosts: Collection[str],
    language: str,
    sites: SiteFilter = ANY_SITE,
    before: Callable[[str], None] = lambda url: None,
) -> Download:
    """The caller sets the deadline: requests' own timeout starts again with every byte.

    `before` is told each address before it is asked for.
    """
    for _ in range(MAX_REDIRECTS + 1):
        if not may_open(url, allowed_hosts):
            raise Unreadable("page_not_public")
        if not sites.allows(url):
            raise Unreadable("page_blocked")
        before(url)
        try:
            with _session(url, allowed_hosts) as session, _get(session, url, language) as response:
                if (target := session.get_redirect_target(response)) is None:
                    return _read(response)
        except InvalidIPAddress:
            raise Unreadable("page_not_public") from None
        except requests.RequestException:
            raise Unreadable("page_unreachable") from None
        url = urljoin(url, target)
    raise Unreadable("page_unreachable")


def _session(url: str, allowed_hosts: Collection[str]) -> requests.Session:
    """A session per hop: no cookie is kept."""
    session = DirectSession()
    if host_of(url) not in allowed_hosts:
        session.adapters.clear()
        session.mount("https://", PublicOnlyAdapter(is_https_proto=True))
    return session


def _get(session: requests.Session, url: str, language: str) -> requests.Response:
    headers = {"Accept": "text/html,*/*;q=0.5", "Accept-Language": f"{language},*;q=0.5"}
    return session.get(url, headers=headers, stream=True)


def _read(response: requests.Response) -> Download:
    if response.status_code != requests.codes.ok:
        raise Unreadable("page_refused")
    header = Message()
    header["Content-Type"] = response.headers.get("Content-Type", "text/html")
    media_type = header.get_content_type()
    if media_type not in MAX_BYTES:
        raise Unreadable("page_not_text")
    body = read_capped(response, MAX_BYTES[media_type])
    if media_type == PDF and len(body) == MAX_BYTES[PDF]:
        raise Unreadable("page_too_large")
    return Download(body, media_type, header.get_content_charset())
