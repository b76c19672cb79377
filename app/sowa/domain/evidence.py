"""The passages that an answer rests on, and how many of them a question gets."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from sowa.domain.document import Document, Kind


@dataclass(frozen=True, eq=False)
class Passage:
    document: Document
    text: str
    kind: Kind
    heading: str = ""
    position: int | None = None  # among the page's passages; a snippet's is unknown
    is_main: bool = True
    is_opening: bool = False  # the first sentence of the main text

    @property
    def is_title(self) -> bool:
        return self.kind == "heading" and self.position is None

    @property
    def is_concrete(self) -> bool:
        """A list, a table, code or a figure."""
        return self.kind != "prose" or any(character.isdigit() for character in self.text)


def title_of(document: Document) -> Passage:
    return Passage(document, document.title, "heading")


# A ceiling: selection stops far below it when a passage plainly answers.
FACT_CHARACTERS = 800


@dataclass(frozen=True)
class Budget:
    topic: str  # what passages are ranked against
    broad: bool  # a comparison, a how-to or a round-up, rather than one fact
    timely: bool
    wants_words: bool  # a name or a figure, which a source has in so many words
    thorough: bool
    characters: int
    pages: int
    figures: bool  # a forecast or a price, which holds only for its day
    shelf_life: timedelta | None  # how much older than the newest a source may be
    is_local: bool = False  # its answer holds for one place
    nowhere: bool = False  # a local question that names no place
    is_doubtful: bool = False  # its evidence is about another year, or seems not to answer
    task: str = ""  # the name of a hint in the answer's prompt

    @property
    def is_frugal(self) -> bool:
        """One fact on a slow server: the asker waits for every word of evidence."""
        return not (self.broad or self.thorough) and self.characters <= 1.5 * FACT_CHARACTERS

    @property
    def shortlist(self) -> int:
        """How many passages the reranker reads: more when there is room for more."""
        return min(12 + self.characters // (250 if self.broad else 120), 64)


@dataclass(frozen=True)
class Answer:
    """The words in a passage, or in its title, that the extractor takes for the answer."""

    text: str
    logit: float
    stems: frozenset[str]  # without the question's own

    def agrees_with(self, other: "Answer | None") -> bool:
        """They have the same figures or, having none, share a word."""
        if other is None:
            return False
        ours, theirs = ({s for s in answer.stems if s[0].isdigit()} for answer in (self, other))
        if ours or theirs:
            return bool(ours and theirs) and (ours <= theirs or theirs <= ours)
        return not self.stems.isdisjoint(other.stems)


@dataclass(frozen=True)
class Ranked:
    passage: Passage
    stems: frozenset[str]
    coverage: float  # the share of the question's words in the passage or its title
    logit: float | None
    is_related: bool
    score: float  # for a fact, the log of its odds against the other passages
    needs_title: bool = False  # the title has a word of the question, or the answer, that it lacks
    answer: Answer | None = None


@dataclass(frozen=True)
class Evidence:
    budget: Budget
    chosen: list[Ranked]  # the best first
    is_sure: bool = False  # that one is likely to answer by itself
    opening: str = ""  # of the best one's file, if that is the household's own
    leads: Sequence[str] = ()  # questions that were met on the way
