"""Whether a sentence only says again what an earlier part of the answer said."""

from sowa.check.meaning import is_retold
from sowa.check.support import FILLER
from sowa.text.cues import has_cue
from sowa.text.sentences import split_sentences
from sowa.text.words import Stems


class Said:
    def __init__(self, text: str, language: str) -> None:
        self._stems = Stems(language)
        self._filler = self._stems(f"{FILLER} say")
        sentences = [part for line in text.splitlines() for part in split_sentences(line)]
        self._sentences = [(self._stems(s), has_cue(s, "negation")) for s in sentences]

    def has(self, claim: str) -> bool:
        """The same words in another order, or with a "not", may be a correction."""
        stems = self._stems(claim)
        return any(
            is_negated == has_cue(claim, "negation") and is_retold(stems, self._filler, earlier)
            for earlier, is_negated in self._sentences
        )
