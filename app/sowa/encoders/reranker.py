"""The cross-encoder: how well a passage answers a question, in any of its languages."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from sowa.encoders.tokenizer import END, PADDING, START, Tokenizer

MODEL_FILE = "onnx/model_quint8_avx2.onnx"
TOKENIZER_FILE = "tokenizer.json"
QUESTION_TOKENS, PASSAGE_TOKENS = 96, 256
BATCH = 4


class Reranker:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer(folder / TOKENIZER_FILE)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Threads that spin while idle would take cores from the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(folder / MODEL_FILE, options)
        self.scores("ready", ["The first run is slow, and shows whether the files fit."])

    def scores(self, question: str, passages: Sequence[str]) -> list[float]:
        """Logits: above 0 the passage probably answers, below -5 it is about something else."""
        head = [START, *self.tokenizer.ids(question)[:QUESTION_TOKENS], END, END]
        pairs = [[*head, *self.tokenizer.ids(text)[:PASSAGE_TOKENS], END] for text in passages]
        # Pairs of like length share a batch, so that little of it is padding.
        order = sorted(range(len(pairs)), key=lambda index: len(pairs[index]))
        logits: dict[int, float] = {}
        for first in range(0, len(order), BATCH):
            batch = order[first : first + BATCH]
            logits.update(zip(batch, self._run([pairs[index] for index in batch]), strict=True))
        return [logits[index] for index in range(len(pairs))]

    def _run(self, pairs: list[list[int]]) -> list[float]:
        width = max(map(len, pairs))
        ids = np.array([pair + [PADDING] * (width - len(pair)) for pair in pairs], np.int64)
        inputs = {"input_ids": ids, "attention_mask": (ids != PADDING).astype(np.int64)}
        return [float(row[0]) for row in self._session.run(None, inputs)[0]]


def name_test(reranker: Reranker | None) -> Callable[[str], bool]:
    """Tells a name from a word that merely opens a sentence, if there is a vocabulary to ask."""
    return reranker.tokenizer.prefers_capital if reranker else lambda word: False


# A passage is about the question if the reranker thinks so, or it has this share of the words.
UNRELATED_LOGIT = -5.0
