"""Outside text, made fit to store and show."""

import re
import unicodedata

# A terminal's colours, controls, invisible and direction-changing characters, and the halves of
# surrogate pairs that JSON allows and UTF-8 does not.
_UNWANTED = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff"
    "\U000e0000-\U000e007f]"
)


def printable(text: str) -> str:
    return unicodedata.normalize("NFC", _UNWANTED.sub("", text))


def clean_lines(text: str) -> str:
    return printable("\n".join(text.splitlines()))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())
