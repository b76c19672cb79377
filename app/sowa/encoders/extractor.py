"""The extractive reader: which words of an English passage answer a question."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sowa.encoders.english_tokenizer import EnglishTokenizer
from sowa.encoders.session import TOKENIZER_FILE, Session

REPOSITORY = "Xenova/distilbert-base-cased-distilled-squad"
MODEL_FILE = "onnx/model_quantized.onnx"
FILES = (MODEL_FILE, TOKENIZER_FILE)
QUESTION_TOKENS, PASSAGE_TOKENS, ANSWER_TOKENS = 48, 128, 14
START, END = 101, 102
_PIECE = re.compile(r"\w+|[^\w\s]")


class Extract(NamedTuple):
    text: str
    logit: float  # about 10 if the model is fairly sure; it always finds something


class Extractor:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = EnglishTokenizer(folder)
        self._session = Session(folder, MODEL_FILE)
        self.answer("What is slow?", "The first run is slow, and shows whether the files fit.")

    def answer(self, question: str, passage: str) -> Extract:
        head = [START, *self._tokenizer.ids(question)[:QUESTION_TOKENS], END]
        # Word by word, since the tokenizer does not say where a token stands.
        words = _PIECE.finditer(passage[: 8 * PASSAGE_TOKENS])
        tokens = [(token, word) for word in words for token in self._tokenizer.ids(word[0])][
            :PASSAGE_TOKENS
        ]
        if not tokens:
            return Extract("", -20)
        outputs = self._session.run([*head, *(token for token, _ in tokens), END])
        starts, ends = (logits[len(head) : -1] for logits in outputs)
        lengths = np.arange(len(tokens)) - np.arange(len(tokens))[:, None]
        sums = np.where((lengths >= 0) & (lengths < ANSWER_TOKENS), starts[:, None] + ends, -np.inf)
        first, last = divmod(int(sums.argmax()), len(tokens))
        return Extract(passage[tokens[first][1].start() : tokens[last][1].end()], float(sums.max()))
