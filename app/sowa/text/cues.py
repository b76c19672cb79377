"""Named patterns that tell what kind of message or page a text is."""

import re
from pathlib import Path

import yaml

from sowa.text.words import fold

_CUES = {
    name: re.compile(r"(?<!\w)(?:" + "|".join(patterns) + r")(?!\w)")
    for name, patterns in yaml.safe_load(Path(__file__).with_name("cues.yaml").read_bytes()).items()
}


def has_cue(text: str, *names: str) -> bool:
    folded = fold(text).strip()
    return any(_CUES[name].search(folded) for name in names)


def without_cues(text: str, *names: str) -> str:
    """What is left of the folded text."""
    folded = fold(text).strip()
    for name in names:
        folded = _CUES[name].sub(" ", folded)
    return folded
