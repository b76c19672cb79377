"""The model's proposal for a phrase, and what code mends in it."""

from dataclasses import dataclass
from typing import get_args

from sowa.domain.ask import LONGEST_PHRASE, SHORTEST_PHRASE
from sowa.domain.question import Question
from sowa.model.client import Model, Shape, Slot
from sowa.phrase import prompts
from sowa.phrase.earlier import earlier_of
from sowa.phrase.request import request_of
from sowa.text import dates
from sowa.text.cleaning import one_line
from sowa.text.cues import has_cue
from sowa.text.dates import TimeRange
from sowa.text.words import Stems
from sowa.understand.follow_up import borrows, is_follow_up, with_request, with_subject

MODEL_SECONDS = 10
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


def proposal_of(question: Question, model: Model, notes: str = "") -> Proposal | None:
    """The model never sees pasted text or private data, so it cannot pass them on."""
    request, earlier, language = request_of(question), earlier_of(question), question.language
    if not request:
        return None
    messages = prompts.query(request, earlier.phrase, earlier.answer, notes)
    fields = model.write_json(Slot.QUERY, messages, Shape(_GRAMMAR, _SCHEMA), MODEL_SECONDS)
    if not isinstance(phrase := fields.get("query"), str):
        return None
    known = f"{request} {earlier.phrase}"
    phrase = dates.without_invented_dates(one_line(phrase), known)
    stems = Stems(language)
    shown = set(stems(f"{known} {earlier.answer} {notes}"))
    phrase = _without_examples(phrase, shown, stems)
    if shown.isdisjoint(stems(phrase)):
        return None
    if borrows(phrase, request, earlier, language) or is_follow_up(question):
        phrase = with_request(phrase, request, language)
        phrase = with_subject(phrase, request, earlier, language)
    is_narrowed = has_cue(known, "news") and fields.get("time") in get_args(TimeRange)
    return Proposal(phrase, str(fields.get("lang")), fields["time"] if is_narrowed else None)


def _without_examples(phrase: str, shown: set[str], stems: Stems) -> str:
    """Short of a subject, a model takes one from its prompt. One shared word can be chance."""
    for example in prompts.example_phrases():
        copied = set(stems(example)).intersection(stems(phrase)) - shown
        if len(copied) > 1:
            phrase = " ".join(word for word in phrase.split() if copied.isdisjoint(stems(word)))
    return phrase
