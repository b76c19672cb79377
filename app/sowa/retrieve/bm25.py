"""BM25 over a handful of texts that all came from one search."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import repeat

K1, B = 1.2, 0.5
IN_TITLE = 0.25


def bm25(
    wanted: Collection[str], texts: Sequence[Sequence[str]], titles: Sequence[Collection[str]] = ()
) -> list[float]:
    """Scaled so that the best is 1. A word that every text holds still counts for a little.

    A word of a text's title counts for less: under "Norvik kettle", "Price" is what tells.
    """
    counts = [Counter(term for term in text if term in wanted) for text in texts]
    holders = Counter(term for count in counts for term in count)
    weight = {t: math.log(1 + (len(texts) - n + 0.5) / (n + 0.5)) for t, n in holders.items()}
    usual_length = sum(map(len, texts)) / max(len(texts), 1) or 1
    scores = []
    for text, count, title in zip(texts, counts, titles or repeat(()), strict=False):
        damping = K1 * (1 - B + B * len(text) / usual_length)
        shares = {term: n / (n + damping) for term, n in count.items()}
        scores.append(sum(weight[t] * shares[t] * (IN_TITLE if t in title else 1) for t in shares))
    best = max(scores, default=0) or 1
    return [score / best for score in scores]
