"""Whether a text holds a name in some form. A name that is only alike is another name."""

import re
from collections.abc import Iterator
from pathlib import Path

from sowa.text.words import fold

_WORD = re.compile(r"[^\W\d_]+")
_LINES = [
    line.partition("<")[::2]
    for line in Path(__file__).with_name("same_names.txt").read_text("utf-8").splitlines()
    if line and not line.startswith("#")
]
# For each name: its forms, and what in a text bears it out.
_SAME_NAME = [
    (re.compile("|".join(forms.split())), re.compile("|".join(f"{forms} {wider}".split())))
    for forms, wider in _LINES
]
_CALENDAR = re.compile("|".join(forms.pattern for forms, _ in _SAME_NAME[: 12 + 7]))
# A people or an adjective from a place, and a plural: Kenya, Kenyans.
_ENGLISH_ENDINGS = ("s", "n", "ns", "an", "ans", "ian", "ians", "ese", "i", "is")
_POLISH_ENDINGS = tuple(
    "a e i o u y ie ii ji iu em iem om ow owi owie ach ami "
    "ego iego emu iemu ej iej im ym ich ych".split()
)
# Polish changes a stem's end before some endings: Polska, Polsce; Praga, Pradze; Marek, Marka.
_ALTERNATIONS = {
    "ce": "k",
    "dze": "g",
    "cie": "t",
    "dzie": "d",
    "rze": "r",
    "sze": "ch",
    "ek": "k",
    "iec": "c",
}
_SOUNDS = {"th": "t", "ph": "f", "sh": "sz", "kh": "ch", "dz": "j", "x": "ks", "v": "w", "y": "i"}
_SPELLING = re.compile("|".join(_SOUNDS))
SHORTEST_STEM = 3


class Vocabulary:
    """`inflects` if the text, or the names that it will be asked for, are not in English."""

    def __init__(self, text: str, inflects: bool) -> None:
        self._words = set(_WORD.findall(fold(text)))
        self._inflects = inflects
        self._stems = {stem for word in self._words for stem in _stems(word)} if inflects else set()
        self._initials = _initials(text)

    def holds(self, name: str) -> bool:
        """`name` is one folded word."""
        if name in self._words or (len(name) <= 5 and name in self._initials):
            return True
        listed = (wider for forms, wider in _SAME_NAME if forms.fullmatch(name))
        if any(wider.fullmatch(word) for wider in listed for word in self._words):
            return True
        if any(_is_derived(name, word) or _is_derived(word, name) for word in self._words):
            return True
        return self._inflects and not self._stems.isdisjoint(_stems(name))


def is_calendar_word(folded: str) -> bool:
    return bool(_CALENDAR.fullmatch(folded))


def _is_derived(word: str, base: str) -> bool:
    return (
        len(base) > SHORTEST_STEM
        and word.startswith(base)
        and word[len(base) :] in _ENGLISH_ENDINGS
    )


def _stems(word: str) -> Iterator[str]:
    stems = [word, *(word.removesuffix(ending) for ending in _POLISH_ENDINGS)]
    stems += [word.removesuffix(e) + s for e, s in _ALTERNATIONS.items() if word.endswith(e)]
    return (_as_sounds(stem) for stem in stems if len(stem) >= SHORTEST_STEM)


def _as_sounds(word: str) -> str:
    """Evens out spellings: Kilimanjaro and Kilimandżaro, Gotthard and Gotard."""
    return re.sub(r"(.)\1", r"\1", _SPELLING.sub(lambda found: _SOUNDS[found[0]], word))


def _initials(text: str) -> str:
    """Of each run of capitalised words: UN, from United Nations or U.N."""
    runs = re.finditer(
        r"(?:\b[A-ZŁŚŻ]\w*(?:\.(?=[A-Z]\b)|[ -](?:(?:of|and|for|the|i) )*))+[A-ZŁŚŻ]", text
    )
    return " ".join(
        fold("".join(w[0] for w in _WORD.findall(run[0]) if w[0].isupper())) for run in runs
    )
