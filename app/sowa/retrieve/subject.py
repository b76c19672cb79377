"""Whether a source is about the question's subject, or about another drug, model, town or year."""

import difflib
import re
from collections.abc import Sequence
from typing import NamedTuple

from sowa.domain.document import Document
from sowa.domain.evidence import Budget
from sowa.text.language import detect_language
from sowa.text.lexicon import kind_of, look_up
from sowa.text.units import without_units
from sowa.text.vocabulary import Vocabulary
from sowa.text.words import WORD, content_words, fold, words

YEAR, PLACE, MODEL = "year", "place", "model"
# Where one stands for another, the answer is wrong and looks right.
_LISTED_KINDS = ("Medicines", "Car makes", "Car models")
_MODEL = re.compile(r"[a-z]{1,4}\d{1,5}[a-z]{0,3}")
_YEAR = re.compile(r"(?:19|20)\d\d")
SAME_SPELLING = 0.84  # by difflib: one slip in a word of seven letters
SHORTEST_TYPO = 6


class Mismatch(NamedTuple):
    kind: str
    asked: str
    found: str


class Subject:
    def __init__(self, budget: Budget, language: str) -> None:
        self._language = language
        self._is_local = budget.is_local
        self._asked = self._terms(budget.topic)

    def mismatch(self, document: Document) -> Mismatch | None:
        """Its title names another thing of a kind, and it names none of those asked about."""
        if not self._asked:
            return None
        rivals = self._terms(document.title or " ".join(document.snippets)[:120])
        for kind in sorted(self._asked.keys() & rivals.keys(), key=lambda kind: kind == YEAR):
            if not self._mentions(document, self._asked[kind]):
                return Mismatch(kind, self._asked[kind][0], rivals[kind][0])
        return None

    def _terms(self, text: str) -> dict[str, list[str]]:
        terms: dict[str, list[str]] = {}
        for word in content_words(without_units(text), self._language)[:40]:
            if kind := self._kind(word):
                terms.setdefault(kind, []).append(word)
        return terms

    def _kind(self, word: str) -> str:
        if not word.isalpha():
            return YEAR if _YEAR.fullmatch(word) else MODEL if _MODEL.fullmatch(fold(word)) else ""
        entry = look_up(word, self._language)
        if entry.is_place and self._is_local:
            return PLACE
        kind = kind_of(entry)
        is_plain_word = entry.is_ordinary and kind != "Medicines"  # Focus, Seat
        return kind if kind in _LISTED_KINDS and not is_plain_word else ""

    def _mentions(self, document: Document, terms: Sequence[str]) -> bool:
        text = " ".join(
            [document.title, *document.snippets, *(b.text for b in document.blocks if b.is_main)]
        )
        squeezed = re.sub(r"(?<=[a-z])[ -](?=\d)", "", fold(text))  # E 41, E-41
        exact = {*words(text), *WORD.findall(squeezed)}
        if not exact.isdisjoint(map(fold, terms)):
            return True
        inflects = {self._language, detect_language(text, [self._language, "en"])} != {"en"}
        vocabulary = Vocabulary(text, inflects)
        return any(term.isalpha() and vocabulary.holds(fold(term)) for term in terms)


def respelled(topic: str, language: str, results: Sequence[Document]) -> str:
    """With each slip of the finger as the results spell the word. The engine has mended it too."""
    known = {
        word for result in results for word in words(" ".join([result.title, *result.snippets]))
    }

    def mended(found: re.Match[str]) -> str:
        word = fold(found[0])
        if word in known or len(word) < SHORTEST_TYPO or not word.isalpha():
            return found[0]
        near = difflib.get_close_matches(word, known, 1, SAME_SPELLING)
        if not near or (entry := look_up(found[0], language)).is_ordinary or entry.is_public:
            return found[0]
        return near[0]

    return WORD.sub(mended, topic)
