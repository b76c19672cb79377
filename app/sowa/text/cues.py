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


def around_cue(text: str, name: str) -> tuple[str, str] | None:
    """The folded text before and after the cue's first match."""
    folded = fold(text).strip()
    match = _CUES[name].search(folded)
    return (folded[: match.start()], folded[match.end() :]) if match else None


def cues_in(text: str, name: str) -> set[str]:
    return {match[0] for match in _CUES[name].finditer(fold(text).strip())}


def without_cues(text: str, *names: str) -> str:
    """What is left of the folded text."""
    folded = fold(text).strip()
    for name in names:
        folded = _CUES[name].sub(" ", folded)
    return folded
