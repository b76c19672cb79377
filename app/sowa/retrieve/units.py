"""The smallest pieces of a document, and what each needs beside it to be understood."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from sowa.domain.document import Block, row_block
from sowa.retrieve.sections import Section
from sowa.text.sentences import split_sentences

LONGEST_SENTENCE = 420
LONGEST_CODE = 900
LIST_CHARACTERS = 300  # a longer list is given in parts
LONGEST_LEAD = 160
FRAGMENT = 60  # characters; a shorter paragraph says little without its heading
# A page's own footnote marks would pass for our citations. An index, as in arr[0], is none.
_FOOTNOTE = re.compile(
    r"(?:(?<![\w\]])|(?<=[^\W\d_]{5}))(?:\s?\[(?:[1-9]\d{0,2}|edit|edytuj[^\]]{0,30})\])+(?![\w(=]|\.\w)"
)
# "PARIS (AP) — " says where a reporter sat, and would pass for an answer to "where".
_DATELINE = re.compile(
    r"^[A-Z]{3}[A-Z .]{0,20}(?:, [\w .]{2,15})?(?: \(\w+\))? ?[−‒–—] ?(?=[A-Z\"“])"
)


def units(blocks: Iterable[Block]) -> Iterator[Block]:
    """Sentences, items, rows and pieces of code."""
    for block in blocks:
        if block.kind == "code":
            texts = _code_parts(block.text)
        elif block.columns and len(block.text) > LONGEST_SENTENCE:
            texts = _row_parts(block)
        else:
            texts = _sentences(block)
        yield from (Block(block.kind, text, is_main=block.is_main) for text in texts)


def standalone_units(section: Section) -> Iterator[Block]:
    """A list or a row comes with its lead or its heading, and an answer with its question."""
    heading = section.own.text[:LONGEST_LEAD] if section.own else section.heading
    if section.own:
        yield replace(section.own, text=section.own.text if section.blocks else section.heading)
    runs = [(kind, list(run)) for kind, run in groupby(section.blocks, lambda block: block.kind)]
    lead = ""
    for n, (kind, blocks) in enumerate(runs):
        if kind != "prose":
            yield from _structure(blocks, lead or section.heading)
            lead = ""
            continue
        sentences = list(units(blocks))
        is_followed = n + 1 < len(runs) and sentences and len(sentences[-1].text) <= LONGEST_LEAD
        lead = sentences.pop().text if is_followed and sentences[-1].text.endswith(":") else ""
        if n == 0 and sentences and (heading.endswith("?") or len(blocks[0].text) < FRAGMENT):
            sentences[0] = _after(heading, sentences[0])
        yield from sentences


def _structure(blocks: Sequence[Block], lead: str) -> Iterator[Block]:
    first = blocks[0]
    if first.kind == "item":
        yield from (_after(lead, part, "\n") for part in _packed(units(blocks)))
        return
    # A first row of words may be a header that nothing marks. It is given as written.
    is_worded = len(first.text) <= LONGEST_LEAD and not any(map(str.isdigit, first.text))
    has_key = len(first.cells) > 2 and not first.columns and is_worded
    for block in blocks:
        is_keyed = has_key and block is not first and len(block.cells) == len(first.cells)
        for unit in units([block]):
            unit = replace(unit, text=f"{first.text}\n{unit.text}") if is_keyed else unit
            yield _after(lead, unit, "\n" if "\n" in unit.text else " ")


def _after(lead: str, unit: Block, gap: str = " ") -> Block:
    if not lead:
        return unit
    mark = "" if lead.endswith(tuple(":?.!")) else ":"
    return replace(unit, text=f"{_FOOTNOTE.sub('', lead)}{mark}{gap}{unit.text}")


def _packed(items: Iterable[Block]) -> list[Block]:
    parts: list[Block] = []
    for item in items:
        if parts and len(parts[-1].text) + len(item.text) <= LIST_CHARACTERS:
            parts[-1] = replace(item, text=f"{parts[-1].text}\n{item.text}")
        else:
            parts.append(item)
    return parts


def _sentences(block: Block) -> Iterator[str]:
    text = _FOOTNOTE.sub("", block.text) if "[" in block.text else block.text
    if block.kind == "prose":
        text = _DATELINE.sub("", text)
    is_whole = block.kind != "prose" and len(text) <= LONGEST_SENTENCE
    for sentence in [text] if is_whole else split_sentences(text):
        is_long = len(sentence) > LONGEST_SENTENCE
        parts = textwrap.wrap(sentence, LONGEST_SENTENCE) if is_long else [sentence.strip()]
        yield from filter(None, parts)


def _row_parts(row: Block) -> Iterator[str]:
    """Each part of a wide row begins with the first cell, which says whose row it is."""
    pairs = zip(row.columns, row.cells, strict=False)
    key, *cells = [row_block([cell], (name,)).text for name, cell in pairs if cell] or [row.text]
    if len(key) > LONGEST_LEAD or not cells:
        yield from _sentences(row)
        return
    parts = (Block("row", text) for cell in cells for text in _sentences(Block("row", cell)))
    yield from (f"{key}\n{part.text}".replace("\n", "; ") for part in _packed(parts))


def _code_parts(code: str) -> Iterator[str]:
    parts = [""]
    for line in code.replace("```", "'''").splitlines():
        if parts[-1] and len(parts[-1]) + len(line) > LONGEST_CODE:
            parts.append("")
        parts[-1] += line[:LONGEST_CODE] + "\n"
    return (f"```\n{part}```" for part in parts if part.strip())
