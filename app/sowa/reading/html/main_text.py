"""Marks a page's main text, and drops its runs of links."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from sowa.domain.document import Block
from sowa.reading.html.lines import Line
from sowa.reading.html.walk import Walk
from sowa.text.cues import has_cue

PARAGRAPH = 60  # characters
MAIN_SHARE = 0.8
ASIDE_WEIGHT = 0.1


def marked_blocks(walk: Walk) -> Iterator[Block]:
    """The main text is the smallest box with most of the prose, less the asides within it."""
    lines = walk.lines
    titles = [n for n, line in enumerate(lines) if line.block.level == 1]
    asides = [box for box in walk.asides if not any(n in box for n in titles[:3])]
    beside = {n for box in asides for n in box}
    weights = [_weight(line) * (ASIDE_WEIGHT if n in beside else 1) for n, line in enumerate(lines)]
    sums = [0.0, *accumulate(weights)]
    holding = (b for b in walk.boxes if sums[b.stop] - sums[b.start] >= MAIN_SHARE * sums[-1] > 0)
    box = min((box for box in holding if len(box) > 2), key=len, default=range(len(lines)))
    start = max((n for n in titles if n <= box.start), default=box.start)
    within = [each for each in asides if sums[each.stop] - sums[each.start] < sums[-1] / 2]
    main = set(range(start, box.stop)).difference(*within)
    listed = set(_listed_links(lines, main))
    for n, line in enumerate(lines):
        if n in main and not line.is_link:
            yield line.block
        elif n in listed or not (line.is_link or has_cue(line.block.text, "wall")):
            yield replace(line.block, is_main=False)


def _weight(line: Line) -> float:
    own = max(len(line.block.text) - line.linked, 0)
    return own if own >= PARAGRAPH else own / 4


def _listed_links(lines: Sequence[Line], main: set[int]) -> Iterator[int]:
    """Links amid the main text, or after a lead, are a list of things and no menu."""
    paragraphs = [
        n for n in main if lines[n].block.kind == "prose" and _weight(lines[n]) >= PARAGRAPH
    ]
    first, last = min(paragraphs, default=0), max(paragraphs, default=0)
    has_lead = False
    for n, line in enumerate(lines):
        if not line.is_link:
            has_lead = line.block.text.endswith(":") or (has_lead and line.block.kind == "item")
            continue
        is_listed = first < n < last or has_lead or line.block.kind == "heading"
        # A link that is a paragraph of its own leads to another story.
        if n in main and is_listed and line.block.kind != "prose":
            yield n
