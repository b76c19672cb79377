"""Numbers, however they are written: 1,200 and 1 200, 2.5 and 2,5, five and pięciu."""

import re
from dataclasses import dataclass

from sowa.text.units import Unit, unit_of
from sowa.text.words import fold

_FOLD = r"(?:(?:krotn|miesi|dnio|letn|tygod|godz)\w+)?"  # as in trzykrotnie, dwuletni
# Folded. Polish numerals are matched by their stem, longest first.
_WORDS = {
    900: r"dziewiecset|dziewieciuset",
    800: r"osiemset|osmiuset",
    700: r"siedemset|siedmiuset",
    600: r"szescset|szesciuset",
    500: r"piecset|pieciuset",
    400: r"czterysta|czterystu",
    300: r"trzysta|trzystu",
    200: r"dwiescie|dwustu",
    100: r"hundred|sto|stu",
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
    5: r"five|fifth|piec(?:iu|ioma|ioro|io\w+)?|piat(?:y|a|e|ego|ej|ym)",
    4: r"four(?:th)?|czter(?:y|ech|ema|okrotn\w+)|cztero\w+|czworo|czwart(?:y|a|e|ego|ej|ym)",
    3: rf"three|third|trzy{_FOLD}|trzech|trzema|troje|trzeci\w*",
    2: rf"two|twice|second|dwa|dwie|dwoch|dwoje|dwoma|dwiema|dwu{_FOLD}|drug(?:i\w*|a)",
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
_SCALED = "|".join(f"(?P<n{value}>{pattern})" for value, pattern in _SCALES.items())
_DIGITS = r"[1-9]\d{0,2}(?:[ ,.]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,]\d+)?"
_NUMBER = re.compile(rf"(?P<digits>{_DIGITS})|\b(?:{_SPELLED})\b")
_NEXT_WORD = re.compile(rf"(?:-| and | )(?:{_SPELLED})\b")
_SCALE = re.compile(rf" ?(?:{_SCALED})\b(?![/²])")
_AND_A_HALF = re.compile(r" (?:and a half|i pol)\b")
_DOTTED_DATE = re.compile(r"\b(\d\d?)\.(\d\d?)\.(\d{4})\b")
# A dash after a word or a figure joins them, and one before a space begins an item.
_MINUS = re.compile(r"(?:(?<![\w°%)])(?<!\d )[-−–]|\bminus )[$£€]?$")
_BELOW_ZERO = re.compile(r"[^.\d]{0,18}(?:below (?:zero|freezing)|ponizej zera|mrozu)")
_AFTERNOON = re.compile(r"(?::\d\d)? ?p\.?m\b")
_FULL_HOUR = re.compile(r"(?<=\d)[:.]00(?= ?[ap]\.?m\b)|(?<=\d):00\b")
_CLOCK = re.compile(r"\b([0-2]?\d)\.([0-5]\d)(?= ?[ap]\.?m\b)")
_POLISH_CLOCK = re.compile(r"(?<=\bo )([0-2]?\d)\.([0-5]\d)\b(?! ?(?:zl|%|proc))")
# Words that are as often not numbers: "one of them", "the first to", Polish "ten" and "piec".
_AMBIGUOUS = re.compile(r"one|once|first|second|decade|piec|jed(?!ena)\w+|pierwsz\w+|drug\w+")


@dataclass(frozen=True)
class Number:
    readings: frozenset[float]
    is_certain: bool
    unit: Unit | None = None


def numbers_in(text: str, language: str) -> list[Number]:
    folded = _DOTTED_DATE.sub(r"\1/\2/\3", re.sub(r"\bpoltor(?:a|ej)\b", "1.5", fold(text)))
    folded = _FULL_HOUR.sub("", _CLOCK.sub(r"\1:\2", _POLISH_CLOCK.sub(r"\1:\2", folded)))
    found, end = [], 0
    while match := _NUMBER.search(folded, end):
        if match["digits"]:
            readings, end = _readings(match["digits"], language), match.end()
        else:
            value, end = _spelled(folded, match)
            readings = {value}
        if half := _AND_A_HALF.match(folded, end):
            readings, end = {value + 0.5 for value in readings}, half.end()
        before = folded[max(match.start() - 8, 0) : match.start()]
        readings, end = _scaled(readings, folded, end, is_money=before.endswith(tuple("$£€")))
        if _MINUS.search(before) or _BELOW_ZERO.match(folded, end):
            readings = {-value for value in readings}
        if _AFTERNOON.match(folded, end) and max(readings) < 12 and not before.endswith(":"):
            readings |= {value + 12 for value in readings}
        doubtful = _AMBIGUOUS.fullmatch(match[0]) or (match[0] == "ten" and language == "pl")
        unit = unit_of(before, folded[end : end + 30])
        is_certain = not doubtful or max(readings) > 20
        found.append(Number(frozenset(readings), is_certain, unit))
    return found


def _spelled(folded: str, first: re.Match[str]) -> tuple[float, int]:
    """The value of words such as "two thousand five hundred and six", and where they end."""
    total, value, end = 0, _value(first), first.end()
    while True:
        scale = _SCALE.match(folded, end)
        word = _NEXT_WORD.match(folded, scale.end() if scale else end)
        if not word:
            return total + value, end
        following = _value(word)
        if scale and word[0].startswith(" ") and _value(scale) == 1000:
            total, value = value * 1000, following
        elif not scale and "hundred" in word[0] and value < 20:
            value *= 100
        elif not scale and value >= 20 and value % (10 if following < 10 else 100) == 0:
            value += following
        else:
            return total + value, end
        end = word.end()


def _scaled(readings: set[float], folded: str, end: int, is_money: bool) -> tuple[set[float], int]:
    if not (scale := _SCALE.match(folded, end)):
        return readings, end
    scaled = {round(value * _value(scale), 3) for value in readings}
    if len(scale[0].strip()) > 1 or is_money:
        return scaled, scale.end()
    return scaled | readings, end  # a lone "m" may be metres


def _value(match: re.Match[str]) -> int:
    return int(str(match.lastgroup)[1:])


def _readings(digits: str, language: str) -> set[float]:
    """1,200 is twelve hundred in English. Other languages often copy that, beside their own."""
    *whole, last = re.split(r"[ ,.]", digits)
    if not whole:
        return {float(last)}
    decimal = float(f"{''.join(whole)}.{last}")
    if len(last) != 3 or digits.startswith("0"):
        return {decimal}
    grouped = float("".join(whole) + last)
    if digits[-4] == " ":
        return {grouped, float(whole[0]), float(last)} if language == "en" else {grouped}
    if language == "en" and len(whole) == 1:
        return {grouped if "," in digits else decimal}
    return {grouped, decimal}
