"""The cross-encoder: how well a passage answers a question, in any of its languages."""

from collections.abc import Callable, Sequence
from pathlib import Path

from sowa.encoders.session import TOKENIZER_FILE, Session
from sowa.encoders.tokenizer import END, START, Tokenizer

QUESTION_TOKENS, PASSAGE_TOKENS = 96, 256


class Reranker:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer(folder / TOKENIZER_FILE)
        self._session = Session(folder)
        self.scores("ready", ["The first run is slow, and shows whether the files fit."])

    def scores(self, question: str, passages: Sequence[str]) -> list[float]:
        """Logits: above 0 the passage probably answers, below -5 it is about something else."""
        head = [START, *self.tokenizer.ids(question)[:QUESTION_TOKENS], END, END]
        pairs = [[*head, *self.tokenizer.ids(text)[:PASSAGE_TOKENS], END] for text in passages]
        return [float(self._session.run(pair)[0][0]) for pair in pairs]


def name_test(reranker: Reranker | None) -> Callable[[str], bool]:
    """Tells a name from a word that merely opens a sentence, if there is a vocabulary to ask."""
    return reranker.tokenizer.prefers_capital if reranker else lambda word: False


# A passage is about the question if the reranker thinks so, or it has this share of the words.
UNRELATED_LOGIT = -5.0
