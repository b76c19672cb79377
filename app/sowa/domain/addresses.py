"""Which addresses may be shown and read."""

import ipaddress
import re
import socket
from collections.abc import Collection
from urllib.parse import urlsplit, urlunsplit

from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

MAX_URL_LENGTH = 2000
_GLOBAL_UNICAST = ipaddress.ip_network("2000::/3")
_HOME_NAME = re.compile(r"^[^.]+$|\.(localhost|local|lan|home|internal|home\.arpa)$")
_TRACKING = re.compile(r"(utm_\w+|fbclid|gclid|msclkid|srsltid|mc_[ce]id|igshid)=", re.I)


def is_public_ip(address: str) -> bool:
    ip = ipaddress.ip_address(address.strip("[]"))
    if isinstance(ip, ipaddress.IPv6Address):
        if ip.ipv4_mapped:
            return is_public_ip(str(ip.ipv4_mapped))
        # Tunnels and translation ranges can lead to private IPv4 addresses.
        if ip not in _GLOBAL_UNICAST or ip.sixtofour or ip.teredo:
            return False
    return ip.is_global and not ip.is_multicast


def host_of(url: str) -> str:
    """The host as the HTTP client will read it, which is not always as `urlsplit` would."""
    return (parse_url(url).host or "").strip("[]").rstrip(".")


def is_address(link: str) -> bool:
    try:
        return bool(urlsplit(link).netloc and host_of(link))
    except (ValueError, LocationParseError):
        return False


def may_open(url: str, allowed_hosts: Collection[str]) -> bool:
    """Judges the address alone. Where a name leads is checked when it is connected to."""
    if len(url) > MAX_URL_LENGTH or not url.isprintable() or "\\" in url:
        return False
    try:
        parts, host = urlsplit(url), host_of(url)
    except (ValueError, LocationParseError):
        return False
    if parts.scheme not in ("http", "https") or not host or "@" in parts.netloc:
        return False
    return host in allowed_hosts or (parts.scheme == "https" and _looks_public(host))


def upgraded(link: str, allowed_hosts: Collection[str]) -> str:
    """People type http:// out of habit; nearly every such site serves HTTPS too."""
    url = link if may_open(link, allowed_hosts) else "https://" + link.partition("://")[2]
    return without_tracking(url) if may_open(url, allowed_hosts) else link


def without_tracking(url: str) -> str:
    parts = urlsplit(url)
    query = "&".join(pair for pair in parts.query.split("&") if not _TRACKING.match(pair))
    return urlunsplit(parts._replace(query=query))


def page_key(url: str) -> str:
    """Equal for the spellings under which one page is commonly listed."""
    parts = urlsplit(without_tracking(url))
    return f"{parts.netloc.lower().removeprefix('www.')}{parts.path.rstrip('/')}?{parts.query}"


def _looks_public(host: str) -> bool:
    try:
        # inet_aton also reads 0x7f.1 and 2130706433, as browsers do.
        return is_public_ip(host if ":" in host else socket.inet_ntoa(socket.inet_aton(host)))
    except (OSError, ValueError):
        return ":" not in host and not _HOME_NAME.search(host)
