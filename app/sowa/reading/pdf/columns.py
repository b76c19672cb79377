"""Cuts a page into regions, in reading order, so that no region has columns of prose."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from sowa.reading.pdf.words import Box

Extent = Callable[[Box], tuple[float, float]]


def regions_of(boxes: Sequence[Box]) -> Iterator[Sequence[Box]]:
    waiting = [boxes]
    while waiting:
        region = waiting.pop()
        if halves := _has_columns(region) and (_columns(region) or _bands(region)):
            waiting += reversed(halves)
        else:
            yield region


def _has_columns(boxes: Sequence[Box]) -> bool:
    pairs = combinations(list(filter(_is_prose, boxes))[:200], 2)
    return any(one.top < other.bottom and other.top < one.bottom for one, other in pairs)


def _columns(boxes: Sequence[Box]) -> list[Sequence[Box]]:
    """Either side of the last gutter with prose on both, so that a price stays with its dish."""
    for _, left, right in _cuts(boxes, lambda box: (box.left, box.right)):
        edge = min(box.left for box in right)
        begins_prose = any(_is_prose(box) and box.left < edge + 3 * box.size for box in right)
        if begins_prose and any(map(_is_prose, left)):
            return [] if _are_rows(left, right) else [left, right]
    return []


def _are_rows(left: Sequence[Box], right: Sequence[Box]) -> bool:
    """In a table, what begins on one side begins level with something on the other."""
    level = [box for box in right if any(box.is_level_with(other) for other in left)]
    return len(level) >= max(0.9 * len(right), 3)


def _bands(boxes: Sequence[Box]) -> list[Sequence[Box]]:
    cuts = _cuts(boxes, lambda box: (box.top, box.bottom))
    _, *halves = max(cuts, key=lambda cut: cut[0], default=(0,))
    is_table = any(_are_rows(*cut[1:]) for cut in _cuts(boxes, lambda box: (box.left, box.right)))
    return [] if is_table else list(halves)


def _cuts(boxes: Sequence[Box], extent: Extent) -> Iterator[tuple[float, list[Box], list[Box]]]:
    """Each gap that no box crosses: its width, and what lies before and after it."""
    ordered = sorted(boxes, key=extent)
    reach = extent(ordered[0])[1]
    for n, (start, end) in enumerate(map(extent, ordered)):
        if start > reach:
            yield start - reach, ordered[:n], ordered[n:]
        reach = max(reach, end)


def _is_prose(box: Box) -> bool:
    return box.lines > 1 and box.text.count(" ") >= 8
