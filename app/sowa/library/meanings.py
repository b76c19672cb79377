"""What the library's sentences mean, as vectors, and how near they lie to a question."""

import sqlite3
from collections.abc import Sequence

import numpy as np

from sowa.domain.document import Block
from sowa.encoders.sentences import SentenceEncoder
from sowa.encoders.session import Floats
from sowa.text.sentences import split_sentences

NEAREST_CHUNKS = 8
CHUNKS_AT_ONCE = 200
# A byte for each dimension keeps a large library's vectors quick to go through.
SCALE = 400


def sentences_of(blocks: Sequence[Block]) -> list[str]:
    """In the order of their vectors. A change here needs a migration that empties `meanings`."""
    texts = (split_sentences(b.text) if b.kind == "prose" else [b.text] for b in blocks)
    return [sentence.strip() for sentences in texts for sentence in sentences]


def vector_of(encoder: SentenceEncoder, sentence: str) -> bytes:
    return np.clip(encoder.meaning(sentence) * SCALE, -127, 127).round().astype(np.int8).tobytes()


def cosines(vectors: bytes, meaning: Floats) -> Floats:
    matrix = np.frombuffer(vectors, np.int8).reshape(-1, len(meaning))
    # Not with @, which would start the threads of numpy's BLAS beside the model's.
    found: Floats = np.einsum("ij,j->i", matrix.astype(np.float32), meaning / SCALE)
    return found


def nearest_chunks(connection: sqlite3.Connection, meaning: Floats) -> list[int]:
    """The ids of those with the nearest sentences."""
    best: dict[int, float] = {}
    rows = connection.execute("SELECT chunk_id, vectors FROM meanings WHERE length(vectors) > 0")
    while batch := rows.fetchmany(CHUNKS_AT_ONCE):
        ids, vectors = zip(*batch, strict=True)
        starts = np.cumsum([0, *(len(each) // len(meaning) for each in vectors[:-1])])
        nearest = np.maximum.reduceat(cosines(b"".join(vectors), meaning), starts)
        best.update(zip(ids, nearest.tolist(), strict=True))
    return sorted(best, key=best.__getitem__, reverse=True)[:NEAREST_CHUNKS]
