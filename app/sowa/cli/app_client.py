"""Reaching the running app. The standard library's client starts far sooner than requests."""

import http.client
import json
from urllib.parse import urlsplit

from sowa.settings import CONTAINER_PORT, Settings

SILENT_SECONDS = 30
# All that a server which is not there, or is not Sowa, can cause.
UNREACHED = (OSError, http.client.HTTPException, ValueError, KeyError)


def call_app(
    settings: Settings, path: str, body: object = None, url: str | None = None
) -> http.client.HTTPResponse:
    base = url or _own_address(settings)
    address = urlsplit(base if "://" in base else f"http://{base}")
    kind = http.client.HTTPSConnection if address.scheme == "https" else http.client.HTTPConnection
    connection = kind(address.netloc, timeout=SILENT_SECONDS)
    headers = {"X-Sowa-Client": b"command line", "Content-Type": b"application/json"}
    if settings.password:
        headers["Authorization"] = f"Bearer {settings.password.get_secret_value()}".encode()
    connection.request("POST" if body else "GET", path, json.dumps(body) if body else None, headers)
    return connection.getresponse()


def _own_address(settings: Settings) -> str:
    if settings.in_container:
        return f"127.0.0.1:{CONTAINER_PORT}"
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    return f"[{host}]:{settings.port}" if ":" in host else f"{host}:{settings.port}"
