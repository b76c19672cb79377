"""Numbered sources. A page keeps its number from its first card to the stored answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from sowa.domain.document import OWN, Document
from sowa.domain.evidence import Passage


@dataclass(frozen=True)
class Source:
    n: int
    title: str
    # The patterns guard the page against an imported file.
    url: Annotated[str, Field(pattern=r"^((?i:https?)://|/library/)")]
    published: Annotated[str | None, Field(pattern=r"^\d{4}-\d\d-\d\d$")]
    passages: tuple[str, ...] = ()

    @property
    def is_own(self) -> bool:
        return self.url.startswith(OWN)


class Numbering:
    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def source(self, document: Document, passages: Iterable[str] = ()) -> Source:
        n = self._numbers.setdefault(document.url, len(self._numbers) + 1)
        published = document.published.isoformat() if document.published else None
        return Source(n, document.label or document.title, document.url, published, tuple(passages))

    def grouped(self, passages: Iterable[Passage]) -> list[Source]:
        """The best source first, and each one's passages in the order of its page."""
        pages: dict[str, list[Passage]] = {}
        for passage in passages:
            pages.setdefault(passage.document.url, []).append(passage)
        return [
            self.source(group[-1].document, (p.text for p in sorted(group, key=_place)))
            for group in pages.values()
        ]


def _place(passage: Passage) -> int:
    if passage.position is None:
        return -2 if passage.is_title else -1
    return passage.position
