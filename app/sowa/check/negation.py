"""Whether a claim and its sources put their "not" in the same place."""

import re
from collections.abc import Sequence

from sowa.text.cues import has_cue
from sowa.text.words import Stems

_NO_DENIAL = re.compile(r"\b(?:not|nie) (?:only|just|tylko)\b|\bno\.(?= ?\d)", re.I)
_TOKEN = re.compile(r"[\w'’]+|[,;:.]")


def denies(texts: Sequence[str], others: Sequence[str], stems: Stems) -> bool:
    """The texts have a word only after a negation, and the others have it with none in sight."""
    words = [word for text in texts for word in _words(text, stems)]
    denied = {stem for stem, is_negated in words if is_negated}
    denied -= {stem for stem, is_negated in words if not is_negated}
    holders = ([other for other in others if stem in stems(other)] for stem in denied)
    return any(found and not has_cue(" ".join(found), "negation", "doubt") for found in holders)


def _words(text: str, stems: Stems) -> list[tuple[str, bool]]:
    """A negation reaches the next word that carries meaning, within its clause."""
    found, is_negated = [], False
    for token in _TOKEN.findall(_NO_DENIAL.sub("", text)):
        if has_cue(token, "negation"):
            is_negated = True
        elif (own := stems(token)) or not token[0].isalnum():
            found += [(stem, is_negated) for stem in own]
            is_negated = False
    return found
