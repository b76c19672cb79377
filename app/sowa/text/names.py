"""Names in a sentence, and whether a text holds them in some form."""

import os
import re
from collections.abc import Callable, Collection
from pathlib import Path

from sowa.text.words import STOP_WORDS, content_words, fold

_WORD = re.compile(r"[^\W\d_]+")
_CAPITALISED = r"[A-ZÀ-ÖØ-ÞĆČŁŚŠŹŻŽ][^\W\d_]{1,24}(?:['’-][^\W\d_]{1,24})?\b"
_UNIT = re.compile(r"(?<=\d) [A-Z]{2,3}\b")  # 40 PLN, 8 GB
_RUN = re.compile(rf"\b{_CAPITALISED}(?: {_CAPITALISED})*")
_SENTENCE_START = re.compile(r"(?:^|[.!?:;|\"„“(—–-])[\s*_]*$")
# Each line lists the beginnings of one name's forms in English and Polish.
_SAME_NAME = [
    re.compile(rf"(?:{'|'.join(line.split())})")
    for line in Path(__file__).with_name("same_names.txt").read_text("utf-8").splitlines()
    if line and not line.startswith("#")
]
_CALENDAR = re.compile("|".join(forms.pattern for forms in _SAME_NAME[: 12 + 7]))
# Polish changes a stem's last consonant before some endings: Polska, Polsce; Praga, Pradze.
_ALTERNATIONS = {"ce": "k", "dze": "g", "cie": "t", "dzie": "d", "rze": "r", "sze": "ch"}
_SOUNDS = {"th": "t", "ph": "f", "sh": "sz", "kh": "ch", "dz": "j", "x": "ks", "v": "w"}
_SPELLING = re.compile("|".join(_SOUNDS))
# They open sentences so often that the vocabulary knows them best with a capital.
_OPENERS = frozenset(
    "however meanwhile additionally according although unfortunately yes furthermore moreover "
    "despite overall finally note currently today tomorrow yesterday "
    "jednak niestety ponadto".split()
)


def names_in(sentence: str, language: str, is_name: Callable[[str], bool]) -> set[str]:
    """Folded. `is_name` judges a word whose capital may be due to its place alone."""
    stop_words = STOP_WORDS.get(language, frozenset()) | STOP_WORDS["en"] | _OPENERS
    names = set()
    for match in _WORD.finditer(sentence):
        word, folded = match[0], fold(match[0])
        if len(word) < 2 or (folded in stop_words and not word.isupper()):
            continue
        if word[0].isupper():
            opens = _SENTENCE_START.search(sentence, max(match.start() - 8, 0), match.start())
            # German gives every noun a capital.
            if not (opens or language == "de") or is_name(word):
                names.add(folded)
        elif language == "pl" and word != "mają" and is_calendar_word(folded):
            names.add(folded)
    return names


def full_names(
    sentence: str, language: str, is_name: Callable[[str], bool] = lambda word: False
) -> list[str]:
    """Runs of up to four capitalised words, as written. `is_name` judges a lone first word."""
    stop_words = STOP_WORDS.get(language, frozenset()) | _OPENERS
    names = []
    for run in _RUN.finditer(_UNIT.sub(" ", sentence)):
        kept = [
            w for w in run[0].split() if fold(w) not in stop_words and not is_calendar_word(fold(w))
        ]
        only_opens = not run.start() and " " not in run[0] and not is_name(run[0])
        if 0 < len(kept) <= 4 and not only_opens:
            names.append(re.sub(r"['’]s$", "", " ".join(kept)))
    return list(dict.fromkeys(names))


def name_words(text: str, language: str) -> tuple[str, ...]:
    """A message's words that a capital shows to be names, as they were typed."""
    names = names_in(text, language, is_name=lambda word: False)
    found = (word for word in content_words(text, language) if fold(word) in names)
    return tuple(word for word in found if not is_calendar_word(fold(word)))


def any_capital(word: str) -> bool:
    """The `is_name` for text in which a capital means a name, even at the start."""
    return True


def is_calendar_word(folded: str) -> bool:
    return bool(_CALENDAR.fullmatch(folded))


class Vocabulary:
    """The words of some evidence, ready to be asked for names."""

    def __init__(self, text: str) -> None:
        self._words = set(_WORD.findall(fold(text)))
        self._sounds = set(map(_as_sounds, self._words))
        capitals = [word for word in _WORD.findall(text) if word[0].isupper() or len(word) > 3]
        self._initials = fold("".join(word[0] for word in capitals if word[0].isupper()))
        self._meanings = {meaning for word in self._words for meaning in _meanings(word)}

    def holds(self, name: str) -> bool:
        if name in self._words or _meanings(name) & self._meanings:
            return True
        if len(name) <= 4 and name in self._initials:  # UN, from United Nations or U.N.
            return True
        return _inflects(name, self._sounds)


def _meanings(word: str) -> set[int]:
    return {index for index, forms in enumerate(_SAME_NAME) if forms.fullmatch(word)}


def _inflects(name: str, words: Collection[str]) -> bool:
    forms = {name} | {
        name.removesuffix(e) + s for e, s in _ALTERNATIONS.items() if name.endswith(e)
    }
    return any(_same_stem(_as_sounds(form), word) for form in forms for word in words)


def _as_sounds(word: str) -> str:
    """Evens out spellings: Kilimanjaro and Kilimandżaro, Gotthard and Gotard."""
    return re.sub(r"(.)\1", r"\1", _SPELLING.sub(lambda found: _SOUNDS[found[0]], word))


def _same_stem(one: str, other: str) -> bool:
    if one[:3] != other[:3]:
        return False
    shared = len(os.path.commonprefix([one, other]))
    shorter, longer = sorted((len(one), len(other)))
    return shared >= max(3, shorter - 2, 0.55 * longer) and longer - shared <= 4
