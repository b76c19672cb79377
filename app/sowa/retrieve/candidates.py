"""Possible answers in a passage: its names or numbers that the question does not have.

The reranker likes a sentence that restates the question as much as one that answers it. The one
that answers adds something, and that something tends to recur in the other good passages.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from sowa.text.names import names_in
from sowa.text.numbers import numbers_in
from sowa.text.vocabulary import is_calendar_word

# The points of score over which a passage's vote falls to about a third.
VOTE_SCALE = 6
# The best passage casts one vote. Full support takes a second passage, even a weak one.
AGREEMENT = 1.1


class Candidates:
    def __init__(
        self,
        question: str,
        wants_number: bool,
        language: str,
        stems: Callable[[str], list[str]],
        is_name: Callable[[str], bool],
    ) -> None:
        self._language = language
        self._stems = stems
        self._is_name = is_name
        self._wants_number = wants_number
        self._given = set(stems(question)) | self._numbers(question)
        self.found_in = cache(self._found_in)

    def votes(self, texts: Sequence[str], scores: Sequence[float]) -> dict[str, float]:
        """Each candidate's support among all the texts; the most is 1."""
        best = max(scores, default=0)
        tally: Counter[str] = Counter()
        for text, score in zip(texts, scores, strict=True):
            tally.update(dict.fromkeys(self.found_in(text), math.exp((score - best) / VOTE_SCALE)))
        most = max([AGREEMENT, *tally.values()])
        return {name: count / most for name, count in tally.items()}

    def _found_in(self, text: str) -> set[str]:
        if self._wants_number:
            return self._numbers(text) - self._given
        names = names_in(text, self._language, self._is_name)
        stems = self._stems(" ".join(name for name in names if not is_calendar_word(name)))
        return set(stems) - self._given

    def _numbers(self, text: str) -> set[str]:
        return {str(max(n.readings)) for n in numbers_in(text, self._language) if n.is_certain}
