"""A page or a file as a whole, however long: part by part, from each part's key sentences."""

import math
from collections.abc import Sequence
from dataclasses import replace

from sowa.domain import events
from sowa.domain.document import Document
from sowa.domain.events import Steps
from sowa.domain.evidence import Passage
from sowa.messages import message
from sowa.retrieve.key_sentences import equal_parts, key_sentences
from sowa.retrieve.passages import main_sentences
from sowa.retrieve.retriever import Retriever
from sowa.text.cues import has_cue
from sowa.text.language import detect_language
from sowa.text.markdown import escaped
from sowa.text.words import Stems
from sowa.threads import compute
from sowa.write.writer import Section, Writer

QUICK_PARTS, THOROUGH_PARTS = 6, 20
# While there are few enough parts, the model reads a third of each, or all of it if asked to.
QUICK_SHARE = 1 / 3


def summarise(files: Sequence[Sequence[Document]], retriever: Retriever, writer: Writer) -> Steps:
    """Each of `files` is its pages."""
    question, composition = writer.question, writer.composition
    budget = retriever.budget("", "summary")
    parts = compute(lambda: _parts(files, budget.characters, budget.thorough, question.language))
    question.mark("evidence")
    is_whole = len(parts) == 1
    budget = budget if is_whole else replace(budget, broad=False, task="part")
    for step, (heading, passages) in enumerate(parts, 1):
        sources = composition.cite(passages)
        yield composition.shown()
        progress = events.Status("summarising", step=step, steps=len(parts))
        section = Section(progress=progress)
        if not is_whole:
            section = Section(
                f"### {escaped(heading)}", replace(question, history=[]), progress=progress
            )
        yield from writer.write(sources[::-1], budget, section)


def _parts(
    files: Sequence[Sequence[Document]], characters: int, thorough: bool, language: str
) -> list[tuple[str, list[Passage]]]:
    parts = []
    most = max((THOROUGH_PARTS if thorough else QUICK_PARTS) // len(files), 1)
    for pages in files:
        passages = main_sentences(pages)
        passages = [p for p in passages if not has_cue(p.text, "instruction")] or passages
        size = sum(len(passage.text) for passage in passages) * (1 if thorough else QUICK_SHARE)
        pieces = equal_parts(passages, min(math.ceil(size / characters), most))
        sample = " ".join(passage.text for passage in passages[:10])
        stems = Stems(detect_language(sample, [language, "en"]) or language)
        for n, piece in enumerate(pieces, 1):
            names = []
            if len(files) > 1:
                names.append(pages[0].title)
            if len(pieces) > 1:
                names.append(message("part_of", language, n=n, count=len(pieces)))
            parts.append((": ".join(names), key_sentences(piece, characters, stems)))
    return parts
