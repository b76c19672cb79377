"""A phrase, with all that goes out beside it: a place, a date, sites and a locale."""

from collections.abc import Sequence

from sowa.domain.ask import LONGEST_PHRASE, MAX_SITES
from sowa.domain.events import Query
from sowa.domain.intent import Intent
from sowa.domain.question import Question
from sowa.locales import language_of
from sowa.text.dates import written
from sowa.text.language import detect_language, locale_for
from sowa.text.search_syntax import as_plain_words
from sowa.text.sentences import shorten


def completed(phrase: str, question: Question, intent: Intent) -> Query:
    """A phrase that Sowa wrote, with the home town and the date that the message means."""
    language = "en" if question.errors else intent.language  # where technical answers are written
    locale = question.ask.locale or locale_for(language, question.locales)
    town = question.ask.home_town if intent.place == "home" else ""
    day = written(intent.day, language_of(locale)) if intent.day else str(intent.year or "")
    text = with_sites(phrase, question.ask.sites, [town, day])
    return Query(text, locale, question.ask.time_range or intent.time_range)


def as_typed(phrase: str, question: Question) -> Query:
    """A phrase that the asker wrote or approved. It may be in another language than the message."""
    expected = [question.language, *map(language_of, question.locales)]
    language = detect_language(phrase, expected) or question.reply_language
    locale = question.ask.locale or locale_for(language, question.locales)
    return Query(with_sites(phrase, question.ask.sites), locale, question.ask.time_range)


def with_sites(phrase: str, sites: Sequence[str], extras: Sequence[str] = ()) -> str:
    """The text to send. If it is too long, it is the phrase that is shortened."""
    only = " OR ".join(f"site:{site}" for site in sites[:MAX_SITES])
    added = " ".join(extra for extra in (*extras, only) if extra and extra not in phrase)
    room = max(LONGEST_PHRASE - len(added) - bool(added), LONGEST_PHRASE // 3)
    return as_plain_words(f"{shorten(phrase, room)} {added}")[:LONGEST_PHRASE]
