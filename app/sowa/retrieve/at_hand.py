"""Evidence that needs no search: from links, attachments and the library."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sowa.domain.document import Document, file_id_of
from sowa.domain.evidence import Budget, Evidence, Passage, Ranked
from sowa.domain.intent import Form
from sowa.retrieve.bearing import bearing
from sowa.retrieve.files import Files, by_page
from sowa.retrieve.key_sentences import key_sentences
from sowa.retrieve.passages import main_sentences
from sowa.retrieve.ranking import Ranker
from sowa.retrieve.retriever import Retriever, with_sequel
from sowa.retrieve.selection import select
from sowa.text.words import Stems, content_words
from sowa.threads import compute

MAX_FILES = 3
SHORTLIST = 8
KEPT_CHUNKS = 30  # of a library's file that the chat is about; the index finds its other parts
OPENING_CHARACTERS = 800
# The odds that a file's best passage needs: for a question about the world, about the asker's own
# affairs, and about a file that it must mean.
WORLD_ODDS, OWN_ODDS, MEANT_ODDS = -0.3, -1.6, -2.9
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
        named, language = intent.files, retriever.question.language
        if (linked or named) and intent.personal and intent.form != "summary":
            named = (
                *named,
                *(each for each in files.attached if each not in named),
            )  # "Do I fit this?"
        self.given = [
            *(by_page(page, language) for page in linked),
            *filter(None, map(files.pages, named)),
        ]
        kept = [
            each
            for each in dict.fromkeys([*intent.kept_files, *files.attached])
            if each not in named
        ]
        self._kept = [
            *(page for link in kept_links for page in by_page(link, language)),
            *(page for each in kept for page in files.pages(each, KEPT_CHUNKS)),
        ]

    def evidence(self) -> Evidence | None:
        question, intent, topic = self._retriever.question, self._intent, self._topic()
        # Beside a source that it brings, a message has to point to any other.
        looks_further = not self.given or intent.personal or intent.form == "comparison"
        found, nearness = self._files.search(topic) if looks_further else ([], {})
        kept = self._kept if looks_further else []
        if not (self.given or kept or found):
            return None
        form: Form | None = "explanation" if len(self.given) > 1 or intent.links else None
        budget = self._retriever.budget(topic, form)
        chosen = compute(lambda: self._choose(budget, kept, found, nearness))
        question.mark("library")
        if not chosen:
            return None
        documents = [entry.passage.document for entry in chosen]
        budget = replace(budget, task="own" if all(d.is_own for d in documents) else "")
        return Evidence(
            budget, chosen, self._is_clear(chosen[0]) and not budget.broad, self._opening(documents)
        )

    def settles(self, evidence: Evidence) -> bool:
        """Whether it makes a search needless that the asker has not asked for."""
        best = evidence.chosen[0]
        is_the_chats = _source(best.passage.document) in map(_source, self._kept)
        asks_their_fact = self._intent.route == "files" and self._intent.form in ("fact", "number")
        is_meant = is_the_chats or self._intent.personal or asks_their_fact
        is_ours = is_the_chats and self._intent.route == "files"
        return bool(self.given) or is_ours or (is_meant and self._is_clear(best))

    @staticmethod
    def _is_clear(best: Ranked) -> bool:
        return best.logit is None or best.logit >= ANSWERING_LOGIT or best.coverage == 1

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
        if meant.is_own:
            return [self._files.pages(file_id_of(meant.url))]
        return [[page for page in self._kept if _source(page) == _source(meant)]]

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

    def _choose(
        self, budget: Budget, kept: Pages, found: Pages, nearness: Mapping[str, float]
    ) -> list[Ranked]:
        given = {_source(pages[0]) for pages in self.given}
        found = [page for page in found if _source(page) not in given]
        others = self._bearing(
            self._retriever.ranker(replace(budget, wants_words=False)), kept, found, nearness
        )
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
            return with_sequel(ranker, chosen) if budget.is_frugal else chosen
        if sources == 1:
            return []
        sentences = main_sentences(pages)
        gist = key_sentences(sentences, budget.characters, Stems(self._retriever.question.language))
        return [Ranked(passage, frozenset(), 0, None, True, 0) for passage in gist]

    def _bearing(
        self, ranker: Ranker, kept: Pages, found: Pages, nearness: Mapping[str, float]
    ) -> list[Ranked]:
        """The passages that bear on the question: of the chat's sources, and a few other files."""
        chats = set(map(_source, kept))
        count = ranker.budget.shortlist if kept or ranker.budget.thorough else SHORTLIST
        ranking = bearing(
            ranker, self._retriever.question.language, [*kept, *found], nearness, count
        )
        best = [e for e in ranking if self._bears_on(e, _source(e.passage.document) in chats)]
        if not best and self._means_the_chats:
            # A passage can answer without a word of the question, so the nearest ones are shown.
            best = [entry for entry in ranking if _source(entry.passage.document) in chats]
        sources = dict.fromkeys(_source(entry.passage.document) for entry in best)
        heard = chats.intersection(sources).union(list(sources)[:MAX_FILES])
        # Where only its words speak for a passage, those around it have nothing to add.
        shown = ranking if best and best[0].score >= OWN_ODDS else best
        return [_without_file_name(e) for e in shown if _source(e.passage.document) in heard]

    def _bears_on(self, entry: Ranked, is_the_chats: bool) -> bool:
        intent, odds = self._intent, entry.score
        needs_both = (intent.route, intent.search) == ("files", "yes")
        if self._retriever.question.ask.documents:
            return True
        if self._is_about_ours and (is_the_chats or needs_both):
            return odds >= MEANT_ODDS or entry.coverage >= 0.5  # no file says "fair" of its rent
        if self._is_about_ours:
            return odds >= OWN_ODDS or entry.coverage == 1
        return odds >= (OWN_ODDS if is_the_chats or intent.may_be_own else WORLD_ODDS)

    def _opening(self, documents: Pages) -> str:
        """It says what the best file is: whose CV, which boiler."""
        own = [_source(document) for document in documents if document.is_own]
        first = self._files.pages(own[0], 1)[:1] if own else []
        return "\n".join(block.text for page in first for block in page.blocks[:20])[
            :OPENING_CHARACTERS
        ]


def _source(document: Document) -> str:
    """The same for all the pages of one file."""
    return file_id_of(document.url) if document.is_own else document.url.partition("#")[0]


def _is_text(passage: Passage) -> bool:
    return not passage.is_title


def _without_file_name(entry: Ranked) -> Ranked:
    """The prompt gives a file's name anyway."""
    return replace(entry, needs_title=False) if entry.passage.document.is_own else entry
