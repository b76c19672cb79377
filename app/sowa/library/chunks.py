"""Cuts a file's text into the pieces that the index keeps."""

import textwrap
from collections.abc import Iterator, Sequence

from sowa.domain.document import Block, Part

CHUNK_CHARACTERS = 1200


def chunks_of(parts: Sequence[Part]) -> Iterator[tuple[int | None, str, list[Block]]]:
    heading = latest = ""
    for part in parts:
        chunk: list[Block] = []
        size = 0
        for block in (piece for whole in part.blocks for piece in _pieces(whole)):
            if chunk and size + len(block.text) > CHUNK_CHARACTERS:
                yield part.page, heading, chunk
                chunk, size, heading = [], 0, latest
            chunk.append(block)
            size += len(block.text)
            latest = block.text[:120] if block.kind == "heading" else latest
        if chunk:
            yield part.page, heading, chunk
        heading = latest


def _pieces(block: Block) -> list[Block]:
    if len(block.text) <= 4 * CHUNK_CHARACTERS:
        return [block]
    texts = textwrap.wrap(block.text, 2 * CHUNK_CHARACTERS, replace_whitespace=False)
    return [Block(block.kind, text) for text in texts]
