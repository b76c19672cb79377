"""Words in the form in which they are compared."""

import re
import unicodedata
from pathlib import Path

import Stemmer
import yaml

# Scripts that are written without spaces are compared a character at a time.
WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W_\u3040-\u30ff\u3400-\u9fff]+")
_ACCENT = re.compile(r"[\u0300-\u036f]")
# Polish endings that the stemmer misses, most of them in words typed without diacritics.
_POLISH_STEM_LENGTH = 5


def fold(text: str) -> str:
    """Lower case without diacritics: Łódź is lodz."""
    lower = text.lower()
    if lower.isascii():
        return lower
    return _ACCENT.sub("", unicodedata.normalize("NFKD", lower)).replace("ł", "l").replace("’", "'")


def words(text: str) -> list[str]:
    return WORD.findall(fold(text))


STOP_WORDS: dict[str, frozenset[str]] = {
    language: frozenset(words(listed))
    for language, listed in yaml.safe_load(
        Path(__file__).with_name("stop_words.yaml").read_bytes()
    ).items()
}


def content_words(text: str, language: str) -> list[str]:
    """The words that carry meaning, as they were written."""
    return [word for word in WORD.findall(text) if fold(word) not in STOP_WORDS.get(language, ())]


class Stems:
    """Turns text into the stems of its content words. One instance serves one thread at a time."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._known: dict[str, str] = {}
        try:
            self._stemmer = Stemmer.Stemmer(language)
        except KeyError:
            self._stemmer = Stemmer.Stemmer("en")

    def __call__(self, text: str) -> list[str]:
        known = self._known
        found = WORD.findall(text.lower())
        for word in set(found).difference(known):
            known[word] = self._stem(word)
        return [stem for word in found if (stem := known[word])]

    def _stem(self, word: str) -> str:
        if fold(word) in STOP_WORDS.get(self._language, ()):
            return ""
        stem = fold(self._stemmer.stemWord(word))
        return stem[:_POLISH_STEM_LENGTH] if self._language == "pl" and stem.isalpha() else stem
