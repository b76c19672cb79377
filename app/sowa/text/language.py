"""Which language a short text is in, from its stop words and letters.

Statistical detectors get a third of short questions wrong, so this one only answers when the
signs are clear, and leans to the languages that the asker is known to use.
"""

import re
from collections.abc import Sequence

from sowa.locales import language_of
from sowa.text.words import STOP_WORDS, fold, words

NAMES = {
    "cs": "Czech",
    "de": "German",
    "en": "English",
    "es": "Spanish",
    "fr": "French",
    "it": "Italian",
    "nl": "Dutch",
    "pl": "Polish",
    "pt": "Portuguese",
    "ru": "Russian",
    "uk": "Ukrainian",
}
# Only lower-case words are tested, since a name says little about the sentence around it.
_SPELLINGS = {
    "pl": re.compile(r"[ąćęłńśźż]|cz|sz|rz[aeuy]|dzi|cj[aei]|[^aeo]ych$|ego$|[ai]nie$|ow[aeiy]$"),
    "en": re.compile(r"th|^wh|ght|ing$|tions?$|ee|oo|ea|[^aeiou]ed$|ly$|ay$|ews?$|ice$|ari[sz]e$"),
    "de": re.compile(r"[äöüß]|sch"),
    "cs": re.compile(r"[ěřůčšž]"),
    "es": re.compile(r"ñ"),
    "pt": re.compile(r"[ãõ]"),
    "uk": re.compile(r"[іїєґ]"),
    "ru": re.compile(r"[ыэъё]"),
}
_SCRIPTS = {
    "ja": re.compile(r"[\u3040-\u30ff]"),
    "zh": re.compile(r"[\u4e00-\u9fff]"),
    "ko": re.compile(r"[\uac00-\ud7af]"),
    "el": re.compile(r"[\u0370-\u03ff]"),
    "he": re.compile(r"[\u0590-\u05ff]"),
    "ar": re.compile(r"[\u0600-\u06ff]"),
    "th": re.compile(r"[\u0e00-\u0e7f]"),
    "hi": re.compile(r"[\u0900-\u097f]"),
}


def detect_language(text: str, expected: Sequence[str]) -> str | None:
    """The language if the text shows it, else None. It leans to the `expected` ones."""
    sample = text[:600]
    if language := language_of_script(sample):
        return language
    scores = {language: _signs(sample, language) for language in STOP_WORDS}
    likely = max(expected, key=lambda language: scores.get(language, 0))
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= scores.get(likely, 0) + 1.5:
        return best
    # "to", "do" and "on" are words of English and of Polish.
    rivals = [scores.get(language, 0) for language in expected if language != likely]
    return likely if scores.get(likely, 0) > max(rivals, default=0) else None


def language_of_script(text: str) -> str | None:
    """For a script that, among our languages, only one is written in."""
    sample = text[:600]
    letters = sum(character.isalpha() for character in sample)
    counts = ((language, len(script.findall(sample))) for language, script in _SCRIPTS.items())
    return next((language for language, count in counts if count > letters / 4), None)


def locale_for(language: str | None, locales: Sequence[str]) -> str:
    """The first of the asker's locales in that language, so that its region is kept."""
    if language is None:
        return locales[0]
    return next((locale for locale in locales if language_of(locale) == language), language)


def _signs(text: str, language: str) -> float:
    stop_words = STOP_WORDS[language]
    found = words(text)
    score = sum(1 if len(word) > 1 else 0.5 for word in set(found) & stop_words)
    # A title in another language comes later, if at all.
    score += sum(word in stop_words for word in found[:1] if len(word) > 1)
    if spelling := _SPELLINGS.get(language):
        common = re.findall(r"\b[^\W\dA-ZĄĆĘŁŃŚŹŻ]+", text[:1].lower() + text[1:])
        score += sum(0.6 for w in common if spelling.search(w) and fold(w) not in stop_words)
    return score
