"""Fetches one page. Every hop is checked, and connected to at the address that was checked."""

import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http import HTTPStatus
from pathlib import PurePosixPath
from urllib.parse import unquote, urljoin, urlsplit

import requests

from sowa.connections import DirectSession, read_capped, user_agent
from sowa.domain.addresses import host_of, may_open
from sowa.domain.document import MAX_TITLE_LENGTH, Unreadable
from sowa.domain.sites import ANY_SITE, SiteFilter
from sowa.outbound.pages.pinning import PinnedAdapter, public_addresses
from sowa.reading.limits import HTML, MARKDOWN, SUFFIXES, TABLES
from sowa.text.cleaning import one_line

MAX_REDIRECTS = 5
CONNECT_SECONDS = 1  # while the host has another address to try
# Text past its cap is cut off. Any other file cannot be read without its end, so it is skipped.
MAX_TEXT_BYTES, MAX_FILE_BYTES = 3_000_000, 15_000_000
_TEXTS = (".txt", *HTML, *MARKDOWN, *TABLES)
_SUFFIXES = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "text/markdown": ".md",
    "text/csv": ".csv",
    "application/pdf": ".pdf",
    "message/rfc822": ".eml",
}
# The parser tells one office format from another by its content.
_OFFICE = re.compile(r"application/(?:msword|rtf|vnd\.(?:ms-excel|openxml|oasis\.opendocument).*)")
_UNLABELLED = re.compile(r"(?:application|binary)/(?:octet-stream|x-download|force-download)")
_WIKIMEDIA = re.compile(
    r"(?:^|\.)(?:wiki(?:pedia|books|news|quote|source|voyage|media)|wiktionary)\.org$"
)
_REFUSALS: dict[int, str] = {
    HTTPStatus.NOT_FOUND: "page_missing",
    HTTPStatus.GONE: "page_missing",
    HTTPStatus.TOO_MANY_REQUESTS: "page_is_busy",
}


@dataclass(frozen=True)
class Download:
    name: str  # its ending tells the format
    body: bytes
    charset: str | None

    @property
    def is_file(self) -> bool:
        return not self.name.endswith(HTML)


def download(
    url: str,
    allowed_hosts: Collection[str],
    language: str,
    sites: SiteFilter = ANY_SITE,
    before: Callable[[str], None] = lambda url: None,
    contact: str = "",
) -> Download:
    """The caller sets the deadline: requests' own timeout starts again with every byte.

    `before` is told each address before it is asked for. Only Wikimedia is given `contact`.
    """
    for _ in range(MAX_REDIRECTS + 1):
        if not may_open(url, allowed_hosts):
            raise Unreadable("page_not_public")
        if not sites.allows(url):
            raise Unreadable("page_blocked")
        before(url)
        headers = {
            "Accept": "text/html,*/*;q=0.5",
            "Accept-Language": f"{language},*;q=0.5",
            "User-Agent": user_agent(contact if _WIKIMEDIA.search(host_of(url)) else ""),
        }
        try:
            with _get(url, headers, is_allowed=host_of(url) in allowed_hosts) as response:
                if (target := DirectSession().get_redirect_target(response)) is None:
                    return _read(url, response)
        except requests.RequestException:
            raise Unreadable("page_unreachable") from None
        url = urljoin(url, target)
    raise Unreadable("page_unreachable")


def _get(url: str, headers: Mapping[str, str], is_allowed: bool) -> requests.Response:
    """A session for each request, so that no cookie is kept."""

    def at(address: str | None, seconds: float | None) -> requests.Response:
        with DirectSession() as session:
            if address:
                session.adapters.clear()
                session.mount("https://", PinnedAdapter(address))
            return session.get(url, headers=headers, stream=True, timeout=(seconds, None))

    if is_allowed:
        return at(None, None)
    *first, last = public_addresses(host_of(url))
    for address in first:
        with suppress(requests.ConnectionError):
            return at(address, CONNECT_SECONDS)
    return at(last, None)


def _read(url: str, response: requests.Response) -> Download:
    if (status := response.status_code) != HTTPStatus.OK:
        otherwise = (
            "page_has_fault" if status >= HTTPStatus.INTERNAL_SERVER_ERROR else "page_refused"
        )
        raise Unreadable(_REFUSALS.get(status, otherwise))
    header = Message()
    header["Content-Type"] = response.headers.get("Content-Type", "text/html")
    header["Content-Disposition"] = response.headers.get("Content-Disposition", "")
    path = PurePosixPath(one_line(header.get_filename() or unquote(urlsplit(url).path)))
    suffix = _suffix(header.get_content_type(), path.suffix.lower())
    body = read_capped(response, MAX_TEXT_BYTES if suffix in _TEXTS else MAX_FILE_BYTES)
    if len(body) == MAX_FILE_BYTES:
        raise Unreadable("page_too_large")
    if not (suffix or body.startswith(b"%PDF")):
        raise Unreadable("page_not_text")
    name = (path.stem[: MAX_TITLE_LENGTH - 10].lstrip(".") or host_of(url)) + (suffix or ".pdf")
    return Download(name, body, header.get_content_charset())


def _suffix(media_type: str, named: str) -> str:
    """Empty if only the content can tell. `named` is the ending in the address."""
    if media_type in _SUFFIXES:
        return _SUFFIXES[media_type]
    if media_type == "text/plain":
        return named if named in (*MARKDOWN, *TABLES) else ".txt"
    if _OFFICE.fullmatch(media_type):
        return named if named in SUFFIXES else ".docx"
    if _UNLABELLED.fullmatch(media_type):
        return named if named in SUFFIXES else ""
    raise Unreadable("page_not_text")
