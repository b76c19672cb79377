"""Orders passages: a lexical shortlist first, then the small models' opinion of it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from itertools import islice

from sowa.domain.document import Document
from sowa.domain.evidence import Answer, Budget, Passage, Ranked
from sowa.encoders.extractor import Extractor
from sowa.encoders.reranker import UNRELATED_LOGIT, Reranker, name_test
from sowa.retrieve.passages import as_sections, as_sentences
from sowa.retrieve.priors import Priors, order_of
from sowa.retrieve.scoring import odds, with_votes
from sowa.text.cues import has_cue
from sowa.text.dates import without_day
from sowa.text.names import names_in
from sowa.text.words import WORD, Stems, fold, words

# For a broad question, a score is the reranker's logit plus so many times the prior.
PRIOR_WEIGHT = 4
RELATED_COVERAGE, RELATED_COVERAGE_ALONE = 0.5, 0.3
TRUSTED_RESULTS = 2  # the engine has read their whole pages, so fewer words will do
EXTRACTED = 7  # passages


class Ranker:
    """Serves one question, and remembers its work between the snippets and the pages."""

    def __init__(
        self,
        budget: Budget,
        language: str,
        today: date,
        reranker: Reranker | None,
        extractor: Extractor | None = None,
    ) -> None:
        self.budget = budget
        question = budget.topic
        self.reranker = reranker
        self.extractor = extractor if reranker and budget.wants_words and language == "en" else None
        self._stems = cache(Stems(language))
        self.wanted = frozenset(self._stems(question))
        self._subject = self._stems_of(question, words(without_day(question))) or self.wanted
        names = names_in(question, language, name_test(reranker))
        self._names = self._subject & self._stems_of(question, names)
        self.passages = cache(as_sections if budget.broad else as_sentences)
        self.priors = Priors(budget, language, today, self._stems, self.passages)
        self._logit = cache(self._rerank)
        self._answer = cache(self._extract)

    def coverage(self, *texts: str) -> float:
        found = {stem for text in texts for stem in self._stems(text)}
        return len(self._subject & found) / max(len(self._subject), 1)

    def rank(
        self, documents: Sequence[Document], count: int, keep: Callable[[Passage], bool] = bool
    ) -> list[Ranked]:
        """The `count` likeliest passages, best first."""
        priors = self.priors.of_passages(documents)
        best = filter(keep, sorted(priors, key=lambda passage: -priors[passage]))
        # Text that gives orders to an assistant is no evidence of anything.
        shortlist = islice((p for p in best if not has_cue(p.text, "instruction")), count)
        ranking = self._scored(list(map(self._entry, shortlist)), priors)
        ranking.sort(key=lambda entry: -entry.score)
        if not self.extractor:
            return ranking
        read = with_votes(list(map(self._with_answer, ranking[:EXTRACTED])))
        last = read[-1].score if read else 0
        return read + [replace(e, score=last - n) for n, e in enumerate(ranking[EXTRACTED:], 1)]

    def _scored(self, entries: list[Ranked], priors: Mapping[Passage, float]) -> list[Ranked]:
        best_logit = max((entry.logit or 0 for entry in entries), default=0)

        def score(entry: Ranked) -> float:
            prior, document = priors[entry.passage], entry.passage.document
            if self.budget.broad:
                return (entry.logit or 0) + PRIOR_WEIGHT * prior
            return odds(
                entry, best_logit, prior, order_of(document), self.priors.freshness(document)
            )

        return [replace(entry, score=score(entry)) for entry in entries]

    def _stems_of(self, text: str, folded: Collection[str]) -> frozenset[str]:
        """The stems of those words as the text spells them: diacritics guide the stemmer."""
        return frozenset(self._stems(" ".join(w for w in WORD.findall(text) if fold(w) in folded)))

    def _entry(self, passage: Passage) -> Ranked:
        document, stems = passage.document, frozenset(self._stems(passage.text))
        coverage = self.coverage(passage.text, passage.heading, document.title)
        logit = self._logit(_in_context(passage))
        is_trusted = document.place is not None and document.place < TRUSTED_RESULTS
        least = RELATED_COVERAGE_ALONE if logit is None or is_trusted else RELATED_COVERAGE
        is_related = coverage >= least or (logit is not None and logit > UNRELATED_LOGIT)
        # A page about one side of a comparison, or one of a town's stories, matches few words.
        is_related |= self.budget.broad and not self._names.isdisjoint(
            [*stems, *self._stems(document.title)]
        )
        needs_title = coverage > self.coverage(passage.text)
        return Ranked(passage, stems, coverage, logit, is_related, 0, needs_title)

    def _with_answer(self, entry: Ranked) -> Ranked:
        answer = self._answer(_in_context(entry.passage))
        is_in_title = answer.text not in entry.passage.text
        return replace(entry, answer=answer, needs_title=entry.needs_title or is_in_title)

    def _rerank(self, text: str) -> float | None:
        return self.reranker.scores(self.budget.topic, [text])[0] if self.reranker else None

    def _extract(self, text: str) -> Answer:
        assert self.extractor
        found = self.extractor.answer(self.budget.topic, text)
        return Answer(found.text, found.logit, frozenset(self._stems(found.text)) - self.wanted)


def _in_context(passage: Passage) -> str:
    """A sentence often leaves its subject to the title."""
    if passage.is_title:
        return passage.text
    return ". ".join(filter(None, [passage.document.title, passage.text]))
