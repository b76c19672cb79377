"""Relative dates, resolved in code: a small model does not know what day it is."""

import re
from datetime import date, timedelta
from typing import Literal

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
_SHORT_MONTHS = (
    "jan feb mar apr may jun jul aug sep oct nov dec".split(),
    "sty lut mar kwi maj cze lip sie wrz paź lis gru".split(),
)
_LEADING_DATE = re.compile(
    r"(?:(?P<day>\d\d?) (?P<month>\w{3})|(?P<month_first>\w{3}) (?P<day_second>\d\d?),)"
    r" (?P<year>\d{4}) (?:\.\.\.|…|·|—) "
)


def written(day: date, language: str) -> str:
    if language not in MONTHS:
        return day.isoformat()
    return f"{day.day} {MONTHS[language].split()[day.month - 1]} {day.year}"


def day_meant(text: str, today: date) -> date | None:
    """The day that the text speaks of in relative words."""
    days = _offset(text, _DAYS_AWAY)
    return None if days is None else today + timedelta(days)


def year_meant(text: str, today: date) -> int | None:
    years = _offset(text, _YEARS_AWAY)
    return None if years is None else today.year + years


def has_year(text: str) -> bool:
    return bool(_YEAR.search(text))


def without_invented_dates(phrase: str, known: str) -> str:
    """Drops the dates and years that `known` does not hold."""
    for pattern in (_WRITTEN_DATE, _YEAR):
        phrase = pattern.sub(lambda found: found[0] if found[0] in known else "", phrase)
    return " ".join(phrase.split())


def without_day(phrase: str) -> str:
    """Without dates, and without words such as "tomorrow"."""
    words = _WRITTEN_DATE.sub("", phrase).split()
    return " ".join(word for word in words if _offset(word, _DAYS_AWAY) is None)


def _offset(text: str, table: dict[str, int]) -> int | None:
    folded = fold(text)
    return next((n for words, n in table.items() if re.search(rf"\b({words})\b", folded)), None)


def without_leading_date(snippet: str) -> tuple[date | None, str]:
    """An engine puts a page's date before its snippet, where it passes for the answer to "when"."""
    if not (found := _LEADING_DATE.match(snippet)):
        return None, snippet
    name = found["month"] or found["month_first"]
    months = (names.index(name.lower()) + 1 for names in _SHORT_MONTHS if name.lower() in names)
    try:
        day = date(int(found["year"]), next(months, 0), int(found["day"] or found["day_second"]))
    except ValueError:
        return None, snippet
    return day, snippet[found.end() :]
