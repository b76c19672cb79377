"""An answer put together from parts, with one numbering of sources."""

from collections.abc import Iterable
from dataclasses import replace

from sowa.domain import events
from sowa.domain.completion import Usage
from sowa.domain.document import Document
from sowa.domain.events import Draft
from sowa.domain.evidence import Passage
from sowa.domain.sources import Numbering, Source


class Composition:
    def __init__(self) -> None:
        self.numbering = Numbering()
        self.draft = Draft("", [])
        self.leads: list[str] = []  # questions that were met on the way
        self.usage = Usage()
        self._used: dict[int, Source] = {}

    @property
    def sources(self) -> list[Source]:
        return sorted(self._used.values(), key=lambda source: source.n)

    def cite(self, passages: Iterable[Passage]) -> list[Source]:
        """The passages as sources for one part, the best first."""
        sources = self.numbering.grouped(passages)
        for source in sources:
            known = self._used[source.n].passages if source.n in self._used else ()
            merged = tuple(dict.fromkeys(known + source.passages))
            self._used[source.n] = replace(source, passages=merged)
        return sources

    def shown(self, likely: Iterable[Document] = ()) -> events.Sources:
        cards = {source.n: source for source in map(self.numbering.source, likely)} | self._used
        return events.Sources(sorted(cards.values(), key=lambda source: source.n))

    def followed_by(self, part: Draft, heading: str = "") -> Draft:
        """A part that has no words yet has no heading either."""
        if not part.answer.strip():
            return self.draft
        text = "\n\n".join(filter(None, [self.draft.answer, heading, part.answer]))
        return Draft(text, [*self.draft.sentences, *part.sentences])

    def add(self, part: Draft, heading: str = "") -> Draft:
        # A code block that was cut off would swallow whatever follows.
        if self.draft.answer.count("```") % 2 and part.answer.strip():
            self.draft = replace(self.draft, answer=self.draft.answer + "\n```")
        self.draft = self.followed_by(part, heading)
        return self.draft
