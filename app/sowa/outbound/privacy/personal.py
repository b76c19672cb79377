"""In a personal text, all that is not known to be general: it may name a person or a home."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sowa.outbound.privacy.shapes import addresses_and_records
from sowa.outbound.privacy.spans import Span
from sowa.text.lexicon import Entry, long_names, look_up
from sowa.text.words import STOP_WORDS, fold

_WORD = re.compile(r"(?P<word>[^\W_]+)(?P<ending>['’](?:s|t|m|d|ll|re|ve|[aiuey]\w{0,2})\b)?")
_UNIT = r"[kmcg]?(?:[gmlwvb]|wh|hz|ah|cal)|iu|cc|z[łl]|pln|eur|usd|gbp|lbs?|ft|rpm|[kpst]|th"
# 7yo, 500mg, 250000, E15. Other letters after a longer number make it a plate or a reference.
_MEASURE = re.compile(
    rf"\d\d?[^\W\d]{{0,5}}|\d{{3,5}}(?:{_UNIT})?|\d+000|[^\W\d]{{1,3}}\d{{1,3}}[^\W\d]?", re.I
)
_CODE = re.compile(r"(?=.*[A-Z])(?!.*\d{6})[A-Z\d]+|KB\d+|0x[\dA-Fa-f]+")  # more digits: a policy's
_JOINED = re.compile(r"\b\w+(?:/\w+)+")  # a reference is held back whole, or not at all
_CONJUNCTIONS = frozenset("and but because cos so ale bo ze".split())


@dataclass
class Word:
    text: str
    span: Span
    gap: str  # what stands between it and the word before
    is_possessive: bool
    entry: Entry
    is_small: bool  # a stop word
    is_public: bool
    is_famous: bool = False  # part of a famous person's full name, or of a title

    @property
    def opens(self) -> bool:
        return bool(re.search(r"[.!?\n]", self.gap))

    @property
    def has_capital(self) -> bool:
        return self.text[0].isupper() and not self.opens


def personal_details(text: str, language: str, trusts_capitals: bool = True) -> Iterator[Span]:
    """Without `trusts_capitals`, as for a document's headings, a capital is no sign of a name."""
    yield from addresses_and_records(text)
    words = read_words(text, language)
    has_product = any(w.is_public and not (w.is_small or w.entry.is_place) for w in words)
    held = [False] * len(words)
    for n, word in enumerate(words):
        before = words[n - 1] if n else None
        after = words[n + 1] if n + 1 < len(words) else None
        follows_name = bool(before and held[n - 1] and word.gap in (" ", "-"))
        if word.is_famous:
            continue
        if any(map(str.isdigit, word.text)):
            held[n] = _is_telling_number(word, after, follows_name, has_product)
        elif before and follows_name and word.text.islower() and not _may_have_surname(before):
            is_surname = word.entry.is_common_name and not word.is_small
            held[n] = is_surname or _is_name(word, after, trusts_capitals)
        elif follows_name or _follows_person(words, n):
            held[n] = _is_name_here(word, follows_name)
        else:
            begins_clause = bool(before and fold(before.text) in _CONJUNCTIONS)
            is_subject = begins_clause and word.entry.is_common_name and not word.is_small
            held[n] = is_subject or _is_name(word, after, trusts_capitals)
    spans = [word.span for word, is_held in zip(words, held, strict=True) if is_held]
    yield from spans
    yield from _whole_tokens(text, spans)


def _whole_tokens(text: str, spans: list[Span]) -> Iterator[Span]:
    held = {place for span in spans for place in range(*span)}
    tokens = (found.span() for found in _JOINED.finditer(text))
    return (token for token in tokens if not held.isdisjoint(range(*token)))


def has_bare_name(text: str, language: str) -> bool:
    """It has a first name, and no word such as "daughter" to say whose or who that is."""
    words = [word for word in read_words(text, language) if not (word.is_small or word.is_famous)]
    has_name = any(_is_first_name(word, text) and not word.is_public for word in words)
    return has_name and not any(word.entry.is_person for word in words)


def _is_first_name(word: Word, text: str) -> bool:
    """Someone who writes with capitals does not mean Stan by "stanie"."""
    is_ordinary = word.text.islower() and word.entry.is_ordinary and not text.islower()
    return word.entry.is_first_name and not is_ordinary


def read_words(text: str, language: str) -> list[Word]:
    small = STOP_WORDS.get(language, frozenset()) | STOP_WORDS["en"]
    words: list[Word] = []
    is_shouted, end = text.isupper(), 0
    for found in _WORD.finditer(text):
        word = found["word"].lower() if is_shouted else found["word"]
        entry, gap = look_up(word, language), text[end : found.start()] if words else "\n"
        is_possessive = found["ending"] in ("'s", "’s")
        words.append(
            Word(
                word, found.span(), gap, is_possessive, entry, fold(word) in small, entry.is_public
            )
        )
        end = found.end()
    _mark_long_names(words)
    return words


def _mark_long_names(words: list[Word]) -> None:
    entries = [word.entry for word in words]
    for run in long_names(entries, "places", "things"):
        for word in words[run]:
            word.is_public = True
    for run in long_names(entries, "famous"):
        if not _is_namesake(words, run.start):
            for word in words[run]:
                word.is_public = word.is_famous = True


def _is_namesake(words: list[Word], n: int) -> bool:
    """ "My neighbour Tom Jones" is no singer."""
    return _follows_person(words, n) and not words[n - 1].is_famous


def _follows_person(words: list[Word], n: int) -> bool:
    """As in "my son Oliver", "Dr. Lis" and "her name is Rose"."""
    before = [fold(word.text) for word in words[max(n - 2, 0) : n]]
    is_introduced = before in (["name", "is"], ["na", "imie"]) or before[:1] in (
        ["nazywam"],
        ["nazywa"],
    )
    if not n or is_introduced:
        return is_introduced
    person = words[n - 1]
    ends_sentence = words[n].opens and len(person.text) > 4  # not an abbreviation's full stop
    return person.entry.is_person and not (person.is_small or person.is_possessive or ends_sentence)


def _is_name_here(word: Word, follows_name: bool) -> bool:
    """Where a name is to be expected, anything that can be one is taken for one."""
    entry, has_capital = word.entry, word.text[0].isupper()
    if word.is_small and not (has_capital and len(word.text) > 1):
        return False
    if word.is_public and not (entry.is_first_name or entry.is_common_name or entry.is_famous):
        return follows_name and has_capital and not word.text.isupper()
    if entry.is_person and not (has_capital and follows_name):
        return entry.is_first_name
    return has_capital or entry.is_first_name or entry.may_be_name or not entry.is_ordinary


def _is_name(word: Word, after: Word | None, trusts_capitals: bool) -> bool:
    entry = word.entry
    begins_name = bool(after and after.gap == " " and _may_be_surname(after))
    if word.is_small:
        is_name = entry.is_first_name or entry.is_common_name
        return (
            is_name
            and (word.has_capital or (word.text.istitle() and begins_name))
            and not word.is_public
        )
    if word.is_public:
        is_also_name = entry.is_first_name or entry.is_common_name
        is_place_here = entry.is_place and not word.opens
        return is_also_name and (
            begins_name or word.is_possessive or (entry.is_first_name and not is_place_here)
        )
    if entry.is_person and not entry.is_first_name:
        return False
    if entry.is_first_name or not entry.is_ordinary:
        return entry.is_first_name or len(word.text) > (2 if word.text.islower() else 1)
    is_subject = word.opens and (after is None or after.is_small)  # "mark has", but "best laptop"
    if entry.is_common_name and (
        is_subject or word.text.istitle() or word.is_possessive or begins_name
    ):
        return True
    return word.has_capital and trusts_capitals and entry.may_be_name


def _may_have_surname(name: Word) -> bool:
    """After a surname, the sentence goes on with words that only happen to be names too."""
    return name.entry.is_first_name or (name.text.islower() and not name.entry.is_ordinary)


def _may_be_surname(word: Word) -> bool:
    if word.is_small or word.is_public or not word.text.isalpha():
        return False
    return word.has_capital or word.entry.is_common_name or not word.entry.is_ordinary


def _is_telling_number(
    word: Word, after: Word | None, follows_name: bool, has_product: bool
) -> bool:
    """Ages, doses, years and a product's codes stay. A house's number or another code does not."""
    has_unit = bool(
        after and after.gap in (" ", "-") and after.text.islower() and not after.is_small
    )
    if follows_name and not has_unit:
        return True
    is_code = has_product and bool(_CODE.fullmatch(word.text))
    return not (word.is_public or is_code or _MEASURE.fullmatch(word.text))
