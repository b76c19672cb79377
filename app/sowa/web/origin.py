"""Keeps other sites out: Host and Origin checks, and what the browser may load."""

import ipaddress
from urllib.parse import urlsplit

from flask import Flask, Response, request

from sowa.messages import Problem
from sowa.settings import is_loopback
from sowa.web.context import is_for_program, services

FORWARDED = ("Forwarded", "X-Forwarded-For", "X-Real-IP")
HEADERS = {
    "Cache-Control": "no-store",
    # No outside image or connection either: the model's words could leak through one.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; frame-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types answer"
    ),
    "Cross-Origin-Embedder-Policy": "require-corp",  # lets a browser's model use several cores
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}


def init_app(app: Flask) -> None:
    app.before_request(_check_host)
    app.before_request(_check_origin)
    app.after_request(_add_headers)


def _check_host() -> None:
    """A name that we do not know may be another site's, pointed at us (DNS rebinding)."""
    settings = services().settings
    name = _host_name(f"//{request.host}")
    if not settings.password and any(header in request.headers for header in FORWARDED):
        raise Problem("proxy_needs_password")
    if not (
        is_loopback(name) or name in settings.hostnames or (settings.password and _is_ip(name))
    ):
        raise Problem("unknown_host", name=name[:100])


def _check_origin() -> None:
    if request.method in ("GET", "HEAD") and not is_for_program():
        return  # a link to one of our pages
    if request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
        raise Problem("cross_site")
    origin = request.headers.get("Origin")
    if origin is None or origin.partition("://")[2].lower() == request.host.lower():
        return
    # A reverse proxy may send its own Host; the browser then names one of our host names.
    if _host_name(origin) not in services().settings.hostnames:
        raise Problem("cross_site")


def _add_headers(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _host_name(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").rstrip(".")
    except ValueError:
        return ""


def _is_ip(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
