"""Step 2: the one phrase that leaves the house."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

import gevent

from sowa.answering import prompts
from sowa.answering.question import LONGEST_PHRASE, MAX_SITES, SHORTEST_PHRASE, Question
from sowa.locales import language_of
from sowa.messages import Problem
from sowa.model.client import Model, Slot
from sowa.querying.categories import general_words
from sowa.querying.follow_up import (
    Earlier,
    borrows,
    is_follow_up,
    stands_alone,
    with_request,
    with_subject,
)
from sowa.querying.own_words import error_names, own_words
from sowa.querying.place import lacks_place
from sowa.querying.privacy import private_names, without_names, without_private_data
from sowa.search.searxng import Query, as_plain_words, without_sites
from sowa.storage.chats import Turn
from sowa.text import dates
from sowa.text.cleaning import one_line
from sowa.text.cues import has_cue
from sowa.text.dates import TimeRange
from sowa.text.language import detect_language, locale_for
from sowa.text.names import full_names
from sowa.text.sentences import shorten
from sowa.text.words import Stems, content_words

MODEL_SECONDS = 10
NOTES_CHARACTERS = 200
MOST_BORROWED = 4  # words of a document: enough for a category, too few for a sentence
_COMMAND = re.compile(
    r"^(?:please )?(?:search(?: the web| online)? for|look up|wyszukaj|poszukaj)[: ]+", re.I
)
_RANGES = ["any", *get_args(TimeRange)]
_GRAMMAR = rf"""
root ::= "{{\"query\":\"" phrase "\",\"lang\":\"" [a-z] [a-z] rest
phrase ::= [^"\\\n]{{{SHORTEST_PHRASE},{LONGEST_PHRASE}}}
rest ::= "\",\"time\":\"" ({" | ".join(f'"{name}"' for name in _RANGES)}) "\"}}"
"""
_SCHEMA = {
    "type": "object",
    "properties": {
        "query": {"type": "string"},
        "lang": {"type": "string"},
        "time": {"enum": _RANGES},
    },
    "required": ["query", "lang", "time"],
    "additionalProperties": False,
}


@dataclass(frozen=True)
class Proposal:
    phrase: str
    language: str | None = None
    time_range: TimeRange | None = None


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
        proposal = (_from_model(question, model) if model else None) or Proposal(
            _from_words(question)
        )
    phrase = _safe(proposal.phrase, question)
    if len(phrase) < SHORTEST_PHRASE:
        raise Problem("no_results", "nothing_to_search")
    language = language_of(_locale(phrase, proposal, question))
    town = question.ask.home_town if lacks_place(phrase, question.language) else ""
    day = dates.date_meant(question.own_words, question.today, language)
    return as_query(phrase, question, proposal, [town, day])


def sharpened_phrase(question: Question, model: Model, private: str) -> str | None:
    """A phrase with a few general words from the household's documents; None if it needs none."""
    stems, language = Stems(question.language), question.language
    notes = " ".join(dict.fromkeys(content_words(" ".join(general_words(private)), language)))
    proposal = _from_model(question, model, shorten(notes, NOTES_CHARACTERS))
    if proposal is None:
        return None
    own = set(
        stems(
            " ".join(
                map(own_words, [question.ask.question, *(t.question for t in question.history)])
            )
        )
    )
    approved = set(
        stems(" ".join(q["text"] for t in question.history for q in t.details.get("queries", [])))
    )
    general, hidden = set(stems(notes)), set(stems(private))
    kept, borrowed = [], 0
    for word in _safe(proposal.phrase, question).split():
        new = set(stems(word)) - own - approved
        if new and new <= general:
            borrowed += 1
            kept += [word] * (borrowed <= MOST_BORROWED)
        elif not new or (new.isdisjoint(hidden) and word.isalpha() and word.islower()):
            kept.append(word)
    return " ".join(kept) if set(stems(" ".join(kept))) & (general | approved) - own else None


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


def _from_model(question: Question, model: Model, notes: str = "") -> Proposal | None:
    """The model never sees pasted text or private data, so it cannot pass them on."""
    request, earlier, language = _request(question), _earlier(question), question.language
    if not request:
        return None
    try:
        with gevent.Timeout(MODEL_SECONDS, Problem("model_unavailable")):
            messages = prompts.query(request, earlier.phrase, earlier.answer, notes)
            proposal = _parse(model.write_json(Slot.QUERY, messages, _GRAMMAR, _SCHEMA))
    except Problem:
        return None
    if proposal is None:
        return None
    known = f"{request} {earlier.phrase}"
    phrase = dates.without_invented_dates(proposal.phrase, known)
    stems = Stems(language)
    if set(stems(phrase)).isdisjoint(stems(f"{known} {earlier.answer} {notes}")):
        return None
    if borrows(phrase, request, earlier, language) or is_follow_up(question):
        phrase = with_request(phrase, request, earlier, language)
        phrase = with_subject(phrase, request, earlier, language)
    timely = has_cue(known, "news")
    return Proposal(phrase, proposal.language, proposal.time_range if timely else None)


def _parse(reply: str) -> Proposal | None:
    try:
        fields = json.JSONDecoder().raw_decode(reply, reply.index("{"))[0]
    except ValueError:
        return None
    if not isinstance(phrase := fields.get("query"), str):
        return None
    time_range = fields.get("time") if fields.get("time") in get_args(TimeRange) else None
    return Proposal(one_line(phrase), str(fields.get("lang")), time_range)


def _from_words(question: Question) -> str:
    """Without the model: the words that matter, and those of the subject that it points to."""
    request = _request(question)
    if has_cue(request, "personal"):
        request = re.sub(r"\S+", lambda w: "" if has_cue(w[0], "first_person") else w[0], request)
        request = " ".join(content_words(request, question.language)[-12:])
    if not is_follow_up(question):
        return request
    return with_subject(
        request,
        request,
        _earlier(question, typed_only=question.knows_own_documents),
        question.language,
    )


def _request(question: Question) -> str:
    errors = [name for name in error_names(question.ask.question) if name not in question.own_words]
    return _safe(" ".join([question.own_words, *errors]), question)


def _earlier(question: Question, typed_only: bool = False) -> Earlier:
    if stands_alone(question):
        return Earlier()
    recent = question.history[:-4:-1]
    turn = next((turn for turn in recent if turn.details.get("query")), recent[0])
    # An answer made without a search can repeat pasted text.
    subject, answer = own_words((recent[0] if typed_only else turn).question), ""
    if (query := turn.details.get("query")) and not typed_only:
        subject = without_sites(query["text"])
        answer = "" if question.knows_own_documents else _names_in_answer(turn, question.language)
    if dates.date_meant(question.own_words, question.today, "en"):
        subject = dates.without_day(subject)
    others = [
        other.details.get("query") for other in recent if other is not turn and not typed_only
    ]
    before = " ".join(query["text"] for query in others if query)
    return Earlier(_safe(subject, question), shorten(_safe(answer, question), 120), before)


def _names_in_answer(turn: Turn, language: str) -> str:
    """Pages shape an answer, so a name or two from a checked sentence is all that it hands on."""
    texts = [
        s["text"] for s in turn.details.get("sentences", [])[:1] if s["supported"] is not False
    ]
    names = [name for text in texts for name in full_names(f"so {text}", language)]
    return ", ".join([name for name in names if name not in turn.question][:2])


def _safe(text: str, question: Question) -> str:
    messages = [question.ask.question, *(turn.question for turn in question.history[-5:])]
    names = {name for message in messages for name in private_names(message)}
    return without_names(without_private_data(text), names)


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
