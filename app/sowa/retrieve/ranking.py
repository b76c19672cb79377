"""Orders passages: a lexical shortlist first, then the reranker's opinion of it."""

import math
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from functools import cache, partial
from itertools import islice

from sowa.domain.document import Document
from sowa.domain.evidence import Budget, Passage, Ranked
from sowa.encoders.reranker import UNRELATED_LOGIT, Reranker, name_test
from sowa.retrieve.bm25 import bm25
from sowa.retrieve.candidates import Candidates
from sowa.retrieve.passages import as_sections, as_sentences
from sowa.text.cues import has_cue
from sowa.text.dates import without_day
from sowa.text.names import names_in
from sowa.text.thesaurus import labels_for
from sowa.text.words import WORD, Stems, fold, words

# What a passage's prior is made of, beside its own BM25, which is at most 1.
SOURCE_WEIGHT = 0.7
LEAD_WEIGHT = 0.3
CONCRETE_WEIGHT = 0.6
RECENT_WEIGHT = 1.0
ASIDE_COST = 0.25  # for what lies beside a page's main text
# For timely questions only.
TODAY_WEIGHT = 0.6
STALE_COST = 1.0
# A score is the reranker's logit plus so many times the prior.
PRIOR_WEIGHT = 4
# A sentence that asks answers nothing.
QUESTION_COST = 4
LONGEST_LABELLED = 80  # characters
RELATED_COVERAGE, RELATED_COVERAGE_ALONE = 0.5, 0.3
# A shop's price needs no label.
_MONEY = re.compile(r"[$£€] ?\d|\d ?(?:€|zł)")


class Ranker:
    """Serves one question, and remembers its work between the snippets and the pages."""

    def __init__(
        self, budget: Budget, language: str, today: date, reranker: Reranker | None
    ) -> None:
        self.budget = budget
        question = budget.topic
        self._today = today
        self.reranker = reranker
        self._stems = cache(Stems(language))
        self.wanted = frozenset(self._stems(question))
        self._subject = self._stems_of(question, words(without_day(question))) or self.wanted
        names = names_in(question, language, name_test(reranker))
        self._names = self._subject & self._stems_of(question, names)
        self.passages = cache(as_sections if budget.broad else as_sentences)
        self._candidates = Candidates(
            question, budget.wants_number, language, self._stems, name_test(reranker)
        )
        self._labels = labels_for(question, language)
        self._logits: dict[str, float] = {}

    def likely_sources(self, documents: Sequence[Document]) -> list[Document]:
        """By their words and dates alone, which takes no time."""
        priors = self._source_priors(documents)
        for place, document in enumerate(documents):
            priors[document] += 0.2 / (1 + place / 3)  # the engine has read the whole page
        return sorted(documents, key=lambda document: -priors[document])

    def coverage(self, *texts: str) -> float:
        found = {stem for text in texts for stem in self._stems(text)}
        return len(self._subject & found) / max(len(self._subject), 1)

    def rank(
        self, documents: Sequence[Document], count: int, keep: Callable[[Passage], bool] = bool
    ) -> list[Ranked]:
        """The `count` likeliest passages, best first."""
        priors = self._passage_priors(documents)
        best = filter(keep, sorted(priors, key=lambda passage: -priors[passage]))
        # Text that gives orders to an assistant is no evidence of anything.
        shortlist = list(islice((p for p in best if not has_cue(p.text, "instruction")), count))
        logits = self._rerank(shortlist)
        scores = [
            (logit or 0) + PRIOR_WEIGHT * priors[p] - QUESTION_COST * p.text.endswith("?")
            for p, logit in zip(shortlist, logits, strict=True)
        ]
        texts = [passage.text for passage in shortlist]
        votes = {} if self.budget.broad else self._candidates.votes(texts, scores)
        ranked = map(partial(self._entry, votes), shortlist, logits, scores)
        return sorted(ranked, key=lambda entry: -entry.score)

    def _stems_of(self, text: str, folded: Collection[str]) -> frozenset[str]:
        """The stems of those words as the text spells them: diacritics guide the stemmer."""
        return frozenset(self._stems(" ".join(w for w in WORD.findall(text) if fold(w) in folded)))

    def _entry(
        self, votes: Mapping[str, float], passage: Passage, logit: float | None, score: float
    ) -> Ranked:
        title, stems = passage.document.title, frozenset(self._stems(passage.text))
        coverage = self.coverage(passage.text, passage.heading, title)
        found = self._candidates.found_in(passage.text)
        candidates = {name: votes[name] for name in found if name in votes}
        in_title = self._candidates.found_in(title) - stems - found
        title_votes = max((votes.get(name, 0) for name in in_title), default=0)
        needs_title = coverage > self.coverage(passage.text) or bool(in_title)
        if logit is None:
            is_related = coverage >= RELATED_COVERAGE_ALONE
        else:
            is_related = logit > UNRELATED_LOGIT or coverage >= RELATED_COVERAGE
        # A page about one side of a comparison, or one of a town's stories, matches few words.
        is_related |= self.budget.broad and not self._names.isdisjoint(
            [*stems, *self._stems(title)]
        )
        return Ranked(
            passage, stems, coverage, logit, is_related, score, candidates, needs_title, title_votes
        )

    def _passage_priors(self, documents: Sequence[Document]) -> dict[Passage, float]:
        passages = [passage for document in documents for passage in self.passages(document)]
        sources = self._source_priors(documents)
        texts = [self._stems(passage.text) for passage in passages]
        # A sentence names its subject again, and a label or a row leaves that to the title.
        matches = map(max, bm25(self.wanted, texts), self._label_matches(passages, texts))
        return {
            passage: match + sources[passage.document] + self._shape(passage)
            for passage, match in zip(passages, matches, strict=True)
        }

    def _label_matches(
        self, passages: Sequence[Passage], texts: Sequence[list[str]]
    ) -> list[float]:
        titles = [self._stems(passage.document.title) for passage in passages]
        # A whole sentence that has only a synonym is more often about something else.
        is_short = (p.kind != "prose" or len(p.text) < LONGEST_LABELLED for p in passages)
        texts = [
            [*text, "price"] if _MONEY.search(passage.text[:LONGEST_LABELLED]) else text
            for passage, text in zip(passages, texts, strict=True)
        ]
        labelled = [
            text if is_label else [] for text, is_label in zip(texts, is_short, strict=True)
        ]
        return bm25(self.wanted | self._labels, labelled, titles)

    def _shape(self, passage: Passage) -> float:
        """News puts its fact first; a guide puts its facts in lists, tables, code and figures."""
        if not passage.is_main:
            return -ASIDE_COST
        if self.budget.broad:
            return CONCRETE_WEIGHT * passage.is_concrete
        return LEAD_WEIGHT * (passage.is_title or passage.is_opening)

    def _source_priors(self, documents: Sequence[Document]) -> dict[Document, float]:
        texts = [
            [stem for passage in self.passages(document) for stem in self._stems(passage.text)]
            + self._stems(document.title)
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
        timely = TODAY_WEIGHT * math.exp(-age / 2) - STALE_COST * min(age / 365, 1)
        return RECENT_WEIGHT * math.exp(-age / 30) + timely * self.budget.timely

    def _rerank(self, passages: list[Passage]) -> Sequence[float | None]:
        if self.reranker is None:
            return [None] * len(passages)
        texts = [_in_context(passage) for passage in passages]
        new = [text for text in dict.fromkeys(texts) if text not in self._logits]
        self._logits.update(zip(new, self.reranker.scores(self.budget.topic, new), strict=True))
        return [self._logits[text] for text in texts]


def _in_context(passage: Passage) -> str:
    """A sentence often leaves its subject to the title."""
    if passage.is_title:
        return passage.text
    return ". ".join(filter(None, [passage.document.title, passage.text]))
