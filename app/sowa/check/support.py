"""Whether the sources bear out one claim, and which of them do."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date

from sowa.check.columns import is_misplaced
from sowa.check.details import Detail, details_of, has_spoken_time
from sowa.check.known import Known
from sowa.check.meaning import Meaning, is_retold
from sowa.check.negation import denies
from sowa.domain.addresses import host_of
from sowa.domain.intent import Form
from sowa.domain.sources import Source
from sowa.encoders.entailment import Entailment
from sowa.encoders.reranker import Reranker
from sowa.text.cues import has_cue
from sowa.text.dates import written
from sowa.text.numbers import Number, numbers_in
from sowa.text.sentences import split_sentences
from sowa.text.units import without_units
from sowa.text.words import Stems

# Below this, the reranker thinks that a source is about something else.
SAME_SUBJECT_LOGIT = -1.0
LONGEST_LIST = 12  # "5 tips" counts the answer's own items
NEAREST_SENTENCES = 3
FILLER = "according source answer yes based information called named źródło odpowiedź"


@dataclass(frozen=True)
class Asked:
    words: str
    language: str
    topic: str = ""  # what was searched for, which names a follow-up's subject
    form: Form = "explanation"
    since: date | None = None  # a source from before this day cannot know the answer
    is_doubtful: bool = False  # the sources are about another year, or seem not to answer


@dataclass(frozen=True)
class Verdict:
    sources: tuple[int, ...]
    supported: bool | None


class Support:
    def __init__(
        self,
        asked: Asked,
        sources: Sequence[Source],
        reranker: Reranker | None,
        entailment: Entailment | None,
    ) -> None:
        self._meaning = Meaning(reranker, entailment)
        self._asked = asked
        self._reranker = reranker
        self._stems = Stems(asked.language)
        self._filler = set(self._stems(FILLER))
        self._sources = {source.n: source for source in sources}
        self._known = {s.n: Known(_all_text(s), self._stems, asked.language) for s in sources}
        # An answer restates its question, but what a yes-or-no question supposes is the claim.
        given = "" if asked.form == "yes-no" else f"{asked.words} {asked.topic}"
        self._given = Known(given, self._stems, asked.language)

    def judge(self, claim: str, cited: Collection[int]) -> Verdict:
        details = details_of(claim, self._asked.language)
        stems = set(self._stems(claim)) - self._filler
        if has_cue(claim, "no_answer") or not (details or stems):
            return Verdict((), None)
        new = [detail for detail in details if not self._given.holds(detail)]
        chosen, missing = self._cover(new, stems, cited)
        if missing or self._answers_another_question(stems, chosen):
            return Verdict(chosen, False)
        sentences = [sentence for n in chosen for sentence in _sentences(self._sources[n])]
        supported = self._borne_out(claim, stems, chosen, sentences)
        if not self._translated(chosen) and denies(sentences, [claim], self._stems):
            # The entailment model knows that "it wasn't until 1989" denies nothing.
            is_disputed = supported and self._asked.language == "en" and self._meaning.entailment
            return Verdict(chosen, None if is_disputed else False)
        is_doubtful = self._asked.is_doubtful or self._too_old(chosen) or has_spoken_time(claim)
        return Verdict(chosen, None if supported and is_doubtful else supported)

    def has_wrong_figure(self, text: str) -> bool:
        """For a heading or a lead, whose words claim little, and whose capitals mean nothing."""
        numbers = [n for n in numbers_in(text, self._asked.language) if n.is_certain]
        counts = [n for n in numbers if n.unit or max(n.readings) > LONGEST_LIST]
        return any(
            not any(k.holds(n) for k in [self._given, *self._known.values()]) for n in counts
        )

    def judge_row(
        self, header: Sequence[str], cells: Sequence[str], cited: Collection[int]
    ) -> Verdict:
        """Each cell of a table may come from a source of its own."""
        details = [detail for cell in cells for detail in details_of(cell, self._asked.language)]
        if not any(isinstance(detail, Number) for detail in details):
            return self.judge(" ".join(cells), cited)
        stems = set(self._stems(" ".join([*header, *cells])))
        ranked = sorted(
            self._known, key=lambda n: -len(stems & self._known[n].stems) - (n in cited)
        )
        new = [detail for detail in details if not self._given.holds(detail)]
        holders = [
            next((n for n in ranked if self._known[n].holds(detail)), None) for detail in new
        ]
        chosen = tuple(sorted({n for n in holders if n is not None})) or (ranked[0],)
        sources = list(self._sources.values())
        is_wrong = None in holders or is_misplaced(header, cells, sources, self._asked.language)
        if is_wrong:
            return Verdict(chosen, False)
        return Verdict(chosen, None if self._asked.is_doubtful or self._too_old(chosen) else True)

    def _cover(
        self, details: list[Detail], stems: set[str], cited: Collection[int]
    ) -> tuple[tuple[int, ...], list[Detail]]:
        """The source that holds most of the claim, and others for the details that it lacks."""

        def fit(n: int) -> float:
            known = self._known[n]
            return 3 * sum(map(known.holds, details)) + len(stems & known.stems) + (n in cited) / 2

        best, *others = sorted(self._known, key=fit, reverse=True)
        chosen = [best]
        missing = [detail for detail in details if not self._known[best].holds(detail)]
        for n in others:
            known = self._known[n]
            adds_words = len((stems & known.stems) - self._known[best].stems) >= 2
            # It takes two signs: a name that merely occurs somewhere else supports nothing.
            is_linked = any(known.holds(d) and self._known[best].holds(d) for d in details)
            is_meant = n in cited or (is_linked and adds_words)
            signs = [any(map(known.holds, missing)), adds_words, is_meant]
            if sum(signs) >= 2:
                chosen.append(n)
                missing = [detail for detail in missing if not known.holds(detail)]
        return tuple(sorted(chosen)), missing

    def _answers_another_question(self, stems: set[str], chosen: tuple[int, ...]) -> bool:
        """Lacking the answer, a model repeats the question around any name that it was shown."""
        topic = self._asked.topic
        unfounded = stems.intersection(self._stems(topic)) - self._held(chosen)
        if (
            not (self._reranker and self._asked.form in ("fact", "number"))
            or len(unfounded) < 2
            or self._translated(chosen)
        ):
            return False
        texts = [self._nearest(stems, n) for n in chosen]
        return max(self._reranker.scores(topic, texts)) < SAME_SUBJECT_LOGIT

    def _borne_out(
        self, claim: str, stems: set[str], chosen: tuple[int, ...], sentences: list[str]
    ) -> bool | None:
        texts = [self._nearest(stems, n) for n in chosen]
        if self._translated(chosen):
            return self._meaning.across_languages(claim, texts)
        # Its quantities have been found, however they are worded.
        figures = len(numbers_in(claim, self._asked.language))
        words = {
            stem
            for stem in self._stems(without_units(claim))
            if stem in stems and not stem.isdigit()
        }
        overlap = (len(words & self._held(chosen)) + figures) / max(len(words) + figures, 1)
        if self._asked.language == "en" and self._meaning.entailment:
            return self._meaning.in_english(claim, texts, overlap)
        # A "not" of the answer's own may be a fair paraphrase, as of "toxic" by "cannot eat".
        is_copy = is_retold(self._stems(claim), self._filler, self._stems(" ".join(texts)))
        if is_copy and not denies([claim], sentences, self._stems):
            return True
        return self._meaning.by_words(claim, texts, overlap)

    def _held(self, chosen: tuple[int, ...]) -> set[str]:
        return {stem for n in chosen for stem in self._known[n].stems}

    def _translated(self, chosen: tuple[int, ...]) -> bool:
        return any(self._known[n].language != self._asked.language for n in chosen)

    def _too_old(self, chosen: tuple[int, ...]) -> bool:
        """Dates are often wrong, so this leaves a sentence unchecked instead of marking it."""
        days, since = [self._sources[n].published for n in chosen], self._asked.since
        return since is not None and all(day and day < since.isoformat() for day in days)

    def _nearest(self, stems: set[str], n: int) -> str:
        """The source's sentences that share most with the claim, for a small model to read."""
        source = self._sources[n]
        sentences = _sentences(source)
        by_words = sorted(sentences, key=lambda text: -len(stems.intersection(self._stems(text))))
        nearest = [text for text in sentences if text in by_words[:NEAREST_SENTENCES]]
        title = [f"{source.title.rstrip('.')}."] if source.title != host_of(source.url) else []
        return " ".join([*title, *nearest]).lstrip(". ")[:900]


def _sentences(source: Source) -> list[str]:
    lines = [line for text in source.passages if text != source.title for line in text.split("\n")]
    return [sentence.strip() for line in lines for sentence in split_sentences(line)]


def _all_text(source: Source) -> str:
    day = written(date.fromisoformat(source.published), "en") if source.published else ""
    return "\n".join([*source.passages, source.title, host_of(source.url), day])
