"""Connects to a host at an address that was checked, so that a second lookup cannot change it."""

import logging
import socket
from typing import Any

from requests import PreparedRequest
from requests.adapters import HTTPAdapter
from requests_hardened.ip_filter import InvalidIPAddress, filter_host
from urllib3.util import parse_url

from sowa.domain.addresses import is_public_ip
from sowa.domain.document import Unreadable

MOST_ADDRESSES = 3

logging.getLogger("requests_hardened").setLevel(logging.ERROR)  # its warnings name the host


class PinnedAdapter(HTTPAdapter):
    def __init__(self, address: str) -> None:
        super().__init__()
        self._address = address

    def add_headers(self, request: PreparedRequest, **options: Any) -> None:
        request.headers["Host"] = parse_url(request.url or "").netloc or ""

    def build_connection_pool_key_attributes(self, *args: Any, **kwargs: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*args, **kwargs)
        names = {"server_hostname": host["host"], "assert_hostname": host["host"]}
        return {**host, "host": self._address}, {**pool, **names}


def public_addresses(host: str) -> list[str]:
    """Both kinds come early, as many homes have IPv6 addresses that lead nowhere."""
    try:
        found = socket.getaddrinfo(host, 443, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise Unreadable("page_unreachable") from None
    first, *rest = dict.fromkeys(str(entry[4][0]) for entry in found)
    rest.sort(key=lambda address: (":" in address) == (":" in first))
    return list(map(_checked, [first, *rest][:MOST_ADDRESSES]))


def _checked(address: str) -> str:
    """The library knows the reserved ranges, but lets a few old IPv6 ones through."""
    try:
        if is_public_ip(address):
            return filter_host(address, 443, allow_loopback=False)
    except InvalidIPAddress:
        pass
    raise Unreadable("page_not_public")
