"""The passages that an answer rests on, and how many of them a question gets."""

from collections.abc import Mapping, Sequence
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
    wants_number: bool
    thorough: bool
    characters: int
    pages: int
    figures: bool  # a forecast or a price, which holds only for its day
    shelf_life: timedelta | None  # how much older than the newest a source may be
    nowhere: bool = False  # a local question that names no place
    task: str = ""  # the name of a hint in the answer's prompt

    @property
    def is_frugal(self) -> bool:
        """One fact on a slow server: the asker waits for every word of evidence."""
        return not (self.broad or self.thorough) and self.characters <= 1.5 * FACT_CHARACTERS

    @property
    def shortlist(self) -> int:
        """How many passages the reranker reads: more when there is room for more."""
        return min(12 + self.characters // (250 if self.broad else 60), 64)


@dataclass(frozen=True)
class Ranked:
    passage: Passage
    stems: frozenset[str]
    coverage: float  # the share of the question's words in the passage or its title
    logit: float | None
    is_related: bool
    score: float
    candidates: Mapping[str, float]
    needs_title: bool  # the title has a word of the question, or a possible answer, that it lacks
    title_votes: float  # for the likeliest of those answers


@dataclass(frozen=True)
class Evidence:
    budget: Budget
    chosen: list[Ranked]  # the best first
    opening: str = ""  # of the best one's file, if that is the household's own
    leads: Sequence[str] = ()  # questions that were met on the way
