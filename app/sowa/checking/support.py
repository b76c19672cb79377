"""Whether the sources bear out one claim, and which of them do."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date

from sowa.evidence.reranker import Reranker, name_test
from sowa.evidence.sources import Source
from sowa.pages.addresses import host_of
from sowa.text.cues import has_cue
from sowa.text.dates import written
from sowa.text.language import detect_language
from sowa.text.names import Vocabulary, names_in
from sowa.text.numbers import Number, numbers_in
from sowa.text.sentences import split_sentences
from sowa.text.words import Stems

# The share of a claim's words that its sources hold.
PLAINLY_SUPPORTED = 0.8
LEAST_OVERLAP = 0.5
SUPPORTING_LOGIT = 1.0
SUPPORTING_LOGIT_ACROSS_LANGUAGES = -1.0
FILLER = "according source answer yes based information called named źródło odpowiedź"
Detail = str | Number  # a name or a number


@dataclass(frozen=True)
class Verdict:
    sources: tuple[int, ...]
    supported: bool | None


class _Known:
    """What one text holds."""

    def __init__(self, text: str, stems: Stems, language: str) -> None:
        self.stems = set(stems(text))
        self.language = detect_language(text, [language, "en"]) or language
        self._vocabulary = Vocabulary(text)
        self._numbers = {v for number in numbers_in(text, self.language) for v in number.readings}

    def holds(self, detail: Detail) -> bool:
        if isinstance(detail, Number):
            return bool(detail.readings & self._numbers)
        return self._vocabulary.holds(detail)


class Support:
    def __init__(
        self, question: str, language: str, sources: Sequence[Source], reranker: Reranker | None
    ) -> None:
        self._language = language
        self._reranker = reranker
        self._stems = Stems(language)
        self._filler = set(self._stems(FILLER))
        self._sources = {source.n: source for source in sources}
        self._known = {s.n: _Known(_all_text(s), self._stems, language) for s in sources}
        # An answer restates its question, but what a yes-or-no question supposes is the claim.
        given = "" if has_cue(question, "yes_or_no") else question
        self._given = _Known(given, self._stems, language)

    def judge(self, claim: str, cited: Collection[int]) -> Verdict:
        details = self._details(claim)
        stems = set(self._stems(claim)) - self._filler
        if has_cue(claim, "no_answer") or not (details or stems):
            return Verdict((), None)
        chosen, missing = self._cover(details, stems, cited)
        if any(not self._given.holds(detail) for detail in missing):
            return Verdict(chosen, False)
        return Verdict(chosen, self._borne_out(claim, stems, chosen))

    def _details(self, claim: str) -> list[Detail]:
        numbers = [number for number in numbers_in(claim, self._language) if number.is_certain]
        return [*names_in(claim, self._language, name_test(self._reranker)), *numbers]

    def _cover(
        self, details: list[Detail], stems: set[str], cited: Collection[int]
    ) -> tuple[tuple[int, ...], list[Detail]]:
        """The source that holds most of the claim, and others for the details that it lacks."""

        def fit(n: int) -> float:
            known = self._known[n]
            new = [detail for detail in details if not self._given.holds(detail)]
            return 3 * sum(map(known.holds, new)) + len(stems & known.stems) + 0.5 * (n in cited)

        best, *others = sorted(self._known, key=fit, reverse=True)
        chosen = [best]
        missing = [detail for detail in details if not self._known[best].holds(detail)]
        for n in others:
            known = self._known[n]
            adds = any(known.holds(d) and not self._given.holds(d) for d in missing)
            adds_words = len((stems & known.stems) - self._known[best].stems) >= 2
            # A name that merely occurs somewhere else supports nothing.
            if (adds and (n in cited or adds_words)) or (n in cited and adds_words):
                chosen.append(n)
                missing = [detail for detail in missing if not known.holds(detail)]
        return tuple(sorted(chosen)), missing

    def _borne_out(self, claim: str, stems: set[str], chosen: tuple[int, ...]) -> bool | None:
        held = set().union(*(self._known[n].stems for n in chosen))
        overlap = len(stems & held) / max(len(stems), 1)
        if overlap >= PLAINLY_SUPPORTED:
            return True
        translated = any(self._known[n].language != self._language for n in chosen)
        if self._reranker is None:
            return None if translated else overlap >= LEAST_OVERLAP
        logit = max(self._reranker.scores(claim, [self._nearest(stems, n) for n in chosen]))
        if translated:
            return logit >= SUPPORTING_LOGIT_ACROSS_LANGUAGES
        return overlap >= LEAST_OVERLAP and logit >= SUPPORTING_LOGIT

    def _nearest(self, stems: set[str], n: int) -> str:
        """The source's sentences that share most with the claim, for the reranker to read."""
        source = self._sources[n]
        lines = [line for passage in source.passages for line in passage.splitlines()]
        sentences = [sentence.strip() for line in lines for sentence in split_sentences(line)]
        sentences.sort(key=lambda sentence: -len(stems.intersection(self._stems(sentence))))
        return " ".join([f"{source.title}.", *sentences])[:700]


def _all_text(source: Source) -> str:
    day = written(date.fromisoformat(source.published), "en") if source.published else ""
    return "\n".join([*source.passages, source.title, host_of(source.url), day])
