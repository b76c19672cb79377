"""The entailment model: whether an English claim follows from a text, or goes against it."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from sowa.encoders.english_tokenizer import EnglishTokenizer
from sowa.encoders.session import Session

REPOSITORY = "cross-encoder/nli-MiniLM2-L6-H768"
TEXT_TOKENS, CLAIM_TOKENS = 220, 100
START, END = 0, 2


class Chances(NamedTuple):
    """In the order of the model's outputs."""

    contradicts: float
    follows: float
    neither: float


class Entailment:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = EnglishTokenizer(folder)
        self._session = Session(folder)
        self.judge("The first run is slow.", "It shows whether the files fit.")

    def judge(self, text: str, claim: str) -> Chances:
        first, second = (
            self._tokenizer.ids(text)[:TEXT_TOKENS],
            self._tokenizer.ids(claim)[:CLAIM_TOKENS],
        )
        (logits,) = self._session.run([START, *first, END, END, *second, END])
        odds = np.exp(logits - logits.max())
        return Chances(*(odds / odds.sum()).tolist())
