# SPDX-License-Identifier: AGPL-3.0-or-later
"""Hand a keyed provider's hits and refusals to SearXNG."""

from searx.exceptions import (
    SearxEngineAccessDeniedException,
    SearxEngineAPIException,
    SearxEngineTooManyRequestsException,
)
from searx.result_types import MainResult

from sowa_searx.replies import Hit, Refusal


class SnippetResult(MainResult):
    """SearXNG cuts `content` short, so the snippets travel beside it until the plugin stitches."""

    snippets: tuple[str, ...] = ()


def as_results(hits: list[Hit]) -> list[SnippetResult]:
    return [
        SnippetResult(
            url=hit.url,
            title=hit.title,
            content=hit.snippets[0] if hit.snippets else "",
            publishedDate=hit.published,
            snippets=tuple(hit.snippets),
        )
        for hit in hits
    ]


def raise_for(refusal: Refusal | None) -> None:
    """Only an exception's class shows in `unresponsive_engines`: one class per refusal."""
    if refusal is Refusal.BAD_KEY:
        raise SearxEngineAccessDeniedException(suspended_time=60)
    if refusal is Refusal.TOO_FAST:
        # The providers count per second; SearXNG's own pause would be three minutes.
        raise SearxEngineTooManyRequestsException(suspended_time=1)
    if refusal is Refusal.NO_CREDIT:
        raise SearxEngineAPIException("no credit left")
