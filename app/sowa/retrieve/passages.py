"""Cuts a document into the pieces that compete for the model's attention."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby

from sowa.domain.document import Block, Document
from sowa.domain.evidence import Passage, title_of
from sowa.text.sentences import split_sentences

LONGEST_SENTENCE = 420
SECTION_CHARACTERS = 450
# Half a list, table or program is of little use, so these may run longer.
STRUCTURE_CHARACTERS = 900
# A page's own footnote marks would pass for our citations.
_FOOTNOTE = re.compile(r"(?<![\w\]])(?:\s?\[(?:\d{1,3}|edit|edytuj[^\]]{0,30})\])+")
# "PARIS (AP) — " says where a reporter sat, and would pass for an answer to "where".
_DATELINE = re.compile(
    r"^[A-Z]{3}[A-Z .]{0,20}(?:, [\w .]{2,15})?(?: \(\w+\))? ?[−‒–—] ?(?=[A-Z\"“])"
)
_GAP = re.compile(r"(?<=\.\.\.)\s+|(?<=…)\s+|\s+·\s+")


def as_sentences(document: Document) -> list[Passage]:
    """For a question that one sentence, list item or table row can answer."""
    units = [
        (heading, unit)
        for heading, blocks in _sections(document)
        for unit in _units([Block("heading", heading), *blocks])
    ]
    passages = [title_of(document)]
    passages += [Passage(document, u.text, u.kind, h, i) for i, (h, u) in enumerate(units)]
    parts = [Block("prose", part) for text in document.snippets for part in _GAP.split(text)]
    return _new_only(passages, [Passage(document, unit.text, "prose") for unit in _units(parts)])


def as_sections(document: Document) -> list[Passage]:
    """For a question that needs whole lists and paragraphs, each under its heading."""
    chunks = [(h, chunk) for h, blocks in _sections(document) for chunk in _chunks(blocks)]
    passages = [
        Passage(document, f"{heading}\n{chunk.text}".strip(), chunk.kind, position=position)
        for position, (heading, chunk) in enumerate(chunks)
    ]
    texts = document.snippets if document.snippets or passages else [document.title]
    snippets = _chunks([Block("prose", text) for text in texts])
    return _new_only(passages, [Passage(document, chunk.text, "prose") for chunk in snippets])


def _new_only(passages: list[Passage], snippets: list[Passage]) -> list[Passage]:
    """A snippet that the page repeats gives way to the page's uncut text."""
    known = " ".join(" ".join(passage.text for passage in passages).split())
    return [p for p in passages if p.text] + [
        s for s in snippets if s.text.strip(" .…") not in known
    ]


def _sections(document: Document) -> Iterator[tuple[str, list[Block]]]:
    heading = ""
    for is_heading, blocks in groupby(document.blocks, lambda block: block.kind == "heading"):
        if is_heading:
            texts = [block.text[:120] for block in blocks if block.text not in document.title]
            heading = ": ".join(texts[-2:])
        else:
            yield heading, list(blocks)


def _units(blocks: list[Block]) -> Iterator[Block]:
    for block in blocks:
        if block.kind == "code":
            yield from _code_parts(block.text)
            continue
        text = _FOOTNOTE.sub("", block.text)
        if block.kind == "prose":
            text = _DATELINE.sub("", text)
        whole = block.kind != "prose" and len(text) <= LONGEST_SENTENCE
        for sentence in [text] if whole else split_sentences(text):
            long = len(sentence) > LONGEST_SENTENCE
            for part in textwrap.wrap(sentence, LONGEST_SENTENCE) if long else [sentence]:
                if part.strip():
                    yield Block(block.kind, part.strip())


def _code_parts(code: str) -> Iterator[Block]:
    parts = [""]
    for line in code.replace("```", "'''").splitlines():
        if parts[-1] and len(parts[-1]) + len(line) > STRUCTURE_CHARACTERS:
            parts.append("")
        parts[-1] += line[:STRUCTURE_CHARACTERS] + "\n"
    return (Block("code", f"```\n{part}```") for part in parts if part.strip())


def _chunks(blocks: list[Block]) -> list[Block]:
    chunks: list[Block] = []
    for unit in _units(blocks):
        limit = SECTION_CHARACTERS if unit.kind == "prose" else STRUCTURE_CHARACTERS
        if chunks and len(chunks[-1].text) + len(unit.text) <= limit:
            gap = " " if unit.kind == chunks[-1].kind == "prose" else "\n"
            chunks[-1] = Block(unit.kind, chunks[-1].text + gap + unit.text)
        else:
            chunks.append(unit)
    return chunks
