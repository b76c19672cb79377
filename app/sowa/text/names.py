"""Names in a sentence, and whether a text holds them in some form."""

import re
from collections.abc import Callable

from sowa.text.vocabulary import is_calendar_word
from sowa.text.words import STOP_WORDS, content_words, fold

_WORD = re.compile(r"[^\W\d_]+")
_CAPITALISED = r"[A-ZÀ-ÖØ-ÞĆČŁŚŠŹŻŽ][^\W\d_]{1,24}(?:['’-][^\W\d_]{1,24})?\b"
_UNIT = re.compile(r"(?<=\d) [A-Z]{2,3}\b")  # 40 PLN, 8 GB
_RUN = re.compile(rf"\b{_CAPITALISED}(?: {_CAPITALISED})*")
_SENTENCE_START = re.compile(r"(?:^|[.!?:;|\"„“(—–-])[\s*_]*$")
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
