"""HTTP sessions, and bodies read under a cap."""

from collections.abc import Iterator, Mapping
from importlib.metadata import version
from typing import Any

import requests

PURPOSE = "a household's assistant, reading a page on request"
_NAME = f"Sowa/{version('sowa')}"


def user_agent(contact: str = "") -> str:
    """In the form that Wikimedia's policy asks for: a name, a version, and a contact."""
    return f"{_NAME} ({contact or PURPOSE})"


class DirectSession(requests.Session):
    """Ignores proxy variables and .netrc, and follows no redirect."""

    def __init__(self) -> None:
        super().__init__()
        self.trust_env = False
        self.headers["User-Agent"] = user_agent()

    def resolve_redirects(self, *args: Any, **kwargs: Any) -> Iterator[Any]:
        # Even with allow_redirects off, requests would read a redirect's whole body here.
        return iter(())


def call_service(
    method: str, url: str, headers: Mapping[str, str], **body: Any
) -> requests.Response:
    """A streamed request on a connection of its own.

    llama.cpp closes a connection just after a stream, too late for a pool to notice.
    """
    with DirectSession() as session:
        return session.request(method, url, headers=headers, stream=True, **body)


def read_capped(response: requests.Response, limit: int) -> bytes:
    """The first `limit` bytes of a streamed body, counted after decompression."""
    body = bytearray()
    for chunk in response.iter_content(64 * 1024):
        body += chunk
        if len(body) >= limit:
            break
    return bytes(body[:limit])
