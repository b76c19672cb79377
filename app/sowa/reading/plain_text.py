"""Text without markup, whose lines may have been wrapped."""

import re
from itertools import pairwise

from sowa.domain.document import Block
from sowa.reading.labels import with_labels
from sowa.text.cleaning import one_line

_ITEM = re.compile(r"[-*•–] |\d{1,2}[.)] ")
NEW_ENTRY = re.compile(rf"{_ITEM.pattern}|[●▪■◦\ue000-\uf8ff] |[^\W\d][\w -]{{0,25}}: ")


def plain_blocks(text: str) -> list[Block]:
    lines = [line.strip() for line in text.splitlines()]
    short = 0.6 * min(max(map(len, lines), default=0), 90)
    paragraphs: list[list[str]] = []
    for before, line in pairwise(["", *lines]):
        was_wrapped = len(before) >= short and not NEW_ENTRY.match(line)
        goes_on = was_wrapped or (line[:1].islower() and not NEW_ENTRY.match(line))
        if before and not before.endswith(tuple(".:!?")) and goes_on:
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    texts = filter(None, (one_line(" ".join(lines)) for lines in paragraphs))
    return list(with_labels(Block("item" if _ITEM.match(t) else "prose", t) for t in texts))
