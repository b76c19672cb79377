"""Relative dates, resolved in code: a small model does not know what day it is."""

import re
from datetime import date, timedelta
from typing import Literal

from sowa.text.cues import has_cue, without_cues
from sowa.text.words import fold

TimeRange = Literal["day", "week", "month", "year"]
MONTHS = {
    "en": "January February March April May June July August September October November December",
    "pl": "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października "
    "listopada grudnia",
}
_DAYS_AWAY = {
    r"day after tomorrow|pojutrze": 2,
    r"day before yesterday|przedwczoraj\w*": -2,
    r"tomorrow|jutr(o|a|ze|zejsz\w+)": 1,
    r"yesterday|last night|wczoraj\w*": -1,
    r"today|tonight|dzis(iaj|iejsz\w+)?": 0,
}
_YEARS_AWAY = {
    r"last year|(zeszl|ubiegl)\w+ roku?|rok temu": -1,
    r"next year|przyszl\w+ roku?": 1,
    r"this year|tym roku|tegoroczn\w+": 0,
}
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_WRITTEN_DATE = re.compile(
    rf"\b\d\d? (?:{'|'.join(' '.join(MONTHS.values()).split())}) \d{{4}}\b|\b\d{{4}}-\d\d-\d\d\b"
)


def written(day: date, language: str) -> str:
    if language not in MONTHS:
        return day.isoformat()
    return f"{day.day} {MONTHS[language].split()[day.month - 1]} {day.year}"


def date_meant(text: str, today: date, language: str) -> str:
    """The day or year that the text speaks of in relative words, or nothing."""
    if (days := _offset(text, _DAYS_AWAY)) is not None:
        return written(today + timedelta(days), language)
    if (years := _offset(text, _YEARS_AWAY)) is not None:
        return str(today.year + years)
    return ""


def without_invented_dates(phrase: str, known: str) -> str:
    """Drops the dates and years that `known` does not hold."""
    for pattern in (_WRITTEN_DATE, _YEAR):
        phrase = pattern.sub(lambda found: found[0] if found[0] in known else "", phrase)
    return " ".join(phrase.split())


def without_day(phrase: str) -> str:
    """An earlier phrase, ready to take a follow-up's own day."""
    words = _WRITTEN_DATE.sub("", phrase).split()
    return " ".join(word for word in words if _offset(word, _DAYS_AWAY) is None)


def without_dates(phrase: str) -> str:
    """Its subject, folded: a page about it need not say "today" or "news"."""
    return without_cues(_WRITTEN_DATE.sub("", phrase), "time", "news")


def earliest_source(question: str, today: date) -> date | None:
    """A page from before this day is too old to know what the question asks."""
    if has_cue(question, "these_days"):
        return today - timedelta(30)
    return today - timedelta(400) if has_cue(question, "this_year") else None


def time_range_of(text: str) -> TimeRange | None:
    """Only news is narrowed: forecasts and prices live on pages that were published long ago."""
    if not has_cue(text, "news") or _YEAR.search(text):
        return None
    if _offset(text, _DAYS_AWAY) == 0:
        return "day"
    return "week" if has_cue(text, "time") and _offset(text, _YEARS_AWAY) is None else None


def _offset(text: str, table: dict[str, int]) -> int | None:
    folded = fold(text)
    return next((n for words, n in table.items() if re.search(rf"\b({words})\b", folded)), None)
