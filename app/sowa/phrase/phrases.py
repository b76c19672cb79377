"""Writes the one phrase that leaves the house, and asks for approval where that is needed."""

import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace

import gevent
import gevent.event

from sowa.domain import events
from sowa.domain.addresses import host_of
from sowa.domain.ask import LONGEST_PHRASE, SHORTEST_PHRASE
from sowa.domain.document import Document
from sowa.domain.events import Event, Query
from sowa.domain.evidence import Evidence
from sowa.domain.intent import Intent, Subject
from sowa.domain.question import Question
from sowa.messages import Problem
from sowa.model.client import Model
from sowa.outbound.privacy import private_names, without_names, without_private_data
from sowa.phrase.follow_up import follow_up_phrase, is_faithful
from sowa.phrase.proposal import propose
from sowa.phrase.query import as_typed, completed
from sowa.phrase.sharpening import notes_from, sharpened
from sowa.text.cues import has_cue
from sowa.text.dates import without_day
from sowa.text.words import Stems, content_words

APPROVAL_SECONDS = 600
PERSONAL_WORDS = 12


@dataclass(frozen=True)
class Phrases:
    question: Question
    intent: Intent
    model: Model

    @property
    def needs_no_model(self) -> bool:
        """A short, impersonal question that stands alone is its own phrase."""
        question, intent = self.question, self.intent
        is_short = (
            len(question.ask.question) <= LONGEST_PHRASE and "\n" not in question.ask.question
        )
        needs_more = (
            intent.personal
            or intent.continues
            or intent.subject.latest
            or question.has_pasted_text
            or question.links
        )
        return bool(question.ask.phrase) or (is_short and not needs_more)

    def query(
        self,
        own: Evidence | None = None,
        pages: Sequence[Document] = (),
        is_written: gevent.event.Event | None = None,
    ) -> Generator[Event, None, Query | None]:
        """None if the asker declines.

        `own` is the evidence at hand, and `pages` are those of typed links. `is_written` is set
        once nothing else keeps the asker waiting.
        """
        question = self.question
        if question.ask.phrase:
            return as_typed(question.ask.phrase, question)
        if not self.needs_no_model:
            if not own:
                yield events.Status("query")
            if question.ask.approval and (offer := self._offer(own, pages)):
                approved = yield from self._approved(offer, is_written)
                question.mark("approval")
                return as_typed(approved, question) if approved else None
        phrase = self._safe(
            self._unaided(has_read_documents=bool(own) or question.knows_own_documents)
        )
        question.mark("query")
        if len(phrase) < SHORTEST_PHRASE:
            raise Problem("no_results", "nothing_to_search")
        return completed(phrase, question, self.intent)

    def _unaided(self, has_read_documents: bool) -> str:
        """A phrase that needs no approval: of the asker's words, and of earlier phrases."""
        question = self.question
        if self.needs_no_model:
            return question.own_words
        if question.links:
            return f"{self._own_words()} {host_of(question.links[0])}"
        subject = self._subject()
        # A model that has read nothing private could still be handed it by the chat.
        proposed = "" if has_read_documents else self._propose(subject)
        return self._continued(proposed, subject)

    def _offer(self, own: Evidence | None, pages: Sequence[Document]) -> str:
        """A better phrase, if there is one with words that have not gone out before."""
        subject, language = self._subject(), self.question.language
        earlier = self.intent.subject.unsent if self.intent.continues else ""
        unsent = self._safe(" ".join([*(page.title for page in pages), earlier]).strip())
        private = _text_of(own) if own else ""
        if not (unsent or private):
            return ""
        known = f"{self.question.own_words} {subject.first} {subject.latest}"
        if unsent:
            subject = replace(subject, latest=unsent)
        proposed = self._safe(self._propose(subject, notes_from(private, language)))
        if private:
            proposed = sharpened(proposed, f"{known} {unsent}", private, language)
        offer, stems = self._continued(proposed, subject), Stems(language)
        is_new = set(stems(offer)).intersection(stems(f"{unsent} {private}")) - set(stems(known))
        return offer if is_new else ""

    def _propose(self, subject: Subject, notes: str = "") -> str:
        """The model never sees pasted text or private data, so it cannot pass them on."""
        return propose(self.model, self._request(), subject, self.question.language, notes)

    def _continued(self, proposed: str, subject: Subject) -> str:
        """The proposal, made to name the subject if the message needs that."""
        intent, request = self.intent, self._own_words()
        if subject.latest and (intent.continues or self.question.links):
            return follow_up_phrase(proposed, request, subject, intent, self.question.language)
        if subject.latest and not intent.personal:  # it may continue, and the model has decided
            return (
                proposed
                if is_faithful(proposed, request, subject, self.question.language)
                else request
            )
        return proposed or request

    def _request(self) -> str:
        question = self.question
        errors = [name for name in question.errors if name not in question.own_words]
        return self._safe(" ".join([question.own_words, *errors]))

    def _own_words(self) -> str:
        """The request; of a personal one, only the words that carry its subject."""
        request = self._request()
        if not self.intent.personal:
            return request
        request = re.sub(
            r"\S+", lambda word: "" if has_cue(word[0], "first_person") else word[0], request
        )
        return " ".join(content_words(request, self.question.language)[-PERSONAL_WORDS:])

    def _subject(self) -> Subject:
        subject = self.intent.subject
        first, latest, answer = map(self._safe, (subject.first, subject.latest, subject.answer))
        if self.intent.day:  # it replaces the earlier one
            first, latest = without_day(first), without_day(latest)
        return Subject(latest, first, answer, names=subject.names)

    def _safe(self, text: str) -> str:
        question = self.question
        messages = [question.ask.question, *(turn.question for turn in question.history[-5:])]
        names = {name for message in messages for name in private_names(message)}
        return without_names(without_private_data(text), names)

    def _approved(
        self, phrase: str, is_written: gevent.event.Event | None
    ) -> Generator[Event, None, str | None]:
        reply = self.question.replies.phrase
        yield events.Approval(phrase)
        if is_written:
            gevent.wait([reply, is_written], count=1)
        if not reply.ready():
            yield events.Status("approval")
        approved: str | None = reply.wait(APPROVAL_SECONDS)
        return approved


def _text_of(own: Evidence) -> str:
    """Of the household's own documents. A linked page gives only its title."""
    texts = [entry.passage.text for entry in own.chosen if entry.passage.document.is_own]
    return "\n".join([own.opening, *texts]) if texts else ""
