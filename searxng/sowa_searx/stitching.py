# SPDX-License-Identifier: AGPL-3.0-or-later
"""One dated text per result, from everything that the engines said about it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date


@dataclass
class Gathered:
    """Kept aside, since SearXNG's merge keeps the first date, even a missing one."""

    published: date | None = None
    snippets: list[str] = field(default_factory=list)

    def add(self, published: object, snippets: Iterable[str]) -> None:
        if self.published is None and isinstance(published, date):
            self.published = published
        self.snippets.extend(snippets)

    def stitch(self, content: str) -> str:
        day = f"{self.published:%Y-%m-%d}" if self.published else "unknown"
        return "\n".join([f"[Published: {day}]", *_distinct([content, *self.snippets])])


def _distinct(texts: list[str]) -> list[str]:
    """Drop a text that another holds whole, or of which it is a cut-off copy."""
    kept: list[str] = []
    for text in (" ".join(text.split()) for text in texts):
        if _core(text) and not any(_core(text) in other for other in kept):
            kept = [other for other in kept if _core(other) not in text] + [text]
    return kept


def _core(text: str) -> str:
    return text.strip(" .…")
