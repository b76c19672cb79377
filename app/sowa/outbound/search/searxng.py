"""SearXNG's JSON API, ours or a stock one."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import gevent
import requests

from sowa.connections import call_service, read_capped
from sowa.domain.events import Query
from sowa.messages import Problem
from sowa.text.cleaning import one_line

CONFIG_SECONDS = 2
MAX_REPLY_BYTES = 5_000_000
_HEADERS = {"Accept-Language": "en"}  # the language of the engines' failures


@dataclass(frozen=True)
class Reply:
    results: list[Any]
    failures: dict[str, str]  # each engine that failed, and why in SearXNG's words
    suggestions: list[str]


class Searxng:
    name = "SearXNG"

    def __init__(self, url: str, seconds: float) -> None:
        self._seconds = seconds
        self._url = url

    def engines(self) -> dict[str, bool]:
        """Those that are loaded, and whether each is enabled; none if the server does not tell."""
        listed = _list(_json(self._call("GET", "/config", CONFIG_SECONDS)[1]), "engines")
        engines = [engine for engine in listed if isinstance(engine, dict)]
        return {str(engine.get("name")): bool(engine.get("enabled", True)) for engine in engines}

    def locale(self) -> str | None:
        """Its search.default_lang, which only its page of preferences shows."""
        page = self._call("GET", "/preferences", CONFIG_SECONDS)[1].decode(errors="replace")
        languages = page.partition("<select name='language'")[2].partition("</select>")[0]
        chosen = re.search(r'<option value="([\w-]{1,20})" selected', languages)
        return chosen[1] if chosen else None

    def check(self, seconds: float) -> None:
        """Raises what a search would. SearXNG refuses an empty one itself, so nothing goes out."""
        status, _ = self._call("POST", "/search", seconds, {"q": "", "format": "json"})
        if status != requests.codes.bad_request:
            _raise_for(status)

    def search(self, query: Query, engines: Sequence[str]) -> Reply:
        """With no engines named, the server's enabled ones answer."""
        form = {
            "q": query.text,
            "format": "json",
            "language": query.locale,
            "time_range": query.time_range,
            "engines": ",".join(engines) or None,
        }
        # POST keeps the phrase out of any proxy's access log.
        status, body = self._call("POST", "/search", self._seconds, form)
        reply = _json(body)
        _raise_for(status)
        if not isinstance(reply.get("results"), list):
            raise Problem("search_unavailable", "search_bad_reply", status=status)
        failed = [pair for pair in _list(reply, "unresponsive_engines") if isinstance(pair, list)]
        return Reply(
            reply["results"],
            {str(pair[0])[:30]: str(pair[-1])[:50] for pair in failed[:20] if pair},
            [one_line(text) for text in _list(reply, "suggestions")[:10] if isinstance(text, str)],
        )

    def _call(
        self, method: str, path: str, seconds: float, form: dict[str, Any] | None = None
    ) -> tuple[int, bytes]:
        if not self._url:
            raise Problem("search_not_configured")
        try:
            with (
                gevent.Timeout(min(seconds, self._seconds), Problem("search_timeout")),
                call_service(method, self._url + path, _HEADERS, data=form) as response,
            ):
                return response.status_code, read_capped(response, MAX_REPLY_BYTES)
        except requests.RequestException:
            raise Problem("search_unavailable") from None


def _raise_for(status: int) -> None:
    if status == requests.codes.forbidden:
        raise Problem("search_not_configured", "search_json_off")
    if status == requests.codes.too_many_requests:
        raise Problem("search_rate_limited", "search_limiter")
    if status != requests.codes.ok:
        raise Problem("search_unavailable", "search_bad_reply", status=status)


def _json(body: bytes) -> dict[str, Any]:
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return reply if isinstance(reply, dict) else {}


def _list(reply: dict[str, Any], name: str) -> list[Any]:
    value = reply.get(name)
    return value if isinstance(value, list) else []
