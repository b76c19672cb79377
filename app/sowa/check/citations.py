"""Finds the sentences of a Markdown answer, and gives each the citations that it earns."""

import re
from collections.abc import Sequence
from functools import cached_property

from markdown_it import MarkdownIt

from sowa.check.brackets import take_citations
from sowa.check.repetition import Said
from sowa.check.support import Asked, Support, Verdict
from sowa.domain.events import Draft, Sentence
from sowa.domain.sources import Source
from sowa.encoders.entailment import Entailment
from sowa.encoders.reranker import Reranker
from sowa.text.sentences import split_sentences

_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "reference"])
_KINDS = {
    "paragraph_open": "text",
    "heading_open": "heading",
    "thead_open": "header",
    "tbody_open": "row",
}
_BELONGS_BEFORE = re.compile(r"^(?:[*_]+(?=\s|$))?(?:(?:\s*\[[\d, ]{1,8}\])+\.?)?\s*")
_LINE_START = re.compile(r"^[\s>]*(?:(?:[-*+]|#{1,6}|\d{1,3}[.)])(?:\s+|$)|\|\s*)?")
_SENTENCE_END = re.compile(r"[.!?…:;]*[\s|]*$")
_UNFINISHED_CITATION = re.compile(r" ?\[[\d, ]*$")


class Citations:
    """Checks one answer again and again as it grows; each sentence is judged once."""

    def __init__(
        self,
        asked: Asked,
        sources: Sequence[Source],
        reranker: Reranker | None,
        entailment: Entailment | None = None,
        said: str = "",
    ) -> None:
        """Sentences that only repeat what was `said` before are left out."""
        self._said = Said(said, asked.language) if said else None
        self._arguments = (asked, sources, reranker, entailment)
        self._numbers = {source.n for source in sources}
        self._header: list[str] = []  # of the table that is being checked
        self._verdicts: dict[str, Verdict] = {}

    @cached_property
    def _support(self) -> Support:
        return Support(*self._arguments)

    def check(self, text: str, final: bool) -> Draft:
        # For a moment, a list's first dash would make a heading of the line above it.
        text = re.sub(r"(?<=\n)- *\Z", "", text)
        lines = text.rstrip().split("\n") if final else text.split("\n")
        sentences: list[Sentence] = []
        for index, kind in _claim_lines(text):
            unfinished = not final and index == len(lines) - 1
            if kind == "header":
                self._header = _cells(lines[index])
            elif index < len(lines):
                lines[index] = self._check_line(lines[index], kind, unfinished, sentences)
        return Draft("\n".join(lines), sentences)

    def _check_line(self, line: str, kind: str, unfinished: bool, sentences: list[Sentence]) -> str:
        body = _LINE_START.sub("", line, count=1)
        start = line[: len(line) - len(body)]
        pieces = _split(body) if kind == "text" else [body]
        tail = pieces.pop() if unfinished and pieces else ""
        if self._said is not None:
            tail = ""  # it may yet be left out
        checked = [self._check_sentence(piece, kind, sentences) for piece in pieces]
        if self._numbers:
            tail = _UNFINISHED_CITATION.sub("", take_citations(tail, self._numbers)[0])
        return "".join([start, *checked, tail]) if any(checked) or self._said is None else ""

    def _check_sentence(self, piece: str, kind: str, sentences: list[Sentence]) -> str:
        bare, claim, cited = take_citations(piece, self._numbers)
        claim = claim.strip(" |")
        if not claim:
            return bare
        if self._said is not None and self._said.has(claim):
            return ""
        if piece.strip() not in self._verdicts:
            self._verdicts[piece.strip()] = self._judge(claim, kind, cited)
        verdict = self._verdicts[piece.strip()]
        if kind != "heading" or verdict.supported is False:
            sentences.append(Sentence(bare.strip(" |"), verdict.sources, verdict.supported))
        if not verdict.sources:
            return bare
        words = _SENTENCE_END.sub("", bare.lstrip(), count=1)
        marks = "".join(f"[{n}]" for n in verdict.sources if f"[{n}]" not in words.split())
        return f"{words} {marks}".rstrip() + bare.lstrip()[len(words) :]

    def _judge(self, claim: str, kind: str, cited: set[int]) -> Verdict:
        if not self._numbers or claim.rstrip("*_").endswith("?"):
            return Verdict((), None)
        if kind == "heading" or claim.rstrip("*_").endswith(":"):
            return Verdict((), False if self._support.has_wrong_figure(claim) else None)
        if kind == "row":
            return self._support.judge_row(self._header, _cells(claim), cited)
        return self._support.judge(claim, cited)


def _claim_lines(text: str) -> list[tuple[int, str]]:
    """Every line but those of code, with its kind."""
    spans = [(t.map, _KINDS[t.type]) for t in _BLOCKS.parse(text) if t.map and t.type in _KINDS]
    return [(index, kind) for (first, end), kind in spans for index in range(first, end)]


def _cells(row: str) -> list[str]:
    return [cell.strip(" *_") for cell in row.strip(" |").split("|")]


def _split(line: str) -> list[str]:
    pieces: list[str] = []
    for piece in split_sentences(line):
        if pieces and pieces[-1].count("`") % 2:
            pieces[-1] += piece
            continue
        if pieces:
            # After a full stop can come the end of an emphasis, citations and a space.
            rest = _BELONGS_BEFORE.sub("", piece, count=1)
            pieces[-1] += piece[: len(piece) - len(rest)]
            piece = rest
        if piece:
            pieces.append(piece)
    return pieces
