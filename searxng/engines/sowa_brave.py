# SPDX-License-Identifier: AGPL-3.0-or-later
"""Brave's Web Search API, with extra snippets and the search's locale."""

from typing import Any
from urllib.parse import urlencode

from sowa_searx import brave_api, keyed

about = {
    "website": "https://brave.com/search/api/",
    "use_official_api": True,
    "require_api_key": True,
    "results": "JSON",
}
categories = ["general"]
paging = True
max_page = 10
safesearch = True
time_range_support = True

api_key = ""
base_url = "https://api.search.brave.com"


def request(query: str, params: dict[str, Any]) -> None:
    params["url"] = f"{base_url}/res/v1/web/search?{urlencode(brave_api.parameters(query, params))}"
    params["headers"].update({"Accept": "application/json", "X-Subscription-Token": api_key})
    params["raise_for_httperror"] = False


def response(resp: Any) -> list[keyed.SnippetResult]:
    keyed.raise_for(brave_api.refusal(resp.status_code, resp.text, resp.headers))
    resp.raise_for_status()
    return keyed.as_results(brave_api.hits(resp.json()))
