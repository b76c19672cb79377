"""How likely a passage of the household's files is to answer a question that did not name them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from sowa.domain.document import Document
from sowa.domain.evidence import Passage, Ranked
from sowa.retrieve.ranking import Ranker
from sowa.text.language import detect_language
from sowa.text.sentences import split_sentences
from sowa.text.thesaurus import LANGUAGES, Counterparts, counterparts
from sowa.text.words import Stems

# The log of the odds that a passage answers: a logistic regression on the reranker's logit, the
# nearness in meaning and the share of the question's words. docs/benchmarks.md has the method.
LOGIT_WEIGHT, NEARNESS_WEIGHT, COVERAGE_WEIGHT, BIAS = 0.34, 3.6, 2.8, -4.4
_LEAD_END = re.compile(r"^|[:?.] ")


def bearing(
    ranker: Ranker,
    language: str,
    pages: Sequence[Document],
    nearness: Mapping[str, float],
    count: int,
) -> list[Ranked]:
    """The `count` likeliest passages, best first, with their odds as their scores."""
    measures = dict(_measures(ranker, language, pages, nearness))
    hopeful = sorted(measures, key=lambda passage: _odds(None, *measures[passage]), reverse=True)
    ranking = []
    for entry in ranker.rank(pages, count, set(hopeful[:count]).__contains__):
        near, coverage = measures[entry.passage]
        odds = _odds(entry.logit, near, coverage)
        ranking.append(replace(entry, score=odds, coverage=coverage, is_related=True))
    ranking.sort(key=lambda entry: -entry.score)
    return [entry for entry in ranking if not _is_lesser_row(entry, ranking[0])]


def _is_lesser_row(entry: Ranked, best: Ranked) -> bool:
    """Another month's bill would only mislead."""
    one, other = entry.passage, best.passage
    is_sibling = one.kind == other.kind == "row" and one.document is other.document
    return is_sibling and entry.coverage < best.coverage


def _odds(logit: float | None, nearness: float, coverage: float) -> float:
    """Where the reranker has not read the passage, its words stand in for that."""
    logit = 4 * coverage - 4 if logit is None else logit
    return LOGIT_WEIGHT * logit + NEARNESS_WEIGHT * nearness + COVERAGE_WEIGHT * coverage + BIAS


def _measures(
    ranker: Ranker, language: str, pages: Sequence[Document], nearness: Mapping[str, float]
) -> Iterator[tuple[Passage, tuple[float, float]]]:
    """Each passage, with its nearness and its share of the question's words."""
    stemmer = cache(Stems)
    wanted = cache(lambda of_page: counterparts(ranker.budget.topic, language, of_page))
    for page in pages:
        sample = " ".join(block.text for block in page.blocks[:20])
        of_page = detect_language(sample, [language, *LANGUAGES]) or language
        shares_words = of_page == language or {of_page, language} == set(LANGUAGES)
        passages = [passage for passage in ranker.passages(page) if passage.kind != "heading"]
        texts = [set(stemmer(of_page)(f"{p.text} {p.heading} {page.title}")) for p in passages]
        for passage, share in _shares(wanted(of_page), dict(zip(passages, texts, strict=True))):
            near = _nearness(passage, nearness, share)
            yield passage, (near, share if shares_words else max(share, near))


def _shares(
    words: Sequence[Counterparts], texts: Mapping[Passage, set[str]]
) -> Iterator[tuple[Passage, float]]:
    """Where one row has "March", the "Month" of the other rows does not stand for it."""
    in_rows = {stem for passage, text in texts.items() if passage.kind == "row" for stem in text}
    usual = [word.same | word.broader for word in words]
    for_rows = [word.same if word.same & in_rows else word.same | word.broader for word in words]
    for passage, text in texts.items():
        found = [bool(stems & text) for stems in (for_rows if passage.kind == "row" else usual)]
        yield passage, sum(found) / max(len(words), 1)


def _nearness(passage: Passage, known: Mapping[str, float], coverage: float) -> float:
    """That of its nearest sentence. Where the meanings are not worked out, its words stand in."""
    lines = passage.text.splitlines() if known else []
    sentences = (sentence.strip() for line in lines for sentence in split_sentences(line))
    # A row or an answer has its heading put before it.
    ends = (
        text[lead.end() :] for text in (*lines, *sentences) for lead in _LEAD_END.finditer(text)
    )
    return max((known[text] for text in ends if text in known), default=0.3 + 0.3 * coverage)
