"""The cross-encoder: how well a passage answers a question, in any of its languages."""

from collections.abc import Callable, Sequence
from pathlib import Path

from sowa.encoders.session import TOKENIZER_FILE, Session
from sowa.encoders.tokenizer import END, START, Tokenizer

QUESTION_TOKENS, PASSAGE_TOKENS = 96, 256
BATCH = 4


class Reranker:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer(folder / TOKENIZER_FILE)
        self._session = Session(folder)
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
        return [float(row[0]) for row in self._session.run(pairs)]


def name_test(reranker: Reranker | None) -> Callable[[str], bool]:
    """Tells a name from a word that merely opens a sentence, if there is a vocabulary to ask."""
    return reranker.tokenizer.prefers_capital if reranker else lambda word: False


# A passage is about the question if the reranker thinks so, or it has this share of the words.
UNRELATED_LOGIT = -5.0
