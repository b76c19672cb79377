"""Which of the household's files a message names."""

from collections.abc import Mapping
from pathlib import PurePath

from sowa.text.words import Stems, fold, words

MOST_NAMED = 3


def typed_in_full(text: str, files: Mapping[str, str]) -> list[str]:
    """The ids of those whose name is in the text with its ending, as in "Lease.pdf"."""
    typed = f" {' '.join(words(text))} "
    names = {file_id: " ".join(words(name.rpartition("/")[2])) for file_id, name in files.items()}
    found = {file_id: name for file_id, name in names.items() if f" {name} " in typed}
    # "old lease.pdf" does not name "lease.pdf" too.
    longest = [
        file_id
        for file_id, name in found.items()
        if not any(other.endswith(f" {name}") for other in found.values())
    ]
    return longest[:MOST_NAMED]


def described(text: str, language: str, files: Mapping[str, str], least_share: float) -> list[str]:
    """The ids of those whose names the text has most of, and at least that share."""
    stems = Stems(language)
    typed, scores = set(stems(text)), {}
    beginnings = {stem[:3] for stem in typed}
    for file_id, name in files.items():
        if any(start in fold(name) for start in beginnings):  # stemming every name would be slow
            own = set(stems(PurePath(name).stem))
            if (shared := len(own & typed)) and shared >= least_share * len(own):
                scores[file_id] = (shared, shared / len(own))
    best = max(scores.values(), default=None)
    return [file_id for file_id in scores if scores[file_id] == best][:MOST_NAMED]
