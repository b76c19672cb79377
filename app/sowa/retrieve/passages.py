"""Cuts a document into the pieces that compete for the model's attention."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sowa.domain.document import Block, Document
from sowa.domain.evidence import Passage, title_of
from sowa.retrieve.sections import sections_of
from sowa.retrieve.units import LONGEST_SENTENCE, standalone_units, units

SECTION_CHARACTERS = 450
# Half a list, table or program is of little use, so these may run longer.
STRUCTURE_CHARACTERS = 900
SHORTEST_OPENING = 50  # characters; a byline or a date has fewer
_GAP = re.compile(r"(?<=\.\.\.)\s+|(?<=…)\s+|\s+·\s+")


def as_sentences(document: Document) -> list[Passage]:
    """For a question that one sentence, short list or table row can answer."""
    found = [
        Passage(document, unit.text, unit.kind, section.heading, is_main=unit.is_main)
        for section in sections_of(document)
        for unit in standalone_units(section)
    ]
    opening = next(filter(_may_open, found), None)
    passages = [replace(p, position=n, is_opening=p is opening) for n, p in enumerate(found)]
    snippets = [
        Passage(document, part, "prose") for text in document.snippets for part in _whole(text)
    ]
    # The small models read every passage under its title, which alone seldom says enough.
    return _new_only(passages, snippets) or _new_only([title_of(document)], [])


def as_sections(document: Document) -> list[Passage]:
    """For a question that needs whole lists and paragraphs, each under its heading."""
    chunks = [(s.heading, chunk) for s in sections_of(document) for chunk in _chunks(s.blocks)]
    passages = [
        Passage(document, f"{heading}\n{c.text}".strip(), c.kind, position=n, is_main=c.is_main)
        for n, (heading, c) in enumerate(chunks)
    ]
    texts = document.snippets if document.snippets or passages else [document.title]
    snippets = _chunks([Block("prose", text) for text in texts])
    return _new_only(passages, [Passage(document, chunk.text, "prose") for chunk in snippets])


def main_sentences(pages: Sequence[Document]) -> list[Passage]:
    """What a summary is made from: no title, comment or side box."""
    passages = [p for page in pages for p in as_sentences(page) if not p.is_title]
    return [passage for passage in passages if passage.is_main] or passages


def _whole(snippet: str) -> list[str]:
    """Cut apart, its sentences lose what they speak of. Only a long one is."""
    parts = [snippet] if len(snippet) <= LONGEST_SENTENCE else _GAP.split(snippet)
    texts = []
    for part in parts:
        sentences = [unit.text for unit in units([Block("prose", part)])]
        texts += [" ".join(sentences)] if len(part) <= LONGEST_SENTENCE else sentences
    return list(filter(None, texts))


def _may_open(passage: Passage) -> bool:
    return passage.is_main and passage.kind == "prose" and len(passage.text) >= SHORTEST_OPENING


def _new_only(passages: list[Passage], snippets: list[Passage]) -> list[Passage]:
    """A snippet that was cut short gives way to the page's uncut text."""
    known = " ".join(" ".join(passage.text for passage in passages).split()) if snippets else ""
    texts = {passage.text for passage in passages}

    def is_new(snippet: str) -> bool:
        is_cut = snippet.endswith(("…", "...")) or not snippet.endswith(tuple('.!?”"'))
        return snippet.strip(" .…") not in known if is_cut else snippet not in texts

    return [p for p in passages if p.text] + [s for s in snippets if is_new(s.text)]


def _chunks(blocks: list[Block]) -> list[Block]:
    """A lead late in a chunk begins the next, to stay with its list."""
    chunks: list[Block] = []
    for unit in units(blocks):
        limit = SECTION_CHARACTERS if unit.kind == "prose" else STRUCTURE_CHARACTERS
        last = chunks[-1] if chunks else None
        is_late_lead = last and unit.text.endswith(":") and len(last.text) > SECTION_CHARACTERS / 2
        if last and len(last.text) + len(unit.text) <= limit and not is_late_lead:
            gap = " " if unit.kind == last.kind == "prose" else "\n"
            chunks[-1] = replace(unit, text=last.text + gap + unit.text)
        else:
            chunks.append(unit)
    return chunks
