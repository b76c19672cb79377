"""Fills the budget from the ranking, and picks the quotation."""

from collections import Counter
from collections.abc import Sequence

from sowa.evidence.need import Need
from sowa.evidence.passages import Passage, as_sections
from sowa.evidence.ranking import Ranked
from sowa.pages.document import Document

UNRELATED_LOGIT = -5.0
QUOTABLE_LOGIT = 2.0
# Without the reranker, the share of the question's words that a passage needs.
RELATED_COVERAGE = 0.3
QUOTABLE_COVERAGE = 0.8
NEAR_DUPLICATE = 0.85
# Logits that each further passage from one source gives up, so that other sites are heard.
SAME_SOURCE_COST = 1.0


def select(ranking: Sequence[Ranked], need: Need) -> list[Ranked]:
    waiting = [entry for entry in ranking if _is_related(entry)]
    chosen: list[Ranked] = []
    taken: Counter[str] = Counter()
    room = need.characters
    cost = SAME_SOURCE_COST if need.broad else 0
    while waiting:
        entry = max(waiting, key=lambda e: e.score - cost * taken[e.passage.document.url])
        waiting.remove(entry)
        fits = len(entry.passage.text) <= room or not chosen
        if fits and not any(_repeats(entry, earlier) for earlier in chosen):
            chosen.append(entry)
            taken[entry.passage.document.url] += 1
            room -= len(entry.passage.text)
    return chosen


def quotation(chosen: Sequence[Ranked], need: Need) -> Passage | None:
    """The best sentence, if it is likely to answer by itself."""
    if need.broad or not chosen:
        return None
    best = chosen[0]
    if best.logit is None:
        return best.passage if best.coverage >= QUOTABLE_COVERAGE else None
    return best.passage if best.logit >= QUOTABLE_LOGIT else None


def opening(documents: Sequence[Document], need: Need) -> list[Passage]:
    """With no question to rank by, a page's beginning says most about it."""
    chosen = []
    for document in documents:
        room = need.characters // len(documents)
        for passage in as_sections(document):
            if room > 0:
                chosen.append(passage)
            room -= len(passage.text)
    return chosen


def _is_related(entry: Ranked) -> bool:
    if entry.logit is None:
        return entry.coverage >= RELATED_COVERAGE
    return entry.logit > UNRELATED_LOGIT or entry.coverage >= 0.5


def _repeats(entry: Ranked, earlier: Ranked) -> bool:
    """Two sources that differ in a number disagree; they do not repeat each other."""
    new = entry.stems - earlier.stems
    if any(stem.isdigit() for stem in new):
        return False
    return len(new) <= (1 - NEAR_DUPLICATE) * len(entry.stems)
