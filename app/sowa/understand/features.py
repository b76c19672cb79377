"""What the classifier is shown of a text. Training uses the same functions."""

import re
from collections.abc import Container
from itertools import pairwise

import numpy as np

from sowa.encoders.sentences import nearness
from sowa.encoders.session import Floats
from sowa.text.words import STOP_WORDS, WORD, fold

FIRST_TOKENS, LAST_TOKENS = 30, 20
END_CHARACTERS = 400
LONGEST_WORD = 30
_SMALL_WORDS = STOP_WORDS["en"] | STOP_WORDS["pl"]
_TOKEN = re.compile(rf"{WORD.pattern}|\S|\n")


def tokens(text: str) -> list[str]:
    """The words and marks at both ends of the text, with every number as 0."""
    if len(text) > 2 * END_CHARACTERS:
        text = f"{text[:END_CHARACTERS]} {text[-END_CHARACTERS:]}"
    found = _TOKEN.findall(re.sub(r"\d+", "0", text))
    return found[:FIRST_TOKENS] + found[FIRST_TOKENS:][-LAST_TOKENS:]


def feature_groups(text: str, known: Container[str]) -> list[set[str]]:
    """Each group is scaled by itself, so that the many parts do not drown the words."""
    return [_words(text, known), _parts(text), _shape(text)]


def _words(text: str, known: Container[str]) -> set[str]:
    """Words, pairs of words and capitals. That a word is rare says something too: "rain in …"."""
    written = tokens(text)
    words = ["<start>", *(w if w in known else "<rare>" for w in map(fold, written)), "<end>"]
    features = {*words, *map(" ".join, pairwise(words)), f"<size {len(written).bit_length()}>"}
    for before, word in zip(words[1:], written[1:], strict=False):
        if word[0].isupper() and before not in ".!?\n":
            features |= {"<name>", f"{before} <name>"}
    return features


def _parts(text: str) -> set[str]:
    """Parts of words, which survive typos and inflection, and show the language."""
    features: set[str] = set()
    for word in (f"<{w.lower()[:LONGEST_WORD]}>" for w in tokens(text) if len(w) > 2):
        parts = [fold(word[:5]), fold(word[-4:]), *(word[i : i + 3] for i in range(len(word) - 2))]
        features.update(f"<part>{part}" for part in parts)
    return features


def _shape(text: str) -> set[str]:
    """The sentence with its subject blanked out: "how old is he" is "how * is he"."""
    shape, features, blanks = ["<start>"], set(), 0
    for place, word in enumerate(tokens(text)):
        if fold(word) in _SMALL_WORDS or not word[0].isalnum():
            shape.append(fold(word))
            features.add(f"{fold(word)} after {min(blanks, 3)}")
        else:
            shape.append("*Name" if place and word[0].isupper() else "*")
            blanks += 1
    shape.append("<end>")
    runs = [shape[:4], shape[:5], *(shape[n : n + 3] for n in range(len(shape) - 2))]
    features |= {*map(" ".join, runs), f"{min(blanks, 6)} blanks"}
    return {f"<shape>{feature}" for feature in features}


def meaning_features(states: Floats, earlier: Floats | None) -> Floats:
    """The text's meaning; how its ends differ from that, which shows what is asked rather than
    about what; and last, how near it is to the message before.
    """
    mean = states.mean(axis=0)
    ends = [states[0], states[1:3].mean(axis=0), states[-1]]
    near = 0.0 if earlier is None else nearness(states, earlier)
    parts = np.concatenate([_unit(mean), *(_unit(end - mean) * 0.5 for end in ends)])
    return np.append(parts, near).astype(np.float32)


def _unit(vector: Floats) -> Floats:
    unit: Floats = vector / (np.linalg.norm(vector) + 1e-9)
    return unit
