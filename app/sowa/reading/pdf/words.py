"""The runs of words on a page, with where they stand."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import pypdfium2
from pypdfium2 import raw

# PDFium puts \x02 or \ufffe for a hyphen at a line's end, and then no line break.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_LEADER = re.compile(r"[._…]{4,}")
WIDEST_SPACE = 0.9  # of the line's height; a wider gap parts two cells or columns


@dataclass(eq=False, slots=True)
class Box:
    """Measured from the top left, as the page is read."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float  # the height of one line
    lines: int = 1

    def is_level_with(self, other: "Box") -> bool:
        """By their first lines."""
        middle, others = self.top + self.size / 2, other.top + other.size / 2
        return abs(middle - others) < 0.45 * max(self.size, other.size)


def runs_of(page: pypdfium2.PdfPage) -> list[list[Box]]:
    """A list for each direction in which text runs, the commonest first."""
    by_turn: dict[int, list[Box]] = {}
    lengths: Counter[int] = Counter()
    for turn, word in _words(page.get_textpage()):
        runs = by_turn.setdefault(turn, [])
        lengths[turn] += len(word.text)
        if runs and _goes_on(runs[-1], word):
            runs[-1].text += f" {word.text}"
            runs[-1].right = word.right
        else:
            runs.append(word)
    return [by_turn[turn] for turn, _ in lengths.most_common()]


def upright(text: str, left: float, bottom: float, right: float, top: float, turn: int = 0) -> Box:
    """From PDF's own coordinates, for text that is turned by so many right angles."""
    for _ in range(turn):
        left, bottom, right, top = -top, left, -bottom, right
    return Box(text, left, -top, right, -bottom, max(top - bottom, 1))


def _words(page: pypdfium2.PdfTextPage) -> Iterator[tuple[int, Box]]:
    handle, first, last = page.raw, raw.FS_RECTF(), raw.FS_RECTF()
    codes = (raw.FPDFText_GetUnicode(handle, n) for n in range(page.count_chars()))
    text = "".join(chr(code) if 0 < code < 0x110000 else " " for code in codes)
    for word in _WORD.finditer(_LEADER.sub(lambda dots: " " * len(dots[0]), text)):
        raw.FPDFText_GetLooseCharBox(handle, word.start(), first)
        raw.FPDFText_GetLooseCharBox(handle, word.end() - 1, last)
        turn = round(raw.FPDFText_GetCharAngle(handle, word.start()) / (math.pi / 2)) % 4
        left, right = min(first.left, last.left), max(first.right, last.right)
        bottom, top = min(first.bottom, last.bottom), max(first.top, last.top)
        yield turn, upright(re.sub("[\x02\ufffe]", "-", word[0]), left, bottom, right, top, turn)


def _goes_on(run: Box, word: Box) -> bool:
    gap = (word.left - run.right) / max(run.size, word.size)
    is_marker = re.fullmatch(r"[^\w]|\d{1,2}[.)]|[a-z]\)", run.text) and word.text[0].isalpha()
    return run.is_level_with(word) and -1 < gap < (3 if is_marker else WIDEST_SPACE)
