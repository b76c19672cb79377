"""The words by which a document may say what a question asks. thesaurus.txt is model-written.

The sentence encoder finds little in common between "can I have a cat" and "no animals", or between
everyday Polish and a contract's English.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from pathlib import Path

from sowa.text.words import Stems, content_words, fold

LANGUAGES = ("en", "pl")
MOST_WORDS = 24
# The Polish for "our", "have" and "is", which the stop words lack and no document need have.
_EMPTY = re.compile(r"nasz\w{0,3}|mo[ij]\w{0,3}|mamy|wynos\w+")
_HOW_MUCH = re.compile(r"\bhow much (?:is|are|was|for)\b|\bile za\b", re.I)


@dataclass(frozen=True)
class Counterparts:
    """The stems that may stand for one word."""

    same: set[str] = field(default_factory=set)
    broader: set[str] = field(default_factory=set)


def counterparts(text: str, language: str, of_document: str) -> list[Counterparts]:
    """For each of the text's words, in a document's language."""
    stems, documents_stems, found = Stems(language), Stems(of_document), []
    for word in dict.fromkeys(content_words(text.lower(), language)[:MOST_WORDS]):
        if language == "pl" and _EMPTY.fullmatch(word):
            continue
        listed = _related().get((language, "".join(stems(word)), of_document), Counterparts())
        found.append(Counterparts(listed.same.union(documents_stems(word)), listed.broader))
    return found


def labels_for(question: str, language: str) -> set[str]:
    """The stems by which a page may label the value that is asked for: "Weight" for "how heavy".

    Structured data is labelled in English, whatever the page's language.
    """
    asked = _HOW_MUCH.sub("price", question)
    words = (word for each in {language, "en"} for word in counterparts(asked, language, each))
    return {stem for word in words for stem in word.same}


def load() -> None:
    _related()


@cache
def _related() -> Mapping[tuple[str, str, str], Counterparts]:
    """By a word's language, its stem, and the language of its counterparts."""
    stemmers = {language: Stems(language) for language in LANGUAGES}

    def stems_of(words: str) -> dict[str, list[str]]:
        # Typed without diacritics, a word may have another stem.
        lists = zip(LANGUAGES, words.partition("|")[::2], strict=True)
        return {each: stemmers[each](f"{listed} {fold(listed)}") for each, listed in lists}

    related: dict[tuple[str, str, str], Counterparts] = defaultdict(Counterparts)
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        if line.startswith("#"):
            continue
        same, broader = map(stems_of, line.partition(">")[::2])
        for language, other in product(LANGUAGES, repeat=2):
            for stem in same[language]:
                related[language, stem, other].same.update(same[other])
                related[language, stem, other].broader.update(broader[other])
    return dict(related)
