"""Writes the one phrase that leaves the house, and asks for approval where that is needed."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace

import gevent
import gevent.event

from sowa.domain import events
from sowa.domain.addresses import host_of, is_address
from sowa.domain.ask import LONGEST_PHRASE, SHORTEST_PHRASE
from sowa.domain.document import Document
from sowa.domain.events import Event, Query, Steps
from sowa.domain.evidence import Evidence
from sowa.domain.intent import Intent, Subject
from sowa.domain.question import Question
from sowa.encoders.sentences import SentenceEncoder
from sowa.messages import Problem
from sowa.model.client import Model
from sowa.outbound.privacy.screen import Screen
from sowa.phrase.follow_up import borrows, follow_up_phrase
from sowa.phrase.notes import Notes
from sowa.phrase.proposal import propose
from sowa.phrase.query import as_typed, completed
from sowa.text.cues import has_cue
from sowa.text.dates import without_day
from sowa.text.sentences import shorten
from sowa.text.words import Stems, content_words
from sowa.threads import aside

APPROVAL_SECONDS = 600
PERSONAL_WORDS = 16


@dataclass(frozen=True)
class Phrases:
    question: Question
    intent: Intent
    screen: Screen
    model: Model
    encoder: SentenceEncoder | None

    @property
    def needs_no_model(self) -> bool:
        """A short, impersonal question that stands alone is its own phrase."""
        question, intent = self.question, self.intent
        is_short = (
            len(question.ask.question) <= LONGEST_PHRASE and "\n" not in question.ask.question
        )
        leans = (
            intent.continues or intent.subject.latest or question.has_pasted_text or question.links
        )
        return bool(question.ask.phrase) or (is_short and not (leans or intent.personal))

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
            return self._as_typed(question.ask.phrase)
        if not (self.needs_no_model or own):
            yield events.Status("query")
        if question.ask.approval and (offer := self._offer(own, pages)):
            approved = yield from self._approved(offer, is_written)
            question.mark("approval")
            return self._as_typed(approved) if approved else None
        phrase = self._unaided(has_read_documents=bool(own) or question.knows_own_documents)
        question.mark("query")
        yield from self._tell_of_withheld()
        if len(phrase) < SHORTEST_PHRASE:
            raise Problem("no_results", "nothing_to_search")
        return replace(completed(phrase, question, self.intent), withheld=self.screen.withheld)

    def _as_typed(self, phrase: str) -> Query:
        query = as_typed(phrase, self.question)
        self.screen.approve(query.text)
        return query

    def _unaided(self, has_read_documents: bool) -> str:
        """A phrase that needs no approval: of the asker's words, and of earlier phrases."""
        question = self.question
        if self.needs_no_model:
            return self.screen.request
        if question.links:
            sites = [host_of(link) for link in question.links if is_address(link)]
            return " ".join([self._own_words(), *sites[:1]]).strip()
        subject = self._subject()
        # A model that has read nothing private could still be handed it by the chat.
        proposed = "" if has_read_documents else self.screen.clean(self._propose(subject))
        return self._continued(proposed, subject)

    def _offer(self, own: Evidence | None, pages: Sequence[Document]) -> events.Approval | None:
        """A better phrase, if there is one with words that may not go out unasked."""
        question, intent = self.question, self.intent
        if self.screen.loses_subject and not intent.subject.latest:
            return events.Approval(
                shorten(question.own_words, LONGEST_PHRASE), self.screen.withheld
            )
        notes = (
            aside(lambda: Notes(own, question.language))
            if own and not self.needs_no_model
            else None
        )
        unsent = " ".join(
            [*(page.title for page in pages), intent.subject.unsent if intent.continues else ""]
        ).strip()
        if not (unsent or (notes and notes.text)):
            return None
        subject, stems = self._subject(), Stems(question.language)
        known = f"{self.screen.request} {subject.first} {subject.latest}"
        if unsent:
            subject = replace(subject, latest=self.screen.clean(unsent))
        proposed = self._propose(subject, notes.text if notes else "")
        if notes and notes.text:
            proposed = notes.limited(proposed, f"{known} {subject.latest}")
            if set(stems(proposed)) <= set(stems(known)):
                proposed = f"{self._own_words()} {notes.place}".strip()
        offer = self._continued(proposed, subject)
        return (
            events.Approval(shorten(offer, LONGEST_PHRASE))
            if set(stems(offer)) - set(stems(known))
            else None
        )

    def _tell_of_withheld(self) -> Steps:
        """The page shows these words beside the phrase, where it shows one."""
        ask, withheld = self.question.ask, self.screen.withheld
        if withheld and (not ask.approval or ask.depth == "research"):
            key = "subject_withheld" if self.screen.loses_subject else "withheld"
            yield self.question.notice(Problem("withheld", key, words=", ".join(withheld)))

    def _propose(self, subject: Subject, notes: str = "") -> str:
        """The model never sees pasted text or what is withheld, so it cannot pass them on."""
        return propose(self.model, self._request(), subject, self.question.language, notes)

    def _continued(self, proposed: str, subject: Subject) -> str:
        """The proposal, made to name the subject if the message needs that."""
        intent, request, language = self.intent, self._own_words(), self.question.language
        # Where it only may continue the chat, the model's phrase shows whether it does.
        continues = (
            intent.continues or self.question.links or borrows(proposed, request, subject, language)
        )
        if subject.latest and continues:
            return aside(
                lambda: follow_up_phrase(proposed, request, subject, intent, language, self.encoder)
            )
        return request if subject.latest and not intent.personal else proposed or request

    def _request(self) -> str:
        errors = [name for name in self.question.errors if name not in self.screen.request]
        return " ".join([self.screen.request, *errors]).strip()

    def _own_words(self) -> str:
        """The request; of a personal one, only the words that carry its subject."""
        request, language = self._request(), self.question.language
        if not self.intent.personal:
            return request
        words = [word.strip(",.?!:;()") for word in request.split()]
        telling = [
            word for word in words if content_words(word, language) or has_cue(word, "negation")
        ]
        return " ".join(list(dict.fromkeys(telling))[-PERSONAL_WORDS:])

    def _subject(self) -> Subject:
        subject = self.intent.subject
        first, latest, answer = map(
            self.screen.clean, (subject.first, subject.latest, subject.answer)
        )
        if self.intent.day:  # it replaces the earlier one
            first, latest = without_day(first), without_day(latest)
        return Subject(latest, first, answer, names=subject.names)

    def _approved(
        self, offer: events.Approval, is_written: gevent.event.Event | None
    ) -> Generator[Event, None, str | None]:
        reply = self.question.replies.phrase
        yield offer
        if is_written:
            gevent.wait([reply, is_written], count=1)
        if not reply.ready():
            yield events.Status("approval")
        approved: str | None = reply.wait(APPROVAL_SECONDS)
        return approved
