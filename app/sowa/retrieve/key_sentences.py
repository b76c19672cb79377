"""The sentences that say most about a long text, when there is no question to rank by."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate, groupby

from sowa.domain.evidence import Passage

# Choosing compares every sentence with the others, so a very long part is sampled evenly.
MOST_CONSIDERED = 1500


def equal_parts(passages: Sequence[Passage], count: int) -> list[list[Passage]]:
    ends = list(accumulate(len(passage.text) for passage in passages))
    groups = groupby(
        zip(passages, ends, strict=True), lambda pair: (pair[1] - 1) * count // ends[-1]
    )
    return [[passage for passage, _ in group] for _, group in groups]


def key_sentences(
    passages: Sequence[Passage], characters: int, stems: Callable[[str], list[str]]
) -> list[Passage]:
    """Each adds the most weight in words that none before it had. They keep the text's order."""
    if sum(len(passage.text) for passage in passages) <= characters:
        return list(passages)
    sample = passages[:: math.ceil(len(passages) / MOST_CONSIDERED)]
    words = {passage: {s for s in stems(passage.text) if not s.isdigit()} for passage in sample}
    counts = Counter(stem for found in words.values() for stem in found)
    weight = {stem: 1 + math.log(count) for stem, count in counts.items()}

    def gain(passage: Passage) -> float:
        return sum(weight[stem] for stem in words[passage]) / math.sqrt(len(passage.text) + 40)

    chosen = set()
    while fitting := [p for p in sample if p not in chosen and len(p.text) <= characters]:
        if not gain(best := max(fitting, key=gain)):
            break
        chosen.add(best)
        characters -= len(best.text)
        weight.update(dict.fromkeys(words[best], 0))
    return [passage for passage in sample if passage in chosen] or [passages[0]]
