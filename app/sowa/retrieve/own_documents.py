"""Which of the library's and the chat's own files bear on a question."""

from dataclasses import replace

from sowa.domain.document import OWN, Document
from sowa.domain.evidence import Evidence, Passage, Ranked
from sowa.history.attachments import Attachment
from sowa.library.index import Index
from sowa.reading.formats import as_document
from sowa.retrieve.ranking import Ranker
from sowa.retrieve.retriever import Retriever
from sowa.retrieve.selection import select
from sowa.text.cues import has_cue, without_cues
from sowa.text.words import content_words
from sowa.threads import compute
from sowa.understand.decision import is_small_talk
from sowa.understand.follow_up import is_follow_up
from sowa.understand.own_words import own_words

MAX_FILES = 3
SHORTLIST = 8
OPENING_CHARACTERS = 200
# What a passage needs, from the reranker or as its share of the question's words. Less will do
# when the question says that it is about the asker's own affairs.
LOGIT, COVERAGE = -0.5, 0.5
PERSONAL_LOGIT = -2.5


class OwnDocuments:
    def __init__(self, retriever: Retriever, index: Index, attached: list[Attachment]) -> None:
        self._retriever = retriever
        self._question = question = retriever.question
        self._index = index
        self._attached = attached
        self._new = [file for file in self._attached if file.id in question.ask.attachments]
        self._topic = question.own_words
        self._continues = question.knows_own_documents and is_follow_up(question)
        if self._continues:
            last = question.history[-1]
            self._topic += f" {own_words(last.question, last.options.pasted)}"

    @property
    def asks_for_summary(self) -> bool:
        """Of an attached file as a whole, rather than of something in it."""
        text = self._question.own_words
        rest = content_words(without_cues(text, "summary", "a_file"), self._question.language)
        return (
            bool(self._attached) and has_cue(text, "summary") and (bool(self._new) or len(rest) < 3)
        )

    def to_summarise(self) -> list[list[Document]]:
        """A file that was just attached is meant, even if no passage matches the question."""
        files = self._new or (self._attached[-1:] if self.asks_for_summary else [])
        return list(map(self._pages, files))

    def evidence(self) -> Evidence | None:
        question = self._question
        uses_library = question.caller.may_use_library and self._index.entries and not self._new
        if not (uses_library or self._attached) or is_small_talk(question):
            return None
        ranker = self._retriever.ranker(replace(self._retriever.budget(self._topic), task="own"))
        attached = [page for file in self._new or self._attached for page in self._pages(file)]
        found = self._index.search(self._topic, question.language) if uses_library else []
        pages = [as_document(file.id, file.name, part, question.language) for file, part in found]
        chosen = compute(lambda: self._choose(ranker, attached, pages))
        question.mark("library")
        return (
            Evidence(ranker.budget, chosen, self._opening(chosen[0], attached)) if chosen else None
        )

    def _choose(
        self, ranker: Ranker, attached: list[Document], pages: list[Document]
    ) -> list[Ranked]:
        is_personal = self._continues or has_cue(self._topic, "personal", "ours", "a_file")

        def is_likely(passage: Passage) -> bool:
            """The reranker's time is not spent on one that shares only a word in passing."""
            share = ranker.coverage(passage.document.title, passage.heading, passage.text)
            least = COVERAGE / 2 if is_personal else COVERAGE
            return not passage.is_title and (share >= least or passage.document in attached)

        count = ranker.budget.shortlist if attached or ranker.budget.thorough else SHORTLIST
        ranking = [
            replace(entry, is_related=True, needs_title=False)
            for entry in ranker.rank(attached + pages, count, is_likely)
            if (self._new and entry.is_related)
            or _bears_on(entry, is_personal or entry.passage.document in attached, ranker)
        ]
        files = list(dict.fromkeys(map(_file, ranking)))[:MAX_FILES]
        return select([entry for entry in ranking if _file(entry) in files], ranker.budget)

    def _pages(self, file: Attachment) -> list[Document]:
        return [
            as_document(file.id, file.name, part, self._question.language) for part in file.parts
        ]

    def _opening(self, best: Ranked, attached: list[Document]) -> str:
        """It says what the file is: whose CV, which boiler."""
        pages = [page.blocks for page in attached if page.url.startswith(_file(best))]
        pages += [part.blocks for part in self._index.parts(_file(best).removeprefix(OWN), 1)]
        text = "\n".join(block.text for blocks in pages[:1] for block in blocks[:8])
        return text[:OPENING_CHARACTERS]


def _bears_on(entry: Ranked, is_personal: bool, ranker: Ranker) -> bool:
    shared = len(entry.stems & ranker.wanted)
    if shared and entry.coverage >= (COVERAGE if is_personal else 1):
        return is_personal or len(ranker.wanted) > 1
    if entry.logit is None:
        return entry.coverage > COVERAGE and shared > 1
    return entry.logit >= (PERSONAL_LOGIT if is_personal else LOGIT)


def _file(entry: Ranked) -> str:
    return entry.passage.document.url.partition("#")[0]
