"""What a message's text shows by itself."""

from datetime import datetime
from zoneinfo import ZoneInfo

from sowa.domain.ask import Ask, Caller
from sowa.domain.question import Question
from sowa.domain.turn import Turn
from sowa.locales import language_of
from sowa.text.language import detect_language
from sowa.understand.own_words import own_words


def understand(
    ask: Ask,
    chat_id: str,
    history: list[Turn],
    locales: list[str],
    caller: Caller,
    is_repeat: bool = False,
) -> Question:
    locales = [*filter(None, [ask.locale]), *locales, "en"]
    languages = [language_of(locale) for locale in locales]
    own = own_words(ask.question, ask.pasted)
    # "a jutro?" and "2025?" are in the language of the chat.
    earlier = (turn.question for turn in reversed(history[-3:]))
    found = (detect_language(text, languages) for text in (own, ask.question, *earlier))
    language = next(filter(None, found), None)
    return Question(
        ask=ask,
        chat_id=chat_id,
        history=history,
        own_words=own,
        language=language or languages[0],
        language_is_clear=language is not None,
        locales=locales,
        today=datetime.now(ZoneInfo(ask.timezone) if ask.timezone else None).date(),
        caller=caller,
        is_repeat=is_repeat,
    )
