# SPDX-License-Identifier: AGPL-3.0-or-later
"""Exa's search API: the `lite` type, with highlights."""

from datetime import UTC, datetime
from typing import Any

from sowa_searx import exa_api, keyed

about = {
    "website": "https://exa.ai",
    "use_official_api": True,
    "require_api_key": True,
    "results": "JSON",
}
categories = ["general"]
safesearch = True
time_range_support = True

api_key = ""
base_url = "https://api.exa.ai"


def request(query: str, params: dict[str, Any]) -> None:
    params["url"] = f"{base_url}/search"
    params["method"] = "POST"
    params["json"] = exa_api.body(query, params, datetime.now(UTC))
    params["headers"].update({"Accept": "application/json", "x-api-key": api_key})
    params["raise_for_httperror"] = False


def response(resp: Any) -> list[keyed.SnippetResult]:
    keyed.raise_for(exa_api.REFUSALS.get(resp.status_code))
    resp.raise_for_status()
    return keyed.as_results(exa_api.hits(resp.json()))
