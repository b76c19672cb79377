# SPDX-License-Identifier: AGPL-3.0-or-later
"""Requests to and replies from Exa's search API, in its `lite` mode."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from sowa_searx.replies import Hit, Refusal, read_date, read_texts

DAYS = {"day": 1, "week": 7, "month": 31, "year": 366}
_SITE = re.compile(r"(?: OR)? site:(\S+)")
REFUSALS = {
    401: Refusal.BAD_KEY,
    402: Refusal.NO_CREDIT,
    403: Refusal.BAD_KEY,
    429: Refusal.TOO_FAST,
}


def body(query: str, search: Mapping[str, Any], now: datetime) -> dict[str, Any]:
    """The request for SearXNG's description of a search. `lite` refuses most other fields."""
    request: dict[str, Any] = {
        "query": _SITE.sub("", query),
        "type": "lite",
        "numResults": 10,  # more than ten cost extra
        "contents": {"highlights": True},
    }
    if sites := _SITE.findall(query):  # Exa reads a query as plain language
        request["includeDomains"] = sites
    region = search["searxng_locale"].partition("-")[2]
    if len(region) == 2:
        request["userLocation"] = region
    if search["safesearch"]:
        request["moderation"] = True
    if search["time_range"]:
        # Exa often knows only the day, which it gives as midnight.
        start = now.astimezone(UTC) - timedelta(days=DAYS[search["time_range"]])
        request["startPublishedDate"] = f"{start:%Y-%m-%d}T00:00:00.000Z"
    return request


def hits(reply: Mapping[str, Any]) -> list[Hit]:
    return [
        Hit(
            url=result["url"],
            title=result.get("title") or result["url"],
            snippets=read_texts(result.get("highlights")),
            published=read_date(result.get("publishedDate")),
        )
        for result in reply.get("results") or []
        if result.get("url")
    ]
