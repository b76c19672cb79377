"""Step 2: the one phrase that leaves the house."""

import re
from collections.abc import Sequence

from sowa.domain.ask import LONGEST_PHRASE, MAX_SITES, SHORTEST_PHRASE
from sowa.domain.events import Query
from sowa.domain.question import Question
from sowa.locales import language_of
from sowa.messages import Problem
from sowa.model.client import Model
from sowa.outbound.search.searxng import as_plain_words
from sowa.phrase.earlier import earlier_of
from sowa.phrase.place import lacks_place
from sowa.phrase.proposal import Proposal, proposal_of
from sowa.phrase.request import request_of, safe
from sowa.text import dates
from sowa.text.cues import has_cue
from sowa.text.language import detect_language, locale_for
from sowa.text.sentences import shorten
from sowa.text.words import content_words
from sowa.understand.follow_up import is_follow_up, stands_alone, with_subject
from sowa.understand.own_words import error_names

_COMMAND = re.compile(
    r"^(?:please )?(?:search(?: the web| online)? for|look up|wyszukaj|poszukaj)[: ]+", re.I
)


def is_own_query(question: Question) -> bool:
    message = question.ask.question
    return (
        len(message) <= LONGEST_PHRASE
        and "\n" not in message
        and not question.has_pasted_text
        and not has_cue(message, "personal")
        and stands_alone(question)
    )


def write_query(question: Question, model: Model | None) -> Query:
    """Without a model, it is made of the asker's own words alone."""
    if typed := question.ask.phrase:
        return as_query(typed, question)
    if is_own_query(question):
        proposal = Proposal(_COMMAND.sub("", question.own_words))
    else:
        proposed = proposal_of(question, model) if model else None
        proposal = proposed or Proposal(_from_words(question))
    phrase = safe(proposal.phrase, question)
    if len(phrase) < SHORTEST_PHRASE:
        raise Problem("no_results", "nothing_to_search")
    language = language_of(_locale(phrase, proposal, question))
    town = question.ask.home_town if lacks_place(phrase, question.language) else ""
    day = dates.date_meant(question.own_words, question.today, language)
    return as_query(phrase, question, proposal, [town, day])


def as_query(
    phrase: str, question: Question, proposal: Proposal | None = None, extras: Sequence[str] = ()
) -> Query:
    """A phrase that may go out, with the asker's own choices of locale, time and sites."""
    ask, proposal = question.ask, proposal or Proposal(phrase)
    sites = " OR ".join(f"site:{site}" for site in ask.sites[:MAX_SITES])
    added = " ".join(extra for extra in (*extras, sites) if extra and extra not in phrase)
    room = max(LONGEST_PHRASE - len(added) - bool(added), LONGEST_PHRASE // 3)
    text = as_plain_words(f"{shorten(phrase, room)} {added}")[:LONGEST_PHRASE]
    time_range = ask.time_range or dates.time_range_of(phrase) or proposal.time_range
    return Query(text, _locale(phrase, proposal, question), time_range)


def _from_words(question: Question) -> str:
    """Without the model: the words that matter, and those of the subject that it points to."""
    request = request_of(question)
    if has_cue(request, "personal"):
        request = re.sub(r"\S+", lambda w: "" if has_cue(w[0], "first_person") else w[0], request)
        request = " ".join(content_words(request, question.language)[-12:])
    if not is_follow_up(question):
        return request
    earlier = earlier_of(question, typed_only=question.knows_own_documents)
    return with_subject(request, request, earlier, question.language)


def _locale(phrase: str, proposal: Proposal, question: Question) -> str:
    if question.ask.locale:
        return question.ask.locale
    if error_names(phrase):
        return locale_for("en", question.locales)  # where technical answers are written
    expected = [language_of(locale) for locale in question.locales]
    language = detect_language(phrase, [question.language, *expected])
    if language is None and question.language_is_clear:
        language = question.language
    if language is None and proposal.language in expected:
        language = proposal.language
    return locale_for(language, question.locales)
