"""Logistic regressions over a message's words and meaning. training/README.md has the labels."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from sowa.encoders.session import Floats
from sowa.understand.features import feature_groups

WEIGHTS = Path(__file__).with_name("classifier.npz")
# For each head, such as "route", the probability of each of its labels.
Chances = Mapping[str, Mapping[str, float]]


class Classifier:
    """It has two sets of weights: for the words alone, and for the words with their meaning."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._weights = dict(weights)
        vocabulary = self._weights.pop("vocabulary").tobytes().decode().split("\0")
        self._rows = {feature: row for row, feature in enumerate(vocabulary)}
        self._columns: dict[str, dict[str, int]] = {}
        for column, (head, label) in enumerate(self._weights.pop("labels").tolist()):
            self._columns.setdefault(head, {})[label] = column

    def chances(self, text: str, meaning: Floats | None = None) -> Chances:
        variant = "words" if meaning is None else "both"
        logits = self._weights[f"{variant}_bias"].astype(np.float32)
        for group in feature_groups(text, self._rows):
            if rows := [self._rows[feature] for feature in group if feature in self._rows]:
                logits += (
                    self._weights[variant][rows].sum(axis=0, dtype=np.float32) / len(rows) ** 0.5
                )
        if meaning is not None:
            logits += meaning @ self._weights["meaning"]
        return {head: _softmax(logits, columns) for head, columns in self._columns.items()}


@cache
def trained() -> Classifier:
    with np.load(WEIGHTS) as weights:
        return Classifier(weights)


def likeliest(chances: Mapping[str, float]) -> str:
    return max(chances, key=chances.__getitem__)


def _softmax(logits: Floats, columns: Mapping[str, int]) -> dict[str, float]:
    own = logits[list(columns.values())]
    powers = np.exp(own - own.max())
    return dict(zip(columns, (powers / powers.sum()).tolist(), strict=True))
