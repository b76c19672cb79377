"""The sentence encoder: what a text means, as a vector, in any of about fifty languages."""

from pathlib import Path

import numpy as np

from sowa.encoders.session import TOKENIZER_FILE, Floats, Session
from sowa.encoders.tokenizer import END, START, Tokenizer

REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# Time grows with the tokens, and a long message has its request at one end or the other.
FIRST_TOKENS, LAST_TOKENS = 40, 24
END_CHARACTERS = 500  # more than those tokens can hold


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer(folder / TOKENIZER_FILE)
        self._session = Session(folder)
        self.states("The first run is slow, and shows whether the files fit.")

    def states(self, text: str) -> Floats:
        """A vector for each token. Their mean is the text's meaning."""
        if len(text) > 2 * END_CHARACTERS:
            text = f"{text[:END_CHARACTERS]} {text[-END_CHARACTERS:]}"
        ids = self.tokenizer.ids(text)
        del ids[FIRST_TOKENS : max(len(ids) - LAST_TOKENS, 0)]
        return self._session.run([START, *ids, END])[0]

    def meaning(self, text: str) -> Floats:
        """Of length 1."""
        mean = self.states(text).mean(axis=0)
        unit: Floats = mean / np.linalg.norm(mean)
        return unit


def nearness(states: Floats, other: Floats) -> float:
    """The cosine of two texts' meanings."""
    one, two = states.mean(axis=0), other.mean(axis=0)
    return float(one @ two / (np.linalg.norm(one) * np.linalg.norm(two)))
