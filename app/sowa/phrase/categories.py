"""The words of a private text that name a kind of thing, rather than a person or a sum."""

import re
from pathlib import Path

from sowa.outbound.privacy import without_private_data
from sowa.text.cues import has_cue
from sowa.text.words import fold

_LISTED = Path(__file__).with_name("categories.txt").read_text("utf-8").splitlines()
_CATEGORY = re.compile("|".join(w for line in _LISTED if line[:1] != "#" for w in line.split()))
_RUN = re.compile(r"\S+")
_MARKS = ".,;:!?()\"'„”“’*|"


def general_words(text: str) -> list[str]:
    """In doubt, a capitalised word is a name."""
    lines = [line for line in text.splitlines() if not has_cue(line, "instruction", "secret")]
    return [word for line in lines for word in _of_line(without_private_data(line))]


def _of_line(line: str) -> list[str]:
    kept, after_name = [], False
    for token in _RUN.findall(line):
        word = token.strip(_MARKS)
        # In "Anna Baker" and "Anna van Dijk", the rest is part of the name.
        is_general = word.islower() or (_CATEGORY.fullmatch(fold(word)) and not after_name)
        if word.isalpha() and is_general:
            kept.append(word)
        is_name = word[:1].isupper() and not is_general
        after_name = is_name and token[-1] not in _MARKS and fold(word) not in ("a", "the")
    return kept
