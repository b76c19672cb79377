"""Tells a citation from the other numbers in square brackets."""

import re
from collections.abc import Collection

from sowa.text.words import STOP_WORDS, fold

_LITERAL = r"`+[^`]*(?:`+|$)|\\\(.*?\\\)|\$[^\s$][^$]*[^\s$]\$(?!\d)"
_BRACKET = r" ?\[(?P<numbers>\d{1,2}(?: ?[,;–-] ?\d{1,2})*)\]"
_BRACKET_OR_LITERAL = re.compile(rf"{_LITERAL}|{_BRACKET}")
_WORD_BEFORE = re.compile(r"(\w*)[\s*_]*$")
_NAMES_A_SOURCE = re.compile(r"sources?|zrod\w+|wedlug")
_CLAUSE_END = re.compile(r"(?: ?\[[\d, ]+\])*[*_]*\s*(?:[.!?;:|]|$)")


def take_citations(piece: str, sources: Collection[int]) -> tuple[str, str, set[int]]:
    """The piece without its citations, the same as a claim, and the sources that it cites.

    Code, maths and lists of numbers keep their brackets. So does "Source [1] says", whose number
    is left out of the claim.
    """
    cited: set[int] = set()

    def taken(match: re.Match[str], keeps_mentions: bool) -> str:
        numbers = {int(n) for n in re.findall(r"\d+", match["numbers"] or "")}
        if not (numbers and sources) or _is_text(match, numbers, sources):
            return match[0]
        cited.update(numbers)
        return match[0] if keeps_mentions and numbers <= set(sources) and _is_mention(match) else ""

    shown = _BRACKET_OR_LITERAL.sub(lambda match: taken(match, keeps_mentions=True), piece)
    claim = _BRACKET_OR_LITERAL.sub(lambda match: taken(match, keeps_mentions=False), piece)
    return shown, claim, cited.intersection(sources)


def _is_text(match: re.Match[str], numbers: set[int], sources: Collection[int]) -> bool:
    """An index, as in arr[0], or a list, as in [10, 20]."""
    word = _word_before(match)
    is_attached = bool(word) and not match[0].startswith(" ")
    ends_clause = _CLAUSE_END.match(match.string, match.end())
    is_index = is_attached and (not ends_clause or (word.islower() and len(word) <= 4))
    return is_index or (numbers.isdisjoint(sources) and (len(numbers) > 1 or 0 in numbers))


def _is_mention(match: re.Match[str]) -> bool:
    """The sentence would break without it."""
    word = fold(_word_before(match))
    if not match.string[: match.start()].strip():
        return match.string[match.end() :].lstrip()[:1].islower()
    is_function_word = word in STOP_WORDS["en"] and not _CLAUSE_END.match(match.string, match.end())
    return bool(_NAMES_A_SOURCE.fullmatch(word)) or is_function_word


def _word_before(match: re.Match[str]) -> str:
    found = _WORD_BEFORE.search(match.string[max(match.start() - 30, 0) : match.start()])
    return found[1] if found else ""
