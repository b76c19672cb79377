"""Local questions that do not say where they are asked."""

from itertools import pairwise

from sowa.text.cues import has_cue
from sowa.text.dates import without_day
from sowa.text.words import WORD, content_words
from sowa.understand.follow_up import mentions_name

_BEFORE_A_PLACE = {"", "in", "at", "for", "near", "w", "we", "na", "nad", "dla", "pod"}


def lacks_place(phrase: str, language: str) -> bool:
    if has_cue(phrase, "nearby"):
        return not mentions_name(phrase)
    if not has_cue(phrase, "weather") or has_cue(phrase, "explanation"):
        return False
    pairs = pairwise(["", *WORD.findall(without_day(phrase))])
    return not any(_is_place(word, before, language) for before, word in pairs)


def _is_place(word: str, before: str, language: str) -> bool:
    """People type places without capitals too, so the word before it has a say."""
    if not (word.isalpha() and content_words(word, language)):
        return False
    if has_cue(word, "weather", "time", "weather_talk"):
        return False
    return word[0].isupper() or before.lower() in _BEFORE_A_PLACE or has_cue(before, "weather")
