"""What is known of a word in any of its forms: whether it is ordinary, public, or a name.

Ordinary words come from simplemma's dictionaries. The lists in lists/ are model-written.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from pathlib import Path

from simplemma.strategies.dictionaries import StreamDictionaryFactory

from sowa.text.vocabulary import is_calendar_word
from sowa.text.words import fold

LANGUAGES = ("en", "pl")
LONGEST_WORD, MOST_DIACRITICS = 24, 3
_DIACRITICS = {"a": "ą", "c": "ć", "e": "ę", "l": "ł", "n": "ń", "o": "ó", "s": "ś", "z": "żź"}
# For listed words that the dictionary lacks: ibuprofenu, Corollę, iPhones.
_ENDINGS = ("a", "u", "e", "y", "i", "s", "em", "ie", "owi", "ach", "iem")
_SURNAME_ENDINGS = ("ski", "cki", "dzki")
_DICTIONARIES = StreamDictionaryFactory()


@dataclass(frozen=True)
class Entry:
    forms: frozenset[str]  # the word and what it may be a form of, folded
    is_ordinary: bool
    is_place: bool
    is_public: bool  # a place, a product, an institution, a condition, a day or a famous name
    is_famous: bool  # a surname that means one person: Einstein
    is_first_name: bool
    is_common_name: bool  # an ordinary or public word that many people have as a name
    may_be_name: bool  # that, or any word that the dictionary also has with a capital
    is_person: bool  # a word that a name may follow: aunt, Mr, szefowa


def load() -> None:
    """The Polish dictionary takes over a second to open."""
    for language in LANGUAGES:
        _dictionary(language)


def look_up(word: str, language: str) -> Entry:
    # "zosia" is no English word, and "tom" is a Polish one: each counts only in its own language.
    own = list(_lemmas(word, language))
    lemmas = [
        *own,
        *(lemma for other in LANGUAGES if other != language for lemma in _lemmas(word, other)),
    ]
    forms = frozenset(map(fold, [word, *lemmas]))
    names = {fold(word), *(fold(lemma) for lemma in own if lemma[0].isupper())}
    listed = forms.union(_bare_forms(fold(word)))
    is_place = not listed.isdisjoint(_list("places"))
    is_thing = not listed.isdisjoint(_list("things")) or is_calendar_word(fold(word))
    is_famous = not listed.isdisjoint(_list("famous"))
    is_common_name = not names.isdisjoint(_list("ambiguous_names"))
    return Entry(
        forms=listed,
        is_ordinary=any(lemma[0].islower() for lemma in own or lemmas),
        is_place=is_place,
        is_public=is_place or is_thing or is_famous,
        is_famous=is_famous,
        is_first_name=not names.isdisjoint(_list("first_names")),
        is_common_name=is_common_name,
        may_be_name=is_common_name or is_famous or _is_also_name(word, own),
        is_person=not forms.isdisjoint(_list("people")),
    )


def long_names(words: Sequence[Entry], *lists: str) -> Iterator[slice]:
    """Where the words spell a listed name, such as Nowy Sącz or Marie Curie, in any case."""
    for start, word in enumerate(words):
        for listed, form in product(lists, word.forms):
            for name in _long_names(listed).get(form, ()):
                run = words[start : start + len(name)]
                if len(run) == len(name) and all(map(_is_form, name, run)):
                    yield slice(start, start + len(name))


def kind_of(entry: Entry) -> str:
    """Such as "Medicines" or "Car makes": the heading that a thing is listed under."""
    kinds = _kinds()
    return next((kinds[form] for form in sorted(entry.forms) if form in kinds), "")


def _is_form(listed: str, word: Entry) -> bool:
    return listed in word.forms


def _is_also_name(word: str, lemmas: Sequence[str]) -> bool:
    """As "Wrona" is "wrona" with a capital. That "pali" is a form of some "Pala" is chance."""
    plain = {word.lower(), *(lemma for lemma in lemmas if lemma[0].islower())}
    has_twin = any(lemma[0].isupper() and lemma.lower() in plain for lemma in lemmas)
    return has_twin or any(lemma.endswith(_SURNAME_ENDINGS) for lemma in lemmas)


def _lemmas(word: str, language: str) -> Iterator[str]:
    """A lemma has a capital if it is a name."""
    dictionary, lower = _dictionary(language), word.lower()
    if language == "pl" and lower.startswith(("naj", "nie")) and len(lower) > 7:
        yield from _lemmas(lower[3:], language)  # the dictionary leaves out many such forms
    is_bare = language == "pl" and lower.isascii() and len(lower) <= LONGEST_WORD
    for spelling in _spellings(lower) if is_bare else [lower]:
        yield from filter(None, (dictionary.get(spelling), dictionary.get(spelling.capitalize())))


def _spellings(word: str) -> Iterator[str]:
    """Each way in which a word that was typed without diacritics may be written."""
    places = [place for place, letter in enumerate(word) if letter in _DIACRITICS]
    for count in range(MOST_DIACRITICS + 1):
        for chosen in combinations(places, count):
            letters = (
                _DIACRITICS[letter] if n in chosen else letter for n, letter in enumerate(word)
            )
            yield from map("".join, product(*letters))


def _bare_forms(folded: str) -> Iterator[str]:
    stems = [folded.removesuffix(ending) for ending in _ENDINGS if folded.endswith(ending)]
    return (stem + ending for stem in stems if len(stem) > 4 for ending in ("", "a"))


@cache
def _dictionary(language: str) -> Mapping[str, str]:
    try:
        return _DICTIONARIES.get_dictionary(language)
    except ValueError:  # it has no such language
        return {}


@cache
def _long_names(name: str) -> Mapping[str, list[list[str]]]:
    """A list's names of several words, by their first."""
    names = defaultdict(list)
    for words in (entry.split("_") for entry in _list(name) if "_" in entry):
        names[words[0]].append(words)
    return names


@cache
def _kinds() -> Mapping[str, str]:
    kinds, heading = {}, ""
    for line in _lines("things"):
        if line.startswith("#"):
            heading = line.removeprefix("# ").partition(":")[0].partition(" and ")[0]
        else:
            kinds.update(dict.fromkeys(fold(line).split(), heading))
    return kinds


def _lines(name: str) -> list[str]:
    return (Path(__file__).with_name("lists") / f"{name}.txt").read_text("utf-8").splitlines()


@cache
def _list(name: str) -> frozenset[str]:
    entries = (line.split() for line in _lines(name) if not line.startswith("#"))
    return frozenset(fold(word) for words in entries for word in words)
