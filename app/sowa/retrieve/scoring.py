"""For a question of fact, each passage's odds of holding the answer.

The weights start from a softmax regression on news, real search results and Polish articles
together, and some were then set by hand. docs/benchmarks.md has the method.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from sowa.domain.evidence import Ranked

# The reranker counts for less beside the extractor, which has read the passage more closely.
LOGIT_ALONE, LOGIT_BESIDE, EXTRACT = 0.35, 0.1, 0.13
ORDER, FRESHNESS, AGREEMENT = 1.1, 3.5, 1.2
IN_TITLE_COST = 2  # the answer was found in the title, so the passage itself adds little
PRIOR = 0.4  # the shortlist's own measure, which stands in for both models when they are missing
# A passage this far behind the reranker's best has half of the worth of its date, and soon none.
RELEVANT_LOGITS = 5


def odds(entry: Ranked, best_logit: float, prior: float, order: float, freshness: float) -> float:
    if entry.logit is None:
        return 6 * PRIOR * prior
    relevance = 1 / (1 + math.exp((best_logit - entry.logit - RELEVANT_LOGITS) / 1.5))
    return (
        LOGIT_ALONE * entry.logit
        + ORDER * order
        + FRESHNESS * freshness * relevance
        + PRIOR * prior
    )


def with_votes(ranking: Sequence[Ranked]) -> list[Ranked]:
    """Once the extractor has read them: an answer gains by each other source that gives it."""
    voted = []
    for entry in ranking:
        assert entry.answer and entry.logit is not None
        gain = EXTRACT * entry.answer.logit + AGREEMENT * math.log1p(seconders(entry, ranking))
        gain -= IN_TITLE_COST * (entry.answer.text not in entry.passage.text)
        voted.append(
            replace(entry, score=entry.score + gain - (LOGIT_ALONE - LOGIT_BESIDE) * entry.logit)
        )
    return sorted(voted, key=lambda entry: -entry.score)


def seconders(entry: Ranked, ranking: Sequence[Ranked]) -> int:
    """How many other sources give its answer."""
    agreeing = (e for e in ranking if entry.answer and entry.answer.agrees_with(e.answer))
    return len({other.passage.document.url for other in agreeing} - {entry.passage.document.url})


def chances(ranking: Sequence[Ranked]) -> list[float]:
    """That each is the passage with the answer. They add up to 1."""
    best = max((entry.score for entry in ranking), default=0)
    weights = [math.exp(entry.score - best) for entry in ranking]
    return [weight / sum(weights) for weight in weights]
