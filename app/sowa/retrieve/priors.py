"""What can be told of sources and passages from their words, dates and places. It takes no time."""

import math
import re
from collections.abc import Callable, Sequence
from datetime import date

from sowa.domain.document import Document
from sowa.domain.evidence import Budget, Passage
from sowa.retrieve.bm25 import bm25
from sowa.text.thesaurus import labels_for

# What a passage's prior is made of, beside its own BM25 and its source's freshness, each at most 1.
SOURCE_WEIGHT, ORDER_WEIGHT = 0.7, 0.5
SHAPE_WEIGHT = 0.3
LONGEST_LABELLED = 80  # characters
# A shop's price needs no label.
_MONEY = re.compile(r"[$£€] ?\d|\d ?(?:€|zł)")


class Priors:
    def __init__(
        self,
        budget: Budget,
        language: str,
        today: date,
        stems: Callable[[str], list[str]],
        passages: Callable[[Document], list[Passage]],
    ) -> None:
        self._budget = budget
        self._today = today
        self._stems = stems
        self._passages = passages
        self._wanted = frozenset(stems(budget.topic))
        self._labels = labels_for(budget.topic, language)

    def of_sources(self, documents: Sequence[Document]) -> dict[Document, float]:
        texts = [
            [stem for passage in self._passages(document) for stem in self._stems(passage.text)]
            + self._stems(document.title)
            for document in documents
        ]
        return {
            document: SOURCE_WEIGHT * match
            + ORDER_WEIGHT * order_of(document)
            + self.freshness(document)
            for document, match in zip(documents, bm25(self._wanted, texts), strict=True)
        }

    def of_passages(self, documents: Sequence[Document]) -> dict[Passage, float]:
        passages = [passage for document in documents for passage in self._passages(document)]
        sources = self.of_sources(documents)
        texts = [self._stems(passage.text) for passage in passages]
        # A sentence names its subject again, and a label or a row leaves that to the title.
        matches = map(max, bm25(self._wanted, texts), self._label_matches(passages))
        return {
            passage: match + sources[passage.document] + SHAPE_WEIGHT * self._shape(passage)
            for passage, match in zip(passages, matches, strict=True)
        }

    def freshness(self, document: Document) -> float:
        """From 0 to 1. News is stale in weeks. Where nothing changes, age costs little."""
        if document.published is None:
            return 0.5  # live pages, such as forecasts and rates, seldom carry a date
        age = abs((self._today - document.published).days)
        lasting = 0.5 * math.exp(-age / 365) if self._budget.timely else 0.3
        return max(math.exp(-age / (7 if self._budget.figures else 30)), lasting)

    def _label_matches(self, passages: Sequence[Passage]) -> list[float]:
        titles = [self._stems(passage.document.title) for passage in passages]
        return bm25(self._wanted | self._labels, list(map(self._as_label, passages)), titles)

    def _as_label(self, passage: Passage) -> list[str]:
        """A whole sentence that has only a synonym is more often about something else."""
        if passage.kind == "prose" and len(passage.text) >= LONGEST_LABELLED:
            return []
        price = ["price"] if _MONEY.search(passage.text[:LONGEST_LABELLED]) else []
        return self._stems(passage.text) + price

    def _shape(self, passage: Passage) -> int:
        """News puts its fact first; a guide puts its facts in lists, tables, code and figures."""
        if passage.text.endswith("?") or passage.kind == "heading":
            return -3  # it answers nothing
        if not passage.is_main:
            return -1
        return 2 * passage.is_concrete if self._budget.broad else passage.is_opening


def order_of(document: Document) -> float:
    """From 1 for the engine's first result, down towards 0."""
    return 1 / (1 + (document.place or 0) / 2)
