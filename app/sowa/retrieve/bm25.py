"""BM25 over a handful of texts that all came from one search."""

import math
from collections import Counter
from collections.abc import Collection, Sequence

K1, B = 1.2, 0.5


def bm25(wanted: Collection[str], texts: Sequence[Sequence[str]]) -> list[float]:
    """Scaled so that the best is 1. A word that every text holds still counts for a little."""
    counts = [Counter(term for term in text if term in wanted) for text in texts]
    holders = Counter(term for count in counts for term in count)
    weight = {t: math.log(1 + (len(texts) - n + 0.5) / (n + 0.5)) for t, n in holders.items()}
    usual_length = sum(map(len, texts)) / max(len(texts), 1) or 1
    scores = []
    for text, count in zip(texts, counts, strict=True):
        damping = K1 * (1 - B + B * len(text) / usual_length)
        scores.append(sum(weight[term] * n / (n + damping) for term, n in count.items()))
    best = max(scores, default=0) or 1
    return [score / best for score in scores]
