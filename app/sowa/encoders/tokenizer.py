"""A small model's tokenizer.json, run by sentencepiece.

The `tokenizers` library needs 350 MB for this vocabulary, several times what sentencepiece does.
"""

import base64
import json
from pathlib import Path
from typing import Any

from sentencepiece import SentencePieceProcessor, sentencepiece_model_pb2

START, END = 0, 2


class Tokenizer:
    def __init__(self, path: Path) -> None:
        self._pieces = SentencePieceProcessor.from_proto(_as_sentencepiece(path))

    def ids(self, text: str) -> list[int]:
        return list(self._pieces.encode(text))

    def prefers_capital(self, word: str) -> bool:
        """Whether the vocabulary knows the word better as a name than in lower case."""
        capital, lower = (
            sum(self._pieces.get_score(piece) for piece in self.ids(form))
            for form in (word, word.lower())
        )
        return bool(capital > lower)


def _as_sentencepiece(path: Path) -> bytes:
    described = json.loads(path.read_bytes())
    if described["model"]["type"] != "Unigram" or described["model"]["vocab"][START][0] != "<s>":
        raise ValueError("its tokenizer is not of the XLM-RoBERTa kind")
    model: Any = sentencepiece_model_pb2.ModelProto()  # type: ignore[attr-defined]
    model.normalizer_spec.precompiled_charsmap = base64.b64decode(
        described["normalizer"]["precompiled_charsmap"]
    )
    for piece, score in described["model"]["vocab"]:
        model.pieces.add(piece=piece, score=score)
    for special in described["added_tokens"]:
        # As control pieces, a page's own "</s>" cannot produce them.
        model.pieces[special["id"]].type = model.SentencePiece.CONTROL
    model.pieces[described["model"]["unk_id"]].type = model.SentencePiece.UNKNOWN
    return bytes(model.SerializeToString())
