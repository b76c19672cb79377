"""Fills the budget from the ranking, and picks the quotation."""

import math
from collections.abc import Sequence

from sowa.domain.evidence import Budget, Passage, Ranked, title_of

# What the reranker's logit says about a passage.
QUOTABLE_LOGIT, ANSWERING_LOGIT = 0.0, 1.0
# The same from the share of the question's words, which has to do alone without the reranker.
ANSWERING_COVERAGE, QUOTABLE_COVERAGE = 0.5, 0.8
# A sentence often leaves the answer to its headline. A name there needs this share of the votes
# that the sentence's own best one has.
QUOTABLE_TITLE = 0.3
NEAR_DUPLICATE = 0.8
SHORT_TITLE = 40
# In points of score: for a possible answer that no passage taken so far has,
CANDIDATE_GAIN = 7
# for every hundred characters of a fact's evidence,
LENGTH_COST = 1
# for each passage already taken from the same source, so that other sites are heard,
SAME_SOURCE_COST = 1
# and how far behind the best passage one is no longer worth the time to read: when nothing
# plainly answers, when something does, and when a snippet does.
OPEN_MARGIN, ANSWERED_MARGIN, SNIPPET_MARGIN = 13, 7, 4
# For a broad question, how far plain prose may be behind the best passage of its own page.
PADDING_MARGIN = 8
# The answer need not be a name or a number, so votes cannot put out a passage that leads by this.
CLEAR_LEAD = 2


def select(ranking: Sequence[Ranked], budget: Budget) -> list[Ranked]:
    """The best passage first. The surer it is, the fewer others the asker has to wait for."""
    if budget.broad and not budget.thorough:
        ranking = _without_padding(ranking)
    if not budget.is_frugal:
        return _fill(ranking, budget, math.inf)
    chosen = _fill(ranking, budget, ANSWERED_MARGIN)
    return (
        chosen if chosen and _answers(chosen[0], ranking) else _fill(ranking, budget, OPEN_MARGIN)
    )


def settle(ranking: Sequence[Ranked], budget: Budget) -> list[Ranked]:
    """The snippets that make reading the pages needless, or none."""
    chosen = _fill(ranking, budget, SNIPPET_MARGIN)
    return chosen if chosen and _answers(chosen[0], ranking) else []


def _is_seconded(best: Ranked, ranking: Sequence[Ranked]) -> bool:
    """A page that only repeats itself, as in its title, may have the answer elsewhere."""
    likeliest = {name for name, votes in best.candidates.items() if votes == 1}
    others = (entry for entry in ranking if entry.passage.document is not best.passage.document)
    return any(likeliest & entry.candidates.keys() for entry in others)


def _fill(ranking: Sequence[Ranked], budget: Budget, margin: float) -> list[Ranked]:
    waiting = _current([entry for entry in ranking if entry.is_related], budget)
    chosen: list[Ranked] = []
    room = budget.characters
    while waiting:
        entry = max(waiting, key=lambda entry: _gain(entry, chosen, budget))
        if chosen and waiting[0].score > chosen[0].score + CLEAR_LEAD:
            entry = waiting[0]
        elif chosen and _gain(entry, chosen, budget) < _gain(chosen[0], [], budget) - margin:
            break
        waiting.remove(entry)
        fits = len(entry.passage.text) <= room or not chosen
        if fits and not any(_repeats(entry, earlier) for earlier in chosen):
            chosen.append(entry)
            room -= len(entry.passage.text)
    return chosen


def _without_padding(ranking: Sequence[Ranked]) -> list[Ranked]:
    """Spare room is no reason to read a page's small talk, which a small model then retells."""
    best = {entry.passage.document: entry.score for entry in reversed(ranking)}
    return [
        entry
        for entry in ranking
        if entry.passage.is_concrete or entry.score > best[entry.passage.document] - PADDING_MARGIN
    ]


def _answers(best: Ranked, ranking: Sequence[Ranked]) -> bool:
    """It is a whole sentence, fits the question, and has what another source has too."""
    return (
        (best.logit or 0) >= ANSWERING_LOGIT
        and best.coverage >= ANSWERING_COVERAGE
        and _is_seconded(best, ranking)
        and best.passage.kind != "heading"
        and not best.passage.text.endswith(("…", "..."))
    )


def with_titles(chosen: Sequence[Ranked], budget: Budget) -> list[Passage]:
    """A title names what "he" or "the city" means, but a long one costs as much as a sentence."""
    passages = {(e.passage.document.url, e.passage.text): e.passage for e in chosen}
    for entry in chosen:
        title = title_of(entry.passage.document)
        is_affordable = entry is chosen[0] or len(title.text) <= SHORT_TITLE or not budget.is_frugal
        if entry.needs_title and is_affordable:
            passages.setdefault((title.document.url, title.text), title)
    return list(passages.values())


def quotation(chosen: Sequence[Ranked], budget: Budget) -> Passage | None:
    """The best sentence or its headline, if it is likely to answer by itself."""
    if budget.broad or not chosen:
        return None
    best = chosen[0]
    if best.logit is None:
        return best.passage if best.coverage >= QUOTABLE_COVERAGE else None
    if best.logit < QUOTABLE_LOGIT:
        return None
    is_in_title = best.title_votes > QUOTABLE_TITLE * max(best.candidates.values(), default=0)
    return title_of(best.passage.document) if is_in_title else best.passage


def _gain(entry: Ranked, chosen: Sequence[Ranked], budget: Budget) -> float:
    if budget.broad:
        url = entry.passage.document.url
        return entry.score - SAME_SOURCE_COST * sum(e.passage.document.url == url for e in chosen)
    seen = {name for earlier in chosen for name in earlier.candidates}
    votes = [votes for name, votes in entry.candidates.items() if name not in seen]
    length = len(entry.passage.text) / 100
    return entry.score + CANDIDATE_GAIN * max(votes, default=0) - LENGTH_COST * length


def _current(related: list[Ranked], budget: Budget) -> list[Ranked]:
    """Last summer's forecast only misleads, once there is one from this week."""
    dates = [day for entry in related if (day := entry.passage.document.published)]
    if not (budget.shelf_life and dates):
        return related
    oldest = max(dates) - budget.shelf_life
    return [entry for entry in related if (entry.passage.document.published or oldest) >= oldest]


def _repeats(entry: Ranked, earlier: Ranked) -> bool:
    """Two sources that differ in a number or a name disagree; they do not repeat each other."""
    new = entry.stems - earlier.stems
    if any(stem.isdigit() or entry.candidates.get(stem, 0) > 0.5 for stem in new):
        return False
    return len(new) <= (1 - NEAR_DUPLICATE) * len(entry.stems)
