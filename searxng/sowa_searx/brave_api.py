# SPDX-License-Identifier: AGPL-3.0-or-later
"""Requests to and replies from Brave's Web Search API."""

import html
import re
from collections.abc import Mapping
from typing import Any

from sowa_searx.brave_locales import locale_parameters
from sowa_searx.replies import Hit, Refusal, read_date, read_texts

FRESHNESS = {"day": "pd", "week": "pw", "month": "pm", "year": "py"}
SAFE_SEARCH = ["off", "moderate", "strict"]
# Brave's documents disagree about the longest query; this is the lower pair.
MAX_WORDS, MAX_CHARACTERS = 50, 400


def parameters(query: str, search: Mapping[str, Any]) -> dict[str, str]:
    """The query string for SearXNG's description of a search."""
    chosen = {
        "q": " ".join(query.split()[:MAX_WORDS])[:MAX_CHARACTERS],
        "count": "10",
        "offset": str(search["pageno"] - 1),
        "extra_snippets": "true",
        "text_decorations": "false",
        "result_filter": "web",
        "safesearch": SAFE_SEARCH[search["safesearch"]],
        **locale_parameters(search["searxng_locale"]),
    }
    if search["time_range"]:
        chosen["freshness"] = FRESHNESS[search["time_range"]]
    return chosen


def hits(reply: Mapping[str, Any]) -> list[Hit]:
    results = (reply.get("web") or {}).get("results") or []
    return [_hit(result) for result in results if result.get("url")]


def refusal(status: int, body: str, headers: Mapping[str, str]) -> Refusal | None:
    # A bad key, and one for another of Brave's plans, share their status with a bad parameter.
    is_the_keys = any(code in body for code in ("SUBSCRIPTION_TOKEN_INVALID", "OPTION_NOT_IN_PLAN"))
    if status in (401, 403) or (status in (400, 422) and is_the_keys):
        return Refusal.BAD_KEY
    if status == 402 or (status == 429 and ("QUOTA_LIMITED" in body or _month_used(headers))):
        return Refusal.NO_CREDIT
    return Refusal.TOO_FAST if status == 429 else None


def _month_used(headers: Mapping[str, str]) -> bool:
    """Both headers list a second's figure, then a month's. A limit of 0 means none."""
    limit, remaining = (
        headers.get(f"X-RateLimit-{name}", "").partition(",")[2].strip()
        for name in ("Limit", "Remaining")
    )
    return remaining == "0" and limit != "0"


def _hit(result: Mapping[str, Any]) -> Hit:
    texts = read_texts([result.get("description")]) + read_texts(result.get("extra_snippets"))
    return Hit(
        url=result["url"],
        title=_plain(result.get("title") or result["url"]),
        snippets=[_plain(text) for text in texts],
        published=read_date(result.get("page_age")),
    )


def _plain(text: str) -> str:
    # An HTML parser would eat text such as List<String>, so only Brave's own emphasis goes.
    return html.unescape(re.sub(r"</?strong>", "", text))
