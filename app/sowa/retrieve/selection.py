"""Fills the budget from the ranking, and picks the quotation."""

from collections.abc import Sequence

from sowa.domain.evidence import Budget, Evidence, Passage, Ranked, title_of
from sowa.retrieve.scoring import RELEVANT_LOGITS, chances, seconders

# A fact's evidence is enough when it is this likely to have the answer. More is wanted when the
# extractor has found no two sources that agree.
ENOUGH, ENOUGH_IN_DOUBT = 0.8, 0.93
# An answer that is this likely is quoted, and if a second source has it, no page is read for it.
SURE = 0.55
# What that takes of the small models' logits or, without them, of the question's words.
SURE_LOGIT, SURE_EXTRACT, SURE_COVERAGE = -1.5, 6, 0.8
WORDS_AFTER_ANSWER = 5  # in a snippet that is cut short; with fewer, the answer may go on
NEAR_DUPLICATE = 0.8
SHORT_TITLE, SHORT_PAGE = 40, 400  # characters
# For a broad question, in points of score: what each passage already taken from a source costs its
# next, so that other sites are heard; and how far plain prose may be behind its own page's best.
SAME_SOURCE_COST, PADDING_MARGIN = 1, 8


def select(ranking: Sequence[Ranked], budget: Budget) -> list[Ranked]:
    """The best passage first. The surer it is, the fewer others the asker has to wait for."""
    related = _current([entry for entry in ranking if entry.is_related], budget)
    if budget.is_frugal and not _is_one_short_page(related):
        return _fitting(_likeliest(related), budget)
    if budget.broad:
        related = _varied(related if budget.thorough else _without_padding(related))
    return _fitting(related, budget)


def is_sure(ranking: Sequence[Ranked], budget: Budget) -> bool:
    """The best passage is likely to answer by itself."""
    related = _current([entry for entry in ranking if entry.is_related], budget)
    if budget.broad or not related or related[0].passage.kind == "heading":
        return False
    best = related[0]
    if best.logit is None:
        return best.coverage >= SURE_COVERAGE
    if best.answer is None:
        return best.logit >= SURE_LOGIT
    is_plain = best.logit >= 2 * SURE_LOGIT and best.answer.logit >= SURE_EXTRACT
    return is_plain and _groups(related)[0][1] >= SURE


def settles(ranking: Sequence[Ranked], budget: Budget) -> bool:
    """Its snippets make reading the pages needless: one is whole and sure, and another agrees."""
    if not is_sure(ranking, budget):
        return False
    best = select(ranking, budget)[0]
    text = best.passage.text
    after = text.partition(best.answer.text)[2] if best.answer else ""
    is_cut_at_answer = text.endswith(("…", "...")) and len(after.split()) < WORDS_AFTER_ANSWER
    return seconders(best, ranking) > 0 and not (is_cut_at_answer or best.passage.is_title)


def seems_not_to_answer(evidence: Evidence) -> bool:
    """For a fact, no passage pleases the reranker, and none has most of the question's words."""
    judged = [(e.logit, e.coverage) for e in evidence.chosen if e.logit is not None]
    are_poor = all(logit < SURE_LOGIT and coverage < SURE_COVERAGE for logit, coverage in judged)
    return evidence.budget.wants_words and bool(judged) and are_poor


def _is_one_short_page(related: Sequence[Ranked]) -> bool:
    """With no other result to compare it with, it is safest to read it all."""
    places = {entry.passage.document.place for entry in related}
    is_short = sum(len(entry.passage.text) for entry in related) <= SHORT_PAGE
    return len(places) == 1 and None not in places and is_short


def _likeliest(related: Sequence[Ranked]) -> list[Ranked]:
    groups = _groups(related)
    is_in_doubt = related and related[0].answer and not seconders(related[0], related)
    enough = ENOUGH_IN_DOUBT if is_in_doubt else ENOUGH
    chosen, covered = [], 0.0
    for entry, chance in groups:
        if covered < enough:
            chosen.append(entry)
        covered += chance
    return chosen


def _groups(ranking: Sequence[Ranked]) -> list[tuple[Ranked, float]]:
    """Each answer's best passage, with the chance of all the sources that give it."""
    leaders: list[Ranked] = []
    totals: list[float] = []
    for entry, chance in zip(ranking, chances(ranking), strict=True):
        same = (n for n, leader in enumerate(leaders) if _gives_the_same(entry, leader))
        if (n := next(same, None)) is None:
            leaders.append(entry)
            totals.append(chance)
        else:
            totals[n] += chance
    return list(zip(leaders, totals, strict=True))


def _gives_the_same(entry: Ranked, earlier: Ranked) -> bool:
    """Two rows of one table may have one value, and be about different things."""
    are_rows = entry.passage.kind == "row" and entry.passage.document is earlier.passage.document
    agrees = entry.answer is not None and entry.answer.agrees_with(earlier.answer)
    return (agrees and not are_rows) or _repeats(entry, earlier)


def _fitting(wanted: Sequence[Ranked], budget: Budget) -> list[Ranked]:
    chosen: list[Ranked] = []
    room = budget.characters
    for entry in wanted:
        fits = len(entry.passage.text) <= room or not chosen
        if fits and not any(_repeats(entry, earlier) for earlier in chosen):
            chosen.append(entry)
            room -= len(entry.passage.text)
    return chosen


def _varied(ranking: Sequence[Ranked]) -> list[Ranked]:
    urls = [entry.passage.document.url for entry in ranking]
    costs = [SAME_SOURCE_COST * urls[:n].count(url) for n, url in enumerate(urls)]
    order = sorted(range(len(ranking)), key=lambda n: costs[n] - ranking[n].score)
    return [ranking[n] for n in order]


def _without_padding(ranking: Sequence[Ranked]) -> list[Ranked]:
    """Spare room is no reason to read a page's small talk, which a small model then retells."""
    best = {entry.passage.document: entry.score for entry in reversed(ranking)}
    return [
        entry
        for entry in ranking
        if entry.passage.is_concrete or entry.score > best[entry.passage.document] - PADDING_MARGIN
    ]


def with_titles(chosen: Sequence[Ranked], budget: Budget) -> list[Passage]:
    """A title names what "he" or "the city" means, but a long one costs as much as a sentence."""
    passages = {(e.passage.document.url, e.passage.text): e.passage for e in chosen}
    for entry in chosen:
        title = title_of(entry.passage.document)
        is_needed = entry is chosen[0] or _is_in_title(entry)
        if entry.needs_title and (
            is_needed or len(title.text) <= SHORT_TITLE or not budget.is_frugal
        ):
            passages.setdefault((title.document.url, title.text), title)
    return list(passages.values())


def quotation(best: Ranked) -> Passage:
    """A sentence often leaves the answer to its headline."""
    return title_of(best.passage.document) if _is_in_title(best) else best.passage


def _is_in_title(entry: Ranked) -> bool:
    answer = entry.answer.text if entry.answer else ""
    return answer not in entry.passage.text and answer in entry.passage.document.title


def _current(related: list[Ranked], budget: Budget) -> list[Ranked]:
    """Last year's rate only misleads, once a source as much to the point has this year's."""
    best = max((entry.logit or 0 for entry in related), default=0)
    sound = (entry for entry in related if (entry.logit or 0) > best - RELEVANT_LOGITS)
    dates = [day for entry in sound if (day := entry.passage.document.published)]
    if not (budget.shelf_life and dates):
        return related
    oldest = max(dates) - budget.shelf_life
    return [entry for entry in related if (entry.passage.document.published or oldest) >= oldest]


def _repeats(entry: Ranked, earlier: Ranked) -> bool:
    """Two sources that differ in a number or in their answer disagree."""
    new = entry.stems - earlier.stems
    if any(stem.isdigit() for stem in new) or (entry.answer and new & entry.answer.stems):
        return False
    return len(new) <= (1 - NEAR_DUPLICATE) * len(entry.stems)
