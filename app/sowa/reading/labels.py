"""Keeps a label with its value, and a question with its answer."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sowa.domain.document import LOWEST_LEVEL, Block

LONGEST_LABEL, LONGEST_VALUE, LONGEST_QUESTION = 45, 120, 120
BOLD = LOWEST_LEVEL + 1  # the level of a line in bold, until what follows shows what it is


def with_labels(blocks: Iterable[Block]) -> Iterator[Block]:
    waiting: Block | None = None
    for block in blocks:
        if waiting and _is_label(waiting, block):
            text = f"{waiting.text.rstrip(': ')}: {block.text}"
            yield replace(block, text=text, level=0, kind=waiting.kind)
            waiting = None
            continue
        if waiting:
            yield _settled(waiting)
        waiting = block
    if waiting:
        yield replace(waiting, level=0) if waiting.level == BOLD else waiting


def _is_label(block: Block, following: Block) -> bool:
    label, value = block.text, following.text
    if block.kind not in ("prose", "item") or following.kind != "prose":
        return False
    if len(label) > LONGEST_LABEL or len(value) > LONGEST_VALUE or value.endswith(":"):
        return False
    if label.endswith(":"):
        return True
    if label.endswith(tuple(".!?")) or following.level == BOLD or ":" in label:
        return False
    if block.level == BOLD:
        return len(value) <= LONGEST_LABEL and not value.endswith(".")
    is_figure = len(value) <= LONGEST_LABEL and any(map(str.isdigit, value[:3]))
    return block.kind == "prose" and is_figure and not any(map(str.isdigit, label))


def _settled(block: Block) -> Block:
    """A question or a bold line that stands alone heads what follows it."""
    is_question = block.text.endswith("?") and len(block.text) <= LONGEST_QUESTION
    is_bold = block.level == BOLD and not block.text.endswith((".", ":"))
    if block.kind == "prose" and (is_question or is_bold):
        return replace(block, kind="heading", level=LOWEST_LEVEL)
    return replace(block, level=0) if block.level == BOLD else block
