"""Blocks as JSON, for the library's index and between processes."""

import json
from collections.abc import Sequence

from sowa.domain.document import Block


def blocks_as_json(blocks: Sequence[Block]) -> str:
    rows = [(b.kind, b.text, b.level, b.is_main, b.cells, b.columns) for b in blocks]
    return json.dumps(rows, ensure_ascii=False)


def blocks_from_json(text: str | bytes) -> tuple[Block, ...]:
    """An index that has not been made again yet has only each block's kind and text."""
    return tuple(Block(*row[:4], *map(tuple, row[4:])) for row in json.loads(text))
