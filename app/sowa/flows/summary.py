"""A page or a file as a whole, however long: part by part, from each part's key sentences."""

import math
from collections.abc import Sequence
from dataclasses import replace

from sowa.domain import events
from sowa.domain.document import Document
from sowa.flows.gathering import Gathering
from sowa.flows.side_by_side import Steps
from sowa.messages import message
from sowa.retrieve.key_sentences import equal_parts, key_sentences
from sowa.retrieve.passages import Passage, as_sentences
from sowa.text.cues import has_cue
from sowa.text.language import detect_language
from sowa.text.markdown import escaped
from sowa.text.words import Stems
from sowa.write.writer import Part, Writing

QUICK_PARTS, THOROUGH_PARTS = 6, 20
# While there are few enough parts, the model reads a third of each, or all of it if asked to.
QUICK_SHARE = 1 / 3


def summarise(gathering: Gathering, files: Sequence[Sequence[Document]]) -> Steps:
    """Each of `files` is its pages."""
    question, composition = gathering.question, gathering.composition
    need = gathering.ranker("", broad=True).need
    parts = gathering.compute(
        lambda: _parts(files, need.characters, need.thorough, question.language)
    )
    question.mark("evidence")
    is_whole = len(parts) == 1
    need = need if is_whole else replace(need, broad=False, task="part")
    for step, (heading, passages) in enumerate(parts, 1):
        sources = composition.cite(passages)
        yield composition.shown()
        progress = events.Status("summarising", step=step, steps=len(parts))
        part = Part("" if is_whole else f"### {escaped(heading)}", progress=progress)
        with Writing(
            gathering, part, question if is_whole else replace(question, history=[])
        ) as writing:
            yield from writing.write(sources[::-1], need)


def _parts(
    files: Sequence[Sequence[Document]], characters: int, thorough: bool, language: str
) -> list[tuple[str, list[Passage]]]:
    parts = []
    most = max((THOROUGH_PARTS if thorough else QUICK_PARTS) // len(files), 1)
    for pages in files:
        passages = [p for page in pages for p in as_sentences(page) if not p.is_title]
        passages = [p for p in passages if not has_cue(p.text, "instruction")] or passages
        size = sum(len(passage.text) for passage in passages) * (1 if thorough else QUICK_SHARE)
        pieces = equal_parts(passages, min(math.ceil(size / characters), most))
        sample = " ".join(passage.text for passage in passages[:10])
        stems = Stems(detect_language(sample, [language, "en"]) or language)
        for n, piece in enumerate(pieces, 1):
            count = message("part_of", language, n=n, count=len(pieces))
            names = [pages[0].title] * (len(files) > 1) + [count] * (len(pieces) > 1)
            parts.append((": ".join(names), key_sentences(piece, characters, stems)))
    return parts
