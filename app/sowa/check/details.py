"""The names and numbers of a claim, which its sources must hold exactly."""

import re

from sowa.text.lexicon import kind_of, look_up
from sowa.text.names import names_in
from sowa.text.numbers import Number, numbers_in
from sowa.text.units import without_units
from sowa.text.words import content_words, fold

Detail = str | Number
# A time in words, whose numbers are not the clock's: "a quarter to nine" is 8:45.
_SPOKEN_TIME = re.compile(
    r"\b(?:half|quarter) (?:past|to) \w+|\bwpol do \w+|\b(?:za )?kwadrans (?:po )?\w+"
    r"|\b\w+(?:ej|:\d\d) (?:wieczorem|po poludniu|w nocy)"
)


def details_of(claim: str, language: str) -> list[Detail]:
    def is_name(word: str) -> bool:
        entry = look_up(word, language)
        return (
            entry.is_first_name or entry.is_place or bool(kind_of(entry)) or not entry.is_ordinary
        )

    names = names_in(without_units(claim), language, is_name)
    # A medicine is a name too, though it has no capital.
    words = (word for word in content_words(claim, language) if len(word) > 5 and word.isalpha())
    names.update(fold(word) for word in words if kind_of(look_up(word, language)) == "Medicines")
    numbers = numbers_in(_SPOKEN_TIME.sub("", fold(claim)), language)
    return [*names, *(n for n in numbers if n.is_certain)]


def has_spoken_time(claim: str) -> bool:
    return bool(_SPOKEN_TIME.search(fold(claim)))
