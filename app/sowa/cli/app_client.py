"""Reaching the running app from the command line."""

from typing import Any

import requests

from sowa.connections import call_service
from sowa.settings import CONTAINER_PORT, Settings

CONNECT_SECONDS, SILENT_SECONDS = 5, 30


def call_app(
    settings: Settings, method: str, path: str, url: str | None, **body: Any
) -> requests.Response:
    headers = {"X-Sowa-Client": "command line"}
    if settings.password:
        # Headers travel as Latin-1, and the app reads the password's bytes back from it.
        token = settings.password.get_secret_value().encode().decode("latin-1")
        headers["Authorization"] = f"Bearer {token}"
    base = url.rstrip("/") if url else _own_address(settings)
    address = base if "://" in base else f"http://{base}"
    return call_service(
        method, address + path, headers, timeout=(CONNECT_SECONDS, SILENT_SECONDS), **body
    )


def _own_address(settings: Settings) -> str:
    if settings.in_container:
        return f"127.0.0.1:{CONTAINER_PORT}"
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    return f"[{host}]:{settings.port}" if ":" in host else f"{host}:{settings.port}"
