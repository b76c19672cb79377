"""Evidence that needs no search: from links, attachments and the library."""

from collections.abc import Sequence
from dataclasses import replace

from sowa.domain.document import Document, file_id_of
from sowa.domain.evidence import Budget, Evidence, Passage, Ranked
from sowa.domain.intent import Form
from sowa.retrieve.files import Files
from sowa.retrieve.key_sentences import key_sentences
from sowa.retrieve.passages import as_sentences
from sowa.retrieve.ranking import Ranker
from sowa.retrieve.retriever import Retriever
from sowa.retrieve.selection import select
from sowa.text.words import Stems, content_words
from sowa.threads import compute

MAX_FILES = 3
SHORTLIST = 8
KEPT_CHUNKS = 30  # of a library's file that the chat is about; the index finds its other parts
OPENING_CHARACTERS = 800
# What a passage needs, from the reranker or as its share of the question's words. Less will do
# when the question is about the asker's own affairs, or about a source that the chat has.
LOGIT, COVERAGE = -0.5, 0.5
LIKELY_LOGIT = -2.5
ANSWERING_LOGIT = 0  # below it, the web is asked too
Pages = Sequence[Document]


class AtHand:
    """Sources that the message brings are always heard. Others only if they bear on it."""

    def __init__(
        self, retriever: Retriever, files: Files, linked: Pages, kept_links: Pages
    ) -> None:
        self._retriever = retriever
        self._files = files
        self._intent = intent = retriever.intent
        follows_ours = intent.continues and bool(intent.kept_files or intent.kept_links)
        self._is_about_ours = intent.personal or intent.route == "files" or follows_ours
        self._means_the_chats = follows_ours or (intent.route, intent.search) == ("files", "no")
        named = intent.files
        if (linked or named) and intent.personal and intent.form != "summary":
            named = (
                *named,
                *(each for each in files.attached if each not in named),
            )  # "Do I fit this?"
        self.given = [*([page] for page in linked), *filter(None, map(files.pages, named))]
        kept = [
            each
            for each in dict.fromkeys([*intent.kept_files, *files.attached])
            if each not in named
        ]
        self._kept = [
            *kept_links,
            *(page for each in kept for page in files.pages(each, KEPT_CHUNKS)),
        ]

    def evidence(self) -> Evidence | None:
        question, intent, topic = self._retriever.question, self._intent, self._topic()
        # Beside a source that it brings, a message has to point to any other.
        looks_further = not self.given or intent.personal or intent.form == "comparison"
        found = self._files.search(topic) if looks_further else []
        kept = self._kept if looks_further else []
        if not (self.given or kept or found):
            return None
        form: Form | None = "explanation" if len(self.given) > 1 or intent.links else None
        budget = self._retriever.budget(topic, form)
        chosen = compute(lambda: self._choose(budget, kept, found))
        question.mark("library")
        if not chosen:
            return None
        documents = [entry.passage.document for entry in chosen]
        budget = replace(budget, task="own" if all(d.is_own for d in documents) else "")
        return Evidence(budget, chosen, self._opening(documents))

    def settles(self, evidence: Evidence) -> bool:
        """Whether it makes a search needless that the asker has not asked for."""
        best = evidence.chosen[0]
        is_the_chats = _source(best.passage.document) in map(_source, self._kept)
        is_clear = best.logit is None or best.logit >= ANSWERING_LOGIT or best.coverage == 1
        is_meant = is_the_chats or self._intent.personal
        is_ours = is_the_chats and self._intent.route == "files"
        return bool(self.given) or is_ours or (is_meant and is_clear)

    def to_summarise(self) -> list[Pages]:
        """The sources that a request for a summary means."""
        if self.given:
            return list(self.given)
        if evidence := self.evidence():
            meant = evidence.chosen[0].passage.document
        elif self._kept and self._intent.route != "web":
            is_last_used = self._intent.kept_links or self._intent.kept_files
            meant = self._kept[0 if is_last_used else -1]
        else:
            return []
        return [self._files.pages(file_id_of(meant.url)) if meant.is_own else [meant]]

    def _topic(self) -> str:
        """After a search, "how much is it?" is about what was searched for, not about a bill."""
        question, intent = self._retriever.question, self._intent
        if not intent.continues:
            return question.own_words
        is_bare = not content_words(question.own_words, question.language)
        subject = intent.subject.unsent if is_bare else ""
        if intent.route == "web" and not (intent.kept_files or intent.kept_links):
            subject = intent.subject.latest
        return f"{question.own_words} {subject}".strip()

    def _choose(self, budget: Budget, kept: Pages, found: Pages) -> list[Ranked]:
        given = {_source(pages[0]) for pages in self.given}
        found = [page for page in found if _source(page) not in given]
        others = self._bearing(self._retriever.ranker(budget), kept, found)
        count = len(self.given) + bool(others)
        share = replace(budget, characters=budget.characters // max(count, 1))
        chosen = [entry for pages in self.given for entry in self._from_given(pages, share, count)]
        return chosen + select(others, share)

    def _from_given(self, pages: Pages, budget: Budget, sources: int) -> list[Ranked]:
        """Beside other sources, one that has none of the question's words gives its gist."""
        ranker = self._retriever.ranker(budget)
        ranking = (
            ranker.rank(pages, max(budget.shortlist // sources, 4), _is_text)
            if ranker.wanted
            else []
        )
        if chosen := select(list(map(_without_file_name, ranking)), budget):
            return chosen
        if sources == 1:
            return []
        sentences = [
            passage for page in pages for passage in as_sentences(page) if _is_text(passage)
        ]
        gist = key_sentences(sentences, budget.characters, Stems(self._retriever.question.language))
        return [Ranked(passage, frozenset(), 0, None, True, 0, {}, False, 0) for passage in gist]

    def _bearing(self, ranker: Ranker, kept: Pages, found: Pages) -> list[Ranked]:
        """The passages that bear on the question, from the best few sources."""
        if not (kept or found):
            return []
        chats = set(map(_source, kept))

        def is_likely(passage: Passage) -> bool:
            """The reranker's time is not spent on one that shares only a word in passing."""
            share = ranker.coverage(passage.document.title, passage.heading, passage.text)
            least = COVERAGE / 2 if self._is_about_ours else COVERAGE
            return _is_text(passage) and (share >= least or _source(passage.document) in chats)

        count = ranker.budget.shortlist if kept or ranker.budget.thorough else SHORTLIST
        ranking = ranker.rank([*kept, *found], count, is_likely)
        bearing = [
            e for e in ranking if self._bears_on(e, ranker, _source(e.passage.document) in chats)
        ]
        if not bearing and self._means_the_chats:
            # A passage can answer without a word of the question, so the nearest ones are shown.
            bearing = [entry for entry in ranking if _source(entry.passage.document) in chats]
        sources = list(dict.fromkeys(_source(e.passage.document) for e in bearing))[:MAX_FILES]
        return [
            replace(_without_file_name(entry), is_related=True)
            for entry in bearing
            if _source(entry.passage.document) in sources
        ]

    def _bears_on(self, entry: Ranked, ranker: Ranker, is_the_chats: bool) -> bool:
        shared = len(entry.stems & ranker.wanted)
        if shared and entry.coverage >= (COVERAGE if self._is_about_ours else 1):
            return self._is_about_ours or is_the_chats or len(ranker.wanted) > 1
        if entry.logit is None:
            return entry.coverage > COVERAGE and shared > 1
        return entry.logit >= (LIKELY_LOGIT if self._is_about_ours or is_the_chats else LOGIT)

    def _opening(self, documents: Pages) -> str:
        """It says what the best file is: whose CV, which boiler."""
        own = [_source(document) for document in documents if document.is_own]
        first = self._files.pages(own[0], 1)[:1] if own else []
        return "\n".join(block.text for page in first for block in page.blocks[:20])[
            :OPENING_CHARACTERS
        ]


def _source(document: Document) -> str:
    """The same for all the pages of one file."""
    return file_id_of(document.url) if document.is_own else document.url


def _is_text(passage: Passage) -> bool:
    return not passage.is_title


def _without_file_name(entry: Ranked) -> Ranked:
    """The prompt gives a file's name anyway."""
    return replace(entry, needs_title=False) if entry.passage.document.is_own else entry
