"""Finds the sentences of a Markdown answer, and gives each the citations that it earns."""

import re
from collections.abc import Sequence
from functools import cached_property

from markdown_it import MarkdownIt

from sowa.check.repetition import Said
from sowa.check.support import Asked, Support, Verdict
from sowa.domain.events import Draft, Sentence
from sowa.domain.sources import Source
from sowa.encoders.reranker import Reranker
from sowa.text.sentences import split_sentences

_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "reference"])
_LITERAL = r"`+[^`]*(?:`+|$)|\\\(.*?\\\)|\$[^\s$][^$]*[^\s$]\$(?!\d)"
_CITATION = r" ?\[(?P<numbers>\d{1,2}(?: ?[,;–-] ?\d{1,2})*)\]"
_CITATION_OR_LITERAL = re.compile(rf"{_LITERAL}|{_CITATION}")
_BELONGS_BEFORE = re.compile(r"^(?:[*_]+(?=\s|$))?(?:(?:\s*\[[\d, ]{1,8}\])+\.?)?\s*")
_LINE_START = re.compile(r"^[\s>]*(?:(?:[-*+]|\d{1,3}[.)])(?:\s+|$)|\|\s*)?")
_SENTENCE_END = re.compile(r"[.!?…:;]*[\s|]*$")
_UNFINISHED_CITATION = re.compile(r" ?\[[\d, ]*$")


class Citations:
    """Checks one answer again and again as it grows; each sentence is judged once."""

    def __init__(
        self, asked: Asked, sources: Sequence[Source], reranker: Reranker | None, said: str = ""
    ) -> None:
        """Sentences that only repeat what was `said` before are left out."""
        self._said = Said(said, asked.language) if said else None
        self._arguments = (asked, sources, reranker)
        self._numbers = {source.n for source in sources}
        self._verdicts: dict[str, Verdict] = {}

    @cached_property
    def _support(self) -> Support:
        return Support(*self._arguments)

    def check(self, text: str, final: bool) -> Draft:
        # For a moment, a list's first dash would make a heading of the line above it.
        text = re.sub(r"(?<=\n)- *\Z", "", text)
        lines = text.rstrip().split("\n") if final else text.split("\n")
        sentences: list[Sentence] = []
        for index in _claim_lines(text):
            if index < len(lines):
                unfinished = not final and index == len(lines) - 1
                lines[index] = self._check_line(lines[index], unfinished, sentences)
        return Draft("\n".join(lines), sentences)

    def _check_line(self, line: str, unfinished: bool, sentences: list[Sentence]) -> str:
        body = _LINE_START.sub("", line, count=1)
        start = line[: len(line) - len(body)]
        pieces = [body] if "|" in start else _split(body)
        tail = pieces.pop() if unfinished and pieces else ""
        if self._said is not None:
            tail = ""  # it may yet be left out
        checked = [self._check_sentence(piece, sentences) for piece in pieces]
        if self._numbers:
            tail = _UNFINISHED_CITATION.sub("", self._take_citations(tail)[0])
        return "".join([start, *checked, tail]) if any(checked) or self._said is None else ""

    def _check_sentence(self, piece: str, sentences: list[Sentence]) -> str:
        bare, cited = self._take_citations(piece)
        claim = bare.strip(" |")
        if not claim:
            return bare
        if self._said is not None and self._said.has(claim):
            return ""
        if not self._numbers or claim.rstrip("*_").endswith((":", "?")):
            verdict = Verdict((), None)
        else:
            if piece.strip() not in self._verdicts:
                self._verdicts[piece.strip()] = self._support.judge(claim, cited)
            verdict = self._verdicts[piece.strip()]
        sentences.append(Sentence(claim, verdict.sources, verdict.supported))
        if not verdict.sources:
            return bare
        words = _SENTENCE_END.sub("", bare.lstrip(), count=1)
        marks = "".join(f"[{n}]" for n in verdict.sources)
        return f"{words} {marks}{bare.lstrip()[len(words) :]}"

    def _take_citations(self, piece: str) -> tuple[str, set[int]]:
        """Code and maths keep their brackets, and so does an answer without sources."""
        cited: set[int] = set()

        def take(match: re.Match[str]) -> str:
            if not (match["numbers"] and self._numbers):
                return match[0]
            cited.update(int(n) for n in re.findall(r"\d+", match["numbers"]))
            return ""

        return _CITATION_OR_LITERAL.sub(take, piece), cited & self._numbers


def _claim_lines(text: str) -> list[int]:
    """The lines of paragraphs and table bodies: not code, headings or a table's header."""
    tokens = _BLOCKS.parse(text)
    spans = [t.map for t in tokens if t.map and t.type in ("paragraph_open", "tbody_open")]
    return [index for first, end in spans for index in range(first, end)]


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
