"""Details that are made of ordinary words and small numbers, and show only by their shape.

In a personal text they are the asker's own. In any other they may well be public.
"""

import re
from collections.abc import Iterator

from sowa.outbound.privacy.spans import Span

_HOUSE = r"\d{1,4}[a-z]?(?: ?(?:/|m\.?|lok\.?) ?\d+)?\b"
_NO_UNIT = (
    r"(?! ?(?:[%€£$]|z[łl]|pln|eur|lat|dni|tyg|mies|godz|min|pi[eę]tr|(?:m?g|k[gm]|ml|os)\b))"
)
_STREET = r"street|st|road|rd|avenue|ave|lane|ln|boulevard|blvd|terrace|crescent"
# These are as often no street, so they count only after a house's number.
_LESSER_STREET = r"drive|close|court|way|place|gardens|grove|square|row|hill|walk|mews"
_NAMING = r"(?!(?:the|a|an|my|our|this|that|on|in|of|to|off|(?:hour|minute|mile|year)s?)\b)[\w'.]+"
_ROUND = r"(?:\d{1,3}(?: ?000)+|\d{1,4}0 ?- ?\d{1,4}0)(?![ -]?\d)"  # a sum, or a range of prices
_SHAPES = {
    "ul. and a street": r"(?:\b(?:ul|al|os|pl)\. ?|\b(?:ul|ulic[aąyęe]|alei|aleja|osiedl[eu]) )"
    rf"(?:(?:[\w.-]+ ){{1,3}}?{_HOUSE}|\w{{4,}})",
    "Polish street, unmarked": r"(?:(?<=\bna )|(?<=\bprzy )|(?<=\bto )|(?<=\bz ))"
    rf"(?:\w+ )??\w+(?:ej|ego|owa|ska|cka|na) {_HOUSE}{_NO_UNIT}",
    "house and flat": r"\b\w{4,} \d{1,2}[a-z]?(?:/| m\.? ?)\d{1,2}\b",  # not a blood pressure
    "house, street": rf"\b\d{{1,5}}[a-z]?,? (?:{_NAMING} ){{1,3}}(?:{_STREET}|{_LESSER_STREET})\b",
    "English street": rf"\b{_NAMING} (?:{_STREET})\b",
    "flat": r"\b(?:apt|apartment|flat|unit)\.? #?\d+[a-z]?\b",
    "Polish postcode": rf"\b\d\d-\d{{3}}\b{_NO_UNIT}",
    "British postcode": r"\b[a-z]{1,2}\d[a-z\d]? ?\d[abd-hjlnp-uw-z]{2}\b",
    "American postcode": r"(?-i:(?<=\b[A-Z]{2} ))\d{5}\b",
    "birthday in digits": r"\b\d\d?[./-]\d\d?[./-](?:\d\d){1,2}\b|\b\d{4}-\d\d-\d\d\b",
    "birthday in words": r"\b\d\d?(?:st|nd|rd|th)? [^\W\d]{3,12} (?:19|20)\d\d\b",
    "number plate": r"\b[a-z]{2}\d\d ?[a-z]{3}\b|(?-i:\b[A-Z]{2,3} ?(?=[A-Z]?\d{3})[A-Z\d]{5}\b)",
    "login or password": r"(?<![^\W_])[^\W_]+(?:[_!#$%*@]+[^\W_]+)+",
    "long number": rf"(?<![\w.,-])(?!{_ROUND})\d(?:[ /-]?\d){{5,}}+{_NO_UNIT}",
}
_PATTERNS = [re.compile(shape, re.I) for shape in _SHAPES.values()]


def addresses_and_records(text: str) -> Iterator[Span]:
    return (found.span() for pattern in _PATTERNS for found in pattern.finditer(text))
