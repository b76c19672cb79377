"""Orders passages: a lexical shortlist first, then the reranker's opinion of it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

from sowa.evidence.bm25 import bm25
from sowa.evidence.need import Need
from sowa.evidence.passages import Passage, as_sections, as_sentences
from sowa.evidence.reranker import Reranker
from sowa.pages.document import Document
from sowa.text.words import Stems

# What a passage's prior is made of, beside its own BM25, which is at most 1.
SOURCE_WEIGHT = 0.7
LEAD_WEIGHT = 0.3
RECENT_WEIGHT = 0.6
TODAY_WEIGHT = 0.6  # for timely questions only
# Logits for each point of prior.
PRIOR_WEIGHT = 5


@dataclass(frozen=True)
class Ranked:
    passage: Passage
    stems: frozenset[str]
    coverage: float  # the share of the question's words in the passage or its title
    prior: float
    logit: float | None

    @property
    def score(self) -> float:
        return (self.logit or 0) + PRIOR_WEIGHT * self.prior


class Ranker:
    """Serves one question, and remembers its work between the snippets and the pages."""

    def __init__(
        self, question: str, language: str, need: Need, today: date, reranker: Reranker | None
    ) -> None:
        self._question = question
        self.need = need
        self._today = today
        self._reranker = reranker
        self.stems = cache(Stems(language))
        self.wanted = frozenset(self.stems(question))
        self._passages = cache(as_sections if need.broad else as_sentences)
        self._logits: dict[str, float] = {}

    def likely_sources(self, documents: Sequence[Document]) -> list[Document]:
        """By their words and dates alone, which takes no time."""
        priors = self._source_priors(documents)
        for place, document in enumerate(documents):
            priors[document] += 0.2 / (1 + place / 3)  # the engine has read the whole page
        return sorted(documents, key=lambda document: -priors[document])

    def coverage(self, *texts: str) -> float:
        found = {stem for text in texts for stem in self.stems(text)}
        return len(self.wanted & found) / max(len(self.wanted), 1)

    def rank(self, documents: Sequence[Document]) -> list[Ranked]:
        passages = [passage for document in documents for passage in self._passages(document)]
        sources = self._source_priors(documents)
        matches = bm25(self.wanted, [self.stems(passage.text) for passage in passages])
        priors = {
            passage: match + sources[passage.document] + LEAD_WEIGHT * _is_lead(passage)
            for passage, match in zip(passages, matches, strict=True)
        }
        shortlist = sorted(passages, key=lambda passage: -priors[passage])[: self.need.shortlist]
        ranked = [
            Ranked(
                passage,
                frozenset(self.stems(passage.text)),
                self.coverage(passage.text, passage.heading, passage.document.title),
                priors[passage],
                logit,
            )
            for passage, logit in zip(shortlist, self._rerank(shortlist), strict=True)
        ]
        return sorted(ranked, key=lambda entry: -entry.score)

    def _source_priors(self, documents: Sequence[Document]) -> dict[Document, float]:
        texts = [
            [stem for passage in self._passages(document) for stem in self.stems(passage.text)]
            + self.stems(document.title)
            for document in documents
        ]
        return {
            document: SOURCE_WEIGHT * match + self._freshness(document.published)
            for document, match in zip(documents, bm25(self.wanted, texts), strict=True)
        }

    def _freshness(self, published: date | None) -> float:
        if published is None:
            # Live pages, such as forecasts and rates, seldom carry a date.
            return RECENT_WEIGHT / 2
        age = abs((self._today - published).days)
        today = TODAY_WEIGHT * math.exp(-age / 2) if self.need.timely else 0
        return RECENT_WEIGHT * math.exp(-age / 30) + today

    def _rerank(self, passages: list[Passage]) -> Sequence[float | None]:
        if self._reranker is None:
            return [None] * len(passages)
        texts = [_in_context(passage) for passage in passages]
        new = [text for text in dict.fromkeys(texts) if text not in self._logits]
        self._logits.update(zip(new, self._reranker.scores(self._question, new), strict=True))
        return [self._logits[text] for text in texts]


def _is_lead(passage: Passage) -> bool:
    return passage.is_title or passage.position in (0, 1)


def _in_context(passage: Passage) -> str:
    """A sentence often leaves its subject to the title."""
    if passage.is_title:
        return passage.text
    heading = passage.heading if passage.kind in ("item", "row", "code") else ""
    return ". ".join(filter(None, [passage.document.title, heading, passage.text]))
