"""Reads what a message's text shows by itself. That takes no time, and needs no model."""

import re
from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from sowa.domain.ask import Ask, Caller
from sowa.domain.question import Question
from sowa.domain.turn import Turn
from sowa.locales import language_of
from sowa.text.language import NAMES, language_of_script
from sowa.text.links import without_links
from sowa.understand.classifier import likeliest, trained
from sowa.understand.own_words import error_names, own_words, typed_links
from sowa.understand.rules import without_search_command

SURE_OF_LANGUAGE = 0.7
EXPECTED_LANGUAGE_ODDS = 5  # how much likelier than others the asker's own languages are
_NAMES = re.compile(r"(?<=\w) [A-Z]\w+(?:(?: \w+){0,2} [A-Z]\w+)+")


def read_message(
    ask: Ask,
    chat_id: str,
    history: list[Turn],
    locales: list[str],
    caller: Caller,
    is_repeat: bool = False,
) -> Question:
    locales = [*filter(None, [ask.locale]), *locales, "en"]
    languages = [language_of(locale) for locale in locales]
    own = without_links(own_words(ask.question, ask.pasted))
    # "2025?" is in the language of the chat.
    earlier = (turn.question for turn in reversed(history[-3:]))
    # A title in another language says little about the sentence around it.
    texts = (_NAMES.sub("", own), own, ask.question, *earlier)
    found = (_language(without_links(text), languages, SURE_OF_LANGUAGE) for text in texts)
    language = next(filter(None, found), None)
    return Question(
        ask=ask,
        chat_id=chat_id,
        history=history,
        own_words=without_search_command(own),
        has_pasted_text=len(own) < len(without_links(ask.question)) - 1,
        links=typed_links(ask.question, ask.pasted) if caller.opens_links else [],
        errors=error_names(ask.question),
        language=language or _language(own, languages, sureness=0.5) or languages[0],
        language_is_clear=language is not None,
        locales=locales,
        today=datetime.now(ZoneInfo(ask.timezone) if ask.timezone else None).date(),
        caller=caller,
        is_repeat=is_repeat,
    )


def _language(text: str, expected: Sequence[str], sureness: float) -> str | None:
    """None unless the text shows it."""
    if not any(map(str.isalpha, text)):
        return None
    if language := language_of_script(text):
        return language
    odds = {
        language: chance * (EXPECTED_LANGUAGE_ODDS if language in (*expected, "any") else 1)
        for language, chance in trained().chances(text)["language"].items()
    }
    best = likeliest(odds)
    return best if best in NAMES and odds[best] > sureness * sum(odds.values()) else None
