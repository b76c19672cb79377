"""The model's proposal for a phrase."""

from sowa.domain.ask import LONGEST_PHRASE, SHORTEST_PHRASE
from sowa.domain.intent import Subject
from sowa.model.client import Model, Shape, Slot
from sowa.phrase import prompts
from sowa.text.cleaning import one_line
from sowa.text.dates import without_invented_dates
from sowa.text.language import detect_language
from sowa.text.words import Stems

SECONDS = 10
_SHAPE = Shape(
    grammar=rf'root ::= "{{\"query\":\"" [^"\\\n]{{{SHORTEST_PHRASE},{LONGEST_PHRASE}}} "\"}}"',
    schema={
        "type": "object",
        "properties": {"query": {"type": "string"}},
        "required": ["query"],
        "additionalProperties": False,
    },
)


def propose(model: Model, request: str, subject: Subject, language: str, notes: str = "") -> str:
    """Empty if the model is down, translates, or writes of something that it was not shown."""
    if not request:
        return ""
    fields = model.write_json(Slot.QUERY, prompts.query(request, subject, notes), _SHAPE, SECONDS)
    if not isinstance(phrase := fields.get("query"), str):
        return ""
    asked_in, written_in = (detect_language(text, [language, "en"]) for text in (request, phrase))
    if asked_in == language and written_in not in (None, language):
        return ""
    known, stems = f"{request} {subject.latest}", Stems(language)
    phrase = without_invented_dates(one_line(phrase), known)
    shown = set(stems(f"{known} {subject.first} {subject.answer} {notes}"))
    return "" if shown.isdisjoint(stems(phrase)) else phrase
