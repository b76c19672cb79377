"""Whether a figure in an answer's table stands in another column than its sources give it."""

import re
from collections.abc import Sequence

from sowa.check.quantities import Quantities
from sowa.domain.sources import Source
from sowa.text.numbers import numbers_in
from sowa.text.sentences import split_sentences
from sowa.text.words import Stems


def is_misplaced(
    header: Sequence[str], cells: Sequence[str], sources: Sequence[Source], language: str
) -> bool:
    """The sources have figures for a cell's row and column, and the cell's is not among them."""
    stems = Stems(language)
    row = set(stems(cells[0]))
    for name, cell in zip(header[1:], cells[1:], strict=False):
        claimed = [number for number in numbers_in(cell, language) if number.is_certain]
        stated = _statements(sources, row, set(stems(name)), stems)
        if claimed and any(numbers_in(text, language) for text in stated):
            quantities = Quantities("; ".join(stated), language)
            if not all(map(quantities.holds, claimed)):
                return True
    return False


def _statements(
    sources: Sequence[Source], row: set[str], column: set[str], stems: Stems
) -> list[str]:
    """The cells or sentences that are about both. A source's title may name either."""
    found = []
    for source in sources if row and column else ():
        title = set(stems(source.title))
        lines = (line for passage in source.passages for line in passage.splitlines())
        for sentence in (sentence for line in lines for sentence in split_sentences(line)):
            if row <= title.union(stems(sentence)):
                parts = re.split(r"; ", sentence)
                named = [part for part in parts if column <= set(stems(part))]
                found += named or (parts if column <= title else [])
    return found
