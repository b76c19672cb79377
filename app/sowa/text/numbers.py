"""Numbers, however they are written: 1,200 and 1 200, 2.5 and 2,5, five and pięciu."""

import re
from dataclasses import dataclass

from sowa.text.words import fold

# Folded. Polish numerals are matched by their stem, longest first.
_WORDS = {
    100: r"(?:one |a )?hundred|sto|stu",
    90: r"ninety|ninetieth|dziewiecdziesi\w+",
    80: r"eighty|eightieth|osiemdziesi\w+",
    70: r"seventy|seventieth|siedemdziesi\w+",
    60: r"sixty|sixtieth|szescdziesi\w+",
    50: r"fifty|fiftieth|piecdziesi\w+",
    40: r"forty|fortieth|czterdzies\w+",
    30: r"thirty|thirtieth|trzydzies\w+",
    20: r"twenty|twentieth|dwadziescia|dwudziest\w+",
    19: r"nineteen(?:th)?|dziewietna\w+",
    18: r"eighteen(?:th)?|osiemna\w+",
    17: r"seventeen(?:th)?|siedemna\w+",
    16: r"sixteen(?:th)?|szesna\w+",
    15: r"fifteen(?:th)?|pietna\w+",
    14: r"fourteen(?:th)?|czterna\w+",
    13: r"thirteen(?:th)?|trzyna\w+",
    12: r"twelve|twelfth|dozen|dwanascie|dwunast\w+",
    11: r"eleven(?:th)?|jedena\w+",
    10: r"ten(?:th)?|decade|dziesi(?:ec|at)\w*",
    9: r"nine|ninth|dziewi(?:ec|at)\w*",
    8: r"eighth?|osiem|osm\w+",
    7: r"seven(?:th)?|siedem|siedm\w+|siodm\w+",
    6: r"six(?:th)?|szesc\w*|szost\w+",
    5: r"five|fifth|piec(?:iu|ioma|ioro|iokrotn\w+)?|piat(?:y|a|e|ego|ej|ym)",
    4: r"four(?:th)?|czter(?:y|ech|ema|okrotn\w+)|czworo|czwart(?:y|a|e|ego|ej|ym)",
    3: r"three|third|trzy(?:krotn\w+)?|trzech|trzema|troje|trzeci\w*",
    2: r"two|twice|second|dwa|dwie|dwoch|dwoje|dwoma|dwiema|dwu(?:krotn\w+)?|drug(?:i\w*|a)",
    1: r"one|once|first|jed(?:en|na|no|nego|nej|nym)|pierwsz\w+",
    0: r"zero",
}
_SCALES = {
    10**3: r"thousand|k|tys|tysi[ae]c\w*",
    10**6: r"million|m|mn|mln|milion\w*",
    10**9: r"billion|b|bn|mld|miliard\w*",
    10**12: r"trillion|bln|bilion\w*",
}
_SPELLED = "|".join(f"(?P<n{value}>{pattern})" for value, pattern in _WORDS.items())
_DIGITS = r"\d{1,3}(?:[ ,.]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,]\d+)?"
_NUMBER = re.compile(rf"(?P<digits>{_DIGITS})|\b(?:{_SPELLED})\b")
_SCALE = re.compile(" ?(?:" + "|".join(f"(?P<n{v}>{p})" for v, p in _SCALES.items()) + r")\b")
_DOTTED_DATE = re.compile(r"\b(\d\d?)\.(\d\d?)\.(\d{4})\b")
# Words that are as often not numbers: "one of them", "the first to", Polish "ten" and "piec".
_AMBIGUOUS = re.compile(r"one|once|first|second|decade|piec|jed(?!ena)\w+|pierwsz\w+|drug\w+")


@dataclass(frozen=True)
class Number:
    readings: frozenset[float]
    is_certain: bool


def numbers_in(text: str, language: str) -> list[Number]:
    folded = _DOTTED_DATE.sub(r"\1/\2/\3", fold(text))
    found: list[Number] = []
    tens, tens_end = 0, -2
    for match in _NUMBER.finditer(folded):
        if match["digits"]:
            readings = _readings(match["digits"])
        else:
            value = int(str(match.lastgroup)[1:])
            if match.start() == tens_end + 1 and value < 10:  # twenty-five
                found.pop()
                value += tens
            tens, tens_end = value, match.end() if value in range(20, 100, 10) else -2
            readings = {value}
        if scale := _SCALE.match(folded, match.end()):
            scaled = {round(value * int(str(scale.lastgroup)[1:]), 3) for value in readings}
            # A lone "m" may be metres.
            readings = scaled | readings if len(scale[0].strip()) == 1 else scaled
        doubtful = _AMBIGUOUS.fullmatch(match[0]) or (match[0] == "ten" and language == "pl")
        found.append(Number(frozenset(readings), not doubtful or max(readings) > 20))
    return found


def _readings(digits: str) -> set[float]:
    """1,200 is twelve hundred in English and a little over one in Polish: both are kept."""
    *whole, last = re.split(r"[ ,.]", digits)
    if not whole:
        return {float(last)}
    decimal = float(f"{''.join(whole)}.{last}")
    if len(last) != 3:
        return {decimal}
    grouped = float("".join(whole) + last)
    return {grouped, float(whole[0]), float(last)} if " " in digits else {grouped, decimal}
