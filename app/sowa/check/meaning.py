"""Whether a claim means what its sources say, once its names and quantities have been found there.

Only English has a model that can tell. In other languages a claim is supported if it retells a
source word for word, is marked if it is about something else, and is otherwise left unchecked.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sowa.encoders.entailment import Entailment
from sowa.encoders.reranker import UNRELATED_LOGIT, Reranker
from sowa.text.numbers import numbers_in

FOLLOWS_ABOVE, CONTRADICTS_ABOVE = 0.5, 0.9
# With this share of a claim's words in its sources, it is enough that they do not go against it.
PLAIN_OVERLAP, UNOPPOSED_BELOW = 0.8, 0.1
# With less, it is about something else. The reranker makes up for a paraphrase at this rate.
LEAST_OVERLAP, OVERLAP_PER_LOGIT = 0.45, 0.04
_FIGURE = re.compile(r"[-−]?\d(?:[\d.,:]*\d)?")


@dataclass(frozen=True)
class Meaning:
    reranker: Reranker | None
    entailment: Entailment | None

    def in_english(self, claim: str, texts: Sequence[str], overlap: float) -> bool | None:
        """`overlap` is the share of the claim's words that the texts have."""
        assert self.entailment
        chances = self.entailment.judge(" ".join(texts), claim)
        if chances.follows > FOLLOWS_ABOVE:
            return True
        if chances.contradicts > CONTRADICTS_ABOVE:
            # The model takes "2:35 pm" to go against "14:35". Code has found them the same.
            return None if _rewords_a_figure(claim, " ".join(texts)) else False
        if overlap >= PLAIN_OVERLAP and chances.contradicts < UNOPPOSED_BELOW:
            return True
        return self.by_words(claim, texts, overlap)

    def by_words(self, claim: str, texts: Sequence[str], overlap: float) -> bool | None:
        """Words cannot show that a claim is right, only that it is about something else."""
        if overlap >= PLAIN_OVERLAP:
            return None
        logit = max(self.reranker.scores(claim, texts)) if self.reranker else 0
        return None if overlap + OVERLAP_PER_LOGIT * logit >= LEAST_OVERLAP else False

    def across_languages(self, claim: str, texts: Sequence[str]) -> bool | None:
        is_unrelated = self.reranker and max(self.reranker.scores(claim, texts)) <= UNRELATED_LOGIT
        return False if is_unrelated else None


def _rewords_a_figure(claim: str, text: str) -> bool:
    figures = set(_FIGURE.findall(claim))
    has_spelled_one = len(numbers_in(claim, "en")) > len(re.findall(r"\d[\d.,]*", claim))
    return has_spelled_one or not figures.issubset(_FIGURE.findall(text))


def is_retold(claim: Sequence[str], filler: Collection[str], source: Sequence[str]) -> bool:
    """The source has all of the claim's stems, in the same order."""
    rest = iter(source)
    return all(stem in rest for stem in claim if stem not in filler)
